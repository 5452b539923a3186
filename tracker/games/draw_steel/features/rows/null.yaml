Faster than the Eye:
  - prints: w30e7c01
    rules: [{to: pick, pick: $1, do: A damage}]
Inertial Step:
  - prints: wc994535
    text_runs: false
A Squad Unto Myself:
  - prints: w6df6e3c
    text_runs: false
Chronal Spike:
  - prints: w10a98d3
    runs: part
    also:
      - name: Spike Instead
        action: passive
        rules:
          - when: uses
            if: [not acting, signature or named melee free strike or named ranged free strike]
            do: Chronal Spike may take the place of a granted strike at its usual cost
Null Field:
  - prints: wa5ecbaa wa40daad
    text_runs: false
    rules: [{when: always, of: enemy, if: not dying, ask: "In the Null Field?", do: potency -$1}]
    also:
      - name: Gravitic Disruption
        cost: $2
        effect: gravitic disruption (self, start)
        conditions:
          - name: gravitic disruption
            text: Enemies hurt in its field can be slid.
            rules:
              - &one_a_turn {do: cannot use gravitic disruption; cannot use anchor the field; cannot use synaptic break}
              - when: damaged
                of: enemy
                if: not dying
                ask: "In the field, and first hurt this turn?"
                to: subject
                do: slide $4
      - name: Anchor the Field
        cost: $2
        effect: inertial anchor (self, start)
        conditions:
          - name: inertial anchor
            text: An enemy that starts its turn in the field does not shift.
            rules: [*one_a_turn, {when: turn start, of: enemy, if: not dying}]
      - name: Synaptic Break
        cost: $2
        effect: synaptic break (self, start)
        conditions:
          - name: synaptic break
            text: Potencies are higher against enemies in its field.
            rules:
              - *one_a_turn
              - {of: [self, ally], if: [other enemy, not dying], ask: "Is the target in the Null Field?", do: potency +$5}
Inertial Shield:
  - prints: w61e4bf1
    spend: {effect: one potency -$2}
    rules: [{when: damaged, do: halve}, {name: Shield Knockback, when: use, to: enemies, pick: 1, do: use Knockback}]
  - prints: we8fb77e
    text_runs: false
    spend: {effect: one potency -$2}
    rules: [{when: damaged, do: halve}]
  - prints: w6a15e9b
    runs: part
    spend: {effect: one potency -$2}
    rules: [{when: damaged, do: halve}, {name: Shield Knockback, when: use, to: enemies, pick: 1, do: use Knockback}]
  - prints: w93a7932
    spend: {effect: one potency -$2}
    rules: [{when: damaged, do: halve}, {name: Shield Grab, when: use, to: enemies, pick: 1, do: use Grab}]
Null Speed:
  - prints: wa99f27b
    runs: note
Metakinetic Mastery:
  - prints: w58eb228
    runs: note
Chronokinetic Mastery:
  - prints: w276a6bc
    runs: note
Psionic Leap:
  - prints: w62f5306
    runs: note
Rapid Processing:
  - prints: wa99cdbc
    runs: note
Discipline 2:
  - prints: w53cb3fa
    runs: note
    rules: [{when: uses, if: [named knockback, peak resource >= $1]}]
  - prints: wc349c6e
    rules: [{if: [named knockback, peak resource >= $1], do: +$I forced movement}]
  - prints: w1da757d
    runs: text
    rules: [{when: uses, once: turn, if: [psionic or named knockback, peak resource >= $1]}]
Chronokinetic Mastery (Discipline 2):
  - prints: wb4e5d8a
    runs: note
Psionic Martial Arts:
  - prints: wdddea79 w7825c0f
    also:
      - name: Grab
        action: maneuver
        keywords: [melee, weapon]
        target: One creature
        roll: intuition
        tiers: [No effect, grabbed, grabbed]
      - name: Knockback
        action: maneuver
        keywords: [melee, weapon]
        target: One creature
        roll: intuition
        tiers: [push 1, push 2, push 3]
        text: It may be a slide.
Metakinetic Mastery (Discipline 2):
  - prints: wfaca9d0
    rules: [{if: [named knockback, peak resource >= 2], do: +$I forced movement}]
Discipline 4:
  - prints: wf363efb
    rules: [{when: [damaged, force moved, holds ground], once: round, if: peak resource >= $1, do: $2 surges}]
  - prints: w0cdce0f
    rules:
      - {when: uses, once: turn, if: peak resource >= $1, ask: "Moved as part of it?", do: $3 surges}
  - prints: wb6d70da
    rules:
      - {when: gains grabbed, of: enemy, once: turn, if: [other is self, peak resource >= $1], do: $3 surges}
      - when: [turn end, force moved]
        of: enemy
        once: turn
        if: peak resource >= $1
        ask: "Did it move in the Null Field?"
        do: $3 surges
Metakinetic Mastery (Discipline 4):
  - prints: w5ac0ae2
    rules: [{when: [damaged, force moved, holds ground], once: round, if: peak resource >= 4, do: $1 surges}]
Chronokinetic Mastery (Discipline 4):
  - prints: wc4ddc50
    rules: [{when: uses, once: turn, if: peak resource >= 4, ask: "Moved as part of it?", do: $2 surges}]
Chronokinetic Mastery Improvement:
  - prints: we4372a1 wb50dbce
    rules:
      - &moved
        name: One More Surge
        when: uses
        once: turn
        if: peak resource >= $1
        ask: "Moved as part of it?"
        do: 1 surge
  - prints: w0ea843a
    rules:
      - *moved
      - {when: uses, if: [heroic, cost >= 3, peak resource >= $5], do: $6 temporary stamina}
      - {name: Farther, if: peak resource >= $5, do: +$I forced movement}
Dance of Blows:
  - prints: w548ac2f
    rules: [{to: enemies, pick: $1, do: slide I}]
Impart Force:
  - prints: w289b449
    rules:
      - {do: edge}
      - {name: Too Big, when: hit, if: [target object, target larger], do: negate}
      - {name: Imparted Pain, if: not target object, ask: "How many squares was it pushed?", to: targets, do: $1 x the number psychic damage}
      - {name: Imparted Pain, if: [target object, not target larger], ask: "How many squares was it pushed?", to: targets, do: $1 x the number psychic damage}
Blur:
  - prints: w4ab89c4
    text_runs: false
    effect: "extra action (self); blurred (self, this turn, once)"
    conditions:
      - name: blurred
        text: Its next signature or heroic ability has an edge.
        rules:
          - {if: signature or heroic, do: edge on ability rolls}
          - {when: uses, if: [heroic, not rolled, not reaction, not named blur], do: end blurred}
Stabilizing Field:
  - prints: w016567e
    text_runs: false
    effect: "stabilizing field (self, encounter)"
    conditions:
      - name: stabilizing field
        text: "Its field is larger, weakens enemy potencies and sheds effects."
        rules:
          - {if: [other enemy, not dying], do: potency -$2 against it}
          - {of: ally, if: [other enemy, not dying], ask: "In the Null Field?", do: potency -$2 against it}
          - {when: turn start, if: [ailing, not dying, not has dazed or surprised], may: true, do: end one effect}
          - when: turn start
            of: ally
            if: [subject ailing, not dying, not subject has dazed or surprised]
            ask: "In the Null Field?"
            to: subject
            do: end one effect
Reorder:
  - prints: w99d5484
    rules: [{when: turn start, if: recipient ailing, to: [self, allies], pick: $2, do: end one effect}]
Anticipating Strike:
  - prints: w61e311e
    runs: part
    rules: [{when: uses, of: enemy, if: main action, ask: "Adjacent?"}]
Elemental Buffer:
  - prints: wf3a7888
    runs: text
    rules: [{when: damaged, if: acid or cold or corruption or fire or lightning or poison or sonic}]
Psi Boost:
  - prints: wf99fa4e
    runs: part
    rules:
      - name: Heightened Power
        if: [psionic, targets = 1, rolled, main action or maneuver]
        cost: $8
        do: +$I damage on abilities
      - name: Magnified Power
        if: [psionic, targets = 1, main action or maneuver]
        cost: $9
        do: potency +$I on abilities
      - name: Sharpened Power
        if: [psionic, targets = 1, main action or maneuver]
        cost: $12
        do: edge on ability rolls
Inertial Sink:
  - prints: w4061b4d
    runs: part
    rules:
      - {do: falls $1 shorter}
      - {name: Sunk Impact, when: damaged, if: not rolled, ask: "From being force moved?", do: reduce $L}
      - {do: +$I effective size}
Metakinetic Mastery Improvement:
  - prints: wfdd4e1a w31ae9b4
    rules:
      - {name: One More Surge, when: [damaged, force moved, holds ground], once: round, if: peak resource >= $1, do: 1 surge}
  - prints: w22c1ce9
    runs: part
    rules:
      - {name: One More Surge, when: [damaged, force moved, holds ground], once: round, if: peak resource >= $1, do: 1 surge}
      - {when: uses, if: [heroic, cost >= 3, peak resource >= $4], do: $5 temporary stamina}
      - {name: Farther, if: peak resource >= $4, do: +$I forced movement}
Inertial Fulcrum:
  - prints: w8bdbae2
    rules:
      - when: uses
        if: [named inertial shield or named inertial absorption, not dying]
        ask: "Who is in the Null Field?"
        to: enemies
        pick: $1
        do: I damage
      - when: uses
        if: [named synaptic anchor, not dying]
        ask: "Was the damage the null's own? Who is in the Null Field?"
        to: enemies
        pick: $1
        do: I damage
Inertial Absorption:
  - prints: waf05831
    rules: [{when: damaged, if: [not other is self, not collision], do: halve; damage only; $1 surges}]
Synaptic Anchor:
  - prints: w0bc0739
    rules:
      - when: damaged
        of: [self, ally]
        if: [other enemy, not dying, not collision]
        ask: "In the Null Field?"
        to: other
        do: halve; I < AVERAGE dazed (save ends)
      - name: Anchor's Pain
        when: uses
        of: enemy
        if: [main action, subject has dazed this way]
        to: subject
        do: I psychic damage
Manifold Resonance:
  - prints: w80d48de
    runs: part
    rules:
      - {when: uses, once: turn}
      - {name: Resonance, do: no banes on power rolls}
      - {name: Resonance, of: ally, if: not dying, ask: "In the Null Field?", do: no banes on power rolls}
Order:
  - prints: w019ed4b
    runs: text
    rules: [{when: fight start}]
Inertial Dampener:
  - prints: w7440cb2
    rules:
      - {do: +$I stability}
      - {of: ally, if: not dying, ask: "In the Null Field?", do: +$I stability}
      - {name: Dampener's Backlash, when: [force moved, holds ground], if: other enemy, to: other, do: I psychic damage}
      - name: Dampener's Backlash
        when: [force moved, holds ground]
        of: ally
        if: [other enemy, not dying]
        ask: "In the Null Field?"
        to: other
        do: I psychic damage
Kinetic Shield:
  - prints: wa937b35
    runs: part
    tiers: $a temporary stamina
    rules: [{when: landed, if: temp = $a1 or temp = $a2 or temp = $a3, do: kinetic shield (encounter)}]
    conditions:
      - name: kinetic shield
        text: It does not bleed, even dying, while this temporary Stamina lasts.
        rules:
          - {if: temp >= 1, do: immune bleeding}
          - {when: damaged, if: temp = 0, do: end kinetic shield}
          - {when: gains temporary health, if: not temp = $a1 or temp = $a2 or temp = $a3, do: end kinetic shield}
Phase Inversion Strike:
  - prints: wbb98171 wddb1f78
    text_runs: false
    rules:
      - {name: Teleported Free, when: hit, if: target has grabbed or restrained, do: end grabbed; end restrained}
      - {name: No Room, when: hit, ask: "Could it not be teleported?", do: damage only}
Relentless Nemesis:
  - prints: w37c322c
    text_runs: false
    effect: nemesis (user's start)
    conditions:
      - name: nemesis
        text: The null may shift after it whenever it moves.
        rules: [{when: [turn start, force moved]}]
Arcane Disruptor:
  - prints: w8be74ae
    tiers: ["$D; M < WEAK weakened and disrupted (save ends)", "$D; M < AVERAGE weakened and disrupted (save ends)", "$D; M < STRONG weakened and disrupted (save ends)"]
    conditions:
      - name: disrupted
        text: Supernatural abilities that cost Malice hurt it.
        needs: weakened
        rules: [{when: uses, if: [magic or psionic, cost >= 1], do: $I damage}]
Phase Strike:
  - prints: wdd5f54a
    tiers: ["$D; I < WEAK slowed and phased (save ends)", "$D; I < AVERAGE slowed and phased (save ends)", "$D; I < STRONG slowed and phased (save ends)"]
    conditions:
      - name: phased
        text: It is less stable and gets no tier $2.
        rules: [{do: -$1 stability; at most tier 2 on ability rolls}]
Psychic Pulse:
  - prints: w2f20e25
    text_runs: false
    effect: "2 x I psychic damage; psychic pulse (self, start)"
    conditions:
      - name: psychic pulse
        text: "Its field is larger, and hurts enemies as this turn ends."
        rules: [{when: turn end, if: [not dying, recipient enemy], to: pick, do: I psychic damage}]
Absorption Field:
  - prints: wa132028
    text_runs: false
    effect: "absorption field (self, encounter)"
    conditions:
      - name: absorption field
        text: "Its field is larger, and enemies in it have a bane."
        rules: [{when: uses, of: enemy, if: [rolled, not dying], ask: "In the Null Field?", do: bane}]
Molecular Rearrangement Field:
  - prints: wf2d7b0e
    text_runs: false
    effect: "molecular field (self, encounter)"
    conditions:
      - name: molecular field
        text: "Its field is larger, cuts enemies and shields allies."
        rules:
          - when: turn start
            of: enemy
            if: not dying
            ask: "In the Null Field, or entering it?"
            to: subject
            do: I < AVERAGE bleeding (save ends)
          - name: Into the Field
            when: force moved
            of: enemy
            if: not dying
            once: round
            per: subject
            ask: "Moved into the Null Field, for the first time this round?"
            to: subject
            do: I < AVERAGE bleeding (save ends)
          - when: turn start
            of: ally
            if: not dying
            ask: "In the Null Field, or entering it?"
            to: subject
            do: I temporary stamina
          - name: Into the Field
            when: force moved
            of: ally
            if: not dying
            once: round
            per: subject
            ask: "Moved into the Null Field, for the first time this round?"
            to: subject
            do: I temporary stamina
Synapse Field:
  - prints: wd656e8e
    text_runs: false
    effect: "synapse field (self, encounter)"
    conditions:
      - name: synapse field
        text: "Its field is larger, and rolled damage hurts enemies in it more."
        rules:
          - when: damaged
            of: enemy
            if: [rolled, not dying]
            ask: "In the Null Field?"
            to: subject
            do: 2 x I psychic damage
Heat Sink:
  - prints: w4ce2a6d
    text_runs: false
    effect: "heat sink (self, start)"
    conditions:
      - name: heat sink
        text: "Its field is larger, conceals allies and chills enemies as this turn ends."
        rules:
          - {when: turn end, if: [not dying, recipient enemy], to: pick, do: I cold damage}
          - {name: Concealed, if: not dying, do: bane on strikes against it}
          - {name: Concealed, of: ally, if: not dying, ask: "In the Null Field?", do: bane on strikes against it}
Cryokinetic Mastery:
  - prints: we6e7af8
    runs: note
Entropic Adaptability:
  - prints: wc8327e7
    runs: note
Gravitic Charge:
  - prints: w28fa0a3
    text_runs: false
    tiers: vertical slide $a (no stability)
I Am the Weapon:
  - prints: we50e757
    rules: [{do: immune bleeding}]
Instant Action:
  - prints: w0ce7af3
    rules:
      - {when: turn start, once: fight, if: [round = 1, not has surprised], do: $1 surges; edge on ability rolls (EoT)}
      - when: turn start
        once: fight
        if: has surprised
        cost: $2
        do: end surprised; $1 surges; edge on ability rolls (EoT)
Chilling Readiness:
  - prints: w5a1f848
    rules: [{when: fight start, ask: "How many Victories?", do: the number surges}]
Iron Body:
  - prints: wffc61a5
    effect: $1 temporary stamina (self); +$I stability (self, encounter)
Ice Pillars:
  - prints: wd88581c
    text_runs: false
Phase Leap:
  - prints: wb80c3f3
    text_runs: false
    effect: afterimage (self, next turn)
    conditions:
      - name: afterimage
        text: It acts from its afterimage too, beside which enemies have a bane.
        rules: [{when: uses, of: enemy, if: rolled, ask: "Beside the afterimage?", do: bane}]
Arcane Purge:
  - prints: wc9ffd23
    conditions:
      - name: suppressed
        text: Its turns, its supernatural abilities and those that cost Malice hurt it.
        rules:
          - {when: turn start, do: $2I psychic damage}
          - {when: uses, if: magic or psionic or cost >= 1, do: $2I psychic damage}
Absolute Zero:
  - prints: w24118d2
    runs: part
    tiers: $a temporary stamina; absolute zero (encounter)
    conditions:
      - name: absolute zero
        text: Its cold immunity counts against all damage, dying does not hinder it, and its potencies are higher.
        rules: [{do: potency +$1 on abilities; damage immunity $2I}, {when: zero}]
Heat Drain:
  - prints: wc93a199
    runs: part
    rules:
      - {when: turn start, if: recipient has restrained this way, to: enemies, do: I cold damage}
      - {name: Drained, when: deals damage, of: enemy, if: [potency, subject has restrained this way], do: potency -$1}
Realitas:
  - prints: w0635100
    runs: part
    rules: [{when: turn start, if: recipient has dazed this way, to: enemies, do: 2 x I psychic damage}]
Shared Momentum:
  - prints: wdb668fd
    runs: note
Cryokinetic Mastery Improvement:
  - prints: wce598c4 wd71aab2
    rules:
      - &grabbed {name: One More Surge, when: gains grabbed, of: enemy, once: turn, if: [other is self, peak resource >= $1], do: 1 surge}
      - &in_the_field {<<: *grabbed, when: [turn end, force moved], if: peak resource >= $1, ask: "Did it move in the Null Field?"}
  - prints: w9e567cb
    rules:
      - *grabbed
      - *in_the_field
      - {when: uses, if: [heroic, cost >= 3, peak resource >= $5], do: $6 temporary stamina}
      - {name: Farther, if: peak resource >= $5, do: +$I forced movement}
Synaptic Triage:
  - prints: w384158b
    rules:
      - {when: turn start, if: ailing, may: true, do: pay $1; end one effect}
      - {when: turn start, of: ally, if: [subject ailing, not subject minion], ask: "In the Null Field?", to: subject, do: pay $1; end one effect}
    runs: part  # Only what a save or a turn's end would end is offered.
