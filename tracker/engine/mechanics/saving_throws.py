"""Saving throws: one d10 for each save-ends effect, as its bearer's turn ends."""

from collections import defaultdict

from tracker.engine.decision import Decision
from tracker.engine.mechanic import Mechanic
from tracker.engine.mechanics.conditions import end_effects
from tracker.engine.mechanics.owed import owe, void
from tracker.engine.rules.modifying import Applied, bonus, modifiers
from tracker.engine.signals import Answered
from tracker.model.combatant import Combatant
from tracker.model.events import Aimed, CheckRolled, EffectEnded, TurnEnded
from tracker.model.modifiers import Modifier
from tracker.model.offers import Moment
from tracker.model.words import listed

SAVING_THROWS = Mechanic("saving throws")


def saveable(one: Combatant) -> dict[int, list[str]]:
    """The names of what each of a creature's saves would end, by link."""
    names = defaultdict(list)
    for effect in one.effects:
        if effect.until == "save":
            names[effect.link].append(effect.name)
    return names


def shake_off(decision: Decision, who: int, link: int, why: str) -> None:
    end_effects(decision, who, lambda effect: effect.link == link and effect.until == "save", why)


def last_failed(one: Combatant) -> int | None:
    link = one.marks.get("failed save")
    return link if link in saveable(one) else None


@SAVING_THROWS.on(TurnEnded)
def _call_for_saves(decision: Decision, event: TurnEnded) -> None:
    one = decision[event.who]
    for link, names in saveable(one).items():
        call_for_save(decision, one, link, names)


def _as_a_bonus(applied: Applied, one: Combatant) -> list[Applied]:
    if applied.modifier.kind == "save":
        return [applied]
    harder = applied.modifier.amount - one.sheet.save_on
    return [applied._replace(modifier=Modifier("save", -harder))] if harder > 0 else []


def call_for_save(decision: Decision, one: Combatant, link: int, names: list[str]) -> None:
    source = next((it.source for it in one.effects if it.link == link), None)
    saving = Moment(kind="saving", subject=one.id, other=source, words=tuple(names))
    applied = modifiers(decision, saving, lambda it: it.kind in ("save", "saves need"))
    applied = [each for it in applied for each in _as_a_bonus(it, one)]
    if applied:
        decision.emit(Aimed(who=one.id, bonuses=tuple(bonus(*each) for each in applied)))
    owe(
        decision,
        kind="save",
        who=one.id,
        dice="d10",
        against=one.sheet.save_on - sum(it.amount for it, _ in applied),
        subject=link,
        about=listed(names),
    )


@SAVING_THROWS.on(Answered)
def _save(decision: Decision, answer: Answered) -> None:
    owed, result = answer
    if owed.kind != "save":
        return
    assert owed.against is not None and owed.subject is not None
    saved = result >= owed.against
    decision.emit(
        CheckRolled(
            who=owed.who,
            purpose="save",
            faces=10,
            result=result,
            against=owed.against,
            success=saved,
            about=owed.about,
        )
    )
    if saved:
        shake_off(decision, owed.who, owed.subject, "saved")
    else:
        decision.mark(owed.who, "failed save", owed.subject)


@SAVING_THROWS.on(EffectEnded)
def _nothing_left_to_save_against(decision: Decision, event: EffectEnded) -> None:
    if event.who is not None and decision.state.owed:
        links = saveable(decision[event.who])
        void(
            decision, lambda owed: owed.kind == "save" and owed.who == event.who and owed.subject not in links
        )
