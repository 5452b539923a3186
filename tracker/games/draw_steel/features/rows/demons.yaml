Absorb Soul:
  - prints: w01af8e0
    rules:
      - {when: zero, of: [ally, enemy], if: [subject is demon, not has dazed], ask: 'Within $2?', do: +$3 Malice}
Abyssal Buzzing:
  - prints: wa2c722c
    rules:
      - {when: turn start, of: enemy, once: turn, per: subject, ask: 'Adjacent to $1 or more soulraker minions?', to: subject, do: $2 sonic damage}
Abyssal Evolution:
  - prints: w6161eab
    runs: text
Abyssal Jaunt:
  - prints: w00d9dd6
    effect: abyssal jaunt (start) (self)
    conditions:
      - name: abyssal jaunt
        text: 'It moves through solid matter and difficult terrain, and provokes no opportunity attacks.'
Abyssal Protectors:
  - prints: w986d81a
    rules:
      - {when: dies, of: ally, if: [subject minion, subject dead], ask: 'The last allied minion?'}
      - {when: damaged, if: health < $1, ask: 'Did this hit take it under $1?'}
      - {when: turn end, if: [health < $1, has bleeding], ask: 'Did bleeding take it under $1?'}
      - {when: use, do: summon $2 Ensnarer}
Abyssal Rift:
  - prints: wf0dc28e
    runs: part
    effect: abyssal rift (encounter) (scene)
    conditions:
      - name: abyssal rift
        text: Portals for demons. Others who enter one or start a turn there take corruption damage equal to the highest demon's level. Clear this once no demon is left.
        rules: [{when: [turn start, force moved], of: [ally, enemy], if: not subject is demon}]
Abyssal Rift (test):
  - prints: w2ca8491 wc91f9d2
    runs: part
    test_or: [intuition]
Abyssal Strike:
  - prints: w5ef112f wddaf30c
Aggressive Mimicry:
  - prints: wc9a6fc1
    text_runs: false
    effect: mimicking (self)
    conditions:
      - name: mimicking
        text: It looks like an ordinary object.
        # Hiding ends with any use but Hide, so it begins once this one is over.
        rules:
          - {when: uses, if: named Aggressive Mimicry, do: hiding}
          - {when: uses, if: [not named Aggressive Mimicry, not malice], do: end mimicking}
Agonizing Harmony:
  - prints: w1f9e862
    text_runs: false
Agony Wail:
  - prints: w3d5b27f
    rules: [{if: target has grabbed from self, do: potency +$1}]
Barb Launch:
  - prints: w592248e
    effect: barbed (user's start)
    conditions:
      - name: barbed
        text: Soulrakers have concealment from it.
        rules: [{if: other is soulraker, do: bane on strikes}]
Barbed Stinger:
  - prints: w822adc9
    text_runs: false
Barbed Tongues:
  - prints: w26dc5f5 wcc30bae
    rules: [{when: landed, ask: 'Pulled adjacent?', do: free strike}]
  - prints: w2cd81e7
    rules:
      - {when: landed, ask: 'Pulled adjacent?', either: true, do: free strike}
      - {name: Barbed Tongues (grab instead), when: landed, ask: 'Pulled adjacent?', either: true, do: use Grab}
Bilious Expulsion:
  - prints: w29342a3
    runs: part
    effect: slime (encounter) (scene)
    conditions:
      - name: slime
        text: 'Difficult terrain for enemies, who are bleeding while in it.'
        rules: [{when: turn start, of: enemy, ask: 'In the slime?', to: subject, do: bleeding (EoT)}]
Blight Pus:
  - prints: w71083e0
    runs: part
    effect: blight (user's start) (scene)
    conditions:
      - name: blight
        text: The ground is as under Seeping Blight.
        rules: [{when: [turn start, force moved], of: enemy, ask: 'In the blight, or entering it?', to: subject, do: use Step in Blight}]
Blight Rain:
  - prints: w8b8db88
    runs: part
    effect: blight (user's start) (scene)
    conditions:
      - name: blight
        text: The ground is as under Seeping Blight.
        rules: [{when: [turn start, force moved], of: enemy, ask: 'In the blight, or entering it?', to: subject, do: use Step in Blight}]
Blood of the Abyss:
  - prints: w8b7a2a9
    text_runs: false
    rules:
      - {to: allies, if: recipient minion, do: die}
      - {name: Churned minions, when: hit, ask: 'How many minions were destroyed?', pick: all, do: $1 x the number corruption}
Breacher:
  - prints: w9c9d956
    runs: note
Bully the Weak:
  - prints: w513e26b
    rules:
      - {if: recipient ally, do: die}  # A test of the target's side would let enemies be named.
      - {to: self, do: 'bullied (scene, round)'}
      - {name: Malice for each hero, to: self, ask: 'How many heroes?', do: +the number Malice}
    conditions:
      - name: bullied
        text: Its allies' strikes deal $1 more.
        rules: [{of: ally, do: +$1 damage on strikes}]
Buzz Off!:
  - prints: w1ec8a68
    text_runs: false
Cannibal Queen:
  - prints: wa74984c
    rules:
      - {when: turn end, if: [saving, recipient is soulraker], ask: 'Eat an adjacent soulraker to end an effect?', to: allies, pick: 1, do: die; end one save effect (self)}
Chaotic Entrancing Harmony:
  - prints: w5267252
    rules: [{if: not recipient is self, do: slide $1 (no stability)}]
Covetous Bolts:
  - prints: w11a1607
    runs: part
    rules: [{when: landed, if: [spend, unresisted, target has dazed from self], do: coveted}]
    conditions:
      - name: coveted
        text: It gains no Heroic Resource while the bolts daze it.
        needs: dazed
        rules:
          - {when: turn start, if: has dazed from source}
Demonic Egress:
  - prints: w34a4b4c wcb91cf7
    text_runs: false
    rules:
      - {name: Demonic Egress (ensnarers), if: not spend, either: true, do: summon $1 Ensnarer}
      - {name: Demonic Egress (frenzieds), if: not spend, either: true, do: summon $1 Frenzied}
      - {name: Demonic Egress (pitlings), if: not spend, either: true, do: summon $1 Pitling}
      - {name: Demonic Egress (orliq), if: spend, either: true, do: summon $3 Orliq}
      - {name: Demonic Egress (grulqins), if: spend, either: true, do: summon $3 Grulqin}
      - {name: Demonic Egress (wobalas), if: spend, either: true, do: summon $3 Wobalas}
Demonwarp Tears:
  - prints: w1a91250
    text_runs: false
    tiers: $D; A < $a warped (save ends)
    conditions:
      - name: warped
        text: 'A double bane when it rolls a characteristic above $1, and a double edge for one below $2.'
        rules:
          - {ask: 'Is the characteristic above $1?', either: true, do: double bane on power rolls}
          - {name: warped (low score), ask: 'Is the characteristic below $2?', either: true, do: double edge on power rolls}
Despair Bolt:
  - prints: we15be6a
    rules:
      - {when: landed, if: not target winded, do: bane on strikes (once)}
      - {when: landed, if: target winded, do: double bane on strikes (once)}
Emergent Horrors:
  - prints: w70a3400
    rules: [{ask: 'Wholly inside its host as this turn began?', do: +$1 damage}]
Ensnarer Cannon:
  - prints: wdebdbda
    rules:
      - {when: landed, if: [spend, tier < $2], do: summon $1 Ensnarer}
      - {when: landed, if: [spend, tier = $2], do: summon $3 Ensnarer}
Floor to Flesh:
  - prints: w6533de6
    text_runs: false
    effect: fleshy floor (user's start) (scene)
    conditions:
      - name: fleshy floor
        text: 'Difficult terrain, with $1 damage for each square moved in it.'
        rules:
          - {when: [turn start, force moved], of: [ally, enemy], ask: 'How many squares does it move on the flesh?', to: subject, do: $1 x the number damage}
          - {name: Its own floor, when: [turn end, force moved], ask: 'How many squares does it move on the flesh?', to: subject, do: $1 x the number damage}
Flux Gnash:
  - prints: w4f0aac2 we7d4d12
    tiers: '$a cold, fire, or sonic damage'
    rules:
      - {name: Flux Gnash (bleeding), when: landed, if: tier 3, either: true, do: M < $b3 bleeding (save ends)}
      - {name: Flux Gnash (dazed), when: landed, if: tier 3, either: true, do: M < $b3 dazed (save ends)}
      - {name: Flux Gnash (slowed), when: landed, if: tier 3, either: true, do: M < $b3 slowed (save ends)}
Fold Space:
  - prints: w8843187
    text_runs: false
    rules:
      - {name: Fold Space (orliq), either: true, do: summon $1 Orliq}
      - {name: Fold Space (grulqins), either: true, do: summon $1 Grulqin}
      - {name: Fold Space (wobalas), either: true, do: summon $1 Wobalas}
For the Queen!:
  - prints: w3009bee
    spend: {effect: summon Soulraker Praetorian}
    rules:
      - {when: targeted, if: strike, ask: 'The second strike at her this turn?'}
      - {when: use, name: For the Queen! (scouts), either: true, do: summon $1 Soulraker Scout}
      - {when: use, name: For the Queen! (stingers), either: true, do: summon $1 Soulraker Stinger}
      - {when: use, name: For the Queen! (soldiers), either: true, do: summon $1 Soulraker Soldier}
Forced Gestation:
  - prints: wc031486
    runs: part
    rules:
      - {to: enemies, if: recipient has implanted, pick: any, ask: 'Which hosts are in the burst?', do: hatching}
      # A summons happens once a rule, so each host sets off its own.
      - name: A handmaiden hatches
        when: gains hatching
        of: enemy
        if: subject has hatching this way
        to: subject
        do: end hatching; end implanted; summon Soulraker Handmaiden
Frenzied Deluge:
  - prints: w1029668 w124c3eb
    tiers: $D
    rules: [{when: landed, if: tier 3, do: summon $a3 Frenzied}]
Frightening Tones:
  - prints: we9d0323
    rules:
      - {name: Frightening Tones (damage), when: landed, either: true, do: use Painful Tones}
      - {name: Frightening Tones (frightened), when: landed, either: true, do: frightened (save ends)}
    # An ability of its own, so that a bonus to its abilities' damage counts.
    also: [{name: Painful Tones, effect: $1 psychic damage}]
Gore Horn:
  - prints: wa70f6ea
    rules: [{ask: 'A charge of $1 squares or more?', do: +$2 damage}]
Grasping Shadow:
  - prints: w8071919
    text_runs: false
    rules: [{do: use Abyssal Strike}]
Grasping Shadows:
  - prints: w8071919
    text_runs: false
    rules: [{do: use Abyssal Strike}]
Grasping Tendons:
  - prints: wb9e337b
    rules: [{if: not recipient is self, do: pull $1}]
Greed Is Good:
  - prints: w9bafbda
    text_runs: false
    effect: end one save effect (self)
Greedy Hands:
  - prints: w58b6f1e
    rules: [{if: spend, to: self, do: heal the damage taken}]
Hair Whip:
  - prints: w9a40ba4
    tiers: [$D, $D; grabbed, $D; grabbed]
    rules:
      - {when: landed, if: [tier 1, not target has restrained from self], do: pull $a1}
      - {when: landed, if: [tier 2, not target has restrained from self], do: pull $a2}
      - {when: landed, if: [tier 3, not target has restrained from self], do: pull $a3}
      - {when: landed, if: [tier 1, target has restrained from self], do: pull $a1 (even if restrained)}
      - {when: landed, if: [tier 2, target has restrained from self], do: pull $a2 (even if restrained)}
      - {when: landed, if: [tier 3, target has restrained from self], do: pull $a3 (even if restrained)}
Hive Soulsight:
  - prints: w2e294cc
    runs: note
Horrid Stench:
  - prints: w3199307
    rules: [{of: enemy, ask: '$1 or more pitlings within $2?', do: no healing}]
Hostile Acquisition:
  - prints: wd0745ac
    runs: part
    effect: hostile acquisition (encounter) (scene)
    conditions:
      - name: hostile acquisition
        text: +$2 Malice whenever a hero who has one of the treasures gains Heroic Resource.
        rules: [{when: turn start, of: enemy, ask: 'Has it one of the treasures?', do: +$2 Malice}]
I Thrive on Pain:
  - prints: wb6eca7b
    rules: [{when: targeted, if: strike, do: halve; +$1 damage on abilities (next turn)}]
Implanted Parasite:
  - prints: wc9a1546
    runs: text
    rules: [{when: turn start}]
Imposing Energy:
  - prints: wab21983
    rules:
      - {when: turn start, of: enemy, ask: 'Adjacent to $1 or more orliq?', to: subject, do: slowed (EoT)}
Kicking the Nest:
  - prints: w5c7ac08
    runs: part
    rules:
      - {to: allies, if: [recipient minion, recipient is soulraker], do: free strike}
      - {name: Kicking the Nest (scouts), ask: 'No minions here?', either: true, do: summon $1 Soulraker Scout; each of them now makes a free strike}
      - {name: Kicking the Nest (stingers), ask: 'No minions here?', either: true, do: summon $1 Soulraker Stinger; each of them now makes a free strike}
      - {name: Kicking the Nest (soldiers), ask: 'No minions here?', either: true, do: summon $1 Soulraker Soldier; each of them now makes a free strike}
Made of Teeth:
  - prints: w304a077
    rules:
      - {when: targeted, if: [melee, other enemy, called or targets < 2], ask: 'Adjacent?', to: other, do: $1 damage}
      - {when: targeted, if: [melee, other enemy, not called, targets >= 2], ask: 'How many of its targets are these, and adjacent?', to: other, do: $1 x the number damage}
      - {when: gains grabbed, if: [other enemy, not melee], ask: 'Adjacent?', to: other, do: $1 damage}
Many Maws:
  - prints: w271b8da
    tiers: [$D, $D, $D; grabbed]
    rules: [{when: landed, if: [tier 3, target has grabbed from self], do: held fast (encounter)}]
    conditions:
      - name: held fast
        text: A bane on escaping this grab.
        needs: grabbed
        ends_if_source: dies
        rules:
          - {if: [has grabbed this way, named Escape Grab], do: bane on power rolls}
  - prints: w366d3bf
    tiers: [$D, $D, $D; grabbed]
    rules: [{when: landed, if: [tier 3, target has grabbed from self], do: held fast (encounter)}]
    conditions:
      - name: held fast
        text: A bane on escaping this grab.
        needs: grabbed
        ends_if_source: dies
        rules:
          - {if: [has grabbed this way, named Escape Grab], do: bane on power rolls}
          - {when: turn start, of: enemy, if: [subject is source, has grabbed this way], do: $1 psychic damage}
More... More...:
  - prints: w403a19e
    rules: [{if: winded, do: double edge on strikes}]
No Matter the Cost:
  - prints: w1302b7b
    text_runs: false
Nostalgic Wanderlust:
  - prints: w801e866
    text_runs: false
    rules:
      - {when: landed, if: [not spend, unresisted, target has restrained], may: true, do: slide $1 (even if restrained)}
      - {when: landed, if: [spend, unresisted, target has restrained], do: vertical slide $2 (even if restrained); held aloft (encounter)}
    conditions:
      - name: held aloft
        text: If it was left in midair, it falls only once it is no longer restrained.
        needs: restrained
    also:
      - name: Let Fall
        action: passive
        rules:
          - {when: loses held aloft, of: enemy, if: other is self, ask: 'Left in midair? How many squares up?', to: subject, do: fall the number}
Optical Flare:
  - prints: w1fc6858
    runs: part
    tiers: $D
    rules: [{if: target winded, do: +$1 damage}]
    also: [{name: Piercing Flare, action: passive, rules: [{if: [named Optical Flare, tier 3], do: ignore immunity}]}]
  - prints: w8328762
    tiers: $D
    also: [{name: Piercing Flare, action: passive, rules: [{if: [named Optical Flare, tier 3], do: ignore immunity}]}]
Pain Absorption:
  - prints: wc29db16
    rules: [{when: damaged, if: strike, do: halve}]
Praetorian Buzzing:
  - prints: w4d81274
    rules:
      - {when: turn start, of: [ally, enemy], once: turn, per: subject, ask: 'Adjacent to $1 or more praetorians?', to: subject, do: $2 sonic damage}
Ruinous Temptation:
  - prints: w090a114
    text_runs: false
    rules: [{when: landed, if: [unresisted, target has dazed], do: tempted (next turn)}]
    conditions:
      - name: tempted
        text: It must spend a move action going toward the izyak.
        rules: [{when: turn start, if: has dazed}]
Running Cacophony:
  - prints: w7994902
    text_runs: false
    rules:
      - {to: pick, do: use Agonizing Harmony}
      - {name: Running Cacophony (again), to: pick, do: use Agonizing Harmony}
Salt Wounds:
  - prints: wd770200
    rules: [{when: hit, if: not target hurt, do: negate}]
    text_runs: false
Seeping Blight:
  - prints: wbd109de
    text_runs: false
    effect: seeping blight (user's start) (scene)
    conditions:
      - name: seeping blight
        text: 'Enemies suffer it as they start a turn in the area, or enter it.'
        rules:
          - {when: [turn start, force moved], of: enemy, ask: 'In the area, or entering it?', to: subject, do: $3 corruption damage; double bane on power rolls (start)}
    also:
      - name: Step in Blight
        effect: $3 corruption damage; double bane on power rolls (start)
Soul Flay:
  - prints: w12b8077
    runs: part
    rules: [{when: landed, if: [unresisted, target has bleeding from self], do: flayed (encounter)}]
    conditions:
      - name: flayed
        text: 'Its bleeding costs it $1 in place of $2: take off the difference by hand.'
        needs: bleeding
        rules:
          - {when: uses, if: [main action or reaction or rolled, has bleeding this way]}
          - {when: tests, if: has bleeding this way}
Soul Flense:
  - prints: wdce42d3
    runs: part
    keywords: [area]
    tiers: [$D; soul flensed (round), soul flensed (round), No effect]
    rules: [{if: target is demon, do: negate}]
    conditions:
      - name: soul flensed
        text: 'Give it each effect that a save would end on the demon, and clear those from the demon.'
Soul Stinger:
  - prints: we5cafbe weee1ed0
Soulburn:
  - prints: w3b4ce10 we9346dc
    effect: soulburn (round) (scene)
    conditions:
      - name: soulburn
        text: Each demon that acts in this turn, with its group, has a double edge on abilities.
        rules:
          - {if: [is demon, acting], do: double edge on abilities}
          - {if: [is demon, not acting], ask: 'Acting in this same turn or group?', do: double edge on abilities}
          - {of: ally, if: subject is demon, ask: 'Acting in this same turn or group?', do: double edge on abilities}
          - {when: turn start, of: enemy, do: end soulburn}
Soulsight:
  - prints: w1f74e10 w2ced483 we7461d1
    runs: note
Spew Slide:
  - prints: w1bdd936
    runs: part
    rules: [{when: damaged, if: [melee, strike], do: damage only; slime (encounter) (scene)}]
    conditions:
      - name: slime
        text: 'Difficult terrain for enemies, who are bleeding while in it.'
        rules: [{when: turn start, of: enemy, ask: 'In the slime?', to: subject, do: bleeding (EoT)}]
Spinning Bone Blade:
  - prints: w4eec6b3
    rules: [{ask: 'Moved $1 or more in a straight line this turn?', do: edge}]
Stinging Departure:
  - prints: w80f875a
    text_runs: false
    rules:
      - {when: loses grabbed, of: enemy, if: other is self, ask: 'Did it end the grab itself?', to: subject, do: free strike; bleeding and stinger (encounter)}
    conditions:
      - name: stinger
        text: 'It bleeds until it pulls the stinger out as a free maneuver, for $1 damage.'
        rules:
          - {when: [turn start, gains stinger], if: acting, ask: 'Does it pull the stinger out?', do: $1 damage; end bleeding this way; end stinger}
Stinging Ovipositor:
  - prints: we5fcd27
    text_runs: false
    tiers: [$D; $T, $D; $T, $D; M < $a implanted]
    conditions:
      - name: implanted
        text: A soulraker handmaiden grows inside it.
        outlasts_fight: true
Tail Bite:
  - prints: w9a332d3
    rules: [{when: landed, if: recipient enemy, to: pick, ask: 'Enemies adjacent to the target?', do: free strike}]
Tangled Nest:
  - prints: wc2e4ed7
    tiers: [$T, A < $a $b damage and restrained (EoT), A < $a $b damage and restrained (save ends)]
    rules:
      - {when: landed, if: [tier 2, resisted], do: slowed (EoT)}
      - {when: landed, if: [tier 3, resisted], do: restrained (EoT)}
Time Is Money:
  - prints: wcd9a2ba
    text_runs: false
    rules: [{to: [self, targets], if: not recipient enemy, do: free strike}]
Tongue Pull:
  - prints: wb9e337b
    rules: [{if: not recipient is self, do: pull $1}]
Tooth! Tusk! Claw!:
  - prints: w28c9340
    rules: [{to: pick, if: recipient enemy, ask: 'Enemies adjacent to the fangling?', do: $1 damage}]
Vanish:
  - prints: w2e75d28
    text_runs: false
    runs: part
    rules:
      - {if: not recipient minion, do: invisible (start)}
      - {if: not recipient minion, may: true, do: use Hide}
      # A friend's status would cover the whole squad.
      - {if: recipient minion, do: one vanished (start)}
    conditions:
      - name: one vanished
        text: One of its minions is invisible, and may have hidden.
        rules: [{ask: 'At the invisible minion?', do: bane on strikes against it}]
      - name: invisible
        text: 'It has concealment: a bane on strikes against it.'
        rules: [{do: bane on strikes against it}]
Violent Transformation:
  - prints: wa64bc06
    rules: [{if: has mimicking or hiding, ask: 'Hidden from this target by its mimicry?', do: +$1 damage}]
Warp Perception:
  - prints: w5608e75
    runs: part
    rules: [{when: uses, of: enemy, if: [strike, subject has weakened this way]}]
Warp Perceptions:
  - prints: w5608e75
    runs: part
    rules: [{when: uses, of: enemy, if: [strike, subject has weakened this way]}]
Warp Touch:
  - prints: w35d0ad1
    runs: part
Wilting Visions:
  - prints: w2b7f127 w2e3a40e
    effect: corruption weakness $1 (EoT)
    spend: {effect: I < $2 corruption weakness $3 (save ends)}
