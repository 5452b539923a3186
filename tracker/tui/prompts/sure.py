"""A last question, before something that one lost or doubled key must never do."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from tracker.model import commands as c
from tracker.model.errors import TrackerError
from tracker.model.lines import Span, dim, line
from tracker.model.state import State
from tracker.model.words import fold, listed
from tracker.tui.desk import Desk
from tracker.tui.prompts.base import Following, Prompt, SpoiltPhrase, View
from tracker.tui.prompts.working import wound
from tracker.tui.several import parts
from tracker.views.ability_card import keyed_abilities

if TYPE_CHECKING:
    from tracker.library.listing import Listing

# Any letter may be a label, and Enter ends every phrase. This key is in none.
YES = "ctrl+y"


class Sure(Prompt):
    def __init__(self, question: str, then: Callable[[], Following], aimed: Sequence[int] = ()) -> None:
        self.question = question
        self.then = then
        self.aimed = aimed

    def gives_way_to(self, key: str) -> bool:
        return key not in (YES, "enter", "backspace", "escape", "ctrl+c")

    def press(self, desk: Desk, key: str) -> Following:
        if key == YES:
            return self.then()
        desk.complain(f"Nothing has changed yet: only {YES} says yes.")
        return self

    def view(self, desk: Desk) -> View:
        return View(line(Span(self.question, "warn")), ((YES, "yes"), ("esc", "no")), aimed=self.aimed)


class _Suspected(Sure):
    """If the next key goes on with a name, the rest of that name is swallowed, and not run as keys."""

    def __init__(self, desk: Desk, question: str, then: Callable[[], Following]) -> None:
        super().__init__(question, then)
        begun = "".join(desk.phrase)
        self._goes_on = {fold(it.name)[len(begun) :][:1] for it in _named(desk, begun)}

    def gives_way_to(self, key: str) -> bool:
        return key not in self._goes_on and super().gives_way_to(key)

    def press(self, desk: Desk, key: str) -> Following:
        if key in self._goes_on:
            return SpoiltPhrase(self, "That is the start of a name, with no key before it to search.")
        return super().press(desk, key)


class Parting(_Suspected):
    """Quits after a moment, or at any key that does not go on with a name."""

    def gives_way_to(self, key: str) -> bool:
        return False

    def press(self, desk: Desk, key: str) -> Following:
        return super().press(desk, key if key in self._goes_on else YES)

    def view(self, desk: Desk) -> View:
        return View(line(dim(self.question)), (("esc", "stay"),))


def quitting(desk: Desk) -> Following:
    """Every library has starters whose names begin as `q` does, and a question for all would be a chore."""
    if desk.opened and len(desk.phrase) == 1 and not _could_be_slip(desk) and _named(desk, desk.phrase[0]):
        return Parting(desk, "Quitting…", desk.shell.leave)
    return unless_slip(desk, "Quit?", desk.shell.leave)


def unless_slip(desk: Desk, question: str, then: Callable[[], Following]) -> Following:
    return _Suspected(desk, question, then) if _could_be_slip(desk) else then()


def checked(desk: Desk, command: Following) -> Following:
    """The command or, where it would cost a creature and may not be meant, the question."""
    if not isinstance(command, c.Command):
        return command
    state = desk.state
    if removed := [part.who for part in parts(command) if isinstance(part, c.Remove)]:
        names = listed([state.combatants[who].name for who in removed], "and")
        return Sure(f"Remove {names}?", lambda: command, removed)
    if isinstance(command, c.End) and state.in_combat:
        return unless_slip(desk, "End the fight, and remove its foes?", lambda: command)
    if grave := parts(command)[0].grave:
        return unless_slip(desk, grave, lambda: command)
    if isinstance(command, c.Undo | c.Redo):
        return wound(desk.save.history, command, partial(_checked_move, desk, command))
    return command


def _checked_move(desk: Desk, move: c.Undo | c.Redo, after: State) -> Following:
    if lost := [one.name for one in desk.state.combatants.values() if one.id not in after.combatants]:
        return unless_slip(desk, f"That removes {listed(lost, 'and')}. Go on?", lambda: move)
    return move


def _could_be_slip(desk: Desk) -> bool:
    """Whether these keys could be a stutter, or what follows a lost key: a label, an ability or a name."""
    if not desk.opened or not desk.phrase or len(desk.phrase[0]) > 1:
        return False
    state, first = desk.state, desk.phrase[0]
    if desk.doubled or any(one.label[:1] == first for one in state.combatants.values()):
        return True
    if (actor := state.get(state.active)) and first in keyed_abilities(state, actor):
        return True
    typed = fold("".join(" " if key == "space" else key for key in desk.phrase if key != "enter"))
    if len(typed) == 1 and desk.phrase[-1] == "enter":
        return False  # nobody searches by one letter
    return any(len(typed) > 1 or it.origin != "starter" for it in _named(desk, typed))


def _named(desk: Desk, start: str) -> "list[Listing]":
    """The library's creatures whose names begin so."""
    with suppress(TrackerError):  # a broken library must not stop the GM from quitting
        return [it for it in desk.library.search(start) if fold(it.name).startswith(fold(start))]
    return []
