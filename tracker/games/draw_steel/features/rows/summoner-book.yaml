# The stat blocks have lost the wording beside their tiers, so those abilities are only `part`.
Culling Scythe:
  - prints: we306b70
    runs: part
Cerebral Flay:
  - prints: waffbd35
    runs: part
Solar Blade:
  - prints: we320db1
    runs: part
Freezing Howl:
  - prints: wbfc9113
    runs: part
    tiers: ["$D; $T", "$D; $T", "$D; M < STRONG speed $a (EoT)"]
A Thorn, Woe to the Pricked:
  - prints: wff1cbf8
    runs: part
Burning/Healing Rain:
  - prints: w1cf21df
    runs: part
Stickerbush Symphony:
  - prints: w3522b5d
    runs: part
Plunge of the Knife:
  - prints: w9d1dd42
    runs: part
Molten Strike:
  - prints: w1956335
    runs: part
Cutting the Air:
  - prints: w4e0647d
    runs: note
Sand Through Your Fingers:
  - prints: w4e0647d
    runs: note
Spitfire Strike:
  - prints: w239ae7e
    runs: note
Obstruct:
  - prints: w4b73dca
    runs: note
Water Weird:
  - prints: wd458fa2 w8c78dfe w5733b53
    runs: note
Immutable Form:
  - prints: wc94919a
    runs: note
I Like Your Taste:
  - prints: wf5133b6
    rules:
      - {when: damaged, if: other enemy, ask: "For itself, or for which ally?", to: [self, allies], pick: 1, do: double edge on power rolls (encounter) (once)}
Warping Strike:
  - prints: wf5d2dcf
    runs: text
    rules: [{when: uses, if: named free strike}]
Frenzy:
  - prints: w8a23d46
    rules: [{when: zero, ask: "Which enemies are adjacent?", to: enemies, pick: any, do: free strike}]
Elemental Tail Swing:
  - prints: w4395546
    tiers: $N acid, cold, corruption, fire, lightning or poison damage; push $a
Affinity:
  - prints: wd48feca
    runs: text
    rules: [{when: turn start, once: fight}]
Searing Wyrmscale:
  - prints: w9ca5b76
    rules:
      - {when: damaged, if: not other is self, ask: "Adjacent?", to: other, do: "$1 acid, cold, corruption, fire, lightning or poison damage"}
Dragon Heart:
  - prints: wfd3fa5b
    action: free
    once: turn
    target: One ally
    effect: $1 irreducible damage (self); gain $2
Celestial Bell:
  - prints: wd3759b5
    runs: text
    rules: [{when: damaged, if: other enemy, do: the summoner calls one of their signature kind beside it for nothing}]
Neurotoxic Strike:
  - prints: w6d4978a
    rules: [{when: deals damage, if: named free strike, to: other, do: "I < AVERAGE short sighted (EoT)"}]
    conditions:
      - name: short sighted
        text: "It has no line of effect past $1 squares."
Pixie Bouquet:
  - prints: wc139fc1
    runs: part
    rules: [{when: turn start, ask: "How many fey minions are within $2?", do: $1 x the number temporary stamina; it lasts until its next turn}]
Drifting Spirit:
  - prints: wa6c0a56
    rules: [{do: immune collisions}]
Splash Strike:
  - prints: w13a41d6
    rules:
      - {when: uses, if: named free strike, ask: "Did it take poison damage?", to: targets, do: "hobbled (user's start)"}
      - {name: Splash, when: uses, if: [named free strike, recipient enemy], ask: "Ranged, with an enemy beside the target?", to: pick, singly: true, do: "$2 poison damage; hobbled (user's start)"}
    conditions:
      - name: hobbled
        text: "It cannot shift."
Devastating Charge:
  - prints: w5e9ce49
    rules: [{when: [turn start, arrives], if: [acting, recipient enemy], ask: "Charging through any enemies?", to: pick, singly: true, do: $2 damage}]
Gushing Strike:
  - prints: w111403b
    rules:
      - {when: uses, if: named free strike, ask: "Ranged?", to: targets, do: "slide the summoner's Reason + $2"}
Spew Slide:
  - prints: wb64e20d
    rules: [{when: damaged, if: not dead, do: "slime (scene); it shifts $1 squares and leaves a trail"}]
    conditions:
      - name: slime
        text: "An enemy standing in it has a bane on strikes."
        rules: [{of: enemy, ask: "Standing in the slime?", do: bane on strikes}]
Skulker:
  - prints: wf86f7b5
    rules: [{when: turn start, if: not has hiding, ask: "Teleporting, then hiding?", do: hiding}]
Transforming Strike:
  - prints: w13f3496
    runs: part
    rules:
      - {when: uses, if: [named free strike, recipient enemy], ask: "In melee: which adjacent enemies was it hidden from?", to: pick, do: "$1 damage"}
      - {name: Unmasked, when: uses, if: [strike, has hiding], do: end hiding}
Mimicry:
  - prints: wa470a08
    rules: [{when: turn start, if: not has hiding, do: hiding}]
Whirlwind:
  - prints: we92c8b8
    rules: [{when: zero, do: whirlwind (scene)}]
    conditions:
      - name: whirlwind
        text: "Where it fell, an ally who enters or starts a turn may shift, even upwards."
Ashen Cloud:
  - prints: w0b103ef
    action: passive
    rules: [{when: zero, do: ashen cloud (scene)}]
    conditions:
      - name: ashen cloud
        text: "Within $2 of where it fell, allies are concealed and enemies have no line of effect out. Wind clears it."
        rules: [{of: [self, ally], ask: "In the ash?", do: bane on strikes against it}]
Web:
  - prints: w8b1ebab
    action: passive
    rules: [{when: zero, do: webbing (scene)}]
    conditions:
      - name: webbing
        text: "Difficult terrain for enemies, which may slow one that ends a turn in it."
        rules:
          - {when: turn end, of: enemy, ask: "In the webbing?", to: subject, do: "M < STRONG slowed (next turn)"}
Shifting Sand Pit:
  - prints: w34ae99a
    action: passive
    rules: [{when: zero, do: sand pit (scene)}]
    conditions:
      - name: sand pit
        text: "Within $2 of where it fell: difficult terrain for enemies, and an ally who enters may shift $3."
Pyre:
  - prints: wb4530a0
    rules: [{when: zero, do: pyre (scene)}]
    conditions:
      - name: pyre
        text: "Where it fell, an enemy who enters or starts a turn takes $2 fire damage."
        rules:
          - {when: [turn start, force moved], of: enemy, ask: "In the flames, or entering them?", to: subject, do: "$2 fire damage"}
Eruption:
  - prints: wf572066
    action: passive
    rules: [{when: zero, do: erupted lava (scene)}]
    conditions:
      - name: erupted lava
        text: "Difficult terrain for enemies, which may burn one that enters or starts a turn in it."
        rules:
          - {when: [turn start, force moved], of: enemy, ask: "In the lava or entering it?", to: subject, do: "A < AVERAGE $4 fire damage"}
Iron Barricade:
  - prints: w5b79e99
    action: passive
    rules: [{when: zero, do: iron shards (scene)}]
    conditions:
      - name: iron shards
        text: "An ally among them has cover and damage immunity $3."
        rules: [{of: [self, ally], ask: "Among the shards, against something that deals damage?", do: damage immunity $3; bane on ability rolls against it}]
Red River:
  - prints: wce125cf
    action: passive
    rules: [{when: zero, do: blood pool (scene)}]
    conditions:
      - name: blood pool
        text: "A trail of difficult terrain for enemies, which harms them and draws in those who bleed."
        rules:
          - {when: [turn start, force moved], of: enemy, ask: "Entering the blood?", to: subject, do: "$2 corruption damage"}
          - {name: Drawn to blood, if: subject has bleeding, when: turn start, of: enemy, ask: "Within $3 of the blood?", to: subject, do: "pull $4 (no stability)"}
Radiant Field:
  - prints: wf82fe2f
    action: passive
    rules: [{when: zero, do: radiant field (scene)}]
    conditions:
      - name: radiant field
        text: "Within $2 of where it fell, flames burn and slow enemies, and give allies temporary Stamina and +$5 speed."
        rules:
          - {when: [turn start, force moved], of: enemy, ask: "In the flames, or entering them?", to: subject, do: "$3 fire damage; slowed (EoT)"}
          - {when: [turn start, force moved], of: ally, if: not subject minion, ask: "In the flames, or entering them?", to: subject, do: "$4 temporary stamina; +$5 speed (EoT)"}
Sludgefoot:
  - prints: we1726a6
    action: passive
    rules: [{when: zero, do: sludge (scene)}]
    conditions:
      - name: sludge
        text: "Within $2 of where it fell: difficult terrain for enemies, which pulls them to its middle."
        rules: [{when: turn end, of: enemy, ask: "In the sludge?", to: subject, do: "pull $3"}]
Pile Up:
  - prints: wd6fe9e3
    action: passive
    rules: [{when: zero, ask: "Not yet paid for? One payment serves all that fell together.", do: stone wall (scene)}]
    conditions:
      - name: stone wall
        text: "A wall of its size stands where it fell."
Soot Strike:
  - prints: w901e865
    runs: part
    rules:
      - {when: uses, if: named free strike, ask: "In melee?", to: targets, do: "M < AVERAGE sooty (user's start, user dies)"}
    conditions:
      - name: sooty
        text: "The crux's allies are hidden from it. Clear this if it spends a maneuver, or the crux is hurt."
Decentralized Segments:
  - prints: w7c24578
    runs: part
    rules: [{ask: "Beside a reaver summoned with it, and does the ability deal damage?", do: bane on ability rolls against it}]
Encroaching Strike:
  - prints: w7c54552
    runs: part
    rules:
      - {when: uses, if: named free strike, ask: "In melee?", to: targets, do: "M < STRONG grabbed; one so held keeps its speed but cannot go further off"}
Cold Surge:
  - prints: w16b6c22
    rules: [{when: zero, ask: "Which allies are in the blast?", to: allies, pick: any, do: 1 surge}]
Seafoam Pool:
  - prints: we726087
    runs: part
    rules: [{when: turn end, ask: "Which ally within $1 is scrubbed?", to: allies, pick: 1, do: end one effect; any other condition may go in its place}]
Minuscule:
  - prints: w613c855 wdb5d16f
    rules: [{ask: "In a larger creature's space, and does the ability deal damage?", do: bane on ability rolls against it}]
Whirling Waves:
  - prints: w704eaeb
    runs: part
    rules:
      - {when: turn end, if: recipient enemy, ask: "Which enemies are within $1?", to: pick, do: slide $2; one that is hurt on the way may be knocked down}
Ringing Strike:
  - prints: w0d0c593
    rules:
      - {when: landed, if: named free strike, ask: "Did only one strike it?", either: true, do: "edge on strikes against it (encounter, once)"}
      - name: Ringing Together
        when: landed
        if: [named free strike, minions >= $1]
        ask: "Did $1 or more strike it?"
        either: true
        do: "double edge on strikes against it (encounter, once)"
Fairy Chime:
  - prints: w76d53ba
    rules:
      - {of: ally, ask: "Within $1?", do: +$2 on saves}
      - {name: Chiming Together, if: minions >= 2, ask: "Within $1 of another bellringer?", do: +$2 on saves}
      - {name: Jarring Chime, of: enemy, ask: "Within $3?", do: -$4 on saves}
Floating Toxins:
  - prints: w92cd164
    runs: part
    rules:
      - {of: enemy, ask: "Afloat within $1, and unable to fly?", do: bane on strikes; +$3 forced movement against it}
      - {when: turn start, once: fight}
Swarm:
  - prints: w0c1c771
    rules: [{when: turn start, if: recipient enemy, ask: "Sharing a space with any enemies?", to: pick, singly: true, do: $1 damage}]
Magic Strike:
  - prints: we323db5
    runs: text
    rules: [{when: uses, if: strike}]
Staccato Swings:
  - prints: w9caf449
    runs: text
    rules: [{when: uses, if: named free strike}]
Quiet Flight:
  - prints: wc287f17
    runs: text
    rules: [{when: gains hiding, of: [self, ally]}]
Warrior's Toss:
  - prints: w0b2eb83
    rules:
      - {when: uses, if: strike, ask: "In melee?", to: targets, do: push $1}
      - {name: Tossed Down, when: force moves, if: not named knockback, ask: "Into an object?", to: other, do: M < AVERAGE prone and can't stand (save ends)}
Use Their Might:
  - prints: w49a4ff9
    runs: text
    rules: [{when: turn start, once: fight}]
Fairy Guard:
  - prints: wf63f57b
    runs: part
    rules:
      - {when: damaged, of: ally, if: [not subject is orchiguard, not collision], ask: "From an ability, within $1?", do: "halve; the guard loses half its maximum Stamina, and its free strike gains $2"}
Always Crying:
  - prints: w16b3162
    rules:
      - {when: turn end, if: recipient enemy, ask: "Which enemies are within $1?", to: pick, do: "$2 sonic damage; hobbled (user's start)"}
    conditions:
      - name: hobbled
        text: "It cannot shift."
Rupture:
  - prints: w8b0775c
    rules: [{when: [turn start, arrives], if: acting, ask: "Surfacing beside any enemies?", to: enemies, pick: any, do: free strike}]
Ripping Phase:
  - prints: w2d1d7f0
    rules:
      - {do: immune collisions with objects}
      - {when: [turn start, arrives], if: acting, ask: "Passing through anyone?", to: pick, singly: true, do: $1 corruption damage; bane on strikes (encounter) (once)}
Shadow Phasing:
  - prints: wfec204e
    rules:
      - {do: immune collisions with objects}
      - {when: [turn start, arrives], if: acting, ask: "Passing through anyone?", to: pick, singly: true, do: $1 corruption damage}
Big Stomp:
  - prints: w2e38638
    rules: [{when: uses, if: named free strike, ask: "In melee?", to: targets, do: "M < $1 prone"}]
Overwhelming Size:
  - prints: wb5314f8
    runs: part
    rules:
      - {when: turn end, if: [recipient has prone, recipient size <= $1], ask: "On top of which of them?", to: pick, do: "can't stand (user's start)"}
Flesh to Mountains:
  - prints: wab8291d
    rules: [{when: zero, if: recipient has prone, ask: "Was anyone prone under it?", to: pick, singly: true, do: $2 damage; restrained (save ends)}]
Demon Summoner:
  - prints: w8a30d88
    runs: part
    rules: [{when: turn start, ask: "How many appear: up to $4, and $2 in the squad?", at_most: $4, do: summon the number Razor}]
Undead Summoner:
  - prints: wb84d19b
    runs: part
    rules: [{when: turn start, ask: "How many appear: up to $4, and $2 in the squad?", at_most: $4, do: summon the number Skeleton}]
True Name:
  - prints: w6f5128d
    runs: text
    rules: [{when: fight start}]
Call Forth:
  - prints: w474894d
    runs: text
Strike for Me:
  - prints: wbaf0c8f
    runs: text
Corpse Shield:
  - prints: w4f5040d
    runs: part
    rules:
      - {when: targeted, if: [strike, other enemy], ask: "Which minion beside it takes the strike?", do: redirect}
      - {when: targeted, of: ally, if: [strike, other enemy], ask: "Within range?"}
Corpse Carry:
  - prints: w4cc73dc
    runs: part
    rules:
      - {when: targeted, if: [strike, other enemy], ask: "Which minion beside it takes the strike?", do: redirect}
      - {when: targeted, of: ally, if: [strike, other enemy], ask: "Within range?"}
Death Ward:
  - prints: wef4076c
    runs: text
    rules: [{when: targeted, of: [self, ally], if: [strike, other enemy], ask: "Within range?"}]
Death Strikes Back:
  - prints: w84cf251
    runs: text
    rules: [{when: targeted, of: [self, ally], if: [strike, other enemy], ask: "Within range?"}]
Rivalry:
  - prints: w9accc1e
    runs: part
    action: passive
    rules: [{when: fight start, ask: "Who is its rival?", to: pick, pick: 1, do: rivalry (encounter)}]
    conditions:
      - name: rivalry
        ends_if_source: dies
        text: "It and its rival each add a $2 to power rolls against the other: give it as --bonus."
        rules:
          - {when: turn start, of: [self, enemy], if: subject is self or source}
          - {name: Rival's squad, when: damaged, if: [other minion, other enemy], ask: "By an ability of the rival's squad?", do: +$4 damage}
Zombie Clutch:
  - prints: w37c7866
    rules:
      - {when: uses, if: named free strike, ask: "In melee?", to: targets, do: "A < $1 grabbed"}
      - {name: Clutched, when: turn start, of: enemy, if: subject has grabbed from self, to: subject, do: $2 corruption damage}
Death Grasp:
  - prints: wc44c435
    rules: [{when: zero, if: recipient enemy, ask: "Which adjacent enemy?", to: pick, pick: 1, do: M < $2 restrained (EoT)}]
Proboscis Strike:
  - prints: wa4fab97
    rules:
      - {when: uses, if: named free strike, ask: "In melee?", to: targets, do: "M < $2 restrained (EoT)"}
      - {name: Drained, when: turn start, of: enemy, if: subject has restrained from self, to: subject, do: $3 acid damage}
