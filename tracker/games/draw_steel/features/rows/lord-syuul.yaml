Adaptability:
  - prints: w86c0cf0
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
Dampening Grenade:
  - prints: w80f65e9
    runs: part
  - prints: wa804dfe
    runs: part
    rules:
      - {if: tier 1, to: self, do: fading field (scene)}
      - {if: tier 2, to: self, do: dampening field (scene) (next turn)}
      - {if: tier 3, to: self, do: lasting field (scene) (encounter)}
    conditions:  # one for each duration, so that a brief field does not cut an earlier one short
      - name: dampening field
        text: &dampens Inside, magic and psionic abilities have a double bane, and tests against them a double edge.
        rules:
          - &hinders {name: dampening field, to: [self, allies, enemies], ask: "In the field?", do: double bane on magic or psionic abilities}
          - &shields {name: dampening field (tests), to: [self, allies, enemies], ask: "In the field, resisting magic or psionics?", do: double edge on tests}
      - name: lasting field
        text: *dampens
        rules: [*hinders, *shields]
      - name: fading field
        text: *dampens
        rules: [*hinders, *shields, {when: turn end, of: anyone, ask: "Have its $a1 turns passed?", do: end fading field}]
Do It for Me:
  - prints: w91da92d
    text_runs: false
    keywords: [area]
    tiers: [$D; owes signature (this turn), $D; owes free strike (this turn), No effect]
Guise:
  - prints: wb1da262
    runs: part
    effect: guised (self) (next turn)
    conditions:
      - name: guised
        text: Nobody can treat him as an enemy.
Mind Blown:
  - prints: w3d47fab
    rules:
      - {name: Not in a grab, when: hit, if: not target has grabbed, do: negate}
      - {when: landed, if: [target dying, target has grabbed], ask: 'Did this bring it to $1, and has it a brain?', do: die}
  - prints: we3b0c44
    rules: [{name: Not in a grab, when: hit, if: not target has grabbed, do: negate}]
Mind Over Manners:
  - prints: w4cdb2da
    runs: note
Mindshatter:
  - prints: wb66381e
    effect: damage weakness $1 (encounter)
Overpower:
  - prints: w7511d7f  # its printed tiers are those of a hero who pushes back
    text_runs: false
    test: null
    roll: reason
    tiers: &his
      - end overpower held (self); end overpower won (self); overpower failed (self)
      - end overpower failed (self); end overpower won (self); overpower held (self)
      - end overpower failed (self); end overpower held (self); overpower won (self)
    conditions:
      - name: overpower failed
        text: Damage weakness $a3, until the next Overpower test.
        rules: [{do: damage weakness $a3}]
      - name: overpower held
        text: Damage immunity $a2, until the next Overpower test.
        rules: [{do: damage immunity $a2}]
      - name: overpower won
        text: Damage immunity $a1, until the next Overpower test.
        rules: [{do: damage immunity $a1}]
    also:
      - {name: Overpower Again, action: maneuver, once: round, roll: reason, tiers: *his}
      - name: Overpower (test)
        test: reason
        tiers:
          - end overpower failed (self); end overpower held (self); overpower won (self)
          - end overpower failed (self); end overpower won (self); overpower held (self)
          - end overpower held (self); end overpower won (self); overpower failed (self)
  - prints: w896281b w3d5fb1f
    text_runs: false
    test: null
    roll: reason
    tiers:
      - end overpower held (self); end overpower won (self); overpower failed (self)
      - end overpower failed (self); end overpower won (self); overpower held (self)
      - end overpower failed (self); end overpower held (self); overpower won (self)
    conditions:
      - name: overpower failed
        text: Damage weakness $a1, until the next Overpower test.
        rules: [{do: damage weakness $a1}]
      - name: overpower held
        text: Damage immunity $a2, until the next Overpower test.
        rules: [{do: damage immunity $a2}]
      - name: overpower won
        text: Damage immunity $a3, until the next Overpower test.
        rules: [{do: damage immunity $a3}]
    also:
      - name: Overpower Again
        action: maneuver
        once: round
        roll: reason
        tiers:
          - end overpower held (self); end overpower won (self); overpower failed (self)
          - end overpower failed (self); end overpower won (self); overpower held (self)
          - end overpower failed (self); end overpower held (self); overpower won (self)
Overpower (test):
  - prints: we4d617a wfd9b2f4
    text_runs: false
    tiers:
      - end overpower failed (self); end overpower held (self); overpower won (self)
      - end overpower failed (self); end overpower won (self); overpower held (self)
      - end overpower held (self); end overpower won (self); overpower failed (self)
Phantom Pain:
  - prints: wb369440
    text_runs: false
    effect: invisible (self)
    rules: [{name: Phantom Pain (teleport), to: self, if: has grabbed or restrained, ask: 'Does he teleport?', do: end grabbed; end restrained}]
    also: [{name: Touch the Double, effect: $3 psychic damage}]
    conditions:
      - name: invisible
        text: He has concealment and a double, until he is hurt. A melee strike on the double costs $3 psychic (Touch the Double).
        rules:
          - {do: bane on strikes against it}
          - {when: damaged, do: end invisible}
          - {name: The double, when: turn start, of: enemy, ask: 'Does it touch the double, or hurt it with a melee strike?', to: subject, do: $3 psychic}
See Only Me:
  - prints: w1a7363f w267d0ed
    tiers: [$D; fixated and overawed (save ends), $D; fixated (save ends), $D]
    conditions:
      - name: fixated
        text: It has line of effect to no creature but Lord Syuul.
      - name: overawed
        text: A bane on its strikes against Lord Syuul.
        rules: [{if: target is source, do: bane on strikes}]
  - prints: w5620f7d
    runs: part
    roll: null
    test: intuition
    tiers: [$D; fixated and overawed (save ends), $D; fixated (save ends), $D]
    conditions:
      - name: fixated
        text: It has line of effect to no creature but Lord Syuul.
      - name: overawed
        text: A bane on its strikes against Lord Syuul.
        rules: [{if: target is source, do: bane on strikes}]
Tentacle Grab:
  - prints: w92694e5
    spend: {effect: the reach is $1}
    rules: [{when: landed, if: [spend or cost >= 1, target has grabbed from self], do: pull $2}]
You Come With Me:
  - prints: wef44b8a
    runs: note
