"""Rules at hand: what a condition, a maneuver, a term or an ability does."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import NamedTuple

from tracker.engine.glossary import Term, terms
from tracker.engine.mechanics.aiming import Contesting, PowerRolling
from tracker.engine.rules.book import conditions
from tracker.engine.rules.plain_words import in_words
from tracker.library.catalog import Library
from tracker.library.listing import Listing
from tracker.model.errors import TrackerError
from tracker.model.lines import Line, Span, dim, line
from tracker.model.rule import Condition
from tracker.model.sheet import Sheet
from tracker.model.state import State
from tracker.model.words import clean, first_few, listed, suggest, unpunctuated
from tracker.rulesets import rules_of, situation
from tracker.views.ability_card import details
from tracker.views.card import fielded

_MOST_NAMED = 8


class Topic(NamedTuple):
    name: str
    kind: str
    lines: Callable[[], list[Line]]
    spellings: tuple[str, ...]

    @property
    def title(self) -> Line:
        return line(Span(self.name, "strong"), dim(f" ({self.kind})"))


def _topic(name: str, kind: str, lines: Callable[[], list[Line]], also: Iterable[str] = ()) -> Topic:
    return Topic(name, kind, lines, tuple(map(unpunctuated, (name, *also))))


def _of_condition(state: State, condition: Condition) -> list[Line]:
    now, anyone = situation(state), Sheet(name="it")
    applied = [line("  ", in_words(now, rule, anyone)) for rule in condition.rules]
    told = [line(condition.text)] if condition.text else []
    return [
        *told,
        line(dim("Its rules:" if applied else "The tracker shows it, and applies nothing.")),
        *applied,
    ]


def _of_term(term: Term) -> list[Line]:
    return [line(term.text)]


def _of_ability(state: State, who: int, name: str) -> list[Line]:
    one = state.combatants[who]
    ability = next(it for it in one.sheet.abilities if it.name == name)
    price = f", costs {ability.cost}" if ability.cost else ""
    return [line(dim(f"{one.name}'s {ability.action}{price}")), *details(state, one, ability, whole=True)]


def _from_library(state: State, library: Library, name: str, owners: list[Listing]) -> list[Line]:
    first, *others = owners
    table, one = fielded(library.sheet(first), first.side, state.rules)
    names = listed(first_few([it.key for it in others], _MOST_NAMED))
    return [
        *_of_ability(table, one.id, name),
        *([line(dim(f"Also, in their own way: {names}"))] if others else []),
    ]


def at_hand(state: State, library: Library) -> list[Topic]:
    """Conditions, then terms, then the abilities of those on the table."""
    sheets = {one.kind: one for one in reversed(state.combatants.values())}.values()
    own = [it for one in sheets for it in one.sheet.own_conditions]
    known = {it.name: it for it in (*library.conditions(), *own)} | conditions(situation(state))
    return [
        *(_topic(name, "condition", partial(_of_condition, state, known[name])) for name in sorted(known)),
        *(_topic(it.name, it.kind, partial(_of_term, it), it.also) for it in terms(rules_of(state))),
        *(
            _topic(it.name, one.kind, partial(_of_ability, state, one.id, it.name))
            for one in sheets
            for it in one.sheet.abilities
        ),
    ]


def in_library(state: State, library: Library) -> Iterator[Topic]:
    """The abilities that these rules can run."""
    rules = rules_of(state)
    for name, owners in library.abilities(rules.handles(Contesting), rules.handles(PowerRolling)).items():
        yield _topic(name, "library", partial(_from_library, state, library, name, owners))


def _rank(wanted: str, topic: Topic) -> int | None:
    """A whole name, then the start of the first name, the start of another, and any word's start."""
    if not any(wanted in it for it in topic.spellings):
        return None
    ranks = (
        wanted in topic.spellings,
        topic.spellings[0].startswith(wanted),
        any(it.startswith(wanted) for it in topic.spellings),
        any(f" {wanted}" in it for it in topic.spellings),
    )
    return ranks.index(True) if any(ranks) else None


def search(topics: Iterable[Topic], words: str) -> list[Topic]:
    """The likeliest first. One letter is never a whole name: it is the start of one."""
    wanted = unpunctuated(words)
    ranked = [(rank, it) for it in topics if (rank := _rank(wanted, it)) is not None]
    return [it for _, it in sorted(ranked, key=lambda pair: max(pair[0], int(len(wanted) == 1)))]


def _meant(groups: list[list[Topic]], words: str) -> list[Topic]:
    """Each group has its turn at the whole name, and then at a part of it."""
    wanted = unpunctuated(words)
    for spelling in (wanted, wanted.removesuffix("s")):
        for group in groups:
            if whole := [it for it in group if spelling in it.spellings]:
                return whole
    found = next(filter(None, (search(group, words) for group in groups if wanted)), [])
    if len(names := list(dict.fromkeys(it.name for it in found))) > 1:
        raise TrackerError(f'"{clean(words)}" could be {listed(first_few(names, _MOST_NAMED), "or")}.')
    return found


def explain(state: State, library: Library, words: Iterable[str]) -> list[Line]:
    """The words are one name or, failing that, a name each."""
    groups, each = [at_hand(state, library), list(in_library(state, library))], list(words)
    found = _meant(groups, " ".join(each))
    for word in [] if found else each:
        if not (topics := _meant(groups, word)):
            phrase = clean(" ".join(each))[:80]
            near = suggest(word if found else phrase, (it.name for group in groups for it in group))
            raise TrackerError(
                f'Nothing is called "{phrase}" in the {state.rules} rules or the library.{near}'
            )
        found += topics
    return [told for topic in found for told in ((), topic.title, *topic.lines())][1:]
