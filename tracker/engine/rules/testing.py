"""Whether a rule's tests hold. None means that only the table can say."""

import re
from collections.abc import Callable, Collection
from functools import lru_cache
from typing import NamedTuple

from tracker.engine.rules.book import Held
from tracker.engine.rules.figures import COMPARE, compares, is_its_resource, size_of
from tracker.engine.rules.origins import origins_of
from tracker.model.combatant import Combatant
from tracker.model.effects import Effect
from tracker.model.offers import Moment
from tracker.model.remembering import by_identity
from tracker.model.rule import OF_AN_ABILITY
from tracker.model.rule_tests import (
    ATTACKER,
    FIGURES_OF_THE_MOMENT,
    MOVEMENTS,
    THIS_WAY,
    VERDICTS,
    Predicate,
    read_test,
)
from tracker.model.state import State
from tracker.model.terms import DAMAGE_TYPES, FLEETING
from tracker.model.words import fold

REACHES = ("melee", "ranged")
_IMMUNITIES = {f"{kind} immunity": kind for kind in DAMAGE_TYPES}
_KNOWN_WHEN_CALLED = (*DAMAGE_TYPES, "typed", "loss", "collision", "potency", "surged now")


class Asking(NamedTuple):
    state: State
    held: Held
    moment: Moment
    target: int | None = None
    recipient: int | None = None
    then: State | None = None
    """As the moment came. The dead have lost their effects since."""

    def creature(self, about: str) -> Combatant | None:
        match about:
            case "self":
                return self.state.get(self.held.owner)
            case "source":
                return self.state.get(self.held.effect.source if self.held.effect else None)
            case "subject" | "other":
                return self.state.get(getattr(self.moment, about))
        return self.state.get(getattr(self, about))

    def effects(self, one: Combatant) -> tuple[Effect, ...]:
        earlier, kind = (self.then and self.then.get(one.id)) or one, self.moment.kind
        if one.minion_health and one.id == self.moment.subject and kind in ("zero", "dies"):
            nth = self.moment.nth  # The minions that bear a status die first.
            return tuple(it for it in earlier.effects if it.minions is None or nth < it.minions)
        if one.dead or kind == "turn end":
            return earlier.effects
        for_survivors = self.recipient == one.id and not self.held.rule.only_harms
        if one.minion_health and self.moment.is_of_damage and not for_survivors:
            return (*one.effects, *(it for it in earlier.effects if it.minions))
        return one.effects


def reach_in_doubt(moment: Moment, wanted: Collection[str]) -> bool:
    """An ability that is melee or ranged is one of them at a time, and only the table knows which."""
    melee, ranged = REACHES
    return melee in moment.words and ranged in moment.words and (melee in wanted) != (ranged in wanted)


def doubts(asking: Asking) -> list[str] | None:
    """The tests that cannot be answered, or None if one fails."""
    open_ = []
    for text in asking.held.rule.tests:
        test = read_test(text)
        verdicts = [_holds(asking, test.about, predicate) for predicate in test.any_of]
        if reach_in_doubt(asking.moment, [it.name for it in test.any_of if it.kind in ("moment", "keyword")]):
            verdicts = [
                None if it.name in REACHES else ok for it, ok in zip(test.any_of, verdicts, strict=True)
            ]
        if not any(verdicts) and None in verdicts:
            open_.append(text)
        elif any(verdicts) == test.negated:
            return None
    return open_


def minions_meant(asking: Asking, squad: Combatant, about: str = "recipient") -> int:
    """Tests of the recipient's statuses, or of its being targeted, may hold for only some of a squad."""
    everyone = squad.minions or 0

    def passing(predicate: Predicate) -> int:
        if predicate.kind == "has":
            borne = (it for it in squad.effects if _is_meant(asking, predicate, it))
            return max((it.minions or everyone for it in borne), default=0)
        if not _holds(asking, about, predicate):
            return 0
        return (asking.moment.reach(squad.id).minions or 1) if predicate.name == "targeted" else everyone

    tests = (it for it in map(read_test, asking.held.rule.tests) if it.about == about)
    return min((max(1, *map(passing, it.any_of)) for it in tests if not it.negated), default=everyone)


def _holds(asking: Asking, about: str, predicate: Predicate) -> bool | None:
    moment, (kind, name, sign, number, _) = asking.moment, predicate
    if (kind, name) == ("moment", "called"):
        return moment.called
    if kind in ("moment", "keyword"):
        known = not moment.called or name in _KNOWN_WHEN_CALLED
        known = known or (name in MOVEMENTS and moment.kind in ("force moved", "force moves"))
        known = known and not (name in VERDICTS and "unjudged" in moment.words)
        return name in moment.words or (False if known else None)
    if kind == "named":
        return None if moment.called else fold(moment.ability) == fold(name)
    if kind == "compare" and name in FIGURES_OF_THE_MOMENT:
        if name not in moment.figures:
            return None if moment.called else False
        return bool(COMPARE[sign](moment.figures[name], number))
    one = asking.creature(about)
    if one is None:
        return None if about == "other" and moment.called and name != "source" else False
    if kind == "compare":
        unpaid = (
            asking.then
            if moment.kind == "uses" and (name == "malice" or is_its_resource(one, name))
            else None
        )
        return compares(unpaid or asking.state, (unpaid and unpaid.get(one.id)) or one, predicate)
    if kind == "has" and _may_be_another_minion(asking, about, predicate, one):
        return None
    if kind == "has" and name in _IMMUNITIES and not sign:
        return _is_immune(one, _IMMUNITIES[name])
    if kind == "has":
        return any(_is_meant(asking, predicate, it) for it in asking.effects(one))
    if kind == "imposes":
        return any(_is_meant(asking, predicate, it) for it in _by_source(asking.state).get(one.id, ()))
    if kind == "is":
        return _is_a(one, name)
    if kind == "with":
        return any(who != one.id for who in _present(asking.state, name))
    if kind == "running":
        return asking.held.ability is not None and one.running(asking.held.ability.name) is not None
    return _is(asking, one, name)


@by_identity(16)
def _by_source(state: State) -> dict[int | None, list[Effect]]:
    """Each of a crowd may ask, so the crowd is gone through once."""
    found: dict[int | None, list[Effect]] = {}
    for _, effect in state.effects():
        found.setdefault(effect.source, []).append(effect)
    return found


@by_identity(16)
def _present(state: State, kind: str) -> list[int]:
    return [it.id for it in state.combatants.values() if _is_a(it, kind) and not (it.dead or it.waiting)]


def _may_be_another_minion(asking: Asking, about: str, predicate: Predicate, squad: Combatant) -> bool:
    """Only some of a squad bear the owner's status, and nothing says which of them dealt or took the hit."""
    moment = asking.moment
    if about not in ("subject", "other"):
        return False
    if predicate.sign != "self" or squad.id == asking.held.owner or not moment.is_of_damage:
        return False
    then = (asking.then and asking.then.get(squad.id)) or squad
    if (squad.minions or 0) < (then.minions or 0):
        return False  # Its bearers die first.
    borne = [it.minions for it in then.effects if _is_meant(asking, predicate, it)]
    return bool(borne) and all(count and count < (then.minions or 0) for count in borne)


def _is_immune(one: Combatant, kind: str) -> bool:
    given = (it.modifier.on for it in one.effects if it.modifier and it.modifier.kind == "immunity")
    return kind in (*one.sheet.immunities, *given)


def _is_a(one: Combatant, word: str) -> bool:
    return _names(", ".join((one.sheet.role, one.name, *one.sheet.keywords)), word)


@lru_cache(maxsize=4096)
def _names(kinds: str, word: str) -> bool:
    return bool(re.search(rf"(?<!\w){re.escape(fold(word))}(?!\w)", fold(kinds)))


def _is_meant(asking: Asking, predicate: Predicate, effect: Effect) -> bool:
    """In a condition's rules, `this way` is the way that the condition came."""
    if effect.name != predicate.name or not predicate.sign:
        return effect.name == predicate.name
    if predicate.sign != THIS_WAY:
        giver = asking.creature(predicate.sign)
        return giver is not None and effect.source == giver.id
    held = asking.held
    if held.effect:
        source, origins = held.effect.source, [held.effect.origin]
    else:
        source, origins = held.owner, origins_of(held.ability) if held.ability else [held.name]
    return effect.source == source and fold(effect.origin) in map(
        fold, [predicate.origin] if predicate.origin else origins
    )


def _is(asking: Asking, one: Combatant, what: str) -> bool | None:
    state, owner = asking.state, asking.state.combatants[asking.held.owner]
    if what in ("winded", "hurt", "dying") and one.max_health is None:
        return None
    if what in ("larger", "smaller"):
        own, its = size_of(owner), size_of(one)
        return None if own is None or its is None else (its > own if what == "larger" else its < own)
    if what == ATTACKER:  # Of a squad it may have been another minion, and called damage may name nobody.
        if owner.marks.get(attacker_mark(one.id)):
            return None if one.minion_health else True
        return None if owner.marks.get(attacker_mark(None)) else False
    if what == "strained":  # An ability is paid for once it has landed.
        due = asking.moment.figures.get("cost", 0) if asking.moment.kind in OF_AN_ABILITY else 0
        return one.resource < due if one.counts_resource else None
    if what == "targeted":
        return one.id in asking.moment.targets
    if what == "source":
        return asking.creature("source") is one
    if what in ("saving", "ailing") and asking.moment.kind in ("zero", "dies"):
        one = one.but(effects=asking.effects(one))
    return _PLAINLY[what](one, owner, state)


_PLAINLY: dict[str, Callable[[Combatant, Combatant, State], bool]] = {
    "follower": lambda one, *_: one.sheet.is_follower,
    "tracked": lambda one, *_: one.counts_resource,
    "winded": lambda one, *_: one.winded,
    "hurt": lambda one, *_: one.health < (one.max_health or 0),
    "dying": lambda one, *_: one.health <= 0 and not one.dead,
    "dead": lambda one, *_: one.dead,
    "bereft": lambda one, *_: one.fallen_minions > 0,
    "minion": lambda one, *_: bool(one.minion_health),
    "object": lambda one, *_: not one.is_creature,
    "hero": lambda one, *_: one.side == "heroes",
    "captained": lambda one, *_: one.captain is not None,
    "present": lambda one, *_: not one.dead,
    "saving": lambda one, *_: any(it.until == "save" for it in one.effects),
    "ailing": lambda one, *_: any(
        it.until in FLEETING and not it.is_own_doing_of(one.id) for it in one.effects
    ),
    "acting": lambda one, _, state: state.is_acting(one),
    "acted": lambda one, _, state: bool(state.acted.get(one.id)),
    "ally": lambda one, owner, _: one.side == owner.side and one.id != owner.id,
    "enemy": lambda one, owner, _: one.side != owner.side,
    "self": lambda one, owner, _: one.id == owner.id,
    "partner": lambda one, owner, state: (
        one.id != owner.id and (state.keeper(one).id == owner.id or state.keeper(owner).id == one.id)
    ),
}


def attacker_mark(who: int | None) -> str:
    return f"damaged by {who}"
