"""A mock of the Anthropic Messages API on loopback, for the real Claude Code to talk to."""

import json
import threading
import uuid
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


def say(text):
    return {"type": "text", "text": text}


def report(value, text="Done."):
    return say(f"{text}\n\n```json\n{json.dumps(value)}\n```")


def bash(command):
    return {"type": "tool_use", "name": "Bash", "input": {"command": command}}


class Model(ThreadingHTTPServer):
    """`script(prompt)` lists the blocks that answer a prompt, one for each call of the tool loop.

    `told` has every text that reached the model as new, in order: it is the judge of delivery.
    """

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.script = lambda prompt: []
        self.told = []
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def times_told(self, words):
        return sum(text.count(words) for text in self.told)

    def answer(self, request):
        if not request.get("tools"):  # Claude Code's own errands, such as naming the session.
            return say('{"title": "Test"}')
        calls_since, prompts = 0, []
        for message in reversed(request["messages"]):
            if message["role"] == "assistant":
                if prompts:
                    break
                calls_since += 1
            elif message["role"] == "user":
                prompts[:0] = _own_words(message["content"])
        if calls_since == 0:
            self.told += prompts
        steps = self.script("\n".join(prompts))
        return steps[calls_since] if calls_since < len(steps) else say("Done.")


def _own_words(content):
    blocks = [say(content)] if isinstance(content, str) else content
    texts = (block["text"] for block in blocks if block["type"] == "text")
    return [text for text in texts if not text.lstrip().startswith("<system-reminder>")]


class _Handler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["content-length"])))
        if "count_tokens" in self.path:
            return self._send("application/json", json.dumps({"input_tokens": 1000}))
        block = self.server.answer(request)
        if block["type"] == "tool_use":
            start = block | {"id": f"toolu_{uuid.uuid4().hex}", "input": {}}
            delta = {"type": "input_json_delta", "partial_json": json.dumps(block["input"])}
        else:
            start, delta = say(""), {"type": "text_delta", "text": block["text"]}
        usage = {"input_tokens": 1000, "output_tokens": 10}
        message = {"id": f"msg_{uuid.uuid4().hex}", "type": "message", "role": "assistant"}
        message |= {"model": request["model"], "content": [], "usage": usage}
        stop = {"stop_reason": "tool_use" if block["type"] == "tool_use" else "end_turn"}
        if not request.get("stream"):
            whole = message | stop | {"content": [start | block]}
            return self._send("application/json", json.dumps(whole))
        events = [
            {"type": "message_start", "message": message},
            {"type": "content_block_start", "index": 0, "content_block": start},
            {"type": "content_block_delta", "index": 0, "delta": delta},
            {"type": "content_block_stop", "index": 0},
            {"type": "message_delta", "delta": stop, "usage": usage},
            {"type": "message_stop"},
        ]
        stream = "".join(f"event: {e['type']}\ndata: {json.dumps(e)}\n\n" for e in events)
        return self._send("text/event-stream", stream)

    def _send(self, kind, text):
        self.send_response(200)
        self.send_header("content-type", kind)
        self.send_header("content-length", str(len(text.encode())))
        self.end_headers()
        self.wfile.write(text.encode())
