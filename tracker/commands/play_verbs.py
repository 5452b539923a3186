"""Table commands for harm, help, abilities and rolls."""

from collections import defaultdict
from collections.abc import Callable
from typing import Any, Literal

from click import argument, option

from tracker.commands.grammar import (
    CAPACITY,
    DAMAGE_TYPE,
    EACH_NUMBER,
    NUMBER,
    TARGET,
    WHO,
    Word,
    each_once,
    once_each,
    one_of,
    scope,
    verb,
)
from tracker.model import commands as c
from tracker.model.errors import TrackerError
from tracker.model.state import State
from tracker.model.terms import CONDITIONS, DURATIONS, HELPLESS, Capacity, Until
from tracker.rules.enigma.contests import CONTESTS, MELEE, RANGED
from tracker.rules.rulesets import rules_of

Targets = tuple[c.Target, ...]
Declaration = Callable[[Callable[..., c.Command]], Callable[..., c.Command]]


def _abilities(state: State) -> list[str]:
    return [ability.name for one in state.combatants.values() for ability in one.sheet.abilities]


_ABILITY = Word("ability", str, _abilities)
_CONDITION = Word("name", str, lambda _: (*CONDITIONS, *HELPLESS, "surprised"))
_EFFECT = Word("name", str, lambda state: (effect.name for _, effect in state.effects()))


def _per_target(*names: str) -> Declaration:
    """Options that take `N` for all targets, or `WHO=N` for one."""

    def declare(build: Callable[..., c.Command]) -> Callable[..., c.Command]:
        for name in reversed(names):
            build = option(f"--{name}", type=EACH_NUMBER, multiple=True)(build)
        return build

    return declare


def _aimed(
    targets: Targets, half: bool = False, boost: tuple[int, ...] = (), **numbers: Any
) -> dict[str, Any]:
    fields: dict[int | None, dict[str, Any]] = defaultdict(dict)
    for name, values in numbers.items():
        for who, number in values:
            fields[who][name] = number + (fields[who].get(name, 0) if name != "resist" else 0)
    for who in boost:
        fields[who]["potency_surges"] = True
    every = c.Adjustment(half=half, **fields.pop(None, {}))
    return {
        "targets": once_each(targets),
        "every": every,
        "each": {w: c.Adjustment(**f) for w, f in fields.items()},
    }


@verb("damage")
@argument("amount", metavar="N")
@argument("targets", type=TARGET, nargs=-1, required=True, metavar="WHO...")
@option("--type", "kind", type=DAMAGE_TYPE, metavar="T")
@option("--half", is_flag=True)
@option("--area", is_flag=True)
@option("--irreducible", is_flag=True)
def _damage(amount: str, targets: Targets, kind: Any, half: bool, area: bool, irreducible: bool) -> c.Command:
    """Deal damage. N may be dice, such as 2d6+1."""
    kind = None if kind == "untyped" else kind
    return c.Damage(amount=amount, type=kind, area=area, irreducible=irreducible, **_aimed(targets, half))


@verb("hit")
@argument("text")
@argument("targets", type=TARGET, nargs=-1, required=True, metavar="WHO...")
@_per_target("potency", "extra")
@option("--half", is_flag=True)
@option("--area", is_flag=True)
@option("--held", is_flag=True)
def _hit(text: str, area: bool, held: bool, **aim: Any) -> c.Command:
    """Apply a line of effect text as a player calls it."""
    return c.Hit(text=text, area=area, held=held, **_aimed(**aim))


@verb("heal")
@argument("amount", metavar="N")
@argument("who", type=WHO, nargs=-1, required=True)
def _heal(amount: str, who: tuple[int, ...]) -> c.Command:
    """Restore health, up to the maximum."""
    return c.Heal(amount=amount, targets=each_once(who))


@verb("temp")
@argument("amount", metavar="N")
@argument("who", type=WHO, nargs=-1, required=True)
def _temp(amount: str, who: tuple[int, ...]) -> c.Command:
    """Grant temporary health. The larger pool stands."""
    return c.Heal(amount=amount, targets=each_once(who), temporary=True)


@verb("condition")
@argument("name", type=_CONDITION)
@argument("who", type=WHO, nargs=-1)
@option("--until", type=one_of("duration", (*DURATIONS, "focus")))
@option("--source", type=WHO)
@option("--scene", is_flag=True)
def _condition(
    name: str, who: tuple[int, ...], until: Until | Literal["focus"] | None, source: int | None, scene: bool
) -> c.Command:
    """Impose a condition or any named status."""
    if scene == bool(who):
        raise TrackerError(f"Say who is {name}, or else give --scene.")
    return c.Impose(name=name, targets=each_once(who), until=until, source=source)


@verb("clear")
@argument("name", type=_EFFECT)
@argument("who", type=WHO, nargs=-1)
def _clear(name: str, who: tuple[int, ...]) -> c.Command:
    """End a condition. With nobody named, one on the scene."""
    return c.Clear(name=name, targets=each_once(who))


@verb("use")
@argument("who", type=WHO)
@argument("ability", type=_ABILITY)
@argument("targets", type=TARGET, nargs=-1, metavar="[TARGET]...")
@option("--roll", "rolls", type=NUMBER, multiple=True)
@option("--total", type=NUMBER)
@option("--tier", type=NUMBER)
@option("--bonus", type=NUMBER, default=0)
@_per_target("resist", "edges", "banes", "potency", "extra", "surges")
@option("--boost", type=WHO, multiple=True)
@option("--half", is_flag=True)
@option("--spend", is_flag=True)
@option("--cost", type=NUMBER)
@option("--again", is_flag=True)
def _use(**words: Any) -> c.Command:
    """Use an ability, a power or a Malice feature."""
    own = {name: words.pop(name) for name in list(words) if name in c.Use.model_fields and name != "targets"}
    return c.Use(**own, **_aimed(**words))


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


@verb("endeffect")
@argument("who", type=WHO)
@argument("names", type=_EFFECT, nargs=-1, metavar="[NAME]...")
def _end_effect(who: int, names: tuple[str, ...]) -> c.Command:
    """A leader or solo takes damage to shed a save-ends effect."""
    return c.EndEffect(who=who, names=names)


@verb("recover")
@argument("who", type=WHO)
def _recover(who: int) -> c.Command:
    """Spend a Recovery. On the hero's own turn this is Catch Breath."""
    return c.Recover(who=who)


@verb("knockout")
@argument("who", type=WHO)
def _knock_out(who: int) -> c.Command:
    """Turn a kill into unconsciousness."""
    return c.KnockOut(who=who)


@verb("sacrifice")
@argument("who", type=WHO)
def _sacrifice(who: int) -> c.Command:
    """A hero in Mortal Peril gives their life."""
    return c.Sacrifice(who=who)
