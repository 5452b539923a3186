"""An encounter on its way to the shelf. It keeps each entry's own words, so that the file stays short."""

from collections import Counter
from math import ceil
from typing import Any, NamedTuple

from tracker.library.catalog import Library
from tracker.library.encounter_file import PLACE, PLACE_IN_THE_LIBRARY, to_encounter
from tracker.library.listing import Listing
from tracker.library.lookup import Lookup
from tracker.model import limits
from tracker.model.encounter import Recruit
from tracker.model.errors import TrackerError
from tracker.model.terms import SIDES
from tracker.model.words import unpunctuated

MINIONS_A_SET = 4
SQUAD = 2 * MINIONS_A_SET


class Slot(NamedTuple):
    written: dict[str, Any]
    """What its entry says, such as `from`. The place of `recruit` overrules any that is written here."""
    recruit: Recruit
    leader: int | None = None
    """For a squad: which slot its captain is from."""

    @classmethod
    def of(cls, listing: Listing, library: Library) -> "Slot":
        recruit = library.recruit(listing)
        unseen = recruit.model_dump(include=PLACE_IN_THE_LIBRARY, exclude_defaults=True)
        count = MINIONS_A_SET if listing.minion else 1
        key = listing.key if listing.side == "heroes" else listing.lasting_key  # A hero gains levels.
        return cls({"from": key, **unseen}, Recruit(sheet=recruit.sheet, count=count, **unseen))

    def placed(self, **place: Any) -> "Slot":
        return self._replace(recruit=self.recruit.but(**place))

    def is_like(self, other: "Slot") -> bool:
        """`from` has several ways to name one creature."""
        mine, theirs = ((it.written | {"from": ""}, it.placed(count=1).recruit) for it in (self, other))
        return mine == theirs

    @property
    def can_lead(self) -> bool:
        sheet = self.recruit.sheet
        return not (sheet.minion or sheet.object or "mount" in sheet.role.lower())


class Draft(NamedTuple):
    heading: dict[str, Any]
    """The fields of the file that are not its combatants."""
    slots: tuple[Slot, ...] = ()

    @classmethod
    def read(cls, document: Any, lookup: Lookup) -> "Draft":
        recruits = to_encounter(document, lookup).recruits
        entries = [entry for side in SIDES for entry in document.get(side) or []]
        slots = tuple(
            Slot(entry, recruit.but(captain=None)) for entry, recruit in zip(entries, recruits, strict=True)
        )
        leaders = {
            (slots[nth].recruit.side, unpunctuated(name)): nth
            for nth, names in _names(dict(enumerate(slots))).items()
            for name in names
        }
        led = (
            slot._replace(leader=leaders.get((recruit.side, unpunctuated(recruit.captain or ""))))
            for slot, recruit in zip(slots, recruits, strict=True)
        )
        return cls({key: value for key, value in document.items() if key not in SIDES}, tuple(led))

    @property
    def recruits(self) -> list[Recruit]:
        return [slot.recruit for slot in self.slots]

    def plus(self, slot: Slot) -> "Draft":
        return self._replace(slots=(*self.slots, slot))

    def joined_by(self, slot: Slot, count: int) -> "Draft":
        """They swell a like entry. Minions come in fours, and fill one squad before they start another."""
        is_squad = slot.recruit.sheet.minion
        count = ceil(count / MINIONS_A_SET) * MINIONS_A_SET if is_squad else count
        most, draft = (SQUAD if is_squad else limits.COMBATANTS), self
        for nth, old in enumerate(self.slots):
            if old.is_like(slot) and (more := min(count, most - old.recruit.count)) > 0:
                draft, count = draft.changed(nth, old.placed(count=old.recruit.count + more)), count - more
        for start in range(0, count, most):
            draft = draft.plus(slot.placed(count=min(most, count - start)))
        return draft

    def with_captains(self) -> "Draft":
        """Each squad that lacks one takes the last creature that is free to lead it."""
        draft = self
        for nth, slot in reversed(list(enumerate(self.slots))):
            if slot.recruit.sheet.minion and slot.leader is None and (leaders := draft.free_leaders(slot)):
                draft = draft.changed(nth, slot._replace(leader=leaders[-1]))
        return draft

    def changed(self, nth: int, slot: Slot) -> "Draft":
        if slot.recruit.count < len(self.squads_of(nth)):
            raise TrackerError(f"Each {slot.recruit.sheet.name} leads a squad. Free one first.")
        return self._replace(slots=(*self.slots[:nth], slot, *self.slots[nth + 1 :]))

    def without(self, nth: int) -> "Draft":
        moved: dict[int | None, int] = {
            old: old - (old > nth) for old in range(len(self.slots)) if old != nth
        }
        kept = (*self.slots[:nth], *self.slots[nth + 1 :])
        return self._replace(slots=tuple(slot._replace(leader=moved.get(slot.leader)) for slot in kept))

    def squads_of(self, leader: int) -> list[int]:
        return [nth for nth, slot in enumerate(self.slots) if slot.leader == leader]

    def free_leaders(self, squad: Slot) -> list[int]:
        """Those who could captain it: one creature leads one squad."""
        return [
            nth
            for nth, slot in enumerate(self.slots)
            if slot.can_lead
            and slot.recruit.side == squad.recruit.side
            and len(self.squads_of(nth)) < slot.recruit.count
        ]

    def document(self) -> dict[str, Any]:
        """In the order in which they join, which is how a captain's copies are numbered."""
        slots = dict(sorted(enumerate(self.slots), key=lambda pair: _joins(pair[1].recruit)))
        captains = _names(slots)
        document = dict(self.heading)
        for slot in slots.values():
            captain = None if slot.leader is None else captains[slot.leader].pop(0)
            document.setdefault(slot.recruit.side, []).append(_entry(slot.placed(captain=captain)))
        return document


def _joins(recruit: Recruit) -> tuple[int, bool]:
    return recruit.min_heroes or 0, bool(recruit.hidden or recruit.waiting or recruit.arrives)


def _names(slots: dict[int, Slot]) -> dict[int, list[str]]:
    """What a file calls each creature that is no minion."""
    recruits = {nth: slot.recruit for nth, slot in slots.items() if not slot.recruit.sheet.minion}
    total: Counter[tuple[str, str]] = Counter()
    before = {}
    for nth, recruit in recruits.items():
        before[nth] = total[recruit.side, recruit.sheet.name]
        total[recruit.side, recruit.sheet.name] += recruit.count
    return {
        nth: [
            f"{it.sheet.name} {before[nth] + copy}" if total[it.side, it.sheet.name] > 1 else it.sheet.name
            for copy in range(1, it.count + 1)
        ]
        for nth, it in recruits.items()
    }


def _entry(slot: Slot) -> dict[str, Any]:
    """A place that was written and has been cleared is still stated, in case the library's entry has one."""
    changed = slot.recruit.model_dump(include=set(PLACE), exclude_defaults=True)
    cleared = {key: False for key in ("hidden", "waiting") if key in slot.written and "from" in slot.written}
    return {key: value for key, value in slot.written.items() if key not in PLACE} | cleared | changed
