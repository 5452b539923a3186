Acquired Taste:
  - prints: w4a3e784
    rules:
      - {when: damaged, if: [edge or surged, not other ally], ask: 'Adjacent?', to: other, do: free strike}
      - {when: damaged, if: [edge or surged, not other ally], ask: 'Adjacent?', to: self, do: edge on power rolls (next turn); +$1 damage on strikes (next turn)}
Arm and a Leg:
  - prints: wbd5aaab
    tiers: $D
    rules:
      - {when: landed, if: [tier 1, target has prone], do: A < $a1 grabbed}
      - {when: landed, if: [tier 2, target has prone], do: A < $a2 grabbed}
      - {when: landed, if: [tier 3, target has prone], do: grabbed}
      - {when: landed, if: [tier 1, not target has prone], do: A < $a1 prone}
      - {when: landed, if: [tier 2, not target has prone], do: A < $a2 prone}
      - {when: landed, if: [tier 3, not target has prone], do: prone}
Big Bite:
  - prints: w546a7a0
    rules: [{to: self, do: heal half the damage taken}]
Bloody Banquet:
  - prints: wef23609
    text_runs: false
    rules: [{to: [self, allies], if: [recipient is troll, recipient winded], do: bloody banquet (encounter) (scene)}]
    conditions:
      - name: bloody banquet
        text: 'Pools that burn all but trolls, and spur trolls on.'
        rules:
          - {when: turn start, of: anyone, if: [not subject is troll, not subject minion], ask: 'In a pool?', to: subject, do: $2 acid damage}
          # Only the ability has the area's cap.
          - {when: [turn start, force moved], of: anyone, if: [not subject is troll, subject minion], to: subject, do: minions in a pool suffer the banquet's ability for entering it}
          - {name: bloody banquet (moved in), when: force moved, of: anyone, if: [not subject is troll, not subject minion], once: round, per: subject, ask: 'Into a pool, for the first time this round?', to: subject, do: $2 acid damage}
          - {of: [self, ally], if: subject is troll, ask: 'In a pool?', do: double edge on power rolls}
    also:
      - name: Bloody Banquet (entered)
        keywords: [area]
        effect: $2 acid damage
        rules: [{name: Trolls are spared, when: hit, if: target is troll, do: negate}]
Bloody Feast:
  - prints: w02f41d4
    rules:
      - {to: allies, if: [other enemy, other has bleeding or dazed or frightened or grabbed or prone or restrained or slowed or taunted or weakened], ask: 'Within $1 of the butcher?', do: edge on power rolls}
Charging Chomp:
  - prints: we4849cf
    runs: part
Crash Through:
  - prints: wb49bbac
    text_runs: false
    rules:
      - {name: Crash Through (damage), if: not recipient larger, to: [allies, enemies], pick: 1, either: true, do: $1 damage}
      - {name: Crash Through (prone), to: [allies, enemies], pick: 1, either: true, do: prone}
      - {name: Crash Through (object), if: [recipient object, not recipient larger], ask: 'Which object of its size or smaller?', to: pick, pick: 1, either: true, do: $1 damage}
      - {name: Crash Through (stopped), to: self, ask: 'Stopped by something larger?', do: dazed (next turn)}
Dine and Dash:
  - prints: w27ade55
    runs: part
  - prints: w67c7696
Emergency Meal:
  - prints: wa95902a
    rules: [{to: [self, allies], if: recipient is troll, do: feeding (round); free strike}]
    conditions:
      - name: feeding
        text: Its free strike for this feature heals it by the damage dealt.
        rules:
          - {when: uses, if: named Free Strike, do: heal the damage taken; end feeding}
          - {when: turn end, of: anyone, do: end feeding}
Food Frenzy:
  - prints: wcee43d4
    effect: double edge on strikes (start) (self); edge on strikes against it (start) (self)
Foul Spew:
  - prints: w817c299 wfef7bde
    keywords: [area]
    rules:
      - {name: Not an enemy, when: hit, if: not target enemy, do: negate}
      - {name: Foul Spew (trolls in the line), to: allies, if: [recipient is troll, recipient hurt, not recipient minion], pick: any, do: heal $5}
    text_runs: false
Gourmet Flesh:
  - prints: w06b5cf4
    effect: gourmet flesh (encounter) (self)
    conditions:
      - name: gourmet flesh
        text: 'Its next bite is a Gourmet Bite, whose type picks the condition: corruption dazes, acid restrains, lightning frightens.'
        rules:
          - {name: gourmet flesh makes it a Gourmet Bite, do: cannot use savoring bite}
          - {when: uses, if: named Gourmet Bite, do: end gourmet flesh}
Group Appetite:
  - prints: w2fd3cb7
    runs: text
    rules: [{when: damaged}]
Hyper-Regeneration:
  - prints: w68246db
    runs: text
    rules: [{when: turn start}]
Insatiable Appetite:
  - prints: w908f768
    runs: text
    rules: [{when: turn start}]
Lingering Hunger:
  - prints: w460c59d
    runs: text
    # Less than this cannot fell two whelps.
    rules: [{when: damaged, if: [not acid or fire, damage >= 11]}]
Relentless Hunger:
  - prints: w419e815
    rules:
      - {do: cannot die}
      - {when: damaged, if: [dying, acid or fire], do: die}
      - {when: turn end, if: dying, do: die}
Rotten Scraps:
  - prints: w272a2bc
    rules:
      - {when: hit, if: [target is troll, not target minion], do: reduce all; heal $1}
      - {when: hit, if: [target is troll, target minion], do: reduce all}
Savoring Bite:
  - prints: wb0eb350
    rules: [{if: spend, to: self, do: heal the damage taken}]
    also:
      - &gourmet-bite
        name: Gourmet Bite
        action: action
        keywords: [melee, strike, weapon]
        roll: highest
        tiers: $N corruption, acid, or lightning damage
        rules:
          - {name: it follows Gourmet Flesh, when: always, if: not has gourmet flesh, do: cannot use gourmet bite}
          - {name: Savor it, if: corruption or acid or lightning, cost: 1, to: self, do: heal the damage taken}
          - {name: Savor it, if: not corruption or acid or lightning, ask: 'How much did it deal?', cost: 1, to: self, do: heal the number}
          - {when: landed, if: [corruption, tier 1], do: M < $a1 dazed (save ends)}
          - {when: landed, if: [corruption, tier 2], do: M < $a2 dazed (save ends)}
          - {when: landed, if: [corruption, tier 3], do: M < $a3 dazed (save ends)}
          - {when: landed, if: [acid, tier 1], do: M < $a1 restrained (save ends)}
          - {when: landed, if: [acid, tier 2], do: M < $a2 restrained (save ends)}
          - {when: landed, if: [acid, tier 3], do: M < $a3 restrained (save ends)}
          - {when: landed, if: [lightning, tier 1], do: M < $a1 frightened (save ends)}
          - {when: landed, if: [lightning, tier 2], do: M < $a2 frightened (save ends)}
          - {when: landed, if: [lightning, tier 3], do: M < $a3 frightened (save ends)}
          # With no type given, the condition is the GM's to pick.
          - {name: Corruption dazes, when: landed, if: [not corruption or acid or lightning, tier 1], either: true, do: M < $a1 dazed (save ends)}
          - {name: Corruption dazes, when: landed, if: [not corruption or acid or lightning, tier 2], either: true, do: M < $a2 dazed (save ends)}
          - {name: Corruption dazes, when: landed, if: [not corruption or acid or lightning, tier 3], either: true, do: M < $a3 dazed (save ends)}
          - {name: Acid restrains, when: landed, if: [not corruption or acid or lightning, tier 1], either: true, do: M < $a1 restrained (save ends)}
          - {name: Acid restrains, when: landed, if: [not corruption or acid or lightning, tier 2], either: true, do: M < $a2 restrained (save ends)}
          - {name: Acid restrains, when: landed, if: [not corruption or acid or lightning, tier 3], either: true, do: M < $a3 restrained (save ends)}
          - {name: Lightning frightens, when: landed, if: [not corruption or acid or lightning, tier 1], either: true, do: M < $a1 frightened (save ends)}
          - {name: Lightning frightens, when: landed, if: [not corruption or acid or lightning, tier 2], either: true, do: M < $a2 frightened (save ends)}
          - {name: Lightning frightens, when: landed, if: [not corruption or acid or lightning, tier 3], either: true, do: M < $a3 frightened (save ends)}
  - prints: w1eb535b
    also: [*gourmet-bite]
Spiteful Retort:
  - prints: we6ccd54
    rules: [{when: zero, if: [not acid or fire, recipient enemy], to: pick, pick: 1, do: use Voracious Mastication}]
Troll Roar:
  - prints: w0c0c9ac
    once: fight
  - prints: wc82994b
    once: fight
    tiers: [$T, $T, 'P < strong frightened (save ends), push $a, prone']
Voracious Mastication:
  - prints: w1c46e61
    rules:
      - {if: spend, to: self, do: heal the damage taken}
      # Spiteful Retort hands on no spend, and this is how the glutton gets up.
      - {name: Feed on it, if: [dying, not spend], cost: 1, to: self, do: heal the damage taken}
