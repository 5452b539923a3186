"""Words that take a part away: one bane, stability, or a status from some of a squad."""

import pytest

from tests.rules.with_rules import Fight

TABLE = """
rules: draw-steel
heroes:
  - name: Ada
    health: 50
    stability: 3
    rules: [{{name: Knack, do: {knack}}}]
    abilities: [{{name: Jab, roll: 0, tiers: [1 damage, 2 damage, 3 damage]}}]
foes:
  - {{name: Post, health: 50}}
  - name: Newt
    minion: true
    count: 4
    health: 5
    rules: [{{name: Wriggle, when: gains slowed, to: self, pick: any, do: end slowed}}]
"""


def fight(knack="one bane fewer on abilities"):
    return Fight(TABLE.format(knack=knack), "start heroes", "next Ada")


@pytest.mark.parametrize(("roll", "banes", "damage"), [(10, 0, 1), (12, 1, 2), (14, 2, 2), (14, 3, 1)])
def test_one_bane_fewer_lifts_one_and_is_never_an_edge(roll, banes, damage):
    table = fight()
    table.do(f"use Ada Jab Post --roll {roll} --banes {banes}")
    assert table.health("Post") == [50 - damage]


@pytest.mark.parametrize(("knack", "squares"), [("stability 0", 5), ("stability halved", 4)])
def test_stability_is_taken_away_or_halved(knack, squares):
    assert f"push {squares}" in fight(knack).do('hit "push 5" Ada')


@pytest.mark.parametrize(("freed", "left"), [(1, [2]), (3, [])])
def test_a_status_ends_only_for_the_minions_reached(freed, left):
    table = fight()
    table.do("hit slowed Newt*3", f"take Wriggle Newt*{freed}")
    assert [it["minions"] for it in table["Newt"]["effects"]] == left
