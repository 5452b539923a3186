Accursed Bite:
  - prints: w21af5bc
    runs: part
    counters: [rage, resisted]
    tiers: $D
    spend: {effect: P < $1 lycanthropy}
    rules:
      - {when: landed, if: [tier 1, target enemy, not target object, not target is fury or stormwight], do: +$a1 rage}
      - {when: landed, if: [tier 2, target enemy, not target object, not target is fury or stormwight], do: +$a2 rage}
      - {when: landed, if: [tier 3, target enemy, not target object, not target is fury or stormwight], do: +$a3 rage}
      - {name: Rage for a fury, when: landed, if: [tier 1, target enemy, target is fury, not target is stormwight], ask: 'Is this fury anything but a stormwight?', do: +$a1 rage}
      - {name: Rage for a fury, when: landed, if: [tier 2, target enemy, target is fury, not target is stormwight], ask: 'Is this fury anything but a stormwight?', do: +$a2 rage}
      - {name: Rage for a fury, when: landed, if: [tier 3, target enemy, target is fury, not target is stormwight], ask: 'Is this fury anything but a stormwight?', do: +$a3 rage}
      - {when: landed, if: [spend, not target has lycanthropy], do: +1 resisted}
      - {name: Bite resisted 1, if: [spend, target resisted >= 1], do: potency +$2}
      - {name: Bite resisted 2, if: [spend, target resisted >= 2], do: potency +$2}
      - {name: Bite resisted 3, if: [spend, target resisted >= 3], do: potency +$2}
      - {name: Bite resisted 4, if: [spend, target resisted >= 4], do: potency +$2}
      - {name: Bite resisted 5, if: [spend, target resisted >= 5], do: potency +$2}
      - {name: Bite resisted 6, if: [spend, target resisted >= 6], do: potency +$2}
    conditions:
      - name: lycanthropy
        text: 'It gains $3 rage as each of its turns ends, until it is cured in downtime.'
        outlasts_respite: true
        counters: [rage]
        rules:
          - {when: turn end, if: not is fury or stormwight, do: +$3 rage}
          - {name: Rage for a fury, when: turn end, if: [is fury, not is stormwight], ask: 'Is this fury anything but a stormwight?', do: +$3 rage}
  - prints: wb4e4e8a
    runs: part
    counters: [rage, resisted]
    tiers: $D
    spend: {effect: P < $2 lycanthropy}
    rules:
      - {when: landed, if: [tier 1, target enemy, not target object, not target is fury or stormwight], do: +$a1 rage}
      - {when: landed, if: [tier 2, target enemy, not target object, not target is fury or stormwight], do: +$a2 rage}
      - {when: landed, if: [tier 3, target enemy, not target object, not target is fury or stormwight], do: +$a3 rage}
      - {name: Rage for a fury, when: landed, if: [tier 1, target enemy, target is fury, not target is stormwight], ask: 'Is this fury anything but a stormwight?', do: +$a1 rage}
      - {name: Rage for a fury, when: landed, if: [tier 2, target enemy, target is fury, not target is stormwight], ask: 'Is this fury anything but a stormwight?', do: +$a2 rage}
      - {name: Rage for a fury, when: landed, if: [tier 3, target enemy, target is fury, not target is stormwight], ask: 'Is this fury anything but a stormwight?', do: +$a3 rage}
      - {when: landed, if: [spend, not target has lycanthropy], do: +1 resisted}
      - {name: Bite resisted 1, if: [spend, target resisted >= 1], do: potency +$3}
      - {name: Bite resisted 2, if: [spend, target resisted >= 2], do: potency +$3}
      - {name: Bite resisted 3, if: [spend, target resisted >= 3], do: potency +$3}
      - {name: Bite resisted 4, if: [spend, target resisted >= 4], do: potency +$3}
      - {name: Bite resisted 5, if: [spend, target resisted >= 5], do: potency +$3}
      - {name: Bite resisted 6, if: [spend, target resisted >= 6], do: potency +$3}
    conditions:
      - name: lycanthropy
        text: 'It gains $1 rage as each of its turns ends, until it is cured in downtime.'
        outlasts_respite: true
        counters: [rage]
        rules:
          - {when: turn end, if: not is fury or stormwight, do: +$1 rage}
          - {name: Rage for a fury, when: turn end, if: [is fury, not is stormwight], ask: 'Is this fury anything but a stormwight?', do: +$1 rage}
  - prints: w89b8379
    counters: [rage]
    tiers: $D
    rules:
      - {when: landed, if: [tier 1, target enemy, not target object, not target is fury or stormwight], do: +$a1 rage}
      - {when: landed, if: [tier 2, target enemy, not target object, not target is fury or stormwight], do: +$a2 rage}
      - {when: landed, if: [tier 3, target enemy, not target object, not target is fury or stormwight], do: +$a3 rage}
      - {name: Rage for a fury, when: landed, if: [tier 1, target enemy, target is fury, not target is stormwight], ask: 'Is this fury anything but a stormwight?', do: +$a1 rage}
      - {name: Rage for a fury, when: landed, if: [tier 2, target enemy, target is fury, not target is stormwight], ask: 'Is this fury anything but a stormwight?', do: +$a2 rage}
      - {name: Rage for a fury, when: landed, if: [tier 3, target enemy, target is fury, not target is stormwight], ask: 'Is this fury anything but a stormwight?', do: +$a3 rage}
Accursed Rage:
  - prints: w739f126
    runs: part
    counters: [rage]
    rules:
      - {when: turn start, of: anyone, if: [subject rage >= $1, not subject has enraged, not subject is fury or stormwight], to: subject, do: end rage; raging (EoT); owes free strike (EoT); first it shifts to the nearest creature to strike it in melee}
      - {when: turn start, of: anyone, if: [subject rage >= $1, not subject has enraged, subject is fury, not subject is stormwight], to: subject, do: end rage; raging (EoT); owes free strike (EoT); first it shifts to the nearest creature to strike it in melee, ask: 'Is this fury anything but a stormwight?'}
      - {name: Rage outlives it, when: dies, to: enemies, if: [recipient rage >= 1, not recipient has enraged], do: enraged}
    conditions:
      - name: raging
        text: Before its turn it makes a melee free strike on the nearest creature.
        rules:
          - {when: deals damage, if: [named Melee Free Strike or named Free Strike, not other object, not other is stormwight], once: turn, to: other, do: +$2 rage}
      - name: enraged
        text: It keeps its rage until a respite.
        keeps: [rage]
        rules:
          - {name: Accursed Rage, when: turn start, if: rage >= $1, do: end rage; raging (EoT); owes free strike (EoT); first it shifts to the nearest creature to strike it in melee}
          - {name: raging, when: deals damage, if: [has raging, named Melee Free Strike or named Free Strike, not other object, not other is stormwight], once: turn, to: other, do: +$2 rage}
Berserker Slash:
  - prints: w327d535
    counters: [rage]
    tiers: [$D; $T, $D; push $a, $D; slide $a]
    rules:
      - {when: landed, if: [tier 2, target enemy, not target object, not target is fury or stormwight], do: +$b2 rage}
      - {when: landed, if: [tier 3, target enemy, not target object, not target is fury or stormwight], do: +$b3 rage}
      - {name: Rage for a fury, when: landed, if: [tier 2, target enemy, target is fury, not target is stormwight], ask: 'Is this fury anything but a stormwight?', do: +$b2 rage}
      - {name: Rage for a fury, when: landed, if: [tier 3, target enemy, target is fury, not target is stormwight], ask: 'Is this fury anything but a stormwight?', do: +$b3 rage}
  - prints: w656da5c
    text_runs: false
    counters: [rage]
    tiers: [$D; $T, $D; push $a, $D; slide $a]
    rules:
      - {when: landed, if: [tier 2, target enemy, not target object, not target is fury or stormwight], do: +$b2 rage}
      - {when: landed, if: [tier 3, target enemy, not target object, not target is fury or stormwight], do: +$b3 rage}
      - {name: Rage for a fury, when: landed, if: [tier 2, target enemy, target is fury, not target is stormwight], ask: 'Is this fury anything but a stormwight?', do: +$b2 rage}
      - {name: Rage for a fury, when: landed, if: [tier 3, target enemy, target is fury, not target is stormwight], ask: 'Is this fury anything but a stormwight?', do: +$b3 rage}
  - prints: w74134a9
    text_runs: false
    counters: [rage]
    tiers: [$D; $T, $D; M < $b bleeding (save ends), $D; M < $b bleeding (save ends)]
    rules:
      - {when: landed, if: [tier 2, target enemy, not target object, not target is fury or stormwight], do: +$a2 rage}
      - {when: landed, if: [tier 3, target enemy, not target object, not target is fury or stormwight], do: +$a3 rage}
      - {name: Rage for a fury, when: landed, if: [tier 2, target enemy, target is fury, not target is stormwight], ask: 'Is this fury anything but a stormwight?', do: +$a2 rage}
      - {name: Rage for a fury, when: landed, if: [tier 3, target enemy, target is fury, not target is stormwight], ask: 'Is this fury anything but a stormwight?', do: +$a3 rage}
Blood In Their Eyes:
  - prints: w7ecafd9
    rules:
      - {to: self, do: $1 temporary stamina; bloodlust (EoT)}
    conditions:
      - name: bloodlust
        text: +$2 speed.
        rules: [{do: +$2 speed}]
      - name: seared
        text: Holy damage bars Blood In Their Eyes.
        rules: [{do: cannot use Blood In Their Eyes}]
    also: [{name: Holy Aversion, action: passive, rules: [{when: damaged, if: holy, do: seared (EoT)}]}]
Facepalm and Head Slam:
  - prints: w5e7a83e w84f69e7
    runs: part
    rules:
      - {when: targeted, if: melee, ask: 'Did it charge, or come $1 or more squares straight at it?', to: other, do: $2 damage; prone}
      - {when: targeted, if: [melee, strike, rolled, not other has prone], ask: 'Did it charge, or come $1 or more squares straight at it?', do: bane}
Full Wolf:
  - prints: wd971215
    runs: part
    counters: [rage]
    effect: full wolf (self, encounter)
    conditions:
      - name: full wolf
        text: Size $1, speed $2 and stability $3. Its strikes hurt more, and give more rage.
        rules:
          - {do: +$4 damage on strikes; +$3 stability}
          # A set speed hides bonuses, so Blood In Their Eyes is counted here.
          - {name: Wolf's speed, if: not has bloodlust, do: speed $2}
          - {name: Wolf's speed, if: has bloodlust, do: speed $($2+3)}
          - {if: named Accursed Bite, do: potency +$6}
          - {when: landed, if: [strike, target enemy, not target object, not target is fury or stormwight], do: +$5 rage}
          - {name: Wolf's rage for a fury, when: landed, if: [strike, target enemy, target is fury, not target is stormwight], ask: 'Is this fury anything but a stormwight?', do: +$5 rage}
Howl:
  - prints: w2d9af06
    counters: [rage]
    tiers: [frightened (save ends); it runs its speed straight away, $T, $T]
    rules: [{to: enemies, if: recipient rage >= $1, do: +$2 rage}]
  - prints: we622e6e
    roll: null
    test: intuition
    tiers: [frightened (save ends); it runs its speed straight away, $T, $T]
Moonfall:
  - prints: w5a7fd69 w998a5fd
    runs: part
    counters: [rage]
    effect: 'huge moon (scene, encounter)'
    conditions:
      - name: huge moon
        text: 'In sight of it, rage grows and the werewolf has another move or maneuver.'
        rules:
          - when: turn end
            of: anyone
            if: subject rage >= $1
            ask: 'In sight of the moon?'
            to: subject
            do: +$2 rage
          - {name: Moonlit, when: turn start, do: in sight of the moon it has an extra move or maneuver}
Rampage:
  - prints: w181c264
    text_runs: false
    counters: [rage]
    tiers: $D; M < $b bleeding (save ends)
    rules:
      - {when: landed, if: [tier 1, target enemy, not target object, not target is fury or stormwight], do: +$a1 rage}
      - {when: landed, if: [tier 2, target enemy, not target object, not target is fury or stormwight], do: +$a2 rage}
      - {when: landed, if: [tier 3, target enemy, not target object, not target is fury or stormwight], do: +$a3 rage}
      - {name: Rage for a fury, when: landed, if: [tier 1, target enemy, target is fury, not target is stormwight], ask: 'Is this fury anything but a stormwight?', do: +$a1 rage}
      - {name: Rage for a fury, when: landed, if: [tier 2, target enemy, target is fury, not target is stormwight], ask: 'Is this fury anything but a stormwight?', do: +$a2 rage}
      - {name: Rage for a fury, when: landed, if: [tier 3, target enemy, target is fury, not target is stormwight], ask: 'Is this fury anything but a stormwight?', do: +$a3 rage}
  - prints: w622aa20
    counters: [rage]
    tiers: $D; M < $b bleeding (save ends)
    rules:
      - {when: landed, if: [tier 1, target enemy, not target object, not target is fury or stormwight], do: +$a1 rage}
      - {when: landed, if: [tier 2, target enemy, not target object, not target is fury or stormwight], do: +$a2 rage}
      - {when: landed, if: [tier 3, target enemy, not target object, not target is fury or stormwight], do: +$a3 rage}
      - {name: Rage for a fury, when: landed, if: [tier 1, target enemy, target is fury, not target is stormwight], ask: 'Is this fury anything but a stormwight?', do: +$a1 rage}
      - {name: Rage for a fury, when: landed, if: [tier 2, target enemy, target is fury, not target is stormwight], ask: 'Is this fury anything but a stormwight?', do: +$a2 rage}
      - {name: Rage for a fury, when: landed, if: [tier 3, target enemy, target is fury, not target is stormwight], ask: 'Is this fury anything but a stormwight?', do: +$a3 rage}
Ripping Claws:
  - prints: w565294e
    counters: [rage]
    tiers: [$D; $T, $D; M < $b bleeding (save ends), $D; M < $b bleeding (save ends)]
    rules:
      - {when: landed, if: [tier 2, target enemy, not target object, not target is fury or stormwight], do: +$a2 rage}
      - {when: landed, if: [tier 3, target enemy, not target object, not target is fury or stormwight], do: +$a3 rage}
      - {name: Rage for a fury, when: landed, if: [tier 2, target enemy, target is fury, not target is stormwight], ask: 'Is this fury anything but a stormwight?', do: +$a2 rage}
      - {name: Rage for a fury, when: landed, if: [tier 3, target enemy, target is fury, not target is stormwight], ask: 'Is this fury anything but a stormwight?', do: +$a3 rage}
Shapeshifter:
  - prints: w0f3c37e
    runs: note
Vukenstep:
  - prints: w2a8cf64
    runs: note
Wall Leap:
  - prints: w3172142
    text_runs: false
    rules:
      - {if: [recipient enemy, not recipient minion], either: true, ask: 'Off a wall? Name whom it strikes.', to: pick, pick: 1, do: free strike; M < $3 prone}
      - {name: Wall Leap (minion), if: [recipient enemy, recipient minion], either: true, ask: 'Off a wall? Name whom it strikes.', to: pick, pick: 1, do: free strike; a minion that survives it is knocked down if its Might is below $3}
