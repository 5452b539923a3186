“Strike Now!”:
  - prints: wafa2fee
    spend: {targets: 1}
    rules: [{if: [target ally, not target has dazed or surprised], do: use signature}]
Mark:
  - prints: w911bb0e
    effect: marked (encounter)
    rules: &new_mark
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
    rules: *new_mark
  - prints: w544b757
    runs: part
    effect: marked (encounter)
    rules: *new_mark
  - prints: w81d2c2a
    effect: marked (encounter)
    rules: *new_mark
    also: &mover
      - name: Strike the Mover
        action: free reaction
        cost: $3
        trigger: A marked creature tries to move within reach.
        text_runs: true
        rules: [{if: [target enemy, target has marked from self], do: free strike}]
  - prints: w72e7f65
    runs: part
    effect: marked (encounter)
    rules: *new_mark
    also: *mover
  - prints: w48d46a0
    runs: part
    target: Two creatures
    effect: marked (encounter)
    rules: *new_mark
"Mark: Trigger":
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
  - prints: we9c1972
    runs: part
    rules: *benefits
  - prints: w2d52894 w1b87126
    text_runs: false
    rules: *benefits
Now!:
  - prints: wd33cd40
    rules:
      - {if: target ally, do: free strike}
      - {if: target is self, to: allies, pick: 3, do: free strike}
Parry:
  - prints: w972275a
    text_runs: false
    rules: [{when: damaged, of: [self, ally], if: [not other is self, not collision], do: halve; potency -$2}]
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
    spend: {effect: potency +$2}
    rules:
      - {when: deals damage, of: ally, either: true, to: subject, do: $1 surges}
      - {name: Surges at Once, when: deals damage, of: ally, either: true, do: $1 surges now}
I've Got Your Back:
  - prints: wed29945
    rules: [{if: recipient hurt, ask: "Who is beside the target?", to: allies, pick: $1, do: recovery}]
Inspiring Strike:
  - prints: w985b2f6
    tiers: $D
    rules:
      - {if: [tier <= 2, recipient hurt], ask: "Who, within $b1?", to: [self, allies], pick: $a1, do: recovery}
      - {name: Own Edge, if: tier = 3, to: self, do: "edge on ability rolls (encounter, once)"}
      - {name: Own Recovery, if: [tier = 3, hurt], may: true, to: self, do: recovery}
      - name: Ally's Edge
        if: tier = 3
        ask: "Who, within $b3?"
        to: allies
        pick: $a3
        do: "edge on ability rolls (encounter, once)"
      - {name: Ally's Recovery, if: [tier = 3, recipient hurt], ask: "For that same ally?", to: allies, pick: $a3, do: recovery}
Hammer And Anvil:
  - prints: w9235eb4
    text_runs: false
    tiers: $D
    rules:
      - {if: [tier = 1, not recipient has dazed or surprised], to: allies, pick: $a1, do: use signature}
      - if: [tier = 2, not recipient has dazed or surprised]
        to: allies
        pick: $a2
        do: "edge on signature strikes (this turn, once); use signature"
      - if: [tier = 3, not recipient has dazed or surprised]
        to: allies
        pick: $a3
        do: "edge on signature strikes (this turn, once); use signature"
Rout:
  - prints: w1c90cc6
    effect: "rout (self, encounter)"
    conditions:
      - name: rout
        text: A marked creature may be frightened of whoever hurts it.
        ends_if_source: falls
        rules:
          - when: deals damage
            of: [self, ally]
            if: other has marked from self
            to: other
            do: "R < AVERAGE frightened (save ends, by subject)"
Overwatch:
  - prints: we032de2
    spend: {effect: R < AVERAGE slowed (EoT)}
    rules:
      - {when: turn start, of: enemy, ask: "Does it move?", to: subject}
      - {name: Overwatch Strike, when: use, to: allies, pick: $1, do: free strike}
Goaded:
  - prints: weed01c4
    rules:
      - {when: targeted, of: ally, if: [strike, other has marked from self, not targeted], do: redirect}
      - {when: targeted, of: [self, ally], if: [strike, other has marked from self, targeted], to: pick, do: redirect}
Out of Position:
  - prints: we5b4182
    rules: [{when: fight start, to: enemies, pick: $1, do: marked (encounter); slide $2 (no stability)}]
Master of Arms:
  - prints: w6416249
    rules: [{if: [weapon, signature or named Melee Free Strike or named Ranged Free Strike], ask: "With a kit's weapon?", do: one bane lifted on ability rolls}]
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
    rules: [{when: targeted, of: enemy, if: [rolled, other ally, other has hiding]}]  # Hiding has ended once the damage is dealt.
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
    rules: [{of: enemy, ask: "Within $2, and searching for a hidden hero?", do: bane on intuition tests}]
Asymmetric Warfare:
  - prints: w8207561
    runs: note
Try Me Instead:
  - prints: wcf90485
    text_runs: false
    rules: [{if: recipient hurt, ask: "Whose place is taken?", to: allies, pick: 1, do: recovery}]
Mind Game:
  - prints: w3e3425c
    effect: "mind game (self, start)"
    conditions:
      - name: mind game
        text: "The first ally to damage a marked creature can spend a Recovery."
        rules:
          - when: deals damage
            of: ally
            if: [other has marked from self, subject hurt, has mind game]
            may: true
            to: subject
            do: recovery
          - {name: Game Played, when: deals damage, of: ally, if: [other has marked from self, has mind game], do: end mind game}
    rules:
      - {if: not target has marked, do: edge}
      - {when: hit, to: enemies, if: recipient targeted or has marked from self, do: marked (encounter)}
Fog of War:
  - prints: w0b16a00
    text_runs: false
    effect: owes free strike (this turn); fog of war (self, encounter)
    rules: [{to: enemies, if: recipient targeted or has marked from self, do: marked (encounter)}]
    conditions:
      - name: fog of war
        text: For focus, a marked creature that is struck makes a free strike on one of the tactician's choosing.
        rules:
          - when: targeted
            of: enemy
            if: [strike, subject has marked from self, not other enemy]
            cost: $2
            to: subject
            pick: 1
            do: owes free strike (this turn)
Targets of Opportunity:
  - prints: w7f64b29
    runs: part
    effect: $1 surges (self); more targets (self, encounter)
    rules: [{to: enemies, if: recipient targeted or has marked from self, do: marked (encounter)}]
    conditions:
      - name: more targets
        text: For focus, a strike on a marked creature has $3 more target.
        rules:
          - when: targeted
            of: enemy
            if: [strike, subject has marked from self, not other enemy]
            cost: $2
            text: Amend that strike, to add $3 more target.
Squad! Forward!:
  - prints: w67a48c2
    runs: note
Frontal Assault:
  - prints: wde55f6c
    text_runs: false
    rules: [{to: [self, allies], do: frontal assault (encounter)}]
    conditions:
      - name: frontal assault
        text: "Once a turn, who damages a marked creature can push it and shift."
        ends_if_source: falls
        rules:
          - when: deals damage
            if: other has marked from source
            once: turn
            ask: "The first such damage this turn?"
            to: other
            do: push $1
          - {when: arrives, of: ally, if: is source, to: subject, do: frontal assault (encounter)}
Hit ’Em Hard!:
  - prints: w413f09b
    effect: "hit hard (self, encounter)"
    conditions:
      - name: hit hard
        text: "Who damages a marked creature gains surges."
        ends_if_source: falls
        rules:
          - {when: deals damage, of: [self, ally], if: [other has marked from self, not surged now], to: subject, do: $1 surges}
          - {name: Hit Hard at Once, when: deals damage, of: [self, ally], if: other has marked from self, either: true, do: $1 surges now}
          - name: Hit Hard Later  # Another feature's surges were used at once, which held back the first rule.
            when: deals damage
            of: [self, ally]
            if: [other has marked from self, surged now]
            either: true
            to: subject
            do: $1 surges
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
    rules: [{to: [self, targets], if: not recipient enemy, do: "+$M stability (user's start); $1 surges"}]
No Dying on My Watch:
  - prints: we0e9ff7
    runs: part
    rules:
      - {when: deals damage, of: enemy, if: other ally}
      - {name: Watch's Recovery, when: use, if: recipient hurt, ask: "Who was hurt?", to: allies, pick: 1, do: recovery}
      - name: Watch's Cover
        when: use
        ask: "Who was hurt, and how many enemies did the tactician pass?"
        to: allies
        pick: 1
        do: $1 x the number temporary stamina
Melee Superiority:
  - prints: wf9e0416
    rules:
      - when: landed
        if: [named melee free strike, not acting]
        ask: "An opportunity attack, in the course of a turn?"
        do: speed $1 (this turn)
Win This Day!:
  - prints: w6eab0ca
    runs: part
    rules:
      - {to: [self, targets], do: $1 surges}
      - {name: Winning Recovery, if: recipient hurt, to: [self, targets], pick: any, do: recovery}
      - name: Shake It All Off
        if: recipient ailing or has prone or has grabbed
        to: [self, targets]
        pick: any
        do: end all effects; end prone; end grabbed
Hustle!:
  - prints: w3c39d62
    text_runs: false
    rules:
      - {to: [self, targets], if: not recipient enemy, do: $3 surges}
      - {name: Hustle's Marks, if: recipient enemy, ask: "Which $1? Name any other that stays marked too.", to: pick, do: marked (encounter)}
Squad! Hit and Run!:
  - prints: w0ba8119
    text_runs: false
    rules:
      - {to: [self, targets], do: $1 surges}
      - if: not recipient has dazed or surprised
        to: [self, targets]
        do: "edge on signature abilities (this turn, once); use signature"
      - {name: Run and Hide, ask: "Who hides, once they have struck?", to: [self, targets], pick: any, do: hiding}
Squad! Remember Your Training!:
  - prints: w9727880
    rules: [{to: [self, targets], do: "$1 surges; double edge on signature abilities (this turn, once); use signature"}]
Floodgates Open:
  - prints: w0e3fb62
    effect: $1 surges
    rules:
      - if: not target has dazed or surprised
        do: "edge on signature abilities (this turn, once); potency +$2 on signature abilities (this turn, once); use signature"
Go Now and Speed Well:
  - prints: wadadfb0
    runs: part
    effect: $1 surges
    rules:
      - {if: not target has dazed or surprised, do: sped well (this turn)}
      - name: Sped Strike
        if: not target has dazed or surprised
        ask: "A signature ability? For a heroic one, use it."
        do: use signature
    conditions:
      - name: sped well
        text: It may use a signature or heroic ability at once, and better.
        rules:
          - {if: signature or heroic, do: double edge on ability rolls; potency +$2 on abilities; ignore immunity}
          - {when: uses, if: [signature or heroic, not named go now and speed well], do: end sped well}
Squad! Gear Check!:
  - prints: wefedb0b
    effect: $1 temporary stamina (self)
    rules: [{ask: "Who is beside the target?", to: allies, pick: any, do: $1 temporary stamina}]
Battle Plan:
  - prints: w30929f3
    text_runs: false
    effect: $2 surges (self); battle plan (self, encounter)
    rules:
      - {to: enemies, if: recipient targeted or has marked from self, do: marked (encounter)}
      - {name: Planned Surges, ask: "Who is within $1?", to: allies, pick: any, do: $2 surges}
    conditions:
      - name: battle plan
        text: For focus, a strike on a marked creature ignores immunity and hits harder.
        rules:
          - when: targeted  # Not at the damage, of which an immunity may leave none.
            of: enemy
            if: [strike, subject has marked from self, not other enemy]
            cost: $3
            do: +$3R damage; ignore immunity
Counterstrategy:
  - prints: w430161a
    runs: part
    effect: $1 surges (self); counterstrategy (self, encounter, user falls)
    conditions:
      - name: counterstrategy
        text: Whenever Malice is spent, it or an ally within $3 gains $4 of their resource.
        rules: [{when: uses, of: enemy, if: cost >= 1 or spend, to: [self, allies], pick: $2, do: gain $4}]
No Escape:
  - prints: w2ea9935
    text_runs: false
    rules:
      - {if: not target has marked, do: edge}
      - {when: hit, to: enemies, if: recipient targeted or has marked from self, do: marked (encounter)}
That One Is Mine!:
  - prints: wb2bc38b
    runs: part
    effect: mine alone (self, encounter, user falls)
    rules:
      - {if: not target has marked, do: edge}
      - {when: hit, to: enemies, if: recipient targeted or has marked from self, do: marked (encounter)}
    conditions: [{name: mine alone, text: "Against its marks, a signature or heroic ability may replace a free strike."}]
Finish Them!:
  - prints: wb888348
    rules:
      - {when: winded, of: enemy, if: not subject is leader or solo, to: subject, do: die}
      - {name: Finisher's Recovery, when: use, if: recipient hurt, ask: "Who winded it?", to: [self, allies], pick: 1, do: recovery}
Instant Retaliation:
  - prints: w89b3fa8
    rules: [{when: damaged, of: ally, if: other enemy, do: halve}]
Tactical Offensive:
  - prints: wd783633
    runs: note
Shock and Awe:
  - prints: w022723c
    runs: note
Shake It Off:
  - prints: w2bef3c2
    runs: part  # A test's consequence is the table's.
    rules:
      - {when: turn start, if: ailing, may: true, do: pay $1; end one effect}
      - {when: turn start, of: ally, if: [subject ailing, not subject minion], ask: "Beside the tactician?", to: subject, do: pay $1; end one effect}
Blot Out the Sun!:
  - prints: wa0c65c0
    runs: part  # That the strike is ranged, and on the marked, is the table's to see to.
    rules: [{to: [self, targets], do: "blotting (this turn, once); free strike"}]
    conditions:
      - name: blotting
        text: Its ranged free strike on a marked enemy has an edge, and no bane.
        rules: [{if: [named ranged free strike, target has marked from source], do: edge on strikes; no banes on strikes}]
Panic in Their Lines:
  - prints: w1ff6a56
    runs: part
    rules: [{ask: "Who was slid into another creature?", pick: any, do: owes free strike (this turn)}]
Command:
  - prints: wef3ede3
    runs: text
    rules:
      - {when: deals damage, of: [self, ally], if: [rolled, other has marked from self], may: true}
      - {when: uses, of: enemy, if: [rolled, subject has marked from self], may: true}
