# A party and a dozen foes of our own invention, for the hybrid rules.
rules: hybrid
heroes:
  - name: Maren
    role: Bell Warden
    health: 28
    armor: 2
    characteristics: {might: 2, intuition: 1, presence: 1}
    capacities: {endure: d12, navigate: d6, glean: d4, attack: d10}
    resource: {name: resolve, per_turn: 2}
    abilities:
      - name: Clapper
        keywords: [melee, strike]
        roll: might
        tiers: [3 + M damage, 6 + M damage, "9 + M damage; M < STRONG, prone"]
      - {name: Bronze Shell, level: 1, capacity: endure, focus: true, effect: damage immunity 2}
      - {name: Great Toll, level: 3, cost: 3, against: endure, effect: 4 + E sonic damage; dazed (EoT)}
  - name: Jory
    role: Kite Runner
    health: 21
    characteristics: {agility: 2, reason: 1, intuition: 1}
    capacities: {endure: d6, navigate: d12, influence: d4, attack: d10}
    resource: {name: momentum, per_turn: 2}
    abilities:
      - name: Glass String
        keywords: [ranged, strike]
        roll: agility
        tiers: [3 + A damage, 5 + A damage, 8 + A damage]
        spend: {cost: 1, effect: "M < AVERAGE, bleeding (save ends)"}
      - {name: Key on a Wire, level: 2, cost: 2, capacity: attack, against: navigate, effect: 3 + E lightning damage}
  - name: Isaude
    role: Ink Witch
    health: 18
    characteristics: {might: -1, reason: 2, intuition: 1, presence: 2}
    capacities: {endure: d6, navigate: d4, glean: d10, manifest: d12}
    resource: {name: ink, per_turn: 2}
    abilities:
      - {name: Blot, level: 1, against: glean, effect: R + E psychic damage}
      - name: Binding Clause
        level: 2
        cost: 3
        focus: true
        keywords: [magic, ranged]
        roll: reason
        tiers:
          - 2 + R damage; A < WEAK, restrained (save ends)
          - 4 + R damage; A < AVERAGE, restrained (save ends)
          - 6 + R damage; A < STRONG, restrained (save ends)
  - name: Fenwick
    role: Tea Doctor
    health: 22
    characteristics: {reason: 1, intuition: 2, presence: 1}
    capacities: {navigate: d6, influence: d10, glean: d12, attack: d4}
    resource: {name: steam, per_turn: 2}
    abilities:
      - name: Scald
        keywords: [ranged, strike]
        roll: intuition
        tiers: [2 + I fire damage, 4 + I fire damage, 7 + I fire damage]
      - {name: Strong Cup, level: 1, cost: 2, capacity: glean, effect: heal 3 + E}
      - {name: Bitter Fumes, level: 2, focus: true, against: endure, effect: weakened, again: half E poison damage}
foes:
  - name: Clockwork Mite
    minion: true
    health: 3
    characteristics: {might: -2, agility: 2}
    capacities: {endure: d4, navigate: d10}
    free_strike: 1
    abilities:
      - {name: Pinch, signature: true, keywords: [melee, strike], roll: 2, tiers: [1 damage, 2 damage, 3 damage]}
  - name: Candle Drudge
    minion: true
    health: 5
    characteristics: {might: 1, reason: -2}
    capacities: {endure: d6, navigate: d4}
    weaknesses: {fire: 2}
    free_strike: 1
    abilities:
      - {name: Hot Wax, signature: true, keywords: [melee, strike], roll: 2, tiers: [1 fire, 2 fire, 3 fire; A < 1 slowed (EoT)]}
  - name: Canal Cutpurse
    health: 14
    characteristics: {agility: 2}
    capacities: {endure: d6, navigate: d10}
    abilities:
      - {name: Shiv, keywords: [melee, strike], roll: 2, tiers: [3 damage, 5 damage, 7 damage; M < 1 bleeding (save ends)]}
  - name: Pike Deserter
    health: 18
    armor: 2
    characteristics: {might: 1, presence: -1}
    capacities: {influence: d4, attack: d10}
    abilities:
      - {name: Long Jab, keywords: [melee, strike], roll: 2, tiers: [3 damage, 5 damage; push 1, 7 damage; push 2]}
  - name: Belfry Shrike
    health: 12
    characteristics: {might: -1, agility: 2, reason: -2}
    capacities: {endure: d4, navigate: d12}
    abilities:
      - {name: Stoop, keywords: [melee, strike], roll: 2, tiers: [3 damage, 5 damage, 6 damage; A < 2 prone]}
  - name: Brine Cantor
    health: 16
    characteristics: {intuition: 1, presence: 2}
    capacities: {endure: d6, manifest: d10}
    abilities:
      - {name: Salt Psalm, level: 1, against: endure, effect: 2 + E cold damage}
      - {name: Undertow, level: 2, focus: true, against: navigate, effect: slowed; pull 2}
  - name: Spark Tinker
    health: 15
    characteristics: {might: -1, reason: 2}
    capacities: {endure: d6, glean: d10, manifest: d10}
    immunities: {lightning: 3}
    abilities:
      - {name: Arc, level: 1, against: navigate, effect: 1 + E lightning damage; no reactions (start)}
      - {name: Overwind, level: 1, cost: 2, effect: escalation +1}
  - name: Grave Moth
    health: 20
    characteristics: {agility: 1, reason: -2, intuition: 2}
    capacities: {navigate: d10, influence: d4}
    weaknesses: {fire: 3, holy: 3}
    abilities:
      - name: Wing Dust
        keywords: [area]
        test: might
        tiers: [5 poison damage; weakened (save ends), 3 poison damage, No effect]
  - name: Slag Mastiff
    level: 2
    health: 30
    characteristics: {might: 2, agility: 1, reason: -3}
    capacities: {endure: d10, glean: d6, attack: d10}
    immunities: {fire: 5}
    abilities:
      - {name: Clamp, keywords: [melee, strike], roll: 2, tiers: [4 damage, 7 damage; M < 1 grabbed, 9 damage; M < 2 grabbed]}
  - name: Masked Duellist
    level: 2
    health: 28
    characteristics: {agility: 2, presence: 2}
    capacities: {navigate: d10, attack: d12}
    abilities:
      - {name: Flick, keywords: [melee, strike], roll: 2, tiers: [4 damage, 7 damage; taunted (EoT), 9 damage; taunted (EoT)]}
      - {name: Answer, action: reaction, capacity: attack, against: navigate, effect: half E damage}
  - name: Abbess of Cinders
    level: 3
    role: Leader
    health: 60
    characteristics: {reason: 1, intuition: 2, presence: 3}
    capacities: {endure: d10, influence: d10, manifest: d12}
    immunities: {fire: 3}
    abilities:
      - {name: Censer, keywords: [melee, strike], roll: 3, tiers: [5 fire damage, 8 fire damage, 11 fire damage]}
      - {name: Ash Litany, level: 2, focus: true, against: influence, effect: frightened; fire weakness 2}
      - {name: Pyre, level: 4, cost: 5, against: endure, effect: 6 + E fire damage}
  - name: Walking Orrery
    level: 3
    role: Solo
    health: 120
    armor: 5
    turns: 2
    characteristics: {might: 3, agility: -1, reason: 2}
    capacities: {endure: d12, navigate: d4, manifest: d10}
    abilities:
      - {name: Brass Moon, keywords: [melee, strike], roll: 3, tiers: [6 damage, 9 damage; push 2, 12 damage; push 3; M < 3 prone]}
      - {name: Eclipse, level: 2, focus: true, effect: darkness (scene)}
      - {name: Conjunction, level: 3, cost: 3, against: glean, effect: 3 + E psychic damage; dazed (EoT)}
