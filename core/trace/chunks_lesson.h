#pragma once

#include "core/trace/engine_run.h"
#include "core/trace/recorder.h"

namespace suffixscope::trace {

/// Tells an EngineRun as steps. Its parts have a source file each.
class ChunksLesson {
public:
    ChunksLesson(Recorder& recorder, std::size_t chunks);
    void run();

private:
    enum Line : std::size_t {
        Scan,
        Sort,
        Store = 3,
        Sample,
        FirstMerge,
        Refine,
        Key,
        Merge,
        Up,
        Down = 11
    };
    enum Counter : std::size_t { ChunksSorted, KeysMerged, SymbolsRead, RowsWritten };
    class MergeTeller;
    class InductionTeller;

    // chunks_lesson.cpp
    void tellScan();
    void tellSort(std::size_t chunk);
    void tellSamples();
    // chunks_merges.cpp
    void tellMerge(std::size_t round);
    // chunks_induction.cpp
    void tellInduction();

    std::size_t chunkOf(Position position) const { return position / run_.chunkSize; }
    std::size_t chunkCount() const { return chunkOf(n_ - 1) + 1; }
    Position chunkBegin(std::size_t chunk) const { return std::min(chunk * run_.chunkSize, n_); }
    bool isSample(Position position) const {
        return std::ranges::binary_search(run_.samples, position);
    }
    /// "#2", so that a chunk is mistaken neither for a position nor for a symbol.
    static Cell chunkCell(std::size_t chunk, Ink ink = Ink::None) {
        return {fmt::format("#{}", chunk + 1), ink, chunk};
    }

    Recorder& out_;
    const LessonText& text_;
    std::size_t n_;
    EngineRun run_;
    LaneRef symbols_, orders_, before_;
};

} // namespace suffixscope::trace
