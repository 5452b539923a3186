"""An ability as the tracker understands it, for the GM to check."""

from collections.abc import Iterator

from tracker.engine.rules.plain_words import in_words
from tracker.engine.ruleset import Situation
from tracker.engine.wording import clauses, worded
from tracker.model.ability import Ability
from tracker.model.clauses import Reminder
from tracker.model.effect_text import parts_of
from tracker.model.lines import Line, Span, dim, line
from tracker.model.sheet import Sheet
from tracker.model.terms import TIER_NAMES
from tracker.model.unread import nearest_wording, why_unread


def understood(now: Situation, user: Sheet, ability: Ability) -> Iterator[Line]:
    """Each effect line, clause by clause: what is applied, and what is only shown."""
    yield line(Span(ability.name, "strong"))
    yield from _as_a_power(ability)
    spend = ability.spend.effect if ability.spend else ""
    lines = [
        *zip(TIER_NAMES, ability.tiers, strict=False),
        ("effect", ability.effect),
        ("again", ability.again),
        ("for a second action" if ability.spend and ability.spend.actions else "spend", spend),
    ]
    for label, text in lines:
        yield line(Span(label, "accent")) if text else ()
        unread = [it for it in parts_of(text) if isinstance(it, Reminder) and not it.meant]
        for clause in clauses(now, text):
            if potency := clause.potency:
                yield line(dim("  judges "), f"{potency.characteristic.title()} < {potency.value}")
            for part in clause.parts:
                verb = (
                    Span("  only shows ", "warn")
                    if isinstance(part, Reminder)
                    else Span("  applies ", "good")
                )
                yield line("  " if clause.gated else "", verb, worded([part], user, None))
                if isinstance(part, Reminder) and part in unread:
                    yield from _advice(part.text)
    for rule in ability.rules:
        yield line(Span("rule ", "accent"), in_words(now, rule, user, ability, worked_out=False))
    if ability.text:
        yield (
            line(dim(ability.text)) if ability.text_runs else line(Span("only shows ", "warn"), ability.text)
        )


def _advice(unread: str) -> Iterator[Line]:
    yield line(dim(f"    because {why_unread(unread)}"))
    if nearest := nearest_wording(unread):
        yield line(dim("    this would run: "), Span(nearest, "good"))


def _as_a_power(ability: Ability) -> Iterator[Line]:
    if ability.level:
        minutes = f"{ability.minutes} min" if ability.minutes else ""
        facts = [f"level {ability.level}", ability.action, ability.capacity.title(), ability.distance]
        yield line(" · ".join(filter(None, [*facts, "Focus" if ability.focus else "", minutes])))
    yield line(Span("target ", "accent"), ability.target) if ability.level and ability.target else ()
    if ability.against:
        times = f"{ability.attacks} × " if ability.attacks > 1 else ""
        stated = f", disadvantage {ability.disadvantage}" if ability.disadvantage else ""
        yield line(
            Span("contest ", "accent"),
            f"{times}{ability.capacity.title()} against {ability.against.title()}{stated}",
        )
