"""Facts, as the log stores them. Names, fields and defaults are part of the save format."""

from typing import Literal, NamedTuple

from tracker.model.base import Frozen, Name, Text
from tracker.model.combatant import Combatant
from tracker.model.effects import Effect, Sustained
from tracker.model.encounter import Briefing
from tracker.model.offers import Offer
from tracker.model.owed import Owed
from tracker.model.rule import Condition
from tracker.model.sheet import Sheet
from tracker.model.state import Payment
from tracker.model.terms import Capacity, Characteristic, DamageType, Side, Standing

Flag = Literal["hidden", "waiting", "knocked_out", "malice_shown"]


class Bonus(NamedTuple):
    kind: Literal[
        "edge",
        "bane",
        "damage",
        "potency",
        "roll",
        "save",
        "advantage",
        "disadvantage",
        "tier",
        "automatic tier",
        "at least tier",
        "at most tier",
        "no edges",
        "no banes",
        "one bane fewer",
        "automatic total",
        "one bane lifted",
    ]
    amount: int
    why: Text = ""
    to_one: bool = False
    """It is for a single target, and so for only one of several minions."""


class Joined(Frozen):
    type: Literal["joined"] = "joined"
    combatant: Combatant


class Left(Frozen):
    type: Literal["left"] = "left"
    who: int


class SheetChanged(Frozen):
    type: Literal["sheet_changed"] = "sheet_changed"
    who: int
    sheet: Sheet
    what: Text = ""


class Grouped(Frozen):
    type: Literal["grouped"] = "grouped"
    who: int
    group: Name | None = None
    captain: int | None = None


class Labelled(Frozen):
    type: Literal["labelled"] = "labelled"
    who: int
    label: Text


class Flagged(Frozen):
    type: Literal["flagged"] = "flagged"
    who: int | None = None
    flag: Flag
    on: bool


class Counted(Frozen):
    """A counter of a combatant, or of the table, changed. With no reason, it is bookkeeping."""

    type: Literal["counted"] = "counted"
    who: int | None = None
    counter: Name
    before: int
    after: int
    why: Text = ""
    unseen: dict[int, int] | None = None
    """Of a counter of the table: how much of it each creature out of sight now accounts for."""


class Marked(Frozen):
    type: Literal["marked"] = "marked"
    who: int | None = None
    mark: str
    value: int


class Ordered(Frozen):
    """In a fight, the turn order; outside one, the roster that the next order is dealt from."""

    type: Literal["ordered"] = "ordered"
    order: tuple[int, ...]


class Briefed(Frozen):
    type: Literal["briefed"] = "briefed"
    briefing: Briefing


class Scheduled(Frozen):
    type: Literal["scheduled"] = "scheduled"
    who: int
    arrives: int | None = None


class FightStarted(Frozen):
    type: Literal["fight_started"] = "fight_started"
    first: Side


class FightEnded(Frozen):
    type: Literal["fight_ended"] = "fight_ended"
    victories: int = 0
    lost: bool = False


class RoundStarted(Frozen):
    type: Literal["round_started"] = "round_started"
    round: int


class TurnStarted(Frozen):
    type: Literal["turn_started"] = "turn_started"
    who: int


class TurnEnded(Frozen):
    type: Literal["turn_ended"] = "turn_ended"
    who: int


class TurnsPassed(Frozen):
    type: Literal["turns_passed"] = "turns_passed"
    over: tuple[int, ...]


class Rested(Frozen):
    type: Literal["rested"] = "rested"
    kind: Literal["breather", "rest", "respite"]


class AbilityUsed(Frozen):
    type: Literal["ability_used"] = "ability_used"
    who: int
    name: Name
    targets: tuple[int, ...] = ()


class Aimed(Frozen):
    type: Literal["aimed"] = "aimed"
    who: int
    bonuses: tuple[Bonus, ...]


class PowerRolled(Frozen):
    """A power roll by `who`, as it came out for one target."""

    type: Literal["power_rolled"] = "power_rolled"
    who: int
    target: int
    natural: int | None = None
    bonus: int = 0
    total: int | None = None
    net: int = 0
    """Edges less banes."""
    tier: int
    critical: bool = False


class CheckRolled(Frozen):
    """One die: a capacity check, a saving throw, or one side of a contest."""

    type: Literal["check_rolled"] = "check_rolled"
    who: int
    purpose: Literal["check", "attack", "resist", "endure", "strain", "save"]
    capacity: Capacity | None = None
    faces: int
    result: int
    against: int | None = None
    success: bool | None = None
    about: Text = ""


class PotencyJudged(Frozen):
    type: Literal["potency_judged"] = "potency_judged"
    who: int
    source: int | None = None
    characteristic: Characteristic
    score: int | None
    """None where only the player knows it."""
    value: int
    effect: Text
    landed: bool | None
    secret: bool = False


class Damaged(Frozen):
    type: Literal["damaged"] = "damaged"
    who: int
    source: int | None = None
    amount: int
    """As it was dealt; `taken` is what got past halving, weakness and immunity."""
    damage_type: DamageType | None = None
    taken: int
    temp_lost: int = 0
    armor_lost: int = 0
    before: int
    after: int
    notes: tuple[Text, ...] = ()
    kind: Literal["hit", "same hit", "loss"] = "hit"
    by_an_ally: bool = False
    """Known, where the first release only guessed that whoever was acting dealt it."""
    own_cost: bool = False
    """What a creature costs itself, by a number on its sheet."""
    dice: tuple[Text, ...] = ()
    """Those that the tracker rolled for a rule's damage."""


REVIVED = "revived"
"""A `why` for health that is set, and so is not regained."""


class Healed(Frozen):
    type: Literal["healed"] = "healed"
    who: int
    before: int
    after: int
    why: Text = ""


class StandingChanged(Frozen):
    type: Literal["standing_changed"] = "standing_changed"
    who: int
    standing: Standing


class Shoved(Frozen):
    type: Literal["shoved"] = "shoved"
    who: int
    kind: Text
    distance: int
    squares: int
    why: Text = ""


class DieChanged(Frozen):
    type: Literal["die_changed"] = "die_changed"
    who: int
    capacity: Capacity
    before: int
    after: int
    why: Text


class EffectApplied(Frozen):
    type: Literal["effect_applied"] = "effect_applied"
    who: int | None = None
    effect: Effect


class EffectEnded(Frozen):
    type: Literal["effect_ended"] = "effect_ended"
    who: int | None = None
    id: int
    name: Text
    why: Text = ""


class EffectRevealed(Frozen):
    type: Literal["effect_revealed"] = "effect_revealed"
    who: int | None = None
    id: int
    name: Text


class SustainStarted(Frozen):
    type: Literal["sustain_started"] = "sustain_started"
    who: int
    sustained: Sustained


class SustainEnded(Frozen):
    type: Literal["sustain_ended"] = "sustain_ended"
    who: int
    sustained: Sustained
    why: Text
    lost: bool = False
    """Against its user's will."""


class RollOwed(Frozen):
    type: Literal["roll_owed"] = "roll_owed"
    owed: Owed


class RollSettled(Frozen):
    type: Literal["roll_settled"] = "roll_settled"
    id: int
    how: Literal["rolled", "waived", "void"]


class Paid(Frozen):
    type: Literal["paid"] = "paid"
    payment: Payment


class Refunded(Frozen):
    type: Literal["refunded"] = "refunded"
    payment: Payment
    why: Text


class BearersChanged(Frozen):
    """Fewer of a squad bear an effect."""

    type: Literal["bearers_changed"] = "bearers_changed"
    who: int
    id: int
    minions: int


class ConditionDefined(Frozen):
    type: Literal["condition_defined"] = "condition_defined"
    condition: Condition


class RuleFired(Frozen):
    type: Literal["rule_fired"] = "rule_fired"
    who: int
    name: Text
    what: Text = ""
    """What it does, where no later event will say."""
    seen: bool = False
    """Whether the table would see it act."""
    secret: bool = False
    """Whether it answers a secret effect, or the moment of a creature out of sight."""


class Offered(Frozen):
    type: Literal["offered"] = "offered"
    offer: Offer


class OffersClosed(Frozen):
    type: Literal["offers_closed"] = "offers_closed"
    ids: tuple[int, ...]


class Muted(Frozen):
    type: Literal["muted"] = "muted"
    name: Text
    on: bool


class Noted(Frozen):
    """Words for the GM alone."""

    type: Literal["noted"] = "noted"
    kind: Literal["reminder", "warning", "forced", "note", "written"]
    text: Text
    who: int | None = None
    about: Text = ""
    """The feature whose text it is."""


Event = (
    Joined
    | Left
    | SheetChanged
    | Grouped
    | Labelled
    | Flagged
    | Counted
    | Marked
    | Ordered
    | Briefed
    | Scheduled
    | FightStarted
    | FightEnded
    | RoundStarted
    | TurnStarted
    | TurnEnded
    | TurnsPassed
    | Rested
    | AbilityUsed
    | Aimed
    | PowerRolled
    | CheckRolled
    | PotencyJudged
    | Damaged
    | Healed
    | StandingChanged
    | Shoved
    | DieChanged
    | EffectApplied
    | EffectEnded
    | EffectRevealed
    | SustainStarted
    | SustainEnded
    | RollOwed
    | RollSettled
    | Paid
    | Refunded
    | BearersChanged
    | ConditionDefined
    | RuleFired
    | Offered
    | OffersClosed
    | Muted
    | Noted
)
