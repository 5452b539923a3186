Your Allies Cannot Save You!:
  - prints: w887d36a
    rules:
      - {ask: "Which enemies are beside the target?", if: [not target minion, not recipient targeted], to: enemies, pick: any, do: push P}
      - {ask: "Which other minions and enemies are beside the target?", if: target minion, to: enemies, pick: any, do: push P}
The Gods Punish and Defend:
  - prints: wc567549
    rules:
      - if: [recoveries >= 1, recipient hurt, not recipient minion]
        to: [self, allies]
        pick: $1
        do: spend recovery (self); heal recovery value
Arrest:
  - prints: wf66acc6
    rules:
      - {name: Turn the Strike, when: targeted, of: anyone, if: &arrested [strike, other has grabbed this way], cost: $1, to: pick, do: redirect}
      - {name: Turn the Strike, when: targeted, of: anyone, if: *arrested, cost: $1, to: other, do: P holy damage}
Judgment:
  - prints: wc9bcbee
    effect: judged (encounter)
    also:
      - name: Halt the Judged
        action: free reaction
        cost: $2
        trigger: The judged starts to shift from beside the censor.
        effect: speed 0 (this turn)
        rules: [{name: Halting Strike, when: use, if: target enemy, may: true, do: free strike}]
    rules:
      - name: Smite the Judged
        when: uses
        of: enemy
        if: [main action, subject has judged from self, not has dazed or surprised]
        may: true
        to: subject
        do: 2 x P holy damage
      - name: Judge Another
        when: zero
        of: enemy
        if: [subject has judged from self, not has dazed or surprised]
        to: enemies
        pick: 1
        do: use Judgment
      - name: Hinder the Judged
        when: uses
        of: enemy
        if: [rolled, subject has judged from self, not has dazed or surprised]
        cost: $2
        ask: "Within $5?"
        either: true
        do: bane
      - name: Hinder Its Test
        when: always
        of: enemy
        if: [subject has judged from self, not has dazed or surprised]
        cost: $2
        ask: "Within $5?"
        do: bane on tests
      - name: Weaken the Judged
        when: uses
        of: enemy
        if: [potency, subject has judged from self, targets = $7, not has dazed or surprised]
        cost: $2
        ask: "Within $6?"
        either: true
        do: potency -$8
      - name: Taunt the Judged
        when: deals damage
        if: [melee, other has judged from self, not has dazed or surprised]
        cost: $2
        to: other
        do: taunted (next turn)
      - {name: Order Benefit, once: turn, may: true, do: vertical pull 2 x P}
  - prints: w6eb424d
    effect: judged (encounter)
    also:
      - name: Halt the Judged
        action: free reaction
        cost: $2
        trigger: The judged starts to shift from beside the censor.
        effect: speed 0 (this turn)
        rules: [{name: Halting Strike, when: use, if: target enemy, may: true, do: free strike}]
    rules:
      - name: Smite the Judged
        when: uses
        of: enemy
        if: [main action, subject has judged from self, not has dazed or surprised]
        may: true
        to: subject
        do: 2 x P holy damage
      - name: Judge Another
        when: zero
        of: enemy
        if: [subject has judged from self, not has dazed or surprised]
        to: enemies
        pick: 1
        do: use Judgment
      - name: Hinder the Judged
        when: uses
        of: enemy
        if: [rolled, subject has judged from self, not has dazed or surprised]
        cost: $2
        ask: "Within $5?"
        either: true
        do: bane
      - name: Hinder Its Test
        when: always
        of: enemy
        if: [subject has judged from self, not has dazed or surprised]
        cost: $2
        ask: "Within $5?"
        do: bane on tests
      - name: Weaken the Judged
        when: uses
        of: enemy
        if: [potency, subject has judged from self, targets = $7, not has dazed or surprised]
        cost: $2
        ask: "Within $6?"
        either: true
        do: potency -$8
      - name: Taunt the Judged
        when: deals damage
        if: [melee, other has judged from self, not has dazed or surprised]
        cost: $2
        to: other
        do: taunted (next turn)
      - {name: Order Benefit, once: turn, to: self, do: may teleport up to $2P squares nearer to the judged}
  - prints: w9ee9908
    effect: judged (encounter)
    also:
      - name: Halt the Judged
        action: free reaction
        cost: $2
        trigger: The judged starts to shift from beside the censor.
        effect: speed 0 (this turn)
        rules: [{name: Halting Strike, when: use, if: target enemy, may: true, do: free strike}]
    rules:
      - name: Smite the Judged
        when: uses
        of: enemy
        if: [main action, subject has judged from self, not has dazed or surprised]
        may: true
        to: subject
        do: 2 x P holy damage
      - name: Judge Another
        when: zero
        of: enemy
        if: [subject has judged from self, not has dazed or surprised]
        to: enemies
        pick: 1
        do: use Judgment
      - name: Hinder the Judged
        when: uses
        of: enemy
        if: [rolled, subject has judged from self, not has dazed or surprised]
        cost: $2
        ask: "Within $5?"
        either: true
        do: bane
      - name: Hinder Its Test
        when: always
        of: enemy
        if: [subject has judged from self, not has dazed or surprised]
        cost: $2
        ask: "Within $5?"
        do: bane on tests
      - name: Weaken the Judged
        when: uses
        of: enemy
        if: [potency, subject has judged from self, targets = $7, not has dazed or surprised]
        cost: $2
        ask: "Within $6?"
        either: true
        do: potency -$8
      - name: Taunt the Judged
        when: deals damage
        if: [melee, other has judged from self, not has dazed or surprised]
        cost: $2
        to: other
        do: taunted (next turn)
      - {name: Order Benefit, once: turn, may: true, do: 2 x P holy damage}
My Life for Yours:
  - prints: w131d6e0
    spend: {effect: ""}
    rules:
      - when: [turn start, damaged]
        of: [self, ally]
        if: [subject hurt or ailing or has prone, not subject minion, recoveries >= 1]
        to: subject
        do: spend recovery (self); heal recovery value
      - {if: [spend, target ailing, not target has prone], when: use, do: end one effect}
      - {if: [spend, target has prone, not target ailing], when: use, do: end prone}
      - {name: Life Ends an Effect, when: use, if: [spend, target has prone, target ailing], either: true, do: end one effect}
      - {name: Life Lifts, when: use, if: [spend, target has prone, target ailing], either: true, do: end prone}
Sanctified Weapon:
  - prints: w9e2bd3e
    action: free
    effect: sanctified
    conditions:
      - name: sanctified
        text: Until a respite, its weapon abilities roll +$1 damage.
        outlasts_fight: true
        one_bearer: true
        rules: [{if: rolled, do: +$1 damage on weapon abilities}]
Every Step ... Death!:
  - prints: w36eb691
    effect: every step (user's next turn)
    conditions: [{name: every step, text: "Each square that it chooses to move costs it $1 psychic damage. For a further move, use Steps Taken."}]
    rules:
      - when: turn start
        of: enemy
        if: subject has every step this way
        ask: "How many squares does it choose to move?"
        to: subject
        do: $1 x the number psychic damage
    also:
      - name: Steps Taken
        rules: [{if: target has every step, ask: "How many squares?", do: $1 x the number psychic damage}]
Behold, a Shield of Faith!:
  - prints: w36e9b5c
    effect: "shield of faith (self, start)"
    conditions:
      - name: shield of faith
        text: Enemies have a bane against it and the allies beside it.
        rules:
          - {if: other enemy, do: bane against it}
          - {of: ally, if: other enemy, ask: "Beside the censor?", do: bane against it}
Behold the Face of Justice!:
  - prints: w92a9a80
    tiers: [$D; P < WEAK, $D; P < AVERAGE, $D; P < STRONG]
    rules:
      - when: landed
        if: [unresisted, not target minion, not recipient targeted]
        ask: "Which enemies within $a1 of the target can be frightened?"
        to: enemies
        pick: any
        do: frightened (save ends); push $1; P psychic damage
      - when: landed
        if: [unresisted, target minion]
        ask: "Which other minions and enemies within $a1 of the target can be frightened?"
        to: enemies
        pick: any
        do: frightened (save ends); push $1; P psychic damage
It Is Justice You Fear:
  - prints: w445c9c8
    rules:
      - {when: hit, if: target has frightened, do: damage only}
      - {if: [tier = 1, target has frightened], do: P < WEAK 2 x P psychic damage}
      - {if: [tier = 2, target has frightened], do: P < AVERAGE 2 x P psychic damage}
      - {if: [tier = 3, target has frightened], do: P < STRONG 2 x P psychic damage}
Edict of Purifying Pacifism:
  - prints: w1ae682c
    effect: "pacifism (self, encounter)"
    conditions:
      - name: pacifism
        text: Enemies in its aura are hurt when they strike.
        ends_if_source: falls
        rules:
          - when: uses
            of: enemy
            if: [strike, not subject has judged from self]
            ask: "In the aura? (Count minions as NAME*N.)"
            to: subject
            do: 2 x P holy damage
          - when: uses
            of: enemy
            if: [strike, subject has judged from self]
            ask: "In the aura? (Count minions as NAME*N.)"
            to: subject
            do: $1 + 2 x P holy damage
          - name: Pacifism for the Rest
            when: uses
            of: enemy
            if: [strike, subject minion, subject has judged from self]
            ask: "Did minions who are not judged strike in the aura? (Count them as NAME*N.)"
            to: subject
            do: 2 x P holy damage
Look On My Work and Despair:
  - prints: w85373e4
    rules:
      - {when: uses, if: [named judgment, not other has frightened from self], cost: $1, to: other, do: P < AVERAGE frightened (save ends)}
      - {when: uses, if: [named judgment, maneuver, other has frightened from self], cost: $1, to: other, do: P < AVERAGE 2 x P holy damage}
      - name: Despair of the Next
        when: uses
        if: [named judgment, not maneuver, not other has frightened from self]
        ask: "Judged because the last one fell?"
        to: other
        do: P < STRONG frightened (save ends)
      - name: Despair of the Next
        when: uses
        if: [named judgment, not maneuver, other has frightened from self]
        ask: "Judged because the last one fell?"
        to: other
        do: P < STRONG 2 x P holy damage
Saint's Vigilance:
  - prints: wea9b63e
    rules:
      - {when: always, of: enemy, if: subject has judged from self, do: cannot use hide}
      - {name: Vigilant Search, ask: "Searching for the hidden?", do: edge on intuition tests}
      - name: Judge the Found
        when: tests
        if: [intuition, recipient has hiding, not has dazed or surprised]
        ask: "Whom has it found?"
        to: enemies
        pick: 1
        do: end hiding; use Judgment
A Sense for Truth:
  - prints: w909604b w56b97d8
    runs: note
Windwalk:
  - prints: w7c3f7d8
    runs: note
Pain of Your Own Making:
  - prints: w7e55dff
    runs: part  # The effect is not handed on.
    rules:
      - {when: afflicted, of: [self, ally], if: other enemy, to: other, do: $1 x P damage}
      - {when: afflicted, of: [self, ally], if: other enemy, to: subject, do: end one effect}
Implement of Wrath:
  - prints: wc1e2bb2
    runs: part
    action: free
    effect: anointed
    conditions:
      - name: anointed
        text: Until a respite, that weapon's strikes add the wielder's highest score as holy damage, slay a minion outright, and may frighten and weaken one weak to holy.
        outlasts_fight: true
        one_bearer: true
        rules: [{do: immune frightened}, {when: uses, if: [strike, weapon]}]
Improved Implement of Wrath:
  - prints: w3f8c2d7
    rules:
      - {of: [self, ally], if: subject has anointed from self, do: +$1 on saves; corruption immunity $2}
      - {name: Beside the Implement, of: [self, ally], if: [imposes anointed, not subject has anointed], ask: "Beside the weapon's wielder?", do: +$1 on saves}
      - {name: The Implement's Aid, when: turn end, of: [self, ally], if: subject has anointed from self, do: each ally beside the wielder makes all their saves}
    runs: part
Templar:
  - prints: wc3a9bf9
    runs: text
    rules: [{when: uses, if: named judgment}]
Lead by Example:
  - prints: wf26ccea
    rules:
      - {of: ally, if: other enemy, ask: "Is the censor beside the target, and flanking not yet counted?", do: edge on melee strikes}
      - {name: Example of Aid, of: ally, ask: "Aiding another's test?", do: edge on tests}
Stand Fast!:
  - prints: w7357d58
    rules:
      - {when: turn start, if: ailing or saving, may: true, do: pay $1; end one effect}
      - {when: turn start, of: ally, if: [subject ailing or saving, not subject minion], ask: "Within $3?", to: subject, do: pay $1; end one effect}
Evil Revealed:
  - prints: w46a9d16
    runs: note
Virtue:
  - prints: w6862f6f
    runs: note
Stalwart Example:
  - prints: w4bff828
    runs: note
Vow:
  - prints: w7be17f0
    runs: note
With My Blessing:
  - prints: w5f0d5af
    runs: part
    effect: "double edge on strikes (this turn, once)"
    rules: [{name: Blessed Strike, ask: "A signature ability? For a heroic one, use it with --cost.", do: use signature}]
Driving Assault:
  - prints: w24e0180
    text_runs: false
Sentenced:
  - prints: w4d50339
    runs: part
    rules:
      - when: holds ground
        of: enemy
        if: [other is self, subject has restrained this way]
        do: the censor's abilities can move it all the same
Censored:
  - prints: wcc18357
    also:
      - name: Censored to Nothing
        action: passive
        rules: [{when: winded, of: enemy, if: [other is self, named censored, not subject is leader or solo], to: subject, do: lose 999}]
Purifying Fire:
  - prints: w6ae54c8
    runs: part
    rules:
      - when: damaged
        of: enemy
        if: [holy, other is self, not named purifying fire, subject has fire weakness $a1 or fire weakness $a2 or fire weakness $a3 this way]
        do: the censor may have dealt this as fire instead
Edict of Disruptive Isolation:
  - prints: wbcb8ca0
    effect: "isolation (self, encounter)"
    conditions:
      - name: isolation
        text: "Enemies in its aura are hurt as its turn ends."
        ends_if_source: falls
        rules:
          - name: Isolation
            when: turn end
            if: not recipient has judged from self
            ask: "Who is in the aura, and beside no other enemy? (Count minions as NAME*N.)"
            to: enemies
            pick: any
            do: P holy damage
          - name: Harsher Isolation
            when: turn end
            ask: "Who is in the aura, and judged or beside an enemy? (Count minions as NAME*N.)"
            to: enemies
            pick: any
            do: $1 + P holy damage
Edict of Perfect Order:
  - prints: w1791a20
    effect: "perfect order (self, encounter)"
    conditions:
      - name: perfect order
        text: "Enemies in its aura are hurt when they spend Malice."
        ends_if_source: falls
        rules:
          - when: uses
            of: enemy
            if: [cost >= 1, not subject has judged from self]
            ask: "In the aura?"
            to: subject
            do: $1 x P holy damage
          - when: uses
            of: enemy
            if: [cost >= 1, subject has judged from self]
            ask: "In the aura?"
            to: subject
            do: $2 + $1 x P holy damage
Edict of Stillness:
  - prints: w143d948
    effect: stillness (self, encounter)
    conditions:
      - name: stillness
        text: Enemies are hurt when they leave its aura.
        ends_if_source: falls
        rules:
          - {when: force moved, of: enemy, ask: 'Did it leave the aura? (Count minions as NAME*N.)', to: subject, do: 2 x P holy damage}
          - {when: turn end, of: enemy, if: not subject has judged from self, ask: 'Did it walk out of the aura? (Count minions as NAME*N.)', to: subject, do: 2 x P holy damage}
          - {when: turn end, of: enemy, if: subject has judged from self, ask: 'Did it walk out of the aura? (Count minions as NAME*N.)', to: subject, do: 2 x P holy damage; $1 holy damage}
Prescient Grace:
  - prints: wff18684
    runs: part
    rules:
      - when: turn start
        of: enemy
        if: not recipient minion
        ask: "Within $1?"
        to: [self, allies]
        pick: 1
        do: graced (this turn)
    conditions: [{name: graced, text: It can take its turn before the enemy whose turn has just begun.}]
    also:
      - name: Grace Heals
        action: passive
        rules:
          - when: gains graced
            of: [self, ally]
            if: [other is self, recoveries >= 1, subject hurt]
            may: true
            to: subject
            do: spend recovery (self); heal recovery value
It Was Foretold:
  - prints: waeda77b
    runs: text
    rules: [{when: fight start}]
Judge of Character:
  - prints: w7552a0a
    runs: text
    rules: [{when: tests, if: intuition}]
Blessing of the Faithful:
  - prints: w0898470
    effect: "faithful (self, encounter)"
    conditions:
      - name: faithful
        text: "Those in its aura gain a surge as its turn ends."
        ends_if_source: falls
        rules:
          - {name: Blessing of the Faithful, when: turn end, do: $1 surges}
          - {name: Faithful Allies, when: turn end, ask: "Which allies are in the aura?", to: allies, pick: any, do: $1 surges}
Revelator:
  - prints: w1dd9338
    effect: 2 x P holy damage
    rules:
      - {name: Revealed, if: target has hiding, do: "end hiding; immune hiding (user's start)"}
      - {if: [not has dazed or surprised, not target dead], when: landed, pick: $1, do: use Judgment}
Righteous Judgment:
  - prints: w5c0e63e
    effect: "righteous judgment (self, encounter)"
    conditions:
      - name: righteous judgment
        text: Allies who damage the judged gain a surge.
        rules: [{when: deals damage, of: ally, if: other has judged from self, to: subject, do: $1 surges}]
Apostate:
  - prints: w68ef5eb
    effect: apostate (encounter)
    conditions:
      - name: apostate
        text: All damage hurts it more, until the censor falls.
        ends_if_source: falls
        rules: [{do: damage weakness $1}]
Guided to Your Side:
  - prints: wb43fa02
    runs: note
Congregation:
  - prints: w5925baf
    runs: part
    tiers: $D
    rules:
      - {if: tier = 1, to: allies, pick: $a1, do: "$2 surges; use signature"}
      - {if: tier = 2, to: allies, pick: $a2, do: "$2 surges; edge on strikes (this turn, once); use signature"}
      - {if: tier = 3, to: allies, pick: $a3, do: "$2 surges; edge on strikes (this turn, once); use signature"}
Gods Grant Thee Strength:
  - prints: w497dbdb
    runs: part
    effect: $1 surges
    rules:
      - {if: not target has prone, do: end all effects}
      - {name: Strength Ends Effects, if: [target has prone, target ailing], either: true, do: end all effects}
      - {name: Strength Lifts, if: target has prone, either: true, do: end prone}
      - {name: Strength to Strike, may: true, do: use signature}
Your Allies Turn on You!:
  - prints: w8e26821
    runs: part
    rules:
      - when: turn start
        of: enemy
        if: [imposes slowed this way, not subject has slowed this way]
        do: within $1 of the slowed one, it must make a free strike on them
Banish:
  - prints: wc5a6720
    runs: part
    tiers: ["$D; P < WEAK banished (save ends)", "$D; P < AVERAGE banished (save ends)", "$D; P < STRONG banished (save ends)"]
    rules: [{if: target is demon or devil or undead, do: edge}]
    conditions:
      - name: banished
        text: It is off the map, and only makes saving throws, each of which hurts it.
        rules: [{do: cannot act}, {when: turn end, do: $1 holy damage}]
Terror Manifest:
  - prints: w00b5a0a
    runs: part
    rules:
      - {when: landed, if: [target has frightened this way, target winded, target is leader or solo], do: $1 psychic damage}
      - {when: landed, if: [target has frightened this way, target winded, not target is leader or solo], do: die}
      - {name: Terror Deepens, when: winded, of: enemy, if: [subject has frightened this way, not named terror manifest, subject is leader or solo], to: subject, do: $1 psychic damage}
      - {name: Terror Kills, when: winded, of: enemy, if: [subject has frightened this way, not subject is leader or solo], to: subject, do: die}
Shield of the Righteous:
  - prints: w2e5dcb9
    tiers: $D; $a temporary stamina (self)
    rules:
      - {if: tier = 1, ask: "Which allies are adjacent?", to: allies, pick: any, do: $a1 temporary stamina}
      - {if: tier = 2, ask: "Which allies are adjacent?", to: allies, pick: any, do: $a2 temporary stamina}
      - {if: tier = 3, ask: "Which allies are adjacent?", to: allies, pick: any, do: $a3 temporary stamina}
Excommunication:
  - prints: w38369da
    runs: part
    tiers: ["$D; I < WEAK weakened and excommunicated (save ends)", "$D; I < AVERAGE weakened and excommunicated (save ends)", "$D; I < STRONG weakened and excommunicated (save ends)"]
    conditions:
      - name: excommunicated
        text: It hurts its own side as the censor's turns end.
        needs: weakened
        rules:
          - when: turn end
            of: enemy
            if: [subject is source, has weakened this way]
            ask: "Which of its allies are within $1?"
            to: allies
            pick: any
            do: $2P holy damage
Pillar of Holy Fire:
  - prints: w029718a
    tiers: ["$D; I < WEAK dazed and fiery pillar (save ends)", "$D; I < AVERAGE dazed and fiery pillar (save ends)", "$D; I < STRONG dazed and fiery pillar (save ends)"]
    conditions:
      - name: fiery pillar
        text: It hurts its own side as the censor's turns end.
        needs: dazed
        rules:
          - when: turn end
            of: enemy
            if: [subject is source, has dazed this way]
            ask: "Which of its allies are within $1?"
            to: allies
            pick: any
            do: $2P holy damage
Orison of Victory:
  - prints: w74d7524
    rules:
      - {name: Orison Ends an Effect, when: landed, if: target ailing, pick: any, either: true, do: end one effect}
      - {name: Orison Lifts, when: landed, if: target has prone, pick: any, either: true, do: end prone}
Edict of Peace:
  - prints: wc66c9fe
    runs: part
    effect: peace (self, encounter, user falls)
    conditions:
      - name: peace
        text: A triggered action of an enemy in its aura comes to nothing, and hurts that enemy.
        rules: [{when: uses, of: enemy, if: reaction, ask: "In the aura?", to: subject, do: P holy damage; what its action did is yours to take back}]
Edict of Unyielding Resolve:
  - prints: w605d9d3
    effect: unyielding (self, encounter, user falls)
    conditions:
      - name: unyielding
        text: It and the allies in its aura gain temporary Stamina as their turns start.
        rules:
          - {when: turn start, do: $1 temporary stamina}
          - {when: turn start, of: ally, if: not subject minion, ask: "In the aura?", to: subject, do: $1 temporary stamina}
Intercede:
  - prints: we3cf347
    rules: [{when: targeted, of: ally, if: [strike, not other is self], to: subject, do: redirect; halve; $1 surges}]
Their Past Revealed:
  - prints: w3827ad6
    runs: note
Demonologist:
  - prints: wf035a83
    runs: text
    rules: [{when: fight start, if: with another demon}, {when: fight start, if: [with another devil, not with another demon]}]
Prophecy:
  - prints: w2435653
    runs: text
    rules:
      - {when: uses, of: anyone, if: [rolled, not has dazed or surprised], ask: "Within $3, with a roll recorded?"}
      - {when: tests, of: anyone, if: not has dazed or surprised, ask: "Within $3, with a roll recorded?"}
Blessing and a Curse:
  - prints: w3617b99
    runs: text
    rules: [{when: uses, of: anyone, if: rolled}, {when: tests, of: anyone}]
