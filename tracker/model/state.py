"""Everything that is true of the table at one moment."""

from collections.abc import Iterator
from typing import NamedTuple

from pydantic import Field

from tracker.model.base import Frozen, Name, Text
from tracker.model.combatant import Combatant
from tracker.model.effects import Effect
from tracker.model.encounter import Briefing, Rulings
from tracker.model.errors import TrackerError
from tracker.model.numbering import split_number
from tracker.model.offers import Offer
from tracker.model.owed import Owed
from tracker.model.rule import Condition
from tracker.model.terms import TABLE_COUNTERS, RulesName, Side
from tracker.model.words import find, fold

SHARED_TURN = "shared turn"


class Turn(NamedTuple):
    """A turn that has been taken. It outlives its creature, so that the sides still alternate."""

    who: int
    side: Side
    group: str
    round: int


class Payment(Frozen):
    who: int
    amount: int
    currency: Name
    bought: Text
    use: int = 0


class State(Frozen):
    name: Name = "Encounter"
    rules: RulesName = "hybrid"
    rulings: Rulings = Field(default_factory=Rulings)
    briefing: Briefing = Field(default_factory=Briefing)
    combatants: dict[int, Combatant] = Field(default_factory=dict)
    scene: tuple[Effect, ...] = ()
    owed: tuple[Owed, ...] = ()
    offers: tuple[Offer, ...] = ()
    conditions: dict[str, Condition] = Field(default_factory=dict)
    """The GM's own."""
    muted: tuple[str, ...] = ()

    round: int = 0
    """0 out of combat."""
    first: Side = "heroes"
    order: tuple[int, ...] = ()
    """Who has a turn, once for each that they get."""
    acted: dict[int, int] = Field(default_factory=dict)
    """Turns taken or passed over in this round."""
    active: int | None = None
    last_turn: Turn | None = None
    clock: int = 0
    """Rounds begun in all fights."""
    turn: int = 0
    """Turns begun in all fights."""

    escalation: int = 1
    breathers: int = 0
    malice: int = 0
    malice_shown: bool = False
    hero_tokens: int | None = None
    counters: dict[str, int] = Field(default_factory=dict)
    """Those that have no field of their own."""
    marks: dict[str, int] = Field(default_factory=dict)
    last_payment: Payment | None = None
    next_id: int = 1
    left_unseen: tuple[int, ...] = ()
    """Those who were hidden or waiting when they left, and so stay a secret."""
    unmet: frozenset[int] = frozenset()
    """Those here whom the players have never seen."""
    left_unmet: dict[int, Name] = Field(default_factory=dict)
    """The names of such, once removed, until the fight ends."""
    unseen_payments: tuple[Payment, ...] = ()
    """What foes paid from out of sight in this fight. A refund is a negative amount."""
    last_seen_turn: Turn | None = None
    unseen_shares: dict[str, dict[int, int]] = Field(default_factory=dict)
    """For a counter of the table, what each creature added to it, or took, from out of sight."""

    def with_offers_answered(self) -> "State":
        """So that a reaction can be tried without its hit being decided again."""
        return self.but(offers=tuple(offer.but(answered=True) for offer in self.offers))

    @property
    def in_combat(self) -> bool:
        return self.round > 0

    def get(self, who: int | None) -> Combatant | None:
        """A combatant, unless there was none or it has left."""
        return None if who is None else self.combatants.get(who)

    def in_sight(self, one: Combatant) -> bool:
        """Whether the players see it. They see no foe before its fight starts."""
        return not one.concealed and (one.side == "heroes" or self.in_combat)

    def count(self, counter: str) -> int:
        return (getattr(self, counter) if counter in TABLE_COUNTERS else self.counters.get(counter)) or 0

    def holder(self, who: int | None) -> "Combatant | State":
        """A combatant or, with none named, the table."""
        return self if who is None else self.combatants[who]

    @property
    def reactions_to_come(self) -> list[Offer]:
        """Those that have changed their hit already. Only the past has any."""
        return [offer for offer in self.offers if offer.answered]

    def side(self, side: Side) -> list[Combatant]:
        return [combatant for combatant in self.combatants.values() if combatant.side == side]

    def living(self, side: Side) -> list[Combatant]:
        return [combatant for combatant in self.side(side) if combatant.is_creature and not combatant.dead]

    def party(self) -> list[Combatant]:
        """The living heroes, without the retainers and minions who fight beside them."""
        return [one for one in self.living("heroes") if not one.sheet.is_follower]

    def master_of(self, one: Combatant) -> Combatant | None:
        if not one.sheet.master:
            return None
        masters = (it for it in self.side(one.side) if not it.sheet.master)
        return next((it for it in masters if fold(it.name) == fold(one.sheet.master)), None)

    def keeper(self, one: Combatant) -> Combatant:
        """Whose resource, surges and Recoveries it draws on."""
        return self.master_of(one) or one

    def servants(self, master: Combatant) -> list[Combatant]:
        bound = (one for one in self.combatants.values() if one.sheet.master)
        return [one for one in bound if self.keeper(one).id == master.id != one.id]

    def partners(self, one: Combatant) -> list[Combatant]:
        """Its master, or those whose master it is."""
        return [master] if (master := self.master_of(one)) else self.servants(one)

    def is_acting(self, one: Combatant) -> bool:
        """In its own turn, or in one that it shares."""
        return self.active == one.id or (self.active is not None and one.marks.get(SHARED_TURN) == self.turn)

    @property
    def seen_acting(self) -> Combatant | None:
        """Whose turn it seems to be: a hidden master's passes for that of a companion in sight."""
        last = self.last_seen_turn
        both = (self.get(self.active), self.get(last and last.who))
        return next((one for one in both if one and self.in_sight(one) and self.is_acting(one)), None)

    def labelled(self, label: str) -> Combatant | None:
        return next((one for one in self.combatants.values() if one.label == label), None) if label else None

    def find(self, word: str) -> Combatant:
        """By label, by whole name, or by the start of just one name."""
        if not self.combatants:
            raise TrackerError(f'There is no combatant "{word}": nobody is here yet.')
        kind, number = split_number(word)
        if number == 1:  # the first of its kind may bear no number
            names = {fold(one.name): one for one in self.combatants.values()}
            if first := names.get(fold(word)) or names.get(fold(kind)):
                return first
        return self.labelled(word) or find(word, self.combatants.values(), "combatant", lambda one: one.name)

    def group_of(self, combatant: Combatant) -> str:
        leader = self.get(combatant.captain) or combatant
        return f"{leader.side} {leader.group}" if leader.group else str(leader.id)

    def borne_by(self, who: int | None) -> tuple[Effect, ...]:
        """A combatant's effects or, with none named, the scene's."""
        return self.scene if who is None else self.combatants[who].effects

    def effects(self) -> Iterator[tuple[int | None, Effect]]:
        """Every effect with its bearer, which is None for the scene."""
        for combatant in self.combatants.values():
            for effect in combatant.effects:
                yield combatant.id, effect
        for effect in self.scene:
            yield None, effect
