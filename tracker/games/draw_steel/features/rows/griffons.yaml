Banded Predator:
  - prints: wb911bea
    rules:
      - {when: turn end, if: not has hiding, ask: "Out of every enemy's line of effect?", do: use Hide}
Beast of Prey:
  - prints: w695424f
    rules:
      - {to: enemies, if: [named Escape Grab, subject has grabbed from self], do: double bane on ability rolls}
Bound Ahead:
  - prints: wa6ee420 wae42944
    text_runs: false
    rules:
      - {name: Take the blow, to: pick, ask: "Who chooses the damage?", do: $1 damage}
      - {name: Fall down, to: pick, ask: "Who chooses to fall?", do: prone}
Circle and Strike:
  - prints: w1132ad2
    runs: part
    rules:
      - {when: turn start, to: pick, singly: true, ask: "Flying over someone? How many squares does it dive?", do: $1 x the number damage; A < $2 grabbed or prone}
Claw Swipes:
  - prints: w05abcba w370aa5e
    rules: [{pick: 1, ask: "Charging? Which target does it grab?", do: grabbed}]
  - prints: w67c7696
Crack the Earth:
  - prints: w765d187
    runs: part
    rules: [{to: [enemies, allies], if: recipient has grabbed from self, pick: 1, ask: "Hurled down? It takes the fall too.", do: end grabbed}]
Piercing Cry:
  - prints: w4bb7c0b
    text_runs: false
Power Wing Buffet:
  - prints: w76c66f0 wdd68138
Steady:
  - prints: w67f3ff4
    rules:
      - {ask: "Could it knock the griffon prone?", if: rolled, do: bane against it}
  - prints: wf176882
    runs: part
    rules:
      - {ask: "Could it knock the griffon prone?", if: rolled, do: bane against it}
      - {to: allies, if: rolled, ask: "Its rider, and could it knock them prone?", do: bane against it}
Swoop:
  - prints: wc3ec2d7
    text_runs: false
    rules: [{to: enemies, pick: any, ask: "Who made an opportunity attack?", do: free strike}]
Violent Thrashing:
  - prints: wf2699fc
    tiers: [$D; $T, $D, $D]
    rules:
      - {ask: "Which one is shoved?", when: landed, if: tier 2, pick: 1, either: true, do: push $b2}
      - {ask: "Which one is shoved?", when: landed, if: tier 3, pick: 1, either: true, do: push $b3; prone}
      - {ask: "Which one is flung upward?", when: landed, if: tier 2, pick: 1, either: true, do: vertical push $c2}
      - {ask: "Which one is flung upward?", when: landed, if: tier 3, pick: 1, either: true, do: vertical push $c3}
Wildwinds:
  - prints: w4131699
    effect: wildwinds (scene)
    conditions:
      - name: wildwinds
        text: Those who cannot fly, and ride no flyer, have $1 less stability, and are force moved $2 further.
        rules:
          - {name: Blown further, of: anyone, if: not subject is griffon, ask: "Unable to fly, and on no flyer?", do: +$2 forced movement against it}
          - {name: Blown off balance, of: anyone, if: not subject is griffon, ask: "Unable to fly, and on no flyer?", do: -$1 stability}
Wing Buffet:
  - prints: w3b0b1fd w622f14f
    rules: [{when: hit, if: [target object, target size > $1], do: negate}]
  - prints: wc2a90da
Zephyr Feint:
  - prints: we7ff30b
    text_runs: false
    rules: [{when: damaged, do: halve; damage only}]
