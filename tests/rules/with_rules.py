"""A fight in an open save, since a late reaction replays what followed its hit."""

from tests.in_memory import InMemory
from tests.playing import Play, encounter, library
from tracker.commands.correcting import carry_out
from tracker.commands.language import parse
from tracker.commands.verbs import Scope
from tracker.model.lines import words


class Fight(Play):
    def __init__(self, text, *commands):
        self.save = InMemory(encounter(text), seed=1)
        self.save.draw_on(library)
        self.do(*commands)

    @property
    def state(self):
        return self.save.state

    def read(self, text):
        return parse(text, Scope(self.state, library, self.save.state_before))

    def do(self, *commands):
        told = [carry_out(self.save, self.read(text)) for text in commands]
        return "\n".join(words(each) for lines in told for each in lines)

    @property
    def offers(self):
        return [offer["name"] for offer in self.shown["offers"]]

    def health(self, *names):
        return [self[name]["health"] for name in names]


EXAMPLE = """
rules: hybrid
conditions:
  - name: smouldering
    text: Takes 3 fire as its turn starts.
    rules: [{when: turn start, do: 3 fire}]
heroes:
  - name: Ada
    health: 30
    resource: {name: grit}
    rules:
      - {name: Grudge, when: damaged, once: round, do: gain 1}
      - {name: Sure Feet, do: immune slowed; +1 on saves}
    abilities:
      - name: Cover
        action: reaction
        rules: [{when: damaged, of: [self, ally], do: halve; potency -1}]
  - {name: Bo, health: 20}
foes:
  - name: Husk
    health: 20
    counters: [rot]
    rules:
      - {name: Gets Up, when: zero, if: not fire, once: fight, do: revive 10; prone}
      - {name: Reek, when: turn start, of: enemy, ask: "Adjacent?", to: subject, do: 2 poison}
      - {name: Cornered, if: winded, do: edge on strikes}
      - {name: Spines, when: damaged, if: melee, to: other, do: 1 damage}
    abilities:
      - name: Rake
        roll: 2
        keywords: [melee, strike]
        tiers: [3 damage, 6 damage; +1 rot; A < 1 slowed (EoT), 8 damage; +2 rot; smouldering (save ends)]
        rules: [{if: target rot >= 1, do: +4 damage}]
"""
