"""What a table command is made of: a verb, and the kinds of word that it takes."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import Any

import click

from tracker.model import limits
from tracker.model.commands import Adjustment, Command, Target
from tracker.model.errors import TrackerError
from tracker.model.state import State
from tracker.model.terms import CAPACITIES, DAMAGE_TYPES, SIDES
from tracker.model.words import did_you_mean, find, plain

_WHOLE = r"[+-]?[0-9]{1,9}"


class Verb(click.Command):
    """A table command. `build` takes the words as its click decorators parse them."""

    name: str

    def __init__(self, name: str, build: Callable[..., Command]) -> None:
        made = click.command(name)(build)
        super().__init__(name, callback=build, params=made.params, help=made.help, add_help_option=False)


def state_now() -> State:
    """What the words of the command being read refer to."""
    state: State = click.get_current_context().obj.state
    return state


class Word(click.ParamType[Any]):
    """A kind of word: how to read it, and what it could be completed to."""

    def __init__(
        self, name: str, read: Callable[[str], Any], choices: Callable[[State], Iterable[str]] = lambda _: ()
    ) -> None:
        self.name = name
        self.read = read
        self.choices = choices

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        return self.read(value) if isinstance(value, str) else value


def one_of(name: str, known: Iterable[str]) -> Word:
    choices = tuple(known)
    return Word(name, lambda word: find(word, choices, name), lambda _: choices)


def whole_number(word: str) -> int:
    if not re.fullmatch(_WHOLE, plain(word)):
        raise TrackerError(f'"{word}" is not a whole number.{did_you_mean(re.search(_WHOLE, plain(word)))}')
    if abs(number := int(plain(word))) > limits.NUMBER:
        raise TrackerError(f"{number:,} is past the limit of {limits.NUMBER:,}.")
    return number


def _who(word: str) -> int:
    return state_now().find(word).id


def _target(word: str) -> Target:
    counted = re.fullmatch(r"(.+)\*([0-9]{1,3})", word)
    return Target(_who(counted[1]), int(counted[2])) if counted else Target(_who(word))


def _for_one_or_all(word: str) -> tuple[int | None, int]:
    who, named, number = word.rpartition("=")
    return _who(who) if named else None, whole_number(number)


def _names(state: State) -> list[str]:
    return [one.name for one in state.combatants.values()]


WHO = Word("who", _who, _names)
TARGET = Word("target", _target, _names)
NUMBER = Word("n", whole_number)
EACH_NUMBER = Word("[who=]n", _for_one_or_all)
EFFECT = Word("name", str, lambda state: (effect.name for _, effect in state.effects()))
WORDS = Word("text", str)
"""The rest of the line, as it was typed."""
SIDE = one_of("side", SIDES)
CAPACITY = one_of("capacity", CAPACITIES)
DAMAGE_TYPE = one_of("damage type", (*DAMAGE_TYPES, "untyped"))


def once_each(targets: Iterable[Target]) -> tuple[Target, ...]:
    """Naming a creature twice is more likely a slip than a wish to hit it twice."""
    seen: dict[int, Target] = {}
    for target in targets:
        if target.who in seen:
            raise TrackerError(f"{state_now().combatants[target.who].name} is named twice.")
        seen[target.who] = target
    return tuple(seen.values())


def each_once(everyone: Iterable[int]) -> tuple[int, ...]:
    return tuple(target.who for target in once_each(map(Target, everyone)))


def per_target(*names: str) -> Callable[[Callable[..., Command]], Callable[..., Command]]:
    """Options that take `N` for all targets, or `WHO=N` for one."""

    def declare(build: Callable[..., Command]) -> Callable[..., Command]:
        for name in reversed(names):
            build = click.option(f"--{name}", type=EACH_NUMBER, multiple=True)(build)
        return build

    return declare


def with_advantage(build: Callable[..., Command]) -> Callable[..., Command]:
    """Options for the user's die, and for that of whoever resists."""
    for name in ("disadvantage", "advantage"):
        build = click.option(f"--resist-{name}", type=WHO, multiple=True)(build)
    for name in ("disadvantage", "advantage"):
        build = click.option(f"--{name}", is_flag=True)(build)
    return build


_SWITCHES = {
    "boost": "potency_surges",
    "resist_advantage": "resist_advantage",
    "resist_disadvantage": "resist_disadvantage",
}
"""Options that name a target, with the field of its adjustment that each turns on."""


def aimed(
    targets: tuple[Target, ...],
    half: bool = False,
    advantage: bool = False,
    disadvantage: bool = False,
    **numbers: Any,
) -> dict[str, Any]:
    fields: dict[int | None, dict[str, Any]] = defaultdict(dict)
    fields[None] = {"edges": int(advantage), "banes": int(disadvantage)}
    for option, field in _SWITCHES.items():
        for who in numbers.pop(option, ()):
            fields[who][field] = True
    for name, values in numbers.items():
        for who, number in values:
            own = fields[who]
            if name == "resist" and name in own:
                own["later_resists"] = (*own.get("later_resists", ()), number)
            else:
                own[name] = own.get(name, 0) + number
    every = Adjustment(half=half, **fields.pop(None, {}))
    return {
        "targets": once_each(targets),
        "every": every,
        "each": {w: Adjustment(**f) for w, f in fields.items()},
    }
