from tests.features.steps import acting


def test_a_pounce_follows_up_only_on_those_that_it_fells():
    bout = acting("Lightbender Pouncer")
    bout.do("condition prone Bo", "use Light Pounce Ada Bo --tier 2")
    assert bout.offers.count("Pounce") == 1


def test_damage_ends_only_the_manes_own_daze():
    bout = acting("Lightbender")
    bout.do('hit "dazed (EoT)" Ada --source Pal', "use Lightbender Hypnotic Ada --tier 1", "damage 1 Ada")
    assert bout.effects("Ada") == ["dazed"]


def test_a_pounce_that_is_resisted_earns_no_strike_on_one_felled_before():
    bout = acting("Lightbender Pouncer")
    bout.do("use Lightbender Pounce Ada --tier 2", "take Pounce")
    bout.do("use Lightbender Pounce Ada --tier 2 --potency -9")
    assert "Pounce" not in bout.offers


def test_silent_prowl_lets_the_rest_of_the_group_hide():
    bout = acting("Lightbender Pouncer", "Lightbender")
    bout.do("take Silent", "take Others Y", "next Y --force", "take prowling")
    assert "hiding" in set(bout.effects("Lightbender"))
