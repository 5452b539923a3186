Choking Dust:
  - prints: w569340e
    runs: part
    roll: null
    test: null
    tiers: []
    effect: 'choking dust (scene, encounter)'
    rules: [{to: enemies, do: suffocating (encounter)}]
    conditions:
      - name: choking dust
        text: 'Enemies suffocate, and test Might as each round ends.'
        rules: [{when: round end, to: enemies, do: use Dust in the Lungs}]
      - name: unmoored
        text: 'Its stability is $a1, and it is force moved $b1 further.'
        rules: [{do: stability $a1; +$b1 forced movement against it}]
      - name: unsteady
        text: Its stability is halved.
        rules: [{do: stability halved}]
    also:
      - name: Dust in the Lungs
        test: might
        tiers: [unmoored (EoT), unsteady (EoT), No effect]
Churning Trunk:
  - prints: w812b69f
    rules:
      - {do: bane on ranged abilities against it}
      - {when: [turn start, force moved], of: enemy, ask: 'Starting within $1, or first entering this round?', to: subject, do: $2 damage}
Dissipate:
  - prints: we7ff30b
    text_runs: false
    rules: [{when: damaged, do: halve; damage only}]
Final Warning Fissure:
  - prints: w22fe5ea
    text_runs: false
    roll: null
    test: agility
  - prints: wcb022e2
    text_runs: false
    roll: null
    test: agility
    tiers: [$D; $T; fall $1, $D; fall $1, $T]
    rules:
      - {name: Drops safely, when: hit, if: target ally, do: negate}
      - {when: landed, if: [tier 3, target enemy], ask: 'Did it drop before it got clear?', do: fall $1}
First Warning Quake:
  - prints: w7d28cfa wd1a65cf
    text_runs: false
    roll: null
    test: might
Floor Mosaic:
  - prints: wdc96859
    rules:
      - {if: [not target is self, not target has prone], do: slide $2}
      - {if: [not target is self, target has prone], do: slide $2 (no stability)}
      - {if: [target is self, not recipient has prone], ask: 'Who slides?', to: pick, pick: 1, either: true, do: slide $2}
      - {name: Floor Mosaic (prone), if: [target is self, recipient has prone], ask: 'Who slides?', to: pick, pick: 1, either: true, do: slide $2 (no stability)}
    text_runs: false
No Escape:
  - prints: wa7a6cd2 wfb7ff65
    text_runs: false
  - prints: w547bed3
    tiers: $D; vertical slide $a
    rules: [{when: landed, if: tier 3, ask: 'Does it hit the ceiling?', do: restrained (save ends)}]
No Escape (part two):
  - prints: wa33845f
    action: free
    tiers: $D; vertical slide $a
    rules:
      - {when: landed, if: tier 3, ask: 'Does it hit the ceiling?', do: restrained (save ends)}
      - {when: uses, if: named No Escape, to: pick}
No Escape (second roll):
  - prints: w0288a2f
    tiers: $D; vertical slide $a
    rules:
      - {when: landed, if: tier 3, ask: 'Does it hit the ceiling?', do: restrained (save ends)}
      - {when: uses, if: named No Escape, to: pick}
Sand Slam:
  - prints: w2a442db
    tiers: $D; A < $a slide $b
    rules:
      - {when: landed, if: [unresisted, tier >= 2, target has prone], do: restrained (EoT)}
      - {when: landed, if: [unresisted, tier 2, not target has prone], do: prone}
      - {when: landed, if: [unresisted, tier 3, not target has prone], do: prone and can't stand (EoT)}
Seismic Step:
  - prints: w45b7b1c
    runs: note
Shatterstone:
  - prints: w7b718dd
    text_runs: false
    rules: [{when: turn start, ask: 'Does it dig up to the surface?', to: pick}]
Stone Bone Storm:
  - prints: w7d1d96c
    text_runs: false
    rules: [{name: Reforms free, to: self, if: has grabbed or restrained, ask: 'Does reforming free it?', do: end grabbed; end restrained}]
Stone Pillars:
  - prints: wc75db26
    text_runs: false
    rules:
      - {ask: 'Who stands where a pillar appears?', to: pick, do: prone}
      - name: Crushed by a pillar
        ask: 'Who is pressed to the ceiling or the floor?'
        to: pick
        do: M < $4 restrained (save ends)
Stoneshift:
  - prints: we1d8613
    rules:
      - {if: not target is self, do: slide $1}
      - {if: [target is self, not spend], ask: 'Who slides?', to: pick, pick: 1, do: slide $1}
      - {if: [target is self, spend], ask: 'Who slides?', to: pick, pick: 2, do: slide $1}
