📏 1 cube within 3 | 🎯 Special:
  - prints: w98f4e19
    text_runs: false
    counters: [snares]
    effect: 'iron snare (scene, encounter); +1 snares (self)'
    conditions:
      - name: iron snare
        text: 'The first enemy to enter it tests Agility, with a bane if unaware.'
        rules:
          - when: [turn start, force moved]
            of: enemy
            if: dead
            ask: 'Does it step in the snare?'
            to: subject
            do: have any gnoll use the snare's test on it and then clear the snare
Iron Jaws:
  - prints: wdcc9148 we29b4b2
    text_runs: false
    counters: [snares]
    effect: 'iron snare (scene, encounter); +1 snares (self)'
    conditions:
      - name: iron snare
        text: 'The first enemy to enter it tests Agility, with a bane if unaware.'
        rules:
          - when: [turn start, force moved]
            of: enemy
            if: dead
            ask: 'Does it step in the snare?'
            to: subject
            do: have any gnoll use the snare's test on it and then clear the snare
  - prints: wfbfb316
    runs: text
Iron Jaws (test):
  - prints: w5f844e9 wb5be1b8
    tiers: [$D; bleeding and snared (save ends), $D; bleeding and snared (EoT), No effect]
    rules:
      - {to: self, if: snares <= 1, do: end iron snare}
      - {to: self, do: -1 snares}
      - {when: [turn start, force moved], of: enemy, if: imposes iron snare, ask: 'Does it step in the snare? Add --banes 1 if unaware.'}
    conditions:
      - name: snared
        text: Gnolls have an edge on strikes against it.
        needs: bleeding
        rules: [{if: other is gnoll, do: edge on strikes against it}]
📏 1 cube within 3 | 🎯 Special (test):
  - prints: wb5be1b8
    tiers: [$D; bleeding and snared (save ends), $D; bleeding and snared (EoT), No effect]
    rules:
      - {to: self, if: snares <= 1, do: end iron snare}
      - {to: self, do: -1 snares}
      - {when: [turn start, force moved], of: enemy, if: imposes iron snare, ask: 'Does it step in the snare? Add --banes 1 if unaware.'}
    conditions:
      - name: snared
        text: Gnolls have an edge on strikes against it.
        needs: bleeding
        rules: [{if: other is gnoll, do: edge on strikes against it}]
Archer's Cackletongue:
  - prints: w79a316f
    runs: part
    rules:
      - {to: [self, targets], if: not recipient enemy, do: 'edge on strikes (once, next turn)'}
      - if: [target ally, target is gnoll, target is archer or summoner or bonesplitter or cackler or carnage or marauder, not target has cackled]
        do: cackling along (this turn)
      - {if: has cackling along, do: no cost}
      - {to: self, do: end cackling along; cackled (this turn)}
    conditions:
      - {name: cackling along, text: Its own Cackletongue is free if it uses it now.}
      - {name: cackled, text: It has used its Cackletongue this turn.}
Bloodpool:
  - prints: wcdbe4ce
    runs: part
    effect: 'blood pool (scene, encounter)'
    rules: [{ask: 'Which gnoll minion bursts?', to: [self, allies], if: [recipient minion, recipient is gnoll], pick: 1, do: die}]
    conditions:
      - name: blood pool
        text: Gnolls that start within $2 of it strike harder. Once a round it turns a hyena into a marauder.
        rules:
          - when: turn start
            of: [self, ally]
            if: subject is gnoll
            ask: 'In the pool?'
            to: subject
            do: '+$3 damage on strikes (once, EoT)'
          - name: Hyena in the pool
            when: turn start
            of: [self, ally]
            if: subject is hyena
            ask: 'In the pool?'
            once: round
            do: one hyena becomes a marauder and keeps its Stamina
Bloodscent:
  - prints: wa03285c
    runs: note
Bonesplitter's Cackletongue:
  - prints: we1c6ec4
    runs: part
    rules:
      - {to: [self, targets], if: not recipient enemy, pick: $1, do: free strike}
      - if: [target ally, target is gnoll, target is archer or summoner or bonesplitter or cackler or carnage or marauder, not target has cackled]
        do: cackling along (this turn)
      - {if: has cackling along, do: no cost}
      - {to: self, do: end cackling along; cackled (this turn)}
    conditions:
      - {name: cackling along, text: Its own Cackletongue is free if it uses it now.}
      - {name: cackled, text: It has used its Cackletongue this turn.}
Cackler's Cackletongue:
  - prints: w7f6e61f wec3efaf wb1243b1
    runs: part
    roll: null
    test: intuition
    rules:
      - {if: not target enemy, do: negate}
      - if: [target ally, target is gnoll, target is archer or summoner or bonesplitter or cackler or carnage or marauder, not target has cackled]
        do: cackling along (this turn)
      - {if: has cackling along, do: no cost}
      - {to: self, do: end cackling along; cackled (this turn)}
    conditions:
      - {name: cackling along, text: Its own Cackletongue is free if it uses it now.}
      - {name: cackled, text: It has used its Cackletongue this turn.}
Call Abyssal Hyenas:
  - prints: w4527cec w4aa2d3a
    effect: summon $1 Abyssal Hyena
Call Up From the Abyss:
  - prints: wa5b7f56
    effect: summon $1 Abyssal Hyena
  - prints: wce76400
    runs: part
    effect: summon $1 Abyssal Hyena
Carnage's Cackletongue:
  - prints: w1d227b7
    runs: part
    rules:
      - {to: [self, targets], if: not recipient enemy, do: '+$1 damage on strikes (once, user''s start)'}
      - if: [target ally, target is gnoll, target is archer or summoner or bonesplitter or cackler or carnage or marauder, not target has cackled]
        do: cackling along (this turn)
      - {if: has cackling along, do: no cost}
      - {to: self, do: end cackling along; cackled (this turn)}
    conditions:
      - {name: cackling along, text: Its own Cackletongue is free if it uses it now.}
      - {name: cackled, text: It has used its Cackletongue this turn.}
Dark Longbow:
  - prints: wdf76c5b wec88d8d
    rules: [{if: target hurt, do: edge}]
Death Circle:
  - prints: wf01caba
    rules: [{when: zero, of: ally, if: [not subject minion, health > 0], do: within $1 of the fallen it may move its speed}]
Death Frenzy:
  - prints: wa0be915 wf01caba
    rules: [{when: zero, of: ally, if: [not subject minion, health > 0], do: within $1 of the fallen it may move its speed}]
  - prints: w43292d8
    rules:
      - when: zero
        of: ally
        if: [not subject minion, health > 0, recipient enemy]
        ask: 'Within $1? Name whom it shoots.'
        to: pick
        pick: 1
        do: free strike
  - prints: w8d60240
    rules:
      - when: zero
        of: ally
        if: [not subject minion, health > 0, recipient enemy]
        ask: 'Within $1? It moves its speed: name whom it strikes.'
        to: pick
        pick: 1
        do: free strike
Distant Death Frenzy:
  - prints: w43292d8
    rules:
      - when: zero
        of: ally
        if: [not subject minion, health > 0, recipient enemy]
        ask: 'Within $1? Name whom it shoots.'
        to: pick
        pick: 1
        do: free strike
Death Rampage:
  - prints: wfe5b7ef
    rules:
      - name: Death Rampage (strikes)
        when: zero
        of: ally
        if: [not subject minion, health > 0, recipient enemy]
        ask: 'Within $1? It moves: name $3 to strike, or take the whip.'
        either: true
        to: pick
        pick: $3
        do: free strike
      - name: Death Rampage (whip)
        when: zero
        of: ally
        if: [not subject minion, health > 0, recipient enemy]
        ask: 'Within $1? It moves: name $4 to whip, or take the strikes.'
        either: true
        to: pick
        pick: $4
        do: use Shrapnel Whip
Death Snap:
  - prints: w74a522f w9239ade
    rules: [{when: zero, if: recipient enemy, ask: 'Whom does it bite, in reach?', to: pick, pick: 1, do: free strike}]
Deepest Wounds:
  - prints: w62df371
    roll: null
    test: presence
    tiers: [no healing (encounter), no healing (save ends), No effect]
    rules:
      - {when: hit, if: not target winded, do: negate}
      - {when: hit, if: [target winded, not target enemy], do: negate}
  - prints: w9e9429c
    tiers: [no healing (encounter), no healing (save ends), No effect]
    rules:
      - {when: hit, if: not target winded, do: negate}
      - {when: hit, if: [target winded, not target enemy], do: negate}
      - {to: self, do: 'glowing blood (scene, encounter)'}
    conditions:
      - name: glowing blood
        text: Gnolls have a double edge against winded enemies.
        rules:
          - {of: [self, ally], if: [subject is gnoll, target enemy, target winded], do: double edge on abilities}
Echoes of Laughter:
  - prints: w8b97025
    effect: 'howling air (scene, encounter)'
    rules: [{to: enemies, do: echoing laughter (encounter)}]
    conditions:
      - name: howling air
        text: Enemies who join later hear the laughter too.
        rules:
          - {when: [arrives, turn start], of: enemy, if: not subject has echoing laughter, to: subject, do: echoing laughter (encounter)}
          - {name: The laughter falters, when: dies, of: [self, ally], if: [subject is gnoll, not imposes hushed], do: 'hushed (scene, round)'}
      - name: echoing laughter
        text: 'A bane on its first power roll each round, until a gnoll dies in that round.'
        rules: [{if: not source imposes hushed, once: round, do: bane on power rolls}]
Edacity:
  - prints: w97d2ca0
    text_runs: false
    rules: [{to: [self, targets], if: not recipient enemy, do: edacious (encounter)}]
    conditions:
      - name: edacious
        text: It may move and make a free strike that can knock its target prone.
        rules:
          - name: Edacious Strike
            when: gains edacious
            if: [not minion, recipient enemy]
            ask: 'Whom does it strike?'
            to: pick
            pick: 1
            do: pouncing (self); free strike
          - name: Edacious Strike
            when: gains edacious
            if: [minion, recipient enemy]
            ask: 'Whom do they strike? One for each minion.'
            to: pick
            pick: minions
            do: pouncing (self); free strike
          - {when: turn end, of: anyone, do: end edacious}
      - name: pouncing
        text: This free strike may knock its target prone.
        rules:
          - {when: deals damage, if: named Free Strike, to: other, do: M < $2 prone}
          - {when: uses, do: end pouncing}
Endless Hunger:
  - prints: w0199341
    runs: text
    rules: [{when: zero}]
Flail:
  - prints: w1f0b331 wa78bede
    tiers: $D
    rules:
      - {if: [tier 3, targets <= 1, recipient enemy], ask: 'Whom, beside the target?', to: pick, pick: 1, do: free strike}
      - {if: [tier 3, targets >= 2, recipient enemy], ask: 'Whom? One beside each target at tier 3.', to: pick, pick: targets, do: free strike}
Flame Wad:
  - prints: w6a52b48 we0bef28
    conditions:
      - name: burning
        text: 'It takes $1 fire as its turns start, or as rounds end if it is an object.'
        rules:
          - {when: turn start, once: turn, do: $1 fire}
          - {when: round end, if: object, once: round, do: $2 fire}
Fury Flail:
  - prints: w56de3a9 wcbc2a12
Gore:
  - prints: wdf69755
    rules:
      - {name: Charging, if: has charging, do: +$1 damage}
      - {if: not has charging, ask: 'Was it a charge?', pick: all, do: +$1 damage}
Marauder's Cackletongue:
  - prints: wad64baf
    runs: part
    rules:
      - if: [target ally, target is gnoll, target is archer or summoner or bonesplitter or cackler or carnage or marauder, not target has cackled]
        do: cackling along (this turn)
      - {if: has cackling along, do: no cost}
      - {to: self, do: end cackling along; cackled (this turn)}
    conditions:
      - {name: cackling along, text: Its own Cackletongue is free if it uses it now.}
      - {name: cackled, text: It has used its Cackletongue this turn.}
Moment of Brutality:
  - prints: wa0a32e2
    tiers: $D; I < $a owes free strike (this turn)
    rules:
      - {when: hit, if: target ally, do: reduce all}
      - {when: landed, if: [target ally, not target has owes free strike], do: free strike}
  - prints: wa194d98
    tiers:
      - $D; I < $a owes free strike (this turn)
      - $D; I < $a owes free strike (this turn)
      - $D; I < $a owes signature (this turn)
    rules:
      - {when: hit, if: target ally, do: reduce all}
      - {when: landed, if: [target ally, not target has owes free strike], do: free strike}
  - prints: wf596bd6
    tiers:
      - $D; I < $a owes free strike (this turn)
      - $D; I < $a owes free strike (this turn)
      - $D; I < $a owes signature (this turn)
Shrapnel Whip:
  - prints: w1334ff2 wae0faf0
    rules:
      - {when: hit, if: target ally, do: reduce all}
      - {if: target ally, do: free strike}
Summoner's Cackletongue:
  - prints: wd273783
    runs: part
    rules:
      - if: [target ally, target is gnoll, target is archer or summoner or bonesplitter or cackler or carnage or marauder, not target has cackled]
        do: cackling along (this turn)
      - {if: has cackling along, do: no cost}
      - {to: self, do: end cackling along; cackled (this turn)}
    conditions:
      - {name: cackling along, text: Its own Cackletongue is free if it uses it now.}
      - {name: cackled, text: It has used its Cackletongue this turn.}
Three-Tail Flail:
  - prints: w02d67ae wc0c0329
    runs: part
    tiers: [$D; $T, $D; $T, $D; grabbed; M < $a clinched]
    conditions:
      - name: clinched
        text: A bane on escaping this grab.
        needs: grabbed
        rules: [{if: named Escape Grab, do: bane on ability rolls}]
  - prints: w48cd689
    tiers: [$D; $T, $D; $T, $D; grabbed; M < $a clinched]
    conditions:
      - name: clinched
        text: A bane on escaping this grab.
        needs: grabbed
        rules: [{if: named Escape Grab, do: bane on ability rolls}]
Trample:
  - prints: w5471a4f
    rules:
      - {when: turn start, ask: 'Whose spaces does it enter?', to: pick, singly: true, do: $1 damage}
      - {when: uses, if: named Vengeful Tusker, ask: 'Whose spaces does it enter?', to: pick, singly: true, do: $1 damage}
      - name: Pinned underfoot
        when: turn end
        if: [recipient has prone, recipient size <= $2, not recipient is self]
        ask: 'Does it stand on a prone size $2 creature?'
        to: pick
        do: can't stand (user's start)
Vengeful Tusker:
  - prints: w7daf61e
    text_runs: false
    rules: [{when: damaged, if: [other enemy, not collision], ask: 'In range?', to: other, do: charging (self) (round); use Gore}]
    conditions:
      - name: charging
        text: Its Gore is part of a charge.
        rules: [{when: uses, do: end charging}]
Wizard Ripper:
  - prints: w0d9e7e9
    tiers: [$D, $D, $D; cannot use magic abilities (EoT)]
  - prints: wc507c47 wce7772d
    tiers: [$D, $D, $D; cannot use magic abilities (EoT)]
    effect: bane on power rolls (once)
