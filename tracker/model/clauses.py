"""What a line of effect text means: clauses, each a potency over some parts."""

from typing import Literal, NamedTuple

from tracker.model.dice import Throw
from tracker.model.modifiers import Modifier, read_modifier
from tracker.model.terms import Characteristic, DamageType, EarlyEnd, Until

Strength = Literal["weak", "average", "strong"]
Bearer = Literal["target", "self", "scene"]


class Amount(NamedTuple):
    """A sum such as `2d6 + 3 + M or A`, or `half E`."""

    flat: int = 0
    throw: Throw | None = None
    best_of: tuple[Characteristic, ...] = ()
    escalation: Literal["full", "half"] | None = None
    multiples: tuple[tuple[int, str], ...] = ()
    """So many times a figure of the user, such as `level`, or of the moment, such as `roll`."""


class Potency(NamedTuple):
    characteristic: Characteristic
    value: int | Strength


class Harm(NamedTuple):
    amount: Amount
    type: DamageType | None = None
    delayed: bool = False
    """Dealt as the target's next turn starts."""
    on: Bearer = "target"
    irreducible: bool = False
    in_kind: bool = False
    """It passes on the damage of a rule's moment, with the types that that had."""


class Mend(NamedTuple):
    amount: Amount
    temporary: bool = False
    on: Bearer = "target"


class Shove(NamedTuple):
    kind: str
    amount: Amount
    exemptions: tuple[str, ...] = ()


class Status(NamedTuple):
    name: str
    until: Until | None = None
    outlasts: bool = False
    on: Bearer = "target"
    once: bool = False
    """It ends when it has been used."""
    early_ends: tuple[EarlyEnd, ...] = ()
    by: str = ""
    """Its source, if that is the `subject` or the `other` of its rule's moment."""

    @property
    def modifier(self) -> Modifier | None:
        return read_modifier(self.name)


class Change(NamedTuple):
    """A modifier for the use or the hit in hand, such as `edge` or `halve`."""

    modifier: Modifier
    text: str


class Instruction(NamedTuple):
    """Something that a mechanic does, such as `revive 10`, `summon 2 Rat` or `+1 rot`."""

    kind: str
    text: str
    amount: Amount = Amount()
    name: str = ""
    on: Bearer = "target"


class Escalate(NamedTuple):
    by: int


class Reminder(NamedTuple):
    """Wording that is shown to the GM and not applied."""

    text: str
    meant: tuple[str, ...] = ()
    """Where it is a near miss, the words that would make it act. The text names them too."""


Part = Harm | Mend | Shove | Status | Change | Instruction | Escalate | Reminder


class Clause(NamedTuple):
    parts: tuple[Part, ...]
    potency: Potency | None = None
    gates: bool = True
    """False where the potency is buried in a reminder: it is judged, and the GM reads the rest."""

    @property
    def gated(self) -> bool:
        return self.potency is not None and self.gates
