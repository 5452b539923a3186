"""What effect text can do under any rules, beyond harm, healing and statuses."""

from collections.abc import Iterable, Iterator

from tracker.engine.decision import Decision
from tracker.engine.display import Pool, Reads, RowTags
from tracker.engine.mechanic import Mechanic
from tracker.engine.mechanics.abilities import ability_named, basics, is_harmful, refuse_if_barred, use
from tracker.engine.mechanics.conditions import end_effects
from tracker.engine.mechanics.corrections import Settable, Setting, counter
from tracker.engine.mechanics.damage import Blow, deal
from tracker.engine.mechanics.landing_parts import Doing, Executor
from tracker.engine.mechanics.saving_throws import call_for_save, saveable
from tracker.engine.mechanics.sustain import release
from tracker.engine.rules.book import counters
from tracker.engine.ruleset import Situation
from tracker.engine.signals import ExtraAction, Lingering
from tracker.engine.triggers.firing import stand
from tracker.engine.triggers.offers import as_use
from tracker.model import limits
from tracker.model.ability import Ability
from tracker.model.combatant import Combatant
from tracker.model.commands import Add, Reinforce, RollDice, Take, Target
from tracker.model.dice import OtherDice, Purpose, formula
from tracker.model.effect_text import types_to_choose
from tracker.model.encounter import Recruit
from tracker.model.errors import TrackerError
from tracker.model.events import EffectApplied, Healed, Noted, StandingChanged
from tracker.model.lines import Span
from tracker.model.offers import Moment, Offer
from tracker.model.rule import Rule
from tracker.model.words import fold, listed, suggest

INSTRUCTIONS = Mechanic("instructions")
_LARGEST_SQUAD = 8

INSTRUCTIONS.declare(
    Reads(sheet="rules counters conditions follower", ability="rules counters conditions attached text_runs")
)


def _revive(decision: Decision, doing: Doing) -> None:
    one = doing.bearer
    if one.minion_health:
        decision.tell(Reinforce(squad=one.id, count=1))
    elif one.max_health is not None and one.health <= 0:
        decision.emit(
            Healed(who=one.id, before=one.health, after=min(doing.number, one.max_health), why="revived")
        )


def _die(decision: Decision, doing: Doing) -> None:
    one = doing.bearer
    lost = (
        min(one.health, one.minion_health * doing.impact.minions) if one.minion_health else max(0, one.health)
    )
    deal(decision, one.id, Blow(lost + one.temp, kind="loss", why=doing.impact.origin, own_cost=True))
    if not (decision[one.id].dead or one.minion_health or one.max_health is None):
        decision.emit(StandingChanged(who=one.id, standing="dead"))


def _lose(decision: Decision, doing: Doing) -> None:
    deal(decision, doing.bearer.id, Blow(doing.number, kind="loss", why=doing.impact.origin, own_cost=True))


def _count(decision: Decision, doing: Doing) -> None:
    instruction, one, known = doing.instruction, doing.bearer, counters(decision)
    if instruction.name in known:
        after = min(max(0, one.count(instruction.name) + doing.number), limits.NUMBER)
        decision.count(one.id, instruction.name, after, doing.impact.origin or "called")
    else:
        advice = suggest(instruction.name, known) if known else ""
        decision.emit(
            Noted(
                kind="reminder",
                text=f"{instruction.text}: nothing here has such a counter.{advice}",
                who=one.id,
            )
        )


def _end(decision: Decision, doing: Doing) -> None:
    one, name = doing.bearer, doing.instruction.name
    if held := one.running(name):
        release(decision, one.id, held, doing.impact.origin or "ended")
    pools = [pool.name for pool in decision.rules.declared(Pool)]
    if one.count(name) and name in (*counters(decision), *pools):
        decision.count(one.id, name, 0, doing.impact.origin or "ended")
    ended = (it for it in one.effects if it.name == name and not any(decision.ask(Lingering(one, it))))
    end_effects(decision, one.id, list(ended).__contains__, doing.impact.origin or "ended")
    its_zones = [it for it in decision.state.borne_by(None) if (it.name, it.source) == (name, one.id)]
    end_effects(decision, None, its_zones.__contains__, doing.impact.origin or "ended")


def _end_one(decision: Decision, doing: Doing) -> None:
    """One that a save or the turn's end would end. Of several, the choice is the GM's."""
    one = doing.bearer
    endable = [it for it in one.effects if it.until in ("save", "eot", "next") and it.source != one.id]
    if len({it.link for it in endable}) > 1:
        names = listed(dict.fromkeys(it.name for it in endable), "or")
        decision.emit(
            Noted(kind="reminder", text=f"{one.name} may end one of {names}: clear it.", who=one.id)
        )
    else:
        end_effects(decision, one.id, endable.__contains__, doing.impact.origin or "ended")


def _shorten(decision: Decision, doing: Doing) -> None:
    """What a save would end now ends with its bearer's turn. To pick one of several is the GM's."""
    one = doing.bearer
    lasting = [it for it in one.effects if it.until == "save"]
    if doing.instruction.kind == "shorten one" and len(saveable(one)) > 1:
        names = listed(map(listed, saveable(one).values()), "or")
        text = f"{one.name} may shed one of {names} as its turn ends: clear it then."
        decision.emit(Noted(kind="reminder", text=text, who=one.id))
        return
    end_effects(decision, one.id, lasting.__contains__, "")
    for effect in lasting:
        decision.emit(EffectApplied(who=one.id, effect=effect.but(until="eot")))


def _save(decision: Decision, doing: Doing) -> None:
    for link, names in list(saveable(doing.bearer).items())[:1]:
        call_for_save(decision, doing.bearer, link, names)


def _summon(decision: Decision, doing: Doing) -> None:
    """A creature that is in the fight, or else one from the library."""
    name, summoner = doing.instruction.name, decision.state.get(doing.impact.source) or doing.bearer
    spellings = dict.fromkeys([name, name.removesuffix("s"), name.removesuffix("es")])
    kin = [one for one in decision.state.combatants.values() if fold(one.kind) in map(fold, spellings)]
    if summoner.side == "heroes" and not any(one.side == "heroes" for one in kin):
        kin = [] if decision.library_creature(name, summoner.name) else kin
    kin.sort(key=lambda one: one.side != summoner.side)
    found = (sheet for it in spellings if (sheet := decision.library_creature(it, summoner.name)))
    sheet = kin[0].sheet.as_printed().but(name=kin[0].kind, wounds=0) if kin else next(found, None)
    if not sheet:
        decision.emit(
            Noted(
                kind="reminder",
                text=f'{doing.instruction.text}: the library has no "{name}", so add it yourself.',
            )
        )
        return
    left = doing.number
    for squad in (one for one in kin if one.side == summoner.side and not one.concealed):
        if squad.minions and (room := min(left, _LARGEST_SQUAD - squad.minions)) > 0:
            decision.tell(Reinforce(squad=squad.id, count=room))
            left -= room
    if left > limits.COMBATANTS:
        raise TrackerError(f"A save holds at most {limits.COMBATANTS} combatants.")
    step = _LARGEST_SQUAD if sheet.minion else max(1, left)
    place = Recruit(
        sheet=sheet, side=summoner.side, summoned=True, hidden=summoner.hidden, group=summoner.group
    )
    place = place.but(sheet=sheet.but(follower=summoner.side == "heroes"))
    recruits = [place.but(count=min(step, left - at)) for at in range(0, left, step)]
    if recruits:
        decision.tell(Add(recruits=tuple(recruits)))


def _free_strike(decision: Decision, doing: Doing) -> None:
    striker = _agent(decision, doing)
    strike = next(
        (it for it in basics(decision.rules, decision.state, striker, True) if is_harmful(it)), None
    )
    if not strike:
        raise TrackerError(f"{striker.name} has no free strike.")
    _use_now(decision, doing, strike)


def _use(decision: Decision, doing: Doing) -> None:
    name, owner = doing.instruction.name, decision.state.get(doing.impact.source)
    split_off = (it for it in owner.sheet.abilities if it.attached and it.attached.part_of) if owner else ()
    # A burst or a snare is its owner's, whichever side the creature that it catches is on.
    if (
        owner
        and owner.id != doing.bearer.id
        and (own := next((it for it in split_off if fold(it.name) == name), None))
    ):
        _use_on(decision, owner, own, (doing.bearer.id,))
        return
    user = _agent(decision, doing)
    signature = next((it for it in user.sheet.abilities if it.signature), None)
    named = signature if name == "signature" else None
    _use_now(decision, doing, named or ability_named(decision.rules, decision.state, user, name))


def _agent(decision: Decision, doing: Doing) -> Combatant:
    """Given to an enemy, it is the owner's against them. Given to anyone else, it is theirs to make."""
    owner = decision.state.get(doing.impact.source)
    return owner if owner and owner.side != doing.bearer.side else doing.bearer


def _use_now(decision: Decision, doing: Doing, ability: Ability) -> None:
    """It takes no action. Where nothing says on whom, it is offered."""
    user, moment = _agent(decision, doing), doing.impact.moment or Moment(kind="")
    ends = [doing.bearer.id, *([moment.other, moment.subject] if user.id == doing.impact.source else [])]
    enemies = [
        one.id for one in map(decision.state.get, ends) if one and one.side != user.side and not one.dead
    ]
    if is_harmful(ability) and not enemies:
        rule = Rule.model_construct(to=("pick",), do=doing.instruction.text)
        made = Offer(
            id=decision.new_id(f"offer {user.id} {ability.name}"),
            name=ability.name,
            who=user.id,
            moment=Moment(kind="granted", subject=user.id),
            rules=(rule,),
        )
        stand(decision, made, reacts=False)
    else:
        _use_on(decision, user, ability, enemies[:1] if is_harmful(ability) else ())


def _use_on(decision: Decision, user: Combatant, ability: Ability, aimed_at: Iterable[int]) -> None:
    free = ability.but(action="free", cost=0)
    refuse_if_barred(decision, user, free)
    asked = (
        decision.command
        if isinstance(decision.command, Take) and not isinstance(decision.dice, OtherDice)
        else Take()
    )
    targets = tuple(map(Target, aimed_at))
    use(
        decision,
        free,
        as_use(
            asked,
            user.id,
            ability.name,
            targets=targets,
            cost=None,
            type=asked.type if asked.type in types_to_choose(ability.lines) else None,
        ),
    )


for _handler in (
    Executor("revive", _revive, on_the_dead=True),
    Executor("die", _die),
    Executor("lose", _lose),
    Executor("counter", _count),
    Executor("end", _end),
    Executor("end one", _end_one),
    Executor("shorten one", _shorten),
    Executor("shorten all", _shorten),
    Executor("save", _save),
    Executor("summon", _summon, on_the_dead=True),
    Executor("free strike", _free_strike),
    Executor("use", _use),
    Executor("extra action", lambda decision, doing: decision.tell(ExtraAction(doing.bearer.id)), boon=True),
):
    INSTRUCTIONS.declare(_handler)


@INSTRUCTIONS.answers(Settable)
def _counters(now: Situation, _: Settable) -> Iterator[Setting]:
    return map(counter, counters(now))


@INSTRUCTIONS.answers(RowTags)
def _row(now: Situation, question: RowTags) -> Iterator[Span]:
    for name, count in question.who.counters.items():
        if all(pool.name != name for pool in now.rules.declared(Pool)):
            yield Span(f"{name} {count}", "accent")


@INSTRUCTIONS.on(RollDice)
def _dice(decision: Decision, command: RollDice) -> None:
    dice = formula(command.formula)
    rolled = decision.roll(dice.throw, Purpose("dice")) if dice.throw else 0
    decision.note(f"{command.formula.strip().lower()}: {rolled + dice.flat}")
