"""Squads of minions: one pool of health, and attacks made together."""

from collections.abc import Iterator
from math import ceil

from tracker.engine.decision import Decision
from tracker.engine.display import CardRow, CardRows, Reads
from tracker.engine.mechanic import Mechanic
from tracker.engine.mechanics.damage import Spreading
from tracker.engine.mechanics.options import deals_damage
from tracker.engine.mechanics.set_fields import Setting
from tracker.engine.mechanics.sheets import CORRECTED, Build, Building
from tracker.engine.ruleset import Situation
from tracker.engine.signals import Aiming, Attempt, Mending, Mustered, gangs_up
from tracker.engine.triggers.summoning import SquadLimit
from tracker.engine.values import number
from tracker.model.captains import read_benefit
from tracker.model.combatant import Combatant
from tracker.model.commands import Reinforce
from tracker.model.errors import TrackerError
from tracker.model.events import BearersChanged, Bonus, Counted
from tracker.model.lines import line
from tracker.model.words import counted

SQUADS = Mechanic("squads")

LARGEST_SQUAD = 8
_MOST_ON_ONE_TARGET = 3


def minions_alive(one: Combatant) -> int:
    """How many minions are alive."""
    if one.minions is None:
        raise TrackerError(f"{one.name} is not a squad.")
    return one.minions


@SQUADS.answers(Building)
def _one_pool(_: Situation, question: Building) -> Iterator[Build]:
    if question.sheet.minion:
        bonus = read_benefit(question.sheet.with_captain).stamina if question.led else 0
        yield Build(question.health + bonus, 1, is_squad=True)


@SQUADS.answers(SquadLimit)
def _at_most(_: Situation, __: SquadLimit) -> Iterator[int]:
    yield LARGEST_SQUAD


@SQUADS.answers(Spreading)
def _each_minion_caught(_: Situation, question: Spreading) -> Iterator[tuple[int, str]]:
    squad, blow = question.who, question.blow
    caught = counted(blow.minions, "minion")
    each = [blow.amount, *[max(0, blow.amount - blow.to_one)] * (blow.minions - 1)]
    whom = caught
    if blow.minions > 1 and blow.to_one > 0:
        whom = f"{caught}, {blow.to_one} of it on only one"
    elif blow.minions > 1 and blow.to_one < 0:
        whom = f"{caught}, {each[1]} on all but one"
    if squad.minion_health and blow.area:
        first, others = (max(0, squad.minion_health - dealt) for dealt in question.earlier)
        yield min(each[0], first) + sum(min(amount, others) for amount in each[1:]), f"area on {whom}"
    elif squad.minion_health and blow.minions > 1:
        yield sum(each), f"on {whom}"


@SQUADS.on(Mustered)
def _too_large(decision: Decision, signal: Mustered) -> None:
    for _, who in signal.joined:
        if (decision[who].minions or 0) > LARGEST_SQUAD:
            decision.warn(f"{decision[who].name} has more than the {LARGEST_SQUAD} minions of a squad.")


@SQUADS.on(Mending, Counted)
def _minions_never_heal(decision: Decision, message: Mending | Counted) -> None:
    """Nor by a correction, of the figure or of their sheet."""
    gains = isinstance(message, Mending) or (
        (message.counter, message.why) == ("temp", CORRECTED) and message.after > message.before
    )
    if gains and (one := decision.state.get(message.who)) and one.minion_health:
        decision.refuse(
            f"squad {one.id}", f"{one.name} is a squad: minions cannot heal or have temporary health."
        )


@SQUADS.on(Mustered)
def _nor_join_with_temporary_health(decision: Decision, signal: Mustered) -> None:
    for _, who in signal.joined:
        if decision[who].minion_health:
            decision.count(who, "temp", 0, "minions cannot have it")


@SQUADS.on(Attempt)
def _enough_attackers(decision: Decision, attempt: Attempt) -> None:
    user = attempt.user
    counts = [target.minions for target in attempt.targets if target.minions is not None]
    if user.minions is None or not counts or not gangs_up(user, attempt.ability):
        return
    if min(counts) < 1:
        raise TrackerError("It takes at least one minion to attack.")
    if attempt.ability.tiers and max(counts) > _MOST_ON_ONE_TARGET:
        decision.refuse("most attackers", f"At most {_MOST_ON_ONE_TARGET} minions attack one target.")
    if sum(target.minions or 1 for target in attempt.targets) > user.minions:
        decision.refuse("too few minions", f"{user.name} has only {counted(user.minions, 'minion')}.")


@SQUADS.answers(Aiming)
def _strength_in_numbers(_: Situation, question: Aiming) -> Iterator[Bonus]:
    squad, ability = question.attempt.user, question.attempt.ability
    if not squad.minion_health:
        return
    attack = gangs_up(squad, ability) and deals_damage(question.attempt.lines)
    others = (question.target.minions or 1) - 1 if attack else 0
    yield Bonus("damage", others * (squad.sheet.free_strike or 0), counted(others, "more minion"))


def _spare_newcomers(decision: Decision, squad: Combatant, present: int) -> None:
    """What was done to a squad stays with those who were there. What it did for itself is for all."""
    for effect in squad.effects:
        its_own = effect.source == squad.id and effect.origin
        if not its_own and (effect.minions is None or effect.minions > present):
            decision.emit(BearersChanged(who=squad.id, id=effect.id, minions=present))


def _resize(decision: Decision, squad: Combatant, pool: int, why: str) -> None:
    whole = ceil(pool / squad.minion_health) * squad.minion_health
    if squad.minions and whole > squad.minions * squad.minion_health:
        _spare_newcomers(decision, squad, squad.minions)
    decision.count(squad.id, "max_health", max(squad.max_health or 0, whole))
    decision.count(squad.id, "health", pool, why)


@SQUADS.on(Reinforce)
def _reinforce(decision: Decision, command: Reinforce) -> None:
    squad = decision[command.squad]
    if minions_alive(squad) + command.count > LARGEST_SQUAD:
        decision.refuse(
            "largest squad", f"A squad has at most {LARGEST_SQUAD} minions; {squad.name} has {squad.minions}."
        )
    _resize(decision, squad, squad.health + command.count * squad.minion_health, f"{command.count} more join")


def _set_minions(decision: Decision, squad: Combatant, text: str) -> None:
    _resize(decision, squad, number(text, minions_alive(squad), most=999) * squad.minion_health, CORRECTED)


SQUADS.declare(Reads(sheet="minion"))
SQUADS.declare(Setting("minions", _set_minions))


@SQUADS.answers(CardRows)
def _card(_: Situation, question: CardRows) -> Iterator[CardRow]:
    squad = question.who
    if squad.minion_health:
        yield CardRow("pools", line(f"{counted(squad.minions or 0, 'minion')} of {squad.minion_health}"))
