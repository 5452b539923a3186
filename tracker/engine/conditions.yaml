# What every ruleset has. A game's own file may say more of the same name.
conditions:
  - name: incapacitated
    key: i
    text: It keeps its turn, but can use nothing.
    rules: [{do: cannot act}]
  - name: unconscious
    key: u
    text: It can use nothing, and stays so after the fight.
    outlasts_fight: true
    rules: [{do: cannot act}]
  - name: surprised
    key: z
    text: For the first round. If a whole side is, the other goes first.
    until: round
