Death Blossom:
  - prints: weedf6e8
    rules: [{if: [target enemy, target has marked], do: $1 damage}]
Do Not Hesitate in the Wode:
  - prints: w8ba3a77 w8bd2a09
    runs: part
    effect: edge on ability rolls (self, EoT)
    rules:
      - {when: turn end, of: ally, if: [not acted, not recipient acted], ask: "Is it a captain? Who acts now?", to: [self, allies], pick: any, do: edge on ability rolls (EoT)}
Entangling Vines:
  - prints: w41933cd
    text_runs: false
    tiers: [$D; $T, $D; pull $a; M < $b slowed and vine-blind (save ends), $D; pull $a; M < $b slowed and vine-blind (save ends)]
    spend: {effect: the cube is $1 larger}
    rules: [{if: spend, do: potency +$1}]
    conditions:
      - name: vine-blind
        text: While the vines slow it, it cannot search for the hidden.
        needs: slowed
Fairness Is a Human Concept:
  - prints: w3bff6f0
    text_runs: false
    effect: melting away (self, EoT)
    rules: [{if: [target ally, not target minion], do: free strike}]
    conditions:
      - name: melting away
        text: As its turn ends, the allies who shifted into cover or concealment may hide.
        rules: [{when: turn end, ask: "Who shifted into cover or concealment?", to: allies, pick: any, do: use Hide}]
Foreseen Punishment:
  - prints: w00cc5b7
    rules:
      - when: uses
        of: enemy
        if: [reaction or free reaction or named Free Strike or named Melee Free Strike, melee or ranged or area or strike]
        ask: "A triggered action, aimed at the seer or an ally within distance?"
        to: subject
        do: free strike
Forest Network:
  - prints: w37f15f1
    runs: note
Gore:
  - prints: w9940786
    rules: [{to: allies, pick: 1, ask: "Charging? Who rides it?", do: free strike}]
Growing Longsword:
  - prints: w95f5555
    text_runs: false
    effect: taunted (next turn)
Into the Green:
  - prints: w3864d82
    rules: [{when: turn end, if: not has hiding, ask: "Can it hide?", do: use Hide}]
Is It Now or Is It Then?:
  - prints: wd969d96
    rules:
      - {to: [self, targets], if: not recipient enemy, do: invisible (round)}
      - {to: self, do: use Wodeblade}
    conditions:
      - name: invisible
        text: It has concealment.
        rules: [{do: bane on strikes against it}]
Masking Glamor:
  - prints: we2506c4
    rules: [{ask: "A bane from cover or concealment?", do: double bane on ability rolls against it}]
Mounted Stability:
  - prints: w58754c8
    rules: [{to: allies, if: not subject is mount, ask: "Its rider?", do: damage immunity $1}]
Overgrowth:
  - prints: w1e07c2e
    text_runs: false
    effect: brambles (scene)
    conditions:
      - name: brambles
        text: Cover and concealment for the elves. Difficult terrain for enemies, who take $1 if they start there.
        rules: [{when: turn start, of: enemy, ask: "In the brambles?", to: subject, do: $1 damage}]
Punishing Regrowth:
  - prints: wa39ee0a
    effect: regrowth (scene, round)
    conditions:
      - name: regrowth
        text: Wode elves have an edge on abilities. Their strikes may slide $1, and restrain one left in difficult terrain.
        rules:
          - {of: [self, ally], if: subject is wode elf, do: edge on ability rolls}
          - {name: Regrowth slide, when: landed, of: [self, ally], if: [subject is wode elf, strike, not other has restrained], may: true, to: other, do: slide $1}
          - {name: Regrowth snare, when: force moved, of: enemy, if: [other is wode elf, not area, not named Knockback], ask: "By a strike, and left in difficult terrain?", to: subject, do: restrained (next turn)}
Shared Glamor:
  - prints: wec8d1cc
    rules:
      - {ask: "A glamored rider, and a bane from cover or concealment?", do: double bane on ability rolls against it}
Snare Bow:
  - prints: w2c7acf4
    text_runs: false
    rules:
      - {when: landed, if: [spend, unresisted, target has restrained this way, not recipient targeted], either: true, to: enemies, pick: $2, ask: "Which enemy next to the target?", do: restrained (save ends)}
      - {name: Snare a Squadmate, when: landed, if: [spend, unresisted, target has restrained this way, target minions >= 2], either: true, ask: "Is another of its squad next to it?", do: restrained (save ends)}
Spear:
  - prints: we41bd9d
    text_runs: false
Splinter Dagger:
  - prints: wbf72404
    text_runs: false
    spend: {effect: it has $2 more target}
    rules:
      - {when: hit, if: [spend, targets >= 2], pick: all, ask: "Are the targets adjacent?", do: $3 damage}
      - {name: Teleport, to: self, if: has grabbed or restrained, ask: "Does it teleport?", do: end grabbed; end restrained}
Suppressing Volley:
  - prints: w4cc3974
    rules:
      - {to: self, do: use Wodeblade}
      - {if: target ally, do: free strike}
Sure Footed:
  - prints: w0136459 w0ec1124
    runs: note
The Forest's Embrace:
  - prints: wff32f73
    tiers: [$D, $D; I < $a restrained and leaf-blind (save ends), $D; I < $a restrained and leaf-blind (save ends)]
    conditions:
      - name: leaf-blind
        text: While this restrains it, it cannot search for the hidden.
        needs: restrained
The Natural Cycle:
  - prints: w17db111 wd1c362b
    tiers: [$D, $D; $T, $D; P < $a bleeding (save ends); double bane on strikes (save ends)]
  - prints: wad33438
    tiers: [$D, $D; $T, $D; P < $a bleeding and double bane on strikes (save ends)]
There!:
  - prints: wa44ea5f
    runs: note
The Wode Protects Us:
  - prints: w2e175f9
    runs: note
Tracer Longbow:
  - prints: w1bca615
    tiers: [$D, $D, $D; marked (save ends)]
    conditions:
      - name: marked
        text: The allies of the wode elf who marked it have an edge against it.
        rules:
          - {if: [other enemy, not other is source], do: edge on ability rolls against it}
          - {if: other is source, ask: "Has the marker an ally who can mark too?", do: edge on ability rolls against it}
Vines Everywhere:
  - prints: wb79e2b9
    keywords: [area]
Where I End the Woods Begin:
  - prints: w40d02ae
    effect: invisible (self) (start)
    rules: [{to: allies, pick: 1, ask: "Who rides it?", do: invisible (user's start)}]
    conditions:
      - name: invisible
        text: It has concealment.
        rules: [{do: bane on strikes against it}]
Wild Ax:
  - prints: w5248d9e
    rules:
      - {name: Opening throw, if: recipient enemy, to: pick, pick: 1, do: free strike}
      - {name: Second swing, if: [spend, recipient enemy], to: pick, pick: 1, do: use Wild Ax}
Wodeblade:
  - prints: w2e37e04
    text_runs: false
    spend: {effect: ""}
    rules:
      - {when: landed, if: [spend, unresisted, target has restrained this way], do: $2 damage}
      - {name: Teleport, to: self, if: has grabbed or restrained, ask: "Does it teleport?", do: end grabbed; end restrained}
Wode Sickness:
  - prints: w74faa9e
    runs: part
    rules:
      - {when: turn end, of: ally, if: not recipient acted, to: enemies, pick: 1, ask: "Which enemy in range goes now?", do: P < $1 bleeding and bane on strikes (EoT)}
You Activated My Trap!:
  - prints: w58446f7
    tiers: [$D; R < $a marked (save ends), $D; R < $a slowed and marked (save ends), $D; R < $a slowed and marked (save ends)]
    conditions:
      - name: marked
        text: The allies of the wode elf who marked it have an edge against it.
        rules:
          - {if: [other enemy, not other is source], do: edge on ability rolls against it}
          - {if: other is source, ask: "Has the marker an ally who can mark too?", do: edge on ability rolls against it}
You Will All Witness my Blade:
  - prints: w49db9bb
    effect: edge on strikes (once) (self)
    rules:
      - {if: target enemy, do: use Wodeblade}
      # Damage makes it ask for its targets. A use that is offered later would not be an area.
      - {if: target is self, do: 0 damage}
