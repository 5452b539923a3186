"""Hero tokens that a feature lends for one fight. They are the first to be spent."""

from tracker.engine.decision import Decision
from tracker.engine.mechanic import Mechanic
from tracker.engine.mechanics.landing_parts import Doing, Executor
from tracker.games.draw_steel.resources.hero_tokens import deal_first_tokens, tokens
from tracker.model.events import Counted, FightEnded

LENT_TOKENS = Mechanic("lent hero tokens")

_LENT = "lent hero tokens"


def _add(decision: Decision, change: int, why: str) -> None:
    deal_first_tokens(decision)
    decision.count(None, "hero_tokens", max(0, tokens(decision.state) + change), why)


def _lend(decision: Decision, doing: Doing) -> None:
    _add(decision, doing.number, doing.impact.origin)
    decision.mark(None, _LENT, decision.state.marks.get(_LENT, 0) + doing.number)


LENT_TOKENS.declare(Executor("lend tokens", _lend))


@LENT_TOKENS.on(Counted)
def _spent(decision: Decision, event: Counted) -> None:
    lent = decision.state.marks.get(_LENT)
    if lent and event.counter == "hero_tokens" and event.after < event.before:
        decision.mark(None, _LENT, max(0, lent - (event.before - event.after)))


@LENT_TOKENS.on(FightEnded)
def _take_back(decision: Decision, _: FightEnded) -> None:
    if lent := decision.before.marks.get(_LENT):
        _add(decision, -lent, "lent for the fight")
