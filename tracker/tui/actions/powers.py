"""The key for what creatures sustain. The games' mechanics declare the rest of its section."""

from functools import partial

from tracker.engine.dialog import PICKING_KEYS
from tracker.model import commands as c
from tracker.model.errors import TrackerError
from tracker.tui.actions.action import Section
from tracker.tui.desk import Desk
from tracker.tui.prompts.base import APPLY_OR_CANCEL, Following, View
from tracker.tui.prompts.dialog import begun, entries
from tracker.tui.prompts.menu import Menu, Option
from tracker.tui.prompts.preview import Confirm
from tracker.tui.prompts.targeting import ForWhom

POWERS = Section("Powers and resources")


class _Focusing(ForWhom):
    """Enter ends a Focus, or starts one where there is none."""

    def __init__(self, desk: Desk) -> None:
        def end(everyone: tuple[int, ...]) -> c.Command:
            one = desk.state.combatants[everyone[0]]
            if not one.sustained:
                starts = ": Enter starts one" if entries(desk, "focus") else ""
                raise TrackerError(f"{one.name} has no {'Focus' if starts else 'sustained ability'}{starts}.")
            willing = not one.focus or not desk.state.in_combat or desk.state.active == one.id
            return c.Drop(who=one.id) if willing else c.Break(who=one.id)

        super().__init__("Focus" if entries(desk, "focus") else "End what is sustained", end, many=False)

    def press(self, desk: Desk, key: str) -> Following:
        if key not in ("enter", "space"):
            return super().press(desk, key)
        one = desk.state.combatants[self.aim(desk, harmful=False)[0].who]
        for entry in entries(desk, "focus"):
            if key == entry.key or not one.sustained:
                return begun(desk, entry.begin, one)
        if len(one.sustained) > 1:
            drops = (c.Drop(who=one.id, name=held.name) for held in one.sustained)
            keyed = zip(PICKING_KEYS, drops, strict=False)
            return Menu("End", [Option(key, it.name or "", partial(Confirm, "End", it)) for key, it in keyed])
        return self.command(desk)

    def outline(self, desk: Desk) -> View:
        swap = [(entry.key, entry.label) for entry in entries(desk, "focus")]
        return super().outline(desk)._replace(keys=(("a-z", "who"), *swap, *APPLY_OR_CANCEL))


@POWERS.add("focus", "f", "Start or end what a creature sustains")
def _focus(desk: Desk) -> Following:
    return _Focusing(desk)
