"""Table commands for abilities, rolls and what pays for them."""

from collections.abc import Callable
from typing import Any

from click import argument, option

from tracker.commands.verbs import verb
from tracker.engine.grammar import NUMBER, TARGET, WHO, Word, aimed, one_of, per_target, with_advantage
from tracker.engine.triggers.offers import open_offers, rule_names
from tracker.model import commands as c
from tracker.model.state import State
from tracker.model.terms import DAMAGE_TYPES
from tracker.rulesets import situation


def _abilities(state: State) -> list[str]:
    return [ability.name for one in state.combatants.values() for ability in one.sheet.abilities]


_ABILITY = Word("ability", str, _abilities)


def _options_of_use(build: Callable[..., c.Command]) -> Callable[..., c.Command]:
    options = [
        option("--roll", "rolls", type=NUMBER, multiple=True),
        option("--total", type=NUMBER),
        option("--tier", type=NUMBER),
        option("--bonus", type=NUMBER, default=0),
        per_target("resist", "edges", "banes", "potency", "extra", "surges"),
        with_advantage,
        option("--boost", type=WHO, multiple=True),
        option("--half", is_flag=True),
        option("--spend", is_flag=True),
        option("--cost", type=NUMBER),
        option("--type", type=one_of("damage type", DAMAGE_TYPES)),
    ]
    for declare in reversed(options):
        build = declare(build)
    return build


def _rollable(kind: type[c.Use | c.Take], words: dict[str, Any]) -> c.Command:
    own = {name: words.pop(name) for name in list(words) if name in kind.model_fields and name != "targets"}
    return kind(**own, **aimed(**words))


@verb("use")
@argument("who", type=WHO)
@argument("ability", type=_ABILITY)
@argument("targets", type=TARGET, nargs=-1, metavar="[TARGET]...")
@_options_of_use
@option("--again", is_flag=True)
def _use(**words: Any) -> c.Command:
    """Use an ability, on its targets or else on its user."""
    return _rollable(c.Use, words)


@verb("roll")
@argument("result", type=NUMBER, required=False, metavar="[N]")
def _roll(result: int | None) -> c.Command:
    """Answer the first owed roll, or have it rolled."""
    return c.Roll(result=result)


@verb("skip")
@argument("who", type=WHO, required=False)
def _skip(who: int | None) -> c.Command:
    """Waive the first owed roll. With WHO, pass over that creature's turn."""
    return c.Skip() if who is None else c.Pass(who=who)


@verb("drop")
@argument("who", type=WHO)
@argument("name", type=_ABILITY, required=False)
def _drop(who: int, name: str | None) -> c.Command:
    """The user lets a sustained ability go."""
    return c.Drop(who=who, name=name)


@verb("break")
@argument("who", type=WHO)
@argument("reason", nargs=-1, metavar="[REASON]")
def _break(who: int, reason: tuple[str, ...]) -> c.Command:
    """The GM ends a sustained ability."""
    return c.Break(who=who, reason=" ".join(reason))


_OFFER = Word("name", str, lambda state: (it.name for it in open_offers(situation(state))))


@verb("take")
@argument("name", type=_OFFER, default="", metavar="[NAME]")
@argument("targets", type=TARGET, nargs=-1, metavar="[TARGET]...")
@option("--who", type=WHO)
@option("--always", is_flag=True)
@option("--drop", is_flag=True)
@option("--number", type=NUMBER)
@_options_of_use
def _take(**words: Any) -> c.Command:
    """Take the first offer, or the first whose name starts so."""
    return _rollable(c.Take, words)


@verb("decline")
@argument("name", type=_OFFER, default="", metavar="[NAME]")
@option("--who", type=WHO)
@option("--always", is_flag=True)
def _decline(**words: Any) -> c.Command:
    """Drop an offer. With --always, its question is answered no for this fight."""
    return c.Decline(**words)


@verb("mute")
@argument(
    "name",
    type=Word("name", str, lambda state: rule_names(situation(state))),
    nargs=-1,
    required=True,
    metavar="NAME",
)
def _mute(name: tuple[str, ...]) -> c.Command:
    """Silence a rule, until unmute."""
    return c.Mute(name=" ".join(name))


@verb("unmute")
@argument("name", type=Word("name", str, lambda state: state.muted), nargs=-1, required=True, metavar="NAME")
def _unmute(name: tuple[str, ...]) -> c.Command:
    """Let a muted rule apply again."""
    return c.Unmute(name=" ".join(name))


@verb("dice")
@argument("formula", nargs=-1, required=True, metavar="FORMULA")
def _dice(formula: tuple[str, ...]) -> c.Command:
    """Roll any dice into the log, such as 2d6+1."""
    return c.RollDice(formula=" ".join(formula))
