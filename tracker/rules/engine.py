"""How mechanics are put together: they handle commands, react to events and answer questions."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from tracker.model.combatant import Combatant
from tracker.model.dice import Dice, Throw
from tracker.model.errors import Refusal, TrackerError
from tracker.model.events import Counted, Event, Marked, Noted, OwnCounter, TableCounter
from tracker.model.evolve import evolve
from tracker.model.sheet import Sheet
from tracker.model.state import State
from tracker.model.terms import RulesName, Side, Standing

Answer = TypeVar("Answer")
Handler = TypeVar("Handler", bound=Callable[..., Any])

_DEEPEST_REACTION = 32


class Question(Generic[Answer]):
    """Something that any mechanic may have a say in. Asking changes nothing."""


class Mechanic:
    def __init__(self, name: str) -> None:
        self.name = name
        self.handlers: list[tuple[type, Callable[..., Any]]] = []

    def on(self, *kinds: type) -> Callable[[Handler], Handler]:
        """Handle commands, events and signals as `(fight, message)`, and questions as `(state, question)`."""

        def register(handler: Handler) -> Handler:
            self.handlers += [(kind, handler) for kind in kinds]
            return handler

        return register


class TurnOrder(NamedTuple):
    free: bool
    """Whether the GM chooses who goes next."""
    deal: Callable[[State], list[int]]
    on_offer: Callable[[State], list[Combatant]]
    advance: Callable[["Fight", int | None], None]


class Vitality(NamedTuple):
    """How much health a creature has, and what it means to run out."""

    max_health: Callable[[Sheet, Side], int | None]
    stops_at_zero: Callable[[Combatant], bool]
    standing: Callable[[Combatant], Standing]


class Ruleset:
    def __init__(
        self,
        name: RulesName,
        order: TurnOrder,
        vitality: Vitality,
        mechanics: Sequence[Mechanic],
        escalation_resets: Literal["fight", "rest"] = "fight",
    ) -> None:
        self.name = name
        self.order = order
        self.vitality = vitality
        self.mechanics = dict.fromkeys(mechanics)
        self.escalation_resets = escalation_resets
        handlers = defaultdict(list)
        for mechanic in mechanics:
            for kind, handler in mechanic.handlers:
                handlers[kind].append(handler)
        self.handlers = dict(handlers)

    def __contains__(self, mechanic: Mechanic) -> bool:
        return mechanic in self.mechanics

    def handles(self, kind: type) -> bool:
        return kind in self.handlers

    def require(self, mechanic: Mechanic) -> None:
        if mechanic not in self:
            raise TrackerError(f"The {self.name} rules have no {mechanic.name}.")

    def ask(self, state: State, question: Question[Answer]) -> Iterator[Answer]:
        for answer in self.handlers.get(type(question), ()):
            yield from answer(state, question)


class Fight:
    """One command being decided: the working state, and the events so far."""

    def __init__(self, state: State, rules: Ruleset, dice: Dice, forced: bool) -> None:
        self.before = state
        self.state = state
        self.rules = rules
        self.dice = dice
        self.events: list[Event] = []
        self._forced = forced
        self._depth = 0

    def __getitem__(self, who: int) -> Combatant:
        return self.state.combatants[who]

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

    def ask(self, question: Question[Answer]) -> Iterable[Answer]:
        return self.rules.ask(self.state, question)

    def refuse(self, reason: str) -> None:
        """Stop the command, unless the GM has forced it: then the log shows that, and it goes on."""
        if not self._forced:
            raise Refusal(reason)
        self.emit(Noted(kind="forced", text=reason))

    def warn(self, text: str) -> None:
        self.emit(Noted(kind="warning", text=text))

    def note(self, text: str) -> None:
        self.emit(Noted(kind="note", text=text))

    def count(self, who: int | None, counter: OwnCounter | TableCounter, after: int, why: str = "") -> None:
        before = getattr(self.state if who is None else self[who], counter)
        if after != before:
            self.emit(Counted(who=who, counter=counter, before=before or 0, after=after, why=why))

    def mark(self, who: int | None, mark: str, value: int) -> None:
        self.emit(Marked(who=who, mark=mark, value=value))

    def roll(self, throw: Throw, purpose: str, given: int | None = None) -> int:
        """The table's own dice if they were given, else ours."""
        return self.dice.roll(throw, purpose) if given is None else throw.check(given)
