name: The Brass Foundry
rules: enigma
hints:
  - "0: Outside a fight any power works, but strains: `a` `4` `2` `⏎` rolls a 2 for Ivo's level 2 power, and his die shrinks. Then `space` starts."
  - "1 Ivo: `a` `2` `o` shows the gate: level 2 needs Escalation 2. `esc`, then `a` `1` `⏎` raises a wall, held by his Focus. Then `space`."
  - "1 Overseer: This Elite has two turns. `a` `0` `t` `4` `~+` `~3` `⏎` attacks with a 4, and Tamsin resists with advantage, keeping a 3. Then `space`."
  - "1 Wren: `a` `1` `s1` `$` `⏎` `⏎` has the dice rolled, with a rider for a second action. `;` `1` takes the offer above. Then `space`."
  - "1 Stoker 1: It walks through the wall: `A` `s1` `7` `⏎` `⏎` triggers that power again. Then `space`."
  - "1 Tamsin: `a` `1` `s2` `o` `⏎` `⏎` makes two attacks in one use. `+` gives advantage. Then `space`."
  - "1 Stoker 2: `@` `w` `2` `⏎` is Wren's reaction: it borrows from her next turn. Then `space`."
  - "2 Ivo: Escalation is 2, so level 2 is open. `a` `3` `⏎` is a Focus swap: the wall ends as the haze begins. Then `space`."
  - "2 Overseer: `a` `0` `i` `6` `~2` `⏎` hits Ivo, who owes an Endure check for his Focus. If he loses it, `u` undoes the roll. Then `space`."
  - "2 Wren: That is the heart of the game. Fight on, or end it now with `E` and `⏎`, and `esc` closes the summary."
  - "owed: Type the die and `⏎`, or `r` rolls it. Try `1` `⏎`, which shrinks the die and, below Escalation, ends a Focus. Then `u` to undo, and `5` `⏎`."
  - "after: Escalation carries over until `z` `b` `⏎`, a Breather, which also mends Life and a die. `y` is a check, `~` a contest, `z` `p` Party Supplies."
heroes:
  - name: Ivo
    capacities: {endure: d8, navigate: d6, influence: d4, glean: d10, manifest: d12, attack: d8}
    armor: ballistic weave
    abilities:
      - name: Slag Curtain
        level: 1
        capacity: manifest
        against: navigate
        focus: true
        minutes: 1
        effect: curtain of slag (scene); E fire damage
        again: E fire damage
      - name: Stoke the Core
        level: 2
        capacity: manifest
        against: endure
        effect: escalation +1; E damage
      - name: Gauge Reader
        action: passive
        rules: [{ask: "Working out a machine?", do: advantage on glean}]
      - name: Heat Haze
        level: 2
        capacity: manifest
        focus: true
        effect: disadvantage against it (self)
      - name: Soften Iron
        level: 2
        capacity: manifest
        text: A lock or a hinge sags like wax.
  - name: Wren
    capacities: {endure: d6, navigate: d12, influence: d8, glean: d8, manifest: d10, attack: d4}
    armor: 2
    abilities:
      - name: Rivet Swarm
        level: 1
        capacity: manifest
        against: navigate
        effect: E damage
        spend: {actions: 1, effect: "speed halved (EoT); half E damage (start)"}
      - name: Sidestep
        level: 1
        action: reaction
        capacity: navigate
        effect: evading (self, start)
      - name: Static Snare
        level: 3
        capacity: manifest
        against: glean
        effect: E lightning damage; no reactions (start)
  - name: Tamsin
    capacities: {endure: d12, navigate: d8, influence: d6, glean: d4, manifest: d8, attack: d10}
    armor: 3
    abilities:
      - name: Piston Fists
        level: 1
        capacity: attack
        against: endure
        attacks: 2
        effect: half E damage
      - name: Anchor Blow
        level: 2
        capacity: attack
        against: endure
        disadvantage: ignored
        effect: 1 + E damage; speed 0 (self, EoT)
      - name: Iron Shoulder
        action: reaction
        rules: [{when: damaged, of: ally, ask: "Beside them?", do: reduce 1}]
foes:
  - name: Overseer
    elite: true
    rules:
      - {name: Boiler Heat, when: turn start, of: enemy, ask: "Beside it?", to: subject, do: 1 fire}
    capacities: {endure: d6, navigate: d6, attack: d10, manifest: d8}
    abilities:
      - name: Steam Lash
        level: 2
        capacity: attack
        against: navigate
        effect: E damage; speed halved (EoT)
  - name: Stoker
    count: 2
    capacities: {endure: d4, navigate: d6, attack: d6}
