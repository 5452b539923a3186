import pytest

from tests.features.steps import hero_acting, turns, with_feature


@pytest.mark.parametrize(
    ("hero", "hold", "answer"),
    [
        ("censor-01 0", "Arrest Ada --tier 1", "Turn the Strike"),
        ("tactician-01 1", "Mark Ada", "Goaded"),
    ],
)
def test_a_strike_is_turned_aside_only_once(hero, hold, answer):
    bout = hero_acting(hero)
    bout.do(f"use Hero {hold}")
    turns(bout, "Ada", answer="roll 2")
    bout.do("use Ada Sword Pal --tier 1", f'take "{answer}" Hero')
    assert bout.health("Pal") == [200] and answer not in bout.offers


@pytest.mark.parametrize(("feature", "how"), [("Iron", "Hero"), ("Kinetic Shield", "--tier 1")])
def test_what_goes_with_temporary_stamina_ends_when_other_stamina_replaces_it(feature, how):
    bout = with_feature(feature)
    bout.do(f'use Hero "{feature}" {how}')
    assert bout.effects("Hero")
    bout.do("temp 12 Hero")
    assert bout.effects("Hero") == []


@pytest.mark.parametrize(("feature", "status"), [("Applied Chronometrics", "quickened"), ("Erase", "fading")])
def test_the_tier_limits_the_targets(feature, status):
    bout = with_feature(feature)
    bout.do(f'use Hero "{feature}" Ada Bo Pal --tier 1', f'take "{feature}" Ada')
    assert [bout.effects(it) for it in ("Ada", "Bo", "Pal")] == [[status], [], []]


@pytest.mark.parametrize(
    ("feature", "speed"), [("Perfect Clarity", 3), ("Star Power", 2), ("Fake Your Death", 3)]
)
def test_a_bonus_to_speed_is_counted(feature, speed):
    bout = with_feature(feature)
    before = bout["Hero"]["speed"]
    bout.do(f'use Hero "{feature}"')
    assert bout["Hero"]["speed"] == before + speed
