# A party and a dozen foes of our own invention, for Draw Steel.
rules: draw-steel
heroes:
  - name: Brannoch
    role: Fury
    health: 30
    characteristics: {might: 2, agility: 2, reason: -1, intuition: 1, presence: 0}
    stability: 1
    recoveries: 10
    resource:
      name: ferocity
      per_turn: 1d3
      triggers:
        - when: Hurt
        - {when: Winded or dying, gain: 1d3, once: encounter}
    abilities:
      - name: Oar Swing
        signature: true
        keywords: [melee, strike, weapon]
        roll: might
        tiers: [4 + M damage, 7 + M damage; push 1, 10 + M damage; push 3]
      - name: Keelhaul
        cost: 3
        keywords: [melee, strike, weapon]
        roll: might
        tiers:
          - 6 + M damage; M < WEAK, prone
          - 9 + M damage; M < AVERAGE, prone
          - 13 + M damage; M < STRONG, prone and bleeding (save ends)
      - {name: Brace, action: maneuver, cost: 1, effect: 4 temporary stamina (self)}
  - name: Ysolde
    role: Conduit
    health: 18
    characteristics: {might: 0, agility: 0, reason: 1, intuition: 2, presence: 2}
    recoveries: 8
    resource: {name: piety, per_turn: 1d3}
    abilities:
      - name: Candle Flare
        signature: true
        keywords: [magic, ranged, strike]
        distance: Ranged 10
        roll: intuition
        tiers: [3 + I holy damage, 5 + I holy damage, 8 + I holy damage]
      - name: Vesper Bell
        cost: 3
        keywords: [area, magic]
        distance: 2 burst
        roll: intuition
        tiers:
          - 2 sonic damage; P < WEAK, dazed (EoT)
          - 4 sonic damage; P < AVERAGE, dazed (EoT)
          - 6 sonic damage; P < STRONG, dazed (save ends)
      - {name: Warm Hands, action: maneuver, cost: 1, target: One ally, effect: heal 4 + I}
  - name: Pell
    role: Shadow
    health: 21
    characteristics: {might: -1, agility: 2, reason: 2, intuition: 1, presence: 0}
    recoveries: 8
    resource:
      name: insight
      per_turn: 1d3
      edge_discount: 1
      triggers:
        - when: Spent a surge on damage
    abilities:
      - name: Hatpin
        signature: true
        keywords: [melee, strike, weapon]
        roll: agility
        tiers: [4 + A damage, 7 + A damage, 9 + A damage]
        spend: {cost: 1, effect: "A < AVERAGE, slowed (EoT)"}
      - name: Pepper Pot
        cost: 3
        keywords: [ranged, strike, weapon]
        distance: Ranged 5
        roll: agility
        tiers:
          - 4 + A poison damage; I < WEAK, weakened (save ends)
          - 6 + A poison damage; I < AVERAGE, weakened (save ends)
          - 10 + A poison damage; I < STRONG, weakened (save ends)
  - name: Oriel
    role: Elementalist
    health: 18
    characteristics: {might: -1, agility: 1, reason: 2, intuition: 2, presence: 0}
    recoveries: 8
    resource:
      name: essence
      per_turn: 2
      triggers:
        - when: Elemental damage nearby
    abilities:
      - name: Hailstone
        signature: true
        keywords: [magic, ranged, strike]
        distance: Ranged 10
        roll: reason
        tiers: [3 + R cold damage, 5 + R cold damage, 7 + R cold damage; slowed (EoT)]
      - name: Kiln Breath
        cost: 3
        keywords: [area, magic]
        distance: 3 cube within 5
        roll: reason
        tiers: [3 fire damage, 5 fire damage, 8 fire damage]
      - {name: Coat of Slate, action: maneuver, cost: 3, persistent: 1, effect: damage immunity 2}
foes:
  - name: Goblin Potlicker
    role: Minion Harrier
    minion: true
    health: 4
    characteristics: {might: -1, agility: 2, presence: -1}
    ev: 3
    free_strike: 1
    with_captain: +1 damage bonus to strikes
    abilities:
      - name: Ladle
        signature: true
        keywords: [melee, strike]
        roll: 2
        tiers: [1 damage, 2 damage, 3 damage; A < 1 prone]
  - name: Rafter Slinger
    role: Minion Artillery
    minion: true
    health: 3
    characteristics: {might: -1, agility: 2, intuition: 1}
    ev: 3
    free_strike: 2
    with_captain: Edge on strikes
    abilities:
      - {name: Roof Tile, signature: true, keywords: [ranged, strike], roll: 2, tiers: [2 damage, 3 damage, 5 damage]}
  - name: Bilge Crab
    role: Minion Defender
    minion: true
    health: 6
    characteristics: {might: 2, reason: -3}
    ev: 3
    free_strike: 1
    with_captain: +2 bonus to Stamina
    abilities:
      - name: Nip
        signature: true
        keywords: [melee, strike]
        roll: 2
        tiers: [1 damage, 2 damage, 3 damage; M < 1 grabbed]
  - name: Toll Bruiser
    role: Horde Brute
    health: 20
    characteristics: {might: 2, reason: -1}
    ev: 3
    free_strike: 2
    abilities:
      - name: Gate Bar
        signature: true
        keywords: [melee, strike]
        roll: 2
        tiers: [4 damage, 6 damage; push 1, 7 damage; push 2; M < 2 prone]
  - name: Hedge Poacher
    role: Horde Artillery
    health: 12
    characteristics: {agility: 2, intuition: 1}
    ev: 3
    free_strike: 2
    abilities:
      - name: Barbed Bolt
        signature: true
        keywords: [ranged, strike]
        distance: Ranged 10
        roll: 2
        tiers: [4 damage, 6 damage, 7 damage]
        spend: {cost: 1, effect: M < 1 bleeding (save ends)}
  - name: Marsh Wick
    role: Horde Hexer
    health: 10
    characteristics: {might: -2, agility: 1, presence: 2}
    immunities: {fire: 3}
    weaknesses: {cold: 3}
    ev: 3
    free_strike: 1
    abilities:
      - name: Beckon
        signature: true
        keywords: [magic, ranged, strike]
        roll: 2
        tiers: [2 fire damage; pull 1, 4 fire damage; pull 2, 5 fire damage; pull 3; I < 2 dazed (EoT)]
  - name: Chalk Hound
    role: Platoon Harrier
    health: 30
    characteristics: {might: 1, agility: 2, reason: -2, intuition: 1}
    ev: 6
    free_strike: 3
    abilities:
      - name: Hamstring
        signature: true
        keywords: [melee, strike]
        roll: 2
        tiers: [5 damage, 7 damage; A < 1 slowed (EoT), 9 damage; A < 2 slowed (save ends)]
  - name: Rust Sentry
    role: Platoon Defender
    health: 40
    characteristics: {might: 2, agility: -1, reason: -2}
    immunities: {poison: all}
    weaknesses: {acid: 3}
    stability: 2
    ev: 6
    free_strike: 3
    abilities:
      - name: Halberd Hook
        signature: true
        keywords: [melee, strike]
        roll: 2
        tiers: [5 damage; taunted (EoT), 7 damage; taunted (EoT), 9 damage; taunted (EoT)]
      - {name: Clang, action: reaction, trigger: A neighbour is struck., effect: 2 sonic damage}
  - name: Fen Apothecary
    level: 2
    role: Platoon Support
    health: 35
    characteristics: {reason: 2, intuition: 2}
    ev: 8
    free_strike: 3
    abilities:
      - name: Leech Jar
        signature: true
        keywords: [ranged, strike]
        roll: 2
        tiers: [5 poison damage, 8 poison damage, 10 poison damage; M < 2 weakened (save ends)]
      - {name: Poultice, action: maneuver, cost: 2, target: One ally, effect: heal 8}
  - name: Quarry Ox
    level: 2
    role: Elite Brute
    health: 90
    characteristics: {might: 2, agility: -1, reason: -3}
    size: 2
    stability: 3
    ev: 16
    free_strike: 5
    abilities:
      - name: Toss
        signature: true
        keywords: [melee, strike]
        target: Two creatures
        roll: 2
        tiers: [7 damage, 11 damage; push 2, 14 damage; push 4; M < 2 prone]
      - name: Rockfall
        cost: 3
        keywords: [area]
        distance: 2 burst
        test: agility
        tiers: [9 damage; restrained (save ends), 6 damage; slowed (EoT), 3 damage]
  - name: Tollmaster Grue
    role: Leader
    health: 80
    characteristics: {might: 2, agility: 1, reason: 1, intuition: 1, presence: 3}
    ev: 12
    free_strike: 4
    end_effect: 5
    abilities:
      - name: Ledger Chain
        signature: true
        keywords: [melee, strike]
        target: Two creatures
        roll: 3
        tiers: [7 damage, 10 damage; pull 1, 13 damage; pull 2; A < 3 grabbed]
      - {name: Drop the Gate, action: villain, keywords: [area], effect: A < 2 restrained (EoT)}
      - {name: Hazard Pay, action: villain, target: Each ally, effect: 5 temporary stamina}
      - {name: Final Demand, action: villain, keywords: [area], effect: 4 psychic damage; P < 3 frightened (save ends)}
      - {name: Surcharge, action: malice, cost: 3, target: One enemy, effect: damage weakness 2 (EoT)}
  - name: Millrace Eel
    level: 2
    role: Solo
    health: 240
    characteristics: {might: 3, agility: 2, reason: -2, intuition: 1}
    immunities: {lightning: 5}
    size: 3
    stability: 2
    turns: 2
    end_effect: 5
    ev: 48
    free_strike: 5
    abilities:
      - name: Coil and Snap
        signature: true
        keywords: [melee, strike]
        target: Two creatures
        roll: 3
        tiers: [8 damage, 12 damage; M < 2 grabbed, 15 damage; M < 3 grabbed]
      - name: Live Water
        cost: 3
        keywords: [area]
        distance: 3 burst
        test: might
        tiers: [10 lightning damage; dazed (save ends), 7 lightning damage; dazed (EoT), 4 lightning damage]
      - {name: Open the Sluice, action: villain, keywords: [area], effect: slide 3; M < 2 prone}
      - {name: Silt Cloud, action: villain, keywords: [area], effect: I < 2 weakened (EoT)}
      - {name: Break the Wheel, action: villain, keywords: [area], effect: 8 damage; A < 2 bleeding (save ends)}
