"""Steel Compendium stat blocks and feature blocks, legacy and unified."""

import re
from collections.abc import Iterator
from typing import Any

from tracker.library.files import BadInput
from tracker.library.formats import compendium_shapes as shapes
from tracker.library.formats.features import (
    Feature,
    Passage,
    Table,
    abilities,
    action_of,
    as_malice,
    prose,
    trait_numbers,
)
from tracker.library.formats.finds import Creature, FamilyFeatures, Find, Unusable
from tracker.library.schema import build
from tracker.model.sheet import Sheet
from tracker.model.terms import CHARACTERISTICS, DAMAGE_TYPES, Action, Side

RETAINER_RECOVERIES = 6


def recognizes(document: dict[str, Any]) -> bool:
    kind = str(document.get("type")).lower()
    return kind in ("statblock", "featureblock", "dynamic-terrain", "feature") or (
        "stamina" in document and "might" in document
    )


def read(document: dict[str, Any]) -> Find:
    kind = str(document.get("type")).lower()
    if kind == "feature":
        return Unusable("an ability with no creature")
    if kind == "dynamic-terrain" or (kind == "featureblock" and "ev" in document):
        return Unusable("terrain, not a creature")
    if kind == "featureblock":
        return _family_features(build(shapes.FeatureBlock, document, document))
    if "traits" in document or "abilities" in document:
        raise BadInput(
            "this stat block has the old layout, with traits and abilities. List both under features."
        )
    return _creature(build(shapes.StatBlock, document, document))


def _family_features(block: shapes.FeatureBlock) -> Find:
    features = [_feature(feature) for feature in block.features]
    if "malice" in block.name.lower():
        return FamilyFeatures(block.name, block.level, abilities(as_malice(features)))
    if any(feature.action != "passive" for feature in features) or not block.flavor:
        return Unusable("features to choose from, not a creature")
    heading = Feature(block.name, "passive", [Passage(block.flavor)])
    return FamilyFeatures(block.name, block.level, abilities([heading, *features]))


def _creature(block: shapes.StatBlock) -> Creature:
    role = prose(" ".join([*block.roles, block.organization or "", block.role])).strip("- ")
    keywords = tuple(word for word in map(prose, block.ancestry + block.keywords) if word.strip("-"))
    features = [_feature(feature) for feature in block.features]
    # A trait with a price is a Malice feature, printed with the one monster that has it.
    priced = [feature for feature in features if feature.action == "passive" and feature.cost]
    own = abilities([*(feature for feature in features if feature not in priced), *as_malice(priced)])
    immunities, vague_immunities = _damage_modifiers(block.immunities, "Immunity")
    weaknesses, vague_weaknesses = _damage_modifiers(block.weaknesses, "Weakness")
    ev = re.match(r"\d+", block.ev.strip())
    retainer = "retainer" in role.lower()
    movement = prose(block.movement).strip("-").lower()
    fields = {
        "name": prose(block.name),
        "level": block.level,
        "role": role,
        "stamina": block.stamina,
        "characteristics": {name: getattr(block, name) for name in CHARACTERISTICS},
        "immunities": immunities,
        "weaknesses": weaknesses,
        "size": block.size,
        "speed": f"{block.speed} ({movement})" if movement else block.speed,
        "stability": block.stability,
        "recoveries": RETAINER_RECOVERIES if retainer else None,
        "minion": "minion" in role.lower(),
        "with_captain": prose(block.with_captain).strip("-"),
        "ev": ev[0] if ev else None,
        "free_strike": block.free_strike,
        "text": ". ".join(filter(None, [", ".join(keywords), vague_immunities, vague_weaknesses])),
        "abilities": own,
        **trait_numbers(own),
    }
    generation = "legacy" if block.organization is None else "unified"
    side: Side = "heroes" if retainer else "foes"
    return Creature(build(Sheet, fields), side, f"Steel Compendium, {generation}", keywords)


def _damage_modifiers(entries: tuple[str, ...], label: str) -> tuple[dict[str, str], str]:
    """Values by damage type. A type without a value shares the one before it. The rest is words to show."""
    values: dict[str, str] = {}
    vague: list[str] = []
    value = None
    for entry in filter(None, (prose(entry).strip("-") for entry in entries)):
        match = re.fullmatch(rf"(damage|{'|'.join(DAMAGE_TYPES)})(?: (\d+|all))?", entry.lower())
        value = match and (match[2] or value)
        if match and value:
            values["all" if match[1] == "damage" else match[1]] = value
        else:
            vague.append(entry)
    return values, f"{label}: {', '.join(vague)}" if vague else ""


def _feature(feature: shapes.Feature) -> Feature:
    villain = "villain" in f"{feature.ability_type} {feature.cost}".lower()
    action: Action = "villain" if villain else action_of(prose(feature.usage)) if feature.usage else "passive"
    sections = list(_sections(feature))
    if action == "passive" and feature.distance:
        action = "action"
    return Feature(
        feature.name,
        action,
        sections,
        cost="" if re.search("(?i)villain|signature", feature.cost) else feature.cost,
        signature="signature" in f"{feature.ability_type} {feature.cost}".lower(),
        keywords=feature.keywords,
        distance=feature.distance,
        target=feature.target,
        trigger=feature.trigger,
    )


def _sections(feature: shapes.Feature) -> Iterator[Passage | Table]:
    for effect in feature.effects:
        if effect.name or effect.cost:
            yield Passage(effect.effect, effect.name, effect.cost)
        else:
            yield from _passages(effect.effect)
        if effect.tier1 or effect.tier2 or effect.tier3:
            yield Table((effect.tier1, effect.tier2, effect.tier3), effect.roll)
    yield from _passages(feature.intro)
    yield from _passages(feature.body)
    labelled = [_labelled(section.label, section.text) for section in feature.sections]
    # A test is named by the first section, though the file puts its tiers apart.
    yield from labelled[:1]
    if roll := feature.power_roll:
        yield Table((roll.tiers.low, roll.tiers.mid, roll.tiers.high), roll.formula)
    yield from labelled[1:]
    yield from _passages(feature.trailing)


def _passages(text: str) -> Iterator[Passage]:
    """The unified generation runs a feature's paragraphs together, each after a label in bold."""
    opening, *rest = re.split(r"(?m)^\*\*([^*\n]{1,200}):\*\*", text)
    if opening.strip():
        yield Passage(opening)
    for label, words in zip(rest[::2], rest[1::2], strict=True):
        yield _labelled(prose(label), words)


def _labelled(label: str, text: str) -> Passage:
    return Passage(text, cost=label) if re.match(r"\d\S* Malice", prose(label)) else Passage(text, label)
