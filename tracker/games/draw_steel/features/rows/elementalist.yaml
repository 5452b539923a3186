Arcane Trick:
  - prints: w3d3a38d
    runs: note
Return to Formlessness:
  - prints: wc1632f4
    runs: note
Persistent Magic:
  - prints: w2847706
    runs: note
Enchantment of Destruction:
  - prints: we0375e4
    runs: note
Enchantment of Distance:
  - prints: w102cdb2
    runs: note
A Conversation with Fire:
  - prints: web78d2b
    runs: note
Hurl Element:
  - prints: w60ecf96 w93690ab
    as_free_strike: true
    tiers: "$N acid, cold, corruption, fire, lightning, poison or sonic damage"
The Flesh, a Crucible:
  - prints: w3f824c4
Conflagration:
  - prints: w07c8876
    text_runs: false
Practical Magic:
  - prints: wdefb910
    text_runs: false
    rules: [{name: Teleported Free, to: self, if: has grabbed or restrained, ask: "Did it teleport?", do: end grabbed; end restrained}]
    also:
      - name: Distant Knockback
        action: maneuver
        keywords: [magic, ranged, knockback]
        roll: reason
        tiers: [push 1, push 2, push 3]
      - name: Touch of the Elements
        action: maneuver
        keywords: [magic, ranged]
        effect: "R acid, cold, corruption, fire, lightning, poison or sonic damage"
Explosive Assistance:
  - prints: w436f51c
    spend: {effect: ""}
    rules:
      - {when: force moves, of: [self, ally]}
      - {when: holds ground, of: anyone, if: [other is self or ally, not subject has restrained]}
      - {when: use, if: not spend, do: the forced movement is $R squares longer before stability}
      - {when: use, if: spend, do: the forced movement is $2R squares longer before stability}
Ward of Delightful Consequences:
  - prints: weeb638f
    rules: [{when: damaged, once: round, do: $1 surges}]
Unquiet Ground:
  - prints: w070770f
    text_runs: false
Grasp of Beyond:
  - prints: wf379f10
    text_runs: false
    rules: [{name: Teleported Free, to: self, if: has grabbed or restrained, ask: "Did it teleport?", do: end grabbed; end restrained}]
Instantaneous Excavation:
  - prints: w27f6e76
    text_runs: false
    tiers: []
    roll: null
    rules:
      - {when: landed, if: not target is self, singly: true, do: use Over the Hole}
      - {name: Another Hole, when: turn start, ask: "Who stands over it?", to: pick, pick: 1, do: use Over the Hole}
    also:
      - name: Over the Hole
        roll: reason
        tiers: [it can step clear, fall $3, "$3 + $3 damage; prone"]
Afflict a Bountiful Decay:
  - prints: wff4faf3
    rules: [{when: use, if: recipient ailing or saving or has slowed or weakened, to: [self, allies], pick: $1, do: end one effect}]
Test of Rain:
  - prints: w18e3cf2
    rules: [{when: use, if: recipient ailing or saving or has slowed or weakened, ask: "Itself, and allies in the area?", to: [self, allies], pick: any, do: end one effect}]
Maw of Earth:
  - prints: w6403595
    text_runs: false
    rules: [{name: The Ground Drops, ask: "Who falls with it?", to: pick, do: fall $1}]
Ward of Nature's Affection:
  - prints: w72c9917
    rules: [{when: damaged, if: not other is self, ask: "Within $R squares?", to: other, do: slide R}]
Enchantment of Battle:
  - prints: w901e23d
    runs: note  # The importer has counted its Stamina and damage.
Disciple of Fire:
  - prints: w3eac128
    runs: part
    rules:
      - {do: ignore fire immunity}
      - {when: fight start, if: victories >= 1, ask: "How many Victories?", do: the number surges}
      - {name: Fiery Surges, when: uses, if: [surged, not fire], do: what its surges add can be fire instead}
"Mantle of Essence: Burning Grounds":
  - prints: wdf6c36a
    rules: [{when: turn end, if: [resource >= $1 or level >= 7, not dying], ask: "Within $R?", to: enemies, pick: any, do: R fire damage}]
Ward of Surprising Reactivity:
  - prints: wc81207d
    rules: [{when: damaged, if: not other is self, ask: "Adjacent?", to: other, do: push 2 x R}]
Smoldering Step:
  - prints: w6a3c723
    runs: part
    rules:
      - {when: uses, if: fire, to: pick, do: R fire damage}
      - {when: damaged, if: [fire, other enemy], to: pick, do: R fire damage}
Mantle of Quintessence:
  - prints: w6a3433e
    runs: note  # Each mantle's row waives its essence from level 7, at which every elementalist has this.
Grand Wyrding:
  - prints: w5be2c29
    runs: text
    rules: [{when: fight start, if: victories >= $1}]
The Flame Primordial:
  - prints: w4eb65f2
    runs: part
    rules:
      - {when: deals damage, if: [fire, not other is self], to: other, do: $1 fire damage}
      - {name: Primordial Heat, when: turn start, of: enemy, ask: "Beside it?", either: true, to: subject, do: fire weakness $R (start)}
      - {name: Heated Metal, when: turn start, of: enemy, ask: "Beside it, and mostly metal?", either: true, to: subject, do: fire weakness $2R (start)}
"One: Master of Fire":
  - prints: w7bc6585
    runs: text
    rules: [{when: fight start}]
Enchantment of Celerity:
  - prints: w93da712
    runs: note
Wyrding:
  - prints: w8fa4ac2
    runs: note
Behold the Mystery:
  - prints: w07c8876
    text_runs: false
Translated Through Flame:
  - prints: wa64ddae
    target: Self or one ally, or the enemies beside its new space
    text_runs: false
    tiers: []
    roll: null
    rules:
      - {name: Teleported Free, when: use, if: [not target enemy, target has grabbed or restrained], do: end grabbed; end restrained}
      - name: Teleported Free
        when: use
        if: [targets >= 1, other enemy, recipient has grabbed or restrained, not recipient targeted]
        ask: "Who was teleported?"
        to: [self, allies]
        pick: 1
        do: end grabbed; end restrained
      - {when: use, if: target enemy, do: use Flames of Arrival}
      - {name: Flames of Arrival, when: use, if: [targets = 1, not other enemy], ask: "Who is beside its new space?", to: enemies, pick: any, do: use Flames of Arrival}
    also:
      - name: Flames of Arrival
        keywords: [fire, magic, void]
        roll: reason
        tiers: $D
        rules: [{name: Critical Hit, when: use, if: natural >= 19, to: self, do: extra action}]
Erase:
  - prints: w3b6b3a5
    tiers: [for $a creature, for $a creatures, for $a creatures]
    counters: [faded]
    rules:
      - {if: [tier 1, targets <= $a1], do: end faded; fading (save ends)}
      - {if: [tier 2, targets <= $a2], do: end faded; fading (save ends)}
      - {if: [tier 3, targets <= $a3], do: end faded; fading (save ends)}
      - {when: use, if: [tier 1, targets > $a1], pick: $a1, do: end faded; fading (save ends)}
      - {when: use, if: [tier 2, targets > $a2], pick: $a2, do: end faded; fading (save ends)}
      - {when: use, if: [tier 3, targets > $a3], pick: $a3, do: end faded; fading (save ends)}
      # From a rule of its own, a squad would be erased whole.
      - name: Erased
        when: turn end
        of: enemy
        if: [subject has fading this way, subject minion, subject faded >= 2]
        ask: "Which of its minions are still fading?"
        to: subject
        do: end fading; erased (encounter); cannot act (encounter)
    conditions:
      - name: fading
        text: "A bane on its first turn, then a double bane, and after its second it is gone."
        rules:
          - {if: [acting, faded < 1], do: bane on power rolls}
          - {if: faded >= 1, do: double bane on power rolls}
          - {name: Erased, when: turn end, if: [faded >= 1, not minion], ask: "Still fading?", do: end fading; erased (encounter); cannot act (encounter)}
          - {when: turn end, if: faded < 1 or minion, do: +1 faded}
      - {name: erased, text: It is out of the fight.}
Web of All That's Come Before:
  - prints: w4da140d
    text_runs: false
    tiers: ["$D; A < WEAK restrained (save ends, outlasts focus)", "$D; A < AVERAGE restrained (save ends, outlasts focus)", "$D; A < STRONG restrained (save ends, outlasts focus)"]
    again: the web stays where it is
    rules: [{when: [use, turn start], to: self, do: "woven web (start, outlasts focus)"}]
    conditions:
      - name: woven web
        text: Its web catches enemies who end a turn there.
        rules:
          - {name: Caught in the Web, when: turn end, of: enemy, ask: "In the area?", to: subject, do: restrained (save ends)}
The Wode Remembers and Returns:
  - prints: w8371eb8
    text_runs: false
    rules: [{name: The Wode Heals, when: turn start, if: recipient hurt, ask: "In the area?", to: allies, pick: any, do: recovery}]
Wall of Fire:
  - prints: wb5ae97c
    text_runs: false
    rules: [{when: [use, turn start], to: self, do: "fire wall (start, outlasts focus)"}]
    conditions:
      - name: fire wall
        text: Its wall burns enemies for each square of it.
        rules:
          - &in_the_wall
            name: In the Wall of Fire
            when: turn start
            of: enemy
            ask: "How many of its squares does it start in or enter?"
            to: subject
            do: $R x the number fire damage
          - {<<: *in_the_wall, name: Into the Wall of Fire, when: force moved, ask: "Its first entry this round? How many squares?"}
Breath:
  - prints: w7aab265
    runs: part  # The table keeps the count of breath.
    rules: [{when: turn start, once: fight}]
    also:
      - name: Spend Breath
        rules: [{to: self, ask: "How much breath is spent?", do: gain $2 x the number}]
The Green Within, The Green Without:
  - prints: wdf9b047
    rules: [{when: use, to: pick, pick: $1, do: slide $3}]
Invigorating Growth:
  - prints: w656b995
    effect: mushrooms (encounter)
    conditions:
      - name: mushrooms
        text: Its hurts give surges to those beside it, until a main action clears them.
        rules: [{when: damaged, ask: "The elementalist, and who beside it?", to: enemies, pick: any, do: $1 surges}]
Ripples in the Earth:
  - prints: w79766dc
    text_runs: false
Swarm of Spirits:
  - prints: wc5bbb0a
    rules:
      - {if: not has spirit swarm, to: self, do: "spirit swarm (next turn, outlasts focus)"}
      - {when: turn start, do: "spirit swarm (start, outlasts focus)"}
    conditions:
      - name: spirit swarm
        text: Allies in its aura resist potencies and save more easily.
        rules:
          - {of: ally, ask: "In the aura?", do: +$2 on saves}
          - of: ally
            ask: "In the aura?"
            do: >-
              +$1 might against potencies; +$1 agility against potencies; +$1 reason against potencies;
              +$1 intuition against potencies; +$1 presence against potencies
O Flower Aid, O Earth Defend:
  - prints: w958269b
    text_runs: false
    rules: [{when: [use, turn start], to: self, do: "flower field (start, outlasts focus)"}]
    conditions:
      - name: flower field
        text: Its area hurts enemies, and heals friends as its turn starts.
        rules:
          - name: Flowers' Aid
            when: turn start
            if: recipient hurt
            ask: "Itself, and allies in the area?"
            to: [self, allies]
            pick: any
            do: among flowers (this turn); recovery
          - {name: Earth's Defence, when: turn start, of: enemy, ask: "In the area, or entering it?", to: subject, do: R damage}
          - {name: Forced onto the Earth, when: force moved, of: enemy, ask: "Into the area, for the first time this round?", to: subject, do: R damage}
      - name: among flowers
        text: It can spend more Recoveries.
        rules: [{name: Another Recovery, when: healed, if: hurt, may: true, do: recovery}]
Motivate Earth:
  - prints: w4b908d6
    runs: note
Disciple of Earth:
  - prints: w12cd8b4
    runs: note
Remember Growth and Sun and Rain:
  - prints: wbcbb6b5
    runs: note
It Is the Soul Which Hears:
  - prints: w2758f23
    runs: note
Shared Void Sense:
  - prints: w1dd564b
    runs: note
There is No Space Between:
  - prints: wf305e64
    runs: note
A Beyonding of Vision:
  - prints: wdd87e9d
    runs: note
Distance is Only Memory:
  - prints: weba34fb
    runs: note
Skin Like Castle Walls:
  - prints: w38d85bb
    spend: {effect: potency -$1}
    rules: [{when: damaged, of: [self, ally], do: halve}]
"Earth: Acolyte of Earth":
  - prints: w45936e1
    counters: [footing]
    rules:
      - {when: uses, if: [earth, magic], do: +$1 footing}
      - {when: turn start, if: footing >= 1, do: end footing}
      - {if: footing = 1, do: +1 stability}
      - {if: footing = 2, do: +2 stability}
      - {if: footing = 3, do: +3 stability}
      - {if: footing = 4, do: +4 stability}
      - {if: footing >= 5, do: +5 stability}
Breath of Dawn Remembered:
  - prints: wf461a8d
    spend: {effect: ""}
    rules:
      - {when: [turn start, damaged], of: [self, ally], if: subject hurt, to: subject, do: recovery}
      # Several essence are paid with --cost, which is no spend, or one by one.
      - {name: Another Breath, when: use, if: spend or cost >= 1, may: true, do: recovery}
      - {name: A Third Breath, when: use, if: cost >= 2, may: true, do: recovery}
      - {name: A Third Breath, when: use, if: [spend or cost >= 1, not cost >= 2], cost: $1, do: recovery}
      - {name: A Fourth Breath, when: use, if: cost >= 3, may: true, do: recovery}
      - {name: A Fourth Breath, when: use, if: [spend or cost >= 1, not cost >= 3], cost: $1, do: recovery}
      - {when: use, if: cost >= 4, do: each essence past the third allows one Recovery more}
Acolyte of the Green:
  - prints: wf965605
    rules:
      - when: uses
        if: [green, magic, cost >= 1 or named swarm of spirits, damage >= 1]
        to: pick
        pick: $2
        do: R temporary stamina
      - when: deals damage
        if: [has flower field, not rolled, not collision]
        ask: "By its field of flowers?"
        to: pick
        pick: $2
        do: R temporary stamina
Subtle Relocation:
  - prints: w701f550
    text_runs: false
    rules:
      - {when: [turn start, force moved], of: [self, ally], to: subject, do: end grabbed; end restrained; move it on the map}
Subvert the Green Within:
  - prints: w50878b2
    effect: owes signature (this turn)
    runs: part
No More than a Breeze:
  - prints: w5f20c38
    text_runs: false
    effect: breezy (user's start)
    conditions: [{name: breezy, text: 'It passes through solid things and rough ground, and provokes nothing.'}]
The Earth Accepts Me:
  - prints: wee44167
    text_runs: false
    effect: melded (self)
    conditions: [{name: melded, text: 'It is inside an object. If that is destroyed, use Meld Broken.'}]
    also: [{name: Meld Broken, effect: $1 damage (self); end melded (self)}]
Disciple of the Green:
  - prints: w540ef69
    runs: part
    action: maneuver
    rules: [{if: not dying, to: self, do: animal form (encounter)}]
    conditions:
      - name: animal form
        text: Its form's figures are yours to apply. It turns back as a maneuver, or once it is dying.
        rules: [{when: zero, do: end animal form}]
Subverted Perception of Space:
  - prints: w17a4a5a
    text_runs: false
    tiers: [$D, $D; short sighted (user's start), $D; nearly blind (user's start)]
    again: its sight stays short
    conditions:
      - {name: short sighted, text: Its line of effect reaches $a2 squares., rules: [{when: turn start}]}
      - {name: nearly blind, text: Its line of effect reaches only what is beside it., rules: [{when: turn start}]}
Combustion Deferred:
  - prints: we7791a5
    effect: combusting (next turn)
    rules:
      - name: Spreading from a Minion  # One that the strike kills never bears the status.
        when: landed
        if: [target minion, not target has combusting]
        ask: "Which enemies were beside it? (Count minions as NAME*N.)"
        to: enemies
        pick: any
        do: 2 x R fire damage; combusting (EoT)
    conditions:
      - name: combusting
        text: As its next turn ends, or if it drops first, it sets alight those beside it.
        rules: [{when: zero, if: object, ask: "Which enemies are beside it?", to: pick, do: $2R fire damage; combusting (EoT)}]
    also:
      - name: Spreading Combustion
        action: passive
        rules:
          - when: [turn end, zero]
            of: anyone
            if: subject has combusting
            ask: "Which enemies are beside it? (Count minions as NAME*N.)"
            to: enemies
            pick: any
            do: 2 x R fire damage; combusting (EoT)
Muse of Fire:
  - prints: w09b64da
    runs: part
    tiers: $D
    rules: [{if: tier 1, to: self, do: -$a1 Malice}, {if: tier 2, to: self, do: -$a2 Malice}, {if: tier 3, to: self, do: -$a3 Malice}]
Return to Oblivion:
  - prints: w9ba77b5
    text_runs: false
    effect: vortex (self, encounter)
    conditions:
      - name: vortex
        text: Its vortex draws enemies in, knocks them down and destroys the winded.
        rules:
          - {name: The Vortex Pulls, when: round start, ask: "It is empty: who is within $2?", to: enemies, pick: any, do: vertical pull $1}
          - {name: In the Vortex, when: turn start, of: enemy, ask: "In it, or entering it?", to: subject, do: prone}
          - {name: Into the Vortex, when: force moved, of: enemy, ask: "Into it?", to: subject, do: prone}
          - {name: Oblivion, when: round end, if: [recipient winded, not recipient is leader or solo], ask: "In the vortex?", to: enemies, pick: any, do: die}
Storm of Sands:
  - prints: w60e9dc2
    text_runs: false
    rules: [{when: [use, turn start], to: self, do: "sandstorm (start, outlasts focus)"}]
    conditions:
      - name: sandstorm
        text: Its side has concealment in the area.
        rules: [{of: [self, ally], ask: "In the sand?", do: bane on strikes against it}]
World Torn Asunder:
  - prints: w1a2fd8b
    text_runs: false
    rules: [{name: Into the Fissure, ask: "Who is prone over it, and of size $4 at most?", to: pick, do: fall $3}]
Earth Rejects You:
  - prints: w07c8876
    text_runs: false
Unquenchable Fire:
  - prints: w9179702
    rules: [{do: ignore immunity}]
Luminous Champion Aloft:
  - prints: w7269201
    runs: part
    effect: luminous (user's start)
    conditions:
      - name: luminous
        text: It flies, ignores concealment, and gains $2 more whenever it gains its resource.
        rules: [{do: +$1 speed}, {when: turn start}]
Magma Titan:
  - prints: wea6e8d0
    runs: part
    effect: magma titan (user's start)
    conditions:
      - name: magma titan
        text: It is bigger, and can roll its highest score for Might.
        rules:
          - {do: +$1 stability; fire immunity $4; +$5 forced movement}
          - {when: hit, if: strike, do: $2R fire damage}
    rules:
      - {name: Magma Mends, when: turn start, if: [recipient has magma titan from self, recipient hurt], may: true, to: [self, allies], do: recovery}
      - {name: Magma Mends Again, when: turn start, if: [recipient has magma titan from self, recipient hurt], may: true, to: [self, allies], do: recovery}
The Green Defends Its Servants:
  - prints: w812b940
    runs: part
    effect: $1 temporary stamina; green shield (user's start)
    rules: [{name: First Round, do: "green shield (user's next turn, outlasts focus)"}]
    conditions:
      - name: green shield
        text: It can Defend as a maneuver. What is left of its temporary Stamina goes with the shield.
        rules:
          - {name: The Shield Bursts, when: damaged, if: temp < 1, ask: "Who is within $3?", to: enemies, pick: any, do: $2 damage}
          - {when: damaged, if: temp < 1, do: end green shield}
Heart of the Wode:
  - prints: w339393b
    runs: part
    effect: wode tree (self, encounter)
    conditions:
      - name: wode tree
        text: Its tree has $2 Stamina, frees its side and snares enemies.
        rules:
          - {name: The Tree Frees, when: turn start, of: [self, ally], if: subject ailing or saving, ask: "In sight of the tree?", either: true, to: subject, do: end one effect}
          - {name: The Tree Lifts, when: turn start, of: [self, ally], if: subject has prone, ask: "In sight of the tree?", either: true, to: subject, do: end prone}
          - {name: The Tree Snares, when: turn end, of: enemy, ask: "Within $4 of the tree?", to: subject, do: restrained (next turn)}
The Mountain Does Not Move:
  - prints: wa40ba2b
    runs: text
    rules: [{when: force moved, of: ally}]
"Mantle of Essence: Quaking Earth":
  - prints: w99aef04
    rules: [{when: turn end, if: [resource >= $1 or level >= 7, not dying], ask: "Within $R?", to: enemies, pick: any, do: push R}]
"Mantle of Essence: Flowering Bed":
  - prints: w02dffaa
    rules: [{when: turn end, if: [resource >= $1 or level >= 7, not dying], ask: "Within $R?", to: allies, pick: any, do: R temporary stamina}]
"Mantle of Essence: Veiling Bed":
  - prints: wa3298ed
    rules: [{of: [self, ally], if: [resource >= $1 or level >= 7, not dying], ask: "Within $R?", do: bane on strikes against it}]
Black Hole Star:
  - prints: w930f1ee
    runs: part
    rules:
      - {when: turn end, if: not recipient ally, to: pick, pick: $1, do: vertical pull $2; it moves $3 at least}
      - {when: turn end, if: recipient ally, to: pick, pick: $1, do: vertical pull $2 (no stability)}
      - {name: Black Hole Mantle, of: enemy, if: not dying, ask: "In the mantle?", do: -$L stability}
Chimeric Manifestation:
  - prints: w0a721a2
    runs: text
    rules: [{when: uses, if: named disciple of the green}]
"One: Master of Void":
  - prints: wa409297
    runs: note
"One: Master of Earth":
  - prints: w852d134
    rules: [{do: damage immunity $1}]
Hide of Tenfold Shields:
  - prints: w86ca6b3
    runs: part
    rules: [{when: gains animal form, do: level temporary stamina; add what the form itself gives}]
"One: Master of Green":
  - prints: w4a7e881
    runs: text
    rules: [{when: fight start}]
Pierce the Veil of Substance:
  - prints: wa59437b
    rules: [{when: uses, if: void, do: it or an ally in range may teleport $R squares}]
The Mountain Does Not Move 2:
  - prints: wc6703c5
    runs: note  # The importer has counted its stability, and the triggered action is an ability of its own.
