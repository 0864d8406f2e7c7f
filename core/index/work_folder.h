#pragma once

namespace suffixscope {

// What a work folder holds, beside its lock.

/// The new index; after the exchange, the old one.
inline constexpr const char* kDraftEntry = "index";
/// A folder, or a link to one.
inline constexpr const char* kScratchEntry = "scratch";
inline constexpr const char* kCheckpointEntry = "checkpoint.json";
/// A copy of the new manifest during a commit: it tells which index the draft entry holds.
inline constexpr const char* kSealedEntry = "sealed.json";
/// The old index, where the file system cannot exchange two names.
inline constexpr const char* kOldEntry = "old";

} // namespace suffixscope
