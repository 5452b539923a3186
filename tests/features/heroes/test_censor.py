import json

import pytest

from tests.features.bestiary import VETERANS, published
from tests.features.steps import hero_acting, party, pregens, sourced_effects, started, turns
from tests.library.test_real_files import DATA, LEGACY
from tracker.model.commands import Add
from tracker.model.encounter import Recruit
from tracker.model.errors import TrackerError

EXORCIST, ORACLE, PARAGON = (f"Jennet (Censor) {n}" for n in range(3))


def test_a_censored_troll_stands_at_zero():
    bout, library = party(EXORCIST), published(LEGACY)
    troll = next(library.sheet(it) for it in library.search() if it.name == "Troll Butcher")
    bout.save.execute(Add(recruits=(Recruit(sheet=troll, side="foes"),)))
    told = bout.do("start", "set Troll health 62", "use Hero Censored Troll --tier 3")
    assert (bout["Troll Butcher"]["health"], "is dead" in told) == (0, False)


def test_prescient_grace_heals_one():
    bout = started(ORACLE)
    bout.do("damage 20 Hero Pal")
    turns(bout, "Ada", answer="skip")
    with pytest.raises(TrackerError, match="1 at most"):
        bout.do("take Prescient Hero Pal")
    bout.do("take Prescient Pal", "take Grace")
    assert bout["Pal"]["health"] == 196


def test_prescient_grace_needs_no_recovery():
    bout = started(ORACLE)
    before = bout["Hero"]["recoveries"]
    turns(bout, "Ada", answer="skip")
    bout.do("take Prescient Pal")
    assert (bout["Hero"]["recoveries"], bout.effects("Pal")) == (before, ["graced"])
    assert "Grace Heals" not in bout.offers


@pytest.mark.parametrize("order", [EXORCIST, ORACLE, PARAGON])
def test_judgment_passes_to_one_enemy(order):
    bout = started(order)
    bout.do("use Hero Judgment Ada", "damage 200 Ada")
    with pytest.raises(TrackerError, match="not Pal"):
        bout.do('take "Judge Another" Pal')
    bout.do('take "Judge Another" Bo')
    assert bout.effects("Bo") == ["judged"]


def test_an_unhurt_ally_can_be_freed_of_an_effect():
    bout = started(EXORCIST)
    bout.do("condition slowed Pal --until save --source Ada")
    turns(bout, "Pal", answer="skip")
    bout.do('take "My Life" --spend')
    assert bout.effects("Pal") == []


def test_despair_hurts_one_who_is_already_frightened():
    bout = started(EXORCIST)
    bout.do("condition frightened Ada --source Hero", "use Hero Judgment Ada", "take Look")
    assert bout["Ada"]["health"] == 196


def test_a_paragons_allies_aid_with_an_edge():
    assert "edge, tier 2" in started(PARAGON).do("test Pal might --roll 11", "take Example")


@pytest.mark.parametrize("tier", [1, 2, 3])
def test_purifying_fire_comes_up_at_later_holy_damage(tier):
    bout = started(EXORCIST)
    assert "as fire instead" not in bout.do("use Hero Censored Ada --tier 1")
    bout.do(f'use Hero "Purifying Fire" Ada --tier {tier} --force')
    assert "as fire instead" in bout.do("use Hero Censored Ada --tier 1 --force")


def test_a_second_strike_under_arrest_is_turned_too():
    bout = started(EXORCIST)
    bout.do("use Hero Arrest Ada --tier 1")
    turns(bout, "Ada", answer="skip")
    bout.do("use Ada Sword Hero --tier 1", "take Turn Bo")
    bout.do("use Ada Sword Hero Pal --tier 1 --force", "take Turn Bo")
    assert bout.health("Bo") == [192] and "Turn the Strike" not in bout.offers


def test_only_a_missing_sigil_is_questioned():
    bout = hero_acting("censor-07 0", resource=None)
    bout.do("use Hero Detonate Bo --tier 1", 'take "No Sigil"')
    bout.do("use Hero Vengeance Ada", "use Hero Detonate Ada --tier 1")
    assert bout.health("Ada", "Bo") == [195, 200]
    assert "No Sigil" not in bout.offers


def test_a_censor_has_no_prayer():
    assert not [it for it in party("censor-01 0").state.find("Hero").sheet.abilities if "Prayer" in it.name]


def test_a_blessed_weapon_lasts_until_a_respite_and_is_no_reminder():
    bout = party("censor-01 0")
    assert "respite" not in bout.do("use Hero Sanctified Pal", "start", "use Pal Sword Ada --tier 1")
    assert bout.health("Ada") == [195]
    bout.do("end --victories 1")
    assert sourced_effects(bout, "Pal") == [("sanctified", "Hero")]
    bout.do("respite")
    assert sourced_effects(bout, "Pal") == []


def test_one_too_big_is_hurt_but_not_grabbed():
    bout = pregens("Jennet")
    bout.do("next Jen", "set Jen resource 10", "set Ada size 3", "set Bo size 2")
    assert "too big" in bout.do("use Jen Arrest Ada --roll 13")
    assert "too big" not in bout.do("use Jen Arrest Bo --roll 13")
    assert bout.health("Ada", "Bo") == [189, 189]
    assert (bout.effects("Ada"), bout.effects("Bo")) == ([], ["grabbed"])


def test_every_step_lasts_through_the_censors_next_turn():
    bout = started("censor-01 0")
    turns(bout, "Hero", answer="skip")
    bout.do("use Hero Every Ada --tier 1")
    turns(bout, "Ada", answer="skip")
    before = bout["Ada"]["health"]
    bout.do("take Every --number 3")
    turns(bout, "Pal", "Bo", "Hero", answer="skip")
    assert (before - bout["Ada"]["health"], bout.effects("Ada")) == (3, ["every step"])
    turns(bout, "Bo", answer="skip")
    assert bout.effects("Ada") == []


@pytest.mark.parametrize(("grab", "offered"), [("Arrest", True), ("Grab", False)])
def test_only_an_arrest_turns_a_strike(grab, offered):
    bout = started("censor-01 0")
    bout.do(f"use Hero {grab} Ada --tier 3", "use Ada Sword Pal --tier 2")
    assert ("Turn the Strike" in bout.offers) == offered


def test_a_halted_enemy_moves_again_once_this_turn_is_over():
    bout = started("censor-01 0")
    turns(bout, "Bo", answer="skip")
    bout.do('use Hero "Halt the" Ada')
    turns(bout, "Pal", answer="skip")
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


def test_those_beside_a_struck_minion_can_be_of_its_own_squad():
    bout = started(EXORCIST)
    bout.do("add Rat --minion --count 6 --health 20", 'use Hero "Your Allies" Rat --tier 1')
    assert "Rat: push 2" in bout.do("take Your Rat*2")
    bout.do('use Hero "Behold the Face of Justice!" Rat --tier 3', "take Behold Rat*2")
    assert (bout.health("Rat"), bout.effects("Rat")) == ([120 - 5 - 14 - 4], ["frightened"])


def test_my_life_for_yours_keeps_its_wrath_with_nothing_to_end():
    bout = hero_acting(EXORCIST, resource=5)
    bout.do("damage 30 Pal", "take My --spend")
    assert (bout["Hero"]["resource"], bout.health("Pal")) == (5, [186])


def test_pacifism_hurts_the_fellows_of_a_judged_minion():
    bout = hero_acting(EXORCIST)
    bout.do("add Rat --minion --count 6 --health 20", "set Rat free_strike 1", "use Hero Judgment Rat")
    bout.do('use Hero "Edict of Pur"', 'use Rat "Free Strike" Pal*3', 'take "Pacifism for" Rat*2')
    assert bout.health("Rat") == [112]


@pytest.mark.parametrize(("ability", "offer"), [("Pillar", "Fiery"), ("Excommunication", "Excommunicated")])
def test_each_target_deals_the_holy_damage_itself(ability, offer):
    bout = hero_acting(EXORCIST, resource=22, then=["use Hero Judgment Bo"], source=VETERANS)
    bout.do(f"use Hero {ability} Ada --tier 1", "done", f"take {offer} Bo")
    assert (bout["Hero"]["resource"], bout.health("Bo")) == (11, [190])
    turns(bout, "Hero")
    bout.do(f"use Hero {ability} Bo --tier 1", "done")
    before = bout.health("Ada", "Bo")
    bout.do(f"take {offer} Bo --who Ada", f"take {offer} Ada --who Bo")
    assert bout.health("Ada", "Bo") == [it - 10 for it in before]


def test_an_oracle_answers_only_power_rolls():
    bout = hero_acting("censor-01 1", source=VETERANS, then=["use Pal Aid Ada"])
    answers = {"Prophecy", "Blessing and a Curse"}
    assert not answers & {*bout.offers}
    bout.do("test Ada might --roll 5")
    assert answers <= {*bout.offers}


def test_a_storm_censor_adds_lightning_to_rolled_damage_and_gains_no_surge(tmp_path):
    if not DATA.is_dir():
        pytest.skip("the real files are not here")
    hero = json.loads((DATA / "forge-steel-more/heroes/censor-10.ds-hero").read_bytes())
    core = json.loads((DATA / "forge-steel-more/sourcebooks/core.ds-sourcebook").read_bytes())
    storm = next(it for it in core["domains"] if it["name"] == "Storm")
    for feature in (it for level in hero["class"]["featuresByLevel"] for it in level["features"]):
        if feature["type"] == "Domain Feature" and feature["data"]["level"] == 7:
            feature["data"]["selected"] = storm["featuresByLevel"][6]["features"]
    (tmp_path / "storm.ds-hero").write_text(json.dumps(hero))
    bout = hero_acting(hero["name"], source=tmp_path, then=['use Hero "Melee Free" Ada --tier 2'])
    assert "Bo: push 6" in bout.do("use Hero Knockback Bo --tier 1")
    assert (bout.health("Ada", "Bo"), bout["Hero"]["surges"]) == ([200 - 11 - 5, 200], 0)
