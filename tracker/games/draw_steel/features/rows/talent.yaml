Kinetic Grip:
  - prints: wbc0391e
    rules:
      - {when: hit, if: [strained, tier 1], do: negate; vertical push $a1 + R}
      - {when: hit, if: [strained, tier 2], do: negate; vertical push $a2 + R}
      - {when: hit, if: [strained, tier 3], do: negate; vertical push $a3 + R; prone}
Kinetic Pulse:
  - prints: w483d819
    text_runs: false
    rules: [{if: strained, to: self, do: bleeding (start)}]
Mind Spike:
  - prints: wf44e567 w81b2438
    as_free_strike: true
    rules: [{when: hit, if: strained, do: +$1 damage; $2 irreducible psychic damage (self)}]
Awe:
  - prints: w93f29c2
    rules:
      - {when: hit, if: not target enemy, do: negate}
      - {if: not target enemy, do: $1 x P temporary stamina; end one effect}
    also:
      - name: Awe (no roll for an ally)
        action: passive
        rules: [{when: targeted, of: ally, if: [named awe, other is self], do: negate}]
Remote Assistance:
  - prints: w5c8e8a8
    effect: "assisted (user's start, once)"
    conditions:
      - name: assisted
        text: The next ability roll against it by an ally of the talent has an edge.
        rules: [{if: [other enemy, not other is source], do: edge against it}]
Flashback:
  - prints: wa5734d9
    runs: part
    rules: [{if: strained, to: self, do: $2 damage; slowed (save ends)}]
Feedback Loop:
  - prints: w2cc50ca
    rules:
      - {when: deals damage, of: enemy, if: other ally, to: subject, do: half the damage taken psychic damage}
Repulsive Ward:
  - prints: w38a7243
    rules: [{when: damaged, if: not other is self, ask: "Adjacent?", to: other, do: push R}]
Clarity:
  - prints: w74e8796
    runs: note
Telepathic Speech:
  - prints: w43bf55b
    runs: note
Scan:
  - prints: w45af7a5
    runs: note
"Forced Movement: Push":
  - prints: w6a90006
    runs: note
"Forced Movement: Pull":
  - prints: wf913676
    runs: note
"Forced Movement: Slide":
  - prints: w33a15f0
    runs: note
Optic Blast:
  - prints: w66efcf5
    runs: part
    rules:
      - {if: strained, to: self, do: R irreducible damage}
      - {name: Surge at Once, when: hit, if: [strained, targets = 1], may: true, do: $3 surge now}
      - {name: Blast's Surge, when: landed, if: [strained, targets = 1, not surged now], to: self, do: $3 surges}
      - {name: Blast's Surge, if: [strained, targets > 1], to: self, do: $3 surges; to spend it on this very blast correct the damage and the surges by hand}
Spirit Sword:
  - prints: wc7a17cd
    effect: $1 surges (self)
    rules: [{when: hit, if: strained, do: +$2 damage; $3 irreducible damage (self)}]
Minor Telekinesis:
  - prints: wad1ea97
    text_runs: false
    rules:
      - {if: target is self, do: slide R (no stability)}
      - {if: [target size <= 1, not target is self], do: slide R}
      - {if: [spend or cost >= 2, target size = 2, not target is self], do: slide R}
      - {name: Great Weight, if: [spend or cost >= 2, target size > 2, not target is self], ask: "Has it paid for that size?", do: slide R}
      - {if: [not spend or cost >= 2, target size > 1, not target is self], do: it is too big to move without more clarity}
      - {name: Vertical slide, cost: $1, to: self, do: the slide may be vertical}
Iron:
  - prints: w6795d36
    effect: $1 temporary stamina; $2 surges
    conditions:
      - name: ironclad
        text: More stability while its temporary Stamina lasts.
        rules:
          - {if: temp >= 1, do: +$R stability}
          - {when: damaged, if: temp < 1, do: end ironclad}
          - {when: gains temporary health, if: not temp = $1, do: end ironclad}
    rules:
      - {if: target temp <= $1, do: ironclad (encounter)}
      - {if: strained, to: self, do: cannot use maneuvers (save ends)}
Repel:
  - prints: w0885b10
    runs: part
    rules:
      - {when: damaged, of: [self, ally], do: halve}
      - name: Repel the Movement
        when: force moved
        of: [self, ally]
        if: other enemy
        do: "the movement is $R squares shorter, and at 0 its source can be moved that far away"
Entropy Ward:
  - prints: wd8aceec
    rules:
      - {when: damaged, if: not other is self, to: other, do: no reactions (next turn); -$R speed (next turn)}
      - name: Entropy for the Rest
        when: damaged
        if: other minion
        ask: "Did more than one minion deal it? (Count the others as NAME*N.)"
        to: other
        do: no reactions (next turn); -$R speed (next turn)
Incinerate:
  - prints: w26156a4
    text_runs: false
    effect: "fire column (self, start)"
    conditions:
      - name: fire column
        text: Its fire still burns in the area.
        rules:
          - when: turn start
            of: enemy
            ask: "Starts in the fire, or enters it? (Count minions as NAME*N.)"
            to: subject
            do: $1 fire damage
          - name: Into the Fire
            when: force moved
            of: enemy
            once: round
            per: subject
            ask: "Moved into the fire, for the first time this round? (Count minions as NAME*N.)"
            to: subject
            do: $1 fire damage
    rules: [{if: strained, to: self, do: "end fire column; fire column (EoT)"}]
Gravitic Burst:
  - prints: wc19a52a
    text_runs: false
    rules: [{if: strained, to: self, do: weakened (EoT)}]
Choke:
  - prints: w27e732e
    rules:
      - {when: landed, if: not target has restrained this way, may: true, do: vertical pull $1}
      - when: landed
        if: target has restrained this way
        may: true
        do: vertical pull $1 (no stability) (even if restrained)
Reflector Field:
  - prints: wc05f8bb
    runs: part
    effect: "reflector field (self, start)"
    conditions:
      - name: reflector field
        text: "A ranged ability on an ally in its aura does nothing, and its user takes half of the damage."
        rules:
          - when: targeted
            of: ally
            if: [ranged, other enemy]
            ask: "In the aura?"
            do: negate; deal half of its damage to its user by hand, plus $2 to the talent if the field was raised under strain
Mind Projection:
  - prints: w6e15b8b
    runs: part
    effect: "projecting (self, encounter)"
    conditions:
      - name: projecting
        text: Its mind is abroad and its body lies senseless.
        rules: [{when: damaged, do: end projecting}]
Inertia Soak:
  - prints: w177a951
    text_runs: false
    effect: inertia soak (user's start)
    conditions:
      - name: inertia soak
        text: Collisions do not hurt it, and it can push those whom it passes.
        rules:
          - {do: immune collisions}
          - {when: turn start, if: not is source, ask: "Whom does it pass?", to: enemies, pick: any, do: push $R}
          - name: Inertia Soak (allies)
            when: turn start
            if: not is source
            ask: "Whom does it pass?"
            to: allies
            pick: any
            do: push $R (no stability)
      - {name: unmoored, text: Forced movement carries it farther., rules: [{if: has weakened this way, do: +$2 forced movement against it}]}
    rules:
      - {if: strained, to: self, do: weakened and unmoored (save ends)}
      - {name: Soaked Push, if: target is self, ask: "Whom does it pass?", to: enemies, pick: any, do: push R}
      - {name: Soaked Push (allies), if: target is self, ask: "Whom does it pass?", to: allies, pick: any, do: push R (no stability)}
Mind Recovery:
  - prints: wa258cef
    runs: text
    rules: [{when: healed, if: strained}]
Suspensor Field:
  - prints: w95081fa
    runs: text
    rules: [{when: force moved}]
Ease their Fall:
  - prints: w818c604
    rules:
      - {when: damaged, of: anyone, if: [collision, subject has midair from self], ask: "Within $1?", do: reduce $2; reduce $R}
    also:
      - name: Ease their Fall (sees it)
        action: passive
        conditions: [{name: midair, text: Its landing can be eased., rules: [{when: damaged, do: end midair}]}]
        rules:
          - {when: falls, of: anyone, to: subject, do: midair (this turn)}
          - {when: damaged, of: anyone, if: subject has midair, to: subject, do: end midair}
Again:
  - prints: wca2f3c0
    rules: [{when: uses, of: anyone, if: rolled, do: reroll}]
Battle Augmentation:
  - prints: w91747cc
    runs: note  # The importer has counted its Stamina and damage.
Psi Boost:
  - prints: w6615e5c
    runs: part
    rules:
      - name: Heightened Power
        if: [psionic, targets = 1, rolled, main action or maneuver]
        cost: $8
        do: +$R damage on abilities
      - name: Magnified Power
        if: [psionic, targets = 1, main action or maneuver]
        cost: $9
        do: potency +$R on abilities
      - name: Sharpened Power
        if: [psionic, targets = 1, main action or maneuver]
        cost: $12
        do: edge on ability rolls
Cascading Strain:
  - prints: wa5b7f89
    rules:
      - {when: damaged, if: [not other enemy or ally, not collision], ask: "From the strain?", to: enemies, pick: $1, do: the damage taken in kind}
Speed of Thought:
  - prints: wb3f74ad
    runs: text
    rules: [{when: uses, once: round, if: [reaction, not dying]}]
Stasis Shield:
  - prints: w6ed60fe
    runs: part
    rules:
      - {when: damaged, of: [self, ally], ask: "Out of harm's way, and the talent not strained?", do: negate}
      - {when: damaged, of: [self, ally], if: subject has grabbed or restrained, ask: "Out of harm's way, and the talent not strained?", to: subject, do: end grabbed; end restrained}
Fortress of Perfect Thought:
  - prints: w613817a
    rules: [{do: +$1 reason against potencies; +$1 intuition against potencies}]
Psion:
  - prints: w01ce88e
    runs: text
    rules: [{when: turn end, if: strained}]
Ancestral Memory:
  - prints: w6da4de5
    runs: note
Ease the Hours:
  - prints: wb0e799d
    runs: note
Distortion Temporal:
  - prints: w6ea46fb
    rules: [{when: turn start, of: ally, if: not dying, ask: "In the aura, or entering it?", to: subject, do: +$2 speed (this turn)}]
Omnisensory:
  - prints: w6811553
    runs: note
Doubling the Hours:
  - prints: w9bb4f9e
    runs: note
Fling Through Time:
  - prints: wf8f5b2e
    tiers: ["$D; P < WEAK weakened (save ends)", "$D; flung away (next turn); P < AVERAGE weakened (save ends)", "$D; flung away (next turn); P < STRONG weakened (save ends)"]
    conditions: [{name: flung away, text: 'It is off the map, and comes back where it was.', rules: [{do: cannot act}]}]
    rules: [{if: strained, to: self, do: $1 damage}, {if: [strained, tier = $3], to: self, do: gain $4}]
Soul Burn:
  - prints: w85aea17 waaf5dd1
    effect: bane on presence tests (encounter)
    rules:
      - {when: hit, if: strained, do: potency +$1; $2 damage (self)}
      - {name: Soul's Surges, when: landed, if: [strained, not surged now], to: self, do: $3 surges}
      - {name: Surges at Once, when: hit, if: strained, may: true, do: $3 surges now}
Rejuvenate:
  - prints: w9c5a6ce
    runs: part
    rules:
      - {name: Restore, may: true, do: restored (this turn); recovery}
      - {name: Refresh, may: true, do: gain $2; end all effects}
      - {name: Refresh, if: [tracked, strained, target is self], may: true, do: weakened and slowed (save ends)}
      - {name: Quicken, may: true, do: $3 surges; +$4 speed (encounter)}
      - {if: strained, to: self, do: weakened and slowed (save ends)}
    conditions:
      - name: restored
        text: It can spend more Recoveries.
        rules: [{name: Another Recovery, when: healed, if: hurt, may: true, do: recovery}]
Applied Chronometrics:
  - prints: w8d85055
    tiers: [for $a creatures, for $a creatures, for $a creatures]
    conditions:
      - name: quickened
        text: It is faster, cannot be dazed, and has a second maneuver on its turn.
        rules: [{do: +$1 speed; immune dazed}, {when: turn start, if: not is source}]
    rules:
      - {if: [tier 1, targets <= $a1], do: end dazed; quickened (user's start)}
      - {if: [tier 2, targets <= $a2], do: end dazed; quickened (user's start)}
      - {if: [tier 3, targets <= $a3], do: end dazed; quickened (user's start)}
      - {when: use, if: [tier 1, targets > $a1], pick: $a1, do: end dazed; quickened (user's start)}
      - {when: use, if: [tier 2, targets > $a2], pick: $a2, do: end dazed; quickened (user's start)}
      - {when: use, if: [tier 3, targets > $a3], pick: $a3, do: end dazed; quickened (user's start)}
      - {name: Strain of Haste, if: strained, to: self, do: speed halved (encounter)}
Entropic Bolt:
  - prints: wd694d26
    counters: [bolts]
    rules:
      - name: Entropy Builds
        when: hit
        if: target bolts >= 1
        ask: "How many bolts came before this one?"
        do: $1 x the number corruption damage
      - {name: Entropy, when: landed, do: +1 bolts}
      - {if: [strained, tier >= $3], to: self, do: gain $2}
Hoarfrost:
  - prints: wcd62f1b
    rules:
      - {when: landed, if: strained, do: "slowed (self, next turn)"}
      - {when: landed, if: [strained, unresisted, target has slowed this way], do: end slowed this way; restrained (EoT)}
Materialize:
  - prints: wfe8aa09
    text_runs: false
    rules:
      - {if: strained, to: self, do: R irreducible damage}
      - {name: It Explodes, if: strained, to: pick, do: R damage}
Levity and Gravity:
  - prints: w973002f
    rules: [{if: strained, to: self, do: half the damage taken damage}]
Precognition:
  - prints: w609b40d
    runs: part
    effect: precognition (user's start)
    conditions:
      - name: precognition
        text: "Rolls against it have a bane, and it can answer damage with a free strike as a triggered action."
        rules:
          - {do: bane against it}
          - {when: damaged, if: other enemy, ask: "Spend its triggered action?", do: free strike; count the triggered action by hand}
Smolder:
  - prints: w5f881dc
    tiers: "$N acid, corruption or fire damage"
    rules:
      - {when: landed, if: [acid, tier 1], do: R < WEAK acid weakness $a1 (save ends)}
      - {when: landed, if: [acid, tier 2], do: R < AVERAGE acid weakness $a2 (save ends)}
      - {when: landed, if: [acid, tier 3], do: R < STRONG acid weakness $($a3+$R) (save ends)}
      - {when: landed, if: [corruption, tier 1], do: R < WEAK corruption weakness $a1 (save ends)}
      - {when: landed, if: [corruption, tier 2], do: R < AVERAGE corruption weakness $a2 (save ends)}
      - {when: landed, if: [corruption, tier 3], do: R < STRONG corruption weakness $($a3+$R) (save ends)}
      - {when: landed, if: [fire, tier 1], do: R < WEAK fire weakness $a1 (save ends)}
      - {when: landed, if: [fire, tier 2], do: R < AVERAGE fire weakness $a2 (save ends)}
      - {when: landed, if: [fire, tier 3], do: R < STRONG fire weakness $($a3+$R) (save ends)}
      - {when: landed, if: not acid or corruption or fire, do: "with no type chosen, its weakness is yours to give"}
Force Orb:
  - prints: w8e454b9
    tiers: []
    roll: null
    counters: [orbs]
    effect: "end orbs (self); +$1 orbs (self); force orbs (self, encounter)"
    rules: [{if: strained, to: self, do: end orbs; +$5 orbs; weakened (encounter)}]
    conditions:
      - name: force orbs
        text: "Each orb is $2 damage immunity, and is lost to a hit or by firing it."
        rules:
          - {if: orbs = 1, do: damage immunity 1}
          - {if: orbs = 2, do: damage immunity 2}
          - {if: orbs = 3, do: damage immunity 3}
          - {if: orbs = 4, do: damage immunity 4}
          - {if: orbs >= 5, do: damage immunity 5}
          - {when: damaged, do: -$3 orbs}
          - {name: Last Orb, when: [damaged, uses], if: orbs < 1, do: end weakened this way; end force orbs}
    also:
      - name: Fire an Orb
        once: turn
        keywords: [psionic, ranged, strike]
        roll: reason
        tiers: $D
        rules: [{to: self, do: -1 orbs}, {name: no orbs, when: always, if: orbs < 1, do: cannot use fire an orb}]
Perfect Clarity:
  - prints: w5d51ee9
    effect: clear minded (user's start); +$1 speed (user's start)
    rules: [{if: strained, to: self, do: $4 damage; no reactions (save ends)}]
    conditions:
      - name: clear minded
        text: Its next power roll has a double edge, and tier $2 gives the talent clarity.
        rules:
          - {do: double edge on power rolls}
          - {when: [uses, tests], if: tier = $2, to: source, do: gain $3}
          - {when: [uses, tests], if: tier >= 1, do: end clear minded}
Steel Ward:
  - prints: waa2b810
    rules: [{when: damaged, do: damage immunity $R (next turn)}]
Vanishing Ward:
  - prints: w5020277
    rules: [{when: damaged, do: invisible (next turn)}]
    conditions: [{name: invisible, text: It has concealment., rules: [{do: bane on strikes against it}]}]
Accelerate:
  - prints: w430be3d
    runs: note
Ease the Mind:
  - prints: wcaf3fa9 w0f41906
    runs: note
Slow:
  - prints: w236f587
    tiers:
      - P < WEAK slowed and lagging (save ends)
      - P < AVERAGE speed $a and lagging (save ends)
      - P < STRONG speed $a and lagging (save ends)
    conditions:
      - name: lagging
        text: No triggered actions while it is held back. The talent can let it go at any time.
        rules:
          - {if: has slowed or speed $a2 or speed halved this way, do: no reactions}
          - {when: [loses slowed, round end], if: not has slowed or speed $a2 or speed halved this way, do: end lagging}
      - name: holding time
        text: It is hurt as each round starts, while anyone is held back.
        rules:
          - {when: round start, if: imposes lagging, do: $3 damage (self)}
          - {when: round start, if: not imposes lagging, do: end holding time}
    rules:
      - {when: landed, if: [resisted, tier 1], do: speed halved and lagging (save ends)}
      - {when: landed, if: [resisted, tier >= 2], do: slowed and lagging (save ends)}
      - {name: Strained Potency, if: strained, do: potency +$1}
      - {name: Strain of Slow, if: strained, to: self, do: $2 damage; holding time (encounter)}
Overwhelm:
  - prints: w55b2519
    rules: [{if: strained, do: wept over (next turn)}]
    conditions:
      - name: wept over
        text: The talent has no triggered actions or free strikes.
        rules:
          - {of: enemy, if: subject is source, do: no reactions; cannot use melee free strike; cannot use ranged free strike}
Synaptic Override:
  - prints: w1fa8650
    text_runs: false
    tiers: [owes free strike (this turn), owes signature (this turn); it shifts first, owes signature (this turn); it moves first]
    rules: [{if: strained, to: self, do: $1 damage; weakened (EoT)}]
Statis Field:
  - prints: w8ac31fb
    runs: part
    tiers: ["P < WEAK slowed (user's start)", "P < AVERAGE speed $a (user's start)", "P < STRONG restrained (user's start)"]
    effect: stasis field (self, start)
    conditions:
      - name: stasis field
        text: Nobody in its area dies while it lasts.
        rules: [{when: zero, of: anyone}]
    rules:
      - {when: hit, if: not target enemy, do: negate}
      - {name: Strain of Stasis, if: strained, to: self, do: restrained (start)}
Mind Snare:
  - prints: w3d6eae1
    rules:
      - {when: landed, if: [unresisted, strained], do: "tightly snared (encounter)"}
      - when: turn start
        of: enemy
        if: [subject has slowed this way, not subject has tightly snared from self]
        ask: "How many squares does it leave?"
        to: subject
        do: $1 x the number psychic damage
    conditions:
      - name: tightly snared
        text: While it is slowed, each square hurts more, and the talent has a double bane against it.
        needs: slowed
        rules:
          - {when: turn start, if: has slowed this way, ask: "How many squares does it leave?", do: $2 x the number psychic damage}
          - {if: [has slowed this way, other is source], do: double bane against it}
Borrow From the Future:
  - prints: w2f83f97
    runs: part
    effect: borrowed time (self, next round)
    conditions: [{name: borrowed time, text: It gains no clarity., rules: [{when: turn start}]}]
Fate:
  - prints: wb2a7799
    tiers: []
    roll: null
    effect: damage weakness $1 (user's next turn); fated (user's next turn)
    conditions: [{name: fated, text: Any damage knocks it down., rules: [{when: damaged, do: prone}]}]
    rules: [{if: strained, do: use Painful Vision}, {if: strained, to: self, do: weakened (save ends)}]
    also: [{name: Painful Vision, keywords: [chronopathy, psionic, melee, strike], roll: presence, tiers: $D}]
Acceleration Field:
  - prints: w0f29299
    runs: part
    tiers: []
    roll: null
    effect: borrowed action (next turn)
    conditions: [{name: borrowed action, text: 'If it acts now, it has no main action on its next turn.', rules: [{when: turn start}]}]
    rules: [{name: Time Backlash, if: strained, ask: "Itself, and which enemies?", to: pick, do: use Time Backlash}]
    also: [{name: Time Backlash, keywords: [chronopathy, psionic, ranged], roll: presence, tiers: $D; $T}]
Hypersonic:
  - prints: w0709e6d
    text_runs: false
    rules:
      - {name: Out of Restraints, if: has restrained, do: one bane fewer}
      - {name: Out of the Grab, if: [has grabbed, not target imposes grabbed], ask: "Is its grabber outside the line?", do: one bane fewer}
      - {name: Breaks Free, if: has grabbed or restrained, to: self, do: end grabbed; end restrained}
      - {when: landed, if: [tracked, strained, tier >= $1], do: "slowed (EoT); slowed (self, EoT)"}
      - {when: landed, if: [not tracked, strained, tier >= $1], pick: all, do: "slowed (EoT); slowed (self, EoT)"}
Soulbound:
  - prints: w186287c
    target: Two enemies, or when strained three and itself
    runs: part
    tiers: ["$D; A < WEAK stitched (save ends)", "$D; A < AVERAGE stitched (save ends)", "$D; A < STRONG stitched (save ends)"]
    conditions:
      - name: stitched
        text: It shares half of its damage with the other targets, who are stitched too.
        rules: [{ask: "Apart from its fellows?", do: bane on power rolls}, {when: damaged}]
Doubt:
  - prints: w6dd55f1
    runs: part
    rules:
      - {name: It Has a Soul, if: not target is soulless, do: edge}
      - {name: Confidence, when: use, to: [self, allies], pick: $1, do: "double edge on power rolls (encounter, once)"}
      - {if: [strained, tier = $2], to: [self, targets], do: damage weakness $3 (save ends)}
Mindwipe:
  - prints: wdaa3e8e
    tiers: ["$D; R < WEAK bane on power rolls (encounter, once)", $D; $T, $D; $T]
    effect: speechless (encounter)
    rules: [{if: strained, to: self, do: $1 damage}]
Exothermic Shield:
  - prints: wf1a96f5
    effect: exothermic (user's start)
    conditions:
      - name: exothermic
        text: It shrugs off cold and fire, its strikes burn, and so do those who come close.
        rules:
          - {do: cold immunity $1; fire immunity $2}
          - {when: hit, if: strike, do: $2R fire damage}
          - {when: targeted, if: [melee, other enemy], to: other, do: $3 fire damage}
          - {when: targeted, if: [named free strike, other enemy], ask: "In melee?", to: other, do: $3 fire damage}
    rules: [{if: strained, do: "$4 surges; weakened and slowed (self, save ends)"}]
Steel:
  - prints: we4c2670
    effect: steel skin (user's start)
    conditions:
      - name: steel skin
        text: It is hard to hurt or hinder, and throws others farther.
        rules: [{do: damage immunity $1; immune slowed; immune weakened; +$2 forced movement}]
    rules: [{if: strained, to: self, do: cannot use maneuvers (save ends)}]
Gravitic Well:
  - prints: w09b563b
    target: Each enemy and object in the area, or when strained each creature
    text_runs: false
    tiers: $D; vertical pull $a
Greater Kinetic Grip:
  - prints: w7fc47aa
    runs: part
    tiers: ["slide $a + R; M < WEAK, it may be vertical", "slide $a + R; M < AVERAGE, it may be vertical", "slide $a + R; prone; M < STRONG, it may be vertical"]
    rules: [{if: strained, to: self, do: $1 damage; weakened (save ends); add back what stability took off}]
Fulcrum:
  - prints: w0d9a722
    runs: part
    tiers: "an area of $a squares around it"
    rules: [{when: landed, if: not target is self, do: vertical push $1}]
Gravitic Nova:
  - prints: wea473aa
    text_runs: false
    rules:
      - {name: Critical Nova, when: hit, if: critical, do: $2 damage}
      - {if: strained, to: self, do: weakened (save ends)}
      - {name: Burnt Out, if: [strained, critical], to: self, do: die}
Levitation Field:
  - prints: w8182d85
    runs: part
    rules: [{if: not spend, do: levitating (user's start)}, {if: spend, do: levitating (encounter)}]
    conditions: [{name: levitating, text: 'It can fly, and has no stability while it does.', rules: [{when: [force moved, holds ground]}]}]
Low Gravity:
  - prints: w854922b
    runs: note
Compulsion:
  - prints: w13783cf
    runs: note
Remote Amplification:
  - prints: w302ac76
    runs: note
Universal Connection:
  - prints: w00b13fe
    runs: note
Mindlink:
  - prints: w6e47fd3
    runs: part
    rules: [{when: healed, of: [self, ally], ask: "A Recovery of one who is linked? Which others?", to: pick, do: recovery}]
Synaptic Conditioning:
  - prints: w0aac345
    runs: part
    tiers: [$D; conditioned (save ends), $D; deeply conditioned (save ends), $D; turned (save ends)]
    conditions:
      - {name: conditioned, text: It is loath to harm the heroes., rules: [{if: target enemy, do: bane on ability rolls}]}
      - {name: deeply conditioned, text: It can hardly harm the heroes., rules: [{if: target enemy, do: double bane on ability rolls}]}
      - {name: turned, text: Its abilities take the heroes for allies., rules: [{when: turn start}]}
Resonant Mind Spike:
  - prints: w87476f5
    text_runs: false
    rules:
      - {if: strained, to: self, do: half the damage taken irreducible damage}
      - {name: Strained Critical, if: [strained, natural >= $1, not critical], to: self, do: extra action; that is a critical hit}
Synaptic Terror:
  - prints: wf1822a3
    runs: part
    rules:
      - {when: hit, if: not target enemy, do: negate}
      - {name: Emboldened, if: not recipient enemy, to: [self, targets], do: at least tier $1 on power rolls (user's start)}
Synaptic Dissipation:
  - prints: w6e4e8ce
    runs: part
    tiers: for $a creatures
    effect: blind to heroes (user's start)
    conditions:
      - name: blind to heroes
        text: The talent's side is invisible to it.
        rules: [{if: target enemy, do: bane on strikes}]
Vision:
  - prints: w9b598e5
    runs: text
    rules: [{when: turn start, once: fight}]
Triangulate:
  - prints: wf68b16b
    runs: text
    rules: [{when: uses, of: ally, if: ranged, may: true}]
