Agile Predator:
  - prints: wda619bb
    runs: note
Barrage of Barbs:
  - prints: w388fdc2
    runs: part
    effect: barbs (scene)
    rules: [{to: enemies, if: recipient targeted, do: A < $2 bleeding (save ends)}]
    conditions:
      - name: barbs
        text: Difficult terrain. An enemy takes $3 poison for each square entered, and $4 of it in a turn weakens it for the fight.
        rules:
          - when: [turn start, force moved]
            of: enemy
            ask: "How many squares of barbs does it enter?"
            to: subject
            do: $3 x the number poison; $4 or more in one turn weakens it for the fight
Carniverous Bite:
  - prints: wafdecac
    rules: [{if: target has frightened, do: edge}]
Carnivorous Bite:
  - prints: wafdecac
    rules: [{if: target has frightened, do: edge}]
Cornered Predator:
  - prints: w93df81d
    text_runs: false
    rules:
      - {if: target enemy, do: use Tail Spike}
      - {if: target is self, ask: 'Which enemies are in range?', to: enemies, pick: any, do: use Tail Spike}
Debilitating Poison:
  - prints: wd4dd8b9
    effect: soured (scene, encounter)
    conditions:
      - name: soured
        text: A double edge against the weakened. Those whom it weakens have half speed, and take $1 poison as their turns start.
        rules:
          - {if: target has weakened, do: double edge on power rolls}
          # One hit with the spike's own poison, so that immunity counts once.
          - {when: damaged, of: enemy, if: [poison, not called, not other present, subject acting, subject has spiked, subject has weakened from ability Tail Spike], once: turn, per: subject, do: +$1 damage}
          - {when: turn start, of: enemy, if: [subject has weakened from ability Tail Spike, not subject has spiked], to: subject, do: $1 poison damage}
          - {of: enemy, if: subject has weakened from ability Tail Spike, do: speed halved}
Desperate Howl:
  - prints: w958cb37
Reflexive Instinct:
  - prints: w96f4a1d
    text_runs: false
    rules: [{when: damaged, ask: "Within distance?", to: other, do: use Tail Spike}]
Tail Spike:
  - prints: wb6b7f02
    spend: {effect: ""}
    rules: [{when: landed, if: [spend, tier >= 2, unresisted, target has weakened], do: spiked}]
    conditions:
      - name: spiked
        text: It takes $1 poison as its turn starts, while the spike weakens it.
        needs: weakened
        rules: [{when: turn start, do: $1 poison damage}]
Trumpeting Howl:
  - prints: wa2eedaa
    tiers: [I < $a frightened (save ends), I < $a frightened (save ends), I < $a dazed (save ends)]
    rules: [{when: landed, if: resisted, do: frightened (EoT)}]
Uncanny Mimicry:
  - prints: w4b69905
    counters: [mimicked]
    effect: R < $2 unnerved (save ends)
    rules:
      - {name: Heard before, if: target mimicked >= 1, do: potency -$3}
      - {name: Heard twice, if: target mimicked >= 2, do: potency -$3}
      - {name: Heard three times, if: target mimicked >= 3, do: potency -$3}
    # Counted apart, so that a use which is resisted is still refunded.
    also:
      - name: Familiar Voice
        action: passive
        rules: [{when: uses, if: named Uncanny Mimicry, to: other, do: +1 mimicked}]
    conditions:
      - name: unnerved
        text: A bane on power rolls against the manticore.
        rules: [{if: target is source, do: bane on ability rolls}]
