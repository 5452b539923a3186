"""All that a seat can ask for, each as a form to fill in. What is not listed here cannot be asked."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any

from tracker.engine.deeds import Deed, Deeds
from tracker.engine.display import AbilityDice, Pool, reads
from tracker.engine.mechanics.owed import throw_of
from tracker.engine.mechanics.repertoire import as_triggered_again, basics
from tracker.engine.mechanics.turns import turns_left
from tracker.engine.triggers.offers import OpenOffer, open_offers
from tracker.model.ability import Ability
from tracker.model.combatant import Combatant
from tracker.model.commands import (
    Adjustment,
    Command,
    Damage,
    Decline,
    Done,
    Next,
    Roll,
    Set,
    Take,
    Target,
    Use,
)
from tracker.model.dice import Throw
from tracker.model.effect_text import has_potency, throws, types_to_choose
from tracker.model.errors import TrackerError
from tracker.model.lines import Span, dim, line, named
from tracker.model.offers import Offer
from tracker.model.owed import Owed
from tracker.model.state import State
from tracker.model.terms import DAMAGE_TYPES
from tracker.rulesets import rules_of, situation
from tracker.views.ability_card import details, heading
from tracker.views.narration import owed_roll
from tracker.views.players.forms import MINIONS, Blank, Dial, Filling, Group, Move


def moves(known: State, hero: Combatant) -> list[Move]:
    """`known` is the table as the players know it."""
    offers = [move for it in open_offers(situation(known)) for move in _offer(known, hero, it)]
    if hero.dead:
        return offers  # The felled can still react.
    owed = [_answer(known, it) for it in known.owed if it.who == hero.id][:1]
    deeds = [_deed(deed) for deed in situation(known).ask(Deeds(hero))]
    return [
        *owed,
        *offers,
        *_turn(known, hero),
        *_steps(known, hero),
        *_abilities(known, hero),
        *deeds,
        _damage(hero),
    ]


def kept_pools(known: State, hero: Combatant) -> list[Pool]:
    return [pool for pool in rules_of(known).declared(Pool) if pool.player_keeps(hero)]


def is_only_read(ability: Ability) -> bool:
    return ability.action == "passive" and not (ability.effect or ability.tiers or ability.rolls_capacity)


def _whole(key: tuple[object, ...], group: Group, title: str, command: Command, alone: bool = True) -> Move:
    return Move(key, group, title, lambda _: command, alone)


def _die(filling: Filling, throw: Throw | None) -> int | None:
    return throw.check(filling.numbers[0]) if throw and filling.numbers else None


def _answer(known: State, owed: Owed) -> Move:
    throw = throw_of(known, owed)
    return Move(
        ("roll", owed.id),
        "owed",
        f"Roll {throw}",
        lambda filling: Roll(result=_die(filling, throw), meant=owed.id),
        text=(owed_roll(known, owed),),
        blanks=(Blank(str(throw)),),
    )


def _needs_its_hit_named(known: State, offer: Offer) -> bool:
    """It has a namesake for another hit. What a foe has taken is not the players' to know."""
    hurt = known.get(offer.moment.hurt)
    namesakes = (it for it in known.offers if (it.who, it.name) == (offer.who, offer.name))
    return bool(hurt and hurt.side == "heroes") and any(it.moment.hit != offer.moment.hit for it in namesakes)


def _offer(known: State, hero: Combatant, offer: OpenOffer) -> Iterator[Move]:
    """Only those that a rule has made: the mere reminders are among the abilities and deeds."""
    stored = next((it for it in known.offers if it.id == offer.id), None)
    if not stored or offer.who != hero.id:
        return
    whole = offer.ability and _use(known, hero, offer.ability, again=False)
    rerolls = any(change.kind == "reroll" for change in stored.changes)
    dice = (Blank("the reroll"),) if rerolls else whole.blanks if whole else ()
    subject = known.get(offer.subject)

    def build(filling: Filling) -> Command:
        options = _options(filling)
        if offer.asks_a_number:
            options |= {"number": next(iter(filling.numbers), None), "rolls": filling.numbers[1:]}
        return Take(name=offer.name, who=hero.id, meant=offer.id, **options)

    told = [
        line(Span(offer.question, "accent")),
        line(offer.does),
        line(dim(f"On {offer.answers}" if offer.answers and _needs_its_hit_named(known, stored) else "")),
        *(whole.text if whole else ()),
        line(dim("" if offer.ability and offer.text == offer.ability.text else offer.text)),
    ]
    yield Move(
        ("take", offer.id),
        "offer",
        offer.name,
        build,
        alone=None,
        heading=line(Span(offer.name, "strong"), line(dim(" for "), named(subject)) if subject else None),
        text=tuple(filter(None, told)),
        aims=offer.picks,
        blanks=(Blank("the number", needed=True), *dice) if offer.asks_a_number else dice,
        dials=whole.dials if whole else (),
        target_dials=whole.target_dials if whole else (),
        choices=whole.choices if whole else (),
        otherwise=("decline", offer.id),
    )
    declined = Decline(name=offer.name, who=hero.id, meant=offer.id)
    yield _whole(("decline", offer.id), "decline", f"Decline {offer.name}", declined)


def _turn(known: State, hero: Combatant) -> Iterator[Move]:
    if known.active == hero.id:
        yield _whole(("done", known.round), "turn", "End my turn", Done(meant=hero.id))
    elif known.in_combat and rules_of(known).order.free and hero.takes_turns:
        round_is_over = not any(turns_left(known, one) for one in known.combatants.values())
        if turns_left(known, hero) or round_is_over:
            yield _whole(("next",), "turn", "Go next", Next(who=hero.id), alone=False)


def _steps(known: State, hero: Combatant) -> Iterator[Move]:
    for pool in kept_pools(known, hero):
        for step in ("-1", "+1") if hero.count(pool.name) > 0 else ("+1",):
            command = Set(who=hero.id, field=pool.name, value=step)
            yield _whole(("pool", pool.name, step), "pool", f"{step} {pool.title_for(hero)}", command)


def _deed(deed: Deed) -> Move:
    return Move(
        ("deed", deed.title, deed.text),
        "deed",
        deed.title,
        lambda filling: deed.build(_die(filling, deed.dice)),
        deed.alone,
        text=(line(dim(deed.text)),) if deed.text else (),
        blanks=(Blank(str(deed.dice)),) if deed.dice else (),
    )


def _abilities(known: State, hero: Combatant) -> Iterator[Move]:
    every = (*hero.sheet.abilities, *basics(rules_of(known), known, hero))
    for ability in {it.name: it for it in every}.values():
        if not is_only_read(ability):
            yield _use(known, hero, ability, again=False)
        if ability.again and hero.running(ability.name):
            yield _use(known, hero, as_triggered_again(ability), again=True)


def _use(known: State, hero: Combatant, ability: Ability, again: bool) -> Move:
    def build(filling: Filling) -> Command:
        return Use(who=hero.id, ability=ability.name, again=again, **_options(filling))

    luck = _luck(ability)
    spend = (Dial("spend", "With the spend", 1),) if ability.spend else ()
    extra = (Dial("extra", "Extra damage", 99),) if ability.tiers or ability.against else ()
    return Move(
        ("use", ability.name, again),
        "ability",
        f"{ability.name} again" if again else ability.name,
        build,
        alone=None,
        heading=line(heading(known, hero, ability), Span("  again", "focus") if again else None),
        text=tuple(details(known, hero, ability, whole=True)),
        aims=True,
        blanks=_dice(known, hero, ability),
        dials=(*luck, *spend, *extra),
        target_dials=(*_surges(known, ability), *luck),
        choices=tuple(types_to_choose(ability.lines)),
    )


def _dice(known: State, hero: Combatant, ability: Ability) -> tuple[Blank, ...]:
    if ability.test or ability.roll_unknown:
        return ()
    if ability.tiers:
        return (Blank("before any bonus"),)
    if ability.rolls_capacity:
        told = next(situation(known).ask(AbilityDice(hero, ability)), "dice")
        if ability.attacks == 1:
            return (Blank(told),)
        return tuple(Blank(f"Attack {nth + 1}") for nth in range(ability.attacks))
    in_its_text = throws([ability.effect])
    return tuple(Blank(str(throw)) for throw in in_its_text) if len(in_its_text) == 1 else ()


def _luck(ability: Ability) -> tuple[Dial, ...]:
    if ability.tiers:
        return Dial("edges", "Edges", 2), Dial("banes", "Banes", 2)
    if ability.rolls_capacity:
        return Dial("edges", "Advantage", 1), Dial("banes", "Disadvantage", 1)
    return ()


def _surges(known: State, ability: Ability) -> Iterator[Dial]:
    if reads(rules_of(known), "sheet", "surges"):
        if ability.tiers and not ability.test:
            yield Dial("surges", "Surges for damage", 3)
        if has_potency((*ability.tiers, ability.effect)):
            yield Dial("potency_surges", "Two surges for potency", 1)


def _adjustment(dials: Mapping[str, int]) -> Adjustment:
    return Adjustment.model_validate({name: dials[name] for name in dials.keys() & Adjustment.model_fields})


def _aim(filling: Filling) -> dict[str, Any]:
    each = {who: _adjustment(dials) for who, dials in filling.targets.items()}
    return {
        "targets": tuple(Target(who, dials.get(MINIONS) or None) for who, dials in filling.targets.items()),
        "every": _adjustment(filling.dials),
        "each": {who: own for who, own in each.items() if own != Adjustment()},
    }


def _options(filling: Filling) -> dict[str, Any]:
    spend = bool(filling.dials.get("spend"))
    return {"rolls": filling.numbers, "spend": spend, "type": filling.choice or None, **_aim(filling)}


def _called_damage(hero: int, filling: Filling) -> Command:
    if not (filling.numbers and filling.targets):
        raise TrackerError("Choose a target, and type the damage.")
    fields = {"amount": str(filling.numbers[0]), "type": filling.choice or None, "source": hero}
    return Damage.model_validate(fields | _aim(filling))


def _damage(hero: Combatant) -> Move:
    return Move(
        ("damage",),
        "deed",
        "Deal damage",
        partial(_called_damage, hero.id),
        alone=False,
        text=(line(dim("For what is not on your sheet")),),
        aims=True,
        blanks=(Blank("Damage", needed=True),),
        choices=DAMAGE_TYPES,
    )
