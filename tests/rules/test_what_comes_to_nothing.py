"""Where a part of a command cannot apply, or needs a choice, the rest stands and the log says so."""

import pytest

from tests.rules.with_rules import Fight
from tracker.model.errors import TrackerError
from tracker.views.players.own_offers import own_offers

TABLE = """
rules: draw-steel
heroes:
  - name: Ada
    health: 40
    counters: [rot]
    abilities:
      - {name: Purge, action: free, rules: [{do: end one effect}]}
      - {name: Hasten, action: free, rules: [{do: shorten one effect}]}
      - {name: Brace, action: free, rules: [{do: save}]}
      - {name: Ward, action: reaction, text_runs: true, rules: [{when: damaged}, {do: 2 temporary health}]}
      - {name: Flinch, action: reaction, text_runs: true, rules: [{when: damaged}]}
      - name: Thorns
        action: passive
        text: Her thorns prick.
        text_runs: true
        rules: [{when: turn start, to: pick, do: 3 damage}]
foes:
  - name: Ooze
    health: 40
    rules: [{name: Formless, do: immune prone}]
    abilities:
      - name: Lash
        roll: 0
        tiers: [2 damage, 4 damage, 6 damage]
        spend: {cost: 2, effect: It bites deeper with an edge.}
        text_runs: true
        rules: [{when: hit, if: [spend, edge], do: +2 damage}]
  - name: Rat
    health: 4
    minion: true
    count: 2
    free_strike: 1
    abilities:
      - {name: Nip, action: reaction, rules: [{when: deals damage, of: ally, to: other, do: free strike}]}
"""
AILING = ('hit "slowed (save ends)" Ada', 'hit "weakened and dazed (save ends)" Ada')


def borne(fight, name):
    one = next(it for it in fight.state.combatants.values() if it.name == name)
    return {it.name: it.until for it in one.effects}


def test_one_who_cannot_be_prone_is_hurt_by_a_fall_and_stays_up():
    fight = Fight(TABLE, "fall Ooze 3", """hit "prone and can't stand (save ends)" Ooze""")
    assert (fight.health("Ooze"), borne(fight, "Ooze")) == ([34], {})


@pytest.mark.parametrize("uses", [["use Rat Nip Ada"] * 2, ["use Rat Nip Ada*2"]])
def test_each_minion_has_a_triggered_action(uses):
    fight = Fight(TABLE, "start foes", *uses)
    assert fight.health("Ada") == [38]
    with pytest.raises(TrackerError, match="no triggered action left"):
        fight.do("use Rat Nip Ada")


def test_of_several_effects_each_is_offered_and_one_is_ended():
    fight = Fight(TABLE, *AILING, "use Ada Purge")
    assert fight.offers == ["End slowed", "End weakened and dazed"]
    fight.do('take "end weak"')
    assert (borne(fight, "Ada"), fight.offers) == ({"slowed": "save"}, [])


def test_only_the_chosen_effect_is_shortened():
    fight = Fight(TABLE, *AILING, "use Ada Hasten", 'take "shorten slowed"')
    assert borne(fight, "Ada") == {"slowed": "eot", "weakened": "save", "dazed": "save"}


def test_a_save_is_against_the_chosen_effect():
    told = Fight(TABLE, *AILING, "use Ada Brace").do('take "save against weak"')
    assert "dazed" in told.splitlines()[-1] and "slowed" not in told


def test_an_effect_that_has_ended_is_no_longer_a_choice():
    assert Fight(TABLE, *AILING, "use Ada Purge", "clear slowed Ada").offers == ["End weakened and dazed"]


def test_a_choice_of_effects_is_kept_from_the_players():
    fight = Fight(TABLE, *AILING, "use Ada Purge")
    assert fight.offers and not own_offers(fight.state)


def test_a_heros_counters_are_named_as_they_end():
    assert "Ada had rot 4" in Fight(TABLE, "start foes", "set Ada rot 4").do("end")


def test_using_a_feature_that_waits_for_its_moment_shows_its_text():
    told = Fight(TABLE).do("use Ada Thorns Ooze")
    assert "Her thorns prick." in told and "applies nothing" in told


@pytest.mark.parametrize(("edges", "paid", "health"), [(0, 0, 38), (1, 2, 36)])
def test_a_spend_is_paid_only_if_one_of_its_rules_holds(edges, paid, health):
    fight = Fight(TABLE, "start foes")
    before = fight.state.malice
    told = fight.do(f"use Ooze Lash Ada --roll 3 --spend --edges {edges}")
    assert (before - fight.state.malice, fight.health("Ada")) == (paid, [health])
    assert ("came to nothing" in told) == (not paid)


@pytest.mark.parametrize(("reaction", "idle"), [("Ward", False), ("Flinch", True)])
def test_a_reaction_is_said_to_apply_nothing_only_if_that_is_so(reaction, idle):
    assert ("applies nothing" in Fight(TABLE).do(f"use Ada {reaction}")) == idle
