"""Persistent abilities: each eats into the turn's gain, and enough damage in one turn breaks them all."""

from collections.abc import Iterator

from tracker.engine.decision import Decision
from tracker.engine.display import AbilityTags, Reads, reads
from tracker.engine.mechanic import Mechanic
from tracker.engine.mechanics.sustain import release, sustain
from tracker.engine.once import add_to_tally
from tracker.engine.ruleset import Situation
from tracker.engine.signals import Attempt
from tracker.engine.triggers.offers import STANDING, Offering, OpenOffer, ability_on_offer, idle_this_turn
from tracker.games.draw_steel.resources.heroic_resources import upkeep
from tracker.model.dice import formula
from tracker.model.events import Damaged, FightEnded
from tracker.model.lines import Span

PERSISTENT = Mechanic("persistent abilities")

_DAMAGE_PER_REASON = 5

PERSISTENT.declare(Reads(ability="persistent"))


def _end_all(decision: Decision, who: int, why: str, lost: bool) -> None:
    for held in decision[who].sustained:
        if held.kind == "persistent":
            release(decision, who, held, why, lost)


@PERSISTENT.on(Attempt)
def _maintain(decision: Decision, attempt: Attempt) -> None:
    user, ability, _, _ = attempt
    if not ability.persistent or (ability.focus and reads(decision.rules, "ability", "focus")):
        return
    if user.counts_resource and user.sheet.resource and user.sheet.resource.per_turn:
        throw, flat = formula(user.sheet.resource.per_turn)
        if upkeep(user) + ability.persistent > flat + (throw.results[-1] if throw else 0):
            decision.refuse(
                "upkeep",
                f"{user.name}'s turn gain cannot keep {ability.name} up as well: drop another first.",
            )
    sustain(decision, user.id, ability, "persistent")


@PERSISTENT.on(Damaged)
def _damage_breaks_them(decision: Decision, event: Damaged) -> None:
    one = decision[event.who]
    if not event.taken or event.kind == "loss" or not any(it.persistent for it in one.sheet.abilities):
        return
    total = add_to_tally(decision, one.id, "damage", "turn", event.taken)
    if total >= _DAMAGE_PER_REASON * one.sheet.score("reason"):
        _end_all(decision, one.id, f"{total} damage in one turn", lost=True)


@PERSISTENT.on(FightEnded)
def _they_stop_with_the_fight(decision: Decision, _: FightEnded) -> None:
    for hero in decision.state.side("heroes"):
        _end_all(decision, hero.id, "the fight is over", lost=False)


@PERSISTENT.answers(AbilityTags)
def _tag(_: Situation, question: AbilityTags) -> Iterator[Span]:
    if question.ability.persistent:
        yield Span(f"persistent {question.ability.persistent}", "focus")


@PERSISTENT.answers(Offering)
def _its_roll_again(now: Situation, _: Offering) -> Iterator[OpenOffer]:
    """One with an `again` line is offered like any running ability."""
    state = now.state
    if not (actor := state.get(state.active)):
        return
    for held in actor.sustained:
        if held.kind != "persistent" or not idle_this_turn(state, actor, held):
            continue
        for ability in actor.sheet.abilities:
            if ability.name == held.name and ability.tiers and not ability.again:
                yield from ability_on_offer(
                    now, actor, ability, again=True, weight=STANDING, does="its roll again"
                )
