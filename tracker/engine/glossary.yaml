# The tracker's own terms, which every ruleset has.
- name: offer
  text: A rule that somebody has to decide on. It blocks nothing and lapses by itself. Answer it with take, decline or mute.
- name: counter
  text: A number that rules raise, lower and test, shown on its bearer's row. Correct it with set. It ends with the fight.
- name: owed roll
  text: A die that the table has yet to roll. Answer it with roll, or waive it with skip. The turn waits for it.
- name: EoT
  also: [end of turn]
  text: It lasts until its bearer's turn ends, which is the current turn if the bearer is acting, and otherwise its next.
- name: temporary health
  also: [temporary Stamina, temporary Life]
  text: A buffer that damage uses up first. Two do not add up, and the larger stands. It is gone when the fight ends.
- name: immunity
  text: So much comes off each hit of that type, after halving and weakness. Of several, only the highest counts.
- name: weakness
  text: So much is added to each hit of that type, after halving. Of several, only the highest counts.
