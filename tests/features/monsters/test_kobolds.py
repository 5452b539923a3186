import pytest

from tests.features.bestiary import Bout
from tests.features.steps import acting, facing, lost, malice, turn
from tracker.model.errors import TrackerError


def test_an_ally_in_the_way_does_not_spare_the_enemies():
    for name, ability, left in (
        ("Shieldscale Drangolin", "Drangolin", 193),
        ("Kobold Centurion", "Fire", 188),
    ):
        bout = acting(name)
        bout.do(f'use "{name}" {ability} Pal Ada --tier 1 --force')
        assert bout.health("Ada") == [left]


def test_a_plain_pilum_does_not_rekindle_the_firetail():
    bout = acting("Kobold Centurion")
    bout.do("use Kobold Firetail Ada --tier 1 --force", "clear weakened Ada", "use Kobold Pilum Ada --tier 1")
    turn(bout, "Ada")
    assert bout.health("Ada") == [181]


def test_the_testudo_takes_nothing_off_each_minion_in_an_area():
    bout = acting("Kobold Centurion", "Kobold Tiro")
    bout.do('use Bo Boom "Kobold Tiro"*3 --tier 1')
    assert "Reminder" in bout.do("take Shift")
    assert bout.health("Kobold Tiro") == [8]


def test_a_pinning_pilum_restrains_until_the_same_save():
    bout = acting("Kobold Centurion")
    bout.do("use Kobold Pilum Ada --tier 1 --spend")
    assert bout.effects("Ada") == ["weakened", "restrained"]
    turn(bout, "Ada")
    bout.do("done", "roll 9")
    assert bout.effects("Ada") == []


def test_a_save_against_the_net_puts_out_its_fire():
    bout = acting("Kobold Venator")
    bout.do("use Kobold Dolabra Ada --tier 3 --spend")
    turn(bout, "Ada")
    bout.do("done", "roll 9")
    assert (bout.health("Ada"), bout.effects("Ada")) == ([191], [])


def test_the_venators_disguise_goes_with_any_main_action():
    bout = acting("Kobold Venator")
    bout.do('use Kobold "Free Strike" Ada')
    assert "edge" not in bout.do("use Kobold Dolabra Ada --roll 5")


def test_a_gummy_brick_can_hide_again():
    bout = acting("Trained Gummy Brick")
    bout.do("use Trained Engulf Ada --tier 1", "use Trained Hide")
    assert "hiding" in bout.effects("Trained Gummy Brick")


def test_a_granted_use_heeds_a_change_of_potency():
    bout = facing("Kobold Centurion", malice=20)
    bout.do("use Kobold Firetail Ada --tier 1 --potency -5 --force")
    assert (bout.health("Ada"), bout.effects("Ada")) == ([188], [])


def test_the_testudo_shields_each_kobold_in_an_area():
    bout = facing("Kobold Centurion", "Kobold Legionary", "Kobold Signifer", malice=20)
    both = '"Kobold Legionary" "Kobold Signifer"'
    bout.do(f"use Ada Boom {both} --tier 2", f"take Testudo {both}")
    assert bout.health("Kobold Legionary", "Kobold Signifer") == [14, 9]


@pytest.mark.parametrize("ally", ["Pal", "Shieldscale Drangolin"])
def test_a_kobold_lends_its_cover_to_an_ally_without_a_shield(ally):
    bout = acting("Kobold Legionary", "Shieldscale Drangolin", who="Ada")
    [before] = bout.health(ally)
    bout.do(f'use Ada Sword "{ally}" --roll 12', "take Shield?")
    assert bout.health(ally) == [before - 4]


@pytest.mark.parametrize(
    ("condition", "name", "ability"),
    [("weakened", "Kobold Centurion", "Pilum"), ("restrained", "Kobold Venator", "Dolabra")],
)
def test_a_spend_adds_nothing_to_a_condition_that_did_not_land(condition, name, ability):
    bout = acting(name)
    bout.do(f'hit "immune {condition}" Ada', f"use X {ability} Ada --tier 3 --spend")
    assert (bout.effects("Ada"), malice(bout)) == ([f"immune {condition}"], 50)


def test_a_second_pilum_leaves_one_save():
    bout = acting("Kobold Centurion")
    bout.do("use X Pilum Ada --tier 1 --spend", "use X Pilum Ada --tier 1")
    turn(bout, "Ada")
    bout.do("done", "roll 9")
    assert bout.effects("Ada") == []


@pytest.mark.parametrize(
    ("use", "take"),
    [
        ("Pilum Ada --tier 1", "Pilum Ada"),
        ("Pilum Ada --tier 1", "Pilum X"),
        ("Are Ada --force", "Are Ada"),
        ("Maniple", "Maniple Pal"),
    ],
)
def test_a_granted_strike_is_only_for_those_whom_the_text_names(use, take):
    bout = acting("Kobold Centurion", then=[f"use X {use}"])
    with pytest.raises(TrackerError, match="is for"):
        bout.do(f"take {take}")


def test_a_bolt_arcs_only_to_other_enemies():
    bout = acting("Kobold Adeptus", then=["use X Shocking Ada --tier 1"])
    for name in ("Ada", "Pal"):
        with pytest.raises(TrackerError, match="is for Bo"):
            bout.do(f"take Arcing {name}")
    bout.do("take Arcing Bo")
    assert bout.health("Ada", "Bo") == [196, 198]


def test_the_centurion_does_not_single_itself_out():
    bout = acting("Kobold Centurion", then=["use X Concentrate", "take Concentrate Ada"])
    assert (bout.effects("Kobold Centurion"), bout.effects("Ada")) == ([], ["singled out"])


def test_a_boom_pilum_pushes_only_enemies():
    assert "push" not in acting("Kobold Centurion", who="Ada").do("use X Boom")


@pytest.mark.parametrize(
    ("name", "ability", "left"),
    [("Shieldscale Drangolin", "Drangolin", 193), ("Kobold Centurion", "Fire", 188)],
)
def test_a_pass_with_nobody_named_asks_whom_it_strikes(name, ability, left):
    bout = acting(name, then=[f"use X {ability} --force", f"take {ability} Ada Bo --tier 1"])
    assert bout.health("Ada", "Bo") == [left, left]


def test_the_legions_glory_heals_only_allies():
    bout = acting("Kobold Signifer", then=["damage 9 X Ada Pal", "use X Glory X Ada Pal"])
    assert [lost(bout, it) for it in ("Kobold Signifer", "Ada", "Pal")] == [9, 9, 4]


@pytest.mark.parametrize("answer", ["take Testudo", "use X Testudo"])
def test_the_testudo_shields_a_kobold_named_after_others(answer):
    bout = facing("Kobold Centurion")
    bout.do("use Ada Boom Pal X --tier 1", answer)
    assert (lost(bout, "Pal"), lost(bout, "Kobold Centurion")) == (4, 2)


def test_an_opportunity_attack_leaves_the_venator_its_surprise():
    bout = acting("Kobold Venator", who="Ada", then=['use X "Free Strike" Ada', "next X"])
    assert "double edge" in bout.do("use X Dolabra Ada --roll 5")
    assert bout.effects("Kobold Venator") == ["unmasked"]


def test_a_gummy_brick_arrives_hidden():
    bout = acting("Kobold Venator", then=['add "Trained Gummy Brick"'])
    assert bout.effects("Trained Gummy Brick") == ["hiding"]


def test_a_gummy_bricks_double_edge_does_not_outlast_its_reaction():
    bout = acting("Trained Gummy Brick", then=["use X You Pal"])
    assert "double edge" not in bout.do("use X Engulf Ada --roll 5")


def test_a_venators_disguise_comes_up_as_it_enters_the_fight():
    bout = Bout("Kobold Venator")
    assert "Not What I Seem" in bout.do("start foes")
    assert "Not What I Seem" in bout.do('add "Kobold Venator"')
