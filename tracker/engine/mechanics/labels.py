"""Names for numbered copies, and the label that each combatant is typed by."""

import re
from collections.abc import Iterable
from string import ascii_letters, ascii_lowercase

from tracker.model.combatant import Combatant
from tracker.model.limits import NAME_LENGTH
from tracker.model.words import fold

_COPIES_A_LETTER = 9


def _split(name: str) -> tuple[str, int | None]:
    match = re.fullmatch(r"(.+) ([1-9][0-9]{0,5})", name)
    return (match[1], int(match[2])) if match else (name, None)


class Register:
    """Hands out names and labels that nobody in the save has."""

    def __init__(self, combatants: Iterable[Combatant]) -> None:
        self._names: set[str] = set()
        self._labels: set[str] = set()
        self._free = dict.fromkeys(ascii_letters)
        self._highest: dict[str, int] = {}
        self._shared: dict[tuple[str, int], str] = {}
        for one in combatants:
            self._enter(one.name, one.label)

    def __contains__(self, name: str) -> bool:
        return fold(name) in self._names

    def enrol(self, name: str, copy: bool) -> tuple[str, str]:
        """A name and a label for a newcomer. A copy is numbered, and so is a namesake."""
        name = name[: NAME_LENGTH - 7].rstrip() if copy or name in self else name
        if name in self and _split(name)[1] and not copy:
            name = _split(name)[0]
        if copy or name in self or fold(name) in self._highest:
            name = f"{name} {self._highest.get(fold(name), 0) + 1}"
        label = self._label(name)
        self._enter(name, label)
        return name, label

    def _label(self, name: str) -> str:
        kind, number = _split(name)
        if number is None:
            return self._letter(kind)
        block, digit = divmod(number - 1, _COPIES_A_LETTER)
        letter = self._shared.get((fold(kind), block))
        if not letter or f"{letter}{digit + 1}" in self._labels:
            letter = self._letter(kind)
        return f"{letter}{digit + 1}" if letter else ""

    def _letter(self, name: str) -> str:
        own = (letter for letter in fold(name) if letter in ascii_lowercase and letter in self._free)
        return next(own, next(iter(self._free), ""))

    def _enter(self, name: str, label: str) -> None:
        kind, number = _split(name)
        self._names.add(fold(name))
        self._labels.add(label)
        self._free.pop(label[:1], None)
        self._highest[fold(kind)] = max(self._highest.get(fold(kind), 0), number or 1)
        if number and len(label) == 2:
            self._shared[fold(kind), (number - 1) // _COPIES_A_LETTER] = label[0]
