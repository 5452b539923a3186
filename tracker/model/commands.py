"""What the GM can ask for under any rules. A game's own commands are with its mechanics."""

from typing import ClassVar, Literal, NamedTuple, Self

from pydantic import Field

from tracker.model.base import Count, Frozen, Name, Number, Positive, Text
from tracker.model.encounter import Briefing, Encounter, Recruit
from tracker.model.offers import Moment, Reaction
from tracker.model.rule import Condition
from tracker.model.sheet import Sheet
from tracker.model.sheet_fields import differing, with_fields_of
from tracker.model.terms import DamageType, Side, Until


class Readings(Frozen):
    """What a command read from the library, so that a replay need not."""

    creatures: dict[str, Sheet | None] = Field(default_factory=dict)
    """None for one that it looked for in vain."""
    conditions: dict[str, Condition] = Field(default_factory=dict)


class Command(Frozen):
    kind: ClassVar[str]
    """What a save calls it."""
    grave: ClassVar[str] = ""
    """What to ask first, if one slip of a key must not give it."""
    kinds: ClassVar[dict[str, type["Command"]]] = {}

    force: bool = False
    overruled: tuple[str, ...] | None = None
    """The rules that forcing it first met. A replay overrules no others."""
    meant: int | None = None
    """The roll, offer or effect that it first took for granted. A replay means no other."""
    read: Readings | None = None
    answers: Reaction | None = None
    """How it changes an earlier command."""
    answered_by: tuple[Reaction, ...] = ()
    """How later commands change it."""

    def as_typed(self) -> Self:
        """Without what deciding it has settled."""
        return self.but(meant=None, overruled=None, read=None, answers=None, answered_by=())

    def rerolled(self, result: int | None) -> Self:
        """With other dice: these, or else ours."""
        return self

    def with_kept_die(self, moment: Moment, result: int) -> Self:
        """With this result for the die that the moment's subject rolled."""
        return self

    def __init_subclass__(cls) -> None:
        cls.kind = vars(cls).get("kind", cls.__name__.lower())
        Command.kinds[cls.kind] = cls


class Target(NamedTuple):
    who: int
    minions: int | None = None
    """Minions caught in a squad or, in a squad's own ability, minions attacking."""


class Adjustment(Frozen):
    edges: Count = 0
    banes: Count = 0
    potency: Number = 0
    extra: Number = 0
    surges: Count = 0
    potency_surges: bool = False
    half: bool = False
    resist: int | None = None
    later_resists: tuple[int, ...] = ()
    """Against a second and later attack. With none, `resist` meets them all."""
    resist_advantage: bool = False
    resist_disadvantage: bool = False


class Aimable(Command):
    """A command that can be adjusted for all of its targets and for each."""

    targets: tuple[Target, ...] = ()
    every: Adjustment = Field(default_factory=Adjustment)
    each: dict[int, Adjustment] = Field(default_factory=dict)

    def adjustment(self, who: int) -> Adjustment:
        every, own = self.every, self.each.get(who)
        if own is None:
            return every
        return Adjustment.model_construct(
            edges=every.edges + own.edges,
            banes=every.banes + own.banes,
            potency=every.potency + own.potency,
            extra=every.extra + own.extra,
            surges=every.surges + own.surges,
            potency_surges=every.potency_surges or own.potency_surges,
            half=every.half != own.half,
            resist=every.resist if own.resist is None else own.resist,
            later_resists=every.later_resists if own.resist is None else own.later_resists,
            resist_advantage=every.resist_advantage or own.resist_advantage,
            resist_disadvantage=every.resist_disadvantage or own.resist_disadvantage,
        )


class Undo(Command):
    way: ClassVar[str] = "undo"
    """The field of a save's line that holds its steps."""
    steps: Positive = 1


class Redo(Command):
    way: ClassVar[str] = "redo"
    steps: Positive = 1


# The fight and its turns


class Start(Command):
    first: Side | None = None


class End(Command):
    victories: Count | None = None
    """Left out, the rules decide."""
    lost: bool = False


class Next(Command):
    who: int | None = None


class Done(Command):
    pass


class Pass(Command):
    who: int


class Move(Command):
    who: int
    by: Number


class Act(Command):
    who: int
    reaction: bool = False


# Harm and help


class Damage(Aimable):
    amount: str
    type: DamageType | None = None
    area: bool = False
    irreducible: bool = False
    source: int | None = None


class Hit(Aimable):
    text: Text
    area: bool = False
    held: bool = False
    source: int | None = None
    secret: bool = False


class Heal(Command):
    amount: str
    targets: tuple[int, ...]
    temporary: bool = False


class Impose(Command):
    name: Name
    targets: tuple[int, ...]
    until: Until | Literal["focus"] | None = None
    source: int | None = None
    secret: bool = False
    minions: dict[int, Positive] = Field(default_factory=dict)
    """For each squad of which only some are to bear it, how many."""


class Clear(Command):
    name: Name
    targets: tuple[int, ...]
    """With none, the scene."""


class RevealEffect(Command):
    """Let the players see a secret effect on a creature or, with none named, on the scene."""

    who: int | None = None
    name: Name


# Abilities and rolls


class Rollable(Aimable):
    """The options of anything that uses an ability."""

    rolls: tuple[int, ...] = ()
    """The dice alone: one result, or one for each attack."""
    total: Number | None = None
    tier: Literal[1, 2, 3] | None = None
    bonus: Number = 0
    cost: Count | None = None
    spend: bool = False
    type: DamageType | None = None
    """Where the text gives a choice of damage type."""

    def rerolled(self, result: int | None) -> Self:
        return self.but(rolls=() if result is None else (result,), total=None, tier=None)

    def with_kept_die(self, moment: Moment, result: int) -> Self:
        if moment.kind != "checking" or moment.subject is None:
            return self.but(rolls=(result, *self.rolls[1:]))
        own = self.each.get(moment.subject) or Adjustment()
        return self.but(each={**self.each, moment.subject: own.but(resist=result)})


class Use(Rollable):
    who: int
    ability: Name
    again: bool = False
    round: int | None = None
    """For a reaction that is taken late: the round of its moment."""


class Take(Rollable):
    """Take an offer: the first that fits."""

    name: Text = ""
    who: int | None = None
    always: bool = False
    drop: bool = False
    """Leave out later commands that no longer apply once it has changed its hit."""
    number: Count | None = None
    """What its rule asks for, such as squares moved."""


class Decline(Command):
    name: Text = ""
    who: int | None = None
    always: bool = False


class Mute(Command):
    name: Name


class Unmute(Mute):
    pass


class RollDice(Command):
    kind = "dice"

    formula: Text


class OwnRoll(Command):
    """A creature rolls, on nobody."""

    who: int


class Roll(Command):
    result: int | None = None

    def rerolled(self, result: int | None) -> Self:
        return self.but(result=result)


class Skip(Command):
    pass


class Drop(Command):
    who: int
    name: Name | None = None


class Break(Command):
    who: int
    reason: Text = ""


# The roster, and corrections


class Add(Command):
    recruits: tuple[Recruit, ...]
    heroes_once: bool = False
    briefing: Briefing | None = None
    conditions: tuple[Condition, ...] = ()
    written_for: dict[str, str | int | None] = Field(default_factory=dict)
    """The rules and rulings that its file states."""

    @classmethod
    def of(cls, encounter: Encounter) -> Self:
        whole = {"briefing": encounter.briefing, "conditions": encounter.conditions}
        return cls(recruits=encounter.recruits, heroes_once=True, written_for=encounter.terms).but(**whole)


class Reinforce(Command):
    squad: int
    count: Positive


class Remove(Command):
    who: int


class Edit(Command):
    who: int
    sheet: Sheet
    fields: tuple[str, ...] | None = None
    """Those that were edited, so that the others follow a correction of the past. None is all of them."""
    counts: dict[str, Count] = Field(default_factory=dict)
    """Corrected with it, such as Victories."""

    @classmethod
    def between(cls, old: Sheet, new: Sheet, who: int) -> Self:
        return cls(who=who, sheet=new, fields=differing(old.as_printed(), new))

    def made_to(self, sheet: Sheet) -> Sheet:
        return self.sheet if self.fields is None else with_fields_of(sheet, self.sheet, self.fields)


class Set(Command):
    """Correct a field of a combatant or, with none named, of the table."""

    who: int | None = None
    field: str
    value: Text
