from tests.features.steps import with_feature


def test_a_coursers_aid_gives_a_surge_to_the_one_who_later_has_its_edge():
    bout = with_feature("Courser: Chanterelle")
    bout.do("use Hero Aid Ada", "next Ada", "next Pal", "use Pal Sword Ada --roll 10")
    assert "Pal surges 0 → 1" in bout.do("take Courser")
    bout.do("use Pal Sword Ada --roll 10 --edges 1")
    assert "Courser: Chanterelle" not in bout.offers
