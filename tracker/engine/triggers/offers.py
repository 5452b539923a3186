"""What is on offer, and taking it, declining it or silencing it."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple
from zlib import crc32

from tracker.engine.decision import Decision
from tracker.engine.mechanic import Mechanic
from tracker.engine.mechanics.abilities import use
from tracker.engine.mechanics.repertoire import as_triggered_again, is_for_each_ally, is_harmful
from tracker.engine.once import use_up, used
from tracker.engine.phrases import named_in
from tracker.engine.rules.book import conditions, rules_of_sheet
from tracker.engine.rules.consent import standing_answer
from tracker.engine.ruleset import Question, Situation
from tracker.engine.signals import Affording, Attempt, Obstacles
from tracker.engine.wording import resolved
from tracker.model.ability import Ability
from tracker.model.combatant import Combatant
from tracker.model.commands import Decline, Mute, Rollable, Take, Unmute, Use
from tracker.model.effects import Sustained
from tracker.model.errors import TrackerError
from tracker.model.events import ConditionDefined, Muted, OffersClosed, RuleFired
from tracker.model.evolve import Step
from tracker.model.lines import Line, Span, aside, dim, line
from tracker.model.state import State
from tracker.model.words import find, suggest, unpunctuated

OFFERS = Mechanic("offers")

REACTION, PASSING, STANDING, RARE = range(4)
"""Weights: the first is listed first."""


class OpenOffer(NamedTuple):
    id: int
    name: str
    who: int
    take: Callable[[Decision, Take], None]
    subject: int | None = None
    question: str = ""
    does: str = ""
    text: str = ""
    weight: int = PASSING
    ability: Ability | None = None
    """What taking it uses, and so may need dice for."""
    picks: bool = False
    """Taking it needs a target."""
    targets: tuple[int, ...] = ()
    """Whom it is for, unless the GM names others."""
    incoming: bool = False
    """Its `targets` do not get it, but did what it guards against."""
    number: str = ""
    """What the GM must give in place of dice, such as squares."""
    asks_a_number: bool = False
    """Its amounts need `the number` from the GM, besides any dice."""
    among: tuple[int, ...] = ()
    """The only ones who may be picked."""
    most: int | None = None
    family: str = ""
    """What to call its owner's offers of this kind, where they are listed as one."""
    stands_for: tuple[int, ...] = ()
    """The stored offers that make up this one choice."""
    answers: str = ""
    """The damage that it answers, to tell it from a namesake that answers another hit."""

    @property
    def is_reminder(self) -> bool:
        return self.id < 0


class Offering(Question[OpenOffer]):
    """What could be done just now, that the GM might forget?"""

    def __init__(self, only: int | None = None) -> None:
        """With an id, an answer may leave out the others. A crowd has hundreds."""
        self.only = only

    def may_mean(self, one: Combatant, name: str) -> bool:
        """For a reminder."""
        return self.only is None or self.only == _reminder_id(one, name)


def _reminder_id(one: Combatant, name: str) -> int:
    return -crc32(f"{one.id} {name}".encode()) - 1


def reminder(one: Combatant, name: str, take: Callable[[Decision, Take], None], **details: Any) -> OpenOffer:
    """An offer that follows from the state, and so is not stored."""
    return OpenOffer(_reminder_id(one, name), name, one.id, take, **details)


def as_use(take: Rollable, who: int, ability: str, **changes: Any) -> Use:
    options = {name: getattr(take, name) for name in Rollable.model_fields}
    return Use.model_construct(**{**options, "who": who, "ability": ability, **changes})


def ability_on_offer(
    now: Situation, one: Combatant, ability: Ability, again: bool = False, **details: Any
) -> Iterator[OpenOffer]:
    used = as_triggered_again(ability) if again else ability
    if all(now.ask(Affording(one, used.cost))) and not any(now.ask(Obstacles(one, used))):
        yield reminder(
            one,
            ability.name,
            lambda decision, take: use(decision, ability, as_use(take, one.id, ability.name, again=again)),
            text=ability.text,
            ability=used,
            picks=is_harmful(used) or is_for_each_ally(used),
            **details,
        )


def open_offers(now: Situation, only: int | None = None) -> list[OpenOffer]:
    """The weightiest first."""
    state = now.state
    found = (it for it in now.ask(Offering(only)) if it.name not in state.muted and not _declined(state, it))
    return sorted(found, key=lambda it: it.weight)


def open_offer(now: Situation, meant: int | None) -> OpenOffer | None:
    return next((it for it in open_offers(now, meant) if it.id == meant), None)


def _declined(state: State, offer: OpenOffer) -> bool:
    """One that is not stored is declined until the next turn has begun."""
    return offer.is_reminder and used(state, offer.who, f"declined {offer.name}", "turn")


def idle_this_turn(state: State, one: Combatant, held: Sustained) -> bool:
    """Whether a running ability has been neither begun nor triggered again in this turn."""
    return held.turn != state.turn and not used(state, one.id, f"again {held.name}", "turn")


@OFFERS.answers(Offering)
def _running_abilities(now: Situation, _: Offering) -> Iterator[OpenOffer]:
    """On its user's turn, and on each enemy's: a wall burns whoever starts beside it."""
    state = now.state
    if not (actor := state.get(state.active)):
        return
    for one in state.combatants.values():
        for held in one.sustained:
            concerns = one.id == actor.id or (one.side != actor.side and held.kind != "persistent")
            if not (concerns and idle_this_turn(state, one, held)):
                continue
            for ability in one.sheet.abilities:
                if ability.again and ability.name == held.name and not _has_its_moment(ability):
                    does = resolved(now, ability.again, one.sheet)
                    yield from ability_on_offer(now, one, ability, again=True, weight=STANDING, does=does)


def _has_its_moment(ability: Ability) -> bool:
    return any(rule.do == ability.again and rule.when for rule in ability.rules)


@OFFERS.on(Attempt)
def _triggered_again(decision: Decision, attempt: Attempt) -> None:
    if attempt.command.again:
        use_up(decision, attempt.user.id, f"again {attempt.ability.name}", "turn")


class _Spenders(set[int]):
    """Those who have asked for an ability's spend in this command."""


@OFFERS.on(Attempt)
def _note_spend(decision: Decision, attempt: Attempt) -> None:
    if attempt.command.spend:
        decision.notes(_Spenders).add(attempt.user.id)


def _chosen(decision: Decision, command: Take | Decline) -> OpenOffer:
    named = _named(decision, command) if command.meant is None else None
    meant = decision.means(named.id if named else None)
    if not (offer := named or open_offer(decision, meant)):
        raise TrackerError("That is no longer on offer.")
    return offer


def _named(now: Situation, command: Take | Decline) -> OpenOffer:
    if not (offers := open_offers(now)):
        raise TrackerError("Nothing is on offer.")
    theirs = [it for it in offers if command.who in (None, it.who)]
    wanted = unpunctuated(command.name)
    fitting = [it for it in theirs if unpunctuated(it.name).startswith(wanted)]
    fitting = [it for it in fitting if unpunctuated(it.name) == wanted] or fitting
    if not fitting:
        called = f' "{command.name}"' if command.name else ""
        whose = f" of {now[command.who].name}'s" if command.who else ""
        nearest = suggest(command.name, (it.name for it in theirs))
        raise TrackerError(f"There is no offer{called}{whose}.{nearest}")
    named = [target.who for target in command.targets] if isinstance(command, Take) else []
    return min(fitting, key=lambda it: (it.subject not in named, not {*it.targets, *it.among} & {*named}))


def _answer_for_good(decision: Decision, offer: OpenOffer, yes: bool) -> None:
    if offer.is_reminder or not offer.question:
        raise TrackerError(
            f"{offer.name} asks nothing, so --always has nothing to answer. To silence it: mute"
        )
    decision.mark(offer.who, standing_answer(offer.name, offer.subject), int(yes))
    about = "" if offer.subject is None else f" for {decision[offer.subject].name}"
    decision.note(
        f"{offer.name} is not asked again{about} in this fight: the answer is {'yes' if yes else 'no'}."
    )


@OFFERS.on(Take)
def _take(decision: Decision, command: Take) -> None:
    offer = _chosen(decision, command)
    if command.number is not None and not offer.asks_a_number:
        decision.warn(f"{offer.name} has no use for --number here.")
    offer.take(decision, command)
    if command.spend and not decision.notes(_Spenders):
        decision.warn(f"{offer.name} has no use for --spend here.")
    if command.always:
        _answer_for_good(decision, offer, True)


@OFFERS.on(Decline)
def _decline(decision: Decision, command: Decline) -> None:
    offer = _chosen(decision, command)
    if offer.is_reminder:
        use_up(decision, offer.who, f"declined {offer.name}", "turn", at_any_time=True)
    else:
        decision.emit(OffersClosed(ids=offer.stands_for or (offer.id,)))
    decision.note(f"{decision[offer.who].name}'s {offer.name} is declined.")
    if command.always:
        _answer_for_good(decision, offer, False)


def rule_names(now: Situation) -> list[str]:
    names = [it.name for it in now.ask(Offering())]
    names += [
        held.name for one in now.state.combatants.values() for held in rules_of_sheet(now.rules, one.sheet)
    ]
    own = [
        *conditions(now).values(),
        *(it for one in now.state.combatants.values() for it in one.sheet.own_conditions),
    ]
    return list(dict.fromkeys([*names, *(rule.name or it.name for it in own for rule in it.rules)]))


@OFFERS.on(Mute)
def _mute(decision: Decision, command: Mute) -> None:
    name = find(command.name, rule_names(decision), "rule")
    if name in decision.state.muted:
        raise TrackerError(f"{name} is muted already.")
    decision.emit(Muted(name=name, on=True))


@OFFERS.on(Unmute)
def _unmute(decision: Decision, command: Unmute) -> None:
    decision.emit(Muted(name=find(command.name, decision.state.muted, "muted rule"), on=False))


@OFFERS.says(Muted)
def _muted(_: Step, event: Muted) -> Line:
    return line(f"{event.name} is muted until you unmute it" if event.on else f"{event.name} applies again")


@OFFERS.says(RuleFired)
def _fired(step: Step, event: RuleFired) -> Line:
    return line(named_in(step, event.who), ": ", Span(event.name, "strong"), aside(event.what))


@OFFERS.says(ConditionDefined)
def _defined(_: Step, event: ConditionDefined) -> Line:
    return line(dim(f"The save now knows the condition {event.condition.name}"))
