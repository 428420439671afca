"""A mock model on loopback, which speaks the wire format of each real agent."""

import json
import re
import threading
import time
import uuid
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple


class Step(NamedTuple):
    text: str = ""
    command: str | None = None
    needs_approval: bool = False
    delay: float = 0
    refusal: tuple | None = None
    call: tuple[str, str] | None = None
    is_cut: bool = False
    signature: str | None = None
    """Makes a chat reply one of a thinking model's: with reasoning, and a signed tool call."""


def say(text, delay=0):
    return Step(text, delay=delay)


def report(value, text="Done."):
    return say(f"{text}\n\n```json\n{json.dumps(value)}\n```")


def bash(command, needs_approval=False):
    return Step(command=command, needs_approval=needs_approval)


def call(tool, arguments):
    """`arguments` may be text, to be sent as it is."""
    return Step(call=(tool, arguments if isinstance(arguments, str) else json.dumps(arguments)))


def cut(text):
    """A stream that ends in the middle of its reply."""
    return Step(text, is_cut=True)


def refuse(status, error, headers=()):
    return Step(refusal=(status, error, dict(headers)))


class _Refused(Exception):
    pass


class Model(ThreadingHTTPServer):
    """`script(prompt)` lists the steps that answer a prompt, one for each call of the tool loop.

    `told` has every text that reached the model as new, in order: it is the judge of delivery. A
    request for a summary shows there as `COMPACT`. `tokens` is the context's size as the model
    reports it, which a summary resets. Steps in `queue` answer the next requests first. `headers`
    go with every reply.
    """

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.script = lambda prompt: []
        self.queue = []
        self.headers = {}
        self.title = '{"title": "Test"}'
        self.requests = []
        self.told = []
        self.tokens = 1000
        self.summary = say(f"<summary>{_SUMMARY}</summary>")
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def handle_error(self, *_):
        """An agent hangs up when it is interrupted."""

    def times_told(self, words):
        return sum(text.count(words) for text in self.told)

    def answer(self, history, is_errand):
        """`history` has the texts of each of the user's messages, and None for the model's."""
        if self.queue:
            return _take(self.queue.pop(0))
        latest = "".join(next(filter(None, reversed(history)), ()))
        if any(words in latest for words in _SUMMARY_REQUESTS):
            self.told.append(COMPACT)
            self.tokens = self.tokens if self.summary.refusal else 1000
            return _take(self.summary)
        if is_errand:  # Such as naming the session.
            return say(self.title)
        calls_since, prompts = 0, []
        for texts in reversed(history):
            if texts is None and prompts:
                break
            calls_since += texts is None
            prompts[:0] = [text for text in texts or () if not text.lstrip().startswith(_HARNESS)]
        # After a compaction, Codex repeats the earlier prompts, and then the summary.
        summaries = [i for i, text in enumerate(prompts) if _SUMMARY in text]
        prompts = prompts[summaries[-1] + 1 :] if summaries else prompts
        if calls_since == 0:
            self.told += prompts
        steps = self.script("\n".join(prompts))
        return _take(steps[calls_since] if calls_since < len(steps) else say("Done."))


def _take(step):
    time.sleep(step.delay)
    if step.refusal:
        raise _Refused(*step.refusal)
    return step


API_KEY = "made-up-key-4711"
API_MODEL = "api-model"
COMPACT = "(compact)"
_SUMMARY = "A test is under way."
_SUMMARY_REQUESTS = ("create a detailed summary of", "CONTEXT CHECKPOINT COMPACTION")
_HARNESS = (
    "<local-command-",
    "<command-name>",
    "<system-reminder>",
    "<environment_context>",
    "<session_context>",
    "<turn_aborted>",
)


def _texts(content):
    blocks = [{"text": content}] if isinstance(content, str) else content or []
    return [block["text"] for block in blocks if "text" in block]


def _history(messages, field="content"):
    """A call of a tool counts as a message of the model's, and its result as nobody's."""
    own = ("assistant", "model")
    return [
        None if m.get("role") in own or m.get("type") == "function_call" else _texts(m.get(field))
        for m in messages
        if m.get("role") in (*own, "user") or m.get("type") == "function_call"
    ]


def _anthropic(model, request):
    step = model.answer(_history(request["messages"]), not request.get("tools"))
    start, delta = {"type": "text", "text": ""}, {"type": "text_delta", "text": step.text}
    if made := call("Bash", {"command": step.command}).call if step.command else step.call:
        start = {"type": "tool_use", "id": _id("toolu"), "name": made[0], "input": {}}
        delta = {"type": "input_json_delta", "partial_json": made[1]}
    usage = {"input_tokens": model.tokens, "output_tokens": 10}
    message = {"id": _id("msg"), "type": "message", "role": "assistant", "model": request["model"]}
    stop = {"stop_reason": "tool_use" if made else "end_turn"}
    return [
        {"type": "message_start", "message": message | {"content": [], "usage": usage}},
        {"type": "content_block_start", "index": 0, "content_block": start},
        {"type": "content_block_delta", "index": 0, "delta": delta},
        {"type": "content_block_stop", "index": 0},
        {"type": "message_delta", "delta": stop, "usage": usage},
        {"type": "message_stop"},
    ][: 3 if step.is_cut else None]


def _responses(model, request):
    step = model.answer(_history(request["input"]), "format" in (request.get("text") or {}))
    content = [{"type": "output_text", "text": step.text}]
    item = {"type": "message", "role": "assistant", "id": _id("msg"), "content": content}
    if step.command:
        arguments = {"cmd": step.command, "yield_time_ms": 30_000}
        if step.needs_approval:
            arguments |= {"sandbox_permissions": "require_escalated", "justification": "May I?"}
        item = {"type": "function_call", "call_id": _id("call"), "name": "exec_command"}
        item["arguments"] = json.dumps(arguments)
    if step.call:
        item = {"type": "function_call", "call_id": _id("call"), "arguments": step.call[1]}
        namespace, _, item["name"] = step.call[0].rpartition("__")
        item |= {"namespace": namespace} if namespace else {}
    piece = {"type": "response.output_text.delta", "output_index": 0, "delta": step.text}
    usage = {"input_tokens": model.tokens - 10, "output_tokens": 10, "total_tokens": model.tokens}
    response = {"id": _id("resp")}
    return [
        {"type": "response.created", "response": response},
        *[piece] * (request.get("model") == API_MODEL),
        {"type": "response.output_item.done", "output_index": 0, "item": item},
        {"type": "response.completed", "response": response | {"usage": usage}},
    ][: 2 if step.is_cut else None]


def _gemini(model, request):
    step = model.answer(_history(request["contents"], "parts"), not request.get("tools"))
    part = {"text": step.text}
    shell = call("run_shell_command", {"command": step.command}).call
    if made := shell if step.command else step.call:
        part = {"functionCall": {"name": made[0], "args": json.loads(made[1])}}
    candidate = {"content": {"role": "model", "parts": [part]}, "finishReason": "STOP"}
    usage = {"promptTokenCount": 1000, "candidatesTokenCount": 10, "totalTokenCount": 1010}
    return [{"candidates": [candidate], "usageMetadata": usage}]


def _chat(model, request):
    step = model.answer(_history(request["messages"]), not request.get("tools"))
    delta = {"role": "assistant"}
    shell = call("bash", {"command": step.command, "description": "A command"}).call
    if made := shell if step.command else step.call:
        function = {"name": made[0], "arguments": made[1]}
        delta["tool_calls"] = [
            {"index": 0, "id": _id("call"), "type": "function", "function": function}
        ]
    if step.signature:
        delta["tool_calls"][0]["extra_content"] = {"google": {"thought_signature": step.signature}}
        delta["reasoning_content"] = "Let me see."
    finish = None if step.is_cut else "tool_calls" if made else "stop"
    chunk = {"id": _id("chat"), "object": "chat.completion.chunk"}
    pieces = [{"index": 0, "delta": {"content": word}} for word in re.findall(r"\s*\S+", step.text)]
    choices = [*pieces, {"index": 0, "delta": delta, "finish_reason": finish}]
    usage = {"prompt_tokens": model.tokens, "completion_tokens": 10}
    return [*(chunk | {"choices": [c]} for c in choices), chunk | {"choices": [], "usage": usage}]


def _id(prefix):
    return f"{prefix}_{uuid.uuid4().hex}"


_STREAMS = {
    "/messages": _anthropic,
    "/responses": _responses,
    ":streamGenerateContent": _gemini,
    "/chat/completions": _chat,
}


class _Handler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def do_POST(self):
        try:
            self._send(200, *self._respond())
        except _Refused as refused:
            status, error, headers = refused.args
            body = json.dumps({"type": "error", "error": error})
            self._send(status, "application/json", body, headers)

    def _respond(self):
        request = json.loads(self.rfile.read(int(self.headers["content-length"])))
        self.server.requests.append(
            request | {"at": time.monotonic(), "headers": dict(self.headers)}
        )
        path = self.path.partition("?")[0]
        if respond := next((f for ending, f in _STREAMS.items() if path.endswith(ending)), None):
            return "text/event-stream", "".join(map(_event, respond(self.server, request)))
        # Counting tokens, or Gemini asking itself who should speak next.
        errand = _gemini(self.server, {"contents": []})[0]
        return "application/json", json.dumps(errand | {"input_tokens": 9, "totalTokens": 9})

    def _send(self, status, kind, body, headers=()):
        self.send_response(status)
        for header in (self.server.headers | dict(headers)).items():
            self.send_header(*header)
        self.send_header("content-type", kind)
        self.send_header("content-length", str(len(body.encode())))
        self.end_headers()
        self.wfile.write(body.encode())


def _event(event):
    name = f"event: {event['type']}\n" if "type" in event else ""
    return f"{name}data: {json.dumps(event)}\n\n"
