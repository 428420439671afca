"""The tools that need no definition: files, patches, the shell, and child runs."""

import asyncio
import os
import re
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from cuelight.client import SupervisorConnection
from cuelight.drivers.workspace import inside
from cuelight.engine.rules.children import child_error
from cuelight.language.text import path_text
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.home import Home
from cuelight.protocol.requests import Request, fresh_key
from cuelight.protocol.requests.questions import AskAsAgent
from cuelight.protocol.requests.runs import StartChild, WaitRun
from cuelight.protocol.requests.tasks import AddComment, DocumentHistory, PutDocument
from cuelight.protocol.tools import Action, Builtin, Grant
from cuelight.runner import patches
from cuelight.runner.commands import ToolShell
from cuelight.runner.tools import ToolError

T = TypeVar("T")

_MAX_FILE_BYTES = 2**20
_MAX_LISTED_FILES = 5000
_SHELL_TIMEOUT = 120.0
_NOT_SEARCHED = {"node_modules", ".git", "dist", "build", ".next", "coverage"}
_DANGEROUS = re.compile(
    r"(?<![\w-])(sudo\s|mkfs\b|rm\s+-(rf|fr)\b|dd\s+if=)|>\s*/dev/(?!null|std|fd/)"
)


def _object(required: dict[str, Any], **optional: Any) -> dict[str, Any]:
    return {"type": "object", "properties": required | optional, "required": list(required)}


_TEXT = {"type": "string"}
_PATH = _TEXT | {"description": "Relative to the workspace"}
SIGNATURES: dict[Action, tuple[str, dict[str, Any]]] = {
    "read_file": ("Read a text file.", _object({"path": _PATH})),
    "write_file": (
        "Write a text file, and any folders that it needs.",
        _object({"path": _PATH, "content": _TEXT}),
    ),
    "list_files": (
        "List the files in a folder.",
        _object({}, path=_PATH, recursive={"type": "boolean"}),
    ),
    "apply_patch": (
        "Apply a unified diff to one file. Either every hunk applies, or none does.",
        _object({"path": _PATH, "patch": _TEXT}),
    ),
    "shell": ("Run a shell command in the workspace.", _object({"command": _TEXT})),
    "ask": (
        "Ask a question that you cannot go on without. Then end your turn: the answer comes later.",
        _object(
            {"prompt": _TEXT},
            options={"type": "array", "items": _TEXT, "description": "If it is a choice"},
            approval={"type": "boolean", "description": "If it needs a person's yes or no"},
        ),
    ),
    "comment": ("Leave a comment on your task.", _object({"text": _TEXT})),
    "get_document": ("Read a document of your task, and its revision.", _object({"key": _TEXT})),
    "put_document": (
        "Save a document, such as a plan or a report, with your task.",
        _object(
            {"key": _TEXT, "body": _TEXT},
            base={"type": "integer", "description": "The revision that you read, if it exists"},
            title=_TEXT,
            summary=_TEXT | {"description": "What you have changed"},
        ),
    ),
    "run_pipeline": (
        "Run one of the project's pipelines, wait for it, and return its output.",
        _object(
            {"pipeline": _TEXT | {"description": "Its name"}},
            input={"description": "Its input: text or an object"},
            wait={"type": "boolean", "description": "Only true is possible"},
        ),
    ),
}


@dataclass(frozen=True)
class Builtins:
    """Carries out one call of a built-in tool. Each `Action` has a method of its name."""

    tool: Builtin
    grant: Grant
    commands: ToolShell

    async def call(self, arguments: dict[str, Any]) -> Any:
        known = SIGNATURES[self.tool.action][1]["properties"]
        given = {name: value for name, value in arguments.items() if name in known}
        if self.tool.action == "shell":
            return await self._shell(**given)
        try:
            return await asyncio.to_thread(getattr(self, f"_{self.tool.action}"), **given)
        except OSError as error:
            raise ToolError(f"{given.get('path')}: {error.strerror or error}") from None
        except (patches.PatchError, UnicodeError, CuelightError) as error:
            raise ToolError(str(error)) from None

    def _path(self, name: str) -> Path:
        path = inside(self.grant.cwd, name)
        if path.exists() and not (path.is_file() or path.is_dir()):
            raise OSError("it is not a regular file")
        return path

    def _read_file(self, path: str) -> Any:
        if (file := self._path(path)).stat().st_size > _MAX_FILE_BYTES:
            raise OSError(f"it is larger than {_MAX_FILE_BYTES // 2**20} MiB")
        return {"path": path, "content": file.read_bytes().decode(errors="replace")}

    def _write_file(self, path: str, content: str) -> Any:
        (file := self._path(path)).parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content.encode())
        return {"path": path, "written": True}

    def _list_files(self, path: str = ".", recursive: bool = False) -> Any:
        os.listdir(top := self._path(path))  # `walk` would take a missing folder for an empty one.
        files: list[str] = []
        for folder, folders, names in os.walk(top):
            files += [os.path.relpath(os.path.join(folder, name), top) for name in names]
            folders[:] = sorted(set(folders) - _NOT_SEARCHED) if recursive else []
        listed = [path_text(name) for name in sorted(files)[:_MAX_LISTED_FILES]]
        return {"path": path, "files": listed, "count": len(files)}

    def _apply_patch(self, path: str, patch: str) -> Any:
        file = self._path(path)
        patched = patches.apply(file.read_bytes().decode(), patch)
        file.write_bytes(patched.text.encode())
        counts = {"hunks_applied": patched.hunks, "hunks_total": patched.hunks}
        counts |= {"lines_added": patched.added, "lines_removed": patched.removed}
        return {"success": True, "path": path} | counts

    async def _shell(self, command: str) -> Any:
        if self.tool.guarded and (found := _DANGEROUS.search(command)):
            raise ToolError(f"commands with `{found[0].strip()}` are refused")
        done = await self.commands.run(["/bin/sh", "-c", command], _SHELL_TIMEOUT)
        if done.status:
            raise ToolError(f"exit status {done.status}\n{done.stdout}{done.stderr}".strip())
        return {"stdout": done.stdout.strip(), "stderr": done.stderr.strip(), "exitCode": 0}

    def _ask(self, prompt: str, options: Sequence[str] = (), approval: bool = False) -> Any:
        asked = self._send(AskAsAgent, prompt=prompt, options=tuple(options), approval=approval)
        return f"Asked, as {asked.id}. End your turn now, with no report."

    def _send(self, kind: Callable[..., Request[T]], **fields: Any) -> T:
        """Send a request that changes something, as this attempt and with an idempotency key."""
        return self._call(kind(credential=self.grant.credential, key=fresh_key(), **fields))

    def _call(self, request: Request[T]) -> T:
        with _WaitingConnection(Home(self.grant.home)) as connection:
            connection.outlasts_down = True
            return connection.call(request)

    def _comment(self, text: str) -> Any:
        self._send(AddComment, task=None, text=text)
        return "Noted."

    def _get_document(self, key: str) -> Any:
        history = DocumentHistory(task=None, name=key, credential=self.grant.credential)
        latest = self._call(history)[0]
        return {"revision": latest.revision, "title": latest.title, "body": latest.body}

    def _put_document(self, key: str, **fields: Any) -> Any:
        return {"revision": self._send(PutDocument, task=None, name=key, **fields).revision}

    def _run_pipeline(self, pipeline: str, input: Any = None, wait: bool = True) -> Any:
        if not wait:
            raise ToolError("a child run cannot outlast the stage that starts it, so wait for it")
        run = self._send(StartChild, pipeline=pipeline, input=input)
        while not run.ended_at:
            run = self._call(WaitRun(run.id, seen=len(run.notices)))
        if run.status != "completed":
            raise ToolError(child_error(run.id, run.status, run.reason, run.stage))
        return {"run_id": run.id, "status": self.tool.success, "output": run.output}


class _WaitingConnection(SupervisorConnection):
    """Waits for a stopped supervisor, since starting one would undo `cuelight down`."""

    def _start(self) -> None:
        unserved_for = 0.0
        while not self.connect():
            time.sleep(0.2)
            if (unserved_for := unserved_for + 0.2 if self.is_home_locked() else 0) > 10:
                raise ToolError("the supervisor serves no socket; embed it with `serve=True`")
