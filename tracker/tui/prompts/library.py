"""Searching the library, and building a fight from it."""

import re
from collections.abc import Iterator, Sequence
from functools import partial

from tracker.engine.display import reads
from tracker.engine.mechanics.aiming import Contesting, PowerRolling
from tracker.library.listing import Listing
from tracker.library.query import without_filters
from tracker.model.commands import Add
from tracker.model.encounter import Recruit
from tracker.model.errors import TrackerError
from tracker.model.limits import COMBATANTS
from tracker.model.lines import Line, Span, dim, line
from tracker.model.remembering import by_identity
from tracker.model.state import State
from tracker.model.terms import RulesName, Side
from tracker.model.words import fold
from tracker.rulesets import RULESETS, rules_of
from tracker.tui.desk import Desk
from tracker.tui.messages import problem
from tracker.tui.prompts import creatures
from tracker.tui.prompts.base import HIDE, Following, Page, Rows, View
from tracker.tui.prompts.picker import Item, Searching
from tracker.views.card import card, card_title, fielded
from tracker.views.cells import spread
from tracker.views.difficulty import difficulty, muster

_COUNT = re.compile(r"^[1-9][0-9]*")
_MAKE = "Make a new creature…"


class LibrarySearch(Searching[Listing | Item]):
    takes_stat_blocks = True
    hidden = False
    _has_looked = False

    def __init__(
        self,
        desk: Desk,
        building: bool = False,
        last_party: Sequence[Recruit] = (),
        last_rules: RulesName = "hybrid",
    ) -> None:
        """While `building`, the search stays open after each choice."""
        self.building = building
        self.last_party, self.last_rules = tuple(last_party), last_rules

    @property
    def _query(self) -> str:
        return _COUNT.sub("", self.text.strip()).strip()

    @property
    def _name(self) -> str:
        """What was typed, without its filters, unless it was typed to find the way to the form."""
        return "" if fold(_MAKE).startswith(fold(self._query)) else without_filters(self._query)

    @property
    def _count(self) -> int | None:
        return count_and_query(self.text)[0]

    def _as_asked(self, adding: Add) -> Add:
        """With the count and the hiding that were typed, over what each entry says of itself."""
        if self._count and len(adding.recruits) > 1:
            raise TrackerError("A count is for one kind of creature, not for a party.")
        asked = (
            it.but(count=self._count or it.count, hidden=self.hidden or it.hidden) for it in adding.recruits
        )
        return adding.but(recruits=tuple(asked))

    def matches(self, desk: Desk) -> Sequence[Listing | Item]:
        """Looking at the library's folder takes a while, so that is done once, and at the list's head."""
        if not (self._has_looked and (self.text or self.index)):
            desk.library.look()
            self._has_looked = True
        query = self._query
        return self._search(desk, query) if query else self._browse(desk, not desk.state.side("heroes"))

    def _search(self, desk: Desk, query: str) -> list[Listing | Item]:
        found = suited_first(desk.state, desk.library.search(query, look=False))
        ways = self._other_ways(desk)
        others = [item for item in ways if fold(item.name).startswith(fold(query))]
        return [*found, *(others if found or others else ways[:1])]

    def _browse(self, desk: Desk, partyless: bool) -> list[Listing | Item]:
        """With nothing typed: what suits the rules comes first, and heroes while there are none."""
        suits = {name: _suits(desk.state, name) for name in RULESETS}
        wanted: Side = "heroes" if partyless else "foes"
        found = sorted(
            browsed(desk.state, desk.library.search(look=False)),
            key=lambda it: (not suits[it.rules], it.side != wanted),
        )
        return [*(self._parties(desk, found) if partyless else ()), *self._other_ways(desk), *found]

    def _parties(self, desk: Desk, found: list[Listing]) -> Iterator[Item]:
        def party(heroes: list[Listing]) -> Following:
            return Add(recruits=tuple(map(desk.library.recruit, heroes)), heroes_once=True)

        names = ", ".join(recruit.sheet.name for recruit in self.last_party)
        last = Item(
            "The party of the last save",
            lambda: Add(recruits=self.last_party),
            about=f"{names}, rested and whole",
        )
        same_game = _suits(desk.state, self.last_rules)
        if self.last_party and same_game:
            yield last
        heroes = [it for it in found if it.side == "heroes" and _suits(desk.state, it.rules)]
        own = [it for it in heroes if it.origin != "starter" and not desk.library.sheet(it).is_follower]
        starters = [it for it in heroes if it.origin == "starter" and it.rules == desk.state.rules]
        for name, members in {"All your heroes": own, "The starter party": starters}.items():
            if members:
                yield Item(name, partial(party, members), about=", ".join(it.name for it in members))
        if self.last_party and not same_game:
            yield last

    def _other_ways(self, desk: Desk) -> list[Item]:
        made, *imported = [
            Item(
                _MAKE,
                partial(creatures.create, desk, partial(self._add, desk), self._name),
                about="Fill in a form.",
            ),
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
        return [made, *imported] if reads(rules_of(desk.state), "ability", "tiers") else [made]

    def choose(self, desk: Desk, item: Listing | Item) -> Following:
        if isinstance(item, Listing) and (captain := _absent_captain(desk.state, desk.library.recruit(item))):
            desk.message = line(Span(f"{item.name} has no captain: {captain} is not here.", "warn"))
        following = item.then() if isinstance(item, Item) else _adding(desk, item)
        return self._add(desk, following) if isinstance(following, Add) else following

    def _add(self, desk: Desk, adding: Add) -> Following:
        adding = self._as_asked(adding)
        if not self.building:
            return adding
        desk.preview(adding)  # a refusal leaves the search, or the form, as it is
        if not desk.run(adding):
            raise TrackerError("Nobody was added.")
        self.put("")
        self.index = 0
        return self

    def press(self, desk: Desk, key: str) -> Following:
        if key == HIDE:
            self.hidden = not self.hidden
            return self
        found = self.matches(desk) if key == "ctrl+o" else ()
        if found and isinstance(listing := found[min(self.index, len(found) - 1)], Listing):
            from tracker.tui.prompts.sheet_form import sheet_form

            keep = partial(creatures.keep, desk, side=listing.side, edited=listing)
            return sheet_form(desk, desk.library.sheet(listing), listing.side, keep)
        return super().press(desk, key)

    def view(self, desk: Desk) -> View:
        state = desk.state
        try:
            found = self.matches(desk)
        except TrackerError as error:  # a filter that is no number
            return View(
                line(Span("Add: ", "strong"), self.typed()), (("esc", "cancel"),), [problem(str(error))]
            )
        index = min(self.index, len(found) - 1)
        chosen = found[index] if found else None
        page = Page((), [line(dim(chosen.about))] if isinstance(chosen, Item) else [])
        notes = [muster(state), difficulty(state)] if self.building else []
        hidden = self.hidden
        if isinstance(chosen, Listing):
            try:
                adding = self._as_asked(_adding(desk, chosen))
                hidden = adding.recruits[0].hidden
                alone, one = fielded(adding.recruits[0].sheet, chosen.side, state.rules)
                page = Page(card_title(one), filter(None, card(alone, one)))
                then = difficulty(desk.preview(adding).state)
                notes.append(then and line(dim(f"With {adding.recruits[0].count} {chosen.name}: "), then))
            except TrackerError as error:
                notes.append(problem(str(error)))
        notes += [problem(text) for text in desk.library.problems(look=False)[:1]] if not self.text else []
        leave = "done" if self.building else "cancel"
        keys = (
            ("4gob", "count, name"),
            (HIDE, "hidden"),
            ("↑ ↓", "move"),
            ("enter", "add"),
            ("ctrl+o", "edit"),
            ("esc", leave),
        )
        rows = library_rows(found, index)
        return View(
            line(Span("Add hidden: " if hidden else "Add: ", "strong"), self.typed()),
            keys,
            [note for note in notes if note],
            card=page,
            rows=rows,
        )


def count_and_query(text: str) -> tuple[int | None, str]:
    """`4gob` asks for four."""
    digits = _COUNT.match(text := text.strip())
    if digits and int(digits[0][:9]) > COMBATANTS:
        raise TrackerError(f"A count goes from 1 to {COMBATANTS}.")
    return (int(digits[0]), text[digits.end() :].strip()) if digits else (None, text)


def browsed(state: State, found: list[Listing]) -> list[Listing]:
    """Another game's starters are listed only once something is typed."""
    suits = {name: _suits(state, name) for name in RULESETS}
    return [it for it in found if it.origin != "starter" or suits[it.rules]]


def suited_first(state: State, found: list[Listing]) -> list[Listing]:
    suits = {name: _suits(state, name) for name in RULESETS}
    return sorted(found, key=lambda it: not suits[it.rules])


def _adding(desk: Desk, listing: Listing) -> Add:
    recruit = desk.library.recruit(listing)
    return Add(recruits=(recruit.but(captain=None) if _absent_captain(desk.state, recruit) else recruit,))


def _absent_captain(state: State, recruit: Recruit) -> str | None:
    here = {fold(one.name) for one in state.living(recruit.side)}
    return recruit.captain if recruit.captain and fold(recruit.captain) not in here else None


def _suits(state: State, written_for: RulesName) -> bool:
    """Whether the rules in play can roll the dice that a sheet was written for."""
    needed = filter(RULESETS[written_for].handles, (PowerRolling, Contesting))
    return all(map(rules_of(state).handles, needed))


@by_identity(256)
def listing_row(item: Listing | Item, width: int) -> Line:
    if isinstance(item, Item):
        return line(Span(item.name, "accent"))
    kind = " object" if item.object else " minion" if item.minion else ""
    facts = dim(f"L{item.level}{kind}{f' EV {item.ev}' if item.ev else ''}")
    return spread(line(Span(item.key, "hero" if item.side == "heroes" else "foe")), line(facts), width)


def library_rows(found: Sequence[Listing | Item], index: int) -> Rows:
    title = line(Span("Library", "accent"))
    return Rows(title, len(found), index, lambda nth, width: listing_row(found[nth], width))
