"""How many of a squad's minions a rule reaches, and whether its damage can fell others too."""

from tracker.engine.mechanics.impacts import Survivors
from tracker.engine.rules.book import Held
from tracker.engine.rules.testing import Asking, minions_meant
from tracker.engine.ruleset import Situation
from tracker.model.clauses import Harm, Mend, Shove, Status
from tracker.model.offers import Moment
from tracker.model.rule import OF_AN_ABILITY, Rule

_OF_EACH_MINION = ("turn start", "turn end", "round start", "round end")


def _hurts(rule: Rule) -> bool:
    return any(isinstance(it, Harm) and it.on == "target" for it in rule.parts)


def _marks_it_in_its_turn(rule: Rule, moment: Moment, who: int) -> bool:
    """A squad's turn is that of each of its minions, so a status or a push for the subject is for each."""
    in_its_turn = "subject" in rule.to and who == moment.subject and moment.kind in _OF_EACH_MINION
    for_one = rule.picks or (rule.once and not rule.per)
    kinds = {type(it) for it in rule.parts}
    return in_its_turn and not for_one and bool(kinds & {Status, Shove}) and kinds <= {Status, Shove, Mend}


def bearers(now: Situation, held: Held) -> int | None:
    """Of the condition whose rule it is, where a squad bears that."""
    squad, effect = now[held.owner], held.effect
    if not (effect and squad.minions) or effect in now.state.scene:
        return None
    borne = [it for it in squad.effects if it.name == effect.name] or [effect]
    return min(squad.minions, max(it.minions or squad.minions for it in borne))


def _each_bearer(now: Situation, held: Held, moment: Moment, who: int) -> int | None:
    rule = held.rule
    its_own = who == held.owner and "pick" not in rule.to and moment.kind in _OF_EACH_MINION
    return bearers(now, held) if its_own and _hurts(rule) and not rule.asks_a_number else None


def minions_reached(now: Situation, held: Held, moment: Moment, who: int, picks: bool) -> int | None:
    """Where the GM gave no count. A whole side takes in whole squads, and so does a status from a friend."""
    rule, one = held.rule, now.state.get(who)
    if counted := moment.reach(who).minions:
        return min(counted, one.minions or 0) if one else None
    if not (one and one.minions):
        return None
    if {"allies", "enemies"} & {*rule.to}:
        return minions_meant(Asking(now.state, held, moment, recipient=who), one)
    if _marks_it_in_its_turn(rule, moment, who):
        return minions_meant(Asking(now.state, held, moment, recipient=who), one, "subject")
    friendly = one.side == now[held.owner].side and all(isinstance(it, Status) for it in rule.parts)
    return one.minions if friendly and not picks else _each_bearer(now, held, moment, who)


def is_an_area(now: Situation, held: Held, moment: Moment, who: int, minions: int) -> bool:
    """Minions that are singled out are struck as by any hit, whose damage may fell others too."""
    rule, ability = held.rule, held.ability
    if ability and "area" in ability.keywords:
        return True
    if minions == 1 and isinstance(rule.pick, int):
        return False
    its_targets = moment.kind in OF_AN_ABILITY and {*rule.to} <= {"targets", "other"}
    return not (_hurts(rule) and (rule.singly or its_targets or _each_bearer(now, held, moment, who)))


def must_be_counted(now: Situation, owner: int, rule: Rule, moment: Moment, who: int) -> bool:
    """It harms whichever of a squad's minions are in range, and only the table knows how many those are."""
    if (now[who].minions or 0) < 2 or (rule.once and not rule.per):
        return False
    if not _hurts(rule):
        return (
            bool(rule.ask) and now[owner].side != now[who].side and _marks_it_in_its_turn(rule, moment, who)
        )
    if rule.picks:
        return rule.picks == "any"
    in_its_turn = "subject" in rule.to and who == moment.subject and moment.kind in _OF_EACH_MINION
    attacking = "other" in rule.to and who == moment.other and moment.kind == "damaged" and not rule.changes
    return bool(rule.ask) and (in_its_turn or attacking)


def with_survivors(now: Situation, moment: Moment) -> Moment:
    """An offer is taken later, so the moment keeps how many of those struck have lived."""
    hits = {who: reach.hit for who, reach in moment.reached.items()}
    if (hurt := moment.hurt) is not None:
        hits[hurt] = moment.hit
    left = {who: now.notes(Survivors)[hit] for who, hit in hits.items() if hit in now.notes(Survivors)}
    reached = {who: moment.reach(who).but(survivors=count) for who, count in left.items()}
    return moment.but(reached=moment.reached | reached) if reached else moment


def survivors(held: Held, moment: Moment, who: int) -> int | None:
    """What follows a hit on minions is for those that it struck, and passes to no others when they die."""
    to = {*held.rule.to}
    if moment.kind in OF_AN_ABILITY:
        follows = to <= {"targets", "other"}
    else:
        follows = who == moment.hurt and bool(to) and to <= {"subject", "other"}
    return moment.reach(who).survivors if follows else None


def only_marks(rule: Rule) -> bool:
    """It gives statuses or moves, and so is nothing to the dead."""
    return bool(rule.parts) and all(
        isinstance(it, Shove) or (isinstance(it, Status) and it.on == "target") for it in rule.parts
    )
