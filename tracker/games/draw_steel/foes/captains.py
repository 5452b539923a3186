"""A squad's captain: taking command, falling, and the benefit in between."""

from collections.abc import Iterator
from functools import partial

from tracker.engine.decision import Decision
from tracker.engine.display import CardRow, CardRows, Reads
from tracker.engine.mechanic import Mechanic
from tracker.engine.mechanics.landing_parts import Leverage
from tracker.engine.mechanics.set_fields import Setting
from tracker.engine.mechanics.sheets import build_of, rebuild
from tracker.engine.once import use_up
from tracker.engine.ruleset import Situation
from tracker.engine.signals import Aiming, Leaving, Mustered
from tracker.engine.triggers.offers import Offering, OpenOffer, reminder
from tracker.games.draw_steel.foes.squads import minions_alive
from tracker.model.captains import read_benefit
from tracker.model.combatant import Combatant
from tracker.model.commands import Take
from tracker.model.errors import TrackerError
from tracker.model.events import Bonus, Grouped, StandingChanged
from tracker.model.lines import figure
from tracker.model.words import fold

CAPTAINS = Mechanic("captains")

_LEADERLESS = "lost its captain"


@CAPTAINS.on(Mustered)
def _captains_take_command(decision: Decision, signal: Mustered) -> None:
    newcomers = [decision[who] for _, who in signal.joined]
    for recruit, who in signal.joined:
        if recruit.captain:
            _attach(decision, decision[who], _named(decision, recruit.captain, signal, newcomers))


def _named(decision: Decision, name: str, signal: Mustered, newcomers: list[Combatant]) -> Combatant:
    """A file names its captains as it would number them alone, but the save may hold namesakes already."""
    copies: dict[str, list[Combatant]] = {}
    for (recruit, _), one in zip(signal.joined, newcomers, strict=True):
        copies.setdefault(fold(recruit.sheet.name), []).append(one)
    as_written = {f"{kind} {nth}": one for kind, ones in copies.items() for nth, one in enumerate(ones, 1)}
    as_written |= {kind: ones[0] for kind, ones in copies.items()}
    return as_written.get(fold(name)) or decision.state.find(name)


def _can_lead(one: Combatant) -> bool:
    return not (one.minion_health or one.dead or one.sheet.object)


def _attach(decision: Decision, squad: Combatant, captain: Combatant | None) -> None:
    minions_alive(squad)
    if captain:
        if not _can_lead(captain) or captain.side != squad.side:
            raise TrackerError(
                f"{captain.name} cannot be a captain: it takes a living ally that is no minion."
            )
        if any(
            one.captain == captain.id and one.id != squad.id for one in decision.state.combatants.values()
        ):
            decision.refuse("leads already", f"{captain.name} already leads a squad.")
    decision.emit(Grouped(who=squad.id, group=squad.group, captain=captain.id if captain else None))
    old, new = (
        build_of(decision, squad.sheet, squad.side, led) for led in (squad.captain is not None, bool(captain))
    )
    rebuild(decision, squad, old, new, "captain" if captain else "no captain")


@CAPTAINS.on(StandingChanged, Leaving)
def _a_captain_falls(decision: Decision, message: StandingChanged | Leaving) -> None:
    if isinstance(message, Leaving) or message.standing == "dead":
        for one in decision.state.combatants.values():
            if one.captain == message.who:
                _attach(decision, one, None)
                use_up(decision, one.id, _LEADERLESS, "round")


@CAPTAINS.answers(Aiming)
def _better_strikes(_: Situation, question: Aiming) -> Iterator[Bonus]:
    squad, ability = question.attempt.user, question.attempt.ability
    if not squad.minion_health or squad.captain is None or "strike" not in ability.keywords:
        return
    benefit = read_benefit(squad.sheet.with_captain)
    yield Bonus("damage", benefit.strike_damage, "captain")
    if ability.tiers:
        yield Bonus("roll", benefit.strike_roll, "captain")
    if ability.tiers and benefit.strike_edges:
        yield Bonus("edge", benefit.strike_edges, "captain")


@CAPTAINS.answers(Leverage)
def _further_with_a_captain(now: Situation, question: Leverage) -> Iterator[int]:
    mover = now.state.get(question.impact.source)
    if mover and mover.captain is not None:
        yield read_benefit(mover.sheet.with_captain).forced_movement


def _set_captain(decision: Decision, squad: Combatant, text: str) -> None:
    if fold(text) == "none":
        _attach(decision, squad, None)
    else:
        meant = decision.command.meant or decision.state.find(text).id
        _attach(decision, squad, decision[decision.means(meant) or meant])


CAPTAINS.declare(Reads(sheet="with_captain"))
CAPTAINS.declare(Setting("captain", _set_captain))


@CAPTAINS.answers(CardRows)
def _card(now: Situation, question: CardRows) -> Iterator[CardRow]:
    if captain := now.state.get(question.who.captain):
        benefit = question.who.sheet.with_captain
        yield CardRow("now", figure("captain", ": ".join(filter(None, [captain.name, benefit]))))


@CAPTAINS.answers(Offering)
def _a_new_captain(now: Situation, _: Offering) -> Iterator[OpenOffer]:
    """As the round after the loss begins."""
    state = now.state
    if state.last_turn is None or sum(state.acted.values()) > 1:
        return
    for squad in state.combatants.values():
        if (
            squad.minions
            and squad.captain is None
            and squad.marks.get(_LEADERLESS, state.round) < state.round
        ):
            leading = {one.captain for one in state.combatants.values()}
            if any(_can_lead(one) and one.id not in leading for one in state.living(squad.side)):
                yield reminder(
                    squad,
                    "New captain",
                    partial(_take_captain, squad.id),
                    does=squad.sheet.with_captain,
                    picks=True,
                )


def _take_captain(squad: int, decision: Decision, take: Take) -> None:
    if len(take.targets) != 1:
        raise TrackerError("Say who the new captain is.")
    _attach(decision, decision[squad], decision[take.targets[0].who])
