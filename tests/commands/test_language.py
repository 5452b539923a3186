"""Reading a line, the messages for a bad one, and the manual."""

import re
from pathlib import Path

import pytest

from tests.playing import Play, command
from tracker.commands.language import completions
from tracker.commands.verbs import verbs
from tracker.model.errors import TrackerError

FIGHT = """
heroes: [{name: D'arc, health: 20, abilities: [{name: Storm Maul, tiers: [1, 2, 3]}]}]
foes: [{name: Ogre, health: 40}, {name: Cave Bat, health: 5}]
"""
MANUAL = Path(__file__).parents[2] / "docs" / "commands.md"


@pytest.fixture
def play():
    return Play(FIGHT, "start")


def test_quotes_group_and_an_apostrophe_is_a_letter(play):
    play.do("--force DAMAGE 2 d'arc “cave bat”", 'use D\'arc "storm maul" Ogre --tier 3 --extra "Ogre=-1"')
    assert [one["health"] for one in play.shown["combatants"]] == [18, 38, 3]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("damage 7x Ogre", '"7x" is not a whole number or dice, such as 7 or 2d6+1. Did you mean "7"?'),
        ("damage 2d6+ Ogre", 'Did you mean "2d6"?'),
        ("damage 0d6 Ogre", "roll 1 to 100 dice"),
        ("damage 7 Orge", 'There is no combatant "Orge". Did you mean "Ogre"?'),
        ("damage 7 Ogre o", "Ogre is named twice."),
        ("damage 7 Ogre*2", "Ogre is not a squad"),
        ("damage 7", "Usage: damage N WHO..."),
        ("damage 7 Ogre --type fier", 'Did you mean "fire"?'),
        ("damage 7 Ogre --tipe fire", 'damage has no option "--tipe". Did you mean "--type"?'),
        ("next --froce", 'Did you mean "--force"?'),
        ("damge 7 Ogre", 'There is no command "damge". Did you mean "damage"?'),
        ('hit "7 Ogre', "A double quote is not closed."),
        ('use d "Strom Maul" Ogre', 'Did you mean "Storm Maul"?'),
        ("use d Storm Ogre --roll 1x", 'Did you mean "1"?'),
        ("use d Storm Ogre --tier 4", 'tier cannot be "4". Choose from: 1, 2, 3.'),
        ("use d Storm Ogre --edges -1", "edges must be at least 0, not -1."),
        ("use d Storm Ogre --edges Cave=1", "Cave Bat is adjusted, but is not a target."),
        ("add Wolf --health 5 --count 501", "count must be at most 500, not 501."),
        ("add Zzyzx", "To make one up, give --health."),
        ("set Ogre helth 5", 'Did you mean "health"?'),
        ("set Ogre health 5x", 'Did you mean "5"?'),
        ("set Ogre save_on 12", "save_on must be at most 11, not 12."),
        ('set Ogre name ""', "a name cannot be empty."),
        ("condition prone Ogre --until eott", 'Did you mean "eot"?'),
        ("check d endur3 4", 'Did you mean "endure"?'),
        ("recover d", 'The hybrid rules have no "recover".'),
        ("load ~nobody-at-all/fight.yaml", "fight.yaml"),
        pytest.param(f'hit "A < 1 {"1, " * 3000}1" Ogre', "longer than the limit", id="swelling text"),
    ],
)
def test_a_message_names_the_cause_and_the_nearest_word(play, text, message):
    with pytest.raises(TrackerError, match=re.escape(message)):
        play.do(text)


@pytest.mark.parametrize(
    ("begun", "lines"),
    [
        ("dam", ["damage"]),
        ("damage 7 ca", ['damage 7 "Cave Bat"']),
        ("damage 7 o --t", ["damage 7 o --type"]),
        ("damage 7 o --type f", ["damage 7 o --type fire"]),
        ("use d st", ['use d "Storm Maul"']),
    ],
)
def test_completion(play, begun, lines):
    assert completions(begun, play.state) == lines


@pytest.mark.parametrize("name", verbs())
def test_the_manual_lists_each_verb_with_its_options(name):
    manual = MANUAL.read_text(encoding="utf-8").splitlines()
    rows = [row for row in manual if re.match(rf"\| `{name}[ `]", row)]
    assert rows
    rows += [row for row in manual if row.startswith("| `--")] if name in ("use", "take") else []
    options = {
        option for parameter in verbs()[name].params for option in parameter.opts if option.startswith("--")
    }
    assert options <= set(re.findall(r"--[\w-]+", " ".join(rows)))


def test_the_manuals_examples_run():
    text = MANUAL.read_text(encoding="utf-8")
    examples = re.findall(r"```yaml\n(.*?)```\s*```text\n(.*?)```", text, re.DOTALL)
    assert len(examples) == text.count("```text") == 3
    for fight, lines in examples:
        play = Play(fight)
        assert not re.search("Warning|Forced", play.do(*lines.splitlines()))


def test_any_command_takes_force(play):
    assert command(play.state, "undo --force").force
