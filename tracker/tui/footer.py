"""The lines under the panels: what is owed, what is being typed and would do, and the keys that follow."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby

from tracker.engine.mechanics.turns import foes_remain
from tracker.model.lines import Line, Span, dim, joined, line, words
from tracker.model.words import listed
from tracker.tui.desk import Desk
from tracker.tui.messages import problem
from tracker.tui.prompts.base import View
from tracker.tui.tips import tips
from tracker.views import round_strip
from tracker.views.cells import fit, width_of, wrap
from tracker.views.narration import owed_roll
from tracker.views.offers import Listing

_GAP = "   "


def footer(desk: Desk, view: View, width: int, most: int) -> list[Line]:
    """At most `most` rows. The preview gives way first."""
    room = width - 2
    above = [row for each in _status(desk, view, room) for row in wrap(each, room)[:3]]
    keys = _key_rows(tuple(view.keys or _table_keys(desk)), room)
    inline = joined([view.entry, joined(view.notes, dim(" · "))], _GAP)
    entry = wrap(view.entry, room)[-3:] if view.entry else ()
    notes = view.notes
    if (
        len(notes) <= 2
        and not any(map(_is_a_row, notes))
        and view.entry
        and width_of(inline) <= room
        and view.position is None
    ):
        entry, notes = (inline,), []
    spare = max(1, most - len(above) - len(entry) - len(keys))
    preview = [row for note in notes for row in wrap(line("  ", note), room)]
    if len(preview) > spare:  # keep only the keys that end the prompt
        keys, spare = keys[-1:], spare + len(keys) - 1
    if len(preview) > spare:
        preview = [row for note in _run_together(notes) for row in wrap(line("  ", note), room, 0)]
    if len(preview) > spare:
        start = min(desk.scroll, len(preview) - spare + 1)
        preview = [
            *preview[start : start + spare - 1],
            line(dim(f"  … {desk.keymap.scrolling[1]} shows the rest")),
        ]
    if view.aimed and len(preview) < spare and (waiting := _offers_waiting(desk, room)):
        above.append(waiting)
    rows = [*above, *entry, *preview] or [()]
    return [fit(line(" ", row), width) for row in [*rows, *keys][-most:]]


def _offers_waiting(desk: Desk, width: int) -> Line:
    """Dimmed and without their key, which means something else while a target is being chosen."""
    return line(dim(words(Listing.of(desk.state, desk.phones.offers).one_line("", width))))


def _is_a_row(note: Line) -> bool:
    return bool(note) and note[0].label


def _run_together(notes: Sequence[Line]) -> Iterator[Line]:
    """Sentences share lines, and each target keeps its row."""
    for are_rows, group in groupby(notes, _is_a_row):
        lines = list(group)
        yield from lines if are_rows else [joined(lines, dim(" · "))]


def _status(desk: Desk, view: View, width: int) -> Iterator[Line]:
    if desk.unsaved:
        yield line(
            problem(desk.unsaved),
            Span(f"  {desk.keymap.key('copy')}", "key"),
            " copies the fight to a new save",
        )
    state = desk.state if desk.opened else None
    if state and state.owed and view.position is None:
        more = dim(f"  +{len(state.owed) - 1} more") if len(state.owed) > 1 else None
        figures = view.owed_odds and line("  ", view.owed_odds)
        yield line(Span("Owed: ", "key"), owed_roll(state, state.owed[0]), more, figures)
    if desk.message:
        yield desk.message
    if state and not view.keys:
        yield from view.asked
        if offers := Listing.of(state, desk.phones.offers).one_line(desk.keymap.key("offers") or None, width):
            yield offers
        if newer := [one.name for who in desk.newer if (one := state.get(who))]:
            key = Span(desk.keymap.key("update") or ":update", "key")
            yield line(Span(f"The library has a newer sheet for {listed(newer)}. ", "good"), key, " updates")
        yield from round_strip.choices(state)
        for tip in [] if desk.message else tips(desk.save.history):
            yield line(
                Span("Tip: ", "good"),
                *(Span(words, "key" if nth % 2 else "plain") for nth, words in enumerate(tip.split("`"))),
            )


def _table_keys(desk: Desk) -> Iterator[tuple[str, str]]:
    state, key = desk.state, desk.keymap.key
    if state.owed:
        yield from [
            ("0-9 enter", "the die"),
            (key("roll"), "roll it"),
            (key("waive"), "waive"),
            (key("undo"), "undo"),
        ]
    elif not state.in_combat:
        if foes_remain(state):
            yield key("next"), "start"
        else:
            yield key("new"), "next fight"
        yield from [
            (key("add"), "add"),
            (key("load"), "load"),
            (key("ability"), "ability"),
            (key("rest"), "rest"),
        ]
        yield key("undo"), "undo"
    elif state.active is None and foes_remain(state):
        yield from [
            (key("give_turn"), "choose"),
            (key("next"), "take the first"),
            (key("ability_of"), "another's ability"),
        ]
        yield key("undo"), "undo"
    else:
        yield key("next"), "next" if foes_remain(state) else "end the fight"
        yield from [("0-9", "damage"), (key("ability"), "ability")]
        peril = any(hero.standing == "mortal_peril" and not hero.knocked_out for hero in state.side("heroes"))
        yield key("condition"), "condition"
        yield from [(key("heal"), "heal"), (key("undo"), "undo")]
        if peril:
            yield key("sacrifice"), "sacrifice"
    yield key("help"), "help"


@lru_cache(maxsize=32)
def _key_rows(keys: tuple[tuple[str, str], ...], width: int) -> list[Line]:
    rows: list[Line] = [()]
    for key, does in keys:
        hint = line(Span(key, "key"), dim(f" {does}"))
        if rows[-1] and width_of(rows[-1]) + 2 + width_of(hint) > width:
            rows.append(())
        rows[-1] = joined([rows[-1], hint])
    return rows
