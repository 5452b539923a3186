"""Party Supplies: one die for all, which is likelier to shrink with each use in a day."""

from click import argument, option

from tracker.engine.decision import Decision
from tracker.engine.dialog import Choice, Choose, Dialog, WhatNumber
from tracker.engine.display import TablePool
from tracker.engine.grammar import NUMBER
from tracker.engine.mechanic import Mechanic
from tracker.engine.ruleset import Situation
from tracker.games.enigma.capacities import DIE, resized
from tracker.model.combatant import Combatant
from tracker.model.commands import Command
from tracker.model.dice import Purpose, Throw
from tracker.model.errors import TrackerError
from tracker.model.events import Counted, Rested
from tracker.model.evolve import Step
from tracker.model.lines import Line, Span, aside, dim, line
from tracker.model.state import State
from tracker.model.terms import DIE_SIZES

PARTY_SUPPLIES = Mechanic("Party Supplies")

_DIE, _DRAWN = "supplies", "supplies drawn today"
_AT_FIRST = 6


class Supplies(Command):
    die: int | None = None
    """Its new size. With none, it is rolled."""
    roll: int | None = None


def _die(state: State) -> int:
    return state.count(_DIE) or _AT_FIRST


def _shrinks_on(state: State) -> int:
    """The highest result that shrinks it."""
    return state.count(_DRAWN) + 1


@PARTY_SUPPLIES.on(Supplies)
def _draw_or_set(decision: Decision, command: Supplies) -> None:
    before, risk = _die(decision.state), _shrinks_on(decision.state)
    if command.die:
        if command.roll is not None:
            raise TrackerError("Set the Party Supplies die, or roll it, but not both at once.")
        decision.emit(Counted(counter=_DIE, before=before, after=command.die, why="set"))
        return
    result = decision.roll(Throw(1, before), Purpose("check"), command.roll)
    after = resized(before, -1 if result <= risk else 1 if result == before else 0)
    decision.emit(
        Counted(counter=_DIE, before=before, after=after, why=f"rolled {result}; over {risk} is safe")
    )
    decision.count(None, _DRAWN, risk)
    if result <= risk and after == before:
        decision.warn(f"The party's supplies are out: a d{before} can shrink no further.")


@PARTY_SUPPLIES.on(Rested)
def _a_new_day(decision: Decision, event: Rested) -> None:
    if event.kind == "rest":
        decision.count(None, _DRAWN, 0)


@PARTY_SUPPLIES.says(Counted)
def _told(_: Step, event: Counted) -> Line | None:
    if event.who is not None or event.counter != _DIE:
        return None
    change = Span(f"d{event.before} → d{event.after}", "bad" if event.after < event.before else "good")
    return line(
        "Party Supplies ", f"d{event.after}" if event.after == event.before else change, aside(event.why)
    )


def _in_the_strip(state: State) -> Line:
    return line(dim("Supplies "), f"d{_die(state)}") if state.count(_DIE) and not state.in_combat else ()


PARTY_SUPPLIES.declare(TablePool(_DIE, _in_the_strip, public=True, value=_die, written="d{}".format))


@PARTY_SUPPLIES.verb("supplies")
@argument("die", type=DIE, required=False, metavar="[dN]")
@option("--roll", type=NUMBER)
def _supplies_verb(die: int | None, roll: int | None) -> Command:
    """Draw on the Party Supplies die, or set its size."""
    return Supplies(die=die, roll=roll)


def _draw_key(now: Situation, _: Combatant) -> Dialog:
    title = line(
        Span(f"Party Supplies d{_die(now.state)}", "strong"), f", over {_shrinks_on(now.state)} is safe:"
    )
    return WhatNumber(title, "die", lambda roll: Supplies(roll=roll))


def _set_key(*_: object) -> Dialog:
    def choice(size: int) -> Choice:
        return Choice(str(size)[-1], f"d{size}", lambda: Supplies(die=size))

    return Choose("Party Supplies", list(map(choice, DIE_SIZES)))


PARTY_SUPPLIES.menu_entry("rest", "p", "draw on Party Supplies")(_draw_key)
PARTY_SUPPLIES.menu_entry("rest", "d", "set their die")(_set_key)
