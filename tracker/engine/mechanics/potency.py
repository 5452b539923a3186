"""The numbers in effect text: potencies, and amounts that depend on their user."""

from tracker.model.combatant import Combatant
from tracker.model.effects import Amount, Potency
from tracker.model.errors import TrackerError
from tracker.model.sheet import Sheet

_BELOW_HIGHEST = {"weak": 2, "average": 1, "strong": 0}


def strengths(sheet: Sheet) -> list[int]:
    """Weak, average and strong."""
    return [sheet.highest - below for below in _BELOW_HIGHEST.values()]


def value_of(potency: Potency, user: Sheet | None) -> int:
    if isinstance(potency.value, int):
        return potency.value
    if user is None:
        raise TrackerError(f"It is nobody's turn, so give the {potency.value} potency as a number.")
    return user.highest - _BELOW_HIGHEST[potency.value]


def score_of(target: Combatant, potency: Potency) -> int | None:
    """None for a hero entered as a bare name, whose scores only the player knows."""
    if target.max_health is None and potency.characteristic not in target.sheet.characteristics:
        return None
    return target.sheet.score(potency.characteristic)


def lands(score: int, value: int) -> bool:
    return score < value


def fixed_part(amount: Amount, user: Sheet | None, escalation: int | None) -> int:
    """All of an amount but its dice."""
    total = amount.flat
    if amount.best_of:
        if user is None:
            raise TrackerError("It is nobody's turn, so give the characteristic as a number.")
        total += max(map(user.score, amount.best_of))
    if amount.escalation:
        if escalation is None:
            raise TrackerError("These rules have no Escalation, so give E as a number.")
        total += escalation if amount.escalation == "full" else max(1, escalation // 2)
    return total
