Air Raid!:
  - prints: w7d08208
    text_runs: false
    rules: [{if: [target is time raider, not target enemy], do: free strike}]
Armageddon:
  - prints: w2497d64
    text_runs: false
    effect: 'sensor mines (scene, encounter)'
    rules: [{to: self, do: use Gravity Well}]
    conditions:
      - name: sensor mines
        text: Each deals $2 damage to the enemy that enters its square.
        rules:
          - when: [turn start, force moved]
            of: enemy
            if: not subject minion
            ask: 'Onto a mine? Add --extra for further ones.'
            to: subject
            do: $2 damage
          - {when: [turn start, force moved], of: enemy, if: subject minion, ask: 'A minion onto a mine?', to: subject, do: use Sensor Mine}
    also:
      - {name: Sensor Mine, keywords: [area], effect: $2 damage}
Brutal Flail:
  - prints: we044452
    tiers: $D
    rules:
      - {when: landed, if: [tier 3, targets <= 1, not recipient enemy], ask: 'Which ally strikes the target?', to: pick, pick: 1, do: free strike}
      # With `pick`, several targets would share one ally's strike.
      - {when: landed, if: [tier 3, targets >= 2], ask: 'Which ally strikes the target?', to: pick, do: free strike}
Buss Buffe:
  - prints: w9608f0f
    runs: part
    rules:
      - {when: damaged, if: ranged or area, do: halve}
    also:
      - name: Buffered too
        action: passive
        rules:
          - {when: targeted, of: ally, if: [targeted, ranged or area], ask: 'Is the buffer paid for, and is this ally in the burst?', do: halve}
Buss Buffer:
  - prints: w9608f0f
    runs: part
    rules:
      - {when: damaged, if: ranged or area, do: halve}
    also:
      - name: Buffered too
        action: passive
        rules:
          - {when: targeted, of: ally, if: [targeted, ranged or area], ask: 'Is the buffer paid for, and is this ally in the burst?', do: halve}
Foresight:
  - prints: w1b716e7 w974d65a
    runs: note
Foresight Squared:
  - prints: wb343f09
    runs: note
Gatling Blaster:
  - prints: w5e3846a
    effect: -$1 speed (user's start)
Golden Scythe:
  - prints: w25501d5 w4f7fcf0
    text_runs: false
Golden Sickles:
  - prints: w3ba615d
    tiers: [$D, $D, $D; A < $a bleeding and blindsided (save ends)]
    conditions:
      - name: blindsided
        text: The hijack is hidden from it, so only its areas can take the hijack in.
        needs: bleeding
        rules:
          - {if: other is source, do: edge against it}
          - {when: uses, if: [source targeted, not area]}
Gravity Well:
  - prints: wc564d2d we875af4
    text_runs: false
    effect: 'gravity well (scene, encounter)'
    conditions:
      - name: gravity well
        text: Difficult terrain that pulls enemies in. A maneuver beside it turns it off.
        rules: [{when: turn end, of: enemy, ask: 'In it?', to: subject, do: pull $1}]
Invigorated March:
  - prints: wdc5d75b
    runs: note
Kinetic Crush:
  - prints: w6add6c3
    tiers: $D; M < $a slowed and crushed (save ends)
    conditions:
      - name: crushed
        text: It takes $1 damage for each square that it moves or is moved.
        needs: slowed
        rules:
          - when: [turn start, force moved]
            ask: 'How many squares does it move?'
            do: $1 x the number damage
Kinetic Lane:
  - prints: wacd59ea
    text_runs: false
    effect: 'kinetic lane (scene, encounter)'
    rules: [{ask: 'Which enemies are in it as it appears?', to: enemies, pick: any, do: $3 damage; slide $2}]
    conditions:
      - name: kinetic lane
        text: It slides whoever enters it or starts there.
        rules:
          - {when: turn start, of: anyone, ask: 'In it, or entering it?', to: subject, do: slide $2}
          - {when: force moved, of: anyone, ask: 'Forced into it from outside?', to: subject, do: slide $2}
Kuran'zoi Heraldry:
  - prints: w8172e3b wc291503
    rules:
      - {name: Heraldry ends bleeding, when: turn start, of: [self, ally], if: [subject is time raider, subject has bleeding], ask: 'In line of effect, and its first this turn?', either: true, to: subject, do: end bleeding}
      - {name: Heraldry ends dazed, when: turn start, of: [self, ally], if: [subject is time raider, subject has dazed], ask: 'In line of effect, and its first this turn?', either: true, to: subject, do: end dazed}
      - {name: Heraldry ends frightened, when: turn start, of: [self, ally], if: [subject is time raider, subject has frightened], ask: 'In line of effect, and its first this turn?', either: true, to: subject, do: end frightened}
      - {name: Heraldry ends grabbed, when: turn start, of: [self, ally], if: [subject is time raider, subject has grabbed], ask: 'In line of effect, and its first this turn?', either: true, to: subject, do: end grabbed}
      - {name: Heraldry ends prone, when: turn start, of: [self, ally], if: [subject is time raider, subject has prone], ask: 'In line of effect, and its first this turn?', either: true, to: subject, do: end prone}
      - {name: Heraldry ends restrained, when: turn start, of: [self, ally], if: [subject is time raider, subject has restrained], ask: 'In line of effect, and its first this turn?', either: true, to: subject, do: end restrained}
      - {name: Heraldry ends slowed, when: turn start, of: [self, ally], if: [subject is time raider, subject has slowed], ask: 'In line of effect, and its first this turn?', either: true, to: subject, do: end slowed}
      - {name: Heraldry ends taunted, when: turn start, of: [self, ally], if: [subject is time raider, subject has taunted], ask: 'In line of effect, and its first this turn?', either: true, to: subject, do: end taunted}
      - {name: Heraldry ends weakened, when: turn start, of: [self, ally], if: [subject is time raider, subject has weakened], ask: 'In line of effect, and its first this turn?', either: true, to: subject, do: end weakened}
Precog Reflexes:
  - prints: w836647f
    spend: {effect: double bane}
    rules: [{when: targeted, if: strike, ask: 'In range?', to: other, do: bane; free strike}]
Psi-Cage:
  - prints: wbaaa065
    runs: part
    roll: null
    test: null
    tiers: []
    effect: 'psi-cage (scene, encounter)'
    conditions:
      - name: psi-cage
        one_source: true
        text: Others test Reason as rounds start. Clear it when the raider with the most Stamina falls.
        rules:
          - {when: round start, of: anyone, once: round, if: not recipient is time raider, to: [allies, enemies], do: use Psi-Cage Pulse}
          - {when: zero, of: [self, ally], if: [subject is time raider, not subject minion], ask: 'Has no raider a higher maximum?', do: end psi-cage}
    also:
      - name: Psi-Cage Pulse
        test: reason
        keywords: [area, psionic]
        tiers: $D; $T
Psionic Slam:
  - prints: w0f8f771 w1b5c39f
    effect: edge against it (user's start)
Psi-Sickle:
  - prints: wbc0c71a
    rules:
      - {if: [not target larger, not target is self], do: pull $1}
      - {if: target larger, do: the hijack is drawn to its side instead}
      - {if: [target is self, not recipient larger, not recipient is self], ask: 'Whom does it pull?', to: pick, pick: 1, do: pull $1}
Recall Module:
  - prints: wfbe99b6
    effect: 'recall module (scene, round)'
    conditions:
      - name: recall module
        text: 'Time raiders have +$1 speed, and may teleport their speed as a move.'
        rules: [{of: [self, ally], if: subject is time raider, do: +$1 speed}]
Repelling Psihander:
  - prints: wabf2e9f
    effect: repelled (next turn)
    conditions:
      - name: repelled
        text: It falls prone if it ends its turn beside the other target.
        rules: [{when: turn end, ask: 'Beside the other target?', do: prone}]
Serrated Saber:
  - prints: w468540b
    spend: {effect: ''}
    rules:
      - {when: landed, if: [tier 3, spend, target has weakened this way, not target minion], do: R < $a3 weakened and bleeding and serrated (save ends)}
      # Given again, the weakness would reach a second minion.
      - {when: landed, if: [tier 3, spend, target has weakened this way, target minion], do: end weakened this way; R < $a3 weakened and bleeding and serrated (save ends)}
      # Renewed alone, the weakness would get a save of its own.
      - {when: landed, if: [tier 3, not spend, unresisted, not target minion, target has bleeding this way], do: weakened and bleeding and serrated (save ends)}
    conditions:
      - name: serrated
        text: It bleeds for as long as it is weakened.
        needs: bleeding
        rules: [{when: loses weakened, if: [has serrated, not has weakened], do: end bleeding this way}]
Shared Sickness:
  - prints: w1edd245
    rules: [{when: damaged, of: ally, if: [other enemy or ally, not collision], ask: 'In range, and the ally in line of effect?'}]
Split Space:
  - prints: w4a0d029
    text_runs: false
    effect: 'portal (scene, encounter)'
    conditions:
      - name: portal
        text: It teleports whoever enters it or starts there.
        rules:
          - when: [turn start, force moved]
            of: anyone
            if: subject has grabbed or restrained
            ask: 'Does the portal take it?'
            to: subject
            do: end grabbed; end restrained
Stick to the Plan!:
  - prints: wfc78730
    runs: part  # Other effects that no save or turn's end would end are not offered.
    rules:
      - {name: End an effect, when: landed, if: [target ailing, not target enemy], either: true, do: end one effect}
      - {name: End prone, when: landed, if: [target has prone, not target enemy], either: true, do: end prone}
      - {name: End grabbed, when: landed, if: [target has grabbed, not target enemy], either: true, do: end grabbed}
      - {name: End marked, when: landed, if: [target has marked, not target enemy], either: true, do: end marked}
      - {name: End judged, when: landed, if: [target has judged, not target enemy], either: true, do: end judged}
      - {name: End its own effect, to: self, if: [not targeted, ailing], either: true, do: end one effect}
      - {name: End its own prone, to: self, if: [not targeted, has prone], either: true, do: end prone}
      - {name: End its own grabbed, to: self, if: [not targeted, has grabbed], either: true, do: end grabbed}
      - {name: End its own marked, to: self, if: [not targeted, has marked], either: true, do: end marked}
      - {name: End its own judged, to: self, if: [not targeted, has judged], either: true, do: end judged}
Sunderbuss:
  - prints: w4ba9765 wf90ff41
    text_runs: false
We Will Won!:
  - prints: wb300071
    runs: part
    rules: [{to: [self, targets], if: not recipient enemy, do: $1 temporary stamina; speed doubled (next turn)}]
