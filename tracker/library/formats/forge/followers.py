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
from tracker.model.rule import Rule
from tracker.model.sheet import Sheet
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
                sheet = follower.sheet.but(
                    role=role, ev=None, follower=True, object=feature["type"] == "Fixture"
                )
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
    name = stored.get("name") or summon["name"]
    creature = monster.read(summon | {"features": features, "name": name}, {}, hero)
    if organization == "Minion":
        return creature._replace(sheet=_hardened(creature.sheet, info, hero))
    return creature


def _boosts(info: Json, hero: Career) -> Iterator[tuple[int, str]]:
    """Each gain of Stamina for a summoner's minion, with its text. The export has these only as tables."""
    row = "Signature" if info.get("isSignature") else f"{int(info.get('cost', 0))}-Essence"
    for text in (feature["description"] for feature in hero.of("Package Content")):
        if gain := re.search(rf"(?i)\| {row} Minion *\| Stamina \+(\d{{1,3}})", text):
            yield int(gain[1]), text


def _hardened(sheet: Sheet, info: Json, hero: Career) -> Sheet:
    """Each gain of Stamina also makes its scores count one higher against potencies, up to a limit."""
    scores = {name: sheet.score(name) for name in CHARACTERISTICS}
    for _, text in _boosts(info, hero):
        if most := re.search(r"potencies \(to a maximum value of (\d)", text):
            scores = {name: it + 1 if it < int(most[1]) else it for name, it in scores.items()}
    gains = {name: it - sheet.score(name) for name, it in scores.items()}
    do = "; ".join(f"+{gain} {name} against potencies" for name, gain in gains.items() if gain)
    return sheet.but(rules=(*sheet.rules, Rule(name="Hardened", do=do))) if do else sheet


def _improvement(info: Json, hero: Career) -> list[Json]:
    stamina = sum(gain for gain, _ in _boosts(info, hero))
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
            if (kind := stored["monster"]["role"]["organization"]) in ("Minion", "Champion"):
                info = stored["info"]
                numbers = {"cost": int(info["cost"]), "count": int(info["count"])}
                found[clean(stored.get("name") or stored["monster"]["name"])] = (
                    info | numbers | {"kind": kind}
                )
    return list(found.items())


def calls(hero: Career) -> list[Json]:
    """An ability for each minion, champion and fixture, since the features that bring them name none."""
    found = [_call(name, info) for name, info in _minions(hero)]
    for feature in hero.of("Fixture"):
        with suppress(*WRONG_SHAPE):
            name = clean(feature["data"]["fixture"]["name"])
            found.append(
                {"name": f"Call {name}", "action": "maneuver", "once": "fight", "effect": f"summon 1 {name}"}
            )
    return found


def _call(name: str, info: Json) -> Json:
    """A champion comes once between Victories. Signature minions come one for each essence."""
    count = f"{info['count']} + extra cost" if info.get("isSignature") else info["count"]
    once = "fight" if info["kind"] == "Champion" else None
    effect = f"summon {count} {name}"
    return {
        "name": f"Call {name}",
        "cost": info["cost"],
        "keywords": ["call"],
        "once": once,
        "effect": effect,
    }


def _called_each_turn(hero: Career) -> int:
    """Three, unless a feature's text says four."""
    return (
        4 if any("up to four of your signature minions" in it["description"] for it in hero.features) else 3
    )


def max_minions(hero: Career) -> int | None:
    """The export has this, too, only in its text."""
    text = " ".join(feature["description"] for feature in hero.features)
    if not (usual := re.search(r"a maximum of (\d{1,3}) minions", text)):
        return None
    more = re.findall(r"maximum number of minions increases by (\d{1,3})", text)
    return sum(map(int, [usual[1], *more]))


def free_calls(hero: Career) -> list[Json]:
    """The signature minions that come for nothing: so many in all, and not of each kind."""
    more = sum("one additional signature minion" in it["description"] for it in hero.of("Package Content"))
    counts = {"fight start": 2, "turn start": _called_each_turn(hero) + more}
    return [
        {"name": f"Free {name}", "when": moment, "either": True, "do": f"summon {count} {name}"}
        for name, info in _minions(hero)
        for moment, count in counts.items()
        if info.get("isSignature")
    ]
