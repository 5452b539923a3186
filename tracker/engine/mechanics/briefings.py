"""The GM's own words: a fight's name, its objective and its notes, and lines written into the log."""

from collections.abc import Iterator
from textwrap import shorten

from click import argument

from tracker.engine.decision import Decision
from tracker.engine.dialog import Dialog, WhatWords
from tracker.engine.grammar import WORDS
from tracker.engine.mechanic import Mechanic
from tracker.model.base import Text
from tracker.model.commands import Add, Command
from tracker.model.encounter import Briefing
from tracker.model.errors import TrackerError
from tracker.model.events import Briefed, Noted
from tracker.model.evolve import Step
from tracker.model.lines import Line, Span, dim, joined, line
from tracker.model.words import fold

BRIEFINGS = Mechanic("objectives and notes")

_IN_THE_LOG = 300


class Note(Command):
    text: Text


class Objective(Command):
    text: Text


def _brief(decision: Decision, briefing: Briefing) -> None:
    if briefing != decision.state.briefing:
        decision.emit(Briefed(briefing=briefing))


@BRIEFINGS.on(Add)
def _with_an_encounter(decision: Decision, command: Add) -> None:
    """A second encounter only reinforces the first, which keeps its name and its objective."""
    if not (new := command.briefing):
        return
    old = decision.state.briefing
    if old.name and not decision.before.side("foes"):  # its foes were taken away unfought
        old = Briefing()
    name = old.name or (None if decision.before.in_combat else new.name)
    other_aim = (
        [f"Objective: {new.objective}"] if old.objective and new.objective not in ("", old.objective) else []
    )
    notes = tuple(dict.fromkeys([*old.notes, *other_aim, *new.notes]))
    _brief(decision, Briefing(name=name, objective=old.objective or new.objective, notes=notes))
    for note in notes[len(old.notes) :]:
        decision.emit(Noted(kind="reminder", text=shorten(note, _IN_THE_LOG, placeholder="…")))


@BRIEFINGS.on(Add)
def _under_other_rules(decision: Decision, command: Add) -> None:
    rulings = decision.state.rulings
    resets = rulings.escalation_resets or decision.rules.escalation_resets
    in_play = dict(rulings) | {"rules": decision.state.rules, "escalation_resets": resets}
    for name, value in command.written_for.items():
        if value not in (None, in_play[name]):
            decision.warn(
                f"The encounter has {name}: {value}, but this save keeps {in_play[name] or 'none'}."
            )


@BRIEFINGS.on(Objective)
def _set_objective(decision: Decision, command: Objective) -> None:
    _brief(
        decision, decision.state.briefing.but(objective="" if fold(command.text) == "none" else command.text)
    )


@BRIEFINGS.on(Note)
def _write(decision: Decision, command: Note) -> None:
    if not command.text:
        raise TrackerError("A note needs some words.")
    decision.emit(Noted(kind="written", text=command.text))


@BRIEFINGS.says(Briefed)
def _briefed(step: Step, event: Briefed) -> Line:
    def news(old: Briefing, new: Briefing) -> Iterator[Line]:
        if new.name and new.name not in (old.name, step.after.name):
            yield line(dim("Encounter: "), Span(new.name, "accent"))
        if new.objective != old.objective:
            yield line(dim("Objective: "), new.objective or "none")

    return joined(news(step.before.briefing, event.briefing))


@BRIEFINGS.verb("note")
@argument("text", type=WORDS)
def _note_verb(text: str) -> Command:
    """Write a line in the log, for the GM alone."""
    return Note(text=text)


@BRIEFINGS.verb("objective")
@argument("text", type=WORDS, metavar="TEXT|none")
def _objective_verb(text: str) -> Command:
    """Say what this fight is for. It stays on screen until the fight ends."""
    return Objective(text=text)


@BRIEFINGS.key("note", '"', "Write a note in the log, for you alone", "Turns")
def _note_key(*_: object) -> Dialog:
    return WhatWords("Note", lambda text: Note(text=text))
