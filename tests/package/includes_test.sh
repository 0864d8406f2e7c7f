#!/bin/bash
# Keeps includes running one way: from a layer to itself or a lower one.
set -euo pipefail
cd "$(dirname "$0")/../.."

# shellcheck disable=SC2016 # the dollars are awk's
find app core ui -name '*.cpp' -o -name '*.h' | sort | xargs awk '
BEGIN {
    layers = split("core/base; core/io; core/job; core/sorters; " \
                   "core/external core/lcp core/verify core/index; " \
                   "core/input core/query core/diagnose core/trace; " \
                   "core/pipeline; core; ui; app", layer, "; ")
    for (height = 1; height <= layers; height++)
        for (i = split(layer[height], folders, " "); i > 0; i--)
            rank[folders[i]] = height
}
function folderOf(path, parts) {
    return split(path, parts, "/") > 2 && parts[1] == "core" ? "core/" parts[2] : parts[1]
}
function refuse(reason) {
    printf "%s:%d: %s: %s\n", FILENAME, FNR, reason, $0
    failed = 1
}
FNR == 1 && !rank[folderOf(FILENAME)] { refuse("this folder has no layer") }
/^#include "/ {
    target = folderOf(substr($2, 2))
    if (!rank[target] || rank[target] > rank[folderOf(FILENAME)])
        refuse("this is not a lower layer")
    if (FILENAME ~ /^core\/verify\// && target ~ /^core\/(sorters|external|lcp)$/)
        refuse("the check could share a mistake with this builder")
}
/^#include (<Q|"ui\/)/ && FILENAME ~ /^(core|app\/cli)\// { refuse("this must build without Qt") }
/^#include <(thread|future|QThread.*|QtConcurrent.*)>/ && FILENAME ~ /^ui\// && FILENAME !~ /^ui\/workers\// {
    refuse("only ui/workers starts threads")
}
END { exit failed }'
