"""Which of a creature's features are active. An export also holds every option that was not chosen."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeVar

from tracker.library.files import BadInput
from tracker.library.formats.oddities import WRONG_SHAPE, as_text, cause_of, spelt_out
from tracker.model import limits
from tracker.model.words import clean, fold

Json = dict[str, Any]
T = TypeVar("T")

_MOST_FEATURES = 20 * limits.ABILITIES
_IMBUED_STAMINA = {1: 6, 5: 6, 9: 9}
_IMBUED_DAMAGE = {"Imbued Weapon": ["Weapon"], "Imbued Implement": ["Magic", "Psionic"]}


def made_up(kind: str, name: str = "", description: str = "", **data: Any) -> Json:
    """A feature that the export implies and does not store."""
    return {"type": kind, "name": name, "description": description, "data": data}


def active(roots: Iterable[Any], level: int) -> list[Json]:
    """These features and all that was chosen within them. Each knows the `treasure` that gives it, if any."""
    roots = list(roots)
    unswitched = _walk(roots, level, [], None)
    switches = [feature["data"] for feature in unswitched if feature["type"] == "Switch Value"]
    features = list(_walk(roots, level, switches, None))
    if len(features) > _MOST_FEATURES:
        raise BadInput(f"a creature has at most {_MOST_FEATURES:,} features.")
    return features


def despite_oddities(features: list[Json], make: Callable[[list[Json]], T]) -> tuple[T, list[str]]:
    """What the features make, and remarks. Any that cannot be read is shown as text."""
    try:
        made = make(features)
    except (BadInput, *WRONG_SHAPE):
        make([])  # If this fails too, the fault is the creature's own.
        errors = _errors(features, make)
        features = [_odd(it, errors[id(it)]) if id(it) in errors else it for it in features]
        made = make(features)
    return made, [as_text(feature["name"], feature["odd"]) for feature in features if "odd" in feature]


def _errors(features: list[Json], make: Callable[[list[Json]], object]) -> dict[int, Exception]:
    """By each odd feature's identity. Halving finds them, since some fail only beside another."""
    errors: dict[int, Exception] = {}
    sound: list[Json] = []
    # What bonuses act on goes first, so that a bad bonus takes the blame.
    batches = [sorted(features, key=lambda feature: feature["type"] not in ("Ability", "Treasure"))]
    while batches:
        batch = batches.pop()
        try:
            make(sound + batch)
            sound += batch
        except (BadInput, *WRONG_SHAPE) as error:
            if half := len(batch) // 2:
                batches += [batch[half:], batch[:half]]
            else:
                errors[id(batch[0])] = error
            if len(errors) > limits.ABILITIES:
                raise BadInput(
                    f"over {limits.ABILITIES} features cannot be read. Export it again."
                ) from error
    return errors


def _odd(feature: Json, error: Exception) -> Json:
    words = f"Not applied: {feature['description']} {spelt_out(feature['data'])}"
    return made_up("Text", feature["name"] or "Unnamed feature", words) | {"odd": cause_of(error)}


def _walk(features: Iterable[Any], level: int, switches: list[Json], treasure: Json | None) -> Iterator[Json]:
    for written in filter(None, features):
        feature = _regular(written, treasure)
        try:
            within = list(_within(feature["type"], feature["data"], level, switches))
        except WRONG_SHAPE as error:
            yield _odd(feature, error)
        else:
            yield feature
            yield from _walk(within, level, switches, feature["treasure"])


def _regular(written: Any, treasure: Json | None) -> Json:
    fields = written if isinstance(written, dict) else {"description": spelt_out(written)}
    data = fields.get("data") or {}
    data = data if isinstance(data, dict) else {"data": data}
    kind = _term(fields.get("type") or "Text")
    treasure = data if kind == "Treasure" else treasure
    return {
        "id": fields.get("id"),
        "type": kind,
        # An item's features often go by the item's name.
        "name": str(fields.get("name") or (treasure or {}).get("name") or ""),
        "description": str(fields.get("description") or ""),
        "data": data | {"field": _term(data["field"])} if kind == "Bonus" and "field" in data else data,
        "treasure": treasure,
    }


def _term(written: object) -> str:
    """In Forge Steel's own spelling."""
    return fold(clean(str(written))).rstrip(".").title()


def _within(kind: str, data: Json, level: int, switches: list[Json]) -> Iterable[Any]:
    match kind:
        case "Multiple Features":
            return list(data["features"])
        case "Choice" | "Perk" | "Domain Feature" | "Tagged Feature Choice":
            return list(data["selected"])
        case "Ancestry Feature Choice":
            return [data["selected"]]
        case "Kit":
            return [feature for kit in data["selected"] for feature in kit["features"]]
        case "Domain":
            return [feature for domain in data["selected"] for feature in domain.get("defaultFeatures", [])]
        case "Item Choice":
            return map(as_treasure, data["selected"])
        case "Treasure":
            return [*up_to(level, data), *_imbued(data)]
        case "Title":
            return [
                feature
                for title in data["selected"]
                for feature in title["features"]
                if feature["id"] == title.get("selectedFeatureID")
            ]
        case "Toggle":
            return [data.get("featureChecked" if data.get("checked") else "featureUnchecked")]
        case "Switch Options":
            values = [each.get("value") for each in switches if each.get("switch") == data["switch"]]
            chosen = [option["feature"] for option in data["options"] if option["value"] in values]
            return chosen if values else [data.get("defaultOption")]
        case "Heroic Resource Threshold" if data["level"] <= level:
            # Its numbers come and go with the resource, but an ability has to be there to be used.
            return [each for each in active([data["feature"]], level) if each["type"] == "Ability"]
    return []


def up_to(level: int, owner: Json) -> list[Any]:
    steps = [step for step in owner.get("featuresByLevel") or [] if int(step["level"]) <= level]
    return [feature for step in steps for feature in step.get("features", [step.get("feature")])]


def as_treasure(item: Any) -> Json:
    return {"type": "Treasure", "data": item}


def _imbued(item: Json) -> Iterator[Json]:
    """Its imbuements, and the bonus that each level of them gives."""
    imbuements = item.get("imbuements") or []
    yield from (imbuement["feature"] for imbuement in imbuements)
    for level in _IMBUED_STAMINA.keys() & {imbuement["level"] for imbuement in imbuements}:
        if item.get("type") == "Imbued Armor":
            yield made_up("Bonus", field="Stamina", value=_IMBUED_STAMINA[level])
        for keyword in _IMBUED_DAMAGE.get(item.get("type", ""), []):
            yield made_up("Ability Damage", keywords=[keyword], value=1)
