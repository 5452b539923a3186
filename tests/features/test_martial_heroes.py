"""The fury, the null, the shadow and the tactician."""

import pytest

from tests.features.bestiary import CHOOSY, Bout
from tracker.model.errors import Refusal


class Turn(Bout):
    """The first turn of a hero, with so much of their resource."""

    def __init__(self, hero, resource=12):
        super().__init__(hero, source=CHOOSY)
        self.hero = f'"{hero}"'
        self.do("track yes", "start heroes", f"next {self.hero}")
        while self.pending:
            self.do("roll")
        self.do(f"set {self.hero} resource {resource}")

    def uses(self, text):
        return self.do(f"use {self.hero} {text}")

    def surges(self, name):
        return next(one.surges for one in self.state.combatants.values() if one.name == name)


def test_spent_ferocity_still_counts_until_the_turn_ends():
    turn = Turn("fury-01 0", resource=6)
    turn.uses("Thunder Ada --tier 1")
    assert turn.surges("fury-01 0") == 1
    told = turn.uses("Knockback Bo --tier 1")
    assert "push 3" in told and "edge" in told
    turn.do("next Ada")
    assert "push 1" in turn.uses("Knockback Bo --tier 1 --force")


def test_a_thrown_ally_is_unhurt_and_keeps_no_bonus():
    turn = Turn("fury-01 0")
    turn.uses('"Special Delivery" Pal')
    turn.do("slam Pal 2 Ada", "next Ada")
    assert (turn.health("Pal", "Ada"), turn.effects("Pal")) == ([200, 198], [])


def test_the_opening_that_a_fury_leaves_closes_with_the_turn():
    turn = Turn("fury-01 0")
    turn.uses('"To the Death" Ada --tier 1')
    assert "Free Strike" in turn.offers
    turn.do("next Ada")
    assert "Free Strike" not in turn.offers


def test_lines_of_force_moves_another_and_farther():
    turn = Turn("fury-01 0")
    turn.do("next Ada", "use Ada Sword Pal --tier 3", "take Lines --spend")
    assert "Ada: push 6" in turn.do("take Redirected Ada --number 2")


def test_only_its_own_bleeding_guts_a_creature():
    turn = Turn("fury-01 0")
    turn.uses('"Your Entrails" Ada --tier 1')
    before = turn.health("Ada")
    turn.do("clear bleeding Ada", "condition bleeding Ada", "next Bo")
    assert turn.health("Ada") == before


@pytest.mark.parametrize("ability", ["Dance", "Faster"])
def test_an_effect_for_one_creature_is_refused_for_two(ability):
    turn = Turn("null-01 0")
    turn.uses(f"{ability} Ada Bo --tier 1")
    with pytest.raises(Refusal, match="1 at most"):
        turn.do(f"take {ability} Ada Bo")


def test_a_creature_out_of_phase_gets_no_top_tier():
    turn = Turn("null-01 0")
    turn.uses('"Phase Strike" Ada --tier 1')
    turn.do("next Ada", "use Ada Sword Pal --roll 18")
    assert turn.health("Pal") == [192]


def test_heat_sink_conceals_the_null():
    turn = Turn("null-01 1")
    turn.uses('"Heat Sink"')
    assert "bane" in turn.do("next Ada", f"use Ada Sword {turn.hero} --roll 12")


def test_the_shadow_cannot_take_the_surge_meant_for_an_ally():
    turn = Turn("shadow-01 0")
    turn.uses("Gasping Ada --tier 1")
    turn.rejects(f"take Gasping {turn.hero}", "is for Pal")


def test_too_slow_sheds_what_came_with_the_damage():
    turn = Turn("shadow-01 0")
    turn.do("next Ada", f"use Ada Sword {turn.hero} --tier 3", 'take "In All"', 'take "Too Slow"')
    assert turn.effects("shadow-01 0") == []


def test_each_insight_on_a_coated_blade_is_a_surge():
    turn = Turn("shadow-01 1")
    turn.uses("Coat --spend --cost 2")
    assert turn.surges("shadow-01 1") == 5


def test_a_sticky_bomb_need_not_give_its_thrower_away():
    turn = Turn("shadow-01 1")
    turn.uses("Hide")
    turn.uses("Sticky Ada")
    turn.do("take Still")
    assert "hiding" in turn.effects("shadow-01 1")


def test_the_gas_outlasts_the_shadow():
    turn = Turn("shadow-01 1")
    turn.uses("Stink Ada --tier 1")
    turn.do(f"damage 99 {turn.hero}", "next Ada", "take stink")
    assert turn.effects("Ada") == ["weakened"]


def test_shadowstrike_is_two_strikes_for_one_price():
    turn = Turn("shadow-01 0", resource=5)
    turn.uses("Shadowstrike")
    turn.do('take "Let" Ada --tier 1', 'take "Let" Bo --tier 1')
    assert max(turn.health("Ada", "Bo")) < 200
    assert "Let's Dance" not in turn.offers
    assert turn.state.combatants[turn.state.active].resource == 0


def test_an_edge_for_a_strike_not_made_is_lost():
    turn = Turn("tactician-01 0")
    turn.uses('"Hammer And Anvil" Ada --tier 2')
    turn.do("take Hammer Pal", "next Ada")
    assert turn.effects("Pal") == []


def test_mind_game_is_for_the_first_ally_even_if_they_decline():
    turn = Turn("tactician-01 0")
    turn.uses('"Mind Game" Ada --tier 1')
    turn.do("damage 20 Pal", "use Pal Sword Ada --tier 1", "decline mind", "use Pal Sword Ada --tier 1")
    assert "mind game" not in turn.offers


def test_a_routed_creature_fears_whoever_hurt_it():
    turn = Turn("tactician-01 0")
    turn.uses("Mark Ada")
    turn.uses("Rout")
    turn.do("use Pal Sword Ada --tier 1")
    assert {it["name"]: it["source"] for it in turn["Ada"]["effects"]}["frightened"] == "Pal"
