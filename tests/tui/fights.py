VAULT = """
name: Vault
heroes:
  - name: Aria
    health: 24
    characteristics: {intuition: 2}
    resource: {name: piety, value: 5}
    surges: 3
    abilities:
      - name: Storm Maul
        cost: 3
        roll: intuition
        keywords: [melee, strike]
        tiers:
          - 3 + I holy damage; A < WEAK, prone
          - 6 + I holy damage; A < AVERAGE, prone
          - 9 + I holy damage; A < STRONG, prone and can't stand (save ends)
        spend: {cost: 1, effect: 2 holy damage}
      - {name: Storm Call, level: 3, effect: 5 damage}
      - {name: Ice Lance, level: 1, against: endure, effect: E damage}
  - name: Cade
    health: 24
    abilities:
      - {name: Mirror Veil, level: 1, focus: true, effect: veiled}
      - {name: Parry, action: reaction, effect: guarded}
  - {name: Bram, health: 20}
foes:
  - name: Ogre
    health: 40
    immunities: {fire: 2}
    abilities:
      - {name: Club, roll: 2, tiers: [3 damage, 6 damage; M < 1 prone, 9 damage]}
  - {name: Imp, health: 30, characteristics: {agility: 1}}
  - {name: Wolf, count: 2, health: 15}
  - {name: Skulk, minion: true, count: 6, health: 4}
"""

BRIDGE = """
rules: draw-steel
heroes:
  - name: Bram
    health: 21
    recoveries: 8
    resource: {name: grit, triggers: [{when: he is hurt}]}
  - {name: Pike}
foes:
  - name: Marshal
    health: 50
    end_effect: 5
    characteristics: {might: 2}
    free_strike: 4
    abilities: [{name: Drop the Gate, action: villain, effect: 3 damage}]
  - name: Rabble
    minion: true
    count: 6
    health: 4
    free_strike: 2
    abilities: [{name: Cudgel, roll: 2, tiers: [2 damage, 4 damage, 5 damage]}]
  - {name: Lookout, health: 8, arrives: 3}
"""

FOUNDRY = """
rules: enigma
heroes:
  - name: Ivo
    abilities:
      - name: Slag Curtain
        level: 1
        focus: true
        against: navigate
        effect: curtain (scene)
        again: E damage
      - {name: Step, level: 2, capacity: navigate}
      - {name: Fists, level: 1, capacity: attack, against: endure, attacks: 2, effect: 1 damage}
  - name: Wren
foes:
  - name: Stoker
"""

CROWD = """
name: The Brood Pit
rules: draw-steel
heroes:
  - name: Jory
    health: 16
    characteristics: {might: 0}
    abilities:
      - {name: Parry, action: reaction, rules: [{when: damaged, of: [self, ally], do: halve}]}
  - {name: Tavi, health: 24, characteristics: {might: 3}}
  - {name: Kest, health: 30, characteristics: {might: 2}}
  - {name: Alder, health: 21, characteristics: {might: -1}, immunities: {all: 2}}
  - {name: Nim, health: 18, resource: {name: focus, per_turn: 1d3}}
foes:
  - name: Spider Matriarch
    keywords: spider
    role: Leader
    health: 120
    characteristics: {might: 3, agility: 2}
    abilities:
      - name: Web Burst
        keywords: [area, melee]
        distance: 3 burst
        target: Each enemy in the area
        roll: 1
        tiers:
          - 4 damage; M < 1 restrained (EoT)
          - 8 damage; M < 2 restrained (EoT)
          - 12 damage; M < 3 restrained (EoT)
      - {name: Skitter, action: passive, text: She climbs walls at her full speed.}
      - {name: Brood Call, action: maneuver, cost: 9, effect: summon 2 Spiderling}
      - {name: Shriek, action: villain, effect: frightened (save ends)}
  - {name: Spider Swarmer, minion: true, count: 8, health: 3, speed: "6", captain: Spider Matriarch}
  - {name: Spider Hunter, count: 3, health: 20}
  - {name: Spider Weaver, count: 2, health: 15}
  - {name: Pit Cultist, health: 12}
"""
