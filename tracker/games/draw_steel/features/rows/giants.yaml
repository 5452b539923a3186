All to Cinders:
  - prints: wccd6dcf we3b0c44
    runs: part
    roll: null
    test: agility
    target: Each enemy near the chief or a fire giant ally in the area
    rules: [{when: hit, if: not target enemy, do: negate}]
Begone, Smallfolk!:
  - prints: w157fc0e
    text_runs: false
    rules: [{when: damaged, to: pick, pick: $1, do: use Cold Axe}]
Bellow:
  - prints: w44a08fc
    text_runs: false
    rules:
      - {if: not target is self, do: push $2}
      - {if: target is self, ask: 'Who is within $1 of a giant?', to: pick, do: push $2}
Blazing Leap:
  - prints: wbe31edf
    text_runs: false
    rules: [{ask: 'Who is beside it as it lands?', to: pick, do: $2 fire}]
  - prints: wd81cb14
    text_runs: false
Blizzard Surge:
  - prints: w3b17c2e
    text_runs: false
    rules:
      - {if: target enemy, do: use Cold Axe}
      - {if: target is self, ask: 'Which enemies does it pass?', to: enemies, pick: any, do: use Cold Axe}
Break Armor:
  - prints: w8f68acd
    runs: part
    rules: [{when: damaged, do: halve; cracked (encounter); +$3 cracks}]
    counters: [cracks]
    conditions:
      - name: cracked
        text: '+$2 speed, and damage weakness equal to its cracks.'
        rules:
          - {do: damage weakness $1; +$2 speed}
          - {if: cracks > $3, do: damage weakness $($1+$3)}
          - {if: cracks > $($3+$3), do: damage weakness $($1+$3+$3)}
          - {if: cracks > $($3+$3+$3), do: damage weakness $($1+$3+$3+$3)}
          - {if: cracks > $($3+$3+$3+$3), do: damage weakness $($1+$3+$3+$3+$3)}
          - {when: damaged, if: cracks > $($3+$3+$3+$3+$3), do: add $3 damage for each use after the fifth}
Burning Legion:
  - prints: w8d6ade4 wf138b0e
    text_runs: false
    effect: summon $2 Fire Giant Fireballer
Caldera:
  - prints: w23d4f18
    tiers: $b fire; M < $c pull $d; its burst is $a squares
  - prints: wa6736d2 wca63ec4
    text_runs: false
    tiers: $b fire; M < $c pull $d; its burst is $a squares
    effect: 'caldera (scene, encounter)'
    conditions:
      - name: caldera
        text: It deals $2 fire to whoever enters it or starts there.
        rules: [{when: [turn start, force moved], of: anyone, ask: 'Starting in it, or first entering it this round?', to: subject, do: $2 fire}]
Castle Stone Shape:
  - prints: w38c77e2
    runs: note
Clobberin' Club:
  - prints: wb9913c9
    rules: [{if: target has prone, do: +$1 damage}]
Cobblestone Shape:
  - prints: w8685c32
    runs: note
Cold Axe:
  - prints: w81eede2
    rules: [{when: hit, if: target has bleeding, do: $1 cold}]
Crag Burst:
  - prints: w0b6fb6d w5e4042d
    text_runs: false
    effect: 'crags (scene, encounter)'
    conditions:
      - name: crags
        text: Difficult terrain that deals $1 damage for each square entered.
        rules:
          - when: [turn start, force moved]
            of: anyone
            ask: 'How many squares of the crags does it enter?'
            to: subject
            do: $1 x the number damage
Crush Underfoot:
  - prints: w31b44ef
    rules:
      - name: Crush Underfoot (damage)
        when: turn start
        ask: 'Who stands fast as it passes through?'
        to: pick
        singly: true
        do: $1 damage
      - name: Crush Underfoot (prone)
        when: turn start
        ask: 'Who drops as it passes through?'
        to: pick
        do: prone
      - name: Crush Underfoot (damage)
        when: uses
        if: [reaction, not acting]
        ask: 'Who stands fast as it passes through?'
        to: pick
        singly: true
        do: $1 damage
      - name: Crush Underfoot (prone)
        when: uses
        if: [reaction, not acting]
        ask: 'Who drops as it passes through?'
        to: pick
        do: prone
Destructive Path:
  - prints: w31dade5
    runs: note
Distracted:
  - prints: we94eee4
    runs: text
    rules: [{when: turn start}]
Emergency Beacon:
  - prints: w0b2678c
    rules: [{when: damaged, do: beacon (start)}]
    conditions:
      - name: beacon
        text: Fire giants that can see it have a double edge on abilities.
        rules:
          - {do: double edge on abilities}
          - of: ally
            if: subject is fire giant
            ask: 'In line of effect of the beacon?'
            do: double edge on abilities
Far Flung:
  - prints: wc352765
    rules: [{if: target has prone or grabbed, do: double edge}]
Flaming Punch:
  - prints: wfc92958
    conditions:
      - name: burning
        text: 'It takes $1 fire as its turns start, or as rounds end if it is an object.'
        rules:
          - {when: turn start, once: turn, do: $1 fire}
          - {when: round end, if: object, once: round, do: $2 fire}
Flower of Frost:
  - prints: w5d6c4b0 w7eea2e8
    text_runs: false
    roll: null
    test: null
    tiers: []
    effect: 'ice javelins (self, encounter)'
    conditions:
      - name: ice javelins
        text: Those left standing explode as its next turn starts.
        rules:
          - name: Javelins explode
            when: turn start
            ask: 'Which enemies are near a standing javelin?'
            to: pick
            do: use Icicle Shower
          - {when: turn start, do: end ice javelins}
    also:
      - name: Icicle Shower
        test: agility
        keywords: [area, magic]
        tiers: $D; $T
Forked Knife:
  - prints: wc27a405
    runs: part
    effect: 'forked knife (scene, encounter)'
    conditions:
      - name: forked knife
        text: '$1 Stamina and damage immunity $2. When it is damaged, enemies within $4 take $3 sonic.'
        rules:
          - when: turn start
            of: enemy
            ask: 'Does it damage the knife? Name the enemies within $4.'
            to: pick
            do: $3 sonic
Forward!:
  - prints: w478881f
    text_runs: false
    rules:
      - {to: [self, targets], do: pressing forward (encounter); free strike}
      - when: damaged
        of: enemy
        if: [named Free Strike, other has pressing forward from self]
        to: subject
        do: A < $1 burning (save ends)
    conditions:
      - name: pressing forward
        text: Its next free strike may set its target burning.
        rules:
          - {when: deals damage, if: named Free Strike, do: end pressing forward}
          - {when: turn end, of: anyone, do: end pressing forward}
      - name: burning
        text: It takes $2 fire as its turns start.
        rules: [{when: turn start, once: turn, do: $2 fire}]
Frozen Retribution:
  - prints: wb7c91fb
    text_runs: false
    rules:
      - {when: uses, of: enemy, if: [not called, ranged, strike, targeted], to: targets, do: double bane}
      - {when: targeted, if: [called, ranged, strike], do: double bane}
    also:
      - name: Javelins in reply
        action: passive
        rules:
          - {when: uses, of: enemy, if: [ranged, strike, targeted, tier $1], ask: 'Did it use Frozen Retribution on this strike?', to: subject, do: use Ice Javelins}
Fuel the Fire:
  - prints: w0bd9867
    rules:
      - when: uses
        of: ally
        if: [strike, subject is fire giant, not subject minion]
        ask: 'In range?'
        to: targets
        do: double edge
      - when: uses
        of: ally
        if: [strike, subject is fire giant, not subject minion]
        ask: 'In range?'
        to: targets
        do: $1 fire
      # A squad's free strikes on several targets are several strikes.
      - when: uses
        of: ally
        if: [strike, subject is fire giant, subject minion]
        ask: 'In range?'
        to: targets
        pick: 1
        do: $1 fire
Guardian Block:
  - prints: w8167637
    rules:
      - {when: targeted, of: ally, if: [other enemy, not targeted], ask: 'In reach?', do: redirect}
      - {when: targeted, of: ally, if: [other enemy, targeted], ask: 'In reach?', do: negate}
      - name: Guardian's reply
        when: use
        ask: 'Name the attacker, if it strikes back.'
        to: pick
        pick: 1
        do: free strike
Healing Heat:
  - prints: wc984eef
    runs: part
    rules:
      - when: damaged
        of: [self, ally]
        if: [other is self, subject is fire giant]
        to: subject
        do: reduce all
      - {when: hit, if: [target is self, magic or strike], do: reduce all}
      - name: Heat regained
        when: landed
        if: [target is fire giant, not target minion, magic or strike]
        ask: 'How much damage would it have dealt? Any forced movement may ignore stability.'
        do: heal the number
Heat and Pressure:
  - prints: w3467252 w859efd9 wfd272ff
    runs: part
    action: free reaction
    roll: null
    test: might
    rules:
      - when: turn start
        of: enemy
        if: not subject has fire immunity
        ask: 'Does it move away, from within reach? If a feature gives it fire immunity, it is unaffected.'
      - {name: Fireproof, when: use, if: target has fire immunity, do: negate}
Hill Quake:
  - prints: w0961330 w976b077 wcc71039
    runs: part
    roll: null
    test: might
    test_or: [agility]
Hurl Landscape:
  - prints: w846b324
    text_runs: false
Ice Dance:
  - prints: we2ef65d
    text_runs: false
    rules: [{if: [target ally, target is stone giant or fire giant or frost giant or hill giant or ogre or troll or bredbeddle], do: free strike}]
Ice Javelins:
  - prints: wacdfdb6
    runs: part
    rules: [{when: landed, if: target has bleeding this way, do: chilled (encounter)}]
    conditions:
      - name: chilled
        text: It loses $1 speed each time that it bleeds.
        needs: bleeding
        rules:
          - {when: drained, if: has bleeding this way, do: 'if it bled, it is $1 square slower while it bleeds'}
Jagged Stone Club:
  - prints: wb7f68ae
    rules: [{if: target has weakened, do: bleeding (save ends)}]
Kingdom of Isolation:
  - prints: w2ea805b
    rules: [{when: turn start, of: enemy, ask: 'Within $1?', to: subject, do: snowbound (EoT)}]
    conditions:
      - name: snowbound
        text: It cannot shift.
Living Blaze:
  - prints: w6f02541
    target: Up to two creatures or objects, and those that it ricochets to
    text_runs: false
    rules:
      - {name: One ricochet, if: [targets >= 2, targets <= 3], ask: 'Is this the only ricochet''s target?', do: bane}
      - {name: Two ricochets, if: targets >= 3, ask: 'Is this one of $3 ricochets'' targets?', do: double bane}
Marble From a Great Sling:
  - prints: w82c049b
    rules:
      - {when: landed, if: target saving or ailing, do: prone}
Pillar:
  - prints: w0ece354
    text_runs: false
    rules:
      - when: turn start
        of: enemy
        if: not subject has fire immunity
        ask: 'Does it move away, from within reach?'
        to: subject
        do: vertical push $3
Polish Stone Shape:
  - prints: w8c17fe9
    text_runs: false
    effect: 'slick ground (scene, encounter)'
    conditions:
      - name: slick ground
        text: Any but giants that start or end a turn on it fall and slide $1.
        rules:
          - when: turn start
            of: anyone
            if: not subject is stone giant or fire giant or frost giant or hill giant or ogre or troll or bredbeddle  # a giant hawk is no giant
            ask: 'On it?'
            to: subject
            do: prone; slide $1
          - name: Ending on slick ground
            when: turn end
            of: anyone
            if: not subject is stone giant or fire giant or frost giant or hill giant or ogre or troll or bredbeddle
            ask: 'On it?'
            to: subject
            do: prone; slide $1
Resonate Rune:
  - prints: wec16d92
    effect: 'A < $2 push $3, prone'
    rules:
      - {when: damaged, ask: 'Which enemies are in the burst?', to: pick}
      - {when: landed, if: resisted, do: push $1}
Roiling Fist:
  - prints: w1b48a14 w3f8febb we133ee0
    roll: null
    test: agility
    test_or: [intuition]
Rune-Signed Blade:
  - prints: w75d4ca3
    rules: [{if: target has slowed, do: speed 0 (next turn)}]
Scorching Skin:
  - prints: wd637563
    rules:
      - when: targeted
        if: [melee, other enemy]
        ask: 'Adjacent?'
        to: other
        do: $1 fire; M < $2 weakened (save ends)
      - when: gains grabbed
        if: [other enemy, not melee]
        ask: 'Adjacent?'
        to: other
        do: $1 fire; M < $2 weakened (save ends)
Searing Skin:
  - prints: w0ac76d2
    rules:
      - {when: targeted, if: [melee, other enemy, not minion], ask: 'Adjacent?', to: other, do: $1 fire}
      - {when: targeted, if: [melee, other enemy, minion, called or targets < 2], ask: 'Adjacent?', to: other, do: $1 fire}
      - {when: targeted, if: [melee, other enemy, minion, not called, targets >= 2], ask: 'How many of its targets are these, and adjacent?', to: other, do: $1 x the number fire}
      - {when: gains grabbed, if: [other enemy, not melee], ask: 'Adjacent?', to: other, do: $1 fire}
Stomp:
  - prints: w374a624
    text_runs: false
    tiers: [$D; prone, $D; prone; M < $a can't stand (save ends), $D; prone; M < $a can't stand (save ends)]
Stonebreaker Flesh:
  - prints: w8a8248e
    rules:
      - {when: damaged, if: [melee, tier = $1, other enemy], to: other, do: blunted (encounter)}
      - {when: uses, of: enemy, if: [melee, tier = $1, targeted, damage = 0], to: subject, do: blunted (encounter)}
    conditions:
      - name: blunted
        text: A bane on the melee ability that it blunted on a stone giant.
        rules: [{if: melee, ask: 'Is this the ability that it blunted?', do: bane on abilities}]
Stone Steps:
  - prints: w2a8cf64
    runs: note
Swing:
  - prints: w5fc429c
    rules:
      - {if: imposes grabbed, ask: 'Does it swing what it holds?', do: +$1 damage}
      - name: Swung
        if: [imposes grabbed, recipient has grabbed from self]
        to: pick
        pick: 1
        ask: 'Whom did it swing?'
        do: $1 damage; end grabbed; prone
Titanic Tear:
  - prints: w2c7bb23 wfa9641d
    keywords: [area]
    text_runs: false
    tiers:
      - $D; prone and can't stand (EoT); it falls into the fissure
      - $D; prone; it hangs from the edge
      - it may shift clear of the fissure
    rules:
      - {when: hit, if: target is stone giant or fire giant or frost giant or hill giant or ogre or troll or bredbeddle, do: negate}
      - {when: landed, if: tier 1, ask: 'Does it fall to the bottom?', do: fall $7}
Travel By Fire:
  - prints: wc6a7a53
    text_runs: false
    effect: $1 fire
You Ain't Getting Away:
  - prints: w93d75ad
    tiers: [it is caught, it is caught, No effect]
    rules:
      - {when: turn start, of: enemy, ask: 'Does it move away, from within reach?'}
      - {when: landed, if: [not spend, tier 1], do: grabbed and clinched}
      - {when: landed, if: [not spend, tier 2], do: grabbed}
      # The spend is paid before the target rolls, and buys nothing against one who gets away.
      - {when: landed, if: [spend, tier 3], to: self, do: +2 Malice}
      - {name: Tossed up, when: landed, if: [spend, tier <= 2], either: true, do: vertical push $1}
      - name: Smashed down
        when: landed
        if: [spend, tier <= 2]
        either: true
        do: $2 damage; prone; can't stand (next turn)
    conditions:
      - name: clinched
        text: A bane on escaping this grab.
        needs: grabbed
        rules:
          - {if: [named Escape Grab, has grabbed this way], do: bane on ability rolls}
  - prints: w9e25e6a
    roll: null
    test: agility
    tiers: [grabbed and clinched, $T, $T]
    rules: [{when: turn start, of: enemy, ask: 'Does it move away, from within reach?'}]
    conditions:
      - name: clinched
        text: A bane on escaping this grab.
        needs: grabbed
        rules:
          - {if: [named Escape Grab, has grabbed this way], do: bane on ability rolls}
