"""What `doctor` says of an agent's billing and key bindings."""

import pytest
from msgspec.structs import replace

from cuelight.agents import TRAITS, product_of
from tests.rig.keymaps import REBOUND, rebind_enter


def finding(box, agent, check, variables=(), **changes):
    product = product_of(replace(TRAITS[agent].default, **changes))
    findings = product.examine(box.project, {"HOME": str(box.root), "PATH": ""} | dict(variables))
    return next((f for f in findings if f.check == f"{agent} {check}"), None)


@pytest.mark.parametrize(
    "name", ["CLAUDE_CODE_USE_BEDROCK", "CLAUDE_CODE_USE_FOUNDRY", "ANTHROPIC_AUTH_TOKEN"]
)
@pytest.mark.parametrize(
    "place", ["environment", "../.claude/settings.json", ".claude/settings.local.json", "mine.json"]
)
def test_whatever_is_billed_is_named_wherever_it_is_set(box, name, place):
    args = ("--settings", "mine.json")
    assert finding(box, "claude", "billing", args=args).status == "ok"
    variables = {name: "1"} if place == "environment" else {}
    if not variables:
        box.write(place, {"env": {name: "1"}})
    billing = finding(box, "claude", "billing", variables, args=args)
    assert (billing.status, name in billing.detail) == ("warning", True)


def test_a_provider_that_the_settings_switch_off_is_not_billed(box):
    box.write(".claude/settings.json", {"env": {"CLAUDE_CODE_USE_VERTEX": "0"}})
    assert finding(box, "claude", "billing", {"CLAUDE_CODE_USE_VERTEX": "1"}).status == "ok"


@pytest.mark.parametrize("agent", REBOUND)
def test_the_key_in_place_of_enter_is_named(box, agent):
    assert finding(box, agent, "Enter") is None
    rebind_enter(box, agent)
    enter = finding(box, agent, "Enter")
    assert (enter.status, enter.detail.endswith("+enter")) == ("ok", True)


@pytest.mark.parametrize("value", [None, "ctrl-enter", '["ctrl-enter"]'])
def test_codex_takes_its_key_from_the_project_or_its_arguments_too(box, value):
    if value is None:
        box.write(".codex/config.toml", '[tui.keymap.composer]\nsubmit = "ctrl-enter"')
    args = ("-c", f"tui.keymap.composer.submit={value}") if value else ()
    assert finding(box, "codex", "Enter", args=args).detail.endswith("ctrl+enter")


def test_an_agent_with_no_key_to_submit_is_a_problem(box):
    box.write("tui.jsonc", '{"keybinds": {"input_submit": "none", // never\n}}')
    assert finding(box, "opencode", "Enter").status == "problem"
