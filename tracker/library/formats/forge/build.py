"""A creature's active features, and the numbers that follow from them."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from tracker.library.formats.forge import treasures
from tracker.library.formats.forge.choices import Json
from tracker.model.terms import CHARACTERISTICS

FORMAT = "Forge Steel"


@dataclass(frozen=True)
class Career:
    features: list[Json]
    level: int
    base_scores: list[Json]
    controller: "Career | None" = None
    """The hero who summons it, whose scores and level its modifiers use."""
    totals: dict[str, int] = field(default_factory=dict)
    """A controller's numbers, by the names of their fields, for a summon to borrow."""

    @property
    def echelon(self) -> int:
        return min(4, max(1, (self.level + 2) // 3))

    @cached_property
    def characteristics(self) -> dict[str, int]:
        scores: dict[str, int] = dict.fromkeys(CHARACTERISTICS, 0)
        for score in self.base_scores + self.data("Characteristic Bonus"):
            scores[score["characteristic"].lower()] += int(score["value"])
        return scores

    @cached_property
    def kits(self) -> list[Json]:
        return [kit for choice in self.data("Kit") for kit in choice["selected"]]

    @cached_property
    def equipment(self) -> set[str]:
        """The weapons and armor that it is trained in."""
        owners = self.kits + self.data("Proficiency")
        return {it for owner in owners for key in ("armor", "weapon", "weapons") for it in owner.get(key, [])}

    def works(self, feature: Json) -> bool:
        return not feature.get("treasure") or treasures.suits(feature["treasure"], self.equipment)

    def of(self, kind: str) -> list[Json]:
        return [feature for feature in self.features if feature["type"] == kind]

    def data(self, kind: str) -> list[Json]:
        return [feature["data"] for feature in self.of(kind)]

    def working(self, kind: str) -> list[Json]:
        return [feature for feature in self.of(kind) if self.works(feature)]

    def value(self, modifier: Json) -> int:
        owner = self.controller or self
        scores = [owner.characteristics[name.lower()] for name in modifier.get("valueCharacteristics", [])]
        borrowed = modifier.get("valueFromController")
        return (
            (owner.totals.get(borrowed, 0) if borrowed else int(modifier["value"]))
            + int(modifier.get("valuePerLevel", 0)) * (owner.level - 1)
            + int(modifier.get("valuePerEchelon", 0)) * owner.echelon
            + int(max(scores, default=0) * float(modifier.get("valueCharacteristicMultiplier") or 1))
        )

    def total(self, bonuses: list[Json]) -> int:
        return sum(self.value(bonus["data"]) for bonus in bonuses)

    def stacked(self, bonuses: list[Json]) -> list[Json]:
        return treasures.stacked(bonuses, lambda bonus: self.value(bonus["data"]))

    def bonuses(self, name: str) -> list[Json]:
        return [bonus for bonus in self.working("Bonus") if bonus["data"]["field"] == name]

    def bonus(self, name: str) -> int:
        bonuses = self.bonuses(name)
        return self.total(self.stacked(bonuses) if name == "Stamina" else bonuses)

    def from_kit(self, name: str) -> int:
        """Two kits do not add up: the better one counts."""
        return max((int(kit.get(name, 0)) for kit in self.kits), default=0)

    def speed(self, squares: int, modes: list[str]) -> str:
        modes = modes + [feature["data"]["mode"].lower() for feature in self.working("Movement Mode")]
        squares = max((int(each["data"]["speed"]) for each in self.working("Speed")), default=squares)
        squares += self.from_kit("speed") + self.bonus("Speed")
        ways = ", ".join(dict.fromkeys(filter(None, modes)))
        return f"{squares} ({ways})" if ways else str(squares)

    def size(self, usual: list[Json]) -> str:
        sizes = [each["data"]["size"] for each in sorted(self.working("Size"), key=lambda each: each["name"])]
        return size(max(sizes or usual, key=lambda each: each["value"], default={"value": 1, "mod": "M"}))

    def defences(self) -> dict[str, Any]:
        """The fields of a sheet that heroes and monsters come by in the same way."""
        threshold = min([6, *(int(each["data"]["value"]) for each in self.working("Save Threshold"))])
        return {
            "characteristics": self.characteristics,
            "immunities": self._damage_modifiers("Immunity"),
            "weaknesses": self._damage_modifiers("Weakness"),
            "save_on": min(11, max(1, threshold - self.bonus("Save"))),
            "recovery_bonus": self.bonus("Recovery Value"),
        }

    def _damage_modifiers(self, kind: str) -> dict[str, int]:
        values: dict[str, int] = {}
        for feature in self.working("Damage Modifier"):
            for modifier in feature["data"]["modifiers"]:
                if modifier["type"] == kind:
                    name = modifier["damageType"].lower().replace("damage", "all")
                    values[name] = max(values.get(name, 0), self.value(modifier))
        return values


def size(value: Json) -> str:
    return f"{value['value']}{value['mod'] if value['value'] == 1 else ''}"
