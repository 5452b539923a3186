Ajax:
  - prints: wae9170a
Awe of the Iron Crown:
  - prints: wf0ddb80
    text_runs: false
    effect: I < $1 prone, awed and can't stand (encounter)
    rules:
      - {when: landed, if: not target has awed, may: true, do: use Blade of the Gol King}
      - {when: loses awed, of: enemy, if: subject has can't stand this way, to: subject, do: end can't stand this way}
    conditions:
      - name: awed
        text: It cannot stand until Ajax damages it.
        needs: prone
        rules: [{when: damaged, if: other is source, do: end can't stand this way; end awed}]
Bead of Hell:
  - prints: w799d83f
    text_runs: false
    effect: glowing bead (encounter) (self)
    conditions:
      - name: glowing bead
        text: It ignites as Ajax's next turn starts.
        rules:
          - {when: turn start, to: enemies, pick: any, ask: 'Which enemies are in the area?', do: $1 fire damage; A < $2 dazed (save ends)}
          - {name: The bead ignites, when: turn start, do: end glowing bead; hellfire (user's start) (scene)}
      - name: hellfire
        text: Enemies who start a turn in the area take $3 fire damage.
        rules:
          - {when: turn start, of: enemy, if: not subject minion, ask: 'In the area?', to: subject, do: $3 fire damage}
          - {when: turn start, of: enemy, if: subject minion, ask: 'How many are in the area? Name them with a count.', to: subject, do: use Scorch}
    also: [{name: Scorch, keywords: [area], effect: $3 fire damage}]
Blade of the Gol King:
  - prints: wbf96643 wc3d8d8e wd0d7ab9
    text_runs: false
    tiers:
      - $D; M < $a lose $b Recoveries
      - $D; M < $a lose $b Recoveries
      - $D; M < $a prone and lose $b Recoveries
Decree by the Jade Hand:
  - prints: w24f3a51
    runs: part
    tiers: $D; P < $a hexed (save ends)
    rules:
      - {if: spend, do: potency +$2}
      - {name: Decree by the Jade Hand (fliers), if: [spend, target might < $4], pick: any, ask: 'Which targets are flying?', do: prone}
    conditions:
      - name: hexed
        text: Its heroic abilities cost $1 more.
        rules: [{when: turn start}]
    spend: {effect: 'the ground drops $3, and is hard going'}
  - prints: wc08e549
    runs: part
    tiers: $D; slide $a; P < $b hexed (save ends)
    rules:
      - {if: spend, do: potency +$2}
      - {name: Decree by the Jade Hand (fliers), if: [spend, target might < $4], pick: any, ask: 'Which targets are flying?', do: prone}
    conditions:
      - name: hexed
        text: Its heroic abilities cost $1 more.
        rules: [{when: turn start}]
    spend: {effect: 'the ground drops $3, and is hard going'}
Divine Vine:
  - prints: wd9c7d0f
    text_runs: false
    tiers: [No effect, grabbed, $D; grabbed]
Draw Steel:
  - prints: w3c5d601 w40c5880
    text_runs: false
    test_or: [agility, reason, intuition, presence]
I'm Not Done Yet.:
  - prints: wa508f6c
    runs: part
    rules:
      - {do: cannot die}
      - {when: [damaged, drained], if: [excess damage >= 1, not has bleeding this way], do: bleeding}
      - {when: round start, if: [dying, has bleeding this way], do: +$4 Malice}
      - {name: Ajax rallies, when: healed, if: has bleeding from self, ask: 'Does that make up all that he was past 0? How much is left over?', do: end bleeding this way; heal the number}
      - {name: Still past 0, when: healed, if: has bleeding from self, do: lose $1}
      - {name: Ajax falls, when: [damaged, drained], if: excess damage >= 1, ask: 'Has he taken $1 past 0 in all?', do: die}
I've Learned Their Tricks:
  - prints: w69c403e
    effect: end surges; tricks learned (round)
    conditions:
      - name: tricks learned
        text: Against Ajax it has no edges, and its damaging abilities only damage.
        rules:
          - {if: target is source, do: no edges on abilities}
          - {when: deals damage, if: other is source, do: damage only}
    text_runs: false
Insurgent:
  - prints: w8491cf6
    runs: part
    conditions:
      - name: insurgent
        text: Its power rolls count as $1.
        rules: [{do: automatic total $1 on power rolls}]
Is This What They Taught You?:
  - prints: w86d52ee
    runs: part
    rules: [{when: gains marked, ask: 'In range?', to: other, do: counter marked (encounter)}]
    conditions:
      - name: counter marked
        text: 'While its mark is on Ajax, he has an edge against it, and a free strike when it uses that mark.'
        rules:
          - {if: [other is source, source has marked], do: edge against it}
          - {when: uses, if: [reaction or free reaction, source has marked]}
          - {when: [turn start, turn end], of: anyone, if: not source has marked, do: end counter marked}
Mastermind:
  - prints: w76f9311
    runs: part
    conditions:
      - name: mastermind
        text: Before each ability it can shift $1, or slide a creature $3 whatever its stability.
        rules: [{when: turn start}]
Nexus Jewel:
  - prints: wfc6e18e
    runs: part
    rules:
      - {name: High winds, either: true, to: [self, allies, enemies], pick: any, ask: 'Who cannot fly?', do: high winds (round)}
      - {name: Swamp, either: true, to: self, do: swamp (round) (scene)}
      - {name: Volcanic canyon, either: true, to: self, do: volcanic canyon (round) (scene)}
    conditions:
      - name: high winds
        text: It has $2 less stability, and is force moved $3 further.
        rules: [{do: -$2 stability; +$3 forced movement against it}]
      - name: swamp
        text: Hard going for enemies. Whoever ends a turn where they began it is restrained.
        rules: [{when: turn end, of: anyone, ask: 'In the space where it began its turn?', to: subject, do: restrained (save ends)}]
      - name: volcanic canyon
        text: Enemies take $4 fire damage for each square that they enter.
        rules: [{when: [turn end, force moved], of: enemy, ask: 'How many squares did it enter?', to: subject, do: $4 x the number fire damage}]
Phoenix Wing King:
  - prints: w795e8ee
    text_runs: false
Reason:
  - prints: w2387425
    runs: part
    rules:
      - {name: Reason (damage), to: self, ask: 'Did Ajax win the opposed test?', do: doubt sown (encounter)}
    conditions:
      - name: doubt sown
        text: His next strike deals $1 more to the first target named.
        rules:
          - {when: hit, if: strike, once: turn, do: $1 damage}
          - {name: Doubt spent, when: uses, if: strike, do: end doubt sown}
Shieldbreaker Talisman:
  - prints: w915e276
    runs: part
    rules:
      - {when: uses, of: enemy, if: reaction or free reaction, ask: 'In range, and did it reduce damage?', to: subject, do: free strike}
Strike Them Down:
  - prints: wda83b56
    text_runs: false
    rules: [{if: target ally, do: use signature}]
Tactical Stance:
  - prints: wa151746  # each stance is a feature of its own, which has its status
    rules:
      - {name: Insurgent, when: round start, if: not has bleeding from ability I'm Not Done Yet., either: true, do: insurgent (round)}
      - {name: Mastermind, when: round start, if: not has bleeding from ability I'm Not Done Yet., either: true, do: mastermind (round)}
      - {name: Vanguard, when: round start, if: not has bleeding from ability I'm Not Done Yet., either: true, do: vanguard (round)}
      - {name: Insurgent, when: round start, if: has bleeding from ability I'm Not Done Yet., ask: 'One of his two stances?', do: insurgent (round)}
      - {name: Mastermind, when: round start, if: has bleeding from ability I'm Not Done Yet., ask: 'One of his two stances?', do: mastermind (round)}
      - {name: Vanguard, when: round start, if: has bleeding from ability I'm Not Done Yet., ask: 'One of his two stances?', do: vanguard (round)}
  - prints: w431ceac
    runs: part
    rules:
      - {name: Insurgent, when: round start, if: not has bleeding from ability I'm Not Done Yet., either: true, do: insurgent (round)}
      - {name: Mastermind, when: round start, if: not has bleeding from ability I'm Not Done Yet., either: true, do: mastermind (round)}
      - {name: Vanguard, when: round start, if: not has bleeding from ability I'm Not Done Yet., either: true, do: vanguard (round)}
      - {name: Insurgent, when: round start, if: has bleeding from ability I'm Not Done Yet., ask: 'One of his two stances?', do: insurgent (round)}
      - {name: Mastermind, when: round start, if: has bleeding from ability I'm Not Done Yet., ask: 'One of his two stances?', do: mastermind (round)}
      - {name: Vanguard, when: round start, if: has bleeding from ability I'm Not Done Yet., ask: 'One of his two stances?', do: vanguard (round)}
    conditions:
      - name: insurgent
        text: Its power rolls count as $2.
        rules: [{do: automatic total $2 on power rolls}]
      - name: mastermind
        text: Before each ability it can shift $3, or slide a creature $5 whatever its stability.
        rules: [{when: turn start}]
      - name: vanguard
        text: Damage immunity $6, and a double bane on rolls that target it.
        rules: [{do: damage immunity $6}, {to: enemies, if: targeted, do: double bane on power rolls}]
Vanguard:
  - prints: w6deae4b
    conditions:
      - name: vanguard
        text: Damage immunity $1, and a double bane on rolls that target it.
        rules: [{do: damage immunity $1}, {to: enemies, if: targeted, do: double bane on power rolls}]
Who's Hesitating?:
  - prints: w447c631
    text_runs: false
    rules:
      - {when: uses, of: enemy, if: named Hesitation Is Weakness, to: enemies, pick: 1, do: free strike; R < $1 weakened (EoT)}
You Would Flounder Your Assault?:
  - prints: w35e10fd
    rules: [{when: healed, of: [ally, enemy], ask: 'Within $1? How much did it regain?', do: heal the number}]
Your Obsession With Me Betrays You:
  - prints: wb6d2fdf
    runs: text
    rules: [{when: [deals damage, damaged], if: other is fury or censor}]
