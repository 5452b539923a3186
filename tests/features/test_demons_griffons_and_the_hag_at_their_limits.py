"""Demons, griffons and the hag: what follows a feature, and whose roll it is."""

from tests.features.bestiary import Bout


def acting(name, *commands):
    bout = Bout(name)
    bout.do("start foes", "malice 50", f'next "{name}"', *commands)
    return bout


def test_the_stinger_can_be_pulled_in_the_turn_that_it_breaks_off():
    bout = acting("Soulraker Praetorian", "condition grabbed Ada", "next Ada", "use Ada Escape --tier 3")
    bout.do("take Stinging", "take stinger")
    assert bout.health("Ada") == [200 - 3 - 6]
    assert "bleeding" not in bout.do("use Ada Sword Pal --tier 1")


def test_the_protectors_come_when_called_by_name():
    log = acting("Lumbering Egress").do('use Lumbering "Abyssal Protectors"')
    assert "8 minions" in log
    assert "applies nothing" not in log


def test_the_protectors_are_offered_to_an_egress_that_has_bled():
    bout = acting("Lumbering Egress", "set Lumbering health 24", "condition bleeding Lumbering", "done")
    assert "Abyssal Protectors" in bout.offers


def test_each_tail_bite_brings_its_own_free_strikes():
    bout = acting("Tyburaki", "use Tyburaki Tail Ada Bo --tier 1", "take Tail Bo", "take Tail Ada")
    assert bout.health("Ada", "Bo") == [192, 192]


def test_the_izyaks_victim_falls_once_freed():
    bout = acting("Izyak", "use Izyak Nostalgic Ada --tier 1 --spend")
    assert "Let Fall" not in bout.offers
    bout.do("clear restrained Ada", "take Let --number 4")
    assert bout.health("Ada") == [200 - 9 - 8]


def test_the_hags_victim_falls_once_freed():
    bout = acting("Wode Hag", "next Ada", "use Wode Turned Ada --tier 3", "done", "take Let --number 3")
    assert bout.health("Ada") == [194]


def test_flayed_comes_up_on_a_test():
    bout = acting("Vicisitator", 'use Vicisitator "Soul Flay" Ada --tier 1')
    assert "2d6" in bout.do("test Ada might --roll 5")


def test_a_cold_hag_wyrd_takes_the_main_action():
    bout = acting("Wode Hag", 'use Wode "Hag Wyrd (cold)" Ada --tier 1')
    assert "already taken a main action" in bout.do("use Wode Corrosive Ada --tier 1")


def test_the_hut_kicks_without_the_hags_banes_and_edges():
    bout = acting("Wode Hag", "condition weakened Wode", "condition frightened Bo")
    bout.do("use Wode Kick Ada --roll 9", "use Wode Kick Bo --roll 8")
    assert bout.health("Ada", "Bo") == [190, 194]


def test_a_rider_is_steadied_against_a_roll_with_no_potency():
    bout = acting("Griffon", "next Ada", "use Ada Zap Pal --roll 12", "take Steady")
    assert bout.health("Pal") == [196]
