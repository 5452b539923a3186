Bully:
  - prints: w6a378d6
    text_runs: false
    rules: [{to: [self, allies], if: recipient is ogre, do: free strike}]
Club Swing:
  - prints: we5b0a3f
    effect: clubbed (this turn)
    conditions:
      - name: clubbed
        text: If the club's push hurts it, it takes $1 more.
        rules: [{when: damaged, if: [not typed, not strike, not area], ask: 'Was that the first damage from the push?', to: subject, do: $1 damage}]
Crush Underfoot:
  - prints: w15cc73b
    rules: [{if: target has prone, do: +$1 damage}]
Defiant Anger:
  - prints: wa34a8ad
    rules: [{if: winded, do: damage immunity $1}]
Destructive Path:
  - prints: w4fd1bd5
    runs: note
Earth-Breaking Jump:
  - prints: wb319ddb
    text_runs: false
Excessive Anger:
  - prints: w08eeab3
    rules:
      - {if: minions <= $3, do: damage immunity $1; speed $2}
Grabby Hand:
  - prints: w0e9afeb
    tiers: [$D, $D; grabbed; held fast (encounter), $D; grabbed; held fast (encounter)]
    conditions:
      - name: held fast
        text: A bane on escaping this grab.
        needs: grabbed
        rules: [{if: named Escape Grab, do: bane on power rolls}]
Horrible Bellow:
  - prints: w9b74676
    tiers: I < $a frightened and cowed (save ends)
    conditions:
      - name: cowed
        text: Ogres have an edge on strikes against it.
        needs: frightened
        rules: [{if: other is ogre, do: edge on strikes against it}]
In My Stead:
  - prints: wb62d30a
    runs: text
    rules: [{when: uses, if: named Free Strike}]
Limited Vision:
  - prints: w722ad3b
    rules: [{when: damaged, if: ranged, do: it may move $2 squares toward the attacker}]
People Bowling:
  - prints: w22082b8
    text_runs: false
    rules: [{if: target has grabbed from self, do: end grabbed}]
Pitchfork Catapult:
  - prints: w4cf1b2e
    spend: {effect: M < $1 bleeding (save ends)}
Rampage:
  - prints: w8dbbaef
    runs: part
    effect: rampage (scene, round)
    conditions:
      - name: rampage
        text: 'Ogres have damage immunity $1 and +$2 damage. Heroic abilities aimed at one cost $3 less, down to $4.'
        rules:
          - {of: [self, ally], if: subject is ogre, do: damage immunity $1}
          - {of: [self, ally], if: [subject is ogre, not malice], do: +$2 damage on abilities}
          - {when: targeted, of: [self, ally], if: [subject is ogre, other enemy, cost > $4]}
Royal Anger:
  - prints: w30631bf
    rules: [{if: minions <= $2, do: damage immunity $1}]
Shockwave:
  - prints: waa03526
    text_runs: false
    keywords: [area]
    test_or: [agility]
    rules: [{name: Too big, when: hit, if: target size > $3, do: negate}]
Throw Fit:
  - prints: w0846439
    text_runs: false
    rules:
      - {if: [not captained, recipient size <= 1], to: pick, ask: 'Throwing something adjacent of size 1?', do: A < $1 vertical push $2 (no stability)}
      - {if: [captained, recipient size <= 1], to: pick, ask: 'Throwing something adjacent of size 1?', do: A < $1 vertical push $3 (no stability)}
Wild Slam:
  - prints: wf1f606d
    rules: [{do: automatic total $1}]
