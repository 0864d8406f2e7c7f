#include "core/trace/chunks_lesson.h"

#include <numeric>

namespace suffixscope::trace {

/// The engine reports chunks and buckets only. This works out which cells they stand for.
class ChunksLesson::InductionTeller {
public:
    explicit InductionTeller(ChunksLesson& lesson)
        : lesson_(lesson), out_(lesson.out_), text_(lesson.text_), run_(lesson.run_),
          unread_(lesson.chunkCount()), starts_(kByteValues + 1) {
        for (const Symbol symbol : text_.symbols)
            ++starts_[symbol + 1];
        std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    }

    void tell() {
        beginScanUp();
        const auto down =
            std::ranges::find(run_.inductions, InductionScan::Down, &InductionStep::scan);
        std::for_each(run_.inductions.begin(), down, [this](const InductionStep& step) {
            tellRow(step, (step.isS ? seedsRead_ : queueRead_)[step.bucket]++);
        });
        beginScanDown();
        Row row = lesson_.n_;
        std::for_each(down, run_.inductions.end(),
                      [&](const InductionStep& step) { tellRow(step, --row); });
    }

private:
    void beginPhase(const std::string& title, Stage stage) {
        out_.beginPhase(title, {{Ink::First, "in memory"},
                                {Ink::Special, "sample"},
                                {Ink::Second, "L suffix"},
                                {Ink::Done, "final"},
                                {Ink::Faint, "read or skipped"}});
        out_.explainStage(stage);
    }

    void beginScanUp() {
        beginPhase("Induce", Stage::Induce);
        const std::size_t table =
            out_.addStrip("On disk: a queue of chunk numbers for each bucket", lesson_.n_, "row");
        const LaneRef buckets = out_.addLane(table, "bucket", LaneKind::Bands);
        queues_ = out_.addLane(table, "chunk");
        out_.addLane(table, "", LaneKind::Arrows);
        written_ = out_.addLane(table, "suffix array", LaneKind::Starts);
        next_ = queueRead_ = starts_;
        seedsRead_.assign(starts_.begin() + 1, starts_.end());
        for (Row row = lesson_.n_; row-- > 0;) {
            const Position position = run_.array[row];
            out_.set(buckets[row], {text_.labels[position], Ink::None, text_.symbols[position]});
            if (lesson_.isSample(position))
                out_.set(queues_[--seedsRead_[text_.symbols[position]]],
                         chunkCell(lesson_.chunkOf(position), Ink::Special));
        }
        const Symbols symbols = text_.symbols;
        rewind([&](Position at) {
            return lesson_.isSample(at) || std::ranges::lexicographical_compare(
                                               symbols.subspan(at + 1), symbols.subspan(at));
        });
        out_.show({lesson_.orders_.table, table});
        out_.say(Up, "SA-IS’s two scans follow, but a row needs only its chunk’s number: a chunk’s "
                     "suffixes come up in its own order, so each chunk is just read onwards.");
        const Position last = lesson_.n_ - 1;
        out_.write(queues_[next_[symbols[last]]++], chunkCell(lesson_.chunkOf(last), Ink::Second));
        out_.say(Up + 1,
                 "The text’s last suffix, {}, is L and the smallest in its bucket, so its chunk, "
                 "{}, starts that queue; this scan meets only L suffixes and samples.",
                 text_.quote(last), chunkCell(lesson_.chunkOf(last)).text);
    }

    void beginScanDown() {
        beginPhase("Write", Stage::Write);
        for (Row row = 0; row < lesson_.n_; ++row)
            if (out_[queues_[row]].ink == Ink::Special)
                out_.set(queues_[row], {});
        next_.assign(starts_.begin() + 1, starts_.end());
        goesUp_ = false;
        rewind([](Position) { return true; });
        out_.say(Down, "The second scan drops the samples and meets every row from the last to the "
                       "first, reading each chunk backwards and writing the array as it goes.");
    }

    /// Lines up, for each chunk, the entries of its order that this scan will read.
    template <typename Met>
    void rewind(Met met) {
        for (std::size_t count = 0; count < lesson_.n_; ++count) {
            const std::size_t entry = goesUp_ ? lesson_.n_ - 1 - count : count;
            const bool isMet = met(run_.chunkOrders[entry]);
            paint(entry, isMet ? Ink::None : Ink::Faint);
            if (isMet)
                unread_[lesson_.chunkOf(entry)].push_back(entry);
        }
        for (const std::vector<std::size_t>& entries : unread_)
            if (!entries.empty())
                paint(entries.back(), Ink::First);
    }

    void paint(std::size_t entry, Ink ink) {
        out_.setInk(lesson_.before_[entry], ink);
        out_.setInk(lesson_.orders_[entry], goesUp_ && ink == Ink::First ? Ink::None : ink);
    }

    std::size_t readFrom(std::size_t chunk) {
        const std::size_t entry = unread_[chunk].back();
        unread_[chunk].pop_back();
        paint(entry, Ink::Faint);
        if (!unread_[chunk].empty())
            paint(unread_[chunk].back(), Ink::First);
        out_.read(lesson_.before_[entry]);
        out_.count(SymbolsRead);
        return entry;
    }

    void tellRow(const InductionStep& step, Row row) {
        const std::size_t entry = readFrom(step.chunk);
        const Position position = run_.chunkOrders[entry];
        out_.read(queues_[row]);
        std::string start =
            fmt::format("Row {} holds chunk {}", text_.at(row), chunkCell(step.chunk).text);
        if (!goesUp_) {
            out_.write(written_[row], out_.index(run_.array[row], Ink::Done));
            out_.move(lesson_.orders_[entry], written_[row]);
            out_.count(RowsWritten);
            out_.askIndex(start + ". Which suffix is written there?", position, lesson_.n_);
            start += fmt::format(" and gets that chunk’s next suffix, {}", text_.at(position));
        }
        const Line line = goesUp_ ? Up : Down;
        if (!step.before)
            return out_.say(line, "{}; {} starts the text, so nothing before it is queued.", start,
                            goesUp_ ? "the chunk’s next suffix" : "that");

        const std::string before = text_.quote(position - 1);
        if (goesUp_)
            out_.ask(fmt::format("{}, whose next stored symbol is {}. Does that start an L suffix?",
                                 start, before),
                     {"Yes", "No"}, !step.queued);
        start += fmt::format("; the {} {} is {} the bucket’s {}, so it starts an {} suffix",
                             goesUp_ ? "chunk’s next stored symbol" : "stored symbol", before,
                             *step.before < step.bucket   ? "smaller than"
                             : *step.before > step.bucket ? "larger than"
                                                          : "equal to",
                             text_.quote(position), goesUp_ == step.queued.has_value() ? "L" : "S");
        if (!step.queued)
            return out_.say(line, "{}, which {}.", start,
                            goesUp_ ? "is left for the second scan" : "the first scan has queued");
        const Row to = goesUp_ ? next_[*step.before]++ : --next_[*step.before];
        out_.write(queues_[to], chunkCell(*step.queued, goesUp_ ? Ink::Second : Ink::None));
        out_.move(queues_[row], queues_[to]);
        out_.say(line + 1, "{}{}, and {} is queued at row {}.", start,
                 *step.queued == step.chunk ? "" : " in the chunk before",
                 chunkCell(*step.queued).text, text_.at(to));
    }

    ChunksLesson& lesson_;
    Recorder& out_;
    const LessonText& text_;
    const EngineRun& run_;
    bool goesUp_ = true;
    std::vector<std::vector<std::size_t>> unread_; ///< for each chunk, the next one last
    // For each bucket: its first row, where it is filled next, and how far it has been read.
    std::vector<Row> starts_, next_, queueRead_, seedsRead_;
    LaneRef queues_, written_;
};

void ChunksLesson::tellInduction() {
    InductionTeller(*this).tell();
}

} // namespace suffixscope::trace
