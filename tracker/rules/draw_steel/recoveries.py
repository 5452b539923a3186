"""Recoveries, Victories and the respite."""

from collections.abc import Iterator

from tracker.model.combatant import Combatant
from tracker.model.commands import Recover, Respite
from tracker.model.events import FightEnded, Rested
from tracker.model.state import State
from tracker.model.words import counted
from tracker.rules.core.conditions import end_effects
from tracker.rules.core.corrections import Fields, Setter, counter, of_combatant, rewrite
from tracker.rules.core.health import heal, present
from tracker.rules.core.turns import between_fights
from tracker.rules.engine import Fight, Mechanic

RECOVERIES = Mechanic("Recoveries")


def recovery_value(one: Combatant) -> int:
    return max(0, (one.max_health or 0) // 3 + one.sheet.recovery_bonus)


@RECOVERIES.on(Recover)
def _recover(fight: Fight, command: Recover) -> None:
    """On its own turn this is Catch Breath; at any other time somebody has granted it."""
    one = fight[command.who]
    present(fight, one.id)
    if one.max_health is None:
        fight.note(f"{one.name} spends a Recovery.")
        return
    if one.standing == "dying" and fight.state.active == one.id:
        fight.refuse(f"{one.name} is dying, and cannot Catch Breath: someone else must grant the Recovery.")
    if one.health >= one.max_health:
        fight.refuse(f"{one.name} is unhurt.")
    if one.sheet.recoveries is not None:
        if not one.recoveries:
            fight.refuse(f"{one.name} has no Recoveries left.")
        fight.count(one.id, "recoveries", max(0, one.recoveries - 1), "spent")
    heal(fight, one.id, recovery_value(one), "Recovery")


@RECOVERIES.on(FightEnded)
def _award_victories(fight: Fight, event: FightEnded) -> None:
    for hero in fight.state.living("heroes"):
        fight.count(hero.id, "victories", hero.victories + event.victories, "the fight is won")


@RECOVERIES.on(Respite)
def _respite(fight: Fight, _: Respite) -> None:
    between_fights(fight, "A respite")
    fight.emit(Rested(kind="respite"))
    for hero in fight.state.living("heroes"):
        if hero.max_health is not None and hero.health < hero.max_health and not hero.minion_health:
            heal(fight, hero.id, hero.max_health - hero.health)
        end_effects(fight, hero.id, lambda _: True, "respite")
        fight.count(hero.id, "recoveries", hero.sheet.recoveries or 0, "respite")
        fight.count(
            hero.id, "victories", 0, f"{counted(hero.victories, 'Victory', 'Victories')} turned into XP"
        )


def _set_recoveries(fight: Fight, one: Combatant, text: str) -> None:
    """Where the sheet gave none, the first count is also the full one."""
    counter("recoveries")(fight, one.id, text)
    if one.sheet.recoveries is None:
        rewrite(fight, one, "the tracker counts their Recoveries", recoveries=fight[one.id].recoveries)


@RECOVERIES.on(Fields)
def _fields(_: State, question: Fields) -> Iterator[tuple[str, Setter]]:
    if not question.table:
        yield "recoveries", of_combatant(_set_recoveries)
