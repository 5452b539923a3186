Adaptability:
  - prints: wffe1a14
    rules:
      - {when: damaged, if: acid, do: acid immunity $1 (start)}
      - {when: damaged, if: cold, do: cold immunity $1 (start)}
      - {when: damaged, if: corruption, do: corruption immunity $1 (start)}
      - {when: damaged, if: fire, do: fire immunity $1 (start)}
      - {when: damaged, if: holy, do: holy immunity $1 (start)}
      - {when: damaged, if: lightning, do: lightning immunity $1 (start)}
      - {when: damaged, if: poison, do: poison immunity $1 (start)}
      - {when: damaged, if: psychic, do: psychic immunity $1 (start)}
      - {when: damaged, if: sonic, do: sonic immunity $1 (start)}
Biceps to Spare:
  - prints: we3c038b
    runs: note
Brain Drain:
  - prints: wc26aee4
    rules:
      - {when: targeted, of: enemy, if: [potency, subject has grabbed from self, not named Tentacle], ask: 'Did it resist?', do: potency +$1}
Brain Latch:
  - prints: wcf30eb4
    runs: part
    rules:
      - {to: enemies, if: [subject has grabbed from self, named Escape Grab], do: bane on power rolls}
      - {do: grabs size $1}
      - {name: Too big to hold, when: gains grabbed, of: [ally, enemy], if: [other is self, subject size > $1], to: subject, do: end grabbed}
    also:
      - name: Grab
        action: maneuver
        keywords: [melee, weapon]
        target: One creature
        roll: reason
        tiers: [No effect, grabbed, grabbed]
Brainstorm:
  - prints: wf9cb1c9
    text_runs: false
    effect: brainstorm (encounter) (self)
    conditions:
      - name: brainstorm
        text: 'Enemies suffer it as they start a turn in the area, or first enter it in a round.'
        rules:
          - {when: turn start, of: enemy, if: not subject minion, ask: 'Within $1?', to: subject, do: $2 lightning damage}
          - {when: turn start, of: enemy, if: subject minion, ask: 'How many are within $1? Name them with a count.', to: subject, do: use Brainstorm Entered}
          - {name: Into the storm, when: force moved, of: enemy, if: not subject minion, once: round, per: subject, ask: 'Did it come within $1 for the first time this round?', to: subject, do: $2 lightning damage}
    also:
      - name: Brainstorm Entered
        keywords: [area]
        effect: $2 lightning damage
Brawny Buffe:
  - prints: w1ebaa75
    runs: part
    spend: {effect: ''}
    rules:
      - {when: targeted, of: ally, if: [subject is voiceless talker, other enemy, not called, not subject minion, not targeted], ask: 'Within $1, and damaged by it?', do: redirect}
      - {when: targeted, of: ally, if: [subject is voiceless talker, other enemy, not called, not subject minion, targeted], ask: 'Within $1, and damaged by it?', do: negate}
      - {when: targeted, of: ally, if: [subject is voiceless talker, other enemy, not called, subject minion, not area, not targeted], ask: 'Within $1, and damaged by it?', do: redirect}
      - {when: targeted, of: ally, if: [subject is voiceless talker, other enemy, not called, subject minion, not area, targeted], ask: 'Within $1, and damaged by it?', do: negate}
      - {when: damaged, of: ally, if: [subject is voiceless talker, other enemy, called, not collision], ask: 'Within $1, and not hit by it already?', do: redirect}
      - {when: damaged, of: ally, if: [subject is voiceless talker, other enemy, not called, subject minion, area], ask: 'Within $1?', do: 'it spares one minion only: move that share of the hit by hand'}
      - {when: use, name: Brawny Buffer (knock down), if: spend, to: enemies, pick: 1, do: prone}
Brawny Buffer:
  - prints: w083d5d0
    runs: part
    spend: {effect: ''}
    rules:
      - {when: damaged, of: ally, if: [subject is voiceless talker, other enemy, not subject minion], ask: 'Within $1?', do: 'damage only; redirect; any other effect of that hit is still for its first target'}
      - {when: damaged, of: ally, if: [subject is voiceless talker, other enemy, subject minion, not area], ask: 'Within $1?', do: 'damage only; redirect; any other effect of that hit is still for its first target'}
      - {when: damaged, of: ally, if: [subject is voiceless talker, other enemy, subject minion, area], ask: 'Within $1?', do: 'it spares one minion only: move that share of the hit by hand'}
      - {when: use, name: Brawny Buffer (knock down), if: spend, to: enemies, pick: 1, do: prone}
Carpe Quadratum:
  - prints: w28adff0
    runs: note
Cerebral Suplex:
  - prints: wc986086
    runs: part
    rules:
      - {name: Nobody grabbed, when: always, if: not imposes grabbed, do: cannot use Cerebral Suplex}
      - {name: Not in its grip, if: not target has grabbed from self, do: negate}
      - {when: landed, if: target has grabbed from self, do: end grabbed}
Concealing Strike:
  - prints: wc1ca55c
    tiers: $D; R < $a mind blind (save ends)
    conditions:
      - name: mind blind
        text: The mindkiller is invisible to it.
        rules: [{if: other is source, do: bane on strikes}]
Eager Claws:
  - prints: w926ee6e
    tiers: [$D, $D; bane on strikes (once), $D; bane on strikes (once)]
Evolutionary Circuit:
  - prints: w58ffe7c
    runs: part
    rules:
      - {to: [self, allies], if: recipient is voiceless talker, do: in circuit (encounter)}
    conditions:
      - name: evolutionary circuit
        text: It links the talkers, and holds while $1 or more are left.
        rules:
          - {when: [turn start, arrives], of: anyone, to: [self, allies], if: [recipient is voiceless talker, recipient present, not recipient has in circuit], do: in circuit (encounter)}
      - name: in circuit  # each empowers the others, so the last one left has nothing
        text: Other talkers deal $2 more with psionic strikes. A minion can take a hit for one that is no minion.
        rules:
          - {of: ally, if: [psionic, subject is voiceless talker], do: +$2 damage on strikes}
          - {if: [psionic, minion, minions >= $1], do: +$2 damage on strikes}
          - {name: Circuit swap, when: damaged, of: ally, if: [minion, subject is voiceless talker, not subject minion, not subject has dazed or surprised], may: true, do: 'damage only; redirect; any other effect of that hit is still for its first target'}
    effect: evolutionary circuit (encounter) (scene)
Feast:
  - prints: w1d8b954
    runs: text
    rules: [{when: zero, of: enemy, if: [other is self, not subject minion]}]
Four-Way Grasp:
  - prints: w27caa5a
    text_runs: false
    rules: [{if: spend, do: potency +$3}, {when: landed, if: [spend, unresisted], do: the stronger grip holds}]
    spend: {effect: ''}
Guise:
  - prints: wc6ab269
    runs: part
    conditions:
      - name: guise
        text: No creature can treat it as an enemy.
        rules: [{when: targeted, if: other enemy}]
    text_runs: false
    effect: guise (next turn)
    rules:
      - {name: Not for a minion, when: hit, if: target minion, do: negate}
      - {name: Only for a talker, when: hit, if: not target is voiceless talker, do: negate}
In Our Sights:
  - prints: w375c7e5
    effect: in sights (once) (user's start)
    rules: [{name: Name its target, when: hit, if: target is self, do: negate}]
    conditions:
      - name: in sights
        text: The next psionic ability against it counts as a roll of $1.
        rules: [{if: psionic, do: automatic total $1 against it}]
Locked On:
  - prints: w50c6a74 wf7c6cad
    runs: note
Lumber:
  - prints: w83ff53e wbf893a7
    runs: note
Meat Shield:
  - prints: wca65688
    runs: part
    rules:
      - {when: damaged, do: halve}
      - {when: use, if: [not spend, imposes grabbed], do: give the other half to a creature that it has grabbed}
      - {when: use, if: [spend, imposes grabbed], do: give all of that damage to a creature that it has grabbed}
    spend: {effect: reduce all}
Memory Thief:
  - prints: w0cbc09f w8de12bd
    runs: part
    text_runs: false
    tiers:
      - $D; R < $a friendless (save ends)
      - $D; R < $a paranoid (save ends)
      - $D; R < $a paranoid (save ends)
    conditions:
      - name: friendless
        text: It cannot treat its allies as allies.
        rules: [{when: uses, if: other ally}]
      - name: paranoid
        text: It takes its allies for enemies.
        rules: [{when: turn start}]
    rules: [{when: always, if: minion, do: cannot use Memory Thief}]
Mindwipe:
  - prints: w3caf8d6
    runs: part
    effect: R < $1 mindwiped (encounter)
    rules:
      - {name: Nobody grabbed, when: always, if: not imposes grabbed, do: cannot use Mindwipe}
      - {name: Not in its grip, when: hit, if: not target has grabbed from self, do: negate}
    conditions:
      - name: mindwiped
        text: '-$2 to its Reason, Intuition or Presence, and +$3 to the mindkiller''s: set both by hand.'
Nimble:
  - prints: w2e53e5d
    runs: note
Psionic Amplifier:
  - prints: wa0c5197
    rules:
      - {when: uses, of: [self, ally], if: [psionic, rolled, subject is voiceless talker, not subject minion], ask: 'Within $1 of the invader?', do: double edge}
Psionic Boom:
  - prints: w1a057db
Psionic Conductor:
  - prints: w04c4d84
    runs: note
Psionic Rifle Burst:
  - prints: w651aeb8
    runs: part
  - prints: wec0d13c
    rules:
      - {if: [tier >= 2, not spend], to: enemies, pick: any, ask: 'Which enemies are within the spread?', do: $1 damage}
      - {if: [tier >= 2, spend], to: enemies, pick: any, ask: 'Which enemies are within the spread?', do: $1 + $2 damage}
Release the Thralls:
  - prints: w96c2ce9
    runs: text
Show Me Who You Are:
  - prints: w89d94bc wf5435a6
    tiers: [owes signature (this turn); it aims at the nearest enemy in range, owes free strike (this turn); it aims at the nearest enemy in range, $T]
    roll: null
    test: intuition
Tactical Reposition:
  - prints: we00185b
    text_runs: false
    rules:
      - {when: damaged, do: damage only}
      - {name: Teleport free, when: use, to: self, if: has grabbed or restrained, ask: 'Did it teleport?', do: end grabbed; end restrained}
Tentacle Toss:
  - prints: w2dd5837
    runs: part
    rules:
      - {name: Nobody grabbed, when: always, if: not imposes grabbed, do: cannot use Tentacle Toss}
      - {name: Not in its grip, if: not target has grabbed from self, do: negate}
Witness Evolutionary Superiority:
  - prints: w8cc838b
    runs: text
    rules: [{when: fight start}]
