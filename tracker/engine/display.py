"""What a mechanic declares or answers so that it can be shown. Views draw these, and know no game."""

from collections.abc import Callable
from functools import cache
from typing import Any, Literal, NamedTuple

from tracker.engine.ruleset import Answer, Question, Ruleset, Situation
from tracker.model import limits
from tracker.model.ability import Ability
from tracker.model.combatant import Combatant
from tracker.model.events import Flag
from tracker.model.evolve import Step
from tracker.model.lines import Line, Span
from tracker.model.state import State


class Pool(NamedTuple):
    """A number that creatures keep. Its name is its field of `set`, and its key in `show --json`."""

    name: str
    title: Callable[[Combatant], str] | str
    kept_by: Callable[[State, Combatant], bool] = lambda *_: True
    shown: Callable[[Combatant], bool] | None = None
    """Left out, it shows while it is not 0."""
    figure: Callable[[Combatant], str] | None = None
    """What the card shows in place of the bare number."""
    public: bool = False
    """Whether the players see a hero's. They never see a foe's."""
    player_keeps: Callable[[Combatant], bool] = lambda _: False
    """Whether a hero's player may change it from a phone."""
    least: int = 0
    most: int = limits.NUMBER

    def title_for(self, one: Combatant) -> str:
        return self.title if isinstance(self.title, str) else self.title(one)

    def shows(self, one: Combatant) -> bool:
        return self.shown(one) if self.shown else bool(one.count(self.name))


class TablePool(NamedTuple):
    """A number that the whole table shares."""

    name: str
    shown: Callable[[State], Line] = lambda _: ()
    """In the strip above the panels."""
    public: bool = False
    shown_by: Flag | None = None
    """The switch with which the GM makes it public."""
    value: Callable[[State], int] | None = None
    least: int = 0
    written: Callable[[int], object] = int
    """For `show --json`."""

    def is_public(self, state: State) -> bool:
        return getattr(state, self.shown_by) if self.shown_by else self.public

    def of(self, state: State) -> int:
        return self.value(state) if self.value else state.count(self.name)


class JsonKey(NamedTuple):
    """A key of each combatant in `show --json`, beside its pools."""

    name: str
    value: Callable[[Situation, Combatant], object]


class Sentence(NamedTuple):
    """How the log tells of a kind of event. None leaves it to the shared sentence, if there is one."""

    kind: type
    tell: Callable[[Step, Any], Line | None]


class Reads(NamedTuple):
    """The fields of a sheet, and of its abilities, that a mechanic acts on or shows."""

    sheet: str = ""
    ability: str = ""


class CardRow(NamedTuple):
    section: Literal["pools", "now", "scores", "traits", "lists"]
    """Pools share a row, and so do traits. The others get a row each. `now` stands by the conditions."""
    text: Line


class Gauge(NamedTuple):
    title: str
    value: int
    text: Line


class _OfCreature(Question[Answer]):
    def __init__(self, who: Combatant) -> None:
        self.who = who


class _OfAbility(Question[Answer]):
    def __init__(self, who: Combatant, ability: Ability) -> None:
        self.who = who
        self.ability = ability


class CardRows(_OfCreature[CardRow]):
    """What else does a creature's card show?"""


class RowTags(_OfCreature[Span]):
    """What else does its row show?"""


class AbilityTags(_OfAbility[Span]):
    """What stands beside an ability's name?"""


class AbilityDice(_OfAbility[str]):
    """What is rolled for an ability?"""


class OfferedAs(_OfAbility[str]):
    """What is an ability offered as, on the strength of its text alone?"""


class Prices(_OfAbility[str]):
    """What does an ability's optional spend take?"""


class Gauges(Question[Gauge]):
    """What measures the fight's progress, if not the round?"""


@cache
def reads(rules: Ruleset, of: Literal["sheet", "ability"], field: str) -> bool:
    return any(field in getattr(each, of).split() for each in rules.declared(Reads))


def in_play(rules: Ruleset, field: str) -> bool:
    """Whether to speak of what rests on this field of a sheet or an ability. With none named, always."""
    return not field or reads(rules, "sheet", field) or reads(rules, "ability", field)
