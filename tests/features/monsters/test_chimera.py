from tests.features.steps import begun


def test_the_ram_answers_its_own_tier_of_a_strike_on_two():
    bout = begun("Chimera", then=["use Ada Sword Chi Pal --roll 10 --edges Pal=1", "take Ram --tier 1"])
    assert bout.health("Ada") == [194]
