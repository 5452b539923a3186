"""What is kept from the players: secret effects, and what was paid or gained from out of sight."""

from collections import Counter

from tracker.engine.decision import Decision
from tracker.engine.mechanic import Mechanic
from tracker.engine.mechanics.set_fields import SetOutright
from tracker.model.commands import RevealEffect
from tracker.model.effects import Effect
from tracker.model.errors import TrackerError
from tracker.model.events import Counted, EffectRevealed
from tracker.model.state import Payment, State
from tracker.model.words import find

SECRETS = Mechanic("secrets")

_SETTLED = "unseen payments settled"


def alters_damage(effect: Effect) -> bool:
    """Whether it is a weakness or an immunity."""
    return effect.modifier is not None and effect.modifier.kind in ("weakness", "immunity")


def unsettled_payments(state: State) -> tuple[Payment, ...]:
    """Those that the players' count of the foes' pool leaves out."""
    return state.unseen_payments[state.marks.get(_SETTLED, 0) :]


def count_pool(decision: Decision, counter: str, after: int, by: int | None, why: str) -> None:
    """Change a counter of the table. If that is the doing of one out of sight, the players' figure stays."""
    state = decision.state
    one, before = state.get(by), state.count(counter)
    if one and one.concealed and after != before:
        unseen = Counter(state.unseen_shares.get(counter))
        unseen[one.id] += after - before
        decision.emit(Counted(counter=counter, before=before, after=after, why=why, unseen=unseen))
    else:
        decision.count(None, counter, after, why)


@SECRETS.on(SetOutright)
def _a_pool_that_is_set_outright_is_the_same_for_all(decision: Decision, signal: SetOutright) -> None:
    state, pool = decision.state, signal.pool
    figure, unsettled = pool.of(state), pool.shown_by and unsettled_payments(state)
    if unsettled or state.unseen_shares.get(pool.name):
        # Where the true figure stays, nothing else tells the log that the players' figure moves.
        why = "" if signal.moved else "now the players' figure too"
        decision.emit(Counted(counter=pool.name, before=figure, after=figure, why=why, unseen={}))
    if unsettled:
        decision.mark(None, _SETTLED, len(state.unseen_payments))


@SECRETS.on(RevealEffect)
def _reveal(decision: Decision, command: RevealEffect) -> None:
    place = "the scene" if command.who is None else decision[command.who].name
    secrets = [effect for effect in decision.state.borne_by(command.who) if effect.secret]
    if not secrets:
        raise TrackerError(f"There is no secret effect on {place}.")
    name = find(command.name, dict.fromkeys(it.name for it in secrets), f"secret effect on {place} called")
    for effect in secrets:
        if effect.name == name:
            decision.emit(EffectRevealed(who=command.who, id=effect.id, name=name))
