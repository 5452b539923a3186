import pytest

from tests.features.bestiary import Bout
from tests.features.steps import acting, lost, turns
from tests.library.test_real_files import UNIFIED
from tracker.model.errors import Refusal, TrackerError


@pytest.mark.parametrize(
    ("ability", "offer", "left"), [("Blade Wall", "blade", 197), ("Mobile", "zombie Ada", 196)]
)
def test_the_hoarders_hazards_meet_one_who_is_pushed_beside_them(ability, offer, left):
    bout = acting("Ashen Hoarder")
    bout.do(f'use Ashen "{ability}"', 'hit "push 2" Ada', f"take {offer}")
    assert bout.health("Ada") == [left]


def test_a_melee_grab_meets_the_bladed_body_once():
    bout = acting("Ashen Hoarder", who="Ada")
    bout.do("use Ada Grab Ashen --tier 3 --force")
    assert bout.offers.count("Bladed Body") == 1


def test_the_unified_impale_restrains():
    bout = Bout("Ashen Hoarder", source=UNIFIED)
    bout.do("start foes", "use Ashen Impale Ada --tier 1")
    assert bout.effects("Ada") == ["impaled", "restrained", "bleeding"]


def test_the_blade_and_the_claw_each_take_one_target():
    bout = acting("Ashen Hoarder")
    bout.do("use Ashen Claw Ada Bo --tier 1", 'take "The blade" Bo', 'take "The claw"')
    assert (bout.effects("Ada"), bout.effects("Bo")) == (["grabbed"], ["bleeding"])
    assert "The blade" not in bout.offers


def test_an_eruption_restrains_in_place_of_prone():
    bout = acting("Ashen Hoarder", who="Ada")
    bout.do("use Ashen Skeletal Ada --tier 3", "fall Ada 3", "take Skeletal")
    assert bout.effects("Ada") == ["restrained"]


def test_a_declined_assault_gives_no_later_edge():
    bout = acting("Ashen Hoarder", who="Ada")
    bout.do("use Ashen Ossuary", "decline Ossuary")
    assert "edge" not in bout.do("use Ashen Claw Ada --roll 10")


def test_one_malice_buys_the_hoarders_armor_while_it_has_someone_impaled():
    bout = acting("Ashen Hoarder")
    bout.do("use Ashen Impale Ada --tier 1", "malice 1", "use Bo Zap Ashen --tier 2", "take Armor")
    assert (lost(bout, "Ashen Hoarder"), bout.state.count("malice")) == (4, 0)


def test_a_called_grab_meets_the_hoarders_blades():
    bout = acting("Ashen Hoarder", who="Ada")
    bout.do("condition grabbed Ashen", "take Bladed")
    assert lost(bout, "Ada") == 3


def test_a_bone_storm_kills_only_the_minions_in_it():
    bout = acting("Ashen Hoarder", then=["add Rat --minion --health 3 --count 6 --side heroes"])
    bout.do('use X "Bone Storm" Rat*2 --tier 1')
    assert bout.health("Rat") == [12]


def test_a_corpse_bomb_slows_only_those_it_weakens():
    bout = acting("Ashen Hoarder", then=['hit "immune weakened" Ada', "use X Corpse Ada Bo --tier 1 --spend"])
    assert (bout.effects("Ada"), {*bout.effects("Bo")}) == (["immune weakened"], {"slowed", "weakened"})


def test_an_assault_between_rounds_keeps_its_edge():
    bout = acting("Ashen Hoarder")
    turns(bout, "Ada", "Pal", "Bo", "X")
    bout.do("done", "use X Ossuary", "next Pal")
    assert "double edge" in bout.do("take Ossuary Ada --roll 5")


def test_relentless_strikes_give_an_ally_no_strike():
    bout = acting("Ashen Hoarder", then=["use X Relentless"])
    with pytest.raises(TrackerError, match="not Pal"):
        bout.do("take Relentless Pal")


def test_the_armor_is_not_sold_at_full_price_while_someone_is_impaled():
    bout = acting("Ashen Hoarder", then=["use X Impale Ada --tier 1", "use Bo Zap X --tier 2"])
    with pytest.raises(Refusal, match="cannot use"):
        bout.do('use X "Armor of Corpses"')
