#!/bin/sh
# Installs the Gitea server from conda-forge under .cache/gitea, for the slow tests of forges.
set -eu
cd "$(dirname "$0")/../.."
[ -x .cache/gitea/bin/gitea ] && exit 0

for conda in micromamba mamba conda; do
    if command -v $conda >/dev/null; then
        exec $conda create -q -y -p "$PWD/.cache/gitea" --override-channels -c conda-forge \
            gitea=1.25.5
    fi
done
echo "The tests on a real Gitea need micromamba to install it." >&2
