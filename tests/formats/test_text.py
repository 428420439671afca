"""Files as people really save them give the same result as clean ones, or a message."""

import codecs
import os

import pytest

from cuelight.commands.project import project_here
from cuelight.formats.project import read_input
from cuelight.protocol.errors import CuelightError

SAVINGS = {
    "with a mark": lambda text: codecs.BOM_UTF8 + text.encode(),
    "as UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "as big-endian UTF-16": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "with CRLF": lambda text: text.replace("\n", "\r\n").encode(),
}
saved_each_way = pytest.mark.parametrize("save", SAVINGS.values(), ids=SAVINGS)


def put(box, name, content):
    box.write(name, "").write_bytes(content)
    return box.project / name


@saved_each_way
@pytest.mark.parametrize("name", ["config.yaml", "config.yml"])
def test_a_config_reads_the_same(box, save, name):
    put(box, f".cuelight/{name}", save("agents:\n  no:\n    command: [café, on, off]\n"))
    assert project_here().config().agents["no"].command == ("café", "on", "off")


@saved_each_way
@pytest.mark.parametrize(
    ("name", "text", "value"),
    [
        ("in.yml", "country: no\nnote: |\n  é\n  b\n", {"country": "no", "note": "é\nb\n"}),
        ("in.JSON", '{\n\t"a": "é"\n}\n', {"a": "é"}),
        ("in.txt", "é\n\tb\n", "é\n\tb\n"),
    ],
)
def test_an_input_reads_the_same(box, save, name, text, value):
    assert read_input(put(box, name, save(text))) == value


@pytest.mark.parametrize("encoding", ["utf-32", "utf-32-be", "utf-16-le", "utf-16-be"])
def test_a_wide_encoding_needs_no_mark_before_ascii(box, encoding):
    assert read_input(put(box, "in.txt", "café".encode(encoding))) == "café"


@saved_each_way
def test_a_dotenv_reads_the_same(box, save):
    put(box, ".env", save("MODEL=café\nOTHER=no\n"))
    defaults = {"provider": "ollama", "model": "${MODEL}-${OTHER}"}
    box.write(".studio/config.yaml", {"providers": {"ollama": {}}, "defaults": defaults})
    box.write(".studio/agents/a.agent.yaml", {"name": "a"})
    box.write(".studio/pipelines/p.pipeline.yaml", {"stages": [{"name": "s", "agent": "a"}]})
    assert project_here().load("p").pipeline.stages[0].work.agent.model == "café-no"


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("in.txt", "one\ncafé".encode("latin-1"), "in.txt:2: is not valid UTF-8"),
        ("in.txt", codecs.BOM_UTF8 + b"a\n\xe9", "in.txt:2: is not valid UTF-8"),
        ("in.txt", b"\x7fELF\x02\x01\0\0", "holds NUL bytes"),
        ("in.yaml", b"a:\n\tb: 1", "in.yaml:2: YAML does not allow a tab"),
        ("in.json", b'{\n"a": 1,\n}', "a comma may not come before `}`"),
        (
            "in.json",
            b'{\n// why\n"a": 1}',
            "in.json:2: not valid JSON: JSON does not allow comments",
        ),
        ("in.json", "{\u201ca\u201d: 1}".encode(), "straight double quotes"),
        ("in.json", b"[NaN]", "not a number that JSON allows"),
    ],
)
def test_what_cannot_be_read_names_its_cause(box, name, content, words):
    with pytest.raises(CuelightError) as raised:
        read_input(put(box, name, content))
    assert words in str(raised.value)


@pytest.mark.parametrize("strictly", [{}, {"PYTHONCOERCECLOCALE": "0"}], ids=["LANG", "LC_ALL"])
def test_accents_pass_through_a_c_locale(box, strictly):
    os.environ.update(LANG="C", **strictly, **({"LC_ALL": "C"} if strictly else {}))
    stages = "stages:\n- name: a\n  run: echo thé {{ input }} > crème; cat crème\n"
    put(box, "été/p.yaml", stages.encode())
    assert box.cli("run", "p.yaml", "--input", "brûlée", cwd="été")["output"] == "thé brûlée"
    assert box.read("été/crème") == "thé brûlée\n"


def test_a_text_that_is_read_again_gives_its_own_value_and_its_faults_again(box):
    path = box.write("in.yaml", "list: [1.10]\n")
    read_input(path)["list"].append(2)
    assert repr(read_input(path)) == "{'list': [1.10]}"
    box.write("in.yaml", "a: 1\na: 2\n")
    for _ in range(2):
        with pytest.raises(CuelightError, match="2: `a` is given twice"):
            read_input(path)
