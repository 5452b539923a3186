"""A Forge Steel hero's abilities, with the bonuses that the export leaves to be added."""

import re
from collections.abc import Iterator

from tracker.library.formats.features import Feature, Passage, Table
from tracker.library.formats.forge_features import Build, Json, up_to

_ORDER = ("action", "maneuver", "reaction", "free reaction")
_FREE_STRIKES = {
    "Melee": (1, (2, 5, 7), ["Charge", "Melee", "Strike", "Weapon"]),
    "Ranged": (5, (2, 4, 6), ["Ranged", "Strike", "Weapon"]),
}


def kits(made: Build) -> list[Json]:
    return [kit for choice in made.data("Kit") for kit in choice["selected"]]


def hero_features(hero: Json, made: Build) -> list[Feature]:
    """Signature abilities first, so that they get the first keys."""
    custom = {each["abilityID"]: each for each in hero.get("abilityCustomizations", [])}
    features = [
        feature
        for ability in _chosen(hero["class"], made)
        for feature in _with_bonuses(ability, custom.get(ability["id"], {}), made)
    ]
    features.sort(key=lambda each: (not each.signature, (*_ORDER, each.action).index(each.action)))
    for strike in map(_free_strike, _FREE_STRIKES):
        # The rules have the plain ones.
        features += [
            feature for feature in _with_bonuses(strike, {}, made) if feature != made.feature(strike)
        ]
    return features


def _chosen(hero_class: Json, made: Build) -> list[Json]:
    owners = [hero_class, *hero_class["subclasses"]]
    pool = [ability for owner in owners for ability in owner.get("abilities", [])]
    pool += [
        each["data"]["ability"] for owner in owners for each in up_to(10, owner) if each["type"] == "Ability"
    ]
    picked = [wanted for choice in made.data("Class Ability") for wanted in choice["selectedIDs"]]
    chosen = [data["ability"] for data in made.data("Ability")] + [
        each for each in pool if each["id"] in picked
    ]
    return list({ability["id"]: ability for ability in chosen}.values())


def _free_strike(reach: str) -> Json:
    squares, damage, keywords = _FREE_STRIKES[reach]
    tiers = {f"tier{tier}": f"{amount} + M or A damage" for tier, amount in enumerate(damage, 1)}
    return {
        "name": f"{reach} Free Strike",
        "type": {"usage": "Main Action"},
        "cost": 0,
        "keywords": keywords,
        "distance": [{"type": reach, "value": squares}],
        "target": "One creature or object",
        "sections": [{"type": "roll", "roll": {"characteristic": ["Might", "Agility"], **tiers}}],
    }


def _with_bonuses(ability: Json, custom: Json, made: Build) -> Iterator[Feature]:
    """One feature, or two where the kit's bonus depends on whether it is used in melee or at range."""
    keywords = set(ability["keywords"])
    armed = kits(made) if "Weapon" in keywords else []

    def from_features(kind: str) -> int:
        return sum(made.value(data) for data in made.data(kind) if keywords.issuperset(data["keywords"]))

    def farther(distance: Json) -> Json:
        if distance["type"] not in _FREE_STRIKES:
            return distance
        kit = max((each[f"{distance['type'].lower()}Distance"] for each in armed), default=0)
        extra = kit + from_features("Ability Distance") + custom.get("distanceBonus", 0)
        return distance | {"value": distance["value"] + extra}

    changes = {
        "name": custom.get("name") or ability["name"],
        "distance": list(map(farther, ability["distance"])),
    }
    if ability["cost"] != "signature":
        changes["cost"] = max(0, ability["cost"] + custom.get("costModifier", 0))
    feature = made.feature(ability | changes)
    notes = [Passage(custom["notes"], "Notes")] if custom.get("notes") else []
    flat = from_features("Ability Damage") + custom.get("damageBonus", 0)
    bonuses = [_kit_damage(armed, reach) for reach in _FREE_STRIKES if reach in keywords] or [(0, 0, 0)]
    versions: list[list[Passage | Table]] = []
    for bonus in bonuses:
        sections = [
            Table(
                tuple(
                    _tier(line, flat + extra, made.level)
                    for line, extra in zip(section.tiers, bonus, strict=True)
                ),
                custom.get("characteristic") or section.roll,
            )
            if isinstance(section, Table)
            else section
            for section in feature.sections
        ]
        if sections not in versions:
            name = f"{feature.name} (ranged)" if versions else feature.name
            yield feature._replace(name=name, sections=sections + notes)
            versions.append(sections)


def _kit_damage(armed: list[Json], reach: str) -> tuple[int, ...]:
    """Two kits do not add up: the better one counts."""
    bonuses = filter(None, (kit[f"{reach.lower()}Damage"] for kit in armed))
    return max(
        (tuple(int(bonus[f"tier{tier}"]) for tier in (1, 2, 3)) for bonus in bonuses),
        key=sum,
        default=(0, 0, 0),
    )


def _tier(line: str, bonus: int, level: int) -> str:
    line = re.sub(r"^(\d+) damage (?=\+ [MARIP]\b)", r"\1 ", line)
    if by_level := re.fullmatch(r"(\w+) damage equal to (?:(\d{1,6}) \+ )?your level", line):
        line = f"{int(by_level[2] or 0) + level} {by_level[1].lower()} damage"
    line = re.sub(r"\[(weak|average|strong)\]", lambda strength: strength[1].upper(), line)
    return re.sub(
        r"^(\d*d\d+ \+ )?(\d{1,6})\b(?=[^;]*\bdamage\b)",
        lambda damage: f"{damage[1] or ''}{max(0, int(damage[2]) + bonus)}",
        line,
    )
