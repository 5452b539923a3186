"""A summoner's minions: how many there may be, in how many squads, and for how long."""

from collections.abc import Iterator

from tracker.engine.decision import Decision
from tracker.engine.display import CardRow, CardRows, Reads
from tracker.engine.mechanic import Mechanic
from tracker.engine.mechanics.set_fields import sheet_number
from tracker.engine.ruleset import Situation
from tracker.engine.triggers.summoning import Summoning
from tracker.games.draw_steel.foes.squads import LARGEST_SQUAD
from tracker.model.combatant import Combatant
from tracker.model.commands import Add, Reinforce, Remove
from tracker.model.events import FightEnded, StandingChanged
from tracker.model.lines import figure
from tracker.model.state import State
from tracker.model.words import counted, fold

MINIONS = Mechanic("summoners' minions")

_MOST_SQUADS = 2

MINIONS.declare(Reads(sheet="max_minions"))
MINIONS.declare(sheet_number("max_minions"))


def _squads(state: State, summoner: Combatant) -> list[Combatant]:
    return [one for one in state.servants(summoner) if one.minions]


def _heads(squads: list[Combatant]) -> int:
    return sum(one.minions or 0 for one in squads)


def _standing(summoner: Combatant, squads: list[Combatant]) -> str:
    return (
        f"{summoner.name} has {_heads(squads)} of at most {summoner.sheet.max_minions} minions, "
        f"in {len(squads)} of at most {_MOST_SQUADS} squads"
    )


@MINIONS.on(Summoning)
def _room_for_them(decision: Decision, signal: Summoning) -> None:
    """What is paid for comes whole or not at all. A rule gives as many as there is room for."""
    doing, sheet, counts = signal
    summoner = decision.state.keeper(decision.state.get(doing.impact.source) or doing.bearer)
    if summoner.sheet.max_minions is None or not sheet.minion:
        return
    squads = _squads(decision.state, summoner)
    alike = [one for one in squads if fold(one.kind) == fold(sheet.name)]
    places = LARGEST_SQUAD * (len(alike) + max(0, _MOST_SQUADS - len(squads))) - _heads(alike)
    room = min(places, summoner.sheet.max_minions - _heads(squads))
    if room >= doing.number:
        return
    if room > 0 and doing.impact.in_rule and not decision.command.force:
        decision.note(f"{_standing(summoner, squads)}: there is room for {room}.")
        counts.append(room)
    else:
        wanted = counted(doing.number, "more minion")
        decision.refuse("most minions", f"{_standing(summoner, squads)}: there is no room for {wanted}.")


@MINIONS.on(Add, Reinforce)
def _added_by_hand(decision: Decision, command: Add | Reinforce) -> None:
    """Some features go past the limits, so this is only warned of."""
    if decision.command.kind != command.kind:
        return
    for summoner in decision.state.side("heroes"):
        if (most := summoner.sheet.max_minions) is not None:
            squads = _squads(decision.state, summoner)
            grew = _heads(squads) > _heads(_squads(decision.before, summoner))
            if grew and (_heads(squads) > most or len(squads) > _MOST_SQUADS):
                decision.warn(f"{_standing(summoner, squads)}.")


@MINIONS.on(FightEnded)
def _dismissed(decision: Decision, _: FightEnded) -> None:
    for one in decision.state.side("heroes"):
        if one.summoned and one.sheet.master and not one.sheet.is_companion:
            decision.tell(Remove(who=one.id))


@MINIONS.on(StandingChanged)
def _a_fixture_needs_its_summoner(decision: Decision, event: StandingChanged) -> None:
    if (summoner := decision[event.who]).health <= 0 and summoner.sheet.max_minions is not None:
        for fixture in (
            one for one in decision.state.servants(summoner) if one.summoned and one.sheet.object
        ):
            decision.tell(Remove(who=fixture.id))


@MINIONS.answers(CardRows)
def _card(now: Situation, question: CardRows) -> Iterator[CardRow]:
    if (most := question.who.sheet.max_minions) is not None:
        yield CardRow("pools", figure("minions", f"{_heads(_squads(now.state, question.who))}/{most}"))
