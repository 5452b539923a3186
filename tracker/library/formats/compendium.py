"""Steel Compendium stat blocks and feature blocks, legacy and unified."""

import re
from collections.abc import Iterator
from typing import Any

from tracker.library.files import BadInput
from tracker.library.formats import compendium_shapes as shapes
from tracker.library.formats import older_layout, summoned, terrain
from tracker.library.formats.features import (
    FAMILY,
    SOLO_ACTION,
    Feature,
    Passage,
    TierTable,
    abilities,
    action_of,
    as_malice,
    prose,
)
from tracker.library.formats.finds import Creature, FamilyFeatures, Find, Unusable
from tracker.library.formats.oddities import WRONG_SHAPE, as_text, cause_of, spelt_out
from tracker.library.formats.wording import RETAINER_RECOVERIES, trait_numbers
from tracker.library.schema import build
from tracker.model.captains import captain_benefit
from tracker.model.sheet import Sheet
from tracker.model.terms import CHARACTERISTICS, DAMAGE_TYPES, Action, Side


def recognizes(document: dict[str, Any]) -> bool:
    kind = str(document.get("type")).lower()
    return kind in ("statblock", "featureblock", "dynamic-terrain", "feature") or (
        "stamina" in document and "might" in document
    )


def read(document: dict[str, Any]) -> Find:
    kind = str(document.get("type")).lower()
    if kind == "feature":
        return Unusable("an ability with no creature")
    features, remarks = _features(document)
    find: Find
    if kind == "dynamic-terrain" or (kind == "featureblock" and "ev" in document):
        find = _terrain(document, features)
    elif kind == "featureblock":
        find = _family_features(build(shapes.FeatureBlock, document, document), features)
    else:
        find = _creature(build(shapes.StatBlock, document, document), features)
    if isinstance(find, Creature | FamilyFeatures):
        return find._replace(remarks=(*remarks, *find.remarks))
    return find


def _terrain(block: dict[str, Any], features: list[Feature]) -> Creature:
    stats = {key: str(block[key]) for key in ("stamina", "ev", "size") if block.get(key) is not None}
    stats |= {stat["name"]: str(stat["value"]) for stat in block.get("stats") or []}
    kind = block.get("featureblock_type") or f"{block.get('terrain_type') or ''} {block.get('role') or ''}"
    source = f"Steel Compendium, {'legacy' if 'ev' in block else 'unified'}"
    return terrain.as_object(block["name"], block.get("level") or 1, kind, stats, features, source)


def _features(block: dict[str, Any]) -> tuple[list[Feature], list[str]]:
    """One that cannot be read is kept as a trait, with a remark."""
    features, remarks = [], []
    for written in older_layout.features(block):
        try:
            features.append(_feature(build(shapes.WrittenFeature, older_layout.upgraded(written))))
        except (BadInput, *WRONG_SHAPE) as error:
            name = str((isinstance(written, dict) and written.get("name")) or "Unnamed feature")
            features.append(Feature(name, "passive", [Passage(spelt_out(written))]))
            remarks.append(as_text(name, cause_of(error)))
    return features, remarks


def _family_features(block: shapes.FeatureBlock, features: list[Feature]) -> Find:
    if "malice" in block.name.lower():
        return FamilyFeatures(block.name, block.level, *abilities(as_malice(features)))
    if any(feature.action != "passive" for feature in features) or not block.flavor:
        return Unusable("features to choose from, not a creature")
    traits = [Feature(block.name, "passive", [Passage(block.flavor)]), *features]
    return FamilyFeatures(
        block.name, block.level, *abilities(it._replace(keywords=[FAMILY]) for it in traits)
    )


def _creature(block: shapes.StatBlock, features: list[Feature]) -> Creature:
    role = prose(" ".join([*block.roles, block.organization or "", block.role])).strip("- ")
    keywords = tuple(word for word in map(prose, block.ancestry + block.keywords) if word.strip("-"))
    # A trait with a price is a Malice feature, printed with the one monster that has it.
    priced = [feature for feature in features if feature.action == "passive" and feature.cost]
    features = [feature for feature in features if feature not in priced]
    # One legacy stat block ends with the Malice features of the solo that follows it in the book.
    stray = "solo" not in role.lower() and any(feature.name == SOLO_ACTION for feature in priced)
    is_summoned = summoned.is_summoned(block)
    if is_summoned:
        features = list(map(summoned.left_to_the_summoner, features))
    own, remarks = abilities(features if stray else features + as_malice(priced))
    immunities, vague_immunities = _damage_modifiers(block.immunities, "Immunity")
    weaknesses, vague_weaknesses = _damage_modifiers(block.weaknesses, "Weakness")
    stamina, about_stamina = summoned.stamina(block) if is_summoned else (block.stamina, "")
    ev = re.match(r"\d+", block.ev.strip())
    retainer = "retainer" in role.lower()
    movement = prose(block.movement).strip("-").lower()
    words = [vague_immunities, vague_weaknesses, about_stamina]
    words += [block.cost and f"Costs {prose(block.cost)}", prose(block.other_words)]
    fields = {
        "name": prose(block.name),
        "level": block.level,
        "role": f"{role} of {summoned.summoner(block)}" if is_summoned else role,
        "keywords": keywords,
        "stamina": stamina,
        "characteristics": {name: getattr(block, name) for name in CHARACTERISTICS},
        "immunities": immunities,
        "weaknesses": weaknesses,
        "size": block.size,
        "speed": f"{block.speed} ({movement})" if movement else block.speed,
        "stability": block.stability,
        "recoveries": RETAINER_RECOVERIES if retainer else None,
        "minion": "minion" in role.lower(),
        "follower": is_summoned,
        "with_captain": captain_benefit(prose(block.with_captain).strip("-")),
        "ev": ev[0] if ev else None,
        "free_strike": block.free_strike,
        "text": ". ".join(filter(None, words)),
        "abilities": own,
        **trait_numbers(own),
    }
    if stray:
        remarks += ("the Malice features printed after it are a solo's, and are left off",)
    source = f"Steel Compendium, {'legacy' if block.organization is None else 'unified'}"
    sheet = build(Sheet, fields)
    if is_summoned:
        return Creature(sheet, summoned.side(block), source, owner=summoned.source(block), remarks=remarks)
    side: Side = "heroes" if retainer else "foes"
    return Creature(sheet, side, source, keywords, remarks=remarks)


def _damage_modifiers(entries: tuple[str, ...], label: str) -> tuple[dict[str, str], str]:
    """Values by damage type. A type without a value shares the one before it. The rest is words to show."""
    values: dict[str, str] = {}
    vague: list[str] = []
    value = None
    kind = f"damage|{'|'.join(DAMAGE_TYPES)}"
    pieces = (prose(piece).strip("-") for entry in entries for piece in entry.split(";"))
    for entry in filter(None, pieces):
        match = re.fullmatch(rf"((?:{kind})(?: and (?:{kind}))*)(?: (\d+|all))?", entry.lower())
        value = match and (match[2] or value)
        if match and value:
            values |= dict.fromkeys(match[1].replace("damage", "all").split(" and "), value)
        else:
            vague.append(entry)
    return values, f"{label}: {', '.join(vague)}" if vague else ""


def _feature(feature: shapes.WrittenFeature) -> Feature:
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
        signature="signature" in f"{feature.ability_type} {feature.cost} {feature.usage}".lower(),
        keywords=feature.keywords,
        distance=feature.distance,
        target=feature.target,
        trigger=feature.trigger,
    )


def _sections(feature: shapes.WrittenFeature) -> Iterator[Passage | TierTable]:
    for effect in feature.effects:
        if effect.name or effect.cost:
            yield Passage(effect.effect, effect.name, effect.cost)
        else:
            yield from _passages(effect.effect)
        if effect.tier1 or effect.tier2 or effect.tier3:
            yield TierTable((effect.tier1, effect.tier2, effect.tier3), effect.roll)
        elif effect.roll:
            yield Passage(effect.roll, "Roll")
    yield from _passages(feature.intro)
    yield from _passages(feature.body)
    labelled = [_labelled(section.label, section.text) for section in feature.sections]
    # A test is named by the first section, though the file puts its tiers apart.
    yield from labelled[:1]
    if roll := feature.power_roll:
        yield TierTable((roll.tiers.low, roll.tiers.mid, roll.tiers.high), roll.formula)
    yield from labelled[1:]
    yield from _passages(feature.trailing)
    yield from _passages(feature.other_words)


def _passages(text: str) -> Iterator[Passage]:
    """The unified generation runs a feature's paragraphs together, each after a label in bold."""
    opening, *rest = re.split(r"(?m)^\*\*([^*\n]{1,200}):\*\*", text)
    if opening.strip():
        yield Passage(opening)
    for label, words in zip(rest[::2], rest[1::2], strict=True):
        yield _labelled(prose(label), words)


def _labelled(label: str, text: str) -> Passage:
    return Passage(text, cost=label) if re.match(r"\d\S* Malice", prose(label)) else Passage(text, label)
