"""The modifiers that bear on a roll or a hit: from statuses, and from rules that hold always."""

from collections.abc import Callable, Collection
from functools import lru_cache
from typing import Any, NamedTuple, cast

from tracker.engine.decision import Decision
from tracker.engine.rules.book import Held
from tracker.engine.rules.consent import is_spent, question_for
from tracker.engine.rules.listening import listeners
from tracker.engine.rules.testing import Asking, doubts, reach_in_doubt
from tracker.engine.ruleset import Ruleset, Situation
from tracker.model import limits
from tracker.model.combatant import Combatant
from tracker.model.effects import KNOWN_BY_NAME, Effect
from tracker.model.events import Bonus
from tracker.model.modifiers import Modifier, read_modifier
from tracker.model.offers import Moment, Offer
from tracker.model.remembering import by_identity
from tracker.model.rule import OF_AN_ABILITY, Rule
from tracker.model.state import State


class Applied(NamedTuple):
    modifier: Modifier
    cause: str


class Doubts(dict[int, Offer]):
    """Modifiers that only the table can confirm, to be offered once the command is decided."""


class UsedUp(list[tuple[int, Held | Effect]]):
    """Modifiers that are good only once, and have now been used."""


_TILTS = ("edge", "bane", "advantage", "disadvantage")
Fits = Callable[[Modifier], bool]


def modifiers(
    now: Situation, moment: Moment, fits: Fits, target: int | None = None, kind: str = ""
) -> list[Applied]:
    """On the moment's subject. Namesakes count once. If only one `kind` fits, saying so is quicker."""
    assert moment.subject is not None
    one = now[moment.subject]
    found: dict[Applied, None] = {}
    for effect in one.effects:
        if effect.modifier and fits(effect.modifier):
            held = Held(
                Rule.model_construct(do=effect.name), effect.origin or effect.name, None, effect, one.id
            )
            if _applies(now, _with_its_reach(held, [effect.modifier], moment), moment, target):
                found[Applied(effect.modifier, held.name)] = None
                if effect.once:
                    now.notes(UsedUp).append((one.id, effect))
    return [*found | dict.fromkeys(of_rules(now, listeners(now, one, "always", kind), moment, fits, target))]


def of_rules(
    now: Situation, rules: list[Held], moment: Moment, fits: Fits, target: int | None
) -> list[Applied]:
    found: dict[Applied, None] = {}
    # A roll has its modifiers against all of its targets, but each hit meets its own.
    then = now.state if moment.kind == "damaged" else now.before
    for held in rules:
        fitting = [
            it for it in (held.rule.changes if moment.kind == "use" else held.rule.modifiers) if fits(it)
        ]
        if (
            fitting
            and not is_spent(then if then.get(held.owner) else now.state, held)
            and _applies(now, _with_its_reach(held, fitting, moment), moment, target)
        ):
            found |= dict.fromkeys(Applied(modifier, held.name) for modifier in fitting)
            if held.rule.once and (moment.kind != "use" or held.rule.only_modifies):
                now.notes(UsedUp).append((held.owner, held))
            if held.effect and held.effect.once:
                now.notes(UsedUp).append((held.owner, held.effect))
    return list(found)


def _with_its_reach(held: Held, fitting: list[Modifier], moment: Moment) -> Held:
    """`edge on melee strikes` hangs on a question, where the strike may have been ranged."""
    if not all(it.narrowed and reach_in_doubt(moment, it.narrowed) for it in fitting):
        return held
    test = " or ".join(fitting[0].narrowed)
    return held._replace(rule=held.rule.but(tests=tuple(dict.fromkeys((*held.rule.tests, test)))))


def _applies(now: Situation, held: Held, moment: Moment, target: int | None) -> bool:
    state, owner = now.state, now[held.owner]
    open_ = doubts(Asking(state, held, moment, target or moment.subject, moment.subject))
    question = None if open_ is None else question_for(held, open_, state, moment.subject)
    if question is None:
        return False
    if held.effect and (bearers := owner.bearers(held.effect.name)):
        which = "The one" if bearers == 1 else f"One of the {bearers}"
        question = f"{which} {held.effect.name}? {question}".strip()
    if not (question or held.rule.is_a_choice or held.cost or (owner.hidden and owner.id != moment.subject)):
        return True
    if not isinstance(now, Decision) or moment.kind == "able":
        return False
    whole_roll = held.cost and owner.id != moment.subject and moment.kind == "aiming"  # paid for once
    number = now.id_for(
        f"doubt {owner.id} {held.name} {moment.subject} {None if whole_roll else moment.other}"
    )
    if any(reaction.offer.id == number for reaction in now.command.answered_by):
        return True
    now.notes(Doubts)[number] = Offer(
        id=number,
        name=held.name,
        who=owner.id,
        moment=moment,
        rules=(held.rule.but(cost=held.cost),),
        doubt=True,
        ability=held.ability.name if held.ability else "",
        question=question,
    )
    return False


def drop_doubts(decision: Decision, aimed: Moment, kinds: Collection[str]) -> None:
    """Those that would change nothing on the roll against this target."""
    doubts = decision.notes(Doubts)
    for number, offer in list(doubts.items()):
        own = (offer.moment.subject, offer.moment.other) == (aimed.subject, aimed.other)
        offered = [it for rule in offer.rules for it in (*rule.modifiers, *rule.changes)]
        if own and offer.moment.ability == aimed.ability and all(it.kind in kinds for it in offered):
            del doubts[number]


def beyond_doubt(now: Situation, one: Combatant, kind: str) -> list[Applied]:
    if isinstance(now, Decision):
        return _of_kind(now, one, kind)
    return _of_kind_at_rest(now.rules, now.state, one, kind)


def _of_kind(now: Situation, one: Combatant, kind: str) -> list[Applied]:
    return modifiers(now, _being_able(one.id), lambda it: it.kind == kind, kind=kind)


@by_identity(256)
def _of_kind_at_rest(rules: Ruleset, state: State, one: Combatant, kind: str) -> list[Applied]:
    """Cards and offers ask the same for each of a creature's abilities."""
    return _of_kind(Situation(rules, state), one, kind)


@lru_cache(maxsize=limits.COMBATANTS)
def _being_able(who: int) -> Moment:
    return Moment(kind="able", subject=who)


def barred(now: Situation, one: Combatant, kind: str) -> list[str]:
    """The causes of a restriction, such as `no reactions`."""
    return [applied.cause for applied in beyond_doubt(now, one, kind)]


def changed_speed(now: Situation, one: Combatant, base: int) -> int:
    """`speed 3` fixes it, whatever the bonuses. Halving comes last."""
    changes = [it for it, _ in beyond_doubt(now, one, "speed")]
    changes += filter(None, (read_modifier(name) for name in KNOWN_BY_NAME if one.has(name)))
    fixed = [it.amount for it in changes if it.on == "speed"]
    squares = min(fixed, default=max(0, base + sum(it.amount for it in changes if not it.on)))
    return squares // 2 if any(it.on == "halved" for it in changes) else squares


def fits_roll(modifier: Modifier, rolls: Collection[str], words: Collection[str]) -> bool:
    """`rolls` names what is rolled, in each way that a modifier may, and `words` are its keywords."""
    narrowed = not modifier.narrowed or any(word in words for word in modifier.narrowed)
    return narrowed and (modifier.on in ("", *rolls) or (modifier.on == "strikes" and "strike" in words))


def on_aim(
    now: Situation,
    moment: Moment,
    target: int,
    kinds: Collection[str],
    rolls: Collection[str],
    helps: bool = False,
) -> list[Bonus]:
    """From the user's modifiers, its ability's rules and, unless it helps, the target's against it."""
    assert moment.subject is not None

    def fits(against: bool) -> Fits:
        return lambda it: it.kind in kinds and it.against == against and fits_roll(it, rolls, moment.words)

    aimed = moment.but(other=target)
    own = modifiers(now, aimed.but(kind="aiming"), fits(False), target)
    user = now[moment.subject].name
    bonuses = [bonus(it, f"{user}: {cause}" if it.kind in _TILTS else cause) for it, cause in own]
    bonuses += on_use(now, moment, target, fits(False))
    if target != moment.subject and not helps:
        aimed_at = moment.but(kind="aimed at", subject=target, other=moment.subject)
        against = modifiers(now, aimed_at, fits(True), target)
        bonuses += [bonus(modifier, f"target {cause}") for modifier, cause in against]
    return bonuses


def on_use(now: Situation, moment: Moment, target: int, fits: Fits) -> list[Bonus]:
    assert moment.subject is not None
    rules = [
        held for held in listeners(now, now[moment.subject], "use") if is_of(held, moment) and moment.ability
    ]
    return [bonus(*applied) for applied in of_rules(now, rules, moment.but(other=target), fits, target)]


def is_of(held: Held, moment: Moment) -> bool:
    """An ability's own moments concern only its own rules, and those of the sheet."""
    own = moment.kind in OF_AN_ABILITY and held.ability and held.ability.action != "passive"
    return not own or (
        held.ability is not None and held.ability.name == moment.ability and held.owner == moment.subject
    )


def bonus(modifier: Modifier, cause: str) -> Bonus:
    return Bonus(cast(Any, modifier.kind), modifier.amount, cause)
