import pytest

from tests.features.steps import acting, lost, turn


def test_a_push_into_slime_may_trip():
    bout = acting("Olothec")
    bout.do('use Olothec "Slime Spew" Ada --tier 1 --spend', 'hit "push 2" Bo', 'take "slime slick"')
    assert bout.effects("Bo") == ["prone"]


def test_legs_of_ooze_go_with_the_transformation():
    bout = acting("Olothec")
    bout.do("use Olothec Oozing Ada --tier 1", "take Legs", "next Ada", "clear transformed Ada")
    assert bout.effects("Ada") == []


@pytest.mark.parametrize(("status", "warned"), [("slimed", False), ("prone", True)])
def test_an_envelopment_says_when_its_target_is_unchanged(status, warned):
    bout = acting("Olothec")
    assert (
        "must be slimed" in bout.do(f"condition {status} Ada", "use Olothec Writhing Ada --tier 1")
    ) == warned


def test_saves_are_barred_only_while_the_olothec_frightens():
    bout = acting("Olothec")
    bout.do("use Olothec Horrifying Ada --tier 1", "clear frightened Ada")
    turn(bout, "Ada")
    assert "no saves" not in bout.do("done")


def test_liquify_on_the_olothecs_own_turn_lasts_through_its_next():
    bout = acting("Olothec")
    bout.do("use Ada Sword Olothec --tier 1", "take Liquify")
    for who, weak in (("Ada", True), ("Olothec", True), ("Bo", False)):
        turn(bout, who)
        assert ("psychic weakness 3" in bout.effects("Ada")) is weak


def test_the_tentacles_offer_nothing_against_one_who_resists():
    bout = acting("Olothec")
    bout.do("set Bo might 5", "use Olothec Devolving Ada Bo --tier 1", 'take "Tentacles (slime"')
    assert bout.effects("Ada") == ["slimed"]
    assert not [name for name in bout.offers if name.startswith("Tentacles")]


def test_transformations_add_up_and_end_together():
    bout = acting("Olothec")
    for part in ("Arms", "Legs"):
        bout.do("use Olothec Oozing Ada --tier 1", f"take {part}")
    turn(bout, "Ada")
    bout.do("use Ada Sword Olothec --roll 11 --edges 1")
    assert lost(bout, "Olothec") == 4 and "slowed" in bout.effects("Ada")
    bout.do("done", "roll 10", "next Bo --force")
    assert bout.effects("Ada") == []


def test_an_envelopment_does_nothing_to_the_unchanged():
    bout = acting("Olothec", malice=9)
    bout.do("use Olothec Writhing Ada --tier 1")
    assert (lost(bout, "Ada"), bout.effects("Ada"), bout.shown["malice"]) == (0, [], 9)


def test_the_enveloped_shed_nothing_until_they_are_free():
    bout = acting("Olothec")
    bout.do(
        'hit "slimed (save ends)" Ada', "use Olothec Writhing Ada --tier 1", "next Ada", "done", "roll 10"
    )
    bout.do("clear grabbed Ada")
    assert bout.effects("Ada") == ["slimed"]


def test_the_horrified_shed_only_their_fright():
    bout = acting("Olothec")
    bout.do('hit "slowed (save ends)" Ada --source Pal', 'hit "immune frightened" Bo')
    bout.do("use Olothec Horrifying Ada Bo --tier 1", "next Ada", "done", "roll 10", "roll 10")
    assert (bout.effects("Ada"), bout.effects("Bo")) == (["slowed"], ["immune frightened"])


def test_a_fall_liquifies_nobody():
    bout = acting("Olothec", who="Ada")
    bout.do("fall Olothec 8")
    assert "Liquify" not in bout.offers
