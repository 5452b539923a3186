"""Malice: how it is gained, and the features that any monster can buy with it."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache

from click import argument

from tracker.engine.decision import Decision
from tracker.engine.dialog import Dialog, WhichAbility, WhichCreature
from tracker.engine.display import TablePool
from tracker.engine.mechanic import Mechanic
from tracker.engine.mechanics.conditions import end_effects, impose
from tracker.engine.mechanics.landing_parts import Doing, Executor
from tracker.engine.mechanics.repertoire import basics
from tracker.engine.mechanics.secrets import count_pool
from tracker.engine.mechanics.set_fields import TableSetting, set_flag
from tracker.engine.once import use_up, used
from tracker.engine.ruleset import Situation
from tracker.engine.signals import (
    Aiming,
    Attempt,
    Basics,
    ExtraAction,
    Obstacle,
    Obstacles,
    Resolved,
    TakingAim,
)
from tracker.engine.triggers.offers import STANDING, Offering, OpenOffer, ability_on_offer
from tracker.engine.values import as_yes_or_no
from tracker.model.ability import Ability
from tracker.model.combatant import Combatant
from tracker.model.commands import Command, Set
from tracker.model.events import Bonus, Counted, FightEnded, FightStarted, RoundStarted
from tracker.model.lines import Line, Span, dim, line
from tracker.model.state import State
from tracker.model.words import fold

MALICE = Mechanic("Malice")

_BRUTAL, _MALICIOUS = "Brutal Effectiveness", "Malicious Strike"
SOLO_ACTION = "Solo Action"


@cache
def _features() -> tuple[Ability, Ability, Ability]:
    return (
        Ability(name=_BRUTAL, action="malice", cost=3, text="+1 to its next potency."),
        Ability(name=_MALICIOUS, action="malice", cost=5, text="Its next strike hurts one target more."),
        Ability(name=SOLO_ACTION, action="malice", cost=5, text="One more main action, even if dazed."),
    )


def _gain(decision: Decision, amount: Callable[[list[Combatant]], int], why: str) -> None:
    """What each hero out of sight adds to the amount is noted, and left out of the players' figure."""
    state, party = decision.state, decision.state.party()
    unseen = Counter(state.unseen_shares.get("malice"))
    counted = [hero for hero in party if not hero.concealed]
    for hero in (hero for hero in party if hero.concealed):
        unseen[hero.id] += amount([*counted, hero]) - amount(counted)
        counted.append(hero)
    if amount(party) or any(unseen.values()):
        after = state.malice + amount(party)
        decision.emit(
            Counted(counter="malice", before=state.malice, after=after, why=why, unseen=unseen or None)
        )


@MALICE.on(FightStarted)
def _from_victories(decision: Decision, _: FightStarted) -> None:
    def average(heroes: list[Combatant]) -> int:
        return sum(hero.victories for hero in heroes) // max(1, len(heroes))

    _gain(decision, average, "the heroes' Victories")


@MALICE.on(RoundStarted)
def _each_round(decision: Decision, event: RoundStarted) -> None:
    _gain(decision, lambda heroes: sum(not hero.waiting for hero in heroes) + event.round, "new round")


@MALICE.on(FightEnded)
def _it_is_lost(decision: Decision, _: FightEnded) -> None:
    if decision.state.malice or decision.state.unseen_shares.get("malice"):
        decision.emit(Counted(counter="malice", before=decision.state.malice, after=0, unseen={}))


@MALICE.answers(Basics)
def _basic_features(_: Situation, question: Basics) -> Iterator[Ability]:
    if question.who.side == "foes":
        yield from (it for it in _features() if it.name != SOLO_ACTION or question.who.turns > 1)


@MALICE.answers(Obstacles)
def _limits(now: Situation, question: Obstacles) -> Iterator[Obstacle]:
    if question.ability.action == "malice" and used(now.state, None, "feature", "turn"):
        yield Obstacle("one feature", "One Malice feature has already been bought this turn.")
    if question.ability.name == _MALICIOUS and _bought_last_round(now.state):
        yield Obstacle("two rounds running", f"{_MALICIOUS} cannot be used two rounds running.")


def _malicious_in(round_: int) -> str:
    """Odd and even rounds are marked apart, so that this round's does not hide the last one's."""
    return f"{_MALICIOUS} {round_ % 2}"


def _bought_last_round(state: State) -> bool:
    return used(state.but(round=state.round - 1), None, _malicious_in(state.round - 1), "round")


@MALICE.on(Attempt)
def _buy(decision: Decision, attempt: Attempt) -> None:
    user, ability, _, command = attempt
    if ability.action != "malice":
        return
    use_up(decision, None, "feature", "turn")
    if command.cost is not None and command.cost < ability.cost:
        decision.refuse("least cost", f"{ability.name} costs at least {ability.cost} Malice.")
    if fold(ability.name) == fold(SOLO_ACTION):
        decision.tell(ExtraAction(user.id))
    if ability.name == _BRUTAL:
        impose(decision, user.id, _BRUTAL.lower(), source=user.id)
    if ability.name == _MALICIOUS:
        highest = max(0, user.sheet.highest)
        damage = min(highest + max(0, (command.cost or 0) - ability.cost), 3 * highest)
        use_up(decision, None, _malicious_in(decision.state.round), "round")
        impose(decision, user.id, _MALICIOUS.lower(), source=user.id, damage=damage)


@MALICE.answers(Aiming)
def _what_was_bought(_: Situation, question: Aiming) -> Iterator[Bonus]:
    user, ability, targets, _command = question.attempt
    if user.has(_BRUTAL.lower()) and question.attempt.has_potency:
        yield Bonus("potency", 1, _BRUTAL)
    if "strike" in ability.keywords and question.target == targets[0]:
        yield from (
            Bonus("damage", effect.damage, _MALICIOUS, to_one=True)
            for effect in user.effects_named(_MALICIOUS.lower())
        )


@MALICE.on(TakingAim)
def _for_whomever_its_rules_reach(decision: Decision, signal: TakingAim) -> None:
    for nth, impact in enumerate(signal.impacts):
        if (user := decision.state.get(impact.source)) and user.has(_BRUTAL.lower()):
            signal.impacts[nth] = impact.but(moment=impact.moment and impact.moment.but(potency_on_others=1))


@MALICE.on(Resolved)
def _it_is_used_up(decision: Decision, resolved: Resolved) -> None:
    user, ability, _, _ = resolved.attempt
    if not user.effects:
        return
    used = {
        _BRUTAL.lower(): resolved.attempt.has_potency,
        _MALICIOUS.lower(): "strike" in ability.keywords,
    }
    end_effects(decision, user.id, lambda effect: used.get(effect.name, False), "")


def _pool(state: State) -> Line:
    if not (state.in_combat or state.malice):
        return ()
    return line(dim("Malice "), Span(str(state.malice), "foe"))


MALICE.declare(TablePool("malice", _pool, shown_by="malice_shown"))
MALICE.declare(
    TableSetting("malice_shown", lambda decision, text: set_flag(decision, None, "malice_shown", text))
)


@MALICE.verb("malice")
@argument("value", metavar="N|show|hide")
def _malice_verb(value: str) -> Command:
    """Correct Malice, or choose whether the players see it."""
    shown = {"show": "yes", "hide": "no"}.get(value.lower())
    return Set(field="malice_shown" if shown else "malice", value=shown or value)


def features_of(now: Situation, one: Combatant) -> list[Ability]:
    known = {it.name: it for it in (*one.sheet.abilities, *basics(now.rules, now.state, one))}
    return [ability for ability in known.values() if ability.action == "malice"]


@MALICE.key("malice", "m", "Buy a Malice feature")
def _malice_key(now: Situation, cursor: Combatant) -> Dialog:
    def which(one: Combatant) -> Dialog:
        return WhichAbility("Malice feature", one, features_of(now, one))

    actor = now.state.get(now.state.active) or cursor
    return which(actor) if actor.side == "foes" else WhichCreature("Whose Malice feature?", which)


@MALICE.key("show_malice", "V", "Show Malice to the players, or hide it", "Combatants")
def _show_key(now: Situation, cursor: Combatant) -> Dialog:
    return Set(field="malice_shown", value=as_yes_or_no(not now.state.malice_shown))


def _change(decision: Decision, doing: Doing) -> None:
    after = max(0, decision.state.malice + doing.number)
    count_pool(decision, "malice", after, doing.impact.source, doing.impact.origin or "called")


MALICE.declare(Executor("malice", _change, on_the_dead=True))


@MALICE.answers(Offering)
def _its_own_features(now: Situation, _: Offering) -> Iterator[OpenOffer]:
    """On a monster's turn. Those that every monster has need no reminder."""
    if (actor := now.state.get(now.state.active)) and actor.side == "foes" and not actor.dead:
        for ability in features_of(now, actor):
            if ability.name not in (_BRUTAL, _MALICIOUS):
                yield from ability_on_offer(
                    now, actor, ability, weight=STANDING, does=f"{ability.cost} Malice"
                )
