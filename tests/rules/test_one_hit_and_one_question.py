"""A hit is one hit in all its parts, and an offer does only what it asked about."""

import pytest

from tests.rules.with_rules import Fight


def fight(rules, trait="", *commands):
    text = f"""
    rules: draw-steel
    heroes:
      - name: Ada
        health: 30
        abilities:
          - {{name: Axe, keywords: [melee, strike], effect: 6 cold, rules: [{rules}]}}
          - {{name: Jab, roll: 2, tiers: [1 damage, 2 damage, 3 damage]}}
    foes:
      - {{name: Ogre, health: 50, {trait}}}
      - {{name: Rat, minion: true, count: 4, health: 3, free_strike: 2}}
    """
    return Fight(text, "start", "next Ada", *commands)


@pytest.mark.parametrize(
    ("trait", "lost"),
    [
        ("immunities: {all: 3}", 7),
        ("immunities: {cold: 8}", 2),
        ("weaknesses: {cold: 5}", 15),
        ("weaknesses: {all: 5}", 15),
    ],
)
@pytest.mark.parametrize("rule", ["when: hit", "when: hit, may: true"])
def test_extra_damage_meets_an_immunity_or_a_weakness_once(trait, lost, rule):
    table = fight(f"{{{rule}, do: 4 cold}}", trait, "use Ada Axe Ogre")
    if "may" in rule:
        table.do("take Axe")
    assert table.health("Ogre") == [50 - lost]


def test_damage_that_names_its_recipient_is_a_hit_of_its_own():
    table = fight("{when: landed, to: targets, do: 4 cold}", "immunities: {all: 3}", "use Ada Axe Ogre")
    assert table.health("Ogre") == [46]


def test_extra_damage_is_halved_with_its_hit_and_sets_nothing_off_again():
    trait = "rules: [{name: Spite, when: damaged, to: other, do: 1 damage}]"
    table = fight("{when: hit, may: true, do: 4 fire}", trait, "use Ada Axe Ogre --half", "take Axe")
    assert table.health("Ogre", "Ada") == [45, 29]


@pytest.mark.parametrize(
    ("trait", "lost"), [("immunities: {all: 3}", 5), ("immunities: {cold: 3, fire: 3}", 2)]
)
def test_an_immunity_counts_once_in_a_hit_of_two_types(trait, lost):
    assert fight("", trait, 'hit "4 cold and 4 fire damage" Ogre').health("Ogre") == [50 - lost]


def test_more_minions_add_no_damage_to_what_deals_none():
    assert fight("", "", "next Rat", "use Rat Grab Ada*3 --tier 3").health("Ada") == [30]


SPINES = "{name: Spines, when: damaged, to: other, %s}"


def test_each_question_is_an_offer_of_its_own():
    rules = ", ".join(SPINES % it for it in ("if: melee, do: 1 damage", "if: not melee, do: 5 damage"))
    table = fight("", f"rules: [{rules}]", "damage 3 Ogre", "decline Spines", "take Spines")
    assert table.health("Ada") == [25] and "Spines" not in table.offers


def test_what_two_questions_share_happens_once():
    rules = ", ".join(
        SPINES % it for it in ("if: melee, do: 1 damage", "may: true, do: 2 fire", "if: magic, do: 5")
    )
    table = fight("", f"rules: [{rules}]", "damage 3 Ogre")
    assert table.offers.count("Spines") == 2
    table.do("take Spines")
    assert table.health("Ada") == [27] and "Spines" not in table.offers


def test_an_offers_options_go_to_the_ability_that_it_uses():
    trait = """abilities: [{name: Club, roll: 2, tiers: [1 damage, 4 damage, 9 damage]},
        {name: Lash Out, action: reaction, rules: [{when: damaged, to: other, do: use Club}]}]"""
    table = fight("", trait, "use Ada Axe Ogre")
    assert "no use for" not in table.do("take Lash --tier 3")
    assert table.health("Ada") == [21]


def test_an_option_that_an_offer_ignores_is_named():
    table = fight("{may: true, to: targets, do: 4 cold}", "", "use Ada Axe Ogre")
    assert "Axe has no use for --tier here" in table.do("take Axe --tier 3 --half")
    assert table.health("Ogre") == [42]


def test_a_correction_tells_of_its_own_command_though_a_reaction_reaches_further_back():
    trait = "abilities: [{name: Duck, action: reaction, rules: [{when: damaged, do: halve}]}]"
    table = fight("", trait, "use Ada Axe Ogre", "heal 1 Ada", "take Duck")
    assert table.do("insert 2 damage 4 Ada").startswith("Ada 30 → 26")


def test_a_called_hit_on_a_squad_in_its_own_turn_reaches_one_minion():
    table = fight("", "", "next Rat", 'hit "weakened (save ends)" Rat')
    assert [it.minions for it in table.state.find("Rat").effects] == [1]


def test_end_effect_in_other_words_is_no_reminder_at_every_turns_end():
    text = "At the end of their turn, the ogre may suffer 5 to shrug something off."
    trait = f"end_effect: 5, abilities: [{{name: End Effect, action: passive, text: '{text}'}}]"
    assert "shrug" not in fight("", trait, "next Ogre").do("next")


def test_a_built_in_condition_on_the_scene_does_not_fall_on_whoever_was_acting():
    table = fight("", "", "condition unconscious --scene", "condition weakened --scene")
    assert "bane" not in table.do("use Ada Jab Ogre")
