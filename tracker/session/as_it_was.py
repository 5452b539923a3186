"""The library for a command that is replayed."""

from tracker.engine.library_visit import Library
from tracker.model.events import EffectApplied, Joined
from tracker.model.rule import Condition
from tracker.model.sheet import Sheet
from tracker.model.terms import Side
from tracker.session.history import History


class AsItWas:
    """What the command met keeps the meaning that it had. Only what is new to it is looked up."""

    def __init__(self, history: History, position: int, library: Library) -> None:
        self._history = history
        self._position = position
        self._library = library

    def creature_named(self, name: str, summoner: str, side: Side) -> Sheet | None:
        if any(isinstance(it, Joined) for it in self._history.record(self._position).events):
            return None  # It has stored what it read.
        return self._library.creature_named(name, summoner, side)

    def condition_named(self, name: str) -> Condition | None:
        """The command that brought one into the save may be the one that is corrected."""
        history = self._history
        then = history.state_at(self._position).conditions if name in history.state.conditions else {}
        if name in then:
            return then[name]
        events = history.record(self._position).events
        met = any(isinstance(it, EffectApplied) and it.effect.name == name for it in events)
        return None if met else self._library.condition_named(name)
