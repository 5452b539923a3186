"""A command, written back as a line of the table-command language.

A command whose verb bears its name, and whose fields are named as the verb's parameters, needs nothing here.
"""

from collections.abc import Iterator
from contextlib import suppress
from functools import singledispatch
from typing import Any

import click

from tracker.commands import language  # noqa: F401 (it declares every verb)
from tracker.commands.verbs import verbs
from tracker.engine.display import reads
from tracker.engine.grammar import TARGET, WHO, WORDS
from tracker.engine.mechanics.updates import Update
from tracker.model import commands as c
from tracker.model.encounter import Recruit
from tracker.model.errors import TrackerError
from tracker.model.sheet import Sheet
from tracker.model.state import State
from tracker.rulesets import rules_of

Values = dict[str, Any]
"""By the name of the parameter that takes each."""
_IN_CONTESTS = {"edges": "advantage", "banes": "disadvantage"}


def written(command: c.Command, state: State) -> str:
    """What the language cannot say is still written as an option, so that it is not lost in silence."""
    name, values = _as_verb(command, state)
    words = [name]
    verb = verbs().get(name)
    parameters = {parameter.name: parameter for parameter in verb.params} if verb else {}
    for field in dict.fromkeys([*parameters, *values]):
        parameter, value = parameters.get(field), values.get(field or "")
        flag = parameter.opts[0] if parameter else f"--{field}"
        if isinstance(value, dict):
            value = [f"{_name(state, who)}={each}" for who, each in value.items()]
        if value is True:
            words.append(flag)
        elif value is not None and value is not False:
            for each in value if type(value) in (tuple, list) else [value]:
                word = _word(each, parameter, state)
                words += [word] if isinstance(parameter, click.Argument) else [flag, word]
    return " ".join([*words, "--force"] if command.force else words)


def _word(value: Any, parameter: click.Parameter | None, state: State) -> str:
    if parameter and parameter.type in (WHO, TARGET):
        who, minions = value if isinstance(value, c.Target) else (value, None)
        value = _name(state, who) if minions is None else f"{_name(state, who)}*{minions}"
    if parameter and parameter.type is WORDS:
        return str(value)
    text = str(value).translate(dict.fromkeys(map(ord, '"“”')))
    return text if text and " " not in text else f'"{text}"'


def _name(state: State, who: int) -> str:
    """Its label, where its name would be read as something else."""
    if not (one := state.get(who)):
        return "someone"
    with suppress(TrackerError):
        if state.find(one.name) is one and not (one.name.startswith("-") or set(one.name) & set('"“”*')):
            return one.name
    return one.label or one.name


def _given(model: c.Command | Recruit | c.Adjustment) -> Values:
    """The fields that are not at their defaults, without those that every command has."""
    fields = type(model).model_fields
    return {
        name: value
        for name, value in model
        if name not in c.Command.model_fields and value != fields[name].get_default(call_default_factory=True)
    }


def _renamed(values: Values, **names: str) -> Values:
    return {names.get(name, name): value for name, value in values.items()}


@singledispatch
def _as_verb(command: c.Command, state: State) -> tuple[str, Values]:
    return command.kind, _given(command)


@_as_verb.register
def _aimed(command: c.Aimable, state: State) -> tuple[str, Values]:
    values = _renamed(_given(command), type="kind") if isinstance(command, c.Damage) else _given(command)
    values = {name: value for name, value in values.items() if name not in ("every", "each")}
    for name, word in _adjustments(command, state):
        values[name] = word if word is True else [*values.get(name, ()), word]
    return command.kind, values


def _adjustments(command: c.Aimable, state: State) -> Iterator[tuple[str, Any]]:
    only_contests = not reads(rules_of(state), "ability", "tiers")
    for who, adjustment in [(None, command.every), *command.each.items()]:
        whose = "" if who is None else f"{_name(state, who)}="
        for name, value in _given(adjustment).items():
            if name in ("potency_surges", "resist_advantage", "resist_disadvantage"):
                named = [target.who for target in command.targets] if who is None else [who]
                yield from (("boost" if name == "potency_surges" else name, each) for each in named)
            elif name in _IN_CONTESTS and (who, value) == (None, 1) and only_contests:
                yield _IN_CONTESTS[name], True
            elif name == "later_resists":
                yield from (("resist", f"{whose}{die}") for die in value)
            elif value is True:
                yield (name, True) if who is None else (f"{name}-for", _name(state, who))
            else:
                yield name, f"{whose}{value}"


@_as_verb.register
def _heal(command: c.Heal, _: State) -> tuple[str, Values]:
    return "temp" if command.temporary else "heal", _renamed(
        _given(command.but(temporary=False)), targets="who"
    )


@_as_verb.register
def _impose(command: c.Impose, _: State) -> tuple[str, Values]:
    who = [c.Target(it, command.minions.get(it)) for it in command.targets]
    return "condition", _given(command.but(targets=(), minions={})) | {"who": who, "scene": not who}


@_as_verb.register
def _clear(command: c.Clear, _: State) -> tuple[str, Values]:
    return "clear", _renamed(_given(command), targets="who")


@_as_verb.register
def _reveal(command: c.RevealEffect, state: State) -> tuple[str, Values]:
    who = None if command.who is None else _name(state, command.who)
    return "reveal", {"who": who, "name": command.name, "scene": who is None}


@_as_verb.register
def _pass(command: c.Pass, _: State) -> tuple[str, Values]:
    return "skip", _given(command)


@_as_verb.register
def _move(command: c.Move, _: State) -> tuple[str, Values]:
    return "move", _renamed(_given(command), by="places")


@_as_verb.register
def _set(command: c.Set, _: State) -> tuple[str, Values]:
    """Each counter of the table has a verb of its own, which is a word of its name."""
    own = [word for word in command.field.split("_") if word in verbs()]
    if command.who is not None or not own:
        return "set", _given(command)
    if command.field.endswith("_shown"):
        return own[0], {"value": "show" if command.value == "yes" else "hide"}
    return own[0], {"value": command.value}


@_as_verb.register
def _reinforce(command: c.Reinforce, state: State) -> tuple[str, Values]:
    return "add", {"name": _name(state, command.squad), "count": command.count, "join": command.squad}


@_as_verb.register
def _add(command: c.Add, _: State) -> tuple[str, Values]:
    """A save keeps the sheets that were read, not the name of their file."""
    if command.briefing and command.briefing.name:
        return "load", {"name": command.briefing.name}
    names = ", ".join(recruit.sheet.name for recruit in command.recruits)
    if command.heroes_once and any(recruit.side == "foes" for recruit in command.recruits):
        return "load", {"name": f"({names})"}
    if len(command.recruits) != 1:
        return "add", {"name": names}
    # The rest, such as the effects that it starts with, came with its entry.
    options = {parameter.name for parameter in verbs()["add"].params}
    values = {name: value for name, value in _given(command.recruits[0]).items() if name in options}
    sheet = command.recruits[0].sheet
    if sheet.health and sheet == Sheet(name=sheet.name, health=sheet.health, minion=sheet.minion):
        values |= {"health": sheet.health, "minion": sheet.minion}
    return "add", {"name": sheet.name, **values}


@_as_verb.register
def _edit(command: c.Edit, state: State) -> tuple[str, Values]:
    return "edit", {"sheet": _name(state, command.who)}


@_as_verb.register
def _update(command: Update, _: State) -> tuple[str, Values]:
    return "update", {"who": command.who, "name": command.entry or None}
