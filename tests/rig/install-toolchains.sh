#!/bin/sh
# Installs pinned uv, Poetry, pnpm and a wheelhouse under .cache/toolchains, for the slow tests alone.
set -eu
cd "$(dirname "$0")/../.."
tools="uv==0.13.15 poetry==2.5.3"
pnpm="pnpm@10.34.10"
wheels="editables==0.6 flit-core==4.2.0 hatchling==1.33.0 pdm-backend==2.5.0 poetry-core==2.5.0
    pytest==9.2.0 setuptools==84.2.1 setuptools-scm==10.3.4 six==1.17.0 wheel==0.48.0"
folder=.cache/toolchains

[ "$(cat $folder/installed 2>/dev/null)" = "$tools $pnpm $wheels" ] && exit
rm -rf $folder
"${PYTHON:-python3}" -m venv $folder/python
# shellcheck disable=SC2086
$folder/python/bin/pip install --quiet $tools
# shellcheck disable=SC2086
$folder/python/bin/pip wheel --quiet --wheel-dir $folder/wheels $wheels
npm install --prefix $folder/node --ignore-scripts --no-audit --no-fund --no-package-lock $pnpm
echo "$tools $pnpm $wheels" > $folder/installed
