"""Hero tokens: the party's pool for one session of play."""

from collections.abc import Iterator
from functools import partial
from typing import Any, Literal

from click import argument

from tracker.engine.decision import Decision
from tracker.engine.deeds import Deed, Deeds, plain_deed
from tracker.engine.dialog import Approve, Choice, Choose, Dialog, ForEach
from tracker.engine.display import TablePool
from tracker.engine.grammar import WHO, one_of
from tracker.engine.mechanic import Mechanic
from tracker.engine.mechanics.health import heal, present
from tracker.engine.mechanics.saving_throws import last_failed, saveable, shake_off
from tracker.engine.mechanics.secrets import count_pool
from tracker.engine.mechanics.set_fields import TableSetting, correct_pool
from tracker.engine.once import use_up, used
from tracker.engine.ruleset import Situation
from tracker.games.draw_steel.health.recoveries import recovery_value
from tracker.games.draw_steel.resources.surges import counts_surges, refuse_if_surgeless
from tracker.model.combatant import Combatant
from tracker.model.commands import Command, Set
from tracker.model.errors import TrackerError
from tracker.model.events import Counted, FightStarted
from tracker.model.lines import Span, dim, line
from tracker.model.state import State
from tracker.model.words import counted

HERO_TOKENS = Mechanic("hero tokens")

_PRICES = {"surges": 1, "save": 1, "reroll": 1, "heal": 2}
_SURGES_BOUGHT = 2


class Token(Command):
    who: int
    benefit: Literal["surges", "save", "reroll", "heal"]


class Session(Command):
    pass


def tokens(state: State) -> int:
    """Until they are first counted, there is one for each hero."""
    return len(state.party()) if state.hero_tokens is None else state.hero_tokens


def _one_each(decision: Decision) -> None:
    party = decision.state.party()
    unseen = {hero.id: 1 for hero in party if hero.concealed}
    before = tokens(decision.state)
    decision.emit(Counted(counter="hero_tokens", before=before, after=len(party), unseen=unseen))


def deal_first_tokens(decision: Decision) -> None:
    if decision.state.hero_tokens is None:
        _one_each(decision)


@HERO_TOKENS.on(FightStarted)
def _from_the_first_fight(decision: Decision, _: FightStarted) -> None:
    deal_first_tokens(decision)


@HERO_TOKENS.on(Session)
def _new_session(decision: Decision, _: Session) -> None:
    _one_each(decision)
    decision.note(f"A new session: {counted(tokens(decision.state), 'hero token')}.")


@HERO_TOKENS.on(Token)
def _spend(decision: Decision, command: Token) -> None:
    state, hero, price = decision.state, decision[command.who], _PRICES[command.benefit]
    present(decision, hero.id)
    if hero.side != "heroes":
        raise TrackerError(f"{hero.name} is not a hero.")
    if price > tokens(state):
        decision.refuse(
            "hero tokens", f"That takes {counted(price, 'hero token')}; the party has {tokens(state)}."
        )
    if state.in_combat and command.benefit != "reroll":
        if used(state, hero.id, "token", "turn"):
            decision.refuse("once a turn", f"{hero.name} has already spent hero tokens this turn.")
        use_up(decision, hero.id, "token", "turn")
    deal_first_tokens(decision)
    count_pool(
        decision, "hero_tokens", max(0, tokens(state) - price), hero.id, f"{hero.name}: {command.benefit}"
    )
    if command.benefit == "surges":
        refuse_if_surgeless(decision, hero)
    if command.benefit == "surges" and counts_surges(hero):
        decision.count(hero.id, "surges", hero.surges + _SURGES_BOUGHT, "hero token")
    elif command.benefit == "heal" and hero.max_health is not None:
        heal(decision, hero.id, recovery_value(hero), "hero tokens")
    elif command.benefit == "save":
        if (link := decision.means(last_failed(hero))) is None or link not in saveable(hero):
            raise TrackerError(f"{hero.name} has not failed a save against anything that is still on them.")
        shake_off(decision, hero.id, link, "hero token")


_POOL = TablePool(
    "hero_tokens",
    lambda state: line(dim("Hero tokens "), Span(str(tokens(state)), "hero")),
    public=True,
    value=tokens,
)


def _correct(decision: Decision, text: str) -> None:
    deal_first_tokens(decision)
    correct_pool(_POOL, decision, text)


HERO_TOKENS.declare(_POOL)
HERO_TOKENS.declare(TableSetting(_POOL.name, _correct))


@HERO_TOKENS.verb("token")
@argument("who", type=WHO)
@argument(
    "benefit", type=one_of("benefit", ("surges", "save", "reroll", "heal")), metavar="surges|save|reroll|heal"
)
def _token_verb(who: int, benefit: Any) -> Command:
    """Spend hero tokens."""
    return Token(who=who, benefit=benefit)


@HERO_TOKENS.verb("tokens")
@argument("value", metavar="N")
def _tokens_verb(value: str) -> Command:
    """Correct or award hero tokens."""
    return Set(field="hero_tokens", value=value)


@HERO_TOKENS.verb("session")
def _session_verb() -> Command:
    """Start a session of play: one hero token for each hero."""
    return Session()


@HERO_TOKENS.key("token", "h", "Spend or award hero tokens")
def _token_key(now: Situation, cursor: Combatant) -> Dialog:
    def spend(benefit: Any) -> Dialog:
        return ForEach(f"Hero token ({benefit})", lambda who: Token(who=who, benefit=benefit))

    choices = [
        Choice("s", "two surges (1)", partial(spend, "surges")),
        Choice("v", "pass a failed save (1)", partial(spend, "save")),
        Choice("r", "reroll a test (1)", partial(spend, "reroll")),
        Choice("h", "regain Stamina (2)", partial(spend, "heal")),
        Choice("+", "award one", lambda: Set(field="hero_tokens", value="+1")),
    ]
    return Choose("Hero tokens", choices)


HERO_TOKENS.menu_entry("rest", "s", "new session: reset hero tokens")(
    lambda *_: Approve("New session", Session())
)


@HERO_TOKENS.answers(Deeds)
def _players_tokens(now: Situation, question: Deeds) -> Iterator[Deed]:
    """They are the whole party's, so the GM has the last word."""
    benefits: dict[Any, str] = {"surges": "two surges", "reroll": "reroll a test", "heal": "regain Stamina"}
    if saveable(question.who):
        benefits["save"] = "pass a failed save"
    for benefit, what in benefits.items():
        if (price := _PRICES[benefit]) <= tokens(now.state):
            command = Token(who=question.who.id, benefit=benefit)
            yield plain_deed(f"{counted(price, 'hero token')}: {what}", command, alone=False)
