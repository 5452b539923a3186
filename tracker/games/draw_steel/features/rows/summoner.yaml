Summoner Strike:
  - prints: w610780f wf23fbfd
    effect: R damage; R < WEAK slowed (save ends)
  - prints: wf0383c3 we5ce3da
    effect: 2 x R damage; R < AVERAGE slowed (save ends)
  - prints: wec8a060
    effect: 2 x R damage; R < AVERAGE slowed (save ends)
    rules:
      - when: zero
        of: enemy
        if: [named summoner strike, other is self]
        do: may now call minions as a free maneuver
  - prints: we48cad9
    effect: 2 x R damage; R < STRONG slowed (save ends)
    rules:
      - when: zero
        of: enemy
        if: [named summoner strike, other is self]
        do: may now call minions as a free maneuver
Minion Bridge:
  - prints: w061676d
    runs: note
Communication:
  - prints: wa03a3b6
    runs: note
  - prints: we84bed7
    runs: note
  - prints: w11b0192 wb4d2661
    runs: note
Dead Men Tell All Tales:
  - prints: w660fcdb
    runs: note
Summoning:
  - prints: wdfe4884
    runs: note
Howling Strike:
  - prints: w239ae7e
    runs: note
Conjured Ward:
  - prints: w77a6cc6
    runs: note
Minion Chain:
  - prints: wc7e3dd9
    runs: note
Shadow Strike:
  - prints: w1a36b36
    runs: note
Minion Improvement:
  - prints: w66a9817
    runs: note
  - prints: wc930836 w09464a7
    runs: text
    rules: [{when: turn start, do: may summon one more signature minion for nothing}]
Shield!:
  - prints: wa3f19b7
    runs: part
    rules: [{when: targeted, of: [self, ally], if: [strike, other enemy, not subject minion]}]
Minions:
  - prints: w01a1a91
    runs: part
    rules:
      - when: dies
        of: ally
        if: [subject minion, subject minions = 0]
        ask: "Damage left over, and no Leader Formation?"
        do: $8 + level damage
Leader Formation:
  - prints: wc2249ba
    rules: [{when: damaged, of: ally, if: subject minion, may: true, do: redirect}]
Rise!:
  - prints: w23cbb87
    runs: text
    rules: [{when: dies, of: anyone, once: round, ask: "Within range?"}]
Shrill Alarm:
  - prints: wd1c7755
    rules: [{when: gains hiding, of: enemy, ask: "Within $1?", to: subject, do: end hiding}]
To the Grave:
  - prints: w2d470f0
    rules: [{when: zero, to: pick, do: free strike}]
Zombie Clutch:
  - prints: w5a97e91
    rules:
      - {when: landed, if: named free strike, ask: "Melee?", do: "A < AVERAGE grabbed"}
      - name: Clutched
        when: turn start
        of: enemy
        if: subject has grabbed from self
        to: subject
        do: the summoner's Reason corruption damage
Death Grasp:
  - prints: w99f1eb5
    rules:
      - {when: zero, ask: "Beside an enemy?", to: pick, do: M < STRONG restrained (EoT)}
Rotting Strike:
  - prints: w816753e
    runs: part
    rules:
      - {when: landed, if: named free strike, ask: "Melee? Each other husk beside it adds potency.", do: "M < WEAK slowed (EoT)"}
Leaping Strike:
  - prints: w9af4836
    runs: part
    rules:
      - {when: landed, if: named free strike, ask: "Melee? In the air it has $2 more potency.", do: "M < AVERAGE prone"}
Platoon Formation:
  - prints: wdfa90b1
    rules:
      - when: deals damage
        of: ally
        if: subject minion
        ask: "The squad's one chosen target?"
        do: +$R damage
The Bell Tolls:
  - prints: w1cfb5cf
    runs: part
    rules:
      - when: turn start
        of: enemy
        ask: "Within $1? A winded enemy meets $2 more potency."
        to: subject
        do: I < AVERAGE frightened (EoT)
Undead Dominion:
  - prints: w8e5f7c6
    rules: [{of: ally, if: subject minion, ask: "Undead, and within $2?", do: damage immunity $1}]
Essence:
  - prints: wcce28d1
    runs: text
    rules: [{when: uses, if: cost >= 1, do: "a minion may be sacrificed to pay $2 less, with --cost"}]
Strike For Me:
  - prints: w3b35016
    runs: text
    rules:
      - when: uses
        of: ally
        if: [other is self, named now! or named “strike now!” or named riposte or named dramatic reversal]
Dominion:
  - prints: w82fd1e8
    runs: text
    rules: [{when: turn start, once: fight}]
Summoner's Sword:
  - prints: w17c03b3
    runs: part
Nerveless:
  - prints: w4ea206a
    rules: [{do: falls 999 shorter}]
Focus Fire!:
  - prints: w1c220a1
    runs: text
    rules: [{when: deals damage, of: [self, ally], if: not subject minion}]
Howling Ward:
  - prints: wf6ec6c2
    rules: [{when: turn start, of: enemy, ask: "Adjacent?", to: subject, do: R damage}]
Snare Ward:
  - prints: w3fcf21a
    rules: [{when: damaged, if: [not other is self, not has dazed or surprised], ask: "Adjacent?", to: other, do: pull R}]
Their Life for Mine:
  - prints: wfe74c4f
    runs: text
    rules: [{when: dies, of: [self, ally], if: not subject minion}]
Death Snap:
  - prints: w2c19c15
    runs: text
    rules: [{when: dies, of: ally, if: subject minion}]
Emergency Ward:
  - prints: w1c50c43
    runs: text
    rules: [{when: damaged, once: round}]
Teeth!:
  - prints: w19926d8
    runs: part
    rules: [{when: targeted, once: turn, if: [melee, other enemy]}]
Extended Barbed Strike:
  - prints: w0607f0b
    runs: text
    rules: [{when: uses, if: named free strike}]
Mawful Strike:
  - prints: wd71fe2f
    runs: text
    rules: [{when: uses, if: named free strike}]
Mercurial Strike:
  - prints: wb2ddf5f
    runs: part
    rules:
      - {when: landed, if: named free strike, ask: "Melee? Add the round to the potency.", do: "M < WEAK weakened (EoT)"}
Proboscis Strike:
  - prints: w99c5199
    runs: part
    rules:
      - {when: landed, if: named free strike, ask: "Melee?", do: "M < AVERAGE restrained (EoT)"}
      - name: Proboscis Drains
        when: turn start
        of: enemy
        if: subject has restrained from self
        to: subject
        do: the summoner's Reason acid damage
Revelation Strike:
  - prints: wd61d7fe
    rules:
      - when: landed
        if: [named free strike, target winded, not target dead, not target is leader or solo]
        ask: "Melee?"
        do: P < WEAK die
Champion’s Ire:
  - prints: w07343fc
    runs: part
    rules: [{when: use, if: [strike, targets = $1], do: +the summoner's Reason damage}]
Hunger Thrush:
  - prints: w272b9a2
    runs: part
    rules:
      - when: turn start
        of: enemy
        ask: "Within $1?"
        to: subject
        do: I < AVERAGE taunted (EoT); I < WEAK cannot move farther from the boil
Oh, It Pops:
  - prints: w3565c71
    runs: part
    rules:
      - when: dies
        ask: "Who is within $1? They also take the summoner's level as acid."
        to: pick
        do: A < STRONG weakened (save ends)
Soul Rancor:
  - prints: w218c161
    runs: text
    rules: [{when: deals damage, of: ally, once: round, if: [subject minion, damage >= $1]}]
Memento Mori:
  - prints: wd176639
    rules: [{when: dies, of: ally, once: round, if: subject minion, to: pick, do: 1 surge}]
Open the Gates:
  - prints: w9bd0e71
    runs: text
    rules: [{when: dies, of: enemy, ask: "Within $1?"}]
Mummy Dust:
  - prints: w44c1af2
    rules: [{when: damaged, to: pick, do: $1 poison damage}]
Dust and Rot:
  - prints: wa53f3df
    rules: [{when: damaged, to: pick, do: M < AVERAGE weakened (EoT)}]
Return to the Source:
  - prints: w7967f85
    runs: note
Minion Machinations:
  - prints: wdfe9ac9
    runs: note
Soulsense:
  - prints: wbc06ad6
    runs: note
Shaping:
  - prints: we522a5f
    runs: note
Soulsight:
  - prints: wfa60b4b
    runs: note
Evershifting:
  - prints: w4e0647d
    runs: note
Wilted Wings:
  - prints: w02adab9
    rules: [{when: turn end, if: not has prone, ask: "Still in the air?", do: prone}]
Steward of Two Worlds:
  - prints: w0ad3786
    runs: note
Among our Ranks:
  - prints: w46d2539
    runs: note
Channel:
  - prints: wd775a8a
    runs: note
Bloodthirsty:
  - prints: wbc77cbc
    runs: note
Blighted Strike:
  - prints: w34022c1
    rules:
      - {when: hit, if: not target enemy, do: negate}
      - {if: not target enemy, do: "double bane on strikes against it (encounter, once)"}
Eidos:
  - prints: wc0da2cd
    runs: text
    rules: [{when: turn start, once: fight}]
No Matter the Cost:
  - prints: wc7c73c4
    runs: text
    rules: [{when: turn start, once: fight}]
Size Increase:
  - prints: w6c93df5
    runs: note
Essence Transfer:
  - prints: weea6821
    runs: part
Rally Cry:
  - prints: w24e88c9
    rules:
      - {name: Rally for Surges, to: pick, do: $1 surges}
      - {name: Rally for Damage, to: pick, do: "+$R damage on strikes (encounter, once)"}
Summoner's Cradle:
  - prints: w4abea12
    effect: cradled (encounter)
    conditions:
      - name: cradled
        text: It can halve one hit.
        rules: [{when: damaged, may: true, do: halve; end cradled}]
Halt!:
  - prints: w11940ce
    runs: text
    rules: [{when: [turn start, force moved], of: enemy}]
Not Yet!:
  - prints: wcb59a7b
    runs: text
    rules: [{when: zero, of: ally}]
Horde Formation:
  - prints: w7066a76
    runs: note
Elite Formation:
  - prints: w024c320
    runs: note
Fairy Whispers:
  - prints: wf818ca3
    runs: note
Heart of Nature:
  - prints: w6f7b06a
    runs: note
Bubbling Boost:
  - prints: wfb60d57
    runs: note
Elemental Boost:
  - prints: w1c7c2e0
    runs: note
Pixie Dust:
  - prints: w4901268
    rules:
      - when: dies
        of: ally
        if: [subject minion, recoveries >= 1]
        ask: "Who was beside it?"
        to: pick
        do: spend recovery (self); 2 x R temporary stamina
Magnetic Pull:
  - prints: w208ec70
    rules: [{when: turn start, of: enemy, ask: "Within $1?", to: subject, do: vertical pull $2}]
Gorrring Strike:
  - prints: w91f81d4
    rules:
      - {when: landed, if: named free strike, ask: "Did it charge through something else?", do: "M < STRONG prone"}
Entangling Strike:
  - prints: w8b2c399
    rules:
      - {when: landed, if: named free strike, ask: "Ranged?", do: "A < AVERAGE restrained (EoT)"}
      - name: Entangle Others
        when: landed
        if: named free strike
        ask: "Ranged? Who is beside the target?"
        to: pick
        do: A < WEAK slowed (EoT)
Burying Strike:
  - prints: w6ce8ea9
    rules:
      - {if: [named free strike, target has slowed], when: use, do: M < STRONG restrained (EoT)}
      - {if: named free strike, when: use, do: M < AVERAGE slowed (save ends)}
Bladed Strike:
  - prints: wbaff1d4
    runs: part
    rules:
      - {when: landed, if: named free strike, do: "M < WEAK bleeding (save ends)"}
      - {name: Another Blade, when: gains bleeding, of: enemy, if: other is self, to: pick, do: free strike}
Scarlet Death:
  - prints: w396a973
    runs: part
    rules:
      - {when: landed, if: named free strike, ask: "Melee?", do: "P < STRONG bleeding (save ends)"}
Flash Strike:
  - prints: w5ed4685
    rules:
      - {when: landed, if: named free strike, ask: "Melee, and hidden?", do: "I < STRONG dazed (EoT)"}
Big Stomp:
  - prints: we864de6
    rules:
      - {when: landed, if: named free strike, ask: "Melee?", do: "M < STRONG prone"}
Sealing Strike:
  - prints: w3cd2071
    runs: part
    rules:
      - {when: landed, if: named free strike, do: "M < STRONG slowed (save ends)"}
      - {name: Sealed, when: turn start, of: enemy, if: subject has slowed from self}
Soaking Bog:
  - prints: wb0c54b9
    runs: part
    rules:
      - when: turn start
        of: enemy
        ask: "Within $1? Each other bog adds potency."
        to: subject
        do: A < WEAK slowed (EoT)
