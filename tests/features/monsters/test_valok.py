import pytest

from tests.features.steps import acting, lost, turn


def test_a_valok_that_does_not_wait_chooses_its_target():
    bout = acting("Servok Miner")
    bout.do('use Servok "I Was Not"', "done", "next Ada", "done", "take not Servok")
    assert bout.health("Ada", "Bo") == [200, 200]
    bout.do("take Free Bo")
    assert bout["Ada"]["health"] == 200 > bout["Bo"]["health"]


def test_a_bodyguard_who_is_already_a_target_is_hit_once():
    bout = acting("Multivok Bodyguard", who="Ada")
    bout.do("use Ada Boom Multivok Pal --roll 18", 'take "Valiar Cloak"')
    assert bout.health("Multivok Bodyguard", "Pal") == [236, 200]


def test_valiar_might_comes_up_when_a_player_calls_the_damage():
    bout = acting("Multivok Bodyguard", who="Ada")
    assert "Valiar Might" in bout.do("damage 12 Multivok")
    assert "Valiar Might" not in bout.do(
        "next Bo --force", "condition weakened Multivok", "damage 12 Multivok"
    )


def test_a_magnetic_pull_leaves_what_is_too_big():
    bout = acting("Multivok Bodyguard")
    told = bout.do("set Ada size 4", "use Multivok Magnetic Ada Bo")
    assert "Ada: pull" not in told and "Bo: pull 15" in told


def test_a_targeting_beam_ends_with_its_slowing():
    bout = acting("Multivok Chief")
    bout.do("use Multivok Targeting Ada --tier 1", "clear slowed Ada")
    assert not bout.effects("Ada")


@pytest.mark.parametrize(
    "commands",
    [
        ['hit "fire weakness 3 (save ends)" Pal', "use Multivok Quick Pal"],
        ['hit "5 damage; fire weakness 3 (save ends)" Pal', "take Quick"],
        ['hit "fire weakness 3 (save ends)" Pal', "take Quick"],
        ['hit "prone and can\'t stand (EoT)" Pal', "take Quick"],
        ['hit "5 damage; slowed (save ends)" Pal', "take Quick"],
    ],
)
def test_a_quick_shield_reaches_the_ally_alone_whatever_ails_it(commands):
    bout = acting("Multivok Chief", who="Ada")
    told = bout.do(*commands)
    assert "Pal temporary health 0 → 15" in told and "Chief temporary" not in told
    assert "Quick Shield" not in bout.offers


def test_overdrive_takes_in_a_latecomer():
    bout = acting("Multivok Chief", "Servok Miner", who="Multivok")
    bout.do("set Servok waiting yes", "use Multivok Rapid", "arrive Servok", "use Servok Drill Ada --tier 1")
    assert lost(bout, "Ada") == 18


def test_the_targeting_beam_helps_only_while_it_slows():
    bout = acting("Multivok Chief")
    bout.do("use Multivok Targeting Ada --tier 1")
    assert "double edge" in bout.do("use Multivok Pneumatic Ada --roll 5")
    assert "double edge" not in bout.do("clear slowed Ada", "use Multivok Pneumatic Ada --roll 5")


def test_maintenance_is_offered_only_for_a_hurt_servok():
    bout = acting("Multivok Chief", "Servok Miner", who="Multivok")
    assert "Multivok Maintenance" not in bout.offers
    bout.do("damage 20 Servok Pal")
    turn(bout, "Multivok")
    bout.do("take Multivok")
    assert (lost(bout, "Servok Miner"), lost(bout, "Pal")) == (5, 20)


def test_a_magnetic_pull_heeds_a_change_of_potency():
    bout = acting("Multivok Bodyguard")
    told = bout.do("set Ada might 3", "set Bo might 3", "use Multivok Magnetic Ada Bo --potency Ada=1")
    assert "Ada: pull 15" in told and "Bo: pull 8" in told


def test_overdrives_add_up_and_end_only_what_a_save_would():
    bout = acting("Multivok Chief", "Servok Miner", who="Multivok")
    bout.do("condition slowed Servok --until eot", "condition weakened Servok --until save")
    bout.do("use Multivok Rapid", "use Servok Rapid --force", "use Servok Drill Ada --tier 1")
    assert (lost(bout, "Ada"), bout.effects("Servok Miner")) == (23, ["slowed"])


def test_a_quick_shield_is_not_offered_for_what_has_no_end():
    bout = acting("Multivok Chief", who="Ada")
    bout.do("condition weakened Multivok")
    assert "Quick Shield" not in bout.offers


def test_a_repeater_is_for_the_valok_that_is_named():
    bout = acting("Multivok Chief", "Servok Miner", then=["take Repeater Servok"])
    strike = "use Multivok Targeting Ada --tier 1"
    assert "already taken" in bout.do(strike, strike)
    turn(bout, "Servok Miner")
    drill = "use Servok Drill Bo --tier 1"
    assert "already taken" not in bout.do(drill, drill)
    assert "already taken" in bout.do(drill)


def test_a_latecomers_overdrive_adds_to_that_of_the_fallen():
    bout = acting("Multivok Chief", then=["take Rapid", 'add "Servok Miner"', "damage 999 Multivok"])
    turn(bout, "Servok Miner")
    bout.do("take Rapid", "use Servok Drill Ada --tier 1")
    assert lost(bout, "Ada") == 23


def test_a_magnetic_pull_strikes_only_its_targets():
    bout = acting("Multivok Bodyguard", then=["use Multivok Magnetic Ada"])
    bout.rejects("take Magnetic Bo", "is for Ada")
    bout.do("take Magnetic Ada")
    assert lost(bout, "Ada") == 9


def test_who_cannot_be_slowed_is_not_painted():
    bout = acting("Multivok Chief", then=['hit "immune slowed" Ada', "use Multivok Targeting Ada --tier 1"])
    assert bout.effects("Ada") == ["immune slowed"]


@pytest.mark.parametrize(
    ("name", "answer"), [("Servok Builder", "Sputter"), ("Servok War Engine", "Quick Blast")]
)
def test_a_servok_answers_a_hit_but_no_fall(name, answer):
    bout = acting(name, who="Ada", then=["fall Servok 8"])
    assert answer not in bout.offers
    bout.do("damage 4 Servok")
    assert answer in bout.offers


def test_a_bodyguard_in_an_area_does_not_cloak_a_whole_squad():
    bout = acting("Multivok Bodyguard", who="Ada", then=["add Rat --minion --health 20 --count 4"])
    bout.do("use Ada Boom Rat*3 Multivok --roll 18")
    assert "Valiar Cloak" not in bout.offers
    bout.do("undo", "use Ada Zap Rat Multivok --roll 18", 'take "Valiar Cloak"')
    assert bout.health("Rat") == [80]
