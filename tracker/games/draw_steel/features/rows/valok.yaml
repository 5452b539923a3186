Break Ground:
  - prints: w27c4f88
    runs: part
    roll: null
    test: agility
    tiers:
      - $D; prone and can't stand (EoT); it falls into the fissure
      - $D; prone; it hangs on to the edge
      - $D; it may shift clear of the fissure
  - prints: w855a153
    text_runs: false
    roll: null
    test: agility
    tiers:
      - $D; fall $1; prone and can't stand (EoT)
      - $D; prone; it hangs on to the edge
      - $D; it may shift clear of the fissure
Build Wall:
  - prints: we50a165
    runs: note
Burning Oil:
  - prints: w802c819
    runs: part
    tiers: [$D; burning (save ends), $D; burning (EoT), $D]
    effect: burning oil (encounter) (scene)
    conditions:
      - name: burning oil
        text: 'Difficult terrain, where enemies take $3 fire damage for each square that they enter.'
        rules: [{when: turn end, of: enemy}]
      - name: burning
        text: It takes $1 fire damage as each of its turns starts. An object takes $2 as each round ends.
        rules:
          - {when: turn start, if: not object, do: $1 fire damage}
          - {when: round end, if: object, do: $2 fire damage}
  - prints: wf906a8c
    runs: part
    roll: null
    test: agility
    tiers: [$D; burning (save ends), $D; burning (EoT), $D]
Chief's Command:
  - prints: w1c1b864
    text_runs: false
    effect: extra action
    rules: [{when: hit, if: not target ally, do: negate}]
Crafted to Perfection:
  - prints: w7245ce4
    runs: note
Destructive Rollout:
  - prints: w62df74f
    text_runs: false
    rules:
      - {name: Destructive Rollout (damage), to: pick, singly: true, if: [not recipient object, not recipient is self], do: $2 damage}
      - {name: Destructive Rollout (prone), to: pick, if: [not recipient object, not recipient is self], do: prone}
Drill Press:
  - prints: w78e3d4f wcd6898c
    text_runs: false
I Was Not Commanded to Wait:
  - prints: wba20c5f
    effect: not waiting (round) (scene)
    conditions:
      - name: not waiting
        text: As each turn ends, one valok can shift $2 or make a free strike.
        rules:
          - {when: turn end, of: anyone, to: [self, allies], if: [recipient is valok, recipient present], pick: 1, ask: 'Which valok strikes, if none shifts $2?', do: owes free strike (this turn)}
Lay the Foundation:
  - prints: w3fd1f1e w6d6c514 wcc8e394
    text_runs: false
    tiers: []
    test: null
    roll: null
    effect: wet concrete (encounter) (scene)
    conditions:
      - name: wet concrete
        text: Difficult terrain. An enemy that starts its turn there makes a Might test.
        rules:
          - {when: turn start, of: enemy, ask: 'In the concrete?', to: subject, do: use Lay the Foundation Test}
    also:
      - name: Lay the Foundation Test
        test: might
        tiers: $T
Magnetic Pull:
  - prints: w681e99b
    text_runs: false
    effect: M < $3 it is pulled the farther
    rules:
      - {name: Too big, when: hit, if: target size > $1, do: negate}
      - {when: landed, if: resisted, do: pull $2}
      - {when: landed, if: unresisted, do: pull $4}
      - {name: Magnetic Pull (strike), to: targets, pick: any, if: [recipient enemy, not recipient object], ask: 'Who ended up adjacent?', do: free strike}
      - {name: Magnetic Pull (object), to: targets, pick: any, if: recipient object, ask: 'Which ended up adjacent?', do: free strike value damage}
Miner Inconvenience:
  - prints: w1229518
    rules: [{when: targeted, if: strike, do: damage only; dust cloud (round)}]
    conditions:
      - name: dust cloud
        text: 'While it stays in the $1 burst of dust, strikes do it nothing but damage.'
        rules: [{when: targeted, if: strike, ask: 'Still in the dust?', do: damage only}]
Multivok Maintenance:
  - prints: wb00d41f
    rules:
      - {when: turn start, to: allies, if: [recipient is servok, recipient hurt], pick: any, ask: 'Which are within $1?', do: heal $2}
Prismacore Cannon:
  - prints: w15ff0a5
    tiers: $N irreducible damage; $T
    once: round
Quick Blast:
  - prints: w1cf636d
    tiers: $N irreducible damage; $T
    rules: [{when: damaged, if: [other enemy, not collision]}]
Quick Shield:
  - prints: w18e6d5b
    runs: part
    counters: [shields]
    rules:
      - {when: afflicted, of: [self, ally], if: [subject ailing, shields = 0], ask: 'In range?', to: subject, do: $1 temporary health}
      - {when: afflicted, of: [self, ally], if: [subject ailing, shields > 0], ask: 'In range? Give $1, less $2 for each earlier shield.', to: subject, do: the number temporary health}
      - {when: use, if: [not target is self, shields = 0], do: $1 temporary health}
      - {when: use, if: [not target is self, shields > 0], ask: 'Give $1, less $2 for each earlier shield.', do: the number temporary health}
      - {when: use, to: self, do: +1 shields}
Rapid Logic Overdrive:
  - prints: w94a3882
    runs: part
    counters: [overdrives]
    rules:
      - {to: [self, allies], if: [recipient is valok, recipient saving], do: end one save effect}
      - {to: [self, allies], if: recipient is valok, do: +1 overdrives}
    conditions:
      - name: overdrive
        text: Valok have +$2 damage on strikes and +$3 speed for each time it was bought. Past five, add the rest by hand.
        rules:
          - {of: [self, ally], if: subject is valok, do: +$2 damage on strikes; +$3 speed}
          - {name: overdrive 2, of: [self, ally], if: [subject is valok, overdrives >= 2], do: +$2 damage on strikes; +$3 speed}
          - {name: overdrive 3, of: [self, ally], if: [subject is valok, overdrives >= 3], do: +$2 damage on strikes; +$3 speed}
          - {name: overdrive 4, of: [self, ally], if: [subject is valok, overdrives >= 4], do: +$2 damage on strikes; +$3 speed}
          - {name: overdrive 5, of: [self, ally], if: [subject is valok, overdrives >= 5], do: +$2 damage on strikes; +$3 speed}
          # A latecomer takes over the count, since it may be the next to buy.
          - {when: arrives, of: ally, if: [subject is valok, overdrives >= 1, subject overdrives < 1], to: subject, do: +1 overdrives}
          - {when: arrives, of: ally, if: [subject is valok, overdrives >= 2, subject overdrives < 2], to: subject, do: +1 overdrives}
          - {when: arrives, of: ally, if: [subject is valok, overdrives >= 3, subject overdrives < 3], to: subject, do: +1 overdrives}
          - {when: arrives, of: ally, if: [subject is valok, overdrives >= 4, subject overdrives < 4], to: subject, do: +1 overdrives}
          - {when: arrives, of: ally, if: [subject is valok, overdrives >= 5, subject overdrives < 5], to: subject, do: +1 overdrives}
    effect: overdrive (encounter) (scene)
Repeater:
  - prints: wc009d4f
    rules:
      - {if: [target is valok, target acting or acted], do: extra action}
      - {if: [target is valok, not target acting, not target acted], do: repeating (round)}
    conditions:
      - name: repeating
        text: It has a further main action when its turn comes.
        rules: [{when: turn start, do: extra action; end repeating}]
Servok Siege Machine:
  - prints: w8e8a070
    rules: [{if: other object, do: +$1 damage on abilities}]
Sputter:
  - prints: wa1e0b40
    rules: [{when: damaged, if: [other enemy, not collision], ask: 'In range?'}]
    tiers: $T; A < $a its space becomes wet concrete
Targeting Beam:
  - prints: w59e0123
    tiers: $N irreducible damage; A < $a slowed and painted (save ends)
    conditions:
      - name: painted
        text: While the beam slows it, strikes against it have a double edge.
        needs: slowed
        rules: [{do: double edge on strikes against it}]
Unload Rocks:
  - prints: w33e5447 w5940a5b
    text_runs: false
    roll: null
    test: agility
    tiers: [$D; slide $a; dust blind (save ends), $D; $T, $D]
    conditions:
      - name: dust blind
        text: The miner's allies have concealment from it.
        rules: [{if: [other enemy, not other is source], do: bane on strikes}]
Valiar Axe:
  - prints: waa05eb6 we87e19e
    effect: axe scarred (encounter)
    rules: [{if: target has axe scarred from self, do: double edge}]
    conditions:
      - name: axe scarred
        text: This bodyguard's Valiar Axe has a double edge against it.
Valiar Cloak:
  - prints: w203c9c6
    runs: part
    rules:
      - {when: targeted, of: ally, if: [other enemy, not targeted], ask: 'In range?', do: redirect}
      - {when: targeted, of: ally, if: [other enemy, targeted, not subject minion], ask: 'In range?', do: negate}
      # In an area, this would spare every minion that is caught.
      - {when: targeted, of: ally, if: [other enemy, targeted, subject minion, not area], ask: 'In range?', do: negate}
Valiar Might:
  - prints: w70e3e52
    rules:
      - {if: [not has bleeding or weakened, not winded], do: automatic tier 1 against it}
      - {when: targeted, if: [called, other enemy, not has bleeding or weakened, not winded], once: turn}
Valiar Tunneler:
  - prints: wa0ad635
    runs: note
Wrecking Ball:
  - prints: w0585027 wd7836b3
    roll: null
    test: agility
    test_or: [intuition]
