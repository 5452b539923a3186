import json

from tracker.model.offers import Moment, Reach


def test_a_moment_that_a_save_kept_as_figures_opens_with_its_fields():
    figures = {"tier": 2, "winded targets": 1, "nth": 3, "chosen link": 9, "potency on others": 1}
    figures |= {"hit on 4": 71, "minions of 4": 2, "potency on 5": -1, "damage only on 5": 1}
    moment = Moment.model_validate_json(json.dumps({"kind": "use", "figures": figures}))
    assert moment.figures == {"tier": 2, "winded targets": 1}
    assert (moment.nth, moment.link, moment.potency_on_others) == (3, 9, 1)
    assert moment.reached == {4: Reach(hit=71, minions=2), 5: Reach(potency=-1, damage_only=True)}


def test_what_is_learnt_of_a_reach_is_stored_whole():
    moment = Moment(kind="use").reaching(4, hit=71, damage_only=True).reaching(4, hit=0, minions=2)
    stored = Moment.model_validate_json(moment.model_dump_json(exclude_defaults=True))
    assert stored.reached == {4: Reach(hit=71, minions=2, damage_only=True)}
