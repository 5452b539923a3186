conditions:
  - name: bleeding
    key: b
    text: It loses 1d6 + its level after a main or triggered action, or a Might or Agility roll. Nothing lessens that.
    rules: [{do: exertion hurts}]
  - name: dazed
    key: d
    text: On its turn it picks just one of a main action, a maneuver and a move. No triggered actions or free maneuvers.
    rules: [{do: one action; no reactions}]
  - name: frightened
    key: f
    text: A bane on its ability rolls against the source, which has an edge in return. It will not move nearer.
    one_source: true
    rules:
      - {if: [target is source, not target is self], do: bane on ability rolls}
      - {if: [other is source, not other is self], do: edge against it}
  - name: grabbed
    key: g
    text: Speed 0, and a bane on abilities that leave out the grabber. Only the grabber can force it to move.
    one_source: true
    ends_if_source: dies
    rules:
      - {if: [source present, not source is self, not source targeted, not named Escape Grab], do: bane on ability rolls}
      - name: grabbed by another
        if: [source present, not source is self, not other is source]
        do: immune forced movement
  - name: prone
    key: p
    text: A bane on its strikes, and an edge for melee abilities against it. It crawls at half pace until it stands up.
    rules: [{do: bane on strikes; edge on melee abilities against it}]
  - name: restrained
    key: r
    text: Speed 0. A bane on its ability rolls and its Might and Agility tests, and an edge against it. It cannot stand up or be moved.
    rules:
      - do: bane on ability rolls; bane on might or agility tests; edge against it; immune forced movement
  - name: slowed
    key: s
    text: Its speed is at most 2, and it cannot shift.
  - name: taunted
    key: t
    text: A double bane on ability rolls that leave out the taunter, while it has line of effect to them.
    one_source: true
    rules:
      - {if: [source present, not source is self, not source targeted], do: double bane on ability rolls}
  - name: weakened
    key: w
    text: A bane on all of its power rolls.
    rules: [{do: bane on power rolls}]
  - name: unconscious
    key: u
    text: It can use nothing, and rolls against it have a double edge. It stays so after the fight.
    outlasts_fight: true
    rules: [{do: cannot act; double edge against it}]
  - name: surprised
    key: z
    text: For the first round it takes no triggered actions, and rolls against it have an edge.
    until: round
    rules: [{do: no reactions; edge against it}]
  - name: defending
    text: Until its turn, a double bane against it and a double edge on its tests. Not while it has someone taunted.
    rules: [{if: not imposes taunted, do: double bane against it; double edge on tests}]
  - name: judged
    key: j
    text: A censor's chosen enemy. It moves when they judge another.
    one_source: true
    one_bearer: true
  - name: marked
    key: m
    text: A tactician's chosen enemy, against which the heroes have an edge. It moves when they mark another, and ends if they fall.
    one_source: true
    one_bearer: true
    ends_if_source: falls
    rules: [{if: [source hero, other hero], do: edge against it}]
  - name: aid attack
    text: The next ability roll against it, by an ally of whoever gave the aid, has an edge.
    rules: [{if: [other enemy, not other is source], do: edge on ability rolls against it}]
  - name: hiding
    text: An edge on its ability rolls, until the end of the turn in which it uses one. Clear it if it is found.
    rules:
      - {do: edge on ability rolls}
      - {when: uses, if: [not named Hide or named Night Watch, not malice, acting], do: end hiding; edge on ability rolls (EoT)}
      - {when: uses, if: [not named Hide or named Night Watch, not malice, not acting], do: end hiding}
      - {when: uses, if: [malice, rolled], do: end hiding}
