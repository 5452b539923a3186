"""A forced command that a reaction has changed."""

import pytest

from tests.rules.with_rules import Fight
from tracker.model.errors import Refusal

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


RIPOSTE = """
rules: draw-steel
heroes:
  - name: Ada
    health: 30
    abilities:
      - {name: Riposte, action: reaction, effect: 2 damage, rules: [{when: damaged, do: halve}]}
foes: [{name: Imp, health: 5}, {name: Ogre, health: 40}]
"""


def test_a_late_reaction_can_be_forced_past_what_it_meets_after_its_hit_is_changed():
    fight = Fight(RIPOSTE, "start", "next Ada", "damage 10 Ada --source Imp", "damage 5 Imp")
    with pytest.raises(Refusal, match="Imp is dead"):
        fight.do("take Riposte")
    assert "Forced: Imp is dead" in fight.do("take Riposte --force")
    assert fight.health("Ada") == [25]
    assert not fight.save.revising(1, range(1, fight.save.history.position)).result().left_out
