"""Writes Studio projects."""


def studio(box, *stages, called="main", **more):
    box.write(
        f".studio/pipelines/{called}.pipeline.yaml", {"name": called, "stages": stages, **more}
    )


def script(box, name, text="cat", **more):
    box.write(f"{name}.sh", text)
    return {"name": name, "executor": "script", "script": f"{name}.sh", **more}


def mocked(box, calls, output=None, **more):
    """A stage whose agent may use, and does call, these tools."""
    made = [{"name": name, "arguments": arguments} for name, arguments in calls]
    box.write(".studio/mock.yaml", {"stages": {"c": {"output": output or {}, "tool_calls": made}}})
    box.write(".studio/contracts/c.contract.yaml", {"name": "c"})
    box.write(".studio/agents/w.agent.yaml", {"tools": [name for name, _ in calls]})
    return {"name": "work", "agent": "w", "contract": "c", **more}


def on_api(box, api, **agent):
    """The agent `w`, on the mock."""
    box.write(".studio/config.yaml", {"providers": {"ollama": {"baseUrl": api.url}}})
    box.write(".studio/agents/w.agent.yaml", {"provider": "ollama", "model": "m", **agent})
