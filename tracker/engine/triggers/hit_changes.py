"""What `halve`, `negate`, `redirect` and the like do to the hit that they answer."""

from collections.abc import Iterable

from tracker.engine.decision import Decision
from tracker.engine.rules.modifying import bonus
from tracker.model.clauses import Change
from tracker.model.events import Bonus, RuleFired
from tracker.model.modifiers import Modifier
from tracker.model.owed import Impact
from tracker.model.rule import Rule

ON_THE_ROLL = ("edge", "bane", "advantage", "disadvantage", "roll", "tier", "automatic tier")


def changed(impact: Impact, change: Modifier, to: int | None) -> Impact | None:
    """None for a hit that does nothing. `to` is whom a redirection puts in its way."""
    match change.kind:
        case "negate":
            return None
        case "halve":
            return impact.but(half=True)
        case "damage only":
            return impact.but(damage_only=True)
        case "reduce":
            return impact.but(reduced=impact.reduced + change.amount)
        case "potency":
            return impact.but(potency=impact.potency + change.amount)
        case "damage":
            return impact.but(extra=impact.extra + change.amount)
        case "redirect" if to is not None:
            moment = impact.moment and impact.moment.but(other=to)
            return impact.but(target=to, minions=1, moment=moment)
    return impact


def announce(decision: Decision, owner: int, name: str, rules: Iterable[Rule]) -> None:
    told = (part.text for rule in rules for part in rule.parts if isinstance(part, Change))
    decision.emit(RuleFired(who=owner, name=name, what=", ".join(told), seen=True))


def with_changes(
    decision: Decision, impact: Impact, changes: Iterable[Modifier], to: int | None
) -> Impact | None:
    result: Impact | None = impact
    for change in changes:
        result = result and changed(result, change, to if decision.state.get(to) else None)
    return result


def answer_late(decision: Decision, impact: Impact, bonuses: list[Bonus] | None) -> Impact | None:
    """Apply the reactions that later commands took. `bonuses` is given while the hit is being aimed."""
    result: Impact | None = impact
    for reaction in decision.command.answered_by:
        offer = reaction.offer.but(rules=(*reaction.offer.rules, *reaction.bought))
        if result is None or offer.doubt or offer.moment.hit not in (impact.id, impact.use):
            continue
        if bonuses is not None:
            bonuses += [bonus(change, offer.name) for change in offer.changes if change.kind in ON_THE_ROLL]
        early = offer.moment.kind in ("targeted", "uses") and not offer.moment.called
        if early == (bonuses is not None):
            announce(decision, offer.who, offer.name, offer.rules)
            result = with_changes(decision, result, offer.changes, reaction.target)
    return result
