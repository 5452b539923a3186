import pytest

from tests.features.bestiary import VETERANS
from tests.features.steps import hero_acting
from tracker.model.errors import TrackerError


@pytest.mark.parametrize("health", [10, -1])
def test_the_uttermost_end_counts_ferocity_paid_as_a_higher_cost(health):
    bout = hero_acting("Keth (Fury) 0")
    bout.do(f"set Hero health ={health}", 'use Hero "To the Uttermost" Ada --tier 1 --cost 8')
    bout.do('take "To the Uttermost" --number 9')
    assert bout.health("Ada") == [200 - 9 - 9]
    assert bout["Hero"]["health"] < health


def test_the_uttermost_end_refunds_the_spend_of_a_fury_who_is_not_winded():
    bout = hero_acting("Keth (Fury) 0")
    bout.do('use Hero "To the Uttermost" Ada --tier 1 --spend')
    assert bout["Hero"]["resource"] == 12 - 5


def test_furious_change_answers_bleeding():
    bout = hero_acting("Keth (Fury) 2")
    bout.do("condition bleeding Hero", 'use Hero "Melee Free" Ada --tier 1', "roll 3", "take Furious")
    assert bout["Hero"]["temp"] == 2


def test_a_wolf_is_faster_while_in_hybrid_form():
    bout = hero_acting("fury-04 2")
    speed = bout["Hero"]["speed"]
    bout.do('use Hero "Aspect of"', 'take "Take Hybrid"')
    assert bout["Hero"]["speed"] == speed + 2
    bout.do('use Hero "Aspect of" --force', 'take "Leave Hybrid"')
    assert bout["Hero"]["speed"] == speed


@pytest.mark.parametrize("health", [10, -1])
def test_the_uttermost_end_adds_its_dice_to_a_winded_furys_strike(health):
    bout = hero_acting("Keth (Fury) 0")
    bout.do(f"set Hero health ={health}", 'use Hero "To the Uttermost" Ada --tier 1 --spend')
    bout.do('take "To the Uttermost" --number 4')
    assert bout.health("Ada") == [200 - 9 - 4]


def test_spent_ferocity_still_counts_until_the_turn_ends():
    bout = hero_acting("fury-01 0", resource=6)
    bout.do("use Hero Thunder Ada --tier 1")
    assert bout["Hero"]["surges"] == 1
    told = bout.do("use Hero Knockback Bo --tier 1")
    assert "push 4" in told and "edge" in told  # One square is for being an Immovable Object.
    bout.do("next Ada")
    assert "push 2" in bout.do("use Hero Knockback Bo --tier 1 --force")


def test_a_thrown_ally_is_unhurt_and_keeps_no_bonus():
    bout = hero_acting("fury-01 0")
    bout.do('use Hero "Special Delivery" Pal')
    bout.do("slam Pal 2 Ada", "next Ada")
    assert (bout.health("Pal", "Ada"), bout.effects("Pal")) == ([200, 198], [])


def test_the_opening_that_a_fury_leaves_closes_with_the_turn():
    bout = hero_acting("fury-01 0")
    bout.do('use Hero "To the Death" Ada --tier 1')
    assert "Free Strike" in bout.offers
    bout.do("next Ada")
    assert "Free Strike" not in bout.offers


def test_lines_of_force_moves_another_and_farther():
    bout = hero_acting("fury-01 0")
    bout.do("next Ada", "use Ada Sword Pal --tier 3", "take Lines --spend")
    assert "Ada: push 6" in bout.do("take Redirected Ada --number 2")


def test_only_its_own_bleeding_guts_a_creature():
    bout = hero_acting("fury-01 0")
    bout.do('use Hero "Your Entrails" Ada --tier 1')
    before = bout.health("Ada")
    bout.do("clear bleeding Ada", "condition bleeding Ada", "next Bo")
    assert bout.health("Ada") == before


def test_what_cannot_bleed_is_not_gutted():
    bout = hero_acting("Keth (Fury) 0")
    bout.do('hit "immune bleeding" Ada', 'use Hero "Your Entrails" Ada --tier 1')
    assert "gutted" not in bout.effects("Ada")


def test_only_one_minion_is_last_in_the_tide():
    bout = hero_acting("Keth (Fury) 0")
    bout.do("add Rat --health 10 --minion --count 4", "use Hero Tide Rat*2 --tier 1")
    bout.do("take Minion Rat --number 2")
    assert bout.health("Rat") == [40 - 2 * 2 - 4]


def test_one_doomed_in_its_own_turn_drops_after_the_next():
    bout = hero_acting("Keth (Fury) 0")
    bout.do("next Ada", 'use Hero "You Are" Ada', "done")
    assert bout.health("Ada") == [200]
    bout.do("next Ada --force", "done")
    assert bout.health("Ada") == [0]


def test_only_an_ally_is_delivered():
    bout = hero_acting("Keth (Fury) 0")
    bout.do("use Hero Special Ada")
    with pytest.raises(TrackerError, match="needs a target"):
        bout.do("use Hero Special")
    assert (bout.health("Ada"), bout.effects("Hero"), bout["Hero"]["resource"]) == ([200], [], 12)


def test_tooth_and_claw_spares_allies():
    bout = hero_acting("Keth (Fury) 2", then=["done"])
    bout.rejects("take Tooth Pal", "not Pal")


def test_a_fury_with_no_recovery_keeps_the_ferocity():
    bout = hero_acting("Keth (Fury) 2", then=["set Hero recoveries 0", "use Ada Sword Hero --tier 1"])
    before = bout["Hero"]["resource"]
    bout.do("take Furious --spend")
    assert bout["Hero"]["resource"] == before


def test_a_dying_fury_faces_no_storm():
    bout = hero_acting("Keth (Fury) 0", then=["set Hero health =-1"])
    bout.do("use Hero Face", "use Hero Brutal Ada --tier 1")
    assert bout.effects("Ada") == []


def test_only_the_minion_that_is_hurled_through_an_object_takes_more():
    bout = hero_acting("fury-01 0", source=VETERANS, then=["add Rat --health 30 --minion --count 4"])
    bout.do('use Hero "Death Comes" Rat*3 --tier 1')
    assert "Hurled Through" not in bout.offers
    bout.do('take "Minions Hurled" Rat')
    assert bout.health("Rat") == [120 - 3 * 8 - 10]


def test_the_force_of_storms_does_not_push_its_target_twice():
    bout = hero_acting("fury-01 0", source=VETERANS, then=['use Hero "Force of" Ada --tier 1'])
    bout.rejects("take Storm Ada", "not Ada")
    assert "Bo: push" in bout.do("take Storm Bo")
