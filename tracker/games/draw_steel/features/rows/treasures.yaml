Foesense Lenses:
  - prints: w3fc7f95 wff58406
    runs: note
    rules: [{when: deals damage, if: [rolled, magic or psionic], once: fight}]
Bloodbound Band:
  - prints: w3c26c8f w5fa49f8
    runs: part
    rules:
      - {when: damaged, of: ally, if: damage >= 2, ask: "Bonded to this ring?", do: $1 irreducible damage}
      # What one ring passes on must not come back through another.
      - {when: damaged, of: ally, if: [damage = 1, not keyword irreducible], ask: "Bonded to this ring?", do: $1 irreducible damage}
      - name: Shared Recoveries
        when: [fight start, winded]
        text: The bonded pool their Recoveries, and each heals by the best value among them. Enter that by hand.
Lachomp Tooth:
  - prints: wd032a68
    runs: text
    action: maneuver
