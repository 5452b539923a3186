Ajax Will Pay Well for These Specimens:
  - prints: wf6bff55
    rules:
      - {do: use Levitating Axes}
      # Counting as harmful, it asks for its targets. Named later, they would not be in an area.
      - {if: target is self, do: 0 damage}
Breaching Charge:
  - prints: w0ca57d6
    text_runs: false
    rules:
      - {name: Breaching Charge (wood), if: [cost < 6, recipient enemy], either: true, to: pick, do: $4 damage}
      - {name: Breaching Charge (stone), if: [cost < 6, recipient enemy], either: true, to: pick, do: $5 damage}
      - {name: Breaching Charge (metal), if: [cost < 6, recipient enemy], either: true, to: pick, do: $6 damage}
      - {name: Breaching Charge (wood), if: [cost >= 6, recipient enemy], ask: 'Who is beside any? Add --extra for a second.', to: pick, do: $4 damage}
      - {name: Breaching Charge (stone), if: [cost >= 6, recipient enemy], ask: 'Who is beside any? Add --extra for a second.', to: pick, do: $5 damage}
      - {name: Breaching Charge (metal), if: [cost >= 6, recipient enemy], ask: 'Who is beside any? Add --extra for a second.', to: pick, do: $6 damage}
  - prints: wef9a6f6
    text_runs: false
    rules:
      - {name: Breaching Charge (wood), if: [cost < 6, recipient enemy], either: true, to: pick, do: $3 damage}
      - {name: Breaching Charge (stone), if: [cost < 6, recipient enemy], either: true, to: pick, do: $4 damage}
      - {name: Breaching Charge (metal), if: [cost < 6, recipient enemy], either: true, to: pick, do: $5 damage}
      - {name: Breaching Charge (wood), if: [cost >= 6, recipient enemy], ask: 'Who is beside any? Add --extra for a second.', to: pick, do: $3 damage}
      - {name: Breaching Charge (stone), if: [cost >= 6, recipient enemy], ask: 'Who is beside any? Add --extra for a second.', to: pick, do: $4 damage}
      - {name: Breaching Charge (metal), if: [cost >= 6, recipient enemy], ask: 'Who is beside any? Add --extra for a second.', to: pick, do: $5 damage}
Call to the Wall:
  - prints: w4a75e15
    rules:
      - {when: [damaged, deals damage], if: other enemy, may: true, to: other, do: taunted (next turn)}
Concussive Bolts:
  - prints: wee939c9
    tiers: $D; push $a
    rules:
      - {name: Concussive Bolts (restrained), when: hit, if: [tier 1, target has restrained], ask: 'Restrained by a dwarf?', do: push $a1 (even if restrained)}
      - {name: Concussive Bolts (restrained), when: hit, if: [tier 2, target has restrained], ask: 'Restrained by a dwarf?', do: push $a2 (even if restrained)}
      - {name: Concussive Bolts (restrained), when: hit, if: [tier 3, target has restrained], ask: 'Restrained by a dwarf?', do: push $a3 (even if restrained)}
Concussive Grenade:
  - prints: we2683ff we3d17dd
    text_runs: false
    rules:
      - {when: landed, if: [tier 1, target has restrained], ask: 'Restrained by a dwarf?', do: push $a1 (even if restrained)}
      - {when: landed, if: [tier 2, target has restrained], ask: 'Restrained by a dwarf?', do: push $a2 (even if restrained)}
      - {when: landed, if: [tier 3, target has restrained], ask: 'Restrained by a dwarf?', do: push $a3 (even if restrained)}
Concussive Maul:
  - prints: wb83dd73
    tiers:
      - $D; push $a
      - $D; push $a
      - $D; push $a; M < $b restrained (save ends)
    rules:
      - {name: Concussive Maul (restrained), when: hit, if: [tier 1, target has restrained], ask: 'Restrained by a dwarf?', do: push $a1 (even if restrained)}
      - {name: Concussive Maul (restrained), when: hit, if: [tier 2, target has restrained], ask: 'Restrained by a dwarf?', do: push $a2 (even if restrained)}
      - {name: Concussive Maul (restrained), when: hit, if: [tier 3, target has restrained], ask: 'Restrained by a dwarf?', do: push $a3 (even if restrained)}
Concussive Shockwave:
  - prints: w44893d9
    tiers:
      - $D; push $a; A < $b slowed (save ends)
      - $D; push $a; A < $b slowed (save ends)
      - $D; push $a; A < $b dazed (save ends)
    rules:
      - {name: Concussive Shockwave (restrained), when: hit, if: [tier 1, target has restrained], ask: 'Restrained by a dwarf?', do: push $a1 (even if restrained)}
      - {name: Concussive Shockwave (restrained), when: hit, if: [tier 2, target has restrained], ask: 'Restrained by a dwarf?', do: push $a2 (even if restrained)}
      - {name: Concussive Shockwave (restrained), when: hit, if: [tier 3, target has restrained], ask: 'Restrained by a dwarf?', do: push $a3 (even if restrained)}
  - prints: wf775287
    tiers: $D; push $a; A < $b slowed (save ends)
    rules:
      - {name: Concussive Shockwave (restrained), when: hit, if: [tier 1, target has restrained], ask: 'Restrained by a dwarf?', do: push $a1 (even if restrained)}
      - {name: Concussive Shockwave (restrained), when: hit, if: [tier 2, target has restrained], ask: 'Restrained by a dwarf?', do: push $a2 (even if restrained)}
      - {name: Concussive Shockwave (restrained), when: hit, if: [tier 3, target has restrained], ask: 'Restrained by a dwarf?', do: push $a3 (even if restrained)}
Cupola:
  - prints: wdac879d
    rules:
      - {to: allies, ask: 'Riding the walker, against an ability that damages?', do: bane on abilities against it}
Don't Let Them Escape!:
  - prints: w37c9cfc
    text_runs: false
    rules: [{if: recipient enemy, to: pick, do: use Levitating Axes}]
End Effect:
  - prints: w90a07d8
Ensnaring Chains:
  - prints: w5f3ac47
    rules:
      - {if: target has prone or restrained or slowed, do: free strike}
      - {if: target has prone or restrained or slowed, do: end prone; end restrained; end slowed; restrained (save ends)}
Escort the Prisoners:
  - prints: w775593a
    runs: note
Grasping Claws:
  - prints: w3f91b58
    rules:
      - {when: landed, if: target has restrained from self, do: pull $1 (even if restrained)}
      - {when: landed, if: [target has restrained, not target has restrained from self], ask: 'Restrained by a dwarf?', do: pull $1 (even if restrained)}
Handaxes:
  - prints: wee939c9
    tiers: $D; push $a
    rules:
      - {name: Handaxes (restrained), when: hit, if: [tier 1, target has restrained], ask: 'Restrained by a dwarf?', do: push $a1 (even if restrained)}
      - {name: Handaxes (restrained), when: hit, if: [tier 2, target has restrained], ask: 'Restrained by a dwarf?', do: push $a2 (even if restrained)}
      - {name: Handaxes (restrained), when: hit, if: [tier 3, target has restrained], ask: 'Restrained by a dwarf?', do: push $a3 (even if restrained)}
Indirect Fire:
  - prints: w23e3d2e
    runs: note
Intercepting Shield:
  - prints: w1e86cf7
    rules: [{when: targeted, of: ally, if: [strike, not targeted], ask: 'Adjacent?', do: redirect; halve}]
Levitating Axes:
  - prints: wd6fbd97 wf4bfe8f
    tiers: $D; slide $a
    rules:
      - {if: spend, to: targets, pick: any, ask: 'Moved adjacent to an ally of the lord?', do: restrained (next turn)}
      - {name: Levitating Axes (restrained), when: hit, if: [tier 1, target has restrained], ask: 'Restrained by a dwarf?', do: slide $a1 (even if restrained)}
      - {name: Levitating Axes (restrained), when: hit, if: [tier 2, target has restrained], ask: 'Restrained by a dwarf?', do: slide $a2 (even if restrained)}
      - {name: Levitating Axes (restrained), when: hit, if: [tier 3, target has restrained], ask: 'Restrained by a dwarf?', do: slide $a3 (even if restrained)}
Magnetomancy:
  - prints: w82cf8d4
    spend: {effect: '', keywords: [area, psionic]}
    rules:
      - {name: Not restrained, when: hit, if: [spend, not target has restrained], do: negate}
      - {if: [not spend, not target is self], do: vertical slide $1}
      - {if: [not spend, target is self], ask: 'Who slides?', to: pick, pick: 1, do: vertical slide $1}
      - {name: Magnetomancy (restrained), if: target has restrained, ask: 'Restrained by a dwarf?', do: vertical slide $1 (even if restrained)}
Maul:
  - prints: wb581f8e
    tiers: $D
    rules:
      - {if: target has restrained, do: +$1 damage}
      - {name: Maul (grabbed), when: landed, if: tier 3, either: true, do: grabbed}
      - {name: Maul (prone), when: landed, if: tier 3, either: true, do: prone}
  - prints: wb91a06c
    tiers: $D
    rules:
      - {name: Maul (grabbed), when: landed, if: tier 3, either: true, do: grabbed}
      - {name: Maul (prone), when: landed, if: tier 3, either: true, do: prone}
Mobile Prison Harness:
  - prints: w6aeefa3
    rules:
      - {when: [turn start, force moved], of: enemy, if: [subject has restrained or slowed, not subject has harnessed], ask: 'Has it come adjacent to the walker?', to: subject, do: restrained and harnessed (save ends)}
      - {when: gains slowed, of: enemy, if: [subject acting, not subject has harnessed], ask: 'Has it come adjacent to the walker?', to: subject, do: restrained and harnessed (save ends)}
    conditions:
      - name: harnessed
        text: A bane on its power rolls. It moves with the walker.
        needs: restrained
        rules: [{do: bane on power rolls}]
    also:
      - name: Mobile Prison Harness (caught)
        rules: [{if: [target has restrained or slowed, not target is self], do: restrained and harnessed (save ends)}]
Portable Ballista:
  - prints: w17de4b8
    tiers: $D; push $a
    rules:
      - {when: landed, ask: 'Now adjacent to an object or a wall?', do: restrained (next turn)}
      - {name: Portable Ballista (collision), if: spend, to: pick, ask: 'Pushed into a creature? Name both.', do: restrained (next turn)}
      - {name: Portable Ballista (restrained), when: hit, if: [tier 1, target has restrained], ask: 'Restrained by a dwarf?', do: push $a1 (even if restrained)}
      - {name: Portable Ballista (restrained), when: hit, if: [tier 2, target has restrained], ask: 'Restrained by a dwarf?', do: push $a2 (even if restrained)}
      - {name: Portable Ballista (restrained), when: hit, if: [tier 3, target has restrained], ask: 'Restrained by a dwarf?', do: push $a3 (even if restrained)}
Rappelling Barrage:
  - prints: w6ae33d7
    text_runs: false
    rules:
      - {do: free strike}
      - {name: Rappelling Barrage (shared), to: allies, pick: any, if: [recipient is dwarf, not recipient acted], ask: 'Who else acts this turn?', do: free strike}
Reel Them In:
  - prints: w5da95fa
    rules:
      - {if: [not target has restrained or slowed, not target is self], do: pull $1}
      - {if: [target has slowed, not target has restrained, not target is self], do: pull $1 + $2}
      - {name: Reel Them In (restrained), if: target has restrained, ask: 'Restrained by a dwarf?', do: pull $1 + $2 (even if restrained)}
Sleep Grenade:
  - prints: wf161b97
    keywords: [area, ranged, weapon]
    tiers: $D; I < $a dazed and drowsy (save ends)
    conditions:
      - name: drowsy
        text: Its scores count as $1 lower against potencies.
        needs: dazed
        rules: [{do: potency +$1 against it}]
Snaring Crossbow:
  - prints: w5c14ecc
    effect: pull $1
    rules:
      - {name: Snaring Crossbow (restrained), if: target has restrained, ask: 'Restrained by a dwarf?', do: pull $1 (even if restrained)}
      - name: Snaring Crossbow (out of the grab)
        if: [unresisted, target has grabbed, not target has grabbed from self, not target has restrained]
        ask: 'Did the quota end the grab?'
        do: pull $1 (even if restrained)
Snaring Javelin:
  - prints: wb6fcd39
    tiers: $D; pull $a
    rules:
      - {name: Snaring Javelin (restrained), when: hit, if: [tier 1, target has restrained], ask: 'Restrained by a dwarf?', do: pull $a1 (even if restrained)}
      - {name: Snaring Javelin (restrained), when: hit, if: [tier 2, target has restrained], ask: 'Restrained by a dwarf?', do: pull $a2 (even if restrained)}
      - {name: Snaring Javelin (restrained), when: hit, if: [tier 3, target has restrained], ask: 'Restrained by a dwarf?', do: pull $a3 (even if restrained)}
Snaring Line:
  - prints: w48e7f48 wa272c71 wec58fe2
    text_runs: false
    effect: snaring line (encounter) (scene)
    rules: [{name: it is a minion, when: always, if: minion, do: cannot use snaring line}]
    conditions:
      - name: snaring line
        text: 'An enemy tests again as it starts a turn on the line, or first enters it in a round.'
        rules:
          - {when: [turn start, force moved], of: enemy, ask: 'Starting on the line, or first entering it this round?', to: subject, do: use Snaring Line Test}
    also:
      - name: Snaring Line Test
        keywords: [area, magic]
        test: agility
        tiers: $D; $T
Split Shot:
  - prints: w09b9376
    rules:
      - {when: deals damage, if: [rolled, not other minion, not recipient targeted], to: pick, pick: 1, ask: 'Anything adjacent to the target?', do: $2 damage}
      - {when: deals damage, if: [rolled, other minion], to: pick, pick: 1, ask: 'Anything adjacent to that minion?', do: $2 damage}
Steam-Powered Snare:
  - prints: w3fd1f1e
    roll: null
    test: might
  - prints: w4614627
    effect: steam snare (encounter) (scene)
    conditions:
      - name: steam snare
        text: 'An enemy tests again as it starts a turn in the area, or first enters it in a round.'
        rules:
          - {when: [turn start, force moved], of: enemy, ask: 'Starting in the snare, or first entering it this round?', to: subject, do: use Steam-Powered Snare Test}
    also:
      - name: Steam-Powered Snare Test
        keywords: [area, weapon]
        test: might
        tiers: $D; $T
Stone Walker:
  - prints: we480440
    runs: note
Stone Wave:
  - prints: w7959b14
    text_runs: false
    tiers: $D; push $a; R < $b slowed (save ends)
    rules:
      - {name: Stone Wave (restrained), when: hit, if: [tier 1, target has restrained], ask: 'Restrained by a dwarf?', do: push $a1 (even if restrained)}
      - {name: Stone Wave (restrained), when: hit, if: [tier 2, target has restrained], ask: 'Restrained by a dwarf?', do: push $a2 (even if restrained)}
      - {name: Stone Wave (restrained), when: hit, if: [tier 3, target has restrained], ask: 'Restrained by a dwarf?', do: push $a3 (even if restrained)}
Test Your Metal!:
  - prints: wd5cf7a1
    runs: note
Tile Slide:
  - prints: w0a1e126
    tiers:
      - $D; slide $a; M < $b slowed (save ends)
      - $D; slide $a; M < $b slowed (save ends)
      - $D; slide $a; M < $b restrained (save ends)
    rules:
      - {name: Tile Slide (restrained), when: hit, if: [tier 1, target has restrained], ask: 'Restrained by a dwarf?', do: slide $a1 (even if restrained)}
      - {name: Tile Slide (restrained), when: hit, if: [tier 2, target has restrained], ask: 'Restrained by a dwarf?', do: slide $a2 (even if restrained)}
      - {name: Tile Slide (restrained), when: hit, if: [tier 3, target has restrained], ask: 'Restrained by a dwarf?', do: slide $a3 (even if restrained)}
We Have a Quota!:
  - prints: w9a7e418
    rules:
      - {when: use, if: [unresisted, target has slowed], do: end grabbed; end slowed; restrained (save ends)}
      - {when: gains slowed, of: anyone, if: [other is self, subject has grabbed], to: subject, do: end grabbed; end slowed; restrained (save ends)}
      - {when: hit, if: [named Snaring Line or named Snaring Line Test, tier 2, target has slowed], do: snagged twice (EoT)}
      - {when: landed, if: target has snagged twice, do: end snagged twice; end grabbed; end slowed; restrained (save ends)}
    conditions: [{name: snagged twice, text: It was already slowed as the line caught it.}]
Whistling Axes:
  - prints: w1f959e5
    tiers: $D
    rules:
      - {when: landed, if: [tier 3, not recipient enemy], to: pick, ask: 'Which ally is adjacent to the target?', do: free strike}
  - prints: we3aaf10 wf776b96
    tiers: $D
    effect: no reactions (round)
    rules:
      - {when: landed, if: [tier 3, not recipient enemy], to: pick, ask: 'Which ally is adjacent to the target?', do: free strike}
Wide Axe:
  - prints: w3acf390
    text_runs: false
    tiers: $D; slide $a
    rules:
      - {name: Wide Axe (restrained), when: hit, if: [tier 1, target has restrained], ask: 'Restrained by a dwarf?', do: slide $a1 (even if restrained)}
      - {name: Wide Axe (restrained), when: hit, if: [tier 2, target has restrained], ask: 'Restrained by a dwarf?', do: slide $a2 (even if restrained)}
      - {name: Wide Axe (restrained), when: hit, if: [tier 3, target has restrained], ask: 'Restrained by a dwarf?', do: slide $a3 (even if restrained)}
Your Weapon Is Useless:
  - prints: w516fbb2
    rules:
      - {when: targeted, of: [self, ally], if: [melee, strike], ask: 'In range?', to: other, do: halve; $1 damage}
Armor-Piercing Shell:
  - prints: w81f9e5b we3b0c44
    text_runs: false
    rules: [{do: ignore temporary health}]
