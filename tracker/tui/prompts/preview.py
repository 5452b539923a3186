"""Showing what a command would do, by deciding it without saving it."""

from collections.abc import Callable
from time import perf_counter

from tracker.engine.decide import Outcome
from tracker.model.commands import Command
from tracker.model.errors import Refusal, TrackerError
from tracker.model.events import AbilityUsed, CheckRolled, Damaged, PotencyJudged
from tracker.model.evolve import steps
from tracker.model.lines import Line, Span, dim, line
from tracker.model.state import State
from tracker.session.corrections import Amend, Correction
from tracker.session.replay import Revision
from tracker.session.underway import Underway
from tracker.tui.desk import Desk
from tracker.tui.keymap import is_digit
from tracker.tui.messages import forceable, problem
from tracker.tui.prompts.base import (
    APPLY_OR_CANCEL,
    CARET,
    Following,
    Keys,
    Prompt,
    View,
    more_digits,
    unexpected,
)
from tracker.tui.prompts.working import REPLAYING
from tracker.tui.several import Several
from tracker.views.forecast import by_target, sentences
from tracker.views.odds import near_miss, odds, odds_by_target
from tracker.views.odds.counting import Chances

_MOST_EVENTS = 48
_TO_COME = line(dim("…"))


def previewed(
    desk: Desk,
    view: View,
    command: Command,
    rolled: bool = False,
    typed: bool = False,
    force: str = "!",
    spelt_out: bool = False,
) -> View:
    """`typed` is for dice that were given, and `spelt_out` for a command on the `:` line."""

    def worded(error: TrackerError) -> Line:
        return problem(str(error) if spelt_out else error.cause)

    state, began = desk.state, perf_counter()
    try:
        if isinstance(command, Correction):
            return _corrected(desk, view, command)
        outcome = desk.preview(command, rolled)
        amended = desk.reopened and Amend(back=desk.reopened.back, command=command)
        view = _corrected(desk, view, amended) if amended else view
        if outcome.rewinds:
            return view if amended else _reacted(desk, view, desk.save.reacting(outcome.command), began)
    except Refusal as refusal:
        return view._replace(notes=[forceable(worded(refusal), force)])
    except TrackerError as error:
        return view._replace(notes=[worded(error)])
    counting = None if rolled or isinstance(command, Several) else desk.odds(command)
    if counting and counting.advance(began):
        view, found = view._replace(awaits=view.awaits or counting), None
    else:
        found = counting.result() if counting else {}
    notes = [*(view.notes if amended else ()), *_forecast(state, outcome, found)]
    if len(outcome.events) > _MOST_EVENTS:
        notes.append(line(dim("… and more, which the log will tell")))
    if not isinstance(command, Several):
        notes += [miss] if (miss := near_miss(state, command, outcome)) else []
    keys = view.keys
    if outcome.awaits_dice and not typed:
        keys = [(key, f"roll {outcome.unrolled}" if key == "enter" else does) for key, does in keys]
    return view._replace(notes=notes, ahead=outcome.state, keys=keys)


def _corrected(desk: Desk, view: View, correction: Correction) -> View:
    if (work := desk.save.planning(correction)).advance():
        return _replaying(view, work)
    return _revised(desk, view, work.result())


def _replaying(view: View, work: Underway[Revision]) -> View:
    return view._replace(notes=[line(dim(f"{REPLAYING}…"))], awaits=work)


def _reacted(desk: Desk, view: View, work: Underway[Revision], began: float) -> View:
    """A check that is decided again may change nothing at the table, so its new die is told too."""
    if work.advance(began):
        return _replaying(view, work)
    revision = work.result()
    view, history = _revised(desk, view, revision), desk.save.history
    if not revision.records:
        return view
    was, now = history.record(revision.start).events, revision.records[0].events
    if not (dice := [it for it in now if isinstance(it, CheckRolled) and it not in was]):
        return view
    taken = steps(history.state_at(revision.start), now)
    return view._replace(notes=[*sentences(it for it in taken if it.event in dice), *view.notes])


def _revised(desk: Desk, view: View, revision: Revision) -> View:
    from tracker.commands.correcting import consequences

    return view._replace(notes=consequences(desk.save.history, revision, preview=True), ahead=revision.state)


def _forecast(state: State, outcome: Outcome, found: dict[int, Chances] | None) -> list[Line]:
    """One blow on one creature is short enough to be told in sentences. Odds of None are still to come."""
    taken = list(steps(state, outcome.events[:_MOST_EVENTS]))
    used = next((step.event for step in taken if isinstance(step.event, AbilityUsed)), None)
    hurt = [
        *dict.fromkeys(step.event.who for step in taken if isinstance(step.event, Damaged | PotencyJudged))
    ]
    targets = used.targets if used else hurt if len(hurt) > 1 else ()
    if targets and all(who in state.combatants for who in targets):
        each = dict.fromkeys(targets, _TO_COME) if found is None else odds_by_target(found)
        return by_target(state, targets, taken, each)
    return [*sentences(taken), *([_TO_COME] if found is None else odds(state, found))]


class Previewing(Prompt):
    """Builds a command. If it needs dice and none were typed, Enter shows a roll; Enter again applies it."""

    rolled = False
    forced = False
    _keys_taken = 0
    _number_ends_at = 0

    def command(self, desk: Desk) -> Command:
        raise NotImplementedError

    def outline(self, desk: Desk) -> View:
        raise NotImplementedError

    def take(self, desk: Desk, key: str) -> Following:
        raise unexpected(key, "a key of this prompt")

    @property
    def has_dice(self) -> bool:
        return False

    def extended(self, digits: str, key: str) -> str:
        """A number's digits come together: `7/2` is not 72."""
        if digits and self._number_ends_at != self._keys_taken - 1:
            raise TrackerError(f'"{key}" does not follow on from {digits}: a number\'s digits come together.')
        self._number_ends_at = self._keys_taken
        return more_digits(digits, key)

    def press(self, desk: Desk, key: str) -> Following:
        self._keys_taken += 1
        if key not in ("enter", "!"):
            return self.take(desk, key)
        command = self.command(desk)
        if key == "!":
            self.forced = True
        command = command.but(force=True) if self.forced else command
        if self.rolled or self.has_dice or not _needs_dice(desk, command):
            return command
        self.rolled = True
        return self

    def view(self, desk: Desk) -> View:
        view = self.outline(desk)
        try:
            command = self.command(desk)
        except TrackerError as error:
            return view._replace(notes=[line(dim(str(error)))])
        return previewed(desk, view, command.but(force=self.forced), self.rolled, self.has_dice)


def _needs_dice(desk: Desk, command: Command) -> bool:
    try:
        return not isinstance(command, Correction) and desk.preview(command).awaits_dice
    except TrackerError:
        return False


class Confirm(Previewing):
    """A command that is whole already, shown before it happens."""

    def __init__(self, title: str, command: Command) -> None:
        self.title = title
        self.whole = command

    def command(self, desk: Desk) -> Command:
        return self.whole

    def outline(self, desk: Desk) -> View:
        return View(line(Span(self.title, "strong")), APPLY_OR_CANCEL)


class AskingNumber(Previewing):
    """A command with one number that may be typed, such as the die that was rolled."""

    digits = ""

    def __init__(self, title: Line, meaning: str, build: Callable[[int | None], Command]) -> None:
        self.title = title
        self.meaning = meaning
        self.build = build

    @property
    def has_dice(self) -> bool:
        return bool(self.digits)

    def take(self, desk: Desk, key: str) -> Following:
        if not is_digit(key):
            raise unexpected(key, "a digit")
        self.digits = more_digits(self.digits, key)
        return self

    def command(self, desk: Desk) -> Command:
        return self.build(int(self.digits) if self.digits else None)

    def outline(self, desk: Desk) -> View:
        keys: Keys = (("0-9", self.meaning), *APPLY_OR_CANCEL)
        return View(line(self.title, " ", self.digits, CARET), keys)
