"""One command being decided: the working state, and the events so far."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy
from typing import NamedTuple
from zlib import crc32

from tracker.engine.library_visit import Library
from tracker.engine.ruleset import Situation
from tracker.model import limits
from tracker.model.combatant import Combatant
from tracker.model.commands import Command, Readings
from tracker.model.dice import Dice, Purpose, Throw
from tracker.model.errors import Refusal, Remedy, TrackerError
from tracker.model.events import Counted, Event, Marked, Noted
from tracker.model.evolve import evolve
from tracker.model.rule import Condition
from tracker.model.sheet import Sheet
from tracker.model.terms import IDS_A_COMMAND

_DEEPEST_REACTION = 150


class Occasion(NamedTuple):
    serial: int | None = None
    """New things take their ids from it."""
    replaying: bool = False
    """An owed roll then holds nothing up."""
    library: Library | None = None
    trial: bool = False
    """It is only tried for the odds, so nobody will see what it offers."""


class Settling(NamedTuple):
    """Something has happened whole, and what it set off may now follow."""


class Decision(Situation):
    def __init__(self, now: Situation, command: Command, dice: Dice, occasion: Occasion) -> None:
        super().__init__(now.rules, now.state)
        self.dice = dice
        self.replaying = occasion.replaying
        self.is_trial = occasion.trial
        self.events: list[Event] = []
        self.command = command.but(overruled=()) if command.force else command
        """As it is settled, so that a replay of it means the same."""
        self.typed_for: list[Throw] = []
        self._given = command
        self.serial = now.state.next_id // IDS_A_COMMAND + 1 if occasion.serial is None else occasion.serial
        self._library = occasion.library
        self._purposes: dict[int, str] = {}
        self._ids: set[int] = set()
        self._tried: Counter[str] = Counter()
        self._depth = 0

    def emit(self, event: Event) -> None:
        self.events.append(event)
        self.state = evolve(self.state, event)
        self.tell(event)

    def tell(self, message: object) -> None:
        """Let the mechanics react, depth first, in the ruleset's order."""
        if self._depth == _DEEPEST_REACTION:
            raise RecursionError(f"the mechanics keep reacting to {message!r}")
        self._depth += 1
        for handler in self.rules.handlers.get(type(message), ()):
            handler(self, message)
        self._depth -= 1

    def id_for(self, purpose: str) -> int:
        """Made of the command and the purpose, so that a replay gives the same thing the same id."""
        number = self._hashed(purpose)
        while self._purposes.setdefault(number, purpose) != purpose:  # In a crowd, two may hash alike.
            number = self._hashed(purpose := f"{purpose} again")
        return number

    def new_id(self, purpose: str) -> int:
        while (number := self._hashed(f"{purpose} {self._tried[purpose]}")) in self._ids:
            self._tried[purpose] += 1
        self._ids.add(number)
        return number

    def _hashed(self, purpose: str) -> int:
        return self.serial * IDS_A_COMMAND + crc32(purpose.encode()) % IDS_A_COMMAND

    @contextmanager
    def by_itself(self, what: str) -> Iterator[None]:
        """A step that the GM did not ask for. If it cannot be done, it is left out whole, with a warning."""
        state, done, depth, given = self.state, len(self.events), self._depth, self._given
        notes = {kind: copy(each) for kind, each in self._notes.items()}
        self._given = given.but(force=False) if given.force else given
        try:
            yield
        except TrackerError as error:
            self.state, self._depth, self._notes = state, depth, notes
            del self.events[done:]
            self.warn(f"{what} is not applied. {error}")
        finally:
            self._given = given

    def library_creature(self, name: str, summoner: Combatant) -> Sheet | None:
        read = self.command.read or Readings()
        if name not in read.creatures and self._library:
            sheet = self._library.creature_named(name, summoner.name, summoner.side)
            read = read.but(creatures={**read.creatures, name: sheet})
            self.command = self.command.but(read=read)
        return read.creatures.get(name)

    def library_condition(self, name: str) -> Condition | None:
        read = self.command.read or Readings()
        if name not in read.conditions and self._library and (found := self._library.condition_named(name)):
            read = read.but(conditions={**read.conditions, name: found})
            self.command = self.command.but(read=read)
        return read.conditions.get(name)

    def means(self, obvious: int | None) -> int | None:
        """The id of what the command leaves unsaid: the obvious one, or the one that it first meant."""
        meant = obvious if self._given.meant is None else self._given.meant
        self.command = self.command.but(meant=meant)
        return meant

    def refuse(self, rule: str, reason: str, remedy: Remedy | None = None) -> None:
        """Stop the command, unless the GM has forced it: then the log shows that, and it goes on."""
        given = self._given
        if not given.force or (given.overruled is not None and rule not in given.overruled):
            raise Refusal(reason, remedy)
        self.command = self.command.but(overruled=(*(self.command.overruled or ()), rule))
        self.emit(Noted(kind="forced", text=reason))

    def warn(self, text: str) -> None:
        self.emit(Noted(kind="warning", text=text))

    def note(self, text: str) -> None:
        self.emit(Noted(kind="note", text=text))

    def remind(self, text: str, who: int | None = None, about: str = "") -> None:
        """Words that we have put together may run past what a save holds, so they are cut."""
        self.emit(Noted(kind="reminder", text=text[: limits.TEXT_LENGTH], who=who, about=about))

    def count(self, who: int | None, counter: str, after: int, why: str = "") -> None:
        before = self.state.holder(who).count(counter)
        if after != before:
            self.emit(Counted(who=who, counter=counter, before=before, after=after, why=why))

    def mark(self, who: int | None, mark: str, value: int) -> None:
        self.emit(Marked(who=who, mark=mark, value=value))

    def roll(self, throw: Throw, purpose: Purpose, given: int | None = None) -> int:
        """The table's own dice if they were given, else ours."""
        return self.dice.roll(throw, purpose) if given is None else throw.check(given)
