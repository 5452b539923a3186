"""Copying out of a damaged save every command that can still be read and still applies."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from pydantic_core import from_json

from tracker.model.errors import TrackerError
from tracker.model.terms import RULES_NAMES, RulesName
from tracker.model.words import clean
from tracker.session import checkpoint
from tracker.session.log_file import create
from tracker.session.log_format import (
    Header,
    JournalLine,
    NewerFormat,
    fault_of,
    read_header,
    read_line,
)
from tracker.session.log_lines import read_lines
from tracker.session.lost_secrets import LostSecrets, may_hide
from tracker.session.reformatted import as_first_written
from tracker.session.salvage import Faults, Found, Salvage

_LASTING_FIELDS = Header.model_fields.keys() - {"version"}


class Rescued(NamedTuple):
    kept: int
    """Commands, undos, redos and corrections."""
    left_out: list[str]
    hidden: list[str]
    """What is now kept from the players, because a lost command may have hidden it."""


def rescue(damaged: Path, new: Path, rules: RulesName | None = None) -> Rescued:
    lines, faults = as_first_written(read_lines(damaged))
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
            raise TrackerError(clean(f"{damaged}, line 1: {advice}." if newer else _hopeless(damaged, lines)))
        header, outcome = _mended_header(first, rules)
        faults.append((1, advice if newer else f"the header is damaged, so {outcome}"))
    reached = checkpoint.reach(damaged)
    last_number = reached.last_number if reached and reached[:2] == (header.name, header.seed) else 0
    copy = Salvage(new, header, LostSecrets())
    copy.take_all(found, last_number)
    if doubtful := copy.secrets.doubtful:  # known only once they have been copied
        copy = Salvage(new, header, LostSecrets(frozenset(doubtful)))
        copy.take_all(found, last_number)
    create(new, copy.history.lines)
    copy.history.store_checkpoint()
    left_out = [f"line {number}: {fault}" for number, fault in sorted(faults + copy.faults)]
    return Rescued(copy.kept, left_out, copy.secrets.names(copy.history.state))


def _hopeless(damaged: Path, lines: list[bytes]) -> str:
    was_a_save = any(b'"sum"' in line for line in lines)
    why = " No record fits its checksum, as when a program has sorted the keys." if was_a_save else ""
    return f"{damaged} holds nothing that can be rescued.{why}"


def _mended_header(remains: bytes, rules: RulesName | None) -> tuple[Header, str]:
    with suppress(ValueError, AttributeError):
        fields = from_json(remains)
        known = {key: fields[key] for key in fields.keys() & _LASTING_FIELDS - {"format"}}
        known["setup"] = int(bool(known.get("setup")))
        return Header.model_validate(known), "the name, rulings and dice may not be what they were"
    rules = rules or next((name for name in RULES_NAMES if f'"rules":"{name}"'.encode() in remains), None)
    if not rules:
        raise TrackerError("The save no longer says which rules it uses. Give them with --rules.")
    return Header(name="Rescued fight", rules=rules, seed=0), "the name, rulings and dice start afresh"


def _readable(lines: list[bytes], header: Header | None, faults: Faults) -> Iterator[Found]:
    """With no header, the first line may be a command."""
    seen: set[bytes] = set()
    checked, following = bool(header and header.version > 1), 1
    for at, piece in enumerate(lines):
        number, following = following, following + piece.count(b"\n")
        if piece.isspace() or (header and not at):
            continue
        text = piece[: piece.rfind(b"}") + 1]
        try:
            line = read_line(text, checked)
        except (ValueError, NewerFormat) as error:
            if at:
                faults.append((number, fault_of(error)))
                yield Found(number, None, _hid_nothing(text))
            continue
        checked = checked or bool(line.sum)
        if piece[len(text) :].strip():
            faults.append((number, "stray bytes after its command"))
        if text in seen:
            faults.append((number, "it repeats an earlier line"))
        else:
            seen.add(text)
            yield Found(number, line)


def _hid_nothing(damaged: bytes) -> bool:
    try:
        return not may_hide(JournalLine.model_validate_json(damaged))
    except ValueError:
        return False
