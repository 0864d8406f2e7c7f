#!/bin/bash
# Installs the library from a build folder, builds the manual's example against it, and compares
# its output with the manual's. Usage: example_test.sh BUILD_FOLDER [CMAKE_OPTION...]
set -euo pipefail
here=$(dirname "$(readlink -f "$0")")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

cmake --install "$1" --prefix "$work/prefix" --component library >/dev/null
cmake -S "$here" -B "$work/build" -DCMAKE_PREFIX_PATH="$work/prefix" "${@:2}"
cmake --build "$work/build"
printf mississippi >"$work/text"
"$work/build/example" "$work/text" ssi >"$work/output"
awk '/^```/ { shown = $0 == "```text"; next } shown' "$here/../../docs/library.md" | diff - "$work/output"
