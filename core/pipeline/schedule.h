#pragma once

#include "core/pipeline/plan.h"

namespace suffixscope {

// The part of a plan that follows from the length of the text.

EngineOptions engineOptionsOf(const BuildPlan& plan);

/// Fills in `disks` with their free space now.
void surveyDisks(BuildPlan& plan);

/// Fills in the chunks, stages, time and disk need for a text of n bytes. Throws Error where the
/// budget or a disk is too small.
void scheduleFor(BuildPlan& plan, std::uint64_t n);

/// Whether both lists name the same files. No two pipes are the same.
bool sameInputs(const std::vector<InputRecord>& first, const std::vector<InputRecord>& second);

/// Makes the plan add to the current index what the request asks for and it lacks, if anything.
void planExtension(BuildPlan& plan, const Manifest& current);

} // namespace suffixscope
