"""One row of the key table."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from tracker.engine.ruleset import Declarations
from tracker.tui.prompts.base import Following

if TYPE_CHECKING:
    from tracker.tui.desk import Desk

Run = Callable[["Desk"], Following]
R = TypeVar("R", bound=Run)


class Action(NamedTuple):
    name: str
    """What `config.toml` calls it."""
    keys: tuple[str, ...]
    does: str
    run: Run
    section: str
    needs: Declarations | None = None


class Section:
    """Actions under one heading of the help screen."""

    def __init__(self, title: str) -> None:
        self.title = title
        self.actions: list[Action] = []

    def add(self, name: str, keys: str, does: str) -> Callable[[R], R]:
        def register(run: R) -> R:
            self.actions.append(Action(name, tuple(keys.split()), does, run, self.title))
            return run

        return register
