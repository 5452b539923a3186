import pytest

from tests.features.bestiary import Bout
from tracker.model.errors import Refusal


def retainer(name):
    bout = Bout(name, source="forge-steel-more/sourcebooks")
    bout.do("start", f'next "{name}" --force')
    return bout


def test_the_lancet_cures_an_ally_and_burns_an_enemy():
    bout = retainer("Time Raider Mind Healer")
    bout.do("condition slowed Pal --until save --source Ada", "use Time Laser Pal --tier 2", "take Laser")
    bout.do("use Time Laser Ada --tier 2")
    assert (bout.health("Pal", "Ada"), bout.effects("Pal")) == ([200, 192], [])


def test_summers_bolt_shields_the_mentor():
    bout = retainer("High Elf Weatherwise")
    bout.do("use High Summer Pal --tier 2", "take Summer --number 5")
    assert bout.health("Pal") == [200]
    bout.do("damage 6 Pal")
    assert bout.health("Pal") == [199]


def test_a_tempting_offer_is_made_once():
    bout = retainer("Devil Defector")
    bout.do("damage 200 Ada", "take Tempting", "damage 200 Bo")
    assert bout.health("Ada") == [1]
    assert "Tempting Offer" not in bout.offers


def test_a_servitor_arises_once():
    bout = retainer("Undead Servitor")
    bout.do("damage 21 Undead", "take Arise --number 10")
    assert (bout.health("Undead Servitor"), bout.effects("Undead Servitor")) == ([10], ["prone"])
    bout.do("damage 10 Undead")
    assert "Arise" not in bout.offers


@pytest.mark.parametrize(("name", "ability"), [("Vampire Rebel", "Bat"), ("Shadow Elf Shade", "Duskfall")])
def test_an_encounter_ability_is_used_once(name, ability):
    bout = retainer(name)
    bout.do(f'use "{name}" {ability}')
    with pytest.raises(Refusal, match="already used"):
        bout.do(f'use "{name}" {ability}')
