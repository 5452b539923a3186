name: Reed Warden
side: heroes
level: 3
role: Warden
health: 21
armor: 2
characteristics: {might: 2, reason: 2, agility: -1}
capacities: {endure: d10}
immunities: {fire: 2, poison: all}
weaknesses: {cold: 1}
size: 1M
speed: 5
stability: 1
resource:
  name: grit
  value: 3
  per_turn: 1d3
  triggers:
  - {when: hurt}
  - {when: winded, gain: 1d3, once: encounter}
recoveries: 3
victories: 1
text: Keeps the ford.
abilities:
- name: Maul
  cost: 2
  keywords: [melee, strike]
  roll: might
  tiers:
  - 3 + M fire damage; A < AVERAGE, prone
  - 2d6 + 1 damage; push 2; M < STRONG, slowed and weakened (save ends)
  - R < 1, frightened (save ends)
  spend:
    cost: 1
    effect: R < 1, frightened (save ends)
- name: Blast
  keywords: [area]
  roll: 2
  tiers:
  - 4 cold and 2 holy damage; grabbed
  - heal 4; 3 temporary health (self)
  - veiled; dazzled (outlasts focus)
  level: 2
  focus: true
- name: Quake
  cost: 1
  test: might
  test_or: [agility]
  tiers:
  - 2 damage (start); no reactions (start); speed 0 (self, next turn)
  - smoke (scene, round); marked; taunted (EoT)
  - I < 2, unconscious (user's start)
- name: Glare
  cost: 1
  test: presence
  tiers:
  - R < 1, frightened (save ends)
  - R < 1, frightened (save ends)
  - R < 1, frightened (save ends)
- name: Veil
  level: 1
  focus: true
  minutes: 1
  effect: veiled; dazzled (outlasts focus)
- name: Lance
  level: 1
  against: endure
  effect: escalation +1; E damage; slowed (EoT)
- name: Hex
  cost: 1
  against: glean
  effect: R < 1, frightened (save ends)
  spend:
    actions: 1
    effect: 2 damage (start); no reactions (start); speed 0 (self, next turn)
- name: Flurry
  capacity: attack
  against: navigate
  attacks: 3
  effect: half E damage
- name: Wall
  against: navigate
  focus: true
  effect: wall (scene)
  again: 2 fire damage
- name: Mend
  level: 1
  difficulty: 3
  disadvantage: forced
  effect: heal 4; 3 temporary health (self)
- name: Ward
  persistent: 1
  effect: warded (self)
  again: heal 1
- name: Parry
  action: reaction
  text: Halve it.
  spend:
    cost: 1
    effect: I < 2, unconscious (user's start)
- name: Roar
  action: villain
  effect: bleeding (encounter); P < 3, 2 psychic damage, dazed (EoT)
- name: Keen
  action: passive
  level: 3
  text: Advantage in the dark.
