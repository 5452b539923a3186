"""Deciding a stretch of the past anew: from this position on, the commands are these."""

from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from tracker.engine.decide import Outcome
from tracker.engine.library_visit import Library
from tracker.model.commands import Command, Target
from tracker.model.dice import SeededDice
from tracker.model.errors import Refusal, StaleAnswer, TrackerError
from tracker.model.events import Event, Offered
from tracker.model.offers import Reaction
from tracker.model.state import State
from tracker.model.stepwise import Stepwise
from tracker.rulesets import decide
from tracker.session.as_it_was import AsItWas
from tracker.session.history import History
from tracker.session.log_format import GM, Record, recorded
from tracker.session.underway import Underway

_REMEMBERED = 3


class Given(NamedTuple):
    """A command that is new to the stretch. One that takes another's place takes its serial."""

    command: Command
    serial: int


class Blocker(NamedTuple):
    position: int
    why: str


class Revision(NamedTuple):
    """What a stretch would become, and what stands in its way. Positions are those of the present."""

    start: int
    records: list[Record]
    state: State
    dropped: list[Blocker]
    """Answers that nothing calls for any more. They need nobody's word."""
    left_out: list[Blocker]
    """Commands that no longer apply."""
    drifting: Underway[list[Blocker]]
    """The search for `drifts`. It is a second replay, which a preview does without."""
    unreadable: list[Blocker]
    """Commands that cannot be replayed. With any, there is no new stretch."""

    def drifts(self) -> list[Blocker]:
        """Commands that come out otherwise with no change at all, as when a rule has been mended since."""
        return self.drifting.result()

    def is_obstructed(self, drop: bool, accept: bool) -> bool:
        """Given the GM's word, or none, on what is left out and on what has drifted."""
        return bool(self.unreadable or (self.left_out and not drop) or (not accept and self.drifts()))


class _Stored(NamedTuple):
    record: Record
    command: Command | None
    fault: str = ""
    """Why it cannot be replayed."""


class _Reacts(Exception):
    """A command that is new to the stretch turns out to be a reaction."""

    def __init__(self, given: Given, settled: Given) -> None:
        self.given = given
        self.settled = settled


_NO_HIT = "The hit that it answers is no longer the same."


def _answered_by(command: Command, serial: int, reactions: list[Reaction]) -> Command:
    own = tuple(reaction for reaction in reactions if reaction.offer.serial == serial)
    return command.but(answered_by=own) if own or command.answered_by else command


class Replayer:
    """It remembers what it has learnt of the commands that stand, since a preview asks at every key."""

    def __init__(self, history: History, library: Library) -> None:
        self._history = history
        self._library = library
        self._known: dict[int, _Stored] = {}
        self._drifts: dict[int, str] = {}
        self._latest: list[tuple[object, Underway[Revision]]] = []

    def revising(self, start: int, commands: Iterable[Given | int]) -> Underway[Revision]:
        """A number keeps the command at that position. A given one that cannot stand is the work's error."""
        asked = start, list(commands)
        work = next((it for was, it in self._latest if was == asked), None) or Underway(
            self._answered(*asked)
        )
        self._latest = [(asked, work), *(it for it in self._latest if it[1] is not work)][:_REMEMBERED]
        return work

    def _answered(self, start: int, commands: list[Given | int]) -> Stepwise[Revision]:
        """A reaction changes the hit that it answers. So the stretch reaches back to each such hit, and is
        decided again whenever a reaction turns up, or turns out no longer to apply."""
        yield from self._history.approach(start)
        for at in range(start, self._history.position):
            self._standing(at)
            yield
        failed: set[int] = set()
        while True:
            asked = [it.command if isinstance(it, Given) else self._standing(it).command for it in commands]
            standing = (self._standing(at).command for at in range(start, self._history.position))
            serials = {it.answers.offer.serial for it in (*asked, *standing) if it and it.answers}
            serials |= {it.serial for it in self._history.state.reactions_to_come}
            if (earliest := self._earliest(serials, start)) < start:
                start, commands = earliest, [*range(earliest, start), *commands]
                continue
            pairs = zip(commands, asked, strict=True)
            reactions = [
                it.answers
                for at, it in pairs
                if it and it.answers and not (isinstance(at, int) and at in failed)
            ]
            try:
                revision = yield from self._revised(start, commands, reactions)
            except _Reacts as reacts:
                commands = [reacts.settled if it is reacts.given else it for it in commands]
                continue
            lost = {
                it.position
                for it in revision.left_out
                if (was := self._standing(it.position).command) and was.answers
            }
            if lost <= failed:
                return revision
            failed |= lost

    def _earliest(self, serials: set[int], start: int) -> int:
        """The first position of any of these commands, if it is before `start`."""
        history = self._history
        later = range(start, history.position) if serials else ()
        missing = serials - {self._standing(at).record.serial for at in later}
        while missing and start:
            start -= 1
            missing.discard(history.record(start).serial)
        return start

    def _revised(
        self, start: int, commands: list[Given | int], reactions: list[Reaction]
    ) -> Stepwise[Revision]:
        history = self._history
        state = history.state_at(start)
        kept = {at: self._standing(at) for at in commands if isinstance(at, int)}
        if unreadable := [Blocker(at, standing.fault) for at, standing in kept.items() if standing.fault]:
            return Revision(start, [], history.state, [], [], Underway(self._drifted([])), unreadable)
        replaced = (history.record(at) for at in range(start, history.position) if at not in kept)
        notes = {record.serial: record.notes for record in replaced}
        records: list[Record] = []
        dropped, left_out, changed = [], [], []
        for each in commands:
            yield
            if isinstance(each, Given):
                record, state = self._decided(each, state, reactions)
                records.append(record.but(notes=notes.get(each.serial, ())))
                continue
            try:
                record, state = self._replayed(each, state, reactions)
                records.append(record)
                if record.events == kept[each].record.events:
                    continue  # Only a change needs explaining, which spares most commands a second replay.
            except StaleAnswer as error:
                dropped.append(Blocker(each, f"{self._answer(each)} is dropped. {error}"))
                if start and not records:  # The log needs a command to tell it under.
                    start -= 1
                    records.append(history.record(start))
                told = (dropped[-1].why, *kept[each].record.notes)
                records[-1:] = [last.but(notes=last.notes + told) for last in records[-1:]]
            except TrackerError as error:
                left_out.append(Blocker(each, str(error)))
            changed.append(each)
        return Revision(start, records, state, dropped, left_out, Underway(self._drifted(changed)), [])

    def _drifted(self, positions: list[int]) -> Stepwise[list[Blocker]]:
        found = []
        for at in positions:
            yield
            if why := self._drift(at):
                found.append(Blocker(at, why))
        return found

    def _decided(self, given: Given, state: State, reactions: list[Reaction]) -> tuple[Record, State]:
        command, serial = given
        command = _answered_by(command, serial, reactions)
        library = AsItWas(self._history, self._library)
        outcome = decide(state, command, self._dice(serial), serial, library=library)
        if outcome.rewinds:
            if command.answers:
                raise TrackerError(_NO_HIT)
            raise _Reacts(given, given._replace(command=outcome.command))
        fields = recorded(outcome.command)
        return Record.model_construct(
            by=GM, serial=serial, command=fields, events=outcome.events
        ), outcome.state

    def _replayed(self, position: int, state: State, reactions: list[Reaction]) -> tuple[Record, State]:
        record, command, _ = self._standing(position)
        assert command
        answered = _answered_by(command, record.serial, reactions)
        for who in _named(command):
            if who not in state.combatants and (one := self._history.state_at(position).get(who)):
                raise TrackerError(f"{one.name} is not there.")
        outcome = self._again(state, answered, position)
        if outcome.rewinds:
            raise TrackerError(_NO_HIT)
        if (outcome.command.answered_by, outcome.command.read) != (command.answered_by, command.read):
            record = record.but(command=recorded(outcome.command))
        return record.but(events=outcome.events), outcome.state

    def _dice(self, serial: int) -> SeededDice:
        return SeededDice(self._history.header.seed, serial)

    def _again(self, state: State, command: Command, position: int) -> Outcome:
        """One that was forced past an owed roll is forced again, so that the log still says so."""
        serial = self._standing(position).record.serial
        library = AsItWas(self._history, self._library, position)
        if command.overruled:
            with suppress(Refusal):
                return decide(state, command, self._dice(serial), serial, library=library)
        return decide(state, command, self._dice(serial), serial, replaying=True, library=library)

    def _standing(self, position: int) -> _Stored:
        address = self._history.trail[position]
        if address not in self._known:
            self._known[address] = _stored(self._history.record(position))
        return self._known[address]

    def _drift(self, position: int) -> str:
        """How it differs from its record when it is replayed with nothing changed."""
        record, command, _ = self._standing(position)
        assert command
        if (address := self._history.trail[position]) not in self._drifts:
            try:
                events = self._again(self._history.state_at(position), command, position).events
                same = _outcome(events) == _outcome(record.events)
                self._drifts[address] = "" if same else "Today's rules give another outcome."
            except TrackerError as error:
                self._drifts[address] = str(error)
        return self._drifts[address]

    def _answer(self, position: int) -> str:
        command, before = self._standing(position).command, self._history.state_at(position)
        assert command
        if owed := next((owed for owed in before.owed if owed.id == command.meant), None):
            return f"{before.combatants[owed.who].name}'s answer to the {owed.kind} roll"
        return f'The answer "{command.kind}"'


def _outcome(events: Iterable[Event]) -> list[Event]:
    """An offer's moment is only what its rules may ask later, and a newer release notes more of that."""
    return [it.but(offer=it.offer.but(moment=None)) if isinstance(it, Offered) else it for it in events]


def _stored(record: Record) -> _Stored:
    if record.of_format_1:
        return _Stored(record, None, "An earlier release stored only its outcome.")
    if not record.command:
        return _Stored(record, None, "It stands in for a command that was lost.")
    command = record.asked()
    return _Stored(record, command, "" if command else "This release cannot read it.")


def _named(command: Command) -> list[int]:
    """The creatures that it names, some of which the rules would only note down, and not look for."""
    targets = (each.who if isinstance(each, Target) else each for each in vars(command).get("targets", ()))
    return [*targets, *(who for field in ("who", "source") if (who := vars(command).get(field)))]
