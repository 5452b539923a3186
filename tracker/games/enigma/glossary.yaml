# In our own words. An entry that `needs` a mechanic is left out of rules that lack it.
- name: Escalation
  also: [E]
  text: One number for the whole table, which grows by 1 each round. A power needs it to be at least its level,
    and much damage is E or half of E.
- name: power
  also: [power level]
  text: An ability of level 1 to 5. In a fight Escalation must have reached its level. Outside one, any may
    be used, at the risk of strain.
- name: capacity
  also: [Endure, Navigate, Influence, Glean, Manifest]
  text: 'Endure, Navigate, Influence, Glean, Manifest or Attack: each is one die, from d4 to d12. Rolling
    a 1 shrinks it by a size.'
- name: check
  also: [difficulty]
  text: Roll a capacity's die. It succeeds if it shows the difficulty or more.
- name: contest
  also: [opposed check]
  text: Each side rolls a capacity, and the higher wins. We give a tie to whoever resists.
- name: Attack
  kind: action
  text: Attack against Endure up close, or against Navigate from afar. A hit deals E.
- name: Move
  kind: action
  text: Go as far as your Speed.
- name: Notice
  kind: action
  text: Look for what is hidden or easily missed. The GM names the check.
- name: Hide
  kind: action
  text: Get out of sight. The GM names the check or the contest.
- name: improvise
  also: [use an item]
  kind: action
  text: Anything that is not on the sheet costs one action. The GM names any check.
- name: line of sight
  text: An attack or a power aimed at what its user cannot see has disadvantage.
- name: strain
  text: Outside a fight, each power used rolls its capacity. A result no higher than the power's level shrinks
    that die. The power works either way.
- name: Focus
  text: A creature keeps one such power going, and starting another ends it. After each hit, an Endure roll
    below E ends it too, as does being put out of action.
- name: Life Points
  also: [Life]
  text: Health, equal to the faces of the Endure die. A foe dies at 0, where a hero is in Mortal Peril.
- name: armor
  also: [Armor Points]
  text: Points that damage uses up before Life. A Rest brings them back.
- name: Mortal Peril
  also: [sacrifice, survive]
  text: A hero has run out of Life. Their Focus ends, and the player chooses whether the hero makes a last
    sacrifice or survives. A survivor is out of the fight until healed.
- name: Speed
  needs: Speed
  text: 'How far one Move goes: the faces of the Navigate die, changed by armor.'
- name: action
  also: [actions]
  text: A turn has two. Most powers cost one, and some do more for a second.
- name: reaction
  text: A power used out of turn. It is paid for with one action of its user's next turn.
- name: passive
  text: A power that is always on, and costs nothing.
- name: order of battle
  also: [ambush]
  text: Nobody rolls for it. Each side lines itself up, and the two alternate, heroes first unless they are
    ambushed. Every round is the same.
- name: Elite
  text: A foe with several turns in the order, and that many times the Life.
- name: Breather
  text: A short stop, twice a day. Each hero gets 2 Life back, one shrunken die grows, and Escalation returns
    to 1.
- name: Rest
  text: A night's sleep. Each hero heals by half of the faces of their Endure die, all dice and armor return,
    and Escalation returns to 1.
- name: Party Supplies
  also: [supplies]
  text: One die for the whole party, rolled to draw on its stores. A 1 shrinks it, and its top face grows
    it. Each further use in a day shrinks it on one more face.
