"""Each text is what js-yaml 4.1 writes for the value."""

import pytest

from cuelight.formats.studio.yaml_text import dump

WORDS = " ".join(["word"] * 30)


@pytest.mark.parametrize(
    ("value", "text"),
    [
        ({"b": 2.0, "1": 1e-7, "n": "0150"}, "'1': 1.e-7\nb: 2\n'n': '0150'\n"),
        (
            {"k": [{"a": [], "b": [[1, None]]}]},
            "k:\n  - a: []\n    b:\n      - - 1\n        - null\n",
        ),
        (
            {"k": ["a: b", "a:b", "it's", "'q", "é\t", ""]},
            "k:\n  - 'a: b'\n  - a:b\n  - it's\n  - '''q'\n  - \"é\\t\"\n  - ''\n",
        ),
        ({"a": "x\ny", "b": " x\n", "c": "x\n\n"}, "a: |-\n  x\n  y\nb: |2\n   x\nc: |+\n  x\n\n"),
        ({"k": f"{WORDS}\nend"}, f"k: >-\n  {WORDS[:114]}\n  {WORDS[115:]}\n\n  end\n"),
    ],
)
def test_a_value_is_written_as_scripts_expect_it(value, text):
    assert dump(value) == text
