name: The Brass Foundry
rules: enigma
hints:
  - "0: `space` starts the fight; `S` `f` starts it as an ambush. `J` and `K` reorder a side first."
  - "1 Ivo: `a` `1` `⏎` raises a wall on the scene, held by his Focus. The dots count his two actions. Then `space`."
  - "1 Wren: `a` `1` `s1` `$` `⏎` `⏎` adds the rider for a second action. `;` `1` takes the offer above, if she stands in the heat. Then `space`."
  - "1 Stoker 1: It walks through the wall: `A` `s1` `⏎` `⏎` triggers that power again. Then `space`."
  - "1 Tamsin: `a` `1` `s2` `o` `⏎` `⏎` makes two attacks in one use. `+` gives advantage. Then `space`."
  - "1 Stoker 2: `@` `w` `2` `⏎` is Wren's reaction: it borrows from her next turn. Then `space`."
  - "1 Overseer: `a` `0` `i` `⏎` `⏎` attacks Ivo, who then rolls to resist. This Elite has two turns. Then `space`."
  - "2 Ivo: Level 2 is open: `a` `2` `o` `⏎` `⏎` raises Escalation before the damage. Now finish it!"
  - "owed: Type what the die showed and `⏎`, or `r` to have it rolled. A 1 shrinks the die."
  - "after: Escalation carries over. Powers now strain (`a`), `y` is a plain check, `z` a Breather or Rest, `l` the next fight."
heroes:
  - name: Ivo
    capacities: {endure: d8, navigate: d6, influence: d4, glean: d10, manifest: d12, attack: d8}
    armor: 1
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
        text: Advantage when working out what a machine does.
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
