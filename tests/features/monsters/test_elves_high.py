import pytest

from tests.features.bestiary import BOOKS, CHOOSY, Bout
from tests.features.steps import acting, begun, facing, scene, skip_to_next_round, turn
from tests.library.test_real_files import LEGACY, UNIFIED
from tracker.model.errors import TrackerError

TIRO = '"Kobold Tiro"'


def test_regret_outlasts_the_fight_unless_it_was_shaken_off():
    bout = acting("High Elf Palinode")
    bout.do(*(f"use High Instill {hero} --tier 2 --spend" for hero in ("Ada", "Bo")))
    turn(bout, "Ada")
    bout.do("done", "roll 10", "end")
    assert (bout.effects("Ada"), bout.effects("Bo")) == ([], ["regretful"])


def test_two_brambleguards_prick_once():
    bout = Bout("Brambleguard", "Brambleguard")
    bout.do("start", "next Ada", "take Thicket")
    assert bout.health("Ada") == [196]
    assert "Thicket and Thorns" not in bout.offers


def test_blood_haze_lifts_as_the_next_round_ends():
    bout = acting("High Elf Bloodletter")
    bout.do('use High "Blood Haze"')
    skip_to_next_round(bout)
    assert scene(bout) == ["blood haze"]
    bout.do("next Ada --force")
    skip_to_next_round(bout)
    assert scene(bout) == []


def test_the_kiss_of_death_kills_one_minion():
    bout = acting("High Elf Deathtouch", "Soot Crow")
    bout.do("use High Kiss Soot")
    turn(bout, "Soot Crow")
    bout.do("done")
    assert bout.health("Soot Crow") == [12]


def test_the_fountains_can_end_prone():
    bout = acting("High Elf Ordinator")
    bout.do("condition prone Pal", "use High Fountains Pal", 'take "End prone"')
    assert bout.effects("Pal") == []


def test_defying_time_serves_the_newly_summoned():
    bout = acting("High Elf Wyrd")
    bout.do('use High "In Defiance"', "use High Summon", 'take "Summon crows"')
    assert bout["Soot Crow"]["speed"] == Bout("Soot Crow")["Soot Crow"]["speed"] + 4


def test_the_tomes_condition_follows_its_damage_type():
    bout = acting("High Elf Orbweaver")
    bout.do("use High Gift Ada --tier 2 --type poison")
    assert bout.effects("Ada") == ["weakened"]
    assert "Cold and slowed" not in bout.offers


def test_the_sweep_trips_nobody_if_either_is_nimble():
    bout = acting("High Elf Zephyr", malice=40)
    bout.do("set Bo agility 2", "use High Sweeping Ada --tier 3")
    with pytest.raises(TrackerError, match="not Bo"):
        bout.do("take Trip Ada Bo")
    bout.do("undo", "set Bo agility 1", "use High Sweeping Ada --tier 3", "take Trip Ada Bo")
    assert bout.effects("Ada") == bout.effects("Bo") == ["prone"]


def test_heartpiercer_as_an_area_kills_only_the_minions_inside():
    bout = acting("High Elf Deathtouch", "Soot Crow")
    bout.do("use High Heartpiercer Soot*2 --spend --tier 3")
    assert bout.health("Soot Crow") == [8]


def test_help_for_one_ally_is_for_one_minion():
    bout = facing("High Elf Deathtouch", "Kobold Tiro", malice=20)
    bout.do(f"use High Kiss {TIRO}", f"next {TIRO}")
    assert "tier 1 on Ada" in bout.do(f"use {TIRO} Pugio Ada --roll 3")
    assert "tier 3 on Ada" in bout.do("take death")
    assert "1 minion dies" in bout.do("next Bo")


def test_only_those_who_do_not_resist_are_awash():
    bout = acting("High Elf Orbweaver")
    bout.do("use High Awash Ada Bo --tier 2 --potency Bo=-9")
    assert bout.offers.count("Knock down") == 1


@pytest.mark.parametrize("source", [LEGACY, UNIFIED, BOOKS])
def test_a_mote_leaves_to_bring_a_crow_back_wounded(source):
    assert "Spark of Life" not in acting("Elemental Mote", "Soot Crow", source=source).offers
    bout = begun(
        "Elemental Mote", "Soot Crow", source=source, then=["damage 8 Soot", "damage 200 Pal", "next X"]
    )
    with pytest.raises(TrackerError, match="is for Soot Crow, not Pal"):
        bout.do("take Spark Pal")
    bout.do("take Spark")
    assert (bout["Soot Crow"]["health"], bout["Soot Crow"]["minions"]) == (11, 3)
    assert bout["Elemental Mote"]["minions"] == 3


def test_one_who_cannot_bleed_is_not_laid_open():
    bout = acting("High Elf Bloodletter", then=['hit "immune bleeding" Ada'])
    bout.do("use X Razor Ada --tier 3")
    assert bout.effects("Ada") == ["immune bleeding"]


def test_one_who_cannot_be_weakened_has_no_regret():
    bout = acting("High Elf Palinode", then=['hit "immune weakened" Ada'])
    bout.do("use X Instill Ada --tier 3 --spend")
    assert bout.effects("Ada") == ["immune weakened"]


def test_the_kiss_of_death_is_only_for_an_ally():
    bout = acting("High Elf Deathtouch")
    with pytest.raises(TrackerError, match="needs a target"):
        bout.do("use X Kiss")
    bout.do("use X Kiss Ada")
    assert bout.effects("Ada") == bout.effects("High Elf Deathtouch") == []


def test_a_recalled_ally_slips_a_grab():
    bout = acting("High Elf Palinode", then=["condition grabbed Pal --source Ada"])
    bout.do("use X Recall Pal", "take Teleports")
    assert bout.effects("Pal") == []


def test_a_bucked_rider_falls_unhurt():
    bout = acting("Ceramic Horse")
    bout.do("use X Buck Pal", "fall Pal 3")
    assert bout.health("Pal") == [200]


def test_a_further_motes_spark_is_left_to_the_gm():
    bout = begun("Elemental Mote", "Soot Crow", then=["damage 8 Soot", "next X"])
    assert "a further mote" in bout.do("take Spark")


@pytest.mark.parametrize(
    ("name", "commands", "offer"),
    [
        ("High Elf Orbweaver", ["use X Aetherweb Ada --tier 1"], "Aetherweb"),
        ("High Elf Orbweaver", ['use X "In Def"', "use X Aetherweb Ada --tier 1"], "defying"),
        ("High Elf Zephyr", ["use X Sweeping Ada --tier 3"], "Sweep"),
    ],
)
def test_a_pick_refuses_an_ally_that_it_is_not_for(name, commands, offer):
    bout = acting(name, then=commands)
    with pytest.raises(TrackerError, match="not Pal"):
        bout.do(f"take {offer} Pal")


def test_a_bursting_mote_spares_its_own_side():
    bout = Bout("Elemental Mote", source=CHOOSY)
    bout.do("start heroes", "next Ada", "damage 99 X")
    bout.rejects("take Dweomer Pal", "not Pal")
