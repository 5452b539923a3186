Advance!:
  - prints: w7dccbbf
    text_runs: false
    effect: ''
    rules:
      - {to: [self, targets], if: [not recipient minion, not recipient enemy], do: $1 temporary health}
      - {to: [self, targets], if: [not recipient minion, not recipient enemy], do: free strike}
An Army From Blood:
  - prints: w72c9e74
    rules:
      - {when: damaged, of: [self, ally], if: [subject is hobgoblin, not subject minion], ask: 'In range?', do: summon $1 Hobgoblin Recruit}
Bat Out Of Hell:
  - prints: w9ba437a
    runs: part
    rules:
      - {to: enemies, ask: 'Adjacent to a grilp? Take off more by hand for more of them.', do: -$1 on saves}
Battle Ready:
  - prints: w091c205
    rules:
      - {if: other has hiding, do: bane on strikes against it}
      - {to: allies, if: other has hiding, ask: 'Within $1 of the captain?', do: bane on strikes against it}
Blazing Trail:
  - prints: waa59c23
    text_runs: false
    effect: blazing trail (encounter) (scene)
    conditions:
      - name: blazing trail
        text: 'Enemies suffer it as they start a turn in the area, or first enter it in a round.'
        rules: [{when: [turn start, force moved], of: enemy, ask: 'Starting in the wall, or first entering it this round?', to: subject, do: $2 fire damage}]
    also:
      - name: Blazing Trail (entered)
        effect: $2 fire damage
Blightblade:
  - prints: w590e4c3 wa7ac65b
    effect: double edge on strikes against it (once)
    rules: [{if: spend, to: allies, pick: 1, ask: 'Which ally adjacent to the target?', do: use signature}]
Burning Legion:
  - prints: w17fca50
    text_runs: false
    rules:
      - {to: pick, ask: 'Who is adjacent to where they arrive?', do: $2 fire damage}
      - {name: Teleported free, when: landed, if: target has grabbed or restrained, ask: 'Does it teleport?', do: end grabbed; end restrained}
Choking Bolt:
  - prints: w6f17f7d
    rules: [{when: landed, if: edge, do: choking (next turn)}]
    conditions:
      - name: choking
        text: It cannot communicate.
Despair, You Who Face Death:
  - prints: wc60ec7a
    rules: [{to: enemies, ask: 'Within $1 of the war mage?', do: -$2 on saves}]
Despair, You Who Faces Death:
  - prints: wc60ec7a
    rules: [{to: enemies, ask: 'Within $1 of the war mage?', do: -$2 on saves}]
Devour Soul:
  - prints: w8199a9f
    runs: part
    text_runs: false
    rules:
      - {when: dies, of: [ally, enemy], ask: 'In the burst, and had it a soul?', do: edge on power rolls (encounter)}
Drag Below:
  - prints: w6089836
    rules:
      - {when: uses, if: named Free Strike, ask: 'Part of a Dig?', to: other, do: M < $1 grabbed and held fast (encounter)}
    conditions:
      - name: held fast
        needs: grabbed
        text: A bane on escaping this grab.
        rules:
          - {if: [has grabbed this way, named Escape Grab], do: bane on power rolls}
Enchantments of War:
  - prints: wb573e8e
    effect: ''
    rules:
      - {if: target ally, do: double edge on power rolls (once)}
      - {if: [target ally, not target minion], do: $1 temporary health}
      - {if: target is self, do: 'this is for allies, so undo and name them'}
      - name: Blood price
        if: [target ally, not target minion]
        ask: 'How much of its own Stamina does the war mage spend?'
        do: $1 + the number temporary health
      - {name: Blood price, if: target ally, to: self, ask: 'How much of its own Stamina does the war mage spend?', do: pay the number}
Essence of Smoke:
  - prints: w0e638bf
    rules: [{when: turn end, if: not has hiding, ask: 'Unhurt since its last turn?', do: use Hide}]
Fight Me, Coward!:
  - prints: w0477cbb
    effect: P < $1 taunted and dared (EoT)
    conditions:
      - name: dared
        needs: taunted
        text: $2 fire damage whenever it uses an ability that leaves out the trooper.
        rules:
          - when: uses
            if:
              - has taunted from source
              - not source targeted
              - not named Stand Up or named Hide or named Aid Attack or named Heal or named Defend
            do: $2 fire damage
          - name: dared (called)
            when: deals damage
            if: [called, has taunted from source, not other is source]
            ask: 'Did that ability leave out the trooper, and has it not yet burned for it?'
            do: $2 fire damage
Fire Crossbow:
  - prints: wb911fbe
    conditions:
      - name: burning
        text: It takes $1 fire damage as each of its turns starts. An object takes $2 as each round ends.
        rules:
          - {when: turn start, if: not object, once: turn, do: $1 fire damage}
          - {when: round end, if: object, once: round, do: $2 fire damage}
Fire Curse:
  - prints: w11710c6
    conditions:
      - name: burning
        text: It takes $1 fire damage as each of its turns starts. An object takes $2 as each round ends.
        rules:
          - {when: turn start, if: not object, once: turn, do: $1 fire damage}
          - {when: round end, if: object, once: round, do: $2 fire damage}
Fire Flail:
  - prints: we39b75c
    text_runs: false
Fireball Volley:
  - prints: w2a4e350
    conditions:
      - name: burning
        text: It takes $1 fire damage as each of its turns starts. An object takes $2 as each round ends.
        rules:
          - {when: turn start, if: not object, once: turn, do: $1 fire damage}
          - {when: round end, if: object, once: round, do: $2 fire damage}
Flyby Bite:
  - prints: w5cf395d
    text_runs: false
    rules: [{may: true, to: self, do: use Hide}]
  - prints: wc44ca02
Fuel for the Fire:
  - prints: wa7e9f61
    rules:
      - {if: target enemy, do: fire weakness $L (user's next turn)}
      - {name: Fuel for the Fire (mentor), if: not target enemy, either: true, ask: 'Its mentor?', do: fire immunity $L (user's next turn)}
      - {name: Fuel for the Fire (another), if: not target enemy, either: true, ask: 'Not its mentor?', do: fire weakness $L (user's next turn)}
# Tier 2 opens with 0 damage so that a resisted judgment's damage joins the hit, and is halved with it.
Glare of the Old Judgements:
  - prints: w5219fd6
    tiers: [$D, 0 corruption damage; P < $a old judgment (encounter), old judgment (encounter)]
    rules:
      # This wording gives tier 2's damage no name. Each turn's is the same.
      - {when: landed, if: [tier 2, resisted], do: $1 corruption damage}
    conditions:
      - name: old judgment
        text: $1 corruption damage as each of its turns starts. It heals $2 when it lets another spend a Recovery.
        rules:
          - {when: turn start, do: $1 corruption damage}
          - {name: old judgment (mercy), when: healed, of: ally, ask: 'Did the judged one let it spend a Recovery, and not yet heal for that ability?', do: heal $2}
Glare of the Old Judgments:
  - prints: w376f755
    tiers: [$D, 0 corruption damage; P < $b old judgment (encounter), old judgment (encounter)]
    rules:
      - {when: landed, if: [tier 2, resisted], do: $a2 corruption damage}
    conditions:
      - name: old judgment
        text: $1 corruption damage as each of its turns starts. It heals $2 when it lets another spend a Recovery.
        rules:
          - {when: turn start, do: $1 corruption damage}
          - {name: old judgment (mercy), when: healed, of: ally, ask: 'Did the judged one let it spend a Recovery, and not yet heal for that ability?', do: heal $2}
  - prints: wc87da55
    runs: part
    tiers: [$D, 0 corruption damage; P < $b old judgment (encounter), old judgment (encounter)]
    rules:
      - {when: landed, if: [tier 2, resisted], do: $a2 corruption damage}
Goblin Malice Features:
  - prints: w0ba6854
    runs: text
Grim Thrust:
  - prints: w7573062
    rules: [{ask: 'From $2 or more squares above?', do: +$1 damage}]
  - prints: wc631f84
    rules: [{ask: 'From high ground?', do: +$1 damage}]
Hellfire:
  - prints: w1906a7f
    text_runs: false
    rules:
      - {name: Teleported free, if: recipient has grabbed or restrained, to: [self, allies, enemies], pick: 1, ask: 'Did the war mage teleport it first?', do: end grabbed; end restrained}
Hot to Go:
  - prints: wdd74301 wed97e6d
    rules: [{when: damaged, if: fire, once: round, do: hot to go (next turn)}]
    conditions:
      - name: hot to go
        text: '+$1 to its speed, and to the length of its Blazing Trail.'
        rules: [{do: +$1 speed}]
I Am Fire! I Am Death!:
  - prints: w1b2fd42
    tiers: $D; P < $a $b fire damage, push $c, prone
    effect: black flames (encounter) (self)
    conditions:
      - name: black flames
        text: An adjacent enemy who grabs it or uses a melee ability on it takes $1 corruption damage.
        rules:
          - {when: targeted, if: [melee, other enemy], ask: 'Adjacent?', to: other, do: $1 corruption damage}
          - {name: black flames (grab), when: gains grabbed, if: [not melee, other enemy], ask: 'Adjacent, and not yet burned for this?', to: other, do: $1 corruption damage}
Infernal Ichor:
  - prints: w218f0a5 w6ed4882
    rules: [{when: zero, to: pick, ask: 'Who is adjacent?', do: $2 fire damage}]
Kindlestep:
  - prints: w2a8cf64
    runs: note
Magic Siphon:
  - prints: w1b1c2e7
    runs: part
    rules:
      - {when: uses, of: enemy, if: magic, ask: 'In range?', do: halve; heal the damage taken}
On My Mark!:
  - prints: w0e1b8b0
    text_runs: false
    effect: ''
    rules:
      - {if: target ally, do: free strike}
      - {if: target is self, to: allies, pick: 1, ask: 'Which ally in range?', do: free strike}
Open Furnace:
  - prints: w0c73112
    rules:
      - {when: damaged, of: enemy, if: fire, ask: 'How many of this squad are adjacent to it?', to: subject, do: $1 x the number fire damage}
Operation Earth Sear:
  - prints: wb2d8b47
    effect: seared earth (round) (scene)
    conditions:
      - name: seared earth
        text: Enemies take $1 fire damage for each square of ground that they enter.
        rules:
          - name: seared earth (crossed)
            when: [turn start, force moved]
            of: enemy
            ask: 'How many squares of ground does it enter?'
            to: subject
            do: $1 x the number fire damage
          - {when: turn end, of: enemy, ask: 'On the ground?', to: subject, do: fire weakness $2 (start)}
Operation Goblin Mode:
  - prints: w8a6e286
    effect: operation goblin mode (scene) (round)
    conditions:
      - name: operation goblin mode
        text: Every goblin has +$1 speed.
        rules: [{of: anyone, if: subject is goblin, do: +$1 speed}]
Operation Tactical Swarm:
  - prints: w8d299e2
    text_runs: false
    rules: [{to: [self, allies], if: recipient is hobgoblin, may: true, do: defending (start)}]
Raining Cinders:
  - prints: w6538a12
    runs: text
    rules: [{when: uses, of: ally, if: named Free Strike}]
Shifting Camouflage:
  - prints: wb7f9e61
    rules: [{do: bane on strikes against it}]
Skulls Abound:
  - prints: w338f5ca
    effect: skull storm (encounter) (self)
    conditions:
      - name: skull storm
        text: 'Enemies suffer it as they start a turn in the area, or first enter it in a round.'
        rules:
          - {when: [turn start, force moved], of: enemy, ask: 'Starting in the aura, or first entering it this round?', to: subject, do: $1 corruption damage; bane on power rolls (once) (start)}
    also:
      - name: Skulls Abound (entered)
        effect: $1 corruption damage; bane on power rolls (once) (start)
Smoke Bomb:
  - prints: w062b26f w56c01ce wd9b148b
    roll: null
    test: might
    tiers: [$D; double bane on power rolls (once), $D; bane on power rolls (once), $D]
Soul Burn:
  - prints: w568936d
  - prints: w927580c
    spend: {effect: P < $1 weakened and soul burned (save ends)}
    conditions:
      - name: soul burned
        needs: weakened
        text: Its allies who start a turn within $2 of it may be weakened too.
        rules:
          - when: turn start
            of: ally
            if: [has weakened from source, subject presence < $3, not subject has soul burned]
            once: turn
            per: subject
            ask: 'Within $2 of the burned one?'
            to: subject
            do: weakened (save ends)
Soul Sword:
  - prints: w72eb4d7
    runs: part
    spend: {effect: 'soul mark (encounter); only $1 can bear this, so clear the oldest beyond that'}
    conditions:
      - name: soul mark
        text: The bloodlord's allies have an edge on strikes against it.
        rules: [{if: [other enemy, not other is source], do: edge on strikes against it}]
Steely Skewer:
  - prints: w39944a1
    runs: part
    text_runs: false
Sword Lunge:
  - prints: wb91a06c
    tiers: $D
    rules:
      - {name: Sword Lunge (grabbed), when: landed, if: tier 3, either: true, do: grabbed}
      - {name: Sword Lunge (prone), when: landed, if: tier 3, either: true, do: prone}
Tactical Positioning:
  - prints: w62c3b85
    rules:
      - {when: deals damage, of: ally, if: not subject minion, ask: 'How many of this squad are adjacent to the attacker?', to: other, do: $1 x the number damage}
Tail Stinger:
  - prints: wcfbf3d1
    tiers: $D; M < $a weakened and stung (save ends)
    conditions:
      - name: stung
        needs: weakened
        text: Damage weakness $1, for as long as the sting weakens it.
        rules: [{if: has weakened from source, do: damage weakness $1}]
Take Point!:
  - prints: w1fedf35
    text_runs: false
    rules:
      - {if: target ally, do: use signature}
      - {if: target is self, to: allies, pick: 1, ask: 'Which ally in range?', do: use signature}
Thunder Rush:
  - prints: wb476e4b
    text_runs: false
    effect: push $1
Tower Shield Smash:
  - prints: w4ef7dfb
    rules:
      - {when: landed, if: [spend, target has prone], to: allies, pick: any, ask: 'Which allies are adjacent to the target?', do: free strike}
Unhallowed Ground:
  - prints: w5c9b8ac w640557d
    text_runs: false
    effect: unhallowed ground (encounter) (scene)
    conditions:
      - name: unhallowed ground
        text: 'Difficult terrain, where enemies have fire weakness $1.'
        rules: [{of: enemy, ask: 'On the unhallowed ground?', do: fire weakness $1}]
Wide Guard:
  - prints: w57d7959
    rules: [{to: allies, ask: 'Within $1 of the grandguard?', do: bane on strikes against it}]
