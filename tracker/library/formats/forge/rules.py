"""The rules that an export states as data: condition immunities and roll modifiers, some at a threshold."""

from collections import defaultdict
from collections.abc import Iterator

from tracker.library.formats.features import prose
from tracker.library.formats.forge.build import Career
from tracker.library.formats.forge.choices import Json, active
from tracker.library.formats.forge.traits import description, heroic_resource, trait_name
from tracker.model import limits
from tracker.model.rule_tests import PEAK
from tracker.model.terms import CHARACTERISTICS, CONDITIONS

_EDGES = ("edge", "double edge", "bane", "double bane")
_MANEUVERS = ("grab", "escape grab", "knockback")


def sheet_rules(made: Career) -> tuple[list[Json], set[str]]:
    """And the traits of which they say all. Other rules are named apart, so that the words are still read."""
    by_trait: defaultdict[str, list[Json]] = defaultdict(list)
    wordy = set()
    for root in filter(made.works, made.features):
        for feature, tests in _within(root, made):
            rule = _rule(feature, tests)
            by_trait[trait_name(root)] += [rule] if rule else []
            if (description(feature) or not rule) and _may_say_more(feature):
                wordy.add(trait_name(root))
    rules = [
        {"name": (f"{name} (modifier)" if name in wordy else name)[: limits.NAME_LENGTH], **rule}
        for name, own in by_trait.items()
        for rule in own
    ]
    return rules[: limits.RULES // 2], {name for name, own in by_trait.items() if own} - wordy


def _may_say_more(feature: Json) -> bool:
    if feature["type"] == "Multiple Features":
        return bool(description(feature))
    return feature["type"] != "Condition Immunity" or not _rule(feature, [])


def _within(root: Json, made: Career) -> Iterator[tuple[Json, list[str]]]:
    """A feature, or those that it gives while the heroic resource is high enough."""
    data, resource = root["data"], heroic_resource(made)
    counted = ("", resource["name"]) if resource else ()
    if root["type"] != "Heroic Resource Threshold" or data["resource"] not in counted:
        yield root, []
    elif data["level"] <= made.level:
        held = [f"{PEAK} >= {int(data['value'])}"]
        yield from ((feature, held) for feature in active([data["feature"]], made.level))


def _rule(feature: Json, tests: list[str]) -> Json | None:
    data = feature["data"]
    if feature["type"] == "Condition Immunity":
        names = [name.lower() for name in data["conditions"] if name.lower() in CONDITIONS]
        return {"if": tests, "do": "; ".join(f"immune {name}" for name in names)} if names else None
    if feature["type"] == "Roll Modifier" and data["modifier"].lower() in _EDGES:
        return _roll_modifier(data, tests)
    return None


def _roll_modifier(data: Json, tests: list[str]) -> Json | None:
    edge, roll = data["modifier"].lower(), data.get("rollType", "Test").lower()
    skills = " or ".join([*data.get("skills", []), *data.get("skillLists", [])])
    asked = (skills and f"With {skills}", prose(data.get("condition") or "").rstrip("."))
    ask = " ".join(f"{words}?" for words in asked if words)
    if roll in _MANEUVERS:
        return {"if": [f"named {roll}", *tests], "ask": ask, "do": f"{edge} on ability rolls"}
    if roll in ("ability roll", "strike"):
        return {"if": tests, "ask": ask, "do": f"{edge} on {roll}s"}
    if roll != "test":
        return None
    scores = [name.lower() for name in data.get("characteristics", []) if name.lower() in CHARACTERISTICS]
    # No skill helps with a test that an enemy forces.
    chosen = ["not other enemy"] if ask and "resist" not in ask else []
    which = " ".join([" or ".join(scores), "tests"]).strip()
    return {"if": [*tests, *chosen], "ask": ask, "do": f"{edge} on {which}"}
