Alchemical Cloud:
  - prints: w17d78ca wc4c21b6
Artillery Enfilade:
  - prints: w689a513
    text_runs: false
    rules: [{when: dies, of: ally, ask: "Within $2?", to: pick}]
Ash Clones:
  - prints: w308bfa2
    runs: text
    rules: [{when: turn start, if: ash clones >= 1}]
Ashes to Ashes:
  - prints: w38b978b
    rules:
      - {name: First clone, to: pick, pick: 1, do: free strike}
      - {name: Second clone, to: pick, pick: 1, ask: "Is there a second?", do: free strike}
      - {name: Third clone, to: pick, pick: 1, ask: "Is there a third?", do: free strike}
Biokinetic Ballista:
  - prints: w90fe3af
    rules: [{when: landed, if: not target has restrained, ask: "Pushed into an obstacle?", do: prone; M < $1 restrained (save ends)}]
Blade:
  - prints: w52fb264
    rules: [{ask: "Charging?", do: edge}]
Blazing Charge:
  - prints: wa525e93
    text_runs: false
Bloody Whirlwind:
  - prints: wd7d5c6d
    rules: [{when: hit, if: winded targets >= 1, do: $1 x the number of winded targets damage}]
Body Bank Branch Manager:
  - prints: w308a7e7 w974b825
    runs: part
    rules:
      - {when: uses, if: [named Reconstitute, not has discounted], do: +$1 Malice}
      - {name: Discount first, when: turn start, if: [hurt, malice = 2], ask: "Using Reconstitute?", do: +$1 Malice; discounted (EoT)}
      - {name: Spare parts, when: uses, of: ally, if: named Reconstitute, do: the war doc can stand in for the corpse}
Bolt Launcher:
  - prints: w79da770
    text_runs: false
Breaking Point:
  - prints: w239532e
    runs: part
    rules:
      - {when: zero, if: not dead, once: fight, do: revive 1; cannot die (encounter); last gasp (encounter); play its last turn now}
      - {name: Shakes it off, when: gains last gasp, do: end bleeding; end dazed; end frightened; end grabbed; end prone; end restrained; end slowed; end taunted; end weakened}
    conditions:
      - name: last gasp
        text: It takes one last turn with $2 more damage, then dies.
        rules:
          - {do: +$2 damage on abilities}
          - {when: turn start, do: last turn (encounter)}
          - {when: turn end, if: has last turn, do: end last gasp; die}
          - {when: turn end, of: anyone, if: not has last turn, ask: "Has it played its last turn?", do: end last gasp; die}
Call to Self-Sabotage:
  - prints: w121ad91 w2f980de wd76527f
    runs: text
Canis Shrikegun:
  - prints: w6c92d91 wea46160
    runs: part
    tiers: [$D, $D, $D; I < $a frightened (EoT); I < $a it fears every other squad of them too]
Caustic Detonator:
  - prints: w0767ef2 wb044a05
    text_runs: false
    tiers: []
    roll: null
    effect: ticking (scene)
    # Each rule ends only what bears its name, so that another thrower's detonator stays.
    rules:
      - {name: Ticking Detonator, if: not target has detonator from self, do: detonator}
      - {name: Second Detonator, if: [target has detonator from self, not target has second detonator from self], do: second detonator (encounter)}
      - {name: On an object, if: target object, do: roll a die for this one yourself as each round ends}
      - {name: Third Detonator, if: [target has detonator from self, target has second detonator from self], do: only two on one creature are tracked. Roll for this one yourself}
    also:
      - {name: Detonator Explodes, roll: highest, tiers: $D; $T, rules: [{name: Caustic Detonator, do: end detonator this way}]}
      - {name: Second Detonator Explodes, roll: highest, tiers: $D; $T, rules: [{name: Caustic Detonator, do: end second detonator this way}]}
    conditions:
      # On the scene, so that it outlasts the phosphorite.
      - name: ticking
        text: A detonator may explode as each round ends.
        rules:
          - {name: Ticking Detonator, when: round end, of: [ally, enemy], if: subject has detonator from self, ask: "Roll a die. Odd?", to: subject, do: use Detonator Explodes; end detonator this way}
          - {name: Second Detonator, when: round end, of: [ally, enemy], if: subject has second detonator from self, ask: "Roll a die. Odd?", to: subject, do: use Second Detonator Explodes}
      - name: second detonator
        text: It has a die of its own as each round ends, and takes a test of its own to remove.
      - name: detonator
        text: It may explode as each round ends. Someone adjacent can try an Agility test to take it off.
  - prints: wa6b43cd
    runs: part
    tiers: []
    roll: null
    effect: detonator
    also: [{name: Remove the Detonator, test: agility, tiers: $T}]
    conditions:
      - name: detonator
        text: It may explode as each round ends. This copy lacks the figures.
        rules: [{when: round end}]
Caustic Detonator (test):
  - prints: w5c7cb3c
    runs: part
Caustic Paste Bomb:
  - prints: w04df468
    text_runs: false
Chainsaw Whip:
  - prints: wf2c6032
    rules: [{when: landed, if: [tier >= 2, not target has restrained], ask: "Pulled adjacent?", do: grabbed}]
Champion's Loyalty Collar:
  - prints: wc3093e3
    rules: [{when: zero, to: pick, ask: "Which enemies and objects are within $3?", do: $2 damage}]
Chosen of the Iron Saint:
  - prints: w23d3ab0
    rules:
      - {when: uses, of: ally, if: [rolled, tier $3], ask: "Within $2?", do: +$1 Malice}
      - {when: tests, of: ally, if: tier $3, ask: "Within $2?", do: +$1 Malice}
Claim Them for the Body Banks:
  - prints: w5aae875
    text_runs: false
    rules:
      - {if: target ally, do: use Grab}
      - {if: target enemy, do: claimed (encounter)}
    conditions:
      - name: claimed
        text: A bane on Escape Grab.
        rules: [{if: named Escape Grab, do: bane on ability rolls}]
Combined Arms:
  - prints: we3466ad
    runs: part
    rules: [{if: target ally, do: free strike}]
Command Saber:
  - prints: w527b007
    rules: [{to: allies, pick: $1, ask: "Which ally within $2 strikes the target?", do: free strike}]
Command the Awakened:
  - prints: w687747d
    effect: $1 damage; M < $2 slide $3
    rules: [{name: Not soulbound, when: hit, if: not target has soulbound, do: negate}]
Conditioning Spear:
  - prints: w9f4033b
    text_runs: false
    spend: {effect: I < $3 it can be grabbed if the commander holds fewer than $4}
    rules:
      - {name: Ally strikes, to: allies, pick: $1, ask: "Which ally within $2?", do: free strike}
      - {name: Conditioned grab, when: landed, if: [spend, unresisted], ask: "Adjacent now, with fewer than $4 held?", do: grabbed (save ends) and conditioned (save ends)}
    conditions:
      - name: conditioned
        text: Only a save ends this grab.
        needs: grabbed
        ends_if_source: dies
        rules:
          - {if: has grabbed from source, do: cannot use escape grab}
Conductor of Combat:
  - prints: w97a14c0
    text_runs: false
    rules: [{do: free strike}]
Corrupted Ash Daggers:
  - prints: w0df96e7 w2ac7f0f
    rules:
      - {ask: "An ally next to the target?", do: edge}
      - {name: Teleported, when: hit, if: spend, do: end grabbed; end restrained}
Corrupted Ash Teleport:
  - prints: w1a2e166
    text_runs: false
    effect: edge on strikes (self) (EoT)
    rules: [{name: Teleports free, to: self, if: has grabbed or restrained, ask: "Did it teleport?", do: end grabbed; end restrained}]
Crash and Burn:
  - prints: wedd29c2
    rules:
      - {when: zero, to: pick, ask: "Which enemies and objects are adjacent, once it has moved?", do: $2 damage}
      - {name: Blown skyward, when: zero, to: pick, ask: "Who took more than $3 from it?", do: vertical slide $4}
Cry Havoc:
  - prints: wf3e22fc
    runs: part
    rules:
      - {name: it is a minion, when: always, if: minion, do: cannot use cry havoc}
      - {to: self, do: end all effects; +$1 damage on strikes (next turn)}
      - {name: Own strike, to: pick, do: free strike}
      - {name: Havoc, to: allies, if: recipient is war dog, pick: any, ask: "Which war dogs are within distance?", do: end all effects; +$1 damage on strikes (next turn); free strike}
Daggers:
  - prints: w04c1299
    rules: [{to: self, may: true, do: use Hide}]
Dive Bomb:
  - prints: w51c8ca6
    tiers: $D
    spend: {effect: ""}
    rules:
      - {when: landed, if: [tier 2, target enemy, not spend], do: vertical slide $a2}
      - {when: landed, if: [tier 3, target enemy, not spend], do: vertical slide $a3}
      - {when: landed, if: [tier 2, not target enemy], do: vertical slide $a2}
      - {when: landed, if: [tier 3, not target enemy], do: vertical slide $a3}
      - {when: landed, if: [tier >= 2, spend, target enemy, not target has restrained], ask: "Would the slide have moved it, for all its stability?", do: grabbed}
Doom Magnet:
  - prints: w8420ee5
    runs: note
Drop Troop:
  - prints: w6abddfd
    runs: part
    # A squad's status for itself goes to all its minions.
    rules:
      - {when: turn end, if: not has prone, either: true, ask: "All of them still in the air?", do: prone}
      - {name: Some drop, when: turn end, either: true, ask: "Only some in the air?", do: mark those minions as fallen prone}
Duplicating Loyalty Collar:
  - prints: w5fc8303
    rules:
      - {when: zero, to: pick, ask: "Which enemies and objects are adjacent?", do: $2 poison damage; A < $3 weakened (save ends)}
    also:
      - {name: Clone Explodes, counters: [ash clones], effect: $2 poison damage; A < $3 weakened (save ends); -1 ash clones (self)}
Dust Cloud:
  - prints: w12917af
    rules:
      - {do: bane on strikes against it}
      - {to: allies, ask: "Within $1?", do: bane on strikes against it}
Earthwave:
  - prints: w08a78c8 w8876955
    text_runs: false
    tiers: [$D; M < $a pushed to the far end of the area, $D; M < $a pushed to the far end of the area, $D; M < $a prone; M < $a pushed to the far end of the area]
Eight-Eyed Sight:
  - prints: wbd805b7
    runs: note
Enflame:
  - prints: we0008bf
    text_runs: false
    tiers: [$D, $D; A < $a seared (save ends), $D; A < $a seared (save ends)]
Enter the Fray:
  - prints: w7397e13
    text_runs: false
Expanding Doom:
  - prints: wde676bf
    text_runs: false
    effect: damage immunity $1 (self) (start)
Face in the Crowd:
  - prints: w6a4ae91
    rules: [{ask: "Next to an ally who is not hidden?", do: bane on strikes against it}]
Feign Death:
  - prints: wc1dc06b
    text_runs: false
    rules:
      - {when: damaged, if: not dead}
      - {name: Feigned blast, to: pick, ask: "Which enemies were adjacent?", do: $1 damage}
      - {name: Teleports free, to: self, if: has grabbed or restrained, do: end grabbed; end restrained}
Final Orders:
  - prints: w26e7e4f wb3e6b1d
    runs: part
    rules:
      - {when: [damaged, force moved], of: ally, if: not subject minion, ask: "Within distance?", to: subject, do: last orders (encounter); free strike}
      - {when: dies, of: ally, if: not subject minion, ask: "Within distance?"}
      # A squad's hit may or may not have felled the minion who gets the order.
      - {when: [damaged, force moved], of: ally, if: subject minion, ask: "Within distance?"}
      - {when: dies, of: ally, if: [subject minion, loss], ask: "Within distance?"}
    conditions:
      - name: last orders
        text: It moves, makes a free strike, and dies.
        rules:
          - {when: uses, do: end last orders; die}
          - {when: turn end, of: anyone, do: end last orders; die}
Fire for Effect:
  - prints: wec21cba
    text_runs: false
    tiers: []
    test: null
    rules:
      - {name: Slow them, either: true, do: use Slowing Fire}
      - {name: Weaken them, either: true, do: use Weakening Fire}
    also:
      - {name: Slowing Fire, keywords: [area, magic, ranged], test: agility, tiers: [$D; slowed (save ends), $D; slowed (EoT), $D]}
      - {name: Weakening Fire, keywords: [area, magic, ranged], test: agility, tiers: [$D; weakened (save ends), $D; weakened (EoT), $D]}
Flamebelcher:
  - prints: wc0af81d wfcff161
    effect: sticky flames (scene) (user's start)
    spend: {effect: the line is $2 x $3}
    rules: [{when: hit, if: spend, pick: all, ask: "An ally in the area?", do: $4 fire damage}]
    conditions:
      - name: sticky flames
        text: $1 fire to whoever starts there, or first enters in a round.
        rules:
          - {when: turn start, of: [ally, enemy], ask: "In the flames, or entering them?", to: subject, do: $1 fire damage}
          - {name: Into the flames, when: force moved, of: anyone, ask: "Into the flames, for the first time this round?", to: subject, do: $1 fire damage}
Flesh-Eater Knife:
  - prints: w57449a3
    text_runs: false
    counters: [ash clones]
    rules: [{to: self, ask: "Did it teleport first?", do: +1 ash clones; end grabbed; end restrained}]
Focus Fire:
  - prints: w067babe
    effect: in her sights (user's start)
    conditions:
      - name: in her sights
        text: Nothing lessens the damage that it takes.
        rules: [{do: no damage reduction}]
Fodder Run:
  - prints: w20ee311
    text_runs: false
    rules:
      - {to: [self, allies], if: [recipient minion, recipient is war dog], do: free strike}
      - {name: Fodder falls, to: [self, allies], if: [recipient minion, recipient is war dog], pick: any, ask: "Which minions ran?", do: die}
Fog of War:
  - prints: wd521737
    text_runs: false
    rules: [{to: allies, do: double edge on power rolls (once)}]
Fuse-Iron Bomb:
  - prints: wd8ee25c
    text_runs: false
Fuse-Iron Knives:
  - prints: we6b1563
    text_runs: false
    tiers: [$D, $D, $D; R < $a dazzled (save ends)]
    conditions:
      - name: dazzled
        text: A bane on strikes, and no line of effect beyond $1.
        rules: [{do: bane on strikes}]
Fuse-Iron Lance:
  - prints: w003ba60
    spend: {effect: $1 fire damage}
    rules:
      - {ask: "Charging?", do: edge}
      - {name: Lance burst, if: spend, to: pick, ask: "Which enemies are next to the target?", do: $1 fire damage}
Fuse-Iron Rocket:
  - prints: w2e8bcc8
    rules: [{when: landed, to: pick, ask: "Which enemies were next to the target?", do: $1 fire damage}]
Galvanic Arc:
  - prints: w0df573b
    runs: part
  - prints: w865c9f9
    rules: [{when: landed, if: tier >= 2, to: pick, ask: "Which enemies does it spread to?", do: $1 lightning damage}]
Get Them, You Dolts!:
  - prints: w867e0e3 wec10515
    cost_per_target: true
    rules: [{if: not target enemy, do: goaded (round); free strike; it can shift its speed first}]
    conditions:
      - name: goaded
        text: Its free strike adds $2 against one whom the tetrarch has taunted.
        rules:
          - {if: [named Free Strike, target has taunted from source], do: +$2 damage on strikes}
          - {name: More dolts, when: hit, if: [minion, named Free Strike, target has taunted from source], ask: "How many joined this strike, beyond the first?", do: $2 x the number damage}
          - {when: uses, if: named Free Strike, do: end goaded}
          - {when: turn end, of: anyone, do: end goaded}
Grasping Tonguetacles:
  - prints: w53fccf5
    tiers: [$D, $D; $T, $D; R < $a grabbed and pull $b]
    rules: [{when: landed, if: [tier 3, unresisted, target has grabbed from self], do: held fast (encounter)}]
    conditions:
      - name: held fast
        text: A bane on Escape Grab.
        needs: grabbed
        ends_if_source: dies
        rules:
          - {if: [named Escape Grab, has grabbed from source], do: bane on ability rolls}
Greatsword and Roar:
  - prints: w59dcfaf
    runs: part
  - prints: w5eee004 we58f120
    rules: [{when: landed, if: target winded, do: frightened (next turn)}]
Hard Light Field:
  - prints: w2327526
    effect: hard light (user's start)
    conditions:
      - name: hard light
        text: It has cover and $1 more stability.
        rules:
          - {do: +$1 stability; bane on strikes against it}
          - {name: Hard light's cover, if: not strike, ask: "Does the ability deal damage?", do: bane on ability rolls against it}
Highest Posthumous Promotion:
  - prints: wdc01086
    rules:
      - {if: [target ally, target is war dog, not target is hoplon or vesper or psyche or alkestis or priest or prismite or taxiarch or tetrarch or doc or breaker], do: die}
      - {if: [target ally, target is breaker], do: lose 999}
Hold the Line:
  - prints: w4cc8916
    rules:
      - {to: allies, ask: "Within $1?", do: damage immunity $2}
      - {name: Hoplon's cover, to: allies, ask: "Within $1, against an ability that deals damage?", do: bane on ability rolls against it}
Houndaxe:
  - prints: w2ab6bee w2db2061
    tiers: [$N irreducible damage, $N irreducible damage; edge on power rolls (self) (once); M < $a slide $b, $N irreducible damage; double edge on power rolls (self) (once); M < $a slide $b]
  - prints: w9dade71
    runs: part
    tiers: [$D, $D; edge on power rolls (self) (once); M < $a slide $b, $D; double edge on power rolls (self) (once); M < $a slide $b]
Houndblade:
  - prints: w93a2873
    rules: [{when: landed, if: [tier >= 2, target has taunted from self], do: hounded (EoT)}]
    spend: {effect: lose $1 Recoveries}
    conditions:
      - name: hounded
        text: A bane on strikes while it is taunted.
        rules: [{if: has taunted from source, do: bane on strikes}]
Houndcannon:
  - prints: w3338904
    tiers: [$D, $D; $T, $D; P < $a lose $b Recovery and bleeding (save ends)]
    rules:
      - {name: Edge for allies, to: pick, either: true, ask: "Allies within $1, if no Recovery was lost?", do: edge on strikes (once)}
      - {name: Double edge for allies, if: tier 3, to: pick, either: true, ask: "Allies within $1, if a Recovery was lost?", do: double edge on strikes (once)}
  - prints: w9f1c628
    runs: part
    tiers: [$D, $D; $T, $D; P < $a lose $b Recovery and bleeding (save ends)]
Houndgun and Houndblade:
  - prints: w1d5c9d8
    effect: lose $1 Recoveries
    rules:
      - {when: landed, if: [spend, unresisted, target has bleeding this way], to: pick, ask: "Which allies are next to the target?", do: free strike}
Hunting Leap:
  - prints: w9fad4d8
    text_runs: false
    rules:
      - {if: target has bleeding or winded, to: self, do: +$2 damage on strikes (once) (EoT)}
      - {do: free strike}
Immortal Flare:
  - prints: w2bf7520
    effect: $1 psychic damage
Immortal Soul:
  - prints: w1f462b8 w7122868
    runs: part
    rules: [{when: zero, to: pick, pick: 1, ask: "Which war dog is nearest?", do: immortal soul (encounter)}]
    conditions:
      - name: immortal soul
        text: It can use Immortal Flare. When it dies, this passes to the nearest war dog.
        rules:
          - {do: damage immunity $2; +$3 damage on strikes}
          - {when: zero, to: pick, pick: 1, ask: "Which war dog is nearest?", do: damage immunity $2 (encounter); +$3 damage on strikes (encounter); it bears the soul now and hands it on when it dies}
Inspiring Strike:
  - prints: wf096b94
    text_runs: false
    rules:
      - {name: Allies strike, to: allies, pick: $1, ask: "Which of $1 allies within $2 strike?", do: free strike}
      - {name: Allies defend, to: allies, pick: $1, ask: "Which of them defend?", do: defending (start)}
Iron Banner:
  - prints: w41270f8 web6580a
    text_runs: false
    rules:
      - {name: Banner of immunity, if: cost < 4, either: true, do: damage immunity $4 (user's start)}
      - {name: Banner of immunity, if: cost >= 4, ask: "One of those paid for, at $2 Malice each?", do: damage immunity $4 (user's start)}
      - {name: Banner of wrath, if: cost < 4, either: true, do: holy strikes (user's start)}
      - {name: Banner of wrath, if: cost >= 4, ask: "One of those paid for, at $2 Malice each?", do: holy strikes (user's start)}
      - {name: Banner of speed, if: cost < 4, either: true, do: +$6 speed (user's start)}
      - {name: Banner of speed, if: cost >= 4, ask: "One of those paid for, at $2 Malice each?", do: +$6 speed (user's start)}
    conditions:
      - name: holy strikes
        text: Its strikes add $5 holy damage.
        rules:
          - {when: hit, if: [strike, not minion], do: $5 holy damage}
          - {when: hit, if: [strike, minion], ask: "Is the attacker one of those under the banner?", do: $5 holy damage}
Iron Juggernaut:
  - prints: wd9d924d
    rules: [{do: immune slowed; immune restrained; speed despite grabbed}]
Jetwing Agility:
  - prints: wc8f33e5
    rules: [{when: turn end, ask: "Did it move $1 or more?", do: bane on strikes against it (start)}]
Jumplance:
  - prints: w6bb8558
    runs: part
Kill Zone:
  - prints: w9c2966b
    text_runs: false
    effect: kill zone (scene) (user's start)
    conditions:
      - name: kill zone
        text: Difficult terrain. Ranged abilities add $1 against an enemy in it.
        rules:
          - {to: enemies, ask: "In the kill zone?", do: +$1 damage on ranged abilities against it}
          # A monster's free strike is marked as neither melee nor ranged.
          - {to: enemies, if: named Free Strike, ask: "A ranged free strike into the kill zone?", do: +$1 damage on strikes against it}
Last Stand:
  - prints: wc659b44
    rules:
      - {name: Last Stand's rally, when: zero, if: has last stand, to: pick, ask: "Which allies are within $5?", do: damage immunity $6 (encounter); +$7 damage on strikes (encounter)}
      - {when: zero, if: not dead, once: fight, do: revive $2; damage immunity $3 (next turn); last stand (encounter)}
Loyalty Collar:
  - prints: wc659b44
    rules:
      - {name: Last Stand's rally, when: zero, if: has last stand, to: pick, ask: "Which allies are within $5?", do: damage immunity $6 (encounter); +$7 damage on strikes (encounter)}
      - {when: zero, if: not dead, once: fight, do: revive $2; damage immunity $3 (next turn); last stand (encounter)}
  - prints: w488879b
    rules: [{when: dies, to: pick, ask: "Which enemies and objects are adjacent?", do: $2 damage}]
Laugh It Off:
  - prints: w2379a00
    action: reaction
    rules: [{when: targeted, if: [strike, other enemy], do: bane; edge on power rolls (once)}]
  - prints: wf1c41da
    rules: [{when: targeted, if: [strike, other enemy], do: bane; edge on power rolls (once)}]
Lay Waste:
  - prints: wf90724e
    text_runs: false
    effect: ablaze (scene)
    conditions:
      - name: ablaze
        text: Difficult terrain, and $1 fire for each square first entered in a round.
        rules:
          - {when: [turn start, force moved], of: anyone, ask: "How many burning squares does it enter?", to: subject, do: $1 x the number fire damage}
Living Logistics Network:
  - prints: w85eab37
    rules:
      - {when: turn start, of: ally, ask: "Within $1, and teleporting?", to: subject, do: +$2 damage on strikes (once); end grabbed; end restrained}
Longarm Shrikegun:
  - prints: w2f9c71c
    text_runs: false
    tiers: $N acid, cold, fire, lightning, poison, psychic or sonic damage; $T
Loyalty Unto Death:
  - prints: w5d2a5b2 wa04de2a
    runs: part
    tiers: []
    test: null
    rules:
      - {if: [target ally, target is war dog, not target is hoplon or vesper or psyche or alkestis or priest or prismite or taxiarch or tetrarch or doc or breaker], do: die}
      - {if: [target ally, target is breaker], do: lose 999}
      - {name: Its own collar, if: [target is self, not minion, not target is hoplon or vesper or psyche or alkestis or priest or prismite or taxiarch or tetrarch or doc or breaker], ask: "Is it its own target? The tests come first.", do: die}
      - {name: Its own collar, if: [target is self, is breaker], ask: "Is it its own target?", do: lose 999}
      - {name: Its own go, if: [target is self, minion], to: pick, ask: "How many of its own were the targets?", do: die}
      - {to: self, do: use Dread of the Collar}
    also:
      - name: Dread of the Collar
        test: presence
        tiers: [push $a; it fears the nearest war dog that is no minion until it saves, push $a; it fears the nearest war dog that is no minion until its turn ends, push $a]
        rules:
          - {name: Fears this one, when: landed, if: [tier 1, not minion, not dead], ask: "Is this the nearest?", do: frightened (save ends)}
          - {name: Fears this one, when: landed, if: [tier 2, not minion, not dead], ask: "Is this the nearest?", do: frightened (EoT)}
Magnetic Trickery:
  - prints: w9ae38b8 wcc4eb3b
    effect: slide $1; M < $2 prone
Make an Example of Them:
  - prints: w0d8876f
    text_runs: false
    effect: I < $2 frightened (save ends)
    rules: [{to: pick, ask: "Which allies are within $1 of the target?", do: free strike}]
Mark of Agony:
  - prints: w399c8cc
    tiers: [$D, $D; marked (save ends), $D; marked (save ends)]
    also:
      - {name: Shared Agony, action: passive, rules: [{when: damaged, to: enemies, if: recipient has marked from self, do: $1 damage}]}
    conditions:
      - name: marked
        text: Strikes against it have an edge. It takes $1 damage whenever the tormentite is hurt.
        rules: [{do: edge on strikes against it}]
Misdirection:
  - prints: wb5dd11b
    runs: part
    rules: [{if: target ally, do: free strike}]
    also:
      - {name: Swap Away, action: passive, rules: [{when: targeted, if: [other enemy, not has dazed or surprised], ask: "Use Misdirection with its spend, as a triggered action?", do: the one swapped in takes this ability}]}
Needle-Knife:
  - prints: w1f7ef18
    rules:
      - {if: has hiding, do: +$1 damage}
      - {name: Disguised, if: not has hiding, ask: "Hidden or disguised?", do: +$1 damage}
Overcharge:
  - prints: w5b92489
    text_runs: false
    rules: [{do: overcharged (round); free strike}]
    conditions:
      - name: overcharged
        text: Its free strike adds $1 lightning.
        rules:
          - {when: hit, if: named Free Strike, do: $1 lightning damage}
          - {name: More overcharged, when: hit, if: [minion, named Free Strike], ask: "How many joined this strike, beyond the first?", do: $1 x the number lightning damage}
          - {when: uses, if: named Free Strike, do: end overcharged}
          - {when: turn end, of: anyone, do: end overcharged}
Persistent Pain:
  - prints: w6efddf8
    rules: [{when: turn start, do: $1 damage}]
Pile Bunker Gauntlet:
  - prints: w844cc59
    tiers: [$D; $T, $D; slide $a, $D; $T]
    rules:
      - {name: Knock prone, when: landed, if: tier 2, either: true, do: prone}
      - {name: Daze, when: landed, if: tier 2, either: true, do: M < $b2 dazed (save ends)}
Plaguecaster:
  - prints: wab841f4
    effect: pestilence (scene) (user's start)
    conditions:
      - name: pestilence
        text: $1 poison to whoever starts there, or first enters in a round.
        rules:
          - {when: turn start, of: [ally, enemy], ask: "In the cloud, or entering it?", to: subject, do: $1 poison damage}
          - {name: Into the cloud, when: force moved, of: anyone, ask: "Into the cloud, for the first time this round?", to: subject, do: $1 poison damage}
Poisoned Dagger:
  - prints: wde11fad
    text_runs: false
    rules: [{to: self, ask: "Landed in cover or concealment?", do: use Hide}]
Portal to the Firing Line:
  - prints: wb5ee71c
    text_runs: false
    spend: {effect: firing line (scene)}
    rules:
      - {name: Already prone, when: hit, if: target has prone, do: negate}
      - {name: Drop prone, if: not target has prone, ask: "Dropping prone?", do: bane; prone}
    conditions:
      - name: firing line
        text: $2 damage to a standing enemy that starts there or enters, or $3 if it drops prone.
        ends_if_source: falls
        rules:
          - {name: Stand in the firing line, when: [turn start, force moved], of: enemy, if: not subject has prone, either: true, ask: "In it, and staying up?", to: subject, do: $2 damage}
          - {name: Duck the firing line, when: [turn start, force moved], of: enemy, if: not subject has prone, either: true, ask: "In it, and dropping?", to: subject, do: $3 damage; prone}
Portal to the Mantle:
  - prints: w65f6c12 wdf73005
    text_runs: false
    effect: magma (scene)
    conditions:
      - name: magma
        text: Difficult terrain that grows by $2 each round. $1 fire to whoever starts there or enters.
        rules:
          - {when: turn start, of: anyone, ask: "In the magma, or entering it?", to: subject, do: $1 fire damage}
          - {name: Into the magma, when: force moved, of: anyone, ask: "Into the magma, for the first time this round?", to: subject, do: $1 fire damage}
          - {name: Magma spreads, when: round start, of: anyone, once: round, do: the area grows by $2}
Portal to the Sky:
  - prints: w2c550c1
    text_runs: false
    rules:
      - {when: turn start, of: enemy, ask: "Coming within distance?", to: subject}
      - {name: Dropped from the sky, to: pick, pick: 1, ask: "Who falls, and how many squares, $1 at most?", do: end grabbed; end restrained; fall the number}
Portal to the Void:
  - prints: w789e7ae
    runs: part
    tiers: [A < $a pull $b, A < $a pull $b, pull $a]
  - prints: w7d19c9f
    text_runs: false
    tiers: [A < $a pull $b, A < $a pull $b, pull $a]
    spend: {effect: void portal (scene)}
    rules: [{to: pick, ask: "Who is at the centre?", do: $1 sonic damage}]
    conditions:
      - name: void portal
        text: It stays open, and deals $1 sonic to whoever is pulled to its centre.
        ends_if_source: falls
        rules:
          - {name: Start in the void, when: turn start, of: anyone, ask: "Starting in it?", to: subject, do: M < $5 slowed (EoT)}
          - {name: Enter the void, when: turn start, of: anyone, ask: "Entering it?", to: subject, do: A < $3 pull $4}
          - {name: Thrown into the void, when: force moved, of: anyone, if: not other is self, ask: "Into it from outside?", to: subject, do: A < $3 pull $4}
          - {name: Void's centre, when: force moved, of: anyone, if: [pull, not named Portal to the Void], ask: "Into its centre, for the first time this round?", to: subject, do: $1 sonic damage}
Posthumous Promotion:
  - prints: w2817a36 wf350ac4
    rules:
      - {if: [target ally, target is war dog, not target is hoplon or vesper or psyche or alkestis or priest or prismite or taxiarch or tetrarch or doc or breaker], do: die}
      - {if: [target ally, target is breaker], do: lose 999}
      - {name: Its own collar, if: [target is self, not minion, not target is hoplon or vesper or psyche or alkestis or priest or prismite or taxiarch or tetrarch or doc or breaker], ask: "Is it its own target?", do: die}
Prismacore Detonation:
  - prints: wcbec842
    rules: [{when: zero, to: pick, ask: "Which enemies are within $3?", do: $2 psychic damage}]
Reconstitute:
  - prints: wae45240
    rules:
      - {if: [target is self, not minion], do: heal $2 x level; this takes a corpse nearby}
      - {if: [target ally, target is war dog, not target minion], do: reconstituting (this turn); this takes a corpse nearby}
    conditions:
      - name: reconstituting
        text: It regains $2 Stamina for each of its own levels.
        rules: [{when: gains reconstituting, do: heal $2 x level; end reconstituting}]
Ripper Shrikegun:
  - prints: wf6e73a6
    text_runs: false
Sanguine Stimulants:
  - prints: w3bdbddf
    rules:
      - {when: dies, of: ally, to: pick, ask: "Within distance? Which allies were next to it?", do: +$2 damage on strikes (once)}
Send in the Second Wave:
  - prints: w4f10ae6 wc164890
    text_runs: false
    rules: [{name: Second wave, to: self, ask: "How many war dogs have dropped?", do: summon the number War Dog Shriketroop}]
Set Up and Tear Down:
  - prints: wf2c94ca
    runs: part
    rules: [{when: turn start, may: true, do: packed up (EoT)}]
    conditions:
      - name: packed up
        text: It has $1 more speed. With any speed at all it takes no main action or maneuver.
        rules: [{do: +$1 speed; cannot use main actions; cannot use maneuvers}]
Several Arms:
  - prints: wbff80b6
    runs: part
    spend: {effect: ""}
    rules:
      - {when: landed, if: [spend, target has grabbed from self], do: squeezed}
      - {if: [spend, recipient has grabbed from self, not recipient targeted], to: enemies, do: squeezed}
    also:
      - {name: Squeezing, action: passive, rules: [{when: gains squeezed, of: enemy, if: other is self, to: subject, do: end squeezed; use Squeeze}]}
      - {name: Squeeze, effect: $2 damage, rules: [{to: self, do: heal the damage taken}]}
Shield Warden:
  - prints: wdebef16
    effect: warding (self) (start)
    conditions:
      - name: warding
        text: An enemy's ability that has him among its targets takes a bane against them all.
        rules: [{to: enemies, if: targeted, do: bane on ability rolls}]
Shrapnel-Laced Loyalty Collar:
  - prints: w9a89c9c
    rules: [{when: zero, to: pick, ask: "Which enemies and objects are within $3?", do: $2 damage}]
Shrikegun Shot:
  - prints: w8408532
    rules: [{ask: "Within $1?", do: +$2 damage}]
Siegeworks:
  - prints: wce3eb8f
    runs: note
Snaking Entrails:
  - prints: w591b0f4
    text_runs: false
    tiers: []
    roll: null
    rules:
      - {if: recipient ally, do: die}
      - {to: self, do: use Entrails Lash}
      - {name: Dread of the corpse, if: spend, to: pick, ask: "Which of them are next to a corpse?", do: frightened (save ends)}
    also: [{name: Entrails Lash, keywords: [magic, ranged], roll: highest, tiers: $D; $T, rules: [{name: Critical hit, if: natural >= 19, to: self, do: extra action; it has another main action}]}]
Sneering Disregard:
  - prints: w5744992
    runs: part
    rules:
      - {when: targeted, if: [rolled, other enemy, not other has taunted from self], ask: "Within distance?", do: double bane}
      - {name: Cowed by the sneer, to: pick, pick: 1, ask: "Did the roll come to tier $1? Name who made it.", do: frightened (save ends)}
Soulbind:
  - prints: wae52fbf
    tiers: $D; R < $a soulbound (save ends)
    conditions:
      - name: soulbound
        text: Edges do nothing for it, and it neither gains nor spends surges.
        rules: [{do: no edges; no surges}]
Soulstorm:
  - prints: w7f4873e
    runs: part
    spend: {effect: ""}
    rules:
      - {when: landed, if: [spend, unresisted, target has weakened this way], do: soulbound (save ends)}
      - {to: self, do: storming (next turn)}
    conditions:
      - name: storming
        text: A maneuver keeps the storm, moves it $1 and rolls it again.
        rules: [{when: turn start}]
Spirit Form:
  - prints: wcf8de08
    text_runs: false
    effect: in spirit form (self, round)
    conditions:
      - name: in spirit form
        text: She has damage immunity $3 during this move.
        rules:
          - {ask: "During her move?", do: damage immunity $3}
          - {when: turn end, of: anyone, do: end in spirit form}
    rules:
      - {when: turn start, of: enemy, ask: "Coming within $1?"}
      - {name: Spirit's passage, to: pick, singly: true, ask: "Whom does she pass through?", do: $4 corruption damage}
Stunning Surge:
  - prints: w31083e8
    runs: part
  - prints: w3d96f24 wbf63479
    spend: {effect: the spread grows by $2}
    rules:
      - {when: landed, if: [spend, damage >= 1], do: M < $3 slowed (next turn)}
      - {if: not spend, to: pick, ask: "Which enemies does it spread to?", do: $1 lightning damage}
      - {if: spend, to: pick, ask: "Which enemies does it spread to, whose immunity does not stop it all?", do: $1 lightning damage; M < $3 slowed (next turn)}
Summon the Onyx Tower:
  - prints: we7cca55
    text_runs: false
    once: fight
    effect: onyx tower (scene)
    conditions:
      - name: onyx tower
        text: War dogs in or beside it have damage immunity $4, and heal $5 as their turns start.
        rules:
          - {to: [self, allies], if: subject is war dog, ask: "In or beside the tower?", do: damage immunity $4}
          - {name: Tower's healing, when: turn start, of: [self, ally], if: [subject is war dog, subject hurt], ask: "In or beside the tower?", to: subject, do: heal $5}
Surging Power:
  - prints: w8cf4130 we06a3b9
    effect: surging (self) (start)
    conditions:
      - name: surging
        text: A double edge on its abilities, and every potency lands on it.
        rules: [{do: double edge on ability rolls; potency +10 against it}]
Syringe Crossbow:
  - prints: w2837470
    text_runs: false
    rules:
      - {if: target ally, do: negate; $1 temporary health; free strike}
Tactical Brilliance:
  - prints: w21bec76
    rules:
      - {when: turn start, do: +$1 Malice}
      - {when: uses, of: [self, ally], if: [subject is war dog, rolled, tier $3], do: +$2 Malice}
      - {when: tests, of: [self, ally], if: [subject is war dog, tier $3], do: +$2 Malice}
Tethered:
  - prints: wfbc2aea
    runs: text
    rules:
      - {when: force moved, of: ally, if: [captained, not subject minion], ask: "Is that its captain, with tetherites within $1?"}
The Iron Saint Does Not Recognize Retreat:
  - prints: w88e25a4
    rules: [{to: allies, ask: "Within $1?", do: +$2 stability}]
The Scarless:
  - prints: w2b4072d
    rules:
      - {when: damaged, if: acid or fire, do: scarred}
      - {name: Scarless shrug, when: turn start, if: [hurt, saving, not has scarred], cost: $2, do: end one save effect}
      - {when: turn start, if: [hurt, not has scarred], do: heal $1}
      - {name: Scars close, when: turn start, if: has scarred, do: end scarred}
    conditions:
      - name: scarred
        text: Acid or fire has stopped his next healing.
The Silver Wolf's Final Stratagem:
  - prints: w26d395e
    rules:
      - {if: target enemy, do: I < $1 dazed (round); M < $2 restrained (round); A < $3 no reactions (round)}
      - {to: [self, targets], if: not recipient enemy, do: damage immunity $4 (encounter); +$5 damage on strikes (encounter)}
The Voice:
  - prints: wc7a6aab
    runs: part
    rules:
      - {name: Voice of warding, to: pick, pick: 1, either: true, ask: "Which ally within $2 is warded?", do: warded by voice (user's start)}
      - {name: Voice of goading, either: true, ask: "Taunted by the ally?", do: goaded by voice (user's start)}
    conditions:
      - name: warded by voice
        text: Damage immunity $3 against strikes by those who heard the voice.
        rules: [{if: strike, ask: "Did the attacker hear the voice?", do: damage immunity $3}]
      - name: goaded by voice
        text: It is taunted by the ally that the neuronite chose.
        rules: [{ask: "Leaving out that ally?", do: double bane on ability rolls}]
Thunderstruck:
  - prints: w5942d14
    text_runs: false
    rules: [{when: damaged, if: other enemy, ask: "Adjacent?", to: other, do: thunderstruck (save ends); end grabbed; end restrained}]
    conditions:
      - name: thunderstruck
        text: Lightning weakness $2, and the taxiarch has an edge against it.
        rules:
          - {do: lightning weakness $2}
          - {if: other is source, do: edge against it}
Timely Intervention:
  - prints: w798e78e
    text_runs: false
    rules:
      - {when: targeted, of: ally, if: [other enemy, not targeted], ask: "Within $1?", to: other, do: redirect; free strike; R < $2 taunted (next turn)}
      # One who is a target already is not hit a second time.
      - {when: targeted, of: ally, if: [other enemy, targeted], ask: "Within $1?", to: other, do: negate; free strike; R < $2 taunted (next turn)}
      - {name: Teleports free, to: self, if: has grabbed or restrained, do: end grabbed; end restrained}
Tractor Beam:
  - prints: wd089c8d
    rules:
      - {when: targeted, of: ally, if: [melee, other enemy, not targets >= 2], ask: "Within distance?", to: other, do: halve; pull $1}
      - {when: uses, of: enemy, if: [melee, targets >= 2, target ally], ask: "Within distance?", to: subject, do: halve; pull $1}
Twin Flamebelchers:
  - prints: w03bef41
    tiers: $D; A < $a seared (save ends)
    rules:
      - {when: hit, if: [tier $2, target has seared, not has dazed or surprised], to: pick, pick: any, ask: "Which enemies are near someone seared?", do: use Enflame}
    conditions:
      - name: seared
        text: A bane on strikes, and damage weakness $1.
        rules: [{do: bane on strikes; damage weakness $1}]
Unlimited Power!:
  - prints: w0cfb00a w1131986
    tiers: [$D; thunderstruck (save ends), $D; thunderstruck (EoT), $D]
    effect: crackling (self) (encounter)
    conditions:
      - name: crackling
        text: $2 lightning to an enemy that starts within $1, or first comes there in a round.
        rules:
          - {when: turn start, of: enemy, ask: "Within $1, or coming there?", to: subject, do: $2 lightning damage}
          - {name: Into the crackle, when: force moved, of: enemy, ask: "Moved to within $1, for the first time this round?", to: subject, do: $2 lightning damage}
  - prints: w2aecda3
    runs: part
    roll: null
    test: agility
    tiers: [$D; thunderstruck (save ends), $D; thunderstruck (EoT), $D]
Vengeance for the Slain:
  - prints: w0504788
    effect: $2 corruption damage; end surges
    spend: {effect: bane on strikes (once)}
    rules:
      - {when: [winded, dies], of: [self, ally], if: subject is war dog, ask: "Within distance?", to: pick}
Vengence for the Slain:
  - prints: w0504788
    effect: $2 corruption damage; end surges
    spend: {effect: bane on strikes (once)}
    rules:
      - {when: [winded, dies], of: [self, ally], if: subject is war dog, ask: "Within distance?", to: pick}
Vortex of Pain:
  - prints: we45b13b
    runs: part
  - prints: weee1324
    runs: part
    text_runs: true
    rules: [{to: self, do: heal $1 x the number of targets}]
Wall of Flesh:
  - prints: w7820e12
    text_runs: false
    rules: [{to: pick, ask: "Which enemies are in the wall's way?", do: vertical slide $2; prone}]
Web Vial:
  - prints: wefddb17
    runs: note
You Would Dare?!:
  - prints: wa950006
    effect: damage immunity $1 (self) (encounter); affronted (self) (encounter)
    conditions:
      - name: affronted
        text: Houndblade has $2 targets.
        rules: [{if: named Houndblade, do: +1 target}]
