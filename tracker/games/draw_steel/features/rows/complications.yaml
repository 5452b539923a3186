Host Body Benefit:
  - prints: w809666c
    runs: note
Secret Identity Benefit:
  - prints: w8d4f995
    runs: note
Secret Identity Drawback:
  - prints: wb3aa002
    runs: note
Rival Benefit:
  - prints: w23d1acd
    runs: note
Rival Drawback:
  - prints: w1acec98 wa4edcaf
    runs: note
Gnoll-Mauled Benefit:
  - prints: wbd0eaa5
    action: reaction
    text_runs: false
    rules: [{when: zero, of: ally, ask: "Within $1?", to: pick, do: free strike}]
Gnoll-Mauled Drawback:
  - prints: w4128e2e
    rules: [{when: turn start, if: has dazed, ask: "Beside any creature?"}]
    runs: text
Elemental Inside Drawback:
  - prints: w4f820fa
    runs: text
    rules: [{when: turn start, if: dying}]
Self Taught:
  - prints: w0e9acce
    runs: text
    rules: [{when: turn start, may: true}]
