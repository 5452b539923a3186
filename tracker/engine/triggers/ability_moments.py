"""The moments within an ability: as it is aimed, as each hit lands, and once it has been used."""

from collections import Counter, deque

from tracker.engine.amounts import escalation
from tracker.engine.decision import Decision
from tracker.engine.mechanic import Mechanic
from tracker.engine.mechanics.damage import hurting
from tracker.engine.mechanics.health import Unsettled
from tracker.engine.mechanics.impacts import Hits, PassedBy, harm_types
from tracker.engine.rules.book import Held
from tracker.engine.rules.consent import is_always_offered, spend
from tracker.engine.rules.listening import listeners
from tracker.engine.rules.modifying import bonus, on_use
from tracker.engine.rules.plain_words import doing, in_words
from tracker.engine.signals import Attempt, Finishing, Landed, Landing, Missed, RuleResult, TakingAim
from tracker.engine.triggers.due import Due, DueQueue, Fulfilled, fire, once_each, queue_up
from tracker.engine.triggers.firing import as_aimed, carry_out, judge, needs_deciding, of_target
from tracker.engine.triggers.hit_changes import announce, answer_late, damage_of, with_changes, with_damage
from tracker.engine.triggers.vain_spends import raised_in_vain, spent_in_vain
from tracker.model.events import Bonus
from tracker.model.lines import words
from tracker.model.modifiers import ON_THE_ROLL
from tracker.model.offers import Moment
from tracker.model.owed import Impact
from tracker.model.rule_tests import VERDICTS
from tracker.model.state import State

ABILITY_MOMENTS = Mechanic("moments of an ability")


class _Earned(set[tuple[str, RuleResult]]):
    """What abilities' `landed` rules have come to."""


class Taken(Counter[int]):
    """The damage that each hit of this command has come to."""


class Keywords(dict[tuple[int | None, str], tuple[str, ...]]):
    """Those of each ability used in this command, by its user and its name."""


class _AsLanded(dict[int, Impact]):
    """Each hit of this command, with what reactions have made of it."""


def _with_damage_taken(decision: Decision, moment: Moment, impacts: list[Impact]) -> Moment:
    taken = sum(decision.notes(Taken)[impact.id] for impact in impacts)
    for impact in impacts:
        if impact.id in decision.notes(Hits):
            moment = moment.reaching(impact.target, hit=impact.id)
    return moment.but(figures={**moment.figures, "damage": taken})


def _now(decision: Decision, moment: Moment, judged_on: State | None = None) -> list[RuleResult]:
    """A moment within an ability. What it sets off waits until the ability has landed."""
    subject = decision.state.get(moment.subject)
    found = listeners(decision, subject, moment.kind) if subject and moment.ability else []
    if moment.kind == "landed" and moment.other in decision.notes(Unsettled):
        return _as_death_is_settled(decision, Due(moment, found, decision.state))
    return fire(decision, Due(moment, found, decision.state), judged_on=judged_on) if found else []


def _as_death_is_settled(decision: Decision, due: Due) -> list[RuleResult]:
    """Whether it has killed is known only after the rules at `zero`, so those that ask wait for them."""
    asking = {it.name for it in due.listeners if it.rule.hangs_on_a_death}

    def waits(held: Held) -> bool:
        shares_an_offer = held.name in asking and is_always_offered(decision, held, due.moment.kind)
        return held.rule.hangs_on_a_death or shares_an_offer

    later = list(filter(waits, due.listeners))
    decision.notes(DueQueue).append(due._replace(listeners=later))
    results = fire(decision, due._replace(listeners=[it for it in due.listeners if not waits(it)]))
    return [*results, *(RuleResult("spend" in it.rule.tests, True) for it in later)]


def _by_itself_on(
    decision: Decision, impact: Impact, moment: Moment, bonuses: list[Bonus] | None
) -> Impact | None:
    """Rules that change a hit and need nobody's word do so before it lands."""
    if not (subject := decision.state.get(moment.subject)):
        return impact
    result: Impact | None = impact
    heard = (it for it in listeners(decision, subject, moment.kind) if it.rule.changes)
    for held in once_each(it for it in heard if not is_always_offered(decision, it, moment.kind)):
        changes = held.rule.changes
        too_late = any(it.kind == "reroll" or (it.kind in ON_THE_ROLL and bonuses is None) for it in changes)
        firing = None if too_late else judge(decision.state, held, moment)
        if result and firing and not needs_deciding(decision, firing):
            decision.notes(Fulfilled).add((held.owner, id(held.rule), moment.kind, moment.hit))
            announce(decision, held.owner, held.name, [held.rule])
            if bonuses is not None:
                bonuses += [bonus(change, held.name) for change in changes if change.kind in ON_THE_ROLL]
            result = with_changes(decision, result, changes, held.owner)
            if not result and moment.kind == "hit" and held.owner == impact.source and held.ability:
                decision.notes(PassedBy).add(impact.id)
            with decision.by_itself(f"{decision[held.owner].name}'s {held.name}"):
                carry_out(decision, firing)
    return result


@ABILITY_MOMENTS.on(Attempt)
def _declared(decision: Decision, attempt: Attempt) -> None:
    """Nobody pays for an ability whose every rule passes its targets by."""
    user, ability = attempt.user, attempt.ability
    decision.notes(Keywords)[user.id, ability.name] = ability.keywords
    if not (ability.cost and ability.rules and ability.text_runs) or any(attempt.lines) or ability.lasts:
        return
    if any(it.when or it.to not in ((), ("partner",)) or not it.tests for it in ability.rules):
        return
    held = (Held(it, it.name or ability.name, ability, None, user.id) for it in ability.rules)
    if not any(judge(decision.state, it, attempt.moment) for it in held):
        needs = in_words(decision, ability.rules[0], user.sheet, ability)
        decision.refuse("in vain", f"{ability.name} would do nothing here. {words(needs)}")


@ABILITY_MOMENTS.on(TakingAim)
def _targeted(decision: Decision, signal: TakingAim) -> None:
    aimed = signal.impacts[0]
    assert aimed.moment
    if on_use(decision, aimed.moment, aimed.target, lambda it: it.kind == "negate"):
        signal.impacts.clear()
        return
    impact = answer_late(decision, aimed, signal.bonuses)
    target = (impact or aimed).target  # It may have been redirected.
    if target != aimed.source:
        moment = aimed.moment.but(kind="targeted", subject=target, other=aimed.source)
        queue_up(decision, moment)
        impact = impact and _by_itself_on(decision, impact, moment, signal.bonuses)
    signal.impacts[:] = [impact, *_left_in_its_way(decision, aimed, impact)] if impact else []


def _left_in_its_way(decision: Decision, aimed: Impact, impact: Impact) -> list[Impact]:
    """A redirection spares one of the minions that a hit has caught, and not the rest."""
    if impact.target == aimed.target or aimed.minions < 2:
        return []
    number = decision.new_id(f"rest of hit {aimed.id}")
    return [
        aimed.but(id=number, minions=aimed.minions - 1, moment=aimed.moment and aimed.moment.but(hit=number))
    ]


@ABILITY_MOMENTS.on(Landing)
def _landing(decision: Decision, signal: Landing) -> None:
    due, landing = deque(signal.impacts), []
    while due:
        if impact := _before_it_lands(decision, aimed := due.popleft()):
            landing.append(impact)
            due += _left_in_its_way(decision, aimed, impact)
    signal.impacts[:] = landing


def _with_added_damage(decision: Decision, impact: Impact) -> Impact:
    """As part of the hit, it is halved with it and sets off no rule a second time."""
    moment, user = of_target(impact, "hit"), decision.state.get(impact.source)
    for held in once_each(listeners(decision, user, "hit")) if user else ():
        firing = judge(decision.state, held, moment) if held.rule.adds_to_the_hit else None
        if firing and not needs_deciding(decision, firing):
            decision.notes(Fulfilled).add((held.owner, id(held.rule), moment.kind, moment.hit))
            spend(decision, held, moment)
            damage = damage_of(decision, held.rule, held.owner, moment)
            announce(decision, held.owner, held.name, [], [damage])
            impact = with_damage(impact, held.rule, damage)
    return impact


def _before_it_lands(decision: Decision, aimed: Impact) -> Impact | None:
    impact = answer_late(decision, aimed, None)
    if not (impact and impact.moment) or impact.joins:
        return impact
    moment, moments = impact.moment, []
    source = moment.subject if moment.called else impact.source
    if moment.called and source not in (None, impact.target):
        moments.append(moment.but(kind="targeted", subject=impact.target, other=source))
    if moment.ability:
        impact = _with_added_damage(decision, impact)
        moments.append(of_target(impact, "hit"))
    if types := harm_types(decision, impact):
        hurt = hurting(moment, impact.target, source, types)
        moments += [hurt, hurt.but(kind="deals damage", subject=hurt.other, other=impact.target)]
    for each in moments:
        impact = impact and _by_itself_on(decision, impact, each, None)
    if impact and moment.ability and _now(decision, of_target(impact, "hit")):
        return impact.but(escalation=escalation(decision))
    return impact


@ABILITY_MOMENTS.on(Landed, Missed)
def _after_it(decision: Decision, signal: Landed | Missed) -> None:
    if signal.impact.moment and signal.impact.moment.ability:
        decision.notes(_AsLanded)[signal.impact.id] = signal.impact
        moment = of_target(signal.impact, "landed" if isinstance(signal, Landed) else "miss")
        results = _now(decision, _with_damage_taken(decision, moment, [signal.impact]))
        decision.notes(_Earned).update((moment.ability, it) for it in results)


def _say_what_the_spend_has_done(decision: Decision, attempt: Attempt) -> None:
    """Its prose is shown whole, though its rules do a part of that."""
    ability = attempt.ability
    if attempt.rider and ability.spend_runs_in_part:
        own = (doing(decision, it, attempt.user.sheet) for it in ability.rules if "spend" in it.tests)
        done = "; ".join(dict.fromkeys(filter(None, own)))
        text = f"Only the rest of that spend is yours. The tracker applies or offers: {done}"
        decision.remind(text, about=ability.name)


def _verdict_on_the_one(landed: list[Impact]) -> list[str]:
    """Several targets may differ, so only `landed` can tell of their potencies."""
    known = landed[0].moment.words if len(landed) == 1 and landed[0].moment else ()
    return [word for word in known if word in (*VERDICTS, "unjudged")]


@ABILITY_MOMENTS.on(Finishing)
def _used(decision: Decision, signal: Finishing) -> None:
    """Its tests are judged as things stood when it was declared, and by the best that it rolled."""
    rolled = [impact.moment for impact in signal.impacts if impact.moment]
    best = max(rolled, key=lambda it: it.figures.get("tier", 0), default=signal.attempt.moment)
    landed = [decision.notes(_AsLanded).get(it.id, it) for it in signal.impacts]
    moment = _with_damage_taken(decision, best.but(other=signal.attempt.moment.other, hit=0), landed)
    moment = moment.but(words=(*moment.words, *_verdict_on_the_one(landed)))
    signal.rule_results.extend(_now(decision, as_aimed(moment, landed), signal.declared))
    ability = signal.attempt.ability
    _say_what_the_spend_has_done(decision, signal.attempt)
    if spent_in_vain(signal, moment, landed, decision.state) or raised_in_vain(signal.attempt, landed):
        signal.rule_results.append(RuleResult(of_the_spend=True, took_effect=False))
    for of_the_spend in {"spend" in rule.tests for rule in ability.rules if "landed" in rule.when}:
        earned = (ability.name, RuleResult(of_the_spend, True)) in decision.notes(_Earned)
        if earned or of_the_spend:
            signal.rule_results.append(RuleResult(of_the_spend, earned))
    types = dict.fromkeys(filter(None, (kind for it in landed for kind in harm_types(decision, it))))
    moment = moment.but(words=(*moment.words, *types))
    queue_up(decision, moment.but(kind="uses", hit=signal.impacts[0].use if signal.impacts else 0))
