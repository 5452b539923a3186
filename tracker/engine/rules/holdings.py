"""The rules that one creature has just now, from its sheet and its conditions."""

from tracker.engine.rules.book import Held, condition_of, indexed, reach
from tracker.engine.ruleset import Situation
from tracker.model.combatant import Combatant
from tracker.model.rule import OF_AN_ABILITY

_KEPT = 4096


class Holdings:
    """A fight asks for them thousands of times between changes."""

    def __init__(self, now: Situation, one: Combatant) -> None:
        self._one = one
        self._keeps = now.rules, now.state.conditions  # so that their ids, in its key, stay theirs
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
                if concerns(held, whose, moment)
                and self._is_live(held, moment)
                and (not modifier or any(it.kind == modifier for it in held.rule.modifiers))
            ]
        return found

    def _is_live(self, held: Held, moment: str) -> bool:
        ability = held.ability
        if not (ability and ability.lasts and moment not in OF_AN_ABILITY):
            return True
        return bool(self._one.running(ability.name)) or (held.uses_its_ability and moment != "always")


_holdings: dict[tuple[int, ...], Holdings] = {}


def holdings_of(now: Situation, one: Combatant) -> Holdings:
    key = one.id, id(one.sheet), id(one.effects), id(one.sustained), id(now.state.conditions), id(now.rules)
    if not (found := _holdings.get(key)):
        if len(_holdings) > _KEPT:
            _holdings.clear()
        _holdings[key] = found = Holdings(now, one)
    return found


def relation(owner: Combatant, subject: Combatant) -> str:
    return "self" if owner.id == subject.id else "ally" if owner.side == subject.side else "enemy"


def concerns(held: Held, whose: str, moment: str) -> bool:
    heard = reach(held.rule, moment)
    return whose in heard or "anyone" in heard
