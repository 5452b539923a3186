Bull Rush:
  - prints: w0704f3e
    text_runs: false
    cost_per_target: true
    effect: bull rush (start)
    rules: [{when: landed, if: not target acting or acted, do: about to rush (next turn)}]
    conditions:
      - name: about to rush
        text: Its bull rush goes on through the turn that it is about to take.
        rules: [{when: turn start, do: bull rush (start); end about to rush}]
      - name: bull rush
        text: '+$3 speed, and it ignores difficult terrain. In a squad, only one minion has this.'
        rules: [{if: not minion, do: +$3 speed}]
  - prints: w7488744
    text_runs: false
    cost_per_target: true
    effect: bull rush (start)
    rules: [{when: landed, if: not target acting or acted, do: about to rush (next turn)}]
    conditions:
      - name: about to rush
        text: Its bull rush goes on through the turn that it is about to take.
        rules: [{when: turn start, do: bull rush (start); end about to rush}]
      - name: bull rush
        text: '+$4 speed, and it ignores difficult terrain. In a squad, only one minion has this.'
        rules: [{if: not minion, do: +$4 speed}]
  - prints: w539e7c9
    rules: [{ask: 'Was it a charge? Name those that it ran through.', to: pick, do: M < $1 prone}]
Bull Rush 2:
  - prints: w0704f3e
    text_runs: false
    cost_per_target: true
    effect: bull rush (start)
    rules: [{when: landed, if: not target acting or acted, do: about to rush (next turn)}]
    conditions:
      - name: about to rush
        text: Its bull rush goes on through the turn that it is about to take.
        rules: [{when: turn start, do: bull rush (start); end about to rush}]
      - name: bull rush
        text: '+$3 speed, and it ignores difficult terrain. In a squad, only one minion has this.'
        rules: [{if: not minion, do: +$3 speed}]
  - prints: w7488744
    text_runs: false
    cost_per_target: true
    effect: bull rush (start)
    rules: [{when: landed, if: not target acting or acted, do: about to rush (next turn)}]
    conditions:
      - name: about to rush
        text: Its bull rush goes on through the turn that it is about to take.
        rules: [{when: turn start, do: bull rush (start); end about to rush}]
      - name: bull rush
        text: '+$4 speed, and it ignores difficult terrain. In a squad, only one minion has this.'
        rules: [{if: not minion, do: +$4 speed}]
Bullseye:
  - prints: w082162a
    text_runs: false
    tiers: [frightened and cowed and lost (save ends), lost (EoT), No effect]
    rules: [{name: Teleported free, if: target has grabbed or restrained, ask: 'Is it teleported?', do: end grabbed; end restrained}]
    conditions:
      - name: lost
        text: Its line of effect is $a1 squares.
      - name: cowed
        text: Its fear is of all minotaurs.
        needs: frightened
        rules:
          - {if: [target is minotaur, not target is source], do: bane on ability rolls}
          - {if: [other is minotaur, not other is source], do: edge against it}
Cut the... Nonsense!:
  - prints: wd948a22
    effect: no nonsense (start)
    rules: [{when: landed, if: not target acting or acted, do: about to brace (next turn)}]
    conditions:
      - name: about to brace
        text: Its no nonsense goes on past the turn that it is about to take.
        rules: [{when: turn start, do: no nonsense (start); end about to brace}]
      - name: no nonsense
        text: 'It halves all damage, and may knock back an enemy that comes beside it.'
        rules:
          - {when: damaged, if: not minion, do: halve}
          - {when: damaged, if: [minion, not area], ask: 'Is it the minion that has this?', do: halve}
          - {when: damaged, if: [minion, area], do: if the minion that has this was caught its share is halved}
          - name: Knock them back
            when: [turn start, force moved]
            of: enemy
            if: not has dazed or surprised
            ask: 'Does it come adjacent?'
            to: subject
            do: use Knockback
Disemboweling Horns:
  - prints: wc79c81a
    text_runs: false
    tiers: $D; M < $a bleeding and gored (save ends)
    rules: [{name: Not in its grip, when: hit, if: not target has grabbed from self, do: negate}]
    conditions:
      - name: gored
        text: It takes $1 damage as its turns start.
        needs: bleeding
        rules: [{when: turn start, do: $1 damage}]
Fearsome Bay:
  - prints: wcf98138
    effect: 'baying (self, next turn)'
    conditions:
      - name: baying
        text: 'Damage immunity $1, and $2 more damage with strikes.'
        rules: [{do: damage immunity $1; +$2 damage on strikes}]
Flail and Blade:
  - prints: w7a2b2fe
    text_runs: false
Goring Horns:
  - prints: w9ec83ed
    rules: [{ask: 'Was it a charge?', do: potency +$1}]
Horn Vault:
  - prints: w52f2e30 we61175b
    rules: [{when: landed, if: tier >= 2, ask: 'Into an obstacle?', do: M < $1 bleeding (save ends)}]
Javelin and Bellow:
  - prints: w7dd4ff4
    tiers: $D
    rules:
      - name: Bellow (taunt)
        either: true
        when: landed
        if: tier 3
        ask: 'Taunted, rather than frightened?'
        do: I < $a3 taunted (EoT)
      - name: Bellow (frighten)
        either: true
        when: landed
        if: tier 3
        ask: 'Frightened, rather than taunted?'
        do: I < $a3 frightened and cowed (save ends)
    conditions:
      - name: cowed
        text: Its fear is of all minotaurs.
        needs: frightened
        rules:
          - {if: [target is minotaur, not target is source], do: bane on ability rolls}
          - {if: [other is minotaur, not other is source], do: edge against it}
Minotaur Sense:
  - prints: wd4c56c7
    rules: [{ask: 'Navigating, searching or seeking?', do: at least tier $1 on intuition or reason tests}]
Primal Bay:
  - prints: wc1dc047
    runs: part
    effect: 'baying (self, next turn)'
    conditions:
      - name: baying
        text: 'Damage immunity $1, and $2 more damage with strikes.'
        rules:
          - {do: damage immunity $1; +$2 damage on strikes}
          - {when: turn start, do: it has $3 more maneuver this turn}
Retaliatory Strike:
  - prints: w9860f1f
    runs: part
    rules:
      - {when: damaged, if: [other enemy, not collision], ask: 'In range? It charges with the flail.', to: other, do: use Flail and Blade}
      - {name: Retaliatory Strike (horns), when: damaged, if: not collision, ask: 'In range? It charges with the horns.', do: now give it Goring Horns at that ability's cost}
  - prints: wcd2e586
    text_runs: false
    rules: [{when: damaged, if: [other enemy, not collision], ask: 'In range?', to: other, do: use Gore}]
  - prints: wcf64daf
    text_runs: false
    rules: [{when: damaged, if: [other enemy, not collision], ask: 'In range?', to: other, do: use Spiked Maul}]
Spiked Maul:
  - prints: w9208b29
    rules: [{when: landed, if: not target larger, ask: 'Pulled adjacent?', do: grabbed}]
Swarm:
  - prints: w0a5e0ac
    rules: [{when: turn start, if: recipient enemy, ask: 'Whose spaces does it share?', to: pick, do: free strike}]
