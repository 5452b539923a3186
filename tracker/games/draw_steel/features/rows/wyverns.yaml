Acidic Anguish:
  - prints: w5eff403
    tiers: $D; M < $a weakened and corroding (save ends)
    conditions:
      - name: corroding
        text: It takes $1 acid as its turn starts.
        needs: weakened
        rules: [{when: turn start, do: $1 acid damage}]
Agonizing Stinger:
  - prints: w5209fb3
    rules:
      - {if: [spend, not target minion], pick: 1, either: true, ask: "Which hidden target?", do: $2 acid damage}
      # Part of the hit, it would be dealt to each minion that is struck.
      - {name: Agonizing Stinger (minion), if: [spend, recipient minion, recipient targeted], to: enemies, pick: 1, either: true, ask: "Which hidden minion?", do: $2 acid damage}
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
    rules: [{when: damaged, if: [melee, other enemy], ask: "Within distance?", to: other, do: use Sedating Stinger}]
Grasping Jaws:
  - prints: wb999e4c
    tiers: [$D; $T, $D; $T, $D; A < $a grabbed and held fast (encounter)]
    conditions:
      - name: held fast
        text: A bane on Escape Grab.
        needs: grabbed
        rules: [{if: named Escape Grab, do: bane on ability rolls}]
Overflowing Rage:
  - prints: w91d635b wbb20224
    # The taunt is not the wyvern's, so it only lands to find out who can be taunted.
    tiers: [taunted (this turn), taunted (this turn), No effect]
    rules:
      - {when: landed, if: [tier 1, target has taunted this way], do: end taunted; enraged and reckless (save ends)}
      - {when: landed, if: [tier 2, target has taunted this way, target has reckless], do: end taunted; enraged and reckless (save ends)}
      - {when: landed, if: [tier 2, target has taunted this way, not target has reckless], do: end taunted; enraged (save ends)}
    conditions:
      - name: enraged
        text: It is taunted by the nearest creature or object.
        rules:
          - {ask: "Leaving out the one that taunts it?", do: double bane on ability rolls}
          - {when: gains taunted, if: has taunted, do: end enraged}
      - name: reckless
        text: A double edge against it.
        needs: enraged
        rules: [{do: double edge against it}]
Retaliatory Dive:
  - prints: w43d9d0b
    text_runs: false
    rules: [{when: damaged, if: [ranged, other enemy], ask: "Within distance?", to: other, do: free strike}]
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
    rules:
      - {when: hit, if: [target ally, not target is wyvern], do: negate}
      - {if: target enemy, do: free strike}
      - {if: target is self, to: enemies, pick: any, ask: "Which enemies are adjacent?", do: free strike}
      - {if: [target ally, target is wyvern], do: simmering (this turn)}
    conditions:
      - name: simmering
        text: It can make a free strike on each enemy beside it.
        rules: [{when: gains simmering, to: enemies, pick: any, ask: "Which enemies are adjacent?", do: free strike}]
Stubborn Rage:
  - prints: w9fad379
    rules:
      - {if: winded, do: immune dazed; immune frightened}
      - {if: [not winded, with another wyvern], ask: "Another wyvern within $1?", do: immune dazed; immune frightened}
Swooping Torment:
  - prints: wbb11090
    text_runs: false
    rules:
      - {name: Take the shriek, to: enemies, pick: any, ask: "Who chooses the damage?", do: $1 sonic damage}
      - {name: Fall down, to: enemies, pick: any, ask: "Who chooses to fall?", do: prone}
      - {name: Slip away, to: self, may: true, do: use Hide}
Tail Sweep:
  - prints: w434b742 w4713536
    rules: [{name: Second sweep, if: spend, to: pick, do: use Tail Sweep}]
Tenacious Hunter:
  - prints: wd6f7739
    runs: note
