from tests.features.steps import acting


def test_one_who_is_slid_may_enter_the_slime():
    bout = acting("Xorannox the Tyract")
    bout.do("use Xor Slime", "use Xor Toothful Ada --tier 1", "take slime")
    assert "fire weakness 5" in bout.effects("Ada")


def test_the_dazed_cannot_be_compelled_to_strike():
    bout = acting("Compulsion Eye")
    bout.do("condition dazed Ada", "use Comp Compulsion Ada --tier 1")
    assert "Free Strike" not in bout.offers


def test_panoptibeam_is_for_eyestalks_alone():
    bout = acting("Xorannox the Tyract", "Mover Eye", "Bale Eye", who="Ada")
    bout.do("use Xor Panoptibeam")
    assert "Telekinetic Beam" in bout.offers and "Wilting Visions" not in bout.offers


def test_an_explosion_kills_only_the_minions_in_it():
    bout = acting("Demolition", "Gnoll Wildling")
    bout.do("use Demolition Explosion Gnoll*2 --tier 3 --force")
    assert bout.health("Gnoll Wildling") == [10]


def test_a_belch_spares_allies():
    bout = acting("Xorannox the Tyract")
    bout.do("use Xor Gas Ada Pal")
    assert (bout.effects("Ada"), bout.effects("Pal")) == (["weakened"], [])


def test_necrotic_bleeding_kills_after_the_eye_is_dead_but_a_sword_does_not():
    bout = acting("Necrotic Eye")
    bout.do(
        "set Ada health 19", "set Bo health 19", "use Nec Necro Ada --tier 2", "use Nec Necro Bo --tier 2"
    )
    bout.do("damage 99 Nec", "use Pal Sword Bo --tier 1")
    assert "Necrotic bleeding" not in bout.offers
    bout.do("next Ada", "use Ada Sword Pal --tier 1", "roll 6")
    assert "Ada is dead" in bout.do("take Necrotic")


def test_an_opportunity_attack_leaves_the_barrier_up():
    bout = acting("Toxic Eye", who="Ada")
    bout.do("use Toxic Free Ada", "damage 16 Toxic", "next Toxic", "use Toxic Free Ada", "damage 2 Toxic")
    assert bout.health("Toxic Eye") == [27]


def test_a_charm_is_over_with_the_turn():
    bout = acting("Compulsion Eye")
    bout.do("use Comp Compulsion Ada --tier 1", "next Ada")
    assert not bout.effects("Ada") and "Free Strike" not in bout.offers


def test_a_collision_makes_nobody_cower():
    bout = acting("Xorannox the Tyract", who="Ada")
    bout.do("slam Xor 3")
    assert "Cower!" not in bout.offers
