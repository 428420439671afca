"""The manual is true to the product. A page is held to these from the day that it is added."""

import ast
import json
import re
import shlex
import subprocess
from itertools import groupby, takewhile
from urllib.parse import unquote, urlsplit

import click
import pytest
from markdown_it import MarkdownIt
from ruamel.yaml import YAML

from cuelight.cli import cuelight
from cuelight.commands.project import project_here
from docgen.markdown import prose
from docgen.pages import GENERATED, generate
from tests.rig.manual import PAGES, ROOT, Page
from tests.rig.reader import Reader

COMMANDS = cuelight.list_commands(None)
STAGE = {"name": "a", "agent": "claude", "prompt": "Go.", "tools": ["write_file"]}
TARGETS = re.findall(r"^([\w-]+):", (ROOT / "Makefile").read_text(), re.M)
# What the pages' pipelines call, and what they give a stage to read, without showing it.
OFFSTAGE = {
    "pipelines/planner.yaml": {"stages": [{"name": "a", "run": "true"}]},
    "pipelines/build-one.yaml": {"stages": [{"name": "a", "run": "true"}]},
    "packs/style.yaml": {"description": "House style", "files": ["STYLE.md"]},
}


def pages_with(part):
    pages = [page for page in PAGES if part(page)]
    return pytest.mark.parametrize("page", pages, ids=[page.name for page in pages])


def invocations(line):
    """The words of each command in a line of shell."""
    lexer = shlex.shlex(line, posix=True, punctuation_chars=True)
    lexer.whitespace_split = True
    parts = groupby(lexer, key=lambda word: word in ("|", "&&", "||", ";", "&", ">", "<"))
    return [list(words) for is_operator, words in parts if not is_operator]


def unknown_to_the_cli(words):
    command = cuelight
    while isinstance(command, click.Group) and words and re.fullmatch(r"[a-z][a-z-]*", words[0]):
        if words[0] not in command.list_commands(None):
            return words[:1]
        command, words = command.get_command(None, words[0]), words[1:]
    known = {"-h", "--help"}.union(*(p.opts + p.secondary_opts for p in command.params))
    flags = (re.match(r"\[?(--?[a-z][\w-]*)", word) for word in takewhile("--".__ne__, words))
    return [flag[1] for flag in flags if flag and flag[1] not in known]


def unknown(words):
    match words:
        case ["cuelight", *rest]:
            return unknown_to_the_cli(rest)
        case ["make", target, *_]:
            return [target] * (target not in TARGETS)
        case [first, *_] if first in COMMANDS:  # Prose often leaves out `cuelight`.
            return unknown_to_the_cli(words)
    return []


def test_the_check_of_commands_knows_a_wrong_one():
    line = "cuelight task new x --each --eech | cuelight tusk; make tea && run p -- --theirs"
    assert list(map(unknown, invocations(line))) == [["--eech"], ["tusk"], ["tea"], []]


@pages_with(lambda page: True)
def test_each_command_and_flag_that_is_named_exists(page):
    bare = COMMANDS * (page.name != "docs/studio.md")  # There they may be Studio's own.
    spans = (s for s in page.spans() if s.partition(" ")[0] in ("cuelight", "make", *bare))
    shown = (words for line in (*page.commands(), *spans) for words in invocations(line))
    assert {" ".join(words): wrong for words in shown if (wrong := unknown(words))} == {}


def test_each_command_is_on_the_page_of_commands():
    assert {f"cuelight-{name}" for name in COMMANDS} - Page("docs/cli.md").anchors() == set()


@pytest.mark.parametrize("name", GENERATED)
def test_each_generated_page_is_up_to_date(name):
    assert (ROOT / name).read_text("utf-8") == generate(name), "run `make docs`"


def test_help_text_stays_text_on_a_generated_page():
    shown = MarkdownIt().renderInline(prose("Use <ID>, *.py or *.js, [a](b), `x <y> *` or --all."))
    assert shown == (
        "Use &lt;ID&gt;, *.py or *.js, [a](b), <code>x &lt;y&gt; *</code> or <code>--all</code>."
    )


def test_the_readme_and_the_sites_menu_list_every_page():
    names = {page.name for page in PAGES} - {"README.md"}
    assert names - set(Page("README.md").links()) == set()
    assert names - set((ROOT / "mkdocs.yml").read_text().split()) == set()


@pages_with(Page.links)
def test_each_link_leads_somewhere(page):
    def is_sound(link):
        target = (page.path.parent / unquote(link.path)).resolve() if link.path else page.path
        return target.exists() and (not link.fragment or link.fragment in Page(target).anchors())

    own = (link for link in map(urlsplit, page.links()) if not link.scheme)
    assert [link.geturl() for link in own if not is_sound(link)] == []


@pages_with(lambda page: page.blocks("yaml"))
def test_each_yaml_example_loads(box, page):
    """An example is a pipeline, a list of stages, some keys of a stage, or else a config file."""
    for name, content in OFFSTAGE.items():
        box.write(f".cuelight/{name}", content)
    box.write("STYLE.md", "Be brief.")
    pipelines = []
    for text in page.blocks("yaml"):
        match YAML(typ="safe", pure=True).load(text):
            case {"stages": _}:
                pipelines.append(text)
            case list(stages):
                pipelines.append({"stages": stages})
            case ({"hooks": _} | {"context": _} | {"contract": _}) as keys:
                pipelines.append({"stages": [STAGE | keys]})
            case _:
                box.write(".cuelight/config.yaml", text)
                assert project_here().config().agents
    for pipeline in pipelines:
        assert project_here().load(str(box.write("shown.yaml", pipeline))).pipeline.stages


@pages_with(lambda page: page.blocks("json") + page.blocks("python"))
def test_each_json_and_python_example_parses(page):
    assert all([*map(json.loads, page.blocks("json")), *map(ast.parse, page.blocks("python"))])


@pytest.mark.slow
@pages_with(lambda page: page.name not in GENERATED and Reader.can_follow(page))
def test_the_commands_and_scripts_work_in_the_order_shown(panes, page):
    for line in Reader(panes, page).lines():
        done = subprocess.run(["sh", "-ec", line], input="", capture_output=True, text=True)
        assert done.returncode == 0, f"{line}\n{done.stdout}{done.stderr}"
