#!/bin/sh
# install-program.sh PROGRAM PACKAGE: installs PACKAGE if PROGRAM is missing and no password is needed.
command -v "$1" >/dev/null && exit 0
[ "$(id -u)" = 0 ] && as_root= || as_root="sudo -n"

if command -v apt-get >/dev/null; then
    $as_root apt-get update -qq && $as_root apt-get install -y -qq "$2"
elif command -v dnf >/dev/null; then
    $as_root dnf install -y -q "$2"
elif command -v apk >/dev/null; then
    $as_root apk add -q "$2"
elif command -v brew >/dev/null; then
    brew install "$2"
fi
command -v "$1" >/dev/null
