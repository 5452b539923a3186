"""What a rule waits for besides its tests: the table's word, and a `once` that is not yet spent."""

from tracker.engine.decision import Decision
from tracker.engine.once import use_up, used
from tracker.engine.rules.book import Held
from tracker.engine.rules.plain_tests import as_asked
from tracker.engine.ruleset import Situation
from tracker.model.combatant import Combatant
from tracker.model.offers import Moment
from tracker.model.state import State
from tracker.model.words import listed


def question_for(held: Held, open_: list[str], state: State, subject: int | None) -> str | None:
    """What the table must say before a rule applies, or None if it has said no for good."""
    answer = state.combatants[held.owner].marks.get(standing_answer(held.name, subject))
    if answer == 0:
        return None
    unknown = f"Was it {listed(map(as_asked, open_))}?" if open_ else ""
    return " ".join(filter(None, ["" if answer else held.rule.ask, unknown]))


def standing_answer(name: str, subject: int | None) -> str:
    return f"asked {name} {subject}"


def rule_mark(name: str) -> str:
    """What a rule that has a `once` uses up."""
    return f"rule {name}"


def has_standing_answer(owner: Combatant, name: str) -> bool:
    """About anybody."""
    return any(mark.startswith(f"asked {name} ") for mark in owner.marks)


def _limit(state: State, held: Held, moment: Moment | None) -> tuple[int, str]:
    """Who bears the mark of a `once`, and that mark."""
    if held.rule.per and moment and (subject := state.get(moment.subject)):
        return subject.id, f"subject of {held.name}"
    return held.owner, rule_mark(held.name)


def is_spent(state: State, held: Held, moment: Moment | None = None) -> bool:
    return held.rule.once is not None and used(state, *_limit(state, held, moment), held.rule.once)


def spend(decision: Decision, held: Held, moment: Moment | None = None) -> None:
    if held.rule.once and not is_spent(decision.state, held, moment):
        use_up(decision, *_limit(decision.state, held, moment), held.rule.once, at_any_time=True)


def is_always_offered(now: Situation, held: Held, moment: str) -> bool:
    """Whatever happens, it waits for the GM."""
    rule = held.rule
    if rule.is_a_choice or held.cost or ("pick" in rule.to and not rule.modifiers):
        return True
    if moment != "always" and held.uses_it_at(moment):
        return True
    owner = now.state.get(held.owner)  # It may have left since its moment came.
    return bool(rule.ask) and not (owner and has_standing_answer(owner, held.name))
