#!/bin/sh
# Installs the ntfy server from conda-forge under .cache/ntfy, for the slow tests of pushes.
set -eu
cd "$(dirname "$0")/../.."
[ -x .cache/ntfy/bin/ntfy ] || command -v ntfy >/dev/null && exit 0

for conda in micromamba mamba conda; do
    if command -v $conda >/dev/null; then
        exec $conda create -q -y -p "$PWD/.cache/ntfy" --override-channels -c conda-forge \
            ntfy=2.21.0
    fi
done
echo "The tests of pushes need ntfy on the PATH, or micromamba to install it." >&2
