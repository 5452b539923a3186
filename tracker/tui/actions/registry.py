"""Every action, the screen's own and those that mechanics declare, and how a key comes to one."""

from collections.abc import Iterator
from functools import partial

from tracker.engine.dialog import Key
from tracker.model.errors import TrackerError
from tracker.rulesets import declared_anywhere
from tracker.tui.actions import campaign, creatures, offers, phones, play, powers, saves, screen, turns
from tracker.tui.actions.action import Action
from tracker.tui.desk import Desk
from tracker.tui.keymap import Binding, Keymap, Rebound, is_digit
from tracker.tui.prompts.amount import Harming
from tracker.tui.prompts.base import Following
from tracker.tui.prompts.dialog import begun

SECTIONS = (
    turns.TURNS,
    play.PLAY,
    offers.OFFERS,
    powers.POWERS,
    creatures.CREATURES,
    campaign.CAMPAIGN,
    saves.SAVES,
    phones.PHONES,
    screen.SCREEN,
)


def _actions() -> Iterator[Action]:
    declared = declared_anywhere(Key)
    for section in SECTIONS:
        yield from section.actions
        for key in declared:
            if key.section == section.title:
                binding = Binding(key.name, tuple(key.keys.split()), key.does, key.section, key.mechanic)
                yield Action(binding, partial(begun, begin=key.begin))


def keymap_with(rebound: Rebound = ()) -> Keymap:
    return Keymap((action.binding for action in _actions()), rebound)


def perform(desk: Desk, name: str) -> Following:
    action = next(it for it in _actions() if it.binding.name == name)
    if why := action.binding.lacking(desk.state):
        raise TrackerError(why)
    return action.run(desk)


def pressed(desk: Desk, key: str) -> Following:
    """What a key does while no prompt is open."""
    if is_digit(key):
        return Harming(key)
    if key in desk.keymap.bound:
        return perform(desk, desk.keymap.bound[key].name)
    if len(key) == 1:
        raise TrackerError(f'"{key}" does nothing here. {desk.keymap.key("help")} lists the keys.')
    return None
