"""Work grows no faster than the crowd. It is counted in calls, which no machine's speed changes."""

from cProfile import Profile
from pstats import Stats

import pytest

from tests.rules.with_rules import Fight
from tracker.engine.rules.testing import doubts

CROWD = """
rules: draw-steel
heroes: [{{name: Ada, health: 30}}]
foes:
  - {{name: Imp, health: 9, count: {count}, rules: [{{when: round start, if: {test}, do: 1 fire}}]}}
"""


HORDE = """
rules: draw-steel
heroes: [{{name: Ada, health: 30}}]
foes:
  - name: Imp
    health: 9
    count: {count}
    rules: [{{name: Avenge, when: zero, of: ally, if: recipient enemy, to: pick, do: 1 damage}}]
"""

TOLLING = """
rules: draw-steel
heroes: [{name: Ada, health: 30}]
foes:
  - name: Imp
    health: 90
    count: 50
    counters: [doom]
    rules: [{when: round start, to: [allies, enemies], if: recipient doom >= 1, do: 1 damage}]
"""


def calls_to_start(count, test):
    fight = Fight(CROWD.format(count=count, test=test))
    fight.do("condition slowed " + " ".join(f'"Imp {nth + 1}"' for nth in range(count)))
    with Profile() as profile:
        fight.do("start")
    assert fight["Imp 1"]["health"] == 9
    return Stats(profile).total_calls


@pytest.mark.parametrize("test", ["imposes grabbed", "with another dragon"])
def test_a_test_about_everyone_goes_through_the_crowd_once_for_all_who_ask(test):
    calls_to_start(2, test)  # what is built on first use
    assert calls_to_start(400, test) < 4.5 * calls_to_start(100, test)


def test_a_crowd_that_reaches_everyone_judges_only_those_with_the_figure(monkeypatch):
    fight, judged = Fight(TOLLING, 'set "Imp 7" doom 1'), []
    monkeypatch.setattr("tracker.engine.triggers.firing.doubts", lambda it: judged.append(it) or doubts(it))
    fight.do("start")
    assert fight.health("Imp 6", "Imp 7") == [90, 41] and len(judged) == 49


def test_a_crowd_that_picks_among_its_enemies_does_not_judge_its_allies(monkeypatch):
    fight, judged = Fight(HORDE.format(count=100)), []
    monkeypatch.setattr("tracker.engine.triggers.firing.doubts", lambda it: judged.append(it) or doubts(it))
    fight.do('damage 9 "Imp 1"')
    assert fight.offers == ["Avenge"] * 99 and len(judged) == 99
