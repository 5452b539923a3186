Animal Rally:
  - prints: wb2dd0f5
    text_runs: false
    rules: [{when: gains prone, of: ally, if: not subject has restrained or can't stand, ask: "Can it reach them?", to: subject, do: end prone}]
Beast of Burden:
  - prints: wdaf5978
    runs: note
Flurry:
  - prints: w8a5fcca wadc7b80
    text_runs: false
Impede:
  - prints: w6febd5d wcfcc768
    runs: note
Juke:
  - prints: w9026ac7
    text_runs: false
    rules: [{when: targeted, if: area, ask: "Does shifting $1 take it out of the area?", do: negate}]
Natural Weapon:
  - prints: w6df73c1 wbd87166
    text_runs: false
Nature's Spirit:
  - prints: w2927626
    runs: part
    rules: [{ask: "Outdoors, or in the wild? It lifts one bane: of three or more, leave only one by hand.", do: one bane fewer on ability rolls}]
Quick Strike:
  - prints: w616b138
    rules: [{when: [turn start, force moved], of: enemy, ask: "Coming within reach?", to: subject, do: pouncing (self) (round); free strike}]
    conditions:
      - name: pouncing
        text: From hiding, this strike adds $1 damage.
        rules:
          - {name: From Hiding, if: has hiding, do: +$1 damage on strikes}
          - {when: uses, do: end pouncing}
Ready to Strike:
  - prints: wf82c31c
    effect: edge on strikes (self) (once)
Rush:
  - prints: w4b8ea33
    runs: note
Swarm:
  - prints: wb5c3e84
    rules: [{when: turn start, to: pick, ask: "Whose space does it share?", do: free strike}]
Swat:
  - prints: w49b3e00
    rules: [{when: damaged, ask: "Adjacent?", to: other, do: push $1}]
Toss:
  - prints: wbb2e3e1
    text_runs: false
    rules:
      - {when: hit, if: [not target ally, not target larger], do: vertical slide $1}
      - {name: Too big, when: hit, if: target larger, do: negate}
      - {if: [target ally, not target larger], do: free strike}
Trample:
  - prints: w718d3fa
    rules: [{when: turn start, to: pick, ask: "Moving through anyone?", do: $2 damage}]
