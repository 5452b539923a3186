"""Reading a line of the table-command language, and describing it for help and completion."""

import re
from itertools import zip_longest

import click
from pydantic import ValidationError

from tracker.commands import ability_verbs, health_verbs, roster_verbs, turn_verbs  # noqa: F401 (their verbs)
from tracker.commands.correction_verbs import parted
from tracker.commands.verbs import Scope, verbs
from tracker.engine.display import in_play
from tracker.engine.grammar import WORDS, Verb, Word
from tracker.engine.ruleset import Ruleset
from tracker.model import limits
from tracker.model.causes import cause
from tracker.model.commands import Command
from tracker.model.errors import TrackerError
from tracker.model.state import State
from tracker.model.words import clean, fold, suggest, unpunctuated
from tracker.rulesets import rules_of
from tracker.session.corrections import Amend, Insert

_WORD = re.compile(r'(?:"[^"]*"?|[^\s"])+')


_RESTS_ON = {
    **dict.fromkeys(("total", "tier", "bonus", "edges", "banes"), "tiers"),
    **dict.fromkeys(("advantage", "disadvantage", "resist_advantage", "resist_disadvantage"), "against"),
    **dict.fromkeys(("surges", "boost"), "surges"),
    **dict.fromkeys(("minion", "join"), "minion"),
    "potency": "characteristics",
    "victories": "victories",
    "cost": "cost",
    "held": "focus",
}
"""Options of one game, each with a field of sheets that only that game reads."""


def _shown(verb: click.Command, rules: Ruleset | None) -> list[click.Parameter]:
    return [it for it in verb.params if not rules or in_play(rules, _RESTS_ON.get(it.name or "", ""))]


def _typed(text: str) -> str:
    return text.replace("“", '"').replace("”", '"')


def parse(text: str, scope: Scope) -> Command:
    if len(text) > limits.TEXT_LENGTH:
        raise TrackerError(f"A command has at most {limits.TEXT_LENGTH:,} characters.")
    text = _typed(clean(text))
    lead, rest = parted(text)
    command = _read(f"{lead} COMMAND" if lead else text, scope)
    if not isinstance(command, Amend | Insert):
        return command
    if not lead or rest.startswith(("--drop", "--accept")):
        raise TrackerError(f"Options come before N, and one command after it. Usage: {usage(command.kind)}")
    return command.but(command=_read(rest, scope._replace(state=scope.state_before(command.back))))


def _read(text: str, scope: Scope) -> Command:
    first, _, rest = text.partition(" ")
    if (verb := verbs().get(first.lower())) and rest and [it.type for it in verb.params] == [WORDS]:
        return _built(verb, ["--", re.sub(r'^"([^"]*)"$', r"\1", rest)], scope)
    if text.count('"') % 2:
        raise TrackerError("A double quote is not closed.")
    typed = _WORD.findall(text)
    # Click would take -4 for an option; a typographic minus reads as the same number.
    words = [re.sub(r"^-(?=\d)", "−", word.replace('"', "")) for word in typed if word != "--force"]
    if not words:
        raise TrackerError("Type a command, such as: damage 7 Ogre")
    name, *arguments = words
    if not (verb := verbs().get(name.lower())):
        raise TrackerError(f'There is no command "{name}".{suggest(name, verbs(rules_of(scope.state)))}')
    _refuse_two_values(verb, arguments)
    command = _built(verb, arguments, scope)
    return command.but(force=True) if "--force" in typed else command


def _refuse_two_values(verb: Verb, arguments: list[str]) -> None:
    """Click would keep the last, and drop the other without a word."""
    single = {name for name, it in _options(verb).items() if not (it.is_flag or it.multiple)}
    given: dict[str, str] = {}
    for word, following in zip_longest(arguments, arguments[1:], fillvalue=""):
        name, _, attached = word.partition("=")
        value = attached or following
        if name in single and given.setdefault(name, value) != value:
            raise TrackerError(f'{name} is given twice, as "{given[name]}" and "{value}". Keep one.')


def _built(verb: Verb, arguments: list[str], scope: Scope) -> Command:
    try:
        with verb.make_context(verb.name, arguments, obj=scope) as context:
            command: Command = verb.invoke(context)
    except click.NoSuchOption as error:
        advice = suggest(error.option_name, [*_options(verb), "--force"])
        raise TrackerError(f'{verb.name} has no option "{error.option_name}".{advice}') from error
    except click.UsageError as error:
        how = usage(verb.name, rules_of(scope.state))
        raise TrackerError(f"{error.format_message().rstrip('.')}. Usage: {how}") from error
    except ValidationError as error:
        raise TrackerError(cause(error)) from error
    return command


def _options(verb: click.Command) -> dict[str, click.Option]:
    return {
        name: option for option in verb.params if isinstance(option, click.Option) for name in option.opts
    }


def usage(name: str, rules: Ruleset | None = None) -> str:
    verb = verbs()[name]
    context = click.Context(verb)
    pieces = [name]
    for parameter in _shown(verb, rules):
        if isinstance(parameter, click.Option):
            pieces.append(
                f"[{parameter.opts[0]}{'' if parameter.is_flag else ' ' + parameter.make_metavar(context)}]"
            )
        else:
            pieces.append(parameter.make_metavar(context))
    return " ".join(pieces)


def manual(rules: Ruleset | None = None) -> list[tuple[str, str]]:
    """Each command's usage, and what it does."""
    return [(usage(name, rules), verb.help or "") for name, verb in sorted(verbs(rules).items())]


def completions(text: str, state: State) -> list[str]:
    """The whole lines that an unfinished one could become by finishing its last word."""
    text = _typed(text)
    lead, rest = parted(text)
    if lead and not parted(rest)[0]:
        return [lead + choice for choice in completions(rest, state)]
    words = _WORD.findall(text)
    begun = words.pop() if words and text.endswith(words[-1]) else ""
    stem, wanted = text.removesuffix(begun), fold(begun.replace('"', ""))
    fitting = (
        choice
        for choice in dict.fromkeys(_choices(words, begun, state))
        if fold(choice).startswith(wanted)
        or (wanted[:1].isalnum() and unpunctuated(choice).startswith(wanted))
    )
    return [stem + (f'"{choice}"' if " " in choice else choice) for choice in fitting]


def _choices(words: list[str], begun: str, state: State) -> list[str]:
    if not words:
        return sorted(verbs(rules_of(state)))
    if not (verb := verbs().get(words[0].lower())):
        return []
    options = _options(verb)
    if begun.startswith("-"):
        return [*(name for name, it in options.items() if it in _shown(verb, rules_of(state))), "--force"]
    waiting = [parameter for parameter in verb.params if isinstance(parameter, click.Argument)]
    expected: click.Parameter | None = None
    for word in words[1:]:
        if expected:
            expected = None
        elif word in options:
            expected = None if options[word].is_flag else options[word]
        elif waiting and waiting[0].nargs == 1:
            waiting.pop(0)
    kind = parameter.type if (parameter := expected or next(iter(waiting), None)) else None
    return list(kind.choices(state)) if isinstance(kind, Word) else []
