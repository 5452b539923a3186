Calcifying Presence:
  - prints: w5304162
    runs: note
Lash Out:
  - prints: wf16751a
    effect: $1 damage; A < $2 bleeding (save ends)
    rules: [{when: damaged, if: melee, to: pick}]
Neurotoxin Splash:
  - prints: w47b912e
    effect: $1 acid damage; M < $2 slowed (save ends)
    rules: [{when: damaged, if: melee, to: pick}]
Noxious Bite:
  - prints: w577c8f0
    rules:
      - {if: target has envenomed from self, do: edge}
    also:
      - name: Lingering Venom
        action: passive
        rules: [{when: deals damage, if: [poison, not other has envenomed from self], to: other, do: envenomed}]
    conditions:
      - name: envenomed
        text: The basilisk's bite has an edge against it.
        ends_if_source: dies
Petrifying Eye Beams:
  - prints: w5d93bbf
    runs: part
    tiers: M < $a restrained (save ends)
    rules: [{when: landed, if: [tier 3, resisted], do: slowed (save ends)}]
  - prints: w9ed6f17
    runs: part
    tiers: A < $a restrained (save ends)
    rules: [{when: landed, if: [tier 3, resisted], do: slowed (save ends)}]
  - prints: w5f3918f wd612716
    text_runs: false
    tiers: M < $a restrained and turning to stone (save ends)
    counters: [stone]
    rules:
      - {if: target has slowed, do: potency +$1}
      - {when: hit, if: [target stone >= 1, not target has turning to stone], do: end stone}
      - {when: landed, if: [tier 3, resisted], do: slowed (save ends)}
    also:
      - {name: Cut Away the Stone, effect: $3 irreducible damage; cut free (this turn)}
    conditions:
      - name: turning to stone
        text: After $2 turns running it is petrified. A main action cuts it free, for $3 damage.
        needs: restrained
        rules:
          - {when: turn end, if: [has restrained, not has petrified], do: +1 stone}
          - {when: gains cut free, do: end restrained this way; end turning to stone; end stone; end cut free}
          - name: Cut it free
            when: turn start
            of: [self, ally]
            if: [has restrained, not has petrified]
            ask: "Spend a main action on the stone, from beside it?"
            do: $3 irreducible damage; cut free (this turn)
          - {name: Petrified, when: turn end, if: [has restrained, not has petrified, stone >= $2], ask: "Did the save fail?", do: petrified; cannot act (encounter)}
  - prints: wdc0fcc3 we1016c6
    text_runs: false
    tiers: A < $a restrained and turning to stone (save ends)
    counters: [stone]
    rules:
      - {if: target has slowed, do: potency +$1}
      - {when: hit, if: [target stone >= 1, not target has turning to stone], do: end stone}
      - {when: landed, if: [tier 3, resisted], do: slowed (save ends)}
    also:
      - {name: Cut Away the Stone, effect: $3 irreducible damage; cut free (this turn)}
    conditions:
      - name: turning to stone
        text: After $2 turns running it is petrified. A main action cuts it free, for $3 damage.
        needs: restrained
        rules:
          - {when: turn end, if: [has restrained, not has petrified], do: +1 stone}
          - {when: gains cut free, do: end restrained this way; end turning to stone; end stone; end cut free}
          - name: Cut it free
            when: turn start
            of: [self, ally]
            if: [has restrained, not has petrified]
            ask: "Spend a main action on the stone, from beside it?"
            do: $3 irreducible damage; cut free (this turn)
          - {name: Petrified, when: turn end, if: [has restrained, not has petrified, stone >= $2], ask: "Did the save fail?", do: petrified; cannot act (encounter)}
Petrifying Fumes:
  - prints: w4343729
    rules:
      - {when: turn start, of: [ally, enemy], if: subject might < $1, ask: "Adjacent?", to: subject, do: M < $1 slowed (save ends)}
Prehensile Tongue:
  - prints: w0b000cf
    tiers: $D
    rules:
      - {when: landed, if: [tier 1, not target has turning to stone], do: pull $a1}
      - {when: landed, if: [tier 2, not target has turning to stone], do: pull $a2}
      - {when: landed, if: [tier 3, not target has turning to stone], do: pull $a3}
      - {when: landed, if: [tier 1, target has turning to stone], do: pull $a1 (no stability) (even if restrained)}
      - {when: landed, if: [tier 2, target has turning to stone], do: pull $a2 (no stability) (even if restrained)}
      - {when: landed, if: [tier 3, target has turning to stone], do: pull $a3 (no stability) (even if restrained)}
Stone Swim:
  - prints: w16649b8 w4185e84
    text_runs: false
    effect: burrowing (self) (start)
    conditions:
      - name: burrowing
        text: Damage immunity $2 while underground.
        rules:
          - {ask: "Underground?", do: damage immunity $2}
          - {name: Keep burrowing, when: turn start, cost: $3, ask: "Keep burrowing?", do: burrowing (start)}
Upchuck:
  - prints: w9c68ce8 wcf0fafb
Walleye:
  - prints: w30321c2 wd03b94a
    runs: note
Wink:
  - prints: w129dbdb
    tiers: $D; R < $a dazed and winked at (save ends)
    conditions:
      - name: winked at
        text: Edges do nothing for it, and it neither gains nor spends surges.
        needs: dazed
        rules: [{do: no edges; no surges}]
  - prints: wf751391
    tiers: [$D; R < $a dazed and winked at (save ends), $D; R < $a dazed and winked at (save ends), $D; R < $a dazed and slowed and winked at (save ends)]
    conditions:
      - name: winked at
        text: Edges do nothing for it, and it neither gains nor spends surges.
        needs: dazed
        rules: [{do: no edges; no surges}]
