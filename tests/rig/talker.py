"""A headless agent that prints the rows of a file, as Claude Code or any other would."""

import json


def talker(box, name, rows, *, product="claude", then="true"):
    """Return the config of an agent that prints `rows` and then runs the shell command `then`."""
    path = box.write(box.root / f"{name}.jsonl", "".join(json.dumps(row) + "\n" for row in rows))
    command = ["sh", "-c", f"cat {path}; {then}", "-"]
    return {"product": product, "mode": "headless", "command": command}


def says(text, key="m", model=None, **usage):
    message = {"id": key, "model": model, "content": [{"type": "text", "text": text}]}
    return {"type": "assistant", "message": message | {"usage": usage}}


def calls(key, command, printed, *, failed=False):
    call = {"type": "tool_use", "id": key, "name": "Bash", "input": {"command": command}}
    result = {"type": "tool_result", "tool_use_id": key, "content": printed, "is_error": failed}
    return [
        {"type": "assistant", "message": {"content": [call]}},
        {"type": "user", "message": {"content": [result]}},
    ]


def ends(**more):
    return {"type": "result", "result": "```json\n1\n```", "session_id": "s", **more}


def told(box, name, *kinds, **options):
    """The texts of a transcript's entries of these kinds."""
    entries = box.api.transcript(name, limit=1000, **options)["entries"]
    return [entry["text"] for entry in entries if entry["kind"] in kinds]
