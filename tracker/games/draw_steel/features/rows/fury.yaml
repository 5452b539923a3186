Blood for Blood!:
  - prints: w03c19b6
    rules: [{when: hit, may: true, do: $2 damage}, {when: hit, may: true, do: $1 damage (self)}]
Lines of Force:
  - prints: w0f3a219
    text_runs: false
    rules: [{when: force moved, of: anyone, ask: "The fury, or beside them?"}]
Mighty Leaps:
  - prints: w86ef755
    runs: note
Growing Ferocity:
  - prints: w1fc2ce0 w73c077b
    runs: note
  - prints: wb0aa825
    runs: note
Primordial Attunement:
  - prints: w073c445
    runs: note
Nature’s Knight:
  - prints: w2c64537
    runs: note
Primordial Storm: Lightning Storm:
  - prints: w0cd3be8
    runs: note
Animal Form: Wolf:
  - prints: wfddc8c3
    runs: note
Aspect of the Wild:
  - prints: wef36444
    runs: note
Ferocity 2:
  - prints: w766d6fc
    runs: note
  - prints: wba0802b
    rules: [{if: [named knockback, resource >= $1], do: +$M forced movement}]
  - prints: w75cebc8
    rules: [{if: [named knockback, resource >= $1], do: +$A forced movement}]
Growing Ferocity (Ferocity 2):
  - prints: wb02049c
    runs: note
  - prints: w2f7fbab
    rules: [{if: [named knockback, resource >= 2], do: +$M forced movement}]
Primordial Strength:
  - prints: w1a28aa6
    rules:
      - {if: [weapon, target object], do: +$M damage on strikes}
      - {when: force moves, if: push, ask: "Into an object?", to: other, do: M damage}
Ferocity 4:
  - prints: wb3a87cf
    rules: [{when: force moves, once: turn, if: [push, not other object, resource >= $1], do: $2 surges}]
  - prints: wbb693a9
    rules:
      - {when: force moves, once: turn, if: [push, not other object, resource >= $1], do: $2 surges}
      - {when: gains prone, of: enemy, once: turn, if: [other is self, resource >= $1], do: $2 surges}
  - prints: w53a4c72
    rules:
      - {when: force moves, once: turn, if: [slide, not other object, resource >= $1], do: $2 surges}
      - when: force moves
        once: turn
        if: [push, not other object, resource >= $1]
        ask: "Made a slide?"
        do: $2 surges
Growing Ferocity (Ferocity 4):
  - prints: w7738504
    rules: [{when: force moves, once: turn, if: [push, not other object, resource >= 4], do: $1 surges}]
  - prints: w6d76d85
    rules:
      - {when: force moves, once: turn, if: [push, not other object, resource >= 4], do: $1 surges}
      - {when: gains prone, of: enemy, once: turn, if: [other is self, resource >= 4], do: $1 surges}
Ferocity 8:
  - prints: w82424d7
    rules:
      - name: One More Surge
        when: force moves
        once: turn
        if: [push, not other object, resource >= $1]
        do: 1 surge
      - name: One More Surge
        when: gains prone
        of: enemy
        once: turn
        if: [other is self, resource >= $1]
        do: 1 surge
Your Entrails Are Your Extrails!:
  - prints: w6c33ae6
    tiers: ["$D; M < WEAK bleeding and gutted (save ends)", "$D; M < AVERAGE bleeding and gutted (save ends)", "$D; M < STRONG bleeding and gutted (save ends)"]
    conditions:
      - name: gutted
        text: Hurt as each of the fury's turns ends.
        rules: [{when: turn end, of: enemy, if: [subject is source, has bleeding], do: $M damage}]
Make Peace With Your God!:
  - prints: w34a9daa
    effect: "$1 surges (self); automatic tier $2 on ability rolls (self, EoT, once)"
Hit And Run:
  - prints: w6fa3f6d
    text_runs: false
Apex Predator:
  - prints: w46a5351
    text_runs: false
    effect: hunted (encounter)
    conditions: [{name: hunted, text: "It cannot hide from the fury, who may move whenever it does."}]
Out of the Way!:
  - prints: w332d9eb
    runs: part
You Are Already Dead:
  - prints: we48b9c1
    conditions:
      - {name: already dead, text: It drops to 0 as its next turn ends., rules: [{when: turn end, do: die}]}
    rules:
      - {if: not target is leader or solo, do: already dead (encounter)}
      - {if: target is leader or solo, do: $2 surges (self)}
      - {name: Strike the Leader, if: target is leader or solo, may: true, do: free strike}
Furious Change:
  - prints: wd052deb
    text_runs: false
    rules:
      - {when: damaged, if: not dying, do: M temporary stamina}
      - {name: Furious Recovery, when: use, if: [spend, not dying], to: self, do: recovery}
Primordial Strike:
  - prints: w67cd2dd
    runs: part
    rules: [{when: turn start, once: fight}]
    also:
      - name: Elemental Surge
        cost: $1
        effect: $2 surges (self)
        text: Spend it on this strike. Its damage may be of an elemental type.
Aspect Benefits:
  - prints: w77b348d
    rules: [{when: uses, if: named knockback, to: pick, do: "aid attack (user's start, once)"}]
Hybrid Form: Wolf:
  - prints: w443740e
    rules:
      - when: uses
        once: fight
        if: [named aspect of the wild or named furious change, level >= 4]
        ask: "Into hybrid form?"
        do: $2 temporary stamina
Tooth and Claw:
  - prints: w0cbd779
    rules: [{when: turn end, to: pick, do: M damage}]
Unearthly Reflexes:
  - prints: w9a008e1
    text_runs: false
    spend: {effect: potency -$1}
    rules: [{when: damaged, do: halve}]
Death Strike:
  - prints: wbcd8005
    runs: text
    rules: [{when: zero, of: enemy, if: [strike, other is self]}]
Marauder of the Primordial Chaos:
  - prints: w4352443
    runs: text
    rules: [{when: turn start, of: enemy, once: fight, if: subject is elemental}]
Chaos Incarnate:
  - prints: w6124038
    runs: text
    rules: [{when: fight start}]
Primordial Cunning:
  - prints: w3bb352a
    rules: [{do: immune surprised}, {when: force moves, once: turn, if: push, do: it may be a slide}]
Growing Ferocity Improvement:
  - prints: w4dc389d
    runs: part
    rules:
      - name: One More Surge
        when: force moves
        once: turn
        if: [slide, not other object, resource >= $1]
        do: 1 surge
  - prints: w7837e75
    runs: part
    rules:
      - name: One More Surge
        when: force moves
        once: turn
        if: [slide, not other object, resource >= $1]
        do: 1 surge
      - {when: uses, if: [cost >= 3, resource >= $4], do: $5 temporary stamina}
      - when: uses
        if: [cost >= 3, tracked, resource < $4]
        ask: "Had $4 or more this turn?"
        do: $5 temporary stamina
      - {name: Farther, if: [rolled, resource >= $4], do: +$A forced movement}
Unfettered:
  - prints: we9ec628
    rules: [{when: turn start, if: has restrained, may: true, do: end restrained}]
A Step Ahead:
  - prints: w53c13ab
    runs: text
    rules: [{when: tests, if: agility}]
Primordial Portal:
  - prints: wbde0576
    runs: note
Inescapable Wrath:
  - prints: w524937b
    runs: note
Harbinger of the Primordial Chaos:
  - prints: w0bd156f
    runs: note
Phalanx-Breaker:
  - prints: wb2af5c9
    text_runs: false
    rules: [{when: hit, if: target is self, do: negate}]
Primordial Power:
  - prints: w8f97722
    runs: text
    rules: [{when: turn start, once: fight}]
To the Death!:
  - prints: w30e1841
    effect: $1 surges (self); owes free strike (round)
    text_runs: false
Tide of Death:
  - prints: w18b0152
    runs: part
    rules: [{when: hit, if: not target enemy, do: negate}]
Thunder Roar:
  - prints: w0fcaef6
    text_runs: false
Special Delivery:
  - prints: wc03249a
    runs: part
    effect: "vertical push $1 (no stability); +$M damage on strikes (round, once); free strike"
Wrecking Ball:
  - prints: w139a91e
    text_runs: false
    rules: [{when: hit, if: not target enemy, do: negate}]
Demon Unleashed:
  - prints: wd70377d
    effect: "demon unleashed (self, encounter)"
    conditions:
      - name: demon unleashed
        text: "Enemies who start a turn beside it may be frightened."
        ends_if_source: falls
        rules: [{when: turn start, of: enemy, ask: "Adjacent?", to: subject, do: P < STRONG frightened (EoT)}]
Face the Storm!:
  - prints: wa87e39e
    effect: "storm faced (self, encounter)"
    conditions:
      - name: storm faced
        text: "Its melee strikes taunt, and it hits those that it taunts harder."
        ends_if_source: falls
        rules:
          - {when: landed, if: [melee, strike], do: P < AVERAGE taunted (next turn)}
          - if: [rolled, target has taunted from self]
            do: +$2M damage on abilities; potency +$1 on abilities
Unstoppable Force:
  - prints: w1461a34
    runs: text
    rules: [{when: turn start, once: fight}]
Immovable Object:
  - prints: w1f508d0
    runs: note
Visceral Roar:
  - prints: w3856778
    runs: part
    tiers: "$N cold, corruption, fire or lightning damage; $T"
