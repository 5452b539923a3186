"""Persistent abilities: each eats into the turn's gain, and enough damage in one turn breaks them all."""

from tracker.model.dice import formula
from tracker.model.events import Damaged, FightEnded
from tracker.rules.core.sustain import release, sustain
from tracker.rules.draw_steel.resources import upkeep
from tracker.rules.engine import Fight, Mechanic
from tracker.rules.signals import Attempt

PERSISTENT = Mechanic("persistent abilities")

_DAMAGE_PER_REASON = 5


def _end_all(fight: Fight, who: int, why: str, lost: bool) -> None:
    for held in fight[who].sustained:
        if held.kind == "persistent":
            release(fight, who, held, why, lost)


@PERSISTENT.on(Attempt)
def _maintain(fight: Fight, attempt: Attempt) -> None:
    user, ability, _, _ = attempt
    if not ability.persistent or ability.focus:
        return
    if user.counts_resource and user.sheet.resource and user.sheet.resource.per_turn:
        throw, flat = formula(user.sheet.resource.per_turn)
        if upkeep(user) + ability.persistent > flat + (throw.results[-1] if throw else 0):
            fight.refuse(
                f"{user.name}'s turn gain cannot keep {ability.name} up as well: drop another first."
            )
    sustain(fight, user.id, ability, "persistent")


@PERSISTENT.on(Damaged)
def _damage_breaks_them(fight: Fight, event: Damaged) -> None:
    one, turn = fight[event.who], fight.state.turn
    if not event.taken or event.kind == "loss" or not any(it.persistent for it in one.sheet.abilities):
        return
    total = event.taken + (one.marks.get("damage", 0) if one.marks.get("damage turn") == turn else 0)
    fight.mark(one.id, "damage turn", turn)
    fight.mark(one.id, "damage", total)
    if total >= _DAMAGE_PER_REASON * one.sheet.score("reason"):
        _end_all(fight, one.id, f"{total} damage in one turn", lost=True)


@PERSISTENT.on(FightEnded)
def _they_stop_with_the_fight(fight: Fight, _: FightEnded) -> None:
    for hero in fight.state.side("heroes"):
        _end_all(fight, hero.id, "the fight is over", lost=False)
