Blood in the Water:
  - prints: w443dda7
    runs: note
Bloodfire Bur:
  - prints: w9b63bd8
    rules: [{when: zero, if: recipient enemy, to: pick, pick: 1, do: free strike}]
Bloodfire Burn:
  - prints: w9b63bd8
    rules: [{when: zero, if: recipient enemy, to: pick, pick: 1, do: free strike}]
Boot and Blade:
  - prints: w0534534
    tiers: [$D, $D; $T, $D]
    rules:
      - {name: Boot and Blade (push), when: landed, if: tier 3, either: true, do: push $a3}
      - {name: Boot and Blade (prone), when: landed, if: tier 3, either: true, do: prone}
  - prints: w68c3a09
    tiers: [$D, $D; $T, $D]
    rules:
      - {if: target has bleeding or dazed or frightened or grabbed or prone or restrained or slowed or taunted or weakened, do: edge}
      - {name: Boot and Blade (push), when: landed, if: tier 3, either: true, do: push $a3}
      - {name: Boot and Blade (prone), when: landed, if: tier 3, either: true, do: prone}
Brace and Break:
  - prints: w78f3e25
    rules:
      - {when: targeted, if: [other enemy, not targets >= 2], do: halve}
      - {when: targeted, of: ally, if: [other enemy, not targets >= 2], ask: 'Riding the scyza?', do: halve}
      - {when: uses, of: enemy, if: [targets >= 2, targeted], do: halve}
      - {when: uses, of: enemy, if: [targets >= 2, not targeted, target ally], ask: 'Is its rider a target?', do: halve}
      - {when: use, name: Brace and Break (strike back), to: pick, pick: 1, ask: 'Is the attacker within $1?', do: free strike}
Cadenza:
  - prints: w4bef0ec
    text_runs: false
    effect: extra action
    spend: {targets: 1}
Call to Victory:
  - prints: w0d4b8b9
    effect: called out (encounter)
    conditions:
      - name: called out
        text: 'The glorifiers'' allies have an edge on melee strikes against it, while one of the squad lives.'
        ends_if_source: dies
        rules:
          - {if: [other enemy, not ranged], do: edge on melee strikes against it}
          - {if: [other enemy, melee, ranged], ask: 'Made in melee?', do: edge on melee strikes against it}
Castling:
  - prints: w66a848d
    runs: note
Chain Link:
  - prints: w76fff30
    rules: [{when: force moved, if: melee, ask: 'How many squares was the chainlock moved?', to: other, do: pull the number}]
Chroma Cloak:
  - prints: w4ae423d w7ba764a
    effect: chroma cloak (EoT) (self)
    conditions:
      - name: chroma cloak
        text: 'Invisible, until it takes damage or uses an ability.'
        rules:
          - {do: bane on strikes against it}
          - {when: damaged, do: end chroma cloak}
          - {when: uses, if: not named Chroma Cloak or named Hide or named Stand Up, do: end chroma cloak}
Clawed Kick:
  - prints: w76b783b
    rules: [{when: landed, if: not target object, do: I < $1 frightened (save ends)}]
Close In:
  - prints: w0117606 we4d1501
    tiers: []
    test: null
    roll: null
    rules:
      - {to: pick, ask: 'Once the allies have moved, which enemies are adjacent to one?', do: use Close In Test}
    also:
      - name: Close In Test
        test: intuition
        tiers: [frightened (save ends), frightened (EoT), No effect]
Courtesy Call:
  - prints: w367a6a3
    rules:
      - {when: uses, of: [self, ally], if: [rolled, tier = $1], ask: 'In range?', to: subject, do: double edge on power rolls (once)}
      - {when: tests, of: [self, ally], if: tier = $1, ask: 'In range?', to: subject, do: double edge on power rolls (once)}
Dagger Feint:
  - prints: w0709198
  - prints: w24db96b we96c85b
    rules: [{when: hit, if: edge, do: +$1 damage}]
Earth Bump:
  - prints: w196bf65
    text_runs: false
    rules: [{when: landed, ask: 'Was the mohler $2 or more beneath it?', do: M < $3 prone}]
Earth Pillar:
  - prints: w4ffd58f
    text_runs: false
Elemental Affinity:
  - prints: w2237940
    runs: text
    rules: [{when: fight start}, {when: damaged, if: cold or fire or lightning}]
    also:
      - name: Free Strike
        action: action
        keywords: [strike]
        effect: 'free strike value cold, fire, or lightning damage'
        rules: [{if: not cold or fire or lightning, do: nothing is dealt until you undo this and give its type}]
Elemental Discharge:
  - prints: w3b221b9 wd1192d5
    tiers: '$N cold, fire, or lightning damage'
    rules:
      - {when: landed, if: tier 1, ask: 'Move it, rather than shift $b1 away from it?', do: push $a1}
      - {when: landed, if: tier 2, ask: 'Move it, rather than shift $b2 away from it?', do: slide $a2}
      - {when: landed, if: tier 3, ask: 'Move it, rather than shift $b3 away from it?', do: slide $a3}
End Effect:
  - prints: wc9902d4
Explosive Mote:
  - prints: w0950d81 w9414b0f
    tiers: $D
    rules:
      - {when: landed, if: tier 1, ask: 'Push it, rather than shift $b1 away from it?', do: push $a1}
      - {when: landed, if: tier 2, ask: 'Push it, rather than shift $b2 away from it?', do: push $a2}
      - {when: landed, if: tier 3, ask: 'Push it, rather than shift $b3 away from it?', do: push $a3}
Familial Reinforcements:
  - prints: w6e14e94
    text_runs: false
    effect: summon $1 Orc Blitzer
Go.:
  - prints: w03b23cd wc606b85
    text_runs: false
    effect: extra action
    spend: {targets: 1}
    rules: [{name: Go. (squad), cost: $1, if: not spend, to: pick, pick: 1, ask: 'Which squad goes too?', do: extra action}]
Ground Grinder:
  - prints: w3b35a4d
    runs: note
Haymaker Greataxe:
  - prints: w47da824
    rules: [{if: target has prone, do: +$1 damage}]
Hook and Chain:
  - prints: w27890f9
    text_runs: false
    tiers: $D; pull $a; M < $b hooked (save ends)
    conditions:
      - name: hooked
        text: It cannot go more than $1 squares from where the chainlock stood.
I'll Do This Myself:
  - prints: w89c52cd
    text_runs: false
    rules:
      - {to: pick, do: use Mace Lariat}
      - {name: I'll Do This Myself (second), to: pick, do: use Mace Lariat}
      - {name: I'll Do This Myself (third), to: pick, do: use Mace Lariat}
Lockdown:
  - prints: w0799d58
    text_runs: false
    rules: [{to: [self, targets], do: locking down (round); use Grab}]
    conditions:
      - name: locking down
        text: An edge on the Grab that it is granted.
        rules:
          - {if: named Grab, do: edge on power rolls}
          - {when: uses, if: named Grab, do: end locking down}
          - {when: turn end, of: anyone, do: end locking down}
Lugged Spear:
  - prints: w5bfced9
    effect: speared (next turn)
    conditions:
      - name: speared
        text: $2 damage if it starts its next turn adjacent to $1 or more blitzers.
        rules: [{when: turn start, ask: 'Adjacent to $1 or more blitzers?', do: $2 damage}]
Mohler Cavity:
  - prints: w11117ad wdddbe8a
    keywords: [area]
    text_runs: false
    tiers:
      - $D; prone and can't stand (EoT); it falls into the pit
      - $D; it falls into the pit
      - it may shift clear of the pit
    rules:
      - {when: hit, if: target is orc, do: negate}
      - {when: landed, if: [tier <= 2, not target is orc], ask: 'Does it fall to the bottom?', do: fall $1}
Mohler Trench:
  - prints: w2b955b1 w3ab3731
    text_runs: false
    effect: summon $1 Mohler
My Spear, My Foe:
  - prints: w1a660ea
    rules: [{ask: 'Has the target damaged the rampart this round?', do: double edge}]
No.:
  - prints: webd35d4
    rules:
      - {when: targeted, of: ally, if: [other enemy, not targeted], ask: 'Adjacent?', do: redirect}
Overwhelming March:
  - prints: we34ef20
    text_runs: false
Power Burst:
  - prints: w8553902
    text_runs: false
    tiers: '$N cold, fire, or lightning damage; $T'
    rules:
      - {when: landed, if: cold, do: cold weakness $1 (save ends)}
      - {when: landed, if: fire, do: fire weakness $1 (save ends)}
      - {when: landed, if: lightning, do: lightning weakness $1 (save ends)}
      - {if: not cold or fire or lightning, do: give it weakness $1 to the type that you choose until it saves}
Rally Ostinato:
  - prints: wbcbe966
    rules:
      - {to: [self, targets], if: not recipient minion, do: heal $1}
      - {to: [self, targets], do: sure footed (encounter)}
    conditions:
      - name: sure footed
        text: It ignores difficult terrain.
Rallying Ostinato:
  - prints: wbcbe966
    rules:
      - {to: [self, targets], if: not recipient minion, do: heal $1}
      - {to: [self, targets], do: sure footed (encounter)}
    conditions:
      - name: sure footed
        text: It ignores difficult terrain.
Relentless:
  - prints: w6cf6d9f w6ebb3af w76a5e80
    rules:
      - {when: zero, if: recipient enemy, to: pick, pick: 1, do: free strike}
      - {name: Relentless (lives), when: zero, ask: 'Did its free strike drop the target to $2?', do: revive $3}
Sandstorm:
  - prints: w9ae49f1
    text_runs: false
    effect: sandstorm (next turn) (self)
    rules: [{when: hit, if: not target enemy, do: negate}]
    conditions:
      - name: sandstorm
        text: It and its allies in the storm have concealment.
        rules:
          - {do: bane on strikes against it}
          - {to: allies, ask: 'In the sandstorm?', do: bane on strikes against it}
  - prints: wf0a4edb
    roll: null
    test: intuition
Seismic Sense:
  - prints: wc44661c
    runs: note
Seismic Step:
  - prints: wb28bc0a
    runs: note
Shield Bash:
  - prints: wb9152e1
    runs: part
    tiers: $D; push it as far as the bloodrunner moved this turn
    rules: [{when: landed, if: tier 3, ask: 'Prone, in place of the push?', do: prone}]
  - prints: wd4b4bf4
    text_runs: false
    tiers: $D
    rules:
      - {when: hit, if: target ally, do: reduce all}
      - {name: Shield Bash (push), when: landed, if: not target ally, either: true, ask: 'How far had the bloodrunner moved this turn?', do: push the number}
      - {name: Shield Bash (prone), when: landed, if: [tier 3, not target ally], either: true, do: prone}
      - {when: landed, if: [spend, target ally], do: free strike}
Sinkhole:
  - prints: w4825276
    text_runs: false
Strangle:
  - prints: wfb21de4
    tiers: [$D, $D; $T, $D; grabbed; strangled (encounter); I < $a dazed (save ends)]
    conditions:
      - name: strangled
        text: It cannot speak or use magic abilities while grabbed.
        needs: grabbed
        rules:
          - {do: cannot use magic abilities}
Terrible Beast:
  - prints: we591607
    rules: [{if: other object, do: +$1 damage on abilities}]
Unimpeded:
  - prints: w08da74a
    rules:
      - {when: turn end, to: pick, singly: true, ask: 'Whose space did it enter?', do: $1 damage}
      - {when: use, if: [named Unimpeded, not target is self], do: $1 damage}
War Harness:
  - prints: wdaf5978
    runs: note
Whiptail:
  - prints: w2c64920
    rules:
      - {ask: 'Is the target on top of the scyza?', do: edge}
      - {name: Whiptail (thrown off), when: landed, ask: 'Was it on top of the scyza?', do: prone; it lands in an adjacent square}
