Animal Rally:
  - prints: wb2dd0f5
    text_runs: false
    rules: [{when: gains prone, of: ally, ask: "Within distance?", to: subject, do: rallied (user's EoT)}]
    conditions:
      - name: rallied
        text: The animal can stand it up by ending its turn beside it.
        rules:
          - when: turn end
            of: ally
            if: [subject is source, has prone, not has restrained or can't stand]
            ask: "Is the animal beside it, and using Stand Up?"
            do: end prone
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
    rules: [{ask: "Outdoors, or in the wild?", do: one bane lifted on ability rolls}]
Quick Strike:
  - prints: w616b138
    effect: free strike value damage
    rules:
      - {when: [turn start, force moved], of: enemy, ask: "Coming within reach?", to: subject}
      - {name: From Hiding, if: has hiding, do: +$1 damage}
      - {name: From Hiding, if: not has hiding, ask: "Was it hidden from the target?", do: +$1 damage}
Ready to Strike:
  - prints: wf82c31c
    effect: edge on strikes (self) (once)
Rush:
  - prints: w4b8ea33
    runs: note
Swarm:
  - prints: wb5c3e84
    rules: [{when: turn start, to: enemies, pick: any, ask: "Whose space does it share?", do: free strike}]
Swat:
  - prints: w49b3e00
    rules: [{when: damaged, ask: "Adjacent?", to: other, do: push $1}]
Toss:
  - prints: wbb2e3e1
    text_runs: false
    rules:
      - {when: hit, if: [target enemy or object, not target larger], do: vertical slide $1}
      - {name: Too big, when: hit, if: target larger, do: negate}
      - {if: [target ally, not target object, not target larger], do: free strike}
Trample:
  - prints: w718d3fa
    rules:
      - {when: turn start, to: pick, singly: true, if: not recipient object or is self, ask: "Moving through anyone?", do: $2 damage}
      - {name: Crushed Underfoot, when: turn start, to: pick, if: [recipient object, recipient size <= $1], ask: "Moving through a mundane object?", do: die}
