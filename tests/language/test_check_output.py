import pytest

from cuelight.language.check_output import summary

PYTEST = """\
============================= test session starts ==============================
platform linux -- Python 3.12.1, pytest-8.0.0, pluggy-1.4.0
collected 299 items

tests/test_a.py ..s                                                      [100%]

\x1b[32m=========== \x1b[1m297 passed\x1b[0m, 2 skipped, 3 warnings in 75.12s (0:01:15) ===========
"""
UNITTEST = "....s\n------\nRan 12 tests in 0.004s\n\nOK (skipped=2, expected failures=1)\n"
JEST = "Test Suites: 3 passed, 3 total\nTests:       1 skipped, 11 passed, 12 total\nTime: 1 s"
VITEST = " Test Files  2 passed (2)\n      Tests  12 passed | 1 skipped (13)\n   Duration  1.2s"
CARGO = (
    "test result: ok. 5 passed; 0 failed; 1 ignored; 0 measured; 3 filtered out; finished in 0s\n"
)
GO = "ok  \tshop/cart\t0.003s\n?   \tshop/cmd\t[no test files]\nok  \tshop/tax\t(cached)\n"
GO_VERBOSE = "--- PASS: TestA (0.00s)\n    --- PASS: TestA/x (0.00s)\n--- SKIP: TestB (0.00s)\n"


@pytest.mark.parametrize(
    ("output", "words"),
    [
        (PYTEST, "297 passed, 2 skipped"),
        ("...\n1200 passed, 4 deselected in 0.12s\n", "1,200 passed"),
        ("== 1 failed, 2 passed, 1 xfailed in 1.0s ==", "2 passed, 1 failed, 1 expected to fail"),
        ("==== no tests ran in 0.01s ====", "no tests ran"),
        (UNITTEST, "9 passed, 2 skipped, 1 expected to fail"),
        ("Ran 1 test in 0.000s\r\n\r\nOK\r\n", "1 passed"),
        ("Ran 0 tests in 0.000s\n\nOK\n", "no tests ran"),
        (JEST, "11 passed, 1 skipped"),
        (VITEST, "12 passed, 1 skipped"),
        (CARGO * 2, "10 passed, 2 skipped"),
        (GO, "2 packages passed"),
        (GO_VERBOSE + GO, "1 passed, 1 skipped"),
        ("  7 passing (12ms)\n  1 pending\n", "7 passed, 1 skipped"),
        ("# tests 4\n# pass 4\n# fail 0\n# skipped 0\n", "4 passed"),
        ("# TOTAL: 3\n# PASS:  3\n# SKIP:  0\n", "3 passed"),
        (f"make[1]: Entering directory\n{PYTEST}{JEST}\nmake[1]: Leaving", "308 passed, 3 skipped"),
        ("All checks passed!\nSuccess: no issues found in 3 source files", None),
        ("the cart has 3 passed items\n1 file reformatted in 0.1s", None),
        ("", None),
    ],
)
def test_a_checks_output_comes_down_to_its_counts(output, words):
    assert summary(output) == words
