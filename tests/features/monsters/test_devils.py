import pytest

from tests.features.steps import acting, begun


def test_the_jurists_fire_ignores_immunity_and_its_slide_heeds_potency():
    bout = begun("Devil Jurist", then=['hit "fire immunity 5" Ada', "use Devil Fire Ada --tier 1"])
    assert bout.health("Ada") == [190]
    told = bout.do("use Devil Dismissal Ada Bo --tier 1 --potency Bo=-9")
    assert "Ada: slide 4" in told and "Bo: slide 1" in told


def test_the_pike_adds_to_both_targets():
    bout = begun("Devil Legate", then=['use Devil "Infernal Pike" Ada Bo --tier 1', "take Infernal"])
    assert bout.health("Ada", "Bo") == [188, 188]


def test_a_decree_brings_one_out_of_hiding():
    bout = begun("Devil High Judge", then=["condition hiding Ada", "use Devil Infernal Ada --tier 1"])
    assert bout.effects("Ada") == ["decreed"]


def test_a_notary_spurs_no_minion():
    assert "Importunity" not in begun("Devil Notary", then=["use Devil Importunity Ada --tier 1"]).offers


@pytest.mark.parametrize("cost", [5, 7, 9])
def test_underhanded_tactics_is_paid_for_each_devil(cost):
    bout = acting("Devil Clerk", malice=30)
    bout.do(f"use Devil Underhanded --cost {cost}")
    bout.do("take Underhanded Devil*4")
    assert bout.state.malice == 30 - 9


def test_a_true_name_takes_immunity_and_the_signatures_riders():
    bout = acting("Devil Legate", who="Ada")
    bout.do('use Devil "True Name (spoken)"', "use Ada Zap Devil --tier 2", "next Devil")
    told = bout.do("use Devil Infernal Bo --tier 2")
    assert bout.health("Devil Legate", "Bo") == [152, 186]
    assert "slowed" not in told


def test_red_tapes_signature_keeps_its_spend():
    bout = acting("Devil High Judge")
    bout.do("use X Bureaucratic", "take Infernal Ada --tier 3 --spend")
    assert {"sentenced", "double bane on strikes"} <= {*bout.effects("Ada")}


def test_a_jurists_burning_ignores_immunity_and_other_fire_does_not():
    bout = acting("Devil Jurist")
    bout.do('condition "fire immunity 9" Ada', "use X Fire Ada --tier 2", "use Pal Zap Ada --tier 1")
    assert bout.health("Ada") == [185]
    bout.do('condition "fire immunity 9" Bo', "next Ada")
    assert bout["Ada"]["health"] < 185
    bout.do("use Ada Zap Bo --tier 1")
    assert bout.health("Bo") == [200]


def test_a_named_legate_is_no_bailiff():
    bout = acting("Devil Legate")
    bout.do("use Ada Sword X --tier 1", "take Hellish")
    bout.do('use X "True Name (spoken)"', "use Ada Sword X --tier 1")
    assert (bout.health("Devil Legate"), "Hellish Bailiff" in bout.offers) == ([155], False)


def test_two_fires_burn_once():
    bout = acting("Devil Jurist", "Gnoll Abyssal Summoner")
    bout.do("use Devil Fire Ada --tier 3", "use Gnoll Flame Ada --tier 3")
    assert bout.do("next Ada").count("fire, burning") == 1


def test_red_tape_binds_one_target_even_of_a_named_devil():
    bout = acting("Devil High Judge")
    bout.do('use X "True Name (spoken)"', "use X Bureaucratic Ada Bo --tier 3")
    assert (bout.effects("Ada"), bout.effects("Bo")) == (["double bane on strikes"], [])


def test_red_tape_goes_with_the_devil_that_is_named():
    bout = acting("Devil Legate", "Devil Magistrate")
    bout.do("use X Bureaucratic Y", "take Edge Ada --tier 3", "use X Infernal Bo --tier 3")
    assert ["double bane on strikes" in bout.effects(name) for name in ("Ada", "Bo")] == [True, False]


def test_an_underhanded_teleport_frees_the_devil():
    bout = acting("Devil Legate")
    bout.do("hit grabbed X --source Ada", "use X Underhanded", "take Underhanded X", "take Free Bo")
    assert bout.effects("Devil Legate") == [] and bout["Bo"]["health"] < 200


@pytest.mark.parametrize(("target", "swaps"), [("Pal", True), ("Ada", True), ("Bo", False)])
def test_the_judge_swaps_free_only_with_an_ally_or_the_charmed(target, swaps):
    bout = acting("Devil High Judge")
    bout.do("use X Compel Ada --tier 3", f"hit restrained X {target}", f"use X Deceptive {target}")
    assert ["restrained" not in bout.effects(name) for name in ("Devil High Judge", target)] == [swaps, swaps]


def test_a_named_notary_spurs_nobody():
    bout = acting("Devil Notary", "Devil Legate")
    bout.do('use X "True Name (spoken)"', "take True", "use X Importunity Ada --tier 1")
    assert "Importunity" not in bout.offers


def test_a_legate_taunts_one_creature_of_either_side():
    bout = acting("Devil Legate", then=["use X Law Pal", "use X Law Ada"])
    assert (bout.effects("Pal"), bout.effects("Ada")) == ([], ["taunted"])


def test_one_name_does_not_undo_a_squad():
    bout = acting("Devil Clerk", then=['use X "True Name (spoken)"', "use Ada Zap X --tier 1"])
    assert bout.health("Devil Clerk") == [40]
    bout.do("take True", "use Bo Zap X --tier 1")
    assert bout.health("Devil Clerk") == [36]
