"""The lich's return, trolls at 0 and other moments at which a row once gave a wrong result."""

from tests.features.test_war_dogs_undead_and_humans import begun


def test_a_dead_lichs_soulstone_is_touched_with_a_bane():
    bout = begun("Lich")
    bout.do("damage 700 X", "take Rejuvenation", "next Ada", "take Touch")
    assert "bane, tier 1 for Ada" in bout.do("roll 14")


def test_a_soulstone_compels_nobody_once_the_lich_is_back():
    bout = begun("Lich")
    bout.do("damage 700 X", "take Rejuvenation", "set X health 300", "next Ada")
    assert not {"inhabited soulstone", "Touch the Soulstone"} & {*bout.offers}


def test_a_glutton_can_feed_on_its_retort():
    bout = begun("Troll Glutton")
    bout.do("use X Voracious Bo --tier 1")
    assert "Feed on it" not in bout.offers
    bout.do("next Ada", "damage 200 X", "take Spiteful Ada --tier 1", "take Feed")
    assert (bout.health("Troll Glutton"), bout.shown["malice"]) == ([10], 28)


def test_whelps_linger_when_two_fall_after_one_did():
    bout = begun("Troll Whelp")
    assert "Lingering Hunger" not in bout.do("damage 10 X")
    assert "Lingering Hunger" in bout.do("damage 20 X")


def test_a_clubs_extra_damage_is_not_offered_on_the_next_strike():
    bout = begun("Ogre Goon")
    bout.do("use X Club Ada --tier 1", "use X Grabby Ada --tier 1")
    assert "clubbed" not in bout.offers
    bout.do("slam Ada 1")
    assert "clubbed" in bout.offers


def test_a_free_strike_uses_up_celerity():
    bout = begun("Vampire Spawn")
    bout.do("use X Vampiric", 'use X "Free Strike" Bo', "use X Exs Ada --roll 7")
    assert bout.health("Ada") == [195]


def test_bloodthirst_is_offered_only_once_somebody_bleeds():
    bout = begun("Vampire Lord")
    bout.do("use X Crimson Ada --roll 6")
    assert "Lord's Bloodthirst" not in bout.offers
    bout.do("use X Crimson Bo --roll 6", "take Lord")
    assert bout.health("Ada", "Bo") == [187, 179]


def test_red_tapes_signature_keeps_its_spend():
    bout = begun("Devil High Judge")
    bout.do("use X Bureaucratic", "take Infernal Ada --tier 3 --spend")
    assert {"sentenced", "double bane on strikes"} <= {*bout.effects("Ada")}


def test_a_jurists_burning_ignores_immunity_and_other_fire_does_not():
    bout = begun("Devil Jurist")
    bout.do('condition "fire immunity 9" Ada', "use X Fire Ada --tier 2", "use Pal Zap Ada --tier 1")
    assert bout.health("Ada") == [185]
    bout.do('condition "fire immunity 9" Bo', "next Ada")
    assert bout["Ada"]["health"] < 185
    bout.do("use Ada Zap Bo --tier 1")
    assert bout.health("Bo") == [200]


def test_a_named_legate_is_no_bailiff():
    bout = begun("Devil Legate")
    bout.do("use Ada Sword X --tier 1", "take Hellish")
    bout.do('use X "True Name (spoken)"', "use Ada Sword X --tier 1")
    assert (bout.health("Devil Legate"), "Hellish Bailiff" in bout.offers) == ([155], False)
