"""A GM without a terminal who shares on 127.0.0.1, and phones without a browser."""

import json
import socket
from http.client import HTTPConnection
from secrets import token_hex
from threading import RLock
from urllib.parse import urlsplit

from tests.playing import command
from tests.seat import Seat
from tracker.tui.settings import ShareSettings

LOCAL = ShareSettings("127.0.0.1", 0)

PARTY = """
name: Werewolves at the Mill
rules: %s
heroes:
  - name: Aria
    health: 24
    recoveries: 3
    surges: 2
    characteristics: {intuition: 2}
    resource: {name: piety, value: 5, triggers: [{when: a prayer is heard, gain: 1d3}]}
    abilities:
      - name: Storm Maul
        cost: 3
        roll: intuition
        keywords: [melee, strike]
        tiers: [3 holy damage, "6 holy damage; A < 2, prone", 9 holy damage]
      - {name: Brace, action: maneuver, effect: braced}
      - {name: Raise Fog, action: maneuver, effect: fog (scene)}
      - {name: Spark, effect: 4 fire or cold damage}
      - {name: Sunburst, cost: 9, effect: 2 damage}
  - name: Cade
    health: 24
    abilities: [{name: Mirror Veil, level: 1, focus: true, effect: veiled}]
foes:
  - {name: Ogre, health: 40}
  - {name: Rat, minion: true, count: 4, health: 3}
  - {name: Lurker, health: 20, hidden: true}
"""


class Host(Seat):
    """A lock stands in for the app's one thread."""

    def __init__(self, text=None, *commands, settings=LOCAL, **more):
        self._desk_lock = RLock()
        super().__init__(text, **more)
        self.desk.phones.settings = settings
        self.do(*commands)
        self.share = self.desk.phones.start(self.desk.save)

    def between_keys(self, call):
        with self._desk_lock:
            call()
            self.router.serve_phones()
            self.desk.phones.publish()

    def type(self, typed):
        with self._desk_lock:
            screen = super().type(typed)
            self.desk.phones.publish()
        return screen

    def do(self, *commands):
        for text in commands:
            self.between_keys(lambda text=text: self.desk.save.execute(command(self.desk.state, text)))

    @property
    def link(self):
        return self.share.seats.keys.link

    @property
    def givers(self):
        history = self.desk.save.history
        return [history.record(at).by for at in range(history.header.setup, history.position)]

    def phone(self, hero=None):
        phone = Phone(self.link)
        if hero:
            assert phone.sit(hero) == {}
        return phone

    def close(self):
        self.desk.phones.stop()
        self.desk.close()


def text(spans):
    return "".join(words for words, _ in spans)


class Phone:
    def __init__(self, link, token=None):
        parts = urlsplit(link)
        assert parts.hostname == "127.0.0.1"
        self.port, self.path, self.token = parts.port, parts.path, token or token_hex(16)
        self.heard = []
        """Every answer to a request, whole."""

    @property
    def headers(self):
        return {"Authorization": f"Bearer {self.token}", "Origin": f"http://127.0.0.1:{self.port}"}

    def call(self, path, body=None, **headers):
        """The status, the headers and the body or, of the stream, its first line."""
        connection = HTTPConnection("127.0.0.1", self.port, timeout=20)
        try:
            sent = {name: value for name, value in (self.headers | headers).items() if value is not None}
            target = path if path.startswith("/") else self.path + path
            connection.request("GET" if body is None else "POST", target, body, sent)
            response = connection.getresponse()
            streams = response.status == 200 and path == "stream"
            answer = (
                response.status,
                dict(response.getheaders()),
                response.readline() if streams else response.read(),
            )
        finally:
            connection.close()
        self.heard.append(answer)
        return answer

    def connect(self):
        return socket.create_connection(("127.0.0.1", self.port), timeout=20)

    def open_stream(self):
        line = self.connect()
        head = f"Host: 127.0.0.1:{self.port}\r\nAuthorization: Bearer {self.token}"
        line.sendall(f"GET {self.path}stream HTTP/1.1\r\n{head}\r\n\r\n".encode())
        return line

    def look(self):
        return json.loads(self.call("stream")[2].removeprefix(b"data: "))

    def post(self, path, body):
        return json.loads(self.call(path, json.dumps(body))[2])

    def sit(self, name):
        table = self.look()
        return self.post("sit", {"run": table["run"], "hero": self._id(table, name)})

    def wish(self, title, *targets, **form):
        """A target is a name, or a name and its dials."""
        table = self.look()
        move = next(it["id"] for it in table["me"]["moves"] if it["title"].startswith(title))
        aimed = [(it, {}) if isinstance(it, str) else it for it in targets]
        return {
            "run": table["run"],
            "moment": table["head"]["moment"],
            "number": table["tray"]["sent"] + 1,
            "move": move,
            "targets": [(self._id(table, name), dials) for name, dials in aimed],
        } | form

    def ask(self, title, *targets, **form):
        return self.post("ask", self.wish(title, *targets, **form)).get("problem")

    def preview(self, title, *targets, **form):
        answer = self.post("preview", self.wish(title, *targets, **form))
        return answer.get("problem") or "\n".join(map(text, answer["lines"]))

    def withdraw(self):
        table = self.look()
        self.post("withdraw", {"run": table["run"], "number": table["tray"]["waiting"][0]["number"]})

    @property
    def titles(self):
        return [move["title"] for move in self.look()["me"]["moves"]]

    @property
    def waiting(self):
        return [it["title"] for it in self.look()["tray"]["waiting"]]

    @property
    def fate(self):
        return self.look()["tray"]["last"]["fate"]

    def _id(self, table, name):
        return next(one["id"] for one in table["party"] + table["foes"] if one["name"] == name)
