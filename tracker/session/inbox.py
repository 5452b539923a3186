"""The players' inbox: what they have asked for, what needs nobody's word, and what became of the rest."""

from contextlib import suppress
from time import monotonic
from typing import Literal, NamedTuple

from tracker.model.commands import Aimable, Command, Decline, Done, Next, Roll, Rollable
from tracker.model.dice import Throw
from tracker.model.errors import TrackerError
from tracker.model.state import State
from tracker.rulesets import decide, typed_for
from tracker.session.givers import by_player
from tracker.session.open_save import OpenSave

MOST_WAITING = 8
"""For each hero."""
_SECONDS_TO_READ = 1.0

Fate = Literal["done", "refused", "lapsed", "withdrawn"]


class Request(NamedTuple):
    hero: int
    command: Command
    title: str
    """In words that the players may see."""
    alone: bool
    """Whether it is the hero's business alone."""
    turn: int
    """The table's turn count when it was made."""
    number: int = 0
    """Counts the hero's requests."""
    typed_for: tuple[Throw, ...] = ()
    """The dice that the player could know to roll."""

    def misrolled(self, state: State, command: Command) -> tuple[Throw, Throw] | None:
        """Those dice and the right ones, where a secret, or what has happened since, makes them differ."""
        if not self.typed_for or vars(command).get("rolls") != vars(self.command).get("rolls"):
            return None
        pairs = zip(self.typed_for, typed_for(state, command), strict=False)
        return next(((rolled, due) for rolled, due in pairs if rolled != due), None)


class Tray(NamedTuple):
    """One hero's part of the inbox."""

    sent: int = 0
    waiting: tuple[Request, ...] = ()
    last: tuple[Request, Fate] | None = None


class Inbox:
    """The real table never answers a player: what it refuses waits for the GM, and the cause stays here."""

    def __init__(self) -> None:
        self.waiting: tuple[Request, ...] = ()
        """As the GM is shown them. A wish to go next can stand for long, so it comes last."""
        self._shifted_at: float | None = None
        self._sent: dict[int, int] = {}
        self._last: dict[int, tuple[Request, Fate]] = {}

    @property
    def just_shifted(self) -> bool:
        """Whether a player has changed which request comes first, too lately for the GM to have read it."""
        return self._shifted_at is not None and monotonic() - self._shifted_at < _SECONDS_TO_READ

    def trays(self) -> dict[int, Tray]:
        return {hero: Tray(sent, self._of(hero), self._last.get(hero)) for hero, sent in self._sent.items()}

    def receive(self, request: Request) -> None:
        """Each request must bear the hero's next number, so one that comes twice counts once."""
        if request.number != self._sent.get(request.hero, 0) + 1:
            raise TrackerError("That was sent already.")
        theirs = self._of(request.hero)
        if len(theirs) >= MOST_WAITING:
            raise TrackerError(f"{MOST_WAITING} requests are waiting for the GM already.")
        if _is_single(request) and any(it.command == request.command for it in theirs):
            raise TrackerError("That is waiting for the GM already.")
        self._sent[request.hero] = request.number
        before = self.waiting
        self.waiting = tuple(sorted((*before, request), key=lambda it: isinstance(it.command, Next)))
        self._note_shift(before)

    def withdraw(self, hero: int, number: int) -> None:
        before = self.waiting
        for request in self._of(hero):
            if request.number == number:
                self.settle(request, "withdrawn")
        self._note_shift(before)

    def settle(self, request: Request, fate: Fate) -> None:
        self.waiting = tuple(it for it in self.waiting if it is not request)
        self._last[request.hero] = request, fate

    def work(self, save: OpenSave, can_redo: bool) -> None:
        """Carry out what needs nobody's word, unless that ends a redo. The GM must have nothing in hand."""
        for request in self.waiting:
            if _has_lapsed(request, save.state):
                self.settle(request, "lapsed")
            elif not can_redo and self._is_due(request, save.state):
                with suppress(TrackerError):
                    if _disturbs_others(request, save) or request.misrolled(save.state, request.command):
                        continue
                    save.execute(request.command, by_player(save.state.combatants[request.hero].name))
                    self.settle(request, "done")

    def _is_due(self, request: Request, state: State) -> bool:
        if isinstance(request.command, Done):
            return request.turn == state.turn and self._of(request.hero)[0] is request
        return request.alone and (request.turn == state.turn or request.command.meant is not None)

    def _of(self, hero: int) -> tuple[Request, ...]:
        return tuple(it for it in self.waiting if it.hero == hero)

    def _note_shift(self, before: tuple[Request, ...]) -> None:
        """An inbox that a player empties counts too, since another request may come at once."""
        if before and not (self.waiting and before[0] is self.waiting[0]):
            self._shifted_at = monotonic()


def _is_single(request: Request) -> bool:
    return isinstance(request.command, Next) or request.command.meant is not None


def _disturbs_others(request: Request, save: OpenSave) -> bool:
    """Whether it is a reaction that changes another's hit, or that would replay later commands."""
    history = save.history
    if not save.state.offers or not (answers := decide(save.state, request.command, None).command.answers):
        return False
    is_last = history.record(history.position - 1).serial == answers.offer.serial
    return not (is_last and answers.offer.concerns_only_its_owner)


def _has_lapsed(request: Request, state: State) -> bool:
    if request.hero not in state.combatants:
        return True
    match request.command:
        case Rollable(meant=int(meant)) | Decline(meant=int(meant)) if all(
            it.id != meant for it in state.offers
        ):
            return True
        case Aimable(targets=targets):
            return any(target.who not in state.combatants for target in targets)
        case Roll(meant=meant):
            return all(owed.id != meant for owed in state.owed)
        case Next():
            return state.active == request.hero or not state.in_combat
        case Done():
            return state.active != request.hero and (state.active is None or state.turn != request.turn)
    return False
