"""A hero's six dice, shared out in one step."""

from click import argument

from tracker.engine.decision import Decision
from tracker.engine.grammar import WHO
from tracker.engine.mechanic import Mechanic
from tracker.engine.mechanics.sheets import CORRECTED, rewrite
from tracker.engine.signals import Mustered
from tracker.games.enigma.capacities import DIE
from tracker.model.combatant import Combatant
from tracker.model.commands import Command
from tracker.model.errors import TrackerError
from tracker.model.events import DieChanged, SheetChanged
from tracker.model.sheet import SIX_DICE
from tracker.model.terms import CAPACITIES

NEW_HEROES = Mechanic("a hero's six dice")

_USUAL = [4, 6, 8, 8, 10, 12]


class Capacities(Command):
    who: int
    dice: tuple[int, ...]


def _written(dice: list[int]) -> str:
    return " ".join(f"d{faces}" for faces in dice)


def _warn_of_another_array(decision: Decision, one: Combatant) -> None:
    """A sheet that leaves some out is a sketch, and shares nothing out."""
    dice = sorted(one.sheet.capacities.values())
    if one.side == "heroes" and not one.sheet.is_follower and len(dice) == len(_USUAL) and dice != _USUAL:
        decision.warn(f"{one.name} has {_written(dice)}, where a new hero shares out {_written(_USUAL)}.")


@NEW_HEROES.on(Mustered)
def _as_they_join(decision: Decision, signal: Mustered) -> None:
    for one in decision.state.side("heroes"):
        if one.id not in decision.before.combatants:
            _warn_of_another_array(decision, one)


@NEW_HEROES.on(SheetChanged)
def _as_their_dice_change(decision: Decision, event: SheetChanged) -> None:
    if (was := decision.before.get(event.who)) and was.sheet.capacities != event.sheet.capacities:
        _warn_of_another_array(decision, decision[event.who])


@NEW_HEROES.on(Capacities)
def _share_out(decision: Decision, command: Capacities) -> None:
    if len(command.dice) != len(CAPACITIES):
        raise TrackerError(f"Give {SIX_DICE}.")
    dice = dict(zip(CAPACITIES, command.dice, strict=True))
    rewrite(decision, decision[command.who], _written(list(command.dice)), capacities=dice)
    for capacity, faces in dice.items():
        if (now := decision[command.who].die(capacity)) != faces:
            decision.emit(
                DieChanged(who=command.who, capacity=capacity, before=now, after=faces, why=CORRECTED)
            )


@NEW_HEROES.verb("capacities")
@argument("who", type=WHO)
@argument("dice", type=DIE, nargs=-1, required=True, metavar="E N I G M A")
def _capacities_verb(who: int, dice: tuple[int, ...]) -> Command:
    """Share out all six dice: Endure, Navigate, Influence, Glean, Manifest, Attack."""
    return Capacities(who=who, dice=dice)
