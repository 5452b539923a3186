Absorbing Scales:
  - prints: wc51e82d
    rules:
      - {when: targeted, if: [strike, has absorbing], do: end absorbing}
      - {when: damaged, if: acid, do: absorbing (once)}
    conditions:
      - name: absorbing
        text: Damage immunity $1 against the next strike.
        rules: [{if: strike, do: damage immunity $1}]
Acidic Stun:
  - prints: w6b5e431
    tiers: $D; M < $a dazed and acid-burnt (save ends)
    conditions:
      - name: acid-burnt
        text: Locratix's abilities deal it $1 more.
        needs: dazed
        rules: [{if: other is source, do: +$1 damage on abilities against it}]
Anyone Can Do That:
  - prints: w55217f9
    runs: text
    rules: [{when: damaged, if: melee, ask: "Adjacent?"}]
Armor of the Ancients:
  - prints: w8f94316
    runs: part
    rules:
      - {when: damaged, if: acid or cold or corruption or fire or lightning or poison, do: reduce all; heal the damage taken}
      # His printed immunity is to fire, and equals his level.
      - {when: damaged, if: acid, do: acid immunity $L (used again)}
      - {when: damaged, if: cold, do: cold immunity $L (used again)}
      - {when: damaged, if: corruption, do: corruption immunity $L (used again)}
      - {when: damaged, if: lightning, do: lightning immunity $L (used again)}
      - {when: damaged, if: poison, do: poison immunity $L (used again)}
      - {when: damaged, if: acid or cold or corruption or lightning or poison, do: "no fire immunity (encounter, used again)"}
    conditions:
      - name: no fire immunity
        text: An equal weakness cancels his printed immunity.
        rules:
          - {if: not has scales shattered, do: fire weakness $L}
          # Only the highest weakness counts, so this one has to include Scaleshatter Burst's.
          - {if: has scales shattered, do: fire weakness $($L+5)}
Blood For Blood:
  - prints: w11a5d38
    rules: [{when: gains bleeding, of: ally, if: other enemy, ask: "Within distance?", to: other}]
Breaking Palm:
  - prints: w9f2597c
    spend: {effect: ""}
    rules: [{if: spend, to: self, do: heal half the damage taken}]
Breathsnipe:
  - prints: w16d19e8 wb81f161
    tiers: [$D, $D; bane on strikes (once), $D; double bane on strikes (once)]
Breath Weapon:
  - prints: w0887ebd w267ca59
    runs: part
    tiers: $N acid, cold, corruption, fire, lightning or poison damage
Elevate:
  - prints: w5de1aa6 wf97040a
    runs: note
Experimental Treasure:
  - prints: w1217ddf w7ce2afb wfc5564f
    runs: part
    tiers: [heal $a, $D; $T, $D; $T]
Flighty:
  - prints: w2710a41
    runs: part
    rules:
      - {when: deals damage, if: [rolled, other enemy], to: other, do: flustered (user's start)}
      - {when: uses, if: [rolled, damage >= 1, target enemy]}
    conditions:
      - name: flustered
        text: Locratix cannot be the trigger of its triggered actions.
Guarding Gale:
  - prints: w9204f24
    effect: push $1; M < $2 prone
Heavy Landing:
  - prints: w210d2fb
    text_runs: false
    rules: [{to: pick, ask: "Who is next to where he lands?", do: use Landing Shock}]
    also: [{name: Landing Shock, effect: A < $1 prone}]
I'll Cut A Path:
  - prints: w23dc666
    text_runs: false
Ice Lob:
  - prints: wc3bc755
    # Parting Gift's mine has this roll, but is no main action and spares no ally.
    also: [{name: Mine Burst, keywords: [area, magic], roll: highest, tiers: $D; $T}]
Oathbreaker's Vengeance:
  - prints: wb75ab65
    rules: [{when: turn end, if: saving, ask: "Did he fail a save?", do: +$1 damage on strikes (once)}]
Parting Gift:
  - prints: w2bb5cfc
    runs: part
    counters: [ice mines]
    effect: ice mine (scene); +1 ice mines (self)
    conditions:
      - name: ice mine
        text: When an enemy steps on it, roll Ice Lob against that enemy and all beside the mine.
        rules:
          - when: [turn start, force moved]
            of: enemy
            if: ice mines >= 1
            to: pick
            ask: "Stepping on the mine? Name them, and all who are beside it."
            do: use Mine Burst; -1 ice mines (self)
          - {name: Last ice mine, when: uses, if: [named Mine Burst, ice mines = 0], do: end ice mine}
Punishing Flail:
  - prints: w829eeba
    spend: {effect: M < $1 bleeding (save ends)}
Remember Your Oath:
  - prints: wab053c9
    rules: [{ask: "Has he heard it recite the oath?", do: bane on strikes}]
Roaring Gambit:
  - prints: wb1243b1
    runs: part
    roll: null
    test: reason
  - prints: wff5ad99
    rules: [{to: allies, pick: any, ask: "Which allies are in the area?", do: edge on strikes (once)}]
Scaleshatter Burst:
  - prints: wd9ccbdd
    runs: part
    effect: damage weakness $1 (self) (encounter); scales shattered (self) (encounter)
    conditions:
      - name: scales shattered
        text: It takes $2 turns a round, so set its turns.
Scorekeeping Scales:
  - prints: w27a2253
    runs: note
Sheltering Wings:
  - prints: wb09a9d8
    rules: [{ask: "On the ground?", do: bane on strikes against it}]
Skewer:
  - prints: wce279b2 w7e2f10a
    rules: [{to: pick, ask: "Who is in the line behind the target?", do: use Run Through}]
    # An ability of its own, so that Acidic Stun adds to it.
    also: [{name: Run Through, keywords: [area], effect: $1 damage}]
Snap, Crackle, Pop:
  - prints: we6c5d3f
    rules:
      - {if: target ally, do: electrified}
      - {name: Electrifying mesh, to: allies, if: not target ally, pick: any, ask: "Which allies are in the burst?", do: electrified}
    conditions:
      - name: electrified
        text: Whoever hurts it with a melee ability takes $1 lightning.
        rules:
          - {when: damaged, if: [melee, not other minion], to: other, do: $1 lightning damage}
          - when: damaged
            if: [melee, other minion]
            ask: "Which minions attacked it? Name them with their count."
            to: pick
            singly: true
            do: $1 lightning damage
Stay Back!:
  - prints: w988c61e
    tiers: $D; A < $a speed 0 (EoT)
    rules: [{when: [turn start, force moved], of: enemy, ask: "Moving within distance?", to: subject}]
Stench of Death:
  - prints: wa5d2bb6
    rules:
      - {when: healed, of: enemy, if: subject hurt, ask: "Within $1?", to: subject, do: lose $2}
      - when: healed
        of: enemy
        if: not subject hurt
        ask: "Within $1? Give $2 less the healing that went over its maximum, or decline if $2 or more did."
        to: subject
        do: lose the number
Step and Swap:
  - prints: we643b57
    runs: note
Still Your Tongue!:
  - prints: w981a59d
    text_runs: false
    rules:
      - {to: self, do: +$2 damage on strikes (once) (EoT)}
      - {do: use Baneful Blade}
Takeoff:
  - prints: wafd51b6
    text_runs: false
    rules: [{to: pick, ask: "Who was adjacent?", do: use Downdraft}]
    also: [{name: Downdraft, effect: A < $1 prone}]
That's Our Opening!:
  - prints: wc8e9b3d
    rules:
      - when: &conditions [gains bleeding, gains dazed, gains frightened, gains grabbed, gains prone, gains restrained, gains slowed, gains taunted, gains weakened]
        of: enemy
        if: [other is self, not subject minion]
        do: +$1 Malice
      - when: *conditions
        of: enemy
        if: [other is self, subject minion]
        ask: "On how many minions?"
        do: +$1 x the number Malice
Wasn't Aiming For You:
  - prints: w829464e
    rules:
      - {when: uses, if: [signature, tier $1], to: enemies, pick: 1, ask: "Who else, within $2 of the target?", do: use signature}
Watch Your Six!:
  - prints: w4c68151
    rules: [{when: damaged, of: ally, ask: "Adjacent, and he is on the ground?", do: halve}]
Wings of Second Wind:
  - prints: w3f764b3
    text_runs: false
    rules: [{to: [self, targets], if: not recipient enemy, do: heal $1}]
