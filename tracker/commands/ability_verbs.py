"""Table commands for abilities, rolls and what pays for them."""

from typing import Any

from click import argument, option

from tracker.commands.grammar import (
    CAPACITY,
    NUMBER,
    TARGET,
    WHO,
    Word,
    aimed,
    one_of,
    per_target,
    scope,
    verb,
)
from tracker.games.enigma.contests import CONTESTS, MELEE, RANGED
from tracker.model import commands as c
from tracker.model.state import State
from tracker.model.terms import Capacity
from tracker.rulesets import rules_of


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


@verb("attack")
@argument("who", type=WHO)
@argument("target", type=TARGET)
@option("--ranged", is_flag=True)
@option("--roll", "rolls", type=NUMBER, multiple=True)
@option("--resist", type=NUMBER)
@option("--advantage", is_flag=True)
@option("--disadvantage", is_flag=True)
def _attack(
    who: int,
    target: c.Target,
    ranged: bool,
    rolls: tuple[int, ...],
    resist: int | None,
    advantage: bool,
    disadvantage: bool,
) -> c.Command:
    """Make a basic attack: a contest that deals E."""
    rules_of(scope().state).require(CONTESTS)
    every = c.Adjustment(resist=resist, edges=int(advantage), banes=int(disadvantage))
    return c.Use(who=who, ability=RANGED if ranged else MELEE, targets=(target,), rolls=rolls, every=every)


@verb("check")
@argument("who", type=WHO)
@argument("capacity", type=CAPACITY)
@argument("difficulty", type=NUMBER)
@option("--roll", type=NUMBER)
@option("--advantage", is_flag=True)
@option("--disadvantage", is_flag=True)
def _check(**words: Any) -> c.Command:
    """Roll a capacity die against a difficulty."""
    return c.Check(**words)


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


@verb("focus")
@argument("who", type=WHO)
@argument("name", nargs=-1, required=True, metavar="NAME")
def _focus(who: int, name: tuple[str, ...]) -> c.Command:
    """Start a Focus on a power that is not on the sheet."""
    return c.Focus(who=who, name=" ".join(name))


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


@verb("strain")
@argument("who", type=WHO)
@argument("capacity", type=CAPACITY)
@argument("level", type=NUMBER)
def _strain(who: int, capacity: Capacity, level: Any) -> c.Command:
    """Owe a strain check for a power that is not on the sheet."""
    return c.Strain(who=who, capacity=capacity, level=level)


@verb("refund")
def _refund() -> c.Command:
    """Give back the last cost that was paid."""
    return c.Refund()


@verb("gain")
@argument("who", type=WHO)
@argument("trigger", type=NUMBER, default=1)
@option("--roll", type=NUMBER)
def _gain(who: int, trigger: int, roll: int | None) -> c.Command:
    """Take a triggered gain of the resource, by its number on the sheet."""
    return c.Gain(who=who, trigger=trigger, roll=roll)


@verb("token")
@argument("who", type=WHO)
@argument(
    "benefit", type=one_of("benefit", ("surges", "save", "reroll", "heal")), metavar="surges|save|reroll|heal"
)
def _token(who: int, benefit: Any) -> c.Command:
    """Spend hero tokens."""
    return c.Token(who=who, benefit=benefit)
