"""The help page, made from the keys in force and the table commands."""

from typing import NamedTuple

from tracker import CREDIT, NOTICE
from tracker.commands.language import manual
from tracker.engine.display import in_play
from tracker.model.lines import Line, Span, dim, line
from tracker.rulesets import rules_of
from tracker.tui.desk import Desk


class Phrase(NamedTuple):
    keys: str
    does: str
    action: str = ""
    """Its key opens the phrase, so that rebinding shows here too."""
    rests_on: str = ""
    """A field of sheets. Rules that do not read it do not show the phrase."""


PHRASES = (
    Phrase("7 o ⏎", "7 damage to the one labelled o"),
    Phrase("7 o space f ⏎", "7 fire damage"),
    Phrase("8 o < a 1 p ⏎", "8 damage, and if its Agility is less than 1, prone", rests_on="characteristics"),
    Phrase("7 o @ b ⏎", "7 damage to o, dealt by b"),
    Phrase("5 ⏎", "With a roll owed: the die showed 5"),
    Phrase("5 b ⏎", "Heal b by 5", "heal"),
    Phrase("p e o ⏎", "Prone until end of turn", "condition", "characteristics"),
    Phrase("p e s * 2 ⏎", "The same, for two minions of squad s", "condition", "minion"),
    Phrase("a e b ⏎", "Advantage for b until end of turn", "condition", "capacities"),
    Phrase("p ⏎", "Clear prone", "clear", "characteristics"),
    Phrase("a ⏎", "Clear advantage", "clear", "capacities"),
    Phrase("1 b 4 ⏎", "Ability 1 on b, the dice showing 4", "ability"),
    Phrase("1 b ⏎ ⏎", "The same, but roll for me, then apply", "ability"),
    Phrase("1", "Take offer 1", "offers"),
    Phrase("x", "Decline the first offer; ↑ ↓ choose another", "offers"),
    Phrase("", "Look up a rule, a condition or an ability", "explain"),
    Phrase("", "Correct the last command", "reopen"),
    Phrase("", "End the fight", "end"),
)
BEFORE_ENTER = (
    Phrase("a-z", "A label: add a target, or take it back"),
    Phrase("↑ ↓ .", "Move the cursor; add its row as a target"),
    Phrase("*3", "Three minions of that squad; or three attacking that target", rests_on="minion"),
    Phrase("0-9", "The dice alone; , starts the next attack's die"),
    Phrase("=15 #2", "A total; a final tier", rests_on="tiers"),
    Phrase("+ -", "On a power roll, an edge; a bane", rests_on="tiers"),
    Phrase("+ -", "On a capacity's die, advantage; disadvantage", rests_on="capacities"),
    Phrase("] [", "Potency up; down", rests_on="characteristics"),
    Phrase("/ &3", "Half damage; 3 extra damage"),
    Phrase(";", "The next damage type, where there is a choice"),
    Phrase("^ %", "A surge for damage; two for potency", rests_on="surges"),
    Phrase("$", "The optional spend"),
    Phrase("|7", "Pay 7 in place of the cost", rests_on="cost"),
    Phrase("~4", "The target's own dice, where it rolls"),
    Phrase("~+ ~-", "Advantage on the target's die; disadvantage", rests_on="against"),
    Phrase("tab", "Adjust just one target"),
    Phrase("!", "Force it"),
    Phrase("backspace esc", "Take back a key; cancel"),
)


def _heading(text: str) -> list[Line]:
    return [(), line(Span(text, "accent"))]


def _entry(keys: str, does: str) -> Line:
    return line(Span(f"{keys:<16}", "key", label=True), does)


def help_lines(desk: Desk) -> list[Line]:
    keymap, rules = desk.keymap, rules_of(desk.state) if desk.opened else None

    def entries(phrases: tuple[Phrase, ...]) -> list[Line]:
        shown = (it for it in phrases if not rules or in_play(rules, it.rests_on))
        usable = (it for it in shown if keymap.key(it.action) or not it.action)
        return [_entry(f"{keymap.key(it.action)} {it.keys}".strip(), it.does) for it in usable]

    lines = [
        line(Span("Say what, to whom, Enter. The bottom lines show what will happen.", "accent")),
    ]
    lines += entries(PHRASES)
    lines += [
        _entry(" ".join(keymap.scrolling), "Scroll the card or this page. Page Up and Page Down always do")
    ]
    lines += [_entry("ctrl+x", "In a form or a note: edit the text at length, with selection and undo")]
    lines += [(), line(dim(f"{NOTICE} {CREDIT}"))]
    for section in dict.fromkeys(it.section for it in keymap.bindings):
        usable = [
            it for it in keymap.bindings if it.section == section and (not rules or it.is_listed(desk.state))
        ]
        lines += _heading(section)
        lines += [_entry(" ".join(keymap.keys(it.name)[:2]) or "(palette)", it.does) for it in usable]
    lines += [*_heading("Before Enter"), *entries(BEFORE_ENTER)]
    lines += _heading("Table commands: each takes --force")
    for usage, does in manual(rules):
        lines += [line(Span(usage, "strong")), line(dim(f"    {does}"))]
    return lines
