import io
import json
import ssl
import tarfile
import zipfile
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Event, Thread
from urllib.error import URLError

import pytest
import truststore

from tests.library.samples import legacy, malice
from tracker.library.imports.download import download
from tracker.model import limits
from tracker.model.errors import TrackerError

FILES = {
    "repo/Monsters/Newts/Statblocks/Lancer.json": json.dumps(legacy()).encode(),
    "repo/Monsters/Newts/Features/Malice.json": json.dumps(malice()).encode(),
    "../escape.txt": b" " * 5000,
}


def zipped():
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as bundle:
        for name, data in FILES.items():
            bundle.writestr(name, data)
    return content.getvalue()


def tarred():
    content = io.BytesIO()
    with tarfile.open(fileobj=content, mode="w:gz") as bundle:
        for name, data in FILES.items():
            member = tarfile.TarInfo(name)
            member.size = len(data)
            bundle.addfile(member, io.BytesIO(data))
    return content.getvalue()


@pytest.fixture
def fetch(library, monkeypatch):
    """Download from a server on loopback that answers as told."""
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    finished = Event()

    def fetch(body, status=200, length=None, trickle=False, seconds=30):
        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                self.send_response(status)
                if length:
                    self.send_header("Content-Length", str(length))
                self.end_headers()
                with suppress(OSError):
                    self.wfile.write(body)
                    while trickle and not finished.wait(0.01):
                        self.wfile.write(b".")

        with HTTPServer(("127.0.0.1", 0), Handler) as server:
            Thread(target=server.handle_request, daemon=True).start()
            return download(
                library, lambda done, total: None, f"http://127.0.0.1:{server.server_port}", seconds
            )

    yield fetch
    finished.set()


@pytest.mark.parametrize("pack", [zipped, tarred])
def test_an_archive_is_imported(fetch, sheet_of, tmp_path, pack):
    assert fetch(pack()).added == ["Newt Lancer"]
    assert [ability.name for ability in sheet_of("Newt").abilities] == ["Lance", "Downpour"]
    assert [path.name for path in tmp_path.iterdir()] == ["library"]


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        ({"body": b"", "status": 404}, "answered 404"),
        ({"body": zipped()[:100], "length": 500}, "it was cut short"),
        ({"body": zipped()[:-30]}, "damaged or cut short"),
        ({"body": tarred()[:-4]}, "damaged or cut short"),
        ({"body": b"<html>Sign in</html>"}, "not a zip"),
        ({"body": b"PK", "length": limits.ARCHIVE_BYTES + 1}, "larger than"),
        ({"body": b"PK", "trickle": True, "seconds": 0.2}, "more than 0.2 seconds"),
    ],
)
def test_a_failure_leaves_the_library_as_it_was(fetch, library, answer, cause):
    with pytest.raises(TrackerError, match=cause):
        fetch(**answer)
    assert not library.folder.exists()


@pytest.mark.parametrize("pack", [zipped, tarred])
@pytest.mark.parametrize(("limit", "value"), [("UNPACKED_BYTES", 4000), ("ARCHIVE_FILES", 2)])
def test_what_it_unpacks_to_is_limited(fetch, monkeypatch, pack, limit, value):
    monkeypatch.setattr(limits, limit, value)
    with pytest.raises(TrackerError, match="unpacks to more"):
        fetch(pack())


def test_no_connection_and_no_web_address(library, monkeypatch, tmp_path):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with HTTPServer(("127.0.0.1", 0), BaseHTTPRequestHandler) as stopped:
        url = f"http://127.0.0.1:{stopped.server_port}"
    for address, cause in [(url, "no connection"), (tmp_path.as_uri(), "must start with https")]:
        with pytest.raises(TrackerError, match=cause):
            download(library, lambda done, total: None, address)


@pytest.mark.parametrize("pack", [zipped, tarred])
def test_an_archive_fetched_by_hand_imports(bring, sheet_of, pack):
    report = bring({"bestiary": pack(), "cut": pack()[:-30]})
    assert [ability.name for ability in sheet_of("Newt").abilities] == ["Lance", "Downpour"]
    assert [error.endswith("cut: the archive is damaged or cut short.") for error in report.errors] == [True]


def test_certificates_are_the_system_s_and_a_refused_one_is_named(library, monkeypatch):
    def refusing(url, timeout, context):
        assert isinstance(context, truststore.SSLContext)
        raise URLError(ssl.SSLCertVerificationError("expired"))

    monkeypatch.setattr("tracker.library.imports.download.urlopen", refusing)
    with pytest.raises(TrackerError, match="does not trust its certificate"):
        download(library, lambda done, total: None, "https://127.0.0.1/bestiary.zip")
