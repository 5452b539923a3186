Avoidance:
  - prints: wadf8f81
    rules: [{when: [turn start, turn end], if: saving, do: shorten all effects}]
Duplicate:
  - prints: wc0ba7b6
    runs: part
    effect: duplicated (self)
    conditions:
      - name: duplicated
        text: A double with $1 Stamina moves on its turn. Once a round they may trade places.
Everything the Light Touches:
  - prints: wa45c4a9
    text_runs: false
    tiers: [light-blind (save ends), light-blind (EoT), No effect]
    conditions:
      - name: light-blind
        text: It has no line of effect to any lightbender.
        rules: [{when: turn start}]
Flash Swipe:
  - prints: wb7fce4e
    rules: [{when: hit, if: edge, do: +$1 damage}]
Hypnotic Mane:
  - prints: w87a825e
    tiers: I < $a dazed and entranced (save ends)
    conditions:
      - name: entranced
        text: Its speed is 0. Damage ends its daze, and so does another's main action.
        needs: dazed
        rules:
          - {do: speed 0}
          - {when: damaged, do: end dazed this way}
          - {name: Shaken awake, when: turn start, of: ally, ask: 'Is a main action spent on rousing it?', do: end dazed this way}
Illusory Feint:
  - prints: w87a825e
    tiers: I < $a dazed and entranced (save ends)
    conditions:
      - name: entranced
        text: Its speed is 0. Damage ends its daze, and so does another's main action.
        needs: dazed
        rules:
          - {do: speed 0}
          - {when: damaged, do: end dazed this way}
          - {name: Shaken awake, when: turn start, of: ally, ask: 'Is a main action spent on rousing it?', do: end dazed this way}
Piercing Tails:
  - prints: wec78863
    tiers: [$D, $D; M < $a bleeding and glare-struck (save ends), $D; M < $a bleeding and glare-struck (save ends)]
    conditions:
      - name: glare-struck
        text: A bane on tests to find the hidden lightbender.
        needs: bleeding
        rules: [{ask: "Searching for the lightbender?", do: bane on intuition tests}]
Pounce:
  - prints: wfceb22c
    rules: [{when: gains prone, of: enemy, if: subject has prone this way, may: true, to: subject, do: free strike}]
Silent Prowl:
  - prints: w1ff7944
    text_runs: false
    rules:
      - {may: true, do: use Hide}
      - {name: Others prowl, to: allies, if: [recipient is lightbender, not recipient acted], pick: any, ask: 'Do other lightbenders act on this turn?', do: prowling (EoT)}
    conditions:
      - name: prowling
        text: It may teleport its speed as a move, and hide for free.
        rules: [{when: turn start, may: true, do: use Hide}]
Sparkling Tail Whip:
  - prints: wef8a3e0
    text_runs: false
    tiers: [$D, $D; A < $a dazzled (save ends), $D; A < $a dazzled (save ends)]
    conditions:
      - name: dazzled
        text: A bane on strikes, and no line of effect beyond $1.
        rules: [{do: bane on strikes}]
Stalker's Afterimage:
  - prints: waabdc47
    text_runs: false
    rules:
      - {when: damaged, if: strike, do: halve; damage only}
      - {name: Teleport free, when: use, to: self, if: has grabbed or restrained, ask: 'Did it teleport?', do: end grabbed; end restrained}
      - {name: Slip from sight, when: use, ask: "Does it land in cover or concealment?", to: self, do: use Hide}
Striking Afterimage:
  - prints: waabdc47
    text_runs: false
    rules:
      - {when: damaged, if: strike, do: halve; damage only}
      - {name: Teleport free, when: use, to: self, if: has grabbed or restrained, ask: 'Did it teleport?', do: end grabbed; end restrained}
      - {name: Slip from sight, when: use, ask: "Does it land in cover or concealment?", to: self, do: use Hide}
