from tests.features.steps import pregens


def test_pain_for_pain_knows_who_has_hurt_the_hero_since_their_last_turn():
    bout = pregens("Jennet")
    bout.do("next Pal", "next Ada", "use Ada Zap Jen --roll 2", "next Jen")
    bout.do("use Jen Pain Ada --roll 12", "use Jen Pain Bo --roll 12")
    assert bout.health("Ada", "Bo") == [191, 193]
    assert "Pain For Pain" not in bout.offers
    bout.do("done", "use Jen Pain Ada --roll 12")
    assert bout.health("Ada") == [184]


def test_pain_for_pain_asks_after_damage_from_nobody_named():
    bout = pregens("Jennet")
    bout.do("damage 3 Jen", "next Jen", "use Jen Pain Ada --roll 12", "take Pain")
    assert bout.health("Ada") == [191]
