name: Vault Ambush
rules: hybrid
hints:
  - "0: Press `space` to start the fight. `u` undoes anything, and `?` lists every key."
  - "1 Cade: `a` `2` `a` `d` `⏎` veils Aria and Dara, held by a Focus. `a` `3` shows a power that is still gated (`esc` backs out). Then `space`."
  - "1 Ogre: `9` `c` `⏎` deals 9 damage to Cade, who must then Endure to keep his Focus. Then `space`."
  - "1 Aria: `a` `1` `o` `1` `2` `⏎` is Storm Maul on the Ogre with the dice showing 12. Watch the potency. Then `space`."
  - "1 Bandit 1: `a` `1` `d` `⏎` `⏎` has the tracker roll against Dara, then applies it. In between, `+` and `-` add an edge or a bane. Then `space`."
  - "1 Dara: Her player calls \"6 fire, and Agility less than 2, slowed\": `6` `b1` `space` `f` `<` `a` `2` `s` `⏎`. Then `space`."
  - "1 Bandit 2: `c` `p` `n` `a` `⏎` knocks Aria prone, and `x` clears it. `space` starts round 2, and Escalation rises."
  - "2 Cade: Storm Call is open now: `a` `3` `o` `⏎` `⏎`. It is a Focus too, so the veil ends. `e` reopens it with the same dice. Then `space`."
  - "2 Ogre: `a` `1` `c` `⏎` `⏎` swings at Cade. If Aria's player interrupts, `;` `1` takes her Dawn Ward and halves that hit."
  - "2 Aria: `a` `2` `b2` `⏎` spends piety only if the potency lands. `T` rewinds the fight. Now finish it!"
  - "2 Dara: The offers line remembers for you. `;` and a number takes one, `;` alone lists them, and ignoring them is free."
  - "owed: Type what the die showed and `⏎`, or `r` to have it rolled. Other keys still work meanwhile."
  - "after: Out of combat, powers strain: try `a` `2` `⏎` on Cade. `z` rests, `i` adds foes, `N` builds a new fight."
heroes:
  - name: Cade
    health: 24
    characteristics: {might: 0, agility: 1, reason: 2, intuition: 1, presence: 1}
    capacities: {endure: d8, navigate: d6, influence: d4, glean: d8, manifest: d12, attack: d10}
    abilities:
      - name: Ice Lance
        level: 1
        capacity: manifest
        against: endure
        effect: 4 + E cold damage; slowed (EoT)
      - name: Mirror Veil
        level: 1
        capacity: manifest
        focus: true
        effect: veiled
      - name: Storm Call
        level: 2
        focus: true
        roll: reason
        keywords: [area, magic]
        tiers:
          - 4 lightning damage; M < WEAK, restrained
          - 7 lightning damage; M < AVERAGE, restrained
          - 10 lightning damage; M < STRONG, restrained
  - name: Aria
    health: 27
    armor: 2
    characteristics: {might: 1, agility: 0, reason: 0, intuition: 2, presence: 1}
    capacities: {endure: d12, navigate: d6, influence: d8, glean: d4, manifest: d8, attack: d10}
    resource: {name: piety, value: 2, per_turn: 2}
    abilities:
      - name: Storm Maul
        cost: 3
        roll: intuition
        keywords: [melee, strike]
        tiers:
          - 4 + I holy damage; push 1
          - 6 + I holy damage; A < AVERAGE, prone
          - 8 + I holy damage; A < STRONG, prone and dazed (EoT)
      - name: Halting Word
        action: maneuver
        cost: 1
        effect: P < AVERAGE, dazed (EoT)
      - name: Mending Light
        level: 3
        capacity: influence
        effect: heal 3 + E
      - name: Dawn Ward
        action: reaction
        rules: [{when: damaged, of: ally, do: halve}]
  - name: Dara
    health: 21
    characteristics: {might: -1, agility: 2, reason: 1, intuition: 0, presence: 1}
    capacities: {endure: d6, navigate: d12, influence: d8, glean: d8, manifest: d4, attack: d10}
    abilities:
      - name: Ember Arrow
        roll: agility
        keywords: [ranged, strike]
        tiers:
          - 2 + A fire damage
          - 4 + A fire damage; A < STRONG, slowed (EoT)
          - 7 + A fire damage; A < STRONG, slowed (save ends)
      - name: Shadow Step
        level: 1
        capacity: navigate
        effect: unseen (start)
foes:
  - name: Ogre
    health: 40
    characteristics: {might: 1, agility: 0, reason: -2, intuition: 0, presence: -1}
    capacities: {endure: d10, navigate: d4}
    immunities: {holy: 1}
    free_strike: 4
    rules:
      - {name: Sour Breath, when: turn start, of: enemy, ask: "Beside it?", to: subject, do: 1 poison}
    abilities:
      - name: Door Slam
        roll: 2
        keywords: [melee, strike]
        tiers:
          - 4 damage
          - 7 damage; push 2
          - 9 damage; M < 2 prone
      - name: Bellow
        cost: 3
        action: maneuver
        keywords: [area]
        effect: P < 2 frightened (save ends)
  - name: Bandit
    count: 2
    health: 15
    characteristics: {might: 0, agility: 1, reason: 0, intuition: 0, presence: 1}
    capacities: {endure: d6}
    free_strike: 2
    abilities:
      - name: Dirty Knife
        roll: 2
        keywords: [melee, strike]
        tiers:
          - 3 damage
          - 5 damage
          - 6 damage; M < 1 bleeding (save ends)
