# Terrain takes no turn, so it makes its offers as others' turns start, and when someone is force moved. A hazard
# asks about everyone; a trap trusts its own side to step round it. A feature that only points to another of the
# same piece is a note. An upgrade may not have been bought, so it is always asked about or shown.
Deactivate:
  - prints: wa878b85 w65299d7 w4622b0a wa83b833 w610d6c3 w53a5c77 w485b54d we3b0c44 w24e9e87 wea0c651 wc765d67
      w2511294 w8e16bcf wf90edec wcadf458 w0f1e8a5 wee097d9 w7f92d1f w91dda05 wffc1a0d w7712efe w996c267
      w53aa609 wde1af7d w9a0e6ac w4a425f7 we53ffc2 wa22b728 wb8f7489
    runs: note
  - prints: w6484887
    rules: [{name: Swarm, when: damaged, once: fight, do: bee swarm (scene); die}]
  - prints: wdf1443e
    conditions:
      - name: deactivated
        text: "It is out of action. Clear this if it is mended."
        rules: [{do: cannot act}]
    also:
      - name: Deactivate (test)
        test: agility
        tiers: ["it is set off by the attempt", "slowed (EoT); deactivated (self) (encounter)", "deactivated (self) (encounter)"]
        rules: [{name: Set off, when: landed, if: [tier = 1, target enemy], do: use Bear Trap}]
  - prints: w6cc9a3e
    conditions:
      - name: deactivated
        text: "It is out of action. Clear this if it is mended."
        rules: [{do: cannot act}]
    also:
      - name: Deactivate (test)
        test: agility
        tiers: ["it is set off by the attempt", "slowed (EoT); deactivated (self) (encounter)", "deactivated (self) (encounter)"]
        rules: [{name: Set off, when: landed, if: [tier = 1, target enemy], do: use Snare}]
  - prints: wb0ba11e
    conditions:
      - name: deactivated
        text: "It is out of action. Clear this if it is mended."
        rules: [{do: cannot act}]
    also:
      - name: Deactivate (test)
        test: agility
        tiers: ["it is set off by the attempt", "slowed (EoT); deactivated (self) (encounter)", "deactivated (self) (encounter)"]
        rules: [{name: Set off, when: landed, if: [tier = 1, target enemy], do: use Spike Trap}]
  - prints: w72ae078
    conditions:
      - name: deactivated
        text: "It is out of action. Clear this if it is mended."
        rules: [{do: cannot act}]
    also:
      - name: Deactivate (test)
        test: agility
        tiers: ["it is set off by the attempt", "slowed (EoT); deactivated (self) (encounter)", "deactivated (self) (encounter)"]
        rules: [{name: Set off, when: landed, if: [tier = 1, target enemy], do: use Dart}]
  - prints: w2ed696e w03c362c w57815f5 w0129003 wff03074
    runs: part
    conditions:
      - name: deactivated
        text: "It is out of action. Clear this if it is mended."
        rules: [{do: cannot act}]
    also:
      - name: Deactivate (test)
        test: agility
        tiers: ["it is set off by the attempt", "slowed (EoT); deactivated (self) (encounter)", "deactivated (self) (encounter)"]
  - prints: we4bc961
    conditions:
      - name: deactivated
        text: "It is out of action. Clear this if it is mended."
        rules: [{do: cannot act}]
    also:
      - name: Deactivate (test)
        test: agility
        tiers: ["the attempt sets the oil alight", "$4 fire damage; burning (save ends); deactivated (self) (encounter)", "deactivated (self) (encounter)"]
        rules: [{name: Set off, when: landed, if: [tier = 1, target enemy], do: use Burning Oil}]
  - prints: w327174d
    runs: whole
    conditions:
      - name: deactivated
        text: "It is out of action. Clear this if it is mended."
        rules: [{do: cannot act}]
    also:
      - name: Deactivate (test)
        test: might
        tiers: ["restrained (save ends)", "slowed (save ends); deactivated (self) (encounter)", "deactivated (self) (encounter)"]
  - prints: we063bb2
    runs: text
    also:
      - name: Deactivate (test)
        test: might
        tiers: ["its holder keeps it and may strike back", "No effect", "it changes hands to whoever rolled"]
  - prints: wcbcaa2a
    runs: part
    roll: null
    test: reason
    tiers: ["$T", "$T", "deactivated (self) (encounter)"]
    conditions:
      - name: deactivated
        text: "It is out of action until the fight ends."
        rules: [{do: cannot act}]
  - prints: wffd8567
    runs: part
    roll: null
    test: presence
    tiers: ["$T", "$T", "deactivated (self) (encounter)"]
    conditions:
      - name: deactivated
        text: "It is out of action until the fight ends."
        rules: [{do: cannot act}]
  - prints: w66cf8af
    runs: part
    roll: null
    test: reason
    tiers: ["$a psychic damage", "No effect", "$T"]
Activate:
  - prints: wbeb3ab2 w545c98b w7122fc8 w81b0e37 wae82645 w5ac0e34 w7eda5aa w3d09aaa w1408f4d w91ec472 we101199
      we0da464 w79588c2 wf198383 w416e7f6 w272f83d wf85e206 w269f009 wa587622 w339e21d wf719025 wa7bcf92
      w16c872d wc7ce988 wb4b8e55 wa5fcca0 w506a35a w451f4ae w61b9e14 w945d7b2 wf165cb9 we862ac4
    runs: note
  - prints: w0c215ad
    runs: part
    rules:
      - {name: Swarm, when: [turn start, force moved], of: anyone, once: fight, ask: "Coming beside it without shifting?", do: bee swarm (scene); die}
    conditions:
      - name: bee swarm
        text: "The hive is gone. Each round the swarm moves $3 and grows by $4. Clear it after $9 rounds."
        rules:
          - {when: turn start, of: anyone, ask: "In the swarm?", to: subject, do: $2 poison damage}
          - {name: The swarm spreads, when: round start, of: anyone, once: round}
  - prints: w0019671
    rules:
      - {name: Thorns, when: [turn start, force moved], of: anyone, ask: "How many squares of them does it enter without shifting?", to: subject, do: $1 x the number damage}
    also:
      - name: Thorn Scratch
        effect: $1 damage
  - prints: wc3ef674
    rules:
      - {name: Standing in acid, when: turn start, of: anyone, if: not has consumed, ask: "Starting in the pool?", to: subject, do: $1 acid damage}
      - {name: Wading in acid, when: [turn start, force moved], of: anyone, if: not has consumed, ask: "How many of its squares does it enter?", to: subject, do: $2 x the number acid damage}
    also:
      - name: Acid Splash
        effect: $2 acid damage
  - prints: wab17870
    rules:
      - {name: Onto the stakes, when: turn start, of: enemy, ask: "How many squares of them does it enter from the front?", to: subject, do: $1 x the number damage}
      - {name: Forced onto the stakes, when: force moved, of: anyone, ask: "Into how many squares of them, from the front?", to: subject, do: $1 x the number + $2 damage}
    also:
      - name: Stake Wound
        effect: $1 damage
  - prints: w9421284
    rules:
      - {name: Oil fire, when: [turn start, force moved], of: anyone, if: not has deactivated, ask: "In burning oil, or entering it?", to: subject, do: $1 fire damage; burning (save ends)}
      - {name: Oil catches, when: damaged, of: anyone, if: [fire, not has deactivated, not other is self, not subject has burning], ask: "Standing in the oil?", to: subject, do: $1 fire damage; burning (save ends)}
      - {name: Oil catches, when: damaged, of: anyone, if: [fire, not has deactivated, not other is self, subject has burning, not subject acting], ask: "Standing in the oil?", to: subject, do: $1 fire damage; burning (save ends)}
    also:
      - name: Burning Oil
        effect: $1 fire damage; burning (save ends)
    conditions:
      - name: burning
        text: "It takes $2 fire damage as each of its turns starts. An object takes $3 as each round ends."
        rules:
          - {when: turn start, if: not object, do: $2 fire damage}
          - {when: round end, if: object, do: $3 fire damage}
  - prints: w8d4ae15
    rules:
      - {when: fight start, if: not has deactivated, ask: "Who starts in it, and hides?", to: pick, do: hiding}
      - {when: turn end, of: anyone, if: [not has deactivated, not subject has hiding or has dazed or has surprised], ask: "In it, and hiding?", to: subject, do: hiding}
Effect:
  - prints: wd4d1f19 w27dccca wc77fca2 wcc100c4 w1a38856 w4436c77 wf8d01e2 w5803b19 w273fcf8 wa1d7251 w214f17c
      wbddf060 w1107b48
    runs: note
  - prints: w0535fd8
    runs: part
    rules:
      - {name: Swarm, when: [turn start, force moved], of: anyone, once: fight, ask: "Coming beside it without shifting?", do: bee swarm (scene); die}
    conditions:
      - name: bee swarm
        text: "The hive is gone. Each round the swarm moves $3 and grows by $4. Clear it after $9 rounds."
        rules:
          - {when: turn start, of: anyone, ask: "In the swarm?", to: subject, do: $2 poison damage}
          - {name: The swarm spreads, when: round start, of: anyone, once: round}
  - prints: w8b7bac2
    rules:
      - {name: Thorns, when: [turn start, force moved], of: anyone, ask: "How many squares of them does it enter without shifting?", to: subject, do: $1 x the number damage}
    also:
      - name: Thorn Scratch
        effect: $1 damage
  - prints: wfd0685b
    rules:
      - {name: Standing in acid, when: turn start, of: anyone, if: not has consumed, ask: "Starting in the pool?", to: subject, do: $1 acid damage}
      - {name: Wading in acid, when: [turn start, force moved], of: anyone, if: not has consumed, ask: "How many of its squares does it enter?", to: subject, do: $2 x the number acid damage}
    also:
      - name: Acid Splash
        effect: $2 acid damage
  - prints: w636f543
    rules:
      - {name: Onto the stakes, when: turn start, of: enemy, ask: "How many squares of them does it enter from the front?", to: subject, do: $1 x the number damage}
      - {name: Forced onto the stakes, when: force moved, of: anyone, ask: "Into how many squares of them, from the front?", to: subject, do: $1 x the number + $2 damage}
    also:
      - name: Stake Wound
        effect: $1 damage
  - prints: wc8cf84f
    rules:
      - {name: Oil fire, when: [turn start, force moved], of: anyone, if: not has deactivated, ask: "In burning oil, or entering it?", to: subject, do: $1 fire damage; burning (save ends)}
      - {name: Oil catches, when: damaged, of: anyone, if: [fire, not has deactivated, not other is self, not subject has burning], ask: "Standing in the oil?", to: subject, do: $1 fire damage; burning (save ends)}
      - {name: Oil catches, when: damaged, of: anyone, if: [fire, not has deactivated, not other is self, subject has burning, not subject acting], ask: "Standing in the oil?", to: subject, do: $1 fire damage; burning (save ends)}
    also:
      - name: Burning Oil
        effect: $1 fire damage; burning (save ends)
    conditions:
      - name: burning
        text: "It takes $2 fire damage as each of its turns starts. An object takes $3 as each round ends."
        rules:
          - {when: turn start, if: not object, do: $2 fire damage}
          - {when: round end, if: object, do: $3 fire damage}
  - prints: w3aa6dc7
    rules:
      - {when: fight start, if: not has deactivated, ask: "Who starts in it, and hides?", to: pick, do: hiding}
      - {when: turn end, of: anyone, if: [not has deactivated, not subject has hiding or has dazed or has surprised], ask: "In it, and hiding?", to: subject, do: hiding}
  - prints: w07b08b4
    runs: part
    rules: [{name: Pavise held, when: fight start, ask: "Who holds it?", to: pick, pick: 1, do: behind pavise (encounter)}]
    conditions:
      - name: behind pavise
        text: "It has cover and half its speed. Clear this when it lets go."
        ends_if_source: dies
        rules:
          - {do: speed halved}
          - {when: damaged, ask: "From an ability, through the shield?", do: halve}
          - {when: damaged, to: source, ask: "From an ability, through the shield?", do: the damage taken in kind}
          - {name: Pavise cover, ask: "A damaging ability, through the shield?", do: bane on ability rolls against it}
Trigger:
  - prints: w7b6a835 we862ac4
    runs: note
Hidden:
  - prints: w30edb64
    runs: note
Climbable:
  - prints: w61409e0
    runs: note
Getting Inside:
  - prints: w8f85c4e
    runs: note
Move:
  - prints: w3b35046 w528e6e7
    runs: note
Deactivate (test):
  - prints: w321dd9b
    tiers: ["it is set off by the attempt", "slowed (EoT); deactivated (self) (encounter)", "deactivated (self) (encounter)"]
    rules: [{name: Set off, when: landed, if: [tier = 1, target enemy], do: use Bear Trap}]
    conditions:
      - name: deactivated
        text: "It is out of action. Clear this if it is mended."
        rules: [{do: cannot act}]
  - prints: we448ce2
    tiers: ["it is set off by the attempt", "slowed (EoT); deactivated (self) (encounter)", "deactivated (self) (encounter)"]
    rules: [{name: Set off, when: landed, if: [tier = 1, target enemy], do: use Snare}]
    conditions:
      - name: deactivated
        text: "It is out of action. Clear this if it is mended."
        rules: [{do: cannot act}]
  - prints: wb591834
    tiers: ["it is set off by the attempt", "slowed (EoT); deactivated (self) (encounter)", "deactivated (self) (encounter)"]
    rules: [{name: Set off, when: landed, if: [tier = 1, target enemy], do: use Spike Trap}]
    conditions:
      - name: deactivated
        text: "It is out of action. Clear this if it is mended."
        rules: [{do: cannot act}]
  - prints: wa87fe97
    tiers: ["it is set off by the attempt", "slowed (EoT); deactivated (self) (encounter)", "deactivated (self) (encounter)"]
    rules: [{name: Set off, when: landed, if: [tier = 1, target enemy], do: use Dart}]
    conditions:
      - name: deactivated
        text: "It is out of action. Clear this if it is mended."
        rules: [{do: cannot act}]
  - prints: w4b04966 we3305dc wd01e9f4 w665e430 w9a8f245 wf566fbd wb95b8d2 w1d4022a w663a638 wd32bd59 w80e4da6
    runs: part
    tiers: ["it is set off by the attempt", "slowed (EoT); deactivated (self) (encounter)", "deactivated (self) (encounter)"]
    conditions:
      - name: deactivated
        text: "It is out of action. Clear this if it is mended."
        rules: [{do: cannot act}]
  - prints: w8b1af8c
    tiers: ["the attempt sets the oil alight", "$a fire damage; burning (save ends); deactivated (self) (encounter)", "deactivated (self) (encounter)"]
    rules: [{name: Set off, when: landed, if: [tier = 1, target enemy], do: use Burning Oil}]
    conditions:
      - name: deactivated
        text: "It is out of action. Clear this if it is mended."
        rules: [{do: cannot act}]
  - prints: w698a0ee
    runs: whole
    tiers: ["restrained (save ends)", "slowed (save ends); deactivated (self) (encounter)", "deactivated (self) (encounter)"]
    conditions:
      - name: deactivated
        text: "It is out of action. Clear this if it is mended."
        rules: [{do: cannot act}]
  - prints: wce1d71a
    runs: text
  - prints: wcbcaa2a
    runs: part
    tiers: ["$T", "$T", "deactivated (self) (encounter)"]
    conditions:
      - name: deactivated
        text: "It is out of action until the fight ends."
        rules: [{do: cannot act}]
  - prints: wffd8567
    runs: part
    tiers: ["$T", "$T", "deactivated (self) (encounter)"]
    conditions:
      - name: deactivated
        text: "It is out of action until the fight ends."
        rules: [{do: cannot act}]
  - prints: w66cf8af
    runs: part
    tiers: ["$a psychic damage", "No effect", "$T"]
Explosive Reaction:
  - prints: w5227cf4 w517ae66
    runs: part
    rules:
      - {when: damaged, if: [fire, not has consumed], to: pick}
      - {name: In the pool, when: use, ask: "Is the target in the pool?", do: double edge}
    effect: consumed (self) (encounter)
    conditions:
      - name: consumed
        text: "Its liquid is gone."
      - name: burning
        text: "It takes $1 fire damage as each of its turns starts. An object takes $2 as each round ends."
        rules:
          - {when: turn start, if: not object, do: $1 fire damage}
          - {when: round end, if: object, do: $2 fire damage}
Liquid Hot Magma:
  - prints: w88afa98
    rules:
      - {when: turn start, of: anyone, ask: "In the lava, beside it, or entering it?", to: subject}
      - {when: force moved, of: anyone, ask: "Into the lava?", to: subject}
      - {name: Beside the lava, when: use, ask: "Only beside the lava?", do: bane}
    conditions:
      - name: burning
        text: "It takes $1 fire damage as each of its turns starts. An object takes $2 as each round ends."
        rules:
          - {when: turn start, if: not object, do: $1 fire damage}
          - {when: round end, if: object, do: $2 fire damage}
Slippery Surface:
  - prints: w17bf835
    runs: part
    tiers: ["push $a", "push $a; A < $b slowed (save ends)", "push $a; A < $b prone and can't stand (save ends)"]
    rules:
      - {when: [turn start, force moved], of: anyone, if: not other is self, ask: "Onto the ice, without shifting?", to: subject}
      - {name: Forced onto the ice, when: use, ask: "Was it force moved there?", do: edge}
Power Roll + 2:
  - prints: wba35f81
    runs: part
    rules: [{name: Icy Water, when: [turn start, force moved, gains prone], of: anyone, if: not other is self, ask: "With Thin Ice: entering the pond, or falling prone on it?", to: subject}]
Icy Water:
  - prints: wba35f81
    runs: part
    rules: [{when: [turn start, force moved, gains prone], of: anyone, if: not other is self, ask: "With Thin Ice: entering the pond, or falling prone on it?", to: subject}]
Grasping Depths:
  - prints: wcebabb9
    runs: part
    rules:
      - {when: [turn start, force moved], of: anyone, ask: "In the quicksand, or entering it?", to: subject}
      - {name: Shifted in, when: use, ask: "Did it shift in?", do: bane}
      - {name: Sinking, when: turn start, of: anyone, if: subject has restrained this way, to: subject, do: it has gone under and is suffocating}
Sleep Spores:
  - prints: w42d7eb1
    action: free reaction
    rules:
      - {when: [turn start, force moved], of: anyone, ask: "Among the plants, or entering without shifting?", to: subject}
      - {name: Drowsy, when: turn start, of: anyone, if: [subject has dazed this way, not subject has drowsing], ask: "Starting among the plants?", to: subject, do: "prone; drowsing and can't stand (encounter)"}
    conditions:
      - name: drowsing
        text: "It cannot stand while the spores daze it."
        rules:
          - {when: [turn start, turn end], of: anyone, if: not has dazed from source, do: "end can't stand this way; end drowsing"}
Sticky Stakes:
  - prints: wa5e954b
    runs: part
    rules: [{when: deals damage, ask: "With the Sticky upgrade?", to: other}]
Bear Trap:
  - prints: w7536811
    tiers: ["the target shifts $b away from it", "$D; $T", "$D; $T"]
    effect: sprung (self) (encounter)
    rules:
      - {when: turn start, of: enemy, ask: "Stepping in it?"}
      - {when: force moved, of: anyone, ask: "Into it?", to: subject}
    conditions:
      - name: sprung
        text: "It does nothing until it is reset. Clear this then."
        rules: [{do: cannot use Bear Trap}]
  - prints: wb6b7764
    effect: sprung (self) (encounter)
    rules:
      - {when: turn start, of: enemy, ask: "Stepping in it?"}
      - {when: force moved, of: anyone, ask: "Into it?", to: subject}
    conditions:
      - name: sprung
        text: "It does nothing until it is reset. Clear this then."
        rules: [{do: cannot use Bear Trap}]
Snare:
  - prints: w8c07853 w4acb65f
    text_runs: false
    effect: sprung (self) (encounter)
    rules:
      - {when: turn start, of: enemy, ask: "Stepping in it?"}
      - {when: force moved, of: anyone, ask: "Into it?", to: subject}
      - {name: Hoisted, when: landed, if: [unresisted, target has restrained this way], do: hoisted (encounter)}
    conditions:
      - name: sprung
        text: "It does nothing until it is reset. Clear this then."
        rules: [{do: cannot use Snare}]
      - name: hoisted
        text: "It hangs $1 squares up, and drops when it saves."
        rules:
          - {name: Drops, when: turn start, of: anyone, if: not has restrained from source, ask: "Did it drop from the snare?", do: fall $1}
          - {when: turn start, of: anyone, if: not has restrained from source, do: end hoisted}
Spike Trap:
  - prints: w5d7a6a0
    runs: part
    effect: sprung (self) (encounter)
    rules:
      - {when: turn start, of: enemy, ask: "Stepping in it?"}
      - {when: force moved, of: anyone, ask: "Into it?", to: subject}
    conditions:
      - name: sprung
        text: "It does nothing until it is reset. Clear this then."
        rules: [{do: cannot use Spike Trap}]
Spinning Blades:
  - prints: w1ccfca7
    rules: [{when: [turn start, force moved], of: anyone, ask: "Moving beside it? An ally that shifts is safe.", to: subject}]
Whirling Flails:
  - prints: w46d89d9
    runs: part
    rules: [{when: [turn start, force moved], of: anyone, ask: "With Spiked Flails: moving within its reach?", to: subject}]
Dart:
  - prints: we862ac4
    rules: [{when: turn start, of: enemy, if: not has deactivated, ask: "Setting off its trigger?"}]
Toppling Pillar:
  - prints: we3bfd35
    text_runs: false
    effect: toppled (self) (encounter)
    rules:
      - {when: zero, if: not has toppled, to: pick}
      - {when: turn start, of: enemy, if: not has toppled, ask: "Setting off its trigger?", to: pick}
    conditions:
      - name: toppled
        text: "It lies where it fell, as difficult terrain."
Heavy Gate:
  - prints: wae40042 w72b1c39
    text_runs: false
    effect: sprung (self) (encounter)
    tiers: ["$D; slide $a (no stability)", "$D; A < $a restrained (save ends)", "$D; A < $a restrained (save ends)"]
    rules:
      - {when: turn start, of: enemy, ask: "Setting off its trigger?", to: pick}
    conditions:
      - name: sprung
        text: "It does nothing until it is reset. Clear this then."
        rules: [{do: cannot use Heavy Gate}]
Ram:
  - prints: wd61a8f0 w32d7030
    text_runs: false
    effect: sprung (self) (encounter)
    tiers: ["$D; slide $a (no stability)", "$D; $T", "$D; $T"]
    rules:
      - {when: turn start, of: enemy, ask: "Setting off its trigger?", to: pick}
    conditions:
      - name: sprung
        text: "It does nothing until it is reset. Clear this then."
        rules: [{do: cannot use Ram}]
Allied Awareness:
  - prints: wc7c93dd
    runs: part
    rules: [{when: fight start}]
    also:
      - name: Thrown Torch
        effect: $2 fire damage (self)
  - prints: w8170891 wd2086af wa5468dc
    runs: text
    rules: [{when: fight start}]
  - prints: w590380d
    runs: part
    rules:
      - {name: Cover of the stakes, of: ally, ask: "Among the stakes, against a damaging ability?", do: bane on ability rolls against it}
      - {when: fight start}
Allied Awareness (second roll):
  - prints: w7a465ce
    runs: text
    roll: null
    test: intuition
Controlling the Shield:
  - prints: wbb9a421
    runs: part
    rules: [{name: Pavise held, when: fight start, ask: "Who holds it?", to: pick, pick: 1, do: behind pavise (encounter)}]
    conditions:
      - name: behind pavise
        text: "It has cover and half its speed. Clear this when it lets go."
        ends_if_source: dies
        rules:
          - {do: speed halved}
          - {when: damaged, ask: "From an ability, through the shield?", do: halve}
          - {when: damaged, to: source, ask: "From an ability, through the shield?", do: the damage taken in kind}
          - {name: Pavise cover, ask: "A damaging ability, through the shield?", do: bane on ability rolls against it}
Movement:
  - prints: wb9014b1
    runs: note
Upgrades:
  - prints: wbccfdee w0e7f6ff w4c2e057 w95b67fa w339dc28 w78d2a20 w0118209 w6882db4
      w2c8ac51 w846438f wd4962d7 wf82e35f wffab29b w918ef54 w66d48c7
    runs: text
    rules: [{when: fight start}]
  - prints: wb44d5ed
    rules:
      - {name: Poisonous Spores, when: turn start, of: anyone, if: subject has dazed from self, ask: "With that upgrade?", to: subject, do: $2 poison damage}
      - {name: Carnivorous Plants, when: turn start, of: anyone, if: subject has prone, ask: "With that upgrade, and among them?", to: subject, do: $4 acid damage}
  - prints: w7c318f0 wfd90c67
    runs: part
    rules:
      - {when: fight start}
      - {name: Repeating, when: round start, if: has sprung, ask: "With that upgrade?", do: end sprung}
      - {name: Rapid Repeating, when: turn start, of: anyone, if: has sprung, ask: "With that upgrade?", do: end sprung}
  - prints: wf084e4f w2cf51cb w33be881 w92e4a33 wce491be
    runs: note
  - prints: w8e79ee3
    rules:
      - {name: Poisonous Thorns, when: deals damage, if: not other object, ask: "With that upgrade?", to: other, do: bleeding (save ends)}
  - prints: w8773c7e
    runs: text
    rules: [{name: Magma Flow, when: round start, ask: "With that upgrade?"}]
  - prints: w9ab7736
    rules:
      - {name: Bear Trap, when: landed, if: [named Bear Trap, unresisted], ask: "With the Chain upgrade?", do: end slowed this way; restrained (save ends)}
  - prints: w2a2e5e8 wd8f2370
    runs: part
    rules:
      - {name: Poison, when: deals damage, if: [not other object, not other has envenomed], ask: "With that upgrade?", to: other, do: envenomed (save ends)}
    conditions:
      - name: envenomed
        text: "It takes $2 poison damage as each of its turns starts."
        rules: [{when: turn start, do: $2 poison damage}]
  - prints: wd10edfa w2c201db
    runs: part
    rules:
      - {when: fight start}
      - {name: Poison Darts, when: deals damage, if: [not other object, not other has envenomed], ask: "With that upgrade?", to: other, do: envenomed (save ends)}
    conditions:
      - name: envenomed
        text: "It takes $2 poison damage as each of its turns starts."
        rules: [{when: turn start, do: $2 poison damage}]
Upgrade:
  - prints: w918ef54 w66d48c7 w284d4d8
    runs: text
    rules: [{when: fight start}]
  - prints: wf084e4f w79223d8 w22db7c4 w2cf51cb wc8dd835
    runs: note
  - prints: w8e79ee3
    rules:
      - {name: Poisonous Thorns, when: deals damage, if: not other object, ask: "With that upgrade?", to: other, do: bleeding (save ends)}
  - prints: w8773c7e
    runs: text
    rules: [{name: Magma Flow, when: round start, ask: "With that upgrade?"}]
  - prints: w9ab7736
    rules:
      - {name: Bear Trap, when: landed, if: [named Bear Trap, unresisted], ask: "With the Chain upgrade?", do: end slowed this way; restrained (save ends)}
Upgrade (test):
  - prints: wb15e823 w80896e4
    runs: text
Empowered Will:
  - prints: wa751e73
    runs: part
    rules:
      - {when: deals damage, of: ally, once: round, may: true, to: other, do: $2 damage}
      - {when: damaged, of: ally, if: damage > $3, once: round, may: true}
Psionic Pulse:
  - prints: w1c05554
    action: passive
    rules: [{when: zero, to: allies, do: dazed (next turn)}]
Psionic Barrier:
  - prints: w95299cc
    rules: [{when: damaged, of: ally, do: halve}]
Tree's Nourishment:
  - prints: wb1526f0
    runs: part
    rules:
      - {when: round start, ask: "Which enemies on the ground have Might below $1, plus $3 for each round after its first?", to: enemies, pick: any, do: $2 corruption damage}
Mighty Fruit:
  - prints: w55817e5
    runs: part
    rules:
      - {when: turn start, of: anyone, once: round, ask: "Beside it, and eating a fruit?", to: subject, do: $1 temporary stamina; fruit fed (encounter)}
    conditions:
      - name: fruit fed
        text: "Its Might is $2 higher for each fruit, up to $3: set it by hand, and back after the fight."
Damage Immunity:
  - prints: w9df52be
    rules: [{if: not corruption or fire, do: damage immunity $1}]
Arrow Storm:
  - prints: wb2fbd67 w7174e01
    effect: unloaded (self) (encounter)
    conditions:
      - name: unloaded
        text: "It cannot shoot until Reload is used."
        rules: [{do: cannot use Arrow Storm; cannot use Screamers}]
Screamers:
  - prints: wd460ecd w6ba9900
    roll: 2  # as the book has it, where Forge Steel has +0
    effect: unloaded (self) (encounter)
    conditions:
      - name: unloaded
        text: "It cannot shoot until Reload is used."
        rules: [{do: cannot use Arrow Storm; cannot use Screamers}]
Arcing Shot:
  - prints: w64791b0 w3cd49c0
    text_runs: false
    effect: unloaded (self) (encounter)
    conditions:
      - name: unloaded
        text: "It cannot shoot until Reload is used."
        rules: [{do: cannot use Arcing Shot}]
Release Bolt:
  - prints: wd15a4a1 wb8c6f40
    effect: unloaded (self) (encounter)
    conditions:
      - name: unloaded
        text: "It cannot shoot until Reload is used."
        rules: [{do: cannot use Release Bolt; cannot use Chain Bolt; cannot use chain abilities}]
Chain Bolt:
  - prints: w962a49f w168585b
    effect: unloaded (self) (encounter)
    conditions:
      - name: unloaded
        text: "It cannot shoot until Reload is used."
        rules: [{do: cannot use Release Bolt; cannot use Chain Bolt; cannot use chain abilities}]
Upgrades (second roll):
  - prints: w59a56c6
    runs: part
    action: action
    keywords: [ranged, strike, weapon, chain]  # This is Chain Bolt, under a name that no rule can say.
    effect: unloaded (self) (encounter)
    conditions:
      - name: unloaded
        text: "It cannot shoot until Reload is used."
        rules: [{do: cannot use Release Bolt; cannot use Chain Bolt; cannot use chain abilities}]
Boiling Oil:
  - prints: w4f2c49d w1f4df81
    rules: [{name: From above, when: use, ask: "Poured from above?", do: edge}]
    effect: unloaded (self) (encounter)
    conditions:
      - name: unloaded
        text: "It cannot shoot until Reload is used."
        rules: [{do: cannot use Boiling Oil}]
      - name: burning
        text: "It takes $1 fire damage as each of its turns starts. An object takes $2 as each round ends."
        rules:
          - {when: turn start, if: not object, do: $1 fire damage}
          - {when: round end, if: object, do: $2 fire damage}
Gout of Flame:
  - prints: wa104010 wbf92baf
    effect: unloaded (self) (encounter)
    conditions:
      - name: unloaded
        text: "It cannot shoot until Reload is used."
        rules: [{do: cannot use Gout of Flame}]
      - name: burning
        text: "It takes $1 fire damage as each of its turns starts. An object takes $2 as each round ends."
        rules:
          - {when: turn start, if: not object, do: $1 fire damage}
          - {when: round end, if: object, do: $2 fire damage}
Upgrades (second roll) 2:
  - prints: w95b2cd0
    runs: part
    action: action
    keywords: [ranged, strike, weapon]
    tiers: ["pull $a", "pull $a3", "pull $b"]
Crank the Chain:
  - prints: wbe8b95f
    runs: part
Crank Chain:
  - prints: w6f4bb26
    runs: part
Reload:
  - prints: wc7dc343 w0f4f82d wd8cdc83 w6c46ed5 wdca6d4f we9de433 w4217d0b w73d99ea wc067fa5 wb710079
    once: round
    text_runs: false
    effect: end unloaded (self)
Spot:
  - prints: w92ed2f3 wa64acfa w5efd395 w9ef8724 wf0f3257 wbe9c629
    once: round
    effect: sighted (self) (encounter)
    conditions:
      - name: sighted
        text: "Its next shot has an edge, and reaches $1 further."
        rules:
          - {do: edge on ability rolls}
          - {when: gains unloaded, do: end sighted}
  - prints: weaac62e w7736ea2
    once: round
    effect: sighted (self) (encounter)
    conditions:
      - name: sighted
        text: "Its next shot has an edge, and reaches $1 further."
        rules:
          - {if: named Release Bolt or named Chain Bolt or keyword chain, do: edge on ability rolls}
          - {when: gains unloaded, do: end sighted}
Roll the Wheel:
  - prints: wbeb828f
    runs: part
    tiers: $D; push $a
    effect: rolling (self) (encounter)
    rules: [{when: turn start, of: anyone, if: has rolling, ask: "Is anyone in its path?", to: pick}]
    conditions:
      - name: rolling
        text: "It rolls $1 squares as each turn starts, until it explodes."
        rules: [{do: immune deactivated}]
      - name: burning
        text: "It takes $6 fire damage as each of its turns starts. An object takes $7 as each round ends."
        rules:
          - {when: turn start, if: not object, do: $6 fire damage}
          - {when: round end, if: object, do: $7 fire damage}
    also:
      - name: Wheel Explodes
        action: free reaction
        text: It bursts when it is destroyed or meets something too big to roll over.
        keywords: [area]
        roll: 2
        tiers: $D; $T
        effect: end rolling (self)
        rules:
          - {when: zero, if: has rolling, to: pick}
          - {name: Blown apart, when: use, to: self, do: die}
      - name: Start Rolling
        text: For when nobody is in its path yet.
        effect: rolling (self) (encounter)
  - prints: w033067d
    runs: part
    roll: 2
    tiers: ["$4 damage; push $5", "$8 damage; push $9", "$11 damage; push $12"]
    effect: rolling (self) (encounter)
    rules: [{when: turn start, of: anyone, if: has rolling, ask: "Is anyone in its path?", to: pick}]
    conditions:
      - name: rolling
        text: "It rolls $1 squares as each turn starts, until it explodes."
        rules: [{do: immune deactivated}]
      - name: burning
        text: "It takes $29 fire damage as each of its turns starts. An object takes $30 as each round ends."
        rules:
          - {when: turn start, if: not object, do: $29 fire damage}
          - {when: round end, if: object, do: $30 fire damage}
    also:
      - name: Wheel Explodes
        action: free reaction
        text: It bursts when it is destroyed or meets something too big to roll over.
        keywords: [area]
        roll: 2
        tiers: ["$17 damage; push $18; M < $19 burning (save ends)", "$22 damage; push $23; M < $24 burning (save ends)", "$26 damage; push $27; M < $28 burning (save ends)"]
        effect: end rolling (self)
        rules:
          - {when: zero, if: has rolling, to: pick}
          - {name: Blown apart, when: use, to: self, do: die}
      - name: Start Rolling
        text: For when nobody is in its path yet.
        effect: rolling (self) (encounter)
Getting Inside (test):
  - prints: w8c17055
    tiers: ["$D", "No effect", "aloft (encounter)"]
High Ground and Cover:
  - prints: wfb1b9a0
    runs: part
    rules: [{when: fight start, ask: "Who is inside?", to: pick, do: aloft (encounter)}]
    conditions:
      - name: aloft
        text: "In the tower, it has high ground and cover against those outside. Clear this when it leaves."
        ends_if_source: dies
        rules:
          - {if: not other has aloft, do: edge on ability rolls; bane on strikes against it}
          - {name: Tower cover, if: [not other has aloft, not strike], ask: "A damaging ability?", do: bane on ability rolls against it}
Your Fears Become Manifest:
  - prints: wc5747a1 wcdfbb41
    effect: push $1
    rules: [{when: round start, if: not has deactivated, ask: "Which enemies are in the burst?", to: pick}]
Dimensional Flicker:
  - prints: w2314c95
    runs: text
    rules: [{when: round start}]
Chronal Superhighway:
  - prints: w5d1cea7
    rules:
      - {when: turn start, of: ally, ask: "Within $1, and teleporting?", to: subject, do: edge on power rolls (encounter) (once)}
Sitting on the Throne (test):
  - prints: wcdf8ca5
    tiers: ["$a fire damage", "No effect", "attuned (encounter)"]
    conditions:
      - name: attuned
        text: "It may sit on the throne."
Sitting on the Throne:
  - prints: wdd68ebe
    runs: part
    rules:
      - {when: gains attuned, of: anyone, if: not subject has hierophant, ask: "Sitting on it?", to: subject, do: hierophant (encounter)}
      - {name: Seated, when: fight start, ask: "Who sits on it already?", to: pick, pick: 1, do: hierophant and attuned (encounter)}
    conditions:
      - name: hierophant
        text: "It sits on the throne and may use its abilities. It and its allies within $3 may deal fire damage."
        ends_if_source: dies
        rules:
          - {if: not source has deactivated, do: fire immunity $2; +$4 stability}
          - {if: [not source has deactivated, not other has attuned], do: bane on strikes against it}
          - {if: other is source, do: bane on presence tests}
          - {name: Near the throne, of: ally, if: not source has deactivated, ask: "Within $1 of the throne?", do: fire immunity $2}
  - prints: we7592bf
    runs: part
    roll: null
    test: presence
    tiers: ["$a fire damage", "No effect", "attuned (encounter)"]
    rules:
      - {name: Takes the seat, when: landed, if: tier = 3, ask: "Sitting on it?", do: hierophant (encounter)}
    conditions:
      - name: attuned
        text: "It may sit on the throne."
      - name: hierophant
        text: "It sits on the throne and may use its abilities. It and its allies within $3 may deal fire damage."
        ends_if_source: dies
        rules:
          - {if: not source has deactivated, do: fire immunity $2; +$4 stability}
          - {if: [not source has deactivated, not other has attuned], do: bane on strikes against it}
          - {if: other is source, do: bane on presence tests}
          - {name: Near the throne, of: ally, if: not source has deactivated, ask: "Within $1 of the throne?", do: fire immunity $2}
Primordial Flare:
  - prints: w1068736
    rules: [{when: landed, do: sun struck (encounter)}]
    conditions:
      - name: sun struck
        text: "It has fire weakness $1 until the hierophant's turn starts. Clear it then if nobody bears that status."
        rules:
          - {do: fire weakness $1}
          - {when: turn start, of: anyone, if: subject has hierophant, do: end sun struck}
Solar Accretion:
  - prints: w60ec085
    runs: text
    rules: [{when: [winded, zero], of: anyone, if: [fire, imposes hierophant], ask: "Within range?"}]
Nova:
  - prints: w897cef2
    runs: part
    effect: $2 fire damage
    rules: [{when: zero, to: pick}]
Light of the Northern Sun:
  - prints: w88b7f66
    runs: part
    rules:
      - {when: fight start}
      - {name: Thawed by the sun, when: always, of: anyone, if: not has deactivated, ask: "Has it cold immunity, and is it within $2?", do: fire weakness $3}
      - {name: Cold in the sun, when: deals damage, of: anyone, if: [cold, not has deactivated], once: turn, ask: "By an ability, within $2?", to: subject, do: $4 fire damage}
