#!/bin/sh
# Runs a command in a network namespace that has loopback alone, so no agent can call home.
exec unshare -rn sh -c 'ip link set lo up && exec "$@"' sh "$@"
