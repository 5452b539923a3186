"""Whom a follower serves. The mechanics of costs, surges and Recoveries send it to that hero's pools."""

from collections.abc import Iterator

from tracker.engine.decision import Decision
from tracker.engine.display import CardRow, CardRows, Reads
from tracker.engine.mechanic import Mechanic
from tracker.engine.mechanics.set_fields import Setting
from tracker.engine.mechanics.sheets import rewrite, set_maximum
from tracker.engine.ruleset import Situation
from tracker.engine.signals import Mustered
from tracker.games.draw_steel.features.summoners import summoner_of
from tracker.model.combatant import Combatant
from tracker.model.errors import TrackerError
from tracker.model.events import SheetChanged
from tracker.model.lines import figure
from tracker.model.words import fold

MASTERS = Mechanic("masters")


def _bind(decision: Decision, one: Combatant, master: str) -> None:
    rewrite(decision, one, f"serves {master or 'nobody'}", master=master, follower=True)


def _set_master(decision: Decision, one: Combatant, text: str) -> None:
    if fold(text) == "none":
        rewrite(decision, one, "serves nobody", master="")
        return
    meant = decision.command.meant or decision.state.find(text).id
    master = decision[decision.means(meant) or meant]
    if master.id == one.id or master.sheet.master or decision.state.servants(one):
        raise TrackerError(f"{master.name} cannot be {one.name}'s master: a master serves nobody.")
    if "foes" in (master.side, one.side):
        raise TrackerError("Only a hero is a master, and only of a creature on the heroes' side.")
    _bind(decision, one, master.name)


MASTERS.declare(Reads(sheet="master"))
MASTERS.declare(Setting("master", _set_master))


@MASTERS.on(Mustered)
def _stat_blocks_find_their_summoner(decision: Decision, signal: Mustered) -> None:
    for one in (decision[who] for recruit, who in signal.joined if recruit.side == "heroes"):
        if one.sheet.follower and not one.sheet.master and (found := summoner_of(decision.state, one.sheet)):
            _bind(decision, one, found.name)
            if one.max_health is None and found.health:  # A champion has its summoner's Stamina.
                set_maximum(decision, decision[one.id], found.health)


@MASTERS.on(SheetChanged)
def _the_bond_outlasts_a_name(decision: Decision, event: SheetChanged) -> None:
    if (before := decision.before.get(event.who)) and before.name != event.sheet.name:
        for one in decision.before.servants(before):
            _bind(decision, decision[one.id], event.sheet.name)


@MASTERS.answers(CardRows)
def _card(now: Situation, question: CardRows) -> Iterator[CardRow]:
    if master := now.state.master_of(question.who):
        yield CardRow("pools", figure("draws on", master.name))
