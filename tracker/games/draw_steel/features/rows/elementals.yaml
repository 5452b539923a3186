Bluster:
  - prints: w8138b31 wb40ee48
    text_runs: false
Break Armor:
  - prints: we1b32aa
    runs: part
    counters: [cracks]
    rules: [{when: damaged, do: halve; +1 cracks; broken armor (encounter)}]
    conditions:
      - name: broken armor
        text: '+$2 speed. Damage weakness $1, and $3 more for each crack after the first.'
        rules:
          - {do: damage weakness $1; +$2 speed}
          - {name: cracked twice, if: cracks >= 2, do: damage weakness $($1+$3)}
          - {name: cracked thrice, if: cracks >= 3, do: damage weakness $($1+$3+$3)}
          - {name: cracked four times, if: cracks >= 4, do: damage weakness $($1+$3+$3+$3)}
          - {name: cracked five times, if: cracks >= 5, do: damage weakness $($1+$3+$3+$3+$3)}
          - {name: cracked further, when: damaged, if: cracks >= 6, do: add $3 damage for each crack after the fifth}
Condition Immunity:
  - prints: w6330a6f
    rules: [{do: immune restrained; immune slowed; immune prone}]
Convocation of Chaos:
  - prints: w8f944a8
    runs: part
    effect: chaos (encounter)
    conditions:
      - name: chaos
        text: +$1 speed and +$2 damage on strikes. It shares each Convocation used in its line of effect.
        rules:
          - {do: +$1 speed; +$2 damage on strikes}
          - {when: uses, of: ally, if: [subject is elemental, maneuver, magic]}
          - {when: uses, if: [maneuver, magic, not other is self]}
Convocation of Flames:
  - prints: w27c9c73
    effect: fire immunity $1 (user's start)
    spend: {effect: wreathed in fire (encounter)}
    conditions:
      - name: wreathed in fire
        text: 'Enemies suffer it as they start a turn in the area, or first enter it in a round.'
        rules: [{when: [turn start, force moved], of: enemy, ask: 'Starting within $2, or first entering this round?', to: subject, do: $3 fire damage}]
    also:
      - name: Convocation of Flames (entered)
        effect: $3 fire damage
Convocation of Quartz:
  - prints: w79f8aab
    effect: quartz (user's start)
    spend: {effect: +$1 stability (encounter); $2 temporary health}
    conditions:
      - name: quartz
        text: A bane on melee strikes against it that have none.
        rules:
          - {if: [melee, not other has prone or weakened or restrained], ask: 'Has the strike no other bane?', do: bane on strikes against it}
Convocation of Squalls:
  - prints: w3d5175c
    effect: lightning immunity $1 (user's start)
    spend: {effect: vortex (encounter)}
    conditions:
      - name: vortex
        text: A $2 aura of difficult terrain for enemies. It can push one creature there as its turn ends.
        rules: [{when: turn end, to: pick, pick: 1, ask: 'Within $2?', do: push $4}]
Convocation of Verdure:
  - prints: w29855e6
    runs: part
    effect: $1 temporary health; verdure (user's start)
    spend: {effect: overgrown (encounter)}
    conditions:
      - name: verdure
        text: 'What is left of its $1 temporary health ends with this: take it off by hand.'
        rules: [{when: turn start, of: [self, ally], if: subject is source}]
      - name: overgrown
        text: 'Vines within $2 trip enemies, and pull those who strike it.'
        rules:
          - {when: targeted, if: [strike, other enemy], ask: 'In line of effect of the vines?', to: other, do: pull $3}
          - {when: [turn start, force moved], of: enemy, ask: 'Starting within $2, or first entering this round?', to: subject, do: prone}
    also:
      - name: Convocation of Verdure (entered)
        effect: prone
Convocation of Waves:
  - prints: wf565f92
    effect: cold immunity $1 (user's start)
    spend: {effect: 'stream (scene, encounter)'}
    conditions:
      - name: stream
        text: 'Difficult terrain that trails behind the elemental, and slows enemies who end a turn there.'
        rules:
          - {when: turn end, of: enemy, if: subject might < $3, ask: 'In the stream?', to: subject, do: M < $3 slowed (save ends)}
Elemental Swap:
  - prints: w2575785
    text_runs: false
    effect: damage immunity $2 (round)
    rules:
      - {name: Teleports free, if: target has grabbed or restrained, do: end grabbed; end restrained}
      - name: Elemental Swap (partner)
        if: [targets < 2, recipient is elemental, not recipient targeted]
        ask: 'Which elemental is the other of the two?'
        to: [self, allies]
        pick: 1
        do: damage immunity $2 (round); end grabbed; end restrained
Fickle and Free:
  - prints: w85fa3d5
    rules: [{do: immune restrained; immune slowed; immune prone}]
  - prints: w2a8cf64
    runs: note
Flame Jet:
  - prints: wbe86716
    text_runs: false
    rules: [{when: damaged, do: damage only}]
Hampering Roots:
  - prints: w1aade98
    rules:
      - {when: hit, if: [tier 2, target has prone], do: damage only; R < $a2 restrained (save ends)}
      - {when: hit, if: [tier 3, target has prone], do: damage only; R < $a3 restrained (save ends)}
    also:
      - name: Roots Let Go
        action: passive
        rules:
          - {when: loses restrained, of: [ally, enemy], if: [other is self, subject has can't stand], to: subject, do: end can't stand}
Primordial Strength:
  - prints: w4cecbfd
    rules: [{if: other object, do: +$1 damage on strikes}]
Roots Run Deep:
  - prints: we3fc047
    runs: note
Rose Lash Wounds:
  - prints: w16b82fb
    rules: [{when: damaged, if: not collision, ask: 'In range?', to: other, do: $1 damage; A < $2 bleeding (save ends)}]
Rose Thorn Lash:
  - prints: w16b82fb
    rules: [{when: damaged, if: not collision, ask: 'In range?', to: other, do: $1 damage; A < $2 bleeding (save ends)}]
Sea-Salted Wounds:
  - prints: w7cd36ef
    rules:
      - {when: deals damage, of: ally, if: [rolled, other enemy, other present], ask: 'Is the target adjacent to the essence?', to: other, do: free strike}
Slam Into Dirt:
  - prints: w30b8184
    text_runs: false
Spitfire:
  - prints: wc337eb9
    tiers: [$D, $D; A < $a burning (save ends), $D; A < $a burning (save ends)]
    conditions:
      - name: burning
        text: It takes $1 fire damage as each of its turns starts. An object takes $2 as each round ends.
        rules:
          - {when: turn start, if: not object, do: $1 fire damage}
          - {when: round end, if: object, do: $2 fire damage}
Split:
  - prints: wbb9be5e
    runs: text
Thunderclap:
  - prints: w5b62e54
    rules: [{when: damaged, if: not collision, ask: 'In range?', to: other, do: $1 lightning damage}]
Water Glide:
  - prints: wa380475
    runs: note
Water Wing:
  - prints: w2d23efe
    effect: P < $1 waterlogged (save ends)
    conditions:
      - name: waterlogged
        text: 'Its stability is $2, and forced movement takes it $3 squares further.'
        rules: [{do: stability $2; +$3 forced movement against it}]
