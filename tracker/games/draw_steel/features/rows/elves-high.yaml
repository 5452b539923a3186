Aetherweb:
  - prints: w4903a26
    text_runs: false
    rules:
      - {when: landed, if: [tier 1, recipient enemy], to: pick, ask: "Which enemies within $1 stay apart from this target?", do: R < $a1 slowed (save ends)}
      - {when: landed, if: [tier 2, recipient enemy], to: pick, ask: "Which enemies within $1 stay apart from this target?", do: R < $a2 slowed (save ends)}
      - {when: landed, if: [tier 3, recipient enemy], to: pick, ask: "Which enemies within $1 stay apart from this target?", do: R < $a3 restrained (save ends)}
And the Sun Forsook Her Children:
  - prints: w19e5dc0 wcade776
    text_runs: false
    tiers: $D; pull $a; the pull is toward the cube's centre
  - prints: w84b5aad
    runs: part
    roll: null
    test: presence
    tiers: $D; pull $a; the pull is toward the cube's centre
Awash:
  - prints: w2e12958
    tiers: $D; $T
    rules:
      - {name: Wash away, when: landed, if: [tier 2, unresisted], either: true, do: push $b2}
      - {name: Wash away, when: landed, if: [tier 3, unresisted], either: true, do: slide $b3}
      - {name: Knock down, when: landed, if: [tier 2, unresisted], either: true, do: prone}
      - {name: Knock down, when: landed, if: [tier 3, unresisted], either: true, do: prone}
Blood Haze:
  - prints: wb14aafb
    text_runs: false
    effect: blood haze (scene, next round)
    rules: [{to: self, ask: "Does it end its shift concealed, and hide?", do: use Hide}]
    conditions:
      - name: blood haze
        text: It blocks enemies' line of effect, and gives those inside damage weakness $1.
        rules: [{to: enemies, ask: "In the haze?", do: damage weakness $1}]
Bright Bolt:
  - prints: w7aedaf4
    effect: lit up (user's start)
    conditions:
      - name: lit up
        text: It cannot hide.
        rules: [{do: immune hiding}]
Buck:
  - prints: wb9d975d
    runs: part
    rules:
      - {if: target ally, do: bucked (this turn); vertical slide $1 (no stability)}
      - {if: [target is self, recipient ally], to: pick, pick: 1, ask: "Who rides it?", do: bucked (this turn); vertical slide $1 (no stability)}
    conditions:
      - name: bucked
        text: A fall does not hurt it.
        rules:
          - {do: falls 999 shorter}
          - {name: Lands Prone, when: falls, if: squares >= 2, ask: "Still 2 squares or more, less its Agility?", do: prone}
But We Will Change Her Mind:
  - prints: w7647041
    runs: part
    rules: [{to: [self, targets], if: not recipient enemy, do: glowing}]
    conditions:
      - name: glowing
        text: Its free strike is magic, and may have $1 targets.
Catalyst:
  - prints: wb0ba26b
    runs: text
    rules: [{when: turn start}]
Chaincast:
  - prints: w72b72af
    runs: note
Dweomer Burst:
  - prints: w18306a1
    rules: [{when: zero, if: recipient enemy, to: pick, ask: "Which enemies are adjacent?", do: bane on strikes (once)}]
Elemental Uproar:
  - prints: we525f03
    runs: part
    text_runs: false
    rules: [{if: [target ally, target is elemental], do: free strike}]
Enough!:
  - prints: wc66168d
    rules:
      - {when: targeted, of: [self, ally], if: other enemy, ask: "Within distance?", to: other, do: use Lightning Rod}
Fountains Roar, Now Free From the Earth:
  - prints: w3a32761
    runs: part  # Other effects that no save or turn's end would end are not offered.
    rules:
      - {name: End an effect, when: landed, if: [target ally, target ailing], either: true, do: end one effect}
      - {name: End prone, when: landed, if: [target ally, target has prone], either: true, do: end prone}
      - {name: End grabbed, when: landed, if: [target ally, target has grabbed], either: true, do: end grabbed}
      - {name: End marked, when: landed, if: [target ally, target has marked], either: true, do: end marked}
      - {name: End judged, when: landed, if: [target ally, target has judged], either: true, do: end judged}
Gift From an Accursed Tome:
  - prints: w480abe7 we48f387
    text_runs: false
    tiers: $N cold, poison or corruption damage
    rules:
      - {name: it is a minion, when: always, if: minion, do: cannot use gift from an accursed tome}
      - {when: landed, if: [cold, tier 1], do: R < $a1 slowed (save ends)}
      - {when: landed, if: [cold, tier 2], do: R < $a2 slowed (save ends)}
      - {when: landed, if: [cold, tier 3], do: R < $a3 slowed (save ends)}
      - {when: landed, if: [poison, tier 1], do: R < $a1 weakened (save ends)}
      - {when: landed, if: [poison, tier 2], do: R < $a2 weakened (save ends)}
      - {when: landed, if: [poison, tier 3], do: R < $a3 weakened (save ends)}
      - {when: landed, if: [corruption, tier 1], do: R < $a1 frightened (save ends)}
      - {when: landed, if: [corruption, tier 2], do: R < $a2 frightened (save ends)}
      - {when: landed, if: [corruption, tier 3], do: R < $a3 frightened (save ends)}
      - {name: Cold and slowed, when: landed, pick: all, either: true, if: [not cold or poison or corruption, tier 1], do: R < $a1 slowed (save ends)}
      - {name: Cold and slowed, when: landed, pick: all, either: true, if: [not cold or poison or corruption, tier 2], do: R < $a2 slowed (save ends)}
      - {name: Cold and slowed, when: landed, pick: all, either: true, if: [not cold or poison or corruption, tier 3], do: R < $a3 slowed (save ends)}
      - {name: Poison and weakened, when: landed, pick: all, either: true, if: [not cold or poison or corruption, tier 1], do: R < $a1 weakened (save ends)}
      - {name: Poison and weakened, when: landed, pick: all, either: true, if: [not cold or poison or corruption, tier 2], do: R < $a2 weakened (save ends)}
      - {name: Poison and weakened, when: landed, pick: all, either: true, if: [not cold or poison or corruption, tier 3], do: R < $a3 weakened (save ends)}
      - {name: Corruption and frightened, when: landed, pick: all, either: true, if: [not cold or poison or corruption, tier 1], do: R < $a1 frightened (save ends)}
      - {name: Corruption and frightened, when: landed, pick: all, either: true, if: [not cold or poison or corruption, tier 2], do: R < $a2 frightened (save ends)}
      - {name: Corruption and frightened, when: landed, pick: all, either: true, if: [not cold or poison or corruption, tier 3], do: R < $a3 frightened (save ends)}
Heartpiercer:
  - prints: w0ec2a3d
    spend: {effect: a $1 cube within $2, keywords: [area, ranged, weapon]}
Heavy Arrow:
  - prints: w711030a
    text_runs: false
Heckle:
  - prints: w35a0380
    text_runs: false
In Defiance of Time:
  - prints: w964eb2b
    effect: defying time (scene, round)
    conditions:
      - name: defying time
        text: High elves have $1 more speed, and a free strike at an adjacent enemy that one of them uses an ability on.
        rules:
          - {of: [self, ally], if: subject is high elf, do: +$1 speed}
          - {when: targeted, of: enemy, if: [other is high elf, not other enemy, not free, recipient is high elf, not recipient enemy], ask: "Which high elves are adjacent to it?", to: pick, do: free strike}
Instill Regret:
  - prints: wda016ed
    runs: part
    rules:
      - {if: spend, do: potency +$1}
      - {when: landed, if: [spend, unresisted, target has weakened from self], do: regretful}
    conditions:
      - name: regretful
        text: If this outlasts the fight, it has no activity at its next respite. Clear it then.
        outlasts_fight: true
        rules:
          - {when: loses weakened, if: source present or dead, do: end regretful}
          - {when: turn start, of: anyone, if: [source present or dead, not has weakened from source], do: end regretful}
Kiss of Death:
  - prints: w02dcac9
    effect: death-kissed (next turn)
    rules: [{name: Only for an ally, when: hit, if: not target ally, do: negate}]
    conditions:
      - name: death-kissed
        text: It has $1 more speed, always gets tier $2, and dies as its next turn ends.
        rules:
          - {do: +$1 speed; automatic tier $2 on power rolls}
          - {when: turn end, do: die}
Lightning Rod:
  - prints: wb5a5350
    effect: lightning rod (user's start)
    conditions:
      - name: lightning rod
        text: The ordinator's high elf allies have an edge against it.
        rules:
          - {if: [other is high elf, other enemy, not other is source], do: edge on ability rolls against it}
Like the Wind:
  - prints: w4e0647d
    runs: note
Magic Beacon:
  - prints: wcbdc275
    rules:
      - {to: allies, if: subject is high elf or wode elf or shadow elf, ask: "Cast from the ordinator's space?", do: double edge on magic abilities}
Otherworldly Blessing:
  - prints: w4949803
    rules: [{when: turn start, if: saving, may: true, do: shorten all effects}]
Otherworldly Grace:
  - prints: wdd74642
    rules: [{when: turn start, if: saving, may: true, do: shorten one effect}]
Razor's Edge:
  - prints: wbc39f3b
    tiers: [$D, $D, $D; R < $a bleeding and laid open (save ends)]
    conditions:
      - name: laid open
        text: The bloodletter's side has a double edge against it while it bleeds.
        needs: bleeding
        rules: [{if: other enemy, do: double edge on ability rolls against it}]
Recall:
  - prints: wd8c536e
    text_runs: false
    rules:
      - {to: [self, targets], if: not recipient enemy, do: $1 temporary health}
      - {name: Teleports free, when: landed, if: [recipient ally, target has grabbed or restrained], ask: "Did it teleport?", do: end grabbed; end restrained}
Shared Otherworldly Grace:
  - prints: we69806a
    rules:
      - {when: turn start, if: saving, ask: "Has its rider Otherworldly Grace?", do: shorten one effect}
Spark of Life:
  - prints: wb0b5551
    runs: part
    rules:
      - when: turn start
        if: [recipient is soot crow or brambleguard or ceramic horse, recipient dead or bereft]
        ask: "Reviving one that is adjacent?"
        to: pick
        pick: 1
        do: revive $2; one minion leaves (self); a further mote that does so this turn is yours to apply
Stomp:
  - prints: w1d95f22
    rules: [{if: target has prone, do: +$1 damage}]
Summon Elemental:
  - prints: w20aeb31
    rules:
      - {name: Summon motes, either: true, do: summon $1 Elemental Mote}
      - {name: Summon crows, either: true, do: summon $2 Soot Crow}
  - prints: w4c73bfd
    runs: part
    rules:
      - {name: Summon motes, if: not spend, either: true, do: summon $2 Elemental Mote}
      - {name: Summon crows, if: not spend, either: true, do: summon $3 Soot Crow}
      - {name: Summon a horse, if: spend, either: true, do: summon $4 Ceramic Horse}
      - {name: Summon a brambleguard, if: spend, either: true, do: summon $5 Brambleguard; set its Stamina to half yourself}
  - prints: w91190ed
    runs: part
    rules:
      - {name: Summon motes, if: not spend, either: true, do: summon $1 Elemental Mote}
      - {name: Summon crows, if: not spend, either: true, do: summon $2 Soot Crow}
      - {name: Summon a horse, if: spend, either: true, do: summon $3 Ceramic Horse}
      - {name: Summon a brambleguard, if: spend, either: true, do: summon $4 Brambleguard; set its Stamina to half yourself}
Sweeping Blade:
  - prints: w09f2388
    text_runs: false
    rules:
      - {name: Sweep on, if: [tier $1, recipient enemy, not recipient targeted], to: pick, pick: 1, ask: "Who is next to the target?", do: free strike}
      - {name: Trip both, if: [tier $1, target agility < $2, recipient agility < $2], to: enemies, pick: 2, ask: "Both struck, and both A < $2? Name both.", do: prone}
Thicket and Thorns:
  - prints: wf8fcef4
    rules: [{when: turn start, of: enemy, once: turn, per: subject, ask: "Adjacent?", to: subject, do: $1 damage}]
Twystrd:
  - prints: w62d28e9
    text_runs: false
Wall of Roses:
  - prints: w1d3b5a6
    runs: part
    effect: speed 0 (self) (start); rose wall (self) (start)
    conditions:
      - name: rose wall
        text: Allies who start beside it heal $3, and may make their weapon abilities magic that turn.
        rules: [{when: turn start, of: ally, once: turn, per: subject, ask: "Adjacent?", to: subject, do: heal $3; its weapon abilities may be magic this turn}]
Windwalk:
  - prints: w7c47f58 we1dc053
    text_runs: false
    rules: [{to: self, ask: "Still off the ground?", do: prone}]
Wyrd Warp:
  - prints: wc59dea6
    runs: note
