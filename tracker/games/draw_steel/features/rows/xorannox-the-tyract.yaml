Above It All:
  - prints: wc45da56
    rules: [{do: immune frightened; immune prone}]
All Eyes, All Rise:
  - prints: w5d48b01
    runs: text
Compulsion Beam:
  - prints: w108ade2 wbafea06
    text_runs: false
    tiers: I < $a owes free strike (this turn)
    rules: [{when: landed, if: target has dazed or surprised, do: end owes free strike this way}]
Cower!:
  - prints: w51eda7a
    effect: I < $1 frightened (save ends)
    rules: [{when: damaged, if: not collision, ask: 'In range?', to: other}]
Explosion:
  - prints: w3504474  # a cube, though its keywords do not say area
    keywords: [area, psionic, ranged, strike]
Eyes of the Tyract:
  - prints: w1235557
    runs: part
    rules:
      - {when: turn start, to: allies, if: recipient is eyestalk, pick: 1, ask: 'Which one moves and acts? They take no turns of their own, so skip those.', do: use signature}
Gas Belch:
  - prints: wacb493e
    effect: M < $2 weakened (save ends)
    rules: [{when: hit, if: not target enemy, do: negate}]
Grav Spike:
  - prints: waa278f0
    text_runs: false
Lightning Beam:
  - prints: wb5b155f
    effect: end surges
Suffusing Strike:
  - prints: wb5b155f
    effect: end surges
Mind Over Matter:
  - prints: w82b6702
    text_runs: false
    effect: 'telekinetic field (scene, encounter)'
    conditions:
      - name: telekinetic field
        text: 'Whoever moves or is moved is pulled $1 in the chosen direction, whatever their stability.'
        rules: [{when: [turn start, force moved], of: anyone}]
Natural Enemies:
  - prints: wc8ac4e2
    runs: note
Necro Beam:
  - prints: wc580134
    tiers: [$D, $D; M < $a bleeding and necrotic (save ends), $D; M < $a bleeding and necrotic (save ends)]
    rules: [{when: landed, if: target dying, ask: 'Did this bring it to $1?', do: die}]
    conditions:
      - name: necrotic
        text: It dies if this bleeding brings it to $1.
        needs: bleeding
        rules: [{name: Necrotic bleeding, when: zero, if: loss, ask: 'Was that its bleeding?', do: die}]
Optical Collusion:
  - prints: wd0a6ba9
    runs: note
Panoptibeam:
  - prints: w8e27cb4
    rules: [{to: allies, if: recipient is eyestalk, do: use signature}]
Psionic Barrier:
  - prints: wb89851d wca96cfe we831ba3
    rules:
      - {if: not has barrier down, do: damage immunity $1}
      - {when: uses, if: [main action or signature, not named Free Strike], do: barrier down (round)}
      - {when: uses, if: [named Free Strike, acting], do: barrier down (round)}
      - {when: uses, if: [named Free Strike, not acting], ask: 'Was that a main action, not an opportunity attack?', do: barrier down (round)}
    conditions:
      - name: barrier down
        text: 'It has acted, and has no immunity this round.'
Shutout:
  - prints: w2f292f2
    runs: text
    effect: 'shutout (self, next turn)'
    conditions:
      - name: shutout
        text: Nothing supernatural works in its line.
Slime Trail:
  - prints: w8b5cb2d
    text_runs: false
    effect: slime trail (scene, encounter)
    conditions:
      - name: slime trail
        text: Enemies that enter it gain lightning and fire weakness.
        rules:
          - {when: [turn start, force moved], of: enemy, ask: 'Does it enter the slime?', to: subject, do: lightning weakness $1 (encounter); fire weakness $2 (encounter), if: not subject has lightning weakness $1}
Solo Monster:
  - prints: w2fc83c9
