"""The keys in force: the defaults, with the user's own laid over them."""

from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING

from textual.keys import Keys

from tracker.engine.dialog import Key
from tracker.model.errors import TrackerError
from tracker.model.words import suggest
from tracker.rulesets import declared_anywhere, rules_of
from tracker.tui.actions import creatures, play, powers, saves, screen, turns
from tracker.tui.actions.action import Action
from tracker.tui.prompts.amount import Harming
from tracker.tui.prompts.base import Following, is_digit
from tracker.tui.prompts.dialog import begun

if TYPE_CHECKING:
    from tracker.tui.desk import Desk

SECTIONS = (turns.TURNS, play.PLAY, powers.POWERS, creatures.CREATURES, saves.SAVES, screen.SCREEN)

# A terminal sends the last three as Tab, Enter and Backspace.
_RESERVED = ("enter", "escape", "backspace", "pageup", "pagedown", "ctrl+i", "ctrl+m", "ctrl+h", "ctrl+j")


def _declared(section: str) -> list[Action]:
    return [
        Action(
            key.name,
            tuple(key.keys.split()),
            key.does,
            partial(begun, begin=key.begin),
            section,
            key.mechanic,
        )
        for key in declared_anywhere(Key)
        if key.section == section
    ]


class Keymap:
    def __init__(self, rebound: Iterable[tuple[str, tuple[str, ...]]] = ()) -> None:
        """A rebound action loses its default keys, and a rebound key its default action."""
        self.actions = [
            action for section in SECTIONS for action in (*section.actions, *_declared(section.title))
        ]
        by_name = {action.name: action for action in self.actions}
        chosen: dict[str, Action] = {}
        wanted = dict(rebound)
        for name, keys in wanted.items():
            if name not in by_name:
                raise TrackerError(f'there is no action "{name}".{suggest(name, by_name)}')
            for key in map(_checked, keys):
                if key in chosen:
                    raise TrackerError(f'"{key}" is given to both {chosen[key].name} and {name}.')
                chosen[key] = by_name[name]
        kept = {key: action for action in self.actions if action.name not in wanted for key in action.keys}
        self.bound = chosen | {key: action for key, action in kept.items() if key not in chosen}

    def keys(self, name: str) -> list[str]:
        return [key for key, action in self.bound.items() if action.name == name]

    def key(self, name: str) -> str:
        return next(iter(self.keys(name)), "")

    def lacking(self, desk: "Desk", action: Action) -> str:
        """Why an action is not available, if it is not."""
        try:
            if action.needs:
                rules_of(desk.state).require(action.needs)
        except TrackerError as error:
            return str(error)
        return ""

    def perform(self, desk: "Desk", action: Action) -> Following:
        if why := self.lacking(desk, action):
            raise TrackerError(why)
        return action.run(desk)

    def run(self, desk: "Desk", key: str) -> Following:
        if is_digit(key):
            return Harming(key)
        if key in self.bound:
            return self.perform(desk, self.bound[key])
        if len(key) == 1:
            raise TrackerError(f'"{key}" does nothing here. {self.key("help")} lists the keys.')
        return None


def _checked(key: str) -> str:
    key = "space" if key == " " else key if len(key) == 1 else key.strip().lower()
    names = [name.value for name in Keys]
    if is_digit(key) or key in _RESERVED:
        raise TrackerError(f'"{key}" cannot be rebound.')
    if not (key in names or (len(key) == 1 and key.isprintable())):
        raise TrackerError(f'there is no key "{key}".{suggest(key, names)}')
    return key
