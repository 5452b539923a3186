"""What a player may foresee of a command. It is decided on the projection, so it has no secret to tell."""

from collections.abc import Iterator
from typing import NamedTuple

from tracker.engine.decide import Outcome
from tracker.engine.rules.book import condition_of
from tracker.model import events as e
from tracker.model.commands import Aimable, Command, Target, Use
from tracker.model.dice import Throw
from tracker.model.evolve import steps
from tracker.model.lines import Line, Span, dim, joined, line, named
from tracker.model.offers import Offer
from tracker.model.remembering import by_identity
from tracker.model.rule import Condition
from tracker.model.state import State
from tracker.rulesets import decide, situation, typed_for
from tracker.views.narration import sentence
from tracker.views.odds.chances import chances
from tracker.views.odds.lines import percent
from tracker.views.players.forms import Move
from tracker.views.players.present import SeenState

_ASIDES = (e.Noted, e.Offered, e.OffersClosed)


class Foresight(NamedTuple):
    lines: list[Line]
    alone: bool
    """Whether it needs no word from the GM."""
    meant: int | None = None
    """The offer that it takes, so that it cannot come to mean a later one."""


def as_known(seen: SeenState, state: State, offers: tuple[Offer, ...]) -> State:
    """The projection, with what a hero's player also knows: their offers and conditions, and the clocks."""
    now = situation(state)
    shown = {effect.id for hero in seen.side("heroes") for effect in hero.effects}
    borne = (condition_of(now, it) for hero in state.side("heroes") for it in hero.effects if it.id in shown)
    return seen.but(
        combatants=seen.combatants
        | {it.id: it.but(marks=state.combatants[it.id].marks) for it in seen.side("heroes")},
        turn=state.turn,
        clock=state.clock,
        rulings=state.rulings,
        muted=state.muted,
        offers=offers,
        conditions=_by_name(*filter(None, borne)),
    )


@by_identity(64)
def _by_name(*conditions: Condition) -> dict[str, Condition]:
    """The very same mapping for the same conditions, or the rules of every creature would be indexed anew."""
    return {it.name: _modifiers_only(it) for it in conditions}


def _modifiers_only(condition: Condition) -> Condition:
    """What a condition of the GM's does at some later moment is not to be foreseen."""
    rules = tuple(rule for rule in condition.rules if not rule.when or rule.when == ("always",))
    return condition if rules == condition.rules else condition.but(rules=rules)


def foresee(known: State, hero: int, move: Move, command: Command) -> Foresight:
    """Raises what the rules would say against it, as far as the players can tell. It rolls nothing."""
    if isinstance(command, Aimable):
        command = _uncounted(command)
    elif not (move.alone and move.group in ("deed", "pool")):
        return Foresight([], bool(move.alone))  # It may rest on what the projection leaves out.
    outcome = decide(known, command, None)
    own_hit = not outcome.command.answers or outcome.command.answers.offer.concerns_only_its_owner
    if outcome.rewinds:  # The hit cannot be decided again here, but the rest of the reaction can.
        known = known.with_offers_answered()
        outcome = decide(known, command, None)
    alone = own_hit and _touches_only(hero, command, outcome) if move.alone is None else move.alone
    return Foresight([*_told(known, outcome), *_tiers(known, command)], alone, outcome.command.meant or None)


def dice_foreseen(known: State, command: Command) -> tuple[Throw, ...]:
    """Those that the player could know to roll for the numbers that they typed."""
    return typed_for(known, _uncounted(command)) if isinstance(command, Aimable) else ()


def _uncounted(command: Aimable) -> Aimable:
    return command.but(targets=tuple(Target(it.who) for it in command.targets))


def _concerned(event: e.Event) -> int | None:
    if isinstance(event, e.Paid | e.Refunded):
        return event.payment.who
    return event.owed.who if isinstance(event, e.RollOwed) else vars(event).get("who")


def _touches_only(hero: int, command: Command, outcome: Outcome) -> bool:
    touched = {_concerned(event) for event in outcome.events if not isinstance(event, _ASIDES)}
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
