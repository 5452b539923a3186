"""The library: the starter creatures, those imported, and the user's own."""

import os
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import Any

from tracker.library import index
from tracker.library.files import free_path, reading
from tracker.library.listing import (
    Listing,
    by_key,
    level_misfit,
    name_distance,
    search_words,
    unshadowed,
    with_keys,
)
from tracker.library.lookup import Lookup
from tracker.library.power_list import PowerList
from tracker.library.query import parse_query
from tracker.library.writing import write_all
from tracker.model.ability import Ability
from tracker.model.encounter import Recruit
from tracker.model.errors import Refusal, TrackerError
from tracker.model.rule import Condition
from tracker.model.sheet import Sheet
from tracker.model.terms import Side
from tracker.model.words import clean, first_few, fold, listed, matching, suggest, unpunctuated

STARTER = Path(__file__).parent / "starter"


class Library:
    """A search looks at the folder again, so a file edited by hand is noticed at once."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder.absolute()
        self.imported = self.folder / "imported"
        self._stamps: index.Stamps = {}
        self._summaries: dict[str, index.Summary] = {}
        self._listings: list[Listing] = []
        self._searched: list[str] = []
        """For each listing, the words that find it."""
        self._by_key: dict[str, Listing] = {}

    def search(self, query: str = "", level: int | None = None, look: bool = True) -> list[Listing]:
        """Entries that pass its filters, and whose key, role or keywords hold its every word.

        The likeliest come first and, of those as likely, the nearest to `level`. Without `look`, the
        folder is taken to be as it last was, which is quicker while one word is being typed.
        """
        if look or not self._stamps:
            self.look()
        asked = parse_query(query)
        found = [
            listing
            for listing, searched in zip(self._listings, self._searched, strict=True)
            if all(map(searched.__contains__, asked.words))
        ]
        if asked.ranges or asked.roles or asked.keywords:
            found = [it for it in found if asked.admits(it.level, it.ev, it.role, it.keywords)]
        if level is not None:
            found.sort(key=lambda listing: level_misfit(listing, level))
        if asked.text:
            found.sort(key=lambda listing: name_distance(asked.text, fold(listing.key)))
        return found

    def find(self, name: str, side: Side | None = None) -> Listing:
        """The entry with this whole name or key, or else the only one that starts so."""
        self.look()
        return self._find(name, side)

    def _find(self, name: str, side: Side | None) -> Listing:
        wanted = fold(clean(name))
        if wanted in self._by_key:
            return self._by_key[wanted]
        starting = [listing for listing in self._listings if wanted and fold(listing.key).startswith(wanted)]
        choices = [listing for listing in starting if fold(listing.name) == wanted] or starting
        choices = choices or matching(clean(name), self._listings, lambda listing: listing.name)
        choices = unshadowed([listing for listing in choices if listing.origin != "starter"] or choices)
        # A hero's summons may be imported long after a fight has named the monster.
        choices = [it for it in choices if it.side == side and fold(it.name) == wanted] or choices
        if len(choices) == 1:
            return choices[0]
        if choices:
            keys = [f'"{listing.key}"' for listing in choices]
            raise TrackerError(f'"{clean(name)}" could be {listed(first_few(keys, 8), "or")}.')
        nearest = suggest(clean(name), (listing.key for listing in self._listings))
        raise TrackerError(" ".join([f'The library has no "{clean(name)}".{nearest}', *self.problems()[:1]]))

    def named(self, name: str, side: Side | None = None) -> Recruit:
        return self.recruit(self.find(name, side))

    def outlines(self) -> Lookup:
        """Like `named`, but quick: it looks at the folder once, and gives only outlines."""
        powers = self.powers()
        return Lookup(lambda name, side: Recruit(sheet=self._find(name, side).outline), powers.named)

    def powers(self) -> PowerList:
        self.look()
        return PowerList(self.folder, self._summaries)

    def power_named(self, name: str) -> Ability:
        return self.powers().named(name)

    def called(self, name: str) -> list[Listing]:
        """The entries with this whole name, punctuation aside, in order of rank."""
        self.look()
        return [listing for listing in self._listings if unpunctuated(listing.name) == unpunctuated(name)]

    def sheet(self, listing: Listing) -> Sheet:
        return self.recruit(listing).sheet

    def recruit(self, listing: Listing) -> Recruit:
        """With the side and the place, such as `hidden`, that its entry gives it."""
        with reading(Path(listing.file)):
            status = Path(listing.file).stat()
        entries = _recruits(listing.file, status.st_mtime_ns, status.st_size)[listing.position :]
        if not entries or entries[0].sheet.name != listing.name:
            raise TrackerError(f"{listing.name} is no longer in {listing.file}. Search again.")
        return entries[0]

    def edition(self) -> index.Stamps:
        """The next two methods answer as of this, since rules may ask them at every key."""
        self.look()
        return self._stamps

    def creature_named(self, name: str, summoner: str, side: Side) -> Sheet | None:
        """Only by its whole name: what a rule summons is never guessed. A hero's own come first, then
        those of the summoner's side."""
        found = [it for it in self.search(name, look=False) if fold(name) in (fold(it.name), fold(it.key))]
        found = [it for it in found if it.side == side] or found
        found = [it for it in found if it.role.endswith(f" of {summoner}")] or found
        return (
            self.sheet(found[0])
            if len({it.level for it in found if it.origin == found[0].origin}) == 1
            else None
        )

    def condition_named(self, name: str) -> Condition | None:
        return next((Condition.model_validate(it) for it in self._conditions() if it["name"] == name), None)

    def conditions(self) -> list[Condition]:
        """The GM's own, from any file of the library that has some."""
        self.look()
        return list(map(Condition.model_validate, self._conditions()))

    def _conditions(self) -> Iterator[dict[str, Any]]:
        return (it for summary in self._summaries.values() for it in summary.conditions)

    def abilities(self, capacity_dice: bool, power_rolls: bool) -> dict[str, list[Listing]]:
        """By name, who has each ability that needs no dice but these."""
        self.look()
        lacking = (0 if capacity_dice else index.CAPACITY_DICE) | (0 if power_rolls else index.POWER_ROLLS)
        owners: dict[str, list[Listing]] = {}
        for listing in self._listings:
            for name, needs in self._summaries[listing.file].abilities[listing.position].items():
                if not needs & lacking:
                    owners.setdefault(name, []).append(listing)
        return owners

    def problems(self, look: bool = True) -> list[str]:
        """What is wrong with each file that cannot be read. The rest of the library works without them."""
        if look:
            self.look()
        return [summary.problem for summary in self._summaries.values() if summary.problem]

    def keep(self, sheet: Sheet, side: Side, replace: bool = False, edited: Listing | None = None) -> Path:
        """Save a creature as the user's own. Overwriting one of its name and level needs `replace`.

        It keeps the place, such as `hidden`, of the entry that was `edited` or that it will stand in for.
        """
        from tracker.library.entries import entry_text, holds_one_creature  # Searching never loads YAML.

        same = (fold(sheet.name), sheet.level)
        self.look()
        namesake = next((it for it in self._listings if (fold(it.name), it.level) == same), None)
        earlier = edited if edited in self._listings else namesake  # its file may have changed meanwhile
        place = self.recruit(earlier) if earlier and earlier.side == side else Recruit(sheet=sheet, side=side)
        recruit, path = place.but(sheet=sheet), free_path(self.folder, sheet.name, sheet.level)
        if namesake and namesake.origin == "yours":
            path = Path(namesake.file)
            if self.recruit(namesake) == recruit:
                return path
            if not holds_one_creature(path):
                raise TrackerError(f"{namesake.name} shares {path} with others. Edit it there, or rename it.")
            if not replace:
                raise Refusal(f"Your library already has a different {namesake.name} of level {sheet.level}.")
        write_all({path: entry_text(recruit)})
        return path

    def keep_condition(self, condition: Condition, replace: bool = False) -> Path:
        """In a file of its own. Overwriting its namesake needs `replace`."""
        from tracker.library import yaml_text  # Searching never loads YAML.

        self.look()
        known = self.condition_named(condition.name)
        path = free_path(self.folder, f"condition {condition.name}")
        for file, summary in self._summaries.items():
            if any(it["name"] == condition.name for it in summary.conditions):
                path = Path(file)
                if known == condition:
                    return path
                if summary.rows or summary.powers or len(summary.conditions) > 1:
                    raise TrackerError(
                        f"{condition.name} shares {path} with others. Edit it there, or rename it."
                    )
                if not replace:
                    raise Refusal(f"Your library already has a different {condition.name}.")
                break
        write_all({path: yaml_text.dump({"conditions": [condition.model_dump(exclude_defaults=True)]})})
        return path

    def note_written(self, written: dict[Path, tuple[Sheet, Side]]) -> None:
        """Index files whose content the caller knows, which saves reading them back."""
        stamps = index.stamps(self.folder)
        for path, (sheet, side) in written.items():
            if stamp := stamps.get(str(path)):
                self._summaries[str(path)] = index.Summary(
                    stamp, [index.row(sheet, side)], abilities=[index.abilities_of(sheet)]
                )
        self.look()

    def look(self) -> None:
        """Take in what has changed in the folder."""
        stamps = index.stamps(STARTER) | index.stamps(self.folder)
        if stamps != self._stamps:
            self._summaries = index.refreshed(self.folder / ".index", stamps, self._summaries)
            self._listings = with_keys(list(self._unkeyed()))
            self._searched = list(map(search_words, self._listings))
            self._by_key = by_key(self._listings)
            self._stamps = stamps

    def _unkeyed(self) -> Iterator[Listing]:
        starter, imported = f"{STARTER}{os.sep}", f"{self.imported}{os.sep}"
        for file, summary in self._summaries.items():
            origin = (
                "starter"
                if file.startswith(starter)
                else "imported"
                if file.startswith(imported)
                else "yours"
            )
            for position, row in enumerate(summary.rows):
                yield Listing._make([*row, origin, file, position, ""])


@lru_cache(maxsize=64)
def _recruits(file: str, *_stamp: int) -> tuple[Recruit, ...]:
    from tracker.library.entries import read_entries  # Searching never loads YAML.

    return read_entries(Path(file))
