#!/bin/sh
# Runs a command in a network namespace that has loopback alone, so no agent can call home.
# It has a mount namespace too, for the tests that fill a small disk.
exec unshare -rnm sh -c 'ip link set lo up && exec "$@"' sh "$@"
