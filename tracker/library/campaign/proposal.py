"""Proposing a fight of a given difficulty, from some family of creatures, for the GM to change."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import ceil
from random import Random
from string import ascii_uppercase

from tracker.engine.mechanics.rating import Appraisal, Force, appraise, force_for
from tracker.engine.ruleset import Situation
from tracker.library.catalog import Library
from tracker.library.draft import MINIONS_A_SET, SQUAD, Draft, Slot
from tracker.library.listing import Listing
from tracker.model.errors import TrackerError
from tracker.model.sheet import Sheet

Cast = list[tuple[Listing, int]]

_ATTEMPTS = 40
_LEVELS_APART = 2


def propose(
    now: Situation, library: Library, draft: Draft, family: Sequence[Listing], band: str, seed: int
) -> Draft:
    """The draft, filled out to that difficulty within the game's advice. Each seed gives another fight."""
    caster = _Caster(now, force_for(now.state, draft.recruits), family, band, Random(seed))
    for _ in range(_ATTEMPTS):
        if cast := caster.attempt():
            names = (name for name in ascii_uppercase if all(it.group != name for it in draft.recruits))
            for listing, count in cast:
                slot = Slot.of(listing, library).placed(count=count)
                for part in _in_groups(now, slot, names) if now.rules.order.free else [slot]:
                    draft = draft.plus(part)
            return draft.with_captains()
    beside = ", beside those that you chose" if draft.slots else ""
    raise TrackerError(f"These creatures make no {band} fight for this party{beside}.")


def kin(name: str, keywords: Sequence[str]) -> str:
    """The keyword that best names its family. Nearly all who have a people are also Humanoid."""
    return min(keywords, key=lambda word: (word not in name, word == "Humanoid"), default="")


def party_level(now: Situation) -> int | None:
    levels = [hero.sheet.level for hero in now.state.party()]
    return sum(levels) // len(levels) if levels else None


def rated(now: Situation, force: Force) -> Appraisal:
    if not (appraisal := appraise(now, force)):
        raise TrackerError("There is no party to measure a fight against: add the heroes first.")
    return appraisal


def _is_boss(listing: Listing) -> bool:
    return (
        listing.elite or listing.turns > 1 or any(word in listing.role.lower() for word in ("leader", "solo"))
    )


class _Caster:
    def __init__(
        self, now: Situation, chosen: Force, family: Sequence[Listing], band: str, random: Random
    ) -> None:
        self._now, self._chosen, self._band, self._random = now, chosen, band, random
        foes = [it for it in family if it.side == "foes" and not it.object]
        foes = [it for it in foes if it.ev] or [it for it in foes if it.ev is None]
        self._excused = set(rated(now, chosen).advice)
        level = party_level(now) or 0
        nearest = sorted(foes, key=lambda it: abs(it.level - level))
        self._sheets: dict[str, Sheet] = {}
        self._family: list[Listing] = []
        for it in nearest:
            if self._family and abs(it.level - level) > abs(self._family[0].level - level) + _LEVELS_APART:
                break
            self._sheets[it.key] = it.outline
            if not rated(now, [(it.outline, 1)]).advice:
                self._family.append(it)
        if not self._family:
            raise TrackerError("None of these creatures suits the party's level. Search for others.")

    def _rated(self, cast: Cast) -> Appraisal:
        return rated(self._now, [*self._chosen, *((self._sheets[it.key], count) for it, count in cast)])

    def _kinds(self) -> list[Listing]:
        """Few enough stat blocks to run: perhaps a leader, one kind of minion, and two or three others."""
        pick = self._random.sample
        minions = [it for it in self._family if it.minion]
        bosses = [it for it in self._family if _is_boss(it) and not it.minion]
        others = [it for it in self._family if not (it.minion or _is_boss(it))]
        boss = pick(bosses, 1) if bosses and self._random.random() < 0.5 else []
        return [
            *boss,
            *pick(others, min(len(others), self._random.randint(2, 3))),
            *pick(minions, min(1, len(minions))),
        ]

    def attempt(self) -> Cast | None:
        """Adds one of each kind in turn until the band is reached, passing over any that would overshoot."""
        kinds = self._kinds()
        counts: Counter[str] = Counter()
        growing = list(kinds)
        while growing:
            for kind in list(growing):
                more = counts + Counter({kind.key: MINIONS_A_SET if kind.minion else 1})
                cast = [(it, count) for it in kinds for count in _rows(it, more[it.key])]
                appraisal = self._rated(cast)
                names = [band.name for band in appraisal.bands]
                if self._band not in names:
                    raise TrackerError("Creatures with an EV and without cannot be weighed together.")
                beyond = names.index(appraisal.band.name) - names.index(self._band)
                heeds = set(appraisal.advice) <= self._excused
                if beyond == 0 and heeds:
                    return cast
                fits = beyond < 0 and heeds
                if fits:
                    counts = more
                if not fits or (_is_boss(kind) and not kind.minion):
                    growing.remove(kind)
        return None


def _rows(kind: Listing, count: int) -> list[int]:
    size = SQUAD if kind.minion else max(1, count)
    return [min(size, count - start) for start in range(0, count, size)]


def _in_groups(now: Situation, slot: Slot, names: Iterator[str]) -> Iterator[Slot]:
    """Weak creatures act together, so that each of the GM's picks is about a match for a hero."""
    one = rated(now, [(slot.recruit.sheet, 1)])
    if slot.recruit.sheet.minion or one.worth >= one.hero:
        yield slot
        return
    count = slot.recruit.count
    groups = max(1, count // ceil(one.hero / one.worth))
    for nth in range(groups):
        size = count // groups + (nth < count % groups)
        yield slot.placed(count=size, group=next(names, None) if size > 1 else None)
