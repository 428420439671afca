"""The web server's addresses, when one is busy and when it is switched off."""

import socket
from urllib.parse import urlsplit

import pytest

from tests.rig.sandbox import until
from tests.rig.web import Web

pytestmark = pytest.mark.slow


def test_a_busy_webhook_port_leaves_the_page_up_and_off_keeps_both_ports(box):
    web = Web(box, "--hooks", "127.0.0.1:0", "--allow-host", "desk.example")
    hooks = web.opened["hooks_url"]
    box.cli("down")
    with socket.create_server(("127.0.0.1", urlsplit(hooks).port)):
        (alert,) = until(box.api.inbox)
        assert ("--hooks" in alert["reason"], web.send("GET", "/").status) == (True, 200)
        link = box.cli("web", "--new-token")
        assert (link["hooks_url"], link["warnings"]) == (None, [alert["reason"]])
        refused = box.cli("web", "--hooks", urlsplit(hooks).netloc, exits=1)
        assert "for webhooks" in refused["error"]["message"]
    assert (box.cli("web")["hooks_url"], box.api.inbox()) == (hooks, [])

    box.cli("web", "--off")
    link = box.cli("web")
    assert (urlsplit(link["url"]).netloc, link["hooks_url"]) == (web.address, hooks)
    assert web.send("GET", "/", Host="desk.example").status == 403
