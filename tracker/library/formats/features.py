"""Draw Steel features in the shape that every outside format shares, and the abilities that they become."""

import re
from collections.abc import Iterable, Sequence
from operator import itemgetter
from textwrap import wrap
from typing import Any, NamedTuple

from tracker.library.files import BadInput
from tracker.library.formats.oddities import as_text, cause_of, spelt_out
from tracker.library.schema import build
from tracker.model import limits
from tracker.model.ability import UNKNOWN_ROLL, Ability
from tracker.model.effect_text import reminders
from tracker.model.terms import CHARACTERISTICS, Action
from tracker.model.words import clean, fold

SOLO_ACTION = "Solo Action"
FAMILY = "family"
"""The keyword of a trait that a monster has from its family's files."""

# The rules offer the first two to everyone. The last only points to features that come along anyway.
_BUILT_IN = ("brutal effectiveness", "malicious strike", "prior malice features")
_USUAL_SOLO_COST = "5"
_SPARE_PLACES = 10
_LINK = re.compile(r"\[([^\[\]]*+)\]\([^()]*+\)")


class Passage(NamedTuple):
    text: str
    label: str = ""
    cost: str = ""


class TierTable(NamedTuple):
    """Three tiers. Without a roll they answer a test, which the words before them name."""

    tiers: tuple[str, ...]
    roll: str = ""


class Feature(NamedTuple):
    name: str
    action: Action
    sections: Sequence[Passage | TierTable]
    cost: str = ""
    signature: bool = False
    keywords: Sequence[str] = ()
    distance: str = ""
    target: str = ""
    trigger: str = ""
    persistent: int | None = None


def prose(markdown: str) -> str:
    """Text without its links and emphasis."""
    unlinked = _LINK.sub(itemgetter(1), markdown)
    return clean(unlinked.replace("**", "").replace("`", ""))


def action_of(usage: str) -> Action:
    usage = usage.lower()
    if "villain" in usage:
        return "villain"
    if "trigger" in usage:
        return "free reaction" if "free" in usage else "reaction"
    if re.search(r"\b(?:free|no action|move)\b", usage):
        return "free"
    return "maneuver" if "maneuver" in usage else "action"


def as_malice(features: Iterable[Feature]) -> list[Feature]:
    """A family's features. Those that take an action of their own say so in their text."""
    marked = []
    for feature in features:
        if fold(feature.name) == fold(SOLO_ACTION):
            if re.findall(r"\d+", feature.cost) not in ([], [_USUAL_SOLO_COST]):
                marked.append(feature._replace(name=SOLO_ACTION, action="malice"))
        elif fold(feature.name) not in _BUILT_IN:
            takes = {"action": "main action", "maneuver": "maneuver"}.get(feature.action)
            note = [Passage(f"Takes a {takes}.")] if takes else []
            keywords = [*feature.keywords, *(["main action"] if feature.action == "action" else [])]
            marked.append(
                feature._replace(action="malice", keywords=keywords, sections=[*feature.sections, *note])
            )
    return marked


def malice_features(among: Sequence[Ability]) -> list[Ability]:
    """Those bought with Malice, and the further rolls that were split off them."""
    names = {ability.name for ability in among if ability.action == "malice"}
    return [ability for ability in among if names & {ability.name, ability.name.rpartition(" (")[0]}]


def family_features(among: Sequence[Ability]) -> list[Ability]:
    return malice_features(among) + [each for each in among if each.keywords == (FAMILY,)]


def abilities(features: Iterable[Feature]) -> tuple[tuple[Ability, ...], tuple[str, ...]]:
    """The abilities, and a remark for each feature that makes none and so is kept as text."""
    made: list[Ability] = []
    remarks = []
    for feature in features:
        try:
            made += _abilities(feature)
        except BadInput as error:
            made += _traits(_name(feature), _all_words(feature))
            remarks.append(as_text(_name(feature), cause_of(error)))
    return arranged(made), tuple(remarks)


def _name(feature: Feature) -> str:
    name = prose(feature.name) or "Unnamed feature"
    return name if len(name) <= limits.NAME_LENGTH else f"{name[: limits.NAME_LENGTH - 1]}…"


def _all_words(feature: Feature) -> str:
    sections = [section._asdict() for section in feature.sections]
    return prose(spelt_out(feature._asdict() | {"sections": sections}))


def _traits(name: str, text: str) -> list[Ability]:
    """As many as it takes to hold the text."""
    return [Ability(name=name, action="passive", text=part) for part in wrap(text, limits.TEXT_LENGTH)]


def arranged(unsorted: Iterable[Ability]) -> tuple[Ability, ...]:
    """A creature's own abilities, then its family's, then its traits, each with a name of its own."""
    named: dict[str, Ability] = {}
    ordered = sorted(unsorted, key=lambda each: {"malice": 1, "passive": 2}.get(each.action, 0))
    room = limits.ABILITIES - _SPARE_PLACES
    if len(ordered) > limits.ABILITIES and ordered[room].action == "passive":
        rest = " ".join(f"{trait.name}: {trait.text}" for trait in ordered[room:])
        ordered = ordered[:room] + _traits("More traits", rest)
    for ability in ordered:
        name, copy = ability.name, 1
        while fold(name) in named:
            copy += 1
            name = f"{ability.name[:70]} {copy}"
        named[fold(name)] = ability if copy == 1 else ability.but(name=name)
    return tuple(named.values())


def _abilities(feature: Feature) -> list[Ability]:
    cost = re.search(r"\d{1,6}", feature.cost)
    fields: dict[str, Any] = {
        "name": _name(feature),
        "action": feature.action,
        "cost": cost[0] if cost else 0,
        "signature": feature.signature,
        "keywords": [_keyword(word) for word in map(prose, feature.keywords) if word.strip("-")],
        "distance": prose(feature.distance).strip("-"),
        "target": prose(feature.target).strip("-"),
        "trigger": prose(feature.trigger),
        "persistent": feature.persistent,
    }
    words = [] if _is_fixed(feature.cost) else [f"Cost: {prose(feature.cost)}."]
    if len(prose(feature.name)) > limits.NAME_LENGTH:
        words.insert(0, prose(feature.name))
    others: list[dict[str, Any]] = []
    before = ""
    for section in feature.sections:
        if isinstance(section, Passage):
            before = prose(section.text)
            words += _place(section, before, fields)
        elif "tiers" in fields or feature.action == "passive" or _is_for_later(section, before):
            name = f"{fields['name'][:60]} ({'second roll' if section.roll else 'test'})"
            others.append({"name": name, "action": "free", "text": before, **_rolled(section, before)})
        else:
            fields |= _rolled(section, before if " test" in before else _wording(feature))
    return [build(Ability, each) for each in (fields | {"text": " ".join(words)}, *others)]


def _keyword(word: str) -> str:
    """The playtest's word for a strike was attack."""
    return "strike" if word.lower() == "attack" else word.removeprefix("- ")


def _wording(feature: Feature) -> str:
    return " ".join(prose(section.text) for section in feature.sections if isinstance(section, Passage))


def _is_fixed(cost: str) -> bool:
    return bool(re.fullmatch(r"(?:\d+(?: \w+)?)?", prose(cost)))


def _place(passage: Passage, text: str, fields: dict[str, Any]) -> list[str]:
    """Put a passage in the field that can act on it, or else return it to be shown."""
    label = prose(passage.cost or passage.label)
    price = re.search(r"\d{1,6}", passage.cost)
    if price and text and "spend" not in fields and fields["action"] != "passive":
        fields["spend"] = {"cost": price[0], "effect": text if _is_fixed(label) else f"{label}: {text}"}
    elif label == "Trigger" and not fields["trigger"]:
        fields["trigger"] = text
    elif label not in ("", "Effect"):
        return [f"{label}: {text}"]
    elif _surely_applies(text) and fields["action"] != "passive" and "effect" not in fields:
        fields["effect"] = text
    elif text:
        return [text]
    return []


def _surely_applies(text: str) -> bool:
    return text.startswith("The target ") and not reminders(text)


def _is_for_later(table: TierTable, before: str) -> bool:
    """A test that someone may choose to make, or that a trap calls for, is no part of using the ability."""
    return not table.roll and any(
        " test" in sentence and re.search(r"\bcan (?:make|attempt)\b|\bfirst time\b", sentence)
        for sentence in before.split(".")
    )


def _rolled(table: TierTable, before: str) -> dict[str, Any]:
    tiers = [prose(tier) for tier in table.tiers]
    if table.roll:
        return {
            "tiers": tiers,
            "roll": re.sub(r"(?i)^(?:power roll|2d10) ?\+? ?", "", prose(table.roll)) or "0",
        }
    text = before.lower()
    any_will_do = "test using their highest characteristic" in text
    named = [name for name in CHARACTERISTICS if any_will_do or f"{name} test" in text]
    return {"tiers": tiers, **({"test": named[0], "test_or": named[1:]} if named else {"roll": UNKNOWN_ROLL})}
