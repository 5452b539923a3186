Ashen Clouds:
  - prints: wf27eff7
    runs: part
    effect: ashen clouds (scene) (user's start)
    conditions:
      - name: ashen clouds
        text: All have concealment, which the chimera ignores. Enemies with I < $1 see only $2 squares; add $3 to that potency for each earlier use.
        rules: [{to: [allies, enemies], do: bane on strikes}]
Bite:
  - prints: w6d7279b
    rules: [{when: hit, if: edge, do: +$1 damage}]
Chorus of Destruction:
  - prints: w5f39893 wd000182
    text_runs: false
    rules:
      - {to: self, do: use Roar; use Dragon's Eruption}
      - {to: pick, ask: "Whom does it pass?", do: free strike}
Defensive Snapping:
  - prints: w83f3a04
    effect: snapping (self) (start)
    conditions:
      - name: snapping
        text: A free strike at each enemy that comes within $1.
        rules: [{when: [turn start, force moved], of: enemy, ask: "Coming within $1?", to: subject, do: free strike}]
Fire Solo:
  - prints: w21fc923 wb607ab1
    rules: [{to: self, do: use Dragon's Eruption; use Roar}]
Overture of Destruction:
  - prints: w1488132 w1d4eb21
    rules:
      - {name: Bite each, when: landed, may: true, do: use Bite}
      - {name: Toss each, when: landed, may: true, do: use Lion's Toss}
Ram's Defiance:
  - prints: wb7e9bf9
    text_runs: false
    rules:
      - {when: uses, of: enemy, if: [strike, tier $1, targeted, targets = 1], to: subject}
      # With several targets, `uses` knows only the best tier.
      - {when: damaged, if: [strike, tier $1, targets >= 2], to: other}
Unstable Terrain:
  - prints: w6cf01b6
    text_runs: false
    rules: [{to: pick, ask: "Who is next to a stone?", do: A < $4 $5 damage}]
Volant:
  - prints: w1db95ae
    rules:
      - {when: [winded, zero], of: enemy, if: other is self, do: the chimera may move its speed toward an enemy}
