#!/bin/sh
# Fetches real projects under .cache/projects, and builds Cuelight's wheel, for tests that run offline.
set -eu
cd "$(dirname "$0")/../.."
sdist=itsdangerous==2.2.0
wheels="flit-core==3.12.0 freezegun==1.5.5 pytest==9.2.0"
members="side-channel@1.1.0 side-channel-list@1.0.0 side-channel-map@1.0.1 side-channel-weakmap@1.0.2"
tape=tape@5.9.0
folder=$PWD/.cache/projects
pip="${PYTHON:-python3} -m pip --quiet"
wanted="$sdist $wheels $members $tape $(cat constraints.txt pyproject.toml | cksum)"

if [ "$(cat "$folder/installed" 2>/dev/null)" != "$wanted" ]; then
    rm -rf "$folder"
    mkdir -p "$folder/python" "$folder/node/packages"
    $pip download --no-deps --no-binary itsdangerous --dest "$folder" $sdist
    tar -xzf "$folder"/*.tar.gz --strip-components=1 --no-same-owner -C "$folder/python"
    # shellcheck disable=SC2086
    $pip wheel --wheel-dir "$folder/wheels" $wheels
    $pip wheel --wheel-dir "$folder/wheels" --constraint constraints.txt .
    (
        # The first package's tests reach the others through the workspace's links.
        cd "$folder/node"
        for member in $members; do
            mkdir "packages/${member%@*}"
            tar -xzf "$(npm pack --silent "$member")" --strip-components=1 --no-same-owner -C "packages/${member%@*}"
        done
        rm ./*.tgz
        echo node_modules > .gitignore
        echo '{"private": true, "workspaces": ["packages/*"]}' > package.json
        npm pkg set scripts.test="tape packages/side-channel/test/index.js"
        npm pkg delete --workspaces devDependencies scripts
        npm install --save-dev --ignore-scripts --no-audit --no-fund $tape
    )
    echo "$wanted" > "$folder/installed"
fi
rm -f "$folder"/wheels/cuelight-*
$pip wheel --no-deps --wheel-dir "$folder/wheels" .
