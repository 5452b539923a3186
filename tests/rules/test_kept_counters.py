from tests.rules.with_rules import Fight

BOG = """
rules: draw-steel
heroes:
  - {name: Ada, health: 30}
  - {name: Bo, health: 30, rules: [{name: Alert, do: wins initiative on 3}]}
foes:
  - name: Leech
    health: 20
    counters: [rot, slime]
    conditions:
      - {name: rotting, keeps: [rot]}
      - {name: cursed, outlasts_respite: true, counters: [rot], rules: [{when: turn end, do: +1 rot}]}
    abilities:
      - {name: Bite, effect: +2 rot; +1 slime}
      - {name: Curse, effect: cursed}
"""
AGAIN = ("add Rat --health 5", "start")


def counters(*commands):
    fight = Fight(BOG, "start", *commands)
    return [fight[name]["counters"] for name in ("Ada", "Bo")]


def test_a_kept_counter_lasts_through_fights_without_its_source():
    assert counters("use Leech Bite Ada", "end", *AGAIN, "end") == [{"rot": 2}, {}]


def test_it_ends_with_its_keeper():
    assert counters("use Leech Bite Ada Bo", "end", "clear rotting Ada") == [{}, {"rot": 2}]


def test_a_respite_ends_it_but_for_a_lasting_condition_that_declares_it():
    assert counters("use Leech Bite Ada Bo", "use Leech Curse Bo", "end", "respite") == [{}, {"rot": 2}]


def test_a_borne_condition_declares_its_counter():
    assert counters("use Leech Curse Bo", "end", *AGAIN, "next Bo", "done") == [{}, {"rot": 1}]


def test_only_the_counters_that_end_are_named():
    assert "Ada had slime 1. Counters end" in Fight(BOG, "start", "use Leech Bite Ada").do("end")


def test_a_hero_who_is_there_may_win_initiative_on_less():
    fight = Fight(BOG)
    assert "The players pick who goes first (Bo's Alert)." in fight.do("initiative --roll 3")
    assert "The players pick who goes first." in fight.do("initiative --roll 6")
    assert "The Director picks" in fight.do("initiative --roll 2")
    assert "The Director picks" in fight.do("damage 99 Bo", "initiative --roll 5")
