#!/bin/sh
# Installs the oldest and the newest tmux that Cuelight supports, from conda-forge, under .cache.
set -eu
cd "$(dirname "$0")/../.."

for version in 3.2a 3.6a; do
    [ -x ".cache/tmux-$version/bin/tmux" ] && continue
    conda=$(command -v micromamba || command -v mamba || command -v conda) || {
        echo "The tests on other versions of tmux need micromamba to install them." >&2
        exit 0
    }
    "$conda" create -q -y -p "$(mkdir -p .cache && cd .cache && pwd -P)/tmux-$version" \
        --override-channels -c conda-forge "tmux=$version"
done
