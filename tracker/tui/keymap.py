"""The keys in force, as data: the defaults, with the user's own laid over them."""

from collections.abc import Iterable
from typing import NamedTuple

from textual.keys import Keys

from tracker.engine.display import in_play
from tracker.engine.ruleset import Declarations
from tracker.model.errors import TrackerError
from tracker.model.state import State
from tracker.model.words import suggest
from tracker.rulesets import rules_of

Rebound = Iterable[tuple[str, tuple[str, ...]]]
"""Actions by name, with the keys that the user gives them."""

# A terminal sends the last three as Tab, Enter and Backspace.
_RESERVED = ("enter", "escape", "backspace", "pageup", "pagedown", "ctrl+i", "ctrl+m", "ctrl+h", "ctrl+j")


class Binding(NamedTuple):
    name: str
    """What `config.toml` calls the action."""
    keys: tuple[str, ...]
    does: str
    section: str
    needs: Declarations | None = None
    rests_on: str = ""
    """A field of sheets. Rules that do not read it do not list the action."""

    def is_listed(self, state: State) -> bool:
        return not self.lacking(state) and in_play(rules_of(state), self.rests_on)

    def lacking(self, state: State) -> str:
        """Why the action is not available under these rules, if it is not."""
        try:
            if self.needs:
                rules_of(state).require(self.needs)
        except TrackerError as error:
            return str(error)
        return ""


class Keymap:
    def __init__(self, bindings: Iterable[Binding], rebound: Rebound = ()) -> None:
        """A rebound action loses its default keys, and a rebound key its default action."""
        self.bindings = list(bindings)
        by_name = {binding.name: binding for binding in self.bindings}
        chosen: dict[str, Binding] = {}
        wanted = dict(rebound)
        for name, keys in wanted.items():
            if name not in by_name:
                raise TrackerError(f'there is no action "{name}".{suggest(name, by_name)}')
            for key in map(_checked, keys):
                if key in chosen:
                    raise TrackerError(f'"{key}" is given to both {chosen[key].name} and {name}.')
                chosen[key] = by_name[name]
        kept = {
            key: binding for binding in self.bindings if binding.name not in wanted for key in binding.keys
        }
        self.bound = chosen | {key: binding for key, binding in kept.items() if key not in chosen}

    def keys(self, name: str) -> list[str]:
        return [key for key, binding in self.bound.items() if binding.name == name]

    def key(self, name: str) -> str:
        return next(iter(self.keys(name)), "")

    @property
    def scrolling(self) -> tuple[str, str]:
        """The keys to name for scrolling back and on. The first pair works in more terminals."""
        pair = "ctrl+b", "ctrl+f"
        return pair if self.bound.keys().isdisjoint(pair) else ("PgUp", "PgDn")


def is_digit(key: str) -> bool:
    return len(key) == 1 and key in "0123456789"


def _checked(key: str) -> str:
    key = "space" if key == " " else key if len(key) == 1 else key.strip().lower()
    names = [name.value for name in Keys]
    if is_digit(key) or key in _RESERVED:
        raise TrackerError(f'"{key}" cannot be rebound.')
    if not (key in names or (len(key) == 1 and key.isprintable())):
        raise TrackerError(f'there is no key "{key}".{suggest(key, names)}')
    return key
