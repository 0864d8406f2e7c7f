#pragma once

#include "core/io/array_source.h"
#include "core/job/buckets.h"
#include "core/job/job.h"

namespace suffixscope {

/// Turns random access by position into sequential I/O. Positions are cut into segments whose
/// table fits the budget; questions are dealt out by segment, answered a segment at a time, and
/// collected in the order in which they were asked. For one thread.
///
/// The budget holds either one table(), or three of dealer() and Answers.
class Segments {
public:
    using Streams = std::vector<SpoolStream>;
    /// An offset within a segment has at most this many bits.
    static constexpr unsigned kOffsetBits = 22;

    Segments(std::uint64_t n, const std::filesystem::path& scratch, MemoryBudget& memory);

    std::size_t count() const { return divideRoundingUp(n_, span()); }
    std::size_t of(Position position) const { return position >> shift_; }
    std::uint32_t offsetOf(Position position) const { return position & (span() - 1); }
    Position startOf(std::size_t segment) const { return segment << shift_; }
    std::size_t lengthOf(std::size_t segment) const {
        return std::min(span(), n_ - startOf(segment));
    }

    Buffer<std::uint64_t> table() { return memory_->take<std::uint64_t>(span()); }
    BucketWriter dealer() { return {spool_, count(), *memory_}; }

    template <typename Record, typename Visit>
    void forEach(SpoolStream stream, SpoolReader::Blocks blocks, Visit visit) {
        for (SpoolReader reader(spool_, buffers_.data(), stream, blocks); !reader.atEnd();)
            visit(reader.get<Record>());
    }

    /// Replaces a stream of questions by the answers to those that are wanted.
    template <typename Question, typename Wanted, typename Function>
    SpoolStream answerSome(SpoolStream questions, Wanted wanted, Function function) {
        SpoolWriter writer(spool_, buffers_.data() + spool_.blockBytes());
        forEach<Question>(questions, SpoolReader::Blocks::Release, [&](Question question) {
            if (wanted(question))
                writer.put(function(question));
        });
        return writer.finish();
    }
    template <typename Question, typename Function>
    SpoolStream answer(SpoolStream questions, Function function) {
        return answerSome<Question>(questions, [](Question) { return true; }, function);
    }

    class Answers {
    public:
        Answers(Segments& segments, const Streams& streams,
                SpoolReader::Blocks blocks = SpoolReader::Blocks::Release);

        /// To the next question that was asked about the position's segment.
        template <typename Answer>
        Answer next(Position position) {
            return readers_[position >> shift_].get<Answer>();
        }

    private:
        unsigned shift_;
        Buffer<Byte> buffers_;
        std::vector<SpoolReader> readers_;
    };

private:
    std::uint64_t span() const { return 1ULL << shift_; }

    std::uint64_t n_;
    MemoryBudget* memory_;
    unsigned shift_;
    Spool spool_;
    Buffer<Byte> buffers_; ///< one block to read and one to write
};

/// Calls visit(table[key]) for each key in turn; the keys are a permutation of the table's rows.
/// The table is read once, in order. Advances the job by 3 × keys.size().
template <typename Visit>
void gather(const ArraySource& keys, const ArraySource& table, const std::filesystem::path& scratch,
            Job& job, Visit visit) {
    const auto forEachKey = [&](auto use) {
        forEachBlock(keys, 0, keys.size(), [&](Row, auto block) {
            std::ranges::for_each(block, use);
            job.advance(block.size());
        });
    };
    Segments segments(table.size(), scratch, job.memory());
    BucketWriter questions = segments.dealer();
    forEachKey([&](Position key) { questions[segments.of(key)].put(segments.offsetOf(key)); });
    Segments::Streams streams = questions.finish();
    {
        const auto values = segments.table();
        for (std::size_t segment = 0; segment < segments.count(); ++segment) {
            table.read(segments.startOf(segment), values.span().first(segments.lengthOf(segment)));
            streams[segment] = segments.answer<std::uint32_t>(
                streams[segment], [&](auto offset) { return values[offset]; });
            job.advance(segments.lengthOf(segment));
        }
    }
    Segments::Answers answers(segments, streams);
    forEachKey([&](Position key) { visit(answers.next<std::uint64_t>(key)); });
}

} // namespace suffixscope
