"""When prose that we cannot apply seems to matter, and for how long. Sure enough to remind, never to act."""

import re

from tracker.games.draw_steel.features.table import Row
from tracker.model.terms import DAMAGE_TYPES

# In the text, `self` stands for the feature's owner.
_OTHER = r"(?:all(?:y|ies)|enem(?:y|ies)|creatures?|hero(?:es)?|minions?|companion|mentor)"
_OURS = (
    rf"self or (?:an?|any|another|self's) {_OTHER}|self's (?:\w+ )?{_OTHER}"
    r"|self(?!'s)|they|(?:the|each) target"
)
_WHO = rf"\b(?P<who>{_OURS}|{_OTHER})\b"
_FRIEND = rf"(?:an? )?(?P<who>{_OURS}|ally)\b"
_NEAR = r"[^.,;]{0,70}?"
_OWN = r"(?:self's|their|its)"
_AT = r"(?<!until the )(?<!ends at the )(?<!end at the )"
_CUES = {
    rf"{_WHO}{_NEAR} starts? or ends? {_OWN} turn": "turn start, turn end",
    rf"{_AT}start of (?:each of )?(?P<whose>{_OWN}) turns?|{_WHO}{_NEAR} starts? {_OWN} turn": "turn start",
    rf"{_AT}end of (?:each of )?(?P<whose>{_OWN}) turns?|{_WHO}{_NEAR} ends? {_OWN} turn": "turn end",
    rf"{_AT}start of (?:each|the|a|every) (?:combat )?round": "round start",
    rf"{_AT}end of (?:each|the|a|every) (?:combat )?round": "round end",
    r"start of (?:the |an |a |each )?(?:encounter|combat)": "fight start",
    rf"{_WHO}{_NEAR} (?:reduced to 0|drops? to 0)": "zero",
    r"reduces? an? (?:[\w-]+ )?(?P<who>enemy|creature) to 0": "zero",
    rf"{_WHO}{_NEAR} (?:dies|die|is killed)\b": "dies",
    rf"{_WHO}{_NEAR} (?:becomes?|is made|are made) winded": "winded",
    rf"(?:deals? (?:\w+ )?damage to|damages|hits) {_FRIEND}": "damaged",
    rf"(?:targets|(?:strike|ability|attack) against) {_FRIEND}": "targeted",
    rf"{_WHO}{_NEAR} (?:takes?|would take) (?:\w+ )?damage": "damaged",
    rf"{_WHO}{_NEAR} (?:is|are) targeted": "targeted",
    rf"{_WHO}{_NEAR} (?:is|are|would be) (?:force moved|pushed|pulled|slid)": "force moved",
    rf"{_WHO}{_NEAR} force moves?\b": "force moves",
    rf"{_WHO}{_NEAR} (?:deals? (?:\w+ )?damage|damages)": "deals damage",
    rf"{_WHO}{_NEAR} regains? stamina": "healed",
    rf"{_WHO}{_NEAR} (?:uses?|makes?) an? (?:\w+ ){{0,2}}(?:ability|strike|action|attack|power roll)": "uses",
}
# What follows "an enemy" with no "who" is the effect, not its moment.
_OPENING = (
    r"\b(?:when|whenever|if|each time|the first time|after|before|(?<!ends )(?<!end )at the"
    rf"|(?:any|each|an?) (?:[\w'-]+ ){{0,4}}(?:{_OTHER}|target) (?:[\w'-]+ ){{0,6}}(?:who|that)) [^,]*"
)
_DURATIONS = {
    r"until the end of (?:the |this )?(?:encounter|combat)|for the rest of the encounter": "encounter",
    r"until the start of self's next turn": "start",
    r"until the end of self's next turn": "next turn",
    r"until the end of self's turn": "EoT",
    r"until the end of (?:the|this) (?:combat )?round|until the start of the next round": "round",
    r"until the end of the next (?:combat )?round": "next round",
}
_WHILE_STANDING = r"(?:or|,) (?:until )?self (?:are|is|becomes?) dying"


def _whose(who: str, target: str) -> list[str]:
    """`target` is whom the ability says that it targets. A creature may be on either side."""
    who = target if who.endswith(" target") or (who == "they" and "self" in target) else who
    kinds = {
        "self": r"self(?!'s)|they",
        "ally": r"\ball(?:y|ies)|creature|hero|minion|companion|mentor",
        "enemy": "enem|creature",
    }
    return [whose for whose, sign in kinds.items() if re.search(sign, who)] or ["anyone"]


def moment_in(text: str, target: str = "") -> Row | None:
    for cue, when in _CUES.items():
        if match := re.search(cue, text):
            named = match.groupdict()
            theirs = target and named.get("whose") in ("their", "its")
            who = named.get("who") or ("the target" if theirs else "self")
            moment: Row = {"when": when, "of": _whose(who, target)}
            typed = re.search(rf"(?:takes?|deals?) ({'|'.join(DAMAGE_TYPES)}) damage", match[0])
            return {**moment, "if": typed[1]} if typed else moment
    return None


def _moment_of(sentence: str, target: str) -> Row | None:
    """An "if" is more often a condition than a moment, so it gives way to a time that the sentence names."""
    if not (opening := re.search(_OPENING, sentence)):
        return None
    if not opening[0].startswith("if "):
        return moment_in(opening[0], target)
    time = re.search(r"(?<!ends )(?<!end )\bat the (?:start|end) of [^,]*", sentence)
    moment = moment_in((time or opening)[0], target)
    return None if moment and moment["when"] == "uses" else moment


def moments_in(text: str, target: str = "") -> list[Row]:
    """One for each sentence that names one. Others' moments are many, so those are offered, not logged."""
    found = {str(it): it for sentence in text.split(". ") if (it := _moment_of(sentence, target))}
    return [{**it, "may": it["of"] != ["self"]} for it in found.values()]


def duration_in(text: str) -> str | None:
    span = next((tag for cue, tag in _DURATIONS.items() if re.search(cue, text)), None)
    return f"{span}, user falls" if span and re.search(_WHILE_STANDING, text) else span
