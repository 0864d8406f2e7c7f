#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace suffixscope {

enum class Stage {
    Prepare, ///< decompress, parse or join the input
    Scan,
    Sort,
    Rank,
    Refine,
    Induce,
    Write,
    Lcp,
    Verify,
    CrossCheck,
    Diagnose,
    Export,
    Search,
    Finish, ///< hash, summarise and sync
};

/// The name in JSON: "scan", "cross-check".
std::string_view stageName(Stage stage);

enum class StageState { Waiting, Running, Done, Skipped };

struct StageSnapshot {
    Stage stage = Stage::Scan;
    StageState state = StageState::Waiting;
    double fraction = 0;
    double seconds = 0;        ///< pauses left out
    double bytesPerSecond = 0; ///< of text
    double secondsLeft = 0;
};

enum class ChunkState : std::uint8_t { Waiting, Sorting, Sorted, Refining, Settled };

/// One chunk, or where there are more than kChunkCells, a run of neighbours.
struct ChunkCell {
    ChunkState state = ChunkState::Waiting;
    float tiedShare = 0; ///< of its sampled suffixes, those still tied with another chunk's
};
inline constexpr std::size_t kChunkCells = 1024;

struct Gauge {
    std::uint64_t now = 0;
    std::uint64_t peak = 0;
};

/// A job at one moment, as plain values that can cross threads.
struct JobSnapshot {
    std::vector<StageSnapshot> stages;
    std::optional<std::size_t> running; ///< an index into `stages`
    double fraction = 0;
    double seconds = 0;
    double secondsLeft = 0;
    bool paused = false;
    bool cancelled = false;

    std::uint64_t chunkCount = 0;
    std::vector<ChunkCell> chunks;
    std::vector<std::uint64_t> tiedPerRound;

    std::uint64_t budget = 0;
    std::uint64_t idleMemory = 0; ///< resident when the job was made
    Gauge memory;
    Gauge openFiles;
    std::uint64_t openFileLimit = 0;
    Gauge tempDisk;
    Gauge ioRate; ///< bytes a second, read and written
    std::uint64_t bytesRead = 0;
    std::uint64_t bytesWritten = 0;
};

} // namespace suffixscope
