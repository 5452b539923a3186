"""A ruleset: the mechanics that are in play, and what can be asked of them."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, Generic, Literal, NamedTuple, Self, TypeVar

from tracker.model.combatant import Combatant
from tracker.model.errors import TrackerError
from tracker.model.sheet import Sheet
from tracker.model.state import State
from tracker.model.terms import RulesName, Side, Standing

Answer = TypeVar("Answer")
T = TypeVar("T")


class Question(Generic[Answer]):
    """Something that any mechanic may have a say in. Asking changes nothing."""

    def answered(self) -> tuple[Self, Answer]:
        """Never called: it lets mypy match a handler to both the question and its answer."""
        raise NotImplementedError


class Declarations:
    """All that one mechanic has declared. `Mechanic` is the typed way to fill it."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.handlers: list[tuple[type, Callable[..., Any]]] = []
        self.declared: list[object] = []


class TurnOrder(NamedTuple):
    free: bool
    """Whether the GM chooses who goes next."""
    deal: Callable[[State], list[int]]
    on_offer: Callable[[State], list[Combatant]]


class Vitality(NamedTuple):
    """How much health a creature has, and what it means to run out."""

    max_health: Callable[[Sheet, Side], int | None]
    stops_at_zero: Callable[[Combatant], bool]
    standing: Callable[[Combatant], Standing]
    dead_at: Callable[[Combatant], int] = lambda _: 0

    def health_of(self, sheet: Sheet, side: Side) -> int | None:
        """Under any rules, an object without health cannot be broken."""
        return sheet.health if sheet.object else self.max_health(sheet, side)


class Ruleset:
    def __init__(
        self,
        name: RulesName,
        order: TurnOrder,
        vitality: Vitality,
        mechanics: Sequence[Declarations],
        escalation_resets: Literal["fight", "rest"] = "fight",
    ) -> None:
        self.name = name
        self.order = order
        self.vitality = vitality
        self.mechanics = dict.fromkeys(mechanics)
        self.escalation_resets = escalation_resets
        self.handlers: dict[type, list[Callable[..., Any]]] = {}
        self._declared: dict[type, list[Any]] = {}
        for mechanic in mechanics:
            for kind, handler in mechanic.handlers:
                self.handlers.setdefault(kind, []).append(handler)
            for thing in mechanic.declared:
                self._declared.setdefault(type(thing), []).append(thing)

    def __contains__(self, mechanic: Declarations) -> bool:
        return mechanic in self.mechanics

    def declared(self, kind: type[T]) -> Sequence[T]:
        """Every counter, verb, key or other such thing that its mechanics declare."""
        return self._declared.get(kind, ())

    def handles(self, kind: type) -> bool:
        return kind in self.handlers

    def require(self, mechanic: Declarations) -> None:
        if mechanic not in self:
            raise TrackerError(f"The {self.name} rules have no {mechanic.name}.")

    def ask(self, state: State, question: Question[Answer]) -> Iterator[Answer]:
        return Situation(self, state).ask(question)


class Situation:
    """A state, under its rules."""

    def __init__(self, rules: Ruleset, state: State) -> None:
        self.rules = rules
        self.state = state
        self.before = state
        """As it stood before the command in hand, if there is one."""
        self._notes: dict[type, Any] = {}

    def notes(self, kind: type[T]) -> T:
        """A list, set or dict in which a mechanic keeps what it needs until the command is decided."""
        if kind not in self._notes:
            self._notes[kind] = kind()
        found: T = self._notes[kind]
        return found

    def __getitem__(self, who: int) -> Combatant:
        try:
            return self.state.combatants[who]
        except KeyError:
            raise TrackerError("That creature is not in the fight.") from None

    def ask(self, question: Question[Answer]) -> Iterator[Answer]:
        for answer in self.rules.handlers.get(type(question), ()):
            yield from answer(self, question)
