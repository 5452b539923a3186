"""Contests: the user's capacity die against each target's, and the basic attacks that use them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import chain, cycle, islice, repeat
from typing import Any, TypeVar

from click import argument, option

from tracker.engine.decision import Decision
from tracker.engine.display import AbilityDice, Reads
from tracker.engine.grammar import NUMBER, TARGET, WHO, aimed, with_advantage
from tracker.engine.mechanic import Mechanic
from tracker.engine.mechanics.aiming import Aim, Contesting
from tracker.engine.mechanics.impacts import land_aside, land_late
from tracker.engine.mechanics.owed import owe
from tracker.engine.ruleset import Situation
from tracker.engine.signals import Answered, Attempt, Basics, Missed, UsedOptions
from tracker.engine.triggers.contested import SecondContest
from tracker.games.enigma.advantage import keep_of, keeping
from tracker.games.enigma.capacities import check, throw_for
from tracker.model.ability import Ability
from tracker.model.commands import Adjustment, Command, Target, Use
from tracker.model.dice import KEPT, Keep, Purpose, Throw
from tracker.model.errors import TrackerError
from tracker.model.events import CheckRolled
from tracker.model.owed import Impact
from tracker.model.state import State
from tracker.model.terms import Capacity
from tracker.model.words import counted

CONTESTS = Mechanic("contests")

MELEE, RANGED = "Melee Attack", "Ranged Attack"

CONTESTS.declare(Reads(ability="against attacks disadvantage"))
T = TypeVar("T")


def volleys_of(ability: Ability, targets: Sequence[T]) -> list[list[T]]:
    """One roll meets every target; several attacks are shared out among them in turn."""
    return (
        [list(targets)] if ability.attacks == 1 else [[it] for it in islice(cycle(targets), ability.attacks)]
    )


def typed_resists(adjustment: Adjustment) -> Iterator[int | None]:
    """A target's dice as the GM gave them: one for all of the attacks on it, or one for each in turn."""
    if adjustment.later_resists:
        return iter((adjustment.resist, *adjustment.later_resists))
    return repeat(adjustment.resist)


def resists(state: State, resisting: int, attacking: int) -> bool:
    return resisting > attacking or (resisting == attacking and state.rulings.ties == "defender")


@cache
def _basic_attacks() -> tuple[Ability, Ability]:
    melee = Ability(name=MELEE, capacity="attack", against="endure", effect="E damage", keywords=("melee",))
    return melee, melee.but(name=RANGED, against="navigate", keywords=("ranged",))


@CONTESTS.answers(Basics)
def _basics(_: Situation, __: Basics) -> Iterator[Ability]:
    yield from _basic_attacks()


@CONTESTS.answers(UsedOptions)
def _what_the_dice_heed(_: Situation, question: UsedOptions) -> Iterator[str]:
    ability = question.attempt.ability
    if ability.rolls_capacity and question.attempt.targets:
        yield from () if isinstance(ability, SecondContest) else ("roll", "edges", "banes")
        if ability.against:
            yield from ("resist", "resist-advantage", "resist-disadvantage")


def _throw(decision: Decision, attempt: Attempt, aim: Aim) -> Throw:
    stated = attempt.ability.disadvantage
    disadvantage = stated == "forced" or (aim.banes > 0 and stated != "ignored")
    return throw_for(
        decision[attempt.user.id], attempt.ability.capacity, keep_of(aim.edges > 0, disadvantage)
    )


@CONTESTS.on(Contesting)
def _roll(decision: Decision, rolling: Contesting) -> None:
    attempt, aims, landed = rolling
    ability, command = attempt.ability, attempt.command
    if command.total is not None or command.tier:
        raise TrackerError(f"{ability.name} rolls a capacity die: it has no total or tier.")
    if len(command.rolls) > ability.attacks:
        raise TrackerError(f"{ability.name} takes {counted(ability.attacks, 'roll')}.")
    if 1 < ability.attacks < len(aims):
        raise TrackerError(f"{ability.name} makes only {ability.attacks} attacks.")
    volleys = volleys_of(ability, aims)
    faced = Counter(aim.impact.target for volley in volleys for aim in volley)
    resists_given = {
        who: _given(decision, command.adjustment(who), who, times) for who, times in faced.items()
    }
    if isinstance(ability, SecondContest):
        for strike in (aim.impact.knowing(roll=ability.rolled) for aim in aims):
            if _wins_now(decision, attempt, strike, ability.rolled, next(resists_given[strike.target]), 0):
                landed.append(strike)
        return
    decision.typed_for += (_throw(decision, attempt, aim) for aim in chain(*volleys[: len(command.rolls)]))
    for nth, volley in enumerate(volleys):
        given = command.rolls[nth] if nth < len(command.rolls) else None
        throws = [_throw(decision, attempt, aim) for aim in volley]
        results = {throw: decision.roll(throw, Purpose("attack", nth=nth), given) for throw in throws}
        if ability.difficulty:
            if check(
                decision,
                attempt.user.id,
                ability.capacity,
                results[throws[0]],
                ability.difficulty,
                ability.name,
            ):
                land_aside(decision, volley[0].impact)
                landed += [aim.impact.knowing(roll=results[throws[0]]) for aim in volley]
            else:
                for aim in volley:
                    decision.tell(Missed(aim.impact))
            continue
        for throw, result in results.items():
            decision.emit(
                CheckRolled(
                    who=attempt.user.id,
                    purpose="attack",
                    capacity=ability.capacity,
                    faces=throw.faces,
                    result=result,
                    about=KEPT[throw.keep],
                )
            )
        for aim, throw in zip(volley, throws, strict=True):
            resisting = next(resists_given[aim.impact.target], None)
            strike = _nth_attack(decision, aim.impact, nth).knowing(roll=results[throw])
            if _wins_now(decision, attempt, strike, results[throw], resisting, nth):
                landed.append(strike)


def _nth_attack(decision: Decision, impact: Impact, nth: int) -> Impact:
    """Each is a hit of its own, with its own dice."""
    if not nth or not impact.moment:
        return impact
    number = decision.new_id(f"hit {impact.target} attack {nth}")
    return impact.but(id=number, attack=nth, moment=impact.moment.but(hit=number))


def _given(decision: Decision, adjustment: Adjustment, who: int, attacks: int) -> Iterator[int | None]:
    if len(adjustment.later_resists) >= attacks:
        raise TrackerError(
            f"{decision[who].name} resists {counted(attacks, 'attack')}: that is too many dice."
        )
    return typed_resists(adjustment)


def _wins_now(
    decision: Decision, attempt: Attempt, strike: Impact, attacking: int, given: int | None, nth: int
) -> bool:
    capacity, said = attempt.ability.against, attempt.command.adjustment(strike.target)
    assert capacity
    keep = keeping(
        decision, strike.target, capacity, said.resist_advantage, said.resist_disadvantage, attempt.moment
    )
    return resist_or_owe(decision, strike, capacity, keep, attacking, given, nth)


def resist_or_owe(
    decision: Decision,
    strike: Impact,
    capacity: Capacity,
    keep: Keep,
    attacking: int,
    given: int | None,
    nth: int = 0,
) -> bool:
    """Whether it lands now. A hero's die is asked for, unless it was given with the command."""
    target = decision[strike.target]
    if given is None and target.side == "heroes":
        owe(
            decision,
            strike,
            kind="contest",
            who=target.id,
            capacity=capacity,
            keep=keep,
            against=attacking,
            about=strike.origin,
        )
        return False
    result = decision.roll(throw_for(target, capacity, keep), Purpose("resist", target.id, nth), given)
    return not _resist(decision, strike, capacity, result, attacking)


def _resist(decision: Decision, strike: Impact, capacity: Capacity, result: int, attacking: int) -> bool:
    resisted = resists(decision.state, result, attacking)
    decision.emit(
        CheckRolled(
            who=strike.target,
            purpose="resist",
            capacity=capacity,
            faces=decision[strike.target].die(capacity),
            result=result,
            against=attacking,
            success=resisted,
            about=strike.origin,
        )
    )
    if resisted:
        decision.tell(Missed(strike))
    return resisted


@CONTESTS.on(Answered)
def _a_hero_resists(decision: Decision, answer: Answered) -> None:
    owed, result = answer
    if owed.kind == "contest":
        assert owed.strike and owed.capacity and owed.against is not None
        if not _resist(decision, owed.strike, owed.capacity, result, owed.against):
            land_late(decision, owed.strike)


@CONTESTS.answers(AbilityDice)
def _dice(_: Situation, question: AbilityDice) -> Iterator[str]:
    ability = question.ability
    if isinstance(ability, SecondContest) and ability.against:
        yield f"{ability.against.title()} against the {ability.rolled} that was rolled"
    elif ability.rolls_capacity:
        attacks = f"{ability.attacks} × " if ability.attacks > 1 else ""
        stated = f", disadvantage {ability.disadvantage}" if ability.disadvantage else ""
        against = ability.against.title() if ability.against else ability.difficulty
        die = f"{ability.capacity.title()} d{question.who.die(ability.capacity)}"
        yield f"{attacks}{die} against {against}{stated}"


@CONTESTS.verb("attack")
@argument("who", type=WHO)
@argument("target", type=TARGET)
@option("--ranged", is_flag=True)
@option("--roll", "rolls", type=NUMBER, multiple=True)
@option("--resist", type=NUMBER)
@with_advantage
def _attack_verb(
    who: int, target: Target, ranged: bool, rolls: tuple[int, ...], resist: int | None, **helps: Any
) -> Command:
    """Make a basic attack: a contest that deals E."""
    aim = aimed((target,), resist=[] if resist is None else [(None, resist)], **helps)
    return Use(who=who, ability=RANGED if ranged else MELEE, rolls=rolls, **aim)
