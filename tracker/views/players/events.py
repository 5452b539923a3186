"""Each event as the players see it. This is a whitelist: an event that nothing here names is hidden."""

from collections.abc import Callable
from typing import Any

from tracker.model import events as e
from tracker.model.evolve import Step
from tracker.views.players.seen_counts import seen_count
from tracker.views.players.seen_harm import seen_damage, seen_healing, seen_shove
from tracker.views.players.sights import EffectGone, FoeRolled, PotencySeen
from tracker.views.players.viewpoint import Viewpoint, seen_sustained
from tracker.views.players.witness import Witness

_SIGHTS: dict[type, Callable[[Witness, Any], e.Event | None]] = {}


def seen_event(view: Viewpoint, command: list[Step], nth: int) -> e.Event | None:
    before, event, after = command[nth]
    see = _SIGHTS.get(type(event))
    who = vars(event).get("who")
    if not see or (who is not None and not view.shows(before, who)):
        return None
    return see(Witness(view, before, after, command, nth), event)


def _sees(*kinds: type) -> Callable[[Callable[[Witness, Any], e.Event | None]], None]:
    """What the players make of these events. It is asked only if the creature concerned is in sight."""
    return lambda see: _SIGHTS.update(dict.fromkeys(kinds, see))


_sees(e.Counted)(seen_count)
_sees(e.Damaged)(seen_damage)
_sees(e.Healed)(seen_healing)
_sees(e.Shoved)(seen_shove)


@_sees(e.FightStarted, e.FightEnded, e.RoundStarted, e.Rested, e.TurnStarted, e.Left)
def _as_it_is(_: Witness, event: e.Event) -> e.Event:
    return event


@_sees(e.StandingChanged, e.DieChanged)
def _of_heroes_only(witness: Witness, event: e.StandingChanged | e.DieChanged) -> e.Event | None:
    return event if witness.is_hero(event.who) else None


@_sees(e.Flagged)
def _flagged(_: Witness, event: e.Flagged) -> e.Event | None:
    return event if event.flag == "knocked_out" else None


@_sees(e.Marked)
def _turn_of_a_hidden_masters_companion(witness: Witness, event: e.Marked) -> e.Event | None:
    began = witness.after.last_seen_turn is not witness.before.last_seen_turn
    return e.TurnStarted(who=event.who) if began and event.who is not None else None


@_sees(e.Paid, e.Refunded)
def _paid(witness: Witness, event: e.Paid | e.Refunded) -> e.Event | None:
    payer = witness.seen(event.payment.who)
    public = payer and (payer.side == "heroes" or witness.view.shows_malice(witness.after))
    return event.but(payment=event.payment.but(bought="")) if public else None


@_sees(e.EffectApplied, e.EffectRevealed)
def _effect_appears(witness: Witness, event: e.EffectApplied | e.EffectRevealed) -> e.Event | None:
    its_id = event.effect.id if isinstance(event, e.EffectApplied) else event.id
    seen = (effect for effect in witness.view.effects(witness.after, event.who) if effect.id == its_id)
    return next((e.EffectApplied(who=event.who, effect=effect) for effect in seen), None)


@_sees(e.EffectEnded)
def _effect_ended(witness: Witness, event: e.EffectEnded) -> e.Event | None:
    told = event.why and any(it.id == event.id for it in witness.view.effects(witness.before, event.who))
    if not told or any(it.name == event.name for it in witness.view.effects(witness.after, event.who)):
        return None
    return EffectGone(who=event.who, id=event.id, name=event.name)


@_sees(e.AbilityUsed)
def _ability_used(witness: Witness, event: e.AbilityUsed) -> e.Event:
    return event.but(targets=tuple(filter(witness.seen, event.targets)))


@_sees(e.RuleFired)
def _rule_fired(witness: Witness, event: e.RuleFired) -> e.Event | None:
    if event.secret or not (event.seen and witness.shows_rule(event.who, event.name)):
        return None
    return event if witness.is_hero(event.who) else event.but(what="")


@_sees(e.SustainStarted)
def _sustain_started(_: Witness, event: e.SustainStarted) -> e.Event:
    return e.SustainStarted(who=event.who, sustained=seen_sustained(event.sustained))


@_sees(e.SustainEnded)
def _sustain_ended(_: Witness, event: e.SustainEnded) -> e.Event:
    return event.but(sustained=seen_sustained(event.sustained), why="")


@_sees(e.PotencyJudged)
def _potency_judged(witness: Witness, event: e.PotencyJudged) -> e.Event | None:
    if event.landed is None or event.secret or event.source != witness.known(event.source):
        return None
    return PotencySeen(
        who=event.who,
        source=event.source,
        characteristic=event.characteristic,
        score=None,
        value=0,
        effect="",
        landed=event.landed,
    )


@_sees(e.PowerRolled)
def _power_rolled(witness: Witness, event: e.PowerRolled) -> e.Event | None:
    if not witness.seen(event.target):
        return None
    if witness.is_hero(event.who):
        return event
    return e.PowerRolled(who=event.who, target=event.target, tier=event.tier, critical=event.critical)


@_sees(e.CheckRolled)
def _check_rolled(witness: Witness, event: e.CheckRolled) -> e.Event | None:
    if event.purpose == "save" and witness.answers_a_secret():
        return None
    if witness.is_hero(event.who):
        return event.but(about="") if event.purpose == "resist" else event
    if event.purpose in ("check", "resist", "endure", "save"):
        return FoeRolled(who=event.who, purpose=event.purpose, faces=0, result=0, success=event.success)
    return None
