"""Names, labels, adding and correcting, and the cases that need a save's undo."""

import pytest

from tests.playing import Play, command, encounter
from tracker.model.commands import Edit
from tracker.model.lines import words
from tracker.rulesets import decide
from tracker.session import folders
from tracker.session.history import History
from tracker.session.open_save import OpenSave, new_save
from tracker.views.narration import narrate
from tracker.views.snapshot import snapshot

FIGHT = "{heroes: [{name: Ada, health: 20}], foes: [{name: Ogre, health: 40}]}"


@pytest.fixture
def play():
    return Play(FIGHT)


@pytest.fixture
def table(tmp_path):
    new_save(tmp_path / "save.jsonl", encounter(FIGHT))
    with OpenSave(tmp_path / "save.jsonl") as table:
        yield table


def run(table, *commands):
    return [words(line) for text in commands for line in narrate(table.execute(command(table.state, text)))]


def labels(play):
    return [one["label"] for one in play.shown["combatants"]]


def test_one_undo_takes_back_all_that_a_new_round_did(table):
    run(table, "start", "next", "condition slowed Ada --until round")
    before = table.state
    run(table, "next", "undo")
    assert table.state == before
    run(table, "next")
    shown = snapshot(table.state)
    assert (shown["round"], shown["escalation"], shown["malice"], shown["combatants"][0]["effects"]) == (
        2,
        2,
        5,
        [],
    )


def test_damage_entered_twice_shows_twice(table):
    assert run(table, "damage 7 Ogre", "damage 7 Ogre") == [
        "Ogre 40 → 33 (7 damage)",
        "Ogre 33 → 26 (7 damage)",
    ]
    run(table, "undo")
    assert table.state.find("Ogre").health == 33


def test_real_names_survive_and_are_found(table):
    names = {"Zoë": "zoe", "D'arc": "d’arc", "Пётр": "петр", "竜": "竜", "Bjørn": "bjorn"}
    run(table, *(f"add {name} --health 5" for name in names))
    state = History.read(table.path).state
    for name, typed in names.items():
        one = state.find(typed)
        assert (one.name, one.label.isascii(), state.find(one.label)) == (name, True, one)


def test_labels_are_first_free_letters_with_heroes_choosing_first():
    play = Play("{foes: [{name: Ogre}, {name: Wolf, count: 10}], heroes: [{name: Orla}]}")
    assert labels(play) == ["o", "g", *(f"w{n}" for n in range(1, 10)), "l1"]
    play.do("remove Orla", "set Ogre name Troll")
    assert labels(play)[0] == "g"


def test_when_the_letters_run_out_names_reach_the_rest(play):
    play.do(*(f"add N{n}x --health 1" for n in range(51)), "damage 1 N50x")
    assert (len(set(labels(play)[:52])), labels(play)[-1], play["N50x"]["state"]) == (52, None, "dead")


def test_who_is_a_label_then_a_whole_name_then_the_start_of_one(play):
    play.do("add O --health 1", "add Ogress --health 1", "add Og --health 1")
    assert [play.state.find(word).name for word in ("o", "O", "og", "ogres")] == ["Ogre", "O", "Og", "Ogress"]
    play.rejects("remove ogr", "could be Ogre or Ogress")


def test_add_takes_from_the_library_on_the_entrys_side(play):
    play.do("add toll bru --count 2", "add Jory", "add Maren --side heroes")
    sides = [play[name]["side"] for name in ("Toll Bruiser 2", "Jory", "Maren")]
    assert sides == ["foes", "heroes", "heroes"]


def test_load_adds_no_hero_twice_and_ignores_the_files_rules(play, tmp_path):
    file = tmp_path / "more.yaml"
    file.write_text("{rules: enigma, heroes: [{name: ADA}, {name: Bo}], foes: [{name: Ogre}]}")
    play.do("damage 5 Ada", f'load "{file}"')
    assert [one["name"] for one in play.shown["combatants"]] == ["Ada", "Ogre", "Bo", "Ogre 2"]
    assert (play.shown["rules"], play["Ada"]["health"]) == ("hybrid", 15)


@pytest.mark.parametrize(
    ("text", "key", "value"),
    [
        ("health 7", "health", 7),
        ("health -4", "health", 16),
        ("health -99", "state", "mortal_peril"),
        ("resource =-4", "resource", -4),
        ("surges +2", "surges", 2),
        ("hidden true", "hidden", True),
        ("max 30", "health", 30),
    ],
)
def test_a_signed_number_is_a_change(play, text, key, value):
    play.do(f"set Ada {text}")
    assert play["Ada"][key] == value


def test_corrections_that_cannot_stand(play):
    play.refuses("set Ada health 25", "maximum is 20")
    play.rejects("set Ada name ogre", "already named")


def test_editing_a_sheet_keeps_the_wounds(play):
    play.do("damage 5 Ogre")
    ogre = play.state.find("Ogre")
    edited = decide(play.state, Edit(who=ogre.id, sheet=ogre.sheet.but(health=50, armor=2)), None).state.find(
        "Ogre"
    )
    assert (edited.health, edited.max_health, edited.armor) == (45, 50, 2)


def test_a_hidden_copy_leaves_no_gap_in_the_numbers():
    play = Play("foes: [{name: Bandit, hidden: true}, {name: Bandit, count: 2}, {name: Ogre}]")
    assert [(one["name"], one["hidden"]) for one in play.shown["combatants"]] == [
        ("Bandit 1", False),
        ("Bandit 2", False),
        ("Bandit 3", True),
        ("Ogre", False),
    ]


def bandits(play):
    return {one["label"]: one["name"] for one in play.shown["combatants"] if one["name"].startswith("Bandit")}


def test_a_hidden_copy_takes_its_number_when_revealed_and_keeps_its_label(play):
    play.do("start", "add Bandit --health 5 --hidden", "add Bandit --health 5 --count 2")
    assert bandits(play) == {"b": "Bandit", "n1": "Bandit 1", "n2": "Bandit 2"}
    play.do("reveal Bandit")
    assert bandits(play)["b"] == "Bandit 3"


def test_a_hidden_namesake_gives_way(play):
    play.do("add Bandit --health 5 --hidden", "add Bandit --health 5", "add Bandit --health 5", "start")
    assert list(bandits(play).values()) == ["Bandit 3", "Bandit", "Bandit 2"]
    assert play.state.find("Bandit 1").name == "Bandit"


@pytest.mark.parametrize("out_of_sight", ["remove b2", "set b2 hidden yes", "set b2 waiting yes"])
def test_the_start_of_a_fight_closes_any_gap(play, out_of_sight):
    play.do("add Bandit --health 5 --count 3", out_of_sight, "start")
    assert (bandits(play)["b1"], bandits(play)["b3"]) == ("Bandit 1", "Bandit 2")


def test_a_copy_that_was_seen_keeps_its_number_while_it_hides(play):
    play.do(
        "add Bandit --health 5 --count 2", "start", "set b2 hidden yes", "add Bandit --health 5", "reveal b2"
    )
    assert bandits(play) == {f"b{n}": f"Bandit {n}" for n in (1, 2, 3)}


def test_copies_that_arrive_together_keep_their_numbers(play):
    play.do("add Bandit --health 5 --count 3 --arrives 2", "start", "next", "next")
    assert play.shown["round"] == 2 and bandits(play) == {f"b{n}": f"Bandit {n}" for n in (1, 2, 3)}


def test_a_number_that_the_gm_wrote_is_part_of_the_name(play):
    play.do("add Unit 7 --health 5 --hidden", "add Guard 3 --health 5", "add Guard 9 --health 5")
    play.do("start", "reveal Unit")
    assert [one["name"] for one in play.shown["combatants"]][2:] == ["Unit 7", "Guard 3", "Guard 9"]


def test_a_library_entry_keeps_its_side_and_its_place(play):
    folder = folders.library_folder()
    folder.mkdir(parents=True, exist_ok=True)
    entries = "{heroes: [{name: Keth}], foes: [{name: Spy, health: 4, hidden: true, arrives: 3}]}"
    (folder / "mine.yaml").write_text(entries)
    assert "Keth joins the heroes" in play.do("add Keth", "add Spy", "add Keth --side foes")
    spy = play.state.find("Spy")
    assert (spy.hidden, spy.waiting, play["Keth 2"]["side"]) == (True, True, "foes")


@pytest.mark.parametrize("unseen", ["--hidden", "--arrives 3"])
def test_minions_who_join_unseen_are_a_squad_of_their_own(play, unseen):
    play.do("add Rat --health 3 --minion --count 4", "start", f"add Rat --join Rat --count 2 {unseen}")
    squads = [(one.minions, one.concealed) for one in play.state.side("foes")[1:]]
    assert squads == [(4, False), (2, True)]


@pytest.mark.parametrize("option", ["--health 9", "--side heroes", "--group gang"])
def test_joining_a_squad_drops_no_option_in_silence(play, option):
    play.do("add Rat --health 3 --minion --count 4")
    play.rejects(f"add Rat --join Rat {option}", f"leave out {option.split()[0]}")
