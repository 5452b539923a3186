"""Published censors, conduits, beasthearts and summoners: results that were once wrong."""

import pytest

from tests.features.bestiary import published
from tests.features.test_hero import party
from tracker.model.commands import Add
from tracker.model.encounter import Recruit
from tracker.model.errors import TrackerError


def turns(bout, *names):
    for name in names:
        bout.do(f"next {name} --force")
        while bout.pending:
            bout.do("skip")


def started(name, *followers):
    bout = party(name, *followers)
    bout.do("start")
    return bout


def test_every_step_lasts_through_the_censors_next_turn():
    bout = started("censor-01 0")
    turns(bout, "Hero")
    bout.do("use Hero Every Ada --tier 1")
    turns(bout, "Ada")
    before = bout["Ada"]["health"]
    bout.do("take Every --number 3")
    turns(bout, "Pal", "Bo", "Hero")
    assert (before - bout["Ada"]["health"], bout.effects("Ada")) == (3, ["every step"])
    turns(bout, "Bo")
    assert bout.effects("Ada") == []


@pytest.mark.parametrize(("grab", "offered"), [("Arrest", True), ("Grab", False)])
def test_only_an_arrest_turns_a_strike(grab, offered):
    bout = started("censor-01 0")
    bout.do(f"use Hero {grab} Ada --tier 3", "use Ada Sword Pal --tier 2")
    assert ("Turn the Strike" in bout.offers) == offered


def test_a_halted_enemy_moves_again_once_this_turn_is_over():
    bout = started("censor-01 0")
    turns(bout, "Bo")
    bout.do('use Hero "Halt the" Ada')
    turns(bout, "Pal")
    assert bout.effects("Ada") == []


def test_my_life_for_yours_lifts_the_prone():
    bout = started("censor-01 0")
    bout.do("condition prone Pal", "damage 30 Pal", "take My --spend")
    assert bout.effects("Pal") == []


@pytest.mark.parametrize(("wounds", "state"), [(95, "dead"), (110, "winded"), (0, "ok")])
def test_censored_kills_only_whom_it_winds(wounds, state):
    bout = started("censor-01 0")
    bout.do(f"set Ada health {200 - wounds}", "use Hero Censored Ada --tier 3")
    assert bout["Ada"]["state"] == state


def test_a_resisted_face_of_justice_frightens_nobody():
    bout = started("censor-01 0")
    bout.do("set Ada presence 5", 'use Hero "Behold the Face of Justice!" Ada --tier 3')
    assert "Behold the Face of Justice!" not in bout.offers


def test_blessed_light_is_for_an_ally():
    bout = started("conduit-01 0")
    bout.do("use Hero Blessed Ada --tier 2")
    with pytest.raises(TrackerError, match="not Hero"):
        bout.do("take Blessed Hero")


def test_a_sermon_ends_an_effect_or_lifts():
    bout = started("conduit-01 0")
    bout.do("condition prone Pal", "condition slowed Pal --until save", "use Hero Sermon Pal")
    bout.do('take "Sermon Lifts"')
    assert "Sermon Ends an Effect" not in bout.offers


def test_fate_is_fair_or_ill():
    bout = started("conduit-01 0")
    bout.do('use Hero "Fate Prayer" Ada', "take Ill")
    assert "Fair Fate" not in bout.offers


def test_word_of_judgment_needs_damage():
    bout = started("conduit-01 0")
    bout.do("use Ada Grab Pal --roll 3")
    assert "Word of Judgment" not in bout.offers


def test_soul_siphon_gives_one_recovery_after_another():
    bout = started("conduit-01 0")
    bout.do("damage 190 Pal", "use Hero Soul Ada --tier 1", "take Soul", "take Another", "take Another")
    assert (bout["Pal"]["health"], bout["Pal"]["recoveries"]) == (200, 5)


def test_a_pounce_pays_for_its_jump():
    bout = started("beastheart-10 0", "Panther")
    bout.do("use Panther Pounce Ada --spend")
    assert bout["Panther"]["counters"] == {"rampage": 1}


def test_a_spend_doubles_thunderclap():
    bout = started("beastheart-01 2", "Basilisk")
    bout.do("use Ada Sword Pal --tier 2")
    assert "Ada: push 6" in bout.do("take Thunderclap --who Hero --spend")
    assert bout.health("Pal", "Ada") == [196, 198]


def test_a_ward_summons_one_signature_minion_a_round():
    bout = started("summoner-01 1")
    bout.do("damage 1 Hero", "take Emergency", 'take "Summon Shrieker"', "damage 1 Hero")
    assert bout["Shrieker"]["minions"] == 1
    assert not {"Emergency Ward", "Summon Skeleton"} & {*bout.offers}


@pytest.mark.parametrize("ending", ["end", "damage 31 Hero"])
def test_a_fixture_goes_with_the_fight_or_its_summoner(ending):
    bout = started("summoner-01 1")
    assert "Barrow Gates joins" in bout.do('use Hero "Call Barrow"')
    assert "Barrow Gates is removed" in bout.do(ending)


def test_a_chimors_potency_grows_with_the_round():
    bout = started("summoner-07 0")
    bout.do("set Ada might 0", 'use Hero "Call Hulking"', "use Hulking Free Ada", "take Mercurial")
    assert bout.effects("Ada") == ["weakened"]


def test_a_champions_stat_block_takes_its_summoners_stamina():
    bout = started("summoner-01 1")
    library = published("compendium-summoner")
    champion = library.sheet(next(it for it in library.search() if it.name == "Avatar of Death"))
    bout.save.execute(Add(recruits=(Recruit(sheet=champion, side="heroes"),)))
    assert bout["Avatar of Death"]["health"] == bout["Hero"]["max_health"]
