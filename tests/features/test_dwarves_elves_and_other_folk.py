from tests.features.bestiary import Bout


def acting(*names):
    bout = Bout(*names)
    bout.do("start", "malice 40", f'next "{names[0]}" --force')
    return bout


def turn_of(bout, name):
    bout.do("done")
    while bout.pending:
        bout.do("skip")
    return bout.do(f'next "{name}" --force')


def new_round(bout):
    bout.do("done")
    waiting = [one.name for one in bout.state.combatants.values() if not bout.state.acted.get(one.id)]
    number = bout.state.round
    bout.do(*(f'skip "{name}"' for name in waiting))
    if bout.state.round == number:
        bout.do("next Pal --force")


def scene(bout):
    return [effect.name for effect in bout.state.scene]


def test_a_larger_breaching_charge_can_break_two_materials():
    bout = acting("Dwarf Gunner")
    bout.do("use Dwarf Breaching --cost 6", 'take "Breaching Charge (stone)" Ada')
    bout.do('take "Breaching Charge (wood)" Bo')
    assert bout.health("Ada", "Bo") == [194, 197]


def test_the_winch_asks_who_restrained_a_target_before_it_pulls():
    bout = acting("Dwarf Reel Winch")
    bout.do("condition restrained Ada --source Pal")
    assert "pull" not in bout.do('use Dwarf "Reel Them In" Ada')
    assert "pull 10" in bout.do("take Reel")


def test_the_quota_is_only_for_one_already_held():
    bout = acting("Dwarf Reel Winch")
    bout.do('use Dwarf "Snaring Crossbow" Ada --tier 1')
    assert bout.effects("Ada") == ["slowed"]
    bout.do('use Dwarf "Snaring Crossbow" Ada --tier 1')
    assert bout.effects("Ada") == ["restrained"]


def test_blood_haze_lifts_as_the_next_round_ends():
    bout = acting("High Elf Bloodletter")
    bout.do('use High "Blood Haze"')
    new_round(bout)
    assert scene(bout) == ["blood haze"]
    bout.do("next Ada --force")
    new_round(bout)
    assert scene(bout) == []


def test_the_kiss_of_death_kills_one_minion():
    bout = acting("High Elf Deathtouch", "Soot Crow")
    bout.do("use High Kiss Soot")
    turn_of(bout, "Soot Crow")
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


def test_a_brush_stalker_frightens_nobody_once_dead():
    bout = acting("Brush Stalker", "Clawfish")
    turn_of(bout, "Clawfish")
    bout.do("take Wyrd", "damage 99 Brush")
    assert bout.effects("Clawfish") == []


def test_the_slide_of_regrowth_can_end_in_its_snare():
    bout = acting("Wode Elf Sentry")
    bout.do("use Wode Punishing", "use Wode Tracer Ada --tier 1", 'take "Regrowth slide"')
    bout.do('take "Regrowth snare"')
    assert bout.effects("Ada") == ["restrained"]


def test_the_plague_of_frogs_leaves_out_allies_who_are_not_named():
    bout = acting("Angulotl Daybringer")
    bout.do("use Angulotl Plague")
    assert bout.offers.count("Free Strike") == 1


def test_a_bubble_outlives_its_maker():
    bout = acting("Angulotl Wave")
    bout.do("use Angulotl Noxious", "damage 99 Angulotl", "next Ada --force")
    assert "noxious bubble" in bout.offers


def test_the_daybringers_end_effect_takes_what_a_save_ends():
    bout = acting("Angulotl Daybringer")
    bout.do('hit "slowed (save ends); dazed (next turn)" Angulotl --source Ada', "done")
    bout.do('take "End Effect (damage)"')
    assert bout.effects("Angulotl Daybringer") == ["dazed"]


def test_a_pinning_pilum_restrains_until_the_same_save():
    bout = acting("Kobold Centurion")
    bout.do("use Kobold Pilum Ada --tier 1 --spend")
    assert bout.effects("Ada") == ["weakened", "restrained"]
    turn_of(bout, "Ada")
    bout.do("done", "roll 9")
    assert bout.effects("Ada") == []


def test_a_save_against_the_net_puts_out_its_fire():
    bout = acting("Kobold Venator")
    bout.do("use Kobold Dolabra Ada --tier 3 --spend")
    turn_of(bout, "Ada")
    bout.do("done", "roll 9")
    assert (bout.health("Ada"), bout.effects("Ada")) == ([191], [])


def test_the_venators_disguise_goes_with_any_main_action():
    bout = acting("Kobold Venator")
    bout.do('use Kobold "Free Strike" Ada')
    assert "edge" not in bout.do("use Kobold Dolabra Ada --roll 5")


def test_a_gummy_brick_can_hide_again():
    bout = acting("Trained Gummy Brick")
    bout.do("use Trained Engulf Ada --tier 1", "use Trained Hide")
    assert "hiding" in bout.effects("Trained Gummy Brick")


def test_the_psi_cage_catches_allies_of_other_kinds():
    bout = acting("Time Raider Helix")
    bout.do("use Time Psi-Cage", 'hit "automatic tier 1 on tests (encounter)" Pal')
    new_round(bout)
    assert bout.health("Pal") == [190]


def test_one_tail_ends_one_condition():
    bout = acting("Lizardfolk Bloodeye")
    bout.do('hit "prone; slowed (save ends)" Lizardfolk', "take Reptilian")
    assert "Reptilian Escape" not in bout.offers


def test_each_minion_has_a_tail_of_its_own():
    bout = acting("Lizardfolk Grunt")
    bout.do("hit prone Lizardfolk", "take Reptilian", "hit prone Lizardfolk", "take Reptilian")
    assert bout.effects("Lizardfolk Grunt") == []


def test_a_death_roll_leaves_anothers_grab():
    bout = acting("Lizardfolk Deathrex")
    bout.do("condition grabbed Ada --source Pal", "use Lizardfolk Death Ada --tier 1")
    assert "grabbed" in bout.effects("Ada")


def test_the_deathrex_shares_in_its_own_thrashing():
    bout = acting("Lizardfolk Deathrex")
    bout.do("use Lizardfolk Thresher Pal")
    assert bout.effects("Lizardfolk Deathrex") == bout.effects("Pal") == ["thrashing"]


def test_a_water_pit_leaves_what_no_save_ends():
    bout = acting("Lizardfolk Bloodeye")
    bout.do('hit "dazed (next turn)" Lizardfolk --source Ada', 'use Lizardfolk "Water Pit" --force')
    bout.do('take "Water Pit (dip)"')
    assert bout.effects("Lizardfolk Bloodeye") == ["dazed"]


def test_damage_ends_only_the_manes_own_daze():
    bout = acting("Lightbender")
    bout.do('hit "dazed (EoT)" Ada --source Pal', "use Lightbender Hypnotic Ada --tier 1", "damage 1 Ada")
    assert bout.effects("Ada") == ["dazed"]


def test_a_pounce_that_is_resisted_earns_no_strike_on_one_felled_before():
    bout = acting("Lightbender Pouncer")
    bout.do("use Lightbender Pounce Ada --tier 2", "take Pounce")
    bout.do("use Lightbender Pounce Ada --tier 2 --potency -9")
    assert "Pounce" not in bout.offers


def test_the_tomes_condition_follows_its_damage_type():
    bout = acting("High Elf Orbweaver")
    bout.do("use High Gift Ada --tier 2 --type poison")
    assert bout.effects("Ada") == ["weakened"]
    assert "Cold and slowed" not in bout.offers
