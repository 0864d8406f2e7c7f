#pragma once

// The library's documented interface; docs/library.md walks through it. The other headers are
// installed because these include them, and may change from one version to the next.

#include "core/base/error.h"
#include "core/index/index.h"
#include "core/job/job.h"
#include "core/pipeline/build.h"
#include "core/pipeline/relocate.h"
#include "core/pipeline/verify.h"
#include "core/query/repeats.h"
#include "core/query/rows.h"
#include "core/query/search.h"
#include "core/sorters/builders.h"
#include "core/sorters/kasai.h"
