Pain For Pain:
  - prints: wc5d9e83
    rules: [{if: target recent attacker, do: +$MA damage}]
Devastating Rush:
  - prints: w65206ee
    text_runs: false
    rules:
      - {name: Rushed 1, when: hit, either: true, do: +1 damage}
      - {name: Rushed 2, when: hit, either: true, do: +2 damage}
      - {name: Rushed $1, when: hit, either: true, do: +$1 damage}
Fancy Footwork:
  - prints: w1cc32b5
    text_runs: false
Let's Dance:
  - prints: w3fde456
    text_runs: false
Protective Attack:
  - prints: w1e7c750
    effect: taunted (next turn)
Unmooring:
  - prints: w8a5102c
    effect: unmoored (next turn)
    conditions:
      - name: unmoored
        text: Forced movement takes it $1 squares farther.
        rules: [{do: +$1 forced movement against it}]
Raider’s Awe:
  - prints: w8736627
    effect: "bane on power rolls (next turn, once)"
Battle Grace:
  - prints: wd5f22d9
    rules: [{if: tier >= $1, ask: "Too big to swap places?", do: +$4 damage}]
Patient Shot:
  - prints: w7f9ac44
    rules: [{ask: "No move action this turn?", do: +$MA damage}]
Double Strike:
  - prints: wc35d8b1
    text_runs: false
Exploding Arrow:
  - prints: w570c47d
    rules: [{ask: "Who else is within $2 of the target?", to: pick, pick: $1, do: "A, R, I or P fire damage"}]
Fade:
  - prints: w08f0c16
Wing Buffet:
  - prints: w0ca9939
    text_runs: false
Driving Pounce:
  - prints: wc595608
    text_runs: false
Leaping Lightning:
  - prints: wdfeb382
    rules: [{ask: "Who else is within $1 of the target?", to: pick, pick: 1, do: "M, R, I or P lightning damage"}]
Weakening Brand:
  - prints: w3064450
    rules:
      - {when: landed, if: [might >= $R, might >= $I, might >= $P], do: damage weakness $M (next turn)}
      - {when: landed, if: [reason > $M, reason >= $I, reason >= $P], do: damage weakness $R (next turn)}
      - {when: landed, if: [intuition > $M, intuition > $R, intuition >= $P], do: damage weakness $I (next turn)}
      - {when: landed, if: [presence > $M, presence > $R, presence > $I], do: damage weakness $P (next turn)}
"Primordial Storm: Blizzard":
  - prints: waea08c2
    runs: note
"Primordial Storm: Anabatic Wind":
  - prints: we4df475
    runs: note
"Primordial Storm: Rat Flood":
  - prints: w876ed76
    runs: note
"Hybrid Form: Crow":
  - prints: w85d6170
    runs: note
"Hybrid Form: Rat":
  - prints: w7d07406
    runs: note
"Animal Form: Crow":
  - prints: waef5b2c
    runs: text
    rules: [{when: uses, if: named aspect of the wild or named furious change}]
"Animal Form: Rat":
  - prints: w645ca61
    runs: text
    rules: [{when: uses, if: named aspect of the wild or named furious change}]
"Animal Form: Bear":
  - prints: w79464e4
    runs: text
    rules: [{when: uses, if: named aspect of the wild or named furious change}]
"Hybrid Form: Bear":
  - prints: w82d0108
    runs: part
    rules:
      - when: uses
        once: fight
        if: [named aspect of the wild or named furious change, level >= 4]
        ask: "Into hybrid form?"
        do: $3 temporary stamina
      - {name: Bear's Size, when: uses, if: named aspect of the wild or named furious change}
