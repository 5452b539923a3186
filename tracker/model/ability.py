"""An ability, as data. Its effects are lines of effect text."""

import re
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from tracker.model import limits
from tracker.model.base import AnyCase, Count, Frozen, Name, OrWithCommas, Positive, Text
from tracker.model.clauses import Reminder
from tracker.model.effect_text import parts_of
from tracker.model.pasted import tier_named
from tracker.model.rule import Condition, Counters, Rules
from tracker.model.terms import CHARACTERISTIC_BY_LETTER, CHARACTERISTICS, Action, Capacity, Characteristic
from tracker.model.words import COUNTS, suggest, typed

UNKNOWN_ROLL = "unknown"
"""In the text of an imported ability, this tells an unknown roll from one of +0."""

_KIND = r"(?:creature|object|all(?:y|ie)|enem(?:y|ie))s?"
_SO_MANY = rf"(?:self or )?(?:up to )?({'|'.join(COUNTS)}|\d) {_KIND}(?: or {_KIND})?(?: (?:on|with) .*)?"


def _roll(value: object) -> str:
    """A flat bonus, or characteristics of which the best counts, in one spelling."""
    text = typed(str(value)).lower()
    if re.fullmatch(r"[+-]? ?\d{1,3}", text):
        return str(int(text.replace(" ", "")))
    if text == UNKNOWN_ROLL:
        return text
    if text in ("highest", "highest characteristic"):
        return " or ".join(CHARACTERISTICS)
    names = [CHARACTERISTIC_BY_LETTER.get(word, word) for word in re.split(r",? or |, ?", text)]
    for name in names:
        if name not in CHARACTERISTICS:
            raise ValueError(f'"{name}" is not a characteristic or a number.{suggest(name, CHARACTERISTICS)}')
    return " or ".join(names)


def _tiers(lines: tuple[str, ...]) -> tuple[str, ...]:
    """Tiers that open with their ranges go by them, and after those `17 + 7 damage` is no sum."""
    named = [tier_named(line) for line in lines]
    if len(lines) == 3 and {*named} == {1, 2, 3}:
        return tuple(lines[named.index(tier)] for tier in (1, 2, 3))
    if len(lines) == 3 and any(named[:2]) and not named[2]:
        return (*lines[:2], re.sub(r"^(\W*)17 ?\+ ?", r"\g<1>17+ ", typed(lines[2])))
    return lines


Keywords = Annotated[tuple[Annotated[Name, AfterValidator(str.lower)], ...], OrWithCommas]


class Spend(Frozen):
    """An optional rider, bought with a resource, Malice or a second action."""

    cost: Count = 0
    actions: Count = 0
    effect: Text
    keywords: Keywords = ()
    """If any, they replace the ability's."""
    targets: Count = 0
    """The further targets that it buys. To name any of them is to buy it."""
    repeats: bool = False
    """It is bought as often as its targets need."""


Extent = Literal["whole", "note", "part", "text"]


class Attached(Frozen):
    """The tracker has read an ability's text, and filled in its rules."""

    runs: Extent
    """All that needs no map is applied or offered; there is nothing to track; some is; none is."""
    printed: dict[str, Any] = Field(default_factory=dict)
    """The fields that it replaced, as they were."""
    part_of: Text = ""
    """The feature whose text describes this ability, which is on no printed sheet."""


class Ability(Frozen):
    name: Name
    action: Annotated[Action, AnyCase] = "action"
    cost: Count = 0
    cost_per_target: bool = False
    keywords: Keywords = ()
    signature: bool = False
    as_free_strike: bool = False
    """It is among the choices when a free strike is granted."""
    once: Annotated[Literal["turn", "round", "other round", "fight"], AnyCase] | None = None
    """`other round` is for what cannot be used two rounds running."""
    distance: Text = ""
    target: Text = ""
    trigger: Text = ""

    # A power roll by the user, or a test that each target rolls.
    roll: Annotated[str, BeforeValidator(_roll)] | None = None
    test: Annotated[Characteristic, AnyCase] | None = None
    test_or: Annotated[tuple[Annotated[Characteristic, AnyCase], ...], OrWithCommas] = ()
    """Characteristics that a target may roll in place of `test`."""
    tiers: Annotated[tuple[Text, ...], AfterValidator(_tiers)] = ()

    # A power, and the capacity check that it may call for.
    level: Annotated[int, Field(ge=1, le=5), AnyCase] | None = None
    capacity: Annotated[Capacity, AnyCase] = "manifest"
    against: Annotated[Capacity, AnyCase] | None = None
    difficulty: Positive | None = None
    attacks: Annotated[int, Field(ge=1, le=limits.TURNS), AnyCase] = 1
    disadvantage: Annotated[Literal["forced", "ignored"], AnyCase] | None = None

    # What keeps it going.
    focus: bool = False
    persistent: Positive | None = None
    minutes: Positive | None = None

    effect: Text = ""
    again: Text = ""
    """What it does each time that it is triggered while it lasts."""
    text: Text = ""
    spend: Spend | None = None
    rules: Rules = ()
    counters: Counters = ()
    conditions: Annotated[tuple[Condition, ...], Field(max_length=limits.RULES)] = ()
    attached: Attached | None = None
    text_runs: bool = False
    """Its effect and rules do all that `text` says, so using it needs no reminder."""

    @model_validator(mode="after")
    def _rolls_one_way(self) -> Self:
        if len(self.tiers) not in (0, 3):
            raise ValueError(f"tiers needs three lines, not {len(self.tiers)}")
        if not self.tiers and (self.roll is not None or self.test):
            raise ValueError("a roll or a test needs three tiers")
        if self.test_or and not self.test:
            raise ValueError("test_or needs test")
        if self.roll is not None and self.test:
            raise ValueError("give roll (the user rolls) or test (the targets roll), not both")
        if sum(map(bool, (self.tiers, self.against, self.difficulty))) > 1:
            raise ValueError("give only one of tiers, against and difficulty")
        if self.attacks > 1 and not self.against:
            raise ValueError("several attacks need against, the capacity that resists them")
        if self.again and not self.lasts:
            raise ValueError("again needs focus, persistent or minutes, to say how long it lasts")
        return self

    def as_printed(self) -> "Ability":
        if not self.attached:
            return self
        return Ability.model_validate({**dict(self), **self.attached.printed, "attached": None})

    @property
    def takes(self) -> Action:
        """A Malice feature with the keyword `main action` takes that as well."""
        return "action" if self.action == "malice" and "main action" in self.keywords else self.action

    @property
    def has_one_target(self) -> bool:
        return self.target.lower().startswith(("one ", "1 "))

    @property
    def most_targets(self) -> int | None:
        """Where `target` states a plain number of them."""
        stated = re.fullmatch(_SO_MANY, self.target.lower())
        return (COUNTS.get(stated[1]) or int(stated[1])) if stated else None

    @property
    def rider(self) -> str:
        """What its optional spend adds."""
        return self.spend.effect if self.spend else ""

    @property
    def own_lines(self) -> list[str]:
        """Its effect text, without that of its rules."""
        return [*self.tiers, self.effect, self.again, self.rider]

    @property
    def lines(self) -> list[str]:
        return [*self.own_lines, *(rule.do for rule in self.rules)]

    @property
    def spend_runs(self) -> bool:
        """Whether its rules do what its spend's prose says, so that a reminder would have it done twice."""
        as_printed = self.attached and self.attached.runs == "whole"
        return bool(as_printed or self.text_runs) and self.spend_runs_in_part

    @property
    def spend_runs_in_part(self) -> bool:
        """Whether its rules do at least some of what its spend's prose says."""
        if not (self.spend and any("spend" in rule.tests and rule.do for rule in self.rules)):
            return False
        printed = self.attached.printed if self.attached else {}
        reworded = "spend" in printed and (printed["spend"] or {}).get("effect") != self.spend.effect
        is_prose = all(isinstance(part, Reminder) for part in parts_of(self.spend.effect))
        return is_prose and not reworded

    @property
    def lasts(self) -> bool:
        return bool(self.focus or self.persistent or self.minutes)

    @property
    def is_power(self) -> bool:
        """Gated in combat and straining outside it."""
        return self.level is not None and self.action != "passive"

    @property
    def is_reaction(self) -> bool:
        return self.action in ("reaction", "free reaction")

    @property
    def roll_unknown(self) -> bool:
        return self.roll == UNKNOWN_ROLL

    @property
    def rolls_capacity(self) -> bool:
        return bool(self.against or self.difficulty)

    @property
    def roll_characteristics(self) -> tuple[Characteristic, ...]:
        return tuple(name for name in CHARACTERISTICS if name in (self.roll or ""))
