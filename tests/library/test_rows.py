"""Every row of the table of rules, played on the published creature that has it."""

import json
import re

import pytest

from tests.library.test_real_files import DATA, pytestmark  # noqa: F401
from tools.shares import with_every_choice, write_choosy_heroes
from tracker.engine.decision import Decision, Occasion
from tracker.engine.rules.book import Held
from tracker.engine.triggers.firing import Firing, carry_out
from tracker.games.draw_steel.features.table import all_rows, row_for
from tracker.games.draw_steel.features.wording import wording_of
from tracker.library.catalog import Library
from tracker.library.imports.importing import import_paths
from tracker.model import commands as c
from tracker.model import events as e
from tracker.model.dice import SeededDice
from tracker.model.encounter import Recruit
from tracker.model.errors import TrackerError
from tracker.model.offers import Moment
from tracker.model.sheet import Sheet
from tracker.model.state import State
from tracker.rulesets import decide, situation

SOURCES = (
    "compendium-legacy/bestiary-json compendium-unified/monsters-json compendium-summoner forge-steel "
    "forge-steel-more/heroes forge-steel-more/sourcebooks"
)
# As a family's own sheet, the first release's importer or another companion words them.
PRINTED_ELSEWHERE = "goblinmalice|growingferocity|.*masterydiscipline|companionsincombat|foesforeverfrozen"
# Of companions at a level above their sample hero's.
PRINTED_ELSEWHERE += "|heartofstone|reapingscythe|webslinger|rocksmasher|lifedrinker"
DICE = SeededDice(1, 1)
FEEBLE = dict.fromkeys(("might", "agility", "reason", "intuition", "presence"), -5)
BOOKKEEPING = e.AbilityUsed | e.Marked | e.RuleFired | e.PowerRolled | e.Aimed


def write_a_hero_of_each_kit(folder):
    def equip(node, kit):
        for each in node.values() if isinstance(node, dict) else node if isinstance(node, list) else ():
            equip(each, kit)
        if isinstance(node, dict) and node.get("type") == "Kit":
            node["data"]["selected"] = [kit]

    *_, hero = with_every_choice(DATA / "forge-steel-more/heroes/fury-04.ds-hero", DATA, 10)
    for kit in json.loads((DATA / "forge-steel-more/sourcebooks/core.ds-sourcebook").read_bytes())["kits"]:
        equip(hero, kit)
        (folder / f"{kit['id']}.ds-hero").write_text(
            json.dumps(hero | {"name": kit["name"], "id": kit["id"]})
        )


def write_a_conduit_of_each_domain(folder):
    def devote(node, domain):
        for each in node.values() if isinstance(node, dict) else node if isinstance(node, list) else ():
            devote(each, domain)
        if isinstance(node, dict) and node.get("type") == "Domain":
            node["data"]["selected"] = [domain]
        elif isinstance(node, dict) and node.get("type") == "Domain Feature":
            steps = (it for it in domain["featuresByLevel"] if it["level"] == node["data"]["level"])
            node["data"]["selected"] = [feature for it in steps for feature in it["features"]]

    hero = json.loads((DATA / "forge-steel-more/heroes/conduit-10.ds-hero").read_bytes())
    for domain in json.loads((DATA / "forge-steel-more/sourcebooks/core.ds-sourcebook").read_bytes())[
        "domains"
    ]:
        devote(hero, domain)
        named = hero | {"name": f"{domain['name']} Conduit", "id": domain["id"]}
        (folder / f"{domain['id']}.ds-hero").write_text(json.dumps(named))


def write_a_hero_of_each_complication(folder):
    """Each is named by a number, since a name's words are masked in its text. The first has every perk."""
    core = json.loads((DATA / "forge-steel-more/sourcebooks/core.ds-sourcebook").read_bytes())
    hero = json.loads((DATA / "forge-steel-more/heroes/fury-01.ds-hero").read_bytes())
    for nth, complication in enumerate(core["complications"]):
        features = complication["features"] + ([] if nth else core["perks"])
        own = {
            "name": f"Fury{nth}",
            "id": f"Fury{nth}",
            "complication": complication | {"features": features},
        }
        (folder / f"Fury{nth}.ds-hero").write_text(json.dumps(hero | own))


@pytest.fixture(scope="module")
def rowed(tmp_path_factory):
    """Each wording that has a row, with a sheet that prints it."""
    choosy = tmp_path_factory.mktemp("heroes")
    write_choosy_heroes(choosy, DATA)
    write_a_hero_of_each_kit(choosy)
    write_a_conduit_of_each_domain(choosy)
    write_a_hero_of_each_complication(choosy)
    found = {}
    for source in (*(DATA / it for it in SOURCES.split()), choosy):
        library = Library(tmp_path_factory.mktemp("library"))
        import_paths([source], library, lambda done, total: None)
        for sheet in (library.sheet(it) for it in library.search() if it.origin == "imported"):
            for ability in sheet.abilities:
                wording = wording_of(ability, sheet.name)
                if row := row_for(ability.name, wording):
                    found.setdefault((id(row), wording.fingerprint), (sheet, ability, row))
    return list(found.values())


def fight_of(sheet):
    """Its owner, an ally and an enemy, with something for each cure to work on."""
    side, other = ("heroes", "foes") if sheet.recoveries else ("foes", "heroes")
    kin = sheet.but(name="Friend", health=500, minion=False, object=False, free_strike=1)
    dummy = Sheet(name="Dummy", health=500, characteristics=FEEBLE)
    sheets = [(sheet.but(health=sheet.health or 99), side), (kin, side), (dummy, other)]
    joining = c.Add(recruits=tuple(Recruit(sheet=it, side=on) for it, on in sheets))
    state = decide(State(rules="draw-steel"), joining, DICE).state
    ally, enemy = state.find("Friend").id, state.find("Dummy").id
    ids = (owner := next(who for who in state.combatants if who not in (ally, enemy)), ally, enemy)
    hurt = [c.Set(who=who, field="health", value="400") for who in (ally, enemy)]
    # Any use would end its owner's hiding, and so seem to do something.
    bearers = {"restrained": ids, "slowed": (owner,), "hiding": (ally, enemy)}
    borne = [c.Impose(name=it, targets=on, until="save", force=True) for it, on in bearers.items()]
    for command in (*hurt, *borne, c.Start(force=True)):
        state = decide(state, command, DICE).state
    return state.but(owed=()), owner, ally, enemy


def tells(events):
    return [it for it in events if not isinstance(it, BOOKKEEPING) and getattr(it, "kind", "") != "forced"]


def when_used(state, ability, owner, target):
    use = c.Use(who=owner, ability=ability.name, targets=(c.Target(target),), cost=0, force=True)
    for tier in () if ability.action == "passive" else (1, 3) if ability.tiers else (None,):
        yield from decide(state, use.but(tier=tier), DICE).events


def when_fired(state, rule, ability, owner, other):
    figures = {"damage": 8, "cost": 5, "roll": 4, "extra cost": 2, "number": 2, "targets": 1}
    figures |= {"winded targets": 1, "dealt": 8}
    moment = Moment(kind="damaged", subject=owner, other=other, targets=(other,), figures=figures)
    decision = Decision(situation(state), c.Take(force=True), DICE, Occasion())
    recipient = owner if rule.to == ("self",) else other
    carry_out(
        decision, Firing(Held(rule, ability.name, ability, None, owner), moment, (recipient,), "", False)
    )
    return decision.events


def fault(state, owner, other, name):
    """With the feature aimed at one other creature."""
    sheet = state.combatants[owner].sheet
    parts = [it for it in sheet.abilities if it.attached and name in (it.name, it.attached.part_of)]
    rules = [(rule, it) for it in parts for holder in (it, *it.conditions) for rule in holder.rules]
    try:
        events = [event for it in parts for event in when_used(state, it, owner, other)]
        for rule, ability in rules:
            events += when_fired(state, rule, ability, owner, other)
    except TrackerError as error:
        return str(error)[:100]
    if unknown := [it.text for it in events if isinstance(it, e.Noted) and "such a counter" in it.text]:
        return unknown[0]
    in_its_numbers = parts and not rules and (sheet.end_effect or sheet.turns > 1)
    on_its_turn = any("extra action" in it.effect for it in parts)
    acts = tells(events) or any(it.modifiers for it, _ in rules) or in_its_numbers or on_its_turn
    return None if acts else "it does nothing"


def test_every_row_is_for_a_published_wording(rowed):
    used = {id(row) for _, _, row in rowed}
    unused = [key for key, rows in all_rows().items() if any(id(row) not in used for row in rows)]
    assert [key for key in unused if not re.match(PRINTED_ELSEWHERE, key)] == []


def test_every_row_does_something(rowed):
    fights, found = {}, []
    for sheet, ability, row in rowed:
        if row.get("runs") != "note":
            fight = fights.get(id(sheet)) or fights.setdefault(id(sheet), fight_of(sheet))
            state, owner, ally, enemy = fight
            if (wrong := fault(state, owner, enemy, ability.name)) and fault(
                state, owner, ally, ability.name
            ):
                found.append(f"{sheet.name}, {ability.name}: {wrong}")
    assert not found, "\n".join(found)
