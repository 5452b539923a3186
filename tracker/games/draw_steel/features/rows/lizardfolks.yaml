Bloodshot:
  - prints: wbbf1ec3
    tiers: $D; M < $a bloodshot $b (save ends)
    conditions:
      - name: bloodshot $b1
        text: Its line of effect ends at $b1 squares.
        rules: [{when: gains bloodshot $b1, if: has bloodshot $b2 or bloodshot $b3, do: end bloodshot $b1}]
      - name: bloodshot $b2
        text: Its line of effect ends at $b2 squares.
        rules:
          - {when: gains bloodshot $b2, if: has bloodshot $b1, do: end bloodshot $b1}
          - {when: gains bloodshot $b2, if: has bloodshot $b3, do: end bloodshot $b2}
      - name: bloodshot $b3
        text: Its line of effect ends at $b3 squares.
        rules: [{when: gains bloodshot $b3, if: has bloodshot $b1 or bloodshot $b2, do: end bloodshot $b1; end bloodshot $b2}]
Death Roll:
  - prints: w95ef323
    rules:
      - {when: landed, if: target has grabbed from self, do: end grabbed}
      - {when: landed, do: slide $1}
      - {name: Not in a grab, when: hit, if: not target has grabbed, do: negate}
  - prints: wc3bc755
    rules: [{name: Not in a grab, when: hit, if: not target has grabbed, do: negate}]
Flood the Shores:
  - prints: w3986ed5
    runs: part
    effect: flooded (encounter) (scene)
    conditions:
      - name: flooded
        text: 'Lizardfolk in the water have an edge on abilities, and swim twice as fast.'
        rules:
          - {of: [self, ally], if: subject is lizardfolk, ask: 'In the water?', do: edge on abilities}
          - {name: The flood drains, when: round end, ask: 'No open water pit?', do: end flooded}
Glaive Rush:
  - prints: w7f04eab
    text_runs: false
Glider:
  - prints: w31db3d2
    runs: note
Net Trap:
  - prints: w5e2c082 wda6e30e
    text_runs: false
    counters: [nets]
    effect: net trap (encounter) (scene); +1 nets (self)
    conditions:
      - name: net trap
        text: The first enemy to step in it tests Agility, with a bane if unaware.
        rules:
          - {name: Net Trap (known), when: [turn start, force moved], of: enemy, either: true, ask: 'Does it step in a trap that it knows of?', to: subject, do: use Net Springs}
          - {name: Net Trap (unseen), when: [turn start, force moved], of: enemy, either: true, ask: 'Does it step in unawares?', to: subject, do: bane on tests (once); use Net Springs}
    also:
      - name: Net Springs
        test: agility
        tiers: [restrained (save ends), restrained (EoT), No effect]
        effect: -1 nets (self)
        rules: [{if: nets <= 1, to: self, do: end net trap}]
Net Trap (test):
  - prints: w4e55cb6
    runs: part
Poison Blow Dart:
  - prints: w45e311e
    tiers: $D; M < $a weakened and reeking (save ends)
    conditions:
      - name: reeking
        text: Whoever ends a turn adjacent to it is weakened through their next turn.
        needs: weakened
        rules: [{when: turn end, of: [ally, enemy], ask: 'Adjacent to the poisoned one?', to: subject, do: weakened (next turn)}]
Razor Bite:
  - prints: w429ddfa
    rules: [{if: target has grabbed from self, do: potency +$1}]
Reptilian Escape:
  - prints: w2cd6007
    rules:
      - {when: gains grabbed, if: [not minion, not has tailless], may: true, once: turn, do: end grabbed; tailless (encounter); it shifts up to $1 squares}
      - {when: gains prone, if: [not minion, not has tailless], may: true, once: turn, do: end prone; tailless (encounter); it shifts up to $1 squares}
      - {when: gains slowed, if: [not minion, not has tailless], may: true, once: turn, do: end slowed; tailless (encounter); it shifts up to $1 squares}
      - {when: gains weakened, if: [not minion, not has tailless], may: true, once: turn, do: end weakened; tailless (encounter); it shifts up to $1 squares}
      - {name: Reptilian Escape (minion), when: gains grabbed, if: minion, to: self, pick: any, ask: 'How many have a tail, and lose it to end grabbed?', do: end grabbed; each shifts up to $1 squares}
      - {name: Reptilian Escape (minion), when: gains prone, if: minion, to: self, pick: any, ask: 'How many have a tail, and lose it to end prone?', do: end prone; each shifts up to $1 squares}
      - {name: Reptilian Escape (minion), when: gains slowed, if: minion, to: self, pick: any, ask: 'How many have a tail, and lose it to end slowed?', do: end slowed; each shifts up to $1 squares}
      - {name: Reptilian Escape (minion), when: gains weakened, if: minion, to: self, pick: any, ask: 'How many have a tail, and lose it to end weakened?', do: end weakened; each shifts up to $1 squares}
    conditions:
      - name: tailless
        text: It has shed its tail.
Rex Reptilian Escape:
  - prints: w21b5e2f
    rules:
      - {when: [afflicted, turn start], if: [not has tailless, ailing], may: true, once: turn, do: end one effect; tailless (encounter); it shifts up to $1 squares}
    conditions:
      - name: tailless
        text: It has shed its tail.
Ripper Spear:
  - prints: w3e1234b
    rules: [{if: spend, pick: 1, ask: 'Which adjacent target?', do: grabbed}]
Shed Some Skin:
  - prints: w325352d
    runs: text
Shield Smash:
  - prints: w231997c
    effect: bane on strikes (once)
Snack Attack:
  - prints: wbc7db2f
    text_runs: false
    rules:
      - {to: [self, targets], if: not recipient enemy, do: snacking (encounter)}
      - {to: [self, targets], if: not recipient enemy, do: free strike}
    conditions:
      - name: snacking
        text: Its free strike for this action gives it the damage dealt as temporary health.
        rules:
          - {when: deals damage, if: named Free Strike, do: the damage taken temporary health; end snacking}
          - {when: turn end, of: anyone, do: end snacking}
Tail Whip:
  - prints: w22f94e4
    text_runs: false
    tiers: $D; slide $a
    rules:
      - {when: landed, if: tier 2, pick: 1, ask: 'Which one, within $c2?', do: M < $b2 grabbed}
      - {when: landed, if: tier 3, pick: 1, ask: 'Which one, within $c3?', do: M < $b3 grabbed}
  - prints: wb0e7d3d
    text_runs: false
    tiers: $D; slide $a
    rules:
      - {when: landed, if: tier 2, ask: 'Within $c2?', do: M < $b2 grabbed}
      - {when: landed, if: tier 3, ask: 'Within $c3?', do: M < $b3 grabbed}
Thresher Thrasher:
  - prints: wd0aff39
    text_runs: false
    rules: [{to: [self, targets], if: not recipient enemy, do: thrashing (encounter)}]
    conditions:
      - name: thrashing
        text: It can make a free strike on whoever comes adjacent or starts a turn there.
        rules: [{when: [turn start, force moved], of: enemy, ask: 'Starting or coming adjacent?', to: subject, do: free strike}]
Tonguelash:
  - prints: wbd83f85
    tiers: $D
    rules:
      - {name: Tonguelash (pull), when: landed, if: tier 1, ask: 'Pull it, rather than shift $b1 toward it?', do: pull $a1}
      - {name: Tonguelash (pull), when: landed, if: tier 2, ask: 'Pull it, rather than shift $b2 toward it?', do: pull $a2}
      - {name: Tonguelash (pull), when: landed, if: tier 3, ask: 'Pull it, rather than shift $b3 toward it?', do: pull $a3}
  - prints: wbe17a7a
    tiers: $D
    rules:
      - {name: Tonguelash (pull), when: landed, if: tier 1, ask: 'Pull it, rather than shift $b1 toward it?', do: pull $a1}
      - {name: Tonguelash (pull), when: landed, if: tier 2, ask: 'Pull it, rather than shift $b2 toward it?', do: pull $a2}
      - {name: Tonguelash (pull), when: landed, if: tier 3, ask: 'Pull it, rather than shift $b3 toward it?', do: pull $a3}
      - {name: Tonguelash (grab), when: landed, ask: 'Now adjacent?', do: grabbed}
Water Pit:
  - prints: w96af964
    text_runs: false
    effect: water pit (encounter) (scene)
    rules:
      - {name: Water Pit (dip), to: self, if: is lizardfolk, ask: 'Does it dip in and out this turn?', do: $3 temporary health; end tailless}
      - {name: Water Pit (dip), to: self, if: [is lizardfolk, saving], do: end one save effect, may: true}
    conditions:
      - name: water pit
        text: A lizardfolk that dips in and out on its turn is refreshed.
        rules:
          - {name: Water Pit (dip), when: turn start, of: [self, ally], if: subject is lizardfolk, ask: 'Does it dip in and out this turn?', to: subject, do: $3 temporary health; end tailless}
          - {name: Water Pit (dip), when: turn start, of: [self, ally], if: [subject is lizardfolk, subject saving], may: true, to: subject, do: end one save effect}
Water Pit (test):
  - prints: w4f3f7f9 wf3f9ed0
    tiers: [prone; it is now in the pit, No effect, the pit is now dry]
    test_or: [reason]
    rules: [{name: The last pit dries, when: landed, if: [tier 3, imposes water pit], to: self, ask: 'Is no other pit left?', do: end water pit}]
