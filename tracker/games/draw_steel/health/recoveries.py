"""Recoveries, Victories and the respite."""

from collections.abc import Iterator

from click import argument

from tracker.engine.decision import Decision
from tracker.engine.deeds import Deed, Deeds, plain_deed
from tracker.engine.dialog import Approve, Award, Dialog, ForEach
from tracker.engine.display import Pool, Reads
from tracker.engine.grammar import WHO
from tracker.engine.mechanic import Mechanic
from tracker.engine.mechanics.conditions import end_each
from tracker.engine.mechanics.health import heal, present
from tracker.engine.mechanics.landing_parts import Doing, Executor
from tracker.engine.mechanics.set_fields import Setting, sheet_number
from tracker.engine.mechanics.sheets import CORRECTED, rewrite
from tracker.engine.mechanics.turns import between_fights
from tracker.engine.rules.modifying import beyond_doubt
from tracker.engine.ruleset import Situation
from tracker.engine.signals import Attempt
from tracker.engine.triggers.kept_counters import outlasts_respite
from tracker.engine.values import number
from tracker.model.clauses import Instruction
from tracker.model.combatant import Combatant
from tracker.model.commands import Command
from tracker.model.errors import TrackerError
from tracker.model.events import FightEnded, Rested
from tracker.model.rule import Rule
from tracker.model.words import counted

RECOVERIES = Mechanic("Recoveries")

_XP_A_LEVEL = 16
_HIGHEST_LEVEL = 10


class Recover(Command):
    who: int


class Respite(Command):
    pass


def recovery_value(one: Combatant) -> int:
    return one.sheet.recovery_value(one.max_health or 0)


@RECOVERIES.on(Recover)
def _recover(decision: Decision, command: Recover) -> None:
    """On its own turn this is Catch Breath; at any other time somebody has granted it."""
    one = decision[command.who]
    present(decision, one.id)
    for it, cause in beyond_doubt(decision, one, "cannot use") if decision.state.is_acting(one) else ():
        if it.on in ("catch breath", "maneuvers"):
            decision.refuse("cannot use", f"{one.name} cannot use Catch Breath ({cause}).")
    if one.max_health is None:
        decision.note(f"{one.name} spends a Recovery.")
        return
    if one.standing == "dying" and decision.state.is_acting(one):
        decision.refuse(
            "dying", f"{one.name} is dying, and cannot Catch Breath: someone else must grant the Recovery."
        )
    if one.health >= one.max_health:
        decision.refuse("unhurt", f"{one.name} is unhurt.")
    if _counts_them(keeper := decision.state.keeper(one)):
        if not keeper.recoveries:
            decision.refuse("no Recoveries", f"{keeper.name} has no Recoveries left.")
        decision.count(keeper.id, "recoveries", max(0, keeper.recoveries - 1), "spent")
    heal(decision, one.id, recovery_value(one), "Recovery")


@RECOVERIES.on(FightEnded)
def _award_victories(decision: Decision, event: FightEnded) -> None:
    for hero in decision.state.living("heroes"):
        if not decision.state.master_of(hero):
            decision.count(hero.id, "victories", hero.victories + event.victories, "the fight is won")


@RECOVERIES.on(Respite)
def _respite(decision: Decision, _: Respite) -> None:
    between_fights(decision, "A respite")
    decision.emit(Rested(kind="respite"))
    for hero in decision.state.living("heroes"):
        lasting = [it for it in hero.effects if outlasts_respite(decision, hero, it)]
        end_each(decision, [(hero.id, it) for it in hero.effects if it not in lasting], "respite")
        # Only now, since what has just ended may have forbidden healing.
        if hero.max_health is not None and hero.health < hero.max_health and not hero.minion_health:
            heal(decision, hero.id, hero.max_health - hero.health)
        decision.count(hero.id, "recoveries", hero.sheet.recoveries or 0, "respite")
        _earn_xp(decision, hero)


def _earn_xp(decision: Decision, hero: Combatant) -> None:
    why = f"{counted(hero.victories, 'Victory', 'Victories')} turned into XP"
    decision.count(hero.id, "victories", 0, why)
    decision.count(hero.id, "xp", xp := hero.xp + hero.victories, "respite")
    if hero.victories and hero.sheet.level < (earned := min(_HIGHEST_LEVEL, 1 + xp // _XP_A_LEVEL)):
        decision.note(f"{hero.name} has the XP for level {earned}: import the new sheet, then update.")


def _set_recoveries(decision: Decision, one: Combatant, text: str) -> None:
    """Where the sheet gave none, the first count is also the full one."""
    left = number(text, one.recoveries)
    if one.sheet.recoveries is None:
        rewrite(decision, one, "the tracker counts their Recoveries", recoveries=left)
    decision.count(one.id, "recoveries", left, CORRECTED)


def _counts_them(one: Combatant) -> bool:
    return one.sheet.recoveries is not None


RECOVERIES.declare(Reads(sheet="recoveries recovery_bonus recoveries_used xp"))
RECOVERIES.declare(Pool("xp", "XP", kept_by=lambda _, one: one.side == "heroes", public=True))
RECOVERIES.declare(Setting("recoveries", _set_recoveries))
RECOVERIES.declare(
    Pool(
        "recoveries",
        "Recoveries",
        kept_by=lambda _, one: _counts_them(one),
        shown=_counts_them,
        figure=lambda one: f"{one.recoveries}×{recovery_value(one)}",
        public=True,
    )
)


@RECOVERIES.verb("recover")
@argument("who", type=WHO)
def _recover_verb(who: int) -> Command:
    """Spend a Recovery. On the hero's own turn this is Catch Breath."""
    return Recover(who=who)


@RECOVERIES.verb("respite")
def _respite_verb() -> Command:
    """Full Stamina and Recoveries; Victories become XP."""
    return Respite()


@RECOVERIES.key("recover", "b", "Catch Breath, or spend a Recovery")
def _recover_key(now: Situation, cursor: Combatant) -> Dialog:
    hurt = [hero for hero in now.state.living("heroes") if hero.health < (hero.max_health or 0)]
    return ForEach("Recovery", lambda who: Recover(who=who), hurt if cursor.side == "foes" else ())


RECOVERIES.menu_entry("rest", "r", "respite")(lambda *_: Approve("Respite", Respite()))


def _granted(decision: Decision, doing: Doing) -> None:
    """A creature that has no Recoveries is simply healed by one."""
    one, keeper = doing.bearer, decision.state.keeper(doing.bearer)
    if one.max_health is None:
        decision.note(f"{one.name} spends a Recovery.")
    elif one.health >= one.max_health or (_counts_them(keeper) and not keeper.recoveries):
        decision.note(
            f"{one.name} spends no Recovery: {'unhurt' if one.health >= one.max_health else 'none is left'}."
        )
    else:
        decision.count(keeper.id, "recoveries", max(0, keeper.recoveries - 1), "spent")
        heal(decision, one.id, recovery_value(one), doing.impact.origin or "Recovery")


def _given_up(decision: Decision, doing: Doing) -> None:
    """As a price: it heals nobody."""
    one = decision.state.keeper(doing.bearer)
    if not _counts_them(one):
        decision.note(f"{one.name} spends a Recovery.")
    elif one.recoveries:
        decision.count(one.id, "recoveries", one.recoveries - 1, "spent")
    else:
        raise TrackerError(f"{one.name} has no Recoveries left.")


RECOVERIES.declare(Executor("spend recovery", _given_up))


def _costs_a_recovery(rule: Rule) -> bool:
    acts = ((it.kind, it.on) for it in rule.parts if isinstance(it, Instruction))
    return not (rule.when or rule.ask or rule.is_a_choice) and ("spend recovery", "self") in acts


@RECOVERIES.on(Attempt)
def _must_have_one_to_give_up(decision: Decision, attempt: Attempt) -> None:
    one, rules = decision.state.keeper(attempt.user), attempt.ability.rules
    has_none = _counts_them(one) and not one.recoveries
    if has_none and rules and not any(attempt.lines) and all(map(_costs_a_recovery, rules)):
        decision.refuse("no Recoveries", f"{one.name} has no Recoveries left.")


def _lost(decision: Decision, doing: Doing) -> None:
    one = decision.state.keeper(doing.bearer)
    if _counts_them(one):
        decision.count(
            one.id, "recoveries", max(0, one.recoveries - doing.number), doing.impact.origin or "lost"
        )
    else:
        decision.note(f"{one.name}'s Recoveries are not counted here: {doing.number} lost.")


RECOVERIES.declare(Executor("lose recoveries", _lost))
RECOVERIES.declare(Executor("recovery", _granted, boon=True))
RECOVERIES.declare(sheet_number("recovery_bonus"))
RECOVERIES.declare(Award("Victories"))


@RECOVERIES.answers(Deeds)
def _players_recovery(_: Situation, question: Deeds) -> Iterator[Deed]:
    hero = question.who
    worth = "" if hero.max_health is None else f"Regain {recovery_value(hero)}"
    yield plain_deed("Spend a Recovery", Recover(who=hero.id), worth)
