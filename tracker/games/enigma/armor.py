"""Armor Points are lost before Life."""

from collections.abc import Iterator

from tracker.engine.display import Pool, Reads, RowTags
from tracker.engine.mechanic import Mechanic
from tracker.engine.mechanics.damage import Soaking
from tracker.engine.ruleset import Situation
from tracker.model.lines import Span, dim

ARMOR = Mechanic("armor")

ARMOR.declare(Reads(sheet="armor"))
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


@ARMOR.answers(RowTags)
def _row(_: Situation, question: RowTags) -> Iterator[Span]:
    if question.who.armor:
        yield dim(f"armor {question.who.armor}")
