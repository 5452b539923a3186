Witty Banter:
  - prints: w08f9efb
    rules: [{to: pick, do: end one effect}, {if: spend, to: pick, do: recovery}]
Hypnotic Overtones:
  - prints: wc4e48c6
Dramatic Reversal:
  - prints: w11a92ac
    tiers: ["free strike; may shift $a square first", "reversing (round); free strike; may shift $a squares first", "reversing (round); free strike; may shift $a squares first"]
    rules: [{if: tier = 3, may: true, do: recovery}]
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
    text_runs: false
    effect: "choreography (self, encounter)"
    conditions: [{name: choreography, text: Allies who start a turn in the aura have +$1 speed for it.}]
Acrobatics:
  - prints: w19de842
    text_runs: false
    effect: "acrobatics (self, encounter)"
    conditions:
      - name: acrobatics
        text: "Allies who start a turn in the aura get tier $1 on one jump, tumble or climb."
Blocking:
  - prints: w4aa3337
    effect: "blocking (self, encounter)"
    conditions:
      - name: blocking
        text: As its turn ends it can teleport $P creatures within the aura.
        rules: [{when: turn end}]
Revitalizing Limerick:
  - prints: wb24eb8e
    effect: "limerick (self, encounter)"
    conditions:
      - name: limerick
        text: "As its turn ends, some in the aura can spend a Recovery."
        rules:
          - name: Revitalizing Limerick
            when: turn end
            ask: "Up to $P in the aura?"
            to: pick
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
            ask: "One that it has not struck yet?"
            to: pick
            do: use Lightning Strike
    also: [{name: Lightning Strike, keywords: [magic, ranged, strike], roll: presence, tiers: $D}]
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
    runs: part
    effect: free strike
Harsh Critic:
  - prints: w8ea60ef
    effect: criticized (user's start)
    conditions:
      - name: criticized
        text: The tiers of its next ability only deal their damage.
        rules:
          - {when: hit, if: rolled, ask: "Is there no Effect that it keeps?", do: damage only}
          - {when: uses, do: end criticized}
    runs: part
Star Power:
  - prints: w3b2bae3
    runs: part
    effect: "star power (self, EoT)"
    conditions:
      - name: star power
        text: "It is faster, and its next power roll is at least tier $2."
        rules: [{when: [uses, tests], if: tier < $2}]
We Meet at Last:
  - prints: w0dfe6bd
    text_runs: false
    effect: "met at last (encounter); messages (self, encounter)"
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
    rules: [{when: damaged, of: [self, ally], if: [melee, strike], to: subject, do: free strike}]
Appeal to the Muses:
  - prints: w4c1ef68
    runs: part
    rules:
      - {when: turn gain, if: roll = $1, ask: "Appealed?", do: gain $2; +$3 Malice}
      - {when: turn gain, if: roll = $4, ask: "Appealed?", to: pick, do: gain $5; +$6 Malice}
      - {when: turn gain, if: roll = $7, ask: "Appealed, and all for one hero?", to: pick, do: gain $8}
      - name: The Muses' Price
        when: turn start
        if: not tracked
        ask: "Appealed, and rolled a $1?"
        do: +$3 Malice
Foil:
  - prints: w3f57fb2
    rules: [{when: round start, if: not imposes foil, to: pick, do: foil (encounter)}]
    conditions:
      - name: foil
        text: It and the troubadour have a double edge against each other.
        rules:
          - {if: other is source, do: double edge against it}
          - {if: target is source, do: double edge on ability rolls}
Quick Rewrite:
  - prints: wa29d603
    text_runs: false
Flip the Script:
  - prints: wb587d9b
    text_runs: false
    rules: [{if: target has slowed, ask: "Teleported?", do: end slowed}]
Instigator:
  - prints: w04a067e
    text_runs: false
    effect: taunted (next turn)
Method Acting:
  - prints: w27c53f7
    rules:
      - {when: hit, may: true, do: $1 corruption damage}
      - {when: hit, may: true, do: "bleeding (self, save ends)"}
Star Solo:
  - prints: w0c837a3
    runs: part
Dramatic Monologue:
  - prints: w141f82f
    rules:
      - {name: Rousing Tale, if: not target enemy, either: true, do: "edge on power rolls (user's start, once)"}
      - {name: Heroic Tale, if: not target enemy, either: true, do: $4 surges}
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
        rules: [{when: turn start, of: [self, ally]}]
Take Two!:
  - prints: w9ab1ae7
    runs: part
    effect: "take two (self, encounter)"
    conditions:
      - name: take two
        text: A hero who starts a turn in the aura can reroll its first tier $1.
        rules: [{when: uses, of: [self, ally], once: turn, if: [subject acting, tier = $1]}]
Fix It in Post:
  - prints: wea213f3
    runs: text
    rules: [{when: turn start, may: true}]
Equal Billing:
  - prints: wb01d2f5
    runs: text
    rules: [{when: fight start}]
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
    runs: text
    rules: [{when: fight start}]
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
        rules: [{when: turn end, ask: 'Which enemies are in the area?', to: pick, do: use Phantoms Attack}]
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
            do: edge on power rolls (EoT)
Second Album:
  - prints: w8d1ffe6
    runs: note
En Garde!:
  - prints: wb652ab5
    effect: owes free strike (round)
    text_runs: false
    rules: [{ask: 'Did it strike back?', do: free strike}]
Fake Your Death:
  - prints: w0019209
    text_runs: false
    effect: invisible (self, next turn); playing dead (self, next turn)
    conditions:
      - name: playing dead
        text: It is unseen and $1 faster, until it is hurt, acts, or its false corpse is touched.
        rules:
          - {when: damaged, do: end invisible; end playing dead}
          - {when: uses, if: [main action or maneuver, not named fake your death], do: end invisible; end playing dead}
Virtuoso Performances:
  - prints: w8d1ffe6
    runs: note
