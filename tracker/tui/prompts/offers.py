"""The list of offers: taking one, declining it, answering it for good, or silencing it."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice

from tracker.engine.dialog import PICKING_KEYS
from tracker.engine.triggers.offers import OpenOffer
from tracker.model import commands as c
from tracker.model.combatant import Combatant
from tracker.model.errors import TrackerError
from tracker.model.lines import Line, Span, dim, joined, line, named
from tracker.model.state import State
from tracker.tui.desk import Desk
from tracker.tui.keymap import is_digit
from tracker.tui.prompts.base import Following, Page, Prompt, View, unexpected
from tracker.tui.prompts.menu import Menu, Option
from tracker.tui.prompts.pager import Pager
from tracker.tui.prompts.preview import previewed
from tracker.tui.prompts.taking import Taking, taken
from tracker.tui.prompts.targeting import CURSOR_KEYS, Who
from tracker.tui.several import Several
from tracker.views.ability_card import details
from tracker.views.offers import NUMBERED, Entry, Listing, told

_ABOVE = 3
"""How many entries show above the one that is chosen."""


class Offers(Prompt):
    """Its entries are those that stood at its first key, so a number means what the GM saw."""

    at = 0

    def __init__(self, desk: Desk, entries: list[Entry] | None = None) -> None:
        self.state = desk.state
        self.entries = entries or Listing.of(desk.state, desk.phones.offers).entries

    def press(self, desk: Desk, key: str) -> Following:
        entry = self.entries[self.at]
        if key in CURSOR_KEYS:
            self.at = (self.at + CURSOR_KEYS[key]) % len(self.entries)
            return self
        if is_digit(key) and 0 < int(key) <= len(self.entries):
            return _take(desk, self.entries[int(key) - 1])
        match key:
            case "enter":
                return _take(desk, entry)
            case "y":
                return _take(desk, _asking(entry), always=True)
            case "x":
                return _decline(entry)
            case "X":
                return _decline(_asking(entry), always=True)
            case "m":
                return _all_of([c.Mute(name=name) for name in dict.fromkeys(it.name for it in entry.offers)])
            case "M":
                return unmuting(desk)
            case "tab":
                return _WholeList(self)
        if key in desk.keymap.keys("offers"):
            return self
        raise unexpected(key, "an offer's number")

    def view(self, desk: Desk) -> View:
        entry = self.entries[self.at]
        offer, several = entry.first, len(self.entries) > 1
        keys = [
            (True, "enter", "take"),
            (several, f"1-{min(len(self.entries), NUMBERED)}", "take that"),
            (several, "↑ ↓", "choose"),
            (True, "x", "decline"),
            (offer.question, "y X", "always yes, no"),
            (True, "m", "mute"),
            (self.state.muted, "M", "unmute"),
            (True, "tab", "all texts"),
            (True, "esc", "close"),
        ]
        view = View(
            told(self.state, entry),
            [(key, does) for holds, key, does in keys if holds],
            aimed=offer.targets if not offer.picks and offer.targets != (offer.who,) else (),
            card=Page(line(Span("On offer", "accent")), self.lines(self.at)),
        )
        return (
            view
            if offer.picks or entry.apart
            else previewed(desk, view, Taking(self.state, offer).command(desk))
        )

    def lines(self, chosen: int | None) -> Iterator[Line]:
        """With the full text of the chosen entry or, if there is none, of each."""
        for nth, entry in islice(enumerate(self.entries), max(0, (chosen or 0) - _ABOVE), None):
            number = Span(f"{nth + 1} " if nth < NUMBERED else "  ", "key")
            yield line(Span("›" if nth == chosen else " ", "accent"), number, told(self.state, entry))
            if chosen in (nth, None):
                yield from (line("  ", each) for each in _in_full(self.state, entry))


class _WholeList(Pager):
    def __init__(self, offers: Offers) -> None:
        lines = list(offers.lines(None))
        super().__init__("On offer", lambda _: lines)
        self.back = offers

    def press(self, desk: Desk, key: str) -> Following:
        return super().press(desk, key) or self.back


def _in_full(state: State, entry: Entry) -> Iterator[Line]:
    offer = entry.first
    if entry.apart:
        yield from (line("  ", told(state, each)) for each in entry.apart)
        return
    if len(entry.owners) > 1:
        yield line("  ", _owners(state, entry))
    if offer.ability:
        yield from details(state, state.combatants[offer.who], offer.ability)
    if offer.text and not (offer.ability and offer.text in (offer.ability.text, offer.ability.trigger)):
        yield line("  ", dim(offer.text))


def _owners(state: State, entry: Entry) -> Line:
    ones = (state.combatants[who] for who in entry.owners)
    return joined(line(Span(f"{one.label} ", "key"), named(one)) for one in ones)


def _asking(entry: Entry) -> Entry:
    if not entry.first.question:
        raise TrackerError(f"{entry.first.name} asks nothing, so there is nothing to answer. m mutes it.")
    return entry


def _take(desk: Desk, entry: Entry, always: bool = False) -> Following:
    def theirs(one: Combatant) -> Following:
        offer = next((it for it in entry.offers if it.who == one.id), None)
        if not offer:
            raise TrackerError(f"{one.name} has no {entry.first.name} on offer.")
        return taken(desk, offer, always)

    if entry.apart:
        return Offers(desk, entry.apart)
    return _Whose(desk.state, entry, theirs) if len(entry.owners) > 1 else taken(desk, entry.first, always)


class _Whose(Who):
    def __init__(self, state: State, entry: Entry, then: Callable[[Combatant], Following]) -> None:
        super().__init__(f"Whose {entry.first.name}?", then)
        self.first = state.combatants[entry.first.who]
        self.owners = _owners(state, entry)

    def press(self, desk: Desk, key: str) -> Following:
        return self.then(self.first) if key == "enter" and not self.letter else super().press(desk, key)

    def view(self, desk: Desk) -> View:
        keys = (("a-z", "label"), ("enter", f"{self.first.name}'s"), ("esc", "cancel"))
        return super().view(desk)._replace(notes=[self.owners], keys=keys)


def _decline(entry: Entry, always: bool = False) -> c.Command:
    def decline(offer: OpenOffer) -> c.Command:
        return c.Decline(name=offer.name, who=offer.who, meant=offer.id, always=always)

    return _all_of([decline(it) for it in entry.offers])


def _all_of(commands: list[c.Command]) -> c.Command:
    return Several(commands=tuple(commands)) if len(commands) > 1 else commands[0]


def unmuting(desk: Desk) -> Menu:
    if not desk.state.muted:
        raise TrackerError("No rule is muted.")
    keyed = zip(PICKING_KEYS, desk.state.muted, strict=False)
    return Menu("Unmute", [Option(key, name, partial(c.Unmute, name=name)) for key, name in keyed])
