"""The state as the players see it, built up from what is public."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Literal

from tracker.engine.display import Pool, TablePool
from tracker.engine.mechanics.copies import closed_gaps
from tracker.engine.mechanics.secrets import alters_damage, unsettled_payments
from tracker.engine.rules.book import built_in, condition_of
from tracker.model.combatant import Combatant
from tracker.model.effects import Effect, Sustained
from tracker.model.owed import Owed
from tracker.model.sheet import Sheet
from tracker.model.state import State
from tracker.model.terms import BY_THE_SOURCE, CONDITIONS, OWN_COUNTERS
from tracker.rulesets import rules_of, situation

Wounds = Literal["unhurt", "hurt", "winded", "down"]


class SeenFoe(Combatant):
    """A foe from across the table."""

    shape: Wounds
    miniatures: int | None

    @property
    def minions(self) -> int | None:
        return self.miniatures


# Public facts are copied onto these, so a field that is added to the model stays secret.
_BARE = State()
_STRANGER = SeenFoe(id=0, label="", side="foes", sheet=Sheet(name="?"), shape="unhurt", miniatures=None)


def _shape(foe: Combatant) -> Wounds:
    if foe.max_health is None:
        return "unhurt"
    if foe.dead or foe.knocked_out or foe.health <= 0:
        return "down"
    if foe.health == foe.max_health:
        return "unhurt"
    has_breath = foe.is_creature and not foe.minion_health
    return "winded" if has_breath and foe.health * 2 <= foe.max_health else "hurt"


@lru_cache(maxsize=2048)
def _stranger(who: int, name: str, is_creature: bool, shape: Wounds, minions: int | None) -> SeenFoe:
    return _STRANGER.but(
        id=who,
        sheet=_STRANGER.sheet.but(name=name, object=not is_creature),
        standing="dead" if shape == "down" else "ok",
        shape=shape,
        miniatures=minions,
    )


def _is_its_sources_own(state: State, effect: Effect) -> bool:
    """A condition from its source's sheet, or a name that its ability gives, but never a standard one."""
    if effect.name in CONDITIONS or effect.name in built_in(rules_of(state)):
        return False
    return effect.condition is not None or bool(effect.origin and not (effect.modifier or effect.damage))


def seen_sustained(held: Sustained) -> Sustained:
    return Sustained(id=held.id, name=held.name, kind=held.kind)


class Viewpoint:
    """Looks at any moment from `now`: a thing shows only if it was public then and is no secret now."""

    def __init__(self, now: State) -> None:
        self._now = now
        self._secret_now = {who for who, one in now.combatants.items() if one.concealed} | {*now.left_unseen}
        self._of_heroes = {*OWN_COUNTERS, *(it.name for it in rules_of(now).declared(Pool) if it.public)}
        self._of_table = {it.name: it for it in rules_of(now).declared(TablePool) if it.is_public(now)}
        self._names: dict[int, str] = {}
        self._masks: dict[int, tuple[Combatant, Combatant]] = {}

    def name_as_in(self, state: State, renamed: dict[int, str]) -> None:
        """Must be called again whenever somebody comes, goes or is renamed."""
        self._names = renamed | closed_gaps(state.but(unmet=state.unmet & self._secret_now))
        self._masks.clear()

    def shows(self, state: State, who: int | None) -> bool:
        one = state.get(who)
        return one is not None and who not in self._secret_now and state.in_sight(one)

    def shows_of_heroes(self, counter: str) -> bool:
        """A counter that a mechanic adds is secret until it is declared public."""
        return counter in self._of_heroes

    def shows_of_table(self, state: State, counter: str) -> bool:
        return counter in self._of_table and self._of_table[counter].is_public(state)

    def shows_malice(self, state: State) -> bool:
        return state.malice_shown and self._now.malice_shown

    def malice(self, state: State) -> int:
        """As if no foe that is still unseen had paid from it."""
        unseen = (paid.amount for paid in unsettled_payments(state) if self._is_unseen(state, paid.who))
        return max(0, self._without_unseen(state, "malice") + sum(unseen)) if self.shows_malice(state) else 0

    def hero_tokens(self, state: State) -> int | None:
        return None if state.hero_tokens is None else max(0, self._without_unseen(state, "hero_tokens"))

    def _without_unseen(self, state: State, counter: str) -> int:
        shares = state.unseen_shares.get(counter, {})
        return state.count(counter) - sum(n for who, n in shares.items() if self._is_unseen(state, who))

    def around(self, state: State, ids: Iterable[int]) -> State:
        """Only these creatures and the table's counters: enough to tell of one event, whatever the crowd."""
        return _BARE.but(
            rules=state.rules,
            combatants={
                who: self._mask(state, state.combatants[who]) for who in ids if self.shows(state, who)
            },
            round=state.round,
            active=state.active if self.shows(state, state.active) else None,
            escalation=state.escalation,
            malice=self.malice(state),
            malice_shown=self.shows_malice(state),
            hero_tokens=self.hero_tokens(state),
            counters={name: n for name, n in state.counters.items() if self.shows_of_table(state, name)},
        )

    def effect(self, state: State, who: int | None, effect: Effect) -> Effect | None:
        """A condition shows, whoever caused it, unless it is on the scene or tells of its unseen source."""
        if effect.secret:
            return None
        if self._is_unseen(state, effect.source) and (who is None or _is_its_sources_own(state, effect)):
            return None
        bearer, source = state.get(who), state.get(effect.source)
        known = self.shows(state, effect.source)
        by_a_hero = source and source.side == "heroes" and effect.origin and known
        if bearer and bearer.side == "foes" and not by_a_hero and alters_damage(effect):
            return None
        return Effect(
            id=effect.id,
            name=effect.name,
            source=effect.source if known else None,
            until=effect.until if known or effect.until not in BY_THE_SOURCE else None,
            last_round=effect.last_round,
            held_by=effect.held_by if known else None,
            minions=effect.minions,
        )

    def effects(self, state: State, who: int | None) -> tuple[Effect, ...]:
        return tuple(seen for effect in state.borne_by(who) if (seen := self.effect(state, who, effect)))

    def shows_rule(self, state: State, who: int, name: str) -> bool:
        """Not one of an owner who is out of sight, or of a condition that the players do not see."""
        now = situation(state)
        unseen = [
            it
            for bearer in (who, None)
            for it in state.borne_by(bearer)
            if not self.effect(state, bearer, it)
        ]
        conditions = filter(None, (condition_of(now, effect) for effect in unseen))
        return self.shows(state, who) and all(
            name != (rule.name or it.name) for it in conditions for rule in it.rules
        )

    def shows_roll(self, state: State, owed: Owed) -> bool:
        """Not one that is owed only because of effects that the players do not see."""
        effects = state.combatants[owed.who].effects
        if owed.kind == "save":
            causes = [effect for effect in effects if effect.link == owed.subject]
        else:
            causes = [effect for effect in effects if effect.name == owed.kind]
        return not causes or any(self.effect(state, owed.who, effect) for effect in causes)

    def _is_unseen(self, state: State, who: int | None) -> bool:
        if state.get(who):
            return not self.shows(state, who)
        return who in self._secret_now or who in state.left_unmet

    def _mask(self, state: State, one: Combatant) -> Combatant:
        last = self._masks.get(one.id)
        depends_on_others = one.effects or one.captain or one.sheet.master
        if last and last[0] is one and not depends_on_others:
            return last[1]
        self._masks[one.id] = one, self._masked(state, one)
        return self._masks[one.id][1]

    def _masked(self, state: State, one: Combatant) -> Combatant:
        name = self._names.get(one.id, one.name)
        effects = self.effects(state, one.id)
        captain = one.captain if self.shows(state, one.captain) else None
        if one.side == "heroes":
            sheet = one.sheet if name == one.name else one.sheet.but(name=name)
            if sheet.master and not ((master := state.master_of(one)) and self.shows(state, master.id)):
                sheet = sheet.but(master="")
            counters = {name: n for name, n in one.counters.items() if self.shows_of_heroes(name)}
            return one.but(
                label="", sheet=sheet, effects=effects, counters=counters, captain=captain, marks={}
            )
        foe = _stranger(one.id, name, one.is_creature, _shape(one), one.minions)
        if not (effects or one.sustained) and captain is None:
            return foe
        return foe.but(captain=captain, effects=effects, sustained=tuple(map(seen_sustained, one.sustained)))
