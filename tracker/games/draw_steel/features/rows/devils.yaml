Adjudicator's Interdiction:
  - prints: w1fcfac4 w8aabc9b
    roll: null
    test: presence
    tiers:
      - slowed and bane on power rolls and no healing (save ends)
      - slowed and bane on power rolls (save ends)
      - $T
All Rise:
  - prints: w0c38a3c
    roll: null
    test: presence
    tiers: [$D; charmed (save ends), $D; charmed (save ends), $D]
  - prints: w3cf9b22
    tiers: [$D; charmed (save ends), $D; charmed (save ends), $D]
    conditions:
      - name: charmed
        text: 'It takes its source for an ally, who can pay $1 Malice on their turn to move it $2 squares.'
        rules:
          - {name: Move the charmed, when: turn start, of: enemy, if: [subject is source, malice >= $1], to: source, may: true, do: -$1 Malice; now move the charmed creature $2 squares}
Ashes to Ashes:
  - prints: w88e875a
    rules: [{if: target has burning, do: $1 fire damage}]
Bureaucratic Tape:
  - prints: wfd0c39d
    target: Self or one creature
    rules:
      - {if: not target ally, to: self, do: red tape (this turn)}
      - {if: target ally, do: red tape (this turn)}
      - {do: use signature}
    conditions:
      - name: red tape
        text: 'On tier $2, the signature ability that this grants gives a double bane on strikes.'
        rules:
          - {when: uses, if: [signature, tier = $2], to: other, do: double bane on strikes (save ends)}
          - {when: uses, if: [signature, targets >= 2], do: it grants that ability against a single creature}
          - {when: uses, if: signature, do: end red tape}
Bureucratic Tape:
  - prints: wfd0c39d
    target: Self or one creature
    rules:
      - {if: not target ally, to: self, do: red tape (this turn)}
      - {if: target ally, do: red tape (this turn)}
      - {do: use signature}
    conditions:
      - name: red tape
        text: 'On tier $2, the signature ability that this grants gives a double bane on strikes.'
        rules:
          - {when: uses, if: [signature, tier = $2], to: other, do: double bane on strikes (save ends)}
          - {when: uses, if: [signature, targets >= 2], do: it grants that ability against a single creature}
          - {when: uses, if: signature, do: end red tape}
Compel the Jury:
  - prints: w4846803
    tiers: I < $a charmed (save ends)
    conditions:
      - name: charmed
        text: 'It takes its source for an ally, who can pay $1 Malice on their turn to move it $2 squares.'
        rules:
          - {name: Move the charmed, when: turn start, of: enemy, if: [subject is source, malice >= $1], to: source, may: true, do: -$1 Malice; now move the charmed creature $2 squares}
Deceptive Stratagem:
  - prints: wa8488ba
    runs: part
    rules:
      - {name: Swaps places, to: [self, targets], if: [other ally, recipient has grabbed or restrained], do: end grabbed; end restrained}
      - {name: Swaps places, to: [self, targets], if: [other enemy, other has charmed from self, recipient has grabbed or restrained], do: end grabbed; end restrained}
      - {to: allies, pick: any, ask: 'Who is within $1 of the judge?', do: free strike}
      - {name: Deceptive Stratagem (charmed), to: enemies, if: recipient has charmed from self, do: owes free strike (this turn)}
Deceptive Strategem:
  - prints: wa8488ba
    runs: part
    rules:
      - {name: Swaps places, to: [self, targets], if: [other ally, recipient has grabbed or restrained], do: end grabbed; end restrained}
      - {name: Swaps places, to: [self, targets], if: [other enemy, other has charmed from self, recipient has grabbed or restrained], do: end grabbed; end restrained}
      - {to: allies, pick: any, ask: 'Who is within $1 of the judge?', do: free strike}
      - {name: Deceptive Stratagem (charmed), to: enemies, if: recipient has charmed from self, do: owes free strike (this turn)}
Devilish Charm:
  - prints: w736d5ec wa7dca5c
    runs: part
    roll: null
    test: presence
    rules: [{when: targeted, if: [strike, not has true named], ask: 'In range?'}]
Devilish Suggestion:
  - prints: w8c131ef
    runs: part
    rules: [{when: targeted, if: [strike, not has true named], ask: 'In range?'}]
    conditions:
      - name: charmed
        text: 'It takes its source for an ally, who can pay $1 Malice on their turn to move it $2 squares.'
        rules:
          - {name: Move the charmed, when: turn start, of: enemy, if: [subject is source, malice >= $1], to: source, may: true, do: -$1 Malice; now move the charmed creature $2 squares}
  - prints: wf8b18c2
    runs: part
    roll: null
    test: presence
    rules: [{when: targeted, if: [strike, not has true named], ask: 'In range?'}]
Dismissal with Prejudice:
  - prints: w73fbe40
    tiers: '$D; M < $1 +$2 forced movement against it (once, this turn); slide $a'
Edge of the Law:
  - prints: wb55c475
    text_runs: false
Fire and Brimstone:
  - prints: w3ea162d we05df61
    conditions:
      - name: burning
        text: It takes $1 fire damage as each of its turns starts. An object takes $2 as each round ends.
        rules:
          - {when: turn start, if: not object, once: turn, do: $1 fire damage}
          # The jurist's Hellfire. A condition's damage is dealt by its bearer.
          - {name: Hellfire, if: target is self, do: ignore fire immunity}
          - {when: round end, if: object, once: round, do: $2 fire damage}
Heed My Decree:
  - prints: w1b2b8a1
    runs: note
Hellfire:
  - prints: w9a55e30
    rules: [{do: ignore fire immunity}]
Hellish Bailiff:
  - prints: w650d9e0
    rules:
      - {if: not has true named, ask: 'In Hell, or within $4 of a devil of higher level that is no minion?', do: damage immunity $1}
Importunity:
  - prints: w5eef426 wed9d70e
    tiers: [$D, $D; R < $a bane on strikes (once), $D; R < $a bane on strikes (once)]
    rules: [{to: allies, if: [not has true named, recipient is devil, not recipient minion], pick: 1, ask: 'Which devil within $2?', do: edge on strikes (once)}]
  - prints: w961ac78
    tiers: [$D, $D; R < $a bane on strikes (once), $D; R < $a bane on strikes (once)]
Infernal Decree:
  - prints: w02e0da5
    tiers: $D; R < $a decreed (save ends)
    rules: [{when: landed, if: [spend, unresisted], do: sentenced (encounter)}]
    conditions:
      - name: decreed
        text: It cannot hide.
        rules: [{do: immune hiding}, {when: gains decreed, if: has hiding, do: end hiding}]
      - name: sentenced
        text: Devils have an edge on strikes against it while it cannot hide.
        needs: decreed
        rules: [{if: other is devil, do: edge on strikes against it}]
  - prints: wa6999e8
    tiers: $D; P < $a decreed (save ends)
    rules: [{when: landed, if: [spend, unresisted], do: sentenced (encounter)}]
    conditions:
      - name: decreed
        text: It cannot hide.
        rules: [{do: immune hiding}, {when: gains decreed, if: has hiding, do: end hiding}]
      - name: sentenced
        text: Devils have an edge on strikes against it while it cannot hide.
        needs: decreed
        rules: [{if: other is devil, do: edge on strikes against it}]
  - prints: w875dcc3
    tiers: $D; P < $a decreed (save ends)
    conditions:
      - name: decreed
        text: It cannot hide.
        rules: [{do: immune hiding}, {when: gains decreed, if: has hiding, do: end hiding}]
Infernal Injunction:
  - prints: w57e4f96
    rules: [{when: landed, if: [unresisted, target has frightened], may: true, do: slide $1}]
Infernal Pike:
  - prints: wcb86dda
    rules: [{if: targets >= 2, ask: 'Are the targets adjacent to each other?', pick: all, do: +$1 damage}]
Justice Turns Its Gaze:
  - prints: w885b59e
    effect: invisible (start) (self)
    rules: [{may: true, to: self, do: use Hide}]
    conditions:
      - name: invisible
        text: 'It has concealment: a bane on strikes against it.'
        rules: [{do: bane on strikes against it}]
Law and Order:
  - prints: wbc9f6aa
    rules:
      - {to: [allies, enemies], if: recipient has taunted from self, do: end taunted}
      - {do: taunted (save ends)}
Leading:
  - prints: wc3533c0
    runs: note
Litigation:
  - prints: w5ed58f7
    text_runs: false
Quid Pro Quo:
  - prints: w31ec4b9
    runs: note
Quill Pushing:
  - prints: w1c124fb
    rules: [{when: landed, ask: 'Adjacent to $1 or more clerks?', do: taunted (next turn)}]
Read the Small Print:
  - prints: w2c8ac6c
    rules:
      - {name: Read the Small Print (weakness), to: enemies, pick: any, ask: 'Who chooses this?', do: damage weakness $1 (encounter)}
      - {name: Read the Small Print (bane), to: enemies, pick: any, ask: 'Who chooses this?', do: bane on power rolls (encounter)}
    text_runs: false
True Name:
  - prints: w0cb4698 w2432b38 wb06df55 wda26d2a
    runs: part
    rules: [{when: fight start}]
    conditions:
      - name: true named
        text: 'It has lost what its True Name lists: its immunity, its charm and all but the damage of its signature ability. Damage with no source needs --irreducible.'
        rules:
          - {to: [self, allies, enemies], if: target is self, do: ignore immunity}
          - {when: deals damage, if: signature, do: damage only}
          - {when: damaged, if: [called, fire]}
    also:
      - name: True Name (spoken)
        rules:
          - {if: not minion, to: self, do: true named (encounter)}
          # A squad shares its immunity and its roll, so one minion cannot lose them alone.
          - {if: minion, to: self, ask: 'Has every minion of the squad been named?', do: true named (encounter)}
Underhanded Tactics:
  - prints: w89f52c6
    text_runs: false
    rules: [{if: recipient is devil, to: [self, allies], pick: $2, further: $4, ask: 'Which devils teleport?', do: end grabbed; end restrained; free strike}]
  - prints: wf73f398
    text_runs: false
    rules: [{if: recipient is devil, to: [self, allies], pick: $3, further: $5, ask: 'Which devils teleport?', do: end grabbed; end restrained; free strike}]
Verdict:
  - prints: w30fe8d5
    rules:
      - {ask: 'Hidden from the target?', do: double edge}
      - {name: Verdict (dazed), if: target has dazed, do: +$1 damage}
Vexatious Litigation:
  - prints: wb16721e
    rules:
      - {of: [ally, enemy], if: subject presence < $2, ask: 'Within $1 of the adjudicator?', do: -$3 on saves}
Welcome, Friends:
  - prints: w9ce4b0e
    tiers: [$D; charmed (save ends), $D; charmed (save ends), $D]
    conditions:
      - name: charmed
        text: 'It takes its source for an ally, who can pay $1 Malice on their turn to move it $2 squares.'
        rules:
          - {name: Move the charmed, when: turn start, of: enemy, if: [subject is source, malice >= $1], to: source, may: true, do: -$1 Malice; now move the charmed creature $2 squares}
Writ of Execution:
  - prints: w90d5f8b
    runs: part
