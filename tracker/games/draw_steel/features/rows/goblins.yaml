Bite:
  - prints: w71ff452
    spend: {effect: M < $1 weakened (save ends)}
Bow:
  - prints: w74fa4e1
    rules: [{ask: 'No move action this turn?', do: edge}]
Claws:
  - prints: w231997c
    effect: bane on strikes (once)
Focus Fire:
  - prints: w40f0bd3
    runs: note
Get in Here!:
  - prints: wa628183
    effect: summon $1 Goblin Runner
Get Reckless!:
  - prints: wae3d07b
    spend: {effect: Strikes against them get no edge.}
    rules:
      - {if: target ally, do: edge on strikes (user's start)}
      - {if: [target ally, not spend], do: edge on strikes against it (user's start)}
Goblin Mode:
  - prints: w8a6e286
    effect: goblin mode (scene) (round)
    conditions:
      - name: goblin mode
        text: Every goblin has +$1 speed.
        rules: [{of: anyone, if: subject is goblin, do: +$1 speed}]
Handaxe:
  - prints: wc65ca7f
    text_runs: false
    rules: [{to: allies, pick: $1, do: free strike}]
Kill!:
  - prints: wfc87b1c
    rules: [{to: enemies, do: mobbed (this turn)}]
    also:
      - name: Goblins Mob
        action: passive
        rules:
          - {when: gains mobbed, of: enemy, if: other is self, ask: 'How many goblins are adjacent?', to: subject, do: $1 x the number damage; end mobbed}
Meat Shield:
  - prints: wdfbbce6
    rules: [{when: targeted, if: [strike, recipient ally, not recipient targeted], ask: 'Which adjacent ally?', to: pick, do: redirect}]
Mounted Charger:
  - prints: waf2ceb9
    rules:
      - {to: allies, if: [charge, not subject is mount, not subject has charging rider], ask: 'Riding this worg as it charges?', do: edge on melee strikes}
      - {when: uses, if: charge or named Free Strike, to: allies, pick: 1, ask: 'Did it charge with a rider? Name the rider.', do: charging rider (EoT)}
    conditions:
      - name: charging rider
        text: An edge on melee strikes.
        rules: [{do: edge on melee strikes}]
    also:
      - name: Mounted Charger (rider)
        effect: charging rider (EoT)
Ride Launcher:
  - prints: w0cd1ae0 wa2e043a
    rules:
      - {to: allies, if: subject smaller, ask: 'Its first melee strike since leaping off the spider this turn?', do: edge on melee strikes}
      - {name: Ride Launcher (landing), when: damaged, of: ally, if: [collision, subject smaller], ask: 'Falling in a leap off the spider?', do: reduce all}
Shared Craft:
  - prints: w19ddf6b
    runs: note
Shared Crafty:
  - prints: w19ddf6b
    runs: note
Skitter:
  - prints: w47ef826
    text_runs: false
    rules:
      - {when: damaged, do: halve}
      - {when: damaged, of: ally, if: subject smaller, ask: 'Riding the spider?', do: halve}
Slip Away:
  - prints: w91d8af9
    runs: note
Sprint:
  - prints: w4b8ea33
    runs: note
Stabbity Stab:
  - prints: w07b4160
    effect: off guard (user's EoT)
    conditions:
      - name: off guard
        text: It cannot make opportunity attacks.
Swamp Gas:
  - prints: wf9be2da
    text_runs: false
    effect: swamp gas (user's start) (scene)
    conditions:
      - name: swamp gas
        text: 'Difficult terrain for all but goblins, who alone escape $2 poison damage a square.'
        ends_if_source: falls
        rules:
          - {when: [turn start, force moved], of: anyone, if: [not subject is goblin, not subject minion], ask: 'How many squares does it move in the gas?', to: subject, do: $2 x the number poison damage}
          - {when: [turn start, force moved], of: anyone, if: [not subject is goblin, subject minion], ask: 'Does a minion move a square in the gas? Add --extra for further squares.', to: subject, do: use Lungful of Gas}
    also:
      - {name: Lungful of Gas, keywords: [area], effect: $2 poison damage}
Swamp Stink:
  - prints: wbb25692 we089044
    text_runs: false
    keywords: [area]
    tiers: [$D; weakened (round), weakened (round), No effect]
    rules: [{when: hit, if: target is goblin, do: negate}]
Sword Stab:
  - prints: wb7fce4e
    rules: [{when: hit, if: edge, do: +$1 damage}]
Swordplay:
  - prints: w4856c08
    text_runs: false
    rules: [{to: allies, pick: $1, do: free strike}]
Tiny Stabs:
  - prints: wfc87b1c
    rules: [{to: enemies, do: stabbed (this turn)}]
    also:
      - name: Goblins Stab
        action: passive
        rules:
          - {when: gains stabbed, of: enemy, if: other is self, ask: 'How many goblins are adjacent?', to: subject, do: $1 x the number damage; end stabbed}
Toxic Winds:
  - prints: w91231bc wb1f6ac4
    runs: part
Trample:
  - prints: we6e90da
    runs: part
    rules:
      - {if: not target ally, do: use Leg Blade}
      - {if: target ally, do: any ally among them still needs Leg Blade at the same tier}
Web:
  - prints: w4c9a44d
    text_runs: false
What Are You Waiting For?:
  - prints: w5b39c0a
    text_runs: false
    rules: [{if: target ally, do: free strike}]
Wide Back:
  - prints: wdaf5978
    runs: note
