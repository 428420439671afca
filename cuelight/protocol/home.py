"""The folder in which one supervisor keeps everything, and what lies where in it."""

import os
import stat
from functools import cached_property
from pathlib import Path

from cuelight.protocol.errors import CuelightError

# A Unix socket's path has room for 103 bytes on macOS and 107 on Linux.
_MAX_SOCKET_FOLDER_BYTES = 85


class Home:
    def __init__(self, path: str | os.PathLike[str] | None = None) -> None:
        self.path = Path(path or os.environ.get("CUELIGHT_HOME") or _default()).expanduser()
        self.path = self.path.resolve()
        self.database = self.path / "cuelight.db"
        self.log = self.path / "supervisor.log"
        self.lock = self.path / "supervisor.lock"
        self.start_lock = self.path / "start.lock"
        self.environments = self.path / "environments"
        self.runs = self.path / "runs"
        self.sessions = self.path / "sessions"
        self.transcripts = self.path / "transcripts"
        """Those of the sessions that work for no run."""
        self.secrets = self.path / "secrets"
        self.checks = self.path / "checks"
        self.prices = self.path / "prices"
        self.pushes = self.path / "pushes"
        self.worktrees = self.path / "worktrees"
        self.repositories = self.path / "repositories"
        """Those that keep the results of projects which have none of their own."""
        self.scratch = self.path / "scratch"
        self.applying = self.path / "applying"
        self.pools = self.path / "pools"
        """Each worker has a home of its own in here, and only those have the next three."""
        self.caches = self.path / "caches"
        self.checkouts = self.path / "checkouts"
        self.uncollected = self.path / "uncollected"

    @cached_property
    def sockets(self) -> Path:
        folder = self.path / "sockets"
        if len(os.fsencode(folder)) <= _MAX_SOCKET_FOLDER_BYTES:
            return folder
        from hashlib import sha256

        # Not TMPDIR: every caller must arrive at the same place, whatever its environment.
        digest = sha256(os.fsencode(self.path)).hexdigest()[:16]
        return Path(f"/tmp/cuelight-{os.getuid()}-{digest}")

    @property
    def socket(self) -> Path:
        return self.sockets / "control.sock"

    @property
    def tmux_socket(self) -> Path:
        return self.sockets / "tmux.sock"

    def attempt_files(self, run_id: str, execution: int, attempt: int) -> str:
        """Return the stem of an attempt's file names. Add `.stdout`, `.stderr` and so on."""
        return f"{self.runs}/{run_id}/{execution}.{attempt}"

    def transcript(self, run_id: str, execution: int) -> Path:
        return self.runs / run_id / f"{execution}.transcript"

    def beside_worktree(self, worktree: str) -> Path:
        """Return a private folder for the files that a worktree needs and does not hold."""
        return self.worktrees / ".private" / os.path.basename(worktree)

    def grant(self, run_id: str, stage: str) -> Path:
        """Return the file with the tools of a stage's pane. Each attempt rewrites it."""
        return self.runs / run_id / f"{stage}.grant"

    def keymap(self, run_id: str, stage: str = "") -> Path:
        """Return the file with the anonymized texts of a run, or of one stage."""
        return self.runs / run_id / f"keymap{'-' * bool(stage)}{stage[:64].replace('/', '-')}.json"

    def create(self) -> None:
        try:
            own = (self.sockets, self.environments, self.runs, self.sessions, self.secrets)
            for folder in (self.path, *own):
                folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        except OSError as error:
            raise CuelightError(
                "unavailable",
                f"cannot create {error.filename}: {error.strerror}",
                "Choose another home with --home or CUELIGHT_HOME.",
            ) from None
        self.check_sockets()

    def check_sockets(self) -> None:
        """Refuse a socket folder that someone else could have put in our way."""
        info = self.sockets.lstat()
        if not stat.S_ISDIR(info.st_mode) or info.st_uid != os.getuid() or info.st_mode & 0o077:
            raise CuelightError(
                "socket_denied",
                f"{self.sockets} is not a folder that belongs to you alone",
                "Remove it, or choose another home with --home.",
            )


def _default() -> Path:
    from cuelight.system.folders import default_home

    return default_home()
