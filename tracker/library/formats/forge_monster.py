"""Forge Steel monsters: alone, in a group or in a sourcebook."""

from collections.abc import Iterator, Sequence

from tracker.library.formats.compendium import RETAINER_RECOVERIES
from tracker.library.formats.features import Feature, Passage, Table, abilities, as_malice, trait_numbers
from tracker.library.formats.finds import Creature
from tracker.library.formats.forge_features import FORMAT, Build, Json, active, price, size, table
from tracker.library.schema import build
from tracker.model.sheet import Sheet


def recognizes(document: Json) -> bool:
    return "encounterValue" in document


def read(monster: Json, malice: Sequence[Json] = ()) -> Creature:
    level = int(monster["level"])
    made = Build(list(active(monster["features"], level)), level, monster["characteristics"])
    organization, role = monster["role"]["organization"], monster["role"]["type"]
    retainer = organization == "Retainer"
    features = [made.feature(data["ability"]) for data in made.data("Ability")]
    shared = [
        _malice(feature, made)
        for feature in [*made.features, *malice]
        if feature["type"] in ("Malice", "Malice Ability")
        and feature["data"].get("echelon", 1) <= made.echelon
    ]
    features += as_malice(shared) + made.traits()
    own = abilities(features if retainer else map(_with_tests, features))
    modes = monster["speed"]["modes"]
    movement = modes if isinstance(modes, str) else ", ".join(modes)
    fields = {
        "name": monster["name"],
        "level": level,
        "role": " ".join(word for word in (organization, role) if not word.startswith("No ")),
        "stamina": int(monster["stamina"]) + made.bonus("Stamina"),
        "characteristics": made.characteristics,
        "immunities": made.damage_modifiers("Immunity"),
        "weaknesses": made.damage_modifiers("Weakness"),
        "size": size(monster["size"]),
        "speed": f"{monster['speed']['value']}{f' ({movement})' if movement else ''}",
        "stability": monster["stability"],
        "recoveries": RETAINER_RECOVERIES if retainer else None,
        "minion": organization == "Minion",
        "with_captain": monster.get("withCaptain") or "",
        "ev": monster["encounterValue"],
        "free_strike": monster["freeStrikeDamage"],
        "text": ". ".join(filter(None, [", ".join(monster["keywords"]), *made.notes()])),
        "abilities": own,
        **trait_numbers(own),
    }
    return Creature(build(Sheet, fields), "heroes" if retainer else "foes", FORMAT)


def _malice(feature: Json, made: Build) -> Feature:
    data = feature["data"]
    if "ability" in data:
        return made.feature(data["ability"])
    sections = [
        Passage(section) if isinstance(section, str) else table(section) for section in data["sections"]
    ]
    return Feature(feature["name"], "malice", sections, cost=price(data["cost"], data))


def _with_tests(feature: Feature) -> Feature:
    """A monster rolls with a flat bonus, so a roll that names a characteristic is its targets' test."""
    return feature._replace(sections=list(_tests(feature.sections)))


def _tests(sections: Sequence[Passage | Table]) -> Iterator[Passage | Table]:
    said = ""
    for section in sections:
        if isinstance(section, Passage):
            said = section.text
        elif section.roll[:1].isalpha():
            if " test" not in said:
                yield Passage(f"Each target makes its {section.roll.replace(' or ', ' test or ')} test.")
            section = section._replace(roll="")
        elif section.roll == "0" and " test" in said:
            section = section._replace(roll="")
        yield section
