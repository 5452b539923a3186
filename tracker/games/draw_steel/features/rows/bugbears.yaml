Blistering Element:
  - prints: w2467ed7 wb6bce14
    tiers: '$N acid, cold, corruption, fire, or poison damage; $T'
Bu'gathic Inspiration:
  - prints: wa87a193
    runs: part
    rules:
      - {to: allies, ask: 'Adjacent to a knightmare? Add more by hand for more of them, and to any d6 or d3 of damage.', do: +$1 on power rolls; +$1 on saves}
Carving Dagger:
  - prints: w2fa03fa
    tiers: $D; M < $a bleeding and carved (save ends)
    conditions:
      - name: carved
        text: It cannot hide from the sneak or the sneak's allies.
        needs: bleeding
Catcher:
  - prints: w433a7e9
    effect: grabbed
    rules:
      - {when: force moved, of: [ally, enemy], if: subject size = $1, ask: 'Moved adjacent to this bugbear?', to: subject}
Clever Trick:
  - prints: wec2c586
    rules:
      - {when: targeted, if: [strike, recipient enemy, not recipient targeted], ask: 'Is another enemy in the strike''s range?', to: pick, do: redirect}
Corrosive Blade:
  - prints: w299bb5b
    rules: [{when: landed, if: target has grabbed from self, ask: 'Throw it out of reach?', do: vertical push $1; end grabbed}]
Cut 'Em Low!:
  - prints: w51111f1
    rules:
      - {when: landed, if: not target has grabbed from self, ask: 'Hidden from the target as its turn began?', do: grabbed}
      - {name: Cut 'Em Low! (throw), when: landed, ask: 'Does the snare hold it, and throw it out of reach?', do: vertical push $1; end grabbed}
Drag Through Hell:
  - prints: w7509b6d
    text_runs: false
    rules:
      - {name: Nobody grabbed, when: always, if: not imposes grabbed, do: cannot use Drag Through Hell}
      - {name: Not in its grip, when: hit, if: not target has grabbed from self, do: negate}
      - {if: target has grabbed from self, do: end grabbed; prone}
      - {if: target has grabbed from self, ask: 'Through how many squares was it dragged?', do: $1 x the number damage}
Fall Back!:
  - prints: wa712517
    runs: part
    rules: [{if: [recipient imposes grabbed, recipient is bugbear], do: whoever holds a creature may now throw it}]
Flying Sawblade:
  - prints: w1a5ea13
    rules: [{when: force moved, if: [vertical, not other is self, recipient enemy or object], to: pick, pick: 1, do: use Haymaker}]
Goblin Malice Features:
  - prints: w08aa0a0 w14f9cc5
    runs: text
Grab Iron Ball:
  - prints: w24d886a w71beb1e
    runs: part
    effect: iron ball (EoT) (self)
    conditions:
      - name: iron ball
        text: 'It can throw one as a maneuver, with Grab Iron Ball (throw).'
    also:
      - name: Grab Iron Ball (throw)
        action: maneuver
        effect: M < $6 slowed (save ends)
        rules: [{ask: 'What is $5 less the squares thrown?', do: the number damage}]
      - name: No Iron Ball
        action: passive
        rules: [{if: minion, do: cannot use grab iron ball}]
Grab Javelin:
  - prints: w3c66ed7 we792334
    runs: part
    effect: javelin (EoT) (self)
    conditions:
      - name: javelin
        text: 'It can throw one as a maneuver, with Grab Javelin (throw).'
      - name: skewered
        text: A bugbear's ally within $7 can pull it $8 as a free maneuver.
        needs: bleeding
    also:
      - name: Grab Javelin (throw)
        action: maneuver
        effect: M < $6 bleeding and skewered (save ends)
        rules: [{ask: 'What is $5 less the squares thrown?', do: the number damage}]
      - name: No Javelin
        action: passive
        rules: [{if: minion, do: cannot use grab javelin}]
Haymaker:
  - prints: w5720dfb
    runs: part
    tiers: $D
    rules:
      - {name: Haymaker (grab), when: landed, if: tier >= 2, pick: 1, do: grabbed}
      - {name: Haymaker (push), when: landed, if: tier 2, pick: 1, do: push $c2}
      - {name: Haymaker (push), when: landed, if: tier 3, pick: 1, do: vertical push $c3}
  - prints: w3ebb509
    runs: part
    tiers: $D
    spend: {effect: a $1 burst, keywords: [area, melee, weapon]}
    rules:
      - {name: Haymaker (grab), when: landed, if: tier >= 2, pick: 1, do: grabbed}
      - {name: Haymaker (push), when: landed, if: tier 2, pick: 1, do: push $c2}
      - {name: Haymaker (push), when: landed, if: tier 3, pick: 1, do: vertical push $c3}
Inspiring Swordplay:
  - prints: w6a49e6a
    tiers: $D
    rules:
      - {to: allies, pick: $1, ask: 'Which ally within $2?', do: edge on strikes (once) (user's start)}
      - {name: Inspiring Swordplay (grab), when: landed, if: tier 3, pick: 1, do: grabbed}
  - prints: w8f10eb4
    tiers: $D
    rules:
      - {name: Inspiring Swordplay (grab), when: landed, if: tier 3, pick: 1, do: grabbed}
Leaping Fury:
  - prints: wa80e3be
    text_runs: false
Magic Terror:
  - prints: w2b7bf75
    runs: part
    rules:
      - {to: enemies, ask: 'Adjacent to a knightmare? Take off more by hand for more of them, and from any d6 or d3 of damage.', do: -$1 on power rolls; -$1 on saves}
Mug and Tear:
  - prints: wef2dd79
    text_runs: false
Shadow Cloak:
  - prints: we8c5b0f
    tiers: $D; I < $a shadowed (save ends)
    conditions:
      - name: shadowed
        text: The sneak has concealment from it.
        rules: [{if: other is source, do: bane on strikes}]
  - prints: we8e8290
    text_runs: false
    tiers: $D; I < $a shadowed (save ends)
    rules: [{may: true, to: self, do: use Hide}]
    conditions:
      - name: shadowed
        text: The sneak has concealment from it.
        rules: [{if: other is source, do: bane on strikes}]
Shadow Drag:
  - prints: w5357141
    text_runs: false
Shadow Veil:
  - prints: wd8bc29f
    rules:
      - {when: damaged, of: ally, if: not subject minion, ask: 'In range?', to: subject, do: halve; shadow veil (start)}
      - when: damaged
        of: ally
        if: subject minion
        ask: 'In range?'
        to: subject
        do: halve; no strike can target that one minion before its next turn
    conditions:
      - name: shadow veil
        text: No strike can target it.
        rules: [{when: targeted, if: strike, do: negate}]
Show Them the Great Fear:
  - prints: wb31dbce
    runs: part
    effect: fearsome magic (scene, encounter)
    rules: [{to: [self, allies], do: great fear (encounter)}]
    conditions:
      - name: fearsome magic
        text: Allies who join later have the great fear too.
        rules: [{when: arrives, of: ally, to: subject, do: great fear (encounter)}]
      - name: great fear
        text: 'It has double speed and climbs freely, and its strikes frighten.'
        rules:
          - {when: landed, if: [strike, not target object], do: 'I < $1 frightened (save ends); I < $1 it must flee its speed straight away from the striker'}
Sucker Punch:
  - prints: wec56d70
    effect: no reactions (round)
    rules: [{ask: 'Hidden from the target as its turn began?', do: +$1 damage}]
Swarm:
  - prints: w9718ba3
    rules: [{when: turn start, if: recipient enemy, to: pick, ask: 'Whose space does it share?', do: free strike}]
The Commander's Watching:
  - prints: wd3b3db0
    rules:
      - {name: The Commander's Watching (bleeding), when: turn start, of: ally, if: subject has bleeding, ask: 'In sight of the commander, and has it ended none this turn?', either: true, to: subject, do: end bleeding}
      - {name: The Commander's Watching (dazed), when: turn start, of: ally, if: subject has dazed, ask: 'In sight of the commander, and has it ended none this turn?', either: true, to: subject, do: end dazed}
      - {name: The Commander's Watching (frightened), when: turn start, of: ally, if: subject has frightened, ask: 'In sight of the commander, and has it ended none this turn?', either: true, to: subject, do: end frightened}
      - {name: The Commander's Watching (grabbed), when: turn start, of: ally, if: subject has grabbed, ask: 'In sight of the commander, and has it ended none this turn?', either: true, to: subject, do: end grabbed}
      - {name: The Commander's Watching (prone), when: turn start, of: ally, if: subject has prone, ask: 'In sight of the commander, and has it ended none this turn?', either: true, to: subject, do: end prone}
      - {name: The Commander's Watching (restrained), when: turn start, of: ally, if: subject has restrained, ask: 'In sight of the commander, and has it ended none this turn?', either: true, to: subject, do: end restrained}
      - {name: The Commander's Watching (slowed), when: turn start, of: ally, if: subject has slowed, ask: 'In sight of the commander, and has it ended none this turn?', either: true, to: subject, do: end slowed}
      - {name: The Commander's Watching (taunted), when: turn start, of: ally, if: subject has taunted, ask: 'In sight of the commander, and has it ended none this turn?', either: true, to: subject, do: end taunted}
      - {name: The Commander's Watching (weakened), when: turn start, of: ally, if: subject has weakened, ask: 'In sight of the commander, and has it ended none this turn?', either: true, to: subject, do: end weakened}
Throw:
  - prints: w756ad34
    text_runs: false
    effect: vertical push $1
    rules:
      - {name: Not in its grip, when: hit, if: [not target has grabbed from self, not target object], do: negate}
      - {when: landed, if: target has grabbed from self, ask: 'Thrown out of reach?', do: end grabbed}
      - {when: landed, if: [target ally, target has grabbed from self], do: thrown safely (this turn)}
    conditions:
      - name: thrown safely
        text: The throw's slam or fall does not hurt it.
        rules:
          - {when: damaged, if: [collision, not minion], do: reduce all}
          - {when: damaged, if: [collision, minion], ask: 'Is it the minion that was thrown?', do: reduce all}
Twist Shape:
  - prints: w6c92b03
    tiers:
      - $D; $T
      - $D; P < $a slowed and shapechanged (save ends)
      - $D; P < $a slowed and shapechanged (save ends)
    conditions:
      - name: shapechanged
        text: 'Stretched thin: slowed, with fire weakness $1.'
        rules: [{do: fire weakness $1}]
You Next!:
  - prints: w6074fb0 wfbfbacc
    text_runs: false
    rules:
      - {name: Only for an ally, when: hit, if: not target ally, do: negate}
      - {if: target ally, do: use signature}
