"""`use` of an ability whose rules wait for a moment: it takes the offer, or does without one."""

from tracker.engine.decision import Decision
from tracker.engine.mechanic import Mechanic
from tracker.engine.mechanics.abilities import Answering, refuse_if_barred, use
from tracker.engine.mechanics.health import present
from tracker.engine.rules.book import Held, moments_of, rules_of_sheet
from tracker.engine.rules.plain_words import doing
from tracker.engine.rules.testing import Asking, doubts
from tracker.engine.triggers.firing import Firing, carry_out
from tracker.engine.triggers.picking import main_hits_first, one_choice_with
from tracker.engine.triggers.stored_offers import ability_used_by, can_be_taken
from tracker.engine.triggers.taking import spend_on_the_hit, take_offers
from tracker.model.ability import Ability
from tracker.model.commands import Use
from tracker.model.errors import TrackerError
from tracker.model.offers import Moment, Offer
from tracker.model.rule import OF_AN_ABILITY
from tracker.model.words import listed

USING_BY_NAME = Mechanic("abilities on offer, used by name")


@USING_BY_NAME.on(Answering)
def _using_it_takes_its_offer(decision: Decision, signal: Answering) -> None:
    command, ability, taken = signal
    if command.again or decision.command.kind != command.kind or not ability.rules:
        return
    standing = [it for it in decision.state.offers if (it.who, it.ability) == (command.who, ability.name)]
    standing = [it for it in main_hits_first(standing) if can_be_taken(decision, it)]
    waiting = [
        it for it in rules_of_sheet(decision.rules, decision[command.who].sheet) if _awaits(it, ability)
    ]
    offers = [it for it in standing if ability_used_by(decision, it) is ability]
    if not (offers or waiting) and _only_waits(ability) and _are_alike(standing):
        offers = standing
    named = {target.who for target in command.targets}
    offers.sort(key=lambda it: (it.moment.subject not in named, named.isdisjoint(it.recipients)))
    meant = decision.means(offers[0].id if offers else 0)
    if offer := next((it for it in offers if it.id == meant), None):
        take_offers([it for it in one_choice_with(decision, offer) if it in offers], decision, command)
        taken.append(True)
    elif meant:
        raise TrackerError("That is no longer on offer.")
    elif waiting:
        _without_an_offer(decision, command, ability, waiting)
        taken.append(True)
    elif _only_waits(ability):
        present(decision, command.who)
        refuse_if_barred(decision, decision[command.who], ability)
        use(decision, ability.but(text_runs=False), command)
        how = "take its offer" if standing else "it acts when due"
        decision.warn(f"Using {ability.name} applies nothing: {how}.")
        taken.append(True)


def _are_alike(offers: list[Offer]) -> bool:
    """Only then does a feature's name say which of its offers is meant."""
    return all((it.question, it.rules) == (offers[0].question, offers[0].rules) for it in offers)


def _only_waits(ability: Ability) -> bool:
    """A use gives none of its rules their moment, and it does nothing else."""
    of_a_use = {"use", "uses"} if ability.action == "passive" else {*OF_AN_ABILITY, "uses"}
    acts = any(ability.own_lines) or ability.lasts or ability.rolls_capacity
    return not acts and not any(of_a_use & {*moments_of(rule, ability)} for rule in ability.rules)


def _awaits(held: Held, ability: Ability) -> bool:
    """An action that does something of its own can be used at any time, so its use implies no moment."""
    own = held.ability is ability and held.uses_its_ability
    if not own or (not ability.is_reaction and (ability.tiers or ability.effect or ability.against)):
        return False
    return not {*moments_of(held.rule, ability)} <= {*OF_AN_ABILITY, "always"}


def _beyond_question(decision: Decision, rules: list[Held]) -> list[Held]:
    """Rules that do the same at several moments do it once. Between others, the choice is the GM's."""
    rules = list({(it.rule.do, it.rule.to): it for it in rules}.values())
    acts = [it for it in rules if len(it.rule.changes) < len(it.rule.parts)]
    open_ = [it for it in acts if it.rule.either or it.rule.ask]
    if len({it.rule.do if it.rule.either else it.rule.ask for it in open_}) < 2:
        return [it for it in rules if it in acts or not (it.rule.either and acts)]
    owner = decision[rules[0].owner]
    ways = listed((doing(decision, it.rule, owner.sheet) for it in open_), "or")
    text = f"With no offer to say which, apply one yourself: {ways}"
    decision.remind(text, about=rules[0].name)
    return [it for it in acts if it not in open_]


def _without_an_offer(decision: Decision, command: Use, ability: Ability, rules: list[Held]) -> None:
    """The GM has seen its moment, and the tracker has not. What needs no moment is still done."""
    present(decision, command.who)
    refuse_if_barred(decision, decision[command.who], ability)
    named = tuple(target.who for target in command.targets)
    moment = Moment(
        kind="taken", subject=command.who, other=next(iter(named), None), targets=named, called=True
    )

    def recipients_of(held: Held) -> tuple[int, ...]:
        return (command.who,) if held.rule.to in ((), ("self",)) else named

    def may_hold(held: Held) -> bool:
        whom = recipients_of(held)
        return not whom or doubts(Asking(decision.state, held, moment, moment.other, whom[0])) is not None

    def rest_of_it() -> list[bool]:
        owned = (it._replace(owner=command.who) for it in rules if it.rule.do)
        holding, results = [it for it in owned if len(rules) == 1 or may_hold(it)], []
        if not holding and ability.text_runs and _only_waits(ability):
            decision.warn(f"Using {ability.name} applies nothing: none of its rules holds here.")
        for held in _beyond_question(decision, holding):
            if held.rule.changes:
                decision.warn(f"{held.name} answers no hit that is on offer: correct that hit instead.")
            if not (recipients := recipients_of(held)):
                raise TrackerError(f"{ability.name} needs a target.")
            with decision.by_itself(held.name):  # It may need a number from the moment.
                results.append(carry_out(decision, Firing(held, moment, recipients, "", False), command))
        return results

    use(decision, spend_on_the_hit(ability, command.spend)[0], command, rest_of_it)
