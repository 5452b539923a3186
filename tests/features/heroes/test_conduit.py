import pytest

from tests.features.steps import party, pregens, sourced_effects, started
from tracker.model.errors import TrackerError


def test_each_enhancement_of_healing_grace_costs_a_piety():
    bout = party("conduit-01 0")
    bout.do("start", "damage 190 Pal", 'hit "prone; slowed (EoT)" Pal', 'use Hero "Healing Grace" Pal')
    piety = bout["Hero"]["resource"]
    bout.do('take "Healing Grace"', 'take "Grace\'s Second"', 'take "Grace Lifts"', 'take "Grace Ends"')
    assert (piety - bout["Hero"]["resource"], bout["Pal"]["recoveries"], sourced_effects(bout, "Pal")) == (
        3,
        6,
        [],
    )


def test_a_prayer_buys_the_effect_of_one_domain():
    bout = pregens("Khettovek")
    bout.do("next Khet", "roll 3", "take Sun Ada")
    assert "Prayer" in bout.offers
    assert not any(it.startswith("Life") for it in bout.offers)


def test_blessed_light_is_for_an_ally():
    bout = started("conduit-01 0")
    bout.do("use Hero Blessed Ada --tier 2")
    with pytest.raises(TrackerError, match="not Hero"):
        bout.do("take Blessed Hero")


def test_a_sermon_ends_an_effect_or_lifts():
    bout = started("conduit-01 0")
    bout.do("condition prone Pal", "condition slowed Pal --until save", "use Hero Sermon Pal")
    bout.do('take "Sermon Lifts"')
    assert "Sermon Ends an Effect" not in bout.offers


def test_fate_is_fair_or_ill():
    bout = started("conduit-01 0")
    bout.do('use Hero "Fate Prayer" Ada', "take Ill")
    assert "Fair Fate" not in bout.offers


def test_word_of_judgment_needs_damage():
    bout = started("conduit-01 0")
    bout.do("use Ada Grab Pal --roll 3")
    assert "Word of Judgment" not in bout.offers


def test_soul_siphon_gives_one_recovery_after_another():
    bout = started("conduit-01 0")
    bout.do("damage 190 Pal", "use Hero Soul Ada --tier 1", "take Soul", "take Another", "take Another")
    assert (bout["Pal"]["health"], bout["Pal"]["recoveries"]) == (200, 5)
