from faults import FaultTest


class FullDisk(FaultTest):
    def test_at_every_write_to_the_database(self):
        """From that write on there is no room, until the tick has ended."""
        failed = self.survives("pwrite64", "error=ENOSPC", (f"{number}+" for number in self.every("pwrite64")))
        self.assertGreater(len(failed), 100)
        for done in failed:
            self.assertRegex(done.stderr, b"full|disk")
            self.assertGreater(done.returncode, 0)

    def test_at_every_write_of_mail_and_receipts(self):
        failed = self.survives("write", "error=ENOSPC", self.every("write"))
        self.assertGreaterEqual(sum(b"No space left" in done.stderr for done in failed), 3)
