"""An open save: commands are decided, synced to the log, and only then believed."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from itertools import zip_longest
from pathlib import Path
from random import randrange
from typing import NamedTuple, Self

from tracker.engine.decide import Outcome
from tracker.engine.library_visit import LibraryOnDisk, Visit
from tracker.model import limits
from tracker.model.commands import Add, Command, Redo, Rollable, Take, Undo
from tracker.model.dice import SeededDice
from tracker.model.encounter import Encounter
from tracker.model.errors import TrackerError
from tracker.model.events import Noted
from tracker.model.evolve import Step
from tracker.model.state import State
from tracker.model.stepwise import finished
from tracker.model.words import clean
from tracker.rulesets import decide
from tracker.session import checkpoint
from tracker.session.corrections import Correction, Rewind, position_of, stretch
from tracker.session.folders import note_played
from tracker.session.history import History
from tracker.session.log_file import LogFile, NotSaved, create
from tracker.session.log_format import GM, Header, JournalLine, gap, move, recorded
from tracker.session.replay import Given, Replayer, Revision
from tracker.session.underway import Underway
from tracker.session.vetting import Vetted, vetting

# Opening stores a checkpoint too, for the GM who always leaves by closing the window.
_LONG_REPLAY = 200
_THE_CORRECTION = Noted.model_construct(kind="note", text="the correction")


class _Decided(NamedTuple):
    command: Command
    rolled: bool
    outcome: Outcome

    def serves(self, rolled: bool) -> bool:
        """What called for no dice comes out the same with them."""
        return rolled == self.rolled or not (self.rolled or self.outcome.unrolled)


def first_lines(encounter: Encounter, name: str, seed: int | None) -> list[bytes]:
    header = Header(
        name=encounter.name or clean(name)[: limits.NAME_LENGTH] or "Encounter",
        rules=encounter.rules,
        rulings=encounter.rulings,
        seed=randrange(2**32) if seed is None else seed,
        setup=int(bool(encounter.recruits or encounter.conditions)),
        hints=encounter.hints,
    )
    lines = [header.encoded()]
    if header.setup:
        outcome = decide(header.opening, Add.of(encounter), None, serial=1)
        lines.append(JournalLine.model_construct(n=1, by=GM, events=outcome.events).encoded())
    return lines


def new_save(path: Path, encounter: Encounter, seed: int | None = None) -> None:
    history = History(path, first_lines(encounter, path.stem, seed))
    create(path, history.lines)
    history.store_checkpoint()


class OpenSave:
    _library: Callable[[], LibraryOnDisk] | None = None

    def __init__(self, path: Path) -> None:
        self.path = path
        self._file = LogFile(path)
        try:
            self._begin(History.read(path))
            self._mend_end()
        except BaseException:
            self._file.close()
            raise
        note_played(path)

    def _begin(self, history: History) -> None:
        self.history = history
        self.notice = history.loss
        """What the GM should know about how the save was opened."""
        self._batch: list[bytes] | None = None
        self._start_afresh()

    def _start_afresh(self) -> None:
        """What was worked out ahead holds for one history, and for one reading of the library."""
        self.visit = Visit(self._library)
        self._replayer = Replayer(self.history, self.visit)
        self._decided: _Decided | None = None
        self._readied: tuple[Revision, str, Underway[Vetted]] | None = None

    def draw_on(self, library: Callable[[], LibraryOnDisk]) -> None:
        """For summoned creatures, and the GM's own conditions."""
        self._library = library
        self._start_afresh()

    def heed_library(self) -> bool:
        """Returns whether it has changed under a preview. Looking takes too long to do at every key."""
        if changed := not self.visit.is_current():
            self._start_afresh()
        return changed

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> None:
        if kind and not issubclass(kind, TrackerError):
            self._file.close()  # An interrupt may have left the history half changed: not one to cache.
        self.close()

    def close(self) -> None:
        try:
            if not self.trouble():
                self.history.store_checkpoint()
        finally:
            self._file.close()

    @property
    def state(self) -> State:
        return self.history.state

    def trouble(self) -> str | None:
        return self._file.trouble()

    def state_before(self, back: int) -> State:
        """As the table stood before the command so many back."""
        return self.history.state_at(position_of(self.history, back))

    def dice(self, serial: int) -> SeededDice:
        return SeededDice(self.history.header.seed, serial)

    def decided(self, command: Command, rolled: bool = False) -> Outcome:
        """As the next command. The last outcome is kept, so that Enter need not decide what was previewed."""
        if to_come := self.state.reactions_to_come:
            can_redo = self.history.position < len(self.history.trail)
            raise TrackerError(
                f"{to_come[0].name} is counted in its hit, but is taken later than this. "
                f'{"Redo as far as that, or take" if can_redo else "Take"} it out with the command "untake".'
            )
        serial, last = self.history.last_number + 1, self._decided
        if last and last.command == command and last.serves(rolled):
            return last.outcome
        dice = self.dice(serial) if rolled else None
        outcome = decide(self.state, command, dice, serial, library=self.visit)
        self._decided = _Decided(command, rolled, outcome)
        return outcome

    def reacting(self, reaction: Command) -> Underway[Revision]:
        """The past with the hit changed, and the reaction after all else."""
        last = Given(reaction, self.history.last_number + 1)
        return self.revising(self.history.position, [last])

    def late_reaction(self, command: Command) -> Underway[Revision] | None:
        """What the past would become, if the command answers an earlier hit."""
        if not (isinstance(command, Rollable) and any(it.changes_the_past for it in self.state.offers)):
            return None
        outcome = self.decided(command, rolled=True)
        return self.reacting(outcome.command) if outcome.rewinds else None

    def _take_late(self, reaction: Command, by: str) -> list[Step]:
        """Returns the steps of the hit as it now stands, and then the reaction's own."""
        revision, history = self.reacting(reaction).result(), self.history
        drop = isinstance(reaction, Take) and reaction.drop
        if revision.is_obstructed(drop, drop):
            blockers = (*revision.unreadable, *revision.left_out, *revision.drifts())
            why = " ".join(f"{history.position - it.position} back: {it.why}" for it in blockers)
            if revision.unreadable or revision.left_out:
                raise TrackerError(
                    f"A later command would no longer stand. {why} To go on without it: take --drop"
                )
            raise TrackerError(f"{why} To accept that: take --drop")
        self.adopt(revision, drop, drop, by)
        assert reaction.answers
        serials = (history.record(at).serial for at in range(revision.start, history.position))
        hit = revision.start + list(serials).index(reaction.answers.offer.serial)
        return [step for at in (hit, history.position - 1) for step in next(history.story(at, at + 1))]

    def execute(self, command: Command, by: str = GM) -> list[Step]:
        """Returns the steps that were taken or, for an undo, those of the last thing taken back."""
        if isinstance(command, Undo | Redo):
            return self._move(command, by)
        self.heed_library()
        if isinstance(command, Correction):
            before = self.state
            self.adopt(self.plan(command), command.drop, command.accept, by)
            return [Step(before, _THE_CORRECTION, self.state)]
        outcome = self.decided(command, rolled=True)
        if outcome.rewinds:
            return self._take_late(outcome.command, by)
        line = JournalLine.model_construct(
            n=0, by=by, command=recorded(outcome.command), events=outcome.events
        )
        return self._append(line)[0]

    def revising(self, start: int, commands: Iterable[Given | int]) -> Underway[Revision]:
        """What the past would become if the commands from this position on were these. Nothing changes."""
        return self._replayer.revising(start, commands)

    def plan(self, correction: Correction) -> Revision:
        return self.planning(correction).result()

    def planning(self, correction: Correction) -> Underway[Revision]:
        return self.revising(*stretch(self.history, correction))

    def adopt(self, revision: Revision, drop: bool = False, accept: bool = False, by: str = GM) -> None:
        """Make it so, as one line and one step of undo."""
        if revision.is_obstructed(drop, accept):
            raise TrackerError("Later commands stand in the way.")
        history = self.history
        standing = map(history.record, range(revision.start, history.position))
        if all(old == new for old, new in zip_longest(standing, revision.records)):
            raise TrackerError("That would change nothing.")
        self._write(self.readying(revision, by).result())

    def readying(self, revision: Revision, by: str = GM) -> Underway[Vetted]:
        """The long part of adopting it, which may be done beforehand. The last is kept."""
        if not (self._readied and self._readied[0] is revision and self._readied[1] == by):
            history = self.history
            records = (it.but(by=by) if it.serial > history.last_number else it for it in revision.records)
            replaces = history.position - revision.start
            line = JournalLine.model_construct(n=0, by=by, replaces=replaces, records=tuple(records))
            self._readied = revision, by, Underway(vetting(history, line))
        return self._readied[2]

    @contextmanager
    def batch(self) -> Iterator[None]:
        """Sync several commands together. If that fails, the table is ahead of its file, and so is closed."""
        self._batch = []
        try:
            yield
        finally:
            lines, self._batch = self._batch, None
            try:
                if lines:
                    self._file.append(b"".join(lines))
            except NotSaved:
                self._file.close()
                raise

    def copy(self, path: Path, position: int | None = None) -> None:
        """A new save with the same history, taken to a position if one is given."""
        history = self.history
        lines = list(history.lines)
        if position is not None and (back := history.position - position):
            line = move(Rewind(steps=back) if back > 0 else Redo(steps=-back))
            lines.append(finished(vetting(history, line)).encoded)
        create(path, lines)
        checkpoint.forget(path)  # of an earlier save by that name, which may have gone further

    def _move(self, command: Undo | Redo, by: str) -> list[Step]:
        history = self.history
        before, corrections = self.state, len(history.trail.applied)
        was_last = self._last_reaction()
        self._append(move(command, by))
        if len(history.trail.applied) != corrections:
            # A late reaction is stored as a correction that ends in a new command.
            is_last, undone = self._last_reaction(), isinstance(command, Undo)
            (serial, steps), (earlier, _) = (was_last, is_last) if undone else (is_last, was_last)
            return steps if steps and serial > earlier else [Step(before, _THE_CORRECTION, self.state)]
        start = history.position if isinstance(command, Undo) else history.position - 1
        return next(history.story(start, start + 1))

    def _last_reaction(self) -> tuple[int, list[Step]]:
        """The last command's serial, and its steps if it answers an earlier one."""
        history, last = self.history, self.history.position - 1
        if last < 0:
            return 0, []
        record = history.record(last)
        reacts = (command := record.asked()) and command.answers
        return record.serial, next(history.story(last, last + 1)) if reacts else []

    def _append(self, line: JournalLine) -> list[list[Step]]:
        self._write(vetted := finished(vetting(self.history, line)))
        return vetted.taken

    def _write(self, vetted: Vetted) -> None:
        if self._batch is None:
            self._file.append(vetted.encoded)
        else:
            self._batch.append(vetted.encoded)
        self.history.accept(*vetted)
        self._start_afresh()

    def _mend_end(self) -> None:
        history, file = self.history, self._file
        if history.torn:
            self.notice = clean(f"{self.notice} What is left of it is in {file.cut(history.torn).name}.")
        if not history.lines[-1].endswith(b"\n"):
            file.append(b"\n")
        history.catch_up()
        if history.last_number < history.header.setup:
            self._append(gap("The combatants that this save was made with are lost."))
        history.store_checkpoint(after=1 if self.notice else _LONG_REPLAY)
