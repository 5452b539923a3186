"""What a line of effect text means: clauses, each a potency over some parts."""

from typing import Literal, NamedTuple

from tracker.model.dice import Throw
from tracker.model.terms import Characteristic, DamageType, Until

Strength = Literal["weak", "average", "strong"]
Bearer = Literal["target", "self", "scene"]


class Amount(NamedTuple):
    """A sum such as `2d6 + 3 + M or A`, or `half E`."""

    flat: int = 0
    throw: Throw | None = None
    best_of: tuple[Characteristic, ...] = ()
    escalation: Literal["full", "half"] | None = None


class Potency(NamedTuple):
    characteristic: Characteristic
    value: int | Strength


class Harm(NamedTuple):
    amount: Amount
    type: DamageType | None = None
    delayed: bool = False
    """Dealt as the target's next turn starts."""


class Mend(NamedTuple):
    amount: Amount
    temporary: bool = False
    on: Bearer = "target"


class Shove(NamedTuple):
    kind: str
    amount: Amount


class Status(NamedTuple):
    name: str
    until: Until | None = None
    outlasts: bool = False
    on: Bearer = "target"


class Escalate(NamedTuple):
    by: int


class Reminder(NamedTuple):
    """Wording that is shown to the GM and not applied."""

    text: str
    meant: tuple[str, ...] = ()
    """Where it is a near miss, the words that would make it act. The text names them too."""


Part = Harm | Mend | Shove | Status | Escalate | Reminder


class Clause(NamedTuple):
    parts: tuple[Part, ...]
    potency: Potency | None = None
    gates: bool = True
    """False where the potency is buried in a reminder: it is judged, and the GM reads the rest."""

    @property
    def gated(self) -> bool:
        return self.potency is not None and self.gates
