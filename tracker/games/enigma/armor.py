"""Armor Points are lost before Life. A type of armor asks for a least Endure die."""

from collections.abc import Iterator

from tracker.engine.decision import Decision
from tracker.engine.display import CardRow, CardRows, Pool, Reads, RowTags
from tracker.engine.mechanic import Mechanic
from tracker.engine.mechanics.damage import Soaking
from tracker.engine.ruleset import Situation
from tracker.model.armor_types import ARMOR_FIGURES
from tracker.model.events import Joined, SheetChanged
from tracker.model.lines import Span, dim, line

ARMOR = Mechanic("armor")

ARMOR.declare(Reads(sheet="armor armor_type"))
ARMOR.declare(
    Pool(
        "armor",
        "armor",
        shown=lambda one: bool(one.armor or one.sheet.armor),
        figure=lambda one: f"{one.armor}/{one.sheet.armor}",
    )
)


@ARMOR.answers(Soaking)
def _soak(_: Situation, question: Soaking) -> Iterator[int]:
    yield min(question.who.armor, question.damage)


@ARMOR.on(Joined, SheetChanged)
def _too_heavy(decision: Decision, event: Joined | SheetChanged) -> None:
    sheet = event.combatant.sheet if isinstance(event, Joined) else event.sheet
    if (armor := ARMOR_FIGURES.get(sheet.armor_type)) and sheet.base_die("endure") < armor.least_endure:
        decision.warn(f"{sheet.name}'s {sheet.armor_type} needs Endure d{armor.least_endure} or more.")


@ARMOR.answers(CardRows)
def _card(_: Situation, question: CardRows) -> Iterator[CardRow]:
    if kind := question.who.sheet.armor_type:
        yield CardRow("traits", line(dim(kind)))


@ARMOR.answers(RowTags)
def _row(_: Situation, question: RowTags) -> Iterator[Span]:
    if question.who.armor:
        yield dim(f"armor {question.who.armor}")
