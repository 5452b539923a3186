"""How much of each feature runs, for `tracker check --json`."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from tracker.engine.mechanics.sheets import attached, runs
from tracker.library.formats.finds import Creature, FamilyFeatures, Find
from tracker.model.ability import Ability, Extent
from tracker.model.sheet import Sheet
from tracker.model.state import State
from tracker.model.words import fold
from tracker.rulesets import situation

_WORST_FIRST: tuple[Extent, ...] = ("text", "part", "whole", "note")


class Coverage(NamedTuple):
    creature: str
    level: int
    feature: str
    runs: Extent


def sheets_of(finds: Iterable[Find]) -> Iterator[Sheet]:
    """A family's Malice features come as a sheet of their own."""
    for find in finds:
        if isinstance(find, Creature):
            yield find.sheet
        elif isinstance(find, FamilyFeatures):
            yield Sheet.model_construct(name=find.name, level=find.level, abilities=tuple(find.abilities))


def coverage(sheets: Iterable[Sheet]) -> Iterator[Coverage]:
    """A Malice feature counts once, however many creatures may buy it."""
    now, bought = situation(State(rules="hybrid")), set()
    for sheet in sheets:
        for name, parts in _features(attached(now, sheet)).items():
            if parts[0].action == "malice":
                if (key := (name, parts[0].text, parts[0].as_printed().tiers)) in bought:
                    continue
                bought.add(key)
            yield Coverage(sheet.name, sheet.level, name, _together([runs(part) for part in parts]))
        written = {rule.name: None for rule in sheet.rules if rule.name}
        for name in (it for it in written if all(fold(it) != fold(each.name) for each in sheet.abilities)):
            rules = tuple(rule for rule in sheet.rules if rule.name == name)
            yield Coverage(sheet.name, sheet.level, name, runs(Ability(name=name, rules=rules)))


def _features(sheet: Sheet) -> dict[str, list[Ability]]:
    """A roll that was split off a feature, as `Name (test)`, is part of it."""
    names = {ability.name for ability in sheet.abilities}
    found = defaultdict(list)
    for ability in sheet.abilities:
        whole = (ability.attached and ability.attached.part_of) or ability.name
        whole = bare if (bare := re.sub(r" \([^()]*\)(?: \d+)?$", "", whole)) in names else whole
        found[whole].append(ability)
    return found


def _together(parts: list[Extent]) -> Extent:
    worst = min(parts, key=_WORST_FIRST.index)
    return "part" if worst == "text" and {*parts} & {"whole", "part"} else worst
