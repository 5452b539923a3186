Kinetic Grip:
  - prints: wbc0391e
    rules: [{if: strained, do: the strain makes this movement a vertical push}]
Kinetic Pulse:
  - prints: w483d819
    text_runs: false
    rules: [{if: strained, to: self, do: bleeding (start)}]
Mind Spike:
  - prints: wf44e567 w81b2438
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
Forced Movement: Push:
  - prints: w6a90006
    runs: note
Forced Movement: Pull:
  - prints: wf913676
    runs: note
Forced Movement: Slide:
  - prints: w33a15f0
    runs: note
Optic Blast:
  - prints: w66efcf5
    text_runs: false
    rules: [{if: strained, to: self, do: $3 surges; R irreducible damage}]
Spirit Sword:
  - prints: wc7a17cd
    effect: $1 surges (self)
    rules: [{when: hit, if: strained, do: +$2 damage; $3 irreducible damage (self)}]
Minor Telekinesis:
  - prints: wad1ea97
    text_runs: false
    effect: slide R
    rules: [{name: Vertical slide, cost: $1, to: self, do: the slide may be vertical}]
Iron:
  - prints: w6795d36
    runs: part
    effect: $1 temporary stamina; $2 surges; ironclad (encounter)
    conditions:
      - name: ironclad
        text: More stability while its temporary Stamina lasts.
        rules: [{if: temp >= 1, do: +$R stability}]
    rules: [{if: strained, to: self, do: no maneuvers (save ends)}]
Repel:
  - prints: w0885b10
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
      - {when: damaged, if: not other is self, to: other, do: no reactions (next turn); entropy (next turn)}
    conditions: [{name: entropy, text: Its speed is $R less.}]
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
            ask: "Starts in the fire, or enters it?"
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
      - {when: landed, if: not target has restrained from self, may: true, do: vertical pull $1}
      - when: landed
        if: target has restrained from self
        may: true
        do: vertical pull $1 (no stability) (even if restrained)
Reflector Field:
  - prints: wc05f8bb
    runs: part
    effect: "reflector field (self, start)"
    conditions:
      - name: reflector field
        text: "A ranged ability on an ally in its aura does nothing, and its user takes half of the damage."
        rules: [{when: targeted, of: ally, if: [ranged, other enemy], ask: "In the aura?", do: negate}]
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
    runs: part
    effect: inertia soak (user's start)
    rules: [{if: strained, to: self, do: weakened (save ends)}]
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
    runs: text
    rules: [{when: gains prone, of: [self, ally], ask: "From a fall within $1?"}]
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
      - when: damaged
        if: [strained, not other enemy]
        ask: "From the strain?"
        to: pick
        do: the damage taken damage
Speed of Thought:
  - prints: wb3f74ad
    runs: text
    rules: [{when: uses, once: round, if: [reaction, not dying]}]
Stasis Shield:
  - prints: w6ed60fe
    runs: part
    rules:
      - {when: damaged, of: [self, ally], ask: "Out of harm's way, and the talent not strained?", do: negate}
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
    runs: note
Omnisensory:
  - prints: w6811553
    runs: note
Doubling the Hours:
  - prints: w9bb4f9e
    runs: note
Fling Through Time:
  - prints: wf8f5b2e
    runs: part
    tiers: ["$D; P < WEAK weakened (save ends)", "$D; flung away (next turn); P < AVERAGE weakened (save ends)", "$D; flung away (next turn); P < STRONG weakened (save ends)"]
    rules: [{if: strained, to: self, do: $1 damage}, {if: [strained, tier = $3], to: self, do: gain $4}]
Soul Burn:
  - prints: waaf5dd1
    effect: bane on presence tests (encounter)
    rules: [{when: hit, if: strained, do: potency +$1; $2 damage (self); $3 surges (self)}]
Rejuvenate:
  - prints: w9c5a6ce
    runs: part
    rules: [{if: strained, to: self, do: weakened and slowed (save ends)}]
Applied Chronometrics:
  - prints: w8d85055
    runs: part
    effect: "end dazed; immune dazed (user's start)"
    rules: [{if: strained, to: self, do: speed halved (encounter)}]
Entropic Bolt:
  - prints: wd694d26
    runs: part
    rules: [{if: [strained, tier >= $3], to: self, do: gain $2}]
Hoarfrost:
  - prints: wcd62f1b
    rules:
      - {if: strained, to: self, do: slowed (next turn)}
      - {when: hit, if: [strained, tier 1], do: damage only; M < WEAK restrained (EoT)}
      - {when: hit, if: [strained, tier 2], do: damage only; M < AVERAGE restrained (EoT)}
      - {when: hit, if: [strained, tier 3], do: damage only; M < STRONG restrained (EoT)}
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
        rules: [{do: bane against it}, {when: damaged, if: other enemy}]
Smolder:
  - prints: w5f881dc
    runs: part
    tiers: ["$N acid, corruption or fire damage; R < WEAK smoldering (save ends)", "$N acid, corruption or fire damage; R < AVERAGE smoldering (save ends)", "$N acid, corruption or fire damage; R < STRONG smoldering (save ends)"]
    conditions:
      - name: smoldering
        text: "Weakness $a1 to the chosen type, or $a3 + $R from tier 3: add it by hand."
        rules: [{when: damaged, if: [acid or corruption or fire, not named smolder]}]
Force Orb:
  - prints: w8e454b9
    runs: part
    tiers: []
    roll: null
    counters: [orbs]
    effect: "+$1 orbs (self); force orbs (self, encounter)"
    conditions:
      - name: force orbs
        text: "Each orb is $2 damage immunity, and is lost to a hit or by firing it."
        rules: [{when: damaged, if: orbs >= 1, do: -$3 orbs}]
    also:
      - name: Fire an Orb
        once: turn
        keywords: [psionic, ranged, strike]
        roll: reason
        tiers: $D
        effect: -1 orbs (self)
Perfect Clarity:
  - prints: w5d51ee9
    effect: clear minded (user's start); speed bonus $1 (user's start)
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
Accelerate:
  - prints: w430be3d
    runs: note
Ease the Mind:
  - prints: wcaf3fa9
    runs: note
Slow:
  - prints: w236f587
    runs: part
    tiers:
      - speed halved and no reactions (save ends); P < WEAK slowed and speed halved and no reactions (save ends)
      - slowed and no reactions (save ends); P < AVERAGE speed $a and slowed and no reactions (save ends)
      - slowed and no reactions (save ends); P < STRONG speed $a and slowed and no reactions (save ends)
    rules: [{if: strained, do: potency +$1}, {name: Strain of Slow, if: strained, to: self, do: $2 damage}]
Overwhelm:
  - prints: w55b2519
    runs: part
    rules: [{if: strained, to: self, do: no reactions (start)}]
Synaptic Override:
  - prints: w1fa8650
    text_runs: false
    tiers: [owes free strike (round), owes signature (round); it shifts first, owes signature (round); it moves first]
    rules: [{if: strained, to: self, do: $1 damage; weakened (EoT)}]
