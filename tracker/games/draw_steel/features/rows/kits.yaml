Pain For Pain:
  - prints: wc5d9e83
    rules: [{ask: "Has it hurt this hero since their last turn?", do: +$MA damage}]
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
