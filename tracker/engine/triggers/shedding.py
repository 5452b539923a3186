"""Ending, shortening or saving against effects that a rule does not name. Of several, each is offered."""

from tracker.engine.decision import Decision
from tracker.engine.mechanic import Mechanic
from tracker.engine.mechanics.conditions import end_each, retime
from tracker.engine.mechanics.landing_parts import Doing, Executor
from tracker.engine.mechanics.saving_throws import call_for_save
from tracker.engine.ruleset import Situation
from tracker.engine.triggers.offering import stand
from tracker.model import limits
from tracker.model.combatant import Combatant
from tracker.model.effects import Effect
from tracker.model.offers import Moment, Offer
from tracker.model.rule import Rule
from tracker.model.terms import CONDITIONS, FLEETING
from tracker.model.words import listed

SHEDDING = Mechanic("shedding effects")


def _may_be_a_boon(now: Situation, one: Combatant, effect: Effect) -> bool:
    source = now.state.get(effect.source)
    return (
        bool(source and source.side == one.side) and effect.until != "save" and effect.name not in CONDITIONS
    )


def _meant(decision: Decision, doing: Doing, verb: str) -> list[Effect]:
    """None of them yet, where the choice is the GM's."""
    one, kind, moment = doing.bearer, doing.instruction.kind, doing.impact.moment
    spans = FLEETING if kind in ("end one", "end all") else ("save",)
    fleeting = [it for it in one.effects if it.until in spans]
    if moment and moment.link is not None:
        return [it for it in fleeting if it.link == moment.link]
    harmful = [it for it in fleeting if not _may_be_a_boon(decision, one, it)]
    if kind in ("end all", "shorten all") or len({it.link for it in harmful}) == 1:
        return harmful
    _offer_each(decision, doing, verb, harmful or fleeting)
    return []


def _offer_each(decision: Decision, doing: Doing, verb: str, effects: list[Effect]) -> None:
    who, rule = doing.bearer.id, Rule.model_construct(do=doing.instruction.text, either=True)
    nth = decision.new_id(f"shedding {who}")
    for link in dict.fromkeys(it.link for it in effects):
        names = listed(it.name for it in effects if it.link == link)
        made = Offer(
            id=decision.new_id(f"offer {who} {verb} {link}"),
            name=f"{verb} {names}"[: limits.NAME_LENGTH],
            who=who,
            moment=Moment(kind="shedding", subject=who, nth=nth, link=link),
            rules=(rule,),
            recipients=(who,),
        )
        stand(decision, made, reacts=False)


def _end(decision: Decision, doing: Doing) -> None:
    moment = doing.impact.moment
    why = "chosen" if moment and moment.link is not None else doing.impact.origin or "ended"
    end_each(decision, [(doing.bearer.id, it) for it in _meant(decision, doing, "End")], why)


def _shorten(decision: Decision, doing: Doing) -> None:
    for effect in _meant(decision, doing, "Shorten"):
        retime(decision, doing.bearer.id, effect.but(until="eot"))


def _save(decision: Decision, doing: Doing) -> None:
    if effects := _meant(decision, doing, "Save against"):
        call_for_save(decision, doing.bearer, effects[0].link, [it.name for it in effects])


for _handler in (
    Executor("end one", _end),
    Executor("end one save", _end),
    Executor("end all", _end),
    Executor("shorten one", _shorten),
    Executor("shorten all", _shorten),
    Executor("save", _save),
):
    SHEDDING.declare(_handler)
