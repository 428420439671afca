import pytest

from cuelight.language.reports import command_output, find_report
from cuelight.protocol.attempts import Misfired


@pytest.mark.parametrize(
    ("reply", "output"),
    [
        ('Done.\n```json\n{"a": 1}\n```\n', {"a": 1}),
        ("Done.\r\n```\r\n[1]\r\n```", [1]),
        ('```json\n{"a": 1}\n```\nOn reflection:\n```json\n{"a": 2}\n```', {"a": 2}),
        ('Done: ```json {"a": 1}```', {"a": 1}),
        ('```json\n{"a": "use ```json here"}\n```', {"a": "use ```json here"}),
        ('{"a": 1}', {"a": 1}),
    ],
)
def test_the_block_that_ends_a_reply_is_the_report(reply, output):
    assert find_report(reply).output == output


@pytest.mark.parametrize(
    "reply",
    [
        "All done!",
        'Shall I write this?\n```json\n{"a": 1}\n```\nTell me.',
        '```json\n{"a": 1}\n```\nand\n```python\nprint()\n```',
        "```json\n{'a': NaN}\n```",
        "```json\n" + "[" * 200 + "]" * 200 + "\n```",
    ],
)
def test_anything_else_is_no_report(reply):
    assert isinstance(find_report(reply), Misfired)


def test_stdout_is_parsed_only_if_it_is_json():
    assert [command_output(text) for text in ('{"a": 1}\n', "4\n", "ok\n", "NaN", "")] == [
        {"a": 1},
        4,
        "ok",
        "NaN",
        "",
    ]
