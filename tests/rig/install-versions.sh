#!/bin/sh
# Installs the oldest and newest tmux, and the oldest SQLite, from conda-forge under .cache.
set -eu
cd "$(dirname "$0")/../.."
mkdir -p .cache

for package in tmux=3.2a tmux=3.6a sqlite=3.35; do
    folder=$(cd .cache && pwd -P)/$(echo $package | tr = -)
    [ -d "$folder/bin" ] && continue
    conda=$(command -v micromamba || command -v mamba || command -v conda) || {
        echo "The tests on other versions of tmux and SQLite need micromamba to install them." >&2
        exit 0
    }
    "$conda" create -q -y -p "$folder" --override-channels -c conda-forge $package
done
