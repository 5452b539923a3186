"""What the page is sent, as JSON. All of it is drawn from the players' projection."""

from collections.abc import Hashable, Iterator, Sequence
from functools import cache, cached_property

from pydantic_core import to_json

from tracker.engine.glossary import terms
from tracker.engine.rules.book import built_in
from tracker.engine.rules.plain_words import in_words
from tracker.engine.ruleset import Ruleset
from tracker.model.combatant import Combatant
from tracker.model.evolve import Step
from tracker.model.lines import Line, dim, joined, line
from tracker.model.remembering import by_identity
from tracker.model.state import State
from tracker.model.terms import Side
from tracker.rulesets import rules_of, situation
from tracker.session.inbox import Tray
from tracker.views import roster
from tracker.views.ability_card import details
from tracker.views.card import card_title, condition
from tracker.views.narration import lasting
from tracker.views.per_state import for_wording
from tracker.views.players import board, last_lines, project
from tracker.views.players.foresight import as_known
from tracker.views.players.forms import Move
from tracker.views.players.heroes import hero_notes
from tracker.views.players.moves import is_only_read, kept_pools, moves
from tracker.views.players.own_offers import own_offers
from tracker.views.players.present import SeenState
from tracker.views.players.viewpoint import SeenFoe

COMMANDS_READ_BACK = (24, 48, 160)
_LOG_LINES = 24

Json = dict[str, object]


class Handles:
    """Numbers for things, in the order first seen. An id would tell how many commands were given."""

    def __init__(self) -> None:
        self._given: dict[Hashable, int] = {}

    def __call__(self, *thing: Hashable) -> int:
        return self._given.setdefault(thing, len(self._given) + 1)

    def of(self, one: Combatant) -> int:
        """One that comes back under another name is not known for the same."""
        return self(one.id, one.name)


def spans(told: Line) -> list[tuple[str, str]]:
    return [(span.text, "label" if span.label else span.tone) for span in told]


def unindented(told: Line) -> list[tuple[str, str]]:
    return spans(told if told[0].text.strip() else told[1:])


class Picture:
    """One moment of the table. It is made on the GM's thread, and worked out on the server's when asked."""

    def __init__(self, state: State, story: Sequence[list[Step]], handles: Handles) -> None:
        self._state = state
        self._story = story
        self.handles = handles
        self.offers = own_offers(state)
        self._moves: dict[int, dict[int, Move]] = {}
        self._cards: dict[int, bytes] = {}

    @cached_property
    def seen(self) -> SeenState:
        return project(self._state).state

    @cached_property
    def known(self) -> State:
        return as_known(self.seen, self._state, self.offers)

    @cached_property
    def moment(self) -> str:
        """Whose turn it is. A request from another moment is stale."""
        active = self.seen.get(self.seen.active)
        return f"{self.seen.round}.{self.handles.of(active) if active else 0}"

    @cached_property
    def creatures(self) -> dict[int, Combatant]:
        return {self.handles.of(one): one for one in self.seen.combatants.values()}

    @cached_property
    def table(self) -> dict[str, bytes]:
        parts = {"party": self._side("heroes"), "foes": self._side("foes"), "head": self._head()}
        encoded = {name: to_json(part) for name, part in (parts | {"log": self._log()}).items()}
        return encoded | {"glossary": _glossary(rules_of(self.seen))}

    def moves(self, hero: Combatant) -> dict[int, Move]:
        if hero.id not in self._moves:
            self._moves[hero.id] = {self.handles(hero.id, move.key): move for move in moves(self.known, hero)}
        return self._moves[hero.id]

    def card(self, who: int | None) -> bytes:
        hero = self.seen.get(who)
        if not hero:
            return to_json(None if who is None else {"away": True})
        if hero.id not in self._cards:
            self._cards[hero.id] = to_json(self._card(hero))
        return self._cards[hero.id]

    def _head(self) -> Json:
        seen = self.seen
        return {
            "moment": self.moment,
            "round": seen.round,
            "turn": spans((board.headline(seen)[1],)),
            "gauge": board.gauge(seen),
            "next": spans(board.up_next(seen)),
            "pools": spans(board.pools(seen)),
            "notices": [spans(told) for told in board.notices(seen)],
        }

    def _side(self, side: Side) -> list[Json]:
        return [self._row(one) for one in board.lined_up(self.seen, side)]

    def _row(self, one: Combatant) -> Json:
        seen = self.seen
        row: Json = {"id": self.handles.of(one), "name": one.name}
        marks = {
            "active": one.id == seen.active,
            "acted": board.has_acted(seen, one),
            "down": one.dead,
            "object": not one.is_creature,
            "minions": one.minions,
        }
        row |= {name: value for name, value in marks.items() if value}
        if isinstance(one, SeenFoe):
            notes = _lone_foe_notes(for_wording(seen), one) if one.captain is None else _foe_notes(seen, one)
            return row | {"shape": one.shape, "notes": notes}
        health = None if one.max_health is None else (one.health, one.max_health)
        return row | {"health": health, "notes": spans(joined(hero_notes(seen, one)))}

    def _log(self) -> list[list[tuple[str, str]]]:
        log = last_lines(self._state, lambda back: self._story[-back:], _LOG_LINES, COMMANDS_READ_BACK)
        return [spans(told) for told in log]

    def _card(self, hero: Combatant) -> Json:
        known, listed = self.known, self.moves(hero)
        by_key = {move.key: handle for handle, move in listed.items()}
        pools = [
            {
                "title": pool.title_for(hero),
                "value": hero.count(pool.name),
                "less": by_key.get(("pool", pool.name, "-1")),
                "more": by_key.get(("pool", pool.name, "+1")),
            }
            for pool in kept_pools(known, hero)
        ]
        conditions = [
            {
                "name": effect.name,
                "lasts": ", ".join(lasting(known, effect)),
                "text": it.text if (it := known.conditions.get(effect.name)) else "",
            }
            for effect in hero.effects
        ]
        return {
            "id": self.handles.of(hero),
            "title": spans(card_title(hero)),
            "rows": [spans(told) for told in condition(known, hero.but(effects=()), health=False)],
            "features": [
                {"title": title, "text": [unindented(told) for told in text if told]}
                for title, text in _features(known, hero)
            ],
            "pools": pools,
            "conditions": conditions,
            "moves": [_form(handle, move, by_key.get(move.otherwise)) for handle, move in listed.items()],
        }


def _foe_notes(state: State, foe: SeenFoe) -> list[tuple[str, str]]:
    return spans(joined([] if foe.dead else roster.tags(state, foe)))


_lone_foe_notes = by_identity(2048)(_foe_notes)
"""Only a captain's name needs the rest of the table, and a command leaves most of a crowd as it was."""


@cache
def _glossary(rules: Ruleset) -> bytes:
    """The game's own conditions and terms. None of the GM's is among them."""
    texts = {it.name: it.text for it in terms(rules)} | {it.name: it.text for it in built_in(rules).values()}
    entries = sorted(texts.items(), key=lambda entry: entry[0].lower())
    return to_json([{"title": name, "text": [spans(line(text))]} for name, text in entries if text])


def _features(known: State, hero: Combatant) -> Iterator[tuple[str, list[Line]]]:
    """What there is to read, beside the moves."""
    sheet = hero.sheet
    if sheet.text:
        yield "About", [line(sheet.text)]
    for ability in filter(is_only_read, sheet.abilities):
        yield ability.name, details(known, hero, ability, whole=True)
    for rule in sheet.rules:
        yield rule.name or "Rule", [in_words(situation(known), rule, sheet), line(dim(rule.text))]


def _form(handle: int, move: Move, otherwise: int | None) -> Json:
    return {
        "id": handle,
        "group": move.group,
        "title": move.title,
        "heading": spans(move.heading),
        "text": [unindented(told) for told in move.text],
        "aims": move.aims,
        "blanks": [blank._asdict() for blank in move.blanks],
        "dials": [dial._asdict() for dial in move.dials],
        "targetDials": [dial._asdict() for dial in move.target_dials],
        "choices": move.choices,
        "otherwise": otherwise,
    }


def tray_json(tray: Tray) -> Json:
    last = tray.last and {"number": tray.last[0].number, "title": tray.last[0].title, "fate": tray.last[1]}
    waiting = [{"number": request.number, "title": request.title} for request in tray.waiting]
    return {"sent": tray.sent, "waiting": waiting, "last": last}
