"""Deciding a stretch of the past anew: from this position on, the commands are these."""

from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from tracker.engine.decide import Outcome
from tracker.model.commands import Command
from tracker.model.dice import SeededDice
from tracker.model.errors import Refusal, StaleAnswer, TrackerError
from tracker.model.state import State
from tracker.rulesets import decide
from tracker.session.history import History
from tracker.session.log_format import GM, Record, recorded


class Given(NamedTuple):
    """A command that is new to the stretch. One that takes another's place takes its serial."""

    command: Command
    serial: int
    by: str = GM
    replaying: bool = False


class Obstacle(NamedTuple):
    position: int
    why: str


class Revision(NamedTuple):
    """What a stretch would become, and what stands in its way. Positions are those of the present."""

    start: int
    records: list[Record]
    state: State
    dropped: list[Obstacle]
    """Answers that nothing calls for any more. They need nobody's word."""
    left_out: list[Obstacle]
    """Commands that no longer apply."""
    drifted: list[Obstacle]
    """Commands that come out otherwise with no change at all, as when a rule has been mended since."""
    unreadable: list[Obstacle]
    """Commands that cannot be replayed. With any, there is no new stretch."""

    def is_obstructed(self, drop: bool, accept: bool) -> bool:
        """Given the GM's word, or none, on what is left out and on what has drifted."""
        return bool(self.unreadable or (self.left_out and not drop) or (self.drifted and not accept))


class _Standing(NamedTuple):
    record: Record
    command: Command | None
    fault: str
    """Why it cannot be replayed or, if it can, how it differs from its record when it is."""


class Replayer:
    """It remembers what it has learnt of the commands that stand, since a preview asks at every key."""

    def __init__(self, history: History) -> None:
        self._history = history
        self._known: dict[int, _Standing] = {}
        self._last: tuple[object, Revision] | None = None

    def revise(self, start: int, commands: Iterable[Given | int]) -> Revision:
        """A number keeps the command at that position. A given one that cannot stand raises its error."""
        asked = start, list(commands)
        if not self._last or self._last[0] != asked:
            self._last = asked, self._revised(*asked)
        return self._last[1]

    def _revised(self, start: int, commands: list[Given | int]) -> Revision:
        history = self._history
        kept = {at: self._standing(at) for at in commands if isinstance(at, int)}
        faults = [Obstacle(at, standing.fault) for at, standing in kept.items() if standing.fault]
        if unreadable := [fault for fault in faults if not kept[fault.position].command]:
            return Revision(start, [], history.state, [], [], [], unreadable)
        replaced = (history.record(at) for at in range(start, history.position) if at not in kept)
        notes = {record.serial: record.notes for record in replaced}
        state = history.state_at(start)
        records: list[Record] = []
        dropped, left_out = [], []
        for each in commands:
            if isinstance(each, Given):
                command, serial, by, replaying = each
                outcome = decide(state, command, self._dice(serial), serial, replaying)
                record = Record(
                    by=by, serial=serial, command=recorded(outcome.command), notes=notes.get(serial, ())
                )
            else:
                record, asked, _ = kept[each]
                assert asked
                try:
                    outcome = self._again(state, asked, record.serial)
                except StaleAnswer as error:
                    dropped.append(Obstacle(each, f"{self._answer(each, asked)} is dropped. {error}"))
                    if start and not records:  # The log needs a command to tell it under.
                        start -= 1
                        records.append(history.record(start))
                    told = (dropped[-1].why, *record.notes)
                    records[-1:] = [last.but(notes=last.notes + told) for last in records[-1:]]
                    continue
                except TrackerError as error:
                    left_out.append(Obstacle(each, str(error)))
                    continue
            records.append(record.but(events=outcome.events))
            state = outcome.state
        return Revision(start, records, state, dropped, left_out, faults, [])

    def _dice(self, serial: int) -> SeededDice:
        return SeededDice(self._history.header.seed, serial)

    def _again(self, state: State, command: Command, serial: int) -> Outcome:
        """One that was forced past an owed roll is forced again, so that the log still says so."""
        if command.overruled:
            with suppress(Refusal):
                return decide(state, command, self._dice(serial), serial)
        return decide(state, command, self._dice(serial), serial, replaying=True)

    def _standing(self, position: int) -> _Standing:
        address = self._history.trail[position]
        if address not in self._known:
            self._known[address] = self._examine(position)
        return self._known[address]

    def _examine(self, position: int) -> _Standing:
        """Replay it with nothing changed."""
        record = self._history.record(position)
        if record.of_format_1:
            return _Standing(record, None, "An earlier release stored only its outcome.")
        if not record.command:
            return _Standing(record, None, "It stands in for a command that was lost.")
        if not (command := record.asked()):
            return _Standing(record, None, "This release cannot read it.")
        try:
            events = self._again(self._history.state_at(position), command, record.serial).events
        except TrackerError as error:
            return _Standing(record, command, str(error))
        return _Standing(record, command, "" if events == record.events else "It comes out otherwise.")

    def _answer(self, position: int, command: Command) -> str:
        state = self._history.state_at(position)
        if owed := next((owed for owed in state.owed if owed.id == command.meant), None):
            return f"{state.combatants[owed.who].name}'s answer to the {owed.kind} roll"
        return f'The answer "{command.kind}"'
