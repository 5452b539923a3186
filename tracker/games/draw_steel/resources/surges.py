"""Surges: up to three for damage on one target, or two for +1 potency on a target."""

from collections.abc import Iterator

from tracker.engine.decision import Decision
from tracker.engine.display import Pool, Reads
from tracker.engine.mechanic import Mechanic
from tracker.engine.mechanics.landing_parts import Doing, Executor
from tracker.engine.rules.modifying import barred
from tracker.engine.ruleset import Situation
from tracker.engine.signals import Aiming, Attempt, UsedOptions
from tracker.engine.trials import PotencyRemedies
from tracker.engine.triggers.hit_changes import Changing
from tracker.model.combatant import Combatant
from tracker.model.commands import Command, Rollable
from tracker.model.effect_text import has_potency
from tracker.model.errors import TrackerError
from tracker.model.events import Bonus, FightEnded
from tracker.model.owed import Impact
from tracker.model.words import counted

SURGES = Mechanic("surges")

SURGES_FOR_POTENCY = 2
_MOST_FOR_DAMAGE = 3


def counts_surges(one: Combatant) -> bool:
    """A player who keeps the count of their resource keeps this one too."""
    return one.counts_resource or (one.sheet.resource is None and one.max_health is not None)


def refuse_if_surgeless(decision: Decision, one: Combatant) -> None:
    if causes := barred(decision, one, "no surges"):
        decision.refuse("no surges", f"{one.name} can neither gain nor use surges ({causes[0]}).")


@SURGES.on(Attempt)
def _spend(decision: Decision, attempt: Attempt) -> None:
    _, ability, targets, command = attempt
    user = decision.state.keeper(attempt.user)
    adjustments = [command.adjustment(target.who) for target in targets]
    for_damage = [adjustment.surges for adjustment in adjustments if adjustment.surges]
    spent = sum(for_damage) + SURGES_FOR_POTENCY * sum(
        adjustment.potency_surges for adjustment in adjustments
    )
    if not spent:
        return
    refuse_if_surgeless(decision, attempt.user)
    if len(for_damage) > 1:
        raise TrackerError("Surges add damage to one target only: say which.")
    summons_strike = (
        attempt.user.minion_health and user.id != attempt.user.id and "strike" in ability.keywords
    )
    if for_damage and (not ability.tiers or ability.test) and not summons_strike:
        decision.refuse("no rolled damage", f"Surges add only to rolled damage, and {ability.name} has none.")
    if spent > sum(for_damage) and not has_potency(attempt.lines):
        decision.refuse("no potency", f"{ability.name} has no potency for surges to raise.")
    if sum(for_damage) > _MOST_FOR_DAMAGE:
        decision.refuse("most surges", f"At most {_MOST_FOR_DAMAGE} surges add to damage.")
    if not counts_surges(user):
        decision.note(f"{user.name} spends {counted(spent, 'surge')}.")
        return
    if spent > user.surges:
        decision.refuse("surges", f"That takes {counted(spent, 'surge')}; {user.name} has {user.surges}.")
    decision.count(user.id, "surges", max(0, user.surges - spent), "spent")


@SURGES.answers(UsedOptions)
def _they_are_spent_or_refused(_: Situation, __: UsedOptions) -> Iterator[str]:
    yield from ("surges", "boost")


@SURGES.answers(Aiming)
def _what_they_buy(_: Situation, question: Aiming) -> Iterator[Bonus]:
    user, _ability, _targets, command = question.attempt
    adjustment = command.adjustment(question.target.who)
    if adjustment.surges:
        damage = adjustment.surges * max(0, user.sheet.highest)
        yield Bonus("damage", damage, counted(adjustment.surges, "surge"), to_one=True)
    if adjustment.potency_surges:
        yield Bonus("potency", 1, counted(SURGES_FOR_POTENCY, "surge"), to_one=True)


@SURGES.on(FightEnded)
def _they_are_lost(decision: Decision, _: FightEnded) -> None:
    for hero in decision.state.side("heroes"):
        decision.count(hero.id, "surges", 0, "the fight is over")


SURGES.declare(Reads(sheet="surges"))
SURGES.declare(
    Pool(
        "surges",
        "surges",
        kept_by=lambda state, one: one.side == "heroes" and not state.master_of(one),
        public=True,
        player_keeps=counts_surges,
    )
)


@SURGES.answers(PotencyRemedies)
def _two_would_land_it(now: Situation, question: PotencyRemedies) -> Iterator[tuple[str, str]]:
    striker = now[question.command.who]
    user, spent = now.state.keeper(striker), question.command.adjustment(question.target).potency_surges
    if user.side == "heroes" and not spent and not barred(now, striker, "no surges"):
        if not counts_surges(user):
            yield "%", f"{SURGES_FOR_POTENCY} surges, if {user.name} has them, land"
        elif user.surges >= SURGES_FOR_POTENCY:
            yield "%", f"{SURGES_FOR_POTENCY} surges land"


class _Gainers(dict[tuple[int, int, bool], int]):
    """Who was first to gain from an effect: one for a hero and their companion, and one for their minions."""


def _grant(decision: Decision, doing: Doing) -> None:
    bearer, one = doing.bearer, decision.state.keeper(doing.bearer)
    if causes := barred(decision, bearer, "no surges"):
        decision.note(f"{bearer.name} can gain no surges ({causes[0]}).")
        return
    pool = (doing.impact.use, one.id, bearer.sheet.minion)
    if decision.notes(_Gainers).setdefault(pool, bearer.id) != bearer.id:
        return
    _gain(decision, one, doing.number, doing.impact.origin or "called")


def _gain(decision: Decision, one: Combatant, number: int, why: str) -> None:
    if counts_surges(one):
        decision.count(one.id, "surges", one.surges + number, why)
    else:
        decision.note(f"{one.name} gains {counted(number, 'surge')}.")


class _ForDamage(dict[int, tuple[int, int]]):
    """For each use, the target whose damage surges add to, and how many do."""


@SURGES.on(Changing)
def _spent_as_they_come(decision: Decision, signal: Changing) -> None:
    """Those that the hit has no room for are kept."""
    change, (impact,) = signal
    if change.kind != "surges now" or not (moment := impact.moment):
        return
    dealer = decision.state.get(moment.subject if moment.called else impact.source)
    if not dealer or barred(decision, dealer, "no surges"):
        return
    spent = decision.notes(_ForDamage)
    target, so_far = spent.get(impact.use) or _typed(decision.command, impact)
    fits = (
        target == impact.target and dealer.sheet.highest > 0 and (moment.called or "rolled" in moment.words)
    )
    used = max(0, min(change.amount, _MOST_FOR_DAMAGE - so_far)) if fits else 0
    spent[impact.use] = target, so_far + used
    if used < change.amount:
        _gain(decision, decision.state.keeper(dealer), change.amount - used, "this hit cannot use them")
    surged = impact.knowing("surged now", *(["surged"] if used else []))
    damage = used * dealer.sheet.highest
    signal.impacts[0] = surged.but(extra=impact.extra + damage, to_one=impact.to_one + damage)


def _typed(command: Command, impact: Impact) -> tuple[int, int]:
    if not isinstance(command, Rollable):
        return impact.target, 0
    on = ((who, command.adjustment(who).surges) for who in (impact.target, *command.each))
    return next((it for it in on if it[1]), (impact.target, 0))


SURGES.declare(Executor("surges", _grant, boon=True))
