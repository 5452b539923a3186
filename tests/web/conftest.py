import pytest

from tests.web.hosting import PARTY, Host
from tracker.session import folders
from tracker.web import limits


@pytest.fixture
def hosting(monkeypatch):
    """Makes hosts, and stops them. A test's phones are faster than any thumb."""
    monkeypatch.setattr(limits, "BURST", 10**6)
    hosts = []

    def host(*given, **more):
        hosts.append(Host(*given, **more))
        return hosts[-1]

    yield host
    for each in reversed(hosts):
        each.close()
    assert not (folders.data_folder() / "errors.log").exists(), hosts[0].bugs()


@pytest.fixture
def gm(hosting):
    """It is Aria's turn."""
    return hosting(PARTY % "hybrid", "start")


@pytest.fixture
def aria(gm):
    return gm.phone("Aria")
