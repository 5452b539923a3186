"""A line of effect text as a player calls it, with no ability behind it."""

from tracker.engine.amounts import escalation
from tracker.engine.decision import Decision
from tracker.engine.mechanic import Mechanic
from tracker.engine.mechanics.conditions import holder
from tracker.engine.mechanics.damage import caught
from tracker.engine.mechanics.health import present
from tracker.engine.mechanics.impacts import land, land_aside
from tracker.engine.mechanics.options import options_of_text, warn_of_unused
from tracker.model.commands import Hit
from tracker.model.effect_text import parse
from tracker.model.errors import TrackerError
from tracker.model.owed import Impact

CALLED_HITS = Mechanic("called hits")


@CALLED_HITS.on(Hit)
def _hit(decision: Decision, command: Hit) -> None:
    if not parse(command.text):
        raise TrackerError('Say what the hit does, such as "8 holy damage; A < 1 prone".')
    source, held_by = (
        holder(decision, decision.state.active) if command.held else (decision.state.active, None)
    )
    called = Impact(target=command.targets[0].who, source=source, lines=(command.text,), held_by=held_by)
    land_aside(decision, called.but(escalation=escalation(decision)))
    strikes = []
    for target in command.targets:
        present(decision, target.who)
        adjustment = command.adjustment(target.who)
        strikes.append(
            called.but(
                target=target.who,
                escalation=escalation(decision),
                potency=adjustment.potency,
                extra=adjustment.extra,
                half=adjustment.half,
                area=command.area or target.minions is not None,
                minions=caught(decision, target),
            )
        )
    land(decision, strikes)
    warn_of_unused(decision, command, options_of_text(called.lines), "This hit")
