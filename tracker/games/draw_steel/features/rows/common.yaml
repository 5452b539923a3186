Endless Knight:
  - prints: we3616c7
    rules: [{when: zero, if: not fire or holy, once: fight, do: revive $2; prone}]
