import pytest

from tests.features.steps import acting, lost, turn
from tracker.model.errors import Refusal


def test_gnolls_felled_by_one_blast_do_not_avenge_each_other():
    bout = acting("Gnoll Marauder", "Gnoll Bonesplitter")
    both = '"Gnoll Marauder" "Gnoll Bonesplitter"'
    bout.do(f"damage 15 {both}", f"use Ada Boom {both} --tier 3")
    assert "Death Frenzy" not in bout.offers


def test_a_snare_outlasts_the_gnoll_that_set_it():
    bout = acting("Gnoll Marauder")
    bout.do('use Gnoll "Iron Jaws"', "damage 99 Gnoll", "next Ada")
    assert "iron snare" in bout.offers


def test_laughter_reaches_a_latecomer():
    bout = acting("Gnoll Marauder")
    bout.do("use Gnoll Echoes", "add Latecomer --side heroes", "next Latecomer")
    assert bout.effects("Latecomer") == ["echoing laughter"]


def test_wildlings_have_one_free_strike_for_each_target():
    bout = acting("Gnoll Wildling")
    bout.do("use Gnoll Flail Ada --tier 3")
    with pytest.raises(Refusal, match="1 at most"):
        bout.do("take Flail Ada Bo")
    bout.do("undo", "use Gnoll Flail Ada Bo --tier 3", "take Flail Ada Bo")
    assert (lost(bout, "Ada"), lost(bout, "Bo")) == (7, 7)


def test_the_snare_takes_a_bane_for_the_unaware():
    bout = acting("Gnoll Marauder")
    bout.do('use Gnoll "Iron Jaws"')
    turn(bout, "Ada")
    assert "bane, tier 1" in bout.do("take Iron --banes 1 --roll 13")


def test_a_squad_that_buys_a_bloodpool_loses_one_minion():
    bout = acting("Abyssal Hyena")
    bout.do("use Abyssal Bloodpool", "take Bloodpool Abyssal")
    assert bout.health("Abyssal Hyena") == [21]


def test_a_second_snare_outlasts_the_first():
    bout = acting("Gnoll Marauder")
    bout.do('use Gnoll "Iron Jaws"', 'use Gnoll "Iron Jaws" --force', "next Ada", "take Iron --tier 3")
    bout.do("next Bo --force", "take Iron --tier 1")
    assert bout.health("Bo") == [194] and not bout.state.scene


def test_a_charge_is_for_both_targets_and_a_vengeful_one_needs_no_asking():
    bout = acting("Tusker Demon")
    bout.do("use Tusker Gore Ada Bo --tier 1", "take Gore")
    assert bout.health("Ada", "Bo") == [189, 189]
    bout.do("next Ada", "use Ada Sword Tusker --tier 1", "take Vengeful --tier 1")
    assert bout.health("Ada") == [178] and "Trample" in bout.offers and not bout.effects("Tusker Demon")


def test_a_cacklers_ally_is_spared_only_the_damage():
    bout = acting("Gnoll Cackler")
    bout.do("use Gnoll Moment Pal --tier 3")
    assert (bout.health("Pal"), bout.effects("Pal")) == ([200], ["owes signature"])


def test_a_cacklers_ally_strikes_once():
    bout = acting("Gnoll Cackler")
    bout.do("use Gnoll Moment Pal --tier 2")
    assert bout.offers.count("Free Strike") == 1
