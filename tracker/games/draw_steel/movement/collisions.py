"""Where forced movement may end: against a wall or a creature, or in a fall."""

from collections.abc import Iterator
from functools import partial

from click import argument

from tracker.engine.decision import Decision
from tracker.engine.grammar import NUMBER, WHO
from tracker.engine.mechanic import Mechanic
from tracker.engine.mechanics.called_hits import collide
from tracker.engine.mechanics.conditions import immunity_to
from tracker.engine.mechanics.health import present
from tracker.engine.mechanics.landing_parts import Doing, Executor
from tracker.engine.once import give_back, use_up, used
from tracker.engine.rules.modifying import modifiers
from tracker.engine.ruleset import Situation
from tracker.engine.signals import Happened
from tracker.engine.triggers.offers import RARE, Offering, OpenOffer, reminder
from tracker.model.base import Positive
from tracker.model.combatant import Combatant
from tracker.model.commands import Command, Impose, Take
from tracker.model.errors import Remedy, TrackerError
from tracker.model.events import Shoved
from tracker.model.offers import Moment
from tracker.model.words import counted

COLLISIONS = Mechanic("slams and falls")

_A_WALL = 2
_SHORTEST_FALL, _A_SQUARE, _WORST_FALL = 2, 2, 50


class Slam(Command):
    who: int
    squares: Positive
    other: int | None = None


class Fall(Command):
    who: int
    squares: Positive


@COLLISIONS.on(Slam)
def _slam(decision: Decision, command: Slam) -> None:
    one, other = decision[command.who], decision.state.get(command.other)
    if one is other:
        raise TrackerError(f"{one.name} cannot be slammed into itself.")
    decision.note(f"{one.name} is slammed into {other.name if other else 'something solid'}.")
    give_back(decision, one.id, "Slam", "turn")
    # A body that is thrown still hurts whoever it hits.
    hurt = [it for it in (one, other) if it and not (other and it is one and one.dead)]
    amount = command.squares + (0 if other else _A_WALL)
    collide(decision, amount, [it.id for it in hurt if not (it is one and _unhurt(decision, one, other))])


def _unhurt(decision: Decision, one: Combatant, other: Combatant | None) -> bool:
    kinds = ["collisions"] if other and other.is_creature else ["collisions", "collisions with objects"]
    for kind in kinds:
        if cause := immunity_to(decision, one.id, kind):
            decision.note(f"{one.name} takes no damage from that ({cause}).")
            return True
    return False


@COLLISIONS.on(Fall)
def _fall(decision: Decision, command: Fall) -> None:
    present(decision, command.who)
    one = decision[command.who]
    softer = modifiers(decision, Moment(kind="falling", subject=one.id), lambda it: it.kind == "fall")
    height = command.squares - max(0, one.sheet.score("agility")) - sum(it.amount for it, _ in softer)
    give_back(decision, one.id, "Fall", "turn")
    decision.tell(Happened(Moment(kind="falls", subject=one.id, figures={"squares": command.squares})))
    told = f"{one.name} falls {counted(command.squares, 'square')}"
    if height < _SHORTEST_FALL:
        decision.note(f"{told}, and is unhurt.")
        return
    decision.note(f"{told}.")
    collide(decision, min(_A_SQUARE * height, _WORST_FALL), [one.id])
    if decision[one.id].dead or one.minion_health:
        return
    if cause := immunity_to(decision, one.id, "prone"):
        decision.note(f"{one.name} is immune to prone ({cause}).")
    else:
        decision.tell(Impose(name="prone", targets=(one.id,)))


def _drop(decision: Decision, doing: Doing) -> None:
    """Each minion falls that it reaches, and has not killed."""
    for _ in range(doing.impact.minions if doing.bearer.minions else 1):
        if doing.number and not decision[doing.bearer.id].dead:
            decision.tell(Fall(who=doing.bearer.id, squares=doing.number))


COLLISIONS.declare(Executor("fall", _drop))


@COLLISIONS.on(Shoved)
def _may_follow(decision: Decision, event: Shoved) -> None:
    if event.squares and not event.kind.endswith("pull"):
        use_up(decision, event.who, "Slam", "turn")
    if event.squares and event.kind.startswith("vertical"):
        use_up(decision, event.who, "Fall", "turn")


def _made_vertical(decision: Decision, doing: Doing) -> None:
    one = doing.bearer
    if any(isinstance(it, Shoved) and it.who == one.id and it.squares for it in decision.events):
        decision.note(f"{one.name}: {doing.instruction.text}.")
        use_up(decision, one.id, "Fall", "turn")


COLLISIONS.declare(Executor("vertical", _made_vertical))


def _take(name: str, who: int, decision: Decision, take: Take) -> None:
    if len(take.rolls) != 1 or take.rolls[0] < 1 or len(take.targets) > (1 if name == "Slam" else 0):
        raise TrackerError("Say how many squares.", Remedy("does so", f'"{name.lower()} WHO SQUARES"'))
    other = next((it.who for it in take.targets if it.who != who), None)
    squares = take.rolls[0]
    decision.tell(
        Slam(who=who, squares=squares, other=other) if name == "Slam" else Fall(who=who, squares=squares)
    )


@COLLISIONS.answers(Offering)
def _after_forced_movement(now: Situation, _: Offering) -> Iterator[OpenOffer]:
    for one in now.state.combatants.values():
        if one.dead or not one.marks:
            continue
        for name, number, does in _OFFERED:
            if used(now.state, one.id, name, "turn"):
                yield reminder(one, name, partial(_take, name, one.id), weight=RARE, number=number, does=does)


_OFFERED = (("Fall", "squares fallen", "if it drops"), ("Slam", "squares left", "if forced into something"))


@COLLISIONS.verb("slam")
@argument("who", type=WHO)
@argument("squares", type=NUMBER)
@argument("other", type=WHO, required=False)
def _slam_verb(who: int, squares: int, other: int | None) -> Command:
    """Forced movement with SQUARES unused ends in a wall, or in OTHER."""
    return Slam(who=who, squares=squares, other=other)


@COLLISIONS.verb("fall")
@argument("who", type=WHO)
@argument("squares", type=NUMBER)
def _fall_verb(who: int, squares: int) -> Command:
    """A fall of that height, less Agility."""
    return Fall(who=who, squares=squares)
