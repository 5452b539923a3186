from tests.features.steps import acting


def test_one_who_is_slid_may_enter_the_slime():
    bout = acting("Xorannox the Tyract")
    bout.do("use Xor Slime", "use Xor Toothful Ada --tier 1", "take slime")
    assert "fire weakness 5" in bout.effects("Ada")


def test_the_dazed_cannot_be_compelled_to_strike():
    bout = acting("Compulsion Eye")
    bout.do("condition dazed Ada", "use Comp Compulsion Ada --tier 1")
    assert "Free Strike" not in bout.offers


def test_panoptibeam_is_for_eyestalks_alone():
    bout = acting("Xorannox the Tyract", "Mover Eye", "Bale Eye", who="Ada")
    bout.do("use Xor Panoptibeam")
    assert "Telekinetic Beam" in bout.offers and "Wilting Visions" not in bout.offers
