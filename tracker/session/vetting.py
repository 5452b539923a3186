"""A line is read back before it is written, so no fault in a rule can leave a save unreadable."""

from typing import NamedTuple

from tracker.model.evolve import Step
from tracker.model.stepwise import Stepwise
from tracker.session.history import History, parsed
from tracker.session.log_format import JournalLine, Record


class Vetted(NamedTuple):
    """What `History.accept` takes."""

    line: JournalLine
    encoded: bytes
    taken: list[list[Step]]


def vetting(history: History, line: JournalLine) -> Stepwise[Vetted]:
    """A correction may hold thousands of records, so it pauses after each. Nothing changes."""
    head = history.placed(line).but(records=())
    parts: list[bytes] = []
    records: list[Record] = []
    for record in line.records:
        parts.append(record.as_json())
        records += JournalLine.model_validate_json(head.encoded(parts[-1:])).records
        yield
    encoded = head.encoded()
    line = parsed(encoded)
    if records:
        encoded, line = head.encoded(parts), line.but(records=tuple(records))
    taken = []
    for steps in history.checking(line):
        taken.append(steps)
        yield
    return Vetted(line, encoded, taken)
