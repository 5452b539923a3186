"""Rewind: move through the fight by turn, round or command, and see every panel as it stood."""

from collections.abc import Callable
from copy import copy
from typing import TYPE_CHECKING

from tracker.model.commands import Redo, Undo
from tracker.model.events import FightEnded, FightStarted, RoundStarted, TurnStarted
from tracker.model.lines import Line, Span, dim, joined, line, named, words
from tracker.model.words import counted, fold
from tracker.session.history import History
from tracker.tui.prompts.base import Following, Prompt, View
from tracker.tui.prompts.typing import Ask
from tracker.views.narration import narrate

if TYPE_CHECKING:
    from tracker.tui.desk import Desk

_ROUNDS = (RoundStarted, FightStarted, FightEnded)
_TURNS = (TurnStarted, *_ROUNDS)
_MOVES: dict[str, tuple[tuple[type, ...], int]] = {
    **dict.fromkeys(("k", "up"), (_TURNS, -1)),
    **dict.fromkeys(("j", "down"), (_TURNS, 1)),
    **dict.fromkeys(("h", "left"), ((object,), -1)),
    **dict.fromkeys(("l", "right"), ((object,), 1)),
    "K": (_ROUNDS, -1),
    "J": (_ROUNDS, 1),
}
_KEYS = (
    ("↑ ↓", "turn"),
    ("K J", "round"),
    ("← →", "command"),
    ("/", "search"),
    ("enter", "go here"),
    ("f", "fork"),
    ("esc", "now"),
)
_SEARCHED_AT_ONCE = 200
_LONGEST_STRIDE = 60


class Timeline(Prompt):
    sought = ""

    def __init__(self, position: int, fork: Callable[[int], Following]) -> None:
        self.position = position
        self.fork = fork

    def press(self, desk: "Desk", key: str) -> Following:
        history = desk.table.history
        if key in _MOVES:
            self.position = _stop(history, self.position, *_MOVES[key])
        elif key in ("g", "G"):
            self.position = history.header.setup if key == "g" else len(history.trail)
        elif key == "/":
            asking = Ask("Search back for", lambda text: copy(self)._search(desk, text))
            asking.back = self
            return asking
        elif key == "n" and self.sought:
            return self._search(desk, self.sought)
        elif key == "f":
            return self.fork(self.position)
        elif key == "enter":
            by = self.position - history.position
            return Undo(steps=-by) if by < 0 else Redo(steps=by) if by else None
        elif key == "q":
            return None
        else:
            desk.complain(f'"{key}" does nothing in the timeline.')
        return self

    def _search(self, desk: "Desk", text: str) -> "Timeline":
        """Backwards from here, and then on from the present."""
        history, self.sought = desk.table.history, text
        before = self.position - (self.position < history.position)
        found = _last_mention(history, text, 0, before) or _last_mention(
            history, text, before, history.position
        )
        if found is None:
            desk.complain(f'The log does not say "{text}".')
        self.position = self.position if found is None else max(found, history.header.setup)
        return self

    def view(self, desk: "Desk") -> View:
        history, here = desk.table.history, self.position
        earlier = _stop(history, here, _TURNS, -1)
        later = _stop(history, here, _TURNS, 1)
        stops = sorted({earlier, here, later})
        away = counted(abs(history.position - here), "command")
        ago = (
            f"{away} ago"
            if here < history.position
            else f"{away} ahead, undone"
            if here > history.position
            else "now"
        )
        entry = line(
            Span("Timeline", "strong"),
            dim(f"  {ago}"),
            dim(f'  n finds "{self.sought}" again' * bool(self.sought)),
        )
        return View(entry, _KEYS, [_row(history, stop, stop == here) for stop in stops], position=here)


def _stop(history: History, position: int, kinds: tuple[type, ...], step: int) -> int:
    """The next moment, in either direction, that follows one of these events."""
    for _ in range(_LONGEST_STRIDE * (1 if kinds == _TURNS else 10)):
        if not history.header.setup <= position + step <= len(history.trail):
            break
        position += step
        if position and any(isinstance(event, kinds) for event in history.entry(position - 1).events):
            break
    return position


def _last_mention(history: History, text: str, start: int, stop: int) -> int | None:
    wanted = fold(text).split()
    for end in range(stop, start, -_SEARCHED_AT_ONCE):
        first = max(start, end - _SEARCHED_AT_ONCE)
        told = [" ".join(map(words, narrate(command))) for command in history.story(first, end)]
        for at in reversed(range(len(told))):
            said = fold(told[at])
            if all(word in said for word in wanted):
                return first + at + 1
    return None


def _row(history: History, position: int, here: bool) -> Line:
    state = history.state_at(position)
    when = f"Round {state.round}" if state.in_combat else "Out of combat"
    whose = line(named(state.get(state.active)), "'s turn") if state.active is not None else None
    now = dim("now") if position == history.position else None
    return line(
        Span("› " if here else "  ", "key"),
        joined([Span(when, "strong" if here else "dim"), whose, now], dim(" · ")),
    )
