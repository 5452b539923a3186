Disarming Glare:
  - prints: w24ee275
    roll: null
    test: intuition
  - prints: wb31aaf4
    tiers: [$D; frightened and disarmed (save ends), $D; frightened and disarmed (EoT), $D]
    conditions:
      - name: disarmed
        text: Rhodar ignores banes on abilities against it.
        needs: frightened
        rules: [{if: other is source, do: no banes against it}]
Fires of Dracul:
  - prints: wddb9173 we342cd2
    text_runs: false
    rules: [{name: Teleports free, to: self, if: has grabbed or restrained, do: end grabbed; end restrained}]
Grave Ward:
  - prints: wa8b7d8d
    rules:
      - {if: not has ward broken, do: damage immunity $1}
      - {when: damaged, if: holy, do: ward broken (round)}
    conditions:
      - name: ward broken
        text: Its Grave Ward is down.
Lord's Bloodthirst:
  - prints: w133f5bd
    rules:
      - {when: gains bleeding, of: anyone, if: not has bloodthirst, do: bloodthirst (start)}
      - {when: turn start, to: [self, allies, enemies], if: recipient has bleeding, do: bloodthirst (start) (self)}
      - {name: Thirsty stride, when: [turn start, gains bleeding], of: anyone, if: [acting, has bloodthirst], once: turn, ask: 'Is anyone within $2 bleeding?', do: speed $1 (EoT)}
      - {name: Scent of blood, when: [gains hiding, gains bleeding], of: anyone, if: [subject has bleeding, subject has hiding], ask: 'Within $3 of Rhodar?', to: subject, do: end hiding}
    conditions:
      - name: bloodthirst
        text: Speed $1 and an edge while anyone within $2 bleeds. The bleeding cannot hide within $3.
        rules: [{ask: 'Is anyone within $2 bleeding?', do: edge on power rolls}]
Reactive Rebuke:
  - prints: we2b0d9c
    rules:
      - {when: targeted, if: strike, ask: 'In range?', to: other, do: I < $1 frightened; I < $1 clear that once it is $2 squares from him}
Red Tide:
  - prints: w9cecf90
    tiers:
      - $D; A < $a blood soaked (save ends)
      - $D; A < $a blood soaked (save ends)
      - $D; A < $a blood soaked (encounter)
    conditions:
      - name: blood soaked
        text: Rhodar has a double edge on abilities against it.
        rules: [{if: other is source, do: double edge on abilities against it}]
Sanguine Mist:
  - prints: w3c37b69
    text_runs: false
    tiers: [$D; bleeding (encounter), $D; $T, $D]
    effect: end ward broken (self)
    rules: [{name: Teleports free, to: self, if: has grabbed or restrained, do: end grabbed; end restrained}]
  - prints: w41161b1
    roll: null
    test: presence
    tiers: [$D; bleeding (encounter), $D; $T, $D]
Sanguineous Flourish:
  - prints: w3cb0562 weba09f0
    runs: part
Slip:
  - prints: wf4d5f18
    effect: slipping (EoT) (self)
    conditions:
      - name: slipping
        text: It passes through creatures and objects, and forced movement does it no damage.
        rules: [{do: immune collisions}]
Solo Monster:
  - prints: wd5bb1d3
Spear of the Damned:
  - prints: w93e3b78 wc885e77
    runs: part
    text_runs: false
    conditions:
      - name: impaled
        text: One of Rhodar's $1 spears holds it.
        needs: restrained
        rules:
          - {name: Recall the spear, when: turn start, of: enemy, if: subject is source, may: true, do: end restrained this way; end impaled}
    tiers: $D; A < $a restrained and impaled (save ends)
Suffocating Dark:
  - prints: wf1b14d3
    runs: part
    effect: suffocating dark (encounter) (scene)
    conditions:
      - name: suffocating dark
        text: 'Darkness within $4 of a spear. Rhodar sees through it, and enemies suffocate there.'
        rules: [{when: turn start, of: enemy}]
The Mirror Lies:
  - prints: wfa1909d
    text_runs: false
    rules:
      - {name: Teleports free, if: target has grabbed or restrained, do: end grabbed; end restrained}
      - {if: target enemy, do: I < $3 dazed (next turn)}
      - {name: Left behind, if: recipient has grabbed, ask: 'Was its grabber teleported away?', to: [self, allies, enemies], pick: any, do: end grabbed}
Thin the Blood:
  - prints: wd4d559d
    rules: [{to: enemies, ask: 'Within $1 of Rhodar?', do: -$2 on saves}]
Vengeance of Rhöl:
  - prints: w19061ac
    text_runs: false
    effect: vengeful spirits (round) (scene)
    conditions:
      - name: vengeful spirits
        text: 'They hurt enemies who enter or start a turn among them, and weaken those nearby as the round ends.'
        rules:
          - {when: [turn start, force moved], of: enemy, ask: 'Starting among the spirits, or first entering them this round?', to: subject, do: $1 corruption damage}
          - {when: round end, if: recipient enemy, to: pick, ask: 'Which enemies are within $2 of the spirits?', do: P < $3 weakened (save ends)}
    also:
      - name: Vengeance of Rhöl (entered)
        keywords: [area, magic]
        effect: $1 corruption damage
Vermilion Fangs:
  - prints: w5e9031d
    tiers: [$D; $T, $D; $T, $D; prone; M < $a bleeding (encounter)]
    rules: [{to: self, do: heal half the damage taken}]
