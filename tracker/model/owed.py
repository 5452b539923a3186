"""Rolls that the table still owes, and the strikes that wait on them."""

from typing import Literal, Self

from tracker.model.base import Frozen, Text
from tracker.model.dice import Keep
from tracker.model.offers import Moment
from tracker.model.sheet import Sheet
from tracker.model.terms import Capacity, Characteristic, DamageType


class Impact(Frozen):
    """Effect text on its way to one target."""

    id: int = 0
    target: int
    source: int | None = None
    user: Sheet | None = None
    """The source's scores, kept while a roll is owed, since it may leave before then."""
    origin: Text = ""
    use: int = 0
    """Shared by the strikes of one use of an ability."""
    lines: tuple[Text, ...] = ()
    rider: Text = ""
    """What the optional spend adds. It is refunded apart from the rest."""
    held_by: int | None = None
    escalation: int | None = None
    potency: int = 0
    one_potency: int = 0
    """A further change, to only one of its potencies."""
    potency_to_one: int = 0
    """How much of `potency` is against a single target, and so against only one of several minions."""
    extra: int = 0
    to_one: int = 0
    """How much of `extra` is for a single target, and so for only one of several minions."""
    half: bool = False
    half_for_one: bool = False
    """Of several minions, only one has it halved."""
    area: bool = False
    minions: int = 1
    reduced: int = 0
    irreducible: bool = False
    secret: bool = False
    """Whether its statuses are kept from the players."""
    damage_only: bool = False
    bare: DamageType | Literal["untyped"] | None = None
    """The type of `extra`, where that is all the damage."""
    in_rule: bool = False
    """Its lines are a rule's."""
    bestowed: bool = False
    """Its rule names who gets it, so a boon is theirs even if they are the source's enemy."""
    moment: Moment | None = None
    """What rules may ask about it."""
    joins: int = 0
    """The hit, dealt in this command, that its damage is more of."""
    attack: int | None = None
    """Which of several attacks, each of which rolls its own dice."""
    dice: int | None = None
    """What the dice in its text showed at the table."""

    def knowing(self, *words: str, **figures: int) -> Self:
        """With more that rules may ask about."""
        moment = self.moment or Moment(kind="use")
        return self.but(moment=moment.but(words=(*moment.words, *words), figures=moment.figures | figures))


class Owed(Frozen):
    id: int
    kind: Literal["endure", "strain", "save", "contest", "test", "resource", "bleeding"]
    who: int
    about: Text = ""
    capacity: Capacity | None = None
    """Rolled at the size that it has by then. Without one, `dice` is rolled."""
    keep: Keep = "sum"
    dice: Text = ""
    against: int | None = None
    subject: int | None = None
    """The link of the effects to save against, or the `Sustained` at stake."""
    strike: Impact | None = None
    characteristic: Characteristic | None = None
    tiers: tuple[Text, ...] = ()
    edges: int = 0
    banes: int = 0
    bonus: int = 0
    shift: int = 0
    automatic: int = 0
    bounds: tuple[int, int] = (1, 3)
