import signal

from faults import FaultTest


class Kills(FaultTest):
    def test_at_every_commit_and_every_send(self):
        """SQLite commits by syncing the file and deleting its journal. Mail is sent by syncing a
        file and renaming it. A kill lands just before each of those, and so just after the last."""
        killed = []
        for call in ("fsync", "fdatasync", "unlink", "link", "rename", "renameat", "renameat2"):
            killed += self.survives(call, "signal=KILL", self.every(call))
        self.assertGreater(len(killed), 25)
        self.assertEqual({done.returncode for done in killed}, {-signal.SIGKILL})
