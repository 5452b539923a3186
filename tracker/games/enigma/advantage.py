"""Advantage keeps the higher of two dice, and disadvantage the lower. They cancel, and neither stacks."""

import re
from collections.abc import Iterator
from functools import lru_cache

from tracker.engine.decision import Decision
from tracker.engine.display import OfferedAs
from tracker.engine.mechanic import Mechanic
from tracker.engine.rules.book import ConditionFile, Held
from tracker.engine.rules.modifying import bonus, modifiers, of_rules, on_aim, on_use
from tracker.engine.ruleset import Situation
from tracker.engine.signals import Aiming
from tracker.model.ability import Ability
from tracker.model.dice import Keep
from tracker.model.events import Aimed, Bonus
from tracker.model.offers import Moment
from tracker.model.rule import Rule
from tracker.model.terms import CAPACITIES, Capacity
from tracker.model.words import listed

ADVANTAGE = Mechanic("advantage")
ADVANTAGE.declare(ConditionFile("tracker.games.enigma"))

_KINDS = ("advantage", "disadvantage")


def keep_of(advantage: bool, disadvantage: bool) -> Keep:
    return "sum" if advantage == disadvantage else "highest" if advantage else "lowest"


@lru_cache(maxsize=256)
def _capacities_helped(text: str, stated: Capacity | None) -> list[Capacity]:
    if not re.search(r"\badvantage\b", text, re.IGNORECASE):
        return []
    named = [it for it in CAPACITIES if re.search(rf"\b{it}\b", text, re.IGNORECASE)]
    return named or ([stated] if stated else [])


def _is_text_about(passive: Ability, capacity: Capacity) -> bool:
    """Only a power must have a capacity: on anything else the default one says nothing."""
    if passive.action != "passive" or passive.rules:
        return False
    stated = passive.level or passive.capacity != Ability.model_fields["capacity"].default
    return capacity in _capacities_helped(passive.text, passive.capacity if stated else None)


def _of_passives(now: Situation, moment: Moment, capacity: Capacity) -> list[Bonus]:
    """One that is only text is never applied by itself: it is offered, with its text for the question."""
    assert moment.subject is not None
    asked = [
        Held(Rule(do=f"advantage on {capacity}", ask=it.text), it.name, it, None, moment.subject)
        for it in now[moment.subject].sheet.abilities
        if it.name not in now.state.muted and _is_text_about(it, capacity)
    ]
    return [bonus(*applied) for applied in of_rules(now, asked, moment, lambda _: True, None)]


@ADVANTAGE.answers(OfferedAs)
def _offered_as(_: Situation, question: OfferedAs) -> Iterator[str]:
    if helped := [it.title() for it in CAPACITIES if _is_text_about(question.ability, it)]:
        yield f"advantage on {listed(helped, 'or')}"


def keeping(
    now: Situation,
    who: int,
    capacity: Capacity,
    advantage: bool = False,
    disadvantage: bool = False,
    against: Moment | None = None,
) -> Keep:
    """For a creature's own die: as the GM says, and by its modifiers. A decision logs them."""
    moment = (
        against.but(kind="checking", subject=who, other=against.subject)
        if against
        else Moment(kind="checking", subject=who)
    )
    found = modifiers(
        now, moment, lambda it: it.kind in _KINDS and it.on in (capacity, "checks") and not it.against
    )
    bonuses = [*(bonus(*applied) for applied in found), *_of_passives(now, moment, capacity)]
    bonuses += [Bonus("advantage", 1)] if advantage else []
    bonuses += [Bonus("disadvantage", 1)] if disadvantage else []
    if bonuses and isinstance(now, Decision):
        now.emit(Aimed(who=who, bonuses=tuple(bonuses)))
    kinds = {it.kind for it in bonuses}
    return keep_of("advantage" in kinds, "disadvantage" in kinds)


@ADVANTAGE.answers(Aiming)
def _on_the_users_die(now: Situation, question: Aiming) -> Iterator[Bonus]:
    """In an ability's own rule, an edge is advantage."""
    moment, ability, target = question.attempt.moment, question.attempt.ability, question.target.who
    if ability.rolls_capacity:
        yield from on_aim(now, moment, target, _KINDS, (ability.capacity, "checks"))
        yield from _of_passives(now, moment.but(kind="aiming", other=target), ability.capacity)
        for it in on_use(now, moment, target, lambda it: it.kind in ("edge", "bane")):
            yield it._replace(kind="advantage" if it.kind == "edge" else "disadvantage")
