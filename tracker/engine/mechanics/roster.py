"""Who is in the save: adding and removing combatants, and bringing in reinforcements."""

from collections import Counter

from tracker.engine.decision import Decision
from tracker.engine.mechanic import Mechanic
from tracker.engine.mechanics.conditions import impose
from tracker.engine.mechanics.copies import closed_gaps, make_way, rename
from tracker.engine.mechanics.labels import Labels, Names
from tracker.engine.mechanics.set_fields import Setting
from tracker.engine.mechanics.sheets import Build, attached, build_of, opening_counts
from tracker.engine.signals import Leaving, Mustered
from tracker.engine.values import number
from tracker.engine.wording import worded
from tracker.model import limits
from tracker.model.clauses import Clause, Status
from tracker.model.combatant import Combatant
from tracker.model.commands import Add, Remove
from tracker.model.effect_text import parse
from tracker.model.encounter import Recruit
from tracker.model.errors import TrackerError
from tracker.model.events import FightEnded, Flagged, Joined, Left, RoundStarted, Scheduled
from tracker.model.numbering import split_number
from tracker.model.state import State
from tracker.model.words import fold

ROSTER = Mechanic("roster")


@ROSTER.on(Add)
def _add(decision: Decision, command: Add) -> None:
    rename(decision, closed_gaps(decision.state))
    labels = Labels(decision.state.combatants.values(), (recruit.sheet for recruit in command.recruits))
    known = {fold(hero.name) for hero in decision.state.side("heroes")} if command.heroes_once else set()
    foes = [recruit for recruit in command.recruits if recruit.side == "foes"]
    namesakes = Counter(fold(foe.sheet.name) for foe in foes)
    in_view = Counter(fold(foe.sheet.name) for foe in foes if not _concealed(decision.state, foe))
    joined, stored = [], 0
    for recruit in _in_joining_order(command.recruits):
        name = fold(recruit.sheet.name)
        if recruit.side == "heroes" and (name in known or (recruit.count > 1 and f"{name} 1" in known)):
            decision.note(f"{recruit.sheet.name} is already here.")
            continue
        if recruit.min_heroes and len(decision.state.party()) < recruit.min_heroes:
            decision.note(f"{recruit.sheet.name} stays out against fewer than {recruit.min_heroes} heroes.")
            continue
        if recruit.side == "heroes" and command.heroes_once:
            known.add(name)
        if recruit.arrives and recruit.arrives < decision.state.round and not recruit.waiting:
            decision.warn(f"Round {recruit.arrives} is past, so {recruit.sheet.name} arrives now.")
        recruit = recruit.but(sheet=attached(decision, recruit.sheet))
        build = build_of(decision, recruit.sheet, recruit.side)
        copies = 1 if build.is_squad else recruit.count
        if len(decision.state.combatants) + copies > limits.COMBATANTS:
            raise TrackerError(f"A save holds at most {limits.COMBATANTS} combatants.")
        stored += copies * len(recruit.sheet.model_dump_json(exclude_defaults=True).encode())
        if stored > limits.SHEET_BYTES:
            raise TrackerError(
                f"With {recruit.sheet.name}, the sheets that join come to more than "
                f"{limits.SHEET_BYTES:,} bytes, counting every copy. Add fewer, or shorten the sheet."
            )
        rivals = namesakes if _concealed(decision.state, recruit) else in_view
        numbered = copies > 1 or (recruit.side == "foes" and rivals[name] > 1)
        for who, called in _names(decision, recruit, copies, numbered).items():
            copy = recruit.side == "foes" and namesakes[name] > 1
            label = labels.give(called, recruit.sheet.keywords, copy)
            _join(decision, recruit, build, who, called, label)
            joined.append((recruit, who))
    decision.tell(Mustered(joined))


def _in_joining_order(recruits: tuple[Recruit, ...]) -> list[Recruit]:
    """Heroes choose labels first. Unseen copies follow those in view, and are numbered after them."""
    last_seen = {
        fold(it.sheet.name): nth
        for nth, it in enumerate(recruits)
        if not (it.hidden or it.waiting or it.arrives)
    }

    def place(numbered: tuple[int, Recruit]) -> tuple[bool, float]:
        nth, recruit = numbered
        unseen = recruit.hidden or recruit.waiting or recruit.arrives
        behind = last_seen.get(fold(recruit.sheet.name), -1) + 0.5 if unseen else 0
        return recruit.side != "heroes", max(nth, behind)

    return [recruit for _, recruit in sorted(enumerate(recruits), key=place)]


def _waits(state: State, recruit: Recruit) -> bool:
    return recruit.waiting or (recruit.arrives or 0) > max(1, state.round)


def _concealed(state: State, recruit: Recruit) -> bool:
    return recruit.hidden or _waits(state, recruit)


def _names(decision: Decision, recruit: Recruit, copies: int, numbered: bool) -> dict[int, str]:
    """By id. Those whom the players will meet sooner are named as if the others were not there."""
    state, name = decision.state, recruit.sheet.name
    ahead = list(state.combatants.values())
    if not _concealed(state, recruit):
        with_the_foes = recruit.side == "foes"
        ahead = [one for one in ahead if one.id not in state.unmet or (with_the_foes and not one.concealed)]
    names = Names(one.name for one in ahead)
    purpose = f"creature {recruit.side} {fold(name)}"
    given = {decision.new_id(purpose): names.give(name, numbered) for _ in range(copies)}
    if len(ahead) < len(state.combatants):
        make_way(decision, given)
    return given


def _join(decision: Decision, recruit: Recruit, build: Build, who: int, name: str, label: str) -> None:
    sheet = recruit.sheet
    health = build.health * recruit.count if build.is_squad else build.health
    newcomer = Combatant(
        id=who,
        label=label,
        side=recruit.side,
        sheet=sheet.but(name=name),
        max_health=health or None,
        health=health - sheet.wounds if health else 0,
        minion_health=build.health if build.is_squad else 0,
        turns=build.turns,
        group=recruit.group,
        hidden=recruit.hidden,
        summoned=recruit.summoned,
        waiting=_waits(decision.state, recruit),
        arrives=recruit.arrives,
        copy_of="" if name == sheet.name and split_number(name).number else split_number(name).kind,
    ).but(**opening_counts(sheet))
    if newcomer.health < 0 and decision.rules.vitality.stops_at_zero(newcomer):
        newcomer = newcomer.but(health=0)
    decision.emit(Joined(combatant=newcomer))
    if recruit.surprised:
        impose(decision, newcomer.id, "surprised", until="round")
    for clause in parse(recruit.effects):
        _start_with(decision, newcomer, clause)


def _start_with(decision: Decision, one: Combatant, clause: Clause) -> None:
    """One save ends all that a clause names."""
    link = decision.new_id(f"link {one.id} {clause.parts}")
    for part in clause.parts:
        if not isinstance(part, Status):
            why = "that is no status"
        elif clause.potency or part.on == "scene":
            why = "it hangs on a potency" if clause.potency else "that is for the scene"
        else:
            impose(decision, one.id, part.name, until=part.until, once=part.once, link=link)
            continue
        decision.warn(f"{one.name} cannot start with {worded([part], one.sheet, None)}: {why}.")


def _leave(decision: Decision, who: int) -> None:
    decision.tell(Leaving(who))
    decision.emit(Left(who=who))


@ROSTER.on(Remove)
def _remove(decision: Decision, command: Remove) -> None:
    _leave(decision, command.who)


@ROSTER.on(FightEnded)
def _foes_leave(decision: Decision, _: FightEnded) -> None:
    for foe in decision.state.side("foes"):
        _leave(decision, foe.id)


def _set_arrival(decision: Decision, one: Combatant, text: str) -> None:
    arrives = None if fold(text) == "none" else number(text, one.arrives or 0, least=1)
    if arrives != one.arrives:
        decision.emit(Scheduled(who=one.id, arrives=arrives))
    if (waiting := (arrives or 0) > max(1, decision.state.round)) != one.waiting:
        decision.emit(Flagged(who=one.id, flag="waiting", on=waiting))


ROSTER.declare(Setting("arrives", _set_arrival))


@ROSTER.on(RoundStarted)
def _reinforcements_arrive(decision: Decision, event: RoundStarted) -> None:
    for one in decision.state.combatants.values():
        if one.waiting and one.arrives == event.round:
            decision.emit(Flagged(who=one.id, flag="waiting", on=False))
