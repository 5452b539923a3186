"""A line of effect text as a player calls it, with no ability behind it."""

from tracker.model.commands import Hit
from tracker.model.effect_text import parse
from tracker.model.errors import TrackerError
from tracker.model.owed import Strike
from tracker.rules.core.conditions import holder
from tracker.rules.core.damage import caught
from tracker.rules.core.health import present
from tracker.rules.core.options import heeded_by_text, warn_of_unheeded
from tracker.rules.core.strikes import escalation, land, land_aside
from tracker.rules.engine import Fight, Mechanic

CALLED_HITS = Mechanic("called hits")


@CALLED_HITS.on(Hit)
def _hit(fight: Fight, command: Hit) -> None:
    if not parse(command.text):
        raise TrackerError('Say what the hit does, such as "8 holy damage; A < 1 prone".')
    source, held_by = holder(fight, fight.state.active) if command.held else (fight.state.active, None)
    called = Strike(target=command.targets[0].who, source=source, lines=(command.text,), held_by=held_by)
    land_aside(fight, called.but(escalation=escalation(fight)))
    strikes = []
    for target in command.targets:
        present(fight, target.who)
        adjustment = command.adjustment(target.who)
        strikes.append(
            called.but(
                target=target.who,
                escalation=escalation(fight),
                potency=adjustment.potency,
                extra=adjustment.extra,
                half=adjustment.half,
                area=command.area or target.minions is not None,
                minions=caught(fight, target),
            )
        )
    land(fight, strikes)
    warn_of_unheeded(fight, command, heeded_by_text(called.lines), "This hit")
