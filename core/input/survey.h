#pragma once

#include "core/input/fasta.h"
#include "core/input/prepare.h"

namespace suffixscope {

// What surveying and preparing share.

/// Whether a file with this start is read as FASTA. Throws Error for FASTA in UTF-16.
bool isReadAsFasta(Bytes head, InputFormat format, const std::filesystem::path& file);
/// Adds a format to Preparation::compression, once.
void noteCompression(Preparation& preparation, std::string_view name);
bool isCollection(const std::vector<InputRecord>& inputs);

/// Throws Error where an input's size or time is not what it was.
void requireUnchanged(const std::vector<InputRecord>& inputs);

} // namespace suffixscope
