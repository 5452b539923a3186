"""One command being decided: the working state, and the events so far."""

from zlib import crc32

from tracker.engine.ruleset import Situation
from tracker.model.commands import Command
from tracker.model.dice import Dice, Purpose, Throw
from tracker.model.errors import Refusal
from tracker.model.events import Counted, Event, Marked, Noted
from tracker.model.evolve import evolve

IDS_A_COMMAND = 1_000_000
_DEEPEST_REACTION = 100


class Decision(Situation):
    def __init__(self, now: Situation, command: Command, dice: Dice, serial: int, replaying: bool) -> None:
        super().__init__(now.rules, now.state)
        self.before = now.state
        self.dice = dice
        self.replaying = replaying
        self.events: list[Event] = []
        self.command = command.but(overruled=()) if command.force else command
        """As it is settled, so that a replay of it means the same."""
        self._given = command
        self._serial = serial
        self._ids: set[int] = set()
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

    def new_id(self, purpose: str) -> int:
        """Made of the command and the purpose, so that a replay gives the same thing the same id."""
        nth = 0
        while (place := crc32(f"{purpose} {nth}".encode()) % IDS_A_COMMAND) in self._ids:
            nth += 1
        self._ids.add(place)
        return self._serial * IDS_A_COMMAND + place

    def means(self, obvious: int | None) -> int | None:
        """The id of what the command leaves unsaid: the obvious one, or the one that it first meant."""
        meant = obvious if self._given.meant is None else self._given.meant
        self.command = self.command.but(meant=meant)
        return meant

    def refuse(self, rule: str, reason: str) -> None:
        """Stop the command, unless the GM has forced it: then the log shows that, and it goes on."""
        given = self._given
        if not given.force or (given.overruled is not None and rule not in given.overruled):
            raise Refusal(reason)
        self.command = self.command.but(overruled=(*(self.command.overruled or ()), rule))
        self.emit(Noted(kind="forced", text=reason))

    def warn(self, text: str) -> None:
        self.emit(Noted(kind="warning", text=text))

    def note(self, text: str) -> None:
        self.emit(Noted(kind="note", text=text))

    def count(self, who: int | None, counter: str, after: int, why: str = "") -> None:
        before = self.state.holder(who).count(counter)
        if after != before:
            self.emit(Counted(who=who, counter=counter, before=before, after=after, why=why))

    def mark(self, who: int | None, mark: str, value: int) -> None:
        self.emit(Marked(who=who, mark=mark, value=value))

    def roll(self, throw: Throw, purpose: Purpose, given: int | None = None) -> int:
        """The table's own dice if they were given, else ours."""
        return self.dice.roll(throw, purpose) if given is None else throw.check(given)
