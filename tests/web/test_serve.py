"""Starting and stopping the server."""

import os
import signal
import socket
import subprocess
import sys
from contextlib import closing

import httpx
import ifaddr
import pytest

from pearwood.cli import main
from pearwood.cli.serve import _announce
from pearwood.web import server as serving
from pearwood.web.site import Site

from .server import PATIENCE, Server, wait_until


def test_the_next_free_port_is_used_when_the_default_is_taken(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        monkeypatch.setattr(serving, "DEFAULT_PORT", taken.getsockname()[1])
        with serving.listen("127.0.0.1", None) as listener:
            assert 0 < listener.getsockname()[1] - serving.DEFAULT_PORT < serving.PORTS_TO_TRY


def test_bad_settings_are_refused_in_a_line(server, tmp_path, capsys):
    (tmp_path / "file").touch()
    (tmp_path / "junk").mkdir()
    (tmp_path / "junk/games.sqlite3").write_text("not a database " * 100)
    for folder, port, cause in [
        (tmp_path / "new", server.port, "Address already in use"),
        (tmp_path / "file", 0, "cannot keep games in"),
        (tmp_path / "junk", 0, "file is not a database"),
        (server.folder, 0, f"already serving {server.folder} at {server.url}"),
    ]:
        assert main(["serve", "--port", str(port), "--data", str(folder)]) == 2
        (line,) = capsys.readouterr().err.splitlines()
        assert cause in line


@pytest.mark.skipif(sys.platform != "linux", reason="it sets the data folder and the browser as Linux does")
def test_the_bare_command_serves_on_loopback_and_opens_a_browser(tmp_path):
    opened, browser = tmp_path / "opened", tmp_path / "browser"
    browser.write_text(f'#!/bin/sh\necho "$1" >> {opened}\n')
    browser.chmod(0o755)
    options = {"env": os.environ | {"XDG_DATA_HOME": str(tmp_path), "BROWSER": str(browser)}, "text": True}
    command = [sys.executable, "-m", "pearwood"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, **options) as first:
        try:
            address = wait_until(lambda: opened.exists() and opened.read_text().strip())
            assert address.startswith("http://127.0.0.1:")
            assert "<title>Pearwood</title>" in httpx.get(address, trust_env=False, timeout=PATIENCE).text
            assert (tmp_path / "pearwood/games.sqlite3").exists()
            second = subprocess.run(command, capture_output=True, check=True, timeout=PATIENCE, **options)
            assert address in second.stdout
            assert opened.read_text().split() == [address, address]
        finally:
            first.send_signal(signal.SIGINT)
        assert "Traceback" not in first.communicate(timeout=PATIENCE)[1]
        assert first.returncode == 0


def test_serving_everywhere_announces_the_home_network_with_a_qr_code(monkeypatch, capsys):
    def adapter(name, *addresses):
        return ifaddr.Adapter(name, name, [ifaddr.IP(address, 24, name) for address in addresses])

    adapters = [
        adapter("lo", "127.0.0.1"),
        adapter("docker0", "172.17.0.1"),
        adapter("wlan0", ("fe80::1", 0, 2), "169.254.3.3", "192.168.1.5"),
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    site = Site("0.0.0.0", 7327)
    _announce(site)
    first, second, *code, _ = capsys.readouterr().out.splitlines()
    assert first == "Pearwood is at http://127.0.0.1:7327"
    assert second == "On other devices, open http://192.168.1.5:7327 or http://172.17.0.1:7327"
    assert set("".join(code)) == set(" ▀▄█")
    assert site.address_for_others("http://localhost:7327") == "http://192.168.1.5:7327"
    assert site.address_for_others("http://kitchen.local:7327") == "http://kitchen.local:7327"
    assert Site("127.0.0.1", 7327).address_for_others("http://localhost:7327") is None


def test_behind_a_proxy_the_public_url_is_answered_and_shared(tmp_path):
    public = "https://games.example.test"
    with closing(Server(tmp_path / "data", "--public-url", "HTTPS://Games.Example.test:443/")) as server:
        proxied = {"Host": "games.example.test", "Origin": public, "X-Forwarded-Proto": "https"}
        game = server.http.post("/api/games", json={"rules": "pur"}, headers=proxied).json()["id"]
        invitation = server.http.get(f"/app/games/{game}/invitation").json()
        assert (invitation["link"], invitation["reachable"]) == (f"{public}/game/{game}", True)
        assert "Secure" in server.http.get("/app/catalogue", headers=proxied).headers["set-cookie"]
        assert server.http.get("/health", headers={"Host": "other.example.test"}).status_code == 403


@pytest.mark.parametrize(
    "url", ["", "example.test", "ftp://a.test", "https://a.test/games", "https://a.test:x"]
)
def test_a_bad_public_url_is_refused(url, tmp_path, capsys):
    assert main(["serve", "--port", "0", "--data", str(tmp_path), "--public-url", url]) == 2
    assert "a public URL is like" in capsys.readouterr().err
