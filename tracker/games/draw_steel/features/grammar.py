"""Features that have no row: what is regular in them is read, and the rest comes up at its moment."""

import re

from tracker.engine.mechanics.sheets import runs
from tracker.games.draw_steel.features.cues import duration_in, moment_in, moments_in
from tracker.games.draw_steel.features.table import Row
from tracker.games.draw_steel.features.wording import about_self
from tracker.model.ability import Ability
from tracker.model.clauses import Status
from tracker.model.effect_parts import acts
from tracker.model.effect_text import harms, parts_of
from tracker.model.terms import CONDITIONS

_CONDITION = f"(?:{'|'.join(CONDITIONS)})"
_TARGET = "(?:the|each) target"
_THIS = "this (?:ability|strike|attack)"
_EDGE = "(?:has|gains) an? ((?:double )?edge)"
_ON_USE: dict[str, Row] = {
    rf"{_TARGET} is ({_CONDITION} \((?:eot|save ends)\)|prone|grabbed)": {"do": r"\1"},
    rf"{_TARGET} (?:gains|has) (\d+) temporary stamina": {"do": r"\1 temporary stamina"},
    rf"{_TARGET} regains (\d+) stamina": {"do": r"heal \1"},
    r"self gains? (\d+) temporary stamina": {"to": "self", "do": r"\1 temporary stamina"},
    r"self regains? (\d+) stamina": {"to": "self", "do": r"heal \1"},
    r"self regains? stamina equal to half the damage dealt": {
        "to": "self",
        "do": "heal half the damage taken",
    },
    r"self gains? (\d+) surges?": {"to": "self", "do": r"\1 surges"},
    rf"{_THIS} {_EDGE} if the target is ({_CONDITION})": {"if": r"target has \2", "do": r"\1"},
    rf"{_THIS} {_EDGE} against an? ({_CONDITION}) target": {"if": r"target has \2", "do": r"\1"},
    rf"{_THIS} {_EDGE} (?:if the target is winded|against a winded target)": {
        "if": "target winded",
        "do": r"\1",
    },
    rf"if the target is ({_CONDITION}), (?:they take|{_THIS} deals) an (?:extra|additional) (\d+) damage": {
        "if": r"target has \1",
        "do": r"+\2 damage",
    },
}
_ALWAYS: dict[str, Row] = {
    rf"self (?:can't|cannot) be (?:made |knocked )?({_CONDITION})": {"do": r"immune \1"},
    r"self (?:can't|cannot) be force moved": {"do": "immune forced movement"},
    r"(melee|ranged) (?:strikes|attacks) against self take a bane": {"do": r"bane on \1 strikes against it"},
    r"self (?:doesn't|don't) take damage from being force moved into objects": {
        "do": "immune collisions with objects"
    },
    r"self (?:is|are) unaffected by difficult terrain and damage from forced movement": {
        "do": "immune collisions"
    },
    rf"while winded, self {_EDGE} on (strikes|power rolls)": {"if": "winded", "do": r"\1 on \2"},
}
_ONLY_THE_MAP = (
    r"self (?:can )?(?:shifts?|moves?|jumps?|teleports?|fl(?:y|ies)) (?:up to )?(?:\d+ squares?|their speed)"
    r"(?: (?:before|after|before or after) (?:using|making) this (?:ability|strike|attack))?"
)
_RATIONED = (
    r"\b(?:use|cost): encounter\."
    r"|this ability can be used only once per (?:encounter|(?:combat )?(?P<round>round))\."
)
_MORE_TARGETS = (
    r"^(?!.*choose one of).*\b(?:targets?|chooses|strike|engulf) (?P<count>one|two) additional"
    r" (?:target|creature)(?P<each>.* for (?:each|every) )?"
)
_ROLLED_LATER = r"power roll upon|following power roll before|strained:.*\bmake a power roll"
_ONLY_ALLIES = r"(?:self (?:and|or) )?\w+ all(?:y|ies)(?: in the area)?"
_OF_COMBAT = rf"\b(?:edge|bane|damage|stamina|surges?|potenc|saving throw|immun|free strike|{_CONDITION})"


def read(ability: Ability, creature: str) -> Row | None:
    if ability.level:
        return None
    if not (ability.text or ability.trigger):
        return {**apart, "runs": "part"} if (apart := _roll_apart(ability, "")) else None
    text = about_self(ability.text, creature)
    if not ability.is_reaction and (row := _regular(ability, text)):
        return row
    if ability.action == "passive":
        first_turn = [{"when": "turn start", "once": "fight"}] if re.search(_OF_COMBAT, text) else []
        row = {"rules": moments_in(text) or first_turn}
    else:
        trigger = moment_in(about_self(ability.trigger, creature), ability.target.lower())
        row = _trace(ability, text)
        row["rules"] += [{**trigger, "may": True}] if trigger else []
        row |= _roll_apart(ability, text)
        if not ability.once and (limit := re.search(_RATIONED, text)):
            row["once"] = "round" if limit["round"] else "fight"
    return {**row, "runs": runs(ability), "text_runs": False} if any(row.values()) else None


def targets_bought(ability: Ability) -> Row:
    """The fields of a spend that gives it more targets."""
    more = re.search(_MORE_TARGETS, ability.rider.lower())
    if not more or ability.spend is None or ability.spend.targets:
        return {}
    return {"targets": 1 if more["count"] == "one" else 2, "repeats": bool(more["each"])}


def _regular(ability: Ability, text: str) -> Row | None:
    """Every sentence must be one that we know, since any other may qualify the rest."""
    forms = _ALWAYS if ability.action == "passive" else _ON_USE
    sentences = text.removesuffix(".").split(". ")
    told = [it for it in sentences if not re.fullmatch(_ONLY_THE_MAP, it)]
    rules = [
        {name: match.expand(value) for name, value in rule.items()}
        for sentence in told
        for form, rule in forms.items()
        if (match := re.fullmatch(form, sentence))
    ]
    if len(rules) < len(told) or ability.trigger:
        return None
    rest = runs(ability.but(text=""))
    extent = "part" if rest != "whole" else "note" if ability.action == "passive" and not rules else "whole"
    return {"rules": rules, "runs": extent, "text_runs": told == sentences}


def _roll_apart(ability: Ability, text: str) -> Row:
    """Harm that comes later, or is not for the allies whom it targets, is an ability of its own."""
    elsewhere = re.fullmatch(_ONLY_ALLIES, ability.target.lower()) or re.search(_ROLLED_LATER, text)
    if not (elsewhere and any(map(harms, ability.tiers))) or ability.test:
        return {}
    rolled = {"roll": ability.roll, "keywords": ability.keywords, "tiers": "$D; $T"}
    return {"tiers": [], "roll": None, "also": [{"name": f"{ability.name} (roll)", **rolled}]}


def _trace(ability: Ability, text: str) -> Row:
    """What lasts stays on its user's row, as a status of the ability's name."""
    words = re.findall(r"[^\W\d_][\w'-]*", ability.name.lower().replace("’", "'"))
    name = " ".join([word for word in words if word not in ("the", "a", "an")][:3])
    lasting = f"{name} (self, {duration_in(text)})"
    status = parts_of(lasting)[0]
    if ability.lasts or not isinstance(status, Status) or acts(status) or status.modifier:
        return {"rules": []}
    moments = moments_in(text, ability.target.lower())
    condition = {"name": name, "text": ability.text.replace("$", ""), "rules": moments}
    rule = {"when": "use", "to": "self", "do": lasting}
    return {"rules": [rule], "conditions": [*ability.conditions, condition]}
