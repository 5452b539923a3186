import pytest

from tests.cli.running import combatant, refused, run, shown
from tests.session.saving import checkpoint_of, rewrite


def test_new_joins_files_and_never_overwrites(here, ford):
    (here / "more.yaml").write_text("rules: enigma\nfoes: [{name: Wolf, health: 5}]")
    assert "both.jsonl" in run("new", "both", "ford.yaml", "more.yaml").stdout
    assert (shown("both")["rules"], len(shown("both")["combatants"])) == ("enigma", 5)
    content = ford.read_bytes()
    assert "already exists" in refused("new", "ford", "more.yaml")
    assert ford.read_bytes() == content


def test_new_takes_a_path_and_needs_no_file(here):
    run("new", "./deep/empty", "--rules", "Draw-Steel")
    assert shown(here / "deep" / "empty.jsonl")["rules"] == "draw-steel"
    assert "empty" in run("show", "deep/empty").stdout


def test_files_that_disagree_need_rules(here):
    for rules in ("enigma", "hybrid"):
        (here / f"{rules}.yaml").write_text(f"rules: {rules}\nfoes: [{{name: Wolf, health: 5}}]")
    assert "--rules" in refused("new", "x", "enigma.yaml", "hybrid.yaml")
    run("new", "x", "enigma.yaml", "hybrid.yaml", "--rules", "draw-steel")
    assert shown("x")["rules"] == "draw-steel"


def test_a_bad_file_makes_no_save(here, home):
    (here / "bad.yaml").write_text("foes:\n  - name: Wolf\n    helth: 5")
    assert "bad.yaml, line 3" in refused("new", "x", "bad.yaml")
    assert "absent.yaml" in refused("new", "x", "absent.yaml")
    assert "Cannot create" in refused("new", "ford.yaml/x")
    assert not (home / "saves").exists()


def test_a_seed_fixes_the_dice():
    for name, seed in (("a", 1), ("b", 1), ("c", 2)):
        run("new", name, "ford.yaml", "--seed", seed)
    a, b, c = (run("do", name, "temp 100d1000 Ogre").stdout for name in "abc")
    assert a == b != c


def test_list_puts_the_last_played_first(ford):
    run("new", "later")
    assert [line.split()[0] for line in run("list").stdout.splitlines()] == ["later", "ford"]
    run("do", "ford", "start")
    checkpoint_of(ford).unlink()
    first = run("list").stdout.splitlines()[0]
    assert first.startswith("ford") and first.endswith("Ford · hybrid")


def test_list_with_no_saves_and_where(home):
    assert run("list").stdout == "" and "tracker demo" in run("list").stderr
    places = [line.split(maxsplit=1)[1] for line in run("where").stdout.splitlines()]
    assert places == [str(home / name) for name in ("saves", "library", "config.toml", "encounters")]


@pytest.mark.parametrize(
    ("number", "change"),
    [
        (1, lambda line: line.replace(b'"version":2', b'"version":3')),
        (1, lambda _: b"[]\n"),
        (3, lambda line: b"?" + line),
        (4, lambda line: line.replace(b'"after":39', b'"after":38')),
    ],
)
def test_every_subcommand_names_the_damaged_line(ford, number, change):
    run("do", "ford", "start", "damage 1 Ogre", "next")
    rewrite(ford, number, change)
    content = ford.read_bytes()
    for arguments in ([], ["open", "ford"], ["show", "ford"], ["recap", "ford"], ["do", "ford", "next"]):
        assert f"ford.jsonl, line {number}: " in refused(*arguments)
    assert f"cannot be opened: line {number}: " in run("list").stdout
    assert ford.read_bytes() == content


def test_the_rescue_that_the_error_advertises(ford):
    run("do", "ford", "start", "damage 7 Ogre", "damage 2 Imp")
    rewrite(ford, 4, lambda line: line[:20] + b"\n")
    told = run("rescue", refused("show", "ford").split('"')[-2]).stdout
    assert "ford-rescued.jsonl with 3 commands" in told and "line 4: it is not JSON" in told
    assert combatant("ford-rescued", "Imp")["health"] == 7
    assert "Nothing was left out" in run("rescue", "ford-rescued", "again").stdout
    assert "already exists" in refused("rescue", "ford", "again")


def test_play_leaves_the_library_alone_and_every_field_is_saved(home):
    entry = home / "library" / "wisp.yaml"
    entry.parent.mkdir(parents=True)
    entry.write_text("name: Marsh Wisp\nhealth: 22\n")
    run("new", "bog", "ford.yaml")
    run(
        "do",
        "bog",
        "add Marsh Wisp",
        "set Marsh max_health 17",
        "set Marsh hidden yes",
        "set Marsh name Glim",
    )
    run("do", "bog", "start", "focus Zoë Veil", "damage 2 Zoë")
    glim = combatant("bog", "Glim")
    assert (glim["hidden"], glim["health"], glim["max_health"]) == (True, 17, 17)
    assert shown("bog")["pending"] == [{"kind": "endure", "who": "Zoë"}]
    assert entry.read_text() == "name: Marsh Wisp\nhealth: 22\n"
    assert "22" in run("library", "Marsh Wisp").stdout
