#pragma once

#include <filesystem>
#include <string>

namespace suffixscope::bench {

inline constexpr std::string_view kInputKinds = "random, acgt, run, fibonacci, twice";

/// A seeded text of one of kInputKinds.
std::string makeText(std::string_view kind, std::size_t length);

/// `name` is a file; or FILE:SIZE for its start, or KIND:SIZE, which are made in `work`.
std::filesystem::path takeInput(const std::string& name, const std::filesystem::path& work);

std::filesystem::path saveText(const std::filesystem::path& file, std::string_view text);

} // namespace suffixscope::bench
