Absence of All Light:
  - prints: w3af1df5
    runs: part
    effect: 'illusory doubles (self, encounter)'
    rules: [{ask: 'Whom do the dragon and its doubles breathe on?', to: pick, do: use Breath of Brume}]
    conditions:
      - name: illusory doubles
        text: 'It has $1 doubles of $2 Stamina, and may swap with one once a round.'
Afflictive Overgrowth:
  - prints: wc584335
    keywords: [area]
A Hero Faces the Void:
  - prints: w325d2ad
    runs: part
    rules:
      - {when: uses, of: enemy, if: cost >= 1, ask: 'In range?'}
      - name: Void-struck
        when: turn start
        of: enemy
        if: subject has frightened this way
        to: subject
        do: it cannot use the ability that drew the dragon's eye
Barbed Tail Swing:
  - prints: wefa7742
    spend: {effect: pull $2}
    rules: [{if: spend, do: potency +$1}]
Black Skies:
  - prints: w69abf02
    effect: 'bane on strikes against it (self, start)'
Bramble Barricade:
  - prints: w9a5067d
    text_runs: false
    effect: 'briar wall (scene, encounter)'
    conditions:
      - name: briar wall
        text: Each square has $2 Stamina and fire weakness $3. Being forced through it hurts.
        rules:
          - when: force moved
            of: anyone
            ask: 'Into how many squares of briars?'
            to: subject
            do: $4 x the number damage; bleeding (next turn)
Breath of Brume:
  - prints: w3dd2391
    text_runs: false
    conditions:
      - name: dragonsealed
        text: Psychic weakness $1 and cold weakness $2.
        rules: [{do: psychic weakness $1; cold weakness $2}]
  - prints: wd58b3ca
    runs: part
    roll: null
    test: agility
Corroding Breath:
  - prints: wd58b3ca
    runs: part
    roll: null
    test: agility
  - prints: w503397b
    runs: part
    rules: [{when: landed, if: target object, do: end dragonsealed}]
    conditions:
      - name: dragonsealed
        text: 'Its Presence counts $1 lower against potencies, and it has no allies. Only for those with souls.'
        rules: [{do: -$1 presence against potencies}]
Gravity Well:
  - prints: wd58b3ca
    runs: part
    roll: null
    test: might
  - prints: wdd60b53
    runs: part
    conditions:
      - name: dragonsealed
        text: It takes $1 damage a square when it falls or is forced into an obstacle.
        rules:
          - {when: force moved, ask: 'Into an obstacle? After how many squares?', do: $1 x the number damage}
          - {when: falls, ask: 'How many squares?', do: $1 x the number damage}
Virulent Breath:
  - prints: wd58b3ca
    runs: part
    roll: null
    test: might
  - prints: wc7e1b6f
    runs: part
    conditions:
      - name: dragonsealed
        text: It takes $1 more whenever its damage is rolled on a $2 or a $3.
        rules:
          - when: damaged
            if: [typed, not main action or malice or strike]
            ask: 'Was that rolled on a $2 or a $3?'
            to: subject
            do: $1 damage
          - when: damaged
            if: [not typed or called or collision, not other present]
            once: turn  # Or its own die would bring it up again.
            ask: 'Was that rolled on a $2 or a $3?'
            to: subject
            do: $1 damage
Burning Aurora:
  - prints: wb9c5ad5
    runs: part
    effect: burning aurora (scene, encounter); blazing tail (self, user's EoT)
    rules: [{ask: 'Which $3 targets?', to: enemies, pick: $3, do: use Cosmic Tail Ray}]
    conditions:
      - name: blazing tail
        text: A double edge on the Cosmic Tail Ray that follows.
        rules:
          - {if: named Cosmic Tail Ray, do: double edge on abilities}
          - {when: uses, if: named Cosmic Tail Ray, do: end blazing tail}
      - name: burning aurora
        text: The sealed and weakened lose $1 Heroic Resource as their turns start.
        rules:
          - when: turn start
            of: enemy
            if: [subject has dragonsealed, subject has weakened]
            ask: 'In the dragon''s line of effect?'
            to: subject
            do: it loses $1 of its Heroic Resource
Burn It Right Down:
  - prints: w6a19b65
    text_runs: false
    effect: 'purple flames (scene, encounter)'
    conditions:
      - name: purple flames
        text: 'They close in by $1 after every turn, and deal $2 corruption for each square entered.'
        rules:
          - when: [turn start, force moved]
            of: enemy
            ask: 'How many squares of flames does it enter?'
            to: subject
            do: $2 x the number corruption
          - {name: Flames spread, when: turn end, of: anyone, do: the flames close in by $1}
Cage of Thorns:
  - prints: w6247dce
    rules:
      - {if: [target has dragonsealed, not targets >= 2], do: restrained (next turn)}
Cosmic Tail Ray:
  - prints: wd38e1dc
    tiers: $D; A < $a ray-struck
    rules:
      - {when: landed, if: [target has ray-struck, target has weakened], do: end ray-struck; dazed (next turn)}
      - {when: landed, if: target has ray-struck, do: end ray-struck; weakened (save ends)}
Crescent Claws:
  - prints: w4f997ae
    rules:
      - {when: turn start, ask: 'Whom, within $1?', to: enemies, pick: 1, do: clawed (user's start); free strike, once: turn}
    conditions:
      - name: clawed
        text: The dragon ignores banes against it.
        rules: [{if: other is source, do: no banes against it}]
Crucible Dragon's Domain:
  - prints: we97d436
    runs: part
    rules: [{when: fight start, ask: 'Is this its lair?', do: 'molten lair (scene, encounter)'}]
    conditions:
      - name: molten lair
        text: 'Surfaces cut, being slammed into one deals $3 more, and lightning arcs back.'
        rules:
          - {when: turn start, of: [ally, enemy], ask: 'Touching a surface?', to: subject, do: $2 damage}
          - name: Bladed surface
            when: damaged
            of: [ally, enemy]
            if: [not typed, collision or called]
            ask: 'From being forced into a surface?'
            to: subject
            do: $3 damage
          - name: Arcing metal
            when: deals damage
            of: enemy
            if: lightning
            pick: all
            ask: 'By an ability?'
            to: subject
            do: $4 damage; the same to each enemy and object beside it
Deathcount:
  - prints: wfbd3f9d
    counters: [deathcount]
    rules:
      - name: Deathcount ticks
        when: turn end
        of: anyone
        if: recipient deathcount >= 1
        to: [enemies, allies]
        ask: 'Who is in the aura? Name them if not all. It kills those at $1.'
        do: tolled
      - name: Deathcounts lift
        when: zero
        to: [enemies, allies]
        if: recipient deathcount >= 1
        do: end deathcount
    conditions:
      # Through a status, so that the count is read as the offer is taken.
      - name: tolled
        text: Its Deathcount falls by $1.
        rules:
          - {when: gains tolled, if: deathcount = 0, do: end tolled}
          - {when: gains tolled, if: [deathcount >= 1, deathcount <= $1], do: end tolled; end deathcount; die}
          - {when: gains tolled, if: deathcount > $1, do: end tolled; -$1 deathcount}
Death or Victory:
  - prints: wa50acdc
    counters: [deathcount]
    rules:
      - when: turn start
        to: [enemies, allies]
        if: [recipient deathcount >= 1, recipient recoveries >= 1]
        pick: 1
        ask: 'Does it accept the bargain?'
        do: $2 damage; +$3 deathcount; lose 1 Recoveries
        once: turn
Detonation:
  - prints: w37b24e7
    rules:
      - {when: hit, if: not target has dragonsealed, do: negate}
      - {to: self, do: heal half the damage taken}
    effect: $1 corruption; end dragonsealed
Doleful Visions:
  - prints: wf3c48b4
    keywords: [area]
    text_runs: false
Don't Turn Away:
  - prints: w4cec786
    text_runs: false
    counters: [deathcount]
    rules:
      - {when: [turn start, force moved], of: enemy, ask: 'Does it leave the aura?'}
      - name: Passing the sealed
        when: use
        ask: 'Which of the dragonsealed does it come beside?'
        to: enemies
        if: [recipient has dragonsealed, recipient deathcount >= 1]
        pick: any
        do: overtaken
    conditions:
      - name: overtaken
        text: Its Deathcount falls by $1.
        rules:
          - {when: gains overtaken, if: deathcount = 0, do: end overtaken}
          - {when: gains overtaken, if: [deathcount >= 1, deathcount <= $1], do: end overtaken; end deathcount; die}
          - {when: gains overtaken, if: deathcount > $1, do: end overtaken; -$1 deathcount}
Dread and Terror:
  - prints: w33cc1dd
    effect: 'thick fog (self, start)'
    conditions:
      - name: thick fog
        text: Strikes on it from within its aura take a bane.
        rules: [{ask: 'From within the aura?', do: bane on strikes against it}]
Encroaching Darkness:
  - prints: w67a2971 wd65031b
    text_runs: false
    rules: [{when: turn start, of: enemy, ask: 'Does it move within $1?'}]
Event Horizon:
  - prints: w11192d6
    runs: part
    counters: [black holes]
    effect: 'black hole (scene, encounter); +1 black holes (self)'
    conditions:
      - name: black hole
        text: 'It draws creatures in each round, and is gone once it has taken one.'
        rules:
          - {when: round start, to: [self, allies, enemies], do: M < $3 vertical pull $5 (no stability)}
          - name: Into the black hole
            when: turn start
            of: enemy
            ask: 'In it?'
            to: subject
            do: use Voidlight Breath; -1 black holes (self)
          - {name: Its own side in the black hole, when: turn start, of: [self, ally], ask: 'In it?', to: subject, do: "it suffers the dragon's breath, and the hole is gone"}
          - {name: An object in the black hole, when: round end, ask: 'Is one in it?', do: "it suffers the dragon's breath, and the hole is gone"}
          - {name: Last black hole, when: uses, if: [named Voidlight Breath, black holes = 0], do: end black hole}
Field Collapse:
  - prints: w5a7dc41
    counters: [aura growth]
    rules:
      - {when: damaged, if: aura growth >= 1, ask: 'From an ability?', do: halve; end aura growth (self)}
      - {name: Collapsing field, when: use, ask: 'Which enemies were in the aura?', to: pick, do: $2 sonic; pull $3}
Forge Hammer Tail Slam:
  - prints: wfae19d1
    runs: part
    rules:
      - {when: gains prone, of: enemy, if: [subject has slagged, subject has prone this way], may: true, to: subject, do: free strike}
Gloaming Wyrmscale Aura:
  - prints: w2c98405
    rules:
      - {when: turn start, of: enemy, ask: 'Within $1?', to: subject, do: $2 psychic}
      - {name: Concealing fog, do: bane on strikes against it}
      - name: Feeding fog
        when: hit
        if: named Breath of Brume or named Phantom Tail Swing or named Visions in the Dark or named Pall of Nightmares or named Free Strike
        ask: 'Is any enemy within $1?'
        pick: all
        do: $4 psychic
Gloom Dragon's Domain:
  - prints: wb5e57ef
    runs: part
    rules: [{when: fight start, ask: 'Is this its lair?', do: 'gloomy lair (scene, encounter)'}]
    conditions:
      - name: gloomy lair
        text: 'Saves against frightened take -$2, and the frightened take $3 more psychic damage.'
        rules:
          # Through a status, so that the hit which frightens is not itself made worse.
          - {when: gains frightened, of: enemy, if: not subject has gloom-struck, to: subject, do: gloom-struck (encounter)}
          - name: Lingering fear
            of: [ally, enemy]
            if: subject has frightened
            ask: 'Is this save against frightened?'
            do: -$2 on saves
      - name: gloom-struck
        text: While it is frightened, any damage to it is $3 psychic more.
        rules:
          - {when: damaged, if: has frightened, to: subject, do: $3 psychic}
          - {when: loses frightened, do: end gloom-struck}
Hammer and Anvil:
  - prints: wd897f45
    runs: part
    rules:
      - when: [turn start, gains aloft]
        if: has aloft
        ask: 'Name its targets, with --extra $1 for each square that it drops.'
        to: pick
        do: use Forge Hammer; end aloft (self)
Heat Buffer:
  - prints: w09818ff
    rules:
      - {when: [turn start, gains aloft], if: has aloft, ask: 'Does it stay up?', do: 'aloft (self, next round); steam blast (self, this turn)', once: round}
      - {name: Steam beneath, when: gains steam blast, ask: 'Who is beneath it?', to: pick, do: $3 fire}
Impactful Arrival:
  - prints: w7b8f4d4
    text_runs: false
    effect: $1 fire; M < $2 prone
Investiture of Gravity:
  - prints: w944326b
    runs: part
    effect: vertical slide $1 (no stability)
    rules: [{when: hit, if: not target has dragonsealed, do: negate}]
Investiture of Verdure:
  - prints: wd9413a0
    text_runs: false
    effect: pull $1
    rules:
      - {when: hit, if: not target has dragonsealed, do: negate}
      - {to: self, if: not target is self, ask: 'How many were pulled?', do: $2 x the number temporary stamina}
Liftoff:
  - prints: w24cbe06
    effect: liftoff (self)
    conditions:
      - name: liftoff
        text: 'Its next Crescent Claws also slides the target $1, vertically if dragonsealed.'
        rules:
          - {when: gains clawed, of: enemy, if: not subject has dragonsealed, may: true, to: subject, do: slide $1}
          - when: gains clawed
            of: enemy
            if: subject has dragonsealed
            may: true
            to: subject
            do: vertical slide $1
          - {name: Liftoff spent, when: gains clawed, of: enemy, do: end liftoff}
          - {name: Liftoff spent, when: zero, of: enemy, if: [named Free Strike, subject has clawed, subject minion], do: end liftoff}
Magnetized Wyrmscale Aura:
  - prints: w6596283
    rules:
      - when: turn start
        of: [ally, enemy]
        if: not subject has restrained
        ask: 'In or entering the $1 aura, in metal or slagged?'
        to: subject
        do: pull $2
      - when: force moved
        of: [ally, enemy]
        if: not other is self
        ask: 'Into the $1 aura for the first time this round, in metal or slagged?'
        to: subject
        do: pull $2
      - {name: Magnet's hold, when: force moves, if: [pull, not named Polarity Chaos], to: other, do: M < $3 magnetized (EoT)}
    conditions:
      - name: magnetized
        text: It cannot choose to move away from the dragon.
Malign Thicket:
  - prints: w6d6d1ee
    text_runs: false
    effect: 'malign thicket (scene, encounter)'
    rules:
      - {to: self, do: use Bramble Barricade}
      - {name: Its lair, to: self, if: not imposes overgrown lair, ask: 'Is this its lair?', do: 'poisoned lair (scene, encounter)'}
    conditions:
      - name: malign thicket
        text: 'Whoever the dragon force moves is poisoned. In its lair, so is everyone else each turn.'
        rules:
          - {when: force moves, if: not other minion, to: other, do: $1 poison; M < $2 weakened (save ends)}
          - when: force moves
            if: other minion
            ask: 'Which minions were moved? Name them with their count.'
            to: pick
            do: $1 poison; M < $2 weakened (save ends)
          - name: Poisoned lair
            when: turn start
            of: [ally, enemy]
            if: imposes overgrown lair or imposes poisoned lair
            to: subject
            do: $3 poison
Meltdown:
  - prints: w06a1273
    effect: 'molten ground (scene, round)'
    conditions:
      - name: molten ground
        text: Enemies that start their turns on it are slagged.
        rules:
          - {when: turn start, of: enemy, if: not subject has slagged, ask: 'On the ground?', to: subject, do: slagged (save ends)}
Meteor Dragon's Domain:
  - prints: w5ad2ae1
    rules: [{when: fight start, ask: 'Is this its lair?', do: 'weightless lair (scene, encounter)'}]
    conditions:
      - name: weightless lair
        text: Others have stability $2 and get tier $3 on Agility tests. The suffocating take $4 more each round.
        rules:
          - {of: [ally, enemy], do: automatic tier $3 on agility tests; stability 0}
          - {name: No air, when: round end, of: anyone, if: subject has suffocating, to: subject, do: $4 damage}
Omen Dragon's Domain:
  - prints: w79952a4
    rules: [{when: fight start, ask: 'Is this its lair?', do: 'stagnant lair (scene, encounter, user dies)'}]
    conditions:
      - name: stagnant lair
        text: 'Healing is halved, and the dragon keeps the souls of the dead until it is destroyed.'
        rules:
          - {of: anyone, do: healing halved}
          - {name: Soul taken, when: dies, of: [ally, enemy], ask: 'Had it a soul?', do: +$2 Malice}
Pall of Nightmares:
  - prints: wea53524
    effect: I < $1 dazed (save ends)
    rules: [{when: hit, if: not target has dragonsealed, do: negate}]
Phantasmagoria!:
  - prints: wb1f6efd
    text_runs: false
    effect: 'phantasms (scene, encounter)'
    conditions:
      - name: phantasms
        text: A $1 cube that hurts enemies and lowers their Intuition against potencies.
        rules:
          - when: [turn start, force moved]
            of: enemy
            ask: 'Starting in it, or entering it for the first time this round?'
            to: subject
            if: not subject has dragonsealed from self
            do: $3 psychic; haunted (encounter)
          - when: [turn start, force moved]
            of: enemy
            ask: 'Starting in it, or entering it for the first time this round?'
            to: subject
            if: subject has dragonsealed from self
            do: $4 psychic; haunted (encounter)
      - name: haunted
        text: Its Intuition counts $5 lower against potencies.
        rules: [{do: -$5 intuition against potencies}]
Phantom Tail Swing:
  - prints: wa735550
    tiers: $D
    spend: {effect: ''}
    rules:
      - {when: landed, if: [not spend, tier 1], do: pull $a1}
      - {when: landed, if: [not spend, tier 2], do: pull $a2}
      - {when: landed, if: [not spend, tier 3], do: pull $a3}
      - {when: landed, if: [spend, tier 1], do: vertical slide $a1}
      - {when: landed, if: [spend, tier 2], do: vertical slide $a2}
      - {when: landed, if: [spend, tier 3], do: vertical slide $a3}
Polarity Chaos:
  - prints: w99d839c wf134291
    roll: null
    test: might
    tiers: $D; push $b; it may be a pull of $a
Polarize Aura:
  - prints: w29ee054
    runs: part
    tiers: [$T, $T, push $a (no stability)]
    rules: [{when: targeted, if: [melee, strike], ask: 'The second melee strike on it this turn?', to: pick}]
  - prints: wa4d449e
    tiers: [$T, $T, push $a (no stability)]
    rules:
      - {when: targeted, if: [melee, strike], ask: 'Is that $1 melee strikes on it this turn?', to: pick}
      - {when: hit, if: target size > $2, do: negate}
Prickly Situation:
  - prints: wbbc831c
    rules:
      - when: loses dragonsealed
        of: enemy
        ask: 'In range?'
        to: subject
        do: pull $1; A < $2 restrained (next turn)
Provoking Nettles:
  - prints: wa16c190
    rules:
      - when: [turn start, gains thorned armor]
        ask: 'Whom does it shift through, in $1 squares?'
        to: pick
        singly: true
        do: $2 damage
Repent!:
  - prints: w4299a83
    counters: [deathcount]
    rules:
      - {when: damaged, if: other has dragonsealed, ask: 'In range?', to: other, do: called to repent (this turn)}
    conditions:
      - name: called to repent
        text: It makes a free strike on itself, or takes a Deathcount of $1.
        rules:
          - {name: Strike oneself, when: gains called to repent, either: true, do: owes free strike (this turn)}
          - name: Take the Deathcount
            when: gains called to repent
            if: deathcount = 0 or deathcount > $1
            either: true
            do: end deathcount; +$1 deathcount
Rise and Fall:
  - prints: w3d2a45e
    text_runs: false
Shadow Skulk:
  - prints: we5295f6
    rules:
      - when: turn start
        ask: 'Does it shift, leaving a $1 cube of darkness?'
        do: 'skulking darkness (scene, encounter)'
    conditions:
      - name: skulking darkness
        text: Enemies that end their turns in it may be frightened.
        rules:
          - {when: turn end, of: enemy, ask: 'In the darkness?', to: subject, do: I < $2 frightened (next turn)}
Shower of Blades:
  - prints: w357f552 w3a71692
    keywords: [area]
    text_runs: false
Slag Spew:
  - prints: w27d9c3a w4353f5b
    conditions:
      - name: slagged
        text: 'It takes $1 fire as its turns start, and cold may set the metal hard.'
        rules:
          - {when: turn start, do: $1 fire}
          - {when: damaged, if: cold, do: M < $2 restrained (save ends)}
  - prints: wf1224b8
    runs: part
    roll: null
    test: agility
So Long and Goodnight:
  - prints: w7accee2
    counters: [deathcount]
    rules: [{if: [target has dragonsealed, target deathcount >= 1], do: end deathcount; +$1 deathcount}]
Souls of the Broken:
  - prints: wda1e4e2
    runs: part
    tiers: [$T, $T, P < $a owes free strike (EoT)]
  - prints: w8009b8b
    runs: part
    # Split off, so that each target gets a roll of its own.
    roll: null
    tiers: []
    rules: [{when: landed, do: use Soul Fragment}]
    also:
      - name: Soul Fragment
        roll: $H
        keywords: [magic, ranged, strike]
        tiers: [$T, $T, P < $a owes free strike (EoT)]
Spinous Tail Swing:
  - prints: w4ee683e
    spend: {effect: $1 damage; A < $2 bleeding (save ends)}
    # The seal adds the same die to the spend's, within the one hit.
    rules: [{name: Seal on the spines, when: hit, if: [spend, target has dragonsealed from self], do: $1 damage}]
Stagnant Wyrmscale Aura:
  - prints: wf14c51e
    counters: [deathcount]
    rules:
      - when: turn start
        of: [ally, enemy]
        if: [subject has dragonsealed from self, subject deathcount = 0]
        ask: 'Within $1?'
        to: subject
        do: +$2 deathcount
      - {of: [ally, enemy], ask: 'Within $1?', do: no healing}
Stagmant Wyrmscale Aura:
  - prints: wf14c51e
    counters: [deathcount]
    rules:
      - when: turn start
        of: [ally, enemy]
        if: [subject has dragonsealed from self, subject deathcount = 0]
        ask: 'Within $1?'
        to: subject
        do: +$2 deathcount
      - {of: [ally, enemy], ask: 'Within $1?', do: no healing}
Starfall:
  - prints: w4215916
    keywords: [area]
    text_runs: false
Subdermal Shielding:
  - prints: w25e0a4c
    effect: 'subdermal shields (self, encounter)'
    conditions:
      - name: subdermal shields
        text: 'Each round it has damage immunity $1, until it is hurt.'
        rules: [{when: round start, do: shields up (round)}]
      - name: shields up
        text: 'Damage immunity $1, until it is hurt.'
        rules:
          - {do: damage immunity $1}
          - {when: damaged, do: end shields up}
Swordfall:
  - prints: w1f0b947 w58c2849
    keywords: [area]
    text_runs: false
    effect: $4 damage; A < $5 restrained (save ends); end aloft (self)
    rules: [{when: hit, ask: 'How many squares did it fall?', pick: all, do: A < $5 $6 x the number damage}]
    also: [{name: Grounded, action: passive, rules: [{if: not has aloft, do: cannot use swordfall}]}]
Thermodynamic Flight:
  - prints: w9e2bf85
    text_runs: false
    effect: 'aloft (self, round)'
    rules:
      - {to: enemies, if: recipient targeted, do: $1 fire}
      - {name: Scalding steam, if: not target enemy, ask: 'Which enemies are in the burst?', to: pick, do: $1 fire}
    conditions:
      - name: aloft
        text: It can fly.
Thorn Dragon's Domain:
  - prints: wd632b5e
    runs: part
    rules: [{when: fight start, ask: 'Is this its lair?', do: 'overgrown lair (scene, encounter)'}]
    conditions:
      - name: overgrown lair
        text: 'Others lose $2 speed, to no less than $3. Those restrained on the ground also bleed.'
        rules:
          - {when: turn start, of: [ally, enemy], to: subject, do: its speed is down by $2}
          - name: Biting thorns
            when: gains restrained
            of: anyone
            ask: 'On the ground?'
            to: subject
            do: bleeding and thorn-bound (encounter)
      - name: thorn-bound
        text: It bleeds for as long as it is restrained.
        rules: [{when: loses restrained, do: end bleeding this way; end thorn-bound}]
Thorned Armor:
  - prints: wfe50c0e
    effect: 'thorned armor (self, encounter)'
    conditions:
      - name: thorned armor
        text: A melee strike on it from beside it costs the striker $1 damage.
        rules:
          - {when: targeted, if: [melee, strike, not other minion], ask: 'Adjacent?', to: other, do: $1 damage}
          - when: targeted
            if: [melee, strike, other minion]
            ask: 'Which minions strike from beside it? Name them with their count.'
            to: pick
            singly: true
            do: $1 damage
Thorny Scales:
  - prints: wf1ae337
    rules:
      - when: damaged
        if: [melee, strike]
        ask: 'Adjacent?'
        to: other
        do: free strike; M < $1 bleeding (next turn)
Visions in the Dark:
  - prints: w1f55a54
    effect: $1 psychic; I < $2 owes free strike (round)
    rules: [{when: hit, if: not target has dragonsealed, do: negate}]
Voidlight Breath:
  - prints: w248a736 w6297376 w67ee697
    runs: part
    roll: null
    test: agility
    tiers: $D; I < $a annihilated (EoT)
    rules: [{name: Soul destroyed, when: landed, if: target dying, ask: 'Did this take it to 0 Stamina?', do: die}]
    conditions:
      - name: annihilated
        text: 'It tests again, at a lower potency each time. At 0 Stamina it dies.'
        rules: [{when: gains annihilated}]
Voidshroud Wyrmscale Aura:
  - prints: wdb2513e
    runs: part
    counters: [aura growth]
    rules:
      - when: turn start
        of: enemy
        ask: 'Within $1, plus the aura''s growth?'
        to: subject
        do: $2 cold; suffocating (start)
      - {name: The void grows, when: damaged, if: aura growth < 4, do: +$3 aura growth}
      - {name: The void gathers, when: damaged, do: void charge (once)}
    conditions:
      - name: void charge
        text: Its next rolled damage is $5 higher.
        rules: [{if: rolled, do: +$5 damage on abilities}]
What You Deserve:
  - prints: w34a272f wb91196a
    counters: [deathcount]
    tiers: pull $a
    rules:
      - {when: landed, if: [tier 1, target deathcount = 0 or deathcount > $b1], do: end deathcount; +$b1 deathcount}
      - {when: landed, if: [tier 2, target deathcount = 0 or deathcount > $b2], do: end deathcount; +$b2 deathcount}
      - {when: landed, if: [tier 3, target deathcount = 0 or deathcount > $b3], do: end deathcount; +$b3 deathcount}
Withering Wyrmscale Aura:
  - prints: w51076d4
    rules:
      - when: [turn start, force moved]
        of: [ally, enemy]
        if: subject winded
        ask: 'Starting within $1, or entering for the first time this round?'
        to: subject
        do: $2 corruption
      - {of: [ally, enemy], ask: 'Within $1?', do: healing halved}
