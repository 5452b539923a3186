Blessed Light:
  - prints: wb13488d
    rules:
      - {if: tier = 1, to: allies, pick: $1, do: 1 surge}
      - {if: tier = 2, to: allies, pick: $1, do: 2 surges}
      - {if: tier = 3, to: allies, pick: $1, do: 3 surges}
Drain:
  - prints: wef32cbb
    rules: [{if: [recipient hurt, not recipient minion], to: [self, allies], pick: $1, do: recovery}]
Ray of Wrath:
  - prints: w36a3fea wed53d90
    as_free_strike: true
    also:
      - name: Holy Ray of Wrath
        as_free_strike: true
        action: action
        keywords: [magic, ranged, strike]
        roll: intuition
        tiers: $N holy damage
Healing Grace:
  - prints: w5294b12
    spend: {effect: it has one more ally as a target for each piety, targets: 1, repeats: true}
    rules:
      - {when: landed, if: target hurt, may: true, do: recovery}
      - {name: Grace's Second Recovery, when: landed, if: [target hurt, not target minion], cost: $1, do: recovery}
      - {name: Grace Ends an Effect, when: landed, if: target ailing, cost: $1, do: end one effect}
      - {name: Grace Lifts, when: landed, if: target has prone, cost: $1, do: end prone}
    also:
      - {name: Further Grace (Recovery), cost: $1, rules: [{do: recovery}]}
      - {name: Further Grace (effect), cost: $1, effect: end one effect}
Faith is Our Armor:
  - prints: wb2be75c
Word of Guidance:
  - prints: wf7570d8
    spend: {effect: edge}
    rules: [{when: uses, of: ally, if: [rolled, damage >= 1], do: edge}]
Word of Judgment:
  - prints: we73065e
    spend: {effect: bane}
    rules: [{when: damaged, of: ally, if: rolled, to: subject, do: bane}]
Prayer:
  - prints: w73a1237
    rules:
      - {when: turn gain, if: roll = $1, ask: "Prayed?", do: gain $2; $3 + level irreducible psychic damage}
      - {when: turn gain, if: roll = $4, ask: "Prayed?", do: gain $5}
      - {when: turn gain, if: roll = $6, ask: "Prayed?", do: gain $7}
      - name: The Gods' Anger
        when: turn start
        if: not tracked
        ask: "Prayed, and rolled a $1?"
        do: $3 + level irreducible psychic damage
War Prayer Effect:
  - prints: wa9964af
    action: free
    rules:
      - {do: $4 surges}
      - {when: turn gain, if: roll = 3, ask: "Prayed, and chose this domain?", either: true, to: [self, allies], pick: $1, do: $4 surges}
Knowledge Prayer Effect:
  - prints: w2504ff9
    action: free
    rules:
      - {do: $4 surges}
      - {when: turn gain, if: roll = 3, ask: "Prayed, and chose this domain?", either: true, to: [self, allies], pick: $1, do: $4 surges}
Sun Prayer Effect:
  - prints: wccb47fa
    action: free
    rules:
      - {if: not is censor, do: $3 x I fire damage}
      - {if: is censor, do: $3 x P fire damage}
      - {when: turn gain, if: roll = 3, ask: "Prayed, and chose this domain?", either: true, to: enemies, pick: $1, do: $3 x I fire damage}
Storm Prayer Effect:
  - prints: w1cae252
    keywords: [area]
    action: free
    rules:
      - {if: not is censor, do: 2 x I lightning damage}
      - {if: is censor, do: 2 x P lightning damage}
      - {when: turn gain, if: roll = 3, ask: "Prayed, and chose this domain?", either: true, to: enemies, pick: any, do: 2 x I lightning damage}
Nature Prayer Effect:
  - prints: w0602f66
    action: free
    rules:
      - {if: [not is censor, not target is self], do: slide I}
      - {if: [is censor, not target is self], do: slide P}
      - {if: [not is censor, target is self], to: pick, do: slide I}
      - {if: [is censor, target is self], to: pick, do: slide P}
      - {when: turn gain, if: roll = 3, ask: "Prayed, and chose this domain?", either: true, to: pick, pick: $I, do: slide I}
Life Prayer Effect:
  - prints: wa1b022f
    action: free
    rules:
      - {name: Life's Recovery, if: [target hurt, not target minion], either: true, do: recovery}
      - {name: Life Ends an Effect, if: target ailing, either: true, do: end one effect}
      - {name: Life Lifts, if: target has prone, either: true, do: end prone}
      - {name: Life's Shield, if: not is censor, either: true, do: $6 x I temporary stamina}
      - {name: Life's Shield, if: is censor, either: true, do: $6 x P temporary stamina}
      - name: Life's Recovery
        when: turn gain
        if: [roll = 3, recipient hurt, not recipient minion]
        ask: "Prayed, and chose this domain?"
        to: [self, allies]
        pick: $1
        either: true
        do: recovery
      - name: Life Ends an Effect
        when: turn gain
        if: [roll = 3, recipient ailing]
        ask: "Prayed, and chose this domain?"
        to: [self, allies]
        pick: $1
        either: true
        do: end one effect
      - name: Life Lifts
        when: turn gain
        if: [roll = 3, recipient has prone]
        ask: "Prayed, and chose this domain?"
        to: [self, allies]
        pick: $1
        either: true
        do: end prone
      - name: Life's Shield
        when: turn gain
        if: [roll = 3, not recipient minion]
        ask: "Prayed, and chose this domain?"
        to: [self, allies]
        pick: $1
        either: true
        do: $6 x I temporary stamina
Prayer of Distance:
  - prints: w812f19f
    runs: note
Prayer of Destruction:
  - prints: wb492e4c
    runs: note
Bastion Ward:
  - prints: w7e0d1cf
    runs: note
Blessing of Fortunate Weather:
  - prints: w2f9bcca
    runs: note
Blessing of Comprehension:
  - prints: w4dbe970
    runs: note
Minor Miracle:
  - prints: w8c42150
    runs: note
"Characteristic Increase: Intuition":
  - prints: wf48fb5e
    runs: note
  - prints: w6b762c0
    runs: note
Saint’s Epiphany:
  - prints: we5ce56d
    runs: note
Revitalizing Ritual:
  - prints: wf22dd6d
    runs: part
    action: free
    effect: revitalized
    conditions:
      - name: revitalized
        text: Until a respite, each Recovery that it spends heals the conduit's level more.
        outlasts_fight: true
        one_bearer: true
        rules: [{when: healed}]
Sacrificial Offer:
  - prints: w06dc085
    rules: [{to: [self, allies], pick: $1, do: "offering (next turn, once)"}]
    conditions:
      - name: offering
        text: It can give one roll against it a bane.
        rules: [{may: true, do: bane against it}]
Call the Thunder Down:
  - prints: w0f0304e
    text_runs: false
Faithful Friend:
  - prints: wbdc1185
    text_runs: false
    effect: spirit friend (self)
    conditions: [{name: spirit friend, text: 'It senses through a spirit animal. If that takes damage, use Spirit Hurt.'}]
    also: [{name: Spirit Hurt, effect: $3 irreducible psychic damage (self); end spirit friend (self)}]
Sermon of Grace:
  - prints: wfecbac2
    rules:
      - {when: landed, if: [target hurt, not target minion], pick: any, do: recovery}
      - {name: Sermon Ends an Effect, when: landed, if: [target ailing, not target has dazed or surprised], pick: any, either: true, do: end one effect}
      - {name: Sermon Lifts, when: landed, if: [target has prone, not target has dazed or surprised], pick: any, either: true, do: end prone}
Soul Siphon:
  - prints: w7585f97
    rules: [{if: [recipient hurt, not recipient minion], to: allies, pick: $1, do: replenishing (this turn); recovery}]
    conditions:
      - name: replenishing
        text: It can go on spending Recoveries.
        rules: [{name: Another Recovery, when: healed, if: hurt, may: true, do: recovery}]
Spirit Ward:
  - prints: wdbb255e
    rules: [{when: damaged, if: not other is self, ask: "Adjacent?", to: other, do: I corruption damage}]
The Lists of Heaven:
  - prints: w7d902d3
    rules:
      - when: healed
        of: ally
        if: [acting or has wellspring or has beacon lit, hurt, recoveries >= 1]
        ask: "By a Recovery that the conduit allowed?"
        do: recovery
      - when: uses  # Drain is a signature ability, which an ally may grant out of turn.
        if: [named drain, not acting or has wellspring or has beacon lit, hurt, recoveries >= 1]
        ask: "Did another spend a Recovery by it?"
        do: recovery
Love Prayer Effect:
  - prints: w84397ce
    target: Each ally within $1
    action: free
    rules:
      - {if: not is censor, do: $2 x I temporary stamina}
      - {if: is censor, do: $2 x P temporary stamina}
      - {when: turn gain, if: roll = 3, ask: "Prayed, and chose this domain?", either: true, to: allies, pick: any, do: $2 x I temporary stamina}
Death Prayer Effect:
  - prints: w516ca52
    action: free
    rules:
      - {if: not is censor, do: 2 x I corruption damage}
      - {if: is censor, do: 2 x P corruption damage}
      - {when: turn gain, if: roll = 3, ask: "Prayed, and chose this domain?", either: true, to: enemies, pick: $1, do: 2 x I corruption damage}
Word of Death Deferred:
  - prints: wd1544b8
    runs: part
    rules:
      - {if: target winded, do: +$1 damage on abilities}
      - {name: Death Deferred, when: dies, of: ally, if: [not dying, not subject minion]}
Improved Sanctified Weapon:
  - prints: w69ae76b
    rules: [{of: [self, ally], if: [rolled, subject has sanctified from self], do: +2 damage on weapon abilities}]  # The difference between the two.
Blessing of Life:
  - prints: w4a00506
    runs: text
    rules: [{when: healed, of: ally}]
Burgeoning Saint:
  - prints: w0b8b290
    runs: part
    rules: [{when: deals damage, if: [other enemy, hurt], may: true, do: recovery}]
Font of Grace:
  - prints: wae2482c
    runs: text
    rules: [{when: uses, if: named healing grace or named my life for yours}]
Prayer of Soldier's Skill:
  - prints: w4d18988
    runs: note  # The importer has counted its Stamina and damage.
Faith’s Sword:
  - prints: wdc93c61
    runs: part
    action: free
    effect: sainted
    conditions:
      - name: sainted
        text: Until a respite, it has the conduit's Burgeoning Saint.
        outlasts_fight: true
        one_bearer: true
        rules: [{when: deals damage, if: [other enemy, hurt], may: true, do: recovery}]
    also: [{name: Faith's Gift, target: One ally, cost: $2, effect: gain $1}]
Ordained:
  - prints: w576176b
    rules:
      - do: +$1 might against potencies; +$1 agility against potencies; +$1 reason against potencies; +$1 intuition against potencies; +$1 presence against potencies
Most Pious:
  - prints: wf256f96
    rules: [{when: turn gain, ask: "Prayed?", do: gain $1}]
Blessing of Compassion:
  - prints: w78aa71b
    runs: note
Invocation of the Heart:
  - prints: w74764a6
    runs: note
Seance:
  - prints: wc411559
    runs: note
Wode Road:
  - prints: wc9011e1
    runs: note
Avatar:
  - prints: w248b5ea
    runs: text
    rules: [{when: turn start, once: fight}]
Lightfall:
  - prints: wab7e762
    text_runs: false
Fear of the Gods:
  - prints: w62b73e7
    runs: part
Warrior's Prayer:
  - prints: w36c85cb
    rules: [{if: not recipient minion, to: [self, allies], pick: $1, do: I temporary stamina}]
Wither:
  - prints: we85ed46
    tiers: ["$D; P < WEAK bane on power rolls (encounter, once)", "$D; P < AVERAGE bane on power rolls (encounter, once)", "$D; P < STRONG bane on power rolls (encounter, once)"]
Font of Wrath:
  - prints: wf82670e
    text_runs: false
    effect: "font of wrath (self, next turn)"
    conditions:
      - name: font of wrath
        text: "Its spirit hurts enemies who come near."
        rules:
          - when: turn start
            of: enemy
            ask: "Within $2 of the spirit, now or by moving?"
            to: subject
            do: I holy damage
          - {name: Moved to the Font, when: force moved, of: enemy, ask: "Newly within $2 of the spirit, for the first time this round?", to: subject, do: I holy damage}
Violence Will Not Aid Thee:
  - prints: w395fb48
    effect: no violence (save ends)
    conditions:
      - name: no violence
        text: Lightning strikes it the first time in a turn that it hurts another.
        rules: [{when: deals damage, once: turn, if: [not other is self, not other object], do: $1 lightning damage}]
Words of Wrath and Grace:
  - prints: w4f72f29
    rules: [{if: [recipient hurt, not recipient minion], ask: "Which allies are in the area?", to: allies, pick: any, do: recovery}]
Our Hearts Your Strength:
  - prints: wd7111e5
    runs: part
    effect: heartened (encounter); heartened (self, encounter)
    conditions:
      - name: heartened
        text: As its turn starts, count its allies within $1. Add that to its speed and rolled damage by hand, for a round.
        rules: [{when: turn start}, {when: zero, do: end heartened}]
Sacred Bond:
  - prints: wdc89cf7
    runs: part  # Where one hit is on both and each bears the other's, moving it by rule would lose a share.
    effect: sacred bond (encounter); sacred bond (self, encounter)
    conditions:
      - name: sacred bond
        text: It can take damage for the other who has this bond, and spend a Recovery when they do.
        rules:
          - name: Bear the Wound
            when: damaged
            of: ally
            if: [subject has sacred bond from source, not has dazed or surprised]
            may: true
            text: Move that damage to this one by hand. Its effects stay where they are.
          - name: Bonded Recovery
            when: healed
            of: ally
            if: [subject has sacred bond from source, hurt, not has dazed or surprised]
            ask: "By spending a Recovery?"
            do: recovery
Blessing of Fate and Destiny:
  - prints: wd44bc9b
    runs: part
    rules:
      - {name: Kind Destiny, either: true, do: "kind destiny (encounter, user falls)"}
      - {name: Cruel Destiny, either: true, do: "cruel destiny (encounter, user falls)"}
    conditions:
      - name: kind destiny
        text: Roll three dice for its power rolls by hand, and enter any two.
        rules: [{when: turn start}]
      - name: cruel destiny
        text: Roll three dice for its power rolls by hand, and enter the worst two.
        rules: [{when: turn start}]
Prayer of Speed:
  - prints: wef79b33
    runs: note
Prayer of Steel:
  - prints: wcb7d39b
    runs: note
Grave Speech:
  - prints: w8c90b56
    runs: note
Quickness Ward:
  - prints: w0691277
    rules: [{when: damaged, if: other ally or enemy, do: may shift $I squares if it was adjacent}]
Sanctuary Ward:
  - prints: wce26216
    runs: part
    rules: [{when: damaged, if: not other is self, to: other, do: warded off (next turn)}]
    conditions:
      - name: warded off
        text: "It cannot strike the conduit, until the conduit harms it or its allies."
        rules:
          - {when: uses, if: [strike, source targeted], do: it could not strike the conduit}
          - {when: damaged, of: [self, ally], if: other is source, do: end warded off}
Wellspring of Grace:
  - prints: w73f1191
    effect: "wellspring (self, encounter)"
    conditions:
      - name: wellspring
        text: "Allies who start a turn in its aura can spend a Recovery."
        ends_if_source: falls
        rules:
          - {when: turn start, of: ally, if: [subject hurt, not subject minion], ask: "In the aura?", to: subject, do: recovery}
Beacon of Grace:
  - prints: wbdfa67a
    effect: "beacon (encounter); beacon lit (self, encounter)"
    conditions:
      - {name: beacon, text: Whoever of the conduit's side damages it can spend a Recovery.}
      - name: beacon lit
        text: Its beacon heals those who damage the bearer.
        rules:
          - name: Beacon's Recovery
            when: deals damage
            of: [self, ally]
            if: [other has beacon from self, subject hurt, not named beacon of grace]
            may: true
            to: subject
            do: recovery
          - name: Move the Beacon
            when: zero
            of: enemy
            if: [subject has beacon from self, not has dazed or surprised]
            to: pick
            pick: 1
            do: beacon (encounter)
Creation Prayer Effect:
  - prints: w84267e8
    action: free
    rules:
      - {do: 'stone wall (scene, encounter)'}
      - {when: turn gain, if: roll = 3, ask: 'Prayed, and chose this domain?', either: true, do: 'stone wall (scene, encounter)'}
    conditions: [{name: stone wall, text: 'It stands within $1, and its size is $2 + $I.'}]
Protection Prayer Effect:
  - prints: w2425630
    action: free
    rules:
      - {if: [not is censor, not target is self], do: $3 x I temporary stamina}
      - {if: [is censor, not target is self], do: $3 x P temporary stamina}
      - {if: [not is censor, target is self], to: allies, pick: $1, do: $3 x I temporary stamina}
      - {if: [is censor, target is self], to: allies, pick: $1, do: $3 x P temporary stamina}
      - {when: turn gain, if: roll = 3, ask: "Prayed, and chose this domain?", either: true, to: allies, pick: $1, do: $3 x I temporary stamina}
Trickery Prayer Effect:
  - prints: wd0022de
    action: free
    rules:
      - {if: not target is self, do: slide $3 + level}
      - {if: target is self, to: pick, pick: $1, do: slide $3 + level}
      - {when: turn gain, if: roll = 3, ask: "Prayed, and chose this domain?", either: true, to: pick, pick: $1, do: slide $3 + level}
Fate Prayer Effect:
  - prints: wfba2e37
    action: free
    rules:
      - {name: Ill Fate, either: true, do: "automatic tier $2 on power rolls (encounter, once)"}
      - {name: Fair Fate, either: true, do: "automatic tier $3 on power rolls (encounter, once)"}
      - name: Ill Fate
        when: turn gain
        if: roll = 3
        ask: "Prayed, and chose this domain?"
        to: pick
        pick: 1
        either: true
        do: "automatic tier $2 on power rolls (encounter, once)"
      - name: Fair Fate
        when: turn gain
        if: roll = 3
        ask: "Prayed, and chose this domain?"
        to: pick
        pick: 1
        either: true
        do: "automatic tier $3 on power rolls (encounter, once)"
Nature’s Bounty:
  - prints: w1a1ac82
    runs: text
    action: free
    effect: nourished
    conditions:
      - {name: nourished, text: It has the two benefits that were chosen for the conduit's meal., outlasts_fight: true}
Revitalizing Grace:
  - prints: wb79156e
    conditions:
      - name: replenishing
        text: It can go on spending Recoveries.
        rules: [{name: Another Recovery, when: healed, if: hurt, may: true, do: recovery}]
    rules:
      - {when: landed, if: [target hurt, not target minion], pick: any, do: replenishing (this turn); recovery}
      - {name: Grace Ends an Effect, when: landed, if: target ailing, pick: any, either: true, do: end one effect}
      - {name: Grace Lifts, when: landed, if: target has prone, pick: any, either: true, do: end prone}
Radiance of Grace:
  - prints: w597a3fb
    conditions:
      - name: replenishing
        text: It can go on spending Recoveries.
        rules: [{name: Another Recovery, when: healed, if: hurt, may: true, do: recovery}]
    rules:
      - {when: landed, if: [target hurt, not target minion], pick: any, do: replenishing (this turn); recovery}
      - {name: Radiance Ends Effects, when: landed, if: target ailing, pick: any, do: end all effects}
      - {name: Radiance Lifts, when: landed, if: target has prone, pick: any, do: end prone}
Sanctuary:
  - prints: w58fa9d4
    text_runs: false
    effect: in sanctuary (start)
    rules: [{if: [target hurt, not target minion], may: true, do: recovery}]
    conditions:
      - name: in sanctuary
        text: It is off the map, and can go on spending Recoveries.
        rules: [{name: Another Recovery, when: healed, if: hurt, may: true, do: recovery}]
Arise!:
  - prints: w60a7dd1
    effect: arisen (encounter)
    rules:
      - {if: [target hurt, not target minion], may: true, do: replenishing (this turn); recovery}
      - {name: Arise from Effects, if: target ailing, may: true, do: end all effects}
      - {name: Arise from the Ground, if: target has prone, may: true, do: end prone}
    conditions:
      - name: replenishing
        text: It can go on spending Recoveries.
        rules: [{name: Another Recovery, when: healed, if: hurt, may: true, do: recovery}]
      - name: arisen
        text: It gains surges as its turn starts, until it is dying.
        rules: [{when: turn start, if: not dying, do: $1 surges}, {when: zero, do: end arisen}]
Drag the Unworthy:
  - prints: w6b3a8b5
    rules: [{if: [recipient hurt, not recipient minion], ask: "Beside which allies is it moved?", to: allies, pick: any, do: recovery}]
Vessel of Retribution:
  - prints: w28202e1
    runs: part
    effect: vessel (encounter)
    conditions:
      - name: vessel
        text: When it is next winded or dying, the enemies near it are hurt.
        rules:
          - &retribution {name: Retribution, when: zero, ask: "Which enemies are within $1?", to: enemies, pick: any, do: $2 holy damage}
          - {<<: *retribution, when: winded, if: not dying}
          - {when: [winded, zero], do: end vessel}
Blessing of Steel:
  - prints: w6563195
    effect: steel blessing (self, encounter)
    conditions:
      - name: steel blessing
        text: Rolls against it and the allies in its aura have a bane, and they have damage immunity $1.
        rules:
          - {do: bane on ability rolls against it; damage immunity $1}
          - {of: ally, ask: "In the aura?", do: bane on ability rolls against it; damage immunity $1}
Blessing of the Blade:
  - prints: wca066fc
    effect: blade blessing (self, encounter, user falls)
    conditions:
      - name: blade blessing
        text: It and the allies in its aura gain surges as its turn ends.
        rules:
          - {when: turn end, do: $1 surges}
          - {name: Blessed Allies, when: turn end, ask: "Which allies are in the aura?", to: allies, pick: any, do: $1 surges}
Hands Of The Maker:
  - prints: w614a6c3
    runs: note
Improved Hands of the Maker:
  - prints: wc06e88b
    runs: note
Divine Quartermaster:
  - prints: wc5df25c
    runs: note
Gods’ Library:
  - prints: w8455c83
    runs: note
Covenant of the Heart:
  - prints: w95178e3
    runs: note
Protective Circle:
  - prints: wad65227
    runs: note
Divine Comedy:
  - prints: wc2212f7
    runs: note
Invocation of Undoing:
  - prints: wf67c0c8
    text_runs: false
Lightning Lord:
  - prints: w0fcaef6
    text_runs: false
Statue of Power:
  - prints: we547300
    text_runs: false
    effect: statue (scene, encounter)
    conditions:
      - name: statue
        text: The conduit and the allies near it gain a surge as their turns start. Clear it once it has taken $5 damage.
        rules: [{when: turn start, of: [self, ally], ask: "Within $2 of the statue?", to: subject, do: $3 surges}]
Reap:
  - prints: wb19682a
    effect: reaping (user's start)
    rules: [{when: dies, of: enemy, if: other has reaping this way, to: other, do: heal $1 + I}]
    conditions: [{name: reaping, text: It regains Stamina for each enemy that it kills.}]
Aura of Souls:
  - prints: wa499cd5
    effect: aura of souls (self, encounter, user falls)
    conditions:
      - name: aura of souls
        text: As its turn ends, it can slide those in its aura.
        rules:
          - {when: turn end, ask: "Which enemies in the aura?", to: enemies, pick: any, do: slide I}
          - {name: Souls Carry Allies, when: turn end, ask: "Which allies in the aura?", to: allies, pick: any, do: slide I (no stability)}
Your Story Ends Here:
  - prints: wefa051d
    rules: [{when: landed, if: [target dead, recipient hurt, not recipient minion], to: [self, allies], pick: any, do: recovery}]
    runs: part
Bend Fate:
  - prints: w52f3393
    effect: tier +$1 on power rolls (encounter, user falls)
Word of Weakening:
  - prints: w3219872
    rules: [{when: always, of: enemy, if: subject has weakened this way, do: damage weakness $1}]
Lauded by God:
  - prints: wd11e905
    rules: [{do: gain $1}]
Alacrity of the Heart:
  - prints: w5318af0
    effect: alacrity (next turn)
    rules: [{do: gain $1}]
    conditions: [{name: alacrity, text: It has a further main action on its next turn., rules: [{when: turn start, do: extra action}]}]
Thorn Cage:
  - prints: w2eaddca
    rules: [{when: turn start, to: enemies, if: recipient has restrained this way, do: $1 damage}]
Cuirass of the Gods:
  - prints: wafb20cd
    effect: damage immunity $2 (user's start)
Blessing of Iron:
  - prints: w33b0758
    rules:
      - {if: [not dying, other enemy], do: bane on strikes against it}
      - {of: ally, if: [not dying, other enemy], ask: "Within $1?", do: bane on strikes against it}
Morning Light:
  - prints: w75ad27a
    rules: [{ask: "Which allies are in the area?", to: allies, pick: any, do: morning light (next turn)}]
    conditions:
      - name: morning light
        text: Its next strike deals $I fire damage more.
        rules: [{when: hit, if: strike, do: $I fire damage}, {when: uses, if: strike, do: end morning light}]
Blessing of the Midday Sun:
  - prints: w44239cc
    effect: midday sun (self, encounter, user falls)
    conditions:
      - name: midday sun
        text: In its aura, enemies have a bane, and its side gains a surge as its turn ends.
        rules:
          - {of: enemy, ask: "In the aura?", do: bane on power rolls}
          - {when: turn end, do: $1 surges}
          - {name: Sunlit Allies, when: turn end, ask: "Which allies are in the aura?", to: allies, pick: any, do: $1 surges}
Inner Light:
  - prints: w5aacf9b
    action: free
    effect: sunlit
    conditions:
      - {name: sunlit, text: "Until a respite, it has +$2 on saves.", outlasts_fight: true, one_bearer: true, rules: [{do: +$2 on saves}]}
Blessing of Insight:
  - prints: wf6d88f5
    rules:
      - {to: [self, targets], do: "insight (encounter, user falls)"}
      - {when: turn end, to: [self, allies], if: recipient has insight this way, do: $1 surges}
    conditions: [{name: insight, text: It gains a surge as the conduit's turn ends.}]
Righteous Phalanx:
  - prints: wb1accec
    text_runs: false
    effect: phalanx (self, encounter, user falls)
    conditions:
      - name: phalanx
        text: Its wall hurts the enemies who enter it or start a turn in it.
        rules:
          - {when: turn start, of: enemy, ask: "In the wall, now or by moving?", to: subject, do: $1 damage}
          - {name: Moved into the Phalanx, when: force moved, of: enemy, ask: "Into the wall, for the first time this round?", to: subject, do: $1 damage}
Divine Dragon:
  - prints: wbd86e64
    runs: part
    tiers: []
    roll: null
    effect: divine dragon (self, encounter, user falls)
    conditions: [{name: divine dragon, text: "Its dragon is out. On later turns, use Dragon's Breath."}]
    also: [{name: Dragon's Breath, action: action, keywords: [area, magic], roll: intuition, tiers: $D}]
Gods’ Machine:
  - prints: w7e3eb13
    runs: part
    effect: machine (self, encounter, user falls)
    conditions: [{name: machine, text: "Its machine is out. Once on each later turn, use Machine Rolls."}]
    also: [{name: Machine Rolls, once: turn, keywords: [magic], roll: intuition, tiers: $D}]
Godstorm:
  - prints: w76ad7de
    runs: part
    effect: godstorm (self, encounter, user falls)
    conditions: [{name: godstorm, text: "Its storm rages. On later turns, use Godstorm Strikes."}]
    also: [{name: Godstorm Strikes, action: maneuver, keywords: [area, magic], roll: intuition, tiers: $D; $T}]
Divine Power:
  - prints: w05db5d8
    runs: part  # The table keeps the count of divine power.
    rules: [{when: turn start, once: fight}]
    also:
      - name: Spend Divine Power
        rules: [{to: self, ask: "How much divine power is spent?", do: gain the number}]
Ride the Lightning / Thunderstruck:
  - prints: w0ebe429
    runs: part  # A flying censor's speed, and a surge for damage with no roll, are left to the table.
    rules:
      - {name: Ride the Lightning, when: landed, if: [is censor, rolled, damage >= 1, not target is self, not target object], do: P lightning damage}
      - {name: Ride the Lightning, if: [is censor, not other object], do: +$P forced movement}
      - name: Thunderstruck
        when: deals damage  # Only damage that was dealt counts, and the status makes several hits one gain.
        if: [not is censor, lightning or sonic, rolled, not called, not other is self, not other object, not has thundering]
        do: $1 surges; thundering (this turn)
      - name: Thunderstruck
        if: [not is censor, not other object, not named nature prayer effect, not named trickery prayer effect]
        do: +$I forced movement
    conditions: [{name: thundering, text: It has had the surge for its latest ability., rules: [{when: uses, do: end thundering}]}]
Light of the Burning Sun:
  - prints: wdbf0722
    runs: part  # Its immunity is not added to another.
    rules:
      - {when: landed, if: [rolled, damage >= 1, not target is self, not target object, not target is undead], do: $1 fire damage}
      - {when: landed, if: [rolled, damage >= 1, not target is self, target is undead], do: $2 fire damage}
      - {do: fire immunity $L}
Word of Fate Denied:
  - prints: wa3ca5b6
    runs: text
    rules: [{when: damaged, of: ally, if: [subject dying, not subject minion, not has dazed or surprised], may: true}]
Trinity of Trickery:
  - prints: w765251d
    runs: part
    effect: duplicated (encounter)
    conditions:
      - name: duplicated
        text: A double can be targeted in its place. Clear this once both have been hurt.
        rules: [{name: Swap with a Double, when: targeted, if: [not other is self, not has dazed or surprised], may: true, do: negate}]
Invocation of Mystery:
  - prints: w92cc1cb
    effect: invisible (user's start)
    conditions: [{name: invisible, text: It has concealment., rules: [{do: bane on strikes against it}]}]
