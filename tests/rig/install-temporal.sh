#!/bin/sh
# Installs Temporal's CLI from conda-forge under .cache/temporal, for the slow tests and benchmarks.
set -eu
cd "$(dirname "$0")/../.."
[ -x .cache/temporal/bin/temporal ] || command -v temporal >/dev/null && exit 0

for conda in micromamba mamba conda; do
    if command -v $conda >/dev/null; then
        exec $conda create -q -y -p "$PWD/.cache/temporal" --override-channels -c conda-forge \
            temporalio-cli=1.7.0
    fi
done
echo "The tests of pools need Temporal's CLI on the PATH, or micromamba to install it." >&2
