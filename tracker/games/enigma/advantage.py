"""Advantage keeps the higher of two dice, and disadvantage the lower. They cancel, and neither stacks."""

from collections.abc import Iterator

from tracker.engine.decision import Decision
from tracker.engine.mechanic import Mechanic
from tracker.engine.rules.modifying import bonus, modifiers, on_aim, on_use
from tracker.engine.ruleset import Situation
from tracker.engine.signals import Aiming
from tracker.model.dice import Keep
from tracker.model.events import Aimed, Bonus
from tracker.model.offers import Moment
from tracker.model.terms import Capacity

ADVANTAGE = Mechanic("advantage")
_KINDS = ("advantage", "disadvantage")


def keep_of(advantage: bool, disadvantage: bool) -> Keep:
    return "sum" if advantage == disadvantage else "highest" if advantage else "lowest"


def own_modifiers(now: Situation, who: int, capacity: Capacity, against: Moment | None = None) -> list[Bonus]:
    moment = (
        Moment(kind="checking", subject=who)
        if not against
        else against.but(kind="checking", subject=who, other=against.subject)
    )
    found = modifiers(now, moment, lambda it: it.kind in _KINDS and it.on == capacity and not it.against)
    return [bonus(*applied) for applied in found]


def keeping(
    decision: Decision,
    who: int,
    capacity: Capacity,
    advantage: bool = False,
    disadvantage: bool = False,
    against: Moment | None = None,
) -> Keep:
    """For a creature's own die: as the GM says, and by its modifiers."""
    if bonuses := tuple(own_modifiers(decision, who, capacity, against)):
        decision.emit(Aimed(who=who, bonuses=bonuses))
    kinds = {it.kind for it in bonuses}
    return keep_of(advantage or "advantage" in kinds, disadvantage or "disadvantage" in kinds)


@ADVANTAGE.answers(Aiming)
def _on_the_users_die(now: Situation, question: Aiming) -> Iterator[Bonus]:
    """In an ability's own rule, an edge is advantage."""
    attempt = question.attempt
    if attempt.ability.rolls_capacity:
        yield from on_aim(now, attempt.moment, question.target.who, _KINDS, (attempt.ability.capacity,))
        yield from on_use(now, attempt.moment, question.target.who, lambda it: it.kind in ("edge", "bane"))
