"""One row of the key table."""

from collections.abc import Callable
from typing import NamedTuple, TypeVar

from tracker.tui.desk import Desk
from tracker.tui.keymap import Binding
from tracker.tui.prompts.base import Following

Run = Callable[[Desk], Following]
R = TypeVar("R", bound=Run)


class Action(NamedTuple):
    binding: Binding
    run: Run


class Section:
    """Actions under one heading of the help screen."""

    def __init__(self, title: str) -> None:
        self.title = title
        self.actions: list[Action] = []

    def add(self, name: str, keys: str, does: str, rests_on: str = "") -> Callable[[R], R]:
        def register(run: R) -> R:
            self.actions.append(
                Action(Binding(name, tuple(keys.split()), does, self.title, rests_on=rests_on), run)
            )
            return run

        return register
