"""What `halve`, `negate`, `redirect` and the like do to the hit that they answer."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from tracker.engine.amounts import escalation, fixed_part, in_kind
from tracker.engine.decision import Decision
from tracker.engine.rules.modifying import bonus
from tracker.engine.ruleset import Situation
from tracker.engine.triggers.firing import figures_for
from tracker.engine.wording import resolved, worded
from tracker.model.clauses import Amount, Change, Harm, Part
from tracker.model.events import Bonus, RuleFired
from tracker.model.modifiers import ON_THE_ROLL, Modifier
from tracker.model.offers import Moment, Offer
from tracker.model.owed import Impact
from tracker.model.rule import Rule


class Changing(NamedTuple):
    """A hit is being changed. A mechanic that knows the change replaces the hit."""

    change: Modifier
    impacts: list[Impact]


def changed(impact: Impact, change: Modifier, to: int | None) -> Impact | None:
    """None for a hit that does nothing. `to` is whom a redirection puts in its way."""
    match change.kind:
        case "negate":
            return None
        case "halve":
            return impact.but(half=True)
        case "damage only":
            return impact.but(damage_only=True)
        case "ignore immunity":
            return impact.knowing(f"ignore {change.on or 'damage'} immunity")
        case "reduce":
            return impact.but(reduced=impact.reduced + change.amount)
        case "potency":
            return impact.but(potency=impact.potency + change.amount)
        case "one potency":
            return impact.but(one_potency=impact.one_potency + change.amount)
        case "damage":
            return impact.but(extra=impact.extra + change.amount)
        case "redirect" if to is not None:
            moment = impact.moment and impact.moment.but(other=to)
            return impact.but(target=to, minions=1, moment=moment)
    return impact


def damage_of(now: Situation, rule: Rule, owner: int, moment: Moment, dice: int | None = None) -> str:
    """Its amounts are worked out first, since they are its owner's and its moment's, and not the hit's."""
    sheet, moment = now[owner].sheet, moment.but(figures=figures_for(now, owner, moment))

    def worked_out(part: Part, words: str) -> str:
        if not isinstance(part, Harm):
            return words
        fixed = max(0, fixed_part(part.amount, sheet, escalation(now), moment))
        throw = part.amount.throw
        amount = Amount(fixed + throw.check(dice)) if throw and dice is not None else Amount(fixed, throw)
        return worded([part._replace(amount=amount)], sheet, None)

    return resolved(now, in_kind(rule.do, moment), sheet, in_rule=True, tell=worked_out)


def with_damage(impact: Impact, rule: Rule, text: str) -> Impact:
    if "spend" in rule.tests:
        return impact.but(rider="; ".join(filter(None, (impact.rider, text))))
    return impact.but(lines=(*impact.lines, text))


def announce(
    decision: Decision, owner: int, name: str, rules: Sequence[Rule], damage: Iterable[str] = ()
) -> None:
    told = [part.text for rule in rules for part in rule.parts if isinstance(part, Change)]
    told += damage
    decision.emit(RuleFired(who=owner, name=name, what=", ".join(told), seen=True))


def with_changes(
    decision: Decision, impact: Impact, changes: Iterable[Modifier], to: int | None
) -> Impact | None:
    result: Impact | None = impact
    for change in changes:
        result = result and changed(result, change, to if decision.state.get(to) else None)
        if result:
            decision.tell(changing := Changing(change, [result]))
            result = changing.impacts[0]
    return result


def answer_late(decision: Decision, impact: Impact, bonuses: list[Bonus] | None) -> Impact | None:
    """Apply the reactions that later commands took. `bonuses` is given while the hit is being aimed."""
    result: Impact | None = impact
    for reaction in decision.command.answered_by:
        offer = reaction.offer.but(rules=(*reaction.offer.rules, *reaction.bought))
        if result is None or offer.doubt or offer.revives:
            continue
        moment = offer.with_number(reaction.number).moment
        changes = offer.changes if moment.hit in (impact.id, impact.use) else []
        added = [
            rule
            for rule in (offer.added_damage if bonuses is None and impact.id else ())
            if any(
                moment.hit_joined(rule, who) == impact.id and not offer.spares(rule, who)
                for who in reaction.on
            )
        ]
        if bonuses is not None:
            bonuses += [bonus(change, offer.name) for change in changes if change.kind in ON_THE_ROLL]
        early = moment.kind in ("targeted", "uses") and not moment.called
        changes = changes if early == (bonuses is not None) else []
        if changes or added:
            damage = [damage_of(decision, rule, offer.who, moment, reaction.dice) for rule in added]
            announce(decision, offer.who, offer.name, offer.rules if changes else (), damage)
            for rule, text in zip(added, damage, strict=True):
                result = with_damage(result, rule, text)
            result = with_changes(decision, _for_one_minion(result, offer), changes, reaction.target)
    return result


def _for_one_minion(impact: Impact, offer: Offer) -> Impact:
    """One who halves another's damage shields one creature, and not all of a squad that were caught."""
    if impact.minions == 1 or all(change.kind != "halve" for change in offer.changes):
        return impact
    shields = offer.moment.kind == "damaged" and offer.who != impact.target
    return impact.but(half_for_one=shields and (impact.half_for_one or not impact.half))
