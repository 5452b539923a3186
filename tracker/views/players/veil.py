"""The state as the table sees it, built up from what is public."""

from collections.abc import Iterable
from typing import Literal

from tracker.games.draw_steel.stamina import STAMINA
from tracker.model.combatant import Combatant, Effect, Sustained
from tracker.model.owed import Owed
from tracker.model.sheet import Sheet
from tracker.model.state import State

Shape = Literal["unhurt", "hurt", "winded", "down"]


class Glimpse(Combatant):
    """A foe from across the table."""

    shape: Shape
    miniatures: int | None

    @property
    def minions(self) -> int | None:
        return self.miniatures


# Public facts are copied onto these, so a field that is added to the model stays secret.
_BARE = State()
_STRANGER = Glimpse(id=0, label="", side="foes", sheet=Sheet(name="?"), shape="unhurt", miniatures=None)


def _shape(foe: Combatant) -> Shape:
    if foe.dead or foe.knocked_out or foe.health <= 0:
        return "down"
    if STAMINA.standing(foe) == "winded":
        return "winded"
    return "unhurt" if foe.health == foe.max_health else "hurt"


def _secrets(state: State) -> set[int]:
    return {who for who, one in state.combatants.items() if one.hidden or one.waiting}


def _kind(one: Combatant) -> str:
    kind, _, number = one.name.rpartition(" ")
    return kind if kind and number.isdecimal() else one.name


class Veil:
    def __init__(self, now: State) -> None:
        self._now = now
        self._secret_now = _secrets(now) | set(now.left_unseen)
        self.name_as_in(now)

    def name_as_in(self, state: State) -> None:
        """`Bandit 2` would give away a Bandit 1, so the only one of a kind in sight has no number."""
        unseen = _secrets(state) | self._secret_now
        kinds = tuple({_kind(one) for who in unseen if (one := state.get(who))})
        in_sight: dict[str, list[int]] = {kind: [] for kind in kinds}
        for who, one in state.combatants.items() if kinds else ():
            if one.name.startswith(kinds) and who not in unseen:
                in_sight.get(_kind(one), []).append(who)
        self._unnumbered = {ids[0] for ids in in_sight.values() if len(ids) == 1}

    def shows(self, state: State, who: int | None) -> bool:
        one = state.get(who)
        return one is not None and not (one.hidden or one.waiting or who in self._secret_now)

    def shows_malice(self, state: State) -> bool:
        return state.malice_shown and self._now.malice_shown

    def around(self, state: State, ids: Iterable[int | None]) -> State:
        """Only these creatures and the table's counters: enough to tell of one event, whatever the crowd."""
        present = (one for who in ids if (one := state.get(who)) and self.shows(state, who))
        return _BARE.but(
            name=state.name,
            rules=state.rules,
            combatants={one.id: self._mask(state, one) for one in present},
            round=state.round,
            escalation=state.escalation,
            malice=state.malice if self.shows_malice(state) else 0,
            malice_shown=self.shows_malice(state),
            hero_tokens=state.hero_tokens,
        )

    def over(self, state: State) -> State:
        table = self.around(state, state.combatants)
        seen, last = table.combatants, state.last_turn
        heroes_owe = (owed for owed in state.owed if owed.who in seen and seen[owed.who].side == "heroes")
        return table.but(
            scene=self._effects(state, None, state.scene),
            owed=tuple(self._owed(state, owed) for owed in heroes_owe),
            first=state.first,
            order=tuple(who for who in state.order if who in seen),
            acted={who: turns for who, turns in state.acted.items() if who in seen},
            active=state.active if state.active in seen else None,
            last_turn=last if not last or last.who in seen else last._replace(who=0, group=""),
        )

    def effect(self, state: State, who: int | None, effect: Effect) -> Effect | None:
        """A condition shows, whoever caused it. What an unseen foe puts on the scene does not."""
        bearer, source = state.get(who), state.get(effect.source)
        known = self.shows(state, effect.source)
        if who is None and source and not known:
            return None
        by_a_hero = known and source and source.side == "heroes" and effect.origin
        trait = "immunity" in effect.name or "weakness" in effect.name
        if trait and bearer and bearer.side == "foes" and not by_a_hero:
            return None
        return Effect(
            id=effect.id,
            name=effect.name,
            source=effect.source if known else None,
            until=effect.until if known or effect.until != "source" else None,
            held_by=effect.held_by if known else None,
        )

    def _effects(self, state: State, who: int | None, effects: tuple[Effect, ...]) -> tuple[Effect, ...]:
        return tuple(seen for effect in effects if (seen := self.effect(state, who, effect)))

    def _mask(self, state: State, one: Combatant) -> Combatant:
        effects = self._effects(state, one.id, one.effects)
        captain = one.captain if self.shows(state, one.captain) else None
        if one.side == "heroes":
            return one.but(label="", effects=effects, captain=captain)
        shape = _shape(one)
        return _STRANGER.but(
            id=one.id,
            sheet=_STRANGER.sheet.but(name=_kind(one) if one.id in self._unnumbered else one.name),
            standing="dead" if shape == "down" else "ok",
            shape=shape,
            miniatures=one.minions,
            turns=one.turns,
            captain=captain,
            group=one.group,
            effects=effects,
            sustained=tuple(map(seen_sustained, one.sustained)),
        )

    def _owed(self, state: State, owed: Owed) -> Owed:
        unexplained = owed.strike and not self.shows(state, owed.strike.source)
        public = ("id", "kind", "who", "capacity", "keep", "dice", "against", "characteristic")
        about = "something" if unexplained else owed.about
        return Owed(about=about, **{field: getattr(owed, field) for field in public})


def seen_sustained(held: Sustained) -> Sustained:
    return Sustained(id=held.id, name=held.name, kind=held.kind)
