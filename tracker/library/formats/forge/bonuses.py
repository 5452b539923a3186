"""A hero's abilities, with the bonuses that the export leaves to be added."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from string import capwords

from tracker.library.formats.features import Feature, Passage, TierTable
from tracker.library.formats.forge.abilities import as_feature, with_tables, written
from tracker.library.formats.forge.build import Career
from tracker.library.formats.forge.choices import Json
from tracker.library.formats.forge.treasures import is_a
from tracker.library.tiers import more_damage

_ORDER = ("action", "maneuver", "reaction", "free reaction")
_REACHES = ("Melee", "Ranged")
_SUPERNATURAL = {"Magic", "Psionic"}
_FREE_STRIKES = {
    "Melee": (1, (2, 5, 7), ["Charge", "Melee", "Strike", "Weapon"]),
    "Ranged": (5, (2, 4, 6), ["Ranged", "Strike", "Weapon"]),
}


def hero_features(made: Career, custom: dict[str, Json]) -> list[Feature]:
    """Signature abilities first, so that they get the first keys."""
    abilities = {(each.get("id"), each["name"]): each for each in map(written, made.of("Ability"))}
    features = [
        feature
        for ability in abilities.values()
        for feature in _with_bonuses(ability, custom.get(ability.get("id", ""), {}), made)
    ]
    features.sort(key=lambda each: (not each.signature, (*_ORDER, each.action).index(each.action)))
    for strike in map(_free_strike, _FREE_STRIKES):
        changes: Json = {**custom.get(strike["id"], {}), "name": ""}
        changes["damageBonus"] = changes.get("damageBonus", 0) + made.bonus("Free Strike Damage")
        # The rules have the plain ones.
        features += [it for it in _with_bonuses(strike, changes, made) if it != as_feature(strike, made)]
    return features


def _free_strike(reach: str) -> Json:
    squares, damage, keywords = _FREE_STRIKES[reach]
    tiers = {f"tier{tier}": f"{amount} + M or A damage" for tier, amount in enumerate(damage, 1)}
    return {
        "id": f"free-{reach.lower()}",
        "name": f"{reach} Free Strike",
        "type": {"usage": "Main Action"},
        "cost": 0,
        "keywords": keywords,
        "distance": [{"type": reach, "value": squares}],
        "target": "One creature or object",
        "sections": [{"type": "roll", "roll": {"characteristic": ["Might", "Agility"], **tiers}}],
    }


def _with_bonuses(ability: Json, custom: Json, made: Career) -> Iterator[Feature]:
    """One feature, or two where a bonus depends on whether it is used in melee or at range."""
    listed = _keywords([capwords(word) for word in ability["keywords"]], made)
    keywords = set(listed)
    changes = {
        "name": custom.get("name") or ability["name"],
        "keywords": listed,
        "cost": _cost(ability["cost"], keywords, custom, made),
        "distance": [_farther(distance, keywords, custom, made) for distance in ability["distance"]],
    }
    feature = as_feature(ability | changes, made)
    if custom.get("notes"):
        feature = feature._replace(sections=[*feature.sections, Passage(custom["notes"], "Notes")])
    uses = [_used(reach, keywords) for reach in _REACHES if reach in keywords] or [keywords]
    first, *others = (with_tables(feature, partial(_table, use, custom, made)) for use in uses)
    yield first
    yield from (other._replace(name=f"{feature.name} (ranged)") for other in others if other != first)


def _used(reach: str, keywords: set[str]) -> set[str]:
    return keywords - {other for other in _REACHES if other != reach and reach in _REACHES}


def _keywords(keywords: list[str], made: Career) -> list[str]:
    for change in _matching("Ability Keyword", set(keywords), made):
        data = change["data"]
        keywords = [word for word in dict.fromkeys(keywords + data["toAdd"]) if word not in data["toRemove"]]
    return keywords


def _cost(cost: int | str, keywords: set[str], custom: Json, made: Career) -> int | str:
    if isinstance(cost, str):
        return cost
    change = sum(int(each["data"]["modifier"]) for each in _matching("Ability Cost", keywords, made))
    return max(0, (max(1, cost + change) if cost else 0) + int(custom.get("costModifier", 0)))


def _matching(kind: str, keywords: set[str], made: Career) -> list[Json]:
    return [each for each in made.working(kind) if keywords.issuperset(each["data"]["keywords"])]


def _counting(kind: str, keywords: set[str], made: Career) -> list[Json]:
    """An implement states its bonus for magic and again for psionics. What is both has it once."""
    found = _matching(kind, keywords, made)
    own = [bonus for bonus in found if not bonus.get("treasure")]
    either = [_matching(kind, keywords - {word}, made) for word in sorted(_SUPERNATURAL)]
    lent = [[bonus for bonus in bonuses if bonus.get("treasure")] for bonuses in either]
    if kind == "Ability Damage":
        rolled = [bonus for bonus in made.bonuses("Rolled Damage") if _wielded(bonus, keywords)]
        lent = [[it for it in bonuses + rolled if _has_reach(it, keywords, made)] for bonuses in lent]
    return own + max(map(made.stacked, lent), key=made.total)


def _wielded(bonus: Json, keywords: set[str]) -> bool:
    """A weapon helps only weapon abilities, and an implement only supernatural ones."""
    if is_a("Weapon", bonus.get("treasure")):
        return "Weapon" in keywords
    return not is_a("Implement", bonus.get("treasure")) or bool(keywords & _SUPERNATURAL)


def _has_reach(bonus: Json, keywords: set[str], made: Career) -> bool:
    """A weapon's damage goes only where the kit has damage of that reach."""
    if is_a("Weapon", bonus.get("treasure")) and made.kits and keywords.intersection(_REACHES):
        return any(_kit_damage(keywords, made))
    return True


def _farther(distance: Json, keywords: set[str], custom: Json, made: Career) -> Json:
    keywords = _used(distance["type"], keywords)
    reaches = keywords.intersection(_REACHES) if "Weapon" in keywords else set()
    extra = max((made.from_kit(f"{reach.lower()}Distance") for reach in reaches), default=0)
    extra += made.total(_counting("Ability Distance", keywords, made)) + custom.get("distanceBonus", 0)
    grows = "value" if distance["type"] in _REACHES else "within"
    return distance | {grows: distance[grows] + extra} if distance.get(grows) else distance


def _kit_damage(keywords: set[str], made: Career) -> tuple[int, ...]:
    """Two kits do not add up: the better one counts."""
    reaches = keywords.intersection(_REACHES) if "Weapon" in keywords else set()
    bonuses = filter(None, (kit[f"{reach.lower()}Damage"] for kit in made.kits for reach in reaches))
    tiers = (tuple(int(bonus[f"tier{tier}"]) for tier in (1, 2, 3)) for bonus in bonuses)
    return max(tiers, key=sum, default=(0, 0, 0))


def _table(keywords: set[str], custom: Json, made: Career, table: TierTable) -> TierTable:
    by_type: Counter[str] = Counter(damage=custom.get("damageBonus", 0))
    for bonus in _counting("Ability Damage", keywords, made):
        by_type[bonus["data"].get("damageType", "Damage").lower()] += made.value(bonus["data"])
    tiers = [
        _moving_farther(_harder(_plain(line, made.level), kit, by_type), keywords, made)
        for line, kit in zip(table.tiers, _kit_damage(keywords, made), strict=True)
    ]
    return TierTable(tuple(tiers), custom.get("characteristic") or table.roll)


def _plain(line: str, level: int) -> str:
    line = re.sub(r"^(\d+) damage (?=\+ [MARIP]\b)", r"\1 ", line)
    if by_level := re.fullmatch(r"(\w+) damage equal to (?:(\d{1,6}) \+ )?your level", line):
        line = f"{int(by_level[2] or 0) + level} {by_level[1].lower()} damage"
    return re.sub(r"\[(weak|average|strong)\]", lambda strength: strength[1].upper(), line)


def _harder(line: str, kit: int, by_type: Counter[str]) -> str:
    """Extra damage of another type stays apart, since immunities tell the two apart."""
    simple = re.match(r"(?:[\dd+ MARIP,]|or )+? ?([a-z]{4,})? ?damage(?=;|$)", line)
    if simple:
        apart = {kind: extra for kind, extra in by_type.items() if kind not in ("damage", simple[1])}
        extras = "".join(f" and {extra} {kind} damage" for kind, extra in apart.items() if extra > 0)
        line = f"{simple[0]}{extras}{line[simple.end() :]}"
        kit -= sum(extra for extra in apart.values() if extra > 0)
    return more_damage(line, kit + by_type.total())


def moving_rules(made: Career) -> list[Json]:
    """The bonuses to forced movement, where no tier of the hero's can hold them."""
    # The hakaan's trait gets these rules by its wording, as a fight starts.
    ruled = [it["data"]["features"] for it in made.of("Multiple Features") if it["name"] == "Forceful"]
    theirs = [part.get("data") for parts in ruled for part in parts]
    rest = replace(
        made, features=[it for it in made.features if it["data"] not in theirs or it.get("treasure")]
    )
    extras = {
        "named knockback": _extra_squares("push", {"Melee", "Weapon"}, rest),
        "not rolled": min(_extra_squares(move, set(), rest) for move in ("push", "pull", "slide")),
    }
    return [
        {"name": "Forced movement bonus", "if": [test], "do": f"{extra:+} forced movement"}
        for test, extra in extras.items()
        if extra
    ]


def _extra_squares(move: str, keywords: set[str], made: Career) -> int:
    bonuses = made.bonuses(f"Forced Movement: {move.title()}")
    return made.total(made.stacked([bonus for bonus in bonuses if _wielded(bonus, keywords)]))


def _moving_farther(line: str, keywords: set[str], made: Career) -> str:
    def farther(move: re.Match[str]) -> str:
        extra = _extra_squares(move[1], keywords, made)
        if move[2]:
            return f"{move[1]} {max(0, int(move[2]) + extra)}"
        return f"{move[1]} {extra} + " if extra else move[0]

    return re.sub(r"\b([Pp]ush|[Pp]ull|[Ss]lide) (?:(\d{1,6})\b|(?=[MARIP]\b|\d*d\d))", farther, line)
