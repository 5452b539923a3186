import pytest

from tests.features.bestiary import BOOKS
from tests.features.steps import acting, lost, malice
from tracker.model.errors import Refusal, TrackerError

ARTILLERIST, GRAYWARPER = "Voiceless Talker Artillerist", "Voiceless Talker Graywarper"


def test_banes_count_against_the_sighted_roll():
    bout = acting("Voiceless Talker Artillerist")
    bout.do('use Voice "In Our" Ada', 'use Voice "Psionic Rifle" Ada --roll 3 --banes 2')
    assert lost(bout, "Ada") == 19


def test_the_artillerist_teleports_out_of_a_grab():
    name = "Voiceless Talker Artillerist"
    bout = acting(name, who="Ada")
    bout.do("condition grabbed Voice", "use Ada Sword Voice --tier 1", "take Tactical", "take Teleport")
    assert bout.effects(name) == []


@pytest.mark.parametrize(
    ("creature", "ability"),
    [
        ("Hulking Brain", "Cerebral Suplex"),
        ("Voiceless Talker Invader", "Tentacle Toss"),
        ("Mindkiller", "Mindwipe"),
    ],
)
def test_what_needs_a_grab_is_refused_without_one(creature, ability):
    bout = acting(creature, who=creature[:4])
    with pytest.raises(Refusal, match="Nobody grabbed"):
        bout.do(f'use {creature[:4]} "{ability}" Ada')
    assert f"{ability} on Ada" in bout.do("condition grabbed Ada", f'use {creature[:4]} "{ability}" Ada')


def test_a_stolen_memory_comes_up_on_its_victims_turn():
    bout = acting("Mindkiller")
    bout.do("use Mind Memory Ada --tier 2")
    assert "allies for enemies" in bout.do("next Ada")


def test_a_minion_takes_only_the_damage_in_the_circuit():
    bout = acting("Hulking Brain", "Mindkiller Whelp", who="Hulking")
    told = bout.do("use Hulking Evol", "use Ada Sword Hulking --tier 3", "take Circuit")
    assert (lost(bout, "Hulking Brain"), lost(bout, "Mindkiller Whelp")) == (0, 12)
    assert "slowed" not in bout.effects("Mindkiller Whelp")
    assert "still for its first target" in told


def test_forge_steels_buffer_takes_only_the_damage():
    bout = acting("Hulking Brain", "Mindkiller", who="Ada", source=BOOKS)
    bout.do("use Ada Sword Mind --tier 3", "take Brawny")
    assert (lost(bout, "Hulking Brain"), bout.effects("Hulking Brain")) == (12, [])


def test_brain_drain_is_not_offered_for_the_hit_that_grabs():
    bout = acting("Voiceless Talker Invader")
    bout.do("use Voice Tentacle Ada --tier 2")
    assert "Brain Drain" not in bout.offers
    bout.do('use Voice "Psionic Boom" Ada --tier 1')
    assert "Brain Drain" in bout.offers


def test_guise_goes_to_the_talker_named_and_never_to_a_minion():
    bout = acting("Mindkiller Whelp", "Hulking Brain")
    bout.do("use Mind Guise Hulking", "use Mind Guise --force")
    assert (bout.effects("Hulking Brain"), bout.effects("Mindkiller Whelp")) == (["guise"], [])


def test_the_circuit_takes_in_a_latecomer():
    bout = acting("Hulking Brain", "Voiceless Talker Artillerist", who="Hulking")
    bout.do("set Voice waiting yes", "use Hulking Evol", "arrive Voice")
    bout.do('use Voice "Psionic Rifle" Ada --tier 1')
    assert lost(bout, "Ada") == 16


def test_a_paid_meat_shield_spares_the_mindkiller_all():
    bout = acting("Mindkiller", who="Ada")
    bout.do("use Mind Killer Bo --tier 3", "use Ada Sword Mind --tier 2", "take Meat --spend")
    assert (lost(bout, "Mindkiller"), malice(bout)) == (0, 47)


def test_a_suplex_ends_only_the_brains_own_grab():
    bout = acting("Hulking Brain")
    bout.do("condition grabbed Ada", "condition grabbed Bo --source Pal", "use Hulk Cerebral Ada Bo --tier 1")
    assert (bout.effects("Ada"), bout.effects("Bo")) == ([], ["grabbed"])


def test_the_brain_does_not_spare_a_whole_squad_an_area():
    bout = acting("Hulking Brain", "Mindkiller Whelp", who="Ada")
    bout.do("use Ada Boom Mind*3 --tier 1", "take Brawny")
    assert lost(bout, "Mindkiller Whelp") == 12


def test_a_mindkiller_grabs_by_its_reason():
    bout = acting("Mindkiller")
    bout.do("use Mind Grab Ada --roll 9")
    assert bout.effects("Ada") == ["grabbed"]


def test_a_meat_shield_takes_no_conditions():
    bout = acting("Mindkiller", who="Ada")
    bout.do("use Mind Killer Bo --tier 3", "use Ada Sword Mind --tier 3")
    bout.do("take Meat --spend")
    assert (bout.effects("Mindkiller"), bout.effects("Bo")) == (["slowed"], ["grabbed"])


def test_a_minion_steals_no_memories():
    with pytest.raises(Refusal, match="cannot use"):
        acting("Mindkiller Whelp").do("use Mind Memory Ada --tier 1")


def test_the_circuit_needs_two_talkers_and_its_swap_a_minion():
    bout = acting(ARTILLERIST, GRAYWARPER)
    shot, blow = f'use "{ARTILLERIST}" "Psionic Rifle" Ada --tier 1', f'use Bo Sword "{ARTILLERIST}" --tier 1'
    bout.do(f'use "{ARTILLERIST}" Evol', shot, blow, "take Circuit")
    assert [lost(bout, name) for name in ("Ada", ARTILLERIST, GRAYWARPER)] == [16, 0, 4]
    bout.do(f'damage 99 "{GRAYWARPER}"', shot, blow)
    assert lost(bout, "Ada") == 16 + 11 and "Circuit swap" not in bout.offers


def test_only_one_who_holds_somebody_can_pass_on_all_the_damage():
    bout = acting("Mindkiller", who="Ada")
    bout.do("use Ada Sword Mind --tier 2")
    assert [name for name in bout.offers if "Meat" in name] == ["Meat Shield"]


def test_the_brain_is_not_hit_twice_by_one_ability():
    bout = acting("Hulking Brain", "Mindkiller", who="Ada")
    bout.do("use Ada Boom X Y --tier 2", "take Brawny")
    assert (lost(bout, "Hulking Brain"), lost(bout, "Mindkiller")) == (8, 0)


@pytest.mark.parametrize("hit", ["use Ada Sword Y --tier 2", 'hit "8 damage" Y', "damage 8 Y"])
def test_the_brain_steps_in_once_however_the_hit_is_typed(hit):
    bout = acting("Hulking Brain", "Mindkiller", who="Ada")
    bout.do(hit)
    assert bout.offers.count("Brawny Buffe") == 1
    bout.do("take Brawny")
    assert (lost(bout, "Hulking Brain"), lost(bout, "Mindkiller")) == (8, 0)


@pytest.mark.parametrize(
    ("creature", "use"),
    [
        ("Hulking Brain", "Cerebral Ada Bo --tier 1"),
        ("Voiceless Talker Invader", '"Tentacle Toss" Bo --tier 1'),
        ("Mindkiller", "Mindwipe Bo"),
    ],
)
def test_what_needs_a_grab_passes_over_those_who_are_free(creature, use):
    bout = acting(creature)
    bout.do("condition grabbed Ada", f"use X {use}")
    assert (lost(bout, "Bo"), bout.effects("Bo")) == (0, [])


def test_the_amplifier_helps_against_every_target():
    bout = acting(ARTILLERIST, "Voiceless Talker Invader")
    bout.do("use X Mind Ada Bo --roll 5", 'take "Psionic Amp"')
    assert (lost(bout, "Ada"), lost(bout, "Bo")) == (10, 10)


def test_the_circuit_counts_one_who_has_just_been_added_and_a_psionic_free_strike():
    bout = acting(ARTILLERIST)
    bout.do("use X Evol", "add Mindkiller", 'use X "Free Strike" Ada')
    assert lost(bout, "Ada") == 7 + 5


def test_sights_and_guise_go_only_to_those_whom_they_are_for():
    bout = acting(ARTILLERIST)
    bout.do("use X In", "use X Guise Pal")
    assert (bout.effects(ARTILLERIST), bout.effects("Pal"), malice(bout)) == ([], [], 50)


def test_a_rifles_burst_spreads_only_to_enemies():
    bout = acting(ARTILLERIST)
    bout.do('use X "Psionic Rifle" Ada --tier 2')
    with pytest.raises(TrackerError, match="not Pal"):
        bout.do("take Psionic Pal")


def test_a_mindkiller_holds_nothing_past_its_size_limit():
    bout = acting("Mindkiller")
    bout.do("set Ada size 4", "set Bo size 5", "use X Killer Ada --tier 3", "use X Killer Bo --tier 3")
    assert (bout.effects("Ada"), bout.effects("Bo")) == (["grabbed"], [])


def test_the_storm_strikes_one_who_is_pushed_in_once_a_round():
    bout = acting("Voiceless Talker Evolutionist", who="Pal")
    push = 'hit "push 2" Bo'
    bout.do("use X Brainstorm Ada --tier 1", push, "take Into", push)
    assert lost(bout, "Bo") == 8 and "Into the storm" not in bout.offers


def test_the_storm_kills_only_the_minions_in_it():
    bout = acting(
        "Voiceless Talker Evolutionist", then=["add Rat --health 3 --minion --count 6 --side heroes"]
    )
    bout.do("use X Brainstorm Ada --tier 1", "next Rat", "take brainstorm Rat*2")
    assert lost(bout, "Rat") == 6


def test_a_compelled_strike_is_not_owed_on_later_turns():
    bout = acting("Voiceless Talker Evolutionist", who="Ada")
    bout.do("use X Show Bo --tier 1", "next Pal")
    assert bout.effects("Bo") == []


def test_meat_shields_spend_needs_a_grab():
    bout = acting("Mindkiller", who="Ada", then=["malice 9", "use Ada Sword Mind --tier 2"])
    with pytest.raises(TrackerError, match="would do nothing"):
        bout.do("take Meat --spend")
    bout.do("condition grabbed Bo --source Mind", "use Ada Sword Mind --tier 2")
    assert "give all of that damage" in bout.do("take Meat --spend")
    assert (lost(bout, "Mindkiller"), bout.state.malice) == (8, 6)
