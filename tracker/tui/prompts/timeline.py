"""Rewind: move through the fight by turn, round or command, and see every panel as it stood."""

from collections.abc import Callable
from copy import copy

from tracker.model.commands import Redo
from tracker.model.events import FightEnded, FightStarted, RoundStarted, TurnStarted
from tracker.model.lines import Line, Span, dim, joined, line, named, words
from tracker.model.stepwise import Stepwise
from tracker.model.words import counted, fold, listed
from tracker.session.corrections import Erase, Rewind, Untake
from tracker.session.history import History
from tracker.session.state_cache import SPACING
from tracker.tui.desk import Desk
from tracker.tui.prompts.base import Following, Prompt, View
from tracker.tui.prompts.preview import Confirm
from tracker.tui.prompts.sure import Sure
from tracker.tui.prompts.typing import Ask
from tracker.tui.prompts.working import Steps, Working, once_near
from tracker.views.narration import narrate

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
    ("e", "amend"),
    ("i", "insert"),
    ("x", "erase"),
    ("f", "fork"),
    ("esc", "now"),
)
_FARTHEST_JUMP = 60


class Timeline(Prompt):
    sought = ""

    def __init__(self, position: int, fork: Callable[[int], Following]) -> None:
        self.position = position
        self.fork = fork

    def press(self, desk: Desk, key: str) -> Following:
        history = desk.save.history
        if key in _MOVES:
            return self._at(history, _stop(history, self.position, *_MOVES[key]))
        if key in ("g", "G"):
            return self._at(history, history.header.setup if key == "g" else len(history.trail))
        if key == "/":
            asking = Ask("Search back for", lambda text: copy(self)._search(desk, text))
            asking.back = self
            return asking
        if key == "n" and self.sought:
            return self._search(desk, self.sought)
        if key == "f":
            return self.fork(self.position)
        if key in ("e", "i", "x"):
            return self._correct(desk, key)
        if key == "enter":
            by = self.position - history.position
            return Rewind(steps=-by) if by < 0 else Redo(steps=by) if by else None
        if key == "q":
            return None
        desk.complain(f'"{key}" does nothing in the timeline.')
        return self

    def _at(self, history: History, position: int) -> Following:
        here, self.position = copy(self), position
        return once_near(history, position, lambda: self, back=here)

    def _correct(self, desk: Desk, key: str) -> Following:
        from tracker.commands.correcting import wording
        from tracker.tui.prompts.command_line import CommandLine
        from tracker.tui.prompts.reopening import reopen

        history = desk.save.history
        if not (back := _back(history, self.position)):
            desk.complain("No command that stands led here. ← and → go from one to the next.")
            return self
        if key == "x":
            return Confirm(f"Erase {wording(history, self.position - 1)}", Erase(back=back))
        return reopen(desk, back) if key == "e" else CommandLine(f"insert {back} ")

    def _search(self, desk: Desk, text: str) -> Following:
        self.sought = text
        return Working(f'Searching for "{text}"', self._searched(desk, text), back=self).proceed()

    def _searched(self, desk: Desk, text: str) -> Steps:
        """Backwards from here, and then on from the present."""
        history = desk.save.history
        before = self.position - (self.position < history.position)
        found = yield from _last_mention(history, text, 0, before)
        found = found or (yield from _last_mention(history, text, before, history.position))
        if found is None:
            desk.complain(f'The log does not say "{text}".')
        return self._at(history, self.position if found is None else max(found, history.header.setup))

    def view(self, desk: Desk) -> View:
        history, here = desk.save.history, self.position
        earlier = _stop(history, here, _TURNS, -1)
        later = _stop(history, here, _TURNS, 1)
        stops = sorted({earlier, here, later})
        again = dim(f'n finds "{self.sought}" again') if self.sought else None
        entry = joined([Span("Timeline", "strong"), _where(history, here), again])
        return View(entry, _KEYS, [_row(history, stop, stop == here) for stop in stops], position=here)


def untaking(desk: Desk) -> Prompt:
    names = listed(dict.fromkeys(offer.name for offer in desk.state.reactions_to_come), "and")
    return Sure(f"Play on from here without {names}, and so end redo?", Untake)


def _back(history: History, position: int) -> int | None:
    """The N of the command that led to this position, if it stands."""
    return history.position - position + 1 if history.header.setup < position <= history.position else None


def _where(history: History, position: int) -> Line:
    from tracker.commands.correcting import wording

    if back := _back(history, position):
        return line(dim(f"{back} back: "), wording(history, position - 1))
    if position > history.position:
        return line(dim(f"{counted(position - history.position, 'command')} ahead, undone"))
    return line(dim("the beginning"))


def _stop(history: History, position: int, kinds: tuple[type, ...], step: int) -> int:
    """The next moment, in either direction, that follows one of these events."""
    for _ in range(_FARTHEST_JUMP * (1 if kinds == _TURNS else 10)):
        if not history.header.setup <= position + step <= len(history.trail):
            break
        position += step
        if position and any(isinstance(event, kinds) for event in history.record(position - 1).events):
            break
    return position


def _last_mention(history: History, text: str, start: int, stop: int) -> Stepwise[int | None]:
    wanted = fold(text).split()
    for end in range(stop, start, -SPACING):
        first = max(start, end - SPACING)
        yield from history.approach(first)
        found = None
        for at, command in enumerate(history.story(first, end), first + 1):
            said = fold(" ".join(map(words, narrate(command))))
            found = at if all(word in said for word in wanted) else found
            yield
        if found:
            return found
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
