Arms of Necrosis:
  - prints: wa69006c
    tiers: $D; A < $a frightened and drained (save ends)
    conditions:
      - name: drained
        needs: frightened
        text: The lich regains $1 Stamina from it as each of the lich's turns ends.
        rules: [{when: turn end, of: [ally, enemy], if: [subject is source, has frightened from source], to: source, do: heal $1 x the number of minions}]
Baleful Swap:
  - prints: wd4028b1
    rules:
      - {when: targeted, if: [recipient presence < $1, other acting, not recipient acting, not recipient targeted], to: enemies, pick: 1, ask: 'Which enemy in range?', do: redirect}
      - {when: targeted, if: [recipient presence < $1, not other acting, not recipient targeted], to: enemies, pick: 1, ask: 'Which enemy in range, other than the one who aimed?', do: redirect}
Cages of Wasting:
  - prints: w408144b
    runs: part
  - prints: wef1e6f2
    roll: null
    test: agility
Cloud of Deceit:
  - prints: w6f7767d
    runs: part
    counters: [mists]
    effect: 'I < $2 deceived; invisible (self, start)'
    rules:
      - {if: mists = 1, do: potency +1}
      - {if: mists = 2, do: potency +2}
      - {if: mists = 3, do: potency +3}
      - {if: mists = 4, do: potency +4}
      - {if: mists >= 5, do: potency +5}
      - {to: self, do: +1 mists}
    conditions:
      - name: deceived
        text: 'It takes everyone for the lich, until it is hurt or an ally spends a main action on it.'
        rules: [{when: damaged, do: end deceived}]
      - name: invisible
        text: It has concealment.
        rules: [{do: bane on strikes against it}]
Conflagration:
  - prints: wa4bf2ee
    conditions:
      - name: immolated
        text: It takes $1 fire on a turn when it uses both a main action and a maneuver.
        rules:
          - {when: turn end, ask: 'Did it use both a main action and a maneuver?', do: $1 irreducible fire}
Glare of Undeath:
  - prints: w709bc11
    rules:
      - when: round start
        if: not recipient has glared at from self
        ask: 'Whom, within $1?'
        to: [enemies, allies]
        pick: 1
        do: glared at (next round); R < $2 restrained (user's EoT)
    conditions:
      - name: glared at
        text: The lich cannot choose it for its glare in the next round.
Herald of Oblivion:
  - prints: wa5dde13
    runs: part
    rules:
      - when: [turn start, winded]
        of: [ally, enemy]
        if: subject winded
        ask: 'Within $1?'
        to: subject
        do: bleeding and breathless (start, user dies)
      - name: Out of death's call
        when: healed
        of: [ally, enemy]
        if: [not subject winded, subject has bleeding this way]
        to: subject
        do: end bleeding this way; end breathless
    conditions:
      - name: breathless
        text: It cannot Catch Breath. Clear this and its bleeding once it is more than $1 from the lich.
        rules: [{do: cannot use catch breath}]
Hopeless Place:
  - prints: w04d85e5
    spend: {effect: the burst is $1}
    rules: [{if: spend, do: potency +$2}]
    conditions:
      - name: hopeless
        text: 'No edges, no surges and no temporary Stamina.'
        rules: [{do: no edges; no surges; no temporary health}]
My Power Alone:
  - prints: w55d8885
    effect: ''
    rules:
      - {if: target enemy, do: powerless (user's start)}
      - {if: target is self, to: enemies, pick: any, ask: 'Which enemies are in the burst?', do: powerless (user's start)}
    conditions:
      - name: powerless
        text: It cannot use heroic abilities.
        rules: [{do: cannot use heroic abilities}]
Necrotic Form:
  - prints: weea4372
    runs: part
    effect: end grabbed (self); end restrained (self)
Pain Unending:
  - prints: w72c2691 we073e31
    runs: part
    effect: M < $1 wracked (save ends)
    conditions:
      - name: wracked
        text: A double bane on its abilities.
        rules: [{do: double bane on abilities}]
Rejuvenation:
  - prints: w8ac9622
    runs: part
    rules: &retreats
      - {when: dies, ask: 'Is its soulstone whole?', do: 'inhabited soulstone (scene, encounter)'}
    conditions:
      - name: inhabited soulstone
        text: &soulstone It compels those within $3. Whoever touches it tests Might with a bane, and the lich returns.
        rules:
          - &compels {when: turn start, of: anyone, if: [dead, not subject has compelled], ask: 'Within $3 of the soulstone, or coming within it?', to: subject, do: P < $2 compelled (save ends)}
          - &vacated {when: turn start, of: anyone, if: not dead, do: end inhabited soulstone}
          - {name: Touch the Soulstone, when: turn start, of: anyone, if: dead, ask: 'Touching it this turn?', to: subject, do: use Touch the Soulstone}
          - {to: [allies, enemies], if: named Touch the Soulstone, do: bane on tests}
      - &compelled
        name: compelled
        text: It does all that it can to reach the soulstone and touch it.
  - prints: wa72712c
    runs: part
    rules: *retreats
    conditions:
      - name: inhabited soulstone
        text: *soulstone
        rules: [*compels, *vacated]
      - *compelled
Rejuvenation (test):
  - prints: w25ee27c wa8edc81
    runs: text
    # The dead use nothing, so the soulstone on the scene uses this for them.
    also: [{name: Touch the Soulstone, test: might, tiers: $T}]
Soul Sip:
  - prints: w8a09caa
    rules:
      - {if: target enemy, do: free strike}
      - {if: target is self, ask: 'Which enemy within $2?', to: pick, pick: 1, do: free strike}
      - {to: self, do: edge on power rolls (once)}
Spirit Shell:
  - prints: w002c85a w8175420
    roll: null
    test: null
    tiers: []
    effect: 'spirit shell (self, round)'
    conditions:
      - name: spirit shell
        text: Whoever damages it with a melee strike tests Presence.
        rules: [{when: damaged, if: [melee, strike], to: other, do: use Angry Spirits}]
    also:
      - name: Angry Spirits
        test: presence
        tiers: $D; $T
