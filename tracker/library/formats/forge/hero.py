"""A Forge Steel hero, and the creatures that come with them."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from tracker.library.files import BadInput
from tracker.library.formats.features import abilities, prose
from tracker.library.formats.finds import Creature, Find
from tracker.library.formats.forge.bonuses import hero_features, moving_rules
from tracker.library.formats.forge.build import FORMAT, Career
from tracker.library.formats.forge.choices import Json, active, as_treasure, despite_oddities, made_up, up_to
from tracker.library.formats.forge.followers import calls, followers, free_calls, gifts, max_minions
from tracker.library.formats.forge.rules import sheet_rules
from tracker.library.formats.forge.traits import heroic_resource, notes, strangers, traits
from tracker.library.schema import build
from tracker.model.ability import Ability
from tracker.model.dice import formula
from tracker.model.errors import TrackerError
from tracker.model.sheet import Sheet
from tracker.model.words import clean

_ONCE = {"Per Round": "round", "Per Encounter": "encounter", "At Will": "unlimited"}
_USUAL_SPEED = 5
_PRAYER = "conduit-prayer"


def recognizes(document: Json) -> bool:
    return "class" in document and "state" in document


def read(hero: Json) -> list[Find]:
    if not hero["class"]:
        raise BadInput("this hero has no class yet. Choose one in Forge Steel and export it again.")
    level = int(hero["class"]["level"])
    custom = {each["abilityID"]: each for each in hero.get("abilityCustomizations", [])}
    features = active(_roots(hero, level), level)
    features += active([*gifts(features, level), *_class_abilities(hero["class"], features)], level)
    features = _without_idle_prayers(features)

    def make(features: list[Json]) -> tuple[Creature, Career]:
        features = [_customized(each, custom.get(str(each.get("id")), {})) for each in features]
        made = Career(features, level, hero["class"]["characteristics"])
        return _creature(hero, made, custom), made

    (creature, made), remarks = despite_oddities(features, make)
    sheet = creature.sheet
    if sheet.health is None:
        remarks.append("no feature gives any Stamina, so set max_health")
    totals = {"Stamina": sheet.health or 0, "Stability": sheet.stability, "Recoveries": sheet.recoveries or 0}
    totals["Speed"] = int(sheet.speed.split()[0])
    return [
        creature._replace(remarks=(*creature.remarks, *remarks)),
        *followers(replace(made, totals=totals), sheet.name, _shared(sheet, made, hero["class"], custom)),
    ]


def _creature(hero: Json, made: Career, custom: dict[str, Json]) -> Creature:
    state = hero["state"]
    resource, odd_gains = _resource(made)
    own, remarks = abilities(hero_features(made, custom) + traits(made))
    rules, said = sheet_rules(made)
    lives = filter(None, (data["selected"] for data in made.data("Ancestry Choice")))
    former = [feature for life in lives for feature in life["features"]]
    fields = {
        "name": hero["name"] or f"Unnamed {hero['class']['name']}",
        "level": made.level,
        "role": " ".join(part["name"] for part in (hero.get("ancestry"), hero["class"]) if part),
        "stamina": max(0, made.from_kit("stamina") * made.echelon + made.bonus("Stamina")) or None,
        "size": made.size([each["data"]["size"] for each in former if each["type"] == "Size"]),
        "speed": made.speed(_USUAL_SPEED, []),
        "stability": max(0, made.from_kit("stability") + made.bonus("Stability")),
        "resource": resource,
        "recoveries": max(0, made.bonus("Recoveries")),
        "max_minions": max_minions(made),
        "victories": state.get("victories", 0),
        "xp": state.get("xp", 0),
        "wounds": state["staminaDamage"],
        "temp": state.get("staminaTemp", 0),
        "surges": state.get("surges", 0),
        "recoveries_used": state["recoveriesUsed"],
        "text": " ".join([*notes(made), *_conditions(state), *odd_gains]),
        "rules": [*rules, *moving_rules(made), *free_calls(made)],
        "abilities": [*(it.but(text_runs=True) if it.name in said else it for it in own), *calls(made)],
        **made.defences(),
    }
    return Creature(build(Sheet, fields), "heroes", FORMAT, remarks=remarks + strangers(made))


def _roots(hero: Json, level: int) -> list[Any]:
    culture, state = hero.get("culture") or {}, hero["state"]
    roots = [culture.get(aspect) for aspect in ("language", "environment", "organization", "upbringing")]
    for part in (hero.get("ancestry"), hero.get("career"), hero.get("complication"), hero):
        roots += (part or {}).get("features", [])
    for owner in (hero["class"], *(each for each in hero["class"]["subclasses"] if each["selected"])):
        roots += up_to(level, owner)
    roots += [made_up("Title", selected=[title]) for title in state.get("titles", [])]
    roots += map(as_treasure, state.get("inventory", []))
    written = {"Notes": state.get("notes"), "Inventory": state.get("inventoryText")}
    return roots + [made_up("Text", name, words) for name, words in written.items() if words]


def _without_idle_prayers(features: list[Json]) -> list[Json]:
    """A domain comes with its prayer effect, which a censor cannot use until a feature lets them."""
    prays = [it for it in features if it["data"].get("tag") == _PRAYER]
    granted = any("use a conduit domain effect" in it["description"] for it in features)
    if granted or any(it["type"] == "Package" for it in prays):
        return features
    return [it for it in features if it not in prays]


def _shared(sheet: Sheet, made: Career, hero_class: Json, custom: dict[str, Json]) -> list[Ability]:
    """The class's abilities, less the kit's and those for the beastheart alone."""
    of_kits = active([feature for kit in made.kits for feature in kit["features"]], made.level)
    barred = [it["data"].get("ability") for it in of_kits]
    names = {
        clean(str(custom.get(key, {}).get("name") or it.get("name")))
        for key, it in _abilities_by_id(hero_class).items()
        if it not in barred
    }
    theirs = (it for it in sheet.abilities if it.name.removesuffix(" (ranged)") in names)
    return [it for it in theirs if it.action != "passive" and "beastheart" not in it.keywords]


def _abilities_by_id(hero_class: Json) -> dict[str, Json]:
    owners = [hero_class, *hero_class["subclasses"]]
    by_level = [
        each for owner in owners for each in active(up_to(10, owner), 10) if each["type"] == "Ability"
    ]
    pool = [each["data"].get("ability") for each in by_level]
    pool += [ability for owner in owners for ability in owner.get("abilities", [])]
    return {str(ability.get("id")): ability for ability in pool if isinstance(ability, dict)}


def _class_abilities(hero_class: Json, features: list[Json]) -> Iterator[Json]:
    """The abilities that were picked by their ids, as features."""
    by_id = _abilities_by_id(hero_class)
    for choice in features:
        picked = choice["data"].get("selectedIDs") if choice["type"] == "Class Ability" else None
        for wanted in map(str, picked if isinstance(picked, list) else []):
            if wanted in by_id:
                yield made_up("Ability", by_id[wanted].get("name", ""), ability=by_id[wanted])
            else:
                yield made_up("Text", choice["name"], f"The export names {wanted} and does not hold it.")


def _customized(feature: Json, custom: Json) -> Json:
    """The player's own name and words for a trait."""
    words = f"{custom.get('description') or feature['description']} {custom.get('notes') or ''}".strip()
    return feature | {"name": custom.get("name") or feature["name"], "description": words}


def _conditions(state: Json) -> list[str]:
    conditions = [
        f"{each.get('text') or each['type']} ({each['ends']})" for each in state.get("conditions", [])
    ]
    return [f"When exported: {', '.join(conditions)}."] if conditions else []


def _resource(made: Career) -> tuple[Json | None, list[str]]:
    """The heroic resource, and words for any gain that is not a number or dice."""
    feature = heroic_resource(made)
    if not feature:
        return None, []
    name, data = feature["name"], feature["data"]
    added = made.data("Heroic Resource Gain")
    domains = [domain for choice in made.data("Domain") for domain in choice["selected"]]
    gains = data["gains"] + added
    gains += [
        gain for domain in domains for gain in domain.get("resourceGains", []) if gain["resource"] == name
    ]
    replaced = {tag for gain in added for tag in gain.get("replacesTags", [])}
    gains = [gain for gain in gains if gain.get("tag") not in replaced]
    odd = [gain for gain in gains if not _is_formula(str(gain["value"]))]
    starts = [gain for gain in gains if gain not in odd and gain.get("tag", "").startswith("start")]
    discount = re.search(r"costs (\d) (?:less|fewer)", data.get("details", ""))
    resource = {
        "name": name.lower(),
        "value": data.get("value", 0),
        "tracked": False,
        "per_turn": starts[-1]["value"] if starts else None,
        "negative": data.get("canBeNegative", False),
        "edge_discount": discount[1] if discount else 0,
        "triggers": [
            {"when": prose(gain["trigger"]), "gain": gain["value"], "once": _once(gain)}
            for gain in gains
            if gain not in odd and gain not in starts
        ],
    }
    return resource, [f"{gain['trigger']}: {gain['value']} {name.lower()}." for gain in odd]


def _is_formula(text: str) -> bool:
    try:
        formula(text)
    except TrackerError:
        return False
    return True


def _once(gain: Json) -> str:
    """Older exports say how often only in the trigger's wording."""
    if gain.get("frequency") in _ONCE:
        return _ONCE[gain["frequency"]]
    trigger = gain["trigger"].lower()
    return "unlimited" if "first time" not in trigger else "round" if "round" in trigger else "encounter"
