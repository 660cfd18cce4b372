#!/bin/sh
# Installs those of the named Debian packages that the image lacks.
set -eu

missing=
for package in "$@"; do
    dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q ' installed$' ||
        missing="$missing $package"
done

if [ -n "$missing" ]; then
    apt-get update
    DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends $missing
    rm -rf /var/lib/apt/lists/*
fi

python3 -c 'import ctypes, json' || {
    echo 'The image needs python3, with its standard library, on PATH.' >&2
    exit 1
}
