"""A mechanic that only this file knows, played through every front end."""

import json

import pytest
from click import argument

from tests.cli.running import combatant, refused, run, shown
from tests.playing import Play
from tests.seat import Seat
from tests.views.stories import Story, everything, log, screen
from tracker import rulesets
from tracker.engine.dialog import ForEach
from tracker.engine.display import CardRow, CardRows, JsonKey, Pool, TablePool
from tracker.engine.grammar import NUMBER, WHO
from tracker.engine.mechanic import Mechanic
from tracker.engine.ruleset import Ruleset
from tracker.model.commands import Command
from tracker.model.events import Counted
from tracker.model.lines import line
from tracker.views.players import project

FIGHT = """
heroes: [{name: Aria, health: 20}, {name: Bram, health: 20}]
foes: [{name: Ogre, health: 40}]
"""


class Haunt(Command):
    who: int
    by: int = 1


def dread(public=False):
    mechanic = Mechanic("dread")
    mechanic.declare(Pool("dread", "dread", public=public))
    mechanic.declare(TablePool("gloom", lambda state: line(f"Gloom {state.count('gloom')}"), public=public))
    mechanic.declare(JsonKey("doomed", lambda _, one: one.count("dread") >= 3))

    @mechanic.on(Haunt)
    def _haunt(decision, command):
        decision.count(command.who, "dread", decision[command.who].count("dread") + command.by, "haunted")
        decision.count(None, "gloom", decision.state.count("gloom") + command.by, "haunted")
        decision.count(command.who, "omens", decision[command.who].count("omens") + 1, "never declared")

    @mechanic.verb("haunt")
    @argument("who", type=WHO)
    @argument("by", type=NUMBER, default=1)
    def _haunt_verb(who, by):
        """Add to a creature's dread."""
        return Haunt(who=who, by=by)

    @mechanic.key("haunt", "ctrl+g", "Haunt a creature")
    def _haunt_key(now, cursor):
        return ForEach("Haunt", lambda who: Haunt(who=who))

    @mechanic.answers(CardRows)
    def _doom(now, question):
        if question.who.count("dread") >= 3:
            yield CardRow("lists", line("Doomed by dread"))

    @mechanic.says(Counted)
    def _told(step, event):
        if event.counter == "dread":
            return line(f"{step.after.combatants[event.who].name} shivers: dread {event.after}")
        return None

    return mechanic


@pytest.fixture(autouse=True)
def listed(monkeypatch):
    """Stands for the one line in a ruleset's list."""
    hybrid = rulesets.RULESETS["hybrid"]

    def list_it(mechanic):
        extended = Ruleset("hybrid", hybrid.order, hybrid.vitality, [*hybrid.mechanics, mechanic])
        monkeypatch.setitem(rulesets.RULESETS, "hybrid", extended)

    list_it(dread())
    return list_it


def test_by_its_key_it_reaches_the_log_the_card_and_the_help():
    seat = Seat(FIGHT)
    assert "Aria shivers: dread 1" in seat.type("«ctrl+g»a⏎")
    assert "Doomed" not in seat.type("«ctrl+g»a⏎")
    drawn = seat.type("«ctrl+p»haunt a creature⏎a⏎")
    assert "Doomed by dread" in drawn and "20/20 dread 3" in " ".join(drawn.split()) and "Gloom 3" in drawn
    assert "Doomed" not in seat.type("u")
    seat.type("?")
    assert "Haunt a creature" in seat.screen(height=300)


def test_the_command_line_plays_corrects_and_shows_it(tmp_path):
    (tmp_path / "fight.yaml").write_text(FIGHT, encoding="utf-8")
    run("new", "night", tmp_path / "fight.yaml")
    told = run("do", "night", "haunt Aria", "damage 4 Ogre", "haunt Aria 2").stdout
    assert "Aria shivers: dread 3" in told and "Gloom 1 → 3" in told
    assert [combatant("night", "Aria")[key] for key in ("dread", "doomed")] == [3, True]
    told = run("do", "night", "amend 3 haunt Bram 5", "set Aria dread -1").stdout
    assert "Bram dread 0 → 5" in told and "Gloom 3 → 7" in told
    assert [one["dread"] for one in shown("night")["combatants"]] == [1, 5, 0]
    assert shown("night")["gloom"] == 7
    assert "haunt Bram 5" in json.dumps(json.loads(run("history", "night", "--json").stdout))
    run("new", "other", "--rules", "enigma")
    run("do", "other", "add Imp --health 3")
    assert combatant("other", "Imp")["dread"] is None
    assert "enigma" in refused("do", "other", "haunt Imp")


def test_its_command_reopens_at_the_table():
    seat = Seat(FIGHT, ":haunt Aria 2⏎")
    assert ":amend 1 haunt Aria 2" in seat.type("e")
    seat.type("⌫4⏎")
    assert seat["Aria"]["dread"] == 4


def seen(*commands):
    story = Story(FIGHT, "start", *commands)
    projected = project(story.state, story.commands)
    return projected.state, list(projected.story), everything(story.state, story.commands)


def test_the_players_learn_nothing_of_it():
    assert Play(FIGHT, "haunt Aria 3")["Aria"]["doomed"]
    assert seen("haunt Aria 3", "haunt Ogre", "damage 2 Aria") == seen("damage 2 Aria")


def test_the_players_see_what_it_declares_public_but_never_of_a_foe(listed):
    listed(dread(public=True))
    story = Story(FIGHT, "start", "haunt Aria 3", "haunt Ogre 4")
    told = "\n".join(log(story))
    assert "dread 3" in screen(story.state) and "Gloom 7" in screen(story.state)
    assert "Aria shivers" in told and "Gloom 0 → 3" in told
    assert "dread 4" not in screen(story.state) + told and "omens" not in told
    assert project(story.state).state.find("Aria").counters == {"dread": 3}
