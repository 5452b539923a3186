"""The lines of a save: a header, then one for each command, undo, redo and correction."""

from codecs import BOM_UTF8, BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Sequence
from typing import Annotated, Any, Literal

from pydantic import Field, ValidationError
from pydantic_core import from_json, to_json

from tracker.model.base import Count, Frozen, Name, Positive, Text
from tracker.model.causes import cause
from tracker.model.commands import Command, Redo, Undo
from tracker.model.encounter import Rulings
from tracker.model.errors import TrackerError
from tracker.model.events import Event, Noted
from tracker.model.state import State
from tracker.model.terms import RulesName
from tracker.model.words import clean
from tracker.session import checksum
from tracker.session.consistency import check_arithmetic

FORMAT = "combat-tracker"
VERSION: Literal[2] = 2
GM = "gm"
UTF16 = (BOM_UTF16_LE, BOM_UTF16_BE)
"""How a save begins that has been through PowerShell's `>`."""

_CHANGED = "it has changed since it was written, for its checksum does not match"


class NewerFormat(TrackerError):
    """A later release wrote it."""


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

    def encoded(self) -> bytes:
        return checksum.added(self.model_dump_json().encode())


class Record(Frozen):
    """One command, and all that it did."""

    by: str = ""
    """Who gave it. Format 1 does not say."""
    serial: int = 0
    """The number of the line that first stored it, which fixes its dice and the ids of what it makes."""
    command: dict[str, Any] | None = None
    """Only a correction reads it, so one that this release cannot read does not keep a save shut."""
    events: tuple[Annotated[Event, Field(discriminator="type")], ...] = ()
    notes: tuple[Text, ...] = ()
    """What corrections have dropped just after it."""

    @property
    def logged(self) -> tuple[Event, ...]:
        return self.events + tuple(Noted(kind="note", text=note) for note in self.notes)

    @property
    def of_format_1(self) -> bool:
        return not self.by

    def asked(self) -> Command | None:
        """Format 1 has `verb` for `kind`, and keeps only enough of a few commands to reopen them."""
        fields = dict(self.command or {})
        try:
            return Command.kinds[fields.pop("kind", None) or fields.pop("verb")].model_validate(fields)
        except (KeyError, TypeError, ValueError):
            return None

    def stored(self) -> dict[str, Any]:
        fields = {name: value for name, value in self.__dict__.items() if value}
        if self.events:
            fields["events"] = [{"type": e.type, **e.model_dump(exclude_defaults=True)} for e in self.events]
        return fields

    def as_json(self) -> bytes:
        return to_json(self.stored())


class JournalLine(Record):
    """A record, a move through those before it, or a correction."""

    n: int
    """Its place in the file, so that a lost or repeated line is noticed."""
    upgrade_to_read_on: Literal[2] | None = None
    """On the first line of this format in an older save. The release that refuses the field names it."""
    skips: Count = 0
    """How many numbers a rescue left out before it."""
    position: int | None = None
    """After an undo or a redo, where that led. A rescue can then repeat one that is lost."""
    undo: Count = 0
    redo: Count = 0
    rewind: Count = 0
    replaces: Count = 0
    records: tuple[Record, ...] = ()
    """What stands in place of the commands that it replaces."""
    dice: int | None = None
    """Format 1's `serial`."""
    sum: str = ""

    @property
    def moves(self) -> bool:
        return bool(self.undo or self.redo or self.rewind)

    @property
    def ends_in_a_new_command(self) -> bool:
        return any(last.serial == self.n for last in self.records[-1:])

    def record(self, nth: int = 0) -> Record:
        if self.replaces:
            return self.records[nth]
        serial = self.serial or self.dice or self.n
        return Record.model_construct(by=self.by, serial=serial, command=self.command, events=self.events)

    def encoded(self, records: Sequence[bytes] = ()) -> bytes:
        """A correction's records come as JSON, since turning them all into that takes long."""
        assert not self.records
        start = {"n": self.n, "upgrade_to_read_on": self.upgrade_to_read_on, "by": self.by}
        fields = {**start, "position": self.position} | self.but(sum="").stored()
        text = to_json({name: value for name, value in fields.items() if value is not None})
        return checksum.added(b'%s,"records":[%s]}' % (text[:-1], b",".join(records)) if records else text)


def recorded(command: Command) -> dict[str, Any]:
    return {"kind": command.kind, **command.model_dump(mode="json", exclude_defaults=True)}


def move(command: Undo | Redo, by: str = GM) -> JournalLine:
    return JournalLine.model_validate({"n": 0, "by": by, command.way: command.steps})


def gap(text: str) -> JournalLine:
    """Stands in for a lost command, so that the log tells of it and undo still counts right."""
    return JournalLine(n=0, by=GM, events=(Noted(kind="warning", text=text),))


def read_header(line: bytes) -> Header:
    """Raises ValueError for what is no header."""
    if line.startswith(UTF16):
        raise ValueError("another program has written it as UTF-16")
    line = line.removeprefix(BOM_UTF8)
    try:
        fields = from_json(line)
    except ValueError:
        fields = None
    if not isinstance(fields, dict) or fields.get("format") != FORMAT:
        raise ValueError("it is not the first line of a Combat Tracker save")
    if isinstance(version := fields.get("version"), int) and version > VERSION:
        raise NewerFormat(f"it is in format {version}, and this release reads up to format {VERSION}")
    summed = fields.pop("sum", None) is not None
    if (summed or version != 1) and not checksum.holds(line):
        raise ValueError(_CHANGED)
    return Header.model_validate(fields)


def read_line(line: bytes, checked: bool) -> JournalLine:
    """Raises ValueError for damage. Once the lines are `checked`, all that follow need a checksum.

    The first such line of an older save shows itself by three fields, so no one mishap makes it unchecked.
    """
    sound = checksum.holds(line)
    try:
        found = JournalLine.model_validate_json(line)
    except ValidationError as error:
        if line.lstrip().startswith(b'{"format":'):
            raise ValueError("another save begins here") from error
        if sound:
            raise NewerFormat(f"a later release wrote it ({fault_of(error)})") from error
        raise
    if not sound:
        if checked or found.sum or found.by or found.upgrade_to_read_on:
            raise ValueError(_CHANGED)
        for event in found.events:
            check_arithmetic(event)
    return found


def fault_of(error: Exception) -> str:
    """Why a line was refused, as a clause."""
    why = str(error)
    if isinstance(error, ValidationError):
        why = "it is not JSON" if error.errors()[0]["type"] == "json_invalid" else cause(error)
    return clean(why[:1].lower() + why[1:])[:200].rstrip(".")
