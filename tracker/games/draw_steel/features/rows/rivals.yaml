Agile Stride:
  - prints: w4881f55
Inertial Flow:
  - prints: w4881f55
Kinetic Danse:
  - prints: w4881f55
Nimble Step:
  - prints: wf30b68e
A Hush of Ash:
  - prints: wad74430
    spend: {effect: it may teleport $1 squares first and then hide}
    rules:
      - {if: spend, may: true, to: self, do: use Hide}
      - {name: Teleport free, if: [spend, has grabbed or restrained], to: self, ask: 'Did it teleport?', do: end grabbed; end restrained}
Ambuscade:
  - prints: w8603187
    spend: {effect: it may teleport $1 squares first and then hide}
    rules:
      - {if: spend, may: true, to: self, do: use Hide}
      - {name: Teleport free, if: [spend, has grabbed or restrained], to: self, ask: 'Did it teleport?', do: end grabbed; end restrained}
Assail and Serrate:
  - prints: web3ac61
    spend: {effect: it may teleport $1 squares first and then hide}
    rules:
      - {if: spend, may: true, to: self, do: use Hide}
      - {name: Teleport free, if: [spend, has grabbed or restrained], to: self, ask: 'Did it teleport?', do: end grabbed; end restrained}
Swift Serration:
  - prints: w6338d7e
    spend: {effect: it may teleport $1 squares first and then hide}
    rules:
      - {if: spend, may: true, to: self, do: use Hide}
      - {name: Teleport free, if: [spend, has grabbed or restrained], to: self, ask: 'Did it teleport?', do: end grabbed; end restrained}
Battlefield Control:
  - prints: w8dccbd7
    rules:
      - {when: turn start, of: enemy, ask: 'Does it move, in range?', to: subject, do: use signature}
      - {name: Ally's opening, when: use, ask: 'Which ally in range joins in, against the same enemy?', to: allies, pick: $1, do: use signature}
Take the Opening:
  - prints: w1867237
    rules:
      - {when: turn start, of: enemy, ask: 'Does it move, in range?', to: subject, do: free strike}
      - {name: Ally's opening, when: use, ask: 'Which ally in range joins in, against the same enemy?', to: allies, pick: $1, do: free strike}
Overwatch:
  - prints: w68acae4
    rules: [{when: turn start, of: enemy, ask: 'Does it move, in range?', to: subject, do: free strike}]
Quickshot:
  - prints: w4bff685
    rules: [{when: turn start, of: enemy, ask: 'Does it move, in range?', to: subject, do: use signature}]
Bonebreaker:
  - prints: wfa0da65
    spend: {effect: M < $1 bleeding and slowed (save ends)}
Seismic Crush:
  - prints: wfa0da65
    spend: {effect: M < $1 bleeding and slowed (save ends)}
Brutal Impact:
  - prints: wb3fc864
    spend: {effect: M < $1 slowed (save ends)}
Thunderous Slam:
  - prints: wb3fc864
    spend: {effect: M < $1 slowed (save ends)}
Breach of Nihility:
  - prints: w48f4380
    text_runs: false
    rules:
      - {when: damaged}
      - {name: Void's wake, when: use, ask: 'Who is beside where it left or arrived?', to: pick, do: $2 corruption}
      - {name: Teleport free, when: use, to: self, if: has grabbed or restrained, ask: 'Did it teleport?', do: end grabbed; end restrained}
Maw of the Abyss:
  - prints: w48f4380
    text_runs: false
    rules:
      - {when: damaged}
      - {name: Void's wake, when: use, ask: 'Who is beside where it left or arrived?', to: pick, do: $2 corruption}
      - {name: Teleport free, when: use, to: self, if: has grabbed or restrained, ask: 'Did it teleport?', do: end grabbed; end restrained}
  - prints: w29bde3a
    text_runs: false
    rules:
      - {when: damaged}
      - {name: Void's wake, when: use, ask: 'Who is beside where it left?', to: pick, do: $2 corruption}
      - {name: Teleport free, when: use, to: self, if: has grabbed or restrained, ask: 'Did it teleport?', do: end grabbed; end restrained}
Fissures of Darkness:
  - prints: w29bde3a
    text_runs: false
    rules:
      - {when: damaged}
      - {name: Void's wake, when: use, ask: 'Who is beside where it left?', to: pick, do: $2 corruption}
      - {name: Teleport free, when: use, to: self, if: has grabbed or restrained, ask: 'Did it teleport?', do: end grabbed; end restrained}
Jaws of the Void:
  - prints: w29bde3a
    text_runs: false
    rules:
      - {when: damaged}
      - {name: Void's wake, when: use, ask: 'Who is beside where it left?', to: pick, do: $2 corruption}
      - {name: Teleport free, when: use, to: self, if: has grabbed or restrained, ask: 'Did it teleport?', do: end grabbed; end restrained}
Calling the Shots:
  - prints: w7f504d8
    rules: [{to: [self, allies], if: recipient is rival, do: heal $1; calling shots (round)}]
    effect: shots called (scene, round)
    conditions:
      - name: shots called
        text: Rivals who join this round are included.
        rules: [{when: arrives, of: ally, if: subject is rival, to: subject, do: calling shots (round)}]
      - name: calling shots
        text: It may make a free strike on an adjacent enemy that another rival targets.
        rules:
          - when: targeted
            of: enemy
            if: [other is rival, not other is self, not malice, not named Free Strike or named Aid Attack]
            ask: 'Adjacent?'
            to: subject
            do: free strike
Celestial Furor:
  - prints: w6554253
    rules: [{ask: 'The conduit, or which ally in range?', to: [self, allies], pick: $1, do: heal half the damage taken}]
Raging Tempest:
  - prints: w6554253
    rules: [{ask: 'The conduit, or which ally in range?', to: [self, allies], pick: $1, do: heal half the damage taken}]
Thunder of Heavens:
  - prints: waac990a
    rules: [{ask: 'The conduit, or which ally in range?', to: [self, allies], pick: $1, do: heal half the damage taken}]
Sunder the Very Skies:
  - prints: w755f710
    rules:
      - {if: not spend, ask: 'The conduit, or which ally in range?', to: [self, allies], pick: $1, do: heal half the damage taken}
      - {if: spend, ask: 'The conduit or an ally in range, and which $2 more?', to: [self, allies], pick: $($1+$2), do: heal half the damage taken}
Check Out Our Loot:
  - prints: w1f6484d waa78412
    text_runs: false
    keywords: [area]
    tiers: '$N sonic, poison or fire damage'
    rules:
      - {when: landed, if: [sonic, tier 1], do: dazed (save ends)}
      - {when: landed, if: [sonic, tier 2], do: dazed (EoT)}
      - {when: landed, if: [poison, tier 1], do: weakened (save ends)}
      - {when: landed, if: [poison, tier 2], do: weakened (EoT)}
      - {when: landed, if: [fire, tier 1], do: frightened (save ends)}
      - {when: landed, if: [fire, tier 2], do: frightened (EoT)}
      - {name: Sonic loot, when: landed, if: [not sonic or poison or fire, tier 1], pick: all, either: true, ask: 'Was it sonic?', do: dazed (save ends)}
      - {name: Sonic loot, when: landed, if: [not sonic or poison or fire, tier 2], pick: all, either: true, ask: 'Was it sonic?', do: dazed (EoT)}
      - {name: Poison loot, when: landed, if: [not sonic or poison or fire, tier 1], pick: all, either: true, ask: 'Was it poison?', do: weakened (save ends)}
      - {name: Poison loot, when: landed, if: [not sonic or poison or fire, tier 2], pick: all, either: true, ask: 'Was it poison?', do: weakened (EoT)}
      - {name: Fire loot, when: landed, if: [not sonic or poison or fire, tier 1], pick: all, either: true, ask: 'Was it fire?', do: frightened (save ends)}
      - {name: Fire loot, when: landed, if: [not sonic or poison or fire, tier 2], pick: all, either: true, ask: 'Was it fire?', do: frightened (EoT)}
Command From the Back:
  - prints: wb88c2d7
    rules: [{if: spend, ask: 'Which $1 allies in range? They move their speed first.', to: allies, pick: $1, do: use signature}]
Forward Assault:
  - prints: w7c9a9a3
    rules:
      - if: spend
        ask: 'Which $1 allies in range? They move their speed first.'
        to: allies
        pick: $1
        do: 'urged forward (round); use signature'
    conditions:
      - name: urged forward
        text: The signature ability that it was granted has a double edge.
        rules:
          - {do: double edge on signature abilities}
          - {when: uses, if: signature, do: end urged forward}
          - {when: turn end, of: anyone, do: end urged forward}
Dual Targeting Shot:
  - prints: w80544c6
    rules: [{if: spend, ask: 'Which $1 allies in range? They strike one of its targets.', to: allies, pick: $1, do: free strike}]
Mark Targets:
  - prints: w4971ded
    rules: [{if: spend, ask: 'Which $1 allies in range? Both go for the same target.', to: allies, pick: $1, do: free strike}]
  - prints: w9f31669
    rules: [{if: spend, ask: 'Which $1 allies in range? Both go for the same target.', to: allies, pick: $1, do: use signature}]
Control Synapses:
  - prints: wbf9a38e
    spend: {effect: first it shifts its speed}
    rules: [{if: [spend, not target object], do: owes free strike (round)}]
Override:
  - prints: wc75f4d6
    spend: {effect: first it moves its speed}
    rules: [{if: [spend, not target object], do: owes free strike (round)}]
Coordinated Takedown:
  - prints: wa7080aa
    runs: part
    rules: [{to: [self, allies], if: recipient is rival, do: use signature}]
Death Grip:
  - prints: wa78d6e4
    text_runs: false
    rules:
      - {name: Too big, when: hit, if: target larger, do: negate}
      - {when: landed, if: target has grabbed this way, do: held open (encounter)}
    conditions:
      - name: held open
        text: 'While the fury holds it, the fury''s side has a double edge on strikes against it.'
        needs: grabbed
        rules:
          - {if: [has grabbed this way, other enemy], do: double edge on strikes against it}
Steelfist:
  - prints: wa78d6e4
    text_runs: false
    rules:
      - {name: Too big, when: hit, if: target larger, do: negate}
      - {when: landed, if: target has grabbed this way, do: held open (encounter)}
    conditions:
      - name: held open
        text: 'While the fury holds it, the fury''s side has a double edge on strikes against it.'
        needs: grabbed
        rules:
          - {if: [has grabbed this way, other enemy], do: double edge on strikes against it}
Roughed Up:
  - prints: w21776ac wb52343a
    text_runs: false
    rules:
      - {name: Too big, when: hit, if: target larger, do: negate}
      - {when: landed, if: target has grabbed this way, do: held open (encounter)}
    conditions:
      - name: held open
        text: 'While the fury holds it, the fury''s side has an edge on strikes against it.'
        needs: grabbed
        rules:
          - {if: [has grabbed this way, other enemy], do: edge on strikes against it}
Let's Tussle:
  - prints: w69a7079
    text_runs: false
    rules:
      - {name: Too big, when: hit, if: target larger, do: negate}
      - {when: landed, if: target has grabbed this way, do: held open (encounter)}
    conditions:
      - name: held open
        text: 'While the fury holds it, the fury has an edge on strikes against it.'
        needs: grabbed
        rules:
          - {if: [has grabbed this way, other is source], do: edge on strikes against it}
Devastate:
  - prints: wbe860df
    rules:
      - when: force moves
        if: other enemy
        may: true
        to: other
        once: turn
        do: 'double edge on signature abilities (self, once); use signature'
      - when: turn start
        if: recipient enemy
        ask: 'Does it shift beside someone?'
        to: pick
        pick: 1
        once: turn
        do: 'double edge on signature abilities (self, once); use signature'
Rout:
  - prints: w3faca6f
    rules:
      - when: force moves
        if: other enemy
        may: true
        to: other
        once: turn
        do: 'edge on signature abilities (self, once); use signature'
      - when: turn start
        if: recipient enemy
        ask: 'Does it shift beside someone?'
        to: pick
        pick: 1
        once: turn
        do: 'edge on signature abilities (self, once); use signature'
Route:
  - prints: w3faca6f
    rules:
      - when: force moves
        if: other enemy
        may: true
        to: other
        once: turn
        do: 'edge on signature abilities (self, once); use signature'
      - when: turn start
        if: recipient enemy
        ask: 'Does it shift beside someone?'
        to: pick
        pick: 1
        once: turn
        do: 'edge on signature abilities (self, once); use signature'
Overpower:
  - prints: wca82593
    rules:
      - {when: force moves, if: other enemy, may: true, to: other, once: turn, do: use signature}
      - {when: turn start, if: recipient enemy, ask: 'Does it shift beside someone?', to: pick, pick: 1, once: turn, do: use signature}
Overwhelm:
  - prints: wca82593
    rules:
      - {when: force moves, if: other enemy, may: true, to: other, once: turn, do: use signature}
      - {when: turn start, if: recipient enemy, ask: 'Does it shift beside someone?', to: pick, pick: 1, once: turn, do: use signature}
  - prints: wcc0987e
    rules:
      - {when: force moves, if: other enemy, may: true, to: other, once: turn, do: free strike}
      - {when: turn start, if: recipient enemy, ask: 'Does it shift beside someone?', to: pick, pick: 1, once: turn, do: free strike}
Empyrean Boon:
  - prints: we7d7216
    rules: [{to: [self, targets], do: empyrean boon (encounter)}]
    conditions:
      - name: empyrean boon
        text: 'Its next strike has a double edge, deals $1 more holy damage, and may slide its targets.'
        rules:
          - {do: double edge on strikes}
          - {when: hit, if: strike, do: $1 holy}
          - {name: Empyrean lift, when: landed, if: strike, may: true, do: vertical slide $2}
          - {when: uses, if: strike, do: end empyrean boon}
Energy Conservation:
  - prints: w7d90fb0
    rules: [{when: targeted, if: strike, once: round, to: other, do: bane; halve; $1 damage}]
Force Dampener:
  - prints: w93cc3d0
    rules: [{when: targeted, if: strike, once: round, do: bane; halve}]
Inertial Shield:
  - prints: we1d91fa
    rules: [{when: damaged, if: strike, once: round, do: halve}]
Envenomed Steel:
  - prints: wc0b0ee1
    effect: 'poisoned blade (self, encounter)'
    conditions:
      - name: poisoned blade
        text: 'Its next strike has a double edge and $1 more potency, and may weaken.'
        rules:
          - {do: double edge on strikes; potency +$1 on strikes}
          - {when: deals damage, if: [strike, not other minion], to: other, do: M < $2 weakened (save ends)}
          - {when: landed, if: [strike, not target minion, not damage >= 1, target might < $2], do: weakened (save ends)}
          - {when: landed, if: [strike, target minion, target might < $2], do: weakened (save ends)}
          - {when: uses, if: strike, do: end poisoned blade}
Poison the Blade:
  - prints: w910d9d9
    effect: 'poisoned blade (self, encounter)'
    conditions:
      - name: poisoned blade
        text: Its next strike has an edge and $1 more potency.
        rules:
          - {do: edge on strikes; potency +$1 on strikes}
          - {when: uses, if: strike, do: end poisoned blade}
  - prints: wc5daa3b
    effect: 'poisoned blade (self, encounter)'
    conditions:
      - name: poisoned blade
        text: Its next strike has a double edge and $1 more potency.
        rules:
          - {do: double edge on strikes; potency +$1 on strikes}
          - {when: uses, if: strike, do: end poisoned blade}
Exploit Opening:
  - prints: w6966c5a
    rules: [{if: target has bleeding, do: +$1 damage on abilities}]
Exploit Weakness:
  - prints: w474b96c
    rules:
      - if: target has bleeding or dazed or frightened or grabbed or prone or restrained or slowed or taunted or weakened
        do: +$1 damage on abilities
Guardian From Afar:
  - prints: wb502300
    rules: [{ask: 'Which allies are in the area?', to: allies, pick: any, do: heal $1}]
I'll Cover You!:
  - prints: weaf843d
    rules: [{ask: 'Which ally, beside the target?', to: allies, pick: $1, do: heal $2}]
Preserve and Protect:
  - prints: weaf843d
    rules: [{ask: 'Which ally, beside the target?', to: allies, pick: $1, do: heal $2}]
Safeguard:
  - prints: wdd9476c
    rules: [{ask: 'Which $1 allies, beside the target?', to: allies, pick: $1, do: heal $2}]
Imbue with Might:
  - prints: w1683953
    rules: [{to: [self, targets], do: edge on strikes (once)}]
Imbue with Power:
  - prints: wf266f4d
    rules: [{to: [self, targets], do: double edge on strikes (once)}]
Precognitive Shift:
  - prints: w63d6885
    text_runs: false
    rules: [{when: damaged, if: [other present, not other is self, not collision], do: halve}]
Mind Requital:
  - prints: w79e8e6c
    text_runs: false
    rules:
      - {when: damaged, if: [other present, not other is self, not collision, not keyword irreducible], to: other, do: halve; the damage dealt psychic}
Psionic Retribution:
  - prints: wf7e441f
    text_runs: false
    rules:
      - {when: damaged, if: [other present, not other is self, not collision, not keyword irreducible], to: other, do: halve; the damage dealt psychic; push $2}
Rivalry:
  - prints: w6088e18
    runs: part
    rules: [{when: fight start, ask: 'Who is its rival?', to: pick, pick: $1, do: rivalry (encounter)}]
    conditions:
      - name: rivalry
        ends_if_source: dies
        text: 'It and its rival each add a $2 to power rolls against the other: give it as --bonus.'
        rules: [{when: gains rivalry}, {when: turn start, of: [self, enemy], if: subject is self or source}]
We Just Do It Better:
  - prints: we260cff
    runs: part
    rules: [{to: [self, allies], if: recipient is rival, do: doing it better (round)}]
    effect: rivals outdoing (scene, round)
    conditions:
      - name: rivals outdoing
        text: Rivals who join this round are included.
        rules: [{when: arrives, of: ally, if: subject is rival, to: subject, do: doing it better (round)}]
      - name: doing it better
        text: 'It adds a $1 to power rolls against the one that it chose as its rival: give it as --bonus.'
        rules: [{when: [gains doing it better, turn start], if: acting}]
Work as One:
  - prints: w44bd82c
    rules: [{to: [self, allies], if: recipient is rival, do: as one (round)}]
    effect: rivals united (scene, round)
    conditions:
      - name: rivals united
        text: Rivals who join this round are included.
        rules: [{when: arrives, of: ally, if: subject is rival, to: subject, do: as one (round)}]
      - name: as one
        text: It may put a bane on a strike against a rival beside it.
        rules: [{when: targeted, of: ally, if: [strike, subject is rival, not has dazed or surprised], ask: 'Adjacent?', do: bane}]
Stalwart Guardian:
  - prints: w1328da6
    rules: [{of: ally, ask: 'Beside the conduit?', do: bane on strikes against it}]
Unwavering Defender:
  - prints: w73fe327
    rules: [{when: damaged, of: ally, ask: 'Beside the conduit?', do: halve}]
Steal Time:
  - prints: w409ca45
    rules: [{ask: 'Which ally in range?', to: allies, pick: $1, do: stolen time (next turn)}]
    conditions:
      - name: stolen time
        text: It has another main action on its next turn.
        rules: [{when: turn start, do: extra action}]
The Chasm Engulfs:
  - prints: w9c18db5
    text_runs: false
    effect: 'devouring ground (scene, encounter)'
    conditions:
      - name: devouring ground
        text: 'For enemies it is difficult terrain, and gives acid weakness $1.'
        rules: [{of: enemy, ask: 'In the area?', do: acid weakness $1}]
The Depths Hunger:
  - prints: w9c18db5
    text_runs: false
    effect: 'devouring ground (scene, encounter)'
    conditions:
      - name: devouring ground
        text: 'For enemies it is difficult terrain, and gives acid weakness $1.'
        rules: [{of: enemy, ask: 'In the area?', do: acid weakness $1}]
The Earth Devours:
  - prints: w9c18db5
    text_runs: false
    effect: 'devouring ground (scene, encounter)'
    conditions:
      - name: devouring ground
        text: 'For enemies it is difficult terrain, and gives acid weakness $1.'
        rules: [{of: enemy, ask: 'In the area?', do: acid weakness $1}]
  - prints: w95650c6
    text_runs: false
    effect: 'devouring ground (scene, encounter)'
    conditions:
      - name: devouring ground
        text: 'For enemies it is difficult terrain, and gives acid weakness $1.'
        rules: [{of: enemy, ask: 'In the area?', do: acid weakness $1}]
The World Consumes:
  - prints: w9b127c4
    text_runs: false
    effect: 'caustic vines (scene, encounter)'
    rules: [{if: target enemy, do: slowed (EoT)}]
    conditions:
      - name: caustic vines
        text: 'Enemies in them are slowed, have acid weakness $1, and may be restrained.'
        rules:
          - {name: Acid in the vines, of: enemy, ask: 'In the vines?', do: acid weakness $1}
          - name: Entering the vines
            when: [turn start, force moved]
            of: enemy
            if: not subject has slowed from self
            ask: 'In them, or entering them?'
            to: subject
            do: slowed (EoT)
          - when: turn end
            of: enemy
            ask: 'Still in the vines?'
            to: subject
            do: slowed (next turn); M < $2 restrained (save ends)
Verdant Rains:
  - prints: w93caedc
    runs: part
    rules:
      - to: allies
        if: recipient has bleeding or dazed or frightened or grabbed or prone or restrained or slowed or taunted or weakened
        do: $1 ally in range may clear $2 condition
Viridescent Storm:
  - prints: webb030e
    rules:
      - ask: 'Which ally in range?'
        to: allies
        pick: $1
        if: recipient has bleeding or dazed or frightened or grabbed or prone or restrained or slowed or taunted or weakened
        do: end bleeding; end dazed; end frightened; end grabbed; end prone; end restrained; end slowed; end taunted; end weakened
