from tests.features.steps import acting, begun, facing, malice


def test_resisted_mimicry_is_refunded_and_still_counts():
    bout = begun("Manticore", then=["use Man Uncanny Ada --potency -9"])
    assert malice(bout) == 50
    assert "-2 potency" in bout.do("use Man Uncanny Ada --force")


def test_barbs_can_be_laid_on_empty_ground():
    assert [it.name for it in begun("Manticore", then=["use Man Barrage"]).state.scene] == ["barbs"]


def test_soured_poison_is_for_those_whom_the_spike_weakened():
    bout = begun("Manticore", then=['use Man "Tail Spike" Ada --tier 2', "use Man Debilitating"])
    bout.do("condition weakened Bo --source Man", "next Bo --force", "next Ada --force")
    assert bout.health("Ada", "Bo") == [200 - 15 - 3, 200]


def test_soured_poison_meets_immunity_once():
    bout = facing("Manticore", malice=20)
    bout.do(
        "use Man Debil --force", 'hit "poison immunity 3" Bo', "use Man Tail Bo --tier 2 --spend", "next Pal"
    )
    [before] = bout.health("Bo")
    told = bout.do("next Bo")
    assert told.count("immunity 3") == 1
    assert 1 <= before - bout.health("Bo")[0] <= 6


def test_soured_poison_outlives_the_manticore():
    bout = acting("Manticore")
    bout.do(
        "use Manticore Tail Ada --tier 2", "use Manticore Debilitating", "damage 400 Manticore", "next Ada"
    )
    assert bout.health("Ada") == [200 - 15 - 3]


def test_a_cornered_predator_spikes_all_who_are_named():
    bout = acting("Manticore", then=["use Man Cornered Ada Bo --tier 2 --spend"])
    assert (bout.health("Ada", "Bo"), malice(bout)) == ([185, 185], 49)
    assert bout.effects("Bo") == ["weakened", "spiked"]


def test_a_reflexive_spike_may_be_poisoned():
    bout = facing("Manticore", malice=3)
    bout.do("use Ada Sword Man --tier 1", "take Reflexive --tier 2 --spend")
    assert (bout.effects("Ada"), malice(bout)) == (["weakened", "spiked"], 0)
