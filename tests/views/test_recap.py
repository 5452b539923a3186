import json

import pytest
from click.testing import CliRunner
from markdown_it import MarkdownIt

from tests.playing import encounter
from tests.random_play import random_play
from tests.views.stories import Story
from tracker.cli.root import tracker
from tracker.model.evolve import steps
from tracker.model.lines import words
from tracker.model.terms import RULES_NAMES
from tracker.session import folders
from tracker.session.open_save import new_save
from tracker.views.cells import width_of
from tracker.views.players import project
from tracker.views.recap import Summary, recap

FIGHT = """
name: The Vault
heroes: [{name: Aria, health: 30}, {name: Bram, health: 20}]
foes:
  - {name: Ogre, health: 40, immunities: {fire: 2}, characteristics: {might: 3}}
  - {name: Lurker, health: 9, hidden: true}
"""
PLAYED = [
    "start",
    "focus Aria Veil",
    'hit "10 fire damage; A < 1 prone; M < 1 dazed" Ogre',
    "next",
    "damage 4 Aria",
    "roll 5",
    "next Lurker",
    "damage 3 Bram",
    "next",
    "break Aria",
    "end",
]
MARKDOWN = MarkdownIt("gfm-like")


def summary(commands, width):
    fight = Summary()
    for command in commands:
        fight.add(command)
    return fight.lines(width)


def written(story, players=False):
    told = project(story.state, story.commands) if players else (story.state, story.commands)
    return "\n".join(recap(*told))


def test_a_fight_round_by_round_then_its_totals_and_the_party():
    text = written(Story(FIGHT, *PLAYED))
    assert [row for row in text.splitlines() if row.startswith("#")] == [
        "# The Vault",
        "## Before the fight",
        "## Fight 1",
        "### Round 1",
        "### Round 2",
        "### Totals",
        "### How the party stands",
    ]
    assert "- Ogre's turn\n  - Aria 30 → 26" in text
    assert [row for row in text.splitlines() if row.startswith("| ")][1:] == [
        "| Aria | 8 | 4 | 1 | 0 | 1 | 1 |",
        "| Bram | 0 | 3 | 0 | 0 | 0 | 0 |",
        "| Ogre | 4 | 8 | 0 | 1 | 0 | 0 |",
        "| Lurker | 3 | 0 | 0 | 0 | 0 | 0 |",
        "| Hero | Health | Notes |",
        "| Aria | 26/30 |  |",
        "| Bram | 17/20 |  |",
    ]


def test_the_players_totals_give_away_no_immunity_and_no_hidden_foe():
    text = written(Story(FIGHT, *PLAYED), players=True)
    assert "| Aria | 10 | 4 | 1 | 0 | 1 | 1 |" in text and "| Ogre | 4 | 10 | 0 | 1 | 0 | 0 |" in text
    assert "Lurker" not in text and "immunity" not in text


def test_each_fight_has_its_own_totals():
    story = Story(FIGHT, *PLAYED, "heal 2 Aria", "add Wolf --health 9", "start", "damage 5 Wolf")
    second = written(story).split("## After fight 1")[1]
    assert "## Fight 2" in second and "### Totals so far" in second
    assert "| Aria | 5 | 0 | 0 | 0 | 0 | 0 |" in second and "| Aria | 28/30 |" in second
    assert words(summary(story.commands, 76)[0]) == "1 round so far"
    assert "Ogre" not in "".join(map(words, summary(story.commands, 76)))


INLINE = ["*Orc* | <b>", "_Orc_", "~~Orc~~", "`Orc`", "[a](b)", "![a](b)", "&amp;", "Orc\\", "Orc\\|"]
BLOCKS = ["1. Orc", "2) Orc", "1.", "- Orc", "+", "---", "# Orc #", "> Orc"]
ADDRESSES = ["www.example.com", "http://example.com", "a@example.com"]


@pytest.mark.parametrize("name", [*INLINE, *BLOCKS, *ADDRESSES])
@pytest.mark.parametrize("players", [False, True])
def test_a_name_stays_plain_text(name, players):
    def parsed(name):
        fight = {"name": name, "heroes": [{"name": name, "health": 9}], "foes": [{"name": "Z", "health": 5}]}
        story = Story(json.dumps(fight), "start", "damage 2 Z")
        return MARKDOWN.parse(written(story, players))

    tokens = parsed(name)
    assert [token.type for token in tokens] == [token.type for token in parsed("Plain")]
    inline = [child for token in tokens for child in token.children or ()]
    assert {child.type for child in inline} == {"text"}
    texts = [child.content for child in inline]
    assert texts.count(name) == (2 if players else 3) and f"{name}'s turn" in texts


def test_the_summary_draws_the_same_totals_as_bars():
    rows = [words(each).rstrip() for each in summary(Story(FIGHT, *PLAYED, "heal 4 Aria").commands, 41)]
    assert rows[:7] == [
        "The fight took 2 rounds",
        "",
        "Damage     dealt           taken",
        "Aria       8 ▆▆▆▆▆▆▆▆▆▆▆▆  4 ▆▆▆▆▆▆",
        "Bram       0               3 ▆▆▆▆",
        "Ogre       4 ▆▆▆▆▆▆        8 ▆▆▆▆▆▆▆▆▆▆▆▆",
        "Lurker     3 ▆▆▆▆          0",
    ]
    assert rows[-2].endswith("26/30")


@pytest.mark.parametrize("rules", RULES_NAMES)
def test_any_play_is_retold_as_lists_and_tables_of_plain_text(rules):
    commands = [list(steps(move.before, move.outcome.events)) for move in random_play(rules, 1, 400)]
    state = commands[-1][-1].after
    for told in ((state, commands), project(state, commands)):
        tokens = MARKDOWN.parse("\n".join(recap(*told)))
        assert {child.type for token in tokens for child in token.children or ()} == {"text"}
        assert not {"code_block", "html_block", "ordered_list_open"} & {token.type for token in tokens}
    for width in (20, 76):
        assert max(map(width_of, summary(commands, width))) <= width


def test_the_command_leaves_out_what_was_undone():
    new_save(folders.named_save("vault"), encounter(FIGHT))
    run = CliRunner().invoke
    run(tracker, ["do", "vault", "start", "damage 13 Bram", "undo", "damage 2 Bram"])
    for flags, secrets in (([], True), (["--players"], False)):
        text = run(tracker, ["recap", "vault", *flags]).output
        assert "Bram 20 → 18" in text and "13" not in text
        assert ("Lurker" in text) == secrets


def totals(story):
    rows = [row.strip("| ").split(" | ") for row in written(story).splitlines() if row.count("|") == 8]
    return {name: (int(dealt), int(taken)) for name, dealt, taken, *_ in rows[2:]}


def test_totals_count_the_health_that_was_really_lost():
    story = Story(FIGHT, "start", "temp 5 Ogre", "damage 99 Ogre")
    assert totals(story) == {"Aria": (40, 0), "Ogre": (0, 40)}


def test_an_ally_on_turn_is_not_credited_even_where_an_older_save_names_them():
    story = Story(FIGHT, "start", "damage 6 Bram")
    assert totals(story) == {"Bram": (0, 6)}
    aria = story.state.active
    story.with_events(lambda event: event.but(source=aria) if event.type == "damaged" else event)
    assert totals(story) == {"Bram": (0, 6)}
    assert "| Aria | 6" not in written(story, players=True)


@pytest.mark.parametrize("players", [False, True])
def test_a_villain_action_has_its_own_heading(players):
    fight = """
    heroes: [{name: Aria, health: 30, abilities: [{name: Jab, effect: 1 damage}]}]
    foes: [{name: Ogre, health: 40, abilities: [{name: Roar, action: villain, effect: 2 damage}]}]
    """
    text = written(Story(fight, "start", "use Ogre Roar Aria", "use Aria Jab Ogre"), players)
    assert "- Aria's turn\n- Ogre's villain action\n  - Ogre: Roar on Aria" in text
    assert "\n- Aria's turn goes on\n  - Aria: Jab on Ogre" in text


STEEL = """
rules: draw-steel
heroes: [{name: Pell, health: 18}]
foes: [{name: Boss, health: 90, abilities: [{name: Roar, action: villain, effect: 3 damage}]}]
"""


def test_what_lies_past_a_hero_s_death_is_overkill():
    story = Story(STEEL, "start foes", "next Boss", "damage 20 Pell")
    assert "| Pell | 0 | 20 |" in written(story)
    text = written(story.do("damage 60 Pell", "damage 5 Pell --force"))
    assert "| Pell | 0 | 27 |" in text and "| Boss | 27 | 0 |" in text


def test_called_damage_after_a_villain_action_belongs_to_the_turn():
    text = written(Story(STEEL, "start", "next Pell", "use Boss Roar Pell", "damage 1 Pell", "damage 4 Boss"))
    assert "(1 damage)\n- Pell's turn goes on\n  - Boss 90 → 86" in text


def test_a_potency_called_on_an_ally_is_not_credited_to_whoever_is_acting():
    called = 'hit "3 damage; A < 1 prone" Bram'
    assert "| Aria | 0 | 0 | 1 |" not in written(Story(FIGHT, "start", called))
    assert "| Aria | 3 | 0 | 1 |" in written(Story(FIGHT, "start", f"{called} --source Aria"))


@pytest.mark.parametrize(("given", "dealer"), [("Bo", None), ("Bo --source Ada", "Ada"), ("Imp", "Ada")])
def test_called_damage_that_comes_later_is_credited_as_called_damage_is(given, dealer):
    fight = "heroes: [{name: Ada, health: 9}, {name: Bo, health: 9}]\nfoes: [{name: Imp, health: 9}]"
    story = Story(fight, "start", f'hit "3 fire (start)" {given}', "next", "next")
    (hurt,) = [it.event for steps in story.commands for it in steps if it.event.type == "damaged"]
    assert hurt.source == (dealer and story.state.find(dealer).id)
