"""The few states that are kept, from which any other is refolded: dense nearby and sparse far back."""

from contextlib import suppress

from tracker.model.state import State
from tracker.session.packed_state import unpacked

SPACING = 100
"""So many commands take a few milliseconds to refold."""
# How many states to keep at each spacing, in commands.
_IN_MEMORY = {1: 200, SPACING: 40, 2500: 40}
_ON_DISK = {SPACING: 12, 2500: 12}
# The newest state on disk lies this far back, so that one refold serves both the table and the log on screen.
LAG = 25


def worth_storing(position: int) -> list[int]:
    """The positions whose states belong in a checkpoint."""
    reached = range(position - LAG + 1)
    spaced = (at for spacing, most in _ON_DISK.items() for at in reached[spacing::spacing][-most:])
    return sorted({*spaced, *reached[1:][-1:]})


class StateCache:
    """A state goes by the address of the command that it follows, and no undo or correction changes that."""

    def __init__(self, stored: dict[int, bytes]) -> None:
        self._stored = stored
        self._kept: dict[int, dict[int, State]] = {spacing: {} for spacing in _IN_MEMORY}

    def get(self, address: int, position: int) -> State | None:
        if state := self._in_memory(address):
            return state
        if address in self._stored:
            with suppress(ValueError):
                return self.keep(address, position, unpacked(self._stored[address]))
        return None

    def keep(self, address: int, position: int, state: State) -> State:
        """Returns its twin if one is kept already, since views know a state by its identity."""
        state = self._in_memory(address) or state
        for spacing, kept in self._kept.items():
            if position % spacing == 0:
                kept.pop(address, None)
                kept[address] = state
                if len(kept) > _IN_MEMORY[spacing]:
                    del kept[next(iter(kept))]
        return state

    def _in_memory(self, address: int) -> State | None:
        for kept in self._kept.values():
            if address in kept:
                return kept[address]
        return None

    def stored(self, address: int) -> bytes | None:
        return self._stored.get(address)
