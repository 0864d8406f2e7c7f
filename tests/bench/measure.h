#pragma once

#include <QJsonObject>

#include <chrono>
#include <functional>
#include <string>
#include <vector>

namespace suffixscope::bench {

struct Measured {
    double seconds = 0;
    std::uint64_t peakMemory = 0; ///< resident, by GNU time; 0 where the work ran in this process
    std::string output{};
    double spread = 0; ///< from the fastest run to the slowest, as a share of the median

    QJsonObject json() const;
};

template <typename Work>
double secondsOf(Work work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

/// Runs a program to its end. Throws unless it succeeds.
Measured runProgram(const std::vector<std::string>& command);
/// Runs `suffixscope`, or another program from the same folder.
Measured runOurs(std::vector<std::string> arguments, const std::string& program = "suffixscope");

/// The run with the median time, but the highest peak of them all.
Measured medianOf(unsigned runs, const std::function<Measured()>& run);

/// The same for several kinds of run. They take turns, so that a slow spell of the machine does not
/// decide how they compare.
std::vector<Measured> mediansOf(unsigned runs, const std::vector<std::function<Measured()>>& kinds);

/// Throws unless the condition holds.
void require(bool condition, const std::string& failure);

} // namespace suffixscope::bench
