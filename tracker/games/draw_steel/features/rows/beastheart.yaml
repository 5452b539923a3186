# A companion is rampaging from 8 rampage, a number that only its hero's Rampage states.
Covering Fire:
  - prints: w0602abd
    text_runs: false
    rules:
      - {when: landed, if: not target has prone, ask: "Does it stay on its feet?", either: true, do: 2 x I damage}
      - {name: Dive for Cover, when: landed, if: not target has prone or dazed or surprised, ask: "Does it drop?", either: true, do: prone}
Feral Strike:
  - prints: w260b2c7
    text_runs: false
    tiers: "$N cold, fire, lightning or sonic damage"
    effect: $1 surges (self)
  - prints: wda66806
    text_runs: false
    effect: slide M
  - prints: wba2c94e
    text_runs: false
    rules: [{if: target enemy, do: taunted (user's start)}]
  - prints: w7b87db9
    text_runs: false
    rules: [{if: target enemy, do: weakened (user's start)}]
Herd the Sheep:
  - prints: w523184c
    text_runs: false
Heart of the Beast:
  - prints: w583b3a0
    text_runs: false
    rules:
      - {to: partner, do: spend recovery (self); recovery value + $M x extra cost temporary stamina}
      - {name: Leaps Free, if: recipient has grabbed or restrained, to: partner, do: end grabbed; end restrained}
      - {if: [cost >= $2, recipient dead], to: partner, do: spend recovery (self); revive $3}
    also:
      - name: Heart Restored
        action: maneuver
        cost: $2
        text_runs: true
        rules: [{if: recipient dead, to: partner, do: spend recovery (self); revive $3}]
Jaws of the Storm:
  - prints: w0a19927
    effect: "M cold, fire, lightning or sonic damage"
All of You Versus All of Me:
  - prints: w4b71ccc
    runs: part
    effect: taunted (next turn)
    rules:
      - {to: self, do: $1 x the number of targets temporary stamina}
      - {name: Second Wind for All, if: hurt, may: true, to: self, do: recovery}
      - name: In the Second Burst
        if: spend
        ask: "Who is in the companion's area only? Then give them the companion's taunt."
        pick: any
        do: end taunted this way
Pyre:
  - prints: w6fe69bd
    text_runs: false
    rules:
      - {when: damaged, do: halve}
      - {name: Out of the Flames, when: use, if: has grabbed or restrained, to: self, do: end grabbed; end restrained}
      - {name: Pyre's Flash, when: use, if: spend, to: enemies, pick: any, do: I lightning or fire damage}
Ferocity:
  - prints: wfdf50c2
    runs: note
Companion:
  - prints: w87dc1cc
    runs: note
Beasthearts and Magic Treasure:
  - prints: w38d2975
    runs: note
Everyone’s Best Friend:
  - prints: wf45b27c
    runs: note
Companions in Combat:
  - prints: wbdd01f2 wcf73171
    runs: part
    rules:
      - name: Shared Maneuver
        when: uses
        of: [self, ally]
        if: [subject is self or partner, named hide or named stand up or named escape grab]
        do: their partner may do the same for nothing
      - name: Catch Breath Together
        when: healed
        if: [acting, recipient hurt, not recipient dying or has dazed or surprised]
        once: turn
        ask: "By Catch Breath?"
        to: partner
        do: recovery
      - name: Catch Breath Together
        when: healed
        of: ally
        if: [subject partner, acting, hurt, not dying or has dazed or surprised]
        once: turn
        ask: "By Catch Breath?"
        do: recovery
Rampage:
  - prints: wd2d4f3a
    runs: note  # followers/companions.py counts it.
    counters: [rampage]
Rampage 8:
  - prints: w10782c3
    runs: part
    rules:
      - {when: turn end, of: ally, if: [subject partner, subject rampage >= $1]}
      - name: Rampage's Surges
        when: deals damage
        of: ally
        if: [subject partner, named feral strike, not other enemy, subject rampage >= $1]
        ask: "In the strike that rampage forces?"
        do: $2 surges
Rampage 12:
  - prints: wf2dd810
    rules: [{of: ally, if: [subject partner, subject rampage >= $1], do: damage immunity $I}]
Rampage 16:
  - prints: wdb824c4
    runs: part
    rules:
      - {of: ally, if: [subject partner, named feral strike, subject rampage >= $1], do: +$I damage on abilities}
      - name: Rampage's Further Surge
        when: deals damage
        of: ally
        if: [subject partner, named feral strike, not other enemy, subject rampage >= $1]
        ask: "In the strike that rampage forces?"
        do: $2 surges
Petrify:
  - prints: w678eb8e
    effect: $1 + M corruption damage
    rules:
      - {if: not spend, do: stoned (save ends)}
      - {if: spend, do: stoned and slowed (save ends)}
      - {name: Stone Falls Away, when: loses stoned, of: enemy, if: subject has slowed this way, to: subject, do: end slowed this way}
    conditions:
      - name: stoned
        text: "Each failed save costs it $M corruption damage, and at 0 it is stone."
        rules:
          - {name: Stone Creeps, when: turn end, if: not minion, ask: "Has it failed the save?", do: $M corruption damage}
          - {name: Stone Creeps, when: turn end, if: minion, ask: "How many stoned minions have failed the save?", do: $M x the number corruption damage}
          - {when: zero}
Come On!:
  - prints: wc0e242f
    text_runs: false
    rules: [{to: partner, do: free strike}]
Burning Lash:
  - prints: wd9d37a9
    rules: [{if: spend, do: +$I damage}]
Jaws of Death:
  - prints: w24038a0
    rules:
      - when: turn end
        of: enemy
        if: [subject has weakened this way, not has dazed or surprised]
        ask: 'Has it failed its save, more than $1 away?'
        to: subject
        do: pull I
Web Shot:
  - prints: w77891b0
    effect: M < AVERAGE restrained (next turn)
    spend: {effect: M < STRONG restrained (save ends)}
Come Into My Parlor:
  - prints: w4cc5b74
    rules:
      - {when: hit, if: [strike, target has restrained, not target minion], do: 2 x I poison damage}
      - {when: hit, if: [strike, target has restrained, target minion], ask: "Is every minion struck restrained? If only some, add it by hand.", do: 2 x I poison damage}
Dripping Fangs:
  - prints: w60a1a0d
    rules: [{when: hit, if: [strike, rampage >= 8, not target object], may: true, do: M poison damage}]
Stormheart:
  - prints: w9ee37af
    runs: text
    rules: [{when: deals damage, of: [self, ally], if: [subject is self or partner, not acid or corruption or holy or poison or psychic], once: round}]
Thunderclap:
  - prints: wd1e2f65
    effect: M sonic damage
    spend: {effect: ""}
    rules:
      - {when: deals damage, of: enemy, if: not collision, ask: "Adjacent, and pushed away from its victim? If not away, decline and use it.", do: halve}
      - {when: use, if: not spend, do: push $1 + M}
      - {when: use, if: spend, do: push 2 + 2 x M}
This One's Yours:
  - prints: we161964
    runs: part
    rules:
      - when: force moved
        of: [ally, enemy]
        if: not other is self
        ask: "Does it come adjacent? How many squares is it then pushed?"
        to: subject
        do: push $1 + M; $2 x the number damage
Rampage 20:
  - prints: wcc26768
    runs: text
    rules: [{when: turn start, of: ally, if: [subject partner, subject rampage >= $1]}]
Rampage 24:
  - prints: w929ddce
    runs: text
    rules: [{when: turn start, of: ally, if: [subject partner, subject rampage >= $1]}]
I Can Take It:
  - prints: w40ed9d5
    runs: text
    rules: [{when: uses, of: [self, ally], if: [subject is self or partner, named thunderclap]}]
Blood Frenzy:
  - prints: wdc1ef27
    rules:
      - when: hit
        if: [target has bleeding, rolled or strike or named terrible claws, not named grab or named knockback]
        to: self
        do: $1 surges
      - {name: No Blood Drawn, when: landed, if: [target has bleeding, strike, damage = 0], to: self, do: take back the surge if one was gained for that hit}
      - name: Frenzy in the Crowd
        when: hit
        if: [target minion, target has bleeding, targets >= 2]
        ask: "How many bleeding minions did it hurt, besides the first?"
        to: self
        do: $1 x the number surges
      - when: deals damage
        if: [other has bleeding, not rolled or strike or named terrible claws]
        do: $1 surges
Tear You to Ribbons:
  - prints: wc243d28
    rules: [{when: landed, if: [strike, rampage >= 8, not target object], do: bleeding (next turn)}]
Slake my Thirst in Blood:
  - prints: w3d5de2c
    rules:
      - when: hit
        of: ally
        if: [subject partner, rampage >= 8, rolled, other has bleeding, not named grab or named knockback, not has slaked]
        to: self
        do: $1 surges
      - when: hit
        of: ally
        if: [subject partner, rampage >= 8, rolled, other has bleeding, targets >= 2, not has slaked]
        to: self
        do: slaked (this turn)
    conditions:
      - name: slaked
        text: This ability has brought its surges.
        rules: [{when: uses, of: ally, if: subject partner, do: end slaked}]
Death and Violence:
  - prints: wb5e81ff
    runs: part
    keywords: [area, beastheart, magic, ranged]
    target: Each enemy near the one who fell
    rules:
      - {when: zero, of: enemy, if: [other partner, not collision], to: pick}
      # It is free before it rolls.
      - {name: Unbound, if: has restrained, do: one bane fewer}
      - {name: Out of the Grip, if: has grabbed, ask: "Did the grab give this roll a bane?", do: one bane fewer}
      - {name: Gone in a Flash, when: use, if: has grabbed or restrained, to: self, do: end grabbed; end restrained}
      - {name: Violent Arrival, when: use, to: enemies, pick: 1, do: use Melee Free Strike}
Built for Violence:
  - prints: w769f8f1
    runs: part
    rules:
      - {of: [self, ally], if: [subject is self or partner, maneuver], do: +$1 damage on abilities}
      - {when: force moves, of: [self, ally], once: turn, if: [subject is self or partner, push, not vertical]}
Cat and Mouse:
  - prints: w65fe91b
    rules: [{when: landed, if: [strike, rampage >= 8, not target has prone, not target object], may: true, do: prone}]
Avatar of the Green:
  - prints: w0246130
    runs: note
Mighty Spring:
  - prints: w6e1d35f
    runs: note
Single Bound:
  - prints: w9d9c348
    runs: note
    rules: [{when: turn start, if: rampage >= 8}]
Rolling Thunder:
  - prints: we8a7173
    text_runs: false
    rules: [{if: targets = $2, do: edge}, {when: hit, if: not target enemy, do: negate}]
Ferox:
  - prints: wedc5c7c
    runs: text
    rules: [{when: turn start, once: fight}]
Bodyswap:
  - prints: w62c19c1
    text_runs: false
    rules:
      - {ask: "Swapped places with an ally?", do: edge}
      - {name: Out of Restraints, if: has restrained, ask: "Teleported before the roll?", do: one bane fewer}
      - {name: Out of the Grab, if: [has grabbed, not target imposes grabbed], ask: "Teleported before the roll?", do: one bane fewer}
      - name: Swapped Free
        if: recipient has grabbed or restrained
        ask: "Who was teleported by the swap?"
        to: [self, allies]
        pick: 2
        do: end grabbed; end restrained
Stormrage:
  - prints: w85b2821
    runs: part
Howling Gale:
  - prints: wd592e74
    text_runs: false
    rules: [{to: [self, partner], do: "+$1 speed (user's next turn)"}]
Bring the Thunder:
  - prints: w7bcb1ec
Hungry like the Wolf:
  - prints: wdca2042
    tiers: [$D, $D, "$D; A < STRONG bleeding (EoT); both may shift $a squares"]
    rules:
      - {name: The Companion Feeds, if: [is companion, hurt], may: true, to: self, do: recovery}
      - {name: The Beastheart Feeds, if: [tier >= 2, recipient hurt, not recipient is companion], may: true, to: [self, partner], do: recovery}
Pushover:
  - prints: w573c2f0
    text_runs: false
    rules:
      - {when: landed, ask: "Through the beastheart's space?", do: I damage}
      - {when: landed, ask: "Through the beastheart's space?", do: prone}
I Feed on your Pain!:
  - prints: w3ea18df
    rules:
      - {when: landed, if: target dead or winded or has bleeding, to: self, do: $1 surges}
      - {name: Feed on a Minion, when: landed, if: [target minion, not target dead or has bleeding], ask: "Did it kill one?", to: self, do: $1 surges}
Rain of Fire:
  - prints: w6b7235f
    rules:
      - {if: not recipient minion, ask: "Is the companion in the area?", to: targets, do: I fire damage}
      # Part of the hit, so that it kills no minion outside the area.
      - {name: Rain on the Minions, when: hit, if: target minion, ask: "Is the companion in the area?", do: I fire damage}
Head to Head:
  - prints: w576788a
    effect: "bleeding (self, save ends)"
    rules: [{to: partner, do: "edge on power rolls (user's next turn)"}]
Shieldbreaker:
  - prints: w3c0a958
    runs: part
    effect: shield broken (user's start)
    conditions:
      - name: shield broken
        text: Whoever damages it next gains $1 surges.
        rules:
          - {when: damaged, if: [not named shieldbreaker, not collision, not surged now], to: other, do: $1 surges}
          - {name: Through the Breach, when: damaged, if: [not named shieldbreaker, not collision], may: true, do: $1 surges now}
          - {name: Shield Spent, when: damaged, if: [not named shieldbreaker, not collision], do: end shield broken}
Fetch!:
  - prints: wb11e7d9
    text_runs: false
    rules:
      - {name: Fetch Unharmed, when: hit, may: true, do: reduce all}
      - {name: Out of Restraints, if: has restrained, ask: "Teleported before the roll?", do: one bane fewer}
      - {name: Out of the Grab, if: [has grabbed, not target imposes grabbed], ask: "Teleported before the roll?", do: one bane fewer}
      - {name: Blinks Free, if: has grabbed or restrained, ask: "Does it teleport?", to: self, do: end grabbed; end restrained}
Jump Scare:
  - prints: w76fcc64
    text_runs: false
The Pack Defends:
  - prints: wc7d61ea
    rules:
      - {when: damaged, of: ally, ask: "Adjacent?", to: subject, do: halve}
      - {name: The Pack Heals, when: use, if: [spend, recoveries >= 1], do: spend recovery (self); heal recovery value}
Watchdog:
  - prints: weea70fa
    rules: [{do: immune surprised}, {of: ally, if: subject partner, do: immune surprised}]
Lightning Leap:
  - prints: wb70fa97
    text_runs: false
    effect: $1 + M damage
    rules: [{when: hit, ask: "How many squares did it jump?", do: the number lightning damage}]
Shadow in the Mist:
  - prints: w32bb8ea
    text_runs: false
    rules:
      - {when: deals damage, of: enemy, if: [not other is self, not collision], ask: 'Within $1?', do: invisible (next turn); in the mist (next turn)}
      - {name: Hide in the Mist, when: use, may: true, to: self, do: hiding}
    conditions:
      - name: in the mist
        text: It is unseen, and so concealed, until it deals damage.
        rules: [{do: bane on strikes against it}, {when: deals damage, do: end invisible; end in the mist}]
Avalanche Rush:
  - prints: wcc8c12b
    text_runs: false
    effect: $1 + M damage; M < AVERAGE prone
    spend: {effect: M < STRONG prone}
    rules: [{name: Trample, when: landed, if: recipient has prone, ask: 'Through which prone enemies?', to: enemies, pick: any, singly: true, do: M cold damage}]
Terrible Claws:
  - prints: w60885da
    effect: $1 + M damage; M < AVERAGE bleeding (next turn)
    spend: {effect: M < STRONG bleeding (save ends)}
Pounce:
  - prints: we6f384f
    effect: $1 + M damage; M < AVERAGE prone
    spend: {effect: it first jumps as far as its speed; M < STRONG prone}
Foes Forever Frozen:
  - prints: w7a63f4a
    rules: [{when: landed, if: [strike, rampage >= 8, not target object], do: stoned (save ends)}]
Supersniffer:
  - prints: w085a890
    runs: note
Living Arrow:
  - prints: w031cf20
    text_runs: false
    rules:
      - {name: Loosed, if: recipient has grabbed or restrained, to: partner, do: end grabbed; end restrained}
      - {to: partner, do: free strike}
You Let Me Get Too Close:
  - prints: w97a9d94
    rules: [{when: landed, if: [unresisted, target has grabbed from self], ask: "Is the companion beside it?", to: partner, do: free strike}]
Stoned:
  - prints: w6f7419d
    runs: part
    rules:
      - {when: zero, of: enemy, if: [other is self, named petrify]}
      - {when: zero, of: enemy, if: [other is self, strike, rampage >= 8]}
    also:
      - name: Cut the Stone
        effect: "2 x M irreducible damage; end stoned"
        rules: [{when: hit, if: not target has stoned, do: negate}]
On You Like Your Shadow:
  - prints: w2a2c963
    runs: part
    effect: shadowed (encounter, user dies, used again)
    conditions:
      - name: shadowed
        text: The companion shares its space, so a strike on the companion hits it too. Clear this when they part.
        rules:
          - {when: targeted, of: enemy, if: [strike, subject is source]}
    also:
      - name: In Its Shadow
        action: passive
        rules: [{of: ally, if: [subject partner, other has shadowed from self], do: edge on strikes}]
One Roar and We’re Back In the Fight:
  - prints: w58bce34
    rules:
      - {if: not recipient enemy, to: [self, targets], do: $1 surges}
      - {name: Roar's Recovery, if: recipient hurt, to: [self, targets], pick: any, do: recovery}
      - {name: Roar's Second Recovery, if: recipient hurt, to: [self, targets], pick: any, do: recovery}
      - {name: Roar Ends an Effect, if: recipient ailing, to: [self, targets], pick: any, do: end one effect}
Omnomnom:
  - prints: wfde2e83
    runs: part
    tiers: ["$D; M < WEAK swallowed and grabbed and restrained (user dies)", "$D; M < AVERAGE swallowed and grabbed and restrained (user dies)", "$D; M < STRONG swallowed and grabbed and restrained (user dies)"]
    rules:
      - {name: Not Held, when: hit, if: not target has grabbed, do: negate}
      - {name: Too Big to Swallow, when: hit, if: [target has grabbed, target larger], do: negate}
      - name: Makes Room
        when: landed
        if: [unresisted, recipient has swallowed this way, not recipient targeted]
        to: enemies
        do: end grabbed this way
      - {name: Digesting, when: turn start, once: round, to: enemies, if: recipient has swallowed this way, do: $1 + M acid damage}
      - {name: Spat Out, when: loses grabbed, of: enemy, if: subject has swallowed this way, to: subject, do: end restrained this way; end swallowed; prone}
      - {name: Brought Up, when: loses swallowed, of: enemy, if: subject has restrained this way, to: subject, do: end restrained this way; end grabbed this way; prone}
    conditions:
      - {name: swallowed, text: "It is inside the companion. Once it is not grabbed, it is out and prone.", ends_if_source: dies}
Killing Frost:
  - prints: w9c73354
    text_runs: false
    rules: [{when: turn start, to: enemies, if: recipient has restrained this way, do: $1 cold damage}]
Banshee Howl:
  - prints: we6d4624
    rules: [{when: turn start, to: enemies, if: recipient has frightened this way, do: $1 psychic damage}]
Soft Underbelly:
  - prints: wc4b0f70
    tiers: ["$D; A < WEAK bleeding and laid open (save ends)", "$D; A < AVERAGE bleeding and laid open (save ends)", "$D; A < STRONG bleeding and laid open (save ends)"]
    conditions: [{name: laid open, needs: bleeding, rules: [{do: damage weakness $1}]}]
Rip Them Apart!:
  - prints: w5f67bbb
    runs: part
    rules:
      - {if: [target has grabbed, not target has grabbed from self], ask: "Grabbed by its partner?", do: +$2M damage}
      - {name: Torn Apart, when: landed, if: [target health <= $1, recipient enemy], ask: "Which enemies are within $2?", to: pick, do: P < AVERAGE frightened (save ends)}
      - {name: Torn Apart, when: landed, if: [target minion, target health > $1, recipient enemy], ask: "Did it kill one? Which enemies are within $2?", to: pick, do: P < AVERAGE frightened (save ends)}
Behold the Face of Chaos:
  - prints: w3eef08b
    text_runs: false
    rules: [{name: Blinks Free, if: has grabbed or restrained, ask: "Does it teleport?", to: self, do: end grabbed; end restrained}]
Wild Hunt:
  - prints: w51ce38a
    text_runs: false
Life-Drinking Wound:
  - prints: wdbb4763
    rules: [{ask: "Who is within $2 of the target?", to: pick, pick: $1, do: half the damage taken temporary stamina}]
Juggernaut:
  - prints: wd2d2947
    runs: part
    tiers: ["$D; vertical slide $a; M < WEAK prone", "$D; vertical slide $a; M < AVERAGE prone", "$D; vertical slide $a; M < STRONG prone"]
Stare Down:
  - prints: wcbc3c85
    runs: part
    tiers: []
    roll: null
    effect: stared down (user's start)
    conditions:
      - name: stared down
        text: Before it first moves or acts, the companion uses Stare Down (roll). If it does neither, it is frightened (save ends).
        rules: [{when: turn start}]
    also: [{name: Stare Down (roll), roll: intuition, tiers: "$D; $T", effect: end stared down}]
Elements Unleashed:
  - prints: w88d2701
    runs: part
    effect: elemental (self, start)
    conditions:
      - name: elemental
        text: It flies, is immune to the chosen type, and deals $2 of it with a strike or by entering a space. $4 ferocity renews it.
        rules: [{do: damage immunity $3}, {when: uses, if: strike}]
    rules: [{if: spend, to: partner, do: elemental (start)}]
Nature Will Not Harm Us:
  - prints: w2500018
    rules:
      - of: [self, ally]
        if: subject is self or partner
        do: cold immunity $1; fire immunity $1; lightning immunity $1; sonic immunity $1
Born to Run:
  - prints: w61bc81e
    rules: [{of: [self, ally], if: subject is self or partner, do: +$1 speed}]
Reflexes Perfected:
  - prints: wb98e0db
    rules:
      - of: [self, ally]
        if: [subject is self or partner, named free strike or named melee free strike or named ranged free strike]
        do: +$I damage on strikes
There For Each Other:
  - prints: w0bf9f97
    runs: text
    rules: [{when: uses, of: [self, ally], if: [subject is self or partner, named the pack defends, spend]}]
Wildfire Pyre:
  - prints: w8427080
    runs: text
    rules: [{when: uses, of: [self, ally], if: [subject is self or partner, named pyre, spend]}]
Melt Away:
  - prints: w029bb9d
    runs: text
    rules: [{when: damaged, of: [self, ally], if: [subject is self or partner, other enemy], once: round}]
Panther Spirit:
  - prints: w7aa6f06
    runs: text
    rules: [{when: turn start, if: rampage >= 8}]
Foe Bowling:
  - prints: wff97d7c
    text_runs: false
    target: Two creatures, the second being an enemy that the first is pushed beside
Dogpile:
  - prints: w4c807df
    runs: part
    rules: [{when: landed, ask: "What do the highest scores of the allies beside it add up to?", to: targets, do: the number damage}]
For the Pack!:
  - prints: wef9a126
    runs: part
    rules:
      - {when: damaged, if: [is companion, dying or dead], to: pick}
      - {when: use, if: is companion, to: self, do: die}
On the Razor’s Edge:
  - prints: w9e75a5a
    runs: part
    rules: [{if: winded or has bleeding, do: edge}]
Turn the World to Ash:
  - prints: w7bca0f8
    runs: part
    rules: [{if: spend, do: +$5 on the roll}, {if: spend, to: self, do: $6 irreducible damage}]
Battle Frenzy:
  - prints: we7bdbdc
    runs: part
    tiers: [P < WEAK frenzied (this turn), P < AVERAGE frenzied (this turn), frenzied (this turn)]
    conditions: [{name: frenzied, text: It must make a melee free strike at once on whom the beastheart chooses.}]
Let’s Take This Outside:
  - prints: w55ea45e
    runs: part
    effect: in the storm (save ends, user dies)
    rules:
      - {when: turn start, to: enemies, if: recipient has in the storm this way, do: $2 cold damage; $3 fire damage; $4 lightning damage; $5 sonic damage}
      - {name: Storm Breaks, when: dies, of: ally, if: [subject partner, recipient has in the storm this way], to: enemies, do: end in the storm this way}
    conditions: [{name: in the storm, text: "It is shut away with the beastheart and the companion, beside both."}]
Heart of Stone:
  - prints: w44503eb
    rules:
      - {if: rampage >= 8, do: damage immunity $1}
      - {of: ally, if: [subject partner, rampage >= 8], do: damage immunity $1}
Reaping Scythe:
  - prints: w37e6422
    rules: [{when: turn start, if: rampage >= 8, ask: "Which enemies does it pass or move beside?", to: enemies, pick: any, do: M damage}]
Web Slinger:
  - prints: waeae0f6
    runs: text
    rules: [{when: turn start, if: rampage >= 8}]
Lead the Pack:
  - prints: wa083d4e
    text_runs: false
    rules:
      - {to: self, do: free strike}
      - {name: Follow the Pack, ask: "Who was within $2 of where it started?", to: allies, pick: any, do: free strike}
Deadshot:
  - prints: wcc20ac5
    rules: [{name: Still Hidden, if: has hiding, ask: "Hidden as it shot?", to: self, do: hiding}]
Rock Smasher:
  - prints: wee13dd6
    runs: text
    rules: [{when: deals damage, of: ally, if: [subject partner, rolled, other has stoned, rampage >= 8]}]
Life Drinker:
  - prints: wa91b602
    runs: text
    rules: [{when: deals damage, of: [self, ally], if: [subject is self or partner, maneuver or named feral strike, rampage >= 8]}]
