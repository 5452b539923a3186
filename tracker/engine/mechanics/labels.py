"""Names for numbered copies, and the label that each combatant is typed by."""

import re
from collections import Counter
from collections.abc import Collection, Iterable
from string import ascii_letters, ascii_lowercase

from tracker.model.combatant import Combatant
from tracker.model.limits import NAME_LENGTH
from tracker.model.numbering import split_number
from tracker.model.sheet import Sheet
from tracker.model.words import fold

_COPIES_A_LETTER = 9
_SMALL_WORDS = {"the", "of", "a", "an", "and"}
_LONGEST_KIND = NAME_LENGTH - 7


class Names:
    """Hands out names that are not yet taken."""

    def __init__(self, taken: Iterable[str]) -> None:
        self._taken: set[str] = set()
        self._highest: dict[str, int] = {}
        for name in taken:
            self.take(name)

    def __contains__(self, name: str) -> bool:
        return fold(name) in self._taken

    def give(self, name: str, copy: bool = False) -> str:
        """A copy is numbered, and so is a namesake."""
        if name in self and not copy:
            name, copy = split_number(name).kind, True
        if copy or fold(name) in self._highest:
            name = name[:_LONGEST_KIND].rstrip()
            name = f"{name} {self._highest.get(fold(name), 0) + 1}"
        self.take(name)
        return name

    def take(self, name: str) -> None:
        kind, number = split_number(name)
        self._taken.add(fold(name))
        self._highest[fold(kind)] = max(self._highest.get(fold(kind), 0), number or 1)


def _words(name: str) -> list[str]:
    return re.findall(r"[^\W\d_][\w']*", fold(name))


class Labels:
    """Hands out labels that nobody in the save has."""

    def __init__(self, combatants: Collection[Combatant], joining: Iterable[Sheet]) -> None:
        names = [*(one.name for one in combatants), *(sheet.name for sheet in joining)]
        kinds = {tuple(_words(name)) for name in names}
        uses = Counter(word for kind in kinds for word in set(kind))
        self._common = {word for word, count in uses.items() if count > 1} | _SMALL_WORDS
        self._taken: set[str] = set()
        self._free = dict.fromkeys(ascii_letters)
        self._shared: dict[tuple[str, int], str] = {}
        for one in combatants:
            self._take(one.label, *split_number(one.name))

    def give(self, name: str, keywords: Iterable[str], copy: bool) -> str:
        """Copies share a letter, even if the first of them bears no number."""
        kind, number = split_number(name)
        if number is None and not copy:
            label = self._letter(kind, keywords)
        else:
            number = number or 1
            block, digit = divmod(number - 1, _COPIES_A_LETTER)
            letter = self._shared.get((fold(kind), block))
            if not letter or f"{letter}{digit + 1}" in self._taken:
                letter = self._letter(kind, keywords)
            label = f"{letter}{digit + 1}" if letter else ""
        self._take(label, kind, number)
        return label

    def _letter(self, name: str, keywords: Iterable[str]) -> str:
        """From the words that tell it apart: not `Goblin`, where that is its keyword or others bear it."""
        common = self._common | {word for keyword in keywords for word in _words(keyword)}
        telling = [word for word in _words(name) if word not in common] or _words(name)
        letters = [*(word[0] for word in telling), *"".join(telling), *fold(name)]
        own = (letter for letter in letters if letter in ascii_lowercase and letter in self._free)
        return next(own, next(iter(self._free), ""))

    def _take(self, label: str, kind: str, number: int | None) -> None:
        self._taken.add(label)
        self._free.pop(label[:1], None)
        if len(label) == 2:
            self._shared[fold(kind), ((number or 1) - 1) // _COPIES_A_LETTER] = label[0]
