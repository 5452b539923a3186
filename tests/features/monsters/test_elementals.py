import pytest

from tests.features.steps import acting, lost


def test_the_waterlogged_have_no_stability():
    bout = acting("Essence of Tides")
    bout.do("set Ada stability 2", 'use Ess "Water Wing" Ada --tier 1')
    assert "push 5" in bout.do('hit "push 3" Ada')


def test_armor_broken_twice_doubles_the_weakness():
    bout = acting("Force of Earth", who="Ada")
    bout.do("damage 2 Force", "take Break", "set Force cracks 2", "damage 10 Force")
    assert lost(bout, "Force of Earth") == 1 + 16


def test_the_roots_let_go_of_both_at_once():
    bout = acting("Field of Growth")
    bout.do("use Field Hamp Ada --tier 2", "use Field Hamp Ada --tier 2", "clear restrained Ada")
    assert bout.effects("Ada") == ["prone"]


def test_a_third_crack_deepens_the_weakness():
    bout = acting("Force of Earth")
    bout.do("damage 2 Force", "take Break", "set Force cracks 3", "damage 1 Force")
    assert bout.health("Force of Earth") == [121]


@pytest.mark.parametrize("commands", [["take Elemental Essence Field"], ["take Elemental", "take Elemental"]])
def test_both_elementals_of_a_swap_are_freed_and_guarded(commands):
    bout = acting("Essence of Storms", "Field of Growth")
    bout.do("hit grabbed Essence Field --source Ada", *commands)
    assert bout.effects("Essence of Storms") == bout.effects("Field of Growth") == ["damage immunity 2"]


def test_a_fall_is_nobodys_damage_to_answer():
    bout = acting("Essence of Storms", "Field of Growth", who="Ada")
    bout.do("fall Essence 4", "fall Field 4")
    assert not {"Thunderclap", "Rose Thorn Lash"} & set(bout.offers)


def test_chaos_recalls_its_bearers_own_convocation():
    bout = acting("Essence of Storms", "Field of Growth", then=['take "Convocation of Chaos"'])
    assert "shares each Convocation" in bout.do('use Essence "Convocation of Squalls" Field')
