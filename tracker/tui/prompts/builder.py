"""Building a fight for the shelf: searching the library, with the budget in view."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from tracker.engine.display import reads
from tracker.library.campaign.proposal import kin, party_level, propose, rated
from tracker.library.campaign.shelf import Work
from tracker.library.draft import Draft, Slot
from tracker.library.listing import Listing
from tracker.library.query import parse_query
from tracker.model.encounter import Recruit
from tracker.model.errors import TrackerError
from tracker.model.lines import Line, Span, dim, joined, line
from tracker.model.sheet import Sheet
from tracker.rulesets import rules_of, situation
from tracker.tui.desk import Desk
from tracker.tui.messages import problem
from tracker.tui.prompts.arranging import Arranging
from tracker.tui.prompts.base import HIDE, Following, Page, Prompt, View
from tracker.tui.prompts.drafting import KEEP, Drafting, led_recruits, next_arrival, next_group
from tracker.tui.prompts.library import browsed, count_and_query, library_rows, suited_first
from tracker.tui.prompts.picker import Searching
from tracker.views.card import card, card_title, fielded
from tracker.views.plans import place, recruit_row

_NOBODY = Recruit(sheet=Sheet(name="?"))


class _Place(NamedTuple):
    """Where the next creature will go."""

    hidden: bool = False
    arrives: int | None = None
    group: str | None = None
    led: bool = False


class Builder(Drafting, Searching[Listing]):
    takes_stat_blocks = True
    place = _Place()
    harder = 0
    """The difficulty to propose, in bands from the middle one."""
    last_key = ""
    proposals = 0
    proposed: tuple[Slot, ...] = ()

    def __init__(self, work: Work, done: Callable[[str], Prompt]) -> None:
        self.work, self.done = work, done

    def matches(self, desk: Desk) -> Sequence[Listing]:
        _, query = count_and_query(self.text)
        found = [
            it
            for it in desk.library.search(query, party_level(situation(desk.state)), look=not query)
            if it.side == "foes"
        ]
        return suited_first(
            desk.state, found if query else sorted(browsed(desk.state, found), key=lambda it: it.object)
        )

    def press(self, desk: Desk, key: str) -> Following:
        now, self.last_key = self.place, key
        if key == KEEP:
            return self.keep(desk)
        if key == "tab":
            return Arranging(self.work, self.done, self._resumed)
        if key == "ctrl+p":
            self._propose(desk)
        elif key == "ctrl+d":
            self.harder += 1
        elif key == HIDE:
            self.place = now._replace(hidden=not now.hidden)
        elif key == "ctrl+r":
            self.place = now._replace(arrives=next_arrival(now.arrives))
        elif key == "ctrl+g":
            self.place = now._replace(group=next_group(now.group, self.draft.recruits))
        elif key == "ctrl+l":
            self.place = now._replace(led=not now.led)
        else:
            return super().press(desk, key)
        return self

    def _resumed(self, work: Work) -> "Builder":
        builder = Builder(work, self.done)
        builder.harder, builder.proposals, builder.proposed = self.harder, self.proposals, self.proposed
        return builder

    def choose(self, desk: Desk, item: Listing) -> Following:
        self.redraft(self._with(desk, item))
        self.put("")
        self.index, self.place = 0, _Place()
        return self

    def _with(self, desk: Desk, listing: Listing) -> Draft:
        slot, (count, _) = Slot.of(listing, desk.library), count_and_query(self.text)
        own, asked = slot.recruit, self.place
        slot = slot.placed(
            hidden=own.hidden or asked.hidden, arrives=asked.arrives or own.arrives, group=asked.group
        )
        draft = self.draft.joined_by(slot, count or own.count)
        return draft.with_captains() if asked.led else draft

    def _band(self, desk: Desk, family: Sequence[Listing]) -> str:
        """The difficulty that is asked for. Creatures with an EV have other bands than those without."""
        sample = next((it for it in family if it.ev), None) or next(iter(family), None)
        bands = rated(situation(desk.state), [(sample.outline, 1)] if sample else []).bands
        return bands[(len(bands) // 2 + self.harder) % len(bands)].name

    def _family(self, desk: Desk) -> Sequence[Listing]:
        """What the search finds or, with no word typed, the kin of the creature under the cursor."""
        found = self.matches(desk)
        if not found or parse_query(count_and_query(self.text)[1]).words:
            return found
        chosen = found[min(self.index, len(found) - 1)]
        family = kin(chosen.name, chosen.keywords)
        return [it for it in found if kin(it.name, it.keywords) == family and it.rules == chosen.rules]

    def _propose(self, desk: Desk) -> None:
        """It replaces the last proposal, and fits itself round whatever the GM has chosen or changed."""
        family, own = self._family(desk), self.draft
        for nth in reversed(range(len(own.slots))):
            if any(own.slots[nth].recruit is slot.recruit for slot in self.proposed):
                own = own.without(nth)
        self.proposals += 1
        band = self._band(desk, family)
        draft = propose(situation(desk.state), desk.library, own, family, band, self.proposals)
        self.proposed = draft.slots[len(own.slots) :]
        self.redraft(draft)

    def _card(self, desk: Desk, chosen: Listing | None) -> Iterator[Line]:
        yield from map(recruit_row, led_recruits(self.draft))
        if not self.draft.slots:
            yield line(dim("Nobody yet. Type a family, such as undead, and ctrl+p proposes a fight."))
        if chosen:
            alone, one = fielded(desk.library.sheet(chosen), "foes", desk.state.rules)
            yield from ((), card_title(one))
            yield from filter(None, card(alone, one))

    def view(self, desk: Desk) -> View:
        found: Sequence[Listing] = ()
        chosen, aim = None, ""
        try:
            found = self.matches(desk)
            listing = found[min(self.index, len(found) - 1)] if found else None
            is_aimed = listing and (self.text or self.index) and self.last_key != "ctrl+p"
            notes = self.budget(desk, self._with(desk, listing) if listing and is_aimed else None)
            chosen = listing
            aim = self._band(desk, found) if desk.state.party() else ""
        except TrackerError as error:
            notes = [problem(str(error))]
        hidden, arrives, group, led = self.place
        placed = place(_NOBODY.but(hidden=hidden, arrives=arrives, group=group))
        entry = joined([line(Span("Add: ", "strong"), self.typed()), placed, dim("captained" if led else "")])
        keys = (
            ("4gob level:1-2 ev:3", "search"),
            ("enter", "add"),
            ("ctrl+p", f"propose {aim}".strip()),
            ("ctrl+d", "difficulty"),
            (HIDE, "hidden"),
            ("ctrl+r", "round"),
            ("ctrl+g", "group"),
            *([("ctrl+l", "captain")] if reads(rules_of(desk.state), "sheet", "minion") else []),
            ("tab", "arrange"),
            (KEEP, "to the shelf"),
            ("esc", "leave"),
        )
        index = min(self.index, len(found) - 1)
        rows = library_rows(found, index)
        return View(
            entry,
            keys,
            notes,
            card=Page(line(Span("The fight", "accent")), self._card(desk, chosen)),
            rows=rows,
        )
