"""From 2d10, a bonus, edges and banes to a tier."""

from typing import NamedTuple

from tracker.model.commands import Use
from tracker.model.dice import Throw
from tracker.model.events import PowerRolled
from tracker.model.offers import Reaction

TWO_D10 = Throw(2, 10)
CRITICAL = 19


class Helped(NamedTuple):
    edges: int = 0
    banes: int = 0
    bonus: int = 0
    shift: int = 0
    automatic: int = 0
    bounds: tuple[int, int] = (1, 3)


def net_edges(edges: int, banes: int) -> int:
    return min(edges, 2) - min(banes, 2)


def tier_of(natural: int | None, total: int, net: int, shift: int = 0) -> int:
    """`total` is the dice and bonuses, before edges and banes."""
    if natural is not None and natural >= CRITICAL:
        return 3
    total += 2 * net if abs(net) == 1 else 0
    tier = 1 if total <= 11 else 2 if total <= 16 else 3
    outcome = min(max(tier + (net // 2 if abs(net) == 2 else 0), 1), 3)
    return min(max(outcome + shift, 1), 3)  # A double edge that had no tier to add offsets no shift.


def at_total(help_: Helped, total: int, natural: int | None = None) -> Helped:
    """An automatic total settles the tier, with edges, banes and bonuses counted. 0 is none."""
    if not total or help_.automatic:
        return help_
    lowest, highest = help_.bounds
    tier = tier_of(natural, total + help_.bonus, net_edges(help_.edges, help_.banes), help_.shift)
    return help_._replace(automatic=min(max(tier, lowest), highest))


def _makes_it_automatic(reaction: Reaction, target: int) -> bool:
    """By saying so, or by turning the hit on one against whom it is."""
    kinds = (it.kind for rule in reaction.offer.rules for it in rule.modifiers)
    return reaction.target == target or "automatic tier" in kinds


def power_rolled(
    who: int, target: int, natural: int | None, score: int, help_: Helped, command: Use | None
) -> PowerRolled:
    """A total that was called lacks what the rules add."""
    bonus, net = score + help_.bonus, net_edges(help_.edges, help_.banes)
    called = command.total + help_.bonus if command and command.total is not None else None
    total = called if natural is None else natural + bonus
    lowest, highest = help_.bounds
    tier = help_.automatic or min(max(tier_of(natural, total or 0, net, help_.shift), lowest), highest)
    if command and command.tier:  # It was final when it was called, but a reaction comes after that.
        tier = min(max(command.tier + help_.shift, lowest), highest) if command.answered_by else command.tier
        if help_.automatic and any(_makes_it_automatic(it, target) for it in command.answered_by):
            tier = help_.automatic
    return PowerRolled(who=who, target=target, natural=natural, bonus=bonus, total=total, net=net, tier=tier)
