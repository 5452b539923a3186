"""One party through several fights, by the command line."""

import json
from pathlib import Path

import pytest

from tests.cli.running import combatant, refused, run, shown
from tests.library.samples import legacy
from tracker.session.open_save import OpenSave

PARTY = """
rules: draw-steel
heroes:
  - {name: Ada, health: 21, recoveries: 8, speed: 6 (fly), xp: 15}
  - {name: Bo, health: 18}
"""
BEASTS = json.dumps(
    [
        legacy("Wight", level=2, ev="12", stamina="30", ancestry=["Undead"], roles=["Elite Brute"]),
        legacy("Mite", stamina="4", roles=["Minion Hexer"]),
    ]
)


def brought(name, text):
    Path(name).write_text(text, encoding="utf-8")
    return run("import", name).stdout


@pytest.fixture(autouse=True)
def camp(here):
    Path("party.yaml").write_text(PARTY, encoding="utf-8")
    run("new", "camp", "party.yaml")
    brought("beasts.json", BEASTS)
    brought("a.yaml", "name: The Barrow\nobjective: Seal it\nnotes: It lies\nfoes: [{from: Wight}]")


def shelf(*options):
    return {row["name"]: row for row in json.loads(run("encounters", "--json", *options).stdout)}


def fight(foes, *commands):
    Path("f.yaml").write_text(f"foes: [{foes}]", encoding="utf-8")
    run("do", "camp", "load f.yaml", "start", *commands)
    return combatant("camp", "Ada")["victories"]


@pytest.mark.parametrize(
    ("foes", "victories"),
    [
        ("{name: A, health: 5, ev: 5}", 0),
        ("{name: A, health: 5, ev: 6}", 1),
        ("{name: A, health: 5, ev: 18}", 1),
        ("{name: A, health: 5, ev: 19}", 2),
        ("{name: A, health: 5, ev: 99}", 2),
        ("{name: A, health: 5, ev: 5}, {name: B, health: 5, ev: 14, arrives: 3}", 2),
        ("{name: A, health: 5, ev: 1}, {name: B, health: 5}", 1),
        ("{name: A, health: 5, ev: 19}, {name: B, health: 5}", 2),
        ("{name: A, health: 5, ev: 1}, {name: Door, object: true}, {name: Ram, object: true, ev: 50}", 0),
    ],
)
def test_victories_follow_the_difficulty(foes, victories):
    assert fight(foes, "end") == victories


@pytest.mark.parametrize(
    ("commands", "victories"),
    [
        (["remove A", "end"], 1),
        (["add Wight --count 4", "end"], 1),
        (["end --lost"], 0),
        (["end --victories 3"], 3),
    ],
)
def test_it_is_rated_as_it_starts(commands, victories):
    assert (
        fight("{name: Asp, health: 5, ev: 12}", *(it.replace(" A", " Asp") for it in commands)) == victories
    )


def test_a_fight_in_which_no_foe_has_an_ev_is_called_unrated():
    assert fight("{name: Asp, health: 5, count: 9}", "end") == 1
    run("do", "camp", "remove Bo")
    assert fight("{name: Asp, health: 5, count: 9}", "end") == 2
    assert run("recap", "camp").stdout.count("(unrated)") == 2


def test_the_shelf_is_rated_for_the_party_as_it_stands():
    assert shelf("--party", "camp")["The Barrow"]["difficulty"] == "standard"
    run("do", "camp", "set Ada victories 2", "set Bo victories 2")
    assert shelf("--party", "camp")["The Barrow"]["difficulty"] == "easy"
    assert "difficulty" not in shelf()["The Barrow"]


def test_load_takes_a_name_and_a_file_wins():
    run("do", "camp", "load the barrow")
    assert (shown("camp")["objective"], combatant("camp", "Wight")["level"]) == ("Seal it", 2)
    assert "Wight" not in run("recap", "camp", "--players").stdout
    Path("The Barrow").write_text("foes: [{name: Imp, health: 3}]", encoding="utf-8")
    assert "Imp joins" in run("do", "camp", 'load "The Barrow"').stdout


def test_every_lacking_creature_is_named_and_nothing_loads():
    assert "cannot be loaded yet" in brought("b.yaml", "foes: [{from: Wight}, {from: Yeti}, {from: Zorn}]")
    cause = refused("do", "camp", "load b")
    assert '"Yeti"' in cause and '"Zorn"' in cause and len(shown("camp")["combatants"]) == 2
    assert "Yeti" in shelf()["b"]["problem"]


def test_an_import_replaces_no_file_on_the_shelf():
    file = Path(shelf()["The Barrow"]["file"])
    assert "already had" in run("import", "a.yaml").stdout
    file.write_text(mine := "name: The Barrow\nfoes: [{from: Mite}] # mine", encoding="utf-8")
    assert '"The Barrow 2"' in run("import", "a.yaml").stdout
    run("import", "a.yaml")
    assert (list(shelf()), file.read_text(encoding="utf-8")) == (["The Barrow", "The Barrow 2"], mine)


def test_xp_is_kept_and_an_update_keeps_what_play_has_done():
    fight("{name: Asp, health: 5, ev: 19}", "end")
    assert "XP for level 2" in run("do", "camp", "respite").stdout
    run("do", "camp", "damage 12 Ada", "recover Ada", "set Ada victories 1", "condition slowed Ada")
    brought(
        "ada.yaml", "heroes: [{name: Ada, level: 2, health: 30, recoveries: 9, wounds: 1, xp: 3, speed: 7}]"
    )
    run("do", "camp", "update Ada")
    ada = combatant("camp", "Ada")
    kept = [ada[key] for key in ("level", "health", "max_health", "recoveries", "victories", "xp", "speed")]
    assert (kept, ada["effects"][0]["name"]) == ([2, 25, 30, 8, 1, 17, 2], "slowed")
    assert "No change" in run("do", "camp", "update Ada").stdout
    assert "no hero called Bo" in refused("do", "camp", "update Bo")


@pytest.mark.parametrize("rules", ["draw-steel", "hybrid", "enigma"])
def test_an_object_takes_no_turn_and_keeps_no_fight_going(rules):
    text = "heroes: [{name: Ada, health: 9}]\nfoes: [{name: Door, object: true}, {name: Asp, health: 5}]"
    Path("o.yaml").write_text(text, encoding="utf-8")
    run("new", "o", "o.yaml", "--rules", rules)
    assert "No foe is left" in run("do", "o", "start", "damage 5 Asp", "next").stdout
    assert (shown("o")["order"], combatant("o", "Door")["max_health"]) == (["Ada"], None)
    assert "is an object" in refused("do", "o", "next Door --force")


def test_a_note_is_kept_as_typed_and_from_the_players():
    words = 'a 6" nail, -2 --force'
    assert run("do", "camp", "load the barrow", "start", f"note {words}").stdout.endswith(f"Note: {words}\n")
    assert run("history", "camp").stdout.endswith(f"note {words}\n")
    for options in ([], ["--short"]):
        seen = run("recap", "camp", "--players", *options).stdout
        assert not any(secret in seen for secret in ("nail", "It lies", "Seal it", "Barrow", "standard"))


def test_the_recap_opens_with_each_fight_in_brief():
    run("do", "camp", "load the barrow", "start", "damage 22 Ada", "next Bo", "damage 30 Wight", "end")
    fight("{name: Asp, health: 5}", "end --lost")
    short = run("recap", "camp", "--short").stdout
    assert short.splitlines()[2:10] == [
        "## The Barrow",
        "",
        "- Won in 1 round (standard). Objective: Seal it.",
        "- Foes down: Wight.",
        "- Ada was dying in round 1.",
        "- Round 1: Bo dealt Wight 30, the hardest blow.",
        "- Earned: 1 Victory each.",
        "",
    ]
    assert "- Lost in 1 round" in short and run("recap", "camp").stdout.startswith(short)


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("undead", ["Wight"]),
        ("level:2", ["Wight"]),
        ("LEVEL:1-2 ev:3", ["Mite"]),
        ("ev:4-12", ["Wight"]),
        ("role:hex", ["Mite"]),
    ],
)
def test_library_filters(query, found):
    listed = json.loads(run("library", query, "--json").stdout)
    assert [it["name"] for it in listed if it["origin"] == "imported"] == found


def test_a_filter_that_is_no_number_is_refused():
    assert "needs a number" in refused("library", "level:two")


def test_saves_are_renamed_deleted_and_had_back(home):
    before = (home / "saves" / "camp.jsonl").read_bytes()
    run("new", "other")
    assert "already exists" in refused("rename", "camp", "other")
    run("rename", "camp", "north")
    with OpenSave(home / "saves" / "north.jsonl"):
        assert "open in another tracker" in refused("delete", "north")
    run("delete", "north")
    assert "north" not in run("list").stdout and "north" in run("restore").stdout
    run("new", "north")
    run("restore", "north")
    assert (home / "saves" / "north-restored.jsonl").read_bytes() == before
    assert "not a save" in refused("delete", "./party.yaml")
