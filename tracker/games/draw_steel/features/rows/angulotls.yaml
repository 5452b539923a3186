Acid Grasp:
  - prints: wfa4a6d3
    effect: acid-marked
    rules:
      - {when: targeted, if: [strike, other has acid-marked this way], to: other, do: $1 acid; end acid-marked this way}
    conditions:
      - name: acid-marked
        text: Its next strike on the daybringer costs it $1 acid damage.
Adhesive:
  - prints: wa775787
    rules: [{when: turn end, once: fight, do: 'sticky residue (scene, encounter)'}]
    conditions:
      - name: sticky residue
        text: It lies wherever the slink ended a turn, and holds all but angulotls.
        rules:
          - when: [turn start, force moved]
            of: [ally, enemy]
            if: not subject is angulotl
            ask: 'Does it enter or leave the residue, and spend no maneuver?'
            to: subject
            do: restrained (EoT)
Blowgun:
  - prints: w6ff4c9b
    rules: [{cost: $1, do: M < $2 weakened and envenomed (save ends)}]
    conditions:
      - name: envenomed
        text: It takes $3 poison as its turns start.
        needs: weakened
        rules: [{when: turn start, do: $3 poison}]
  - prints: wc302dcc
    spend: {effect: M < $1 weakened and envenomed (save ends)}
    conditions:
      - name: envenomed
        text: It takes $2 poison as its turns start.
        needs: weakened
        rules: [{when: turn start, do: $2 poison}]
Hookclaw:
  - prints: w342e32b
    tiers: [$D, $D, $D; grabbed and hooked]
    conditions:
      - name: hooked
        text: 'While it is held, it takes $1 lightning as its turns start.'
        needs: grabbed
        rules: [{when: turn start, do: $1 lightning}]
Hop and Chop:
  - prints: wd22a598
    text_runs: false
Hop To It:
  - prints: wcdacbc4
    text_runs: false
    rules: [{ask: 'Does it land in cover or concealment?', to: self, do: use Hide}]
It Is Day:
  - prints: wcc59cfb
    rules:
      - {to: enemies, do: illuminated (encounter); end hiding}
      - {name: Lit objects, to: pick, if: recipient object, ask: 'Which objects are on the map?', do: illuminated (encounter)}
      - {to: enemies, if: recipient has wet, do: $1 acid; end wet}
      - {to: [self, allies], if: recipient is angulotl, do: double edge on strikes (once)}
    conditions:
      - name: illuminated
        text: Strikes on it have an edge. It cannot hide or turn invisible.
        rules: [{do: edge on strikes against it; immune hiding; immune invisible}]
Leapfrog:
  - prints: w20b033a
    text_runs: false
    effect: 'leapfrog (scene, round)'
    conditions:
      - name: leapfrog
        text: An angulotl that another moves through may jump $1.
Moisturizing End Effect:
  - prints: w9bd1094
    rules:
      - name: End Effect (damage)
        when: turn end
        if: saving
        either: true
        do: $1 irreducible damage; end one save effect
        once: turn
      - name: End Effect (wet)
        when: turn end
        if: [saving, recipient has wet]
        ask: 'Is one of the wet beside it?'
        either: true
        to: [allies, enemies]
        pick: 1
        do: end wet; end one save effect (self)
New Dawn:
  - prints: w69cbc30
    effect: summon $1 Angulotl Pollywog
Nip:
  - prints: wa442261 weee1ed0
Noxious Bubble:
  - prints: wfda37dd w1d2fec3
    text_runs: false
    roll: null
    test: null
    tiers: []
    effect: 'noxious bubble (scene, encounter); +1 bubbles (self)'
    counters: [bubbles]
    conditions:
      - name: noxious bubble
        text: It bursts when it is touched or damaged.
        rules:
          - when: turn start
            of: anyone
            ask: 'Does it burst? Name the enemies beside it.'
            to: pick
            do: use Bubble Bursts
    also:
      - name: Bubble Bursts
        test: might
        keywords: [area, magic]
        tiers: $D; $T
        effect: end noxious bubble (self); -1 bubbles (self)
        rules:
          - {when: hit, if: target ally, do: negate}
          - {name: Another bubble, if: bubbles >= 2, to: self, do: 'noxious bubble (scene, encounter)'}
          - name: Soaked by the bubble
            if: recipient is angulotl
            ask: 'Which angulotls were beside it?'
            to: pick
            do: wet (encounter)
            once: turn
Plague of Frogs:
  - prints: wcb52d68
    text_runs: false
    rules: [{to: [self, targets], if: [not recipient minion, not recipient enemy], do: free strike}]
Poison Dart:
  - prints: wd9e760f
    rules: [{if: target hurt, do: edge}]
Quick Snack:
  - prints: wecfcf2d
    rules:
      - when: turn start
        of: ally
        if: [subject is angulotl, not subject minion]
        ask: 'Does it eat a pollywog in reach, as a maneuver?'
        to: subject
        do: heal $1; wet (next turn); die (self)
Rainfall:
  - prints: w2660c86
    effect: 'downpour (scene, round)'
    rules:
      - {ask: 'Under the open sky? Name them if not all.', to: [self, allies, enemies], do: wet (encounter)}
    conditions:
      - name: downpour
        text: Whoever comes under the open sky is wet.
        rules: [{when: [turn end, arrives], of: anyone, if: not subject has wet, ask: 'Was it under the open sky?', to: subject, do: wet (encounter)}]
Refulgent Beams:
  - prints: w7807424 wd711236
    conditions:
      - name: illuminated
        text: Strikes on it have an edge. It cannot hide or turn invisible.
        rules: [{do: edge on strikes against it; immune hiding; immune invisible}]
Resonating Croak:
  - prints: wcb089b4
    text_runs: false
    keywords: [area]
    rules: [{when: hit, if: target is angulotl, do: negate}]
Shocking:
  - prints: waf92e13
    rules:
      - when: turn start
        if: recipient has wet
        ask: 'Which of the wet are within $2? Add --extra $1 for each further clawfish.'
        to: enemies
        pick: any
        do: $1 lightning
Sun Lamp:
  - prints: w2a8f76a
    effect: 'sun lamp (self, start)'
    conditions:
      - name: sun lamp
        text: Angulotls that start their turns within $1 are healed and quickened.
        rules:
          - when: turn start
            of: ally
            if: subject is angulotl
            once: turn
            per: subject
            ask: 'Within $1?'
            to: subject
            do: heal $2; +$3 speed (EoT)
Tonguelash:
  - prints: w798ae64
    effect: wet (save ends)
    rules:
      - {when: hit, if: target ally, do: negate}
      - {if: target ally, do: wet (encounter); pull $1 (no stability)}
Tongue Slap:
  - prints: w779715d
    spend: {effect: pull $2}
    rules:
      - {when: uses, of: enemy, if: [strike, not other enemy, not critical, tier >= 2], ask: 'In reach?', to: subject, do: tier -$1}
Toxiferous:
  - prints: w85ec860
    rules:
      - {when: targeted, if: [melee, other enemy, not minion], ask: 'Adjacent?', to: other, do: $1 poison}
      - {when: targeted, if: [melee, other enemy, minion, called or targets < 2], ask: 'Adjacent?', to: other, do: $1 poison}
      - {when: targeted, if: [melee, other enemy, minion, not called, targets >= 2], ask: 'How many of its targets are these, and adjacent?', to: other, do: $1 x the number poison}
      - {when: gains grabbed, if: [other enemy, not melee], ask: 'Adjacent?', to: other, do: $1 poison}
