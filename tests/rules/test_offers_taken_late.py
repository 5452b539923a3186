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
        rules: [{when: turn start, of: enemy, ask: "In it?", %s}]
      - {name: Flinch, action: reaction, rules: [{when: damaged}]}
foes: [{name: Ogre, health: 40}]
"""


@pytest.mark.parametrize(
    ("rule", "dice", "health"),
    [
        ("to: subject, do: 2 damage; slowed", "", 38),
        ("to: subject, against: endure, do: 2 damage; slowed", "--roll 8 --resist 2", 38),
        ("do: 3 armor", "", 40),
    ],
)
def test_an_offer_that_is_taken_once_its_focus_has_ended_leaves_nothing_held(rule, dice, health):
    fight = Fight(MIRE % rule, "start", "use Ivo Mire", "next", "break Ivo")
    assert "has ended, so that is left out" in fight.do(f"take Mire {dice}")
    assert (fight.health("Ogre"), fight.effects("Ogre"), fight.effects("Ivo")) == ([health], [], [])
    assert fight.state.find("Ivo").armor == 0


def test_a_reaction_without_text_has_nothing_to_remind_of():
    told = Fight(MIRE % "do: slowed", "start", "damage 2 Ivo").do("take Flinch")
    assert "Ivo: Flinch" in told and "Reminder" not in told
