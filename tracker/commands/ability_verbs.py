"""Table commands for abilities, rolls and what pays for them."""

from typing import Any

from click import argument, option

from tracker.commands.verbs import verb
from tracker.engine.grammar import NUMBER, TARGET, WHO, Word, aimed, per_target
from tracker.model import commands as c
from tracker.model.state import State


def _abilities(state: State) -> list[str]:
    return [ability.name for one in state.combatants.values() for ability in one.sheet.abilities]


_ABILITY = Word("ability", str, _abilities)


@verb("use")
@argument("who", type=WHO)
@argument("ability", type=_ABILITY)
@argument("targets", type=TARGET, nargs=-1, metavar="[TARGET]...")
@option("--roll", "rolls", type=NUMBER, multiple=True)
@option("--total", type=NUMBER)
@option("--tier", type=NUMBER)
@option("--bonus", type=NUMBER, default=0)
@per_target("resist", "edges", "banes", "potency", "extra", "surges")
@option("--boost", type=WHO, multiple=True)
@option("--half", is_flag=True)
@option("--spend", is_flag=True)
@option("--cost", type=NUMBER)
@option("--again", is_flag=True)
def _use(**words: Any) -> c.Command:
    """Use an ability, a power or a Malice feature."""
    own = {name: words.pop(name) for name in list(words) if name in c.Use.model_fields and name != "targets"}
    return c.Use(**own, **aimed(**words))


@verb("roll")
@argument("result", type=NUMBER, required=False, metavar="[N]")
def _roll(result: int | None) -> c.Command:
    """Answer the first owed roll, or have it rolled."""
    return c.Roll(result=result)


@verb("skip")
@argument("who", type=WHO, required=False)
def _skip(who: int | None) -> c.Command:
    """Waive the first owed roll. With WHO, pass over that creature's turn."""
    return c.Skip() if who is None else c.Pass(who=who)


@verb("drop")
@argument("who", type=WHO)
@argument("name", type=_ABILITY, required=False)
def _drop(who: int, name: str | None) -> c.Command:
    """The user lets a Focus, or a persistent ability, go."""
    return c.Drop(who=who, name=name)


@verb("break")
@argument("who", type=WHO)
@argument("reason", nargs=-1, metavar="[REASON]")
def _break(who: int, reason: tuple[str, ...]) -> c.Command:
    """The GM ends a Focus."""
    return c.Break(who=who, reason=" ".join(reason))
