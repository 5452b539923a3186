"""A Forge Steel ability as it is written, before any bonus."""

from collections.abc import Callable

from tracker.library.formats.features import Feature, Passage, TierTable, action_of
from tracker.library.formats.forge.build import Career
from tracker.library.formats.forge.choices import Json
from tracker.library.formats.oddities import spelt_out

_SUMMONER_RANGE = 5


def written(feature: Json) -> Json:
    """The ability within a feature. One with no name goes by the feature's, or its treasure's."""
    ability: Json = feature["data"]["ability"]
    return ability | {"name": ability.get("name") or feature["name"]}


def as_feature(ability: Json, made: Career) -> Feature:
    kind, cost = ability["type"], ability["cost"]
    persists = [section["value"] for section in ability["sections"] if section.get("name") == "Persist"]
    usage = ", ".join(filter(None, [kind.get("time"), *kind.get("qualifiers", [])]))
    sections = [part for section in ability["sections"] for part in _section(section, made)]
    return Feature(
        ability["name"],
        action_of(f"{'free ' if kind.get('free') else ''}{kind['usage']}"),
        [*sections, Passage(f"{usage}.", "Use")] if usage else sections,
        cost="" if cost == "signature" else price(cost, ability),
        signature=cost == "signature",
        keywords=ability["keywords"],
        distance=" or ".join(_distance(distance, made) for distance in ability["distance"]),
        target=ability["target"],
        trigger=kind.get("trigger", ""),
        persistent=next(filter(None, persists), None),
    )


def _section(section: Json, made: Career) -> list[Passage | TierTable]:
    match section["type"]:
        case "roll":
            return [table(section["roll"])]
        case "package":
            contents = [each for each in made.of("Package Content") if each["data"]["tag"] == section["tag"]]
            return [Passage(content["description"], content["name"]) for content in contents]
        case "field" if section["name"] == "Spend" and section["value"]:
            return [Passage(section["effect"], cost=f"{price(section['value'], section)} spent")]
        case "field":
            return [Passage(section["effect"], f"{section['name']} {section.get('value') or ''}")]
        case "text":
            return [Passage(section["text"])]
    return [Passage(spelt_out(section))]


def price(cost: int, owner: Json) -> str:
    return f"{cost}+" if owner.get("repeatable") else str(cost)


def table(roll: Json) -> TierTable:
    tiers = (roll["tier1"], roll["tier2"], roll["tier3"])
    return TierTable(tiers, " or ".join(roll["characteristic"]) or str(roll["bonus"]))


def with_tables(feature: Feature, change: Callable[[TierTable], TierTable]) -> Feature:
    sections = [
        change(section) if isinstance(section, TierTable) else section for section in feature.sections
    ]
    return feature._replace(sections=sections)


def _distance(distance: Json, made: Career) -> str:
    kind, value = distance["type"], distance["value"]
    if kind == "Special":
        return str(distance.get("special") or kind)
    if kind == "Self":
        shape = kind
    elif kind == "Summoner Range":
        shape = f"{kind} {_SUMMONER_RANGE + (made.controller or made).characteristics['reason']}"
    elif kind in ("Melee", "Ranged"):
        shape = f"{kind} {value}"
    else:
        shape = f"{value} x {distance['value2']} line" if kind == "Line" else f"{value} {kind.lower()}"
    within = f" within {distance['within']}" if distance.get("within") else ""
    return f"{shape}{within} {distance.get('qualifier', '')}".strip()
