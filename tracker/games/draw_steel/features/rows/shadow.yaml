I Work Better Alone:
  - prints: w202900e
    rules:
      - {when: hit, either: true, ask: "No ally beside the target?", do: $1 surge now}
      - {name: Keep the Surge, when: hit, either: true, ask: "No ally beside the target?", to: self, do: $1 surges}
Teamwork Has Its Place:
  - prints: wc0f67a8
    rules:
      - {when: hit, either: true, ask: "An ally beside the target?", do: $1 surge now}
      - {name: Keep the Surge, when: hit, either: true, ask: "An ally beside the target?", to: self, do: $1 surges}
Black Ash Teleport:
  - prints: wd5ab9ad
    text_runs: false
    rules:
      - {ask: "Hidden on arriving?", to: self, do: hiding; $2 surges}
      - {name: Teleport Free, if: has grabbed or restrained, to: self, do: end grabbed; end restrained}
In All This Confusion:
  - prints: w701e473
    text_runs: false
    rules:
      - {when: damaged, do: halve}
      - {name: Teleport Free, when: use, if: has grabbed or restrained, may: true, to: self, do: end grabbed; end restrained}
Hesitation Is Weakness:
  - prints: w5c20572
    effect: "goes next (self, start); unhesitating (self, next turn)"
    rules: [{when: turn end, of: ally, if: [not subject follower, not subject has unhesitating, not acted]}]
Insight:
  - prints: wb119112
    runs: note
"Characteristic Increase: Agility":
  - prints: w38f08b7
    runs: note
  - prints: wa4eb7d9
    runs: note
Keep It Down:
  - prints: wbf17bb4
    runs: note
Night Watch 2:
  - prints: w8f6e8fc
    rules: [{of: enemy, if: has hiding, ask: "Searching for this hero, or for one within $1 of them?", do: bane on intuition tests}]
Get In Get Out:
  - prints: we04f107
    text_runs: false
Careful Observation:
  - prints: wa41a1bd
    text_runs: false
    effect: observed (encounter)
    conditions:
      - name: observed
        text: The shadow's next strike has an edge and a surge if it is against this creature.
        one_bearer: true
        rules:
          - {if: other is source, do: edge on strikes against it}
          - {name: Surge for Later, when: damaged, if: [strike, other is source], either: true, to: source, do: 1 surge}
          - {name: Surge at Once, when: damaged, if: [strike, other is source], either: true, do: 1 surge now}
          - when: targeted
            of: anyone
            if: [strike, other is source, not targeted, not subject has observed]
            do: end observed
          - {when: uses, of: enemy, if: [strike, subject is source, targeted], do: end observed}
I’m No Threat:
  - prints: w3a6a5a2
    text_runs: false
    effect: "no threat (self, encounter)"
    conditions:
      - name: no threat
        text: It looks harmless until it harms or touches someone.
        rules:
          - {do: edge on strikes}
          - {when: deals damage, once: turn, if: not other is self, do: $2 surges; end no threat}
          - {when: uses, if: named grab or named knockback, do: end no threat}
          - {ask: "Did it pay to look like someone, and is this to convince their allies?", do: edge on tests}
Night Watch:
  - prints: w8bc0c6c
    rules: [{when: damaged, of: ally, if: [has hiding, not collision], do: halve}]
Clever Trick:
  - prints: w93522f5
    rules: [{when: targeted, if: [strike, other enemy], to: enemies, pick: 1, do: redirect}]
So Gullible:
  - prints: we1b7aed
    text_runs: false
    rules:
      - {when: targeted, if: strike, do: redirect}
      - {name: Gullible's Strike, when: use, ask: "Whose strike was it?", to: enemies, pick: 1, either: true, do: free strike}
      - {name: Gullible's Shot, when: use, ask: "Whose strike was it?", to: enemies, pick: 1, either: true, do: use Ranged Free Strike}
      - {name: Teleport Free, when: use, if: has grabbed or restrained, may: true, to: self, do: end grabbed; end restrained}
      - {name: Gullible's Recovery, when: use, if: hurt, may: true, to: self, do: recovery}
Friend!:
  - prints: w502cc4e
    runs: text
    rules: [{when: uses, of: enemy, if: [targets >= 2, other enemy]}]
Defensive Roll:
  - prints: w727fbd6
    text_runs: false
    spend: {effect: potency -$2}
    rules:
      - {when: damaged, if: [not other is self, not named stink bomb], do: halve}
      - {name: Roll into Hiding, when: use, ask: "In cover or concealed after the shift?", to: self, do: hiding}
Careful Observation Improvement:
  - prints: w96d790f w05fdc90
    runs: text
    rules: [{when: uses, if: named careful observation}]
Trained Assassin:
  - prints: wf0f36a9
    rules:
      - name: Assassin's Surge
        when: hit
        if: [strike, surged, not bane]
        pick: 1
        either: true
        ask: "With fewer than three on its damage?"
        do: A damage
      - name: Surge Spared
        when: hit
        if: [strike, surged, not bane]
        either: true
        ask: "Were two or more spent, and is it in place of one?"
        do: $2 surges (self)
      - name: Assassin's Surge
        when: hit
        if: [strike, potency, not surged, not bane]
        ask: "Were surges spent on its potency?"
        do: A damage
Volatile Reagents:
  - prints: w5388826
    rules: [{when: damaged, ask: "Which enemies are adjacent?", to: enemies, pick: any, do: "A fire, acid or poison damage"}]
Gloom Squad:
  - prints: wea6e55f
    runs: text
    rules: [{when: turn start, may: true}]
Improved Umbral Form:
  - prints: w4744b69
    runs: text
    rules: [{when: uses, if: named umbral form}]
Time Bomb 2:
  - prints: we0028f3
    rules: [{if: area, do: damage immunity $A}]
Ventriloquist:
  - prints: w3353ef6
    runs: note
Smoke Bomb:
  - prints: waf4fdeb
    runs: note
Subterfuge:
  - prints: w168e868
    runs: part  # The table keeps the count of subterfuge.
    rules: [{when: turn start, once: fight}]
    also:
      - name: Spend Subterfuge
        rules: [{to: self, ask: "How much subterfuge is spent?", do: gain the number}]
Gasping in Pain:
  - prints: wa6c2203
    rules: [{ask: "Who is within $2 of the target?", to: allies, pick: $1, do: $3 surges}]
You Were Watching The Wrong One:
  - prints: w90126ac
    rules:
      - {ask: "An ally within $2 of the target?", to: self, do: $3 surges}
      - {name: Flanker's Surge, ask: "Flanking, and with whom?", to: allies, pick: $4, do: $5 surges}
In a Puff of Ash:
  - prints: w131e362
    rules: [{name: Teleport Free, when: landed, if: target has grabbed or restrained, may: true, do: end grabbed; end restrained}]
Disorienting Strike:
  - prints: w6bd6ef0
    text_runs: false
One Hundred Throats:
  - prints: wae0c3af
    target: Three enemies
    text_runs: false
    rules: [{when: hit, if: not target enemy, do: negate}]
Misdirecting Strike:
  - prints: w5e44c98
    runs: part
Dancer:
  - prints: w259849f
    effect: "dancer (self, encounter)"
    conditions:
      - name: dancer
        text: "It may Disengage when an enemy comes beside it or hurts it."
        rules: [{when: damaged, if: other enemy}]
Too Slow:
  - prints: w55afb8c
    text_runs: false
    rules:
      - {when: damaged, ask: "With In All This Confusion?", do: halve; damage only}
      - {name: Too Slow's Strike, when: use, ask: "Who dealt the damage?", to: enemies, pick: 1, either: true, do: free strike}
      - {name: Too Slow's Shot, when: use, ask: "Who dealt the damage?", to: enemies, pick: 1, either: true, do: use Ranged Free Strike}
      - {name: Too Slow's Recovery, when: use, may: true, to: self, do: recovery}
Burning Ash:
  - prints: w47132e5
    rules:
      - when: uses
        once: turn
        if: named black ash teleport or named in all this confusion
        ask: "From or to a square beside an enemy?"
        to: enemies
        pick: 1
        do: A fire damage
Sticky Bomb:
  - prints: wffffaca
    text_runs: false
    tiers: []
    roll: null
    effect: bomb set (self, encounter)
    rules: [{name: Still Unseen, if: has hiding, ask: "Was it hidden from the target?", to: self, do: hiding}]
    conditions:
      - name: bomb set
        text: Its bomb goes off as its next turn ends, unless it is disarmed.
        rules: [{when: turn start, do: end bomb set; bomb ticking (encounter)}]
      - name: bomb ticking
        text: Its bomb goes off as this turn ends, unless it is disarmed.
        rules:
          - {when: turn end, if: recipient enemy, ask: 'Not disarmed? Which enemies are within $1?', to: pick, do: use Detonate Bomb}
          - {name: Fuse, when: turn end, do: end bomb ticking}
    also: [{name: Detonate Bomb, keywords: [area], roll: agility, tiers: $D}]
Stink Bomb:
  - prints: w34afdf0
    effect: "stink cloud (scene, encounter)"
    conditions:
      - name: stink cloud
        text: "Whoever starts a turn in its gas may be weakened."
        rules:
          - when: turn start
            of: anyone
            ask: "In the gas?"
            to: subject
            do: M < AVERAGE weakened (save ends)
Coat The Blade:
  - prints: w28125b9
    runs: part
    effect: $1 surges (self); coated blade (self, encounter)
    spend: {effect: $3 + extra cost surges (self)}
    conditions:
      - name: coated blade
        text: Its surges may deal poison damage.
        rules: [{when: uses, if: surged}]
Machinations of Sound:
  - prints: w6992134
    tiers: "slide $a (no stability)"
    rules:
      - {when: always, if: [named machinations of sound, target intuition = 1], do: -1 forced movement}
      - {when: always, if: [named machinations of sound, target intuition = 2], do: -2 forced movement}
      - {when: always, if: [named machinations of sound, target intuition = 3], do: -3 forced movement}
      - {when: always, if: [named machinations of sound, target intuition = 4], do: -4 forced movement}
      - {when: always, if: [named machinations of sound, target intuition = 5], do: -5 forced movement}
      - {when: always, if: [named machinations of sound, target intuition >= 6], do: -6 forced movement}
Shadowstrike:
  - prints: w7371ec9
    rules:
      - {name: First Shadowstrike, to: self, do: use signature}
      - {name: Second Shadowstrike, to: self, do: use signature}
Time Bomb:
  - prints: wb2a35b8
    runs: part
    effect: A acid, fire or poison damage
Umbral Form:
  - prints: wc056e9a
    text_runs: false
    effect: umbral form (self, encounter, user falls)
    conditions:
      - name: umbral form
        text: It resists corruption, hurts enemies that it passes through, and hides in any cover.
        rules:
          - {when: turn start, do: $2 surges}
          - {if: level < 10, do: edge on strikes against it}
          - {name: Umbral Passage, when: turn end, ask: "Whose space did it cross?", to: enemies, pick: any, do: A corruption damage}
          - {name: Umbral Cover, when: turn end, if: not has hiding, ask: "In cover or concealed?", do: hiding}
          - {do: corruption immunity $($3+$L)}
          - {ask: "To interact with a creature?", do: bane on presence tests}
Blackout:
  - prints: wd7acfac
    text_runs: false
    effect: blackout (self, next turn)
    conditions:
      - name: blackout
        text: Its cloud conceals its side, and it may strike enemies who end a turn there.
        rules:
          - {of: [self, ally], if: other enemy, ask: "In the cloud?", do: bane on strikes against it}
          - &in_the_cloud
            name: Blackout Strike
            when: turn end
            of: enemy
            if: not has dazed or surprised
            ask: "Both in the cloud?"
            either: true
            to: subject
            do: free strike
          - {<<: *in_the_cloud, name: Blackout Shot, do: use Ranged Free Strike}
One Vial Makes You Faster:
  - prints: wc1c8fc4
    runs: part
    tiers: [+$a speed (encounter), airborne (encounter), invisible (next turn)]
One Vial Makes You Better:
  - prints: wcf24491
    runs: part
    effect: fortified (encounter)
    conditions:
      - name: fortified
        text: Once it drinks, it has acid, fire or poison immunity of the shadow's level.
        rules: [{when: damaged, if: acid or fire or poison}]
    rules:
      - {name: First Recovery, if: target hurt, pick: any, do: recovery}
      - {name: Second Recovery, if: target hurt, pick: any, do: recovery}
Chain Reaction:
  - prints: w22a5f05
    text_runs: false
    target: Each creature that it reaches
    tiers: $N acid, fire or poison damage
You Talk Too Much:
  - prints: w9074d1b
    effect: silenced (encounter)
    conditions: [{name: silenced, text: It communicates with nobody.}]
Look!:
  - prints: wdf9114e
    effect: edge on ability rolls against it (user's start)
Black Ash Eruption:
  - prints: w03a9dcd
    text_runs: false
Shadowfall:
  - prints: wc220bde
    text_runs: false
To the Stars:
  - prints: w1ba9483
    text_runs: false
Assassinate:
  - prints: w66bd18e
    rules:
      - {when: landed, if: [target winded, not target minion or object, not target is leader or solo], do: die}
It Was Me All Along:
  - prints: wc5b6124
    rules: [{if: has no threat, ask: "Disguised as someone it knew?", do: +$3A damage}]
Trail of Cinders:
  - prints: w88e8795
    runs: text
    rules: [{when: zero, of: enemy, if: [other is self, not subject minion]}]
Harlequin Gambit:
  - prints: w7bcd023
    runs: text
    rules: [{when: zero, of: enemy, if: [other is self, not subject minion]}]
Into the Shadows:
  - prints: wd98de26
    runs: part
    tiers: []
    roll: null
    effect: in shadow (encounter)
    conditions: [{name: in shadow, text: It is off the map with the shadow until the shadow's turn.}]
    rules:
      - name: Out of the Shadows
        when: turn start
        if: recipient has in shadow this way
        may: true
        to: enemies
        do: use Returning Strike; end in shadow
    also: [{name: Returning Strike, keywords: [magic, melee, strike, weapon], roll: agility, tiers: $D}]
Cinder Step:
  - prints: w13419f0
    runs: text
    rules: [{when: turn start, once: fight}]
Parkour:
  - prints: w70db483
    runs: text
    rules: [{when: zero, of: enemy, if: [strike, other enemy, not subject minion], ask: "By a strike that Clever Trick turned?"}]
