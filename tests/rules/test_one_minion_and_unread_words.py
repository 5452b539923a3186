"""What is for one minion or for none, and words that must not act or go unnoticed."""

import pytest

from tests.playing import Play, library
from tracker.library.checking import check_path

NEST = """
rules: draw-steel
heroes:
  - name: Ada
    health: 30
    surges: 4
    abilities:
      - {name: Gust, keywords: [area], effect: M < 1 prone; M < 2 slowed (EoT)}
      - {name: Blaze, keywords: [area], effect: 1 damage; M < 1 2 damage}
foes:
  - {name: Rat, minion: true, count: 5, health: 6, characteristics: {might: 1}%s}
"""


def test_surges_raise_a_potency_against_one_minion():
    play = Play(NEST % "", "start", "next Ada")
    assert play.do("use Ada Gust Rat*3 --boost Rat").count("the rest resist") == 1
    assert {it.name: it.minions for it in play.state.find("Rat").effects} == {"prone": 1, "slowed": 3}
    assert play.state.find("Ada").surges == 2


def test_so_the_damage_behind_it_is_dealt_once():
    play = Play(NEST % "", "start", "next Ada", "use Ada Blaze Rat*3 --boost Rat")
    assert play.state.find("Rat").health == 30 - 3 - 2


def test_the_gms_own_adjustment_is_for_them_all():
    play = Play(NEST % "", "start", "next Ada", "use Ada Gust Rat*3 --potency 1")
    assert [it.minions for it in play.state.find("Rat").effects] == [3, 3]


def test_a_squad_is_not_corrected_into_temporary_health():
    play = Play(NEST % "")
    play.refuses("set Rat temp 5", "minions cannot heal or have temporary health")
    assert play.do("temp 5 Rat --force").count("Forced") == 1
    play.do("set Rat temp 0")
    assert play.state.find("Rat").temp == 0


def test_nor_does_it_join_with_any():
    assert Play(NEST % ", temp: 4").state.find("Rat").temp == 0


@pytest.mark.parametrize(("size", "named"), [("Medium", True), ("1 or 2", True), ("1m", False), ("3", False)])
def test_a_size_that_cannot_be_compared_is_named(tmp_path, size, named):
    remark, file = f'size "{size}" is only shown', tmp_path / "imp.yaml"
    file.write_text(f"rules: draw-steel\nfoes: [{{name: Imp, health: 5, size: '{size}'}}]", encoding="utf-8")
    (verdict,) = check_path(file, library())
    assert not verdict.faults
    assert (remark in "".join(verdict.shown)) == named
    play = Play(NEST % "")
    assert (remark in play.do(f'load "{file.as_posix()}"')) == named
    assert (remark in play.do(f'set Rat size "{size}"')) == named


@pytest.mark.parametrize(
    "potency",
    [
        *("M less than 2", "Might lower than average", "might below weak", "M 2", "M2", "M<", "M < 2.5"),
        *("Agility 1 or lower", "(M under 2)", "if the target's Might is less than 2", "potency M 2"),
        *("weak Might", "M less than two", "M < (2)", "Might score < 2", "M less than 2:"),
    ],
)
@pytest.mark.parametrize("gated", ["prone", "slowed (save ends)", "3 fire"])
def test_what_follows_an_unread_potency_does_not_land(potency, gated):
    play = Play("rules: draw-steel\nfoes: [{name: Ogre, health: 30, characteristics: {might: 0}}]")
    assert gated in play.do(f'hit "5 damage; {potency}; {gated}; dazed (EoT)" Ogre')
    assert (play.state.find("Ogre").health, play.effects("Ogre")) == (25, ["dazed"])


@pytest.mark.parametrize(
    ("text", "effects"),
    [
        ("prone; M less than 2", []),
        ("shift a 2 square line; prone", ["prone"]),
        ("M < 0 push 2; prone", ["prone"]),
    ],
)
def test_only_what_may_hang_on_it_is_held_back(text, effects):
    play = Play("rules: draw-steel\nfoes: [{name: Ogre, health: 30}]", f'hit "{text}" Ogre')
    assert play.effects("Ogre") == effects
