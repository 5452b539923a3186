"""Malice: how it is gained, and the features that any monster can buy with it."""

from collections.abc import Iterator
from functools import cache

from tracker.engine.decision import Decision
from tracker.engine.mechanic import Mechanic
from tracker.engine.mechanics.conditions import end_effects, impose
from tracker.engine.mechanics.corrections import Fields, Setter, counter, flag
from tracker.engine.ruleset import Situation
from tracker.engine.signals import Aiming, Attempt, Basics, Obstacle, Obstacles, Resolved
from tracker.model.ability import Ability
from tracker.model.effect_text import has_potency
from tracker.model.events import Bonus, FightEnded, FightStarted, RoundStarted
from tracker.model.state import State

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
def _from_victories(decision: Decision, _: FightStarted) -> None:
    if heroes := decision.state.party():
        average = sum(hero.victories for hero in heroes) // len(heroes)
        decision.count(None, "malice", decision.state.malice + average, "the heroes' Victories")


@MALICE.on(RoundStarted)
def _each_round(decision: Decision, event: RoundStarted) -> None:
    heroes = sum(not hero.waiting for hero in decision.state.party())
    decision.count(None, "malice", decision.state.malice + heroes + event.round, "new round")


@MALICE.on(FightEnded)
def _it_is_lost(decision: Decision, _: FightEnded) -> None:
    decision.count(None, "malice", 0)


@MALICE.answers(Basics)
def _basic_features(_: Situation, question: Basics) -> Iterator[Ability]:
    if question.who.side == "foes":
        yield from _features()[: 3 if question.who.turns > 1 else 2]


@MALICE.answers(Obstacles)
def _limits(now: Situation, question: Obstacles) -> Iterator[Obstacle]:
    if question.ability.action == "malice" and now.state.marks.get("feature") == now.state.turn:
        yield Obstacle("one feature", "One Malice feature has already been bought this turn.")
    if question.ability.name == _MALICIOUS and now.state.round - 1 in _malicious_rounds(now.state):
        yield Obstacle("two rounds running", f"{_MALICIOUS} cannot be used two rounds running.")


def _malicious_rounds(state: State) -> list[int]:
    return [value for mark, value in state.marks.items() if mark.startswith(_MALICIOUS)]


@MALICE.on(Attempt)
def _buy(decision: Decision, attempt: Attempt) -> None:
    user, ability, _, command = attempt
    if ability.action != "malice":
        return
    if decision.state.in_combat:
        decision.mark(None, "feature", decision.state.turn)
    if command.cost is not None and command.cost < ability.cost:
        decision.refuse("least cost", f"{ability.name} costs at least {ability.cost} Malice.")
    if ability.name == _BRUTAL:
        impose(decision, user.id, _BRUTAL.lower(), source=user.id)
    if ability.name == _MALICIOUS:
        highest = max(0, user.sheet.highest)
        damage = min(highest + max(0, (command.cost or 0) - ability.cost), 3 * highest)
        if decision.state.in_combat:
            decision.mark(None, f"{_MALICIOUS} {decision.state.round % 2}", decision.state.round)
        impose(decision, user.id, _MALICIOUS.lower(), source=user.id, damage=damage)


@MALICE.answers(Aiming)
def _what_was_bought(_: Situation, question: Aiming) -> Iterator[Bonus]:
    user, ability, targets, _command = question.attempt
    if user.has(_BRUTAL.lower()) and has_potency(question.attempt.lines):
        yield Bonus("potency", 1, _BRUTAL)
    if "strike" in ability.keywords and question.target == targets[0]:
        yield from (
            Bonus("damage", effect.damage, _MALICIOUS) for effect in user.effects_named(_MALICIOUS.lower())
        )


@MALICE.on(Resolved)
def _it_is_used_up(decision: Decision, resolved: Resolved) -> None:
    user, ability, _, _ = resolved.attempt
    if not user.effects:
        return
    used = {
        _BRUTAL.lower(): has_potency(resolved.attempt.lines),
        _MALICIOUS.lower(): "strike" in ability.keywords,
    }
    end_effects(decision, user.id, lambda effect: used.get(effect.name, False), "")


@MALICE.answers(Fields)
def _fields(_: Situation, question: Fields) -> Iterator[tuple[str, Setter]]:
    if question.table:
        yield "malice", counter("malice")
        yield "malice_shown", flag("malice_shown")
