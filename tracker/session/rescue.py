"""Copying out of a damaged save every command that can still be read and still applies."""

import re
from codecs import BOM_UTF8
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from pydantic_core import from_json

from tracker.model.errors import TrackerError
from tracker.model.terms import RULES_NAMES, RulesName
from tracker.model.words import clean, counted
from tracker.session.history import History, fault_of, read_lines
from tracker.session.log_file import create
from tracker.session.log_format import Entry, Header, NewerFormat, gap, read_header

# Damage can take a line's end with it, so entries are found by how they begin.
_ENTRY_START = re.compile(rb'(?=\{"n":\d+,"(?:events|undo|redo)")')
_LONGEST_GAP = 1000
_LASTING_FIELDS = Header.model_fields.keys() - {"version"}


class Rescued(NamedTuple):
    kept: int
    """Commands, undos and redos."""
    left_out: list[str]


def rescue(damaged: Path, new: Path, rules: RulesName | None = None) -> Rescued:
    lines = read_lines(damaged)
    faults: list[tuple[int, str]] = []
    try:
        header, first = read_header(lines[0] if lines else b""), 1
    except NewerFormat as error:
        advice = f"{error}. Upgrade Combat Tracker to open all of it"
        if not any(_entries(lines, 1, [])):
            raise TrackerError(clean(f"{damaged}, line 1: {advice}.")) from error
        header, first = _known_part(lines[0], rules), 1
        faults.append((1, advice))
    except ValueError:
        header, first = None, 0
    found = list(_entries(lines, first, faults))
    if not header:
        if not found:
            raise TrackerError(clean(f"{damaged} holds nothing that can be rescued."))
        header = _new_header(lines[0], rules)
        faults = [fault for fault in faults if fault[0] > 1]
        faults.append((1, "the header is damaged, so the name, rulings and dice start afresh"))
    history = History(new, [header.line()])
    kept = _replay(found, history, faults)
    create(new, history.lines)
    history.store_checkpoint()
    return Rescued(kept, [f"line {number}: {fault}" for number, fault in sorted(faults)])


def _known_part(newer: bytes, rules: RulesName | None) -> Header:
    """A later release's header, without what this one cannot read."""
    fields = from_json(newer.removeprefix(BOM_UTF8))
    try:
        return Header.model_validate({key: fields[key] for key in fields.keys() & _LASTING_FIELDS})
    except ValueError:
        return _new_header(newer, rules)


def _new_header(remains: bytes, rules: RulesName | None) -> Header:
    rules = rules or next((name for name in RULES_NAMES if f'"rules":"{name}"'.encode() in remains), None)
    if not rules:
        raise TrackerError("The save no longer says which rules it uses. Give them with --rules.")
    return Header(name="Rescued fight", rules=rules, seed=0)


def _entries(lines: list[bytes], first: int, faults: list[tuple[int, str]]) -> Iterator[tuple[int, Entry]]:
    seen: set[bytes] = set()
    for number, line in enumerate(lines[first:], first + 1):
        for piece in filter(bytes.strip, _ENTRY_START.split(line)):
            text = piece[: piece.rfind(b"}") + 1]
            try:
                entry = Entry.model_validate_json(text)
            except ValueError as error:
                faults.append((number, fault_of(error)))
                continue
            if piece[len(text) :].strip():
                faults.append((number, "stray bytes after its command"))
            if text in seen:
                faults.append((number, "it repeats an earlier line"))
            else:
                seen.add(text)
                yield number, entry


def _replay(found: list[tuple[int, Entry]], history: History, faults: list[tuple[int, str]]) -> int:
    def add(entry: Entry) -> None:
        entry = entry.but(n=history.last_number + 1)
        history.accept(entry, entry.line(), history.check(entry))

    lost = gap(0, "A command is missing here: it was lost when the save was damaged.")
    unreadable = {number for number, _ in faults}
    kept = previous = 0
    for at, (number, entry) in enumerate(found):
        # A number that jumps ahead of the next line's is itself the damage.
        jumps = at + 1 < len(found) and found[at + 1][1].n <= entry.n
        missing = entry.n - previous - 1
        missing = 0 if jumps or not 0 < missing <= _LONGEST_GAP else missing
        previous = entry.n if entry.n > previous and not jumps else previous + 1
        if missing > (number - 1 in unreadable):
            faults.append((number, f"{counted(missing, 'command')} went missing just before it"))
        for _ in range(missing):
            add(lost)
        try:
            add(entry)
            kept += 1
        except (ValueError, TrackerError) as error:
            faults.append((number, fault_of(error)))
            if entry.events:
                add(lost)
    return kept
