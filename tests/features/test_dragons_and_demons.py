"""Dragons, demons, devils, draconians and the winged and stony beasts."""

from tests.features.bestiary import Bout


def fight(*names, then=()):
    bout = Bout(*names)
    bout.do("start foes", "malice 50", *then)
    return bout


def malice(bout):
    return bout.state.count("malice")


def test_the_gloom_dragons_fog_conceals_it_from_strikes_only():
    bout = fight("Gloom Dragon")
    bout.do("use Ada Sword Gloom --roll 12", "use Bo Boom Gloom --roll 12")
    assert bout.health("Gloom Dragon") == [350 - 4 - 8]


def test_the_fog_adds_to_the_breath_before_its_seal_lands():
    bout = fight("Gloom Dragon", then=["use Gloom Breath Ada Bo --tier 1", "take Feeding"])
    assert bout.health("Ada", "Bo") == [183, 183]


def test_only_those_whom_the_magnet_moves_are_held():
    bout = fight("Crucible Dragon", then=["set Ada stability 2", "next Ada --force", "take Magnet"])
    assert bout.effects("Ada") == []
    bout.do("next Bo --force", "take Magnet")
    assert bout.effects("Bo") == ["magnetized"]


def test_the_crucible_dragon_scalds_named_targets_and_stays_up_over_nobody():
    bout = fight("Crucible Dragon", then=["next Cru", "use Cru Thermo Ada", "take Heat"])
    bout.do("next Ada", "next Pal", "next Bo", "next Cru", "next Pal")
    assert (bout.state.round, bout.effects("Crucible Dragon"), bout.health("Ada")) == (2, ["aloft"], [193])


def test_an_earlier_fall_earns_the_hammer_no_free_strike():
    bout = fight("Crucible Dragon", then=["use Cru Slag Ada --tier 1", "condition prone Ada --source Cru"])
    bout.do("use Cru Forge Ada --tier 1 --potency -9")
    assert "Forge Hammer Tail Slam" not in bout.offers


def test_a_deathcount_kills_as_it_runs_out_and_is_bargained_over_only_if_there_is_one():
    bout = fight("Omen Dragon", then=["next Omen"])
    assert "Death or Victory" not in bout.offers
    bout.do("set Ada deathcount 1", "set Bo deathcount 2", "done")
    bout.do('take "Deathcount ticks"', 'take "Deathcount runs out"')
    assert (bout["Ada"]["state"], bout.health("Bo")) == ("dead", [200])


def test_the_thorn_dragon_gains_only_for_those_pulled():
    bout = fight("Thorn Dragon", then=["use Thorn Virulent Ada --tier 1", "use Thorn Invest Ada Bo"])
    assert "0 → 5" in bout.do("take Invest --number 1")


def test_the_thicket_poisons_everyone_in_a_lair():
    bout = fight("Thorn Dragon", then=["use Thorn Malign", 'take "Its lair"', "next Ada --force"])
    assert 197 <= bout["Ada"]["health"] <= 199


def test_the_meteor_dragon_ignores_banes_against_the_clawed_alone():
    bout = fight("Meteor Dragon", then=["next Met", "take Crescent Ada", "condition weakened Met"])
    bout.do("use Met Cosmic Ada Bo --roll 7")
    assert bout.health("Ada", "Bo") == [200 - 10 - 21, 200 - 15]


def test_a_fiktin_stays_hidden_until_it_next_acts():
    bout = fight("Fiktin", then=["next Fik", "use Fik Aggressive", "next Ada"])
    assert "hiding" in bout.effects("Fiktin")
    bout.do("use Fik Violent Ada --tier 1", "take Violent")
    assert (bout.health("Ada"), bout.effects("Fiktin")) == ([191], [])


def test_greed_ends_only_what_a_save_would():
    bout = fight("Aurumvas", then=['hit "slowed (EoT)" Aur --source Ada', 'use Aur "Greed Is"'])
    assert bout.effects("Aurumvas") == ["slowed"]


def test_aurumvas_absorbs_no_soul_of_his_own():
    assert "Absorb Soul" not in fight("Aurumvas", then=["damage 999 Aur"]).offers


def test_bullying_kills_one_minion_and_spurs_the_rest_of_its_squad():
    bout = fight("Chorogaunt", "Pitling", then=["use Choro Bully Pit", "use Pit Spit Bo --tier 1"])
    assert bout.health("Pitling", "Bo") == [9, 195]


def test_pain_adds_to_the_chorogaunts_tones():
    bout = fight("Chorogaunt", then=["use Ada Sword Choro --tier 1", 'take "I Thrive"'])
    bout.do("use Choro Frightening Ada", 'take "Frightening Tones (damage)"')
    assert bout.health("Ada") == [192]


def test_soulburn_lasts_through_a_group_and_no_longer():
    bout = fight("Ruinant", "Pitling", then=["next Rui", "use Rui Soulburn", "next Pit --force"])
    bout.do("use Pit Spit Bo --roll 5", "take soulburn", "next Ada --force")
    assert (bout.health("Bo"), bout.state.scene) == ([196], ())


def test_salt_spares_the_unhurt():
    bout = fight("Ruinant", then=["damage 1 Ada", "use Rui Salt Ada Bo --tier 3"])
    assert bout.health("Ada", "Bo") == [196, 200]


def test_an_earlier_restraint_is_not_slid():
    bout = fight("Izyak", then=["use Izyak Nostalgic Ada --tier 1"])
    assert (
        "slide 6" not in bout.do("use Izyak Nostalgic Ada --tier 1 --potency -9 --spend").split("Reminder")[0]
    )


def test_pulling_the_stinger_leaves_other_bleeding():
    bout = fight("Soulraker Praetorian", then=["use Soul Barbed Ada --tier 3", "use Ada Escape --tier 3"])
    bout.do("take Stinging", "condition bleeding Ada --source Pal", "next Ada --force", "take stinger")
    assert bout.effects("Ada") == ["bleeding"]


def test_a_fangling_bites_whoever_grabs_it():
    bout = fight("Fangling", then=["condition grabbed Fang --source Bo", "take Made"])
    assert bout.health("Bo") == [198]


def test_a_flare_ignores_immunity_at_its_best_only():
    bout = fight("Optacus", then=['hit "fire immunity 5" Ada Bo'])
    bout.do("use Opt Optical Ada --tier 3", "use Opt Optical Bo --tier 2")
    assert bout.health("Ada", "Bo") == [190, 197]


def test_the_jurists_fire_ignores_immunity_and_its_slide_heeds_potency():
    bout = fight("Devil Jurist", then=['hit "fire immunity 5" Ada', "use Devil Fire Ada --tier 1"])
    assert bout.health("Ada") == [190]
    told = bout.do("use Devil Dismissal Ada Bo --tier 1 --potency Bo=-9")
    assert "Ada: slide 4" in told and "Bo: slide 1" in told


def test_the_pike_adds_to_both_targets():
    bout = fight("Devil Legate", then=['use Devil "Infernal Pike" Ada Bo --tier 1', "take Infernal"])
    assert bout.health("Ada", "Bo") == [188, 188]


def test_a_decree_brings_one_out_of_hiding():
    bout = fight("Devil High Judge", then=["condition hiding Ada", "use Devil Infernal Ada --tier 1"])
    assert bout.effects("Ada") == ["decreed"]


def test_acid_adds_to_the_skewers_line():
    bout = fight("Locratix the Morningstar", then=["use Loc Acidic Ada --tier 1"])
    bout.do("use Loc Skewer Bo --tier 1", "take Skewer Ada Pal")
    assert bout.health("Ada", "Pal") == [200 - 7 - 12, 194]


def test_an_ice_mine_goes_off_once():
    bout = fight("Lydixavus the Deadeye", then=["use Lyd Parting", "next Bo --force", "take ice Bo --tier 1"])
    assert (bout.health("Bo"), bout.state.scene) == ([193], ())


def test_the_stench_takes_no_temporary_stamina():
    bout = fight("Myxovidan the Sintaker", then=["damage 9 Ada", "temp 5 Ada"])
    bout.do("heal 5 Ada", "take Stench")
    assert (bout.health("Ada"), bout.state.find("Ada").temp) == ([193], 5)


def test_the_stingers_acid_is_one_targets_and_part_of_the_hit():
    bout = fight("Wyvern Lurker", then=["use Wyv Agonizing Ada Bo --tier 1 --spend"])
    assert "counted in the hit" in bout.do("take Agonizing Bo")
    assert (bout.health("Ada", "Bo"), "Agonizing Stinger" in bout.offers) == ([191, 185], False)


def test_fury_boils_in_a_wyvern_that_comes_later():
    bout = fight("Wyvern Lurker", "Wyvern Predator", then=['set "Wyvern P" waiting yes'])
    bout.do('use "Wyvern L" Boiling', 'arrive "Wyvern P"')
    assert "double edge" in bout.do('use "Wyvern Predator" Sedating Ada --roll 5')


def test_resisted_mimicry_is_refunded_and_still_counts():
    bout = fight("Manticore", then=["use Man Uncanny Ada --potency -9"])
    assert malice(bout) == 50
    assert "-2 potency" in bout.do("use Man Uncanny Ada --force")


def test_barbs_can_be_laid_on_empty_ground():
    assert [it.name for it in fight("Manticore", then=["use Man Barrage"]).state.scene] == ["barbs"]


def test_thrashing_shoves_one_and_flings_the_other_further_for_its_size():
    bout = fight("Striped Condor Griffon", then=["use Striped Violent Ada Bo --tier 3"])
    told = bout.do("take Violent Ada", "take Violent")
    assert "Ada: push 3" in told and "Bo: vertical push 4" in told


def test_cutting_away_stone_leaves_another_restraint():
    bout = fight(
        "Basilisk", then=["use Bas Petrifying Ada --tier 1", "condition restrained Ada --source Pal"]
    )
    bout.do("use Bas Cut Ada")
    assert (bout.health("Ada"), bout.effects("Ada")) == ([192], ["restrained"])


def test_a_wink_takes_edges_away():
    bout = fight("Basilisk Tonguesnapper", then=["use Bas Wink Bo --tier 1"])
    bout.do("use Bo Zap Bas --roll 10 --edges 1")
    assert bout.health("Basilisk Tonguesnapper") == [36]


def test_the_ram_answers_its_own_tier_of_a_strike_on_two():
    bout = fight("Chimera", then=["use Ada Sword Chi Pal --roll 10 --edges Pal=1", "take Ram --tier 1"])
    assert bout.health("Ada") == [194]


def test_soured_poison_is_for_those_whom_the_spike_weakened():
    bout = fight("Manticore", then=['use Man "Tail Spike" Ada --tier 2', "use Man Debilitating"])
    bout.do("condition weakened Bo --source Man", "next Bo --force", "next Ada --force")
    assert bout.health("Ada", "Bo") == [200 - 15 - 3, 200]


def test_a_notary_spurs_no_minion():
    assert "Importunity" not in fight("Devil Notary", then=["use Devil Importunity Ada --tier 1"]).offers
