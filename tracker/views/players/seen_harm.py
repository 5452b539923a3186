"""Damage, healing and forced movement as the players see them: no foe's figures, and no secret cause."""

import re

from tracker.engine.mechanics.secrets import alters_damage
from tracker.model import events as e
from tracker.views.players.sights import FoeDamaged, FoeHealed
from tracker.views.players.witness import Witness

_PLAIN_NOTE = re.compile(
    r"halved|(?:immunity|temporary health) ignored|(?:reduced|stability|weakness|immunity) \d+"
)
_CAUSES = (e.AbilityUsed, e.RuleFired, e.RollSettled, e.TurnStarted)


def seen_healing(witness: Witness, event: e.Healed) -> e.Event:
    if witness.is_hero(event.who):
        return event.but(why=witness.reason(event.why))
    return FoeHealed(who=event.who, before=0, after=0)


def seen_shove(witness: Witness, event: e.Shoved) -> e.Event:
    if not witness.is_hero(event.who):
        return e.Shoved(who=event.who, kind=event.kind, distance=event.distance, squares=event.distance)
    maybe_held = not event.squares and any(it.secret for it in witness.before.borne_by(event.who))
    return event.but(why="" if maybe_held else _without_cause(event.why))


def _without_cause(note: str) -> str:
    """`reduced 2 by Dread` as `reduced 2`. A save holds these only as words, so the words are whitelisted."""
    plain = _PLAIN_NOTE.match(note)
    return plain[0] if plain else ""


def _is_own_cost(witness: Witness, event: e.Damaged) -> bool:
    """Saves of the first release lack `own_cost`, but hold the facts that go with each such cost."""
    if event.own_cost or event.kind == "loss":
        return True
    marks = (step.event for step in witness.earlier if isinstance(step.event, e.Marked))
    return event.source is None and (
        event.amount == -witness.before.combatants[event.who].resource
        or any((marked.who, marked.mark) == (event.who, "end effect") for marked in marks)
    )


def _seeming_dealer(witness: Witness, event: e.Damaged) -> int | None:
    """Plain damage in a hidden master's turn passes for that of the companion who is seen to act."""
    state = witness.before
    if event.source is None or event.source != state.active or not (actor := state.seen_acting):
        return event.source
    has_a_cause = any(isinstance(step.event, _CAUSES) for step in witness.earlier)
    standing = {it.id for it in state.offers}
    offer_taken = any(it.id not in standing for it in witness.command[0].before.offers)
    return event.source if has_a_cause or offer_taken else actor.id


def seen_damage(witness: Witness, event: e.Damaged) -> e.Event:
    source = witness.known(_seeming_dealer(witness, event))
    if not witness.is_hero(event.who):
        # What a foe costs itself comes from its sheet. What it is dealt was called aloud.
        amount = 0 if _is_own_cost(witness, event) else event.amount
        kind = event.damage_type
        return FoeDamaged(
            who=event.who,
            source=source,
            amount=amount,
            damage_type=kind,
            taken=amount,
            before=0,
            after=0,
            by_an_ally=event.by_an_ally and source is not None,
        )
    event = event.but(dice=())  # They may be from a foe's sheet.
    effects = witness.before.borne_by(event.who)
    altered = event.taken != event.amount and any(it.secret and alters_damage(it) for it in effects)
    if altered or (event.kind == "loss" and witness.answers_a_secret()):
        return event.but(source=source, amount=event.taken, notes=(), kind="hit")
    origins = {effect.origin for effect in effects if effect.damage}  # delayed damage notes its ability
    notes = (_without_cause(note) or witness.reason(note) for note in event.notes if note not in origins)
    return event.but(source=source, notes=tuple(filter(None, notes)))
