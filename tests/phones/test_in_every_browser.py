"""Each browser plays a whole game over a connection that is slow and keeps dropping.

Run it with --browser under xvfb-run. It needs Debian's chromium, firefox-esr and webkit2gtk-driver.
"""

import itertools
import os
import re
import signal
import socket
import subprocess
import time
from contextlib import closing, suppress
from pathlib import Path
from queue import SimpleQueue
from threading import Thread
from urllib.parse import unquote

import pytest

from fivecrowns.game.players import Setup
from fivecrowns.ui.screens.game.table import start_game
from fivecrowns.words.match.results import crowning
from tests.phones.phone import meanwhile, with_phones
from tests.seating import seated

DELAY = 0.08  # Each piece of data takes this many seconds, each way.
LOSES_ONE_IN = 23
OUTAGE, OUTAGE_EVERY = 3, 40  # These are in seconds.
COMMANDS = {
    "chromium": "chromium --no-sandbox --no-proxy-server --user-data-dir={folder} --window-size=390,664 "
    "'--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1' --app={link}",
    "firefox": "firefox-esr --profile {folder} --width 500 --height 740 {link}",
    "webkit": "/usr/lib/*/webkit2gtk-4.1/MiniBrowser {link}",
}
FIREFOX_STAYS_LOCAL = """
user_pref("network.dns.disabled", true);
user_pref("network.proxy.type", 0);
user_pref("datareporting.policy.dataSubmissionEnabled", false);
user_pref("termsofuse.bypassNotification", true);
"""


class BadWifi:
    """Relays connections on loopback. Once the page has loaded, it cuts some requests and some answers."""

    def __init__(self, port):
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.reports, self.cuts, self._pieces, self._is_playing = SimpleQueue(), 0, itertools.count(), False
        Thread(target=self._accept, args=(port,), daemon=True).start()

    def _accept(self, port):
        with suppress(OSError):
            while phone := self.listener.accept()[0]:
                game = socket.create_connection(("127.0.0.1", port))
                for ends in (phone, game), (game, phone):
                    Thread(target=self._relay, args=ends, daemon=True).start()

    def _relay(self, source, target):
        with suppress(OSError), closing(source):
            while (data := source.recv(2**18)) and not self._loses(data):
                time.sleep(DELAY)
                target.sendall(data)
        with suppress(OSError):
            target.shutdown(socket.SHUT_RDWR)

    def _loses(self, data):
        if report := re.match(rb"GET /report/(\S+)", data):
            self.reports.put(unquote(report[1]))
        self._is_playing |= data.startswith(b"POST")
        is_out = time.monotonic() % OUTAGE_EVERY < OUTAGE
        is_lost = self._is_playing and (is_out or not next(self._pieces) % LOSES_ONE_IN)
        self.cuts += is_lost
        return is_lost


@pytest.mark.parametrize("name", COMMANDS)
def test_a_whole_game_is_played_over_bad_wifi(user, tmp_path, name):
    user.drawing = False
    match = start_game(user.app, Setup(seated(3), deal=7)).match
    phone_table = with_phones(user)
    server, wifi = phone_table.server, BadWifi(phone_table.server.port)
    server.host = f"127.0.0.1:{wifi.listener.getsockname()[1]}"
    server._page["/page/player.js"] = Path(__file__).with_name("player.js").read_bytes()
    server._page["/page/main.js"] += b'import("./player.js");'
    (tmp_path / "user.js").write_text(FIREFOX_STAYS_LOCAL)
    command = COMMANDS[name].format(folder=tmp_path, link=phone_table.link)
    plain = {"HOME": str(tmp_path)} | {key: os.environ[key] for key in ("PATH", "DISPLAY", "XAUTHORITY")}
    with closing(wifi.listener), subprocess.Popen(command, shell=True, env=plain, process_group=0) as browser:
        try:
            report = meanwhile(user, lambda: wifi.reports.get(timeout=900), seconds=0.1)
        finally:
            os.killpg(browser.pid, signal.SIGKILL)
    assert report == crowning([match.names[seat] for seat in match.table.leaders])
    assert len(match.table.scores) == 11 and wifi.cuts > 20
