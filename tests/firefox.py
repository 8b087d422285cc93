"""One tab of Firefox as it is released, over WebDriver BiDi.

Playwright needs a build of its own, or commands that Firefox ESR lacks.
"""

import json
import os
import shutil
import subprocess
import time
from contextlib import contextmanager
from itertools import count

from websockets.sync.client import connect

PROGRAM = shutil.which("firefox-esr") or shutil.which("firefox")

_PATIENCE_SECONDS = 180
# Firefox is to reach nothing but the local server, whose address needs no name to be looked up.
_SETTINGS = {
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "app.update.auto": False,
    "app.update.disabledForTesting": True,
    "browser.shell.checkDefaultBrowser": False,
    "browser.newtabpage.enabled": False,
    "browser.startup.page": 0,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "app.normandy.enabled": False,
    "app.shield.optoutstudies.enabled": False,
    "nimbus.rollouts.enabled": False,
    "extensions.update.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "browser.region.update.enabled": False,
    "browser.region.network.url": "",
    "dom.push.connection.enabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "toolkit.telemetry.enabled": False,
    "toolkit.telemetry.unified": False,
}
_UNTIL = """(async () => {
    for (let found; ; await new Promise((later) => setTimeout(later, 50)))
        if ((found = %s)) return JSON.stringify(found);
})()"""
_MIDDLE = """(found = %s) && (found.scrollIntoView({block: "center", behavior: "instant"}),
    found = found.getBoundingClientRect(),
    {x: found.x + found.width / 2 | 0, y: found.y + found.height / 2 | 0})"""


class Tab:
    def __init__(self, socket):
        self.errors = []
        self._socket, self._numbers = socket, count()
        self._send("session.new", capabilities={})
        self._send("session.subscribe", events=["log.entryAdded"])
        self._context = self._send("browsingContext.getTree")["contexts"][0]["context"]

    def goto(self, url):
        self._send("browsingContext.navigate", context=self._context, url=url, wait="complete")

    def until(self, expression):
        """The value of a JavaScript expression, as soon as it is truthy."""
        script = {"expression": _UNTIL % expression, "target": {"context": self._context}}
        answer = self._send("script.evaluate", **script, awaitPromise=True)
        assert answer["type"] == "success", answer
        return json.loads(answer["result"]["value"])

    def text(self, selector, index=0):
        return self.until(f"document.querySelectorAll({selector!r})[{index}]?.innerText")

    def click(self, selector, text=""):
        """With the mouse, on the first match that holds `text`."""
        matches = f"[...document.querySelectorAll({selector!r})]"
        middle = self.until(_MIDDLE % f"{matches}.find((e) => e.innerText.includes({text!r}))")
        press = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        steps = [{"type": "pointerMove", **middle}, *press]
        mouse = {"type": "pointer", "id": "mouse", "actions": steps}
        self._send("input.performActions", context=self._context, actions=[mouse])

    def _send(self, method, **params):
        self._socket.send(
            json.dumps({"id": next(self._numbers), "method": method, "params": params})
        )
        while (reply := json.loads(self._socket.recv(_PATIENCE_SECONDS)))["type"] == "event":
            if reply["params"]["level"] == "error":
                self.errors.append(reply["params"]["text"])
        assert reply["type"] == "success", reply
        return reply["result"]


@contextmanager
def firefox(profile):
    """`profile` is an empty folder."""
    lines = (f"user_pref({json.dumps(setting)[1:-1]});\n" for setting in _SETTINGS.items())
    (profile / "user.js").write_text("".join(lines))
    command = [PROGRAM, "--headless", "--remote-debugging-port=0", "--profile", profile]
    environment = os.environ | {
        "MOZ_REMOTE_SETTINGS_DEVTOOLS": "1",
        "MOZ_CRASHREPORTER_DISABLE": "1",
    }
    with subprocess.Popen(command, env=environment) as process:
        try:
            notice, deadline = profile / "WebDriverBiDiServer.json", time.time() + _PATIENCE_SECONDS
            while not (notice.exists() and notice.stat().st_size):
                assert process.poll() is None, "Firefox has stopped"
                assert time.time() < deadline, "Firefox does not listen"
                time.sleep(0.1)
            address = "ws://{ws_host}:{ws_port}/session".format(**json.loads(notice.read_text()))
            with connect(address, proxy=None, open_timeout=None, ping_interval=None) as socket:
                yield Tab(socket)
        finally:
            process.terminate()
