"""Across the families: what further targets cost, and uses that are for none of their targets."""

import pytest

from tests.features.bestiary import BOOKS
from tests.features.steps import acting, malice
from tests.library.test_real_files import LEGACY, UNIFIED
from tracker.model.errors import Refusal

EDITIONS = pytest.mark.parametrize("source", [LEGACY, BOOKS])  # The unified one prints few spends.


@EDITIONS
@pytest.mark.parametrize(
    ("name", "use", "price"),
    [
        ("Shambling Mound", "Engulf Ada", 2),
        ("Shambling Mound", "Engulf Ada Bo Pal", 6),
        ("Shambling Mound", "Engulf Ada Bo --potency -9", 0),
        ("Mummy Lord", "Binding Ada Bo Pal --tier 1", 5),
        ("Vampire Lord", "Crimson Ada Bo Pal --tier 1", 4),
        ("Devil Jurist", '"Fire and" Ada Bo Pal --tier 1', 1),
        ("Dwarf Shieldwall", "Wide Ada Bo --tier 1", 3),
        ("Wode Elf Sentry", "Tracer Ada Bo Pal --tier 1", 3),
        ("Orc Warleader", "Go. Pal X", 1),
        ("War Dog Tetrarch", '"Get Them" Pal X', 2),
        ("Fossil Cryptic", "Stoneshift Ada Bo", 2),
        ("Lightbender", "Hypnotic Ada --tier 1 --potency -9", 0),
        ("Lightbender", "Hypnotic Ada --tier 1", 5),
        ("Shadow Elf Eclipse", "Manifold Ada --tier 1 --spend --potency -9", 0),
        ("Shadow Elf Eclipse", "Manifold Ada Bo --tier 1 --spend --potency Bo=-9", 2),
        ("Bonecage", "Ribcage Ada --tier 1 --spend --potency -9", 0),
        ("Bonecage", "Ribcage Ada --tier 1 --spend", 3),
    ],
)
def test_a_use_costs_what_its_targets_come_to(source, name, use, price):
    assert 50 - malice(acting(name, source=source, then=[f"use X {use}"])) == price


@pytest.mark.parametrize("source", [LEGACY, UNIFIED, BOOKS])
@pytest.mark.parametrize(
    ("name", "use"), [("Lord Syuul", "Mind Blown"), ("Lizardfolk Deathrex", "Death Roll")]
)
def test_what_needs_a_grab_does_and_costs_nothing_without_one(source, name, use):
    bout = acting(name, source=source, then=[f'use X "{use}" Ada --tier 1'])
    assert (malice(bout), bout.health("Ada")) == (50, [200])


def test_a_fury_pays_nothing_to_grab_one_who_is_too_big():
    bout = acting("Rival Fury", "Arixx")
    grab = next(it for it in bout.state.find("Rival Fury").sheet.abilities if "M <" in "".join(it.tiers))
    assert "keeps" in bout.do(f'use X "{grab.name}" Arixx --tier 3')
    assert malice(bout) == 50
    bout.do(f'use X "{grab.name}" Ada --tier 3')
    assert malice(bout) == 50 - grab.cost


@EDITIONS
def test_each_undead_past_the_fourth_adds_to_a_dread_march(source):
    bout = acting("Zombie", "Crawling Claw", "Ghoul", source=source)
    bout.do('use X "Dread March"', "take March X Ghoul Crawling*4")
    assert malice(bout) == 50 - 7 - 2


def test_more_dolts_than_can_be_paid_for_are_refused():
    with pytest.raises(Refusal, match="costs 2 Malice; there is 1"):
        acting("War Dog Tetrarch", malice=1).do("use X Get X Pal")


def test_a_guise_for_a_minion_costs_nothing():
    bout = acting("Voiceless Talker Evolutionist", "Mindkiller Whelp", then=["use X Guise Y"])
    assert (malice(bout), bout["Mindkiller Whelp"]["effects"]) == (50, [])
    bout.do('add "Voiceless Talker Invader"', 'use X Guise "Voiceless Talker Invader" --force')
    assert malice(bout) < 50 and bout.state.find("Voiceless Talker Invader").has("guise")
