"""Ways to open a bout, to move it on, and to read it."""

from tests.features.bestiary import CHOOSY, Bout, published, who_has
from tests.library.test_real_files import FORGE
from tracker.model.commands import Add
from tracker.model.encounter import Recruit


def begun(*names, malice=50, then=(), **edition):
    """The foes go first, with Malice to spend. Nobody has taken a turn."""
    bout = Bout(*names, **edition)
    bout.do("start foes", f"malice {malice}", *then)
    return bout


def acting(*names, who=None, then=(), **options):
    """Begun, and in the turn of `who`, or else of the first named."""
    bout = begun(*names, **options)
    who = who or next(it.name for it in bout.state.combatants.values() if it.name.startswith(names[0]))
    bout.do(f'next "{who}" --force', *then)
    return bout


def facing(*names, malice=None, **edition):
    """The heroes go first, and it is Ada's turn."""
    bout = Bout(*names, **edition)
    bout.do("start heroes")
    if malice is not None:
        bout.do(f"malice {malice}")
    bout.do("next Ada")
    return bout


def pregens(*names, source=FORGE):
    """Heroes under their own names, who go first."""
    bout = Bout(*names, source=source)
    bout.do("track", "start heroes")
    return bout


def party(name, *followers, resource=20, source=CHOOSY):
    """The hero is called Hero. With no resource, the player keeps the count. Not yet started."""
    bout, library = Bout(name, source=source), published(source)
    for follower in followers:
        sheets = (library.sheet(it) for it in library.search(follower) if it.name == follower)
        sheet = next(it for it in sheets if it.master == name)
        bout.save.execute(Add(recruits=(Recruit(sheet=sheet, side="heroes"),)))
    bout.do(f'set "{name}" name Hero')
    if resource is not None:
        bout.do("track", f"set Hero resource {resource}")
    return bout


def started(name, *followers):
    bout = party(name, *followers)
    bout.do("start")
    return bout


def hero_acting(name, *followers, resource=12, then=(), source=CHOOSY):
    """A party in Hero's first turn, with just so much of their resource."""
    bout = party(name, *followers, resource=resource, source=source)
    bout.do("start heroes")
    turns(bout, "Hero")
    if resource is not None:
        bout.do(f"set Hero resource ={resource}")
    bout.do(*then)
    return bout


def with_feature(feature, resource=9, source=CHOOSY):
    """In the turn of Hero, who has it. The resource is tracked only once that turn has begun."""
    bout = hero_acting(who_has(feature, source), resource=None, source=source)
    if resource is not None:
        bout.do("track", f"set Hero resource {resource}")
    return bout


def settle(bout, answer="roll 1"):
    """Gives the one answer to every open question."""
    said = ""
    while bout.pending:
        said += bout.do(answer)
    return said


def turn(bout, who):
    """Ends this turn, skipping its questions, and begins another's."""
    settle(bout, "skip")
    bout.do("done")
    settle(bout, "skip")
    return bout.do(f'next "{who}" --force')


def turns(bout, *names, answer="roll 1"):
    """Begins the turn of each, and answers what that asks."""
    return "".join(bout.do(f"next {name} --force") + settle(bout, answer) for name in names)


def next_round(bout):
    """All who are waiting take their turns, and Pal begins the next round."""
    number = bout.state.round
    for one in list(bout.state.combatants.values()):
        if not (one.dead or bout.state.acted.get(one.id) or bout.state.active == one.id):
            bout.do(f'next "{one.name}" --force')
    bout.do("next Pal --force")
    assert bout.state.round == number + 1


def skip_to_next_round(bout):
    """All who are waiting lose their turns."""
    bout.do("done")
    waiting = [one.name for one in bout.state.combatants.values() if not bout.state.acted.get(one.id)]
    number = bout.state.round
    bout.do(*(f'skip "{name}"' for name in waiting))
    if bout.state.round == number:
        bout.do("next Pal --force")


def lost(bout, name):
    return bout[name]["max_health"] - bout[name]["health"]


def lost_to(bout, name, command):
    before = bout[name]["health"]
    bout.do(command)
    return before - bout[name]["health"]


def malice(bout):
    return bout.state.count("malice")


def scene(bout):
    return [effect.name for effect in bout.state.scene]


def sourced_effects(bout, name):
    return [(it["name"], it["source"]) for it in bout[name]["effects"]]
