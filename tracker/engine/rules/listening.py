"""Whose rules listen to a creature's moment."""

from collections.abc import Iterator

from tracker.engine.rules.book import Held, always_of, condition_of, indexed, reach
from tracker.engine.ruleset import Situation
from tracker.model.combatant import Combatant
from tracker.model.effects import Effect
from tracker.model.rule import OF_AN_ABILITY, Condition
from tracker.model.sheet import Sheet
from tracker.model.state import State

_KEPT = 4096


class _Holdings:
    """The rules that one creature has just now. A fight asks for them thousands of times between changes."""

    def __init__(self, now: Situation, one: Combatant) -> None:
        self._one = one
        self._keeps = now.rules, now.state.conditions
        borne = ((effect, condition_of(now, effect)) for effect in one.effects)
        self._indexes = [
            (None, indexed(now.rules, one.sheet)),
            *((effect, indexed(now.rules, condition)) for effect, condition in borne if condition),
        ]
        self.watches = frozenset[str]().union(*(index.outward for _, index in self._indexes))
        self._known: dict[tuple[str, str, str], list[Held]] = {}

    def about(self, whose: str, moment: str, modifier: str) -> list[Held]:
        """Those that listen to that moment of `self`, of an `ally` or of an `enemy`."""
        if (found := self._known.get((whose, moment, modifier))) is None:
            self._known[whose, moment, modifier] = found = [
                held._replace(effect=effect, owner=self._one.id)
                for effect, index in self._indexes
                for held in index.by_moment.get(moment, ())
                if _concerns(held, whose, moment)
                and self._is_live(held, moment)
                and (not modifier or any(it.kind == modifier for it in held.rule.modifiers))
            ]
        return found

    def _is_live(self, held: Held, moment: str) -> bool:
        ability = held.ability
        if not (ability and ability.lasts and moment not in OF_AN_ABILITY):
            return True
        return bool(self._one.running(ability.name)) or (held.uses_its_ability and moment != "always")


_holdings: dict[tuple[int, ...], _Holdings] = {}


def _holdings_of(now: Situation, one: Combatant) -> _Holdings:
    key = one.id, id(one.sheet), id(one.effects), id(one.sustained), id(now.state.conditions), id(now.rules)
    if not (found := _holdings.get(key)):
        if len(_holdings) > _KEPT:
            _holdings.clear()
        _holdings[key] = found = _Holdings(now, one)
    return found


class _NewWatchers(dict[str, set[int]]):
    """By moment, those who have come by rules about others since the command began."""


def note_new_rules(now: Situation, who: int) -> None:
    for moment in _holdings_of(now, now[who]).watches:
        now.notes(_NewWatchers).setdefault(moment, set()).add(who)


_scanned: list[tuple[object, State, dict[str, list[int]]]] = []


def _watchers(now: Situation) -> dict[str, list[int]]:
    """By moment, who has a rule about others. Few commands change that, so the last answers are kept."""
    for rules, state, known in _scanned:
        if state is now.before and rules is now.rules:
            return known
    found = next((it for rules, was, it in _scanned if rules is now.rules and _watch_alike(now, was)), None)
    if found is None:
        found = {}
        for one in now.before.combatants.values():
            for moment in _holdings_of(now, one).watches:
                found.setdefault(moment, []).append(one.id)
    _scanned[:] = [(now.rules, now.before, found), *_scanned[:3]]
    return found


def _watch_alike(now: Situation, was: State) -> bool:
    earlier, later = was.combatants, now.before.combatants
    if not (was.conditions is now.before.conditions is now.state.conditions) or [*earlier] != [*later]:
        return False
    return all(
        _holdings_of(now, old).watches == _holdings_of(now, new).watches
        for old, new in zip(earlier.values(), later.values(), strict=True)
        if old is not new
    )


def moments_heard(now: Situation, subject: Combatant) -> set[str]:
    """At no other has the creature any listeners."""
    borne = (condition_of(now, effect) for effect in (*subject.effects, *now.state.scene))
    writings: list[Sheet | Condition] = [subject.sheet, *filter(None, borne)]
    watched = (moment for moment in _watchers(now) if not moment.startswith(always_of("")))
    return {*watched, *(moment for it in writings for moment in indexed(now.rules, it).by_moment)}


def listeners(now: Situation, subject: Combatant, moment: str, modifier: str = "") -> list[Held]:
    """The rules that a creature's moment concerns: its own, then the roster's in order, then the scene's.

    With a kind of `modifier`, those that give none such may be left out.
    """
    state, watched = now.state, always_of(modifier) if modifier else moment
    found = list(_holdings_of(now, subject).about("self", moment, modifier))
    if subject.is_creature and not subject.waiting:
        watchers = _watchers(now).get(watched, [])
        if new := now.notes(_NewWatchers).get(watched):
            watching = {*watchers, *new}
            watchers = [who for who in state.combatants if who in watching]
        for who in watchers:
            if who != subject.id and (one := state.combatants.get(who)) and not (one.dead or one.waiting):
                found += _holdings_of(now, one).about(_relation(one, subject), moment, modifier)
        for effect in state.scene:
            found += _on_the_scene(now, effect, subject, moment)
    return [it for it in found if it.name not in state.muted] if state.muted else found


def _on_the_scene(now: Situation, effect: Effect, subject: Combatant, moment: str) -> Iterator[Held]:
    """A built-in condition needs a bearer."""
    if condition := effect.condition or now.state.conditions.get(effect.name):
        owner = now.state.get(effect.source) or subject
        for held in indexed(now.rules, condition).by_moment.get(moment, ()):
            if _concerns(held, _relation(owner, subject), moment):
                yield held._replace(effect=effect, owner=owner.id)


def _relation(owner: Combatant, subject: Combatant) -> str:
    return "self" if owner.id == subject.id else "ally" if owner.side == subject.side else "enemy"


def _concerns(held: Held, relation: str, moment: str) -> bool:
    whose = reach(held.rule, moment)
    return relation in whose or "anyone" in whose
