def test_doctor_warns_of_a_version_outside_the_range(box):
    printed = {
        "claude": "2.1.1000 (Claude Code)",
        "codex": "codex-cli 0.99.0",
        "gemini": "0.61.0",
        "opencode": "no such flag",
    }
    box.agents(**{name: {"command": ["sh", "-c", f"echo '{v}'"]} for name, v in printed.items()})
    found = {finding["check"]: finding for finding in box.cli("doctor")}
    claude, codex, gemini, opencode = (found[f"{name} version"] for name in printed)
    assert (claude["status"], "has not been tested" in claude["detail"]) == ("warning", True)
    assert (codex["status"], "is too old" in codex["detail"]) == ("warning", True)
    assert (gemini["status"], opencode["status"]) == ("ok", "warning")
