import pytest

from tests.features.bestiary import BOOKS, Bout
from tests.features.steps import acting, begun, lost, turn
from tracker.commands.correcting import carry_out
from tracker.model.commands import Add
from tracker.model.encounter import Recruit
from tracker.model.errors import Refusal, TrackerError


def test_the_overture_lets_each_choose():
    bout = acting("Radenwight Maestro", "Radenwight Piper", who="Ada")
    bout.do('use "Radenwight M" Overture Pal "Radenwight P"', "take Overture Pal")
    assert (bout.effects("Pal"), bout.effects("Radenwight Piper")) == (["defending"], [])


def test_the_cacophony_cues_only_those_in_range():
    bout = acting("Radenwight Maestro", "Radenwight Piper", "Radenwight Bruxer", who="Ada")
    bout.do('use "Radenwight M" Caco Ada --tier 1', 'take Caco "Radenwight P"')
    assert (bout.effects("Radenwight Piper"), bout.effects("Radenwight Bruxer")) == (["cued"], [])


def test_vivace_gives_nothing_unasked():
    bout = acting("Radenwight Piper")
    bout.do("use Raden Vivace Pal")
    assert bout.effects("Pal") == []


def test_a_minion_cannot_cut_trousers():
    with pytest.raises(Refusal, match="cannot use"):
        acting("Radenwight Scrapper").do("use Raden Trouser Ada --tier 1")


def test_a_fresh_grab_is_no_lockjaw():
    bout = acting("Radenwight Bruxer")
    bout.do("use Raden Lockjaw Ada --tier 3", "clear grabbed Ada", "use Raden Grab Ada --tier 3")
    turn(bout, "Raden")
    assert lost(bout, "Ada") == 12


def test_a_rodent_is_ready_when_its_own_squad_deals_damage():
    bout = begun(
        "Radenwight Mischiever",
        then=["next Raden", "use Raden Dagger Ada Bo --tier 1", "take Ready", "take Ready"],
    )
    assert bout.health("Ada", "Bo") == [196, 196]
    assert "Ready Rodent" not in bout.offers


def test_the_seer_answers_a_reaction_that_was_taken_from_an_offer():
    bout = Bout("Radenwight Sidekick", source=BOOKS)
    seer = Bout("Wode Elf Green Seer").state.combatants.values()
    recruit = Recruit(sheet=next(it.sheet for it in seer if "Seer" in it.name), side="foes")
    carry_out(bout.save, Add(recruits=(recruit,)))
    bout.do("start", "use Pal Zap Ada --tier 1", "take Duck")
    assert "Foreseen Punishment" not in bout.offers
    bout.do("take Ready", "take Foreseen")
    assert bout.health("Radenwight Sidekick") == [18]


def test_the_rats_screech_once_and_scatter():
    bout = acting("Radenwight Scrapper")
    bout.do("use Raden Rally", "damage 5 Raden")
    assert "rat wall" not in bout.offers
    bout.do("damage 99 Raden", 'take "rat wall" --tier 1')
    assert bout.health("Ada", "Bo") == [193, 193] and "rat wall" not in bout.offers and not bout.state.scene


def test_a_bare_over_here_slides_an_enemy():
    bout = acting("Radenwight Ratcrobat")
    assert "Ratcrobat: slide" not in bout.do("use X Over")
    assert "Ada: slide 3" in bout.do("take Over Ada")


def test_a_fall_readies_no_rodent():
    bout = acting("Radenwight Bruxer", "Radenwight Maestro", who="Pal", then=["fall Ada 4"])
    assert not [name for name in bout.offers if "Rodent" in name and "Rally" not in name]


def test_the_rats_screech_only_for_the_last_radenwight():
    bout = acting("Radenwight Bruxer", "Radenwight Piper", then=["use X Rally", "damage 99 X"])
    assert "rat wall" not in bout.offers
    bout.do("damage 99 Y")
    assert "rat wall" in bout.offers


def test_the_immune_are_not_jaw_locked():
    bout = acting("Radenwight Bruxer", then=['hit "immune grabbed" Ada', "use X Lockjaw Ada --tier 3"])
    assert bout.effects("Ada") == ["immune grabbed"]


@pytest.mark.parametrize(("owner", "ability"), [("Piper", "Piercing"), ("Maestro", "Tempo")])
def test_music_helps_no_enemy(owner, ability):
    spend = " --spend" if owner == "Maestro" else ""
    bout = acting(f"Radenwight {owner}", then=["damage 9 X", f"use X {ability} Ada --tier 1{spend}"])
    with pytest.raises(TrackerError, match="is for"):
        bout.do(f"take {ability} Ada")
