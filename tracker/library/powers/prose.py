"""The sentences of a power: what each opens with says when, and the rest says what.

One that is not understood whole becomes a rule that only shows it, at the moment that its opening gave.
"""

import re
from typing import Any

from tracker.library.powers import forms
from tracker.library.powers.page import Printed, header_fields
from tracker.library.powers.phrases import WHILE_IT_LASTS, Said, Setting, effects_of
from tracker.model import limits
from tracker.model.words import COUNTS

Fields = dict[str, Any]

_ON_USE: Fields = {"when": "use"}


def power_fields(power: Printed) -> Fields:
    """The fields of an ability, as a file would give them."""
    fields, unread = header_fields(power)
    reading = _Reading(fields)
    for sentence in power.sentences[: limits.RULES // 3]:
        reading.read(sentence)
    for sentence in (*unread, " ".join(power.sentences[limits.RULES // 3 :])):
        reading.show(sentence, _ON_USE)
    return reading.finished(" ".join(power.sentences))


class _Reading:
    def __init__(self, fields: Fields) -> None:
        self.fields = fields
        self.effects: list[str] = []
        self.rules: list[Fields] = []
        self.attack_damage: list[str] = []
        """What an attack deals, unless a later sentence says."""
        self.moment = _ON_USE
        """That of the sentence in hand."""
        self.throughout: re.Match[str] | None = None
        """Its opening words, if they say that it holds while the power lasts."""
        self.adrift = False
        """The last sentence set a scene that the tracker cannot see, and this one may go on with it."""

    @property
    def lasts(self) -> bool:
        return "focus" in self.fields or "minutes" in self.fields

    @property
    def contested(self) -> bool:
        return "against" in self.fields and "again" not in self.fields

    def read(self, sentence: str) -> None:
        words = sentence.lower().rstrip(".!")
        for longer, shorter in forms.PLAINER.items():
            words = re.sub(longer, shorter, words)
        words = re.sub(r"^(?:additionally|in addition|also|then),? ", "", words)
        self.throughout = re.match(rf"{WHILE_IT_LASTS},? ", words) if self.lasts else None
        words = words[self.throughout.end() :] if self.throughout else words
        if self.adrift and not re.match(forms.FRESH_START, words):
            self.show(sentence, self.moment)
            return
        self.moment = _ON_USE
        readers = (self._aim, self._rider, self._outcome, self._knack, self._zone, self._collision)
        verdicts = (read(words) for read in (*readers, self._at_a_moment, self._act))
        whole = next(it for it in verdicts if it is not None)
        later = self.moment["when"] not in ("use", "hit", "miss", "landed")
        self.adrift = later or (not whole and self.moment is _ON_USE and self._sets_a_scene(words))
        if not whole:
            self.show(sentence, self.moment)
            self.attack_damage = [] if re.search(forms.NO_DAMAGE, words) else self.attack_damage

    def _sets_a_scene(self, words: str) -> bool:
        """Or holds a roll that was not read, on which what follows may hang."""
        if re.match(forms.PROVISO, words):
            return False
        return bool(
            re.search(forms.SETS_A_SCENE, words) or (re.search(forms.A_ROLL, words) and not self.contested)
        )

    def show(self, text: str, moment: Fields) -> None:
        if moment is _ON_USE and self.fields.get("action") == "passive":
            moment = {"when": "always"}  # or the use of any other power would show it
        if text:
            self.rules.append({**moment, "to": "self", "text": text})

    def finished(self, prose: str) -> Fields:
        effect = "; ".join([*self.attack_damage, *self.effects])
        tells = any(rule["when"] not in ("use", "always") or "do" in rule for rule in self.rules)
        if not (effect or tells or {"against", "spend"} & self.fields.keys()):
            notes = [rule["text"] for rule in self.rules if rule["text"] not in prose]
            return {**self.fields, "text": " ".join([prose, *notes]).strip()}
        return {**self.fields, "effect": effect, "rules": self.rules, "text": prose, "text_runs": True}

    # Each reader returns None for a sentence of another kind, or else whether it understood all of it.

    def _aim(self, words: str) -> bool | None:
        if not (match := re.fullmatch(forms.AIM, words)) or "target" in self.fields:
            return None
        self.fields["target"] = match["whom"]
        return True if not match["rest"] else self._act(match["rest"])

    def _rider(self, words: str) -> bool | None:
        if not (match := re.fullmatch(forms.RIDER, words)):
            return None
        if "spend" in self.fields:
            return False
        said, whole = effects_of(match["rest"], self._setting())
        self.fields["spend"] = {"actions": 1, "effect": "; ".join(it.text for it in said)}
        self.moment = {"when": "use", "if": "spend"}
        return whole

    def _outcome(self, words: str) -> bool | None:
        if not (match := re.fullmatch(forms.OUTCOME, words)):
            return None
        if not self.contested:
            return False
        # A success is the user's in an attack, and the target's in a check.
        hit = bool(match["hit"]) or (
            not match["miss"] and bool(match["success"]) == ("keywords" in self.fields)
        )
        if hit:
            return self._on_a_hit(match["rest"])
        self.moment = {"when": "miss"}
        return self._rule(match["rest"])

    def _on_a_hit(self, words: str) -> bool:
        self.moment = {"when": "hit"}
        if match := re.fullmatch(forms.BESIDE, words):
            ask = f"{'Who is' if match['all'] else 'Which one is'} {match['where']}?"
            return self._rule(match["rest"], name=self._named("splash"), ask=ask, to="pick")
        said, whole = effects_of(words, self._setting())
        self._land([it for it in said if not it.own])
        self.rules += [{"when": "hit", "do": it.text} for it in said if it.own]
        return whole

    def _knack(self, words: str) -> bool | None:
        match = next(filter(None, (re.fullmatch(form, words) for form in forms.KNACKS)), None)
        if not match or not (self.lasts or self.fields.get("action") == "passive"):
            return None
        ask = {"ask": f"Is it {match['case'].strip()}?"} if match["case"] else {}
        self.rules.append({"when": "always", "do": f"{match['edge']} on {match['on']}", **ask})
        return True

    def _zone(self, words: str) -> bool | None:
        if not (self.lasts and (match := re.fullmatch(forms.ZONE, words))):
            return None
        ending = re.search(r"\bend(?:s|ing)? ", match["doing"]) and "start" not in match["doing"]
        self.moment = {
            "when": "turn end" if ending else "turn start",
            "of": "enemy"
            if re.search("foe|enem", match["who"])
            else "ally"
            if "all" in match["who"]
            else "anyone",
            "ask": f"{words[: match.end('doing')].capitalize()}: is this one?",
        }
        whole = self._rule(match["rest"], to="subject")
        if whole and not {"against", "again"} & self.fields.keys() and not self.effects:
            self.fields |= {"again": self.rules[-1]["do"], "against": self.rules[-1].get("against")}
        return whole

    def _collision(self, words: str) -> bool | None:
        if not (self.contested and (match := re.fullmatch(forms.COLLISION, words))):
            return None
        self.moment = {"when": "landed"}
        whole = self._rule(match["rest"], name=self._named("collision"), ask="Did it hit something?")
        if whole and match["both"]:
            self._rule(match["rest"], name=self._named("struck"), ask="Whom did it hit?", to="pick")
        return whole

    def _at_a_moment(self, words: str) -> bool | None:
        action = self.fields.get("action")
        words = re.sub(r"^as a reaction,? ", "", words)
        for opening, moment in forms.MOMENTS.items():
            if match := re.fullmatch(rf"{opening},? (?P<rest>.+)", words):
                if action == "reaction":
                    return self._reaction(moment, re.sub(forms.REACTS, "", match["rest"]))
                if not (self.lasts or action == "passive"):
                    return False
                self.moment = moment
                if back := re.match(forms.ATTACKER, match["rest"]):
                    return self._rule(match["rest"][back.end() :], to="other", may=True)
                return match["rest"].startswith("you ") and "of" not in moment and self._rule(match["rest"])
        return None

    def _reaction(self, moment: Fields, words: str) -> bool:
        if moment["when"] == "damaged" and (match := re.fullmatch(forms.SOFTENS, words)):
            self.rules.append({**moment, "do": f"reduce {match['by']}" if match["by"] else "halve"})
            return True
        self.rules.append(moment)
        return self._act(words)

    def _act(self, words: str) -> bool:
        """What using it does."""
        if self.fields.get("action") == "passive":
            return False
        words = re.sub(r"^when (?:using|you use) this power,? ", "", words)
        if "against" not in self.fields and not self.throughout:
            if match := re.fullmatch(forms.ATTACK, words):
                return self._attack(match)
            if check := self._check(words):
                self.fields["against"] = check[0]
                return not check[1] or self._on_a_hit(check[1])
        if self.fields.get("disadvantage") is None and self.contested and re.fullmatch(forms.STEADY, words):
            self.fields["disadvantage"] = "ignored"
            return True
        said, whole = effects_of(words, self._setting())
        if any(rule["when"] == "fight start" for rule in self.rules):  # its first turn may have begun
            said = [it._replace(text=it.text.replace("self, next turn", "self, EoT")) for it in said]
        self._land(said)
        return whole

    def _attack(self, match: re.Match[str]) -> bool:
        unsure = re.search(forms.CHANGES_AN_ATTACK, match["unread"] or "")
        if unsure or (match["using"] or "attack") != self.fields.get("capacity"):
            return False
        self.fields |= {
            "against": "endure" if match["kind"] == "melee" else "navigate",
            "keywords": [match["kind"]],
            "attacks": COUNTS.get(match["count"], int(match["count"]) if match["count"].isdigit() else 1),
        }
        self.attack_damage = ["E damage"]
        if (edge := match["edge"] or match["early"]) == "disadvantage":
            self.fields["disadvantage"] = "forced"
        elif edge:
            self.rules.append({"when": "use", "do": "advantage"})
        if match["steady"]:
            self.fields["disadvantage"] = "ignored"
        return not match["unread"] and (not match["rest"] or self._on_a_hit(match["rest"]))

    def _check(self, words: str) -> tuple[str, str] | None:
        """The capacity that resists the power's own, and what a failure brings."""
        match = re.fullmatch(forms.CHECK, words)
        if not match or not (match["contested"] or match["against"]):
            return None
        own = match["own"] or (self.fields.get("capacity") if match["against"] else match["resists"])
        return (match["resists"], match["rest"] or "") if own == self.fields.get("capacity") else None

    def _rule(self, words: str, **details: Any) -> bool:
        if check := self._check(words):
            details["against"], words = check
        rolled = "against" in details or self.moment["when"] in ("hit", "miss", "landed")
        said, whole = effects_of(words, Setting(self.lasts, rolled))
        if said or "against" in details:
            self.rules.append({**self.moment, **details, "do": "; ".join(it.text for it in said)})
        return whole

    def _land(self, said: list[Said]) -> None:
        if any(it.replaces_damage for it in said):
            self.attack_damage = []
        self.effects += [it.text for it in said]

    def _setting(self) -> Setting:
        return Setting(self.lasts, self.contested, bool(self.throughout))

    def _named(self, part: str) -> str:
        """An offer of its own needs a name of its own."""
        return f"{self.fields['name'][: limits.NAME_LENGTH - 12]} {part}"
