"""Asks GitHub who has edited an issue, which only its GraphQL API can tell."""

from datetime import datetime

from msgspec import Struct

from cuelight.forges.replies import User, login
from cuelight.forges.rest import RestApi
from cuelight.forges.seam import Refused, Unavailable
from cuelight.protocol.forges import Repository

QUERY = """
query($owner: String!, $name: String!, $number: Int!) {
  repository(owner: $owner, name: $name) {
    issue(number: $number) {
      lastEditedAt
      edits: userContentEdits(first: 100) {
        pageInfo { more: hasNextPage }
        nodes { at: editedAt by: editor { login } }
      }
      renames: timelineItems(last: 100, itemTypes: [RENAMED_TITLE_EVENT]) {
        pageInfo { more: hasPreviousPage }
        nodes { ... on RenamedTitleEvent { at: createdAt by: actor { login } } }
      }
    }
  }
}
"""


class _Change(Struct):
    at: datetime
    by: User | None


class _PageInfo(Struct):
    more: bool


class _Changes(Struct, rename="camel"):
    page_info: _PageInfo
    nodes: list[_Change]


class _Issue(Struct, rename="camel"):
    last_edited_at: datetime | None
    edits: _Changes
    renames: _Changes


class _Repository(Struct):
    issue: _Issue | None


class _Data(Struct):
    repository: _Repository | None


class _Error(Struct):
    message: str
    type: str = ""


class _Answer(Struct):
    data: _Data | None = None
    errors: list[_Error] = []


async def editors_since(
    api: RestApi, repository: Repository, number: int, when: datetime
) -> tuple[str, ...] | None:
    """Return None if neither title nor body has changed, and else the editors, if all are known."""
    url = f"{repository.api.removesuffix('/v3')}/graphql"
    variables = {"owner": repository.owner, "name": repository.name, "number": number}
    answer = await api.send(_Answer, "POST", url, {"query": QUERY, "variables": variables})
    issue = answer.data and answer.data.repository and answer.data.repository.issue
    if any(error.type in ("RATE_LIMITED", "RATE_LIMIT") for error in answer.errors):
        raise api.limited()
    if answer.errors or not issue:
        said = "; ".join(error.message for error in answer.errors)
        kind = Refused if any(error.type for error in answer.errors) else Unavailable
        raise kind(f"{repository.host} did not say whether #{number} was edited: {said}")
    is_edited = issue.last_edited_at is not None and issue.last_edited_at > when
    edits = [each for each in issue.edits.nodes if is_edited and each.at > when]
    renames = [each for each in issue.renames.nodes if each.at > when]
    if not (is_edited or renames):
        return None
    editors = {login(each.by) for each in (*edits, *renames)}
    is_partial = issue.edits.page_info.more or issue.renames.page_info.more
    return (
        () if is_partial or "" in editors or (is_edited and not edits) else tuple(sorted(editors))
    )
