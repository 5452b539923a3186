"""The one way from a command to events."""

from typing import NamedTuple

from pydantic import ValidationError

from tracker.engine.decision import Decision, Occasion, Settling
from tracker.engine.ruleset import Situation
from tracker.model.causes import cause
from tracker.model.commands import Command
from tracker.model.dice import Dice, OtherDice, Purpose, Throw
from tracker.model.errors import TrackerError
from tracker.model.events import Event
from tracker.model.state import State


class Outcome(NamedTuple):
    events: tuple[Event, ...]
    state: State
    command: Command
    """As it was settled: see `Command.meant` and `Command.overruled`."""
    unrolled: Throw | None = None
    """The dice at which a preview stopped."""
    rewinds: bool = False
    """Nothing has happened yet: see `Command.answers`."""
    in_passing: bool = False
    """The unrolled dice are a rule's, which the GM neither types nor approves."""
    typed_for: tuple[Throw, ...] = ()
    """The capacity dice that the table's own numbers are taken to come from."""

    @property
    def awaits_dice(self) -> bool:
        return self.unrolled is not None and not self.in_passing


_NOW = Occasion()


class _Unrolled(Exception):
    def __init__(self, throw: Throw, purpose: Purpose) -> None:
        self.throw = throw
        self.purpose = purpose


class _NoDice:
    def roll(self, throw: Throw, purpose: Purpose) -> int:
        raise _Unrolled(throw, purpose)


class Rewinding(Exception):
    """The command changes an earlier one, which must be decided again first."""


class Decided(NamedTuple):
    """The command has done all that it does."""


def decide_in(now: Situation, command: Command, dice: Dice | None, occasion: Occasion = _NOW) -> Outcome:
    """A reaction counts only if its offer arises without it, and on the target that was struck in the end."""
    if not now.rules.handles(type(command)):
        raise TrackerError(f'The {now.rules.name} rules have no "{command.kind}".')
    outcome = _decide(now, command.but(answered_by=()) if command.answered_by else command, dice, occasion)
    for reaction in sorted(command.answered_by, key=lambda it: not it.offer.turns_the_aim):
        for offer in outcome.state.offers:
            if offer.id in (reaction.offer.id, *reaction.also):
                answers = (*outcome.command.answered_by, reaction.but(offer=offer, also=()))
                answered = _decide(now, command.but(answered_by=answers), dice, occasion)
                outcome = _still_overruling(outcome.command, answered)
    return outcome


def _still_overruling(unanswered: Command, outcome: Outcome) -> Outcome:
    """A reaction may remove a refusal, which a replay meets again before it comes to that reaction."""
    if not unanswered.overruled:
        return outcome
    overruled = dict.fromkeys((*unanswered.overruled, *(outcome.command.overruled or ())))
    return outcome._replace(command=outcome.command.but(overruled=tuple(overruled)))


def _afresh(purpose: Purpose) -> Purpose:
    return purpose.told_apart("rerolled") if purpose.decides else purpose


def _decide(now: Situation, given: Command, dice: Dice | None, occasion: Occasion) -> Outcome:
    command, dice = given, dice or _NoDice()
    for reaction in given.answered_by:
        if any(change.kind == "reroll" for change in reaction.offer.changes):
            command, dice = command.rerolled(reaction.roll), OtherDice(dice, _afresh)
        elif reaction.roll is not None:
            command = command.with_kept_die(reaction.offer.moment, reaction.roll)
    decision = Decision(now, given, dice, occasion)
    try:
        decision.tell(command)
        decision.tell(Settling())
        decision.tell(Decided())
    except Rewinding:
        # It has not yet met every refusal, so what it overrules is not settled.
        return Outcome((), now.state, decision.command.but(overruled=given.overruled), rewinds=True)
    except _Unrolled as stop:
        so_far = Outcome(tuple(decision.events), decision.state, decision.command, stop.throw)
        return so_far._replace(in_passing=stop.purpose.kind == "rule")
    except ValidationError as error:
        # Text that was within the limit can pass it once its numbers are spelt out.
        if error.errors()[0]["type"] != "string_too_long":
            raise
        raise TrackerError(cause(error)) from error
    if not decision.events:
        raise TrackerError("That would change nothing.")
    return Outcome(
        tuple(decision.events), decision.state, decision.command, typed_for=tuple(decision.typed_for)
    )
