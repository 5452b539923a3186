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
  - prints: w66a9817 wf567b27 wc930836
    runs: note  # The importer has counted it.
  - prints: w09464a7 w7e2f04d
    runs: part
    rules: [{when: fight start, if: victories >= 2, do: "two more signature minions come for every two Victories, by Call with --cost 0"}]
Shield!:
  - prints: wa3f19b7
    runs: part
    rules:
      - when: targeted
        of: [self, ally]
        if: [strike, other enemy, recipient partner, recipient minion]
        ask: "Which minion beside the target takes the strike?"
        to: pick
        do: redirect
      - {if: spend, to: self, do: summon 1 signature minion}
    also:
      - name: Shield with No Minion
        action: passive
        rules:
          - when: targeted
            of: [self, ally]
            if: [strike, other enemy, resource >= 1, not has dazed or surprised, not with another minion]
            ask: "Does a new minion take the strike?"
            do: undo the strike and Call a signature minion, then strike again and take Shield!
Minions:
  - prints: w01a1a91
    runs: part  # followers/ has most of it.
    rules:
      - when: fight start
        of: ally
        if: [subject partner, subject minion]
        do: minions that were summoned before the fight are dismissed now
Leader Formation:
  - prints: wc2249ba
    runs: part  # A minion that is spared singly misses the area's other effects too.
    rules:
      - {do: immune excess damage}
      - when: damaged
        of: ally
        if: [subject partner, subject minion]
        ask: "Within range? How much was dealt to all the minions that it hit, before their immunity or weakness?"
        do: reduce all; the number in kind (self)
      - name: Leader Formation (one)
        when: damaged
        of: ally
        if: [subject partner, subject minion, area]
        ask: "Within range? Any other effect of the area is yours to put on that minion."
        do: redirect; damage only
Rise!:
  - prints: w23cbb87
    runs: part
    action: reaction
    rules:
      - &rises
        name: Rise!
        when: dies
        of: anyone
        once: round
        if: [not subject is self, not subject minion]
        ask: "Within range? Past the most minions, force the summoning."
        do: summon 1 signature minion
    also: [{name: Rise for a Minion, action: free reaction, rules: [{<<: *rises, if: subject minion}]}]
Shrill Alarm:
  - prints: wd1c7755
    rules:
      - {when: gains hiding, of: enemy, ask: "Within $1?", to: subject, do: end hiding}
      - {when: turn start, of: enemy, if: subject has hiding, ask: "Within $1, now or by moving?", to: subject, do: end hiding}
      - {name: Alarm Draws Near, when: [arrives, turn start], if: recipient has hiding, ask: "Does it come within $1 of any who hide?", to: enemies, pick: any, do: end hiding}
To the Grave:
  - prints: w2d470f0
    rules: [{when: zero, if: recipient enemy, to: pick, pick: 1, do: free strike}]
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
      - {when: zero, if: recipient enemy, ask: "Beside an enemy?", to: pick, pick: 1, do: M < STRONG restrained (EoT)}
Rotting Strike:
  - prints: w816753e
    rules:
      - {when: landed, if: named free strike, ask: "Melee, with no other husk beside it?", either: true, do: "M < WEAK slowed (EoT)"}
      - {name: Two Husks, when: landed, if: [named free strike, minions >= 2], ask: "Melee, with one more beside it?", either: true, do: "M < AVERAGE slowed (EoT)"}
      - {name: Three Husks, when: landed, if: [named free strike, minions >= 3], ask: "Melee, with $2 or more others beside it?", either: true, do: "M < STRONG slowed (EoT)"}
Leaping Strike:
  - prints: w9af4836
    rules:
      - {when: landed, if: named free strike, ask: "Melee, on one on the ground?", either: true, do: "M < AVERAGE prone"}
      - {name: Leap at a Flier, when: landed, if: named free strike, ask: "Melee, on one in the air?", either: true, do: "M < STRONG prone"}
      - {name: Leaps Free, when: uses, if: [named free strike, has grabbed or restrained], ask: "Melee, by every ghoul that is held?", do: end grabbed; end restrained}
Platoon Formation:
  - prints: wdfa90b1
    rules:
      - {when: targeted, of: enemy, if: [other partner, other minion, strike], to: subject, pick: 1, do: +$R damage}
      - {when: deals damage, of: ally, if: [subject partner, subject minion, rolled, not strike], to: other, pick: 1, do: +$R damage}
      - name: Platoon on an Object
        when: deals damage
        of: ally
        if: [subject partner, subject minion, strike, other object]
        ask: "The squad's one chosen target?"
        to: other
        pick: 1
        do: +$R damage
The Bell Tolls:
  - prints: w1cfb5cf
    rules:
      - {when: turn start, of: enemy, if: not subject winded, ask: "Within $1?", to: subject, do: I < AVERAGE frightened (EoT)}
      - {when: turn start, of: enemy, if: subject winded, ask: "Within $1?", to: subject, do: I < STRONG frightened (EoT)}
Undead Dominion:
  - prints: w8e5f7c6
    rules: [{of: ally, if: [subject minion, subject is undead], ask: "Its summoner's, and within $2?", do: damage immunity $1}]
Essence:
  - prints: wcce28d1
    runs: text
    rules: [{when: uses, if: cost >= 1, once: fight, do: "a minion may be sacrificed to pay $2 less, with --cost"}]
Strike For Me:
  - prints: w3b35016
    runs: text
    rules:
      - when: uses
        of: ally
        if: [other is self, named now! or named “strike now!” or named riposte or named dramatic reversal]
Dominion:
  - prints: w82fd1e8  # The importer gives the summoner a Call for the fixture.
    also: [{name: Move the Fixture, cost: $1, effect: it goes to another space in range}]
Summoner's Sword:
  - prints: w17c03b3
    rules: [{when: hit, ask: "How many allies are beside the summoner?", do: $1 x the number damage}]
Nerveless:
  - prints: w4ea206a
    rules: [{do: falls 999 shorter}]
Focus Fire!:
  - prints: w1c220a1
    runs: part
    spend: {effect: edge}
    rules:
      - when: deals damage
        of: [self, ally]
        if: [not other object, not collision]
        ask: "How many minions are beside the one who dealt it, up to $1?"
        to: subject
        at_most: $1
        do: the number surges
Howling Ward:
  - prints: wf6ec6c2
    rules: [{when: turn start, of: enemy, ask: "Adjacent?", to: subject, do: R damage}]
Snare Ward:
  - prints: w3fcf21a
    rules: [{when: damaged, if: [not other is self, not collision, not has dazed or surprised], ask: "Adjacent?", to: other, do: pull R}]
Their Life for Mine:
  - prints: wfe74c4f
    runs: text
    rules: [{when: dies, of: [self, ally], if: not subject minion}]
Death Snap:
  - prints: w2c19c15
    runs: part
    rules:
      - when: dies
        of: ally
        if: [subject partner, subject minion]
        ask: "Whom does it bite, and what is its free strike value?"
        to: pick
        pick: 1
        do: the number damage
Emergency Ward:
  - prints: w1c50c43
    rules:
      - when: damaged
        once: round
        if: not has dazed or surprised
        ask: "The first damage this round, and does it shift $1?"
        do: summon 1 signature minion
Teeth!:
  - prints: w19926d8
    rules:
      - when: targeted
        once: turn
        if: [melee or named grab or named free strike, other enemy]
        ask: "In melee, or a grab? How many razors are beside that enemy?"
        to: other
        do: $1 x the number damage
      - when: gains grabbed
        once: turn
        if: [not melee, not named grab, other enemy]
        ask: "How many razors are beside the grabber?"
        to: other
        do: $1 x the number damage
Extended Barbed Strike:
  - prints: w0607f0b
    rules: [{when: landed, if: named free strike, ask: "Melee? How many struck it?", do: pull $2 x the number}]
Mawful Strike:
  - prints: wd71fe2f
    runs: part
    rules:
      - {when: landed, if: named free strike, ask: "Melee? How many struck it?", do: pull $2 x the number}
      - {name: Maw Bites, when: landed, if: named free strike, ask: "Pulled adjacent?", either: true, do: $4 damage}
      - {name: Maw Grabs, when: landed, if: named free strike, ask: "Pulled adjacent?", either: true, do: grabbed}
Mercurial Strike:
  - prints: wb2ddf5f
    rules:
      - {when: landed, if: [named free strike, round = 1], ask: "Melee?", do: "M < the summoner's WEAK + 1 weakened (EoT)"}
      - {when: landed, if: [named free strike, round = 2], ask: "Melee?", do: "M < the summoner's WEAK + 2 weakened (EoT)"}
      - {when: landed, if: [named free strike, round = 3], ask: "Melee?", do: "M < the summoner's WEAK + 3 weakened (EoT)"}
      - {when: landed, if: [named free strike, round = 4], ask: "Melee?", do: "M < the summoner's WEAK + 4 weakened (EoT)"}
      - {when: landed, if: [named free strike, round = 5], ask: "Melee?", do: "M < the summoner's WEAK + 5 weakened (EoT)"}
      - {when: landed, if: [named free strike, round >= 6], ask: "Melee?", do: "M < the summoner's WEAK + 6 weakened (EoT)"}
Proboscis Strike:
  - prints: w99c5199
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
    rules: [{when: use, if: [strike, targets = $1], do: +the summoner's Reason damage}]
Hunger Thrush:
  - prints: w272b9a2
    rules:
      - when: turn start
        of: enemy
        ask: "Within $1?"
        to: subject
        do: I < AVERAGE taunted (EoT); I < WEAK cannot move farther from the boil
Oh, It Pops:
  - prints: w3565c71
    rules:
      - when: zero
        if: recipient enemy
        ask: "Which enemies are within $1?"
        to: pick
        do: the summoner's level acid damage; A < STRONG weakened (save ends)
Soul Rancor:
  - prints: w218c161
    rules: [{when: deals damage, of: ally, once: round, if: [subject minion, subject is demon, damage >= $1, not recipient enemy], to: pick, pick: 1, do: 1 surge}]
Memento Mori:
  - prints: wd176639
    rules: [{when: dies, of: ally, once: round, if: [subject minion, subject is undead, not recipient enemy], to: pick, pick: 1, do: 1 surge}]
Open the Gates:
  - prints: w9bd0e71
    runs: text
    rules: [{when: dies, of: enemy, ask: "Within $1?"}]
Mummy Dust:
  - prints: w44c1af2
    runs: part  # A squad is damaged once, however many of its mummies were caught.
    rules:
      - when: damaged
        if: recipient enemy
        ask: "Who is beside it? Each further mummy that was hit deals it again, which is yours to apply."
        to: pick
        do: $1 poison damage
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
  - prints: w34022c1 wc89ccd4
    rules:
      - {when: hit, if: not target enemy, do: negate}
      - {if: not target enemy, do: "double bane on strikes against it (encounter, once)"}
Eidos:
  - prints: wc0da2cd
    runs: part  # The table keeps the count of eidos.
    rules: [{when: turn start, once: fight}]
    also:
      - name: Spend Eidos
        rules: [{to: self, ask: "How much eidos is spent?", do: gain the number; bonus signature minions come by Call with --cost 0}]
No Matter the Cost:
  - prints: wc7c73c4
    runs: text
    rules: [{when: uses, if: cost >= 2, once: fight}]
Size Increase:
  - prints: w6c93df5 wfb989b5
    runs: note
Essence Transfer:
  - prints: weea6821
    runs: part
    also:
      - {name: Charge (Recovery), rules: [{do: recovery}]}
      - {name: Charge (surge), effect: 1 surge}
      - {name: Charges (minion), rules: [{to: self, do: summon 1 signature minion}]}
Rally Cry:
  - prints: w24e88c9
    runs: part
    rules:
      - {name: Rally for Surges, when: landed, if: not target enemy, pick: any, either: true, do: $1 surges}
      - {name: Rally for Damage, when: landed, if: not target enemy, pick: any, either: true, do: "+$R damage on strikes (encounter, once)"}
Summoner's Cradle:
  - prints: w4abea12
    rules:
      - {if: tier = 1, pick: $a1, do: cradled (encounter)}
      - {if: tier = 2, pick: $a2, do: cradled (encounter)}
      - {if: tier = 3, pick: $a3, do: cradled (encounter)}
    conditions:
      - name: cradled
        text: It can halve one hit.
        rules:
          - {when: damaged, if: [not minion, not has dazed or surprised, not keyword irreducible], may: true, do: halve; end cradled}
          - when: damaged
            if: [minion, not has dazed or surprised, not keyword irreducible]
            ask: "Were those that it hit the squad's only cradled minions?"
            either: true
            do: halve; end cradled
          - name: One Cradle of Several
            when: damaged
            if: [minions >= 2, not has dazed or surprised, not keyword irreducible]
            ask: "Were those that it hit cradled, and are others still?"
            either: true
            do: halve
Halt!:
  - prints: w11940ce
    runs: part
    rules:
      - {when: turn start, of: enemy, to: self, do: summon 1 signature minion}
      - {when: force moved, of: anyone, to: self, do: summon 1 signature minion}
Not Yet!:
  - prints: wcb59a7b
    runs: part
    rules:
      - when: dies
        of: ally
        if: not subject minion
        either: true
        ask: "Was it at 0 or below before the hit?"
        to: subject
        do: reduce all; revive $1
      - name: Spared Outright
        when: dies
        of: ally
        if: not subject minion
        either: true
        ask: "Was it above 0 before the hit?"
        to: subject
        do: revive $1; its conditions are yours to put back
      - {when: dies, of: ally, if: [subject minion, subject minions = 0], ask: "Was it alone in its squad before the hit?"}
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
    rules:
      - {when: turn start, of: ally, if: not subject minion, ask: "Within $2, now or by moving?", to: subject, do: +$3 speed (EoT)}
      - {when: arrives, if: [recipient acting, not recipient minion], ask: "Moving within $2 this turn?", to: allies, do: +$3 speed (EoT)}
Elemental Boost:
  - prints: w1c7c2e0
    runs: note
Pixie Dust:
  - prints: w4901268
    rules:
      - when: dies
        of: ally
        if: [subject partner, subject minion, recoveries >= 1, not recipient minion]
        ask: "Who was beside it?"
        to: allies
        pick: any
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
      - {name: Another Blade, when: gains bleeding, of: enemy, if: [other is self, recipient enemy], to: pick, do: free strike}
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
    rules:
      - {when: landed, if: named free strike, do: "M < STRONG slowed (save ends)"}
      - name: Sealed
        when: turn start
        of: enemy
        if: subject has slowed this way
        may: true
        to: subject
        do: $1 acid, cold, corruption, fire, lightning or poison damage
Soaking Bog:
  - prints: wb0c54b9
    runs: part
    rules:
      - when: turn start
        of: enemy
        ask: "Within $1? Each other bog adds potency."
        to: subject
        do: A < WEAK slowed (EoT)
Call Forth:
  - prints: wa9e2f2b
    runs: text
    action: free
    cost: 0
    effect: the Call ability of each minion pays for it and adds it
Explosive Parade:
  - prints: w84b02be
    runs: part
    also: [{name: Parade Blast, effect: $1 damage; push $3}]
Distraction Tactics:
  - prints: w8851e18
    runs: part
    effect: distracting (self, encounter, user falls)
    conditions:
      - name: distracting
        text: Its minions' strikes can taunt.
        rules:
          - when: deals damage
            of: ally
            if: [subject partner, subject minion, strike, other enemy, not other minion]
            ask: "Taunt it? For each minion that joined in, add $1 with --potency."
            to: other
            do: I < WEAK taunted (EoT, by subject)
          - when: deals damage
            of: ally
            if: [subject partner, subject minion, strike, other enemy, other minion]
            ask: "Is the one that it struck still alive? For each minion that joined in, add $1 with --potency."
            to: other
            do: I < WEAK taunted (EoT, by subject)
Elemental Affinity:
  - prints: w1a1be10
    rules:
      - when: uses
        if: [keyword call, cost >= 2]
        ask: "Were they other than signature minions, and is this a mote or of their element?"
        do: summon 1 signature minion
Essence Funnel:
  - prints: w9d76994
    runs: part
    rules: [{when: hit, pick: all, ask: "How many minions are killed for it?", do: $1 + $2 x the number damage}]
A Champion's Cry:
  - prints: we796d3f
    runs: part
    tiers:
      - $a psychic or sonic damage; I < WEAK frightened (save ends)
      - $a psychic or sonic damage; I < AVERAGE frightened (EoT); its fear is of all the summoner's allies too
      - $a psychic or sonic damage; I < STRONG frightened (save ends); its fear is of all the summoner's allies too
Wrath of a Champion:
  - prints: wb629490
    runs: part
    tiers: ["$D; push $a; M < WEAK the push is vertical", "$D; push $a; M < AVERAGE the push is vertical", "$D; push $a; M < STRONG the push is vertical"]
1,000,000 Minions:
  - prints: w66799d7
    text_runs: false
    effect: teeming (self, encounter, user falls)
    conditions:
      - name: teeming
        text: The ground swarms with its minions.
        rules: [{when: turn end, of: enemy, ask: "On the ground?", to: subject, do: $1 irreducible damage}]
Bodyguard Tactics:
  - prints: wf2042b1
    runs: part
    rules: [{to: [self, targets], if: not recipient minion, do: "bodyguarded (encounter, user falls)"}]
    conditions:
      - name: bodyguarded
        text: Once a turn it can halve forced movement.
        rules: [{do: damage immunity $1}, {when: force moved, once: turn}]
Army's Idol:
  - prints: w7bb08a9
    runs: part
    rules:
      - {to: [self, targets], do: "+$2 on saves (encounter, user falls)"}
      - {name: Idol Lifts, to: [self, targets], if: recipient has prone, pick: any, do: end prone}
Their Pall Shrouds All:
  - prints: w648c213
    runs: part
    effect: R < AVERAGE weakened (save ends); shrouded (encounter)
    conditions:
      - name: shrouded
        text: Its strike of tier $2 deals half damage, and goes to an ally of its own that is beside the target.
        rules: [{when: uses, if: [strike, tier = $2]}]
Nature Watch:
  - prints: w28be803
    runs: note
Celestial Grace:
  - prints: w62f1483
    runs: note
Pixie Lift:
  - prints: w8b8bd84
    runs: note
Dread March:
  - prints: wd7e0652
    runs: text
    rules: [{when: dies, of: ally, once: turn, if: [subject partner, subject minion, acting]}]
Soul Flense:
  - prints: w4387996
    runs: text
    rules:
      - {when: turn start, once: fight}
      - {name: Flensing Snap, when: dies, of: ally, if: [subject partner, subject minion, subject ailing], once: turn}
Flash Powder:
  - prints: w7ef9f9a
    runs: text
    rules: [{when: dies, of: ally, once: turn, if: [subject partner, subject minion]}]
Portfolio Champion:
  - prints: w64aba6b
    runs: part
    rules: [{if: keyword champion, ask: "From the champion's space?", do: edge on ability rolls}]
Overgrowth:
  - prints: wf926332
    rules: [{when: turn end, of: ally, if: [subject minion, subject is fey], ask: "Its summoner's, and within $1?", to: subject, do: hiding (start)}]
Fester Field:
  - prints: w985aaf2
    rules: [{when: turn start, of: enemy, if: not subject is abyssal, ask: "Within $1?", to: subject, do: $2 corruption damage}]
Flensing Reality:
  - prints: w1bbb550
    runs: part
    rules:
      - {name: Flensed Free, if: [not recipient minion, recipient has grabbed or restrained], to: [self, targets], do: end grabbed; end restrained}
      - {if: not recipient minion, to: [self, targets], do: free strike}
    action: free
    cost: 0
    once: fight
    effect: it costs eidos
A Breath Felt in a Hurricane:
  - prints: w899d65b
    action: free
    cost: 0
    once: fight
    runs: part
    effect: $1 acid, cold, corruption, fire, lightning or poison damage; it costs eidos
    rules: [{do: ignore immunity}]
A Shower of Dust:
  - prints: wd618b93
    action: free
    cost: 0
    once: fight
    runs: part
    effect: it costs eidos
    rules: [{if: not recipient minion, to: [self, targets], do: $1 temporary stamina}]
Gravemaker:
  - prints: w6d0df03
    action: free
    cost: 0
    once: fight
    runs: part
    effect: $1 holy damage; it costs eidos
Grasping Appendages:
  - prints: w1c4af1f wfa080bb
    rules: [{when: landed, ask: "Pulled adjacent?", do: grabbed}]
Pixie Swarm:
  - prints: wd38c905 wde82c97
    runs: part
    rules:
      - {when: hit, if: not target enemy, do: negate}
      - {name: Pixies Mend, if: [not target enemy, target hurt], pick: any, do: recovery; it may shift as far as the slide}
Mind Twist:
  - prints: wda4a71d
    text_runs: false
    conditions: [{name: twisted, text: It cannot search for the hidden., rules: [{do: no edges}]}]
  - prints: w4993a5e
    runs: part
    conditions: [{name: twisted, text: It cannot search for the hidden., rules: [{do: no edges}]}]
Fetid Bindings:
  - prints: w0d08ce7 weea7b7a
    rules: [{when: landed, ask: "Pulled adjacent?", do: M < STRONG weakened (EoT)}]
Folly Field:
  - prints: w0d0715f
    rules: [{when: turn start, of: enemy, if: not subject is fey, ask: "Within $1?", to: subject, do: folly (start)}]
    conditions:
      - name: folly
        text: Its saves, and its scores against potencies, are $2 lower.
        rules:
          - do: -$2 on saves; -$2 might against potencies; -$2 agility against potencies; -$2 reason against potencies; -$2 intuition against potencies; -$2 presence against potencies
Kit Improvement:
  - prints: w0d7ceb6
    runs: note
Kill the Pain:
  - prints: wcb8394a
    runs: part
    rules:
      - {do: immune excess damage}
      - {when: damaged, of: [self, ally], if: [subject is self or partner, not winded, not rolled], ask: "From a d3, a d6 or the surroundings?", do: reduce all}
Control the Elements:
  - prints: wd8f0ab4
    runs: text
    rules: [{when: uses, if: call, once: round}]
Split:
  - prints: we9b0815
    runs: text
    rules: [{when: turn start}]
Terra Resonance:
  - prints: w32e29c5
    runs: text
    rules: [{when: round start}]
Magnified Strike:
  - prints: w9b1d00b
    runs: text
    rules: [{when: uses, of: ally, if: [ranged, strike], ask: "Through the crystal?"}]
Garden of Jest:
  - prints: w57155aa
    runs: text
    rules:
      - when: [turn start, gains bleeding, gains dazed, gains frightened, gains grabbed, gains prone, gains restrained, gains slowed, gains taunted, gains weakened]
        of: [ally, enemy]
        if: subject has bleeding or dazed or frightened or grabbed or prone or restrained or slowed or taunted or weakened
        once: round
        may: true
