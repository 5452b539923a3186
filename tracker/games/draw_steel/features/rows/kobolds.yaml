Activate Trap:
  - prints: w93a58a8 we45f302
    runs: text
Arcane Telum:
  - prints: w532843f
    rules: [{do: no banes; ignore immunity}]
Are You Not Entertained?!:
  - prints: wa8d9805
    effect: P < $1 taunted (save ends); damage immunity $2 (encounter) (self)
    rules: [{to: allies, pick: any, ask: 'Which allies are in the burst?', do: free strike}]
Ashen Cloud:
  - prints: we809eaf
    rules: [{to: allies, ask: 'Adjacent to the drangolin?', do: bane on strikes against it}]
Boom Pilum!:
  - prints: wa87a1e8
    effect: booming (self)
    rules:
      - {if: target enemy, do: use Pilum}
      - {if: target enemy, do: push $1}
      - {to: self, do: end booming}
      - {if: target is self, do: undo this and name each enemy in the cube}
    conditions:
      - name: booming
        text: A double edge on each throw of this villain action.
        rules: [{do: double edge on strikes}]
Burrow Bond:
  - prints: w30c57df
    runs: note
Chain Hook:
  - prints: w3b6fd16
    runs: part
Composite Bow:
  - prints: w0e8ae95
    rules: [{ask: 'Adjacent to an ally?', do: edge}]
Concentrate All Fire on That Hero!:
  - prints: w3692317 w8bb3f98
    rules:
      - {if: target enemy, do: singled out (user's start)}
      - {if: target is self, ask: 'Which enemy?', to: enemies, pick: 1, do: singled out (user's start)}
    conditions:
      - name: singled out
        text: Its enemies have an edge on power rolls against it.
        rules: [{if: other enemy, do: edge against it}]
Dolabra and Net:
  - prints: w68ff476
    spend: {effect: ''}
    rules: [{when: landed, if: [spend, unresisted, target has restrained this way], do: burning net (encounter)}]
    conditions:
      - name: burning net
        text: '$1 fire damage as each of its turns starts, while the net holds.'
        needs: restrained
        rules: [{when: turn start, do: $1 fire damage}]
Drangolin Plume:
  - prints: wc288f8b
    runs: part
    rules:
      - {if: target enemy, do: use Fiery Claws}
      - {if: target ally, do: deal its ally the same tier of the claws}
      - {if: target is self, ask: 'Which enemies does it come beside?', to: enemies, pick: any, do: use Fiery Claws}
Engulf:
  - prints: w3f97ac0
    text_runs: false
    rules:
      - {when: landed, if: [tier 3, unresisted, target has restrained this way, target size <= $1], do: engulfed}
    conditions:
      - name: engulfed
        text: 'It moves with the brick, and takes $2 acid damage as each of its turns starts.'
        needs: restrained
        rules: [{when: turn start, do: $2 acid damage}]
Erupt:
  - prints: wc88e676
    text_runs: false
    rules: [{when: hit, ask: 'Where the drangolin broke the surface?', do: $1 fire damage}]
Fiery Claws:
  - prints: w2d9527e
    text_runs: false
Firetail Pilum:
  - prints: wcad6acf
    runs: part
    effect: trailing fire (self)
    rules:
      - {if: target enemy, do: use Pilum}
      - {if: target ally, do: deal its ally the same tier of the throw}
      - {if: target is self, ask: 'Which enemies does it move through?', to: enemies, pick: any, do: use Pilum}
    conditions:
      - name: trailing fire
        text: Its next Pilum deals $2 more damage, and sets alight those it weakens.
        rules:
          - {if: named Pilum, do: +$2 damage on strikes}
          - {when: landed, if: [named Pilum, unresisted, target has weakened from self], do: firetail}
          - {when: uses, if: named Pilum, do: end trailing fire}
          - {when: turn start, do: end trailing fire}
      - name: firetail
        text: '$3 fire damage as each of its turns starts, while the pilum weakens it.'
        needs: weakened
        rules: [{when: turn start, do: $3 fire damage}]
Gladius:
  - prints: w5770472
Glory to the Legion:
  - prints: wf6c3a74
    effect: heal $1
    rules: [{when: hit, if: not target ally, do: negate}]
Hasta:
  - prints: w841baff
    text_runs: false
Lost in the Crowd:
  - prints: w1005d64
    runs: note
Maniple Tactics:
  - prints: w2cd23b7
    text_runs: false
    rules:
      - {to: [self, allies], if: recipient is kobold, pick: $1, do: free strike}
      - {name: Maniple Tactics (after the swap), to: [self, allies], if: recipient is kobold, pick: $1, do: free strike}
Not What I Seem:
  - prints: wc6510c8
    runs: part  # The players' view does not disguise it.
    rules:
      - {when: [fight start, arrives], if: not has unmasked}
      - {if: [main action, acting, not has unmasked], do: double edge on ability rolls}
      - {when: uses, if: [main action, acting, not has unmasked], do: unmasked (encounter)}
    conditions:
      - name: unmasked
        text: It no longer passes for a minion.
Pilium:
  - prints: waef9fe9
    effect: harried (user's start)
    conditions:
      - name: harried
        text: It makes no opportunity attacks on kobolds.
Pilum:
  - prints: w6261f07
    spend: {effect: ''}
    rules:
      - {name: Pilum (allies), ask: 'Which allies are beside a target?', to: allies, pick: any, do: free strike}
      - {name: Pilum (allies again), if: targets >= 2, ask: 'Which are beside a second target too?', to: allies, pick: any, do: free strike}
      - {when: landed, if: [spend, unresisted, target has weakened this way], do: weakened and restrained (save ends)}
      # A second throw renews the two under one save.
      - {when: landed, if: [not spend, unresisted, target has weakened this way, target has restrained this way], do: weakened and restrained (save ends)}
      - {when: loses weakened, of: enemy, if: subject has restrained this way, to: subject, do: end restrained this way}
Pugio:
  - prints: weee1ed0
  - prints: w13e2472 w2f0388e
    effect: hemmed in (user's start)
    conditions:
      - name: hemmed in
        text: It cannot shift.
Set the Initiative:
  - prints: w4eba0be
    runs: text
Shield Wall:
  - prints: w3ed5175
    effect: shield wall (round) (scene)
    conditions:
      - name: shield wall
        text: 'One more bane against each kobold that has Shield? Shield!'
        rules:
          - {of: [self, ally], if: [subject is kobold, not subject is drangolin or brick], ask: 'Has it Shield? Shield!?', do: bane on abilities against it}
Shield? Shield!:
  - prints: wef17d30 wc2633f5 w6c53a1b
    runs: part
    rules:
      - {ask: 'Beside an ally with this trait, against an ability that damages?', do: bane on abilities against it}
      # An ally with the trait is asked by its own rule.
      - {to: allies, if: not recipient is kobold, ask: 'Covered by this kobold, against an ability that damages?', do: bane on abilities against it}
      - {to: allies, if: recipient is drangolin or brick, ask: 'Covered by this kobold, against an ability that damages?', do: bane on abilities against it}
      - {when: force moved}
Shocking Bolt:
  - prints: wab2ad45
    rules:
      - {ask: 'Is the target adjacent to an enemy?', do: edge}
      - {name: Arcing bolt, if: [not target minion, recipient enemy, not recipient targeted], to: pick, ask: 'Which enemies are beside the target?', do: $1 lightning damage}
      - {name: Arcing bolt, if: [target minion, recipient enemy], to: pick, ask: 'Which enemies are beside the target?', do: $1 lightning damage}
Signum:
  - prints: wa3ce917 w7ba4c1f
    text_runs: false
Testudo!:
  - prints: w6f10c19
    runs: part
    rules:
      - {when: targeted, of: [self, ally], if: [other enemy, subject is kobold, not subject is drangolin or brick, not subject has damage immunity $2, not area], ask: 'In the burst, with Shield? Shield!?', to: subject, pick: any, do: reduce $2}
      - {when: targeted, of: [self, ally], if: [other enemy, subject is kobold, not subject is drangolin or brick, not subject has damage immunity $2, area, not subject minion], ask: 'In the burst, with Shield? Shield!?', to: subject, pick: any, do: reduce $2}
    # Kept apart, so that it is not taken in place of the use that spares somebody.
    also:
      - name: Shift only (Testudo!)
        action: reaction
        rules:
          - {when: targeted, of: ally, if: [other enemy, subject is kobold, area, subject minion], ask: 'In the burst?'}
          - {when: targeted, of: ally, if: [other enemy, not subject is kobold], ask: 'In the burst?'}
          - {when: targeted, of: ally, if: [other enemy, subject is drangolin or brick], ask: 'In the burst?'}
          - {when: targeted, if: [other enemy, has damage immunity $2]}
          - {when: use, to: self, do: allies in the burst shift $1 and a shielded squad that was hit loses $2 less in all}
Translucent Brick:
  - prints: wa6b712f
    rules: [{when: [fight start, arrives], do: hiding}]
Upholding High Standards:
  - prints: wddc1480 wd0eaf32
    runs: part
    rules:
      - {when: turn start, of: ally, once: turn, per: subject, ask: 'Within $1?', to: subject, do: high standards (EoT)}
      - {when: dies}
    conditions:
      - name: high standards
        text: '+$2 speed, and +$3 damage on strikes.'
        rules: [{do: +$2 speed; +$3 damage on strikes}]
You Didn't Pay Attention!:
  - prints: w6c65b71
    rules:
      - {when: [turn start, force moved], of: enemy, if: not subject has engulfed from self, ask: 'Does it come adjacent to the brick?', to: subject, do: lurking (self); use Engulf}
    conditions:
      - name: lurking
        text: A double edge on the Engulf of this reaction.
        rules:
          - {if: [named Engulf, free], do: double edge on strikes}
          - {when: uses, do: end lurking}
