"""The log as the table sees it. This is a whitelist: an event that no case names is hidden."""

from collections.abc import Iterable, Iterator

from tracker.model import events as e
from tracker.model.evolve import Step
from tracker.views.players.sights import EffectGone, FoeDamaged, FoeHealed, FoeRolled, Verdict
from tracker.views.players.veil import Veil, seen_sustained

_HEROES_OWN_NOTES = ("halved", "weakness ", "immunity ", "bleeding")


def seen_story(veil: Veil, story: Iterable[list[Step]]) -> Iterator[list[Step]]:
    """A step's states hold only those whom it mentions, and at a fight's end the whole party."""
    for command in story:
        ends = any(isinstance(step.event, e.FightEnded) for step in command)
        veil.name_as_in(command[0].before if ends else command[-1].after)
        seen = []
        for step in command:
            if event := _seen(veil, step):
                ids = [hero.id for hero in step.after.side("heroes")] if ends else []
                ids += _mentioned(event)
                seen.append(Step(veil.around(step.before, ids), event, veil.around(step.after, ids)))
        if seen:
            yield seen


def _mentioned(event: e.Event) -> list[int]:
    fields = vars(event)
    ids = [fields.get("who"), fields.get("source"), fields.get("target"), *fields.get("targets", ())]
    match event:
        case e.EffectApplied():
            ids.append(event.effect.source)
        case e.Paid() | e.Refunded():
            ids.append(event.payment.who)
        case e.Joined():
            ids.append(event.combatant.id)
    return [who for who in ids if who is not None]


def _seen(veil: Veil, step: Step) -> e.Event | None:
    before, event, after = step
    match event:
        case e.FightStarted() | e.FightEnded() | e.RoundStarted() | e.Rested():
            return event
        case e.Counted(counter="escalation") if event.why:
            return event if event.why == "new round" else event.but(why="changed")
        case e.Counted(counter="hero_tokens"):
            return event
        case e.Counted(counter="malice") if veil.shows_malice(after):
            return event
        case e.Joined():
            return _entrance(veil, step, event.combatant.id)
        case e.Flagged(flag="hidden" | "waiting", on=False, who=int(who)):
            return _entrance(veil, step, who)
        case e.Left() if veil.shows(before, event.who):
            return event if before.in_combat or before.combatants[event.who].side == "heroes" else None
        case e.Paid() | e.Refunded() if veil.shows(after, event.payment.who):
            public = after.combatants[event.payment.who].side == "heroes" or veil.shows_malice(after)
            return event.but(payment=event.payment.but(bought="")) if public else None
        case e.EffectApplied() | e.EffectEnded() if event.who is None or veil.shows(after, event.who):
            return _of_an_effect(veil, step, event)
    if not veil.shows(after, actor := getattr(event, "who", None)):
        return None
    assert actor is not None
    by_side = _of_a_hero if after.combatants[actor].side == "heroes" else _of_a_foe
    return _of_anyone(veil, step) or by_side(veil, step)


def _entrance(veil: Veil, step: Step, who: int) -> e.Event | None:
    """To be revealed, or to arrive, looks the same as to be added."""
    newcomer = veil.around(step.after, [who]).get(who)
    return e.Joined(combatant=newcomer) if newcomer else None


def _of_an_effect(veil: Veil, step: Step, event: e.EffectApplied | e.EffectEnded) -> e.Event | None:
    if isinstance(event, e.EffectApplied):
        effect = veil.effect(step.after, event.who, event.effect)
        return e.EffectApplied(who=event.who, effect=effect) if effect else None
    ended = (effect for effect in step.before.borne_by(event.who) if effect.id == event.id)
    told = event.why and any(veil.effect(step.before, event.who, effect) for effect in ended)
    lingers = any(effect.name == event.name for effect in step.after.borne_by(event.who))
    return EffectGone(who=event.who, id=event.id, name=event.name) if told and not lingers else None


def _source(veil: Veil, step: Step, who: int | None) -> int | None:
    return who if veil.shows(step.after, who) else None


def _of_anyone(veil: Veil, step: Step) -> e.Event | None:
    match event := step.event:
        case e.TurnStarted() | e.Flagged(flag="knocked_out"):
            return event
        case e.AbilityUsed():
            return event.but(targets=tuple(who for who in event.targets if veil.shows(step.after, who)))
        case e.SustainStarted():
            return e.SustainStarted(who=event.who, sustained=seen_sustained(event.sustained))
        case e.SustainEnded():
            return event.but(sustained=seen_sustained(event.sustained), why="")
        case e.PotencyJudged(landed=bool()) if event.source == _source(veil, step, event.source):
            return Verdict(
                who=event.who,
                source=event.source,
                characteristic=event.characteristic,
                score=None,
                value=0,
                effect="",
                landed=event.landed,
            )
    return None


def _of_a_hero(veil: Veil, step: Step) -> e.Event | None:
    match event := step.event:
        case e.Counted() | e.Healed() | e.StandingChanged() | e.DieChanged() | e.Shoved():
            return event
        case e.PowerRolled() if veil.shows(step.after, event.target):
            return event
        case e.CheckRolled():
            return event.but(about="") if event.purpose == "resist" else event
        case e.Damaged():
            notes = tuple(note for note in event.notes if note.startswith(_HEROES_OWN_NOTES))
            return event.but(source=_source(veil, step, event.source), notes=notes)
    return None


def _of_a_foe(veil: Veil, step: Step) -> e.Event | None:
    match event := step.event:
        case e.PowerRolled() if veil.shows(step.after, event.target):
            return e.PowerRolled(who=event.who, target=event.target, tier=event.tier, critical=event.critical)
        case e.CheckRolled(purpose="check" | "resist" | "endure" | "save"):
            return FoeRolled(who=event.who, purpose=event.purpose, faces=0, result=0, success=event.success)
        case e.Damaged():
            # What a foe costs itself comes from its sheet. What it is dealt was called aloud.
            amount = 0 if event.kind == "loss" or "End Effect" in event.notes else event.amount
            return FoeDamaged(
                who=event.who,
                source=_source(veil, step, event.source),
                amount=amount,
                damage_type=event.damage_type,
                taken=amount,
                before=0,
                after=0,
            )
        case e.Healed():
            return FoeHealed(who=event.who, before=0, after=0)
        case e.Shoved():
            return e.Shoved(who=event.who, kind=event.kind, distance=event.distance, squares=event.distance)
    return None
