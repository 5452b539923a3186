"""A Forge Steel hero. The export stores choices, and every number has to be worked out from them."""

import re

from tracker.library.files import BadInput
from tracker.library.formats.features import abilities, prose
from tracker.library.formats.finds import Creature
from tracker.library.formats.forge_abilities import hero_features, kits
from tracker.library.formats.forge_features import FORMAT, Build, Json, active, of_item, of_title, size, up_to
from tracker.library.schema import build
from tracker.model.dice import formula
from tracker.model.errors import TrackerError
from tracker.model.sheet import Sheet

_ONCE = {"Per Round": "round", "Per Encounter": "encounter", "At Will": "unlimited"}


def recognizes(document: Json) -> bool:
    return "class" in document and "state" in document


def read(hero: Json) -> Creature:
    if not hero["class"]:
        raise BadInput("this hero has no class yet. Choose one in Forge Steel and export it again.")
    level, state = int(hero["class"]["level"]), hero["state"]
    made = Build(list(active(_roots(hero, level), level)), level, hero["class"]["characteristics"])

    def from_kit(field: str) -> int:
        return max((int(kit[field]) for kit in kits(made)), default=0)

    speed = max((int(data["speed"]) for data in made.data("Speed")), default=5)
    resource, odd_gains = _resource(made)
    fields = {
        "name": hero["name"] or f"Unnamed {hero['class']['name']}",
        "level": level,
        "role": " ".join(part["name"] for part in (hero.get("ancestry"), hero["class"]) if part),
        "stamina": from_kit("stamina") * made.echelon + made.bonus("Stamina"),
        "characteristics": made.characteristics,
        "immunities": made.damage_modifiers("Immunity"),
        "weaknesses": made.damage_modifiers("Weakness"),
        "size": next((size(data["size"]) for data in made.data("Size")), "1M"),
        "speed": str(speed + from_kit("speed") + made.bonus("Speed")),
        "stability": max(0, from_kit("stability") + made.bonus("Stability")),
        "save_on": min([6, *(data["value"] for data in made.data("Save Threshold"))]),
        "resource": resource,
        "recoveries": made.bonus("Recoveries"),
        "recovery_bonus": made.bonus("Recovery Value"),
        "victories": state.get("victories", 0),
        "wounds": state["staminaDamage"],
        "temp": state.get("staminaTemp", 0),
        "surges": state.get("surges", 0),
        "recoveries_used": state["recoveriesUsed"],
        "text": " ".join([*made.notes(), *_notes(made, state), *odd_gains]),
        "abilities": abilities(hero_features(hero, made) + made.traits()),
    }
    return Creature(build(Sheet, fields), "heroes", FORMAT)


def _roots(hero: Json, level: int) -> list[Json | None]:
    culture, state = hero.get("culture") or {}, hero["state"]
    roots = [culture.get(aspect) for aspect in ("language", "environment", "organization", "upbringing")]
    for part in (hero.get("ancestry"), hero.get("career"), hero.get("complication"), hero):
        roots += (part or {}).get("features", [])
    for owner in (hero["class"], *(each for each in hero["class"]["subclasses"] if each["selected"])):
        roots += up_to(level, owner)
    roots += [feature for title in state.get("titles", []) for feature in of_title(title)]
    return roots + [feature for item in state.get("inventory", []) for feature in of_item(item, level)]


def _notes(made: Build, state: Json) -> list[str]:
    notes = [f"Adds {bonus} to saving throws."] if (bonus := made.bonus("Save")) else []
    conditions = [
        f"{each.get('text') or each['type']} ({each['ends']})" for each in state.get("conditions", [])
    ]
    return notes + ([f"When exported: {', '.join(conditions)}."] if conditions else [])


def _resource(made: Build) -> tuple[Json | None, list[str]]:
    """The heroic resource, and words for any gain that is not a number or dice."""
    found = [feature for feature in made.features if feature["type"] == "Heroic Resource"]
    feature = next((each for each in found if each["data"].get("type", "heroic") == "heroic"), None)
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
