Witty Banter:
  - prints: w08f9efb
    rules:
      - {when: use, if: [not spend, recipient ailing or saving or has slowed or weakened], to: allies, pick: $1, do: end one effect}
      - {when: use, if: spend, to: allies, pick: $1, do: end one effect; recovery}
Hypnotic Overtones:
  - prints: wc4e48c6
Dramatic Reversal:
  - prints: w11a92ac
    tiers: ["free strike; may shift $a square first", "reversing (round); free strike; may shift $a squares first", "reversing (round); free strike; may shift $a squares first"]
    rules:
      - {name: Reversal Recovery, when: landed, if: [tier = 3, target hurt], pick: any, do: recovery}
      - {if: [not targeted, tier = 1], to: self, do: free strike}
      - {if: [not targeted, tier >= 2], to: self, do: reversing (round); free strike}
      - {name: Own Recovery, if: [not targeted, tier = 3, hurt], may: true, to: self, do: recovery}
    conditions:
      - name: reversing
        text: The free strike that it was given has an edge.
        rules:
          - {if: named Melee Free Strike or named Ranged Free Strike or named Free Strike, do: edge on strikes}
          - {when: uses, if: named Melee Free Strike or named Ranged Free Strike or named Free Strike, do: end reversing}
          - {when: turn end, of: anyone, do: end reversing}
Harmonize:
  - prints: w81fb54b
    runs: text
    rules: [{when: uses, of: ally, if: [targets = $1, cost <= $2, other enemy]}]
Choreography:
  - prints: wee82bcd
    effect: "choreography (self, encounter)"
    conditions:
      - name: choreography
        text: Those who start a turn in the aura are faster for it.
        rules:
          - {when: turn start, do: +$1 speed (EoT)}
          - {when: turn start, of: ally, ask: "In the aura?", to: subject, do: +$1 speed (EoT)}
Acrobatics:
  - prints: w19de842
    effect: "acrobatics (self, encounter)"
    conditions:
      - name: acrobatics
        text: "Allies who start a turn in the aura get tier $1 on one jump, tumble or climb."
        rules:
          - of: [self, ally]
            if: subject acting
            once: turn
            ask: "A jump, tumble or climb, by one who started in the aura?"
            do: automatic tier $1 on tests
Blocking:
  - prints: w4aa3337
    effect: "blocking (self, encounter)"
    conditions:
      - name: blocking
        text: As its turn ends it can teleport $P creatures within the aura.
        rules:
          - {when: turn end}
          - name: Teleport Free
            when: turn end
            if: recipient has grabbed or restrained
            ask: "Teleported within the aura?"
            to: pick
            pick: $P
            do: end grabbed; end restrained
Revitalizing Limerick:
  - prints: wb24eb8e
    effect: "limerick (self, encounter)"
    conditions:
      - name: limerick
        text: "As its turn ends, some in the aura can spend a Recovery."
        rules:
          - name: Revitalizing Limerick
            when: turn end
            if: recipient hurt
            ask: "In the aura?"
            to: [self, allies]
            pick: $P
            do: recovery
“Thunder Mother”:
  - prints: w58bf262
    tiers: []
    roll: null
    effect: "thunder mother (self, encounter)"
    conditions:
      - name: thunder mother
        text: Lightning strikes a new target as each round ends.
        rules:
          - name: Thunder Mother
            when: round end
            if: not recipient has thunderstruck from self
            ask: "One that it has not struck yet?"
            to: pick
            pick: 1
            do: use Lightning Strike
      - {name: thunderstruck, text: The troubadour's lightning does not strike it again.}
    also:
      - name: Lightning Strike
        keywords: [magic, ranged, strike]
        roll: presence
        tiers: $D
        rules: [{when: landed, if: not target minion, do: thunderstruck (encounter)}]
“Ballad of the Beast”:
  - prints: w960c096
    effect: "ballad (self, encounter)"
    conditions:
      - name: ballad
        text: A surge for each hero who starts a turn in the aura.
        rules:
          - {name: Ballad of the Beast, when: turn start, do: $1 surges}
          - name: Ballad of the Beast
            when: turn start
            of: ally
            ask: "In the aura?"
            to: subject
            do: $1 surges
Drama:
  - prints: wd51fe32
    runs: part
    rules: [{when: dies}]
Scene Partner:
  - prints: wc044fbf
    runs: note
Routines:
  - prints: wc5609a1
    runs: note
Zeitgeist:
  - prints: w26de93f
    runs: note
Allow Me to Introduce Tonight’s Players:
  - prints: w819f912
    text_runs: false
    rules:
      - {to: allies, do: double bane against it (round)}
      - {to: enemies, if: recipient has surprised, do: end surprised}
Classic Chandelier Stunt:
  - prints: we4cb276
    text_runs: false
    rules: [{to: [self, targets], do: swinging (this turn); free strike}]
    conditions:
      - name: swinging
        text: The melee free strike that it was given adds twice its highest score.
        rules:
          - {do: cannot use ranged free strike}
          - when: hit
            if: named Melee Free Strike or named Free Strike
            do: "M, A, R, I or P damage; M, A, R, I or P damage"
          - {when: uses, if: named Melee Free Strike or named Ranged Free Strike or named Free Strike, do: end swinging}
Harsh Critic:
  - prints: w8ea60ef
    effect: criticized (user's start)
    conditions:
      - name: criticized
        text: The tiers of its next ability only deal their damage.
        rules:
          - {when: hit, if: rolled, ask: "Is there no Effect that it keeps?", do: damage only}
          - {when: uses, if: not malice, do: end criticized}
          - {when: uses, if: [malice, rolled], do: end criticized}
    runs: part
Star Power:
  - prints: w3b2bae3
    effect: "at least tier $2 on power rolls (self, EoT, once)"
    spend: {effect: it is faster still}
    rules:
      - {if: [not spend, not has dazzling], to: self, do: shining (EoT)}
      - {if: spend, to: self, do: end shining; dazzling (EoT)}
    conditions:
      - {name: shining, text: It has $1 more speed., rules: [{do: +$1 speed}]}
      - {name: dazzling, text: It has $3 more speed., rules: [{do: +$3 speed}]}
We Meet at Last:
  - prints: w0dfe6bd
    text_runs: false
    effect: "met at last (encounter); messages (self, encounter)"
    rules:
      - {name: Motivate, if: target ally, may: true, do: $1 surges}
      - {name: Dispirit, if: target enemy, may: true, do: "bane on ability rolls (user's start, once)"}
    conditions:
      - {name: met at last, text: It and the troubadour can target each other from afar.}
      - name: messages
        text: Once a turn it can hearten or dispirit the one that it has met.
        rules:
          - name: Motivate
            when: turn start
            if: recipient has met at last from self
            may: true
            to: allies
            do: $1 surges
          - name: Dispirit
            when: turn start
            if: recipient has met at last from self
            may: true
            to: enemies
            do: "bane on ability rolls (user's start, once)"
Riposte:
  - prints: wbca387e
    rules:
      - {when: damaged, of: [self, ally], if: [melee, strike, other enemy], to: subject, do: free strike}
      - {when: damaged, of: [self, ally], if: [named Free Strike, not called, other enemy], ask: "In melee?", to: subject, do: free strike}
Appeal to the Muses:
  - prints: w4c1ef68
    rules:
      - {when: turn gain, if: roll = $1, ask: "Appealed?", do: gain $2; +$3 Malice}
      - {when: turn gain, if: roll = $4, ask: "Appealed?", to: [self, allies], pick: 1, do: gain $5; +$6 Malice}
      - {when: turn gain, if: roll = $7, ask: "Appealed, all for one?", to: [self, allies], pick: 1, either: true, do: gain $8}
      - {name: Shared Appeal, when: turn gain, if: roll = $7, ask: "Appealed, shared out?", to: [self, allies], pick: $8, either: true, do: gain 1}
      - {name: The Muses' Price, when: turn start, if: not tracked, ask: "Appealed, and rolled a $1?", either: true, do: +$3 Malice}
      - {name: The Muses' Toll, when: turn start, if: not tracked, ask: "Appealed, and rolled a $4?", either: true, do: +$6 Malice}
Foil:
  - prints: w3f57fb2
    rules: [{when: round start, if: not imposes foil, to: pick, pick: $1, do: foil (encounter)}]
    conditions:
      - name: foil
        text: It and the troubadour have a double edge against each other.
        rules:
          - {if: other is source, do: double edge against it}
          - {if: target is source, do: double edge on ability rolls}
          - {name: Foiled, ask: "Against the troubadour?", do: double edge on tests}
          - {name: Foiled, of: anyone, if: subject is source, ask: "Against the foil?", do: double edge on tests}
Quick Rewrite:
  - prints: wa29d603
    text_runs: false
Flip the Script:
  - prints: wb587d9b
    text_runs: false
    rules: [{when: use, if: recipient has slowed or grabbed or restrained, ask: "Teleported?", to: [self, targets], pick: any, do: end slowed; end grabbed; end restrained}]
Instigator:
  - prints: w04a067e
    text_runs: false
    effect: taunted (next turn); provoked (this turn)
    rules: [{name: Shift the Blame, when: landed, if: [target has taunted this way, not target minion], ask: "A willing ally beside it?", to: allies, pick: 1, do: blamed (this turn)}]
    conditions:
      - {name: provoked, text: An ally of the troubadour can take this taunt over., needs: taunted, one_bearer: true}
      - name: blamed
        text: The taunt is now its own.
        rules:
          - {when: gains blamed, if: recipient has provoked, to: enemies, do: taunted (next turn)}
          - {when: gains blamed, do: end blamed}
Method Acting:
  - prints: w27c53f7
    rules:
      - {when: hit, may: true, do: $1 corruption damage}
      - {when: hit, may: true, do: "bleeding (self, save ends)"}
Star Solo:
  - prints: w0c837a3
    runs: part
    counters: [solo rounds]
    rules:
      - {if: [cost >= 1, not target has upstaged this way], do: end solo rounds; +$1 solo rounds; upstaged (encounter)}
      - {name: Encore, if: target has upstaged this way, do: no cost}
    conditions:
      - name: upstaged
        text: Star Solo costs nothing against it.
        rules:
          - {when: round end, if: solo rounds < 1, do: end upstaged}
          - {when: round end, if: solo rounds >= 1, do: -1 solo rounds}
Dramatic Monologue:
  - prints: w141f82f
    text_runs: false
    target: One creature
    spend: {targets: 1}
    rules:
      - {name: Rousing Tale, if: target ally, either: true, do: "edge on power rolls (user's start, once)"}
      - {name: Heroic Tale, if: target ally, either: true, do: $4 surges}
      - {name: Insult, if: target enemy, do: "bane on power rolls (next turn, once)"}
Turnabout Is Fair Play:
  - prints: wc0a8a09
    runs: text
    rules: [{when: uses, of: anyone, if: edge or bane}]
Missed Cue:
  - prints: w823d989
    runs: text
    rules: [{when: fight start, if: not has surprised}]
Melodrama Alternative:
  - prints: w77ed687
    runs: text
    rules: [{when: fight start}]
Spotlight:
  - prints: wce803ea
    runs: part
    effect: "spotlight (self, encounter)"
    conditions:
      - name: spotlight
        text: "Each hero who starts a turn in the aura has $1 more resource, for that turn only."
        rules:
          - {when: turn start, of: [self, ally], ask: "In the aura?", to: subject, do: gain $1; spotlit (EoT)}
      - {name: spotlit, text: 'It loses that $1 of its resource, unless it has spent some.', rules: [{when: turn end}]}
Take Two!:
  - prints: w9ab1ae7
    runs: part
    effect: "take two (self, encounter)"
    conditions:
      - name: take two
        text: A hero who starts a turn in the aura can reroll its first tier $1.
        rules: [{when: uses, of: [self, ally], once: turn, if: [subject acting, tier = $1], ask: "Its first, and it started in the aura?", do: reroll}]
Fix It in Post:
  - prints: wea213f3
    runs: text
    rules: [{when: turn start, may: true}]
Equal Billing:
  - prints: wb01d2f5
    runs: part
    rules: [{when: fight start}, {do: +$2 on saves}, {name: Equal Billing (bond), of: ally, ask: "The bonded hero?", do: +$2 on saves}]
Roar of the Crowd:
  - prints: w689f3e7
    runs: part
    rules: [{do: immune frightened}, {name: The Crowd Roars, when: healed}]
Dramaturgy:
  - prints: w2529603
    runs: text
    rules: [{when: turn gain}]
Deleted Scene:
  - prints: w554fbfa
    runs: text
    rules: [{when: uses, of: anyone, once: round, if: rolled, may: true}]
My Reputation Precedes Me:
  - prints: w88ccbf2
    runs: note
Formal Introductions:
  - prints: wc7447c8
    rules:
      - {when: fight start, ask: "Has a foe here had the troubadour's notice?", do: lend $3 hero tokens; +$2 Malice; announced (scene) (encounter)}
    conditions:
      - name: announced
        text: A foe here has had its notice, and the Director gains more Malice each round.
        rules: [{when: round start, do: +$2 Malice}]
Applause:
  - prints: w2405254
    runs: note
Artful Flourish:
  - prints: w2a69295
    text_runs: false
Infernal Gavotte:
  - prints: w152aa7e
    text_runs: false
Tough Crowd:
  - prints: w74c68c9
    text_runs: false
    tiers: []
    roll: null
    effect: tough crowd (self, encounter)
    conditions:
      - name: tough crowd
        text: Its phantoms can attack as each of its turns ends.
        rules: [{when: turn end, if: recipient enemy, ask: 'Which enemies are in the area?', to: pick, do: use Phantoms Attack}]
    also:
      - name: Phantoms Attack
        keywords: [area, magic]
        roll: presence
        tiers: ['$D; M < WEAK pull $a', '$D; M < AVERAGE pull $a', '$D; M < STRONG pull $a']
Upstage:
  - prints: wdc235bb
    text_runs: false
    rules: [{when: hit, if: not target enemy, do: negate}]
“Fire Up the Night”:
  - prints: w4e0f124
    text_runs: false
    effect: "night fire (self, encounter)"
    conditions:
      - name: night fire
        text: "Those who start a turn in the aura ignore concealment and can search freely."
        rules:
          - name: Fire Up the Night
            of: [self, ally]
            if: subject acting
            ask: "Started in the aura, and is a bane for concealment?"
            do: one bane fewer on strikes
“Never-Ending Hero”:
  - prints: w20ab167
    runs: part
    effect: "never-ending hero (self, encounter)"
    conditions:
      - name: never-ending hero
        text: "The dying who start a turn in the aura have an edge, and ignore bleeding."
        rules:
          - when: turn start
            of: [self, ally]
            if: subject dying
            ask: "In the aura?"
            to: subject
            do: edge on power rolls (EoT); immune bleeding (EoT); skip any roll that it still owes for blood loss this turn
Second Album:
  - prints: w8d1ffe6
    runs: note
En Garde!:
  - prints: wb652ab5
    effect: owes free strike (this turn)
    text_runs: false
    rules: [{if: target present, ask: 'Did it strike back?', do: free strike}]
Fake Your Death:
  - prints: w0019209
    text_runs: false
    effect: invisible (self, next turn); playing dead (self, next turn)
    conditions:
      - {name: invisible, text: It has concealment., rules: [{do: bane on strikes against it}]}
      - name: playing dead
        text: It is unseen and faster, until it is hurt, acts, or its false corpse is touched.
        rules:
          - {do: +$1 speed}
          - {when: damaged, do: end invisible this way; end playing dead}
          - {when: uses, if: [main action or maneuver, not named fake your death], do: end invisible this way; end playing dead}
Virtuoso Performances:
  - prints: w8d1ffe6
    runs: note
Extensive Rewrites:
  - prints: w3e3406b
    text_runs: false
    tiers: [P < WEAK slide $a (no stability), P < AVERAGE slide $a (no stability), P < STRONG slide $a (no stability)]
    rules:
      - {when: landed, if: [resisted, tier 1], do: slide $a1}
      - {when: landed, if: [resisted, tier 2], do: slide $a2}
      - {when: landed, if: [resisted, tier 3], do: slide $a3}
Twist at the End:
  - prints: w0599f35
    runs: part
    rules:
      - {if: [target dead, not target is leader or solo], ask: "What is half of its Stamina?", do: revive the number}
      - {name: Only the Dead, when: hit, if: target present or is leader or is solo, do: negate}
Action Hero:
  - prints: wb25093b
    runs: part
    rules:
      - {name: Pulled Punch, when: hit, if: [not critical, not target minion], do: spared (this turn)}
      - {name: Pulled Punch, when: landed, if: [target has spared this way, damage = 0], do: end spared}
    conditions:
      - name: spared
        text: This blow leaves it on $1 Stamina at least.
        rules: [{when: zero, do: revive $1; take back whatever its own fall has set off}, {when: damaged, do: end spared}]
Greatest of All Time:
  - prints: wb22262c
    runs: text
    rules: [{when: tests}]
Rising Tension:
  - prints: wf9c4cb3
    text_runs: false
    effect: gain $1; end slowed; end weakened; rising tension (next turn)
    rules: [{if: not target acted, do: goes next (start)}]
    conditions:
      - name: rising tension
        text: One power roll of its next turn has a double edge.
        rules: [{if: acting, may: true, once: turn, do: double edge on power rolls}]
Love Song:
  - prints: wc550a87
    runs: part
    effect: $1 temporary stamina; serenaded (encounter)
    conditions: [{name: serenaded, text: The troubadour can take its damage instead., rules: [{when: damaged}]}]
Power Ballad:
  - prints: wc9c0eb1
    effect: power ballad (encounter)
    conditions:
      - name: power ballad
        text: While winded it can give back half of the damage that it takes.
        rules: [{when: damaged, if: [winded, other enemy], ask: "Winded before the hit?", to: other, do: half the damage taken damage}]
Epic:
  - prints: wea25acb
    rules: [{name: Hero of the Epic, when: use, to: allies, pick: $1, do: epic hero (encounter)}]
    conditions:
      - name: epic hero
        text: It can strike the epic's villain after each of that one's abilities.
        rules:
          - when: uses
            of: enemy
            if: subject has bane on ability rolls or double bane on ability rolls or double bane on power rolls from ability Epic
            may: true
            to: subject
            do: free strike
Dramatic Reveal:
  - prints: wf2c7e79
    effect: dramatic reveal (self, encounter)
    conditions:
      - name: dramatic reveal
        text: When it fells a creature, an ally can teleport there, and one of the two can strike.
        rules:
          - {when: zero, of: enemy, if: [other is self, not subject has spared], ask: "An ally teleports there: who strikes?", to: [self, allies], pick: 1, do: among petals (this turn); free strike}
          - name: Revealed Free
            when: zero
            of: enemy
            if: [other is self, not subject has spared, recipient has grabbed or restrained]
            ask: "Who teleports there?"
            to: allies
            pick: 1
            do: end grabbed; end restrained
      - name: among petals
        text: The free strike that it was given is a melee one.
        rules:
          - {do: cannot use ranged free strike}
          - {when: uses, if: named Melee Free Strike or named Free Strike, do: end among petals}
Saved in the Edit:
  - prints: w8d51843
    runs: part
    effect: editing (self, encounter)
    conditions:
      - name: editing
        text: Whom it hurts, or lets spend a Recovery, can be given a weakness, an immunity, or a trade of speed and stability.
        rules:
          - {name: Edit in a Weakness, when: deals damage, if: [rolled, other present], either: true, to: other, do: badly edited (user's start)}
          - {name: Edit in a Weight, when: deals damage, if: [rolled, other present], either: true, to: other, do: +$P stability (user's start); -$P speed (user's start)}
          - {name: Edit in a Lightness, when: deals damage, if: [rolled, other present], either: true, to: other, do: -$P stability (user's start); +$P speed (user's start)}
          - {when: healed, of: [self, ally], if: acting}
      - name: badly edited
        text: Magic, psionic and weapon abilities find a weakness in it.
        rules: [{if: magic or psionic or weapon, do: damage weakness $P}]
Blood on the Stage:
  - prints: wba9dbe6
    tiers: [$D; $T, $D; $T, $D; M < STRONG bleeding (save ends)]
    rules: [{when: landed, if: [tier 3, resisted], do: bleeding (EoT)}]
We Can’t Be Upstaged!:
  - prints: w79a1647
    text_runs: false
    effect: "unupstaged (self, encounter)"
    conditions: [{name: unupstaged, text: Those who start a turn in the aura can shift $P farther.}]
Verbal Duel:
  - prints: w10a8d3c
    runs: text
    rules: [{when: turn start, if: imposes foil}]
Feedback:
  - prints: waa0babd
    rules: [{when: hit, if: target has prone, do: negate}]
Jam Session:
  - prints: w3963935
    text_runs: false
    rules: [{do: +$1 speed (next turn)}, {name: Join the Jam, when: use, ask: "Who else is in the area?", to: [self, allies], pick: any, do: +$1 speed (next turn)}]
Melt Their Faces:
  - prints: w1597bfd
    tiers: $D; push $a (no stability)
Legendary Drum Fill:
  - prints: w8b20a18
    rules: [{to: [self, targets], do: $1 surges; drum fill (encounter)}]
    conditions: [{name: drum fill, text: It gains a surge each round., rules: [{when: round start, do: $2 surges}]}]
Moonlight Sonata:
  - prints: w9680abb
    runs: part
    effect: "sonata (self, encounter)"
    conditions: [{name: sonata, text: 'Dead allies in the aura can go on taking short turns, and then are dust.', rules: [{when: dies, of: ally}]}]
Radical Fantasia:
  - prints: w9be028c
    runs: part
    effect: "fantasia (self, encounter)"
    conditions:
      - name: fantasia
        text: Those in the aura move others farther, ignore rough ground, and have one triggered action free each round.
        rules: [{when: turn start, of: [self, ally], ask: "In the aura?", to: subject, do: +$1 forced movement (EoT)}]
Bolstering Banter:
  - prints: w71e9173
    runs: text
    rules: [{when: turn start, may: true}]
Crowd Favorites:
  - prints: w8d1ffe6
    runs: note
Medley:
  - prints: w6d0755d
    rules: [{do: $1 performances at once}]
The Show Must Go On:
  - prints: w8bd5b0b
    tiers: ["$D; P < WEAK penned in (EoT)", "$D; P < AVERAGE penned in (save ends)", "$D; P < STRONG penned in (save ends)"]
    conditions: [{name: penned in, text: It will not leave the area.}]
    rules:
      - {when: landed, if: [tier 3, resisted], do: penned in (EoT)}
      - {name: On with the Show, when: use, ask: "Within its distance?", to: allies, pick: any, do: "at least tier $1 on tests (user's start, once)"}
Masterwork:
  - prints: w56c9eda
    runs: part
    rules: [{when: uses, if: signature, ask: "The signature ability that bears its name?", do: edge; $2 surge now}]
Fight Choreography:
  - prints: wb2ab1d4
    runs: part  # Each strike is offered for one use: name all of its targets as you take it.
    effect: slide $2 (no stability); owes free strike (this turn)
    rules: [{to: self, do: owes free strike (this turn)}]
