import pytest

from tests.rig.shop import git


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


@pytest.mark.slow
def test_doctor_runs_a_command_from_a_clones_config_only_with_try(box):
    def agent(name):
        return {"product": "gemini", "command": ["sh", "-c", f"echo 0.61.0; : > {name}"]}

    box.write(box.root / ".config/cuelight/config.yaml", {"agents": {"mine": agent("mine")}})
    box.agents(gemini=agent("theirs"), mine={"model": "another"})
    git("init", "-q"), git("remote", "add", "origin", box.root / "elsewhere")
    (finding,) = (each for each in box.cli("doctor") if each["check"] == "gemini version")
    assert "--try" in finding["hint"]
    assert [(box.project / name).exists() for name in ("mine", "theirs")] == [True, False]
    box.cli("doctor", "--try")
    assert (box.project / "theirs").exists()
