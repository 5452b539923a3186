Activate Trap:
  - prints: w93a58a8 we45f302
    runs: text
Arcane Telum:
  - prints: w532843f
    rules: [{do: no banes; ignore immunity}]
Are You Not Entertained?!:
  - prints: wa8d9805
    effect: P < $1 taunted (save ends); damage immunity $2 (encounter) (self)
    rules: [{to: pick, ask: 'Which allies are in the burst?', do: free strike}]
Ashen Cloud:
  - prints: we809eaf
    rules: [{to: allies, ask: 'Adjacent to the drangolin?', do: bane on strikes against it}]
Boom Pilum!:
  - prints: wa87a1e8
    effect: booming (self)
    rules: [{do: use Pilum}, {do: push $1}, {to: self, do: end booming}]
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
    effect: singled out (user's start)
    conditions:
      - name: singled out
        text: Its enemies have an edge on power rolls against it.
        rules: [{if: other enemy, do: edge against it}]
Dolabra and Net:
  - prints: w68ff476
    spend: {effect: ''}
    rules:
      - {when: landed, if: [spend, tier 2], do: M < $a2 restrained and burning net (save ends)}
      - {when: landed, if: [spend, tier 3], do: M < $a3 restrained and burning net (save ends)}
    conditions:
      - name: burning net
        text: '$1 fire damage as each of its turns starts, while the net holds.'
        rules:
          - {when: turn start, of: anyone, if: not has restrained from source, do: end burning net}
          - {when: turn start, if: has restrained from source, do: $1 fire damage}
Drangolin Plume:
  - prints: wc288f8b
    runs: part
    rules:
      - {if: target enemy, do: use Fiery Claws}
      - {if: target ally, do: deal its ally the same tier of the claws}
Engulf:
  - prints: w3f97ac0
    text_runs: false
    rules:
      - {when: landed, if: [tier 3, unresisted, target has restrained this way, target size <= $1], do: engulfed}
    conditions:
      - name: engulfed
        text: 'It moves with the brick, and takes $2 acid damage as each of its turns starts.'
        rules:
          - {when: loses restrained, do: end engulfed}
          - {when: turn start, of: anyone, if: not has restrained from source, do: end engulfed}
          - {when: turn start, if: has restrained from source, do: $2 acid damage}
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
        rules:
          - {when: loses weakened, do: end firetail}
          - {when: turn start, of: anyone, if: not has weakened from source, do: end firetail}
          - {when: turn start, if: has weakened from source, do: $3 fire damage}
Gladius:
  - prints: w5770472
Glory to the Legion:
  - prints: wf6c3a74
    effect: heal $1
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
      - {to: pick, pick: $1, do: free strike}
      - {name: Maniple Tactics (after the swap), to: pick, pick: $1, do: free strike}
Not What I Seem:
  - prints: wc6510c8
    rules:
      - {name: Not What I Seem, if: main action, once: fight, do: double edge on ability rolls}
      - {name: Not What I Seem, when: uses, if: main action, once: fight, do: it drops its disguise}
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
      - {name: Pilum (allies), when: landed, ask: 'Which allies are beside this target?', to: pick, do: free strike}
      - {when: landed, if: [spend, tier 1], do: M < $a1 weakened and restrained (save ends)}
      - {when: landed, if: [spend, tier 2], do: M < $a2 weakened and restrained (save ends)}
      - {when: landed, if: [spend, tier 3], do: M < $a3 weakened and restrained (save ends)}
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
          - {of: [self, ally], if: subject is kobold, ask: 'Has it Shield? Shield!?', do: bane on abilities against it}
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
      - {name: Shocking Bolt (arc), to: pick, ask: 'Which enemies are beside the target?', do: $1 lightning damage}
Signum:
  - prints: wa3ce917 w7ba4c1f
    text_runs: false
Testudo!:
  - prints: w6f10c19
    runs: part
    rules:
      - {when: targeted, of: [self, ally], if: [other enemy, subject is kobold, not subject has damage immunity $2, not area], ask: 'In the burst, with Shield? Shield!?', to: subject, pick: any, do: reduce $2}
      - {when: targeted, of: [self, ally], if: [other enemy, subject is kobold, not subject has damage immunity $2, area, not subject minion], ask: 'In the burst, with Shield? Shield!?', to: subject, pick: any, do: reduce $2}
      - {when: targeted, of: [self, ally], if: [other enemy, area, subject minion], ask: 'In the burst?'}
      - {when: targeted, of: ally, if: [other enemy, not subject is kobold], ask: 'In the burst?'}
      - {when: targeted, if: [other enemy, has damage immunity $2]}
Translucent Brick:
  - prints: wa6b712f
    rules: [{when: fight start, do: hiding}]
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
      - {when: [turn start, force moved], of: enemy, if: not subject has engulfed from self, ask: 'Does it come adjacent to the brick?', to: subject, do: double edge on strikes (once) (self); use Engulf}
