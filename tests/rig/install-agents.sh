#!/bin/sh
# Installs the newest and the oldest supported real agents under .cache, for the slow tests alone.
# cuelight/agents/versions.py states the same versions, and a test holds the two together.
set -eu
cd "$(dirname "$0")/../.."

install() {
    folder=.cache/$1
    shift
    [ "$(cat "$folder/installed" 2>/dev/null)" = "$*" ] && return
    mkdir -p "$folder"
    npm install --prefix "$folder" --ignore-scripts --no-audit --no-fund --no-package-lock "$@"
    echo "$*" > "$folder/installed"
}

install agents @anthropic-ai/claude-code@2.1.358 @openai/codex@0.177.3 @google/gemini-cli@0.72.0 opencode-ai@1.19.5
install agents-oldest @anthropic-ai/claude-code@2.1.258 @openai/codex@0.156.0 @google/gemini-cli@0.45.2 opencode-ai@1.17.0
