"""Harm with no ability behind it: bare damage, effect text as it is called, and delayed damage."""

from collections.abc import Iterator

from tracker.engine.amounts import escalation
from tracker.engine.decision import Decision
from tracker.engine.mechanic import Mechanic
from tracker.engine.mechanics.conditions import holder
from tracker.engine.mechanics.damage import caught
from tracker.engine.mechanics.health import present
from tracker.engine.mechanics.impacts import land, land_aside
from tracker.engine.mechanics.landing_parts import bearer_of
from tracker.engine.mechanics.options import options_of_text, warn_of_unused
from tracker.engine.rules.modifying import on_aim
from tracker.engine.ruleset import Situation
from tracker.engine.signals import Happened
from tracker.model.commands import Damage, Hit
from tracker.model.dice import Purpose, formula
from tracker.model.effect_text import has_potency, parse, parts_of
from tracker.model.errors import Remedy, TrackerError
from tracker.model.events import Aimed, TurnStarted
from tracker.model.offers import Moment
from tracker.model.owed import Impact

CALLED_HITS = Mechanic("called hits")


def _dealer(now: Situation, command: Damage | Hit, target: int) -> int | None:
    """Whom damage that was only called out comes from: whoever is acting, if that is an enemy."""
    return _acting_enemy(now, target) if command.source is None else now[command.source].id


def _acting_enemy(now: Situation, target: int) -> int | None:
    actor = now.state.get(now.state.active)
    return actor.id if actor and actor.side != now[target].side else None


def _aimed(decision: Decision, command: Damage | Hit, called: Impact) -> Iterator[Impact]:
    targets = tuple(target.who for target in command.targets)
    for target in command.targets:
        present(decision, target.who)
        adjustment, number = command.adjustment(target.who), decision.new_id(f"hit {target.who}")
        dealer, area = _dealer(decision, command, target.who), command.area or target.minions is not None
        words = (*(["area"] if area else []), *(["potency"] if has_potency(called.lines) else []))
        moment = Moment(
            kind="use",
            subject=dealer,
            other=target.who,
            targets=targets,
            words=words,
            called=True,
            hit=number,
        )
        aiming, potency = moment.but(secret=called.secret), adjustment.potency
        if (
            "potency" in words
            and dealer is not None
            and (bonuses := on_aim(decision, aiming, target.who, ["potency"], ["abilities"]))
        ):
            decision.emit(Aimed(who=target.who, bonuses=tuple(bonuses)))
            potency += sum(it.amount for it in bonuses)
        if dealer is not None and dealer != target.who:
            decision.tell(Happened(aiming.but(kind="targeted", subject=target.who, other=dealer)))
        yield called.but(
            id=number,
            target=target.who,
            source=called.source if isinstance(command, Hit) else dealer,
            escalation=escalation(decision),
            potency=potency,
            extra=called.extra + adjustment.extra,
            half=adjustment.half,
            area=area,
            minions=caught(decision, target),
            moment=moment,
        )


@CALLED_HITS.on(Damage)
def _damage(decision: Decision, command: Damage) -> None:
    amount = formula(command.amount).roll(decision.dice, Purpose("damage"))
    bare = Impact(target=0, extra=amount, bare=command.type or "untyped", irreducible=command.irreducible)
    land(decision, list(_aimed(decision, command, bare)))


def collide(decision: Decision, amount: int, targets: list[int]) -> None:
    """Unlike damage that is called out, this is known to be no ability's."""
    impacts = []
    for who in targets:
        present(decision, who)
        dealer, number = _acting_enemy(decision, who), decision.new_id(f"hit {who}")
        moment = Moment(kind="collision", subject=dealer, other=who, words=("collision",), hit=number)
        impacts.append(
            Impact(id=number, target=who, source=dealer, extra=amount, bare="untyped", moment=moment)
        )
    land(decision, impacts)


@CALLED_HITS.on(Hit)
def _hit(decision: Decision, command: Hit) -> None:
    if not parse(command.text):
        raise TrackerError('Say what the hit does, such as "8 holy damage; A < 1 prone".')
    source = decision.state.active if command.source is None else decision[command.source].id
    source, held_by = holder(decision, source) if command.held else (source, None)
    if source is None and any(bearer_of(it) == "self" for it in parts_of(command.text)):
        raise TrackerError("Nobody is acting: say who (self) is.", Remedy("names them", "--source"))
    called = Impact(
        target=command.targets[0].who,
        source=source,
        use=decision.new_id("use"),
        lines=(command.text,),
        secret=command.secret,
        held_by=held_by,
    )
    land_aside(decision, called.but(escalation=escalation(decision)))
    land(decision, list(_aimed(decision, command, called)))
    warn_of_unused(decision, command, options_of_text(called.lines), "This hit")


@CALLED_HITS.on(TurnStarted)
def _delayed_damage(decision: Decision, event: TurnStarted) -> None:
    for waiting in [it.id for it in decision[event.who].effects if it.damage and it.until == "start"]:
        # An earlier one may have killed its bearers, or some of them.
        if effect := next((it for it in decision[event.who].effects if it.id == waiting), None):
            number = decision.new_id(f"hit {effect.id}")
            due = Impact(
                id=number,
                target=event.who,
                source=effect.source,
                origin=effect.origin,
                extra=effect.damage,
                bare=effect.damage_type or "untyped",
                area=effect.area,
                minions=min(effect.minions or 1, decision[event.who].minions or 1),
                moment=Moment(kind="delayed", subject=effect.source, hit=number),
            )
            land(decision, [due])
