Crafty:
  - prints: w4e0647d
    runs: note
End Effect:
  - prints: wabb1afc w7f651cb w7a61fea
Endless Knight:
  - prints: we3616c7
    rules: [{when: zero, if: not fire or holy or loss, once: fight, do: revive $2; prone}]
Hrraaaaaagh!:
  - prints: w7b191cc
    text_runs: false
    rules: [{when: damaged, to: pick, pick: 1, do: free strike}]
Lethe:
  - prints: wc320abb
    rules: [{if: winded, do: edge on strikes; edge on strikes against it}]
Solo Monster:
  - prints: w4423cbc w2695141
Soulsight:
  - prints: w51ced29
    runs: note
Stone Swim:
  - prints: wc73674e
    runs: note
Swat the Fly:
  - prints: wae5e3d3
    rules: [{when: turn start, of: enemy, ask: "Leaving its reach?", to: subject, do: slide $1}]
Trundle:
  - prints: w1780d16
    text_runs: false
    rules: [{to: pick, ask: "Who made an opportunity attack?", do: free strike}]
