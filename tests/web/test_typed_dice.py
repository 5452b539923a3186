"""A number from a phone is never taken for other dice than its player was told to roll."""

import pytest

DUEL = """
rules: enigma
conditions: [{name: jinxed, rules: [{do: disadvantage on attack}]}]
heroes:
  - name: Cade
    health: 24
    capacities: {attack: d8}
    abilities:
      - {name: Flurry, capacity: attack, against: endure, attacks: 2, effect: 2 damage}
      - {name: Steel Nerves, capacity: attack, difficulty: 4, effect: braced}
      - {name: Leech, capacity: attack, against: endure, effect: 2 damage; heal 1d4 (self)}
      - name: Riposte
        action: reaction
        capacity: attack
        against: endure
        effect: 2 damage
        rules: [{when: damaged, do: halve}]
foes:
  - {name: Ogre, health: 40}
  - {name: Blur, health: 40, rules: [{do: disadvantage on attack against it}]}
"""
ASKED = "takes d8 with disadvantage, but the phone said d8."


@pytest.fixture
def gm(hosting):
    return hosting(DUEL, "start")


@pytest.mark.parametrize(
    ("before", "wish", "numbers", "after"),
    [
        (["condition jinxed Cade --secret"], ("Melee Attack", "Ogre"), [7], []),
        ([], ("Melee Attack", "Ogre"), [7], ["condition jinxed Cade"]),
        ([], ("Melee Attack", "Blur"), [7], []),
        ([], ("Flurry", "Ogre", "Blur"), [7, 7], []),
        (["condition jinxed Cade --secret"], ("Steel Nerves", "Cade"), [7], []),
        ([], ("Leech", "Blur"), [7], []),
        (["damage 4 Cade --source Blur"], ("Riposte",), [7], []),
    ],
)
def test_the_gm_is_asked_where_the_player_could_not_know(gm, before, wish, numbers, after):
    cade = gm.phone("Cade")
    gm.do(*before)
    assert cade.ask(*wish, numbers=numbers) is None
    gm.do(*after)
    gm.type("Y")
    assert ASKED in gm.screen(200) and len(cade.waiting) == 1
    gm.type("«ctrl+y»")
    assert cade.fate == "done"


@pytest.mark.parametrize(("secret", "numbers"), [("", [7]), ("--secret", [])])
def test_nothing_is_asked_of_dice_that_the_player_knew_or_left_to_us(gm, secret, numbers):
    cade = gm.phone("Cade")
    gm.do(f"condition jinxed Cade {secret}")
    cade.ask("Melee Attack", "Ogre", numbers=numbers)
    gm.type("Y")
    assert cade.fate == "done"


def test_the_gm_gives_the_lower_die_in_its_place(gm):
    cade = gm.phone("Cade")
    cade.ask("Melee Attack", "Blur", numbers=[7])
    gm.type("YM3⏎")
    assert cade.fate == "done" and "Attack d8: 3" in gm.screen(200, 60)
