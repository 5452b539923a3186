"""An entry as a search sees it: the key that names it, the words that find it, and its rank."""

from collections import defaultdict
from typing import Literal, NamedTuple

from tracker.model.sheet import Sheet
from tracker.model.terms import RulesName, Side
from tracker.model.words import fold, unpunctuated

Origin = Literal["yours", "imported", "starter"]
_RANK = {"yours": 0, "imported": 1, "starter": 2}
_OUTLINED = ("name", "level", "health", "role", "minion", "ev", "object", "elite", "turns")
_BLANK = Sheet(name="?")


class Listing(NamedTuple):
    name: str
    level: int
    health: int | None
    role: str
    side: Side
    minion: bool
    ev: int | None
    rules: RulesName
    """The rules that its sheet is written for."""
    keywords: list[str]
    object: bool
    elite: bool
    turns: int
    origin: Origin
    file: str
    position: int
    key: str = ""
    """What `find` takes to mean this entry and no other."""

    @property
    def lasting_key(self) -> str:
        """With its level, so that it means the same once the library has a namesake at another."""
        level, notes = f"level {self.level}", self.key[len(self.name) :].strip(" ()")
        return f"{self.name} ({', '.join(filter(None, dict.fromkeys([level, *notes.split(', ')])))})"

    @property
    def outline(self) -> Sheet:
        """Enough of its sheet to rate a fight with, without reading its file."""
        return _BLANK.but(**{field: getattr(self, field) for field in _OUTLINED})


def search_words(listing: Listing) -> str:
    kind = ["object"] if listing.object else []
    return " ".join(
        [unpunctuated(listing.key), *map(fold, [listing.key, listing.role, *listing.keywords]), *kind]
    )


def level_misfit(listing: Listing, level: int) -> int:
    """Too high a level is worse than as much too low."""
    return 2 * abs(listing.level - level) + (listing.level > level)


def name_distance(wanted: str, key: str) -> int:
    if not wanted or key == wanted:
        return 0
    if key.startswith(wanted):
        return 1
    return 2 if all(f" {word}" in f" {key}" for word in wanted.split()) else 3


def unshadowed(listings: list[Listing]) -> list[Listing]:
    """Of each name and level, the entry that outranks the others. They come sorted by rank."""
    first: dict[tuple[str, int], Listing] = {}
    for listing in listings:
        first.setdefault((fold(listing.name), listing.level), listing)
    return list(first.values())


def _order(listing: Listing) -> tuple[int, str, int, str]:
    """Without its suffix, a file sorts before the numbered ones that were written after it."""
    return _RANK[listing.origin], fold(listing.name), listing.level, listing.file.rpartition(".")[0]


def with_keys(listings: list[Listing]) -> list[Listing]:
    """Each entry with the shortest key that tells it from its namesakes."""
    listings.sort(key=_order)
    levels: defaultdict[str, set[int]] = defaultdict(set)
    for listing in listings:
        if listing.origin != "starter" or fold(listing.name) not in levels:
            levels[fold(listing.name)].add(listing.level)
    keyed: dict[str, Listing] = {}
    for listing in listings:
        notes = [f"level {listing.level}"] if len(levels[fold(listing.name)]) > 1 else []
        key, copy = f"{listing.name} ({notes[0]})" if notes else listing.name, 0
        while fold(key) in keyed:
            copy += 1
            source = listing.origin if copy == 1 else f"{listing.origin} {copy}"
            key = f"{listing.name} ({', '.join([*notes, source])})"
        keyed[fold(key)] = listing._replace(key=key)
    return list(keyed.values())


def by_key(listings: list[Listing]) -> dict[str, Listing]:
    """By every key that finds one. The last two are what a lasting key was, among other namesakes."""
    keys = [
        *((it.key, it) for it in listings),
        *((it.lasting_key, it) for it in listings),
        *((f"{it.name} (level {it.level})", it) for it in listings),
        *((f"{it.name} (level {it.level}, {it.origin})", it) for it in listings),
    ]
    return {fold(key): listing for key, listing in reversed(keys)}
