"""The creatures that come with a hero: summons, companions, retainers and fixtures."""

import re
from collections.abc import Iterator
from contextlib import suppress

from tracker.library.files import BadInput
from tracker.library.formats.finds import Creature, Find, Unusable
from tracker.library.formats.forge import monster
from tracker.library.formats.forge.build import Career
from tracker.library.formats.forge.choices import Json, active, made_up, up_to
from tracker.library.formats.oddities import WRONG_SHAPE, cause_of
from tracker.model import limits
from tracker.model.ability import Ability
from tracker.model.terms import CHARACTERISTICS
from tracker.model.words import clean, fold

_SERVANTS = ("Summon", "Summon Choice", "Fixture")
_KINDS = (*_SERVANTS, "Companion", "Retainer")
_COMPANION_GROWTH = {4: ("might", "intuition"), 7: CHARACTERISTICS, 10: ("might", "intuition")}


def followers(hero: Career, name: str, shared: list[Ability]) -> Iterator[Find]:
    """`shared` are the hero's abilities that a companion can use."""
    for feature in hero.features:
        for stored in _stored(feature):
            try:
                follower = _follower(feature["type"], stored, hero)
            except (BadInput, *WRONG_SHAPE) as error:
                yield Unusable(clean(f"{name}'s {feature['name']}: {cause_of(error)}."), broken=True)
            else:
                role = f"{follower.sheet.role} of {name}"
                sheet = follower.sheet.but(role=role, ev=None, follower=True)
                if feature["type"] in _SERVANTS:
                    own = {fold(it.name) for it in sheet.abilities}
                    lent = [it for it in shared if sheet.is_companion and fold(it.name) not in own]
                    sheet = sheet.but(master=name, abilities=(*sheet.abilities, *lent)[: limits.ABILITIES])
                yield follower._replace(sheet=sheet, side="heroes", owner=name)


def gifts(features: list[Json], level: int) -> Iterator[Json]:
    """The features that a hero's creatures hand to the hero."""
    for feature in features:
        for stored in _stored(feature):
            with suppress(*WRONG_SHAPE):  # `followers` reports it.
                theirs = active(_features(stored, level), level)
                yield from [each["data"]["feature"] for each in theirs if each["type"] == "For Controller"]


def _stored(feature: Json) -> list[Json]:
    data = feature["data"] if feature["type"] in _KINDS else {}
    stored = data.get("summons") or data.get("selected") or data.get("fixture") or []
    return stored if isinstance(stored, list) else [stored]


def _features(stored: Json, level: int) -> list[Json]:
    info = stored.get("info", {})
    gained = [each for step in (3, 6, 10) if step <= level for each in info.get(f"level{step}", [])]
    return [*stored.get("monster", stored).get("features", []), *gained]


def _follower(kind: str, stored: Json, hero: Career) -> Creature:
    if kind in ("Companion", "Retainer"):
        return monster.read(stored, {})
    if kind == "Fixture":
        return monster.read(_fixture(stored, hero.level), {}, hero)
    summon, info = stored["monster"], stored["info"]
    features = _features(stored, hero.level)
    organization = summon["role"]["organization"]
    if organization == "Minion":
        features += [
            each for data in hero.data("Summon Formation") for each in data.get("minionFeatures", [])
        ]
        features += _improvement(info, hero)
    if organization == "Companion":
        grown = [name for level, names in _COMPANION_GROWTH.items() if level <= hero.level for name in names]
        features += [made_up("Characteristic Bonus", characteristic=name, value=1) for name in grown]
        features += [
            made_up("Bonus", field=it, value=hero.from_kit(it.lower())) for it in ("Speed", "Stability")
        ]
    elif info.get("cost"):
        features.append(made_up("Text", "Summoning", f"Costs {info['cost']} for {info.get('count', 1)}."))
    return monster.read(
        summon | {"features": features, "name": stored.get("name") or summon["name"]}, {}, hero
    )


def _improvement(info: Json, hero: Career) -> list[Json]:
    """The Stamina that a summoner's minions gain, which the export has only as tables in its text."""
    row = "Signature" if info.get("isSignature") else f"{int(info.get('cost', 0))}-Essence"
    tables = " ".join(feature["description"] for feature in hero.of("Package Content"))
    stamina = sum(map(int, re.findall(rf"(?i)\| {row} Minion *\| Stamina \+(\d{{1,3}})", tables)))
    words = f"Its Stamina includes +{stamina} for its summoner's level."
    return [made_up("Bonus", "Minion Improvement", words, field="Stamina", value=stamina)] if stamina else []


def _fixture(fixture: Json, level: int) -> Json:
    """As a monster that does not move."""
    return {
        "name": fixture["name"],
        "level": 0,
        "role": {"organization": "Fixture", "type": fixture["role"]["type"]},
        "keywords": [],
        "encounterValue": 0,
        "size": fixture["size"],
        "speed": {"value": 0, "modes": []},
        "stamina": fixture["baseStamina"] + level,
        "stability": 0,
        "freeStrikeDamage": 0,
        "characteristics": [],
        "features": up_to(level, fixture),
    }


def _minions(hero: Career) -> list[tuple[str, Json]]:
    """Each that the hero can call: its name, and its cost and number. `followers` reports the broken."""
    found = {}
    for stored in (each for feature in hero.features for each in _stored(feature)):
        with suppress(*WRONG_SHAPE):
            if stored["monster"]["role"]["organization"] == "Minion":
                info = stored["info"]
                numbers = {"cost": int(info["cost"]), "count": int(info["count"])}
                found[clean(stored.get("name") or stored["monster"]["name"])] = info | numbers
    return list(found.items())


def calls(hero: Career) -> list[Json]:
    """An ability for each minion, since Call Forth names none."""
    return [
        {"name": f"Call {name}", "cost": info["cost"], "effect": f"summon {info['count']} {name}"}
        for name, info in _minions(hero)
    ]


def _in_horde(hero: Career) -> bool:
    return any(feature["name"] == "Horde Formation" for feature in hero.features)


def max_minions(hero: Career) -> int | None:
    """The export has this, too, only in its text."""
    text = " ".join(feature["description"] for feature in hero.features)
    if not (usual := re.search(r"a maximum of (\d{1,3}) minions", text)):
        return None
    return int(usual[1]) + sum(
        map(int, re.findall(r"maximum number of minions increases by (\d{1,3})", text))
    )


def free_calls(hero: Career) -> list[Json]:
    """The signature minions that come for nothing: so many in all, and not of each kind."""
    more = sum("one additional signature minion" in it["description"] for it in hero.of("Package Content"))
    counts = {"fight start": 2, "turn start": (4 if _in_horde(hero) else 3) + more}
    return [
        {"name": f"Free {name}", "when": moment, "either": True, "do": f"summon {count} {name}"}
        for name, info in _minions(hero)
        for moment, count in counts.items()
        if info.get("isSignature")
    ]
