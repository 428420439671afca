"""What the stand-in for GitHub answers to each call, by the call's path in GitHub's description."""

from collections.abc import Callable
from typing import Any, NamedTuple

from tests.rig.forge import OWNER, git

ROUTES = {}
_ACTIONS = "github-actions"
_REPO = "/repos/{owner}/{repo}"


class Call(NamedTuple):
    repo: Any
    login: str | None
    in_path: dict
    query: dict
    body: Any

    def item(self):
        item = self.repo.items.get(
            int(self.in_path.get("issue_number") or self.in_path["pull_number"])
        )
        if item is None or ("pull_number" in self.in_path and not item.branch):
            raise Rejected(404, "Not Found")
        return item


class Page(NamedTuple):
    items: list
    wrap: Callable = list


class Rejected(Exception):
    def __init__(self, status, message, headers=None, **more):
        self.status, self.headers = status, dict(headers or {})
        said = {"message": message, "documentation_url": "https://docs.github.com/rest", **more}
        self.reply = said if message else None


def _invalid(message):
    error = {"resource": "PullRequest", "code": "custom", "message": message}
    return Rejected(422, "Validation Failed", errors=[error])


def route(method, template):
    return lambda answer: ROUTES.setdefault((method, template), answer)


def user(login):
    return {"login": login, "type": "Bot" if login.endswith("[bot]") else "User"}


route("GET", "/meta")(lambda call: {"verifiable_password_authentication": False})
route("GET", "/user")(lambda call: user(call.login) | {"private_gists": 0})
route("GET", _REPO + "/issues/{issue_number}")(lambda call: _issue(call.repo, call.item()))
route("GET", _REPO + "/issues/{issue_number}/events")(lambda call: Page(call.item().events))
route("GET", _REPO + "/issues/{issue_number}/comments")(lambda call: Page(call.item().comments))
route("GET", _REPO + "/pulls/{pull_number}")(lambda call: _whole_pull(call.repo, call.item()))
route("GET", _REPO + "/pulls/{pull_number}/reviews")(lambda call: Page(call.item().reviews))
route("GET", _REPO + "/pulls/{pull_number}/comments")(lambda call: Page(call.item().line_comments))


@route("GET", _REPO)
def _repository(call):
    right = call.repo.rights[call.login]
    rights = {"admin": right == "admin", "push": right != "read", "pull": True}
    default = git(call.repo.bare, "symbolic-ref", "--short", "HEAD")
    return {"name": call.repo.name, "default_branch": default, "permissions": rights}


@route("GET", _REPO + "/collaborators/{username}/permission")
def _permission(call):
    if (right := call.repo.rights.get(login := call.in_path["username"])) is None:
        raise Rejected(404, f"{login} is not a user")
    permission = {"triage": "read", "maintain": "write"}.get(right, right)
    return {"permission": permission, "role_name": right, "user": user(login)}


def _shared(repo, item):
    return {
        "number": item.number,
        "title": item.title,
        "body": item.body or None,
        "user": user(item.author),
        "state": item.state,
        "html_url": repo.page_of(item),
        "updated_at": item.updated_at,
    }


def _issue(repo, item):
    more = {"pull_request": {"html_url": repo.page_of(item)}} if item.branch else {}
    return _shared(repo, item) | {"labels": [{"name": name} for name in item.labels], **more}


def _in_state(call):
    """Return the issues and pull requests in the state that is asked for, the newest first."""
    state = call.query.get("state", "open")
    return [each for each in reversed(call.repo.items.values()) if state in ("all", each.state)]


@route("GET", _REPO + "/issues")
def _issues(call):
    wanted = set(filter(None, call.query.get("labels", "").lower().split(",")))
    found = (each for each in _in_state(call) if wanted <= set(map(str.lower, each.labels)))
    return Page([_issue(call.repo, each) for each in found])


@route("POST", _REPO + "/issues/{issue_number}/comments")
def _comment(call):
    call.repo.comment(call.item().number, call.body["body"], by=call.login)
    return call.item().comments[-1]


def _pull(repo, item):
    def side(branch, commit):
        return {"label": f"{OWNER}:{branch}", "ref": branch, "sha": commit, "repo": {"id": 1}}

    return _shared(repo, item) | {
        "draft": item.draft,
        "head": side(item.branch, item.head),
        "base": side(item.base, "0" * 40),  # GitHub's is not the base's tip either.
        "merged_at": item.merged_at,
        "merge_commit_sha": item.merge_commit or "f" * 40,  # That of a trial merge.
    }


def _whole_pull(repo, item):
    """As on GitHub, the first call after a push only starts the search for conflicts."""
    pair, known = (repo.tip(item.base), item.head), repo.server.merges
    mergeable = known.get(pair) if item.state == "open" else None
    if pair not in known and item.state == "open":
        known[pair] = git(repo.bare, "merge-tree", "--write-tree", *pair, check=False) is not None
    return _pull(repo, item) | {"merged": bool(item.merged_at), "mergeable": mergeable}


@route("GET", _REPO + "/pulls")
def _pulls(call):
    found = [each for each in _in_state(call) if each.branch]
    if ":" in (head := call.query.get("head", "")):  # GitHub ignores a head with no owner.
        found = [each for each in found if f"{OWNER}:{each.branch}" == head]
    if call.query.get("sort") == "updated":
        found.sort(key=lambda it: it.updated_at, reverse=call.query.get("direction") == "desc")
    return Page([_pull(call.repo, each) for each in found])


@route("POST", _REPO + "/pulls")
def _create_pull(call):
    repo, branch, base = call.repo, call.body["head"].split(":")[-1], call.body["base"]
    if not (repo.tip(branch) and repo.tip(base)):
        raise _invalid("The head or the base is not a branch.")
    if any((it.branch, it.base, it.state) == (branch, base, "open") for it in repo.pulls()):
        raise _invalid(f"A pull request already exists for {OWNER}:{branch}.")
    if not git(repo.bare, "rev-list", f"{base}..{branch}", "--"):
        raise _invalid(f"No commits between {base} and {branch}")
    if len(call.body.get("body", "")) > 65536 or len(call.body["title"]) > 256:
        raise _invalid("The title or the body is too long.")
    more = {name: call.body[name] for name in ("body", "draft") if name in call.body}
    number = repo.open_pull(branch, base, call.body["title"], by=call.login, **more)
    return _whole_pull(repo, repo.items[number])


@route("PATCH", _REPO + "/pulls/{pull_number}")
def _update_pull(call):
    item = call.item()
    if "base" in call.body and not (item.state == "open" and call.repo.tip(call.body["base"])):
        raise _invalid("The base cannot be changed to that.")
    vars(call.repo.touch(item.number)).update(call.body)
    return _whole_pull(call.repo, item)


def _progress(state):
    is_over = state != "pending"
    return {
        "status": "completed" if is_over else "queued",
        "conclusion": state if is_over else None,
    }


def _run(repo, run):
    page = f"{repo.site}/{OWNER}/{repo.name}/runs/{run['id']}"
    named = {"id": run["id"], "name": run["name"], "head_sha": run["commit"], "html_url": page}
    return named | _progress(run["state"])


@route("GET", _REPO + "/commits/{ref}/check-runs")
def _check_runs(call):
    runs = [
        _run(call.repo, run)
        | {"app": {"slug": run["app"], "owner": user("github")}}
        | {"output": {"title": None, "summary": None if run["app"] == _ACTIONS else run["log"]}}
        for run in call.repo.runs.get(call.in_path["ref"], {}).values()
    ]
    return Page(runs, lambda page: {"total_count": len(runs), "check_runs": page})


@route("GET", _REPO + "/commits/{ref}/status")
def _combined_status(call):
    statuses = list(call.repo.statuses.get(commit := call.in_path["ref"], {}).values())
    states = {each["state"] for each in statuses} or {"pending"}
    state = "failure" if states & {"failure", "error"} else min(states)
    whole = {"state": state, "sha": commit, "total_count": len(statuses)}
    return Page(statuses, lambda page: whole | {"statuses": page})


def _job_of(call):
    for run in (run for runs in call.repo.runs.values() for run in runs.values()):
        if (run["id"], run["app"]) == (int(call.in_path["job_id"]), _ACTIONS):
            return run
    raise Rejected(404, "Not Found")


@route("GET", _REPO + "/actions/jobs/{job_id}")
def _job(call):
    run = _job_of(call)
    steps = [("Set up job", "success"), (run["step"], run["state"]), ("Complete job", "success")]
    listed = [
        {"number": n, "name": name, **_progress(end)} for n, (name, end) in enumerate(steps, 1)
    ]
    return _run(call.repo, run) | {"steps": listed}


@route("GET", _REPO + "/actions/jobs/{job_id}/logs")
def _job_log(call):
    run, server = _job_of(call), call.repo.server
    lines = [f"##[group]{run['step']}", *run["log"].splitlines()]
    lines += ["##[error]Process completed with exit code 1."] if run["state"] == "failure" else []
    lines += ["Post job cleanup.", "Cleaning up orphan processes"]
    path = f"/logs/{run['id']}?signature=made-up"
    server.logs[path] = "".join(f"2026-01-01T00:00:00.0000000Z {line}\n" for line in lines)
    raise Rejected(302, None, {"Location": server.other_site + path})


def graphql(call):
    """Answer Cuelight's one query, which is outside the OpenAPI description."""
    assert "userContentEdits" in call.body["query"]
    item = call.repo.items[call.body["variables"]["number"]]
    renames = [(it["created_at"], it["actor"]["login"]) for it in item.events if "rename" in it]

    def changes(found):
        nodes = [{"at": at, "by": {"login": by}} for at, by in found]
        return {"pageInfo": {"more": False}, "nodes": nodes}

    issue = {
        "lastEditedAt": item.edits[-1][0] if item.edits else None,
        "edits": changes(reversed(item.edits)),
        "renames": changes(renames),
    }
    return {"data": {"repository": {"issue": issue}}}
