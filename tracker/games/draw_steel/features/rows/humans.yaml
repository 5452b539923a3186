Advance!:
  - prints: w7860fc4
    text_runs: false
    rules:
      - {name: Advance! (first swing), to: pick, do: use Zweihander Swing}
      - {name: Advance! (second swing), to: pick, do: use Zweihander Swing}
Alchemical Device:
  - prints: w4b53371 w74d1dd8
    text_runs: false
    rules: [{when: always, if: minion, do: cannot use Alchemical Device}]
Arcane Shield:
  - prints: wf618f25
    rules:
      - {do: bane on melee abilities against it}
      - {when: damaged, if: other enemy, ask: 'Adjacent?', to: other, do: $1 lightning; R < $2 push $3}
Back!:
  - prints: w3619b70
    rules:
      - {if: target enemy, do: slide $1}
      - {if: target is self, ask: 'Which enemies are in the burst?', to: enemies, pick: any, do: slide $1}
Bloodstones:
  - prints: wd406e6c
    rules:
      - {when: uses, if: [rolled, tier < 3], do: tier +$2; $1 irreducible corruption (self)}
      # A roll's tier is its best one, and another target's may be lower.
      - {when: uses, if: [rolled, tier 3, targets >= 2], do: tier +$2; $1 irreducible corruption (self)}
      - {name: Bloodstones (test), when: tests, if: tier < 3, do: $1 irreducible corruption (self); the test comes out $2 tier better}
Chop:
  - prints: w7f79a98
    rules: [{ask: 'Adjacent to its mentor?', do: edge}]
Concealed Dagger:
  - prints: weea7cbf
    rules:
      - {if: has hiding, do: +$1 damage}
      - {name: Disguised, if: not has hiding, ask: 'Disguised or hidden?', pick: all, do: +$1 damage}
Dagger Storm:
  - prints: w9d8d7ef
    text_runs: false
    target: Up to $1 creatures or objects
    rules: [{do: use Rapier}]
Death Scythe:
  - prints: w5b0ee94
    spend: {effect: ''}
    rules: [{if: spend, to: self, do: heal half the damage taken}]
Dive:
  - prints: w4b8ea33
    runs: note
Exploit Opening:
  - prints: w19d9811
    effect: exploiting (EoT)
    rules: [{name: Others exploit, to: allies, if: [recipient is human, not recipient acted], pick: any, ask: 'Do other humans act on this turn?', do: exploiting (EoT)}]
    conditions:
      - name: exploiting
        text: 'An edge on its abilities, doubled against an enemy that has a condition.'
        rules:
          - {do: edge on abilities}
          - if:
              - target enemy
              - target has bleeding or dazed or frightened or grabbed or prone or restrained or slowed or taunted or weakened
            do: double edge on abilities
Form Up!:
  - prints: w60066b6
    text_runs: false
    effect: formed up (scene)
    conditions:
      - name: formed up
        text: The chief's side has damage immunity $1 while next to an ally that formed up.
        rules: [{to: [self, allies], ask: 'Next to an ally that was in the burst?', do: damage immunity $1}]
Gust of Wind:
  - prints: w8ae4137
    text_runs: false
    rules: [{if: target has burning, do: end burning}]
Halberd:
  - prints: w79cfec9
    rules: [{ask: 'Flanked? Name another target beside it.', to: enemies, pick: any, do: free strike}]
Handaxe:
  - prints: w0951205
    rules: [{ask: 'Was it a charge? Name whom it throws at.', to: enemies, pick: any, do: free strike}]
Handaxes:
  - prints: w0951205
    rules: [{ask: 'Was it a charge? Name whom it throws at.', to: enemies, pick: any, do: free strike}]
Haymaker:
  - prints: w774be2d
    tiers: [$D, $D, $D; M < $a grabbed and clinched]
    rules: [{if: target has grabbed, do: +$1 damage}]
    conditions:
      - name: clinched
        text: A bane on escaping this grab.
        needs: grabbed
        rules: [{if: named Escape Grab, do: bane on ability rolls}]
  - prints: wc5e99a2
    tiers: [$D, $D, $D; M < $a grabbed and clinched]
    conditions:
      - name: clinched
        text: A bane on escaping this grab.
        needs: grabbed
        rules: [{if: named Escape Grab, do: bane on ability rolls}]
I Can Throw My Blade and So Should You!:
  - prints: w58a1521
    rules:
      - {do: use Zweihander Swing}
      - {name: Thrown blades, ask: 'Which allies within $1 of the area?', to: allies, pick: any, do: free strike}
I'm Your Enemy:
  - prints: wc94bc47
    rules:
      - when: deals damage
        of: enemy
        if: [subject has taunted from self, not other is self]
        ask: 'Adjacent?'
        to: subject
        do: free strike
Kneel, Peasant!:
  - prints: w7ff1fc2
    spend: {effect: '', keywords: [area]}
Lead From the Front:
  - prints: wac9442c
    text_runs: false
    rules:
      - {ask: 'Up to $2 targets?', to: pick, pick: $2, do: use Whip}
      - {name: Follow the lead, ask: 'Which allies, one beside each target?', to: allies, pick: any, do: free strike}
Lightning Bolt:
  - prints: w5c5008a wf62ca1a
    spend: {effect: '', keywords: [area, magic]}
Lightning Strike:
  - prints: w68776a4
    rules: [{ask: 'No maneuver and no move this turn?', do: slowed (EoT)}]
Morningstar and Javelin:
  - prints: w88bcb25
    tiers: [$D, $D, $D; M < $a double bane on power rolls (once)]
  - prints: wd0fcd81
    tiers: [$D, $D, $D; M < $a double bane on power rolls (once)]
Morningstar & Javelin:
  - prints: wd0fcd81
    tiers: [$D, $D, $D; M < $a double bane on power rolls (once)]
Mounted Platform:
  - prints: wa33fd4a
    rules:
      - {when: turn start, ask: 'Does it move with a rider? Name the rider.', to: allies, pick: any, do: free strike, once: turn}
Necrotic Bolt:
  - prints: wbc519ef
    rules: [{ask: 'Who, within $2?', to: pick, pick: 1, do: heal $3}]
Overwhelm:
  - prints: w2510fd6
    rules: [{when: turn start, of: enemy, ask: 'Adjacent?', to: subject, do: hemmed in (EoT)}]
    conditions:
      - name: hemmed in
        text: It cannot shift.
Parry!:
  - prints: wb2e63ee
    rules:
      - {when: damaged, if: strike, do: halve}
      - {when: damaged, of: ally, if: strike, ask: 'Adjacent?', do: halve}
Rapier and Dagger:
  - prints: wb7fce4e
    spend: {effect: ''}
    rules:
      - {when: hit, if: [spend, edge], do: +$1 damage}
      - {name: Storm of blades, when: hit, if: [not spend, edge, targets >= 2], pick: all, cost: 2, do: +$1 damage}
Rapier & Dagger:
  - prints: wb7fce4e
    spend: {effect: ''}
    rules:
      - {when: hit, if: [spend, edge], do: +$1 damage}
      - {name: Storm of blades, when: hit, if: [not spend, edge, targets >= 2], pick: all, cost: 2, do: +$1 damage}
Talons:
  - prints: w7f34ad7
    spend: {effect: ''}
    rules: [{when: hit, if: [spend, edge], do: +$1 damage}]
Rise, My Minions:
  - prints: wb391434 wc40e740
    runs: part
    text_runs: true
    rules: [{if: [target minion, target hurt or dead, targets <= 1], do: revive the cost minions; reanimator (self) (encounter); one rises for each Malice of --cost. For another squad use Raise More}]
    also: [{name: Raise More, cost: $1, text_runs: true, rules: [{if: [target minion, target hurt or dead, targets <= 1], do: revive the cost minions; reanimator (self) (encounter)}]}]
    conditions:
      - name: reanimator
        text: 'The minions that it raised die with it, or as the fight ends.'
        rules: [{when: dies}]
Shoot!:
  - prints: wb9cda52
    text_runs: false
    rules: [{if: [target ally, target is artillery], do: free strike}]
Shoot the Hostage:
  - prints: w9c483fd
    rules:
      - when: damaged
        if: [strike, not keyword irreducible, recipient has grabbed from self]
        ask: 'Is the one that it holds of size 1S or more? What is the other half of the damage, rounded up?'
        to: pick
        pick: 1
        do: halve; the number in kind
Staying Power:
  - prints: w11057b9
    rules: [{to: [self, allies], if: [recipient is human, not recipient minion], do: staying power (EoT)}]
    conditions:
      - name: staying power
        text: It regains $1 Stamina for each of its own levels.
        rules: [{when: gains staying power, do: heal $1 x level; end staying power}]
Supernatural Insight:
  - prints: we900d58
    runs: note
Throw:
  - prints: wb9b3105
    rules:
      - {if: target has grabbed from self, do: push $1}
      - {if: target has grabbed from self, ask: 'No longer adjacent?', do: end grabbed}
Trick Crossbow:
  - prints: w06699fe
    text_runs: false
Whip and Magic Longsword:
  - prints: w466a021
    rules: [{name: Corrupting blade, when: landed, ask: 'Adjacent after the pull?', to: targets, do: $1 corruption}]
You!:
  - prints: w2515cc3
    rules:
      - {if: target enemy, do: singled out (user's start)}
      - {if: target is self, ask: 'Which enemy?', to: enemies, pick: 1, do: singled out (user's start)}
    conditions:
      - name: singled out
        text: The blackguard's side has an edge on abilities against it.
        rules: [{if: other enemy, do: edge against it}]
Zweihander Swing:
  - prints: we000ef3
    spend: {effect: ''}
    rules:
      - {if: not spend, ask: 'Which ally within $2?', to: allies, pick: $1, do: free strike}
      - {if: spend, ask: 'Which ally within $4?', to: allies, pick: $3, do: use signature}
