"""Temporal behind TLS, with a certificate asked of each client."""

import json
import shutil
import ssl
import subprocess

import pytest

from tests.rig.pool import Relay
from tests.rig.sandbox import need, until

pytestmark = pytest.mark.slow
OPENSSL = shutil.which("openssl")


def certify(folder, name, *more):
    argv = [OPENSSL, "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", f"/CN={name}"]
    argv += ["-keyout", f"{name}.key", "-out", f"{name}.pem", *more]
    subprocess.run(argv, cwd=folder, check=True, capture_output=True)


def test_both_ends_show_their_certificates_and_no_secret_is_stored(box, farm):
    need(OPENSSL, "openssl is not installed")
    certify(keys := box.project / ".cuelight", "ca")
    signed = ("-CA", "ca.pem", "-CAkey", "ca.key", "-addext", "basicConstraints=CA:FALSE")
    for name in ("server", "client"):
        certify(keys, name, *signed, "-addext", f"subjectAltName=DNS:{name}.test")
    (keys / "key").write_text("a-made-up-key\n")
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH, cafile=keys / "ca.pem")
    context.load_cert_chain(keys / "server.pem", keys / "server.key")
    context.verify_mode = ssl.CERT_REQUIRED
    context.set_alpn_protocols(["h2"])
    with Relay(farm.server, context) as front:
        tls = {"ca_file": "ca.pem", "server_name": "server.test"}
        farm.configure({"address": front.address, "tls": tls})
        box.pipeline(
            farm.stage("test ! -e .cuelight/key -a ! -e .cuelight/client.key && echo $WHO")
        )
        box.write(".gitignore", "")
        turned_away = box.start()
        until(lambda: "cannot be reached" in str(box.show(turned_away)["stages"]))

        tls |= {"cert_file": "client.pem", "key_file": "client.key"}
        farm.configure({"address": front.address, "tls": tls, "api_key_file": "key"})
        shutil.copytree(keys, theirs := box.root / "theirs" / "cuelight")
        farm.hire(address="", XDG_CONFIG_HOME=str(theirs.parent))
        assert not any(pool["workers"] for pool in box.cli("ps")["pools"])  # It sends no key yet.
        run = box.cli("run", "p")
        assert farm.workers[0].machine in box.shell("ps").stdout
        assert (run["output"], box.show(turned_away)["status"]) == ("w0", "running")
    stored = b"".join(path.read_bytes() for path in box.home.path.glob("cuelight.db*"))
    assert b"a-made-up-key" not in stored + json.dumps(run).encode()
