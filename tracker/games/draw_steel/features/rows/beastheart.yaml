Covering Fire:
  - prints: w0602abd
    text_runs: false
    rules:
      - {when: hit, if: not target has prone, ask: "Does it stay on its feet?", either: true, do: 2 x I damage}
      - {name: Dive for Cover, when: hit, if: not target has prone, ask: "Does it drop?", either: true, do: prone}
Feral Strike:
  - prints: w260b2c7
    text_runs: false
    tiers: "$N cold, fire, lightning or sonic damage"
    effect: $1 surges (self)
  - prints: wda66806
    text_runs: false
    effect: slide M
  - prints: wba2c94e
    runs: part
  - prints: w7b87db9
    text_runs: false
    rules: [{if: target enemy, do: weakened (user's start)}]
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
  - prints: wcf73171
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
    text_runs: false
    rules: [{ask: 'Which companion strikes?', to: pick, do: free strike}]
Burning Lash:
  - prints: wd9d37a9
    spend: {effect: I fire or lightning damage}
Jaws of Death:
  - prints: w24038a0
    tiers: ['$D; P < WEAK weakened and in the jaws (save ends)', '$D; P < AVERAGE weakened and in the jaws (save ends)', '$D; P < STRONG weakened and in the jaws (save ends)']
    conditions:
      - name: in the jaws
        text: When it fails its save from afar, the beastheart can pull it.
        rules: [{when: turn end, ask: 'Failed its save, more than $1 away?', do: pull $I}]
Web Shot:
  - prints: w77891b0
    effect: M < AVERAGE restrained (next turn)
    spend: {effect: M < STRONG restrained (save ends)}
Come Into My Parlor:
  - prints: w4cc5b74
    rules: [{when: hit, if: [strike, target has restrained], do: 2 x I poison damage}]
Dripping Fangs:
  - prints: w60a1a0d
    rules: [{when: hit, if: strike, ask: "Rampaging?", do: M poison damage}]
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
Bodyswap:
  - prints: w62c19c1
    text_runs: false
    rules: [{ask: "Swapped places with an ally?", do: edge}]
Stormrage:
  - prints: w85b2821
    runs: part
Howling Gale:
  - prints: wd592e74
    text_runs: false
Bring the Thunder:
  - prints: w7bcb1ec
Hungry like the Wolf:
  - prints: wdca2042
    runs: part
    tiers: [$D, $D, "$D; A < STRONG bleeding (EoT); both may shift $a squares"]
    rules:
      - {if: tier >= 2, may: true, to: self, do: recovery}
      - {do: the companion may spend one of this hero's Recoveries}
Pushover:
  - prints: w573c2f0
    text_runs: false
    rules:
      - {when: hit, ask: "Through the beastheart's space?", do: I damage}
      - {when: hit, ask: "Through the beastheart's space?", do: prone}
I Feed on your Pain!:
  - prints: w3ea18df
    rules: [{when: landed, if: target dead or winded or has bleeding, to: self, do: $1 surges}]
Rain of Fire:
  - prints: w6b7235f
    rules: [{ask: "Is the companion in the area?", do: I fire damage}]
Head to Head:
  - prints: w576788a
    runs: part
    effect: "bleeding (self, save ends)"
Shieldbreaker:
  - prints: w3c0a958
    runs: part
    effect: shield broken (user's start)
    conditions:
      - name: shield broken
        text: Whoever damages it next gains $1 surges.
        rules:
          - when: damaged
            if: not named shieldbreaker
            to: other
            do: $1 surges; end shield broken (self)
Fetch!:
  - prints: wb11e7d9
    text_runs: false
Jump Scare:
  - prints: w76fcc64
    text_runs: false
The Pack Defends:
  - prints: wc7d61ea
    rules:
      - {when: damaged, of: ally, ask: "Adjacent?", to: subject, do: halve}
      - {name: The Pack Heals, when: use, if: spend, do: spend recovery (self); heal recovery value}
Watchdog:
  - prints: weea70fa
    rules: [{do: immune surprised}, {of: ally, if: subject is companion, do: immune surprised}]
Lightning Leap:
  - prints: wb70fa97
    runs: part
    effect: $1 + M damage
Shadow in the Mist:
  - prints: w32bb8ea
    text_runs: false
    rules:
      - {when: deals damage, of: enemy, if: not other is self, ask: 'Within $1?', do: invisible (next turn); in the mist (next turn)}
      - {name: Hide in the Mist, when: use, may: true, to: self, do: hiding}
    conditions:
      - name: in the mist
        text: It is unseen until it deals damage.
        rules: [{when: deals damage, do: end invisible; end in the mist}]
Avalanche Rush:
  - prints: wcc8c12b
    text_runs: false
    effect: $1 + M damage; M < AVERAGE prone
    spend: {effect: M < STRONG prone}
    rules: [{name: Trample, ask: 'Through which prone enemies?', to: pick, do: M cold damage}]
Terrible Claws:
  - prints: w60885da
    effect: $1 + M damage; M < AVERAGE bleeding (next turn)
    spend: {effect: M < STRONG bleeding (save ends)}
Pounce:
  - prints: we6f384f
    effect: $1 + M damage; M < AVERAGE prone
    spend: {effect: "if it jumps first, the potency is strong"}
    runs: part
Foes Forever Frozen:
  - prints: w7a63f4a
    rules: [{when: landed, if: strike, ask: "Rampaging?", do: stoned (save ends)}]
Supersniffer:
  - prints: w085a890
    runs: note
Living Arrow:
  - prints: w031cf20
    text_runs: false
    rules: [{ask: 'Which companion strikes?', to: pick, do: free strike}]
You Let Me Get Too Close:
  - prints: w97a9d94
    rules: [{when: landed, if: target has grabbed from self, ask: 'Is the companion beside it? Name the companion.', to: pick, do: free strike}]
