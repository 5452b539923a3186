from tests.features.steps import acting, begun


def test_a_rider_is_steadied_against_a_roll_with_no_potency():
    bout = acting("Griffon", then=["next Ada", "use Ada Zap Pal --roll 12", "take Steady"])
    assert bout.health("Pal") == [196]


def test_thrashing_shoves_one_and_flings_the_other_further_for_its_size():
    bout = begun("Striped Condor Griffon", then=["use Striped Violent Ada Bo --tier 3"])
    told = bout.do("take Violent Ada", "take Violent")
    assert "Ada: push 3" in told and "Bo: vertical push 4" in told
