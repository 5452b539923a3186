Cunning Edge:
  - prints: w6d31c20
    rules: [{if: target has petrifying or stiffening, do: edge on abilities}]
Damning Gaze:
  - prints: w3bca460
Many Peering Eyes:
  - prints: w319e64d
    runs: note
Mass Petrify:
  - prints: wca7d46e
    effect: mass petrify (self, EoT)
    rules:
      - {if: target enemy, may: true, do: use Petrify}
      - {if: target is self, to: enemies, may: true, do: use Petrify}
    conditions:
      - name: mass petrify
        text: Petrify's potency is $1 higher against those without cover.
        rules: [{if: [named Petrify, cost = 0], ask: 'Is the target without cover?', do: potency +$1}]
Nimble Escape:
  - prints: w4817974
    text_runs: false
    rules: [{may: true, to: self, do: use Hide}]
Petrify:
  - prints: w5d93bbf
    tiers:
      - M < $a restrained and petrifying (save ends)
      - M < $a restrained and petrifying (save ends)
      - M < $a restrained and petrifying (save ends)
    rules:
      - {when: landed, if: [tier 3, resisted], do: slowed and stiffening (save ends)}
    conditions:
      - name: petrifying
        text: The medusa's gaze is on it.
        needs: restrained
        rules:
          - {if: named Shatter Victims, do: double bane on tests}
      - name: stiffening
        text: The medusa's gaze slows it.
        needs: slowed
        rules:
          - {if: named Shatter Victims, do: double bane on tests}
  - prints: w5e59f3e
    counters: [stone]
    tiers: M < $a restrained and petrifying (save ends)
    rules:
      - {if: target has slowed, do: potency +$2}
      - {name: Cover from the gaze, ask: 'Has it cover?', do: potency -$1}
      - {when: hit, if: [not target has petrifying, target stone >= 1], do: end stone}
      - {when: landed, if: [tier 3, resisted], do: slowed and stiffening (save ends)}
    conditions:
      - name: petrifying
        text: If it ends $3 turns running restrained, it is stone.
        needs: restrained
        rules:
          - {if: named Shatter Victims, do: double bane on tests}
          - {when: turn end, if: not has petrified, do: +1 stone}
          - {name: Turned to stone, when: turn end, if: [stone >= $3, not has petrified], ask: 'Has it failed its save?', do: petrified}
      - name: stiffening
        text: The medusa's gaze slows it.
        needs: slowed
        rules:
          - {if: named Shatter Victims, do: double bane on tests}
      - name: petrified
        text: It is a statue.
        outlasts_fight: true
        outlasts_respite: true
        rules: [{do: cannot act}]
Serpent Wings:
  - prints: w91a3538
    text_runs: false
    rules:
      - {name: Serpent Wings (bites), to: pick, if: recipient enemy, do: use Snake Bites}
      - {name: Serpent Wings (gaze), to: pick, if: recipient enemy, do: use Damning Gaze}
Shatter Victims:
  - prints: wace9dfa
    keywords: [area]
    text_runs: false
Ssstop and Lisssten:
  - prints: wd3a2335
    tiers: I < $a owes free strike (encounter); I < $a the medusa says when it moves its speed and whom it strikes
Stone Puppets:
  - prints: w56a5b23
    runs: part
Venomous Spit:
  - prints: w93f2eea
    rules: [{when: damaged, if: not collision, ask: 'Adjacent?'}]
Weakening Glare:
  - prints: w049319f
    text_runs: false
