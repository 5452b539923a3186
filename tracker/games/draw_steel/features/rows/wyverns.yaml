Acidic Anguish:
  - prints: w5eff403
    tiers: $D; M < $a weakened and corroding (save ends)
    conditions:
      - name: corroding
        text: It takes $1 acid as its turn starts.
        rules:
          - {when: turn start, if: has weakened from source, do: $1 acid damage}
          - {when: loses weakened, if: has corroding, do: end corroding}
Agonizing Stinger:
  - prints: w5209fb3
    rules: [{when: hit, if: spend, pick: 1, ask: "Which hidden target?", do: $2 acid damage}]
Boiling Fury:
  - prints: w617d7a2 wfc50505
    text_runs: false
    effect: boiling fury (scene, round)
    conditions:
      - name: boiling fury
        text: Wyverns have a double edge on strikes, and may use their signature ability as an opportunity attack.
        rules: [{of: [self, ally], if: subject is wyvern, do: double edge on strikes}]
Deterring Sting:
  - prints: wcaa6771
    text_runs: false
    rules: [{when: damaged, if: melee, ask: "Within distance?", to: other, do: use Sedating Stinger}]
Grasping Jaws:
  - prints: wb999e4c
    tiers: [$D; $T, $D; $T, $D; A < $a grabbed and held fast (encounter)]
    conditions:
      - name: held fast
        text: A bane on Escape Grab.
        ends_if_source: dies
        rules:
          - {if: [named Escape Grab, has grabbed from source], do: bane on ability rolls}
          - {when: [loses grabbed, gains grabbed], if: not has grabbed from source, do: end held fast}
Overflowing Rage:
  - prints: w91d635b wbb20224
    tiers: [enraged and reckless (save ends), enraged (save ends), No effect]
    conditions:
      - name: enraged
        text: It is taunted by the nearest creature or object.
        rules:
          - {ask: "Leaving out the one that taunts it?", do: double bane on ability rolls}
          - {when: gains enraged, if: has taunted, do: end taunted}
          - {when: gains taunted, do: end enraged}
      - name: reckless
        text: A double edge against it.
        rules: [{do: double edge against it}, {when: loses enraged, if: has reckless, do: end reckless}]
Retaliatory Dive:
  - prints: w43d9d0b
    text_runs: false
    rules: [{when: damaged, if: ranged, ask: "Within distance?", to: other, do: free strike}]
Ruthless Rage:
  - prints: w08c868f w79d23b5
    rules: [{if: with another wyvern, ask: "Another wyvern within $1?", pick: all, do: +$2 damage on strikes}]
Sedating Stinger:
  - prints: w33c3a2f
    tiers: [$D, $D; M < $a the venom takes hold, $D; M < $a the venom takes hold]
    rules:
      - {when: landed, if: [unresisted, target has slowed], do: restrained (save ends)}
      - {when: landed, if: [unresisted, not target has slowed], do: slowed (save ends)}
Simmering Anger:
  - prints: w4ff53ae
    rules: [{to: pick, ask: "Which enemies are adjacent?", do: free strike}]
Stubborn Rage:
  - prints: w9fad379
    rules:
      - {if: winded, do: immune dazed; immune frightened}
      - {if: [not winded, with another wyvern], ask: "Another wyvern within $1?", do: immune dazed; immune frightened}
Swooping Torment:
  - prints: wbb11090
    text_runs: false
    rules:
      - {name: Take the shriek, to: pick, ask: "Who chooses the damage?", do: $1 sonic damage}
      - {name: Fall down, to: pick, ask: "Who chooses to fall?", do: prone}
      - {name: Slip away, to: self, may: true, do: use Hide}
Tail Sweep:
  - prints: w434b742 w4713536
    rules: [{name: Second sweep, if: spend, to: pick, do: use Tail Sweep}]
Tenacious Hunter:
  - prints: wd6f7739
    runs: note
