"""Rules that stat blocks give only in words, which differ from one edition to the next."""

import re
from collections.abc import Iterable

from tracker.model.ability import Ability

RETAINER_RECOVERIES = 6
SCORE_IN_A_TIER = (
    r"(?:(?<=\+ )|(?<=[Pp]ush )|(?<=[Pp]ull )|(?<=[Ss]lide ))[MARIP]\b|^[MARIP](?= (?:\w+ )?damage)"
)

_NUMBER_WORDS = {"one": 1, "two": 2, "three": 3, "four": 4}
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


def captain_benefit(words: str) -> str:
    """In the wordings that the rules act on."""
    for edition, ours in _BENEFITS.items():
        words = re.sub(rf"(?i){edition}\b", ours, words)
    return words


def trait_numbers(monster: Iterable[Ability]) -> dict[str, int]:
    """Turns, triggered actions and End Effect, which stat blocks give only as the wording of a trait."""
    traits = [it for it in monster if it.action == "passive" or it.name == "End Effect"]
    text = " ".join(trait.text for trait in traits).lower()
    some = "|".join(_NUMBER_WORDS)
    patterns = {
        "turns": rf"takes? (?:up to )?({some}) turns (?:each|per) round",
        "reactions": rf"can use ({some}) triggered actions",
        "end_effect": r"take (\d{1,6}) damage to end ",
        "end_effect_count": rf"damage to end (?:up to )?({some}) ",
    }
    found = {field: re.search(pattern, text) for field, pattern in patterns.items()}
    return {field: _NUMBER_WORDS.get(match[1]) or int(match[1]) for field, match in found.items() if match}
