#pragma once

#include <filesystem>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace suffixscope::bench {

struct Options {
    std::filesystem::path work; ///< an empty folder
    std::optional<std::uint64_t> budget;
    unsigned runs = 1;
    std::set<std::string> parts;
    std::vector<std::string> peers; ///< NAME=COMMAND

    bool wants(const std::string& part) const { return parts.contains(part); }
};

// Each prints its table, and throws at a wrong result or a broken budget.

/// One input through each interface, beside libdivsufsort in memory and the peers.
void measureInput(const std::string& name, const Options& options);
/// The in-memory builders on ten million symbols.
void measureBuilders();
/// Faults of other tools that show only on large inputs.
void measureLargeCases(const Options& options);

} // namespace suffixscope::bench
