import pytest

from tests.features.bestiary import BOOKS, Bout
from tests.features.steps import acting, begun, lost_to, turn
from tracker.model.errors import TrackerError


def lair(dragon, *then):
    bout = Bout(dragon, source=BOOKS)
    bout.do("start foes", f'take "{dragon}"', *then)
    return bout


def test_the_black_hole_comes_up_for_the_dragons_ally():
    bout = acting("Meteor Dragon")
    bout.do("use Meteor Event", "next Pal --force")
    assert "Its own side in the black hole" in bout.offers


def test_the_gloom_dragons_fog_conceals_it_from_strikes_only():
    bout = begun("Gloom Dragon")
    bout.do("use Ada Sword Gloom --roll 12", "use Bo Boom Gloom --roll 12")
    assert bout.health("Gloom Dragon") == [350 - 4 - 8]


def test_the_fog_adds_to_the_breath_before_its_seal_lands():
    bout = begun("Gloom Dragon", then=["use Gloom Breath Ada Bo --tier 1", "take Feeding"])
    assert bout.health("Ada", "Bo") == [183, 183]


def test_only_those_whom_the_magnet_moves_are_held():
    bout = begun("Crucible Dragon", then=["set Ada stability 2", "next Ada --force", "take Magnet"])
    assert bout.effects("Ada") == []
    bout.do("next Bo --force", "take Magnet")
    assert bout.effects("Bo") == ["magnetized"]


def test_the_crucible_dragon_scalds_named_targets_and_stays_up_over_nobody():
    bout = begun("Crucible Dragon", then=["next Cru", "use Cru Thermo Ada", "take Heat"])
    bout.do("next Ada", "next Pal", "next Bo", "next Cru", "next Pal")
    assert (bout.state.round, bout.effects("Crucible Dragon"), bout.health("Ada")) == (2, ["aloft"], [193])


def test_an_earlier_fall_earns_the_hammer_no_free_strike():
    bout = begun("Crucible Dragon", then=["use Cru Slag Ada --tier 1", "condition prone Ada --source Cru"])
    bout.do("use Cru Forge Ada --tier 1 --potency -9")
    assert "Forge Hammer Tail Slam" not in bout.offers


def test_a_deathcount_kills_as_it_runs_out_and_is_bargained_over_only_if_there_is_one():
    bout = begun("Omen Dragon", then=["next Omen"])
    assert "Death or Victory" not in bout.offers
    bout.do("set Ada deathcount 1", "set Bo deathcount 2", "done")
    bout.do('take "Deathcount ticks"')
    assert (bout["Ada"]["state"], bout.health("Bo")) == ("dead", [200])


def test_the_thorn_dragon_gains_only_for_those_pulled():
    bout = begun("Thorn Dragon", then=["use Thorn Virulent Ada --tier 1", "use Thorn Invest Ada Bo"])
    assert "0 → 5" in bout.do("take Invest --number 1")


def test_the_thicket_poisons_everyone_in_a_lair():
    bout = begun("Thorn Dragon", then=["use Thorn Malign", 'take "Its lair"', "next Ada --force"])
    assert 197 <= bout["Ada"]["health"] <= 199


def test_the_meteor_dragon_ignores_banes_against_the_clawed_alone():
    bout = begun("Meteor Dragon", then=["next Met", "take Crescent Ada", "condition weakened Met"])
    bout.do("use Met Cosmic Ada Bo --roll 7")
    assert bout.health("Ada", "Bo") == [200 - 10 - 21, 200 - 15]


def test_the_crescent_claws_are_for_one_creature():
    bout = begun("Meteor Dragon", then=["next Met"])
    with pytest.raises(TrackerError, match="1 at most"):
        bout.do("take Crescent Ada Bo")


def test_the_auroras_double_edge_is_for_the_tail_ray_alone():
    bout = begun("Meteor Dragon", then=["use Met Burning"])
    assert lost_to(bout, "Ada", 'use Met "A Hero" Ada --roll 3 --potency -9') == 10
    assert lost_to(bout, "Ada", "take Burning Ada --roll 3") == 21
    assert lost_to(bout, "Bo", "use Met Cosmic Bo --roll 3") == 15


def test_nobody_has_stability_in_the_meteor_dragons_lair():
    then = ["take Meteor", "set Ada stability 3"]
    bout = begun("Meteor Dragon", then=then, source=BOOKS)
    assert bout.do('hit "push 3" Ada --source Met') == "Ada: push 3"


def test_the_omen_dragon_may_give_chase_before_anyone_has_a_deathcount():
    bout = begun("Omen Dragon", then=["next Ada --force", "take Don"])
    assert bout.state.count("malice") == 49


def test_the_crucible_dragon_falls_only_from_the_air():
    bout = begun("Crucible Dragon", then=["next Cru"])
    assert "Swordfall" not in bout.offers
    bout.do("use Cru Thermo Bo")
    assert lost_to(bout, "Ada", "use Cru Swordfall Ada") == 7


def test_swordfall_ends_on_the_ground():
    bout = begun(
        "Crucible Dragon",
        then=["next Cru", "use Cru Thermo Ada", "use Cru Swordfall Bo", "take Swordfall --number 3"],
    )
    assert bout.health("Bo") == [181]
    assert "aloft" not in bout.effects("Crucible Dragon")


def test_the_heat_buffer_lifts_only_the_dragon():
    bout = begun("Crucible Dragon", then=["next Cru", "use Cru Thermo Ada", "take Heat Ada", "take Steam Bo"])
    assert bout.effects("Ada") == []
    assert bout.health("Bo") == [193]


def test_the_field_collapses_whoever_is_named():
    bout = begun("Meteor Dragon", then=[*["use Ada Sword Met --tier 1"] * 2, "take Field Ada"])
    assert bout["Meteor Dragon"]["counters"] == {}


def test_each_possessed_target_has_its_own_roll():
    bout = begun("Omen Dragon")
    assert bout.do("use Omen Souls Ada Bo --tier 1").count("Soul Fragment on") == 2
    assert bout.effects("Ada") == bout.effects("Bo") == ["frightened"]


def test_the_cage_of_thorns_holds_one():
    bout = begun("Thorn Dragon", then=["use Tho Virulent Ada Bo --tier 1", "next Tho"])
    with pytest.raises(TrackerError, match="number of targets"):
        bout.do("take Cage Ada Bo")
    bout.do("take Cage Ada")
    assert "restrained" in bout.effects("Ada")


def test_the_gloomy_lair_adds_nothing_to_the_hit_that_frightens():
    bout = lair("Gloom Dragon", 'hit "5 damage; frightened (save ends)" Bo --source Gloom')
    assert bout.health("Bo") == [195]
    bout.do("damage 5 Bo", "clear frightened Bo", "damage 5 Bo")
    assert (bout.health("Bo"), bout.effects("Bo")) == ([182], [])


def test_a_bladed_surface_is_part_of_the_slam():
    bout = lair("Crucible Dragon", 'hit "damage immunity 3" Bo', "slam Bo 2", "take Bladed")
    assert bout.health("Bo") == [200 - (4 + 5 - 3)]


def test_lightning_arcs_back_each_time():
    zap = 'hit "5 lightning" Cru --source Ada'
    assert "Arcing metal" in lair("Crucible Dragon", zap, "take Arcing", zap).offers


def test_the_thorny_lair_makes_the_restrained_bleed_until_they_are_free():
    bout = lair("Thorn Dragon", "use Thorn Briar Ada --tier 1", "take Biting")
    assert "bleeding" in bout.effects("Ada")
    bout.do("clear restrained Ada")
    assert bout.effects("Ada") == []


def test_the_hammer_earns_a_free_strike_only_as_it_fells():
    hammer = "use Cru Forge Ada --tier 1"
    bout = begun("Crucible Dragon", then=["use Cru Slag Ada --tier 1", hammer, "take Forge", hammer])
    assert "Forge Hammer Tail Slam" not in bout.offers


def test_thorns_answer_a_seal_however_it_ends_and_not_a_failed_save():
    bout = begun(
        "Thorn Dragon", then=["use Thorn Virulent Ada --tier 1", "next Ada --force", "done", "roll 1"]
    )
    assert "Prickly Situation" not in bout.offers
    bout.do("clear dragonsealed Ada", "take Prickly")
    assert bout.effects("Ada") == ["restrained"]


def test_the_winded_wither_when_pulled_in():
    bout = begun("Thorn Dragon", then=["damage 120 Bo", 'hit "pull 2" Bo --source Thorn'])
    assert "Withering Wyrmscale Aura" in bout.offers


def test_being_overtaken_can_run_a_deathcount_out():
    bout = begun("Omen Dragon", then=["use Omen Corroding Ada Bo --tier 1", "set Ada deathcount 1"])
    bout.do("set Bo deathcount 2", "next Bo --force", "take Don", "take Passing Ada Bo")
    assert (bout["Ada"]["state"], bout.state.find("Bo").count("deathcount")) == ("dead", 1)


def test_there_is_no_bargain_without_a_recovery():
    bout = begun("Omen Dragon", then=["set Ada deathcount 3", "set Ada recoveries 0", "next Omen"])
    assert "Death or Victory" not in bout.offers


def test_each_black_hole_takes_one():
    bout = begun("Meteor Dragon", then=["use Met Event", "use Met Event --force"])
    bout.do("next Ada --force", "take Into --tier 1", "next Bo --force", "take Into --tier 1")
    assert (bout.health("Ada", "Bo"), bout.state.scene) == ([175, 175], ())


def test_a_solo_is_offered_its_solo_action():
    bout = Bout("Thorn Dragon")
    bout.do("start foes", "malice 5", "next Thorn")
    assert "main action" in bout.do("take Solo").lower()


def test_the_dragonsealed_are_asked_about_damage_that_they_deal_themselves():
    bout = Bout("Thorn Dragon")
    bout.do("start foes", "next Thorn", "use Thorn Virulent Ada --tier 1", "next Ada")
    bout.do('hit "1d6 damage (self)" Thorn')
    before = bout["Ada"]["health"]
    bout.do("take dragonsealed --roll 2")
    assert bout["Ada"]["health"] == before - 2
    assert "dragonsealed" not in bout.offers


RATS = "add Rat --minion --health 4 --count 8 --side heroes"


@pytest.mark.parametrize(
    ("dragon", "commands"),
    [
        ("Crucible", ["use X Shower Rat*2 --tier 1"]),
        ("Crucible", ["use X Thermo Ada", "use X Swordfall Rat*2", "take Swordfall --number 3"]),
        ("Gloom", ["use X Doleful Rat*2 --tier 1"]),
        ("Meteor", ["use X Starfall Rat*2 --tier 1"]),
        ("Thorn", ["use X Afflictive Rat*2 --tier 1"]),
    ],
)
def test_a_malice_area_kills_only_the_minions_in_it(dragon, commands):
    assert acting(f"{dragon} Dragon", then=[RATS, *commands]).health("Rat") == [24]


def test_the_fog_adds_to_the_breath_for_each_who_rolls():
    bout = acting("Gloom Dragon", then=["use X Breath Ada Bo", "roll 2", "roll 19"])
    bout.do("take Feeding", "take Feeding")
    assert bout.health("Ada", "Bo") == [200 - 14 - 3, 200 - 6 - 3]


@pytest.mark.parametrize(("then", "now", "state"), [(2, 1, "dead"), (1, 6, "ok"), (1, 0, "ok")])
def test_a_deathcount_is_read_as_its_tick_is_taken(then, now, state):
    bout = acting("Omen Dragon", then=[f"set Ada deathcount {then}", "done", f"set Ada deathcount {now}"])
    bout.do("take Deathcount")
    assert (bout["Ada"]["state"], bout.effects("Ada")) == (state, [])


@pytest.mark.parametrize("immune", [False, True])
def test_the_void_bars_an_ability_only_while_it_frightens(immune):
    bout = begun("Meteor Dragon", then=['hit "immune frightened" Ada'] if immune else [])
    bout.do('use X "A Hero" Ada --tier 1')
    assert ("cannot use" in bout.do("next Ada --force")) != immune


def test_voidlight_breath_kills_whom_it_takes_to_0():
    bout = begun("Meteor Dragon", then=["set Bo health 5", "use X Voidlight Ada Bo --tier 3", "take Soul"])
    assert [bout[it]["state"] for it in ("Ada", "Bo")] == ["ok", "dead"]


def test_liftoff_is_spent_by_claws_that_kill():
    bout = begun("Meteor Dragon", then=[RATS, "next X --force", "use X Liftoff", "take Crescent Rat"])
    assert bout.effects("Meteor Dragon") == []


def test_molten_ground_does_not_slag_twice():
    bout = acting("Crucible Dragon", then=["use X Slag Ada --tier 1", "use X Meltdown"])
    turn(bout, "Ada")
    assert "molten ground" not in bout.offers


def test_the_magnet_catches_those_whom_others_force_in():
    bout = begun("Crucible Dragon", then=["use X Polarity Bo --tier 3"])
    assert "Magnetized Wyrmscale Aura" not in bout.offers
    bout.do("use Pal Sword Ada --tier 3", "take Magnet")
    assert "magnetized" in bout.effects("Ada")


def test_thorns_hurt_each_minion():
    bout = begun(
        "Thorn Dragon", then=["add Ox --minion --health 40 --count 4 --side heroes", "use X Thorned"]
    )
    bout.do('use Ox "Melee Free Strike" "Thorn Dragon"*3 --tier 1')
    assert lost_to(bout, "Ox", "take thorned Ox*3") == 9
    bout.do("use X Malign --force", "use X Spinous Ox*2 --tier 1")
    assert lost_to(bout, "Ox", "take malign Ox*2") in (2, 4, 6)


def test_slag_burns_only_the_minions_that_it_coats():
    bout = begun("Crucible Dragon", then=[RATS, "condition slagged Rat*2 --source X", "next Rat --force"])
    assert 32 - bout["Rat"]["health"] in range(4, 25, 2)


def as_a_round_ends(dragon, *then):
    bout = acting(dragon, then=["next Ada --force", "next Pal --force", "next Bo --force", "next X --force"])
    bout.do("done", *then, "next Pal --force")
    assert bout.state.round == 2
    return bout


def test_a_villain_actions_strikes_outlast_the_round_that_it_ends():
    bout = as_a_round_ends("Meteor Dragon", "use X Burning")
    assert lost_to(bout, "Ada", "take Burning Ada --roll 2") == 21
    bout = as_a_round_ends("Omen Dragon", "use X Souls Ada --tier 3")
    assert lost_to(bout, "Bo", 'take "Free Strike" Bo') == 3


def test_verdure_on_nobody_costs_nothing():
    assert begun("Thorn Dragon", then=["use X Invest"]).state.count("malice") == 50


def test_touching_a_molten_lair_is_no_slam():
    bout = lair("Crucible Dragon", "next Ada --force", "take molten")
    assert "Bladed surface" not in bout.offers
    bout.do("damage 4 Bo", "take Bladed")
    assert bout.health("Ada", "Bo") == [195, 191]


def test_an_overgrown_lair_only_shows_the_lost_speed():
    bout = lair("Thorn Dragon")
    assert "Reminder: its speed is down by 2" in bout.do("next Ada --force")
    dragon = next(it for it in bout.state.combatants.values() if it.name == "Thorn Dragon")
    assert next(it for it in dragon.sheet.abilities if "Domain" in it.name).attached.runs == "part"
