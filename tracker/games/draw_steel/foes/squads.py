"""Squads of minions: one pool of health, attacks made together, and a captain's benefit."""

import re
from collections.abc import Iterator
from functools import partial
from math import ceil

from tracker.engine.decision import Decision
from tracker.engine.display import CardRow, CardRows, Reads
from tracker.engine.mechanic import Mechanic
from tracker.engine.mechanics.damage import Spreading
from tracker.engine.mechanics.landing_parts import Leverage
from tracker.engine.mechanics.options import deals_damage
from tracker.engine.mechanics.set_fields import Setting
from tracker.engine.mechanics.sheets import CORRECTED, Build, Building, build_of, rebuild
from tracker.engine.once import use_up
from tracker.engine.ruleset import Situation
from tracker.engine.signals import Aiming, Attempt, Leaving, Mending, Mustered, gangs_up
from tracker.engine.triggers.offers import Offering, OpenOffer, reminder
from tracker.engine.triggers.summoning import SquadLimit
from tracker.engine.values import number
from tracker.model.captains import captain_benefit
from tracker.model.combatant import Combatant
from tracker.model.commands import Reinforce, Take
from tracker.model.errors import TrackerError
from tracker.model.events import BearersChanged, Bonus, Counted, Grouped, StandingChanged
from tracker.model.lines import figure, line
from tracker.model.sheet import Sheet
from tracker.model.words import counted, fold

SQUADS = Mechanic("squads")

LARGEST_SQUAD = 8
_MOST_ON_ONE_TARGET = 3
_LEADERLESS = "lost its captain"


def _benefit(sheet: Sheet, pattern: str) -> int:
    match = re.search(pattern, captain_benefit(sheet.with_captain), re.IGNORECASE)
    return int(match[1]) if match else 0


def _squad(one: Combatant) -> int:
    """How many minions are alive."""
    if one.minions is None:
        raise TrackerError(f"{one.name} is not a squad.")
    return one.minions


@SQUADS.answers(Building)
def _one_pool(_: Situation, question: Building) -> Iterator[Build]:
    if question.sheet.minion:
        bonus = _benefit(question.sheet, r"\+(\d{1,4}) (?:bonus to )?stamina") if question.led else 0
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
def _captains_take_command(decision: Decision, signal: Mustered) -> None:
    newcomers = [decision[who] for _, who in signal.joined]
    for recruit, who in signal.joined:
        if (decision[who].minions or 0) > LARGEST_SQUAD:
            decision.warn(f"{decision[who].name} has more than the {LARGEST_SQUAD} minions of a squad.")
        if recruit.captain:
            _attach(decision, decision[who], _named(decision, recruit.captain, signal, newcomers))


def _named(decision: Decision, name: str, signal: Mustered, newcomers: list[Combatant]) -> Combatant:
    """A file names its captains as it would number them alone, but the save may hold namesakes already."""
    copies: dict[str, list[Combatant]] = {}
    for (recruit, _), one in zip(signal.joined, newcomers, strict=True):
        copies.setdefault(fold(recruit.sheet.name), []).append(one)
    as_written = {f"{kind} {nth}": one for kind, ones in copies.items() for nth, one in enumerate(ones, 1)}
    as_written |= {kind: ones[0] for kind, ones in copies.items()}
    return as_written.get(fold(name)) or decision.state.find(name)


def _can_lead(one: Combatant) -> bool:
    return not (one.minion_health or one.dead or one.sheet.object)


def _attach(decision: Decision, squad: Combatant, captain: Combatant | None) -> None:
    _squad(squad)
    if captain:
        if not _can_lead(captain) or captain.side != squad.side:
            raise TrackerError(
                f"{captain.name} cannot be a captain: it takes a living ally that is no minion."
            )
        if any(
            one.captain == captain.id and one.id != squad.id for one in decision.state.combatants.values()
        ):
            decision.refuse("leads already", f"{captain.name} already leads a squad.")
    decision.emit(Grouped(who=squad.id, group=squad.group, captain=captain.id if captain else None))
    old, new = (
        build_of(decision, squad.sheet, squad.side, led) for led in (squad.captain is not None, bool(captain))
    )
    rebuild(decision, squad, old, new, "captain" if captain else "no captain")


@SQUADS.on(StandingChanged, Leaving)
def _a_captain_falls(decision: Decision, message: StandingChanged | Leaving) -> None:
    if isinstance(message, Leaving) or message.standing == "dead":
        for one in decision.state.combatants.values():
            if one.captain == message.who:
                _attach(decision, one, None)
                use_up(decision, one.id, _LEADERLESS, "round")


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
    if squad.captain is not None and "strike" in ability.keywords:
        yield Bonus(
            "damage", _benefit(squad.sheet, r"\+(\d{1,4}) damage (?:bonus )?(?:to|on) strikes"), "captain"
        )
        if ability.tiers:
            yield Bonus("roll", _benefit(squad.sheet, r"\+(\d{1,3}) bonus to strikes"), "captain")
        edge = re.search(
            r"(double )?edge on strikes", captain_benefit(squad.sheet.with_captain), re.IGNORECASE
        )
        if edge and ability.tiers:
            yield Bonus("edge", 2 if edge[1] else 1, "captain")


@SQUADS.answers(Leverage)
def _further_with_a_captain(now: Situation, question: Leverage) -> Iterator[int]:
    mover = now.state.get(question.impact.source)
    if mover and mover.captain is not None:
        yield _benefit(mover.sheet, r"\+(\d{1,3}) bonus to forced movement")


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
    if _squad(squad) + command.count > LARGEST_SQUAD:
        decision.refuse(
            "largest squad", f"A squad has at most {LARGEST_SQUAD} minions; {squad.name} has {squad.minions}."
        )
    _resize(decision, squad, squad.health + command.count * squad.minion_health, f"{command.count} more join")


def _set_minions(decision: Decision, squad: Combatant, text: str) -> None:
    _resize(decision, squad, number(text, _squad(squad), most=999) * squad.minion_health, CORRECTED)


def _set_captain(decision: Decision, squad: Combatant, text: str) -> None:
    if fold(text) == "none":
        _attach(decision, squad, None)
    else:
        meant = decision.command.meant or decision.state.find(text).id
        _attach(decision, squad, decision[decision.means(meant) or meant])


SQUADS.declare(Reads(sheet="minion with_captain"))
SQUADS.declare(Setting("minions", _set_minions))
SQUADS.declare(Setting("captain", _set_captain))


@SQUADS.answers(CardRows)
def _card(now: Situation, question: CardRows) -> Iterator[CardRow]:
    squad = question.who
    if squad.minion_health:
        yield CardRow("pools", line(f"{counted(squad.minions or 0, 'minion')} of {squad.minion_health}"))
    if captain := now.state.get(squad.captain):
        yield CardRow(
            "now", figure("captain", ": ".join(filter(None, [captain.name, squad.sheet.with_captain])))
        )


@SQUADS.answers(Offering)
def _a_new_captain(now: Situation, _: Offering) -> Iterator[OpenOffer]:
    """As the round after the loss begins."""
    state = now.state
    if state.last_turn is None or sum(state.acted.values()) > 1:
        return
    for squad in state.combatants.values():
        if (
            squad.minions
            and squad.captain is None
            and squad.marks.get(_LEADERLESS, state.round) < state.round
        ):
            leading = {one.captain for one in state.combatants.values()}
            if any(_can_lead(one) and one.id not in leading for one in state.living(squad.side)):
                yield reminder(
                    squad,
                    "New captain",
                    partial(_take_captain, squad.id),
                    does=squad.sheet.with_captain,
                    picks=True,
                )


def _take_captain(squad: int, decision: Decision, take: Take) -> None:
    if len(take.targets) != 1:
        raise TrackerError("Say who the new captain is.")
    _attach(decision, decision[squad], decision[take.targets[0].who])
