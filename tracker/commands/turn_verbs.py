"""Table commands for fights, turns and the time between fights."""

from click import argument, option

from tracker.commands.verbs import verb
from tracker.engine.grammar import NUMBER, SIDE, WHO, Word, whole_number
from tracker.model import commands as c
from tracker.model.terms import Side


@verb("start")
@argument("first", type=SIDE, required=False, metavar="[heroes|foes]")
def _start(first: Side | None) -> c.Command:
    """Begin a fight. After an ambush, the foes go first."""
    return c.Start(first=first)


@verb("end")
@option("--victories", type=NUMBER)
@option("--lost", is_flag=True)
def _end(victories: int | None, lost: bool) -> c.Command:
    """End the fight and take the foes away."""
    return c.End(victories=victories, lost=lost)


@verb("next")
@argument("who", type=WHO, required=False)
def _next(who: int | None) -> c.Command:
    """End this turn and start the next."""
    return c.Next(who=who)


@verb("done")
def _done() -> c.Command:
    """End this turn without starting another."""
    return c.Done()


@verb("move")
@argument("who", type=WHO)
@argument(
    "places", type=Word("n", lambda word: {"up": -1, "down": 1}.get(word.lower()) or whole_number(word))
)
def _move(who: int, places: int) -> c.Command:
    """Move up or down the order, or by a signed number of places."""
    return c.Move(who=who, by=places)


@verb("act")
@argument("who", type=WHO)
@option("--reaction", is_flag=True)
def _act(who: int, reaction: bool) -> c.Command:
    """Count an action, or a reaction, that is not on the sheet."""
    return c.Act(who=who, reaction=reaction)


@verb("undo")
@argument("steps", type=NUMBER, default=1)
def _undo(steps: int) -> c.Command:
    """Take back the last command, or several."""
    return c.Undo(steps=steps)


@verb("redo")
@argument("steps", type=NUMBER, default=1)
def _redo(steps: int) -> c.Command:
    """Bring back what was undone."""
    return c.Redo(steps=steps)
