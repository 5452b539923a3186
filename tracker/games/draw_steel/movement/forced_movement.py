"""How far a creature is pushed, pulled or slid: less by its stability, and more by a larger one's weapon."""

from collections.abc import Iterator

from tracker.engine.display import CardRow, CardRows, Reads
from tracker.engine.mechanic import Mechanic
from tracker.engine.mechanics.landing_parts import Bracing, Leverage
from tracker.engine.mechanics.set_fields import sheet_number
from tracker.engine.rules.modifying import modifiers
from tracker.engine.rules.origins import ability_behind
from tracker.engine.ruleset import Situation
from tracker.games.draw_steel.movement.size import effective_size
from tracker.model.lines import figure
from tracker.model.offers import Moment

STABILITY = Mechanic("stability")

STABILITY.declare(Reads(sheet="stability"))
STABILITY.declare(sheet_number("stability"))


@STABILITY.answers(Bracing)
def _stand_firm(now: Situation, question: Bracing) -> Iterator[tuple[int, str]]:
    applied = modifiers(
        now, Moment(kind="bracing", subject=question.who.id), lambda it: it.kind == "stability"
    )
    changes = {it.on for it, _ in applied}
    stability = question.who.sheet.stability + sum(it.amount for it, _ in applied if not it.on)
    if "halved" in changes:
        stability //= 2
    if stability > 0 and "0" not in changes:
        yield stability, ", ".join([f"stability {stability}", *(cause for _, cause in applied)])


@STABILITY.answers(Leverage)
def _bigger_hits_harder(now: Situation, question: Leverage) -> Iterator[int]:
    impact, mover = question.impact, now.state.get(question.impact.source)
    words = impact.moment.words if impact.moment else ()
    if mover and impact.in_rule:
        words = ability.keywords if (ability := ability_behind(mover, impact.origin)) else ()
    if mover and {"melee", "weapon"} <= {*words}:
        own, its = effective_size(now, mover), effective_size(now, question.who)
        if own and its and own > its:
            yield 1


@STABILITY.answers(Leverage)
def _by_modifiers(now: Situation, question: Leverage) -> Iterator[int]:
    moment, mover, moved = question.impact.moment or Moment(kind=""), question.impact.source, question.who.id

    def of(one: int, other: int | None, against: bool) -> Iterator[int]:
        moving = moment.but(kind="moving", subject=one, other=other)
        found = modifiers(now, moving, lambda it: (it.kind, it.against) == ("distance", against), moved)
        return (it.amount for it, _ in found)

    if mover is not None and now.state.get(mover):
        yield from of(mover, moved, against=False)
    yield from of(moved, mover, against=True)


@STABILITY.answers(CardRows)
def _card(_: Situation, question: CardRows) -> Iterator[CardRow]:
    if question.who.sheet.stability:
        yield CardRow("traits", figure("stability", question.who.sheet.stability))
