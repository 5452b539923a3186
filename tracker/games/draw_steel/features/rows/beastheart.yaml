Covering Fire:
  - prints: w0602abd
    text_runs: false
    rules:
      - {if: not target has prone, ask: "Does it stay on its feet?", do: 2 x I damage}
      - {name: Dive for Cover, if: not target has prone, ask: "Does it drop?", do: prone}
Feral Strike:
  - prints: w260b2c7
    text_runs: false
    tiers: "$N cold, fire, lightning or sonic damage"
    effect: $1 surges (self)
  - prints: wda66806
    text_runs: false
    effect: slide M
Herd the Sheep:
  - prints: w523184c
    text_runs: false
Heart of the Beast:
  - prints: w583b3a0
    runs: part
    rules: [{do: spend recovery (self); recovery value temporary stamina, if: target ally}]
Jaws of the Storm:
  - prints: w0a19927
    effect: "M cold, fire, lightning or sonic damage"
All of You Versus All of Me:
  - prints: w4b71ccc
    runs: part
    effect: taunted (next turn)
    rules: [{may: true, to: self, do: recovery}]
Pyre:
  - prints: w6fe69bd
    text_runs: false
    rules:
      - {when: damaged, do: halve}
      - {name: Pyre's Flash, when: use, if: spend, to: pick, do: I lightning or fire damage}
Ferocity:
  - prints: wfdf50c2
    runs: note
Companion:
  - prints: w87dc1cc
    runs: note
Beasthearts and Magic Treasure:
  - prints: w38d2975
    runs: note
Everyone’s Best Friend:
  - prints: wf45b27c
    runs: note
Companions in Combat:
  - prints: wbdd01f2
    runs: text
    rules: [{when: fight start, do: "the companion shares this hero's turn, Recoveries and surges"}]
Rampage:
  - prints: wd2d4f3a
    runs: part
    counters: [rampage]
    rules:
      - {when: uses, if: cost >= 1, do: +the cost rampage}
      - {when: uses, if: spend, do: the spend is to be added to rampage}
Rampage 8:
  - prints: w10782c3
    runs: text
    rules: [{when: turn end, if: rampage >= $1}]
Rampage 12:
  - prints: wf2dd810
    runs: text
    rules: [{when: damaged, of: ally, if: [rampage >= $1, subject is companion]}]
Rampage 16:
  - prints: wdb824c4
    runs: text
    rules: [{when: uses, if: [named feral strike, rampage >= $1]}]
Petrify:
  - prints: w678eb8e
    effect: $1 + M corruption damage; stoned (save ends)
    spend: {effect: slowed (save ends)}
    runs: part
    conditions:
      - name: stoned
        text: "Each failed save costs it $M corruption damage, and at 0 it is stone."
        rules: [{when: [turn end, zero]}]
Come On!:
  - prints: wc0e242f
    runs: part
Burning Lash:
  - prints: wd9d37a9
    spend: {effect: I fire or lightning damage}
Jaws of Death:
  - prints: w24038a0
    runs: part
Web Shot:
  - prints: w77891b0
    effect: M < AVERAGE restrained (next turn)
    spend: {effect: M < STRONG restrained (save ends)}
Come Into My Parlor:
  - prints: w4cc5b74
    rules: [{when: landed, if: [strike, target has restrained], do: 2 x I poison damage}]
Dripping Fangs:
  - prints: w60a1a0d
    rules: [{when: landed, if: strike, ask: "Rampaging?", do: M poison damage}]
Stormheart:
  - prints: w9ee37af
    runs: text
    rules: [{when: turn start, once: fight}]
Thunderclap:
  - prints: wd1e2f65
    spend: {effect: the distance is doubled}
    runs: part
    rules:
      - when: deals damage
        of: enemy
        ask: "Adjacent, and pushed away from its victim?"
        to: subject
        do: halve; M sonic damage; push $1 + M
This One's Yours:
  - prints: we161964
    runs: text
    rules: [{when: force moved, of: [ally, enemy], if: not other is self}]
Rampage 20:
  - prints: wcc26768
    runs: text
    rules: [{when: turn start, if: rampage >= $1}]
Rampage 24:
  - prints: w929ddce
    runs: text
    rules: [{when: turn start, if: rampage >= $1}]
I Can Take It:
  - prints: w40ed9d5
    runs: text
    rules: [{when: uses, if: named thunderclap}]
Blood Frenzy:
  - prints: wdc1ef27
    runs: text
    rules: [{when: deals damage, if: other has bleeding}]
Tear You to Ribbons:
  - prints: wc243d28
    rules: [{when: landed, if: strike, ask: "Rampaging?", do: bleeding (next turn)}]
Slake my Thirst in Blood:
  - prints: w3d5de2c
    rules:
      - when: deals damage
        of: ally
        if: [rolled, subject is beastheart, other has bleeding]
        ask: "Rampaging?"
        to: subject
        do: $1 surges
Death and Violence:
  - prints: wb5e81ff
    runs: part
    rules: [{when: zero, of: enemy, if: companion, to: pick}]
Built for Violence:
  - prints: w769f8f1
    runs: part
    rules: [{if: maneuver, do: +$1 damage on abilities}]
Cat and Mouse:
  - prints: w65fe91b
    rules: [{when: landed, if: strike, ask: "Rampaging?", do: prone}]
Avatar of the Green:
  - prints: w0246130
    runs: note
Mighty Spring:
  - prints: w6e1d35f
    runs: note
Single Bound:
  - prints: w9d9c348
    runs: note
Rolling Thunder:
  - prints: we8a7173
    text_runs: false
    rules: [{if: targets = $2, do: edge}, {when: hit, if: not target enemy, do: negate}]
Ferox:
  - prints: wedc5c7c
    runs: text
    rules: [{when: turn start, once: fight}]
