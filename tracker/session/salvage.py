"""The new save that a rescue builds, line by line, with stand-ins for what is lost."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from tracker.model.errors import TrackerError
from tracker.model.stepwise import finished
from tracker.model.words import counted
from tracker.session.history import History
from tracker.session.log_format import (
    GM,
    VERSION,
    Header,
    JournalLine,
    fault_of,
    gap,
)
from tracker.session.lost_secrets import LostSecrets, may_hide
from tracker.session.vetting import vetting

_LONGEST_GAP = 1000
_MISSING = "A command is missing here: it was lost when the save was damaged."

Faults = list[tuple[int, str]]


class Found(NamedTuple):
    number: int
    """As an editor counts the file's lines."""
    line: JournalLine | None
    harmless: bool = False
    """Of one that is damaged: enough of it can be read to see that it hid nothing."""


class Salvage:
    """The new save, as it grows."""

    def __init__(self, path: Path, header: Header, secrets: LostSecrets) -> None:
        self.history = History(path, [header.but(version=VERSION).encoded()])
        self.secrets = secrets
        self.faults: Faults = []
        self.kept = 0

    def take_all(self, found: list[Found], last_number: int) -> None:
        following = iter([each.line.n for each in found if each.line][1:])
        damaged: list[Found] = []
        previous = number = 0
        for number, line, harmless in found:
            if not line:
                damaged.append(Found(number, None, harmless))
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

    def _bridge(self, number: int, missing: int, damaged: list[Found], position: int | None) -> None:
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
        vetted = finished(vetting(self.history, line))
        self.history.accept(*vetted)
        self.secrets.follow(step for command in vetted.taken for step in command)
