"""What leaders and solos have: villain actions, and End Effect."""

from collections.abc import Iterator

from click import argument

from tracker.engine.decision import Decision
from tracker.engine.dialog import Dialog, ForEach
from tracker.engine.display import CardRow, CardRows, Reads
from tracker.engine.grammar import EFFECT, WHO
from tracker.engine.mechanic import Mechanic
from tracker.engine.mechanics.damage import Blow, deal
from tracker.engine.mechanics.saving_throws import last_failed, saveable, shake_off
from tracker.engine.once import use_up, used
from tracker.engine.ruleset import Situation
from tracker.engine.signals import Attempt, Obstacle, Obstacles
from tracker.engine.triggers.offers import STANDING, Offering, OpenOffer, ability_on_offer, reminder
from tracker.model.ability import Ability
from tracker.model.base import Name
from tracker.model.combatant import Combatant
from tracker.model.commands import Command, Take
from tracker.model.errors import TrackerError
from tracker.model.events import TurnEnded
from tracker.model.lines import figure
from tracker.model.sheet import Sheet
from tracker.model.state import State
from tracker.model.words import counted, find

VILLAINS = Mechanic("villain actions")
_ENDED = "last turn ended"


VILLAINS.declare(Reads(sheet="end_effect end_effect_count"))


class EndEffect(Command):
    who: int
    names: tuple[Name, ...] = ()


def _villain_actions(sheet: Sheet) -> list[Ability]:
    return [it for it in sheet.abilities if it.action == "villain"]


def _spent(state: State, one: Combatant, ability: Ability) -> bool:
    return used(state, one.id, f"villain {ability.name}", "fight")


@VILLAINS.on(TurnEnded)
def _a_turn_ends(decision: Decision, event: TurnEnded) -> None:
    sheets = (foe.sheet for foe in decision.state.living("foes"))
    if any(it.end_effect is not None or _villain_actions(it) for it in sheets):
        decision.mark(None, _ENDED, event.who)


@VILLAINS.answers(Offering)
def _on_offer(now: Situation, question: Offering) -> Iterator[OpenOffer]:
    """Each stands through the turn after the one that gave the chance."""
    state = now.state
    ended = state.get(state.marks.get(_ENDED))
    if ended and ended.sheet.end_effect is not None and _can_end_effect(state, ended):

        def end_effect(decision: Decision, _: Take) -> None:
            decision.tell(EndEffect(who=ended.id))

        yield reminder(ended, "End Effect", end_effect, does=f"take {ended.sheet.end_effect} to end it")
    if state.marks.get(_ENDED) is not None and not used(state, None, "villain", "round"):
        for one in state.living("foes"):
            for ability in _villain_actions(one.sheet):
                if one.takes_turns and one is not ended and question.may_mean(one, ability.name):
                    yield from ability_on_offer(
                        now, one, ability, weight=STANDING, does="villain action", family="villain actions"
                    )


def _can_end_effect(state: State, one: Combatant) -> bool:
    failed = last_failed(one) is not None and not any(owed.who == one.id for owed in state.owed)
    return failed and not one.dead and not used(state, one.id, "end effect", "own turn")


@VILLAINS.answers(Obstacles)
def _limits(now: Situation, question: Obstacles) -> Iterator[Obstacle]:
    if question.ability.action == "villain":
        if _spent(now.state, question.who, question.ability):
            yield Obstacle("once a fight", f"{question.ability.name} has been used in this fight.")
        elif used(now.state, None, "villain", "round"):
            yield Obstacle("once a round", "A villain action has been used this round.")


@VILLAINS.on(Attempt)
def _count(decision: Decision, attempt: Attempt) -> None:
    if attempt.ability.action == "villain" and decision.state.in_combat:
        if decision.state.active == attempt.user.id and decision.state.marks.get(_ENDED) in (
            None,
            attempt.user.id,
        ):
            decision.warn("A villain action belongs at the end of another creature's turn.")
        use_up(decision, attempt.user.id, f"villain {attempt.ability.name}", "fight")
        use_up(decision, None, "villain", "round")


@VILLAINS.on(EndEffect)
def _end_effect(decision: Decision, command: EndEffect) -> None:
    one = decision[command.who]
    links = {name: link for link, names in saveable(one).items() for name in names}
    if one.sheet.end_effect is None:
        raise TrackerError(f"{one.name} has no End Effect.")
    if not links:
        raise TrackerError(f"{one.name} has no effect that a save ends.")
    chosen = {links[find(name, links, "save-ends effect")] for name in command.names}
    if len(chosen) > one.sheet.end_effect_count:
        decision.refuse(
            "effect count", f"{one.name}'s End Effect ends {counted(one.sheet.end_effect_count, 'effect')}."
        )
    if used(decision.state, one.id, "end effect", "own turn"):
        decision.refuse("once a turn", f"{one.name} has already used End Effect for this turn.")
    use_up(decision, one.id, "end effect", "own turn")
    failed_first = sorted(saveable(one), key=lambda link: link != last_failed(one))
    for link in sorted(chosen) or failed_first[: one.sheet.end_effect_count]:
        shake_off(decision, one.id, link, "End Effect")
    deal(decision, one.id, Blow(one.sheet.end_effect, irreducible=True, why="End Effect", own_cost=True))


@VILLAINS.answers(CardRows)
def _card(_: Situation, question: CardRows) -> Iterator[CardRow]:
    if question.who.sheet.end_effect is not None:
        yield CardRow("traits", figure("End Effect", question.who.sheet.end_effect))


@VILLAINS.verb("endeffect")
@argument("who", type=WHO)
@argument("names", type=EFFECT, nargs=-1, metavar="[NAME]...")
def _end_effect_verb(who: int, names: tuple[str, ...]) -> Command:
    """A leader or solo takes damage to shed a save-ends effect."""
    return EndEffect(who=who, names=names)


@VILLAINS.key("end_effect", "X", "End Effect: take damage to shed a save-ends effect")
def _end_effect_key(now: Situation, cursor: Combatant) -> Dialog:
    able = [foe for foe in now.state.living("foes") if foe.sheet.end_effect is not None]
    return ForEach("End Effect", lambda who: EndEffect(who=who), able)
