import pytest

from tests.features.steps import acting, facing, turn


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
    assert "Reminder" in bout.do("take Testudo")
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
