"""An encounter on the shelf at a glance: who is in it, and how hard it is for a party."""

from typing import NamedTuple

from tracker.engine.mechanics.rating import Appraisal, appraise, force_for
from tracker.engine.ruleset import Situation
from tracker.library.campaign.shelf import Shelf, Shelved
from tracker.library.lookup import Lookup
from tracker.model.encounter import Encounter
from tracker.model.errors import TrackerError


class Survey(NamedTuple):
    encounter: Encounter
    appraisal: Appraisal | None = None
    problem: str = ""

    @property
    def objective(self) -> str:
        return self.encounter.objective

    @property
    def foes(self) -> list[str]:
        counts: dict[str, int] = {}
        for recruit in self.encounter.recruits:
            if recruit.side == "foes":
                counts[recruit.sheet.name] = counts.get(recruit.sheet.name, 0) + recruit.count
        return [f"{count} {name}" if count > 1 else name for name, count in counts.items()]


def survey(shelf: Shelf, item: Shelved, lookup: Lookup, now: Situation | None) -> Survey:
    try:
        encounter = shelf.encounter(item, lookup)
        force = force_for(now.state, encounter.recruits) if now else ()
        return Survey(encounter, appraise(now, force) if now and force else None)
    except TrackerError as error:
        return Survey(Encounter(), problem=str(error))
