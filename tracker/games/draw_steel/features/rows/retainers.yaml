Arise:
  - prints: w85e530b
    rules:
      - {when: zero, if: not fire or holy or loss, once: fight, ask: 'Is its body whole? What is half its maximum, less what it is below 0?', do: revive the number; prone}
Bat Form:
  - prints: wd0af042 w48342be
    text_runs: false
    once: fight
    rules: [{to: self, ask: 'No room for its true form?', do: $1 damage}]
Duskfall:
  - prints: wee3b7c1 w46e930f
    runs: text
    once: fight
Flashing Fangs:
  - prints: w686c787
    rules: [{if: tier >= 2, to: self, ask: 'How much of the damage was corruption?', do: the number temporary health}]
I'm Not a Steed, You're Equipment:
  - prints: w8372edd w6285aea
    text_runs: false
    once: fight
    rules: [{if: target ally, do: carried (user dies)}]
    conditions:
      - name: carried
        text: It has no move action, and abilities have a bane against it. Clear this when it gets down.
        rules: [{do: bane on ability rolls against it}]
Laser Lancet:
  - prints: w9aa4de1
    rules:
      - {when: hit, if: target ally, do: negate}
      - {if: [target ally, target ailing], may: true, do: end one effect}
Shield, Boss?:
  - prints: w347b887
    runs: part
    rules:
      - {ask: 'Beside its mentor, against an ability that damages?', do: bane on abilities against it}
      - {name: 'Shield, Boss? (allies)', to: allies, ask: 'Covered by the pair, against an ability that damages?', do: bane on abilities against it}
      - {when: force moved}
Summer's Bolt:
  - prints: w6fc64fe
    rules: [{when: landed, if: target ally, ask: 'Its mentor? How much was the damage?', do: reduce all; the number temporary health}]
Tempting Offer:
  - prints: w902624e wd66f034
    runs: part
    once: fight
    rules:
      - {when: zero, of: enemy, if: not subject minion, ask: 'Sapient, in range, and does it accept?', to: subject, do: revive $2; tempted (next turn)}
    conditions:
      - name: tempted
        text: The defector moves it and picks the target of its signature ability. It dies if it refuses.
        rules: [{when: turn start}]
Voice Rune:
  - prints: w3d59244
    runs: note
Voice Thrower:
  - prints: w3d59244
    runs: note
