"""Strain: outside combat, a power shrinks its capacity die on a roll at or under its level."""

from collections.abc import Iterator

from tracker.model.ability import Ability
from tracker.model.commands import Strain
from tracker.model.events import CheckRolled
from tracker.model.state import State
from tracker.model.terms import Capacity
from tracker.rules.core.owed import owe
from tracker.rules.engine import Fight, Mechanic
from tracker.rules.enigma.capacities import resize, throw_for
from tracker.rules.signals import Answered, Heeding, Resolved

STRAIN = Mechanic("strain")


def _judge(fight: Fight, who: int, capacity: Capacity, result: int, level: int, about: str) -> None:
    """A natural 1 costs one size in all: the die is judged at the size it had when the command began."""
    faces = fight.before.combatants[who].die(capacity)
    fight.emit(
        CheckRolled(
            who=who,
            purpose="strain",
            capacity=capacity,
            faces=faces,
            result=result,
            against=level,
            success=result > level,
            about=about,
        )
    )
    if result <= level and fight[who].die(capacity) == faces:
        resize(fight, who, capacity, -1, "strained")


def _strains(state: State, ability: Ability) -> bool:
    return ability.is_power and not state.in_combat


@STRAIN.on(Heeding)
def _a_roll_serves_for_strain(state: State, question: Heeding) -> Iterator[str]:
    if _strains(state, question.attempt.ability) and not question.attempt.ability.tiers:
        yield "roll"


@STRAIN.on(Resolved)
def _a_power_outside_combat(fight: Fight, resolved: Resolved) -> None:
    user, ability, _, command = resolved.attempt
    if not _strains(fight.state, ability) or ability.level is None:
        return
    own = (
        e for e in fight.events if isinstance(e, CheckRolled) and e.who == user.id and e.purpose != "resist"
    )
    if rolled := next(own, None):
        _judge(fight, user.id, ability.capacity, rolled.result, ability.level, ability.name)
    elif command.rolls and not ability.tiers:
        result = throw_for(user, ability.capacity).check(command.rolls[0])
        _judge(fight, user.id, ability.capacity, result, ability.level, ability.name)
    else:
        owe(
            fight,
            kind="strain",
            who=user.id,
            capacity=ability.capacity,
            against=ability.level,
            about=ability.name,
        )


@STRAIN.on(Strain)
def _a_power_that_is_not_on_the_sheet(fight: Fight, command: Strain) -> None:
    if fight.state.in_combat:
        fight.refuse("Powers do not strain in combat.")
    owe(fight, kind="strain", who=command.who, capacity=command.capacity, against=command.level)


@STRAIN.on(Answered)
def _strain_check(fight: Fight, answer: Answered) -> None:
    owed, result = answer
    if owed.kind == "strain":
        assert owed.capacity and owed.against is not None
        _judge(fight, owed.who, owed.capacity, result, owed.against, owed.about)
