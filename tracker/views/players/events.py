"""Each event as the players see it. This is a whitelist: an event that nothing here names is hidden."""

import re
from collections.abc import Callable
from typing import Any, NamedTuple

from tracker.engine.mechanics.secrets import alters_damage
from tracker.model import events as e
from tracker.model.combatant import Combatant
from tracker.model.evolve import Step
from tracker.model.state import State
from tracker.model.terms import TABLE_COUNTERS
from tracker.views.players.sights import EffectGone, FoeDamaged, FoeHealed, FoeRolled, PotencySeen
from tracker.views.players.viewpoint import Viewpoint, seen_sustained


class _Moment(NamedTuple):
    view: Viewpoint
    before: State
    after: State
    command: list[Step]
    nth: int

    @property
    def earlier(self) -> list[Step]:
        return self.command[: self.nth]

    def seen(self, who: int | None) -> Combatant | None:
        return self.after.get(who) if self.view.shows(self.after, who) else None

    def known(self, who: int | None) -> int | None:
        return who if self.seen(who) else None

    def shows_rule(self, who: int, name: str) -> bool:
        """A secret condition may have ended by the time that its rule fires."""
        states = (state for state in (self.command[0].before, self.before) if state.get(who))
        return all(self.view.shows_rule(state, who, name) for state in states)

    def reason(self, why: str, instead: str = "") -> str:
        """Not the name of a rule, unless it is a hero's and in sight."""
        for before, event, _ in self.earlier:
            if isinstance(event, e.RuleFired | e.AbilityUsed) and event.name == why:
                kept_back = isinstance(event, e.RuleFired) and (
                    event.secret or before.combatants[event.who].side == "foes"
                )
                if kept_back or not self.shows_rule(event.who, why):
                    return instead
        return instead if self._was_offered_unseen(why) else why

    def follows_a_secret_rule(self, who: int) -> bool:
        """A trigger's gain gives its wording as the reason, and not its rule's name."""
        fired = (event for _, event, _ in reversed(self.earlier) if isinstance(event, e.RuleFired))
        return next((it.secret and it.who == who for it in fired), False)

    def _was_offered_unseen(self, name: str) -> bool:
        """An ability's own rule that is taken in a later command has no event there to say whose it is."""
        start = self.command[0].before
        taken = (it for it in start.offers if it.name == name and it not in self.before.offers)
        return any(it.moment.secret or not self.view.shows(start, it.who) for it in taken)


_PLAIN_NOTE = re.compile(
    r"halved|(?:immunity|temporary health) ignored|(?:reduced|stability|weakness|immunity) \d+"
)
_CAUSES = (e.AbilityUsed, e.RuleFired, e.RollSettled, e.TurnStarted)
_SIGHTS: dict[type, Callable[[_Moment, Any], e.Event | None]] = {}


def seen_event(view: Viewpoint, command: list[Step], nth: int) -> e.Event | None:
    before, event, after = command[nth]
    see = _SIGHTS.get(type(event))
    who = vars(event).get("who")
    if not see or (who is not None and not view.shows(before, who)):
        return None
    return see(_Moment(view, before, after, command, nth), event)


def _sees(*kinds: type) -> Callable[[Callable[[_Moment, Any], e.Event | None]], None]:
    """What the players make of these events. It is asked only if the creature concerned is in sight."""
    return lambda see: _SIGHTS.update(dict.fromkeys(kinds, see))


def _is_hero(moment: _Moment, who: int) -> bool:
    return moment.before.combatants[who].side == "heroes"


@_sees(e.FightStarted, e.FightEnded, e.RoundStarted, e.Rested, e.TurnStarted, e.Left)
def _as_it_is(_: _Moment, event: e.Event) -> e.Event:
    return event


@_sees(e.StandingChanged, e.DieChanged)
def _of_heroes_only(moment: _Moment, event: e.StandingChanged | e.DieChanged) -> e.Event | None:
    return event if _is_hero(moment, event.who) else None


@_sees(e.Flagged)
def _flagged(_: _Moment, event: e.Flagged) -> e.Event | None:
    return event if event.flag == "knocked_out" else None


@_sees(e.Marked)
def _turn_of_a_hidden_masters_companion(moment: _Moment, event: e.Marked) -> e.Event | None:
    began = moment.after.last_seen_turn is not moment.before.last_seen_turn
    return e.TurnStarted(who=event.who) if began and event.who is not None else None


def _settled(moment: _Moment, event: e.Counted) -> State:
    """By the end of its command, a pool that was set outright is the same for all."""
    end = moment.command[-1].after
    return end if end.count(event.counter) == event.after else moment.after


@_sees(e.Counted)
def _counted(moment: _Moment, event: e.Counted) -> e.Event | None:
    """A reason for a change to the table's counters may name anybody, so it is put in our own words."""
    if not event.why:
        return None
    if event.who is not None:
        if not moment.view.shows_of_heroes(event.counter):
            return None
        regrouped = (step for step in moment.earlier if isinstance(step.event, e.Grouped))
        captains = {
            state.combatants[event.who].captain for step in regrouped for state in (step.before, step.after)
        }
        by_a_stranger = any(who is not None and not moment.seen(who) for who in captains)
        public = _is_hero(moment, event.who) and not by_a_stranger
        why = "changed" if moment.follows_a_secret_rule(event.who) else moment.reason(event.why, "changed")
        return event.but(why=why) if public else None
    if event.counter == "escalation":
        return event.but(
            why="new round" if moment.command[0].before.round < moment.after.round else "changed"
        )
    if event.counter == "hero_tokens":
        before = moment.view.hero_tokens(moment.before) or 0
        after = moment.view.hero_tokens(_settled(moment, event)) or 0
        why = "spent" if after < before else "gained"
        return (
            e.Counted(counter=event.counter, before=before, after=after, why=why) if after != before else None
        )
    if event.counter == "malice" and moment.view.shows_malice(moment.after):
        before, after = moment.view.malice(moment.before), moment.view.malice(_settled(moment, event))
        why = moment.reason(event.why, "changed")
        return (
            e.Counted(counter=event.counter, before=before, after=after, why=why) if after != before else None
        )
    if event.counter not in TABLE_COUNTERS and moment.view.shows_of_table(moment.after, event.counter):
        return event.but(why="changed") if event.after != event.before else None
    return None


@_sees(e.Paid, e.Refunded)
def _paid(moment: _Moment, event: e.Paid | e.Refunded) -> e.Event | None:
    payer = moment.seen(event.payment.who)
    public = payer and (payer.side == "heroes" or moment.view.shows_malice(moment.after))
    return event.but(payment=event.payment.but(bought="")) if public else None


@_sees(e.EffectApplied, e.EffectRevealed)
def _effect_appears(moment: _Moment, event: e.EffectApplied | e.EffectRevealed) -> e.Event | None:
    its_id = event.effect.id if isinstance(event, e.EffectApplied) else event.id
    seen = (effect for effect in moment.view.effects(moment.after, event.who) if effect.id == its_id)
    return next((e.EffectApplied(who=event.who, effect=effect) for effect in seen), None)


@_sees(e.EffectEnded)
def _effect_ended(moment: _Moment, event: e.EffectEnded) -> e.Event | None:
    told = event.why and any(it.id == event.id for it in moment.view.effects(moment.before, event.who))
    if not told or any(it.name == event.name for it in moment.view.effects(moment.after, event.who)):
        return None
    return EffectGone(who=event.who, id=event.id, name=event.name)


@_sees(e.AbilityUsed)
def _ability_used(moment: _Moment, event: e.AbilityUsed) -> e.Event:
    return event.but(targets=tuple(filter(moment.seen, event.targets)))


@_sees(e.RuleFired)
def _rule_fired(moment: _Moment, event: e.RuleFired) -> e.Event | None:
    if event.secret or not (event.seen and moment.shows_rule(event.who, event.name)):
        return None
    return event if _is_hero(moment, event.who) else event.but(what="")


@_sees(e.SustainStarted)
def _sustain_started(_: _Moment, event: e.SustainStarted) -> e.Event:
    return e.SustainStarted(who=event.who, sustained=seen_sustained(event.sustained))


@_sees(e.SustainEnded)
def _sustain_ended(_: _Moment, event: e.SustainEnded) -> e.Event:
    return event.but(sustained=seen_sustained(event.sustained), why="")


@_sees(e.PotencyJudged)
def _potency_judged(moment: _Moment, event: e.PotencyJudged) -> e.Event | None:
    if event.landed is None or event.secret or event.source != moment.known(event.source):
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
def _power_rolled(moment: _Moment, event: e.PowerRolled) -> e.Event | None:
    if not moment.seen(event.target):
        return None
    if _is_hero(moment, event.who):
        return event
    return e.PowerRolled(who=event.who, target=event.target, tier=event.tier, critical=event.critical)


def _answers_a_secret(moment: _Moment) -> bool:
    """Whether the last roll to be settled was owed for an effect that the players do not see."""
    for before, event, _ in reversed(moment.earlier):
        if isinstance(event, e.RollSettled) and event.how == "rolled":
            return any(
                owed.id == event.id and not moment.view.shows_roll(before, owed) for owed in before.owed
            )
    return False


@_sees(e.CheckRolled)
def _check_rolled(moment: _Moment, event: e.CheckRolled) -> e.Event | None:
    if event.purpose == "save" and _answers_a_secret(moment):
        return None
    if _is_hero(moment, event.who):
        return event.but(about="") if event.purpose == "resist" else event
    if event.purpose in ("check", "resist", "endure", "save"):
        return FoeRolled(who=event.who, purpose=event.purpose, faces=0, result=0, success=event.success)
    return None


@_sees(e.Healed)
def _healed(moment: _Moment, event: e.Healed) -> e.Event:
    if _is_hero(moment, event.who):
        return event.but(why=moment.reason(event.why))
    return FoeHealed(who=event.who, before=0, after=0)


@_sees(e.Shoved)
def _shoved(moment: _Moment, event: e.Shoved) -> e.Event:
    if not _is_hero(moment, event.who):
        return e.Shoved(who=event.who, kind=event.kind, distance=event.distance, squares=event.distance)
    maybe_held = not event.squares and any(it.secret for it in moment.before.borne_by(event.who))
    return event.but(why="" if maybe_held else _without_cause(event.why))


def _without_cause(note: str) -> str:
    """`reduced 2 by Dread` as `reduced 2`. A save holds these only as words, so the words are whitelisted."""
    plain = _PLAIN_NOTE.match(note)
    return plain[0] if plain else ""


def _is_own_cost(moment: _Moment, event: e.Damaged) -> bool:
    """Saves of the first release lack `own_cost`, but hold the facts that go with each such cost."""
    if event.own_cost or event.kind == "loss":
        return True
    marks = (step.event for step in moment.earlier if isinstance(step.event, e.Marked))
    return event.source is None and (
        event.amount == -moment.before.combatants[event.who].resource
        or any((marked.who, marked.mark) == (event.who, "end effect") for marked in marks)
    )


def _seeming_dealer(moment: _Moment, event: e.Damaged) -> int | None:
    """Plain damage in a hidden master's turn passes for that of the companion who is seen to act."""
    state = moment.before
    if event.source is None or event.source != state.active or not (actor := state.seen_acting):
        return event.source
    has_a_cause = any(isinstance(step.event, _CAUSES) for step in moment.earlier)
    offer_taken = any(it not in state.offers for it in moment.command[0].before.offers)
    return event.source if has_a_cause or offer_taken else actor.id


@_sees(e.Damaged)
def _damaged(moment: _Moment, event: e.Damaged) -> e.Event:
    source = moment.known(_seeming_dealer(moment, event))
    if not _is_hero(moment, event.who):
        # What a foe costs itself comes from its sheet. What it is dealt was called aloud.
        amount = 0 if _is_own_cost(moment, event) else event.amount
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
    effects = moment.before.borne_by(event.who)
    altered = event.taken != event.amount and any(it.secret and alters_damage(it) for it in effects)
    if altered or (event.kind == "loss" and _answers_a_secret(moment)):
        return event.but(source=source, amount=event.taken, notes=(), kind="hit")
    origins = {effect.origin for effect in effects if effect.damage}  # delayed damage notes its ability
    notes = (_without_cause(note) or moment.reason(note) for note in event.notes if note not in origins)
    return event.but(source=source, notes=tuple(filter(None, notes)))
