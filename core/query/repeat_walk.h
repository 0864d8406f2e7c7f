#pragma once

#include "core/query/left_maximality.h"
#include "core/query/repeat_ranking.h"

namespace suffixscope {

/// Walks down the LCP array, closing its intervals bottom-up (Abouelhoda, Kurtz and Ohlebusch,
/// 2004), and ranks those that are maximal repeats. Borrows its arguments; not thread-safe.
class RepeatWalk {
public:
    RepeatWalk(const Index& index, const RepeatOptions& options, Job& job);

    /// Ranges must come in row order, and must not cut an interval that the ranking could want.
    void walk(RowRange rows);
    RepeatRanking& ranking() { return ranking_; }

private:
    struct OpenInterval {
        Row begin = 0;
        std::uint64_t length = 0;
        bool beginKnown = true; ///< otherwise it lies at or above `begin`
    };

    /// Facts about the documents of a row and the row above.
    enum Fact { Differ, TouchFirst, TouchSecond, FactCount };

    /// LCP values from row `first` on, cut at documents' ends; those too short to matter are 0.
    struct Block {
        Row first = 0;
        std::vector<std::uint64_t> lengths;
        std::vector<std::array<bool, FactCount>> facts;
    };

    void load(Block& block, RowRange rows) const;
    void cutAtDocuments(Block& block, const DocumentEnds& documents) const;
    std::uint64_t lengthBehind(Row row);
    void step(Row row, std::uint64_t length);
    void consider(RowRange rows, std::uint64_t length);
    bool startsAsRun(RowRange rows, std::uint64_t length);

    const Index* index_;
    RepeatOptions options_;
    Job* job_;
    std::unique_ptr<DocumentEnds> documents_;
    LeftMaximality leftMaximality_;
    RepeatRanking ranking_;
    std::vector<OpenInterval> open_{{}};
    Block behind_;
    std::array<Row, FactCount> lastRowWith_{};
    std::optional<Row> lastRun_;
};

} // namespace suffixscope
