"""For writing and checking the table of rules, against published files: python -m tools.features"""

import re
from collections import defaultdict
from itertools import count
from pathlib import Path

import click

from tools.shares import RUNNING, shares
from tracker.engine.mechanics.sheets import attached, runs
from tracker.engine.rules.plain_words import in_words
from tracker.engine.wording import resolved
from tracker.games.draw_steel.features.table import key_of, row_for
from tracker.games.draw_steel.features.wording import NUMBER, wording_of
from tracker.library.catalog import Library
from tracker.library.coverage import sheets_of
from tracker.library.imports.importing import finds_in
from tracker.model.effect_text import reminders
from tracker.model.lines import words
from tracker.model.state import State
from tracker.rulesets import situation
from tracker.session import folders


def printed_features(paths):
    """Each wording once, with the sheets that have it, the lowest level first."""
    found = defaultdict(list)
    for sheet in sheets_of(finds_in(paths, Library(folders.library_folder()))):
        for ability in sheet.abilities:
            wording = wording_of(ability, sheet.name)
            found[key_of(ability.name), wording.fingerprint].append((sheet, ability, wording))
    return [sorted(each, key=lambda it: it[0].level) for each in found.values()]


def _numbered(text, names):
    return re.sub(NUMBER, lambda number: f"{number[0]}[${next(names)}]", text)


def _printed(uses, marked):
    sheet, ability, wording = uses[0]
    facts = [
        ability.action,
        ability.cost and f"cost {ability.cost}",
        *ability.keywords,
        ability.distance,
        ability.target,
    ]
    facts += [
        ability.test and f"{ability.test} test",
        ability.persistent and f"persistent {ability.persistent}",
    ]
    owner = f"{sheet.name}, {sheet.role}, L{sheet.level}; x{len(uses)}"
    yield f"\n## {ability.name}  {wording.fingerprint}  [{owner}]"
    yield ", ".join(filter(None, facts))
    names = count(1)
    spend = ability.spend.effect if ability.spend else ""
    prose = {
        "trigger": ability.trigger,
        "text": ability.text,
        "effect": ability.effect,
        "again": ability.again,
    }
    for label, text in {**prose, f"spend {ability.spend.cost if ability.spend else ''}": spend}.items():
        if text:
            yield f"{label}: {_numbered(text, names) if marked else text}"
    for tier, damage, tail in zip(ability.tiers, wording.damages, wording.tails, strict=True):
        shown = f"{damage} // {_numbered(tail, iter('abcdefgh' + '?' * 50))}" if marked else tier
        yield f"tier{' (unread)' if marked and reminders(tier) else ''}: {shown}"


def _attached(uses):
    sheet, ability, _ = uses[0]
    now = situation(State(rules="draw-steel"))
    whole = attached(now, sheet)
    own = (it for it in whole.abilities if ability.name in (it.name, it.attached and it.attached.part_of))
    return now, whole, list(own)


def _described(now, sheet, ability):
    spend = ability.spend.effect if ability.spend else ""
    lines = [("tier", it) for it in ability.tiers] + [
        ("effect", ability.effect),
        ("again", ability.again),
        ("spend", spend),
    ]
    test = f", {ability.test} test" if ability.test else ""
    yield f"=> {ability.name} ({ability.action}{test}): runs {runs(ability)}"
    for label, text in lines:
        if text:
            yield f"   {label}: {resolved(now, text, sheet)}{' (some only shown)' if reminders(text) else ''}"
    yield from (f"   rule: {words(in_words(now, rule, sheet, ability))}" for rule in ability.rules)
    for condition in ability.conditions:
        yield f"   status {condition.name}: {condition.text}"
        yield from (f"     rule: {words(in_words(now, rule, sheet))}" for rule in condition.rules)


@click.command()
@click.argument("job", type=click.Choice(["todo", "review", "shares"]))
@click.argument("paths", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@click.option("--levels", default="0-99", help="Of the lowest creature that has the feature, such as 1-3.")
@click.option("--only", default="", help="A pattern for the feature's name.")
def main(job, paths, levels, only):
    """todo: features that have no row and do not run whole. review: those with rules, in plain words.

    shares: how much runs, by kind and level. Its path is the folder that the tests' published files are in.
    """
    if job == "shares":
        click.echo("\n".join(shares(paths[0])))
        return
    low, _, high = levels.partition("-")
    for uses in printed_features(paths):
        sheet, ability, wording = uses[0]
        if not (int(low) <= sheet.level <= int(high or low) and re.search(only, ability.name)):
            continue
        now, whole, abilities = _attached(uses)
        if job == "todo" and not row_for(ability.name, wording) and runs(abilities[0]) not in RUNNING:
            click.echo("\n".join(_printed(uses, marked=True)))
        elif job == "review" and abilities[0].attached and runs(abilities[0]) != "text":
            described = (text for each in abilities for text in _described(now, whole, each))
            click.echo("\n".join([*_printed(uses, marked=False), *described]))


if __name__ == "__main__":
    main()
