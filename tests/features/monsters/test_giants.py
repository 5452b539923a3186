import pytest

from tests.features.steps import acting, facing


def test_a_grab_is_answered_once_however_it_is_entered():
    for grab in ("condition grabbed Fire", "use Ada Grab Fire --tier 3 --force"):
        bout = acting("Fire Giant Fireballer", who="Ada")
        bout.do(grab)
        assert bout.offers.count("Searing Skin") == 1


def test_a_giants_armor_cracks_further_with_each_use():
    bout = facing("Marble Stone Giant", malice=20)
    for _ in range(5):
        bout.do("damage 2 Marble", "take Break --force")
        bout.do("set Marble health 200")
        bout.do("next Pal --force", "next Bo --force", "next Marble --force", "next Ada --force")
    assert "weakness 15" in bout.do("damage 2 Marble")


@pytest.mark.parametrize("roll", [13, 18])
def test_javelins_answer_only_the_lowest_tier(roll):
    bout = facing("Frost Giant Storm Hurler", malice=20)
    bout.do("damage 3 Frost", f"use Ada Zap Frost --roll {roll}")
    assert "Javelins in reply" not in bout.offers
    bout.do("take Frozen")
    assert ("Javelins in reply" in bout.offers) == (roll == 13)


def test_a_fissure_spares_an_ogre():
    bout = acting("Hill Giant Clobberer", "Ogre Goon")
    bout.do("use Hill Titanic Ogre Ada --tier 2")
    assert bout.health("Ogre Goon", "Ada") == [100, 190]


def test_a_blizzard_past_an_ally_still_hits_the_enemy():
    bout = acting("Frost Giant Wind Sprinter")
    bout.do("use Frost Blizzard Ada Pal --tier 1")
    assert bout.health("Ada", "Pal") == [188, 200]


@pytest.mark.parametrize(("roll", "left"), [(3, 38), (19, 40)])
def test_a_toss_costs_nothing_when_its_target_gets_away(roll, left):
    bout = acting("Hill Giant Clobberer", malice=40)
    bout.do("use Hill You Ada --spend", f"roll {roll}")
    assert bout.shown["malice"] == left


def test_a_ricochet_is_no_target_too_many():
    assert "Warning" not in acting("Fire Giant Lightbearer").do("use Fire Living Ada Bo Pal --tier 1")


def test_a_rune_pushes_less_far_whoever_resists_a_lowered_potency():
    bout = acting("Basalt Stone Giant")
    bout.do("use Ada Sword Basalt --tier 2")
    assert "Bo: push 3" in bout.do("take Resonate Bo --potency -9")


def test_those_set_alight_burn_on_after_the_chief_is_dead():
    bout = acting("Fire Giant Chief")
    bout.do("done", "use Fire Forward! Pal", "take Free Ada --who Pal", "damage 999 Fire", "next Ada")
    assert 191 <= bout["Ada"]["health"] <= 196


def test_a_mosstooth_swings_one_of_those_that_its_squad_holds():
    bout = acting("Hill Giant Mosstooth")
    bout.do("use Hill Swing Ada Bo --tier 3", "use Hill Swing Pal --tier 1 --force")
    bout.rejects("take Swung", "needs a target")
    bout.do("take Swung Bo")
    assert (bout.effects("Ada"), bout.effects("Bo")) == (["grabbed"], ["prone"])


def test_a_clobberers_spend_replaces_its_grab():
    bout = acting("Hill Giant Clobberer")
    bout.do("next Ada", "take You --spend", "roll 14", "take Smashed")
    assert (bout.health("Ada"), bout.effects("Ada")) == ([195], ["prone", "can't stand"])


def test_crags_hurt_whoever_is_pushed_through_them():
    bout = acting("Granite Stone Giant")
    bout.do("use Granite Crag Ada --tier 1", "take crags --number 2")
    assert bout.health("Ada") == [200 - 6 - 6]


def test_a_guardian_inside_the_blast_is_hit_once():
    bout = acting("Fire Giant Red Fist")
    bout.do("use Ada Boom Fire Pal --tier 2", "take Guardian")
    assert bout.health("Fire Giant Red Fist", "Pal") == [232, 200]


def test_frozen_retribution_spoils_the_whole_strike():
    bout = acting("Frost Giant Storm Hurler", who="Ada")
    bout.do("use Ada Zap Pal Frost --roll 14", "take Frozen")
    assert bout.health("Pal", "Frost Giant Storm Hurler") == [196, 176]


@pytest.mark.parametrize(
    "strike",
    [
        ["use Ada Zap Frost --roll 5 --edges 2"],
        ['hit "fire immunity 9" Frost', "use Ada Zap Frost --roll 14"],
    ],
)
def test_javelins_answer_tier_1_even_with_no_bane_left_or_no_damage(strike):
    bout = acting("Frost Giant Storm Hurler", who="Ada")
    bout.do(*strike, "take Frozen", "take Javelins --tier 1")
    assert bout.health("Ada") == [187]


def test_javelins_do_not_answer_tier_2():
    bout = acting("Frost Giant Storm Hurler", who="Ada")
    bout.do("use Ada Zap Frost --roll 18", "take Frozen")
    assert "Javelins in reply" not in bout.offers


@pytest.mark.parametrize(("partner", "strikes"), [("Hill", True), ("Pal", False)])
def test_an_ice_dance_is_for_giants(partner, strikes):
    bout = acting("Frost Giant Storm Hurler", "Hill Giant Clobberer", who="Frost")
    bout.do(f'use Frost "Ice Dance" {partner}')
    assert ("Free Strike" in bout.offers) == strikes


def test_a_wind_sprinter_tramples_on_an_enemys_turn_too():
    bout = acting("Frost Giant Wind Sprinter", who="Ada")
    bout.do("use Ada Sword Frost --tier 1", "take Begone Ada --tier 1", 'take "Crush Underfoot (damage)" Bo')
    assert bout.health("Bo") == [192]


def test_bare_damage_still_brings_up_frozen_retribution():
    bout = acting("Frost Giant Storm Hurler", who="Ada")
    bout.do("damage 8 Frost")
    assert "Frozen Retribution" in bout.offers


def test_fuel_adds_fire_to_a_kick():
    bout = acting("Fire Giant Chief", "Fire Giant Chief")
    bout.do('condition "fire immunity 50" Ada', 'use "Fire Giant Chief 1" "Burning Kick" Ada --tier 1')
    bout.do("take Fuel")
    assert bout.health("Ada") == [186]


def test_a_guardians_skin_answers_the_blow_that_it_takes_for_another():
    bout = acting("Fire Giant Red Fist", "Fire Giant Chief")
    bout.do('use Ada Sword "Fire Giant Chief" --tier 1', "take Guardian")
    assert ("Searing Skin" in bout.offers, "Scorching Skin" in bout.offers) == (True, False)


def test_a_lightbearer_is_spared_its_own_blaze():
    bout = acting("Fire Giant Lightbearer")
    bout.do("use Fire Living Ada Fire --tier 2")
    assert bout.health("Ada", "Fire Giant Lightbearer") == [179, 200]


def test_a_sling_fells_one_whose_effect_is_no_condition():
    bout = acting("Marble Stone Giant")
    bout.do('hit "speed 0 (EoT)" Ada', "use Marble Marble Ada Bo --tier 1 --potency -9")
    assert (bout.effects("Ada"), bout.effects("Bo")) == (["speed 0", "prone"], [])


def test_a_giant_zombie_slips():
    bout = acting("Marble Stone Giant", "Giant Zombie")
    bout.do("use Marble Polish", 'next "Giant Zombie" --force', "take slick")
    assert bout.effects("Giant Zombie") == ["prone"]


def test_a_second_crack_doubles_the_weakness():
    bout = acting("Marble Stone Giant")
    bout.do("damage 2 Marble", "take Break", "set Marble cracks 6", "damage 1 Marble")
    assert bout.health("Marble Stone Giant") == [207 - 1 - 7]


def test_a_bellow_with_nobody_named_asks_whom_it_pushes():
    bout = acting("Hill Giant Clobberer")
    assert "Clobberer: push" not in bout.do("take Bellow")
    assert "Ada: push 10" in bout.do("take Bellow Ada")


def test_a_blizzard_with_nobody_named_asks_whom_it_passes():
    bout = acting("Frost Giant Wind Sprinter")
    bout.do("use Frost Blizzard")
    assert "Critical" in bout.do("take Blizzard Ada Bo --roll 19")
    assert bout.health("Ada", "Bo") == [179, 179]


def test_a_chill_comes_and_goes_with_the_bleeding():
    bout = acting("Frost Giant Storm Hurler")
    bout.do('hit "immune bleeding" Bo', 'use Frost "Ice Javelins" Ada Bo --tier 2', "next Ada")
    assert "slower" in bout.do("use Ada Sword Pal --tier 1", "roll 2")
    bout.do("clear bleeding Ada")
    assert (bout.effects("Ada"), bout.effects("Bo")) == ([], ["immune bleeding"])


def test_a_clinch_comes_and_goes_with_the_grab():
    bout = acting("Hill Giant Clobberer")
    bout.do('hit "immune grabbed" Bo', "use Hill You Ada --tier 1", "use Hill You Bo --tier 1 --force")
    assert bout.effects("Ada") == ["grabbed", "clinched"]
    bout.do("clear grabbed Ada")
    assert (bout.effects("Ada"), bout.effects("Bo")) == ([], ["immune grabbed"])


def test_a_chiefs_skin_answers_a_bare_grab():
    bout = acting("Fire Giant Chief", who="Ada")
    bout.do("condition grabbed Fire", "take Scorching")
    assert (bout.health("Ada"), bout.effects("Ada")) == ([191], ["weakened"])


def test_a_charge_ordered_as_the_round_ends_still_burns():
    bout = acting("Fire Giant Chief", who="Ada")
    bout.do("next Pal --force", "next Bo", "next Fire", "done", "use Fire Forward Pal", "next Ada --force")
    bout.do("take Free Bo --who Pal")
    assert bout.effects("Bo") == ["burning"]


def test_fuel_feeds_one_of_a_squads_free_strikes():
    bout = acting("Fire Giant Chief", "Fire Giant Fireballer")
    bout.do('hit "fire immunity 2" Bo', 'use Y "Free Strike" Ada Bo', "take Fuel Bo")
    assert (bout.health("Ada", "Bo"), bout.shown["malice"]) == ([197, 189], 49)


def test_a_fissure_kills_only_the_minions_in_it():
    bout = acting("Hill Giant Clobberer", "Goblin Runner")
    each = bout["Goblin Runner"]["health"] // 4
    bout.do("use Hill Titanic Goblin*2 --tier 2")
    assert bout.health("Goblin Runner") == [2 * each]


def test_slick_ground_tells_a_turns_end_from_the_next_ones_start():
    bout = acting("Marble Stone Giant")
    bout.do("use Marble Polish", "next Ada", "next Pal", "take slick")
    assert (bout.effects("Ada"), bout.effects("Pal")) == ([], ["prone"])
    bout.do("take Ending")
    assert bout.effects("Ada") == ["prone"]
