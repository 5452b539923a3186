Armor of Corpses:
  - prints: w6d29d24
    runs: part
    rules:
      - {when: damaged, if: not imposes impaled, do: halve}
      - {when: always, if: imposes impaled, do: cannot use Armor of Corpses}
    also:
      - name: Armor of Corpses (impaled)
        action: reaction
        cost: 1
        rules:
          - {when: damaged, if: imposes impaled, do: halve}
          - {when: use, to: self, do: give the other half to a creature that it has impaled}
Bladed Body:
  - prints: w5fabb36
    rules:
      - {when: targeted, if: [melee, other enemy], ask: 'Adjacent?', to: other, do: $1 damage}
      - {when: gains grabbed, if: [other enemy, not melee], ask: 'Adjacent, and not hurt already for the ability that grabbed?', to: other, do: $1 damage}
Blade Wall:
  - prints: w5e3d638
    text_runs: false
    effect: 'blade wall (scene, encounter)'
    conditions:
      - name: blade wall
        text: Each square has $3 Stamina. It deals $4 damage to enemies beside it.
        rules:
          - {when: [turn start, force moved], of: enemy, ask: 'Starting beside it, or first coming beside it this round?', to: subject, do: $4 damage}
Bone Dozer:
  - prints: w0f99f5f w4320e5c
    text_runs: false
    rules: [{ask: 'Who is driven into an obstacle?', if: [not recipient is self, not recipient object], to: pick, do: M < $1 dazed (save ends)}]
Bone Storm:
  - prints: w1f76038
    text_runs: false
    keywords: [area]
Claw and Blade:
  - prints: w5710b5f w665660b wd03b14b
    runs: part
    text_runs: false
    tiers: [$D, $D, $D; $T]
    rules:
      - {name: The blade, when: landed, if: tier 1, either: true, pick: 1, do: M < $b1 bleeding (save ends)}
      - {name: The blade, when: landed, if: tier 2, either: true, pick: 1, do: M < $b2 bleeding (save ends)}
      - {name: The claw, when: landed, if: tier 1, either: true, pick: 1, do: A < $c1 grabbed}
      - {name: The claw, when: landed, if: tier 2, either: true, pick: 1, do: A < $c2 grabbed}
Corpse Bomb:
  - prints: w6292858 wbe6f4e8
    spend: {effect: ''}
    rules:
      - {when: landed, if: [spend, unresisted, target has weakened this way], do: slowed and weakened (save ends)}
      # A second bomb renews the two under one save.
      - {when: landed, if: [not spend, unresisted, target has weakened this way, target has slowed this way], do: slowed and weakened (save ends)}
      - {name: Second cube, cost: $1, ask: 'Were some of those named in a second $2 cube?', to: self, do: that pays for the second cube}
Impale:
  - prints: we504df3
    runs: part
    text_runs: false
    tiers: '$D; M < $a impaled, restrained and bleeding (save ends)'
    conditions:
      - name: impaled
        text: 'It moves with the hoarder, which can hold $1.'
  - prints: w4f0a383
    tiers: '$D; M < $a impaled, restrained and bleeding (save ends)'
    conditions:
      - name: impaled
        text: It moves with the hoarder.
Mobile Mine Field:
  - prints: w2168402
    text_runs: false
    effect: 'zombie mines (scene, encounter)'
    conditions:
      - name: zombie mines
        text: 'Each bursts for $2 corruption when an enemy comes beside it, and sets off its neighbors.'
        rules:
          - when: [turn start, force moved]
            of: enemy
            ask: 'Does it set off a mine? Name all who are beside it.'
            to: pick
            do: $2 corruption
          - {name: Mines crawl, when: turn start, do: each mine may move $3}
Ossuary Assault:
  - prints: w4fa92ae
    text_runs: false
    effect: 'ossuary assault (self, EoT)'
    rules: [{to: enemies, pick: 1, do: use Claw and Blade}]
    conditions:
      - name: ossuary assault
        text: 'Its next Claw and Blade has a double edge, and at tier $2 earns a free Impale.'
        rules:
          - {if: [named Claw and Blade, free], do: double edge on abilities}
          - {name: Free Impale, when: uses, if: [named Claw and Blade, free, tier >= $2], ask: 'Which enemies are in the line? Give an ally there the same tier.', to: enemies, pick: any, do: use Impale}
          - {when: uses, if: named Claw and Blade, do: end ossuary assault}
Relentless Strikes:
  - prints: wfbcd8c3
    text_runs: false
    rules: [{ask: 'Which $1 targets?', to: enemies, pick: $1, do: free strike}]
Skeletal Eruption:
  - prints: w9c4e064 wa64d9a3
    text_runs: false
    rules:
      - {when: landed, ask: 'Enter its fall first. Did that leave it prone?', do: end prone; restrained (save ends)}
Soul Singularity:
  - prints: we4026c3
    rules:
      - when: zero
        ask: 'Who is within $2? Any that this kills lose their souls.'
        to: pick
        do: M < $3 $4 corruption
