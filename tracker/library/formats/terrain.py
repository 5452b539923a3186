"""Draw Steel's dynamic terrain, from any source, as objects."""

import re
from collections.abc import Iterable
from typing import Any

from tracker.library.formats.features import Feature, Passage, abilities, prose
from tracker.library.formats.finds import Creature
from tracker.library.schema import build
from tracker.model.sheet import Sheet
from tracker.model.terms import DAMAGE_TYPES

_NUMBER = r"\d+"


def as_object(
    name: str, level: object, kind: str, stats: dict[str, str], features: Iterable[Feature], source: str
) -> Creature:
    """`stats` are the figures as printed, by their labels. What is more than a number stays on the card."""
    stats = {label.title(): words for label, value in stats.items() if (words := prose(value).strip("-"))}
    own, remarks = abilities(map(_upgrades_named, features))
    size = stats.pop("Size") if re.fullmatch(r"\d\w?", stats.get("Size", "")) else ""
    fields: dict[str, Any] = {"name": prose(name), "level": level, "role": prose(kind), "size": size}
    for label in ("Stamina", "Ev"):
        if number := re.match(_NUMBER, stats.get(label, "")):
            fields[label.lower()] = number[0]
            if stats[label] == number[0]:
                del stats[label]
    fields |= _immunity(stats)
    text = " ".join(
        f"{'EV' if label == 'Ev' else label}: {words.rstrip('.')}." for label, words in stats.items()
    )
    sheet = build(Sheet, fields | {"object": True, "keywords": ["Terrain"], "text": text, "abilities": own})
    # A trap is hidden until it is triggered or found, so the players' view must not list it.
    place = (("hidden", True),) if any(ability.name == "Hidden" for ability in own) else ()
    return Creature(sheet, "foes", source, place=place, remarks=remarks)


def _upgrades_named(feature: Feature) -> Feature:
    """An upgrade has both a name and a price, and a passage shows only one."""
    return feature._replace(
        sections=[
            Passage(it.text, f"{it.label} ({it.cost})") if isinstance(it, Passage) and "EV" in it.cost else it
            for it in feature.sections
        ]
    )


def _immunity(stats: dict[str, str]) -> dict[str, Any]:
    """A sheet cannot say "all but fire". As much weakness to fire comes to the same."""
    match = re.fullmatch(r"(\d+) to all damage except (.*)", stats.get("Immunity", ""))
    excepted = [kind for kind in DAMAGE_TYPES if match and kind in match[2]]
    if not match or not excepted:
        return {}
    stats["Immunity"] += " (the weakness shown only cancels it)"
    return {"immunities": {"all": match[1]}, "weaknesses": dict.fromkeys(excepted, match[1])}
