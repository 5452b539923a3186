Bladestorm:
  - prints: wf99f4da
    tiers: [$D, $D; I < $a dazed and exposed (save ends), $D; I < $a dazed and exposed (save ends)]
    conditions:
      - name: exposed
        text: The panther has a double edge on strikes against it.
        needs: dazed
        rules: [{if: other is source, do: double edge on strikes against it}]
Blotting Bolt:
  - prints: wdb227db
    spend: {effect: double bane on abilities (once)}
    rules: [{if: not spend, do: bane on strikes (once)}]
Cast Away All Hope:
  - prints: wecde72d
    effect: end surges; hope lost (round)
    conditions:
      - name: hope lost
        text: 'The eclipse''s allies ignore its edges, and all but the damage of its damaging abilities.'
        rules:
          - {if: [target enemy, not target is source], do: no edges}
          - {when: deals damage, if: [other enemy, not other is source, not collision], do: damage only}
Crescent Sweep:
  - prints: w0dc6b7d
    text_runs: false
Dissolve:
  - prints: wd1ec01f
    text_runs: false
    rules:
      - {when: damaged, if: strike}
      - {name: Teleports free, to: self, if: has grabbed or restrained, do: end grabbed; end restrained}
Dusk Cleave:
  - prints: wbaa1cc4
    text_runs: false
    effect: owes free strike (self, this turn)
Enemies in the Dark:
  - prints: w53c08da
    tiers:
      - $D; R < $a owes free strike (this turn)
      - $D; R < $a owes free strike (this turn)
      - $D; R < $a owes signature (this turn)
Extra Dimension:
  - prints: wdf9b866
    effect: extra dimension (EoT)
    rules:
      - {name: Extra Dimension (shared), to: allies, pick: any, if: [recipient is shadow elf, not recipient acted], ask: 'Who else acts this turn?', do: extra dimension (EoT)}
    conditions:
      - name: extra dimension
        text: Its strikes may leave their targets bleeding or slowed.
        rules:
          - name: Extra Dimension (bleeding)
            when: landed
            if: [strike, target intuition < $1]
            either: true
            do: bleeding (save ends)
          - name: Extra Dimension (slowed)
            when: landed
            if: [strike, target intuition < $1]
            either: true
            do: slowed (save ends)
From the Shadows:
  - prints: w834ea02
    text_runs: false
    effect: summon $1 Brush Stalker
    also:  # Offered after the use, so that the stalker is among the allies.
      - name: Shadows Strike
        action: passive
        rules:
          - {when: uses, if: named From the Shadows, ask: 'Which allies in range shift and strike?', to: allies, pick: any, do: free strike}
Home Is Where the Hurt Is:
  - prints: w8bfbcdd
    runs: part
    effect: pocket manifold (scene, encounter)
    rules: [{to: [self, allies], if: recipient is shadow elf, do: in full color (encounter)}]
    conditions:
      - name: pocket manifold
        text: 'Shadow elves are in full color, and a save against what they impose needs $2.'
        rules:
          - {when: [arrives, turn start], of: [self, ally], if: [subject is shadow elf, not subject has in full color], to: subject, do: in full color (encounter)}
          - {of: enemy, if: other is shadow elf, do: saves need $2}
      - name: in full color
        text: 'Its potencies are $1 higher, and Of the Umbra no longer protects it.'
        rules: [{do: potency +$1}]
Knife in the Dark:
  - prints: w7876a3b
    effect: blinkered (user's start)
    conditions:
      - name: blinkered
        text: The mournblade is invisible to it.
        rules: [{if: target is source, do: bane on strikes}]
Lumina Arrow:
  - prints: wb561706
    effect: edge on strikes against it (once)
Lumina Assault:
  - prints: w644d119 web9523e
    effect: double edge against it (once)
    spend: {effect: ''}
    rules: [{if: [spend, not recipient minion], ask: 'Which allies within $1 of the target?', to: allies, pick: any, do: free strike}]
Lumina Mark:
  - prints: w400f15b
    effect: +$1 damage on strikes against it (once)
Manifold Blade:
  - prints: w0f1e052
    spend: {effect: ''}
    rules: [{if: spend, do: potency +$1}]
Mourning Till Dusk:
  - prints: w80881be
    tiers: [heal $a, heal $a, heal $a; +$b Malice]
    effect: edge on strikes (once)
  - prints: wdaecee7
    tiers: [heal $a, heal $a, heal $a; +$b Malice]
Night Knife:
  - prints: w64d0fa1
    target: One creature or object, or two with concealment
    text_runs: false
Of the Umbra:
  - prints: w0283ea9
    rules:
      - name: Of the Umbra (sunlight)
        ask: 'In direct sunlight?'
        do: damage weakness $1
      - name: Of the Umbra (concealed)
        if: not has in full color
        ask: 'Has it concealment?'
        do: damage immunity $2
Put It Out!:
  - prints: wc2bea0f
    rules:
      - when: uses
        of: enemy
        if: rolled
        ask: 'In range, and does it give light, fire or lightning?'
        do: double bane
Shadow Step:
  - prints: w2ff1fd1
    runs: note
Splitbow:
  - prints: w392cd31
    effect: push $1
Stick and Poke:
  - prints: wc44ca02
    text_runs: false
Suneater:
  - prints: wb34da05
    runs: note
The Lay of Cor'thoroth:
  - prints: w5fc2f3e wd8e4aee
    text_runs: false
    effect: 'darkness (scene, user''s start)'
Trick of the Eye:
  - prints: w993e0fe
    rules:
      - {when: damaged, of: ally, if: [strike, other enemy, not keyword irreducible], ask: 'In reach? What is half the damage, before immunity and weakness?', do: halve; the number in kind}
Umbral Hunger:
  - prints: w0945b4a
    text_runs: false
    effect: 'hungry darkness (scene, encounter)'
    conditions:
      - name: hungry darkness
        text: 'It conceals, and deals $1 corruption to enemies that start there.'
        rules: [{when: turn start, of: enemy, ask: 'In it?', to: subject, do: $1 corruption}]
Vault:
  - prints: w305fd11
    text_runs: false
Watch Me Disappear:
  - prints: w6484252
    rules:
      - {ask: 'Has it concealment?', do: use Hide}
      - {name: Watch Me Disappear (shared), to: allies, pick: any, if: [recipient is shadow elf, not recipient acted], ask: 'Who else acts this turn, with concealment?', do: use Hide}
Wyrd Dyr:
  - prints: w6f8ae62
    rules:
      - when: [fight start, arrives, turn start]
        of: [ally, enemy]
        if: [subject is animal, not subject is brush stalker]
        ask: 'In line of effect?'
        to: subject
        do: frightened (start, user dies)
