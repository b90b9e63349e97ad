"""A packet in a stock Firefox, driven by its own protocol, Marionette, as Playwright cannot."""

import json
import shutil
import socket
import subprocess
import time
from pathlib import Path

import packets
import pytest

pytestmark = pytest.mark.slow

SWITCHED_OFF = (
    "app.normandy.enabled",
    "app.update.auto",
    "browser.newtabpage.enabled",
    "browser.region.update.enabled",
    "browser.safebrowsing.malware.enabled",
    "browser.safebrowsing.phishing.enabled",
    "datareporting.healthreport.uploadEnabled",
    "datareporting.policy.dataSubmissionEnabled",
    "dom.push.connection.enabled",
    "extensions.update.enabled",
    "media.gmp-manager.updateEnabled",
    "network.captive-portal-service.enabled",
    "network.connectivity-service.enabled",
    "network.proxy.allow_bypass",
    "network.proxy.failover_direct",
    "toolkit.telemetry.enabled",
    "toolkit.telemetry.unified",
)
CHOSEN = "return [...document.querySelectorAll('[aria-pressed=true]')].map(each => each.value)"
DOWN, ENTER = "\ue015", "\ue007"


def eventually(read):
    deadline = time.monotonic() + 90
    while not (found := read()):
        assert time.monotonic() < deadline
        time.sleep(0.2)
    return found


class Firefox:
    def __init__(self, connection):
        self.stream = connection.makefile("rwb")
        self.receive()
        self.send("NewSession")

    def receive(self):
        length = b"".join(iter(lambda: self.stream.read(1) or b":", b":"))
        return json.loads(self.stream.read(int(length)))

    def send(self, command, **parameters):
        message = json.dumps([0, 1, f"WebDriver:{command}", parameters]).encode()
        self.stream.write(b"%d:%s" % (len(message), message))
        self.stream.flush()
        _, _, error, result = self.receive()
        assert error is None, error
        return result

    def run(self, script):
        return self.send("ExecuteScript", script=script, args=[])["value"]

    def click(self, selector):
        [id] = self.send("FindElement", using="css selector", value=selector)["value"].values()
        self.send("ElementClick", id=id)

    def type(self, keys):
        presses = [{"type": way, "value": key} for key in keys for way in ("keyDown", "keyUp")]
        self.send("PerformActions", actions=[{"type": "key", "id": "keys", "actions": presses}])


@pytest.fixture
def firefox(home, closed_port):
    """With its own traffic off, and any that remains sent to a port of ours that refuses it."""
    if not (program := shutil.which("firefox-esr")):
        pytest.skip("needs firefox-esr on the PATH")
    settings = dict.fromkeys(SWITCHED_OFF, False) | {
        "marionette.port": 0,
        "network.dns.disabled": True,
        "network.trr.mode": 5,
        "network.proxy.type": 1,
        "browser.download.folderList": 2,
        "browser.download.dir": str(home),
        "browser.download.alwaysOpenPanel": False,
    }
    for scheme in ("http", "ssl"):
        settings[f"network.proxy.{scheme}"] = "127.0.0.1"
        settings[f"network.proxy.{scheme}_port"] = int(closed_port.rpartition(":")[2])
    (profile := home / "profile").mkdir()
    lines = (f"user_pref({json.dumps(name)}, {json.dumps(v)});\n" for name, v in settings.items())
    (profile / "user.js").write_text("".join(lines))
    command = [program, "--headless", "--marionette", "--no-remote", "--profile", profile]
    process = subprocess.Popen(command, env={"HOME": str(home), "PATH": "/usr/bin:/bin"})
    try:
        port = profile / "MarionetteActivePort"
        address = "127.0.0.1", int(eventually(lambda: port.exists() and port.read_text()))
        with socket.create_connection(address) as connection:
            yield Firefox(connection)
    finally:
        process.terminate()
        process.wait()


def test_fill_in_two_tabs_export_and_import(bedside, server, firefox):
    address = Path(packets.make("criteria", bedside, server)).resolve().as_uri()
    first = firefox.send("GetWindowHandle")["value"]
    firefox.send("Navigate", url=address)
    firefox.click("#begin")
    top = "document.querySelector('.rated').getBoundingClientRect().top"
    assert firefox.run(f"return 0 < {top} && {top} < innerHeight / 2")
    firefox.type("no such thing")
    assert firefox.run(CHOSEN) == []
    firefox.click("fieldset button[value=yes]")
    firefox.type(DOWN)

    firefox.send("SwitchToWindow", handle=firefox.send("NewWindow", type="tab")["handle"])
    firefox.send("Navigate", url=address)
    firefox.click("#begin")
    firefox.type(f"ny{ENTER}n")
    firefox.click("#undo")

    firefox.send("SwitchToWindow", handle=first)
    eventually(lambda: firefox.run(CHOSEN) == ["yes", "no", "yes"])
    firefox.click("[data-action=export]")
    [file] = eventually(lambda: [f for f in Path().glob("ratings-*.json") if f.stat().st_size])
    [receipt] = bedside("review", "import", file, "--json").json["imported"]
    assert (receipt["new"], receipt["complete"]) == (3, 1)
