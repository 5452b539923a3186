"""What must hold whatever the rules are, and whatever the GM types."""

import json
from collections import Counter
from contextlib import suppress
from fractions import Fraction
from itertools import islice
from random import Random

import pytest
import yaml

from tests.in_memory import InMemory
from tests.playing import Play, command, library
from tests.random_play import cast, random_command, random_correction
from tests.random_rules import with_rules
from tests.rules.rule_table import every_ruleset
from tests.rules.test_properties import check_state
from tests.views.stories import everything
from tests.views.test_odds import FIGHT, futures, happenings
from tracker.commands.correcting import carry_out
from tracker.commands.language import parse
from tracker.commands.verbs import Scope
from tracker.model.commands import Redo, Undo
from tracker.model.errors import TrackerError
from tracker.session.corrections import Amend, Correction
from tracker.session.history import History
from tracker.views.odds.chances import chances
from tracker.views.odds.figures import UNCOUNTED
from tracker.views.snapshot import snapshot


def read(save, text):
    return parse(text, Scope(save.state, library, save.state_before))


def moves(save, random, tries, corrections=0.0):
    """Commands that parse."""
    for _ in range(tries):
        with suppress(TrackerError):
            correcting = random.random() < corrections
            text = random_correction(random, save) if correcting else random_command(random, save.state)
            yield text, read(save, text)


def play_and_check(save, given):
    before = save.state
    if isinstance(given, Undo | Redo):
        return carry_out(save, given)
    foreseen = save.plan(given) if isinstance(given, Correction) else save.decided(given, rolled=True)
    if getattr(foreseen, "rewinds", False):
        foreseen = save.reacting(foreseen.command).result()
    assert save.state == before
    carry_out(save, given)
    assert save.state == foreseen.state
    save.execute(Undo())
    assert save.state == before
    save.execute(Redo())
    assert save.state == foreseen.state
    check_state(save.state)
    return snapshot(save.state)


@every_ruleset
def test_preview_undo_and_reload_agree(rules, seeds=range(3)):
    late = 0
    for seed in seeds:
        save = InMemory(cast(rules, seed), seed)
        for text, given in moves(save, Random(seed), 100, corrections=0.1):
            before = save.state
            try:
                play_and_check(save, given)
            except TrackerError:
                assert save.state == before
            except Exception as error:
                error.add_note(f"{rules}, seed {seed}: {text}")
                raise
        standing = [*range(1, save.history.position)]
        assert History(None, list(save.history.lines)).state == save.state
        assert not save.revising(1, standing).result().drifts(), seed
        late += sum(bool(save.history.record(at).asked().answers) for at in standing)
    assert late >= 3


def played(rules, seed, script):
    save = InMemory(cast(rules, seed), seed)
    for given in script:
        save.execute(given)
    return save


@every_ruleset
def test_an_amended_fight_is_one_played_that_way(rules, seeds=range(40), enough=6):
    """Each command stands on the same line in both, and so has the same dice."""
    compared = 0
    for seed in seeds:
        save, random, script = played(rules, seed, []), Random(seed), []
        for _, given in moves(save, random, 45):
            with suppress(TrackerError):
                if not isinstance(given, Undo | Redo):
                    meant = save.decided(given, rolled=True).command.meant
                    save.execute(given)
                    if save.history.position != len(script) + 2:  # a reaction has dropped an earlier roll
                        save.execute(Undo())
                        break
                    script.append(given.but(meant=meant))
        for at in random.sample(range(len(script)), min(len(script), 6)):
            back, past = len(script) - at, save.history.state_at(at + 1)
            try:
                new = read(save, f"amend {back} {random_command(random, past)}").command
                revision = save.plan(Amend(back=back, command=new))
                if (
                    revision.left_out
                    or revision.dropped
                    or not any(it.asked().answers for it in revision.records)
                ):
                    continue
                afresh = played(rules, seed, [*script[:at], new, *script[at + 1 :]])
            except TrackerError:
                continue
            assert revision.state == afresh.state, (seed, back, new)
            compared += 1
        if compared >= enough:
            return
    pytest.fail(f"only {compared} had a late reaction")


@every_ruleset
def test_no_rule_gives_a_secret_away(rules, seeds=range(4)):
    """Lurker stays hidden. No foe's offer or counter is ever shown, nor a rule that has not acted."""
    for seed in seeds:
        save = played(rules, seed, [])
        for text, given in moves(save, Random(seed), 80):
            with suppress(TrackerError):
                if not text.startswith(("reveal", "set", "end ")) and text != "end":
                    save.execute(given)
        story = list(save.history.story(0, save.history.position))
        seen = everything(save.state, story)
        events = [step.event for steps in story for step in steps]
        acted = {event.name for event in events if event.type in ("rule_fired", "ability_used")}
        acted |= {rule.name for one in save.state.side("heroes") for rule in one.sheet.rules}
        idle = {rule.name for one in save.state.side("foes") for rule in one.sheet.rules} - acted
        hits = "".join(event.model_dump_json() for event in events if event.type == "damaged")
        idle = {name for name in idle if name not in hits}  # an immunity acts without firing
        assert [word for word in ("Lurker", "Near?", *idle) if word in seen] == [], seed


ORDERS = {
    "draw-steel": [
        "use Aria Maul Ogre Imp",
        "use Ogre Club Bram",
        "use Ogre Quake Bram",
        "damage 2d4 Ogre Imp",
    ],
    "enigma": ["use Aria Flurry Ogre", "attack Ogre Bram", "attack Aria Imp", "damage 1d10 Ogre Imp"],
}
ORDERS["hybrid"] = [*ORDERS["draw-steel"], *ORDERS["enigma"]]


@every_ruleset
def test_the_odds_are_a_brute_force_count_or_left_out(rules, seeds=range(16)):
    compared = Counter()
    for seed in seeds:
        random = Random(seed)
        text = json.dumps(with_rules(yaml.safe_load(FIGHT % rules), random, most=2))
        state = Play(text, "start").state.but(owed=())
        order = command(state, random.choice(ORDERS[rules]))
        found = chances(state, order)
        if all(figures.keys() <= {UNCOUNTED} for figures in found.values()):
            continue
        every = list(islice(futures(state, order), 600))
        for who, figures in found.items() if len(every) < 600 else ():
            counted = Counter()
            for chance, events, end in every:
                counted.update(dict.fromkeys(happenings(state, events, end, who), Fraction(chance)))
            named = {it.name: chance for it, chance in figures.items() if it != UNCOUNTED}
            silent = {} if UNCOUNTED in figures else {"kill": 0}
            assert {name: counted[name] for name in silent | named} == silent | named, (seed, who)
            compared.update(it.kind for it in figures)
    assert compared["falls"] and compared["tier"] + compared["hits"]
