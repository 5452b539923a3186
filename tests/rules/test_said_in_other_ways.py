"""Commands and files that say a thing in another way do it, or say why not."""

import pytest

from tests.playing import Play
from tracker.engine.triggers.offers import open_offers
from tracker.model.errors import TrackerError
from tracker.rulesets import situation
from tracker.session.folders import dragged

FIGHT = """
rules: draw-steel
heroes:
  - name: Ada
    health: 21
    surges: 3
    speed: 5 (fly)
    size: 1 M
    characteristics: {might: 1}
    abilities:
      - {name: Burst, roll: might, keywords: [area], tiers: [3, 6, 9]}
      - {name: Sweep, roll: might, keywords: [strike], tiers: [3, 6, 9]}
foes:
  - {name: Ogre, health: 40, size: 2 (large)}
  - {name: Rat, minion: true, count: 8, health: 5}
  - {name: Door, object: true, health: 12}
"""


@pytest.fixture
def play():
    return Play(FIGHT, "start", "next Ada")


@pytest.mark.parametrize(
    ("use", "lost"),
    [
        ("Burst Rat*3 --surges 1", 4 + 3 + 3),
        ("Burst Rat*3 --surges 3", 5 + 3 + 3),
        ("Burst Rat*3 --surges 3 --half", 3 + 1 + 1),
        ("Burst Rat*3 --extra 1", 4 + 4 + 4),
        ("Sweep Rat*2 --surges 3", 6 + 3),
        ("Sweep Rat --surges 3", 6),
    ],
)
def test_surges_add_to_one_minion(play, use, lost):
    play.do(f"use Ada {use} --tier 1")
    assert play["Rat"]["health"] == 40 - lost


def test_a_malicious_strike_adds_to_one_minion():
    play = Play(
        """
        heroes: [{name: Ada}, {name: Imp, minion: true, count: 6, health: 4}]
        foes:
          - name: Ogre
            characteristics: {might: 2}
            abilities: [{name: Sweep, roll: 2, keywords: [strike], tiers: [3, 6, 9]}]
        """,
        *("start foes", "malice 5", 'use Ogre "Malicious Strike"', "use Ogre Sweep Imp*2 --tier 1"),
    )
    assert play["Imp"]["health"] == 24 - 5 - 3


def test_a_lone_bearer_is_asked_about_as_one():
    play = Play(FIGHT, "start", "next Ada", "condition prone Rat*1", 'use Ada "Melee Free" Rat --roll 5')
    assert [it.question for it in open_offers(situation(play.state))] == ["The one prone?"]


def test_an_object_is_no_captain(play):
    play.rejects("set Rat captain Door", "cannot be a captain")


def test_a_conditions_name_may_hold_others_and_their_duration(play):
    play.do('condition "Slowed and dazed (save ends)" Ada', "done")
    assert play.effects("Ada") == ["slowed", "dazed"]
    assert play.pending == [("save", "Ada")]
    play.do("roll 6")
    assert play.effects("Ada") == []


@pytest.mark.parametrize("name", ["smoke and mirrors", "on fire", "fire weakness 2", "cursed (by the hag)"])
def test_any_other_name_is_kept(play, name):
    play.do(f'condition "{name}" Ada')
    assert play.effects("Ada") == [name]


@pytest.mark.parametrize(
    ("name", "meant"),
    [
        ("weakness 4", "damage weakness 4"),
        ("cold weakness: 4", "cold weakness 4"),
        ("immunity to fire 4", "fire immunity 4"),
    ],
)
def test_a_weakness_that_would_not_act_is_asked_about(play, name, meant):
    play.refuses(f'condition "{name}" Ada', f'did you mean "{meant}"')


def test_a_hit_between_turns_does_not_drop_what_is_for_its_user(play):
    play.do("done")
    play.rejects('hit "3 damage; 2 damage (self)" Ogre', "Nobody is acting")
    play.do('hit "3 damage; 2 damage (self)" Ogre --source Ada')
    assert (play["Ada"]["health"], play["Ogre"]["health"]) == (19, 37)


def test_a_speed_is_changed_like_any_number(play):
    assert "speed 7 (fly)" in play.do("set Ada speed +2")
    assert play["Ada"]["speed"] == 7
    play.rejects("set Ogre speed -1", "no speed")
    play.rejects("set Ogre size +1", "new size")


def test_a_size_with_a_space_or_a_remark_is_compared(play):
    with pytest.raises(TrackerError, match="Ogre"):
        play.do("use Ada Grab Ogre --tier 3")


def test_what_a_creature_starts_with_keeps_its_tags():
    play = Play(
        """
        heroes: [{name: Ada}]
        foes: [{name: Imp, effects: "slowed and dazed (save ends); advantage on glean (once)"}]
        """,
        *("start foes", "check Imp glean 3", "done"),
    )
    assert play.effects("Imp") == ["slowed", "dazed"]
    assert play.pending == [("save", "Imp")]


def load(play, tmp_path, text):
    (tmp_path / "more.yaml").write_text(text, encoding="utf-8")
    return play.do(f'load "{tmp_path / "more.yaml"}"')


@pytest.mark.parametrize("effects", ["M<1 prone", "smoke (scene)"])
def test_what_a_creature_cannot_start_with_is_named(play, tmp_path, effects):
    assert "cannot start with" in load(
        play, tmp_path, f"foes: [{{name: Imp, health: 5, effects: {effects}}}]"
    )
    assert play.effects("Imp") == []


@pytest.mark.parametrize(
    ("heading", "said"),
    [
        ("rules: Draw Steel", "has rules: draw-steel, but this save keeps enigma."),
        ("rules: hybrid", "has rules: hybrid, but this save keeps enigma."),
        ("rulings: {escalation_cap: 4}", "has escalation_cap: 4, but this save keeps none."),
        ("rulings: {ties: defender}", "has ties: defender, but this save keeps attacker."),
        ("rules: enigma\nrulings: {ties: attacker, escalation_resets: rest}", None),
        ("name: Ford", None),
    ],
)
def test_load_says_where_a_file_has_other_rules(tmp_path, heading, said):
    play = Play("{rules: enigma, rulings: {ties: attacker}, heroes: [{name: Ada}]}")
    told = load(play, tmp_path, heading + "\nfoes: [{name: Imp, health: 5}]")
    assert told.count("Warning") == (1 if said else 0)
    assert (said or "Imp joins") in told


def test_a_path_is_found_as_powershell_or_a_file_manager_drops_it(tmp_path):
    path = tmp_path / "Zoë's 100% #1.yaml"
    doubled = str(path).replace("'", "''")
    local = path.as_uri().replace("file://", "FILE://localhost")
    for dropped in (f'& "{path}"', f"& '{doubled}'", f"& {path}", path.as_uri(), f"'{local}'"):
        assert dragged(dropped) == path
