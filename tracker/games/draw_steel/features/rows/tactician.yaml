“Strike Now!”:
  - prints: wafa2fee
    rules: [{if: target ally, do: use signature}]
Mark:
  - prints: w911bb0e
    effect: marked (encounter)
    rules:
      - name: New Mark
        when: zero
        of: enemy
        if: [subject has marked from self, not has dazed or surprised]
        ask: "Whom? Name any other that stays marked too."
        to: pick
        do: marked (encounter)
  - prints: w48f05ba
    target: Two creatures
    effect: marked (encounter)
    rules:
      - name: New Mark
        when: zero
        of: enemy
        if: [subject has marked from self, not has dazed or surprised]
        ask: "Whom? Name any other that stays marked too."
        to: pick
        do: marked (encounter)
  - prints: w544b757
    runs: part
    effect: marked (encounter)
    rules:
      - name: New Mark
        when: zero
        of: enemy
        if: [subject has marked from self, not has dazed or surprised]
        ask: "Whom? Name any other that stays marked too."
        to: pick
        do: marked (encounter)
  - prints: w81d2c2a
    effect: marked (encounter)
    rules:
      - name: New Mark
        when: zero
        of: enemy
        if: [subject has marked from self, not has dazed or surprised]
        ask: "Whom? Name any other that stays marked too."
        to: pick
        do: marked (encounter)
    also:
      - name: Strike the Mover
        action: free reaction
        cost: $3
        trigger: A marked creature tries to move within reach.
        rules: [{when: use, may: true, if: target enemy, do: free strike}]
Mark: Trigger:
  - prints: wbbba52e
    rules: &benefits
      - name: "Mark: Damage"
        when: deals damage
        of: [self, ally]
        if: [rolled, other has marked from self]
        either: true
        do: +$2R damage
      - name: "Mark: Recovery"
        when: deals damage
        of: [self, ally]
        if: [rolled, other has marked from self, subject hurt]
        either: true
        to: subject
        do: recovery
      - name: "Mark: Taunt"
        when: deals damage
        if: [rolled, melee, other has marked from self]
        either: true
        to: other
        do: taunted (next turn)
      - name: "Mark: Shift"
        when: deals damage
        of: [self, ally]
        if: [rolled, other has marked from self]
        either: true
        to: subject
        do: the damage's dealer may shift $R squares
  - prints: w2d52894 we9c1972 w1b87126
    text_runs: false
    rules: *benefits
Now!:
  - prints: wd33cd40
    effect: free strike
Parry:
  - prints: w972275a
    text_runs: false
    rules: [{when: damaged, of: [self, ally], if: not other is self, do: halve; potency -$2}]
Commanding Presence:
  - prints: wc4a6b35
    runs: note
Covert Operations:
  - prints: w1b0e77f
    runs: note
Studied Commander:
  - prints: wfed5a9b
    runs: note
Improved Field Arsenal:
  - prints: wae93c93
    runs: note
Battle Cry:
  - prints: w1d68551
    tiers: $a surges
Advanced Tactics:
  - prints: w2873c54
    runs: part
    spend: {effect: potency +$2}
    rules: [{when: deals damage, of: ally, to: subject, do: $1 surges}]
I've Got Your Back:
  - prints: wed29945
    rules: [{to: pick, do: recovery}]
Inspiring Strike:
  - prints: w985b2f6
    tiers: $D
    rules:
      - {if: tier <= 2, to: pick, do: recovery}
      - if: tier = 3
        ask: "The tactician and one ally?"
        to: pick
        do: "recovery; edge on ability rolls (encounter, once)"
Hammer And Anvil:
  - prints: w9235eb4
    tiers: $D
    rules:
      - {if: tier = 1, to: pick, do: use signature}
      - {if: tier = 2, to: pick, do: "edge on signature strikes (round, once); use signature"}
      - {if: tier = 3, ask: "Which $a3 allies?", to: pick, do: "edge on signature strikes (round, once); use signature"}
Rout:
  - prints: w1c90cc6
    effect: "rout (self, encounter)"
    runs: part
    conditions:
      - name: rout
        text: A marked creature with Reason below the average potency is frightened of whoever hurts it.
        ends_if_source: falls
        rules: [{when: damaged, of: enemy, if: subject has marked from self}]
Overwatch:
  - prints: we032de2
    runs: part
    rules: [{when: turn start, of: enemy, ask: "Does it move?", to: subject}]
    spend: {effect: R < AVERAGE slowed (EoT)}
Goaded:
  - prints: weed01c4
    rules: [{when: targeted, of: [self, ally], if: [strike, other has marked from self], do: redirect}]
Out of Position:
  - prints: we5b4182
    rules: [{when: fight start, to: pick, do: marked (encounter); slide $2 (no stability)}]
Master of Arms:
  - prints: w6416249
    runs: text
    rules: [{when: uses, if: [weapon, bane]}]
Seize the Initiative:
  - prints: w7461a17
    runs: text
    rules: [{when: fight start, if: not has surprised}]
I Predicted That:
  - prints: we9c0639
    rules: [{of: ally, ask: "Within $1?", do: edge on reason tests}]
Coordinated Execution:
  - prints: wb99b792
    runs: text
    rules: [{when: deals damage, of: ally, if: [rolled, subject has hiding]}]
Grandmaster of Arms:
  - prints: wc670564
    rules:
      - if: [weapon, signature or named melee free strike or named ranged free strike]
        ask: "A kit's signature ability or weapon?"
        do: automatic tier $3 on ability rolls
Warmaster:
  - prints: wfea21f7
    runs: text
    rules: [{when: uses, of: [self, ally], once: round, if: other has marked from self}]
Infiltration Tactics:
  - prints: w78f19bd
    rules:
      - {when: gains hiding, do: $2 surges}
      - {when: gains hiding, of: ally, ask: "Within $1?", to: subject, do: $2 surges}
Grand Strategy:
  - prints: w47be13f
    runs: note
Distracted:
  - prints: w275ec3e
    runs: note
Leave No Trace:
  - prints: wd5d4e52
    runs: note
Asymmetric Warfare:
  - prints: w8207561
    runs: note
Try Me Instead:
  - prints: wcf90485
    text_runs: false
    rules: [{to: pick, do: recovery}]
Mind Game:
  - prints: w3e3425c
    effect: "mind game (self, start)"
    conditions:
      - name: mind game
        text: "The first ally to damage a marked creature can spend a Recovery."
        rules:
          - when: deals damage
            of: ally
            if: other has marked from self
            may: true
            to: subject
            do: recovery; end mind game (self)
    rules:
      - {if: not target has marked, do: edge}
      - {to: enemies, if: recipient targeted or has marked from self, do: marked (encounter)}
Fog of War:
  - prints: w0b16a00
    runs: part
    rules: [{to: enemies, if: recipient targeted or has marked from self, do: marked (encounter)}]
Targets of Opportunity:
  - prints: w7f64b29
    runs: part
    effect: $1 surges (self)
    rules: [{to: enemies, if: recipient targeted or has marked from self, do: marked (encounter)}]
Squad! Forward!:
  - prints: w67a48c2
    runs: note
Frontal Assault:
  - prints: wde55f6c
    text_runs: false
    effect: "frontal assault (self, encounter)"
    conditions:
      - name: frontal assault
        text: "Once a turn, who damages a marked creature can push it and shift."
        ends_if_source: falls
        rules:
          - when: deals damage
            of: [self, ally]
            if: other has marked from self
            once: turn
            may: true
            to: other
            do: push $1
Hit ’Em Hard!:
  - prints: w413f09b
    runs: part
    effect: "hit hard (self, encounter)"
    conditions:
      - name: hit hard
        text: "Who damages a marked creature gains surges."
        ends_if_source: falls
        rules:
          - {when: deals damage, of: [self, ally], if: other has marked from self, to: subject, do: $1 surges}
Stay Strong and Focus!:
  - prints: w1882e5b
    effect: "stay strong (self, encounter)"
    conditions:
      - name: stay strong
        text: "Who damages a marked creature can spend a Recovery."
        ends_if_source: falls
        rules:
          - when: deals damage
            of: [self, ally]
            if: [other has marked from self, subject hurt]
            may: true
            to: subject
            do: recovery
Squad! On Me!:
  - prints: w6d42abc
    effect: "+$M stability (user's start); $1 surges"
No Dying on My Watch:
  - prints: we0e9ff7
    runs: part
    rules: [{when: deals damage, of: enemy, if: other ally}]
Melee Superiority:
  - prints: wf9e0416
    rules:
      - when: landed
        if: [named melee free strike, target acting]
        ask: "An opportunity attack?"
        do: speed $1 (EoT)
