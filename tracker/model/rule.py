"""A rule adds to effect text when it happens, to whom, and who decides. A condition is a name with rules."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BeforeValidator, ConfigDict, Field, ValidationInfo, model_validator

from tracker.model import limits
from tracker.model.base import AnyCase, Count, Frozen, Name, OrWithCommas, Text, is_stored
from tracker.model.clauses import Change, Harm, Instruction, Mend, Part, Reminder, Shove, Status
from tracker.model.effect_text import parts_of
from tracker.model.modifiers import Modifier
from tracker.model.rule_tests import FIGURES, THIS_WAY, read_test, refuse_a_slip
from tracker.model.terms import CONDITIONS, OWN_COUNTERS, TABLE_COUNTERS, Capacity, Until
from tracker.model.words import suggest

OF_AN_ABILITY = ("use", "hit", "miss", "landed")
OF_A_STATUS = ("gains", "loses")
MOMENTS = (
    *OF_AN_ABILITY,
    *("always", "fight start", "round start", "round end", "turn start", "turn end", "targeted", "uses"),
    *("damaged", "deals damage", "winded", "zero", "dies", "healed", "force moved", "force moves", "tests"),
    *("turn gain", "holds ground", "falls", "arrives", "cheats death", "drained", "afflicted"),
)
Whose = Literal["self", "ally", "enemy", "anyone"]
Recipient = Literal["self", "subject", "other", "targets", "allies", "enemies", "pick", "source", "partner"]


def _one_or_more(value: object) -> object:
    return [value] if isinstance(value, str) else value


def status_of(moment: str) -> str:
    """`prone` for `gains prone`, and nothing for a moment that names no status."""
    verb, _, status = moment.partition(" ")
    return status if verb in OF_A_STATUS else ""


def _moment(text: str) -> str:
    text = (
        text.replace("_", " ") if text.startswith(OF_A_STATUS) else text.replace("_", " ").replace("-", " ")
    )
    verb, _, status = text.partition(" ")
    if verb in OF_A_STATUS and status:
        refuse_a_slip(status, CONDITIONS)
    elif text not in MOMENTS:
        refuse_a_slip(verb, OF_A_STATUS)
        known = [*MOMENTS, *(f"{it} CONDITION" for it in OF_A_STATUS)]
        nearest = suggest(text, known) or f" Choose from: {', '.join(MOMENTS)}."
        raise ValueError(f'"{text}" is not a moment.{nearest}')
    return text


def _test(text: str) -> str:
    read_test(text)
    return text


def _doing(text: str, info: ValidationInfo) -> str:
    """A save's rules were checked as they came in, and are not read again until they are needed."""
    for part in () if is_stored(info) else parts_of(text, in_rule=True):
        if isinstance(part, Reminder) and part.meant:
            raise ValueError(part.text)
    return text


def _carrier(status: str) -> str:
    refuse_a_slip(status, CONDITIONS)
    return status


def _period(value: object) -> object:
    return "fight" if value == "encounter" else value


def _how_many(value: object) -> object:
    word = str(value).strip().lower()
    if value is None or word in ("any", "all", "targets", "minions"):
        return value and word
    if not (word.isdecimal() and len(word) < 4 and int(word)):
        raise ValueError(f'"{value}" is not a number of creatures, "any" or "all"')
    return int(word)


def _counter(name: str) -> str:
    if name in OWN_COUNTERS | TABLE_COUNTERS or name in FIGURES:
        raise ValueError(f'"{name}" means something already: choose another name')
    return name


Counters = Annotated[
    tuple[Annotated[Name, AfterValidator(_counter), AnyCase], ...],
    OrWithCommas,
    Field(max_length=limits.RULES),
]


@lru_cache(maxsize=4096)
def _modifiers(do: str, *kinds: type[Change | Status]) -> list[Modifier]:
    return [part.modifier for part in parts_of(do, in_rule=True) if isinstance(part, kinds) and part.modifier]


class Rule(Frozen):
    model_config = ConfigDict(validate_by_name=True, serialize_by_alias=True)

    name: Annotated[Text, Field(max_length=limits.NAME_LENGTH)] = ""
    when: Annotated[tuple[Annotated[Text, AfterValidator(_moment), AnyCase], ...], OrWithCommas] = ()
    of: Annotated[tuple[Annotated[Whose, AnyCase], ...], OrWithCommas] = ("self",)
    tests: Annotated[
        tuple[Annotated[Text, AfterValidator(_test), AnyCase], ...], BeforeValidator(_one_or_more)
    ] = Field((), alias="if")
    ask: Text = ""
    to: Annotated[tuple[Annotated[Recipient, AnyCase], ...], OrWithCommas] = ()
    pick: Annotated[int | Literal["any", "all", "targets", "minions"] | None, BeforeValidator(_how_many)] = (
        None
    )
    """The GM picks so many of its recipients, in one offer for the whole use."""
    further: Count = 0
    """The price of each pick past that number. What its use cost above the printed price goes toward it."""
    do: Annotated[Text, AfterValidator(_doing)] = ""
    at_most: Count = 0
    """The highest that `the number` may be."""
    singly: bool = False
    """Its damage is no area's: the minions that it reaches are struck one by one, or get a use each."""
    against: Annotated[Capacity, AnyCase] | None = None
    """Each recipient resists with this capacity, and `do` is for those who fail."""
    once: Annotated[Literal["turn", "round", "fight"] | None, BeforeValidator(_period), AnyCase] = None
    per: Annotated[Literal["subject"], AnyCase] | None = None
    """Its `once` is for each subject, and is shared by all who have a rule of its name."""
    may: bool = False
    either: bool = False
    """One of several choices: taking it drops the others that its feature offered at that moment."""
    cost: Count = 0
    text: Text = ""
    """Words to show, where it is no part of an ability or a condition that has some."""

    @model_validator(mode="after")
    def _prices_picks_past_a_number(self) -> Self:
        if self.further and not isinstance(self.pick, int):
            raise ValueError("further needs a number of picks, such as pick: 2")
        return self

    @property
    def parts(self) -> Sequence[Part]:
        return parts_of(self.do, in_rule=True)

    @property
    def picks(self) -> int | str | None:
        """How many of those who pass its tests. A `to: pick` that tests its recipient is among them too."""
        tested = "pick" in self.to and any(read_test(it).about == "recipient" for it in self.tests)
        return self.pick or ("any" if tested else None)

    @property
    def is_for_anyone(self) -> bool:
        """Whom the GM names, with no test of them."""
        return "pick" in self.to and all(read_test(it).about != "recipient" for it in self.tests)

    @property
    def is_aimed_by_the_gm(self) -> bool:
        return bool(self.pick) or "pick" in self.to

    @property
    def is_a_choice(self) -> bool:
        return bool(self.may or self.either or self.picks or self.against) or self.asks_a_number

    @property
    def asks_a_number(self) -> bool:
        if "number" not in self.do.lower():
            return False
        amounts = (it.amount for it in self.parts if isinstance(it, Harm | Mend | Shove | Instruction))
        return any(name == "number" for amount in amounts for _, name in amount.multiples)

    @property
    def changes(self) -> list[Modifier]:
        """What it does to the use or the hit in hand."""
        return _modifiers(self.do, Change)

    @property
    def modifiers(self) -> list[Modifier]:
        return _modifiers(self.do, Change, Status)

    @property
    def adds_to_the_hit(self) -> bool:
        """At `hit`, damage and nothing else is part of that hit."""
        return self.only_harms and not self.to

    @property
    def only_harms(self) -> bool:
        harms = [isinstance(it, Harm) and it.on == "target" and not it.delayed for it in self.parts]
        return bool(harms) and all(harms) and not self.against

    def instructs(self, *kinds: str) -> bool:
        return any(isinstance(it, Instruction) and it.kind in kinds for it in self.parts)

    @property
    def grants_a_use(self) -> bool:
        return self.instructs("use", "free strike")

    @property
    def hangs_on_the_dice(self) -> bool:
        tested = (predicate.name for test in self.tests for predicate in read_test(test).any_of)
        return any(name in ("tier", "natural", "roll", "critical") for name in tested)

    @property
    def hangs_on_a_death(self) -> bool:
        tests = (it for it in map(read_test, self.tests) if it.about in ("target", "other"))
        return any(it.name in ("dead", "dying", "present") for test in tests for it in test.any_of)

    @property
    def follows_up(self) -> bool:
        """Whether it is about a status that its own ability has imposed."""
        tested = (it for test in self.tests if THIS_WAY in test for it in read_test(test).any_of)
        return any(it.sign == THIS_WAY for it in tested)

    @property
    def only_modifies(self) -> bool:
        return len(self.modifiers) == sum(not isinstance(part, Reminder) for part in self.parts)


def _holds_or_has_a_moment(rule: Rule, info: ValidationInfo) -> Rule:
    if rule.against and (not rule.when or "always" in rule.when):
        raise ValueError("a contest needs a moment, such as when: turn start")
    if rule.per and (not rule.once or not rule.when or "always" in rule.when):
        raise ValueError("per needs a limit and a moment, such as once: turn and when: turn start")
    if rule.pick and (not rule.when or "always" in rule.when):
        raise ValueError("a pick needs a moment, such as when: use")
    if not is_stored(info) and (not rule.when or "always" in rule.when) and not rule.only_modifies:
        raise ValueError(f'"{rule.do}" is no modifier, so it needs a moment, such as when: turn start')
    return rule


Rules = Annotated[tuple[Rule, ...], Field(max_length=limits.RULES)]
StandingRules = Annotated[
    tuple[Annotated[Rule, AfterValidator(_holds_or_has_a_moment)], ...], Field(max_length=limits.RULES)
]
"""Those of a sheet or a condition, which hold always unless they say when."""


class Condition(Frozen):
    name: Annotated[Name, AnyCase]
    text: Text = ""
    rules: StandingRules = ()
    counters: Counters = ()
    key: Annotated[str, Field(max_length=1)] = ""
    """Its key in the list of conditions, if that is free."""
    until: Annotated[Until, AnyCase] | None = None
    """How long it lasts when nothing else is said."""
    one_source: bool = False
    """A new source replaces the old."""
    one_bearer: bool = False
    """A hero's moves when they give it to another."""
    ends_if_source: Annotated[Literal["dies", "falls"], AnyCase] | None = None
    needs: Annotated[Annotated[Text, AfterValidator(_carrier)], AnyCase] = ""
    """A status from the same source, without which it neither lands nor lasts."""
    outlasts_fight: bool = False
    outlasts_respite: bool = False
    keeps: Counters = ()
    """A hero who has any of these as a fight ends keeps them, and bears this for as long."""

    @property
    def stays_on_a_hero(self) -> bool:
        return bool(self.outlasts_fight or self.outlasts_respite or self.keeps)
