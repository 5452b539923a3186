"""Copying out of a damaged save every command that can still be read and still applies."""

from codecs import BOM_UTF8
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from pydantic_core import from_json

from tracker.model.errors import TrackerError
from tracker.model.terms import RULES_NAMES, RulesName
from tracker.model.words import clean, counted
from tracker.session import checkpoint
from tracker.session.history import History
from tracker.session.log_file import create
from tracker.session.log_format import (
    GM,
    VERSION,
    Header,
    JournalLine,
    NewerFormat,
    fault_of,
    gap,
    read_header,
    read_line,
)
from tracker.session.log_lines import read_lines
from tracker.session.lost_secrets import LostSecrets, may_hide

_LONGEST_GAP = 1000
_LASTING_FIELDS = Header.model_fields.keys() - {"version"}
_MISSING = "A command is missing here: it was lost when the save was damaged."

Faults = list[tuple[int, str]]


class Rescued(NamedTuple):
    kept: int
    """Commands, undos, redos and corrections."""
    left_out: list[str]
    hidden: list[str]
    """What is now kept from the players, because a lost command may have hidden it."""


class _Found(NamedTuple):
    number: int
    """As an editor counts the file's lines."""
    line: JournalLine | None
    harmless: bool = False
    """Of one that is damaged: enough of it can be read to see that it hid nothing."""


def rescue(damaged: Path, new: Path, rules: RulesName | None = None) -> Rescued:
    lines = read_lines(damaged)
    faults: Faults = []
    first, header, trouble = lines[0] if lines else b"", None, None
    try:
        header = read_header(first)
    except (ValueError, NewerFormat) as error:
        trouble = error
    found = list(_readable(lines, header, faults))
    if not header:
        advice = f"{trouble}. Upgrade Combat Tracker to open all of it"
        newer = isinstance(trouble, NewerFormat)
        if not any(each.line for each in found):
            why = (
                f"{damaged}, line 1: {advice}." if newer else f"{damaged} holds nothing that can be rescued."
            )
            raise TrackerError(clean(why))
        header, outcome = _mended_header(first, rules)
        faults.append((1, advice if newer else f"the header is damaged, so {outcome}"))
    copy = _Copy(History(new, [header.but(version=VERSION).encoded()]), faults)
    reached = checkpoint.reach(damaged)
    copy.take_all(found, reached.last_number if reached and reached[:2] == (header.name, header.seed) else 0)
    create(new, copy.history.lines)
    copy.history.store_checkpoint()
    left_out = [f"line {number}: {fault}" for number, fault in sorted(faults)]
    return Rescued(copy.kept, left_out, copy.secrets.names(copy.history.state))


def _mended_header(remains: bytes, rules: RulesName | None) -> tuple[Header, str]:
    with suppress(ValueError, AttributeError):
        fields = from_json(remains.removeprefix(BOM_UTF8))
        known = {key: fields[key] for key in fields.keys() & _LASTING_FIELDS - {"format"}}
        known["setup"] = int(bool(known.get("setup")))
        return Header.model_validate(known), "the name, rulings and dice may not be what they were"
    rules = rules or next((name for name in RULES_NAMES if f'"rules":"{name}"'.encode() in remains), None)
    if not rules:
        raise TrackerError("The save no longer says which rules it uses. Give them with --rules.")
    return Header(name="Rescued fight", rules=rules, seed=0), "the name, rulings and dice start afresh"


def _readable(lines: list[bytes], header: Header | None, faults: Faults) -> Iterator[_Found]:
    """With no header, the first line may be a command."""
    seen: set[bytes] = set()
    checked, following = bool(header and header.version > 1), 1
    for at, piece in enumerate(lines):
        number, following = following, following + piece.endswith(b"\n")
        if piece.isspace() or (header and not at):
            continue
        text = piece[: piece.rfind(b"}") + 1]
        try:
            line = read_line(text, checked)
        except (ValueError, NewerFormat) as error:
            if at:
                faults.append((number, fault_of(error)))
                yield _Found(number, None, _hid_nothing(text))
            continue
        checked = checked or bool(line.sum)
        if piece[len(text) :].strip():
            faults.append((number, "stray bytes after its command"))
        if text in seen:
            faults.append((number, "it repeats an earlier line"))
        else:
            seen.add(text)
            yield _Found(number, line)


def _hid_nothing(damaged: bytes) -> bool:
    try:
        return not may_hide(JournalLine.model_validate_json(damaged))
    except ValueError:
        return False


class _Copy:
    """The new save, as it grows."""

    def __init__(self, history: History, faults: Faults) -> None:
        self.history = history
        self.faults = faults
        self.secrets = LostSecrets()
        self.kept = 0

    def take_all(self, found: list[_Found], last_number: int) -> None:
        following = iter([each.line.n for each in found if each.line][1:])
        damaged: list[_Found] = []
        previous = number = 0
        for number, line, harmless in found:
            if not line:
                damaged.append(_Found(number, None, harmless))
                continue
            # A number that jumps ahead of the next line's is itself the damage.
            jumps = next(following, line.n + 1) <= line.n
            missing = 0 if jumps else max(0, line.n - previous - 1 - line.skips)
            previous = line.n if line.n > previous and not jumps else previous + 1
            self._bridge(number, missing, damaged, line.position)
            self._take(number, line)
            damaged = []
        self._bridge(number + 1, max(last_number - previous, len(damaged)), damaged, None)
        if events := self.secrets.hide_again(self.history.state):
            self._add(JournalLine(n=0, by=GM, events=events))

    def _bridge(self, number: int, missing: int, damaged: list[_Found], position: int | None) -> None:
        """Stand in for the lines that are lost just before this one."""
        if missing > len(damaged):
            self.faults.append((number, f"{counted(missing, 'command')} went missing just before it"))
        harmless = missing == len(damaged) and all(each.harmless for each in damaged)
        moved = bool(missing) and position is not None
        for _ in range(min(missing, _LONGEST_GAP) - moved):
            self._add_gap(harmless)
        if moved and position is not None:
            self._repeat_move(position)

    def _repeat_move(self, position: int) -> None:
        """The last lost line was an undo or a redo, and the line after it says where it led."""
        trail = self.history.trail
        back, undone = trail.position - position, trail.undone[-1:]
        applied = [swap for swap in trail.applied[-1:] if swap.end == trail.position]
        if any(swap.start + len(swap.other) == position for swap in applied):
            back = 1
        elif trail.position == len(trail) and any(swap.end == position for swap in undone):
            back = -1
        with suppress(ValueError, TrackerError):
            self._add(JournalLine(n=0, by=GM, undo=max(0, back), redo=max(0, -back)))
        if self.history.position != position:
            self._add_gap(harmless=False)

    def _take(self, number: int, line: JournalLine) -> None:
        """It keeps its number where it can: no later line may come to share its ids."""
        skips = max(0, line.n - self.history.last_number - 1) if line.sum else 0
        renumbered = line.sum and line.events and line.n <= self.history.last_number
        line = line.but(skips=skips, serial=line.record().serial if renumbered else line.serial)
        try:
            self._add(self.secrets.censored(line, self.history.state))
            self.kept += 1
        except (ValueError, TrackerError) as error:
            self.faults.append((number, fault_of(error)))
            if not line.moves:
                self._add_gap(harmless=not may_hide(line))

    def _add_gap(self, harmless: bool) -> None:
        line = gap(_MISSING)
        self._add(line.but(events=line.events + self.secrets.lose(self.history.state, harmless)))

    def _add(self, line: JournalLine) -> None:
        encoded = self.history.placed(line).encoded()
        line = JournalLine.model_validate_json(encoded)
        taken = self.history.check(line)
        self.history.accept(line, encoded, taken)
        self.secrets.follow(step for command in taken for step in command)
