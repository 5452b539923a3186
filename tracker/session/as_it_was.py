"""The library for a command that is decided in the past."""

from tracker.engine.library_visit import Library
from tracker.model.events import EffectApplied
from tracker.model.rule import Condition
from tracker.model.sheet import Sheet
from tracker.model.terms import Side
from tracker.session.history import History


class AsItWas:
    """What the save has met keeps the meaning that it had. Only what is new to it is looked up."""

    def __init__(self, history: History, library: Library, replayed: int | None = None) -> None:
        """`replayed` is the command's position, unless the command is new."""
        self._history = history
        self._library = library
        self._replayed = replayed

    def creature_named(self, name: str, summoner: str, side: Side) -> Sheet | None:
        return self._library.creature_named(name, summoner, side)

    def condition_named(self, name: str) -> Condition | None:
        """The command that brought one into the save may be the one that is corrected."""
        history, known = self._history, self._history.state.conditions.get(name)
        if (position := self._replayed) is not None:
            if known and (then := history.state_at(position).conditions.get(name)):
                return then
            events = history.record(position).events
            if any(isinstance(it, EffectApplied) and it.effect.name == name for it in events):
                return None
        return known or self._library.condition_named(name)
