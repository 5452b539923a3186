"""The lines of a save: a header, then one entry for each command, undo and redo."""

from codecs import BOM_UTF8
from typing import Annotated, Any

from pydantic import Field
from pydantic_core import from_json, to_json

from tracker.model.base import Count, Frozen, Name, Positive, Text
from tracker.model.commands import Command, Damage, Heal, Hit, Impose, Roll, Use
from tracker.model.encounter import Rulings
from tracker.model.errors import TrackerError
from tracker.model.events import Event, Noted
from tracker.model.state import State
from tracker.model.terms import RulesName

FORMAT = "combat-tracker"
VERSION = 1

# Commands that the GM may want to reopen. They are a convenience: replay reads only the events.
_REOPENABLE: dict[str, type[Command]] = {
    kind.__name__.lower(): kind for kind in (Use, Damage, Hit, Heal, Impose, Roll)
}


class NewerFormat(TrackerError):
    """The save is sound, but a later release wrote it."""


class Header(Frozen):
    format: str = FORMAT
    version: Positive = VERSION
    name: Name
    rules: RulesName
    rulings: Rulings = Field(default_factory=Rulings)
    seed: int
    setup: Count = 0
    """How many commands made the save, and so cannot be undone."""
    hints: tuple[Text, ...] = ()

    @property
    def opening(self) -> State:
        return State(name=self.name, rules=self.rules, rulings=self.rulings)

    def line(self) -> bytes:
        return self.model_dump_json().encode() + b"\n"


class Entry(Frozen):
    n: int
    """Its place in the file, so that a lost or repeated line is noticed."""
    events: tuple[Annotated[Event, Field(discriminator="type")], ...] = ()
    undo: Count = 0
    redo: Count = 0
    command: dict[str, Any] | None = None
    dice: int | None = None
    """The earlier line whose dice it used again."""

    def line(self) -> bytes:
        fields = {name: value for name, value in self.__dict__.items() if value}
        if self.events:
            fields["events"] = [{"type": e.type, **e.model_dump(exclude_defaults=True)} for e in self.events]
        return to_json(fields) + b"\n"

    def reopened(self) -> Command | None:
        fields = dict(self.command or {})
        try:
            return _REOPENABLE[fields.pop("verb")].model_validate(fields)
        except (KeyError, TypeError, ValueError):
            return None


def recorded(command: Command) -> dict[str, Any] | None:
    verb = type(command).__name__.lower()
    return {"verb": verb, **command.model_dump(exclude_defaults=True)} if verb in _REOPENABLE else None


def read_header(line: bytes) -> Header:
    """Raises ValueError for what is no header."""
    try:
        fields = from_json(line.removeprefix(BOM_UTF8))
    except ValueError:
        fields = None
    if not isinstance(fields, dict) or fields.get("format") != FORMAT:
        raise ValueError("it is not the first line of a Combat Tracker save")
    if isinstance(version := fields.get("version"), int) and version > VERSION:
        raise NewerFormat(f"it is in format {version}, and this release reads up to format {VERSION}")
    return Header.model_validate(fields)


def gap(number: int, text: str) -> Entry:
    """Stands in for a lost command, so that the log tells of it and undo still counts right."""
    return Entry(n=number, events=(Noted(kind="warning", text=text),))
