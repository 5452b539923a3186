# A party and a dozen foes of our own invention, for Enigma.
rules: enigma
heroes:
  - name: Tamsin
    role: Lamplighter
    armor: 1
    capacities: {endure: d8, navigate: d8, influence: d6, glean: d10, manifest: d12, attack: d4}
    abilities:
      - {name: Wick Snap, level: 1, against: navigate, effect: E damage, spend: {actions: 1, effect: half E damage (start)}}
      - {name: Dim the Street, level: 1, focus: true, minutes: 1, effect: gloom (scene)}
      - {name: Gas Main, level: 3, against: endure, effect: escalation +1; E damage}
  - name: Hob
    role: Boilerman
    armor: 3
    capacities: {endure: d12, navigate: d6, influence: d8, glean: d4, manifest: d8, attack: d10}
    abilities:
      - {name: Rivet Punch, level: 1, capacity: attack, against: endure, effect: E damage; no reactions (start)}
      - {name: Bank the Fire, level: 1, capacity: endure, focus: true, effect: damage immunity 1 (self)}
      - {name: Piston Flurry, level: 2, capacity: attack, against: endure, attacks: 2, effect: half E damage}
  - name: Quill
    role: Courier
    armor: 1
    capacities: {endure: d6, navigate: d12, influence: d8, glean: d8, manifest: d4, attack: d10}
    abilities:
      - {name: Tripline, level: 1, capacity: navigate, against: navigate, effect: half E damage; speed halved (next turn)}
      - {name: Return to Sender, level: 2, action: reaction, capacity: attack, against: navigate, effect: half E damage}
      - {name: Back Alleys, action: passive, rules: [{ask: "In a town?", do: advantage on navigate}]}
  - name: Sabine
    role: Medium
    capacities: {endure: d8, navigate: d4, influence: d12, glean: d8, manifest: d10, attack: d6}
    abilities:
      - {name: Borrowed Voice, level: 1, capacity: influence, against: glean, focus: true, effect: spellbound}
      - {name: Steady Pulse, level: 1, effect: heal half E}
      - {name: Knocking Table, level: 2, against: endure, focus: true, minutes: 1, effect: E damage, again: half E damage}
foes:
  - {name: Dock Tough, capacities: {endure: d8, navigate: d6, glean: d4, attack: d8}}
  - {name: Watch Constable, armor: 2, capacities: {endure: d8, navigate: d6, glean: d8, attack: d8}}
  - {name: Tin Ferret, capacities: {endure: d4, navigate: d12, influence: d4, attack: d6}}
  - name: Roof Marksman
    capacities: {endure: d6, navigate: d8, glean: d10, attack: d10}
    abilities:
      - {name: Pinning Shot, level: 2, capacity: attack, against: navigate, effect: half E damage; speed 0 (next turn)}
  - name: Soot Wisp
    capacities: {endure: d4, navigate: d10, manifest: d10, attack: d4}
    abilities:
      - {name: Lungful, level: 1, against: endure, effect: half E damage; half E damage (start)}
  - name: Cable Strangler
    capacities: {endure: d8, navigate: d8, attack: d10}
    abilities:
      - {name: Live Loop, level: 1, capacity: attack, against: navigate, focus: true, effect: speed 0, again: half E damage}
  - name: Pamphleteer
    capacities: {endure: d6, influence: d12, attack: d4}
    abilities:
      - {name: Stir the Crowd, level: 1, capacity: influence, difficulty: 5, effect: escalation +1}
  - name: Back-Room Surgeon
    capacities: {endure: d6, glean: d10, manifest: d8, attack: d6}
    abilities:
      - {name: Quick Stitch, level: 1, capacity: glean, effect: heal half E}
      - {name: Ether Rag, level: 2, capacity: attack, against: endure, effect: no reactions (start)}
  - name: Mirror Thief
    capacities: {endure: d6, navigate: d10, manifest: d10}
    abilities:
      - {name: Second Face, level: 1, focus: true, effect: disguised (self)}
      - {name: Glass Splinter, level: 1, against: navigate, effect: E damage}
  - name: Furnace Porter
    armor: 3
    capacities: {endure: d12, navigate: d4, glean: d4, attack: d10}
    abilities:
      - {name: Shovel of Coals, level: 2, capacity: attack, against: navigate, effect: E damage; half E damage (start)}
  - name: Magistrate Voss
    role: Elite
    elite: true
    armor: 2
    capacities: {endure: d8, influence: d12, glean: d10, manifest: d10, attack: d6}
    abilities:
      - {name: Contempt, level: 1, capacity: influence, against: influence, effect: E damage}
      - {name: Remand, level: 3, against: endure, focus: true, effect: speed 0; no reactions}
  - name: Runaway Tram
    role: Elite
    elite: true
    armor: 4
    capacities: {endure: d12, navigate: d10, influence: d4, glean: d4, attack: d10}
    abilities:
      - {name: Jump the Rails, level: 2, capacity: attack, against: navigate, effect: E damage; prone}
      - {name: Full Steam, level: 1, capacity: endure, effect: escalation +1; speed 0 (EoT) (self)}
