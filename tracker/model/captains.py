"""A captain's benefit to a squad, which each edition and each GM words in their own way."""

import re
from functools import lru_cache
from typing import NamedTuple

from tracker.model.spelling import meant
from tracker.model.words import typed

_STRIKES = r"(?:all )?(?:strikes?|attacks?)"
_DAMAGE = r"+\1 damage bonus to strikes"
_BENEFITS = {
    rf"{_STRIKES} damage:? ?\+ ?(\d+)": _DAMAGE,
    rf"\+ ?(\d+) (?:bonus )?(?:to )?{_STRIKES} damage": _DAMAGE,
    rf"\+ ?(\d+) (?:bonus )?(?:to )?damage (?:bonus )?(?:to|on|with) {_STRIKES}": _DAMAGE,
    rf"{_STRIKES} deals? (?:an extra |an additional |\+)(\d+) damage": _DAMAGE,
    r"(?<!temporary )stamina:? ?\+ ?(\d+)": r"+\1 bonus to Stamina",
    r"\+ ?(\d+) (?:bonus )?(?:to )?stamina": r"+\1 bonus to Stamina",
    rf"(?<=edge )(?:on|to) {_STRIKES}": "on strikes",
    rf"{_STRIKES} (?:gains?|has|have) (?:an? )?((?:double )?edge)": r"\1 on strikes",
}
_ACTING_WORDS = ("stamina", "damage", "bonus", "strike", "strikes", "speed", "edge", "edges", "movement")


class Benefit(NamedTuple):
    stamina: int
    strike_damage: int
    strike_roll: int
    strike_edges: int
    forced_movement: int


def captain_benefit(words: str) -> str:
    """In the wordings that the rules act on."""
    words = typed(words)
    for edition, ours in _BENEFITS.items():
        words = re.sub(rf"(?i){edition}\b", ours, words)
    return words


@lru_cache(maxsize=256)
def read_benefit(words: str) -> Benefit:
    words = captain_benefit(words).lower()

    def stated(pattern: str) -> int:
        return int(match[1]) if (match := re.search(pattern, words)) else 0

    return Benefit(
        stamina=stated(r"\+(\d{1,4}) (?:bonus to )?stamina"),
        strike_damage=stated(r"\+(\d{1,4}) damage (?:bonus )?(?:to|on) strikes"),
        strike_roll=stated(r"\+(\d{1,3}) bonus to strikes"),
        strike_edges=2 if "double edge on strikes" in words else 1 if "edge on strikes" in words else 0,
        forced_movement=stated(r"\+(\d{1,3}) bonus to forced movement"),
    )


def benefit_meant(words: str) -> list[str]:
    """The words that act, of which a benefit holds near misses."""
    return [
        each for word in re.findall("[a-z]+", typed(words).lower()) for each in meant(word, _ACTING_WORDS)
    ]
