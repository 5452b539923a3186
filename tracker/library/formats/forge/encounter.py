"""A Forge Steel encounter, as an encounter file that names the library's creatures."""

import re
from collections.abc import Iterator
from functools import partial
from typing import Any

from tracker.library.catalog import Library
from tracker.library.draft import MINIONS_A_SET, Draft, Slot
from tracker.library.encounter_file import Lacking
from tracker.library.files import BadInput
from tracker.library.formats.features import prose
from tracker.library.formats.finds import Fight, Plan
from tracker.library.formats.forge import ids
from tracker.library.formats.forge.build import FORMAT
from tracker.library.formats.forge.choices import Json
from tracker.library.formats.oddities import WRONG_SHAPE, cause_of
from tracker.library.listing import Listing
from tracker.library.schema import build
from tracker.model import limits
from tracker.model.encounter import Recruit
from tracker.model.words import clean, listed, unpunctuated

_OBJECTIVES = (
    *("diminish numbers", "defeat a specific foe", "get the thing", "destroy the thing", "save another"),
    *("escort", "hold them off", "assault the defenses", "stop the action", "complete the action"),
)
_OF_AN_OBJECTIVE = {
    "successCondition": "Success",
    "failureCondition": "Failure",
    "difficultyModifier": "Difficulty",
    "victories": "Victories",
}
_DURATIONS = {"save ends": " (save ends)", "end of turn": " (EoT)"}
_LEFT_OUT = {"addOnIDs": "add-ons", "itemIDs": "treasures", "upgradeIDs": "upgrades"}


def recognizes(document: Json) -> bool:
    groups = document.get("groups")
    return isinstance(groups, list) and all(isinstance(group, dict) and "slots" in group for group in groups)


def held_monsters(encounter: Json) -> list[Json]:
    """The random builder leaves a copy in a slot. It goes by the slot's id."""
    return [
        it | {"id": slot["monsterID"]}
        for slot in _slots(encounter)
        for it in (slot.get("monsters") or [])[:1]
    ]


def read(encounter: Json, unnamed: str) -> Fight:
    name = clean(str(encounter.get("name") or unnamed))[: limits.NAME_LENGTH]
    return Fight(name, partial(_plan, encounter | {"name": name}), FORMAT)


def settled(export: Any, library: Library) -> dict[str, Any]:
    try:
        return _Planner(export, library).plan().document
    except WRONG_SHAPE as error:
        raise BadInput(f"{cause_of(error)}. Export the file again.") from error


def _plan(encounter: Json, library: Library, _: dict[str, str]) -> Plan:
    try:
        return _Planner(encounter, library).plan()
    except Lacking:
        return Plan(encounter, as_exported=True)


def _slots(encounter: Json) -> list[Json]:
    return [slot for group in encounter["groups"] for slot in group["slots"]]


def _entries(wanted: list[str], library: Library) -> dict[str, Listing]:
    named = ids.known(library)
    found = {key: ids.entry_for(*named[key], library) for key in dict.fromkeys(wanted) if key in named}
    causes = []
    if lacking := [f'"{named[key][0]}"' for key, listing in found.items() if not listing]:
        causes.append(f"The library has no {listed(lacking, 'or')}. Import or download the bestiary.")
    if unknown := [f'"{key}"' for key in dict.fromkeys(wanted) if key not in named]:
        causes.append(
            f"The library has nothing with the Forge Steel id {listed(unknown, 'or')}. "
            "Import the sourcebook, the group or the monster from Forge Steel."
        )
    if causes:
        raise Lacking(" ".join(causes))
    return {key: listing for key, listing in found.items() if listing}


class _Planner:
    def __init__(self, encounter: Json, library: Library) -> None:
        self._encounter, self._library = encounter, library
        self._terrain = encounter.get("terrain") or []
        wanted = [slot["monsterID"] for slot in _slots(encounter)] + [it["terrainID"] for it in self._terrain]
        self._entries = _entries(wanted, library)
        self._left_out: list[str] = []

    def plan(self) -> Plan:
        draft = Draft({})
        for nth, group in enumerate(self._encounter["groups"], 1):
            draft = self._with_group(draft, group, nth)
        for piece in self._terrain:
            listing = self._entries[piece["terrainID"]]
            self._note_extras(listing, piece)
            draft = draft.plus(_placed(Slot.of(listing, self._library), count=piece.get("count", 1)))
        if self._encounter.get("heroes"):
            self._left_out.append("its heroes, since an encounter on the shelf has none")
        remarks = (f"not carried over: {'; '.join(self._left_out)}",) if self._left_out else ()
        heading = {
            "name": self._encounter.get("name"),
            "rules": "draw-steel",
            "objective": _objective(self._encounter),
        }
        heading["notes"] = [*_notes(self._encounter), *(f"{it[0].upper()}{it[1:]}." for it in remarks)]
        return Plan(draft._replace(heading=heading).document(), remarks)

    def _with_group(self, draft: Draft, group: Json, nth: int) -> Draft:
        slots = [self._slot(slot, group) for slot in group["slots"]]
        acting = sum(1 if slot.recruit.sheet.minion else slot.recruit.count for slot in slots)
        name = clean(group.get("name") or "")[: limits.NAME_LENGTH] or (
            f"Group {nth}" if acting > 1 else None
        )
        first = len(draft.slots)
        for slot in slots:
            draft = draft.plus(slot.placed(group=name))
        for at, squad in enumerate(draft.slots[first:], first):
            if squad.recruit.sheet.minion:
                leader = next((it for it in draft.free_leaders(squad) if it >= first), None)
                draft = draft.changed(at, squad._replace(leader=leader))
                if leader is None and any(slot.can_lead for slot in slots):
                    self._left_out.append(
                        f"a captain for {squad.recruit.sheet.name}, as each leads one squad"
                    )
        return draft

    def _slot(self, slot: Json, group: Json) -> Slot:
        listing, custom = self._entries[slot["monsterID"]], slot.get("customization") or {}
        self._note_extras(listing, custom)
        count = int(slot["count"])
        if listing.minion:
            count = max(1, count * MINIONS_A_SET + int(custom.get("minionCountAdjustment") or 0))
        ally = str(group.get("faction")).lower() == "ally"
        adjust = {
            "level": custom.get("levelAdjustment"),
            "solo": custom.get("convertToSolo"),
            "health": custom.get("staminaAdjustment"),
        }
        stated = {
            "adjust": {field: value for field, value in adjust.items() if value},
            "wounds": custom.get("staminaDamage"),
            "temp": custom.get("staminaTemp"),
            "follower": ally,
        }
        made = Slot.of(listing, self._library)
        return _placed(
            made._replace(written=made.written | {field: value for field, value in stated.items() if value}),
            side="heroes" if ally else "foes",
            count=count,
            min_heroes=group.get("minHeroCount") or None,
            effects="; ".join(map(_effect, custom.get("conditions") or [])),
            hidden=made.recruit.hidden or bool((slot.get("state") or {}).get("hidden")),
        )

    def _note_extras(self, listing: Listing, fields: Json) -> None:
        for key, what in _LEFT_OUT.items():
            if fields.get(key):
                self._left_out.append(f"the {what} of {listing.name} ({', '.join(fields[key])})")


def _placed(slot: Slot, **place: Any) -> Slot:
    return slot._replace(recruit=build(Recruit, dict(slot.recruit) | place))


def _effect(condition: Json) -> str:
    name = condition.get("text") or condition["type"]
    return f"{name.lower()}{_DURATIONS.get(str(condition.get('ends')).lower(), '')}"


def _objective(encounter: Json) -> str:
    """Today's exports keep it among the notes."""
    titles = (str(note.get("name") or "") for note in encounter.get("notes") or [])
    among_notes = next((title for title in titles if unpunctuated(title) in _OBJECTIVES), "")
    return prose((encounter.get("objective") or {}).get("name") or among_notes)


def _notes(encounter: Json) -> Iterator[str]:
    objective = encounter.get("objective") or {}
    titled: list[tuple[Any, Any]] = [("", encounter.get("description"))]
    titled += [
        (note.get("name"), note.get("description")) for note in [*(encounter.get("notes") or []), objective]
    ]
    titled += [(title, objective.get(key)) for key, title in _OF_AN_OBJECTIVE.items()]
    for title, markdown in titled:
        if words := prose(re.sub(r"(?m)^#+ +(.*)", r"\1:", markdown or "")):
            yield f"{prose(title)}: {words}" if title else words
