import pytest

from tests.features.bestiary import Bout, published
from tests.features.steps import party, scene, turns
from tracker.model.commands import Add
from tracker.model.encounter import Recruit
from tracker.model.errors import Refusal, TrackerError

BOOK = "compendium-summoner"


def bring(bout, name, role, side):
    """Three of a minion. In a command, `X` is then that creature."""
    library = published(BOOK)
    sheets = (library.sheet(it) for it in library.search() if it.name == name)
    sheet = next(it for it in sheets if role in it.role)
    bout.save.execute(Add(recruits=(Recruit(sheet=sheet, side=side, count=3 if sheet.minion else 1),)))
    bout.letters = {"X": f'"{name}"'}


def summoned(name, *then):
    """In the turn of Hero, its summoner."""
    bout = party("summoner-10 1")
    bring(bout, name, "of a summoner", "heroes")
    bout.do("start heroes")
    turns(bout, "Hero")
    bout.do(*then)
    return bout


@pytest.mark.parametrize(("immunity", "poisoned"), [(1, True), (20, False)])
def test_a_neurotoxin_needs_damage(immunity, poisoned):
    bout = summoned("Celestial Attendant", f'hit "damage immunity {immunity}" Ada', "use X Free Ada")
    assert ("short sighted" in bout.effects("Ada")) == poisoned


@pytest.mark.parametrize(("damage", "left"), [(2, ["slime"]), (12, [])])
def test_dead_spewlers_leave_no_trail(damage, left):
    assert scene(summoned("Gushing Spewler", "next Ada", f"damage {damage} X")) == left


@pytest.mark.parametrize(
    ("name", "trait", "shelter"),
    [("Crux of Ash", "Ashen", "ashen cloud"), ("Iron Reaver", "Iron", "iron shards")],
)
def test_what_a_minion_leaves_shelters_its_own_squad(name, trait, shelter):
    bout = summoned(name, "next Ada", "damage 10 X", f"take {trait}", "use Ada Sword X --roll 12")
    assert "bane, tier 1" in bout.do(f'take "{shelter}"')


def test_a_reavers_cover_counts_against_an_area():
    bout = summoned("Iron Reaver", "next Ada", "use Ada Boom X --roll 12")
    assert "bane, tier 1" in bout.do("take Decentralized")


def test_bellringers_help_one_another_to_save():
    bout = summoned("Pixie Bellringer", 'hit "slowed (save ends)" X', "done")
    assert "5+ ends it" in bout.do("take Chiming")


def test_the_offer_of_a_wall_says_that_one_payment_serves_all():
    bout = summoned("Walking Boulder", "next Ada", "damage 6 X")
    assert "One payment" in str(bout.state.offers)


def test_only_a_toss_can_keep_a_foe_down():
    bout = summoned("Sprite Olyender", "use X Knockback Bo")
    assert "Tossed Down" not in bout.offers
    bout.do("use X Free Ada", "take Warrior", "take Tossed")
    assert bout.effects("Ada") == ["prone", "can't stand"]


@pytest.mark.parametrize(("harm", "offered"), [("fall Pal 4", False), ("use Ada Sword Pal --tier 1", True)])
def test_an_orchiguard_is_no_help_in_a_fall(harm, offered):
    assert ("Fairy Guard" in summoned("Sprite Orchiguard", "next Ada", harm).offers) == offered


@pytest.mark.parametrize(
    ("moment", "trait"), [("done", "Overwhelming Size"), ("damage 40 X", "Flesh to Mountains")]
)
def test_a_titan_crushes_only_the_prone(moment, trait):
    assert trait not in summoned("Zombie Titan", moment).offers
    bout = summoned("Zombie Titan", "condition prone Bo", moment)
    with pytest.raises(TrackerError, match="for Bo, not Ada"):
        bout.do(f'take "{trait}" Ada')


@pytest.mark.parametrize("offer", ["Rivalry", '"Death Grasp"'])
def test_a_rival_and_a_last_grasp_are_for_one(offer):
    bout = Bout("Rival Summoner", source=BOOK, level=2)
    bring(bout, "Zombie Lumberer", "rival", "foes")
    bout.do("start foes", "damage 8 X")
    with pytest.raises(Refusal, match="1 at most"):
        bout.do(f"take {offer} Ada Bo")


@pytest.mark.parametrize(
    ("name", "level", "side", "trait"),
    [("Rival Summoner", 2, "foes", "Undead"), ("Devil Detective", 1, "heroes", "Demon")],
)
def test_no_more_minions_appear_than_are_printed(name, level, side, trait):
    bout = Bout(name, source=BOOK, level=level)
    bout.do(f"start {side}", "next X")
    with pytest.raises(TrackerError, match="up to 3"):
        bout.do(f"take {trait} --number 4")
