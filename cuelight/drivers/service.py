"""Installs the supervisor as a user service of systemd or launchd.

The service manager ends only the supervisor's process, so that panes and commands outlive it.
"""

import os
import plistlib
import subprocess
import sys
import time
from abc import ABC, abstractmethod
from collections.abc import Mapping
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from msgspec import Struct

from cuelight import system
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.home import Home

_PASSED_ON = ("PATH", "LANG", "LD_LIBRARY_PATH")
_UNLOAD_TIMEOUT = 60.0
"""launchd gives a job 20 s to end before it kills it."""
_RETRY_PAUSES = (0.2, 0.5, 1.0, 2.0)


class ServiceStatus(Struct, frozen=True, kw_only=True):
    manager: str
    name: str
    file: str
    installed: bool
    running: bool
    warnings: tuple[str, ...]


class Service(ABC):
    manager: str

    def __init__(self, home: Home, env: Mapping[str, str]) -> None:
        self._home = home
        self._env = env
        self._user = Path(env.get("HOME") or Path.home())
        self.name = f"cuelight-{sha256(os.fsencode(home.path)).hexdigest()[:8]}"
        self._argv = [sys.executable, "-P", "-m", "cuelight", "serve", "--standby"]
        self._argv.append(f"--home={home.path}")
        self._variables = {name: env[name] for name in _PASSED_ON if name in env}

    @property
    @abstractmethod
    def file(self) -> Path: ...

    @abstractmethod
    def definition(self) -> str: ...

    @abstractmethod
    def _start(self) -> None: ...

    @abstractmethod
    def _stop(self) -> None: ...

    @abstractmethod
    def _is_running(self) -> bool: ...

    def install(self) -> None:
        was_there = self.file.exists()
        self._home.create()
        self.file.parent.mkdir(parents=True, exist_ok=True)
        self.file.write_bytes(os.fsencode(self.definition()))
        try:
            self._start()
        except CuelightError:
            if not was_there:
                with suppress(CuelightError):
                    self._stop()
                self.file.unlink()
            raise

    def uninstall(self) -> None:
        if self.file.exists():
            self._stop()
            self.file.unlink()

    def status(self) -> ServiceStatus:
        installed = self.file.exists()
        running = installed and self._is_running()
        warning = (
            "nothing starts the supervisor after a reboot or a crash, and routines fire only while "
            "it is up; `cuelight service install` keeps it up"
        )
        return ServiceStatus(
            manager=self.manager,
            name=self.name,
            file=str(self.file),
            installed=installed,
            running=running,
            warnings=() if running else (warning,),
        )

    def _run(self, *argv: str) -> bytes:
        hint = "Instead, have your own process manager run `cuelight serve --standby`."
        try:
            done = subprocess.run(argv, input=b"", capture_output=True, env=self._env, timeout=60)
        except (OSError, subprocess.TimeoutExpired) as error:
            raise CuelightError("unavailable", f"{argv[0]} cannot be run: {error}", hint) from None
        if done.returncode:
            said = done.stderr.decode(errors="replace").strip()
            raise CuelightError("unavailable", f"`{' '.join(argv)}` failed: {said}", hint)
        return done.stdout

    def _try_run(self, *argv: str) -> bytes | None:
        with suppress(CuelightError):
            return self._run(*argv)
        return None


class Systemd(Service):
    manager = "systemd"

    @property
    def file(self) -> Path:
        config = Path(self._env.get("XDG_CONFIG_HOME") or self._user / ".config")
        return config / "systemd" / "user" / f"{self.name}.service"

    def definition(self) -> str:
        command = " ".join(_quoted(word).replace("$", "$$") for word in self._argv)
        variables = [f"Environment={_quoted(f'{k}={v}')}" for k, v in self._variables.items()]
        unit = ["[Unit]", "Description=Cuelight, a supervisor for coding agents"]
        service = ["[Service]", f"ExecStart={command}", *variables, "KillMode=process"]
        service += ["OOMPolicy=continue", "Restart=on-failure", "RestartSec=5"]
        return "\n".join([*unit, "", *service, "", "[Install]", "WantedBy=default.target", ""])

    def _start(self) -> None:
        for words in (("daemon-reload",), ("enable", self.name), ("restart", self.name)):
            self._run("systemctl", "--user", *words)

    def _stop(self) -> None:
        self._run("systemctl", "--user", "disable", "--now", self.name)

    def _is_running(self) -> bool:
        return self._try_run("systemctl", "--user", "is-active", self.name) is not None


def _quoted(word: str) -> str:
    for special, escaped in (("\\", "\\\\"), ('"', '\\"'), ("\n", "\\n"), ("%", "%%")):
        word = word.replace(special, escaped)
    return f'"{word}"'


class Launchd(Service):
    manager = "launchd"

    @property
    def file(self) -> Path:
        return self._user / "Library" / "LaunchAgents" / f"{self.name}.plist"

    def definition(self) -> str:
        job = {
            "Label": self.name,
            "ProgramArguments": self._argv,
            "EnvironmentVariables": self._variables,
            "RunAtLoad": True,
            "KeepAlive": {"SuccessfulExit": False},
            "AbandonProcessGroup": True,
            "StandardErrorPath": str(self._home.path / "service.log"),
        }
        return plistlib.dumps(job).decode()

    def _start(self) -> None:
        self._stop()
        bootstrap = ("launchctl", "bootstrap", f"gui/{os.getuid()}", str(self.file))
        for pause in _RETRY_PAUSES:  # launchd can refuse a label that it has only just dropped.
            if self._try_run(*bootstrap) is not None:
                return
            time.sleep(pause)
        self._run(*bootstrap)

    def _stop(self) -> None:
        """Unload the job and wait until it has gone, which `bootout` does not."""
        if self._job_status() is None:
            return
        target = f"gui/{os.getuid()}/{self.name}"
        self._try_run("launchctl", "bootout", target)  # It fails if the job is leaving already.
        give_up_at = time.monotonic() + _UNLOAD_TIMEOUT
        while self._job_status() is not None:
            if time.monotonic() > give_up_at:
                hint = f"Run `launchctl bootout {target}` to see why."
                raise CuelightError("unavailable", f"launchd has not unloaded {self.name}", hint)
            time.sleep(0.1)

    def _is_running(self) -> bool:
        return b"state = running" in (self._job_status() or b"")

    def _job_status(self) -> bytes | None:
        return self._try_run("launchctl", "print", f"gui/{os.getuid()}/{self.name}")


def service_for(home: Home, env: Mapping[str, str]) -> Service:
    return (Launchd if system.IS_MACOS else Systemd)(home, env)
