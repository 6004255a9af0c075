"""One tick that takes in orders, resolves a turn and sends mail, with a system call made to go wrong.

strace does the harm, from outside, so the program under test is the one that users run."""

import re
import shutil
import subprocess
from pathlib import Path

from home import BRITISH, Home, HomeTest

MAILED = "A1 deploy at D7\n"
DROPPED = "A2 deploy at C7\n"


class FaultTest(HomeTest):
    def setUp(self):
        super().setUp()
        self.home.reply(self.briefing("--bot", "german", "--settle", "0"), MAILED)
        self.home.drop("british", "orders.txt", DROPPED)
        self.clean = self.copy()
        self.calls = self.traced_tick(self.clean, "-e", "trace=pwrite64,write,fsync,fdatasync,unlink,link,rename,renameat,renameat2")[1]
        self.assertEqual(self.clean.status()["turn"], 1)
        self.state = self.outcome(self.clean)

    def copy(self):
        """The home as it is just before the tick."""
        home = Home(self)
        shutil.copytree(self.home.path, home.path)
        home.read = {home.path / "outbox/new" / path.name for path in self.home.read}
        return home

    def traced_tick(self, home, *options):
        log = home.path.with_name("trace")
        # LeakSanitizer stops the process with ptrace, which strace is already using.
        environment = {**home.environment, "ASAN_OPTIONS": "detect_leaks=0"}
        done = subprocess.run(["strace", "-qq", "-o", log, *options, *home.command("tick")], capture_output=True, env=environment)
        return done, re.findall(r"^(\w+)\(", Path(log).read_text(), re.M)

    def outcome(self, home):
        mail = {(message["X-Fieldpost-Kind"], message["X-Fieldpost-Turn"], message["To"]) for message in home.new_mail()}
        self.assertEqual(mail, {("receipt", "0", BRITISH), ("report", "1", BRITISH)})
        self.assertEqual(home.query("SELECT text FROM journal WHERE seat = 'british'"), [(MAILED + DROPPED,)])
        self.assertEqual(home.query("SELECT count(*) FROM submissions"), [(2,)])
        self.assertEqual(home.query("PRAGMA integrity_check"), [("ok",)])
        self.assertIn("1 accepted", (home.path / "drop/g/british/orders.txt.receipt").read_text())
        return home.query("SELECT turn, state FROM turns")

    def survives(self, call, harm, numbers):
        """Harms the Nth such call, for each N. Gives the ticks that were harmed."""
        harmed = []
        for number in numbers:
            with self.subTest(call=call, number=number):
                home = self.copy()
                done, _ = self.traced_tick(home, "-e", f"trace={call}", "-e", f"inject={call}:{harm}:when={number}")
                harmed.append(done)
                self.assertNotIn(b"Sanitizer", done.stderr)
                home.wait(minutes=10)
                home.run("tick")
                self.assertEqual(self.outcome(home), self.state)
                shutil.rmtree(home.path)
        return harmed

    def every(self, call):
        return range(1, self.calls.count(call) + 1)
