"""Forge Steel's terrain."""

import re
from functools import partial

from tracker.library.formats import terrain
from tracker.library.formats.features import Feature, Passage, TierTable
from tracker.library.formats.finds import Creature
from tracker.library.formats.forge.abilities import as_feature, written
from tracker.library.formats.forge.build import FORMAT, Career, size
from tracker.library.formats.forge.choices import Json, active, despite_oddities
from tracker.library.formats.oddities import spelt_out

_TIERS = r"(?m)^\s*[*-] \*\*(?:11-|≤11|12-16|17\+):?\*\*:? *(.*)$"
_STATS = {"typicalSpace": "Typical Space", "direction": "Direction", "link": "Link"}


def recognizes(document: Json) -> bool:
    return isinstance(document.get("role"), dict) and "terrainType" in document["role"]


def read(piece: Json) -> Creature:
    upgrades = piece.get("upgrades") or []
    sections = [*piece["sections"], *(section for it in upgrades for section in it.get("sections") or [])]
    content = [feature for section in sections for feature in section["content"]]
    found, remarks = despite_oddities(active(content, int(piece["level"])), partial(_object, piece))
    return found._replace(remarks=(*found.remarks, *remarks))


def _object(piece: Json, content: list[Json]) -> Creature:
    made = Career([], int(piece["level"]), [])
    features = [_feature(feature, made) for feature in content]
    if upgrades := piece.get("upgrades"):
        features.append(Feature("Upgrades", "passive", list(map(_upgrade, upgrades))))
    base, each = piece["stamina"]["base"], piece["stamina"]["perSquare"]
    stats = {
        "Stamina": " + ".join(filter(None, [base and str(base), each and f"{each} per square"])),
        "EV": f"{piece['encounterValue']} per {piece['area']}"
        if piece.get("area")
        else str(piece["encounterValue"]),
        "Size": piece["size"] if isinstance(piece["size"], str) else size(piece["size"]),
        "Damage modifiers": spelt_out(piece.get("damageMods")),
        **{label: piece.get(key) or "" for key, label in _STATS.items()},
    }
    if immunity := next((it for it in content if it["name"] == "Immunity"), None):
        stats["Immunity"] = immunity["description"]
        features = [feature for feature in features if feature.name != "Immunity"]
    kind = f"{piece['role']['terrainType']} {piece['role']['type']}"
    return terrain.as_object(piece["name"], piece["level"], kind, stats, features, FORMAT)


def _upgrade(upgrade: Json) -> Passage:
    text, label, cost = (upgrade.get(key) for key in ("text", "label", "cost"))
    return Passage(spelt_out(text), spelt_out(label), "" if cost is None else f"+{cost} EV")


def _feature(feature: Json, made: Career) -> Feature:
    if feature["type"] == "Ability":
        return as_feature(written(feature), made)
    text = feature["description"] or spelt_out(feature.get("data"))
    if len(tiers := re.findall(_TIERS, text)) != 3:
        return Feature(feature["name"], "passive", [Passage(text)])
    before, *_, after = re.split(_TIERS, text)
    return Feature(feature["name"], "passive", [Passage(before), TierTable(tuple(tiers)), Passage(after)])
