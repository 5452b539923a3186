"""Using an ability: who may, whom it reaches, how it is rolled, and what it came to."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from tracker.model.ability import Ability
from tracker.model.combatant import Combatant
from tracker.model.commands import Target, Use
from tracker.model.effect_text import harms, throws
from tracker.model.errors import TrackerError
from tracker.model.events import AbilityUsed, Aimed, Bonus, Noted
from tracker.model.owed import Strike
from tracker.model.state import State
from tracker.model.words import find, fold
from tracker.rules.core.damage import caught
from tracker.rules.core.health import present
from tracker.rules.core.options import heeded_by_text, warn_of_unheeded
from tracker.rules.core.strikes import escalation, land, land_aside
from tracker.rules.core.sustain import running
from tracker.rules.engine import Fight, Mechanic, Ruleset
from tracker.rules.signals import Aiming, Attempt, Basics, Heeding, Obstacles, Resolved, Worth

ABILITIES = Mechanic("abilities")


class Aim(NamedTuple):
    strike: Strike
    edges: int
    banes: int


class PowerRolling(NamedTuple):
    """The dice decide which aims become strikes: the mechanic that rolls them adds those to `landed`."""

    attempt: Attempt
    aims: list[Aim]
    landed: list[Strike]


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


def refuse_if_barred(fight: Fight, one: Combatant, ability: Ability) -> None:
    for obstacle in list(fight.ask(Obstacles(one, ability))):
        fight.refuse(obstacle)


def is_harmful(ability: Ability, spend: bool = False) -> bool:
    rider = ability.spend.effect if spend and ability.spend else ""
    return bool(ability.tiers or ability.against) or harms(ability.effect) or harms(rider)


@ABILITIES.on(Obstacles)
def _the_helpless_cannot_act(_: State, question: Obstacles) -> Iterator[str]:
    one, ability = question.who, question.ability
    if one.helpless and ability.action != "passive":
        yield f"{one.name} is {one.helpless}."
    if ability.is_reaction and one.has("no reactions"):
        yield f"{one.name} can take no reactions."


@ABILITIES.on(Aiming)
def _the_gms_adjustments(_: State, question: Aiming) -> Iterator[Bonus]:
    adjustment = question.attempt.command.adjustment(question.target.who)
    yield Bonus("edge", adjustment.edges)
    yield Bonus("bane", adjustment.banes)
    yield Bonus("damage", adjustment.extra)
    yield Bonus("potency", adjustment.potency)


@ABILITIES.on(Heeding)
def _what_its_text_heeds(_: State, question: Heeding) -> Iterator[str]:
    return heeded_by_text(question.attempt.lines)


@ABILITIES.on(Use)
def _use(fight: Fight, command: Use) -> None:
    attempt = _declare(fight, command)
    user, ability = attempt.user, attempt.ability
    fight.emit(AbilityUsed(who=user.id, name=ability.name, targets=tuple(t.who for t in attempt.targets)))
    fight.tell(attempt)
    heeded = set(fight.ask(Heeding(attempt)))
    for_the_text = "roll" not in heeded and len(throws((ability.effect, attempt.rider))) == 1
    warn_of_unheeded(fight, command, heeded | {"roll"} if for_the_text else heeded, ability.name)

    held = running(fight[user.id], ability.name)
    strike = Strike(
        target=user.id,
        source=user.id,
        origin=ability.name,
        use=fight.state.next_id,
        lines=(ability.effect,) if ability.effect else (),
        rider=attempt.rider,
        held_by=held.id if held else None,
        dice=next(iter(command.rolls), None) if for_the_text else None,
        escalation=escalation(fight),
    )
    if not (ability.difficulty and attempt.targets):
        land_aside(fight, strike)
    aims = [_aim(fight, attempt, strike, target) for target in attempt.targets]
    landed = [each.but(escalation=escalation(fight)) for each in _roll(fight, attempt, aims)]
    awaited = sum(bool(owed.strike and owed.strike.use == strike.use) for owed in fight.state.owed)
    worth = land(fight, landed) if landed else Worth(ability=False, spend=False)
    if ability.text:
        fight.emit(Noted(kind="reminder", text=ability.text))
    # Only a resisted potency is refunded: a lost contest or a failed check is paid for.
    missed = len(landed) + awaited < max(len(aims), ability.attacks)
    worth = Worth(ability=worth.ability or missed or bool(ability.text), spend=worth.spend or missed)
    fight.tell(Resolved(attempt, worth, strike.use, awaited))


def _declare(fight: Fight, command: Use) -> Attempt:
    user = fight[command.who]
    ability = ability_named(fight.rules, fight.state, user, command.ability)
    present(fight, user.id)
    if command.again:
        if not running(user, ability.name):
            fight.refuse(f"{user.name}'s {ability.name} is not running.")
        ability = as_triggered_again(ability)
    if command.spend and not ability.spend:
        raise TrackerError(f"{ability.name} has no optional spend.")
    refuse_if_barred(fight, user, ability)
    # A wall of fire may be raised with nobody in it yet.
    if not command.targets and is_harmful(ability, command.spend):
        if not ability.again or command.again:
            raise TrackerError(f"{ability.name} needs a target.")
        return Attempt(user, ability, (), command)
    targets = command.targets or (Target(user.id),)
    for who in command.each.keys() - {target.who for target in targets}:
        raise TrackerError(f"{fight[who].name} is adjusted, but is not a target.")
    for target in command.targets:
        present(fight, target.who)
    return Attempt(user, ability, targets, command)


def _aim(fight: Fight, attempt: Attempt, strike: Strike, target: Target) -> Aim:
    bonuses = tuple(bonus for bonus in fight.ask(Aiming(attempt, target)) if bonus.amount)
    if bonuses:
        fight.emit(Aimed(who=target.who, bonuses=bonuses))

    area = "area" in attempt.ability.keywords
    aimed = strike.but(
        target=target.who,
        escalation=escalation(fight),
        potency=total_of(bonuses, "potency"),
        extra=total_of(bonuses, "damage"),
        half=attempt.command.adjustment(target.who).half,
        area=area,
        minions=1 if attempt.user.minion_health else caught(fight, target),
    )
    return Aim(aimed, total_of(bonuses, "edge"), total_of(bonuses, "bane"))


def _roll(fight: Fight, attempt: Attempt, aims: list[Aim]) -> list[Strike]:
    ability = attempt.ability
    if not (ability.tiers or ability.rolls_capacity):
        return [aim.strike for aim in aims]
    rolling = (PowerRolling if ability.tiers else Contesting)(attempt, aims, [])
    if not fight.rules.handles(type(rolling)):
        needs = "power rolls" if ability.tiers else "capacity dice"
        raise TrackerError(f"{ability.name} needs {needs}, which the {fight.rules.name} rules do not have.")
    if aims:
        fight.tell(rolling)
    return rolling.landed
