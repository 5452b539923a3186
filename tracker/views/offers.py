"""What is on offer: merged, ordered, and fitted to one line."""

from collections import Counter
from functools import cache
from typing import NamedTuple

from tracker.engine.triggers.offers import REACTION, OpenOffer, open_offers
from tracker.model.lines import Line, Span, dim, joined, line, named
from tracker.model.state import State
from tracker.rulesets import situation
from tracker.views.cells import fit, width_of
from tracker.views.per_state import per_state

NUMBERED = 9
_OWNERS_NAMED = 3
_RECIPIENTS_NAMED = 6
_LONGEST_NAME = 22
_GAP = "  "
_NAME, _QUESTION, _OWNER, _DOING, _SUBJECT = range(5)
"""How much is told of an entry. Each adds to those before."""


class Entry(NamedTuple):
    """The offers of one name on one subject, or those of one creature's family."""

    offers: tuple[OpenOffer, ...]
    place: int
    """Its claim where room is short: the fresh come first, and then each weight and side takes turns."""
    names_its_hit: bool = False
    """It is listed among namesakes that answer other hits."""

    @property
    def first(self) -> OpenOffer:
        return self.offers[0]

    @property
    def owners(self) -> list[int]:
        return list(dict.fromkeys(offer.who for offer in self.offers))

    @property
    def apart(self) -> "list[Entry]":
        """One for each, where their owner does not tell them apart and they are not all the same."""
        kinds = {
            (it.who, it.name, it.question, it.does, it.targets, it.answers): it
            for it in reversed(self.offers)
        }
        hits_differ = len({it.answers for it in self.offers}) > 1
        each = [Entry((it,), 0, hits_differ) for it in self.offers if it in kinds.values()]
        return each if len(kinds) > len(self.owners) else []


class Listing:
    """The entries of one state, the fresh first. Every frame asks, so it is worked out once."""

    def __init__(self, state: State, on_phones: frozenset[int]) -> None:
        """Offers that are on the players' own phones come last, and the line only counts them."""
        self.state = state
        offers = open_offers(situation(state))
        self._gms = _entries(state, [it for it in offers if it.id not in on_phones])
        self.entries = self._gms + _entries(state, [it for it in offers if it.id in on_phones])
        self._lines: dict[tuple[str | None, int], Line] = {}
        self._told: dict[tuple[int, int], Line] = {}

    @staticmethod
    @per_state
    def of(state: State, on_phones: frozenset[int] = frozenset()) -> "Listing":
        return Listing(state, on_phones)

    def one_line(self, key: str | None, width: int) -> Line:
        """Each entry after any keys that take it: as many as fit, and then as much of each as fits."""
        if (key, width) not in self._lines:
            self._lines[key, width] = self._fitted(f"{key} " if key and len(key) > 1 else key, width)
        return self._lines[key, width]

    def _fitted(self, key: str | None, width: int) -> Line:
        entries, theirs = self._gms[:NUMBERED], len(self.entries) - len(self._gms)
        lead = Span("Offers ", "accent")
        shown: dict[int, Line] = {}
        widths: dict[int, int] = {}

        @cache
        def more(count: int) -> Line:
            left_out = f"+{len(self._gms) - count}" if count < len(self._gms) else ""
            return joined([dim(left_out), dim(f"{theirs} on phones" if theirs else "")], _GAP)

        def show(nth: int, detail: int) -> None:
            if (nth, detail) not in self._told:
                self._told[nth, detail] = told(self.state, entries[nth], detail)
            text = line(Span(f"{key}{nth + 1} " if key is not None else "", "key"), self._told[nth, detail])
            then = {**widths, nth: width_of(text)}
            parts = [*then.values(), *filter(None, [width_of(more(len(then)))])]
            if len(lead.text) + sum(parts) + len(_GAP) * (len(parts) - 1) <= width:
                shown[nth], widths[nth] = text, then[nth]

        for nth in sorted(range(len(entries)), key=lambda nth: entries[nth].place):
            show(nth, _NAME)
        for detail in (_QUESTION, _OWNER, _DOING, _SUBJECT):
            for nth in list(shown):
                show(nth, detail)
        parts = [*(shown[nth] for nth in sorted(shown)), more(len(shown))]
        return line(lead, joined(parts, _GAP)) if self.entries else ()


def _fresh(state: State, on_offer: list[OpenOffer]) -> set[int]:
    """Those of the last command that raised any, but for reactions that have outstayed their own turn."""
    stored = {it.id: it for it in state.offers}
    serials = {
        it.id: made.serial
        for it in on_offer
        if (made := stored.get(it.id)) and (it.weight != REACTION or made.until > state.turn)
    }
    newest = max(serials.values(), default=None)
    return {number for number, serial in serials.items() if serial == newest}


def _entries(state: State, on_offer: list[OpenOffer]) -> list[Entry]:
    merged: dict[object, list[OpenOffer]] = {}
    for offer in on_offer:
        side = state.combatants[offer.who].side
        key = (offer.family, offer.who) if offer.family else (offer.name, offer.subject, side)
        merged.setdefault(key, []).append(offer)
    before: Counter[object] = Counter()
    entries, fresh = [], _fresh(state, on_offer)
    for offers in sorted(merged.values(), key=lambda offers: fresh.isdisjoint(it.id for it in offers)):
        older = fresh.isdisjoint(it.id for it in offers)
        kind = older, offers[0].weight, state.combatants[offers[0].who].side
        entries.append(Entry(tuple(offers), before[kind] + (len(fresh) if older else 0)))
        before[kind] += 1
    numbered = sorted(range(len(entries)), key=lambda nth: entries[nth].place)[:NUMBERED]
    return [entry for nth, entry in sorted(enumerate(entries), key=lambda it: it[0] not in numbered)]


def told(state: State, entry: Entry, detail: int = _SUBJECT) -> Line:
    """`Husk's Reek for Ada: Adjacent? 2 poison`."""
    offer, owners = entry.first, entry.owners
    ways: dict[object, list[OpenOffer]] = {}
    for it in entry.offers:
        ways.setdefault((it.question, it.does), []).append(it)
    if len(names := dict.fromkeys(it.name for it in entry.offers)) > 1:
        offer = offer._replace(name=offer.family, does=" / ".join(names))
        ways = {offer.family: [offer]}
    name = line(Span(offer.name, "strong"))
    if detail < _OWNER:
        name = fit(name, min(width_of(name), _LONGEST_NAME))
    names_owners = detail >= _OWNER and len(owners) <= _OWNERS_NAMED
    subject = state.get(offer.subject) if detail >= _SUBJECT and owners != [offer.subject] else None
    each = (_way(state, alike, detail, entry.names_its_hit) for alike in ways.values())
    rest = joined(dict.fromkeys(each), dim(" | ")) if detail >= _QUESTION else ()
    return line(
        line(joined((named(state.get(who)) for who in owners), "/"), "'s ") if names_owners else None,
        name,
        dim(f" ×{len(entry.offers)}") if len(entry.offers) > (len(owners) if names_owners else 1) else None,
        line(" for ", named(subject)) if subject else None,
        rest and line(": ", rest),
    )


def _way(state: State, alike: list[OpenOffer], detail: int, names_its_hit: bool) -> Line:
    """What namesakes ask and do, where that is the same."""
    offer = alike[0]
    parts: list[Span | Line] = [Span(offer.question, "warn")]
    if detail >= _DOING:
        parts += [dim(offer.does), _among(state, offer)]
    if detail >= _SUBJECT:
        parts.append(_recipients(state, alike))
        hits = dict.fromkeys(it.answers for it in alike if it.answers)
        if hits and (names_its_hit or len(hits) > 1):
            parts.append(dim(f"(on {' or '.join(hits)})"))
    return joined(parts, " ")


def _recipients(state: State, alike: list[OpenOffer]) -> Line:
    """Where they are others than the owner or the subject, who are named already."""
    aimed = [it for it in alike if not (it.picks or it.among)]
    if all(it.targets in ((), (it.who,), (it.subject,)) for it in aimed):
        return ()
    whom = list(dict.fromkeys(who for it in aimed for who in it.targets))
    names = joined((named(state.get(who)) for who in whom[:_RECIPIENTS_NAMED]), ", ")
    more = len(whom) - _RECIPIENTS_NAMED
    return line(dim("from " if alike[0].incoming else "→ "), names, dim(f" +{more}") if more > 0 else None)


def _among(state: State, offer: OpenOffer) -> Line:
    if not offer.among:
        return line(dim(f"→ up to {offer.most}")) if offer.most else ()
    names = joined((named(state.get(who)) for who in offer.among), ", ")
    return line(dim(f"→ {offer.most or 'any'} of " if offer.picks else "→ "), names)


def on_offer(state: State) -> list[Line]:
    """For output that has no keys, and no edge to fit."""
    return [line("On offer: ", told(state, entry)) for entry in Listing.of(state).entries]
