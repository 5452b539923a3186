Your Allies Cannot Save You!:
  - prints: w887d36a
    rules: [{to: pick, do: push P}]
The Gods Punish and Defend:
  - prints: wc567549
    rules: [{if: recoveries >= 1, to: pick, do: spend recovery (self); heal recovery value}]
Arrest:
  - prints: wf66acc6
    runs: part
    also:
      - name: Turn the Strike
        action: free reaction
        cost: $1
        rules:
          - when: uses
            of: enemy
            if: [strike, subject has grabbed from self]
            to: subject
            do: P holy damage; amend the strike to give it a new target
Judgment:
  - prints: wc9bcbee
    effect: judged (encounter)
    also:
      - name: Halt the Judged
        action: free reaction
        cost: $2
        trigger: The judged starts to shift from beside the censor.
        effect: speed 0 (EoT)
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
        to: pick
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
        effect: speed 0 (EoT)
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
        to: pick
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
        effect: speed 0 (EoT)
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
        to: pick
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
    spend: {effect: end one effect; standing up from prone is the other choice}
    rules:
      - when: [turn start, damaged]
        of: [self, ally]
        if: [subject hurt, recoveries >= 1]
        to: subject
        do: spend recovery (self); heal recovery value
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
    runs: part
    effect: every step (user's start)
    conditions:
      - name: every step
        text: Each square that it chooses to move costs it $1 psychic damage.
        rules: [{when: turn start}]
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
      - ask: "Did the potency land? Pick the enemies near the target."
        to: pick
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
            ask: "In the aura?"
            to: subject
            do: 2 x P holy damage
          - when: uses
            of: enemy
            if: [strike, subject has judged from self]
            ask: "In the aura?"
            to: subject
            do: $1 + 2 x P holy damage
Look On My Work and Despair:
  - prints: w85373e4
    runs: part
    rules: [{when: uses, if: named judgment, cost: $1, to: other, do: P < AVERAGE frightened (save ends)}]
Saint's Vigilance:
  - prints: wea9b63e
    rules: [{when: always, of: enemy, if: subject has judged from self, do: immune hiding}]
    runs: part
A Sense for Truth:
  - prints: w909604b w56b97d8
    runs: note
Windwalk:
  - prints: w7c3f7d8
    runs: note
Pain of Your Own Making:
  - prints: w7e55dff
    runs: part
    rules:
      - when: [gains bleeding, gains dazed, gains frightened, gains restrained, gains slowed, gains taunted, gains weakened]
        of: [self, ally]
        if: other enemy
        to: other
        do: $1 x P damage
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
    runs: text
    rules: [{when: fight start}]
Stand Fast!:
  - prints: w7357d58
    rules:
      - when: turn start
        if: has bleeding or dazed or frightened or restrained or slowed or taunted or weakened
        may: true
        do: lose $1; end one effect
      - when: turn start
        of: ally
        if: subject has bleeding or dazed or frightened or restrained or slowed or taunted or weakened
        ask: "Within $3?"
        to: subject
        do: lose $1; end one effect
    runs: part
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
    effect: "double edge on strikes (round, once)"
Driving Assault:
  - prints: w24e0180
    text_runs: false
Sentenced:
  - prints: w4d50339
    text_runs: false
Censored:
  - prints: wcc18357
    runs: part
    rules:
      - when: landed
        if: [target winded, not target dead, not target is leader or solo]
        ask: "Did this hit make it winded?"
        do: die
Purifying Fire:
  - prints: w6ae54c8
    runs: part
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
            ask: "Who is in the aura, alone and not judged?"
            to: pick
            do: P holy damage
          - name: Harsher Isolation
            when: turn end
            ask: "Who is in the aura, and judged or beside an enemy?"
            to: pick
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
          - {when: force moved, of: enemy, ask: 'Did it leave the aura?', to: subject, do: 2 x P holy damage}
          - {when: turn end, of: enemy, if: not subject has judged from self, ask: 'Did it walk out of the aura?', to: subject, do: 2 x P holy damage}
          - {when: turn end, of: enemy, if: subject has judged from self, ask: 'Did it walk out of the aura?', to: subject, do: 2 x P holy damage; $1 holy damage}
Prescient Grace:
  - prints: wff18684
    runs: part
    rules:
      - when: turn start
        of: enemy
        ask: "Within $1?"
        to: pick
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
          - name: Blessing of the Faithful
            when: turn end
            ask: "Who is in the aura, the censor included?"
            to: pick
            do: $1 surges
Revelator:
  - prints: w1dd9338
    effect: 2 x P holy damage
    rules:
      - {name: Revealed, if: target has hiding, do: "end hiding; immune hiding (user's start)"}
      - {to: pick, do: use Judgment}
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
