"""Strain: outside combat, a power shrinks its capacity die on a roll at or under its level."""

from collections.abc import Iterator
from functools import partial
from typing import Any, Literal

from click import argument

from tracker.engine.decision import Decision
from tracker.engine.dialog import Choice, Choose, Dialog, ForEach
from tracker.engine.grammar import CAPACITY, NUMBER, WHO
from tracker.engine.mechanic import Mechanic
from tracker.engine.mechanics.owed import owe
from tracker.engine.ruleset import Situation
from tracker.engine.signals import Answered, Resolved, UsedOptions
from tracker.games.enigma.advantage import keeping
from tracker.games.enigma.capacities import resize_die, throw_for, which_capacity
from tracker.model.ability import Ability
from tracker.model.combatant import Combatant
from tracker.model.commands import Command
from tracker.model.events import CheckRolled
from tracker.model.state import State
from tracker.model.terms import Capacity

STRAIN = Mechanic("strain")


class Strain(Command):
    who: int
    capacity: Capacity
    level: Literal[1, 2, 3, 4, 5]


def _judge(decision: Decision, who: int, capacity: Capacity, result: int, level: int, about: str) -> None:
    """A natural 1 costs one size in all: the die is judged at the size it had when the command began."""
    faces = decision.before.combatants[who].die(capacity)
    decision.emit(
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
    if result <= level and decision[who].die(capacity) == faces:
        resize_die(decision, who, capacity, -1, "strained")


def _strains(state: State, ability: Ability) -> bool:
    return ability.is_power and not state.in_combat


@STRAIN.answers(UsedOptions)
def _a_roll_serves_for_strain(now: Situation, question: UsedOptions) -> Iterator[str]:
    if _strains(now.state, question.attempt.ability) and not question.attempt.ability.tiers:
        yield "roll"


@STRAIN.on(Resolved)
def _a_power_outside_combat(decision: Decision, resolved: Resolved) -> None:
    user, ability, _, command = resolved.attempt
    if not _strains(decision.state, ability) or ability.level is None:
        return
    own = (
        e
        for e in decision.events
        if isinstance(e, CheckRolled) and e.who == user.id and e.purpose != "resist"
    )
    if rolled := next(own, None):
        _judge(decision, user.id, ability.capacity, rolled.result, ability.level, ability.name)
    elif command.rolls and not ability.tiers:
        result = throw_for(user, ability.capacity).check(command.rolls[0])
        _judge(decision, user.id, ability.capacity, result, ability.level, ability.name)
    else:
        owe(
            decision,
            kind="strain",
            who=user.id,
            capacity=ability.capacity,
            keep=keeping(decision, user.id, ability.capacity),
            against=ability.level,
            about=ability.name,
        )


@STRAIN.on(Strain)
def _a_power_that_is_not_on_the_sheet(decision: Decision, command: Strain) -> None:
    if decision.state.in_combat:
        decision.refuse("in combat", "Powers do not strain in combat.")
    keep = keeping(decision, command.who, command.capacity)
    owe(decision, kind="strain", who=command.who, capacity=command.capacity, keep=keep, against=command.level)


@STRAIN.on(Answered)
def _strain_check(decision: Decision, answer: Answered) -> None:
    owed, result = answer
    if owed.kind == "strain":
        assert owed.capacity and owed.against is not None
        _judge(decision, owed.who, owed.capacity, result, owed.against, owed.about)


@STRAIN.verb("strain")
@argument("who", type=WHO)
@argument("capacity", type=CAPACITY)
@argument("level", type=NUMBER)
def _strain_verb(who: int, capacity: Capacity, level: Any) -> Command:
    """Owe a strain check for a power that is not on the sheet."""
    return Strain(who=who, capacity=capacity, level=level)


@STRAIN.key("strain", "s", "Roll for strain, for a power that is not on the sheet")
def _strain_key(now: Situation, cursor: Combatant) -> Dialog:
    def straining(capacity: Capacity, level: Any) -> Dialog:
        title = f"Strain {capacity.title()}, level {level}"
        return ForEach(title, lambda who: Strain(who=who, capacity=capacity, level=level))

    def which_level(capacity: Capacity) -> Dialog:
        choices = [Choice(str(n), f"level {n}", partial(straining, capacity, n)) for n in range(1, 6)]
        return Choose("Power level", choices, f"Strain {capacity.title()}:")

    return which_capacity("Strain:", which_level)
