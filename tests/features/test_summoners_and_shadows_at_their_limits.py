"""What a summoner's minions and a shadow's illusion do at the edges of their wording."""

import pytest

from tests.features.bestiary import CHOOSY, Bout
from tracker.model.errors import Refusal


def acting(name, *commands):
    bout = Bout(name, source=CHOOSY)
    bout.do(f'set "{name}" name Hero', "track", "start heroes", "next Hero")
    while bout.pending:
        bout.do("roll 2")
    bout.do("set Hero resource 20", *commands)
    return bout


@pytest.mark.parametrize(("minion", "offer"), [("Grave", '"To the"'), ("Zombie", '"Death Grasp"')])
def test_a_minions_last_act_is_for_one_enemy(minion, offer):
    bout = acting("summoner-01 1", f'use Hero "Call {minion}"', "next Ada", f"damage 11 {minion}")
    with pytest.raises(Refusal, match="1 at most"):
        bout.do(f"take {offer} Ada Bo")


def test_a_leader_takes_a_minions_damage_and_not_its_conditions():
    bout = acting("summoner-07 0", 'use Hero "Call Razor" --cost 3', "next Ada")
    bout.do("use Ada Sword Razor --tier 3", "take Leader")
    assert bout.health("Hero", "Razor") == [18, 15]
    assert (bout.effects("Hero"), bout.effects("Razor")) == ([], ["slowed"])


def test_a_dying_ally_who_is_spared_keeps_its_conditions():
    bout = acting("summoner-07 0", "next Ada", "condition slowed Pal", "set Pal health =-95")
    bout.do("use Ada Sword Pal --tier 2", 'take "Not Yet"')
    assert (bout.health("Pal"), bout.effects("Pal")) == ([1], ["slowed"])


def test_halt_answers_an_ally_who_is_pushed():
    bout = acting("summoner-07 0", "next Ada", "decline Halt", "use Ada Sword Pal --tier 3")
    assert "Halt!" in bout.offers


@pytest.mark.parametrize(("condition", "offered"), [("dazed", False), ("slowed", True)])
def test_the_dazed_cannot_use_a_cradle(condition, offered):
    bout = acting("summoner-07 0", 'use Hero "Summoner\'s Cr" Pal --tier 1', 'take "Summoner\'s Cr" Pal')
    bout.do("next Ada", f"condition {condition} Pal", "use Ada Sword Pal --tier 1")
    assert ("cradled" in bout.offers) == offered


def test_a_shove_ends_the_harmless_look():
    bout = acting("Bellamy (Shadow) 2", 'use Hero "I’m No"', "use Hero Knockback Ada --tier 1 --force")
    assert bout.effects("Hero") == []


def test_a_borrowed_face_helps_to_convince():
    bout = acting("Bellamy (Shadow) 2", 'use Hero "I’m No" --spend', "test Hero presence --roll 10")
    assert "edge, tier 2" in bout.do('take "no threat"')
