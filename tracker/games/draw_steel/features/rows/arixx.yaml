Acid Spew:
  - prints: w6a84c33
    effect: acid puddle (scene, encounter)
    conditions:
      - name: acid puddle
        text: It deals $1 acid to enemies that enter it or start there.
        rules: [{when: [turn start, force moved], of: enemy, ask: 'Starting in it, or entering it for the first time this round?', to: subject, do: $1 acid}]
    text_runs: false
Bite:
  - prints: w8999174
    rules: [{when: landed, if: [target size = $1, target has grabbed from self], do: bitten}]
    conditions:
      - name: bitten
        text: 'While it is held, it takes $2 acid as its turns start.'
        needs: grabbed
        rules: [{when: turn start, do: $2 acid}]
Burning Maw:
  - prints: wd4f4314
    effect: 'burning maw (self, encounter)'
    conditions:
      - name: burning maw
        text: Its next strike has an edge and deals $1 more acid damage.
        rules:
          - {do: edge on strikes}
          - {when: hit, if: strike, do: $1 acid}
          - {when: uses, if: strike, do: end burning maw}
Claw Swing:
  - prints: wa7b943e
    rules: [{when: landed, if: target has grabbed from self, may: true, do: vertical slide $1}]
Dirt Devil:
  - prints: w3056b37
    text_runs: false
    rules: [{ask: 'Did it start its turn underground?', pick: all, do: double edge}]
Dust Cloud:
  - prints: wa4c0aa4
    text_runs: false
    effect: 'dust cloud (self, start)'
    conditions:
      - name: dust cloud
        text: 'Enemies in it, or aiming into it, take a bane on power rolls.'
        rules: [{of: enemy, ask: 'In the dust, or aiming into it?', do: bane on power rolls}]
Earth Sink:
  - prints: wb952da0
    text_runs: false
    effect: sinking ground (scene, encounter)
    rules: [{ask: 'Who is on the ground?', to: [self, allies, enemies], pick: any, do: A < $1 prone}]
    conditions:
      - name: sinking ground
        text: Those who cannot burrow spend $2 more to leave a square ($3 if prone or buried), and sink $4 if they stay.
        rules: [{when: turn start, of: [ally, enemy]}]
Earthwalk:
  - prints: w3a577c0
    runs: note
Geyser:
  - prints: we91aa43
    keywords: [area]
    text_runs: false
Sinkhole:
  - prints: we3c31b1
    text_runs: false
    rules: [{ask: 'Above ground? Name a creature within $1.', to: pick, pick: 1, do: use Bite}]
Skitter:
  - prints: w148b06f wc433126
    text_runs: false
    rules: [{when: damaged, do: halve}]
Soft Underbelly:
  - prints: w16b6eaf
    rules: [{if: [other has prone, melee], do: double edge on strikes against it; one bane fewer on strikes against it}]
Spitfire:
  - prints: w95c19be
    effect: burning acid (scene, encounter)
    conditions:
      - name: burning acid
        text: It deals $1 acid to enemies that enter it or start there.
        rules: [{when: [turn start, force moved], of: enemy, ask: 'Starting in it, or entering it for the first time this round?', to: subject, do: $1 acid}]
    text_runs: false
