"""What Forge Steel's heroes and monsters share: features that nest, modifiers and abilities."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from tracker.library.formats.features import Feature, Passage, Table, action_of
from tracker.model.terms import CHARACTERISTICS

Json = dict[str, Any]

FORMAT = "Forge Steel"


def active(features: Iterable[Json | None], level: int) -> Iterator[Json]:
    """These features and what was chosen within them. An export also holds every option that was not."""
    for feature in features:
        if feature:
            yield feature
            yield from active(_within(feature["type"], feature.get("data") or {}, level), level)


def _within(kind: str, data: Json, level: int) -> list[Json | None]:
    match kind:
        case "Multiple Features":
            return list(data["features"])
        case "Choice" | "Perk" | "Domain Feature" | "Tagged Feature Choice":
            return list(data["selected"])
        case "Ancestry Feature Choice":
            return [data["selected"]]
        case "Kit":
            return [feature for kit in data["selected"] for feature in kit["features"]]
        case "Domain":
            return [feature for domain in data["selected"] for feature in domain.get("defaultFeatures", [])]
        case "Item Choice":
            return [feature for item in data["selected"] for feature in of_item(item, level)]
        case "Title":
            return [feature for title in data["selected"] for feature in of_title(title)]
        case "Toggle":
            return [data.get("featureChecked" if data.get("checked") else "featureUnchecked")]
    return []


def up_to(level: int, owner: Json) -> list[Json]:
    steps = owner.get("featuresByLevel", [])
    return [feature for step in steps if step["level"] <= level for feature in step["features"]]


def of_item(item: Json, level: int) -> list[Json]:
    imbuements = item.get("imbuements", [])
    features = up_to(level, item) + [imbuement["feature"] for imbuement in imbuements]
    if imbuements and item.get("type") == "Imbued Armor":
        highest = max(imbuement["level"] for imbuement in imbuements)
        stamina = 21 if highest >= 9 else 12 if highest >= 5 else 6
        features.append({"type": "Bonus", "data": {"field": "Stamina", "value": stamina}})
    # An item's features often go by the item's name.
    return [feature | {"name": feature.get("name") or item["name"]} for feature in features]


def of_title(title: Json) -> list[Json]:
    return [feature for feature in title["features"] if feature["id"] == title.get("selectedFeatureID")]


class Build(NamedTuple):
    """A creature's active features, and the numbers that follow from them."""

    features: list[Json]
    level: int
    base_scores: list[Json]

    @property
    def echelon(self) -> int:
        return min(4, (self.level + 2) // 3)

    @property
    def characteristics(self) -> dict[str, int]:
        scores: dict[str, int] = dict.fromkeys(CHARACTERISTICS, 0)
        for score in self.base_scores + self.data("Characteristic Bonus"):
            scores[score["characteristic"].lower()] += int(score["value"])
        return scores

    def data(self, kind: str) -> list[Json]:
        return [feature["data"] for feature in self.features if feature["type"] == kind]

    def value(self, modifier: Json) -> int:
        scores = [self.characteristics[name.lower()] for name in modifier.get("valueCharacteristics", [])]
        return (
            int(modifier["value"])
            + int(modifier.get("valuePerLevel", 0)) * (self.level - 1)
            + int(modifier.get("valuePerEchelon", 0)) * self.echelon
            + int(max(scores, default=0) * float(modifier.get("valueCharacteristicMultiplier") or 1))
        )

    def bonus(self, field: str) -> int:
        return sum(self.value(bonus) for bonus in self.data("Bonus") if bonus["field"] == field)

    def damage_modifiers(self, kind: str) -> dict[str, int]:
        values: dict[str, int] = {}
        for data in self.data("Damage Modifier"):
            for modifier in data["modifiers"]:
                if modifier["type"] == kind:
                    name = modifier["damageType"].lower().replace("damage", "all")
                    values[name] = max(values.get(name, 0), self.value(modifier))
        return values

    def traits(self) -> list[Feature]:
        unlocked = [
            data["feature"] for data in self.data("Heroic Resource Threshold") if data["level"] <= self.level
        ]
        return [
            Feature(feature["name"], "passive", [Passage(feature["description"])])
            for feature in self.features + unlocked
            if feature["type"] == "Text" and feature["name"] and feature["description"]
        ]

    def notes(self) -> list[str]:
        immune = [name.lower() for data in self.data("Condition Immunity") for name in data["conditions"]]
        return [f"Cannot be {', '.join(immune)}."] if immune else []

    def feature(self, ability: Json) -> Feature:
        kind, cost = ability["type"], ability["cost"]
        persists = [section["value"] for section in ability["sections"] if section.get("name") == "Persist"]
        return Feature(
            ability["name"],
            action_of(f"{'free ' if kind.get('free') else ''}{kind['usage']}"),
            [part for section in ability["sections"] for part in self._section(section)],
            cost="" if cost == "signature" else price(cost, ability),
            signature=cost == "signature",
            keywords=ability["keywords"],
            distance=" or ".join(map(_distance, ability["distance"])),
            target=ability["target"],
            trigger=kind.get("trigger", ""),
            persistent=next(filter(None, persists), None),
        )

    def _section(self, section: Json) -> list[Passage | Table]:
        match section["type"]:
            case "roll":
                return [table(section["roll"])]
            case "package":
                contents = [feature for feature in self.features if feature["type"] == "Package Content"]
                return [
                    Passage(content["description"], content["name"])
                    for content in contents
                    if content["data"]["tag"] == section["tag"]
                ]
            case "field" if section["name"] == "Spend" and section["value"]:
                return [Passage(section["effect"], cost=f"{price(section['value'], section)} spent")]
            case "field":
                return [Passage(section["effect"], f"{section['name']} {section.get('value') or ''}")]
        return [Passage(section["text"])]


def price(cost: int, owner: Json) -> str:
    return f"{cost}+" if owner.get("repeatable") else str(cost)


def table(roll: Json) -> Table:
    tiers = (roll["tier1"], roll["tier2"], roll["tier3"])
    return Table(tiers, " or ".join(roll["characteristic"]) or str(roll["bonus"]))


def size(value: Json) -> str:
    return f"{value['value']}{value['mod'] if value['value'] == 1 else ''}"


def _distance(distance: Json) -> str:
    kind, value = distance["type"], distance["value"]
    if kind in ("Self", "Special"):
        return str(distance.get("special") or kind)
    if kind in ("Melee", "Ranged"):
        shape = f"{kind} {value}"
    else:
        shape = f"{value} x {distance['value2']} line" if kind == "Line" else f"{value} {kind.lower()}"
    within = f" within {distance['within']}" if distance.get("within") else ""
    return f"{shape}{within} {distance.get('qualifier', '')}".strip()
