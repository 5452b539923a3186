"""Forge Steel monsters: alone, in a group or in a sourcebook, or at a hero's side."""

import re
from collections.abc import Iterator, Sequence
from functools import partial

from tracker.library.formats.features import Feature, Passage, TierTable, abilities, as_malice
from tracker.library.formats.finds import Creature
from tracker.library.formats.forge.abilities import (
    as_feature,
    price,
    table,
    with_tables,
    written,
)
from tracker.library.formats.forge.build import FORMAT, Career
from tracker.library.formats.forge.choices import Json, active, despite_oddities, up_to
from tracker.library.formats.forge.traits import notes, strangers, traits
from tracker.library.formats.wording import (
    RETAINER_RECOVERIES,
    SCORE_IN_A_TIER,
    trait_numbers,
)
from tracker.library.schema import build
from tracker.library.tiers import more_damage
from tracker.model.captains import captain_benefit
from tracker.model.sheet import Sheet
from tracker.model.terms import CHARACTERISTIC_BY_LETTER

_RETAINER_STAMINA_A_LEVEL = 9
_BELOW_HIGHEST = {"weak": 2, "average": 1, "avg": 1, "strong": 0}


def recognizes(document: Json) -> bool:
    return "encounterValue" in document


def read(monster: Json, group: Json, controller: Career | None = None) -> Creature:
    retainer = monster.get("retainer") or {}
    level = max(int(monster["level"]), int(retainer.get("level", 0)))
    roots = [*monster["features"], *up_to(level, retainer), *(group.get("malice") or [])]
    name = monster["name"] or f"{group.get('name') or 'Unnamed'} {monster['role']['type']}"

    def make(features: list[Json]) -> Creature:
        return _creature(monster, name, Career(features, level, monster["characteristics"], controller))

    creature, remarks = despite_oddities(active(roots, level), make)
    return creature._replace(remarks=(*creature.remarks, *remarks))


def _creature(monster: Json, name: str, made: Career) -> Creature:
    organization, role = monster["role"]["organization"], monster["role"]["type"]
    retainer, minion = organization == "Retainer", organization == "Minion"
    gained = range(int(monster["level"]) + 1, made.level + 1)
    features = [as_feature(written(feature), made) for feature in made.of("Ability")]
    features += as_malice(
        _malice(feature, made)
        for feature in made.of("Malice") + made.of("Malice Ability")
        if feature["data"].get("echelon", 1) <= made.echelon
    )
    if made.controller:
        features = [
            with_tables(it, partial(_by_controller, made.controller, organization)) for it in features
        ]
    elif retainer:
        features = [with_tables(it, partial(_advanced, gained)) if it.signature else it for it in features]
    else:
        features = [feature._replace(sections=list(_tests(feature.sections))) for feature in features]
    own, remarks = abilities(features + traits(made))
    remarks += strangers(made)
    modes, state = monster["speed"]["modes"], monster.get("state") or {}
    stamina = int(monster["stamina"]) + made.bonus("Stamina") + _RETAINER_STAMINA_A_LEVEL * len(gained)
    free_strike = int(monster["freeStrikeDamage"]) + made.bonus("Free Strike Damage")
    strike_type = monster.get("freeStrikeType", "Damage")
    typed = [] if strike_type == "Damage" else [f"Its free strike deals {strike_type.lower()} damage."]
    fields = {
        "name": name,
        "level": made.level,
        "role": " ".join(word for word in (organization, role) if not word.startswith("No ")),
        "keywords": list(filter(None, monster["keywords"])),
        "stamina": stamina or None,
        "size": made.size([monster["size"]]),
        "speed": made.speed(int(monster["speed"]["value"]), [modes] if isinstance(modes, str) else modes),
        "stability": max(0, int(monster["stability"]) + made.bonus("Stability")),
        "recoveries": RETAINER_RECOVERIES + made.bonus("Recoveries") if retainer else None,
        "minion": minion,
        "with_captain": captain_benefit(monster.get("withCaptain") or ""),
        "ev": monster["encounterValue"],
        "free_strike": free_strike + 2 * sum(level % 3 == 0 for level in gained),
        "wounds": 0 if minion else state.get("staminaDamage", 0),
        "temp": state.get("staminaTemp", 0),
        "recoveries_used": state.get("recoveriesUsed", 0),
        "text": ". ".join(filter(None, [*notes(made), *typed])),
        "abilities": own,
        **made.defences(),
        **trait_numbers(own),
    }
    return Creature(build(Sheet, fields), "heroes" if retainer else "foes", FORMAT, remarks=remarks)


def _malice(feature: Json, made: Career) -> Feature:
    data = feature["data"]
    if "ability" in data:
        return as_feature(written(feature), made)
    sections = [
        Passage(section) if isinstance(section, str) else table(section) for section in data["sections"]
    ]
    return Feature(feature["name"], "malice", sections, cost=price(data["cost"], data))


def _advanced(gained: range, signature: TierTable) -> TierTable:
    """A retainer's signature ability grows with each level gained, and its first tier with every other."""
    bonuses = (sum(level % 2 == 0 for level in gained), len(gained), len(gained))
    return signature._replace(tiers=tuple(map(more_damage, signature.tiers, bonuses)))


def _by_controller(hero: Career, organization: str, written: TierTable) -> TierTable:
    """A summon's potencies are its hero's. So are its scores, unless it is a companion."""
    scores = hero.characteristics
    highest = max(scores.values())
    tiers = [
        re.sub(
            r"(?i)< ?\[?(weak|average|avg|strong)\]?",
            lambda strength: f"< {highest - _BELOW_HIGHEST[strength[1].lower()]}",
            tier,
        )
        for tier in written.tiers
    ]
    if organization == "Companion":
        return written._replace(tiers=tuple(tiers))
    tiers = [re.sub(SCORE_IN_A_TIER, lambda it: str(_score(it[0], hero)), tier) for tier in tiers]
    named = [score for name, score in scores.items() if name in written.roll.lower()]
    return TierTable(tuple(tiers), str(max(named)) if named else written.roll)


def _score(letter: str, hero: Career) -> int:
    return hero.characteristics[CHARACTERISTIC_BY_LETTER[letter.lower()]]


def _tests(sections: Sequence[Passage | TierTable]) -> Iterator[Passage | TierTable]:
    """A monster rolls with a flat bonus, so a roll that names a characteristic is its targets' test."""
    said = ""
    for section in sections:
        if isinstance(section, Passage):
            said = section.text
        elif section.roll[:1].isalpha():
            if " test" not in said:
                yield Passage(f"Each target makes its {section.roll.replace(' or ', ' test or ')} test.")
            section = section._replace(roll="")
        elif section.roll == "0" and " test" in said:
            section = section._replace(roll="")
        yield section
