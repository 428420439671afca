"""Says how a landing stands, and what a person can do about it."""

from cuelight.language.text import clip
from cuelight.protocol.landing import StoredLanding

_MAX_FILES = 5
_MAX_DETAIL_CHARS = 4000


def target_of(entry: StoredLanding) -> str:
    return entry.branch + (f" and on {entry.remote}" if entry.remote else "")


def reason(entry: StoredLanding) -> str:
    """Return the landing's state and cause as a sentence, and below it what a command printed."""
    why, branch = trouble(entry), entry.branch
    match entry.state:
        case "expected":
            words = f"it will land on {branch} once it has a result" + f", but {why}" * bool(why)
        case "queued":
            words = why or f"it waits its turn to land on {branch}"
        case "checking":
            words = why or _checking(entry)
        case "moving":
            words = f"it has passed, and is being put on {target_of(entry)}"
        case "waiting":
            words = f"it waits, since {why}"
        case "repairing":
            words = f"its agent is working on repair {entry.repairs} of {entry.terms.repairs}"
            words += f": {why}" * bool(why)
        case "returned":
            words = "its agent has repaired it, and the repair waits for your review"
        case "landed":
            words = f"it has landed on {target_of(entry)} as {(entry.commit or '')[:12]}"
            words = why if entry.cause == "already_there" else words + f", but {why}" * bool(why)
        case "failed":
            spent = f" after {entry.repairs} repair{'s' * (entry.repairs > 1)}" * bool(
                entry.repairs
            )
            words = f"it has not landed{spent}: {why}"
        case "withdrawn":
            words = why or "it was withdrawn from the queue"
    return f"{words}\n{clip(entry.detail, _MAX_DETAIL_CHARS)}" if entry.detail else words


def _checking(entry: StoredLanding) -> str:
    trial = entry.trial
    if trial is None or trial.verdict is None:
        return f"it is being checked as it will be on {entry.branch}"
    if trial.base_run:
        return f"its check has failed, so {entry.branch} is being checked without it"
    outcome = "passed" if trial.verdict == "passed" else "failed when merged with the tasks ahead"
    return f"it has {outcome}, and waits for any tasks that are ahead of it in the queue"


def trouble(entry: StoredLanding) -> str:
    """Return the landing's cause as a clause, or "" if it has none."""
    more = len(entry.files) - _MAX_FILES
    files = ", ".join(entry.files[:_MAX_FILES]) + f" and {more:,} more" * (more > 0)
    branch, remote, check = entry.branch, entry.remote, entry.terms.check
    return {
        None: "",
        "conflict": f"it conflicts with {branch} in {files}",
        "markers": f"it adds conflict markers to {files}",
        "red": f"`{check}` passes on {branch}, and fails with this work merged in",
        "pre_commit": "the pre-commit hook refuses it",
        "commit_message": "a git hook refuses its commit message",
        "branch_red": f"`{check}` already fails on {branch}, without this task",
        "in_the_way": f"uncommitted changes are in the way, in {files}",
        "checkout_busy": f"the checkout of {branch} is busy with another git operation",
        "stands_on": f"it stands on {', '.join(entry.stands_on)}, which must land first",
        "diverged": f"{branch} and {remote}'s {branch} have diverged",
        "unreadable": f"{remote} cannot be reached" if remote else f"{branch} cannot be read",
        "protected": f"{remote} refuses a push to {branch}, which seems to be protected there",
        "push_failed": f"the push to {remote} did not arrive",
        "blocked": "its run is blocked",
        "work_failed": "its run has ended without a result",
        "no_changes": "it changed no file, so there is nothing to land",
        "already_there": f"all of its work was on {branch} already, so no commit was made",
        "checkout_behind": f"your own {branch} could not be fast-forwarded",
        "error": "something went wrong",
    }[entry.cause]


def next_step(entry: StoredLanding) -> str | None:
    name, branch = entry.task, entry.branch
    again, goes_on = f"`cuelight task land {name}`", "and the landing goes on by itself"
    if entry.state == "returned":
        read = f"`cuelight task diff {name} --since {entry.accepted_revision}`"
        return f"{read}, then `cuelight task accept {name} --land`"
    if entry.cause == "checkout_behind":
        return f"with {branch} checked out, run `git pull --ff-only {entry.remote} {branch}`"
    if not entry.needs_person:
        return None
    revise = f"`cuelight task revise {name} TEXT`"
    return {
        "conflict": f"`cuelight task update {name}` has its agent resolve the conflict",
        "markers": (
            f"{revise}; or, if the markers belong there, commit a `conflict-marker-size` for the "
            f"file in .gitattributes, and run {again}"
        ),
        "red": f"`cuelight task update {name} --wait`, then {revise}; or {again} to try again",
        "pre_commit": f"{revise}; or fix the hook, and run {again}",
        "commit_message": f"`cuelight task land {name} --message TEXT`",
        "branch_red": f"fix {branch}, {goes_on}; or {again} to try again",
        "in_the_way": f"commit, stash or move those changes, {goes_on}",
        "checkout_busy": f"finish or abort that operation, {goes_on}",
        "stands_on": f"land {', '.join(entry.stands_on)}, {goes_on}",
        "diverged": (
            f"with {branch} checked out, run `git pull --rebase {entry.remote} {branch}`, {goes_on}"
        ),
        "unreadable": f"fix the cause, {goes_on}; or `cuelight task withdraw {name}`",
        "protected": (
            f"get permission to push, and run {again}; or open a pull request with "
            f"`cuelight task pr {name}`"
        ),
        "blocked": f"`cuelight why {entry.run or name}`",
        "work_failed": f"`cuelight task diff {name} --live`, then {revise}",
    }.get(entry.cause or "", f"fix the cause, and run {again}")
