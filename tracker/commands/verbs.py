"""The table commands: those of every ruleset, and those that the games' mechanics declare."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

import click

from tracker.engine.grammar import Verb
from tracker.engine.ruleset import Ruleset
from tracker.model.commands import Command
from tracker.model.errors import TrackerError
from tracker.model.state import State
from tracker.rulesets import declared_anywhere

if TYPE_CHECKING:
    from tracker.library.catalog import Library

_SHARED: list[Verb] = []


def _no_past(back: int) -> State:
    raise TrackerError("There is no command to correct yet.")


class Scope(NamedTuple):
    """What the words of a command can refer to."""

    state: State
    library: Callable[[], "Library"]
    state_before: Callable[[int], State] = _no_past
    """As the table stood before the command so many back."""


def scope() -> Scope:
    found: Scope = click.get_current_context().obj
    return found


def verb(name: str) -> Callable[[Callable[..., Command]], None]:
    return lambda build: _SHARED.append(Verb(name, build))


def verbs(rules: Ruleset | None = None) -> dict[str, Verb]:
    """Those of these rules, or else of any."""
    return {
        each.name: each for each in (*_SHARED, *(rules.declared(Verb) if rules else declared_anywhere(Verb)))
    }
