#!/bin/sh
# Installs the pinned real agents under .cache/agents, for the slow tests alone.
set -eu
cd "$(dirname "$0")/../.."
packages="@anthropic-ai/claude-code@2.1.358 @openai/codex@0.177.3 @google/gemini-cli@0.72.0 opencode-ai@1.19.5"
folder=.cache/agents

[ "$(cat $folder/installed 2>/dev/null)" = "$packages" ] && exit
mkdir -p $folder
# shellcheck disable=SC2086
npm install --prefix $folder --ignore-scripts --no-audit --no-fund --no-package-lock $packages
echo "$packages" > $folder/installed
