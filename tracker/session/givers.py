"""Who gave a command: the GM, a player, or the GM at a player's request."""

from tracker.session.history import History
from tracker.session.log_format import GM

_PLAYER = "player"


def by_player(hero: str) -> str:
    return f"{_PLAYER}:{hero}"


def by_gm_for(hero: str) -> str:
    return f"{GM}:{hero}"


def is_player(by: str) -> bool:
    return by.partition(":")[0] == _PLAYER


def gms_last(history: History) -> int:
    """How far back the GM's own last command is, past those that players gave by themselves."""
    for at in reversed(range(history.header.setup, history.position)):
        if not is_player(history.record(at).by):
            return history.position - at
    return 1


def credit(by: str) -> str:
    """What the log says beside a command, if a player gave it or asked for it."""
    hero = by.partition(":")[2]
    return f"{hero}'s phone" if hero else ""
