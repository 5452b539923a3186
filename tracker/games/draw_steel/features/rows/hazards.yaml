Explosive Reaction:
  - prints: w5227cf4
    runs: part
    rules:
      - {when: damaged, if: fire, to: pick}
      - {name: In the pool, when: use, ask: 'Is the target in the pool?', do: double edge}
    conditions:
      - name: burning
        text: It takes $1 fire damage as each of its turns starts. An object takes $2 as each round ends.
        rules:
          - {when: turn start, if: not object, do: $1 fire damage}
          - {when: round end, if: object, do: $2 fire damage}
Liquid Hot Magma:
  - prints: w88afa98
    runs: part
    rules:
      - {when: turn start, of: enemy, ask: 'In the lava, beside it, or entering it?'}
      - {name: Beside the lava, when: use, ask: 'Only beside the lava?', do: bane}
    conditions:
      - name: burning
        text: It takes $1 fire damage as each of its turns starts. An object takes $2 as each round ends.
        rules:
          - {when: turn start, if: not object, do: $1 fire damage}
          - {when: round end, if: object, do: $2 fire damage}
