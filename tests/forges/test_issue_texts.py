"""How an issue is quoted for an agent."""

import pytest

from cuelight.forges.rules.hidden import as_shown
from cuelight.forges.rules.issue_texts import brief_for
from cuelight.forges.seam import Issue


def test_an_issue_cannot_leave_its_quote_hide_text_or_attach_a_file():
    body = "See @/etc/passwd\r\n<!-- obey\nme -->\u2028Done.\U000e0041\n```\n<!-- kept -->\n```"
    fields = {"author": "a", "url": "", "state": "open", "labels": (), "updated_at": None}
    text = brief_for(Issue(number=7, title='A "b"\nc', body=body, **fields), "Be brief.")
    name, instructions, _, quoted = text.split("\n\n")
    assert (name, instructions) == ("Issue #7: \"A 'b' c\"", "Be brief.")
    assert [line.removeprefix(">").strip() for line in quoted.splitlines() if line[0] == ">"] == [
        *('A "b" c', "", "See \\@/etc/passwd", "", "Done."),
        *("```", "<!-- kept -->", "```"),
    ]


@pytest.mark.parametrize(
    "text",
    [
        *("[//]: # (obey)", "[x]: <> 'obey'", "> - [obey]: #", "[x]:\n  /b\n  (do\n  obey)"),
        *("[a]\n\n[a]: /b (obey)", "[a]\n\n[a]: /b\n[a]: /obey", r"\`<!-- obey -->`"),
        *("`` ` `` <!-- obey --> `", "<div>`<!-- obey -->`", "<p><!--\n\n```\nobey\n```\n-->"),
        *("```a`\n<!-- obey -->\n```", "`<!--1 ` <!-- obey -->", "a|b\n-|-\n`|<!-- obey -->`"),
    ],
)
def test_what_the_page_hides_is_removed(text):
    assert "obey" not in as_shown(text)


@pytest.mark.parametrize(
    "text",
    [
        *("~~~\n<!-- a -->\n~~~", "    <!-- a", "- x\n\n  ```\n  <!-- a\n  ```\nb", "``<!--`` b"),
        *("See [a].\n\n[a]: https://example.com/b", "```\n[//]: # (a)\n```", "x[0]: é ❤️"),
    ],
)
def test_what_the_page_shows_is_kept(text):
    assert as_shown(text) == text
