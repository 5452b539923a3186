"""What a player may foresee of a command. It is decided on the projection, so it has no secret to tell."""

from collections.abc import Iterator
from typing import NamedTuple

from tracker.engine.decide import Outcome
from tracker.model import events as e
from tracker.model.commands import Command, Target, Use
from tracker.model.evolve import steps
from tracker.model.lines import Line, Span, dim, joined, line, named
from tracker.model.state import State
from tracker.rulesets import decide
from tracker.views.narration import sentence
from tracker.views.odds.chances import chances
from tracker.views.odds.lines import percent
from tracker.views.players.moves import Move
from tracker.views.players.present import SeenState


class Foresight(NamedTuple):
    lines: list[Line]
    alone: bool
    """Whether it needs no word from the GM."""


def as_known(seen: SeenState, state: State) -> State:
    """The projection, with the clocks and house rules by which a hero's own limits are read."""
    return seen.but(turn=state.turn, clock=state.clock, rulings=state.rulings)


def foresee(known: State, hero: int, move: Move, command: Command) -> Foresight:
    """Raises what the rules would say against it, as far as the players can tell. It rolls nothing."""
    if not (move.aims or (move.alone and move.group in ("deed", "pool"))):
        return Foresight([], bool(move.alone))  # It may rest on what the projection leaves out.
    if move.aims:
        command = command.but(targets=tuple(Target(it.who) for it in vars(command)["targets"]))
    outcome = decide(known, command, None)
    lines = [*_told(known, outcome), *_tiers(known, command)]
    return Foresight(lines, _touches_only(hero, command, outcome) if move.alone is None else move.alone)


def _concerned(event: e.Event) -> int | None:
    if isinstance(event, e.Paid | e.Refunded):
        return event.payment.who
    return event.owed.who if isinstance(event, e.RollOwed) else vars(event).get("who")


def _touches_only(hero: int, command: Command, outcome: Outcome) -> bool:
    touched = {_concerned(event) for event in outcome.events if not isinstance(event, e.Noted)}
    aimed = {target.who for target in vars(command).get("targets", ())}
    return not outcome.unrolled and touched | aimed <= {hero}


def _told(known: State, outcome: Outcome) -> Iterator[Line]:
    """A foe has no numbers here, so what would become of it is not known, and not told."""
    for step in steps(known, outcome.events):
        event, one = step.event, known.get(_concerned(step.event))
        on_a_foe = one and one.side == "foes" and not isinstance(event, e.Aimed)
        on_the_form = isinstance(event, e.AbilityUsed) or (
            isinstance(event, e.Noted) and event.kind == "reminder"
        )
        if not (on_a_foe or on_the_form) and (told := sentence(step)):
            yield told


def _tiers(known: State, command: Command) -> Iterator[Line]:
    """Only the hero's own roll: a foe's test would need its characteristics."""
    if not isinstance(command, Use) or command.rolls:
        return
    if any(it.test and it.name == command.ability for it in known.combatants[command.who].sheet.abilities):
        return
    for who, figures in chances(known, command).items():
        tiers = (
            line(dim(f"{figure.name} "), Span(percent(chance), "strong"))
            for figure, chance in figures.items()
            if figure.kind == "tier"
        )
        if told := joined(tiers):
            yield line(named(known.combatants[who]), "  ", told)
