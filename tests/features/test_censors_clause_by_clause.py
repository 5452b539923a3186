"""The asides and limits of a censor's first features."""

import pytest

from tests.features.bestiary import LEGACY, published
from tests.features.test_hero import party
from tests.features.test_priests_and_their_followers import started, turns
from tracker.model.commands import Add
from tracker.model.encounter import Recruit
from tracker.model.errors import TrackerError

EXORCIST, ORACLE, PARAGON = (f"Jennet (Censor) {n}" for n in range(3))


def test_a_censored_troll_stands_at_zero():
    bout, library = party(EXORCIST), published(LEGACY)
    troll = next(library.sheet(it) for it in library.search() if it.name == "Troll Butcher")
    bout.save.execute(Add(recruits=(Recruit(sheet=troll, side="foes"),)))
    told = bout.do("start", "set Troll health 62", "use Hero Censored Troll --tier 3")
    assert (bout["Troll Butcher"]["health"], "is dead" in told) == (0, False)


def test_prescient_grace_heals_one():
    bout = started(ORACLE)
    bout.do("damage 20 Hero Pal")
    turns(bout, "Ada")
    with pytest.raises(TrackerError, match="1 at most"):
        bout.do("take Prescient Hero Pal")
    bout.do("take Prescient Pal")
    assert bout["Pal"]["health"] == 196


@pytest.mark.parametrize("order", [EXORCIST, ORACLE, PARAGON])
def test_judgment_passes_to_one_enemy(order):
    bout = started(order)
    bout.do("use Hero Judgment Ada", "damage 200 Ada")
    with pytest.raises(TrackerError, match="not Pal"):
        bout.do('take "Judge Another" Pal')
    bout.do('take "Judge Another" Bo')
    assert bout.effects("Bo") == ["judged"]


def test_an_unhurt_ally_can_be_freed_of_an_effect():
    bout = started(EXORCIST)
    bout.do("condition slowed Pal --until save --source Ada")
    turns(bout, "Pal")
    bout.do('take "My Life" --spend')
    assert bout.effects("Pal") == []


def test_despair_hurts_one_who_is_already_frightened():
    bout = started(EXORCIST)
    bout.do("condition frightened Ada --source Hero", "use Hero Judgment Ada", "take Look")
    assert bout["Ada"]["health"] == 196


def test_a_paragons_allies_aid_with_an_edge():
    assert "edge, tier 2" in started(PARAGON).do("test Pal might --roll 11", "take Example")


@pytest.mark.parametrize("tier", [1, 2, 3])
def test_purifying_fire_comes_up_at_later_holy_damage(tier):
    bout = started(EXORCIST)
    assert "as fire instead" not in bout.do("use Hero Censored Ada --tier 1")
    bout.do(f'use Hero "Purifying Fire" Ada --tier {tier} --force')
    assert "as fire instead" in bout.do("use Hero Censored Ada --tier 1 --force")


def test_a_second_strike_under_arrest_comes_up():
    bout = started(EXORCIST)
    bout.do("use Hero Arrest Ada --tier 1")
    turns(bout, "Ada")
    bout.do("use Ada Sword Hero --tier 1", "take Turn Bo")
    assert "can turn each" in bout.do("use Ada Sword Hero --tier 1 --force")
