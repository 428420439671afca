"""The hook command that needs only the shell, and the pipe through which it wakes a session."""

import asyncio
import json
import os
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest

from cuelight.drivers import journals, shell_hooks
from cuelight.sessions.panes.launch import relay_command


@pytest.fixture
def journal(tmp_path):
    (folder := tmp_path / "it's a $folder").mkdir()
    return folder / "hooks.jsonl"


def prepare(journal):
    return shell_hooks.prepare(journal, relay_command(journal.parent, "no socket", "{}"))


def fire(command, payload=b'{"a": 1}', shell="/bin/sh"):
    done = subprocess.run([shell, "-c", command], input=payload, capture_output=True, env={})
    assert (done.returncode, done.stdout, done.stderr) == (0, b"", b"")


def rows(journal):
    return list(journals.Cursor(journal, 0).rows(b"{"))


@pytest.mark.parametrize("shell", ["/bin/sh", "/bin/bash"])
def test_a_hook_is_kept_quietly_and_privately_when_no_supervisor_listens(journal, shell):
    command = prepare(journal)
    fire(command, '{\n"a": "é\\n"}'.encode(), shell)
    with journal.open("ab") as file:
        file.write(b'{"cut short')
    fire(command, b'{"b": 2}\n', shell)
    assert rows(journal) == [{"a": "é\n"}, {"b": 2}]
    assert journal.stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize("shell", ["/bin/sh", "/bin/bash"])
@pytest.mark.parametrize("size", [1990, 2000, 400_000])
def test_hooks_that_fire_together_do_not_mix(journal, shell, size):
    command, payloads = prepare(journal), [{c: "é" * size} for c in "abcdefgh"]
    texts = [json.dumps(payload, ensure_ascii=False).encode() for payload in payloads]
    with ThreadPoolExecutor(len(payloads)) as pool:
        list(pool.map(lambda text: fire(command, text, shell), texts))
    assert sorted(rows(journal), key=list) == payloads


@pytest.mark.parametrize("times", [1, 100_000])
def test_a_hook_of_any_size_is_kept_as_text(journal, times):
    payload = {"a": "%s \\c \\0101 $(false) `x` '\" * -n" * times}
    fire(prepare(journal), json.dumps(payload).encode())
    assert rows(journal) == [payload]


def test_a_hook_whose_folder_has_gone_is_quiet(journal):
    command = prepare(journal)
    shutil.rmtree(journal.parent)
    fire(command)


async def test_each_hook_wakes_the_listener_once_its_row_is_written(journal):
    command, heard = prepare(journal), asyncio.Queue()
    descriptors = len(os.listdir("/dev/fd"))
    with shell_hooks.listening(journal.parent, lambda: heard.put_nowait(len(rows(journal)))):
        for count in (1, 2):
            fire(command)
            assert await heard.get() == count
    assert len(os.listdir("/dev/fd")) == descriptors
