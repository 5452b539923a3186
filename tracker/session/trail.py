"""Which commands stand, and what undo and redo would do to that."""

from dataclasses import dataclass, field
from typing import NamedTuple

from tracker.model.errors import TrackerError


class Swap(NamedTuple):
    """A correction, as undo and redo see it."""

    start: int
    end: int
    """The position that it led to."""
    other: list[int]
    """The commands from `start` on, as they are on its other side."""
    by: str
    reacts: bool
    """It is a late reaction, and so to the table only one more command."""


@dataclass
class Trail:
    """Commands go by their address in the save. Those up to `position` stand, and the rest can be redone."""

    addresses: list[int] = field(default_factory=list)
    position: int = 0
    applied: tuple[Swap, ...] = ()
    undone: tuple[Swap, ...] = ()
    moved: bool = False
    """Whether the last thing done was an undo or a redo."""

    def __len__(self) -> int:
        return len(self.addresses)

    def __getitem__(self, position: int) -> int:
        return self.addresses[position]

    @property
    def just_corrected(self) -> Swap | None:
        """The correction that an undo would take back, if that is no command."""
        return self.applied[-1] if self.applied and self.applied[-1].end == self.position else None

    def add(self, address: int) -> None:
        self._forget_redo()
        self.addresses.append(address)
        self.position += 1

    def correct(self, start: int, addresses: list[int], by: str, reacts: bool) -> None:
        self._forget_redo()
        self._apply(Swap(start, start + len(addresses), addresses, by, reacts))

    def undo(self, steps: int, floor: int) -> None:
        for done in range(steps):
            if swap := self.just_corrected:
                self.applied, self.undone = self.applied[:-1], (*self.undone, self._exchange(swap))
                self.position = len(self)
            elif self.position > floor:
                self.position -= 1
            else:
                raise _only(done, "undo")
        self.moved = True

    def redo(self, steps: int) -> None:
        for done in range(steps):
            if self.position < len(self):
                self.position += 1
            elif self.undone:
                swap, self.undone = self.undone[-1], self.undone[:-1]
                self._apply(swap)
            else:
                raise _only(done, "redo")
        self.moved = True

    def rewind(self, steps: int, floor: int) -> None:
        """Back through the commands as they now stand, with every correction kept."""
        if steps > self.position - floor:
            raise _only(max(0, self.position - floor), "undo")
        self.position -= steps
        self.moved = True

    def _apply(self, swap: Swap) -> None:
        self.applied, self.position = (*self.applied, self._exchange(swap)), swap.end

    def _exchange(self, swap: Swap) -> Swap:
        """It makes a new list, so that a move can be tried on a shallow copy."""
        kept, taken_out = self.addresses[: swap.start], self.addresses[swap.start :]
        self.addresses = kept + swap.other
        return swap._replace(other=taken_out)

    def _forget_redo(self) -> None:
        """A correction that was rewound into is no longer a step of its own, nor is one that it overlaid."""
        intact = self.position
        while self.applied and self.applied[-1].end > intact:
            intact, self.applied = min(intact, self.applied[-1].start), self.applied[:-1]
        del self.addresses[self.position :]
        self.undone, self.moved = (), False


def _only(most: int, verb: str) -> TrackerError:
    return TrackerError(f"There is {f'only {most}' if most else 'nothing'} to {verb}.")
