#!/bin/sh
# Installs GitHub's OpenAPI description under .cache. The stand-in for GitHub is held
# to it. Needs npm.
set -eu
cd "$(dirname "$0")/../.."
version=24.0.0
[ -f .cache/github-api-$version.json ] && exit 0

mkdir -p .cache
scratch=$(mktemp -d .cache/github-api.XXXXXX)
trap 'rm -rf "$scratch"' EXIT
npm pack --silent --pack-destination "$scratch" "@octokit/openapi@$version" >/dev/null
tar -xzf "$scratch"/*.tgz -C "$scratch" package/generated/api.github.com.json
mv "$scratch/package/generated/api.github.com.json" .cache/github-api-$version.json
