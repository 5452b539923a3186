"""What an offer does, and leaves out, when it is taken."""

import pytest

from tests.rules.with_rules import Fight

MIRE = """
rules: enigma
heroes:
  - name: Ivo
    health: 20
    abilities:
      - name: Mire
        level: 1
        focus: true
        rules: [{when: turn start, of: enemy, ask: "In it?", to: subject, do: 2 damage; slowed}]
      - {name: Flinch, action: reaction, rules: [{when: damaged}]}
foes: [{name: Ogre, health: 40}]
"""


@pytest.mark.parametrize("order", [("take Mire", "break Ivo"), ("break Ivo", "take Mire")])
def test_an_offer_that_is_taken_once_its_focus_has_ended_leaves_nothing_held(order):
    fight = Fight(MIRE, "start", "use Ivo Mire", "next", *order)
    assert (fight.health("Ogre"), fight.effects("Ogre")) == ([38], [])


def test_a_reaction_without_text_has_nothing_to_remind_of():
    told = Fight(MIRE, "start", "damage 2 Ivo").do("take Flinch")
    assert "Ivo: Flinch" in told and "Reminder" not in told
