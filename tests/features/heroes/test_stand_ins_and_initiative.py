from tests.features.bestiary import MORE_HEROES, Bout, who_has
from tests.features.steps import party


def test_an_infernal_contract_wins_initiative_from_four():
    bout = Bout(who_has("Infernal Contract Benefit", MORE_HEROES), source=MORE_HEROES)
    assert "The players pick" in bout.do("initiative --roll 4")
    assert "The Director picks" in bout.do("initiative --roll 3")


def test_a_leader_takes_a_minions_damage_with_its_type():
    bout = party(who_has("Leader Formation", MORE_HEROES), source=MORE_HEROES)
    bout.do("start", 'use Hero "Call Skeleton"', 'condition "sonic weakness 5" Hero')
    squad, before = next(it for it in bout.state.side("heroes") if it.minions), bout["Hero"]["health"]
    bout.do(f'damage 1 "{squad.name}" --type sonic', 'take "Leader Formation" --number 1')
    assert bout.health("Hero", squad.name) == [before - 6, squad.health]


def test_a_leader_takes_an_areas_damage_for_one_minion_at_a_time():
    bout = party(who_has("Leader Formation", MORE_HEROES), source=MORE_HEROES)
    bout.do("start", 'use Hero "Call Skeleton" --cost 4', "next Ada --force")
    before = bout["Hero"]["health"]
    bout.do("use Ada Boom Skeleton*3 --tier 1")
    for spared in (1, 2):
        bout.do('take "Leader Formation (one)"')
        assert bout.health("Hero", "Skeleton") == [before - 4 * spared, 2 + 2 * spared]
