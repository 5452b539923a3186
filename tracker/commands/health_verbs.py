"""Table commands for harm, healing and conditions."""

from typing import Any, Literal

from click import argument, option

from tracker.commands.verbs import verb
from tracker.engine.grammar import (
    DAMAGE_TYPE,
    EFFECT,
    TARGET,
    WHO,
    Word,
    aimed,
    each_once,
    one_of,
    per_target,
)
from tracker.engine.rules.book import conditions
from tracker.model import commands as c
from tracker.model.errors import TrackerError
from tracker.model.terms import DURATIONS, Until
from tracker.rulesets import situation

_CONDITION = Word("name", str, lambda state: conditions(situation(state)))


@verb("damage")
@argument("amount", metavar="N")
@argument("targets", type=TARGET, nargs=-1, required=True, metavar="WHO...")
@option("--type", "kind", type=DAMAGE_TYPE, metavar="T")
@option("--half", is_flag=True)
@option("--area", is_flag=True)
@option("--irreducible", is_flag=True)
@option("--source", type=WHO)
def _damage(amount: str, targets: tuple[c.Target, ...], kind: Any, half: bool, **rest: Any) -> c.Command:
    """Deal damage. N may be dice, such as 2d6+1."""
    kind = None if kind == "untyped" else kind
    return c.Damage(amount=amount, type=kind, **rest, **aimed(targets, half))


@verb("hit")
@argument("text")
@argument("targets", type=TARGET, nargs=-1, required=True, metavar="WHO...")
@per_target("potency", "extra")
@option("--half", is_flag=True)
@option("--area", is_flag=True)
@option("--held", is_flag=True)
@option("--source", type=WHO)
@option("--secret", is_flag=True)
def _hit(text: str, area: bool, held: bool, source: int | None, secret: bool, **aim: Any) -> c.Command:
    """Apply a line of effect text as a player calls it."""
    return c.Hit(text=text, area=area, held=held, source=source, secret=secret, **aimed(**aim))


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
@argument("who", type=TARGET, nargs=-1)
@option("--until", type=one_of("duration", (*DURATIONS, "focus")))
@option("--source", type=WHO)
@option("--scene", is_flag=True)
@option("--secret", is_flag=True)
def _condition(
    name: str,
    who: tuple[c.Target, ...],
    until: Until | Literal["focus"] | None,
    source: int | None,
    scene: bool,
    secret: bool,
) -> c.Command:
    """Impose a condition or any named status."""
    if scene == bool(who):
        raise TrackerError(f"Say who is {name}, or else give --scene.")
    some = {it.who: it.minions for it in who if it.minions is not None}
    bearers = each_once(it.who for it in who)
    return c.Impose(name=name, targets=bearers, minions=some, until=until, source=source, secret=secret)


@verb("clear")
@argument("name", type=EFFECT)
@argument("who", type=WHO, nargs=-1)
def _clear(name: str, who: tuple[int, ...]) -> c.Command:
    """End a condition. With nobody named, one on the scene."""
    return c.Clear(name=name, targets=each_once(who))
