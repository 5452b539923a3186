import pytest

from tests.features.bestiary import Bout
from tests.features.steps import acting, scene, turn
from tracker.model.errors import TrackerError


def test_each_minion_that_is_struck_hurts_the_striker():
    bout = acting("Angulotl Cleaver", who="Ada")
    bout.do("use Ada Zap Ang --tier 1")
    assert "Toxiferous" not in bout.offers
    bout.do("use Ada Sword Ang*2 --tier 1", "take Tox --number 2")
    assert bout.health("Ada") == [198]
    bout.do("use Ada Sword Ang --tier 1", "take Tox")
    assert bout.health("Ada") == [197]


def test_each_daybringer_has_its_own_acid():
    bout = Bout("Angulotl Daybringer", "Angulotl Daybringer")
    first, second = '"Angulotl Daybringer 1"', '"Angulotl Daybringer 2"'
    bout.do("start", *(f"use {it} Acid Ada --tier 1 --potency -9" for it in (first, second)))
    for struck, left in ((first, 182), (first, 182), (second, 178)):
        bout.do(f"use Ada Zap {struck} --tier 1")
        assert bout.health("Ada") == [left]


def test_daylight_ends_hiding():
    bout = acting("Angulotl Daybringer")
    bout.do("condition hiding Bo", 'use Angulotl "It Is Day" --force')
    assert bout.effects("Bo") == ["illuminated"]


def test_the_daybringer_dries_nobody_who_is_dry():
    bout = acting("Angulotl Daybringer")
    bout.do("condition slowed Angulotl --until save", "done")
    assert "End Effect (wet)" not in bout.offers


def test_residue_outlives_the_slink():
    bout = acting("Angulotl Slink")
    turn(bout, "Bo")
    bout.do("damage 99 Angulotl")
    turn(bout, "Ada")
    bout.do("take sticky")
    assert bout.effects("Ada") == ["restrained"]


def test_rain_wets_one_who_comes_out_later():
    bout = acting("Angulotl Slink")
    bout.do("use Angulotl Rainfall", "take Rainfall Angulotl")
    turn(bout, "Ada")
    bout.do("done", "take downpour")
    assert bout.effects("Ada") == ["wet"]


def test_two_bubbles_burst_one_at_a_time():
    bout = acting("Angulotl Wave")
    bout.do("use Angulotl Noxious", "use Angulotl Noxious")
    for hero, left in (("Ada", ["noxious bubble"]), ("Bo", [])):
        turn(bout, hero)
        bout.do(f"take noxious {hero}", "roll 20")
        assert scene(bout) == left


def test_a_dead_waves_bubbles_burst_once_each():
    bout = acting("Angulotl Wave")
    bout.do("use Angulotl Noxious", "use Angulotl Noxious", "damage 99 Angulotl")
    for hero, left in (("Ada", ["noxious bubble"]), ("Bo", [])):
        turn(bout, hero)
        bout.do(f"take noxious {hero}", "roll 20")
        assert scene(bout) == left


def test_the_plague_of_frogs_leaves_out_allies_who_are_not_named():
    bout = acting("Angulotl Daybringer")
    bout.do("use Angulotl Plague")
    assert bout.offers.count("Free Strike") == 1


def test_a_bubble_outlives_its_maker():
    bout = acting("Angulotl Wave")
    bout.do("use Angulotl Noxious", "damage 99 Angulotl", "next Ada --force")
    assert "noxious bubble" in bout.offers


def test_the_daybringers_end_effect_takes_what_a_save_ends():
    bout = acting("Angulotl Daybringer")
    bout.do('hit "slowed (save ends); dazed (next turn)" Angulotl --source Ada', "done")
    bout.do('take "End Effect (damage)"')
    assert bout.effects("Angulotl Daybringer") == ["dazed"]


def test_a_croak_spares_angulotls():
    bout = acting("Angulotl Needler", "Angulotl Wave")
    before = bout.health("Angulotl Wave")
    bout.do('use "Angulotl Needler" Resonating Ada "Angulotl Wave" --tier 1')
    assert bout.health("Ada", "Angulotl Wave") == [195, *before]


def test_a_clawfish_cannot_shock_the_dry():
    bout = acting("Clawfish", who="Ada", malice=40)
    bout.do("condition wet Bo", "next Clawfish")
    with pytest.raises(TrackerError, match="not Ada"):
        bout.do("take Shocking Ada Bo")
    bout.do("take Shocking Bo")
    assert bout.health("Ada", "Bo") == [200, 198]


def test_a_bubble_spares_allies():
    bout = acting("Angulotl Wave")
    bout.do("use Angulotl Noxious")
    turn(bout, "Ada")
    bout.do("take noxious Ada Pal", "roll 5")
    assert bout.health("Ada", "Pal") == [197, 200]


def test_two_sun_lamps_heal_once():
    bout = Bout("Angulotl Daybringer", "Angulotl Daybringer", "Angulotl Needler")
    bout.do("start", *(f'use "Angulotl Daybringer {nth}" Sun' for nth in (1, 2)))
    bout.do('next "Angulotl Needler" --force', "take sun")
    assert "sun lamp" not in bout.offers


def test_a_croak_kills_only_the_minions_that_hear_it():
    bout = acting("Angulotl Daybringer", then=["add Imp --side heroes --minion --health 3 --count 6"])
    bout.do("take Resonating Imp*2 --tier 1")
    assert bout.health("Imp") == [12]


def test_a_slap_takes_a_tier_from_a_double_edge_with_none_to_add():
    bout = acting("Angulotl Daybringer", who="Ada")
    bout.do("use Ada Zap Pal --roll 18 --edges 2", "take Tongue")
    assert bout.health("Pal") == [192]


def test_residue_holds_one_who_is_pushed_into_it():
    bout = acting("Angulotl Slink", then=["next Ada", "decline sticky", 'hit "push 3" Bo', "take sticky"])
    assert (bout.effects("Ada"), bout.effects("Bo")) == ([], ["restrained"])


@pytest.mark.parametrize(
    ("name", "use", "host"),
    [
        ("Angulotl Needler", "Angulotl Blowgun Ada --spend", "weakened"),
        ("Clawfish", "Clawfish Hook Ada", "grabbed"),
    ],
)
def test_the_immune_bear_no_rider(name, use, host):
    bout = acting(name, then=[f'hit "immune {host}" Ada', f"use {use} --tier 3"])
    assert bout.effects("Ada") == [f"immune {host}"]
