"""Options that have no bearing on a command are named in the log, never silently dropped."""

from collections.abc import Iterable, Iterator

from tracker.engine.decision import Decision
from tracker.engine.display import reads
from tracker.model.clauses import Harm, Reminder
from tracker.model.commands import Aimable, Rollable
from tracker.model.effect_text import has_potency, parse
from tracker.model.words import listed

_OPTION_OF = {"rolls": "roll", "potency_surges": "boost", "later_resists": "resist"}
_OPTION_OF |= {"resist_advantage": "resist-advantage", "resist_disadvantage": "resist-disadvantage"}
_WITHOUT_POWER_ROLLS = {"edges": "advantage", "banes": "disadvantage"}
_ROLL_FIELDS = ("rolls", "total", "tier", "bonus", "cost")


def options_of_text(lines: tuple[str, ...]) -> Iterator[str]:
    yield "extra"
    if has_potency(lines):
        yield "potency"
    if deals_damage(lines):
        yield "half"


def deals_damage(lines: tuple[str, ...]) -> bool:
    """Or leaves some to the GM."""
    parts = (part for line in lines for clause in parse(line) for part in clause.parts)
    return any(
        isinstance(it, Harm) or (isinstance(it, Reminder) and "damage" in it.text.lower()) for it in parts
    )


def _given(command: Aimable) -> Iterator[str]:
    for adjustment in (command.every, *command.each.values()):
        yield from (name for name, value in adjustment if value or (name == "resist" and value is not None))
    if isinstance(command, Rollable):
        fields = Rollable.model_fields
        yield from (name for name in _ROLL_FIELDS if getattr(command, name) != fields[name].default)


def warn_of_unused(decision: Decision, command: Aimable, used: Iterable[str], what: str) -> None:
    given = {_OPTION_OF.get(name, name) for name in _given(command)}
    if given and (idle := given - set(used)):
        if not reads(decision.rules, "ability", "tiers"):
            idle = {_WITHOUT_POWER_ROLLS.get(name, name) for name in idle}
        decision.warn(f"{what} has no use for {listed([f'--{name}' for name in sorted(idle)], 'or')} here.")
