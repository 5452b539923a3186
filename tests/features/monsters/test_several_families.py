import pytest

from tests.features.steps import acting, begun, facing, lost
from tracker.model.errors import Refusal


@pytest.mark.parametrize(
    ("name", "ability", "offer"),
    [
        ("Lizardfolk Deathrex", "Ripper Ada Bo --tier 1 --spend", "Ripper Ada Bo"),
        ("Radenwight Piper", "Piercing Ada --tier 1", "Piercing Pal Radenwight"),
    ],
)
def test_what_is_for_one_is_refused_for_two(name, ability, offer):
    bout = acting(name)
    bout.do(f'damage 5 Pal "{name}"', f'use "{name}" {ability}')
    with pytest.raises(Refusal, match="1 at most"):
        bout.do(f"take {offer}")


@pytest.mark.parametrize(("name", "ability"), [("Fossil Cryptic", "Final"), ("Troll Butcher", "Foul")])
def test_an_ally_named_in_the_area_is_spared(name, ability):
    bout = acting(name)
    bout.do("set Pal might =-5", "set Pal agility =-5", f'use "{name}" {ability} Pal')
    assert (lost(bout, "Pal"), bout.effects("Pal")) == (0, [])


@pytest.mark.parametrize(
    ("creature", "commands", "effect"),
    [
        ("Locratix the Morningstar", ["use Loc Takeoff", "take Takeoff Ada"], "prone"),
        ("Phrrygalax the Subduer", ["use Phr Heavy", "take Heavy Ada"], "prone"),
        ("Wyvern Predator", ["use Wyv Sedating Ada --tier 2"], "slowed"),
        ("Xorannox the Tyract", ["use Ada Sword Xor --tier 1", "take Cower"], "frightened"),
    ],
)
def test_brutal_effectiveness_raises_the_potency(creature, commands, effect):
    bout = acting(creature, who=creature[:3])
    bout.do(
        "set Ada might 2", "set Ada agility 2", "set Ada intuition 3", f"use {creature[:3]} Brutal", *commands
    )
    assert bout.effects("Ada") == [effect]


@pytest.mark.parametrize(
    ("name", "ability", "condition", "rider"),
    [
        ("Dwarf Launcher", "Sleep", "dazed", "drowsy"),
        ("Bugbear Sneak", "Carving", "bleeding", "carved"),
        ("Bugbear Sneak", "Grab Javelin (throw)", "bleeding", "skewered"),
    ],
)
def test_a_rider_ends_with_its_condition(name, ability, condition, rider):
    bout = begun(name, then=[f'next "{name}"', f'use "{name}" "{ability}" Ada'])
    assert f"{rider} ends" in bout.do(f"clear {condition} Ada")


@pytest.mark.parametrize(
    ("name", "ability", "status"),
    [
        ("High Elf Bloodletter", "Razor", "bleeding"),
        ("Wode Elf Druid", "Entangling", "slowed"),
        ("Wode Elf Green Seer", "The Forest", "restrained"),
    ],
)
def test_a_rider_ends_with_the_condition_that_carries_it(name, ability, status):
    bout = acting(name)
    bout.do(f'use "{name}" "{ability}" Ada --tier 3', f"clear {status} Ada")
    assert bout.effects("Ada") == []


@pytest.mark.parametrize(
    ("name", "reaction"),
    [("Count Rhodar von Glauer", "Reactive Rebuke"), ("Rival Talent", "Precognitive Shift")],
)
def test_a_slam_or_a_fall_is_nobodys_strike(name, reaction):
    bout = facing(name, malice=20)
    bout.do(f'slam "{name}" 8', f'fall "{name}" 12')
    assert reaction not in bout.offers
    bout.do(f'damage 9 "{name}"')
    assert reaction in bout.offers


@pytest.mark.parametrize(
    ("name", "feature", "other"),
    [("Radenwight Bruxer", "Trouser", "Lockjaw"), ("Basilisk", "Upchuck", "Noxious")],
)
def test_a_malice_feature_may_be_the_main_action(name, feature, other):
    bout = facing(name, malice=20)
    bout.do(f'next "{name}"', f'use "{name}" {feature} Ada --tier 1')
    assert "already taken a main action" in bout.do(f'use "{name}" {other} Ada --tier 1')


@pytest.mark.parametrize(
    ("name", "command", "told"),
    [
        ("Human Scoundrel", 'use Human "Dagger Storm" Ada Bo --tier 1', "tier 1 on Bo"),
        ("Trained Gummy Brick", "use Trained You Ada --roll 10", "10 + 2"),
        ("Trained Gummy Brick", "use Trained You Bo --roll 10", "10 + 2"),
        ("Trained Gummy Brick", "take You --roll 10", "10 + 2"),
        ("Orc Garotter", "use Orc Dagger Ada --tier 1 --edges 1", "10 damage"),
    ],
)
def test_what_is_heeded_is_not_warned_of(name, command, told):
    log = facing(name, malice=20).do(command)
    assert told in log
    assert "Warning" not in log


@pytest.mark.parametrize(
    ("name", "catch"),
    [
        ("Hill Giant Clobberer", ["use Hill You Ada --tier 1"]),
        ("Slaughter Demon", ["use Slaughter Free Ada", "take Drag"]),
    ],
)
def test_a_later_plain_grab_is_no_harder_to_escape(name, catch):
    bout = acting(name)
    bout.do(*catch)
    assert "double bane" in bout.do("use Ada Escape --roll 2")
    bout.do("clear grabbed Ada", f'use "{name}" Grab Ada --tier 3')
    assert "double bane" not in bout.do("use Ada Escape --roll 2")


@pytest.mark.parametrize(
    ("name", "ability", "status"),
    [
        ("Gnoll Abyssal Archer", "Archer's Cackletongue", "edge on strikes"),
        ("Gnoll Carnage", "Carnage's Cackletongue", "+3 damage on strikes"),
        ("Orc Godcaller", "Rallying Ostinato", "sure footed"),
        ("Orc Warleader", "Lockdown", "locking down"),
    ],
)
def test_what_is_for_self_and_allies_reaches_its_user(name, ability, status):
    bout = acting(name)
    bout.do(f'use "{name}" "{ability}" Pal')
    assert status in bout.effects(name) and status in bout.effects("Pal")


@pytest.mark.parametrize(
    ("name", "commands", "offer", "two"),
    [
        ("Human Death Acolyte", ["damage 5 Pal Bo", "use X Necrotic Ada --tier 1"], "Necrotic", "Bo Pal"),
        ("Time Raider Archon", ['use X "Brutal Flail" Ada --tier 3'], '"Brutal Flail"', "X Pal"),
        ("Troll Glutton", ["use X Crash"], "Crash", "Bo Pal"),
        ("Troll Glutton", ["next Ada", "damage 200 X"], "Spiteful", "Ada Bo"),
    ],
)
def test_what_is_for_one_creature_is_refused_for_two(name, commands, offer, two):
    bout = acting(name, malice=30)
    bout.do(*commands)
    with pytest.raises(Refusal, match="1 at most"):
        bout.do(f"take {offer} {two}")


@pytest.mark.parametrize(
    ("name", "ability"), [("Kobold Centurion", "Pilum"), ("Time Raider Armiger", "Serr")]
)
def test_a_rider_ends_with_the_weakness(name, ability):
    bout = acting(name)
    bout.do(f'use "{name}" {ability} Ada --tier 3 --spend', "clear weakened Ada")
    assert bout.effects("Ada") == []


@pytest.mark.parametrize(("name", "feature"), [("Basalt Stone Giant", "Titanic"), ("Worg", "Swamp")])
def test_a_family_is_spared_its_own_hazard(name, feature):
    bout = acting(name)
    bout.do(f'use "{name}" {feature} "{name}" --tier 1')
    assert (bout[name]["health"], bout.effects(name)) == (bout[name]["max_health"], [])


@pytest.mark.parametrize(
    ("name", "command"),
    [
        ("Hulking Brain", "use Hulking Four Ada --tier 2 --spend"),
        ("Count Rhodar von Glauer", "use Count Reactive Ada"),
        ("Medusa", "use Medusa Ssstop Ada --tier 1"),
        ("Servok Builder", "use Servok Sputter Ada --tier 1"),
        ("Shambling Mound", "use Shambling Engulf Ada"),
    ],
)
def test_malice_that_bought_only_a_resisted_potency_is_kept(name, command):
    bout = acting(name)
    bout.do("set Ada agility 5", "set Ada intuition 5", command)
    assert bout.state.count("malice") == 50


@pytest.mark.parametrize(
    ("name", "ability", "damage"),
    [
        ("Servok Miner", "Break", 14 + 10),
        ("Kingfissure Worm", "King's", 10 + 20),
        ("Fossil Cryptic", "Final", 9 + 4),
    ],
)
def test_a_fissure_deals_its_fall(name, ability, damage):
    bout = acting(name, who="Ada")
    bout.do(f'use "{name}" {ability} Ada --resist 2')
    assert lost(bout, "Ada") == damage


@pytest.mark.parametrize(
    ("names", "commands"),
    [
        (["War Dog Conscript"], ["use X Reconstitute"]),
        (["Human Brawler"], ["use X Throw Ada"]),
        (["Human Death Cultist", "Human Guard"], ["use X Rise Y"]),
        (["Human Death Cultist", "Human Brawler"], ["damage 99 Y", "use X Rise Y"]),
    ],
)
def test_what_cannot_be_done_is_refused(names, commands):
    with pytest.raises(Refusal, match="would do nothing"):
        acting(*names, malice=30).do(*commands)


@pytest.mark.parametrize(
    ("names", "first", "offer"),
    [
        (("Vampire", "Ghoul"), ["use X Necrotic"], "rupturing"),
        (("Strategos Alkestis", "Castellan Hoplon"), [], "Artillery Enfilade"),
    ],
)
def test_one_that_gets_up_has_not_dropped(names, first, offer):
    bout = acting(*names)
    bout.do(*first, "damage 999 Y")
    assert offer not in bout.offers
    bout.do("damage 999 Y")
    assert offer in bout.offers


@pytest.mark.parametrize(("name", "feature"), [("Wraith Skulker", "Death"), ("War Dog Socialite", "Cry")])
def test_the_greatest_malice_is_not_for_minions(name, feature):
    with pytest.raises(Refusal, match="minion"):
        acting(name, malice=30).do(f"use X {feature} Ada")


@pytest.mark.parametrize(
    ("name", "ability", "spared"),
    [
        ("Gnoll Carnage", "Deepest", "Ada"),
        ("Scyza", "Sandstorm", "Pal"),
        ("Ogre Goon", "Shockwave", "Ogre Goon"),
    ],
)
def test_an_area_passes_over_those_whom_it_is_not_for(name, ability, spared):
    bout = acting(name)
    before = bout.health(spared)
    bout.do(f'use "{name}" {ability} "{spared}" Bo --tier 1')
    assert (bout.health(spared), bout.effects(spared)) == (before, [])


@pytest.mark.parametrize(
    ("name", "ability", "left"),
    [("Manticore", "Tail", "weakened"), ("Devil High Judge", "Infernal", "decreed")],
)
def test_a_spend_ends_with_the_save_and_does_not_come_back_unbought(name, ability, left):
    bout = acting(name)
    use = f'use "{name}" {ability} Ada --tier 2'
    bout.do(f"{use} --spend", "next Ada", "done", "roll 9", use)
    assert bout.effects("Ada") == [left]


@pytest.mark.parametrize(
    ("name", "ability", "condition"),
    [
        ("Lightbender", "Hypnotic", "dazed"),
        ("Lightbender", "Piercing", "bleeding"),
        ("Lightbender Pouncer", "Illusory", "dazed"),
        ("Basilisk", "Petrifying", "restrained"),
        ("Basilisk Tonguesnapper", "Wink", "dazed"),
        ("Wyvern Lurker", "Acidic", "weakened"),
        ("Lizardfolk Skyterror", "Poison", "weakened"),
        ("Gnoll Marauder", '"Iron Jaws (test)"', "bleeding"),
    ],
)
def test_a_beasts_rider_ends_with_its_condition(name, ability, condition):
    bout = acting(name)
    bout.do(f'use "{name}" {ability} Ada --tier 2')
    assert len(bout.effects("Ada")) > 1
    bout.do(f"clear {condition} Ada")
    assert not bout.effects("Ada")


@pytest.mark.parametrize("status", ["marked", "judged"])
@pytest.mark.parametrize(
    ("name", "ability"), [("Time Raider Tyrannis", "Stick"), ("High Elf Ordinator", "Fountains")]
)
def test_the_one_effect_that_ends_may_be_a_mark_or_a_judgment(name, ability, status):
    bout = facing(name)
    bout.do(f"condition {status} Pal", "condition prone Pal", f"use X {ability} Pal", f'take "End {status}"')
    assert bout.effects("Pal") == ["prone"]
    assert "End prone" not in bout.offers
