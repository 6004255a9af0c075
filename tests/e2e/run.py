"""Runs the end-to-end tests against $FIELDPOST, a file at a time on each core.

usage: run.py [test_NAME ...]
A skipped test counts as a failure."""

import io
import os
import sys
import unittest
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path


def run(module: str) -> tuple[int, int, str]:
    output = io.StringIO()
    suite = unittest.defaultTestLoader.loadTestsFromName(module)
    result = unittest.TextTestRunner(output, verbosity=2).run(suite)
    failed = len(result.failures) + len(result.errors) + len(result.skipped)
    return max(result.testsRun - failed, 0), failed, output.getvalue()


def main() -> int:
    modules = sys.argv[1:] or sorted(path.stem for path in Path(__file__).parent.glob("test_*.py"))
    passed = failed = 0
    with ProcessPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        for module, (good, bad, output) in zip(modules, pool.map(run, modules)):
            print(output if bad else f"{module}: {good} tests", flush=True)
            passed += good
            failed += bad
    print(f"{passed} passed, {failed} failed")
    return 1 if failed or not passed else 0


if __name__ == "__main__":
    sys.exit(main())
