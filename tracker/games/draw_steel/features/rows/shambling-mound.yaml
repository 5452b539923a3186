Composting:
  - prints: w91867e6
    rules:
      - {if: target enemy, do: use Engulf}
      - {if: target is self, to: enemies, pick: any, ask: 'Who is within distance?', do: use Engulf}
Engulf:
  - prints: w8eb99f3 wa03e120
    effect: A < $1 engulfed and restrained
    rules:
      - {if: target has grabbed from self, do: potency +$2}
      - {name: Too big to engulf, when: hit, if: target size > 1, do: negate}
    conditions:
      - name: engulfed
        text: It moves with the mound, takes $3 poison as every turn starts, and nothing outside the sack can hurt it. If the sack is destroyed, clear this and restrained.
        rules:
          - {when: turn start, of: anyone, if: not object, do: $3 poison damage}
          - {if: [main action or maneuver or reaction or free reaction or villain, not named Leech, not other has engulfed], do: damage immunity all}
          - {when: dies, of: [ally, enemy], if: subject is source, do: end restrained this way; end engulfed}
Engulfing Sac:
  - prints: w4a8d482
    runs: text
    rules: [{when: turn start, if: imposes engulfed}]
Engulfing Sack:
  - prints: w4a8d482
    runs: text
    rules: [{when: turn start, if: imposes engulfed}]
Exposed Crux:
  - prints: w893c17a
    text_runs: false
    effect: double edge on power rolls (self) (encounter); edge on strikes against it (self) (encounter)
False Appearance:
  - prints: w9ed46ce
    runs: note
Frenzy Lash:
  - prints: wd01bf5e
    keywords: [area]
    tiers:
      - $D; push $a; it may be a vertical push of $b in place of that; restrained (save ends)
      - $D; push $a; it may be a vertical push of $b in place of that
      - $D
    text_runs: false
Frothing Flora:
  - prints: w41bd68e
    runs: note
Leech:
  - prints: w9af7dae
    rules:
      - {to: [allies, enemies], if: [recipient has engulfed from self, not recipient object], do: $1 poison damage}
      - {name: Leech (gain), to: self, if: imposes engulfed, ask: 'How many took damage?', do: $2 x the number temporary health}
Leeching Wilds:
  - prints: w7a678af
    text_runs: false
    effect: leeching wilds (self) (next turn)
    conditions:
      - name: leeching wilds
        text: Within $1 is difficult terrain for enemies, who have a bane there and feed it $2 acid damage as their turns start.
        rules:
          - {to: enemies, ask: 'Within $1?', do: bane on power rolls}
          - {when: turn start, of: enemy, ask: 'Within $1?', to: subject, do: $2 acid damage}
          - {name: The wilds feed it, when: deals damage, if: [acid, other acting], do: heal the damage taken}
Poisoned Vines:
  - prints: w7764954
    effect: dripping vines (self) (next turn)
    conditions:
      - name: dripping vines
        text: Its next Vine Lash adds $1 poison.
        rules:
          - {when: hit, if: named Vine Lash, do: $1 poison damage}
          - {when: uses, if: named Vine Lash, do: end dripping vines}
Tether Down:
  - prints: w8556c29
    rules: [{when: turn start, of: enemy, ask: "Moving within distance?", to: subject}]
Vine Lash:
  - prints: w9e0a700 wbdd5830
    spend: {effect: slide $3}
    rules: [{name: Poison the lash, cost: $1, do: $2 poison damage}]
