"""A state as a checkpoint holds it. Sheets are nearly all of a crowd, so copies share theirs."""

from tracker.model.base import Frozen
from tracker.model.combatant import Combatant
from tracker.model.sheet import Sheet
from tracker.model.state import State


class _Packed(Frozen):
    state: State
    """The sheet of each copy holds only its name."""
    originals: dict[int, int]
    """For each copy, the creature whose sheet it has."""


def packed(state: State) -> bytes:
    first: dict[str, Combatant] = {}
    copies: dict[int, Combatant] = {}
    originals: dict[int, int] = {}
    for who, one in state.combatants.items():
        original = first.setdefault(one.kind, one)
        if original is not one and original.sheet.but(name=one.name) == one.sheet:
            copies[who], originals[who] = one.but(sheet=Sheet(name=one.name)), original.id
    whole = _Packed(state=state.but(combatants=state.combatants | copies), originals=originals)
    return whole.model_dump_json(exclude_defaults=True).encode()


def unpacked(stored: bytes) -> State:
    """Raises ValueError for what is none."""
    whole = _Packed.model_validate_json(stored)
    ones = whole.state.combatants
    copies = {
        who: ones[who].but(sheet=ones[original].sheet.but(name=ones[who].name))
        for who, original in whole.originals.items()
    }
    return whole.state.but(combatants=ones | copies)
