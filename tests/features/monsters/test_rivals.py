import pytest

from tests.features.steps import acting


def test_venom_does_not_raise_its_own_potency():
    bout = acting("Rival Shadow", level=10)
    bout.do("set Bo might 4", "use Rival Envenomed", 'use Rival "A Hush" Ada Bo --tier 1')
    assert ["weakened" in bout.effects(name) for name in ("Ada", "Bo")] == [True, False]


def test_forward_assault_sharpens_only_the_ability_that_it_grants():
    bout = acting("Rival Tactician", level=10)
    bout.do("use Rival Forward Ada --tier 1 --spend", "take Forward Pal", "take Sword Bo --roll 10")
    bout.do("use Pal Sword Bo --roll 10")
    assert bout.health("Bo") == [200 - 8 - 4]


def test_a_shadows_spend_tells_of_its_teleport():
    assert "teleport 5" in acting("Rival Shadow", level=2).do("use Rival Swift Ada --tier 1 --spend")


def test_a_dazed_rival_does_not_work_as_one():
    bout = acting("Rival Fury", "Rival Null", level=2)
    bout.do('use "Rival Fury" Work', 'condition dazed "Rival Null"', 'use Ada Sword "Rival Fury" --roll 12')
    assert "as one" not in bout.offers


def test_aiding_an_attack_calls_no_shots():
    bout = acting("Rival Fury", "Rival Null", level=2)
    bout.do('use "Rival Fury" Calling', 'use "Rival Fury" Aid Ada')
    assert "calling shots" not in bout.offers


def test_vines_slow_at_once_and_between_turns():
    bout = acting("Rival Elementalist", level=10)
    bout.do('use Rival "The World Consumes" Ada')
    assert bout.effects("Ada") == ["slowed"]
    bout.do("next Ada", "done", "take caustic")
    assert bout.effects("Ada") == ["slowed", "restrained"]


def test_loot_frightens_one_whom_its_fire_does_not_hurt():
    bout = acting("Rival Fury", level=2)
    bout.do('condition "fire immunity 50" Ada', "use Rival Check Ada --type fire", "roll 3")
    assert (bout.health("Ada"), "frightened" in bout.effects("Ada")) == ([200], True)


@pytest.mark.parametrize(("level", "grab"), [(2, "Let"), (5, "Roughed"), (8, "Steelfist"), (10, "Death")])
def test_a_fury_holds_nobody_larger(level, grab):
    bout = acting("Rival Fury", level=level)
    bout.do("set Bo size 2", f"use Rival {grab} Bo --tier 3", f"use Rival {grab} Ada --tier 3")
    assert (bout.health("Bo"), bout.effects("Bo")) == ([200], [])
    assert "grabbed" in bout.effects("Ada")


def test_loot_of_no_named_type_offers_its_conditions():
    bout = acting("Rival Fury", level=2)
    bout.do("use Rival Check Ada Bo --resist Ada=3 --resist Bo=19", "take Poison")
    assert (bout.effects("Ada"), bout.effects("Bo")) == (["weakened"], [])
    assert "Fire loot" not in bout.offers


def test_loot_of_a_named_type_asks_nothing():
    bout = acting("Rival Fury", level=2)
    bout.do("use Rival Check Ada --resist 3 --type fire")
    assert bout.effects("Ada") == ["frightened"]
    assert "Fire loot" not in bout.offers


def test_envenomed_steel_weakens_though_the_strike_deals_nothing():
    bout = acting("Rival Shadow", level=10)
    bout.do('condition "damage immunity 50" Ada Bo', "set Bo might 4", "use Rival Envenomed")
    bout.do('use Rival "A Hush" Ada Bo --tier 1')
    assert ["weakened" in bout.effects(name) for name in ("Ada", "Bo")] == [True, False]


@pytest.mark.parametrize(
    ("feature", "status"),
    [("Work", "as one"), ("Calling", "calling shots"), ('"We Just"', "doing it better")],
)
def test_a_rival_who_comes_late_shares_the_rounds_malice(feature, status):
    bout = acting("Rival Fury", malice=40, level=2)
    bout.do(f"use Rival {feature}", 'add "Rival Null (level 2)"', "add Stray --health 9")
    assert (bout.effects("Rival Null"), bout.effects("Stray")) == ([status], [])


def test_two_boons_add_their_damage_once():
    bout = acting("Rival Conduit", "Rival Conduit", level=10)
    bout.do('use "Rival Conduit 1" Empyrean Pal', 'use "Rival Conduit 2" Empyrean Pal')
    bout.do("use Pal Sword Ada --tier 1")
    assert bout.health("Ada") == [186]


def test_a_fury_that_pushes_an_ally_gives_it_no_strike():
    bout = acting("Rival Fury", level=2)
    bout.do("decline Overwhelm", "use Rival Knockback Pal --tier 2")
    assert "Overwhelm" not in bout.offers


def test_a_later_plain_grab_gives_no_edge():
    bout = acting("Rival Fury", level=2)
    bout.do("use Rival Let Ada --tier 1", "clear grabbed Ada", "use Rival Grab Ada --tier 3")
    assert "edge" not in bout.do("use Rival Brutal Ada --roll 10")


def test_a_burning_talent_has_nobody_to_requite():
    bout = acting("Rival Talent", level=8)
    bout.do('add "Hobgoblin Incendiarist"', 'use Hob "Fire Crossbow" Rival --tier 3 --potency 9')
    bout.do("decline Mind", "next Ada", "next Rival --force")
    assert bout["Rival Talent"]["health"] < 180 - 17
    assert "Mind Requital" not in bout.offers


RATS = "add Rat --health 5 --minion --count 4 --side heroes"


def test_loot_reaches_only_the_minions_in_its_area():
    bout = acting("Rival Fury", level=2)
    bout.do(RATS, "use Rival Check Rat*3 --type poison --resist 3")
    assert (bout.health("Rat"), bout.effects("Rat")) == ([5], [])


def test_venom_dies_with_the_minion_that_it_struck():
    bout = acting("Rival Shadow", level=10)
    bout.do(RATS, "use Rival Envenomed", 'use Rival "A Hush" Rat --tier 1')
    assert (bout.health("Rat"), bout.effects("Rat")) == ([5], [])


@pytest.mark.parametrize(
    ("name", "level", "feature", "options"),
    [
        ("Rival Tactician", 2, "Dual", "--spend"),
        ("Rival Tactician", 5, "Preserve", ""),
        ("Rival Tactician", 8, "Command", "--spend"),
        ("Rival Tactician", 10, "Guardian", ""),
        ("Rival Talent", 10, "Steal", ""),
    ],
)
def test_what_is_for_an_ally_is_for_nobody_else(name, level, feature, options):
    bout = acting(name, level=level)
    bout.do("set Pal health 9", f"use Rival {feature} Ada --tier 1 {options}")
    for who in ("Ada", "Rival"):
        bout.rejects(f"take {feature} {who}", "is for Pal")


def test_a_conduit_heals_no_enemy():
    bout = acting("Rival Conduit", level=2)
    bout.do("set Pal health 9", "use Rival Thunder Ada Bo --tier 2")
    bout.rejects("take Thunder Ada", "not Ada")
    bout.do("take Thunder Pal")
    assert bout.health("Pal") == [19]


def test_a_fury_that_shifts_beside_an_ally_gives_it_no_strike():
    acting("Rival Fury", level=8).rejects("take Rout Pal", "not Pal")


def test_only_the_grabbed_are_held_open():
    bout = acting("Rival Fury", level=5)
    bout.do('hit "immune grabbed" Bo', "use Rival Roughed Bo --tier 3", "use Rival Roughed Ada --tier 3")
    assert ["held open" in bout.effects(name) for name in ("Ada", "Bo")] == [True, False]
    bout.do("clear grabbed Ada")
    assert bout.effects("Ada") == []


@pytest.mark.parametrize(("level", "reaction"), [(8, "Mind"), (10, "Psionic")])
def test_a_talent_never_returns_the_whole_of_a_hit(level, reaction):
    bout = acting("Rival Talent", level=level)
    bout.do("next Bo", 'hit "20 irreducible damage" Rival')
    assert not [it for it in bout.offers if it.startswith(reaction)]
    bout.do("damage 20 Rival", f"use Rival {reaction} Bo")
    assert bout.health("Bo") == [190]


def test_a_teleport_frees_an_elementalist():
    bout = acting("Rival Elementalist", level=2)
    bout.do("next Ada", "condition grabbed Rival", "damage 3 Rival", "take Jaws", "take Teleport")
    assert bout.effects("Rival Elementalist") == []


def test_a_fury_keeps_its_edge_on_one_taken_from_another_fury():
    bout = acting("Rival Fury", "Rival Fury", level=2)
    bout.do('use "Rival Fury 1" Let Ada --tier 1', 'use "Rival Fury 2" Let Ada --tier 1', "next Ada", "done")
    assert "edge" not in bout.do('use "Rival Fury 1" Brutal Ada --roll 10')
    assert "edge" in bout.do('use "Rival Fury 2" Brutal Ada --roll 10')


def test_the_vines_offers_have_names_of_their_own():
    bout = acting("Rival Elementalist", level=10)
    bout.do('use Rival "The World" Ada', "next Ada", "next Pal", "take caustic", "next Bo", "take Entering")
    bout.do("damage 5 Bo --type acid", "take Acid")
    assert (bout.health("Bo"), bout.effects("Bo")) == ([190], ["slowed"])
