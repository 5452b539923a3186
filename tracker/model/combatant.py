"""A creature in a save: its sheet, and all that play has done to it."""

from math import ceil

from pydantic import Field

from tracker.model.base import Frozen, Name, Text
from tracker.model.effects import Effect, Sustained
from tracker.model.numbering import split_number
from tracker.model.sheet import Sheet
from tracker.model.terms import OWN_COUNTERS, Capacity, Side, Standing
from tracker.model.words import fold


class Combatant(Frozen):
    id: int
    label: Text
    side: Side
    sheet: Sheet
    standing: Standing = "ok"
    max_health: int | None = None
    """None for a hero whose player keeps the count."""
    health: int = 0
    temp: int = 0
    armor: int = 0
    resource: int = 0
    surges: int = 0
    recoveries: int = 0
    victories: int = 0
    xp: int = 0
    turns: int = 1
    actions: int = 0
    borrowed: int = 0
    minion_health: int = 0
    """Above 0 for a squad, whose `health` is the pool."""
    captain: int | None = None
    group: Name | None = None
    hidden: bool = False
    waiting: bool = False
    arrives: int | None = None
    knocked_out: bool = False
    """Alive, but out of the fight."""
    summoned: bool = False
    dice: dict[Capacity, int] = Field(default_factory=dict)
    """Capacity dice whose size has changed."""
    counters: dict[str, int] = Field(default_factory=dict)
    """Those that have no field of their own."""
    effects: tuple[Effect, ...] = ()
    sustained: tuple[Sustained, ...] = ()
    marks: dict[str, int] = Field(default_factory=dict)
    """What the rules must remember for this fight, such as the round in which something was last used."""
    copy_of: Text | None = None
    """What it is called without a number: empty if the GM wrote one, None if the save does not say."""

    @property
    def kind(self) -> str:
        """Its name, without any number that the tracker gave it."""
        kind = split_number(self.name).kind
        numbered = len(self.label) > 1 if self.copy_of is None else fold(self.copy_of) == fold(kind)
        return kind if numbered else self.name

    @property
    def concealed(self) -> bool:
        return self.hidden or self.waiting

    @property
    def name(self) -> str:
        return self.sheet.name

    @property
    def dead(self) -> bool:
        return self.standing == "dead"

    @property
    def is_creature(self) -> bool:
        return not self.sheet.object

    @property
    def takes_turns(self) -> bool:
        return self.is_creature and not (self.standing == "dead" or self.waiting or self.knocked_out)

    @property
    def minions(self) -> int | None:
        return ceil(self.health / self.minion_health) if self.minion_health else None

    @property
    def focus(self) -> Sustained | None:
        return next((held for held in self.sustained if held.kind == "focus"), None)

    @property
    def fallen_minions(self) -> int:
        return (self.max_health or 0) // self.minion_health - (self.minions or 0) if self.minion_health else 0

    @property
    def winded(self) -> bool:
        """At half health or less, under any rules. Minions never are."""
        return self.max_health is not None and self.health <= self.max_health // 2 and not self.minion_health

    @property
    def counts_resource(self) -> bool:
        return self.sheet.resource is not None and self.sheet.resource.tracked

    @property
    def shrunken(self) -> list[Capacity]:
        return [capacity for capacity, faces in self.dice.items() if faces < self.sheet.base_die(capacity)]

    def count(self, counter: str) -> int:
        return (getattr(self, counter) if counter in OWN_COUNTERS else self.counters.get(counter)) or 0

    def running(self, name: str) -> Sustained | None:
        return next((held for held in reversed(self.sustained) if fold(held.name) == fold(name)), None)

    def die(self, capacity: Capacity) -> int:
        return self.dice.get(capacity) or self.sheet.base_die(capacity)

    def effects_named(self, name: str) -> list[Effect]:
        return [effect for effect in self.effects if effect.name == name]

    def bearers(self, name: str) -> int | None:
        """How many of a squad bear an effect, if only some do."""
        counts = [effect.minions for effect in self.effects_named(name)]
        some = sum(filter(None, counts))
        return some if counts and all(counts) and some < (self.minions or 0) else None

    def has(self, name: str) -> bool:
        return bool(self.effects) and any(effect.name == name for effect in self.effects)
