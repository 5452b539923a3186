"""The card's words for every feature that is more than a number on the sheet."""

from collections import Counter, defaultdict

from tracker.library.formats.features import Feature, Passage
from tracker.library.formats.forge.build import Career, size
from tracker.library.formats.forge.choices import Json, active
from tracker.library.formats.oddities import as_text, spelt_out

# What these hold speaks for them. Their own descriptions tell the player how to choose.
_CHOICES = (
    *("Choice", "Perk", "Domain", "Domain Feature", "Ancestry Feature Choice", "Item Choice", "Title"),
    *("Tagged Feature", "Tagged Feature Choice", "Switch Options", "Switch Value", "Class Ability"),
    *("Ability", "Malice", "Malice Ability"),
)
_APPLIED = (
    *("Ability Cost", "Ability Damage", "Ability Distance", "Ability Keyword", "Characteristic Bonus"),
    *("Damage Modifier", "Heroic Resource Gain", "Movement Mode", "Save Threshold", "Size", "Speed"),
)
_APPLIED_FIELDS = (
    *("Stamina", "Recoveries", "Recovery Value", "Speed", "Stability", "Save", "Rolled Damage"),
    *("Free Strike Damage", "Ancestry Points"),
)
_BACKGROUND = {
    "Skill Choice": "Skills",
    "Skill": "Skills",
    "Skill Cancel Choice": "Lost skills",
    "Language Choice": "Languages",
    "Language": "Languages",
    "Proficiency": "Equipment",
    "Kit": "Kit",
    "Ancestry Choice": "Former life",
    "Follower": "Followers",
}
_WORDS_ALONE = (
    *("Text", "Multiple Features", "Add-On", "Package", "Package Content", "Summon Formation"),
    *("Summon", "Summon Choice", "Companion", "Retainer", "Fixture", "For Controller"),
)
_DESCRIBED = (
    *("Bonus", "Condition Immunity", "Roll Modifier", "Heroic Resource", "Heroic Resource Threshold"),
    *("Toggle", "Treasure"),
)


def strangers(made: Career) -> tuple[str, ...]:
    """A remark for each feature of a kind that is new to us."""
    known = {*_CHOICES, *_APPLIED, *_BACKGROUND, *_WORDS_ALONE, *_DESCRIBED}
    new = (feature for feature in made.features if feature["type"] not in known)
    return tuple(as_text(it["name"], f'its kind, "{it["type"]}", is new to the tracker') for it in new)


def trait_name(feature: Json) -> str:
    return str((feature.get("treasure") or {}).get("name") or feature["name"] or "Unnamed feature")


def traits(made: Career) -> list[Feature]:
    """One for each name, and one for each treasure."""
    said: defaultdict[str, list[str]] = defaultdict(list)
    for feature in made.features:
        if feature["type"] not in (*_CHOICES, *_BACKGROUND) and not _is_in_an_ability(feature, made):
            name = trait_name(feature)
            words = " ".join(filter(None, [description(feature), _shown(feature, made)]))
            if words:
                said[name].append(words if feature["name"] in (name, "") else f"{feature['name']}: {words}")
    for item in made.of("Treasure"):
        said[item["name"] or "Unnamed feature"] += _treasure_numbers(item, made)
    said["Background"] += _background(made)
    return [
        Feature(name, "passive", [Passage(words) for words in dict.fromkeys(lines)])
        for name, lines in said.items()
        if lines
    ]


def notes(made: Career) -> list[str]:
    """What belongs at the head of the card."""
    features = made.working("Condition Immunity")
    immune = dict.fromkeys(name.lower() for each in features for name in each["data"]["conditions"])
    return [f"Cannot be {', '.join(immune)}."] if immune else []


def _is_in_an_ability(feature: Json, made: Career) -> bool:
    return feature["type"] == "Package Content" and any(
        section.get("tag") == feature["data"]["tag"]
        for data in made.data("Ability")
        for section in data["ability"]["sections"]
    )


def description(feature: Json) -> str:
    if feature["type"] == "Multiple Features":
        names = ", ".join(str(part.get("name")) for part in feature["data"]["features"] if part)
        return "" if feature["description"] == names else str(feature["description"])
    return str(feature["description"])


def _shown(feature: Json, made: Career) -> str:
    kind, data = feature["type"], feature["data"]
    if kind in _APPLIED or (kind == "Bonus" and data["field"] in _APPLIED_FIELDS):
        return ""
    if kind == "Bonus" and data["field"].startswith("Forced Movement"):
        return "" if feature.get("treasure") else f"{_meaning(feature, made)} The tiers include it."
    return _meaning(feature, made)


def _meaning(feature: Json, made: Career) -> str:
    """What a feature's data says."""
    data = feature["data"]
    match feature["type"]:
        case kind if kind in _WORDS_ALONE or kind in _CHOICES:
            return f"Gains {data['ability']['name']}." if kind == "Ability" else ""
        case "Bonus":
            return f"{data['field']} {made.value(data):+}."
        case "Ability Damage" | "Ability Distance":
            return f"{_to_abilities(feature)} {made.value(data):+}."
        case "Condition Immunity":
            return f"Cannot be {', '.join(data['conditions']).lower()}."
        case "Damage Modifier":
            each = [f"{it['damageType']} {it['type'].lower()} {made.value(it)}." for it in data["modifiers"]]
            return " ".join(each)
        case "Size":
            return f"Size {size(data['size'])}."
        case "Roll Modifier":
            scope = [it for key in ("characteristics", "skills", "skillLists") for it in data.get(key, [])]
            narrowed = f" ({', '.join(scope)})" if scope else ""
            when = f": {data['condition'].rstrip('.')}" if data.get("condition") else ""
            return f"{data['modifier']} on {data.get('rollType', 'Test')}{narrowed}{when}."
        case "Heroic Resource":
            return _resource(feature, made)
        case "Heroic Resource Threshold":
            held = f"{data['value']} or more {data['resource'] or 'of the heroic resource'}"
            return f"With {held}: {_all_of(data['feature'], made)}" if data["level"] <= made.level else ""
        case "Toggle":
            state, other = ("on", "Unchecked") if data.get("checked") else ("off", "Checked")
            switch = f"{data.get('condition', '')} ({state} when exported)."
            words = _all_of(data.get(f"feature{other}"), made)
            return f"{switch} Once that changes: {words}" if words else switch
        case "Treasure":
            count = f"Carries {data['count']}. " if data.get("count", 1) != 1 else ""
            return f"{count}{data.get('effect') or data.get('description') or 'A treasure.'}"
    return f"{feature['type']} ({spelt_out(data)})." if spelt_out(data) else f"{feature['type']}."


def _all_of(root: Json | None, made: Career) -> str:
    parts = [(description(feature), _meaning(feature, made)) for feature in active([root], made.level)]
    return " ".join(words for pair in parts for words in pair if words)


def _to_abilities(feature: Json) -> str:
    data, what = feature["data"], feature["type"].removeprefix("Ability ").lower()
    typed = "" if data.get("damageType", "Damage") == "Damage" else f"{data['damageType'].lower()} "
    return f"{' '.join(data['keywords']) or 'All'} abilities' {typed}{what}"


def _treasure_numbers(item: Json, made: Career) -> list[str]:
    totals: Counter[str] = Counter()
    for feature in made.features:
        if feature.get("treasure") is item["treasure"]:
            if feature["type"] == "Bonus":
                totals[feature["data"]["field"]] += made.value(feature["data"])
            elif feature["type"] in ("Ability Damage", "Ability Distance"):
                totals[_to_abilities(feature)] += made.value(feature["data"])
    gives = ", ".join(f"{what} {amount:+}" for what, amount in totals.items())
    if not made.works(item):
        return [f"Gives nothing, since the kit has no such equipment. {gives and f'Left out: {gives}.'}"]
    return [f"Counted as far as the kit and other treasures allow: {gives}."] if gives else []


def _resource(feature: Json, made: Career) -> str:
    """The sheet counts the first heroic one. Others are words."""
    data = feature["data"]
    if feature is heroic_resource(made):
        return str(data.get("details", ""))
    gains = [f"{gain['trigger'].rstrip('.')}: {gain['value']}." for gain in data["gains"]]
    return " ".join(
        [f"A resource, at {data.get('value', 0)} when exported.", *gains, data.get("details", "")]
    )


def heroic_resource(made: Career) -> Json | None:
    resources = made.of("Heroic Resource")
    return next((each for each in resources if each["data"].get("type", "heroic") == "heroic"), None)


def _background(made: Career) -> list[str]:
    named: defaultdict[str, list[str]] = defaultdict(list)
    for feature in made.features:
        if label := _BACKGROUND.get(feature["type"]):
            for key in ("selected", "skill", "language", "weapons", "armor", "follower"):
                chosen = feature["data"].get(key) or []
                for one in chosen if isinstance(chosen, list) else [chosen]:
                    name = one if isinstance(one, str) else one.get("name") or one.get("type")
                    if name and name not in named[label]:
                        named[label].append(name)
    lines = [f"{label}: {', '.join(names)}." for label, names in named.items()]
    disengage = made.from_kit("disengage")
    return [*lines, f"The kit's Disengage {disengage:+}."] if disengage else lines
