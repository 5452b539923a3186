"""Rules that stat blocks give only in words, which differ from one edition to the next."""

import re
from collections.abc import Iterable

from tracker.model.ability import Ability
from tracker.model.words import COUNTS

RETAINER_RECOVERIES = 6
SCORE_IN_A_TIER = (
    r"(?:(?<=\+ )|(?<=[Pp]ush )|(?<=[Pp]ull )|(?<=[Ss]lide ))[MARIP]\b|^[MARIP](?= (?:\w+ )?damage)"
)


def trait_numbers(monster: Iterable[Ability]) -> dict[str, int]:
    """Turns, triggered actions and End Effect, which stat blocks give only as the wording of a trait."""
    traits = [it for it in monster if it.action == "passive" or it.name == "End Effect"]
    text = " ".join(trait.text for trait in traits).lower()
    some = "|".join(COUNTS)
    patterns = {
        "turns": rf"takes? (?:up to )?({some}) turns (?:each|per) round",
        "reactions": rf"can use ({some}) triggered actions",
        "end_effect": r"take (\d{1,6}) damage to end ",
        "end_effect_count": rf"damage to end (?:up to )?({some}) ",
    }
    found = {field: re.search(pattern, text) for field, pattern in patterns.items()}
    return {field: COUNTS.get(match[1]) or int(match[1]) for field, match in found.items() if match}
