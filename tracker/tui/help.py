"""The help page, made from the keys in force and the table commands."""

from tracker import CREDIT, NOTICE
from tracker.commands.language import manual
from tracker.model.lines import Line, Span, dim, line
from tracker.tui.desk import Desk

# Each phrase opens with the key of an action, if it has one, so that rebinding shows here too.
PHRASES = (
    ("", "7 o ⏎", "7 damage to the one labelled o"),
    ("", "7 o space f ⏎", "7 fire damage"),
    ("", "8 o < a 1 p ⏎", "8 damage, and if its Agility is less than 1, prone"),
    ("", "7 o @ b ⏎", "7 damage to o, dealt by b"),
    ("", "5 ⏎", "With a roll owed: the die showed 5"),
    ("heal", "5 b ⏎", "Heal b by 5"),
    ("condition", "p e o ⏎", "Prone until end of turn"),
    ("condition", "p e s * 2 ⏎", "The same, for two minions of squad s"),
    ("ability", "1 b 1 4 ⏎", "Ability 1 on b, the dice showing 14"),
    ("ability", "1 b ⏎ ⏎", "The same, but roll for me, then apply"),
    ("offers", "1", "Take offer 1"),
    ("offers", "x", "Decline the first offer; ↑ ↓ choose another"),
)
BEFORE_ENTER = (
    ("a-z", "A label: add a target, or take it back"),
    ("↑ ↓ .", "Move the cursor; add its row as a target"),
    ("*3", "Three minions of that squad; or three attacking that target"),
    ("0-9", "The dice alone; , starts the next attack's die"),
    ("=15 #2", "A total; a final tier"),
    ("+ -", "An edge or advantage; a bane or disadvantage"),
    ("] [", "Potency up; down"),
    ("/ &3", "Half damage; 3 extra damage"),
    ("^ %", "A surge for damage; two for potency"),
    ("$ |7", "The optional spend; pay 7 in place of the cost"),
    ("~4", "The target's own die, in a contest or a test"),
    ("~+ ~-", "Advantage on the target's die; disadvantage"),
    ("tab", "Adjust just one target"),
    ("!", "Force it"),
    ("backspace esc", "Take back a key; cancel"),
)


def _heading(text: str) -> list[Line]:
    return [(), line(Span(text, "accent"))]


def _entry(keys: str, does: str) -> Line:
    return line(Span(f"{keys:<16}", "key", label=True), does)


def help_lines(desk: Desk) -> list[Line]:
    keymap = desk.keymap
    lines = [
        line(Span("Say what, to whom, Enter. The bottom lines show what will happen.", "accent")),
    ]
    lines += [_entry(f"{keymap.key(action)} {keys}".strip(), does) for action, keys, does in PHRASES]
    lines += [_entry("ctrl+b ctrl+f", "Scroll the card or this page, as Page Up and Page Down do")]
    lines += [(), line(dim(f"{NOTICE} {CREDIT}"))]
    for section in dict.fromkeys(it.section for it in keymap.bindings):
        usable = [
            it
            for it in keymap.bindings
            if it.section == section and not (desk.opened and it.lacking(desk.state))
        ]
        lines += _heading(section)
        lines += [_entry(" ".join(keymap.keys(it.name)[:2]) or "(palette)", it.does) for it in usable]
    lines += [*_heading("Before Enter"), *(_entry(*pair) for pair in BEFORE_ENTER)]
    lines += _heading("Table commands: each takes --force")
    for usage, does in manual():
        lines += [line(Span(usage, "strong")), line(dim(f"    {does}"))]
    return lines
