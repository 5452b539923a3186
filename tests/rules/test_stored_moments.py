from tracker.model.offers import Moment, Reach


def test_what_is_learnt_of_a_reach_is_stored_whole():
    moment = Moment(kind="use").reaching(4, hit=71, damage_only=True).reaching(4, hit=0, minions=2)
    stored = Moment.model_validate_json(moment.model_dump_json(exclude_defaults=True))
    assert stored.reached == {4: Reach(hit=71, minions=2, damage_only=True)}
