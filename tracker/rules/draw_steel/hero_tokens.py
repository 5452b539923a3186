"""Hero tokens: the party's pool for one session of play."""

from collections.abc import Iterator

from tracker.model.commands import Session, Token
from tracker.model.errors import TrackerError
from tracker.model.events import FightStarted
from tracker.model.state import State
from tracker.model.words import counted
from tracker.rules.core.corrections import Fields, Setter, counter
from tracker.rules.core.health import heal, present
from tracker.rules.core.saves import last_failed, shake_off
from tracker.rules.draw_steel.recoveries import recovery_value
from tracker.rules.draw_steel.surges import counts_surges
from tracker.rules.engine import Fight, Mechanic

HERO_TOKENS = Mechanic("hero tokens")

_PRICES = {"surges": 1, "save": 1, "reroll": 1, "heal": 2}
_SURGES_BOUGHT = 2


def tokens(state: State) -> int:
    """Until they are first counted, there is one for each hero."""
    return len(state.party()) if state.hero_tokens is None else state.hero_tokens


@HERO_TOKENS.on(FightStarted)
def _count_them(fight: Fight, _: FightStarted) -> None:
    fight.count(None, "hero_tokens", tokens(fight.state))


@HERO_TOKENS.on(Session)
def _new_session(fight: Fight, _: Session) -> None:
    heroes = len(fight.state.party())
    fight.count(None, "hero_tokens", heroes)
    fight.note(f"A new session: {counted(heroes, 'hero token')}.")


@HERO_TOKENS.on(Token)
def _spend(fight: Fight, command: Token) -> None:
    state, hero, price = fight.state, fight[command.who], _PRICES[command.benefit]
    present(fight, hero.id)
    if hero.side != "heroes":
        raise TrackerError(f"{hero.name} is not a hero.")
    if price > tokens(state):
        fight.refuse(f"That takes {counted(price, 'hero token')}; the party has {tokens(state)}.")
    if state.in_combat and command.benefit != "reroll":
        if hero.marks.get("token") == state.turn:
            fight.refuse(f"{hero.name} has already spent hero tokens this turn.")
        fight.mark(hero.id, "token", state.turn)
    fight.count(None, "hero_tokens", tokens(state))
    fight.count(None, "hero_tokens", max(0, tokens(state) - price), f"{hero.name}: {command.benefit}")
    if command.benefit == "surges" and counts_surges(hero):
        fight.count(hero.id, "surges", hero.surges + _SURGES_BOUGHT, "hero token")
    elif command.benefit == "heal" and hero.max_health is not None:
        heal(fight, hero.id, recovery_value(hero), "hero tokens")
    elif command.benefit == "save":
        if (link := last_failed(hero)) is None:
            raise TrackerError(f"{hero.name} has not failed a save against anything that is still on them.")
        shake_off(fight, hero.id, link, "hero token")


def _set(fight: Fight, who: int | None, text: str) -> None:
    fight.count(None, "hero_tokens", tokens(fight.state))
    counter("hero_tokens")(fight, who, text)


@HERO_TOKENS.on(Fields)
def _fields(_: State, question: Fields) -> Iterator[tuple[str, Setter]]:
    if question.table:
        yield "hero_tokens", _set
