"""Modifiers, such as `edge on strikes` or `halve`: effect text that changes a roll or a hit."""

import re
from functools import lru_cache
from typing import NamedTuple

from tracker.model import limits
from tracker.model.spelling import meant
from tracker.model.terms import CAPACITIES, CHARACTERISTICS, CONDITIONS, DAMAGE_TYPES, KEYWORDS


class Modifier(NamedTuple):
    kind: str
    amount: int = 1
    on: str = ""
    """The rolls that it is for, or else its capacity, status or damage type."""
    narrowed: tuple[str, ...] = ()
    """Keywords or characteristics, of which the roll needs one."""
    against: bool = False
    """For what is aimed at its bearer, not for the bearer's own rolls."""

    @property
    def of_the_moment(self) -> bool:
        """With no duration, it means the use or the hit in hand."""
        return self.kind in _MOMENTARY and not (self.on or self.against)


CHOICE = r"\b(?:or|if|unless|instead|otherwise|while|until)\b"
"""In a name, a sign that it is prose."""
ALL = limits.NUMBER
"""The amount of an immunity to all of it."""

ON_THE_ROLL = (
    *("edge", "bane", "no banes", "one bane fewer", "one bane lifted", "advantage", "disadvantage", "roll"),
    *("tier", "automatic tier", "automatic total", "at least tier", "at most tier"),
)
_MOMENTARY = {
    *ON_THE_ROLL,
    *("damage", "potency", "ignore immunity", "ignore temporary health", "surges now"),
    *("halve", "reduce", "negate", "redirect", "reroll", "damage only", "one potency", "no cost"),
}
_NOUNS = {
    "strikes": "strikes",
    "abilities": "abilities",
    "ability rolls": "abilities",
    "attacks": "abilities",
}
_NOUNS |= {"power rolls": "power rolls", "rolls": "power rolls", "tests": "tests"}
_NARROWING = "|".join((*KEYWORDS, *CHARACTERISTICS, "signature"))
_SCOPE = (
    rf"(?: (?:on|to) (?P<narrowed>(?:(?:{_NARROWING})(?: or)? )*)(?P<noun>{'|'.join(_NOUNS)}))?"
    r"(?P<against> against it)?"
)
_CHECKS = "|".join((*CAPACITIES, "checks"))
_SIGNED = r"(?P<amount>[+-] ?\d{1,6})"
_FORMS = {
    rf"(?P<double>double )?(?P<kind>edge|bane){_SCOPE}": "",
    rf"(?P<kind>no edges|no banes|one bane fewer|one bane lifted){_SCOPE}": "",
    rf"{_SIGNED} damage{_SCOPE}": "damage",
    rf"potency {_SIGNED}{_SCOPE}": "potency",
    r"one potency (?P<amount>- ?\d{1,6})": "one potency",
    rf"tier (?P<amount>[+-] ?[12]){_SCOPE}": "tier",
    rf"(?P<kind>(?:automatic|at least|at most) tier) (?P<amount>[123]){_SCOPE}": "",
    rf"(?P<kind>automatic total) (?P<amount>\d{{1,2}}){_SCOPE}": "",
    rf"{_SIGNED} (?:on|to) saves": "save",
    r"(?P<kind>saves need) (?P<amount>\d{1,2})": "",
    rf"{_SIGNED} (?:on|to) (?:the|this) roll": "roll",
    rf"{_SIGNED}(?= on| to){_SCOPE}": "roll",
    rf"{_SIGNED} stability": "stability",
    r"stability (?P<on>0|halved)": "stability",
    rf"{_SIGNED} speed": "speed",
    r"\+ ?(?P<amount>\d{1,3}) effective size": "size",
    r"speed (?P<on>halved)": "speed",
    r"(?P<on>speed) (?P<amount>\d{1,3})": "speed",
    rf"ignore (?:(?P<on>{'|'.join(DAMAGE_TYPES)}) |damage )?immunity": "ignore immunity",
    r"(?P<kind>ignore temporary health)": "",
    r"cannot use (?P<on>[^\W\d_][\w' -]{0,40})": "cannot use",
    rf"{_SIGNED} forced movement(?P<against> against it)?": "distance",
    r"falls (?P<amount>\d{1,3}) shorter": "fall",
    rf"{_SIGNED} (?P<on>{'|'.join(CHARACTERISTICS)}) against potencies": "resistance",
    rf"(?P<kind>advantage|disadvantage)(?: on (?P<on>{_CHECKS}))?(?P<against> against it)?": "",
    rf"(?P<on>{'|'.join(DAMAGE_TYPES)}|damage) (?P<kind>weakness|immunity) (?P<amount>\d{{1,6}}|all)": "",
    r"immune (?:to )?(?P<on>[^\W\d_][\w' -]{0,40})": "immune",
    r"(?P<kind>no healing|healing halved|no surges|no temporary health)": "",
    r"(?P<amount>\d) surges? now": "surges now",
    r"(?P<kind>speed despite) (?P<on>grabbed|restrained|slowed)": "",
    r"slowed speed (?P<amount>\d{1,3})": "slowed speed",
    r"\+ ?(?P<amount>\d) targets?": "targets",
    r"(?P<amount>\d) performances at once": "performances",
    r"(?P<kind>wins initiative) on (?P<amount>\d{1,2})": "",
    r"(?P<kind>reduce) (?P<amount>\d{1,6}|all)": "",
    r"(?P<kind>halve|negate|redirect|reroll|exertion hurts|no reactions|cannot act|one action)": "",
    r"(?P<kind>damage only|cannot die|no damage reduction|no cost)": "",
    r"(?P<kind>grabs size) (?P<amount>\d{1,2})": "",
}
MODIFIER_WORDS = {*_MOMENTARY, *_NOUNS, *CAPACITIES, "double", "saves", "stability", "against", "immune"}


@lru_cache(maxsize=1024)
def read_modifier(text: str) -> Modifier | None:
    for form, kind in _FORMS.items():
        if match := re.fullmatch(form, text):
            found = {name: value for name, value in match.groupdict().items() if value}
            amount = found.get("amount", "2" if "double" in found else "1").replace(" ", "")
            modifier = Modifier(
                found.get("kind", kind),
                ALL if amount == "all" else int(amount),
                _NOUNS.get(found.get("noun", "")) or found.get("on", ""),
                tuple(word for word in found.get("narrowed", "").split() if word != "or"),
                "against" in found,
            )
            if modifier.kind == "cannot use" and re.search(CHOICE, modifier.on):
                return None
            return _immunity(modifier) if modifier.kind == "immune" else modifier
    return None


def _immunity(modifier: Modifier) -> Modifier | None:
    if modifier.on in DAMAGE_TYPES:
        return Modifier("immunity", ALL, modifier.on)
    return None if meant(modifier.on, CONDITIONS) or re.search(CHOICE, modifier.on) else modifier
