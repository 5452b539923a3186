import pytest

from tests.features.test_solos_talkers_and_trolls import BOOKS, begun, lost, turn
from tests.library.test_real_files import LEGACY, UNIFIED
from tracker.model.errors import Refusal


def rage(bout, *names):
    counts = {one.name: one.count("rage") for one in bout.state.combatants.values()}
    return [counts[name] for name in names]


@pytest.mark.parametrize("source", [LEGACY, UNIFIED, BOOKS])
@pytest.mark.parametrize(("ability", "gain"), [('"Accursed Bite"', 5), ("Berserker", 3), ("Rampage", 8)])
def test_rage_is_for_enemies_who_are_no_stormwights(source, ability, gain):
    bout = begun("Were", "Werewolf", source=source)
    bout.do("set Bo name Fury", f"use Were {ability} Ada Fury Pal --tier 3 --force")
    assert rage(bout, "Ada", "Fury", "Pal") == [gain, 0, 0]
    bout.do('take "Rage for a fury"')
    assert rage(bout, "Fury") == [gain]


def test_a_known_stormwight_gains_no_rage_from_the_wolf_or_its_curse():
    bout = begun("Were", "Werewolf")
    bout.do('set Bo name "Stormwight Fury"', "use Were Full --force", "use Were Ripping Ada Storm --tier 2")
    bout.do('use Were "Accursed Bite" Storm --tier 1 --spend --force')
    turn(bout, "Storm")
    turn(bout, "Pal")
    assert rage(bout, "Ada", "Stormwight Fury") == [2, 0]
    assert "Rage for a fury" not in bout.offers


def test_a_death_roll_needs_a_grabbed_target():
    bout = begun("Lizard", "Lizardfolk Deathrex")
    assert "has to be in a grab" in bout.do('use Lizard "Death Roll" Bo --tier 1')
    told = bout.do("condition grabbed Ada", 'use Lizard "Death Roll" Ada --tier 1 --force')
    assert "has to be in a grab" not in told
    assert (lost(bout, "Ada"), lost(bout, "Bo"), bout.effects("Ada")) == (8, 0, ["dazed"])


def test_wildlings_have_one_free_strike_for_each_target():
    bout = begun("Gnoll", "Gnoll Wildling")
    bout.do("use Gnoll Flail Ada --tier 3")
    with pytest.raises(Refusal, match="1 at most"):
        bout.do("take Flail Ada Bo")
    bout.do("undo", "use Gnoll Flail Ada Bo --tier 3", "take Flail Ada Bo")
    assert (lost(bout, "Ada"), lost(bout, "Bo")) == (7, 7)


def test_the_snare_takes_a_bane_for_the_unaware():
    bout = begun("Gnoll", "Gnoll Marauder")
    bout.do('use Gnoll "Iron Jaws"')
    turn(bout, "Ada")
    assert "bane, tier 1" in bout.do("take Iron --banes 1 --roll 13")


@pytest.mark.parametrize(("ability", "pool"), [("Spitfire", "burning"), ('"Acid Spew"', '"acid puddle"')])
def test_acid_is_offered_for_one_who_is_pushed(ability, pool):
    bout = begun("Arixx", "Arixx")
    bout.do(f"use Arixx {ability} Ada --tier 1 --force", 'hit "push 2" Bo', f"take {pool}")
    assert lost(bout, "Bo") == 2
