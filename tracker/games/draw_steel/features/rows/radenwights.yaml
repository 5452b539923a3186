Cacophony:
  - prints: w1736c31
    runs: part
    tiers: $D; slide $a; the maestro may shift $b
    rules: [{to: allies, if: recipient is radenwight, pick: any, ask: "Who is within distance?", do: cued (round)}]
    conditions:
      - name: cued
        text: It has one free use of Ready Rodent.
        rules:
          - {when: deals damage, of: ally, if: [other enemy, other present, not collision, not has dazed or surprised], ask: "Adjacent to the one hurt?", to: other, do: free strike; end cued (self)}
  - prints: wd389cbf
    runs: part
    tiers: $D; slide $a; the maestro may shift $b
Dagger Dance:
  - prints: we68626e
    runs: part
    text_runs: false
En Garde:
  - prints: w437abf3
    text_runs: false
Ever-Ready Rodent:
  - prints: wbf11d5c
    rules:
      - {when: damaged, of: ally, if: [other enemy, other present, not collision], ask: "Within distance?", to: other, pick: 1, do: free strike}
      - {when: deals damage, of: ally, if: [other enemy, other present, not collision], ask: "Within distance?", to: other, do: free strike}
Eyes-On-Me-Shot:
  - prints: w87dcd9b
    text_runs: false
Gymratstics:
  - prints: w5120a7e
    rules: [{if: [target larger, not target object], do: edge on strikes}]
Lockdown:
  - prints: we075080
    runs: note
Lockjaw:
  - prints: w883725c
    tiers: [$D, $D, $D; grabbed; jaw-locked]
    also:
      - {name: Gnawing Grip, action: passive, rules: [{when: turn start, to: enemies, if: recipient has jaw-locked from self, do: $1 damage}]}
    conditions:
      - name: jaw-locked
        text: It takes $1 damage as the bruxer's turn starts, while held.
        needs: grabbed
Musical Suggestion:
  - prints: w3b878ce
    rules: [{when: turn end, to: pick, pick: 1, ask: "Slide someone adjacent?", do: slide $2 (no stability)}]
Over Here, Thanks:
  - prints: wc4182f7
    text_runs: false
    rules:
      - {if: not target is self, do: slide $1}
      - {if: target is self, to: enemies, pick: 1, ask: "Which adjacent enemy?", do: slide $1}
Overture:
  - prints: weaf691c
    text_runs: false
    rules: [{pick: any, ask: "Who defends, and does not shift?", do: defending (start)}]
Piercing Trill:
  - prints: w2e1108b
    rules: [{when: landed, to: [self, allies], pick: 1, ask: "Who is healed?", do: heal the damage taken}]
Rally the Rodents:
  - prints: w03cc733 we5a8cc1
    runs: part
    tiers: []
    test: null
    effect: rat wall (scene)
    also:
      - name: Rats Screech
        keywords: [area]
        test: intuition
        tiers: [$D; no respite activity at its next respite, $D, No effect]
        rules: [{to: self, do: end rat wall}]
    conditions:
      - name: rat wall
        text: Each square has $3 Stamina. If it outlives the last radenwight, each enemy tests Intuition (Rats Screech).
        rules:
          - {when: dies, of: [self, ally], if: [subject is radenwight, subject dead, not subject with another radenwight], once: fight, pick: all, ask: "The last radenwight, with the wall standing?", to: enemies, do: use Rats Screech}
Rapier Flunge:
  - prints: wd389cbf wdeda34a
    tiers: $D; slide $a; the swiftpaw may shift $b
Rat Race:
  - prints: we607827
    text_runs: false
    rules:
      - {to: [self, allies], if: recipient is radenwight, pick: any, ask: "Who ends beside another radenwight?", do: free strike}
Ready Rodent:
  - prints: w6d2929c
    rules:
      - {when: deals damage, of: ally, if: [other enemy, other present, not collision], ask: "Adjacent to the one hurt?", to: other, do: free strike}
      - {when: deals damage, if: [minion, minions >= 2, rolled, other enemy, other present], ask: "Is another of the squad adjacent to the one hurt?", to: other, do: free strike}
Rondo of Rat:
  - prints: w98bc4ff
    runs: text
Solo Act:
  - prints: w459d550
    runs: part
    effect: soloist (next turn)
    conditions:
      - name: soloist
        text: It halves damage, adds $1 to strikes, and has twice its speed.
        rules: [{do: halve; +$1 damage on strikes}]
Tempo Change:
  - prints: wb2d624f
    rules:
      - {if: spend, to: allies, pick: any, ask: "Which allies are within $1 of a target?", do: +$2 speed (next turn)}
Tempo Changer:
  - prints: wb2d624f
    rules:
      - {if: spend, to: allies, pick: any, ask: "Which allies are within $1 of a target?", do: +$2 speed (next turn)}
Trouser Cut:
  - prints: w8463f7a wceb7ae1
    keywords: [melee, strike, weapon, main action]
    text_runs: false
    rules: [{ask: "Are its legs clothed?", do: trousers down (encounter)}]
    also: [{name: No Trouser Cut, action: passive, rules: [{if: minion, do: cannot use trouser cut}]}]
    conditions:
      - name: trousers down
        text: It cannot move until it spends a maneuver on them.
        rules: [{when: turn start, ask: "Does it pull them up, as a maneuver?", do: end trousers down}]
Vivace Vivace!:
  - prints: w0ed194b w6638833
    runs: part
    rules: [{if: recipient is radenwight, pick: any, ask: "Who has used Ready Rodent this round?", do: vivace (round)}]
    conditions:
      - name: vivace
        text: It has its triggered action back.
        rules:
          - {when: deals damage, of: ally, if: [other enemy, other present, not collision, not has dazed or surprised], ask: "Adjacent to the one hurt?", to: other, do: free strike; end vivace (self)}
