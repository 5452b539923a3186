import pytest

from tests.features.bestiary import VETERANS, written_by
from tests.features.steps import hero_acting, lost, party, pregens, sourced_effects, started
from tests.library.test_rows import write_a_conduit_of_each_domain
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


def test_each_further_ally_of_healing_grace_costs_a_piety():
    bout = started("conduit-01 0")
    bout.do("add Cy --side heroes --health 20", "set Hero resource 5")
    assert "spends 2 piety" in bout.do('use Hero "Healing Grace" Hero Pal Cy')


def test_the_suns_fire_on_a_minion_is_no_area():
    bout = started("conduit-01 0")
    bout.do("add Rat --count 4 --health 5 --minion", "next Hero", "roll 3", "take Sun Rat")
    assert bout.health("Rat") == [14]


@pytest.mark.parametrize("domain", ["Protection", "Trickery", "Nature"])
def test_a_prayer_effect_with_nobody_named_asks_whom(domain):
    bout = started("conduit-01 0")
    said = bout.do(f'use Hero "{domain} Prayer"')
    assert f"{domain} Prayer Effect" in bout.offers
    assert "slide" not in said and "temporary" not in said


def test_the_prayer_of_love_is_for_allies():
    with pytest.raises(TrackerError, match="name each ally"):
        started("conduit-01 0").do('use Hero "Love Prayer"')


def test_the_gods_anger_is_no_adjacent_creature():
    bout = started("conduit-01 0")
    assert "Quickness Ward" not in bout.do("next Hero", "roll 1", "take Prayer")


def test_the_lists_of_heaven_follow_a_drain_out_of_turn():
    bout = started("conduit-01 0")
    bout.do("damage 9 Hero Pal", "next Pal", "use Hero Drain Ada --tier 1", "take Drain Pal")
    assert bout.offers.count("The Lists of Heaven") == 1


def veteran(*commands):
    return hero_acting("conduit-01 0", then=commands, source=VETERANS)


@pytest.mark.parametrize("damage", [110, 210])
def test_a_vessel_takes_retribution_once(damage):
    bout = veteran("use Hero Vessel Pal", f"damage {damage} Pal", "take Retribution Ada", "damage 60 Pal")
    assert bout.health("Ada", "Bo") == [185, 200]
    assert "Retribution" not in bout.offers and "vessel" not in bout.effects("Pal")


def test_a_beacon_moves_to_one_creature():
    bout = veteran("use Hero Beacon Ada --tier 1", "damage 200 Ada")
    with pytest.raises(TrackerError, match="1 at most"):
        bout.do("take Move Bo Pal")


def test_faiths_gift_needs_someone_to_take_it():
    with pytest.raises(TrackerError, match="needs a target"):
        veteran('use Hero "Faith\'s Gift"')


@pytest.fixture(scope="module")
def devoted():
    """Opens the turn of a 10th-level conduit with every feature of one domain."""
    folder = written_by(write_a_conduit_of_each_domain)
    return lambda domain, *then: hero_acting(f"{domain} Conduit", resource=30, then=then, source=folder)


def test_our_hearts_reminds_each_of_the_two_until_that_one_is_dying(devoted):
    bout = devoted("Love", 'use Hero "Our Hearts" Pal')
    assert "Pal, heartened" in bout.do("next Pal --force")
    bout.do("damage 200 Pal")
    assert "heartened" in bout.effects("Hero") and "heartened" not in bout.effects("Pal")


def test_a_sacred_bond_reminds_the_other_of_the_damage(devoted):
    bout = devoted("Protection", 'use Hero "Sacred Bond" Pal', "next Ada", "use Ada Sword Pal --tier 3")
    assert "Hero, Bear the Wound: Move that damage" in bout.do("take Bear")
    assert (lost(bout, "Hero"), lost(bout, "Pal")) == (0, 12)


def test_a_sacred_bond_answers_one_recovery_with_another(devoted):
    bout = devoted("Protection", 'use Hero "Sacred Bond" Pal', "damage 9 Hero Pal", "recover Hero")
    bout.do("take Bonded")
    assert (lost(bout, "Pal"), bout["Pal"]["recoveries"]) == (0, 7)


def test_one_destiny_is_for_all_the_targets(devoted):
    bout = devoted("Fate", 'use Hero "Blessing of Fate and" Ada Bo', "take Cruel")
    assert ["cruel destiny" in bout.effects(it) for it in ("Ada", "Bo", "Hero")] == [True, True, False]
    assert "Kind Destiny" not in bout.offers


def test_thunderstruck_gives_one_surge_for_each_ability_and_pushes_farther(devoted):
    bout = devoted("Storm")
    said = bout.do('use Hero "Lightning Lord" Ada Bo --tier 2')
    assert "Bo: push 7" in said and "Ride the Lightning" not in said
    assert bout["Hero"]["surges"] == 1
    bout.do("use Hero Godstorm Ada Bo --tier 1", 'use Hero "Storm Prayer" Ada')
    bout.do('use Hero "Melee Free" Ada --tier 1', "damage 3 Ada --type lightning")
    assert bout["Hero"]["surges"] == 2


def test_the_burning_sun_adds_fire_for_each_creature_and_more_for_the_undead(devoted):
    bout = devoted("Sun", "add Rat --health 30 --minion --count 4", "add Undead --health 90")
    bout.do("use Hero Solar Ada Undead Rat*2 --tier 1", "use Hero Knockback Bo --tier 1")
    assert bout.health("Ada", "Undead", "Rat", "Bo") == [200 - 14, 90 - 24, 120 - 2 * 14, 200]
    assert "immunity 10" in bout.do("use Ada Zap Hero --tier 3")


def test_fate_is_denied_only_for_a_hit_that_leaves_an_ally_dying(devoted):
    bout = devoted("Fate", "damage 195 Pal")
    assert "Word of Fate Denied" not in bout.offers
    bout.do("use Ada Sword Pal --tier 2")
    assert "Word of Fate Denied" in bout.offers


def test_the_doubles_stand_in_only_for_the_one_they_copy(devoted):
    bout = devoted("Trickery", "use Hero Trinity Pal", "use Ada Sword Hero --tier 1")
    assert bout.effects("Hero") == [] and "Swap with a Double" not in bout.offers
    bout.do("use Ada Sword Pal --tier 1", "take Swap")
    assert bout.health("Pal") == [200]


def test_mystery_makes_each_target_invisible_until_the_conduits_turn(devoted):
    bout = devoted("Trickery", 'use Hero "Invocation of Mystery" Hero Pal', "next Ada", "next Pal")
    assert "bane" in bout.do("use Ada Sword Pal --roll 12")
    bout.do("next Bo", "next Hero")
    assert bout.effects("Pal") == []
