"""Which of the library's sheets are a party's own, and newer."""

from contextlib import suppress
from pathlib import Path

from tracker.engine.mechanics.updates import updated_sheet
from tracker.library.catalog import Library
from tracker.library.listing import Listing
from tracker.model.combatant import Combatant
from tracker.model.errors import TrackerError
from tracker.model.state import State
from tracker.model.words import fold
from tracker.rulesets import situation


def _written(listing: Listing) -> int:
    with suppress(OSError):
        return Path(listing.file).stat().st_mtime_ns
    return 0


def _newest(hero: Combatant, listings: list[Listing]) -> Listing | None:
    """A starter is only a namesake while the user has a hero of that name."""
    theirs = [it for it in listings if it.side == "heroes" and fold(it.name) == fold(hero.name)]
    return max(theirs, key=lambda it: (it.origin != "starter", it.level, _written(it)), default=None)


def newest_sheet(hero: Combatant, library: Library) -> Listing:
    if not (listing := _newest(hero, library.called(hero.name))):
        raise TrackerError(
            f"The library has no hero called {hero.name}. Import one, or add its entry's name."
        )
    return listing


def newer_sheets(state: State, library: Library, since: int = 0) -> dict[int, Listing]:
    """By hero: a sheet of a higher level, or a different one that was written after `since` (in nanoseconds).

    Without that bound, a hero whom the GM has corrected would always seem out of date.
    """
    listings = [
        it for it in library.search() if it.side == "heroes" and it.origin != "starter" and not it.minion
    ]
    newer = {}
    for hero in state.living("heroes"):
        listing = None if hero.minion_health else _newest(hero, listings)
        if listing and (
            listing.level > hero.sheet.level
            or (
                listing.level == hero.sheet.level
                and _written(listing) > since
                and updated_sheet(situation(state), hero, library.sheet(listing)) != hero.sheet
            )
        ):
            newer[hero.id] = listing
    return newer
