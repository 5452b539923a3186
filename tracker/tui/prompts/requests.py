"""A player's request before the GM: its line under the panels, and accepting it, as it is or adjusted."""

from contextlib import suppress
from copy import copy
from functools import partial
from typing import TYPE_CHECKING

from tracker.model.commands import Command, Roll
from tracker.model.errors import TrackerError
from tracker.model.lines import Span, dim, joined, line, named
from tracker.session.givers import by_gm_for
from tracker.tui.desk import Desk
from tracker.tui.prompts.agreeing import Agreeing, agreed
from tracker.tui.prompts.base import Following, Prompt, View
from tracker.tui.prompts.preview import Confirm, Previewing, previewed
from tracker.tui.prompts.reopening import prompt_that_gives
from tracker.tui.prompts.sure import Sure
from tracker.tui.prompts.working import once_replayed

if TYPE_CHECKING:
    from tracker.session.inbox import Request


def with_request(desk: Desk, view: View) -> View:
    """The first request, what it would do, and the keys that answer it."""
    first, *rest = desk.phones.waiting
    key = desk.keymap.key
    keys = (line(Span(key(name), "key"), dim(f" {name}")) for name in ("accept", "adjust", "refuse"))
    asks = line(named(desk.state.get(first.hero)), Span(" asks: ", "key"), Span(first.title, "strong"))
    foreseen = previewed(desk, View(), first.command, force=f"{key('adjust')} !")
    told = joined(foreseen.notes, dim(" · "))
    asked = [
        joined([asks, dim(f"+{len(rest)} more") if rest else None, *keys]),
        *([line("  ", told)] if told else []),
    ]
    return view._replace(asked=asked, awaits=view.awaits or foreseen.awaits)


def accept(desk: Desk, request: "Request", command: Command) -> Following:
    if dice := request.misrolled(desk.state, command):
        rolled, due = (it.in_full for it in dice)
        change = f"{desk.keymap.key('adjust')} changes it"
        question = f"{request.title} takes {due}, but the phone said {rolled}. Keep the number? ({change})"
        return Sure(question, partial(_accept, desk, request, command))
    return _accept(desk, request, command)


def _accept(desk: Desk, request: "Request", command: Command) -> Following:
    """A reaction that would cost a later command asks first, as the GM's own does."""
    by = _giver(desk, request)

    def unless_it_asks() -> Following:
        if isinstance(asking := agreed(desk, command), Agreeing):
            asking.then = partial(_accept_whole, desk, request, asking.whole)
            return asking
        _carry_out(desk, request, command, by)
        return None

    return once_replayed(desk, command, None, unless_it_asks, by)


def _accept_whole(desk: Desk, request: "Request", whole: Command) -> Following:
    by = _giver(desk, request)
    return once_replayed(desk, whole, None, partial(_carry_out, desk, request, whole, by), by)


def _giver(desk: Desk, request: "Request") -> str:
    """It is asked at the GM's key. A withdrawal that comes while the past is replayed is too late."""
    if request not in desk.phones.waiting:
        raise TrackerError("The player has withdrawn that request.")
    if not (hero := desk.state.get(request.hero)):  # Quick keys can come before the request lapses.
        raise TrackerError("The hero who asked is no longer here.")
    return by_gm_for(hero.name)


def _carry_out(desk: Desk, request: "Request", command: Command, by: str) -> None:
    share = desk.phones.share
    assert share
    if desk.run(command, by):
        share.inbox.settle(request, "done")
    elif desk.refused is command:  # Forced from here, it would be the GM's own, and the request would stay.
        desk.refused = None
        desk.complain(f"The rules refuse it. {desk.keymap.key('adjust')} ! forces it.")


class Answering(Prompt):
    """The request in the prompt that the GM would have typed it in."""

    def __init__(self, desk: Desk, request: "Request") -> None:
        self.request = request
        self.inner: Previewing = Confirm(request.title, request.command)
        with suppress(TrackerError):
            if not isinstance(request.command, Roll):  # whose prompt would mean the first that is owed
                self.inner = prompt_that_gives(request.command, desk.state) or self.inner

    def press(self, desk: Desk, key: str) -> Following:
        self.inner = copy(self.inner)
        following = self.inner.press(desk, key)
        if isinstance(following, Command):
            return accept(desk, self.request, following)
        return self if following is self.inner else following

    def view(self, desk: Desk) -> View:
        view = self.inner.view(desk)
        return view._replace(
            entry=line(dim("For "), named(desk.state.get(self.request.hero)), "  ", view.entry)
        )
