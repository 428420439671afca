"""Help, completion, and the commands that messages quote."""

import ast
import re
import shlex

import click
import pytest
from click.shell_completion import ShellComplete
from click.testing import CliRunner

from cuelight.cli import cuelight
from cuelight.commands.help_pages import EXAMPLES, JOBS
from cuelight.commands.invocation import Invocation
from cuelight.commands.usage_errors import message_of
from tests.rig.manual import ROOT
from tests.rig.shop import Shop


def walk(command=cuelight, path=""):
    yield path, command
    for name in command.list_commands(None) if isinstance(command, click.Group) else ():
        yield from walk(command.get_command(None, name), f"{path} {name}".strip())


COMMANDS = dict(walk())


def help_of(path):
    done = CliRunner().invoke(cuelight, [*path.split(), "--help"], terminal_width=80)
    assert done.exit_code == 0
    return done.output


def test_each_command_is_listed_under_one_job():
    assert sorted(" ".join(JOBS.values()).split()) == sorted(cuelight.list_commands(None))
    assert re.findall(r"^(\w.*):$", help_of(""), re.M) == ["Options", *JOBS]


def test_each_list_of_commands_has_whole_sentences_that_name_their_noun():
    for path, command in list(COMMANDS.items())[1:]:
        group, _, name = path.rpartition(" ")
        sentence, listed = command.get_short_help_str(), help_of(group)
        assert f" {name} {sentence}" in " ".join(listed.split())
        assert max(map(len, listed.splitlines())) <= 80
        assert re.fullmatch(r"[A-Z].*[^.]\.", sentence), path
        assert not re.match(r"(A|An|The|What|Work) |(\S+ ){1,2}(it|its|one|them|their)\b", sentence)


def test_each_option_has_help_in_whole_sentences():
    options = {
        (path, option.opts[0]): option.help or ""
        for path, command in COMMANDS.items()
        for option in command.params
        if isinstance(option, click.Option) and not option.hidden
    }
    assert len(options) > 200
    sentence = re.compile(r"(?!(An?|The|Its?|How|Who|What|Or) )[A-Z].* .*\.")
    assert {key: text for key, text in options.items() if not sentence.fullmatch(text)} == {}


def test_each_everyday_command_shows_an_example_and_every_example_parses(box):
    assert {*JOBS["Everyday work"].split(), "task new", "run", "init"} <= EXAMPLES.keys()
    for path in EXAMPLES:
        shown = help_of(path).partition("\nExample")[2].splitlines()[1:]
        assert shown, path
        for line in shown:
            program, *words = shlex.split(line)
            assert [program, *words[: len(path.split())]] == ["cuelight", *path.split()]
            command = cuelight
            while isinstance(command, click.Group):
                command = command.get_command(None, words.pop(0))
            # A callback looks a task up, which is no part of parsing.
            with pytest.MonkeyPatch.context() as patch:
                for parameter in command.params:
                    patch.setattr(parameter, "callback", None)
                command.make_context(path, words)


KINDS = {"TASK", "RUN", "SESSION", "ROUTINE", "TRIGGER"}
NAMES_SOMETHING_ELSE = {"agent add", "agent remove", "routine add", "answer", "answers revoke"}
NAMES_SOMETHING_ELSE |= {"session start", "session adopt", "budget set", "budget remove"}


def words_in_usage(parameter):
    """What help says that a parameter takes. An option's metavar is TEXT unless it says."""
    default = parameter.name if isinstance(parameter, click.Argument) else ""
    return set(re.findall(r"[A-Z]+", (parameter.metavar or default).upper()))


def test_no_argument_hides_its_kind_behind_name_or_id():
    """Or the next test would pass it over."""
    arguments = (
        (path, p) for path, c in COMMANDS.items() for p in c.params if isinstance(p, click.Argument)
    )
    vague = {path for path, each in arguments if words_in_usage(each) & {"NAME", "NAMES", "ID"}}
    assert vague == NAMES_SOMETHING_ELSE


@pytest.mark.slow
def test_every_parameter_that_takes_a_name_completes_it(panes):
    (shop := Shop(panes)).commit({"f": "1"})
    task = shop.show(shop.new("echo 2 > f"))
    panes.stand_in()
    panes.cli("session", "start", "helper", "--agent", "claude")
    adding = ("routine", "add", "nightly", "--every", "1d", "--agent", "claude", "--prompt", "Go.")
    routine = panes.cli(*adding)
    names = {"TASK": task["identifier"], "RUN": task["run"], "SESSION": "helper"}
    names |= {"ROUTINE": "nightly", "TRIGGER": routine["triggers"][0]["id"]}

    def offered(*words, typed=""):
        completion = ShellComplete(cuelight, {"obj": Invocation()}, "cuelight", "")
        return {item.value for item in completion.get_completions(list(words), typed)}

    tried = 0
    for path, command in COMMANDS.items():
        arguments = [p for p in command.params if isinstance(p, click.Argument)]
        for parameter in command.params:
            is_argument = parameter in arguments
            before = ["x"] * arguments.index(parameter) if is_argument else parameter.opts[:1]
            for kind in words_in_usage(parameter) & KINDS:
                tried += 1
                assert names[kind] in offered(*path.split(), *before), (path, parameter.name)
    assert tried > 80
    assert offered("budget", "set", "routine") == {"nightly"}
    assert offered("task", "new", "--agent", typed="cl") == {"claude"}
    assert offered("show", typed=names["TASK"][:2]) == {names["TASK"]}


def texts_in(path):
    """The texts of a source file. A value that is put into one is `VALUE`."""
    if path.suffix != ".py":
        yield re.sub(r"</?code>", "`", re.sub(r"\$\{.*?\}|\{\{.*?\}\}", "VALUE", path.read_text()))
        return
    nodes = list(ast.walk(ast.parse(path.read_text())))
    formatted = [node for node in nodes if isinstance(node, ast.JoinedStr)]
    parts = {part for node in formatted for part in node.values}
    for node in formatted:
        yield "".join(p.value if isinstance(p, ast.Constant) else "VALUE" for p in node.values)
    for node in nodes:
        if isinstance(node, ast.Constant) and isinstance(node.value, str) and node not in parts:
            yield node.value


def fault_in(quoted):
    """Return the first word of a quoted command that the CLI does not have, if any."""
    path, words = "", quoted.partition(" -- ")[0].split()
    while words and isinstance(COMMANDS[path], click.Group) and re.match("[a-z]", words[0]):
        if (path := f"{path} {words.pop(0)}".strip()) not in COMMANDS:
            return path
    if words[:1] == ["VALUE"] and isinstance(COMMANDS[path], click.Group):
        return None  # The command itself is put in.
    known = {"-h", "--help"}.union(*(p.opts + p.secondary_opts for p in COMMANDS[path].params))
    flags = (re.match(r"\[?(--?[a-z][\w-]*)", word) for word in words)
    return next((flag[1] for flag in flags if flag and flag[1] not in known), None)


@pytest.mark.slow
def test_each_command_that_a_message_quotes_exists_with_those_flags():
    wrong = ("tusk", "task lnad X", "task land X --force", "task land X --wait")
    assert list(map(fault_in, wrong)) == ["tusk", "task lnad", "--force", None]
    groups = "|".join(path for path, c in COMMANDS.items() if path and isinstance(c, click.Group))
    # A message often leaves out `cuelight` before a group, as in `task land`.
    command = re.compile(rf"(?:`|: |^ *)cuelight ([^`\n]+)|`((?:{groups}) [a-z][^`\n]*)`", re.M)
    files = (p for p in (ROOT / "cuelight").rglob("*") if p.suffix in (".py", ".html", ".js"))
    quoted = {
        (path.name, "".join(found))
        for path in files
        for text in texts_in(path)
        for found in command.findall(text)
    }
    assert len(quoted) > 200
    assert {each: fault for each in quoted if (fault := fault_in(each[1]))} == {}


@pytest.mark.parametrize(
    ("typed", "ending"),
    [
        ("task nwe", "there is no command `task nwe`; did you mean `new`?"),
        ("accept T-1", "did you mean `cuelight task accept`?"),
        ("task logs T-1", "did you mean `cuelight logs`?"),
        ("task stop T-1", "did you mean `cuelight task cancel`?"),
        ("status", "did you mean `cuelight ps`?"),
        ("version", "did you mean `cuelight --version`?"),
        ("routine help", "did you mean `cuelight routine --help`?"),
        ("trigger delete g-1", "did you mean `cuelight trigger remove`?"),
        ("qqq", "there is no command `qqq`"),
        ("service qqq", "expected one of: install, status, uninstall"),
        ("schema", "give one of: pipeline, config"),
        ("schema x", "'x' is not one of 'pipeline', 'config'"),
    ],
)
def test_a_wrong_word_is_told_the_command_that_was_meant(typed, ending):
    with pytest.raises(click.UsageError) as refusal:
        cuelight.main(typed.split(), "cuelight", standalone_mode=False)
    assert (said := message_of(refusal.value)).endswith(ending)
    assert not any(map(fault_in, re.findall(r"`cuelight ([^`]+)`", said)))
