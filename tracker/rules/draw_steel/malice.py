"""Malice: how it is gained, and the features that any monster can buy with it."""

from collections.abc import Iterator
from functools import cache

from tracker.model.ability import Ability
from tracker.model.effect_text import has_potency
from tracker.model.events import Bonus, FightEnded, FightStarted, RoundStarted
from tracker.model.state import State
from tracker.rules.core.conditions import end_effects, impose
from tracker.rules.core.corrections import Fields, Setter, counter, flag
from tracker.rules.engine import Fight, Mechanic
from tracker.rules.signals import Aiming, Attempt, Basics, Obstacles, Resolved

MALICE = Mechanic("Malice")

_BRUTAL, _MALICIOUS = "Brutal Effectiveness", "Malicious Strike"
SOLO_ACTION = "Solo Action"


@cache
def _features() -> tuple[Ability, Ability, Ability]:
    return (
        Ability(name=_BRUTAL, action="malice", cost=3, text="+1 to its next potency."),
        Ability(name=_MALICIOUS, action="malice", cost=5, text="Its next strike hurts one target more."),
        Ability(name=SOLO_ACTION, action="malice", cost=5, text="One more main action, even if dazed."),
    )


@MALICE.on(FightStarted)
def _from_victories(fight: Fight, _: FightStarted) -> None:
    if heroes := fight.state.party():
        average = sum(hero.victories for hero in heroes) // len(heroes)
        fight.count(None, "malice", fight.state.malice + average, "the heroes' Victories")


@MALICE.on(RoundStarted)
def _each_round(fight: Fight, event: RoundStarted) -> None:
    heroes = sum(not hero.waiting for hero in fight.state.party())
    fight.count(None, "malice", fight.state.malice + heroes + event.round, "new round")


@MALICE.on(FightEnded)
def _it_is_lost(fight: Fight, _: FightEnded) -> None:
    fight.count(None, "malice", 0)


@MALICE.on(Basics)
def _basic_features(_: State, question: Basics) -> Iterator[Ability]:
    if question.who.side == "foes":
        yield from _features()[: 3 if question.who.turns > 1 else 2]


@MALICE.on(Obstacles)
def _limits(state: State, question: Obstacles) -> Iterator[str]:
    if question.ability.action == "malice" and state.marks.get("feature") == state.turn:
        yield "One Malice feature has already been bought this turn."
    if question.ability.name == _MALICIOUS and state.round - 1 in _malicious_rounds(state):
        yield f"{_MALICIOUS} cannot be used two rounds running."


def _malicious_rounds(state: State) -> list[int]:
    return [value for mark, value in state.marks.items() if mark.startswith(_MALICIOUS)]


@MALICE.on(Attempt)
def _buy(fight: Fight, attempt: Attempt) -> None:
    user, ability, _, command = attempt
    if ability.action != "malice":
        return
    if fight.state.in_combat:
        fight.mark(None, "feature", fight.state.turn)
    if command.cost is not None and command.cost < ability.cost:
        fight.refuse(f"{ability.name} costs at least {ability.cost} Malice.")
    if ability.name == _BRUTAL:
        impose(fight, user.id, _BRUTAL.lower(), source=user.id)
    if ability.name == _MALICIOUS:
        highest = max(0, user.sheet.highest)
        damage = min(highest + max(0, (command.cost or 0) - ability.cost), 3 * highest)
        if fight.state.in_combat:
            fight.mark(None, f"{_MALICIOUS} {fight.state.round % 2}", fight.state.round)
        impose(fight, user.id, _MALICIOUS.lower(), source=user.id, damage=damage)


@MALICE.on(Aiming)
def _what_was_bought(_: State, question: Aiming) -> Iterator[Bonus]:
    user, ability, targets, _command = question.attempt
    if user.has(_BRUTAL.lower()) and has_potency(question.attempt.lines):
        yield Bonus("potency", 1, _BRUTAL)
    if "strike" in ability.keywords and question.target == targets[0]:
        yield from (
            Bonus("damage", effect.damage, _MALICIOUS) for effect in user.effects_named(_MALICIOUS.lower())
        )


@MALICE.on(Resolved)
def _it_is_used_up(fight: Fight, resolved: Resolved) -> None:
    user, ability, _, _ = resolved.attempt
    if not user.effects:
        return
    used = {
        _BRUTAL.lower(): has_potency(resolved.attempt.lines),
        _MALICIOUS.lower(): "strike" in ability.keywords,
    }
    end_effects(fight, user.id, lambda effect: used.get(effect.name, False), "")


@MALICE.on(Fields)
def _fields(_: State, question: Fields) -> Iterator[tuple[str, Setter]]:
    if question.table:
        yield "malice", counter("malice")
        yield "malice_shown", flag("malice_shown")
