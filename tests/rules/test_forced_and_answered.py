"""A forced command that a reaction has changed."""

from tests.rules.with_rules import Fight

FIGHT = """
rules: draw-steel
heroes:
  - name: Ada
    health: 9
    abilities: [{name: Spoil, action: reaction, rules: [{when: targeted, of: enemy, do: negate}]}]
foes:
  - {name: Priest, health: 9, abilities: [{name: Mend, effect: heal 2}]}
  - {name: Rat, minion: true, count: 3, health: 3}
"""


def test_it_can_be_replayed_though_the_reaction_has_removed_what_it_overruled():
    fight = Fight(FIGHT, "start", "damage 1 Rat", "use Priest Mend Rat --force", "take Spoil")
    fight.do("amend 3 damage 2 Rat")
    assert fight.health("Rat") == [7]
