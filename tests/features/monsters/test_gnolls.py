import pytest

from tests.features.steps import acting, lost, turn
from tracker.model.errors import Refusal, TrackerError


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


def test_one_who_cannot_bleed_is_not_snared():
    bout = acting("Gnoll Marauder")
    bout.do('hit "immune bleeding" Ada', 'use Gnoll "Iron Jaws"', "next Ada", "take Iron --tier 1")
    assert (lost(bout, "Ada"), bout.effects("Ada")) == (6, ["immune bleeding"])


def test_one_who_cannot_be_grabbed_is_not_clinched():
    bout = acting("Gnoll Bonesplitter")
    bout.do('hit "immune grabbed" Ada', "use Gnoll Three Ada --tier 3")
    assert bout.effects("Ada") == ["immune grabbed"]


def test_a_death_hushes_the_laughter_for_a_latecomer_too():
    bout = acting("Gnoll Marauder")
    bout.do("use Gnoll Echoes", "add Early --side heroes")
    assert "bane" in bout.do("test Early might --roll 10")
    bout.do("damage 99 Gnoll", "add Late --side heroes", "next Late")
    assert "bane" not in bout.do("test Late might --roll 10", "test Ada might --roll 10")


def test_a_cackle_among_allies_is_paid_for():
    bout = acting("Gnoll Cackler", malice=10)
    bout.do("use Gnoll Cackler Pal")
    assert (bout.state.malice, bout.effects("Pal")) == (6, [])


@pytest.mark.parametrize(
    ("gnoll", "cackle"), [("Gnoll Abyssal Archer", "Archer"), ("Gnoll Carnage", "Carnage")]
)
def test_a_cackle_is_no_boon_to_enemies(gnoll, cackle):
    bout = acting(gnoll)
    bout.do(f"use Gnoll {cackle} Ada Pal --force")
    assert bout.effects("Pal") and not bout.effects("Ada")


def test_a_dying_hyena_does_not_lend_its_bite_to_an_ally():
    bout = acting("Abyssal Hyena")
    bout.do("damage 7 Abyssal")
    with pytest.raises(TrackerError, match="not Pal"):
        bout.do("take Death Pal")


def test_only_edacitys_own_strikes_knock_prone_even_as_a_round_turns():
    bout = acting("Gnoll Carnage")
    bout.do("next Ada", "next Pal", "next Bo", "done", "take Edacity Pal", "next Gnoll")
    with pytest.raises(Refusal, match="1 at most"):
        bout.do("take Edacious Ada Bo")
    bout.do("take Edacious Ada --who Gnoll", "decline Edacious", "use Pal Free Bo", "use Gnoll Free Bo")
    assert (bout.effects("Ada"), bout.effects("Bo")) == (["prone"], [])


def test_deepest_wounds_spare_a_winded_ally():
    bout = acting("Gnoll Carnage", who="Ada")
    bout.do("damage 150 Ada Pal", "use Gnoll Deepest Ada Pal --tier 1")
    assert (bout.effects("Ada"), bout.effects("Pal")) == (["no healing"], [])


def test_a_brutal_moment_is_over_with_the_turn():
    bout = acting("Gnoll Cackler")
    bout.do("use Gnoll Moment Ada --tier 3", "next Ada")
    assert not bout.effects("Ada") and "Sword" not in bout.offers


def test_a_tusker_pins_only_the_prone_and_small():
    bout = acting("Tusker Demon")
    bout.do("condition prone Ada Pal", "set Pal size 2", "done")
    for spared in ("Bo", "Pal"):
        with pytest.raises(TrackerError, match=f"not {spared}"):
            bout.do(f"take Pinned {spared}")
    bout.do("take Pinned Ada")
    assert "can't stand" in bout.effects("Ada")


def test_a_tusker_does_not_avenge_a_fall():
    bout = acting("Tusker Demon", who="Ada")
    bout.do("fall Tusker 6")
    assert "Vengeful Tusker" not in bout.offers


def test_one_minions_strike_uses_up_only_its_own_bonus():
    bout = acting("Gnoll Carnage", "Gnoll Chainflail")
    bout.do("use X Carnage's X Y", 'use Y "Free Strike" Ada')
    assert [it.minions for it in bout.state.find("Gnoll Chainflail").effects] == [3]
    bout.do("use Y Chain Ada*2 --tier 1", "take Carnage")
    assert [it.minions for it in bout.state.find("Gnoll Chainflail").effects] == [1]
