"""Searching the library, and building a fight from it."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from string import digits
from typing import TYPE_CHECKING

from tracker.library.catalog import Library, Listing
from tracker.model.commands import Add
from tracker.model.encounter import Recruit
from tracker.model.errors import TrackerError
from tracker.model.limits import COMBATANTS
from tracker.model.sheet import Sheet
from tracker.model.terms import RulesName, Side
from tracker.model.words import fold
from tracker.rules.draw_steel.power_roll import POWER_ROLLS
from tracker.rules.enigma.capacities import CAPACITIES
from tracker.rules.rulesets import RULESETS, rules_of
from tracker.tui.actions import creatures
from tracker.tui.prompts.base import Next, Page, Rows, View, problem
from tracker.tui.prompts.picker import Item, Searching
from tracker.views.card import card, card_title, fielded
from tracker.views.cells import spread
from tracker.views.difficulty import difficulty, muster
from tracker.views.text import Line, Span, dim, line

if TYPE_CHECKING:
    from tracker.tui.desk import Desk


@lru_cache(maxsize=64)
def _sheet(library: Library, listing: Listing, visit: object) -> Sheet:
    """Read once for each visit to the search."""
    return library.sheet(listing)


class LibrarySearch(Searching[Listing | Item]):
    def __init__(self, desk: "Desk", building: bool = False, last_party: Sequence[Recruit] = ()) -> None:
        """While `building`, the search stays open after each choice."""
        self.building = building
        self.last_party = tuple(last_party)
        self._visit = object()
        self._found: dict[tuple[str, bool], list[Listing | Item]] = {}

    @property
    def _query(self) -> str:
        return self.text.strip().lstrip(digits).strip()

    @property
    def _count(self) -> int:
        count = int(self.text.strip().removesuffix(self._query)[:9] or 1)
        if not 1 <= count <= COMBATANTS:
            raise TrackerError(f"A count goes from 1 to {COMBATANTS}.")
        return count

    def matches(self, desk: "Desk") -> Sequence[Listing | Item]:
        query, partyless = self._query, not desk.state.side("heroes")
        if (query, partyless) not in self._found:
            found = desk.library.search(query)
            fits = {name: _misfit(desk, name) for name in RULESETS}
            wanted: Side = "heroes" if partyless else "foes"
            found.sort(
                key=lambda it: (
                    (fits[it.rules] > 1,)
                    if query
                    else (fits[it.rules] > 1, it.side != wanted, fits[it.rules] and it.origin == "starter")
                )
            )
            parties = [item for item in self._parties(desk, found) if partyless and not query]
            others = [item for item in _other_ways(desk) if fold(query) in fold(item.name)]
            self._found[query, partyless] = (
                [*parties, *found, *others] if query else [*parties, *found[:12], *others, *found[12:]]
            )
        return self._found[query, partyless]

    def _parties(self, desk: "Desk", found: list[Listing]) -> Iterator[Item]:
        def party(heroes: list[Listing]) -> Next:
            recruits = [Recruit(sheet=desk.library.sheet(hero), side="heroes") for hero in heroes]
            return Add(recruits=tuple(recruits), heroes_once=True)

        heroes = [it for it in found if it.side == "heroes"]
        starters = [it for it in heroes if it.origin == "starter" and it.rules == desk.state.rules]
        if self.last_party:
            names = ", ".join(recruit.sheet.name for recruit in self.last_party)
            yield Item("The party of the last save", lambda: Add(recruits=self.last_party), about=names)
        if starters:
            yield Item(
                "The starter party", partial(party, starters), about=", ".join(it.name for it in starters)
            )

    def _adding(self, desk: "Desk", listing: Listing) -> Add:
        sheet = _sheet(desk.library, listing, self._visit)
        return Add(recruits=(Recruit(sheet=sheet, side=listing.side, count=self._count),))

    def choose(self, desk: "Desk", item: Listing | Item) -> Next:
        following = item.then() if isinstance(item, Item) else self._adding(desk, item)
        if not (self.building and isinstance(following, Add)):
            return following
        desk.run(following)
        self.put("")
        self.index = 0
        return self

    def press(self, desk: "Desk", key: str) -> Next:
        found = self.matches(desk) if key == "ctrl+o" else ()
        if found and isinstance(listing := found[min(self.index, len(found) - 1)], Listing):
            from tracker.tui.prompts.sheet_form import sheet_form

            keep = partial(creatures.keep, desk, side=listing.side)
            return sheet_form(desk, desk.library.sheet(listing), listing.side, keep)
        return super().press(desk, key)

    def view(self, desk: "Desk") -> View:
        found, state = self.matches(desk), desk.state
        index = min(self.index, len(found) - 1)
        chosen = found[index] if found else None
        page = Page((), [line(dim(chosen.about))] if isinstance(chosen, Item) else [])
        notes = [muster(state), difficulty(state)] if self.building else []
        if isinstance(chosen, Listing):
            try:
                adding = self._adding(desk, chosen)
                alone, one = fielded(adding.recruits[0].sheet, chosen.side, state.rules)
                page = Page(card_title(one), filter(None, card(alone, one)))
                then = difficulty(desk.table.preview(adding).state)
                notes.append(then and line(dim(f"With {adding.recruits[0].count} {chosen.name}: "), then))
            except TrackerError as error:
                notes.append(problem(str(error)))
        notes += [problem(text) for text in desk.library.problems()[:1]] if not self.text else []
        leave = "done" if self.building else "cancel"
        keys = (
            ("4gob", "count and name"),
            ("↑ ↓", "move"),
            ("enter", "add"),
            ("ctrl+o", "edit"),
            ("esc", leave),
        )
        rows = Rows(
            line(Span("Library", "accent")), len(found), index, lambda nth, width: _row(found[nth], width)
        )
        return View(
            line(Span("Add: ", "strong"), self.typed()),
            keys,
            [note for note in notes if note],
            card=page,
            rows=rows,
        )


def _misfit(desk: "Desk", written_for: RulesName) -> int:
    """0 for the rules in play, 1 where its dice can be rolled under them, 2 where they cannot."""
    rules, theirs = rules_of(desk.state), RULESETS[written_for]
    return (
        0
        if rules is theirs
        else 1
        if all(it in rules for it in (POWER_ROLLS, CAPACITIES) if it in theirs)
        else 2
    )


def _other_ways(desk: "Desk") -> list[Item]:
    return [
        Item("Make a new creature…", partial(creatures.create, desk), about="Fill in a form."),
        Item(
            "Import files…",
            partial(creatures.import_files, desk),
            about="Forge Steel heroes and monsters, and Steel Compendium stat blocks.",
        ),
        Item(
            "Download the Draw Steel bestiary",
            partial(creatures.download_bestiary, desk),
            about="From the Steel Compendium, on GitHub.",
        ),
    ]


def _row(item: Listing | Item, width: int) -> Line:
    if isinstance(item, Item):
        return line(Span(item.name, "accent"))
    facts = dim(f"L{item.level}{' minion' * item.minion}{f' EV {item.ev}' if item.ev else ''}")
    return spread(line(Span(item.key, "hero" if item.side == "heroes" else "foe")), line(facts), width)
