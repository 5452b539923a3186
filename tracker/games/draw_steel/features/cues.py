"""When prose that we cannot apply seems to matter, and for how long. Sure enough to remind, never to act."""

import re

from tracker.games.draw_steel.features.table import Row
from tracker.model.terms import DAMAGE_TYPES

# In the text, `self` stands for the feature's owner.
_WHO = r"(?P<who>self or an? ally|self|they|the target|\w* ?(?:all(?:y|ies)|enem(?:y|ies)|creatures?))\b"
_NEAR = r"[^.,;]{0,70}?"
_OWN = r"(?:each of )?(?:self's|their|its)"
_CUES = {
    rf"start of {_OWN} turns?|{_WHO}{_NEAR} starts? {_OWN} turn": "turn start",
    rf"(?<!until the )end of {_OWN} turns?|{_WHO}{_NEAR} ends? {_OWN} turn": "turn end",
    r"(?<!until the )start of (?:each|the|a|every) (?:combat )?round": "round start",
    r"(?<!until the )end of (?:each|the|a|every) (?:combat )?round": "round end",
    r"start of (?:the |an |a |each )?(?:encounter|combat)": "fight start",
    rf"{_WHO}{_NEAR} (?:reduced to 0|drops? to 0)": "zero",
    rf"{_WHO}{_NEAR} (?:dies|die|is killed)\b": "dies",
    rf"{_WHO}{_NEAR} (?:becomes?|is made|are made) winded": "winded",
    rf"(?:deals? (?:\w+ )?damage to|damages|hits) (?:an? )?{_WHO}": "damaged",
    rf"(?:targets|(?:strike|ability|attack) against) (?:an? )?{_WHO}": "targeted",
    rf"{_WHO}{_NEAR} (?:takes?|would take) (?:\w+ )?damage": "damaged",
    rf"{_WHO}{_NEAR} (?:is|are) targeted": "targeted",
    rf"{_WHO}{_NEAR} (?:is|are|would be) (?:force moved|pushed|pulled|slid)": "force moved",
    rf"{_WHO}{_NEAR} force moves?\b": "force moves",
    rf"{_WHO}{_NEAR} deals? (?:\w+ )?damage": "deals damage",
    rf"{_WHO}{_NEAR} regains? stamina": "healed",
    rf"{_WHO}{_NEAR} (?:uses?|makes?) an? (?:\w+ ){{0,2}}(?:ability|strike|action|attack|power roll)": "uses",
}
_OPENINGS = r"\b(?:when|whenever|if|each time|the first time|after|before|at the|any|each|an? )"
_DURATIONS = {
    r"until the end of (?:the |this )?(?:encounter|combat)|for the rest of the encounter": "encounter",
    r"until the start of self's next turn": "start",
    r"until the end of self's next turn": "next turn",
    r"until the end of (?:the|this) round": "round",
}


def _whose(who: str, target: str) -> list[str]:
    """`target` is whom the ability says that it targets."""
    who = target if who == "the target" else who
    kinds = {"self": "self|they", "ally": r"\ball(?:y|ies)", "enemy": "enem|creature"}
    return [whose for whose, sign in kinds.items() if re.search(sign, who)] or ["anyone"]


def moment_in(text: str, target: str = "") -> Row | None:
    for cue, when in _CUES.items():
        if match := re.search(cue, text):
            moment: Row = {"when": when, "of": _whose(match.groupdict().get("who") or "self", target)}
            typed = re.search(rf"(?:takes?|deals?) ({'|'.join(DAMAGE_TYPES)}) damage", match[0])
            return {**moment, "if": typed[1]} if typed else moment
    return None


def moments_in(text: str) -> list[Row]:
    """One for each sentence that names one. Others' moments are many, so those are offered, not logged."""
    openings = (re.search(_OPENINGS + "[^,]*", sentence) for sentence in text.split(". "))
    found = {str(it): it for opening in openings if opening and (it := moment_in(opening[0]))}
    return [{**it, "may": it["of"] != ["self"]} for it in found.values()]


def duration_in(text: str) -> str | None:
    return next((tag for cue, tag in _DURATIONS.items() if re.search(cue, text)), None)
