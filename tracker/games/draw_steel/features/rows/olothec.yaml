Devolving Tentacles:
  - prints: wb4fff62
    tiers:
      - $D; M < $a one of two effects is offered
      - $D; M < $a one of two effects is offered
      - $D; M < $a weakened and slimed (save ends)
    rules:
      - {name: Tentacles (weaken), when: landed, if: [tier <= 2, unresisted], either: true, do: weakened (save ends)}
      - {name: Tentacles (slime), when: landed, if: [tier <= 2, unresisted], either: true, do: slimed (save ends)}
    conditions:
      - name: slimed
        text: It takes $1 psychic damage with each power roll that it makes.
        rules: [{when: uses, if: rolled, do: $1 psychic}, {when: tests, do: $1 psychic}]
  - prints: we8da7a8
    tiers:
      - $D; M < $a one of two effects is offered
      - $D; M < $a one of two effects is offered
      - $D; M < $a weakened and slimed (save ends)
    rules:
      - {name: Tentacles (weaken), when: landed, if: [tier <= 2, unresisted], either: true, do: weakened (save ends)}
      - {name: Tentacles (slime), when: landed, if: [tier <= 2, unresisted], either: true, do: slimed (save ends)}
Gelatinosis:
  - prints: w4e32549
    runs: text
    rules:
      - {when: zero, of: enemy, if: [psychic, subject has slimed]}
      - {when: gains transformed, of: enemy}
Horrifying Form:
  - prints: wed6e0da
    runs: part
    tiers: $D; P < $a frightened and horrified (save ends)
    conditions:
      - name: horrified
        text: It makes no saves against anything else, so skip those.
        needs: frightened
        rules:
          - {if: not other is source, do: saves need 20}
          - {when: turn end}
Jaunt:
  - prints: wa7c0d28
    runs: note
Liquify:
  - prints: w2b210b3
    rules:
      - {when: damaged, if: [other enemy, not collision], ask: 'In range?', to: other, do: $1 psychic; psychic weakness $2 (user's next turn)}
Memory of Chaos:
  - prints: w68b3b3f
    effect: 'memory of chaos (self, encounter)'
    conditions:
      - name: memory of chaos
        text: Those who start their turns within $1 may be dazed and slowed.
        rules:
          - when: turn start
            of: [ally, enemy]
            if: subject reason < $2
            ask: 'Within $1?'
            to: subject
            do: dazed and slowed (next turn)
Oozing Transformation:
  - prints: w0697852
    runs: part
    conditions:
      - name: transformed
        text: Head, legs or torso, one more each time. They all go when this ends.
      - name: slime head
        text: While transformed, it cannot communicate and has line of effect only within $2.
        needs: transformed
      - name: ooze legs
        text: While transformed, it is slowed on land and swims at full speed.
        rules: [{when: loses transformed, do: end slowed this way; end ooze legs}]
      - name: jelly arms
        text: While transformed, it has no edges and no surges.
        needs: transformed
        rules: [{do: no edges; no surges}]
    tiers: $D; I < $a transformed (save ends)
    rules:
      - {name: Head of slime, when: landed, if: [unresisted, not target has slime head], either: true, do: slime head (encounter)}
      - {name: Legs of ooze, when: landed, if: [unresisted, not target has ooze legs], either: true, do: slowed and ooze legs (encounter)}
      - {name: Arms of jelly, when: landed, if: [unresisted, not target has jelly arms], either: true, do: jelly arms (encounter)}
Primordial Mind:
  - prints: w3d1393a
    rules: [{do: immune frightened; immune taunted}]
Psychic Pulse:
  - prints: w6abdb9e
    effect: '$2 psychic; slide $1; M < $3 weakened and slimed (save ends); damage immunity $5 (self, start)'
    conditions:
      - name: slimed
        text: It takes $4 psychic damage with each power roll that it makes.
        rules:
          - {when: uses, if: rolled, do: $4 psychic}
          - {when: tests, do: $4 psychic}
Return to Perfection:
  - prints: wd63a278
    runs: part
    conditions:
      - name: devolved
        text: All its characteristics but Reason are -$1.
        rules: [{when: [turn start, targeted, tests]}]
Slime Sense:
  - prints: w7f92d72
    runs: note
Slime Spew:
  - prints: w3713ba8
    tiers:
      - $D; A < $a it is pushed as the ability says
      - $D; A < $a it is pushed as the ability says
      - $D; A < $a prone; A < $a it is pushed as the ability says
  - prints: w9390909
    tiers:
      - $D; A < $a it is pushed to the far end
      - $D; A < $a it is pushed to the far end
      - $D; A < $a prone; A < $a it is pushed to the far end
    spend: {effect: 'slime slick (scene, encounter)'}
    conditions:
      - name: slime slick
        text: Difficult terrain that may trip whoever moves in it.
        rules:
          - when: [turn start, force moved]
            of: anyone
            if: subject agility < $1
            ask: 'Does it enter the slime, or move in it?'
            to: subject
            do: prone
Solo Action:
  - prints: w403be5f
Writhing Envelopment:
  - prints: w705c83a
    runs: part
    tiers: $D; A < $a grabbed and enveloped
    rules:
      - when: hit
        if: not target has slimed or transformed or devolved
        do: negate; its target must be slimed or transformed or devolved
    conditions:
      - name: enveloped
        text: 'While it is held it makes no saves, and the olothec has a double edge on strikes against it.'
        needs: grabbed
        rules:
          - {if: other is source, do: double edge on strikes against it}
          - {do: saves need 20}
          - {when: turn end, if: saving}
