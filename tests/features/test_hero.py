"""Published beasthearts, summoners, conduits and censors, each with every pick up to level 3."""

import pytest

from tests.features.bestiary import CHOOSY, Bout, published
from tracker.model.commands import Add
from tracker.model.encounter import Recruit
from tracker.model.errors import Refusal


def party(name, *followers):
    """The hero is called Hero, and has 20 of their resource."""
    bout, library = Bout(name, source=CHOOSY), published(CHOOSY)
    for follower in followers:
        sheets = (library.sheet(it) for it in library.search(follower) if it.name == follower)
        sheet = next(it for it in sheets if it.master == name)
        bout.save.execute(Add(recruits=(Recruit(sheet=sheet, side="heroes"),)))
    bout.do(f'set "{name}" name Hero', "track", "set Hero resource 20")
    return bout


def statuses(bout, who):
    return [(it["name"], it["source"]) for it in bout[who]["effects"]]


def test_the_companion_taunts_with_its_feral_strike():
    bout = party("beastheart-01 0", "Basilisk")
    bout.do("start", 'use Hero "Feral Strike" Ada Pal --tier 1')
    assert (statuses(bout, "Ada"), statuses(bout, "Pal")) == ([("taunted", "Basilisk")], [])


def test_a_companion_has_the_shared_abilities_and_not_the_kits():
    names = {it.name for it in party("beastheart-01 1", "Basilisk").state.find("Basilisk").sheet.abilities}
    assert names & {"Heart of the Beast", "Pushover", "Two Shot", "Bodyswap"} == {
        "Heart of the Beast",
        "Pushover",
    }


def test_a_beastheart_alone_is_warned():
    assert "companion is not in the fight" in party("beastheart-01 0").do("start")


def test_heart_of_the_beast_needs_no_target():
    bout = party("beastheart-01 0", "Basilisk")
    bout.do("start", 'use Hero "Heart of" --cost 2')
    assert (bout["Basilisk"]["temp"], bout["Hero"]["recoveries"]) == (bout["Hero"]["max_health"] // 3 + 4, 11)


@pytest.mark.parametrize(("rampage", "taken"), [(11, 5), (12, 3)])
def test_rampage_hardens_the_companion_alone(rampage, taken):
    bout = party("beastheart-01 0", "Basilisk")
    most = bout["Hero"]["health"]
    bout.do("start", f"set Basilisk rampage {rampage}", "damage 5 Basilisk Hero")
    assert bout.health("Basilisk", "Hero") == [most - taken, most - 5]


def test_one_save_ends_all_of_petrify():
    bout = party("beastheart-01 0", "Basilisk")
    bout.do("start foes", "use Basilisk Petrify Ada --spend", "next Ada", "done", "roll 10")
    assert (statuses(bout, "Ada"), bout.state.owed) == ([], ())


def test_blood_frenzy_is_for_one_who_bled_before_the_hit():
    bout = party("beastheart-07 0", "Deinonychus")
    bout.do("start", "use Deinonychus Terrible Ada")
    assert bout["Hero"]["surges"] == 0
    bout.do("use Deinonychus Terrible Ada")
    assert bout["Hero"]["surges"] == 1


def test_free_minions_are_so_many_in_all_and_come_in_two_squads():
    bout = party("summoner-01 1")
    bout.do("start", 'take "Free Skeleton"')
    assert bout.offers == []
    bout.do('use Hero "Call Shrieker" --cost 3')
    assert (bout["Shrieker"]["minions"], bout.state.find("Hero").sheet.max_minions) == (3, 12)
    with pytest.raises(Refusal, match="2 of at most 2 squads"):
        bout.do('use Hero "Call Grave"')


def test_call_forth_charges_nothing_beside_the_call():
    bout = party("summoner-01 1")
    bout.do("start", 'use Hero "Call Forth"')
    assert bout["Hero"]["resource"] == 20


def test_each_ally_has_one_boon_of_rally_cry():
    bout = party("summoner-01 1")
    bout.do("start", "use Hero Rally Pal Hero", 'take "Rally for Surges" Pal', 'take "Rally for Damage"')
    assert (bout["Pal"]["surges"], statuses(bout, "Pal"), len(statuses(bout, "Hero"))) == (2, [], 1)


def test_a_fixture_breaks_and_does_not_lie_dying():
    bout = party("summoner-04 1", "Barrow Gates")
    bout.do("start", f"damage {bout['Barrow Gates']['health']} Barrow")
    assert bout["Barrow Gates"]["state"] == "dead"


def test_each_enhancement_of_healing_grace_costs_a_piety():
    bout = party("conduit-01 0")
    bout.do("start", "damage 190 Pal", 'hit "prone; slowed (EoT)" Pal', 'use Hero "Healing Grace" Pal')
    piety = bout["Hero"]["resource"]
    bout.do('take "Healing Grace"', 'take "Grace\'s Second"', 'take "Grace Lifts"', 'take "Grace Ends"')
    assert (piety - bout["Hero"]["resource"], bout["Pal"]["recoveries"], statuses(bout, "Pal")) == (3, 6, [])


def test_a_censor_has_no_prayer():
    assert not [it for it in party("censor-01 0").state.find("Hero").sheet.abilities if "Prayer" in it.name]


def test_a_blessed_weapon_lasts_until_a_respite_and_is_no_reminder():
    bout = party("censor-01 0")
    assert "respite" not in bout.do("use Hero Sanctified Pal", "start", "use Pal Sword Ada --tier 1")
    assert bout.health("Ada") == [195]
    bout.do("end --victories 1")
    assert statuses(bout, "Pal") == [("sanctified", "Hero")]
    bout.do("respite")
    assert statuses(bout, "Pal") == []
