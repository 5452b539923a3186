"""An offer that a rule has made: whether it can still be taken, what it uses, and whom it is aimed at."""

from tracker.engine.mechanics.repertoire import is_harmful
from tracker.engine.rules.book import Held
from tracker.engine.rules.consent import is_spent
from tracker.engine.rules.origins import effects_behind
from tracker.engine.ruleset import Situation
from tracker.engine.signals import Affording, Obstacles, PaidOption
from tracker.engine.triggers.contested import contest_of
from tracker.engine.triggers.minions_reached import must_be_counted
from tracker.model.ability import Ability
from tracker.model.clauses import Instruction, Mend, Part
from tracker.model.combatant import Combatant
from tracker.model.effects import Effect
from tracker.model.offers import Offer
from tracker.model.terms import FLEETING, IDS_A_COMMAND

_ENDING = ("end one", "end one save", "end all", "shorten one", "shorten all", "save")


def rules_offered(now: Situation, offer: Offer) -> list[Held]:
    ability = next((it for it in now[offer.who].sheet.abilities if it.name == offer.ability), None)
    effect = None if offer.source is None else Effect(id=0, name=offer.name, source=offer.source)
    if effect:
        borne = effects_behind(now, now[offer.who], offer.name)
        effect = next((it for it in borne if it.source == offer.source), effect)
    return [Held(rule, offer.name, ability, effect, offer.who) for rule in offer.rules]


def ability_used_by(now: Situation, offer: Offer) -> Ability | None:
    """What taking it uses: its own ability or, to pay a price, one that stands in."""
    held, *namesakes = rules_offered(now, offer)
    if contested := next((it for it in (held, *namesakes) if it.rule.against), None):
        return contest_of(contested, offer.moment)
    if held.ability and held.uses_it_at(offer.moment.kind) and not offer.doubt:
        return held.ability
    return PaidOption.model_construct(name=offer.name, action="free", cost=held.cost) if held.cost else None


def _as_before_the_hit(now: Situation, offer: Offer) -> Situation:
    one, state = now[offer.who], now.state
    effects = tuple(
        it for it in one.effects if it.id // IDS_A_COMMAND != offer.serial or not offer.moment.hit
    )
    standing = "ok" if offer.felled else one.standing
    if (len(effects), standing, offer.round) == (len(one.effects), one.standing, state.round):
        return now
    unhurt = one.but(effects=effects, standing=standing)
    return Situation(now.rules, state.but(combatants={**state.combatants, one.id: unhurt}, round=offer.round))


def _has_nothing_to_gain(one: Combatant, offer: Offer) -> bool:
    """All that it does is heal one who is unhurt, or end effects of one who bears none."""

    def idle(part: Part) -> bool:
        match part:
            case Mend(temporary=False, on="target") | Instruction(kind="recovery", on="target"):
                return one.health == one.max_health
            case Instruction(kind=kind, on="target") if kind in _ENDING:
                link = offer.moment.link
                return not any(it.until in FLEETING and link in (None, it.link) for it in one.effects)
        return False

    return all(it.do and it.to == offer.lead.to and all(map(idle, it.parts)) for it in offer.rules)


def _springs_on_itself(one: Combatant, offer: Offer, ability: Ability) -> bool:
    """A trap that waits for anyone is never its own victim."""
    on_itself = offer.recipients == (one.id,) and offer.lead.to == ("subject",)
    return on_itself and not one.is_creature and is_harmful(ability)


def _is_of_the_scene(now: Situation, offer: Offer) -> bool:
    return any(it.effect in now.state.scene for it in rules_offered(now, offer))


def uncounted_squad(now: Situation, offer: Offer) -> Combatant | None:
    """One that it is for, if the GM must say how many of its minions."""
    due = (who for who in offer.recipients if must_be_counted(now, offer.who, offer.lead, offer.moment, who))
    return None if offer.doubt or offer.added_damage else now.state.get(next(due, None))


def can_be_taken(now: Situation, offer: Offer) -> bool:
    state, one = now.state, now.state.get(offer.who)
    if (
        not one
        or (one.dead and not (offer.felled or _is_of_the_scene(now, offer)))
        or not all(map(state.get, (offer.moment.subject, *offer.recipients)))
    ):
        return False
    if not offer.answered and all(is_spent(state, held, offer.moment) for held in rules_offered(now, offer)):
        return False
    of_the_scene = offer.source == offer.who and offer.recipients == (offer.who,)
    only_for_the_dead = offer.recipients and all(now[it].dead for it in offer.recipients) and not of_the_scene
    if only_for_the_dead and not (offer.may_be_for_the_dead or offer.moment.kind in ("zero", "dies")):
        return False
    ability = ability_used_by(now, offer)
    idle = offer.recipients and all(
        now[who].side == one.side and _has_nothing_to_gain(now[who], offer) for who in offer.recipients
    )
    if idle and (not ability or isinstance(ability, PaidOption)):
        return False
    if not ability:
        return True
    if _springs_on_itself(one, offer, ability):
        return False
    then = _as_before_the_hit(now, offer)
    affordable = all(now.ask(Affording(one, ability.cost, offer)))
    return affordable and not any(then.ask(Obstacles(then[one.id], ability)))


def default_targets(now: Situation, offer: Offer, ability: Ability | None) -> tuple[int, ...]:
    """An ability that harms is aimed at the enemy of the moment, unless its rule says otherwise."""
    if ability and is_harmful(ability) and not any(rule.to for rule in offer.rules):
        ends = (now.state.get(who) for who in (offer.moment.other, offer.moment.subject))
        return tuple(one.id for one in ends if one and one.side != now[offer.who].side)[:1]
    return offer.recipients


def redirects_itself(offer: Offer) -> bool:
    return offer.moment.subject == offer.who and any(it.kind == "redirect" for it in offer.changes)
