name: The Toll Bridge
rules: draw-steel
hints:
  - "0: `space` starts the fight with the heroes; `S` chooses the side, or rolls for it."
  - "1: `t` and a label gives the turn; `space` takes the first. Between turns, `;` lists offers such as a villain action."
  - "1 Bram: `a` `1` `m` `^` `1` `2` `⏎`: the dice show 12, and a surge adds damage. Then `space`."
  - "1 Sela: `a` `1` `r` `*` `3` `⏎` `⏎` is an area that catches three minions. If she is on the bridge, `;` and its number takes Toll Due. Then `space`."
  - "1 Pike: Only a name: his player keeps his counts. He calls 9 damage: `9` `h1` `⏎`. Then `space`."
  - "1 Marshal Orr: `m` lists the Malice features. `a` `1` `b` `⏎` `⏎` attacks, and Bram gains grit for being hurt. Then `space`."
  - "1 Sergeant: A captain and its squad are one group. `a` `0` `s` `⏎` is a free strike. Then `space`."
  - "1 Rabble: `a` `1` `b` `*` `3` `⏎` `⏎` is three minions on Bram, with their captain's bonus. Then `space`."
  - "2: Reinforcements have arrived. `b` spends a Recovery, `h` a hero token, `X` is End Effect. Fight on, or end it with `E` `⏎`."
  - "owed: Type what the dice showed and `⏎`, or `r` to have them rolled."
  - "after: Victories are awarded. `b` spends Recoveries, `z` takes a respite, `i` adds the next foes."
heroes:
  - name: Bram
    health: 30
    recoveries: 10
    surges: 2
    stability: 1
    characteristics: {might: 2, agility: 2, reason: -1, intuition: 0, presence: 1}
    resource:
      name: grit
      per_turn: 1d3
      triggers: [{when: he is hurt, gain: 1}]
    abilities:
      - name: Shield Bash
        signature: true
        roll: might
        keywords: [melee, strike, weapon]
        tiers:
          - 4 + M damage; push 1
          - 7 + M damage; M < AVERAGE, prone
          - 10 + M damage; M < STRONG, dazed (save ends)
      - name: Hewing Arc
        cost: 3
        roll: might
        keywords: [area, melee, weapon]
        tiers:
          - 4 damage
          - 6 damage; A < AVERAGE, bleeding (save ends)
          - 9 damage; A < STRONG, bleeding (save ends)
      - name: Stand Firm
        action: reaction
        effect: 3 temporary Stamina (self)
        rules: [{when: damaged}]
  - name: Sela
    health: 21
    recoveries: 8
    characteristics: {might: -1, agility: 1, reason: 2, intuition: 2, presence: 0}
    resource: {name: spark, per_turn: 2}
    abilities:
      - name: Cinder Burst
        signature: true
        roll: reason
        keywords: [area, magic, ranged]
        tiers:
          - 3 fire damage
          - 5 fire damage
          - 7 fire damage; slide 1
      - name: Rime Fetters
        cost: 3
        persistent: 1
        roll: reason
        keywords: [magic, ranged, strike]
        tiers:
          - 4 + R cold damage; M < WEAK, slowed
          - 7 + R cold damage; M < AVERAGE, slowed
          - 10 + R cold damage; M < STRONG, restrained
  - name: Pike
foes:
  - name: Marshal Orr
    role: Leader
    health: 50
    ev: 8
    stability: 1
    free_strike: 4
    end_effect: 5
    rules:
      - {name: Toll Due, when: turn start, of: enemy, ask: "On the bridge?", do: +1 Malice}
    characteristics: {might: 1, agility: 1, reason: 1, intuition: 0, presence: 3}
    abilities:
      - name: Toll Axe
        signature: true
        roll: 3
        keywords: [melee, strike, weapon]
        tiers:
          - 6 damage
          - 9 damage; M < 2 weakened (EoT)
          - 12 damage; M < 3 weakened (save ends)
      - name: Pay Up
        action: maneuver
        cost: 2
        effect: P < 2 frightened (save ends)
      - name: Drop the Gate
        action: villain
        keywords: [area]
        test: agility
        tiers:
          - 7 damage; prone
          - 4 damage
          - No effect
      - name: Ring the Bell
        action: malice
        cost: 4
        text: Each of the marshal's allies may move.
  - name: Sergeant
    health: 20
    ev: 4
    free_strike: 3
    characteristics: {might: 2, agility: 0, reason: 0, intuition: 1, presence: 1}
    abilities:
      - name: Hooked Pole
        roll: 2
        keywords: [melee, strike, weapon]
        tiers:
          - 4 damage
          - 6 damage; pull 1
          - 8 damage; A < 2 prone
  - name: Rabble
    minion: true
    count: 6
    health: 4
    ev: 2
    free_strike: 1
    captain: Sergeant
    with_captain: +1 damage bonus to strikes
    abilities:
      - name: Cudgel
        signature: true
        roll: 2
        keywords: [melee, strike, weapon]
        tiers: [1 damage, 2 damage, 3 damage]
  - name: Hound
    count: 2
    group: Kennel
    health: 9
    ev: 2
    free_strike: 2
    characteristics: {might: 0, agility: 2, reason: -3, intuition: 1, presence: 0}
    abilities:
      - name: Bite
        roll: 2
        keywords: [melee, strike]
        tiers: [3 damage, 4 damage, 5 damage; M < 1 grabbed]
  - name: Lookout
    arrives: 2
    health: 8
    ev: 2
    free_strike: 2
