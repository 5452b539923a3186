import pytest

from tests.features.bestiary import VETERANS, published
from tests.features.steps import hero_acting, party, sourced_effects, started
from tracker.model.commands import Add
from tracker.model.encounter import Recruit
from tracker.model.errors import Refusal, TrackerError


def test_free_minions_are_so_many_in_all_and_come_in_two_squads():
    bout = party("summoner-01 1")
    bout.do("start", 'take "Free Skeleton"')
    assert bout.offers == []
    bout.do('use Hero "Call Shrieker" --cost 3')
    assert (bout["Shrieker"]["minions"], bout.state.find("Hero").sheet.max_minions) == (3, 12)
    with pytest.raises(Refusal, match="2 of at most 2 squads"):
        bout.do('use Hero "Call Grave"')


def test_call_forth_charges_nothing_beside_the_call():
    bout = party("summoner-01 1")
    bout.do("start", 'use Hero "Call Forth"')
    assert bout["Hero"]["resource"] == 20


def test_each_ally_has_one_boon_of_rally_cry():
    bout = party("summoner-01 1")
    bout.do("start", "use Hero Rally Pal Hero", 'take "Rally for Surges" Pal', 'take "Rally for Damage"')
    assert (bout["Pal"]["surges"], sourced_effects(bout, "Pal"), len(sourced_effects(bout, "Hero"))) == (
        2,
        [],
        1,
    )


def test_a_fixture_breaks_and_does_not_lie_dying():
    bout = party("summoner-04 1", "Barrow Gates")
    bout.do("start", f"damage {bout['Barrow Gates']['health']} Barrow")
    assert bout["Barrow Gates"]["state"] == "dead"


def test_a_shade_can_pass_through_a_foe_in_the_turn_that_calls_it():
    bout = hero_acting("summoner-04 1")
    bout.do('use Hero "Call Stalker"', "take Shadow Ada")
    assert bout.health("Ada") == [198]


def test_a_ward_summons_one_signature_minion_a_round():
    bout = started("summoner-01 1")
    bout.do("damage 1 Hero", "take Emergency", 'take "Summon Shrieker"', "damage 1 Hero")
    assert bout["Shrieker"]["minions"] == 1
    assert not {"Emergency Ward", "Summon Skeleton"} & {*bout.offers}


@pytest.mark.parametrize("ending", ["end", "damage 31 Hero"])
def test_a_fixture_goes_with_the_fight_or_its_summoner(ending):
    bout = started("summoner-01 1")
    assert "Barrow Gates joins" in bout.do('use Hero "Call Barrow"')
    assert "Barrow Gates is removed" in bout.do(ending)


def test_a_chimors_potency_grows_with_the_round():
    bout = started("summoner-07 0")
    bout.do("set Ada might 0", 'use Hero "Call Hulking"', "use Hulking Free Ada", "take Mercurial")
    assert bout.effects("Ada") == ["weakened"]


def test_a_champions_stat_block_takes_its_summoners_stamina():
    bout = started("summoner-01 1")
    library = published("compendium-summoner")
    champion = library.sheet(next(it for it in library.search() if it.name == "Avatar of Death"))
    bout.save.execute(Add(recruits=(Recruit(sheet=champion, side="heroes"),)))
    assert bout["Avatar of Death"]["health"] == bout["Hero"]["max_health"]


@pytest.mark.parametrize(("minion", "offer"), [("Grave", '"To the"'), ("Zombie", '"Death Grasp"')])
def test_a_minions_last_act_is_for_one_enemy(minion, offer):
    bout = hero_acting(
        "summoner-01 1", resource=20, then=[f'use Hero "Call {minion}"', "next Ada", f"damage 11 {minion}"]
    )
    with pytest.raises(Refusal, match="1 at most"):
        bout.do(f"take {offer} Ada Bo")


def test_a_leader_takes_a_minions_damage_and_not_its_conditions():
    bout = hero_acting("summoner-07 0", resource=20, then=['use Hero "Call Razor" --cost 3', "next Ada"])
    bout.do("use Ada Sword Razor --tier 3", "take Leader --number 12")
    assert bout.health("Hero", "Razor") == [18, 15]
    assert (bout.effects("Hero"), bout.effects("Razor")) == ([], ["slowed"])


def test_a_dying_ally_who_is_spared_keeps_its_conditions():
    bout = hero_acting(
        "summoner-07 0", resource=20, then=["next Ada", "condition slowed Pal", "set Pal health =-95"]
    )
    bout.do("use Ada Sword Pal --tier 2", 'take "Not Yet"')
    assert (bout.health("Pal"), bout.effects("Pal")) == ([1], ["slowed"])


def test_halt_answers_an_ally_who_is_pushed():
    bout = hero_acting(
        "summoner-07 0", resource=20, then=["next Ada", "decline Halt", "use Ada Sword Pal --tier 3"]
    )
    assert "Halt!" in bout.offers


@pytest.mark.parametrize(("condition", "offered"), [("dazed", False), ("slowed", True)])
def test_the_dazed_cannot_use_a_cradle(condition, offered):
    bout = hero_acting(
        "summoner-07 0",
        resource=20,
        then=['use Hero "Summoner\'s Cr" Pal --tier 1', 'take "Summoner\'s Cr" Pal'],
    )
    bout.do("next Ada", f"condition {condition} Pal", "use Ada Sword Pal --tier 1")
    assert ("cradled" in bout.offers) == offered


def calling(name, call, *then):
    return hero_acting(name, resource=20, then=[f"use Hero {call}", *then])


def with_razors(*then):
    return calling("summoner-07 0", '"Call Razor" --cost 3', *then)


def test_a_platoon_adds_to_the_one_chosen_target_in_its_damage_type():
    bout = calling("summoner-10 1", '"Call Grave"', 'hit "corruption immunity 6" Bo')
    bout.do("use Grave Free Ada Bo", "take Platoon Bo")
    assert bout.health("Ada", "Bo") == [195, 199]
    assert "Platoon Formation" not in bout.offers


def test_a_leader_does_not_have_its_minions_immunity():
    bout = calling("summoner-10 1", '"Call Husk" --cost 3', "next Ada", "use Ada Zap Husk --tier 2")
    bout.do("take Leader --number 8")
    assert bout.health("Hero", "Husk") == [28, 18]


def test_a_paid_shield_brings_a_minion():
    bout = with_razors("next Ada", "use Ada Sword Pal --tier 1", "take Shield --spend", 'take "Summon Razor"')
    assert (bout.health("Pal"), bout["Razor"]["minions"]) == ([200], 4)


def test_shield_comes_up_before_any_minion_is_there():
    bout = hero_acting("summoner-07 0", then=["next Ada", "use Ada Sword Pal --tier 1"])
    assert "Shield with No Minion" in bout.offers


def test_each_cradled_minion_halves_a_hit():
    bout = with_razors('use Hero "Summoner\'s Cr" Razor*2 --tier 1', 'take "Summoner\'s Cr" Razor*2')
    bout.do("next Ada", "use Ada Sword Razor --tier 1", 'take "One Cradle"')
    bout.do("use Ada Sword Razor --tier 1", "take cradled")
    assert (bout.health("Razor"), bout.effects("Razor")) == ([11], [])


def test_no_enemy_is_rallied():
    bout = hero_acting("summoner-07 0", then=["use Hero Rally Pal Ada --force", 'take "Rally for Damage"'])
    assert (bout.effects("Pal"), bout.effects("Ada")) == (["+2 damage on strikes"], [])


def test_pixie_dust_is_for_allies_who_are_no_minions():
    pixies = ["add Pixie --side heroes --minion --health 2 --count 2", "set Pixie master Hero"]
    bout = hero_acting("summoner-10 2", then=[*pixies, "next Ada", "damage 2 Pixie"])
    with pytest.raises(TrackerError, match="is for Pal, not Ada"):
        bout.do('take "Pixie Dust" Ada')


def test_a_musilex_grabs_no_other_minion_for_one_that_it_killed():
    bout = calling("summoner-07 0", '"Call Fanged"', "add Rat --minion --health 5 --count 3")
    bout.do("use Fanged Free Rat")
    assert "Maw Grabs" not in bout.offers
    bout.do("use Fanged Free Ada", 'take "Maw Grabs"')
    assert (bout.effects("Rat"), bout.effects("Ada")) == ([], ["grabbed"])


@pytest.mark.parametrize("attack", ["use Ada Free Razor", "hit grabbed Razor"])
def test_razors_bite_at_a_free_strike_and_at_any_grab(attack):
    assert with_razors("next Ada", attack, "take Teeth --number 2").health("Ada") == [198]


def test_a_fall_snares_nobody():
    assert "Snare Ward" not in with_razors("next Ada", "fall Hero 5").offers


def test_the_dazed_raise_nobody():
    bout = hero_acting("summoner-01 1", then=["condition dazed Hero", "damage 200 Bo"])
    assert "Rise!" not in bout.offers


def test_a_shrieker_finds_those_who_hid_before_it_came():
    bout = hero_acting("summoner-10 1", then=["condition hiding Ada", "condition hiding Bo"])
    bout.do('use Hero "Call Shrieker"', "take Alarm Bo", "next Ada", "take Shrill")
    assert bout.effects("Ada") == bout.effects("Bo") == []


def test_a_ghouls_leap_frees_it():
    bout = calling("summoner-04 1", '"Call Phase"', "condition grabbed Phase --source Ada")
    bout.do("use Phase Free Ada", "take Leaps")
    assert bout.effects("Phase Ghoul") == []


def test_a_pond_speeds_its_summoner_in_the_turn_that_calls_it():
    assert calling("summoner-10 2", '"Call Glade"', "take Bubbling").effects("Hero") == ["+2 speed"]


def test_a_skeletons_killer_can_step_on_its_bones_at_once():
    bout = calling("summoner-01 1", '"Call Skeleton"', "next Ada", "damage 5 Skeleton", "take Fresh Ada")
    assert bout.health("Ada") == [198]


def test_a_leader_takes_each_type_as_it_was_dealt():
    bout = with_razors("next Ada", 'condition "fire immunity 4" Razor', 'hit "4 fire; 2 cold" Razor')
    told = bout.do("take Leader --number 6")
    assert "(4 fire" in told and "(2 cold" in told


def test_each_rallied_minion_has_its_own_bonus():
    bout = with_razors('use Hero "Rally Cry" Razor*2 --tier 1', 'take "Rally for Damage" Razor*2')
    bout.do('use Razor "Free Strike" Ada', 'take "Rally for Damage"')
    assert [it.minions for it in bout.state.find("Razor").effects] == [1]


def test_a_shower_of_dust_reaches_the_champion_unnamed():
    bout = hero_acting("summoner-01 2", source=VETERANS, then=['use Hero "Call Celestial"'])
    bout.do('use Celestial "A Shower" Pal')
    assert (bout["Celestial Attendant"]["temp"], bout["Pal"]["temp"]) == (20, 20)


def test_flensing_reality_frees_and_lets_the_champion_strike_too():
    bout = hero_acting("summoner-01 0", source=VETERANS, then=['use Hero "Call Demon"'])
    bout.do("hit restrained Pal --source Ada", "use Demon Flensing Pal")
    assert (bout.effects("Pal"), bout.offers.count("Free Strike")) == ([], 2)


@pytest.mark.parametrize(("ability", "offered"), [("Sword", False), ("Zap", True)])
def test_a_crystal_magnifies_only_a_ranged_strike(ability, offered):
    bout = hero_acting("summoner-01 3", source=VETERANS, then=['use Hero "Call Primordial"'])
    bout.do(f"use Pal {ability} Ada --tier 1")
    assert ("Magnified Strike" in bout.offers) == offered


def test_a_garden_of_jest_waits_for_a_condition():
    bout = hero_acting("summoner-01 2", source=VETERANS, then=['use Hero "Call Glade"', "next Ada"])
    assert "Garden of Jest" not in bout.offers
    bout.do("use Ada Sword Pal --tier 3", "take Garden", "next Pal")
    assert "Garden of Jest" not in bout.offers
