"""Using an ability: who may, whom it reaches, how it is rolled, and what it came to."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from tracker.engine.amounts import escalation
from tracker.engine.decision import Decision
from tracker.engine.mechanic import Mechanic
from tracker.engine.mechanics.damage import caught
from tracker.engine.mechanics.health import present
from tracker.engine.mechanics.impacts import land, land_aside
from tracker.engine.mechanics.options import options_of_text, warn_of_unused
from tracker.engine.mechanics.sustain import running
from tracker.engine.ruleset import Ruleset, Situation
from tracker.engine.signals import (
    Aiming,
    Attempt,
    Basics,
    Obstacle,
    Obstacles,
    Resolved,
    TookEffect,
    UsedOptions,
)
from tracker.model.ability import Ability
from tracker.model.combatant import Combatant
from tracker.model.commands import Target, Use
from tracker.model.effect_text import harms, throws
from tracker.model.errors import TrackerError
from tracker.model.events import AbilityUsed, Aimed, Bonus, Noted
from tracker.model.owed import Impact
from tracker.model.state import State
from tracker.model.words import find, fold

ABILITIES = Mechanic("abilities")


class Aim(NamedTuple):
    strike: Impact
    edges: int
    banes: int


class PowerRolling(NamedTuple):
    """The dice decide which aims become strikes: the mechanic that rolls them adds those to `landed`."""

    attempt: Attempt
    aims: list[Aim]
    landed: list[Impact]


class Contesting(PowerRolling):
    pass


def basics(rules: Ruleset, state: State, one: Combatant) -> list[Ability]:
    """What the rules give a creature. A sheet's own ability of the same name stands in for one."""
    own = {fold(ability.name): ability for ability in one.sheet.abilities}
    return [own.get(fold(ability.name), ability) for ability in rules.ask(state, Basics(one))]


def ability_named(rules: Ruleset, state: State, one: Combatant, name: str) -> Ability:
    """The sheet's abilities are tried first, so that a basic one never makes a short name ambiguous."""
    own = one.sheet.abilities
    given = list(rules.ask(state, Basics(one)))
    whole = any(fold(ability.name) == fold(name) for ability in given)
    on_sheet = not whole and any(fold(ability.name).startswith(fold(name)) for ability in own)
    return find(
        name, own if on_sheet else (*own, *given), f"ability of {one.name} called", lambda it: it.name
    )


def as_triggered_again(ability: Ability) -> Ability:
    """What is left of a running ability when it is set off once more: its roll, and its `again` line."""
    if not ability.again:
        raise TrackerError(f"{ability.name} does nothing when triggered again.")
    unpaid = {"action": "free", "cost": 0, "level": None, "spend": None, "text": ""}
    return ability.but(effect=ability.again, focus=False, persistent=None, minutes=None, **unpaid)


def total_of(bonuses: Iterable[Bonus], kind: str) -> int:
    return sum(bonus.amount for bonus in bonuses if bonus.kind == kind)


def refuse_if_barred(decision: Decision, one: Combatant, ability: Ability) -> None:
    for obstacle in list(decision.ask(Obstacles(one, ability))):
        decision.refuse(obstacle.rule, obstacle.reason)


def is_harmful(ability: Ability, spend: bool = False) -> bool:
    rider = ability.spend.effect if spend and ability.spend else ""
    return bool(ability.tiers or ability.against) or harms(ability.effect) or harms(rider)


@ABILITIES.answers(Obstacles)
def _the_helpless_cannot_act(_: Situation, question: Obstacles) -> Iterator[Obstacle]:
    one, ability = question.who, question.ability
    if one.helpless and ability.action != "passive":
        yield Obstacle("helpless", f"{one.name} is {one.helpless}.")
    if ability.is_reaction and one.has("no reactions"):
        yield Obstacle("no reactions", f"{one.name} can take no reactions.")


@ABILITIES.answers(Aiming)
def _the_gms_adjustments(_: Situation, question: Aiming) -> Iterator[Bonus]:
    adjustment = question.attempt.command.adjustment(question.target.who)
    yield Bonus("edge", adjustment.edges)
    yield Bonus("bane", adjustment.banes)
    yield Bonus("damage", adjustment.extra)
    yield Bonus("potency", adjustment.potency)


@ABILITIES.answers(UsedOptions)
def _what_its_text_heeds(_: Situation, question: UsedOptions) -> Iterator[str]:
    return options_of_text(question.attempt.lines)


@ABILITIES.on(Use)
def _use(decision: Decision, command: Use) -> None:
    attempt = _declare(decision, command)
    user, ability = attempt.user, attempt.ability
    decision.emit(AbilityUsed(who=user.id, name=ability.name, targets=tuple(t.who for t in attempt.targets)))
    decision.tell(attempt)
    used = set(decision.ask(UsedOptions(attempt)))
    for_the_text = "roll" not in used and len(throws((ability.effect, attempt.rider))) == 1
    warn_of_unused(decision, command, used | {"roll"} if for_the_text else used, ability.name)

    held = running(decision[user.id], ability.name)
    strike = Impact(
        target=user.id,
        source=user.id,
        origin=ability.name,
        use=decision.new_id("use"),
        lines=(ability.effect,) if ability.effect else (),
        rider=attempt.rider,
        held_by=held.id if held else None,
        dice=next(iter(command.rolls), None) if for_the_text else None,
        escalation=escalation(decision),
    )
    if not (ability.difficulty and attempt.targets):
        land_aside(decision, strike)
    aims = [_aim(decision, attempt, strike, target) for target in attempt.targets]
    landed = [each.but(escalation=escalation(decision)) for each in _roll(decision, attempt, aims)]
    awaited = sum(bool(owed.strike and owed.strike.use == strike.use) for owed in decision.state.owed)
    took_effect = land(decision, landed) if landed else TookEffect(ability=False, spend=False)
    if ability.text:
        decision.emit(Noted(kind="reminder", text=ability.text))
    # Only a resisted potency is refunded: a lost contest or a failed check is paid for.
    missed = len(landed) + awaited < max(len(aims), ability.attacks)
    took_effect = TookEffect(
        ability=took_effect.ability or missed or bool(ability.text), spend=took_effect.spend or missed
    )
    decision.tell(Resolved(attempt, took_effect, strike.use, awaited))


def _declare(decision: Decision, command: Use) -> Attempt:
    user = decision[command.who]
    ability = ability_named(decision.rules, decision.state, user, command.ability)
    present(decision, user.id)
    if command.again:
        if not running(user, ability.name):
            decision.refuse("not running", f"{user.name}'s {ability.name} is not running.")
        ability = as_triggered_again(ability)
    if command.spend and not ability.spend:
        raise TrackerError(f"{ability.name} has no optional spend.")
    refuse_if_barred(decision, user, ability)
    # A wall of fire may be raised with nobody in it yet.
    if not command.targets and is_harmful(ability, command.spend):
        if not ability.again or command.again:
            raise TrackerError(f"{ability.name} needs a target.")
        return Attempt(user, ability, (), command)
    targets = command.targets or (Target(user.id),)
    for who in command.each.keys() - {target.who for target in targets}:
        raise TrackerError(f"{decision[who].name} is adjusted, but is not a target.")
    for target in command.targets:
        present(decision, target.who)
    return Attempt(user, ability, targets, command)


def _aim(decision: Decision, attempt: Attempt, strike: Impact, target: Target) -> Aim:
    bonuses = tuple(bonus for bonus in decision.ask(Aiming(attempt, target)) if bonus.amount)
    if bonuses:
        decision.emit(Aimed(who=target.who, bonuses=bonuses))

    area = "area" in attempt.ability.keywords
    aimed = strike.but(
        id=decision.new_id(f"hit {target.who}"),
        target=target.who,
        escalation=escalation(decision),
        potency=total_of(bonuses, "potency"),
        extra=total_of(bonuses, "damage"),
        half=attempt.command.adjustment(target.who).half,
        area=area,
        minions=1 if attempt.user.minion_health else caught(decision, target),
    )
    return Aim(aimed, total_of(bonuses, "edge"), total_of(bonuses, "bane"))


def _roll(decision: Decision, attempt: Attempt, aims: list[Aim]) -> list[Impact]:
    ability = attempt.ability
    if not (ability.tiers or ability.rolls_capacity):
        return [aim.strike for aim in aims]
    rolling = (PowerRolling if ability.tiers else Contesting)(attempt, aims, [])
    if not decision.rules.handles(type(rolling)):
        needs = "power rolls" if ability.tiers else "capacity dice"
        raise TrackerError(
            f"{ability.name} needs {needs}, which the {decision.rules.name} rules do not have."
        )
    if aims:
        decision.tell(rolling)
    return rolling.landed
