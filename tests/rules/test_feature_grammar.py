"""Features of our own invention, which the table has no row for."""

import pytest

from tests.rules.with_rules import Fight
from tracker.games.draw_steel.features.cues import moment_in

TABLE = """
rules: draw-steel
heroes: [{name: Ada, health: 40}]
foes:
  - name: Bog Imp
    health: 30
    abilities:
      - {name: Slick, action: passive, text: The imp can't be grabbed.}
      - {name: Marsh Gas, action: passive, text: "Whenever the imp takes damage, the reeds nearby wilt."}
      - name: Nip
        effect: 2 damage
        text: If the target is prone, they take an extra 3 damage. The imp regains one Stamina.
      - {name: Nibble, effect: 2 damage, text: The imp regains 9 Stamina. This fails by daylight.}
      - name: Wisp Lights
        action: maneuver
        text: Lights hang until the end of the round. Any enemy who starts their turn there is lost.
      - {name: Squeal, action: reaction, trigger: An enemy deals damage to the imp., text: Frogs flee.}
"""


@pytest.fixture
def fight():
    return Fight(TABLE, "start foes", "next Bog")


def test_regular_sentences_run(fight):
    fight.do("damage 10 Bog", "hit grabbed Bog", "condition prone Ada", "use Bog Nip Ada")
    assert (fight.health("Ada", "Bog Imp"), fight.effects("Bog Imp")) == ([35, 21], [])


def test_one_unknown_sentence_leaves_all_as_text(fight):
    told = fight.do("damage 10 Bog", "use Bog Nibble Ada")
    assert (fight.health("Bog Imp"), "by daylight" in told) == ([20], True)


def test_other_wording_comes_up_at_its_moment(fight):
    assert "Marsh Gas" in fight.do("damage 1 Bog")
    assert fight.offers == ["Squeal"]


def test_what_lasts_leaves_a_trace(fight):
    fight.do("use Bog Wisp", "next Ada")
    assert (fight.effects("Bog Imp"), fight.offers) == (["wisp lights"], ["wisp lights"])
    fight.do("next Bog")
    assert fight.effects("Bog Imp") == []


@pytest.mark.parametrize(
    ("trigger", "when", "of"),
    [
        ("an ally within 5 squares of self is targeted", "targeted", ["ally"]),
        ("a creature targets self with a strike", "targeted", ["self"]),
        ("self or an ally takes damage", "damaged", ["self", "ally"]),
        ("an enemy beside self starts their turn", "turn start", ["enemy"]),
        ("the target is reduced to 0 stamina", "zero", ["ally"]),
    ],
)
def test_a_trigger_gives_its_moment(trigger, when, of):
    assert moment_in(trigger, "1 ally") == {"when": when, "of": of}


def test_a_trigger_keeps_its_damage_type():
    assert moment_in("self takes fire damage") == {"when": "damaged", "of": ["self"], "if": "fire"}
