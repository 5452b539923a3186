Blood for Blood!:
  - prints: w03c19b6
    rules: [{when: hit, may: true, do: $2 damage}, {when: hit, may: true, do: $1 damage (self)}]
Lines of Force:
  - prints: w0f3a219
    text_runs: false
    rules:
      - {when: [force moved, holds ground], of: anyone, if: not subject has restrained, ask: "The fury, or beside them?"}
      - name: Redirected Force
        when: use
        if: not spend
        ask: "Who, no larger, goes instead, and how far was it to be?"
        to: pick
        pick: 1
        do: push the number + M
      - name: Redirected Force
        when: use
        if: spend
        ask: "Who, no larger, goes instead, and how far was it to be?"
        to: pick
        pick: 1
        do: push the number + 2 x M
Mighty Leaps:
  - prints: w86ef755
    runs: note
Growing Ferocity:
  - prints: w1fc2ce0 w73c077b wb0aa825
    runs: note
Primordial Attunement:
  - prints: w073c445
    runs: note
Nature’s Knight:
  - prints: w2c64537
    runs: note
"Primordial Storm: Lightning Storm":
  - prints: w0cd3be8
    runs: note
"Animal Form: Wolf":
  - prints: wfddc8c3
    runs: note
Aspect of the Wild:
  - prints: wef36444
    runs: note
Ferocity 2:
  - prints: w766d6fc
    runs: note
    rules: [{when: uses, if: [named knockback, peak resource >= $1]}]
  - prints: wba0802b
    rules: [{if: [named knockback, peak resource >= $1], do: +$M forced movement}]
  - prints: w75cebc8
    rules: [{if: [named knockback, peak resource >= $1], do: +$A forced movement}]
  - prints: wa507268
    runs: note
  - prints: wce4a4e7
    rules:
      - when: use
        if: [strike, target has grabbed from self, peak resource >= $1]
        to: self
        do: $3 surges
Growing Ferocity (Ferocity 2):
  - prints: wb02049c
    runs: note
  - prints: w1cc1366
    rules: [{if: [named knockback, peak resource >= 2], do: +$A forced movement}]
  - prints: w2f7fbab
    rules: [{if: [named knockback, peak resource >= 2], do: +$M forced movement}]
Primordial Strength:
  - prints: w1a28aa6
    rules:
      - {if: [weapon, target object], do: +$M damage on strikes}
      - {when: damaged, of: [ally, enemy], if: collision, ask: "Pushed into an object by this hero?", to: subject, do: M damage}
Ferocity 4:
  - prints: wb3a87cf
    rules:
      - {when: force moves, once: turn, if: [push, not other object, peak resource >= $1 or cost >= $1], do: $2 surges}
  - prints: wbb693a9
    rules:
      - {when: force moves, once: turn, if: [push, not other object, peak resource >= $1 or cost >= $1], do: $2 surges}
      - {when: gains prone, of: enemy, once: turn, if: [other is self, peak resource >= $1], do: $2 surges}
  - prints: w53a4c72
    rules:
      - {when: force moves, once: turn, if: [slide, not other object, peak resource >= $1 or cost >= $1], do: $2 surges}
      - when: force moves
        once: turn
        if: [push, not other object, peak resource >= $1 or cost >= $1]
        ask: "Made a slide?"
        do: $2 surges
  - prints: wf32408f
    rules:
      - {when: gains grabbed, of: enemy, once: turn, if: [other is self, peak resource >= $1], do: $2 surges}
  - prints: we44f149
    rules:
      - {when: [turn start, uses], once: turn, if: peak resource >= $1, ask: "Has it shifted?", do: $2 surges}
Growing Ferocity (Ferocity 4):
  - prints: w7738504
    rules: [{when: force moves, once: turn, if: [push, not other object, peak resource >= 4], do: $1 surges}]
  - prints: w6d76d85
    rules:
      - {when: force moves, once: turn, if: [push, not other object, peak resource >= 4], do: $1 surges}
      - {when: gains prone, of: enemy, once: turn, if: [other is self, peak resource >= 4], do: $1 surges}
Ferocity 8:
  - prints: w82424d7
    rules:
      - name: One More Surge
        when: force moves
        once: turn
        if: [push, not other object, peak resource >= $1 or cost >= $1]
        do: 1 surge
      - name: One More Surge
        when: gains prone
        of: enemy
        once: turn
        if: [other is self, peak resource >= $1]
        do: 1 surge
  - prints: waed448d
    rules: [{name: One More Surge, when: gains grabbed, of: enemy, once: turn, if: [other is self, peak resource >= $1], do: 1 surge}]
  - prints: w6644a61
    rules: [{name: One More Surge, when: [turn start, uses], once: turn, if: peak resource >= $1, ask: "Has it shifted?", do: 1 surge}]
Your Entrails Are Your Extrails!:
  - prints: w6c33ae6
    tiers: ["$D; M < WEAK bleeding and gutted (save ends)", "$D; M < AVERAGE bleeding and gutted (save ends)", "$D; M < STRONG bleeding and gutted (save ends)"]
    conditions:
      - name: gutted
        needs: bleeding
        text: Hurt as each of the fury's turns ends.
        rules: [{when: turn end, of: enemy, if: [subject is source, has bleeding this way], do: $M damage}]
Make Peace With Your God!:
  - prints: w34a9daa
    effect: "$1 surges (self); automatic tier $2 on ability rolls (self, this turn, once)"
Hit And Run:
  - prints: w6fa3f6d
    text_runs: false
Apex Predator:
  - prints: w46a5351
    text_runs: false
    effect: hunted (encounter)
    conditions: [{name: hunted, text: "It cannot hide from the fury, who may move whenever it does."}]
Out of the Way!:
  - prints: w332d9eb
    text_runs: false
    rules:
      - name: Shared Wound
        ask: "Hit by an opportunity attack while following? For how much?"
        to: targets
        do: the number damage
You Are Already Dead:
  - prints: we48b9c1
    conditions:
      - {name: already dead, text: It drops to 0 as its next turn ends., rules: [{when: turn end, do: die}]}
      - name: soon dead
        text: It was struck in its own turn, and drops to 0 as its next one ends.
        rules: [{when: turn start, do: already dead (encounter); end soon dead}]
    rules:
      - {if: [not target is leader or solo, not target acting], do: already dead (encounter)}
      - {if: [not target is leader or solo, target acting, not target minion], do: soon dead (encounter)}
      - {if: [target acting, target minion], do: that minion drops as its next turn ends}
      - {if: target is leader or solo, do: $2 surges (self)}
      - {name: Strike the Leader, if: target is leader or solo, may: true, do: free strike}
Furious Change:
  - prints: wd052deb
    text_runs: false
    rules:
      - {when: [damaged, drained], if: not dying, do: M temporary stamina}
      - {name: Furious Recovery, when: use, if: [spend, not dying, recoveries >= 1], to: self, do: recovery}
Primordial Strike:
  - prints: w67cd2dd
    runs: part
    rules:
      - {when: hit, if: [strike, rolled], cost: $1, do: $2 surge now; what it adds can be elemental damage}
Aspect Benefits:
  - prints: w77b348d
    rules:
      - when: uses
        if: [named knockback, not has dazed or surprised]
        to: enemies
        pick: 1
        do: "aid attack (user's start, once)"
  - prints: w9181de9
    rules:
      - when: force moves
        if: [push or pull, not other object, not has dazed or surprised]
        ask: "Pulled up beside the fury?"
        to: other
        do: M < AVERAGE grabbed
  - prints: w15bee60
    runs: part
    rules: [{when: falls}]
  - prints: w1976b6f
    runs: note
"Hybrid Form: Wolf":
  - prints: w443740e
    runs: part
    conditions:
      - name: hybrid form
        text: It is faster, and ignores difficult terrain. Set its size by hand.
        rules:
          - {do: +$1 speed}
          - {name: Leave Hybrid Form, when: uses, if: named aspect of the wild or named furious change, ask: "Into another form?", do: end hybrid form}
    rules:
      - name: Take Hybrid Form
        when: uses
        if: [named aspect of the wild or named furious change, not has hybrid form]
        ask: "Into hybrid form?"
        do: hybrid form (encounter); set its size by hand
      - when: uses
        once: fight
        if: [named aspect of the wild or named furious change, level >= 4]
        ask: "Into hybrid form?"
        do: $2 temporary stamina
Tooth and Claw:
  - prints: w0cbd779
    rules: [{when: turn end, ask: "Who is adjacent?", to: enemies, pick: any, do: M damage}]
Unearthly Reflexes:
  - prints: w9a008e1
    text_runs: false
    spend: {effect: potency -$1}
    rules: [{when: damaged, do: halve}]
Death Strike:
  - prints: wbcd8005
    runs: text
    rules: [{when: zero, of: enemy, if: [strike, other is self]}]
Marauder of the Primordial Chaos:
  - prints: w4352443
    rules:
      - &first_sight
        when: fight start
        of: enemy
        if: subject is elemental
        ask: "Aware of the fury?"
        to: subject
        do: P < AVERAGE frightened (save ends)
      - {<<: *first_sight, when: turn start, if: [subject is elemental, round >= 2], ask: "Only now aware of the fury?"}
Chaos Incarnate:
  - prints: w6124038
    runs: part
    rules:
      - name: Chaos Form
        if: acid or cold or corruption or fire or lightning or poison or sonic
        ask: "A berserker or a reaver?"
        do: damage immunity $2M
      - name: Storm Form
        if: cold or corruption or fire or lightning
        ask: "A stormwight, hit by its own storm's type?"
        do: damage immunity $3M
      - when: fight start
        ask: "Who is an elemental, or deals elemental damage?"
        to: enemies
        pick: any
        do: P < STRONG frightened (save ends)
Primordial Cunning:
  - prints: w3bb352a
    rules: [{do: immune surprised}, {when: force moves, once: turn, if: push, do: it may be a slide}]
Growing Ferocity Improvement:
  - prints: w63edefe wfd0dffa
    rules:
      - &pushed
        name: One More Surge
        when: force moves
        once: turn
        if: [push, not other object, peak resource >= $1 or cost >= $1]
        do: 1 surge
  - prints: wec0ac8e w4dc389d
    rules:
      - &slid {<<: *pushed, if: [slide, not other object, peak resource >= $1 or cost >= $1]}
      - &made_a_slide {<<: *pushed, ask: "Made a slide?"}
  - prints: wa49fbaf
    rules:
      - *pushed
      - &heroic {when: use, if: [cost >= 3, peak resource >= $4], to: self, do: $5 temporary stamina}
      - {name: Farther, if: [rolled, peak resource >= $4], do: +$M forced movement}
  - prints: w7837e75
    rules:
      - *slid
      - *made_a_slide
      - *heroic
      - {name: Farther, if: [rolled, peak resource >= $4], do: +$A forced movement}
Unfettered:
  - prints: we9ec628
    rules: [{when: turn start, if: has restrained, may: true, do: end restrained}]
A Step Ahead:
  - prints: w53c13ab
    runs: text
    rules: [{when: tests, if: agility}]
Primordial Portal:
  - prints: wbde0576
    runs: note
Inescapable Wrath:
  - prints: w524937b
    runs: note
Harbinger of the Primordial Chaos:
  - prints: w0bd156f
    runs: note
Phalanx-Breaker:
  - prints: wb2af5c9
    text_runs: false
    rules: [{when: hit, if: target is self, do: negate}]
Primordial Power:
  - prints: w8f97722
    runs: part  # The table keeps the count of primordial power.
    rules: [{when: turn start, if: ailing, ask: "Is one primordial power spent?", do: end one effect}]
    also: [{name: Spend Primordial Power, effect: end one effect (self)}]
To the Death!:
  - prints: w30e1841
    effect: $1 surges (self)
    text_runs: false
    rules: [{when: landed, if: [not target object, not target has dazed or surprised], do: owes free strike (this turn)}]
Tide of Death:
  - prints: w18b0152
    text_runs: false
    rules:
      - {when: hit, if: not target enemy, do: negate}
      - &last
        name: Last in the Tide
        when: hit
        if: [target enemy, not target minion]
        pick: 1
        ask: "Who was last, and after how many opportunity attacks?"
        do: $M x the number damage
      # A hit of its own, since damage that joins the hit would be dealt for each minion struck.
      - {<<: *last, name: Minion Last in the Tide, if: [target enemy, target minion], to: targets}
Thunder Roar:
  - prints: w0fcaef6
    text_runs: false
Special Delivery:
  - prints: wc03249a
    effect: "immune collisions (this turn, once); vertical push $1 (no stability); +$M damage on strikes (this turn, once); free strike"
    rules: [{when: hit, if: not target ally, do: negate}]
Wrecking Ball:
  - prints: w139a91e
    text_runs: false
    rules: [{when: hit, if: not target enemy, do: negate}]
Demon Unleashed:
  - prints: wd70377d
    effect: "demon unleashed (self, encounter)"
    conditions:
      - name: demon unleashed
        text: "Enemies who start a turn beside it may be frightened."
        ends_if_source: falls
        rules: [{when: turn start, of: enemy, if: not dying, ask: "Adjacent?", to: subject, do: P < STRONG frightened (EoT)}]
Face the Storm!:
  - prints: wa87e39e
    effect: "storm faced (self, encounter)"
    conditions:
      - name: storm faced
        text: "Its melee strikes taunt, and it hits those that it taunts harder."
        ends_if_source: falls
        rules:
          - {when: landed, if: [melee, strike, not target object, not dying], do: P < AVERAGE taunted (next turn)}
          - if: [rolled, target has taunted from self, not dying]
            do: +$2M damage on abilities; potency +$1 on abilities
Unstoppable Force:
  - prints: w1461a34
    runs: note
Immovable Object:
  - prints: w1f508d0
    rules: [{do: +$L effective size}]
Visceral Roar:
  - prints: w3856778
    text_runs: false
    tiers: "$N cold, corruption, fire or lightning damage; $T"
To the Uttermost End:
  - prints: w186df6a
    rules:
      - &winded_dice
        when: hit
        if: [spend, winded, not dying]
        ask: "Roll $2 for each ferocity spent on it: how much?"
        do: the number damage
      - &dying_dice {<<: *winded_dice, if: [spend, dying], ask: "Roll $3 for each ferocity spent on it: how much?"}
      - &toll {name: Uttermost Toll, if: [spend, winded], to: self, do: lose $4}
      # Several ferocity are paid with --cost, which is no spend.
      - {<<: *winded_dice, if: [not spend, cost >= 6, winded, not dying]}
      - {<<: *dying_dice, if: [not spend, cost >= 6, dying]}
      - {<<: *toll, if: [not spend, cost >= 6, winded]}
Elemental Form:
  - prints: w7a068c8
    rules:
      - if: [level < 10, acid or cold or corruption or fire or lightning or poison or sonic]
        ask: "A berserker or a reaver?"
        do: damage immunity $M
      - name: Storm Form
        if: [level < 10, cold or corruption or fire or lightning]
        ask: "A stormwight, hit by its own storm's type?"
        do: damage immunity $2M
To Stone!:
  - prints: wfd68652
    runs: part
    rules:
      - when: gains slowed
        of: enemy
        if: [subject has slowed this way, not other is self]
        to: subject
        do: restrained (save ends)
      - name: Turning to Stone
        when: turn end
        of: enemy
        if: subject has restrained this way
        to: subject
        do: if it fails this save, it is petrified
Force of Storms:
  - prints: w33578fd
    rules: [{name: Storm's Wake, if: not recipient targeted, ask: "Who is within $1 of where it stops?", to: pick, do: push $2}]
Debilitating Strike:
  - prints: w941d3f2
    rules:
      - when: [turn end, force moved]
        of: enemy
        if: subject has slowed this way
        ask: "How many squares did it move?"
        to: subject
        do: $1 x the number damage
Rebounding Storm:
  - prints: w42f7849
    text_runs: false
Avalanche Impact:
  - prints: web900cd
    text_runs: false
    rules: [{when: hit, if: target is self, do: negate}]
My Turn!:
  - prints: w4fd52c5
    rules:
      - {when: damaged, if: [winded, other enemy]}
      - {name: My Recovery, when: use, may: true, to: self, do: recovery}
Pounce:
  - prints: we8de438
    text_runs: false
    rules: [{when: turn start, if: recipient has grabbed this way, to: enemies, do: 2 x M damage}]
Riders on the Storm:
  - prints: w28af587
    text_runs: false
    effect: storm riding (self, encounter, user falls)
    conditions:
      - name: storm riding
        text: It flies, as do allies in its aura, which hurts enemies as its turns end.
        rules:
          - {when: turn end, ask: "Which enemies are in the aura?", to: enemies, pick: any, do: "2 x M cold, corruption, fire or lightning damage"}
Death Comes for You All!:
  - prints: wf88e793
    rules:
      - {name: Hurled Through, when: hit, if: not target minion, pick: any, ask: "Who went through an object?", do: $1 damage}
      # A hit of its own, since damage that joins the hit would be dealt for each minion struck.
      - {name: Minions Hurled, when: hit, if: target minion, to: targets, pick: any, ask: "Which went through an object?", do: $1 damage}
Shower of Blood:
  - prints: w2b6938d
    rules: [{ask: "Who is within $1?", to: enemies, pick: any, do: distracted (round)}]
    conditions:
      - name: distracted
        text: It takes no reactions, is easier to hit and resists potencies worse.
        rules:
          - do: >-
              no reactions; edge on ability rolls against it; -$2 might against potencies; -$2 agility against potencies;
              -$2 reason against potencies; -$2 intuition against potencies; -$2 presence against potencies
Deluge:
  - prints: wdb3eaa7
    text_runs: false
    tiers: "$N cold, corruption, fire or lightning damage"
    rules: [{do: ignore immunity}]
Elemental Ferocity:
  - prints: w210e76a
    runs: part
    effect: $1 temporary stamina (self); elemental ferocity (self, encounter, user falls)
    conditions:
      - name: elemental ferocity
        text: Enemies who hurt it take damage of the chosen type. If that fells one, it gains $4 temporary Stamina.
        rules:
          - when: damaged
            if: other enemy
            ask: "Of which type?"
            to: other
            do: $2 acid, cold, corruption, fire, lightning, poison or sonic damage
Primordial Rage:
  - prints: wc07031b
    runs: part
    effect: primordial rage (self, encounter, user falls)
    conditions:
      - name: primordial rage
        text: One target of each ability takes $2 more of the chosen type. Who feeds its ferocity takes $3.
        rules: [{when: uses, if: other enemy}, {when: damaged, once: round}]
Strongest There Is:
  - prints: w80442fe
    runs: part
    rules: [{if: named knockback, do: +$M forced movement}, {when: tests, if: might}]
Bounder:
  - prints: w24211fa
    runs: text
    rules: [{when: falls}]
Stormborn:
  - prints: w402764d
    runs: note
Menagerie:
  - prints: w42932e0
    runs: note
Ferocity 12:
  - prints: w9757624
    rules:
      - &heroic_stamina {when: use, if: [cost >= 3, peak resource >= $1], to: self, do: $2 temporary stamina}
      - {name: Farther, if: [rolled, peak resource >= $1], do: +$A forced movement}
  - prints: w9992d2f
    rules:
      - *heroic_stamina
      - {name: Held Fast, of: anyone, if: [rolled, other has grabbed from self, peak resource >= $1], do: potency +$M on abilities}
  - prints: wd315b76
    rules:
      - *heroic_stamina
      - {name: Slippery, if: peak resource >= $1, do: potency -$3 against it}
