#include "core/trace/chunks_lesson.h"

#include <numeric>

namespace suffixscope::trace {

/// One merge. Samples go by their number in text order.
class ChunksLesson::MergeTeller {
public:
    MergeTeller(ChunksLesson& lesson, std::size_t round)
        : lesson_(lesson), out_(lesson.out_), text_(lesson.text_), samples_(lesson.run_.samples),
          round_(round), merge_(lesson.run_.merges[round]),
          earlier_(round > 0 ? &lesson.run_.merges[round - 1] : nullptr) {
        for (const Position position : lesson.run_.chunkOrders) {
            const std::size_t sample =
                std::ranges::lower_bound(samples_, position) - samples_.begin();
            if (lesson.isSample(position) && (!earlier_ || earlier_->tied[sample]))
                streams_.push_back(sample);
        }
        merged_.resize(streams_.size());
        std::ranges::iota(merged_, 0);
        std::ranges::stable_sort(
            merged_, {}, [this](std::size_t entry) { return merge_.ranks[streams_[entry]]; });
    }

    void tell() {
        introduce();
        for (std::size_t begin = 0, end = 0; begin < merged_.size(); begin = end) {
            while (end < merged_.size() && keyOf(sampleAt(end)) == keyOf(sampleAt(begin)))
                ++end;
            tellGroup(begin, end);
        }
        const auto tied = std::ranges::count(merge_.tied, true);
        out_.ask("Is another round needed?", {"Yes", "No"}, tied == 0);
        if (tied > 0)
            out_.say(
                Refine,
                "{} samples are still tied across chunks, and only they go on to the next round.",
                tied);
        else
            out_.say(Refine,
                     "No tie is left, so the samples are in their true order; of that order, "
                     "only each one’s chunk is stored.");
    }

private:
    std::size_t sampleAt(Row row) const { return streams_[merged_[row]]; }
    std::size_t chunkOf(std::size_t sample) const { return lesson_.chunkOf(samples_[sample]); }

    std::size_t substringLength(std::size_t sample) const {
        return (sample + 1 < samples_.size() ? samples_[sample + 1] + 1 : lesson_.n_) -
               samples_[sample];
    }

    std::vector<std::uint64_t> keyOf(std::size_t sample) const {
        const std::size_t ahead = sample + merge_.depth;
        if (earlier_)
            return {earlier_->ranks[sample], ahead < samples_.size() ? earlier_->ranks[ahead] : 0};
        const auto first = text_.symbols.begin() + samples_[sample];
        std::vector<Symbol> key(first, first + substringLength(sample));
        if (sample + 1 == samples_.size())
            key.push_back(0); // the end of the text
        return key;
    }

    std::string keyText(std::size_t sample) const {
        if (earlier_)
            return fmt::format("({})", fmt::join(keyOf(sample), ", "));
        return text_.quote(samples_[sample], substringLength(sample)) +
               (sample + 1 == samples_.size() ? " and the text’s end" : "");
    }

    /// The one place where first keys do not sort as a dictionary would.
    std::string whyAfterExtension(Row row) const {
        const std::vector<std::uint64_t> key = keyOf(sampleAt(row));
        if (earlier_ || row == 0 ||
            std::ranges::mismatch(key, keyOf(sampleAt(row - 1))).in1 != key.end())
            return "";
        return "; the longer key above sorts first, being L where this one ends in an S";
    }

    void introduce() {
        out_.beginPhase(earlier_ ? fmt::format("Refine, round {} (h = {})", round_, merge_.depth)
                                 : "First ranks",
                        {{Ink::First, earlier_ ? "in memory" : "in memory, or a k-mer"},
                         {Ink::Second, "rest of the key"},
                         {Ink::Special, "tied"},
                         {Ink::Done, "settled"},
                         {Ink::Faint, "merged"}});
        if (round_ == 1 || lesson_.run_.merges.size() == 1)
            out_.explainStage(Stage::Refine);
        const std::size_t streams =
            out_.addStrip(earlier_ ? "On disk: each chunk’s tied samples, in its order"
                                   : "On disk: each chunk’s samples, in its order",
                          streams_.size());
        const LaneRef owners = out_.addLane(streams, "chunk", LaneKind::Bands);
        waiting_ = out_.addLane(streams, "sample", LaneKind::Starts);
        for (std::size_t entry = 0; entry < streams_.size(); ++entry) {
            const bool isFront =
                entry == 0 || chunkOf(streams_[entry - 1]) != chunkOf(streams_[entry]);
            out_.set(owners[entry], chunkCell(chunkOf(streams_[entry])));
            out_.set(waiting_[entry],
                     out_.index(samples_[streams_[entry]], isFront ? Ink::First : Ink::None));
        }
        if (earlier_)
            return introduceRound();

        const std::size_t table = out_.addList("Merged", merged_.size());
        chunks_ = out_.addLane(table, "chunk");
        starts_ = out_.addLane(table, "sample", LaneKind::Starts);
        ranks_ = out_.addLane(table, "rank");
        keys_ = out_.addSuffixLane(table, "key", text_.labels);
        out_.show({streams, table});
        out_.say(FirstMerge,
                 "A sample’s first key is its k-mer, here its first {} symbols, followed up to "
                 "the next sample; each chunk is in order already, so a merge needs only the front "
                 "of each in memory.",
                 EngineRun::kFirstKey);
    }

    void introduceRound() {
        const std::size_t known =
            out_.addStrip("On disk: all samples’ ranks, in text order", samples_.size());
        const LaneRef positions = out_.addLane(known, "sample", LaneKind::Labels);
        oldRanks_ = out_.addLane(known, "rank");
        for (std::size_t sample = 0; sample < samples_.size(); ++sample) {
            out_.set(positions[sample], out_.index(samples_[sample]));
            out_.set(oldRanks_[sample], number(earlier_->ranks[sample],
                                               earlier_->tied[sample] ? Ink::Special : Ink::Done));
        }
        const std::size_t table = out_.addStrip("Merged", merged_.size());
        chunks_ = out_.addLane(table, "chunk", LaneKind::Labels);
        starts_ = out_.addLane(table, "sample", LaneKind::Starts);
        keys_ = out_.addLane(table, "key", LaneKind::Labels);
        ranks_ = out_.addLane(table, "new rank");
        out_.show({known, waiting_.table, table});
        readRanksOf(streams_.front());
        out_.say(Key,
                 "As in prefix doubling, a tied sample’s key is its rank and the rank {} further "
                 "on, or 0 past the end: {} for the one at {}.",
                 counted(merge_.depth, "sample"), keyText(streams_.front()),
                 text_.at(samples_[streams_.front()]));
    }

    void readRanksOf(std::size_t sample) {
        for (const std::size_t read : {sample, sample + merge_.depth})
            if (earlier_ && read < samples_.size())
                out_.read(oldRanks_[read]);
    }

    void take(Row row) {
        const std::size_t entry = merged_[row];
        const std::size_t sample = streams_[entry];
        out_.setInk(waiting_[entry], Ink::Faint);
        if (entry + 1 < streams_.size() && chunkOf(streams_[entry + 1]) == chunkOf(sample))
            out_.setInk(waiting_[entry + 1], Ink::First);
        out_.read(waiting_[entry]);
        out_.move(waiting_[entry], starts_[row]);
        out_.set(chunks_[row], chunkCell(chunkOf(sample)));
        out_.set(starts_[row], out_.index(samples_[sample]));
        const std::size_t length = substringLength(sample);
        out_.set(keys_[row], earlier_ ? Cell{keyText(sample)}
                                      : Cell{.value = samples_[sample],
                                             .length = length,
                                             .tint = {EngineRun::kFirstKey, length,
                                                      sample + 1 == samples_.size()}});
        out_.write(ranks_[row],
                   number(merge_.ranks[sample], merge_.tied[sample] ? Ink::Special : Ink::Done));
        out_.count(KeysMerged);
    }

    void tellGroup(Row begin, Row end) {
        const std::size_t first = sampleAt(begin);
        std::vector<Position> positions;
        for (Row row = begin; row < end; ++row) {
            take(row);
            positions.push_back(samples_[sampleAt(row)]);
        }
        readRanksOf(first);
        const Line line = earlier_ ? Merge : FirstMerge;
        const std::string where = out_.indexes(positions);
        if (positions.size() == 1)
            return out_.say(line,
                            "The smallest key left, {}, belongs only to the sample at {}, which is "
                            "settled at rank {}{}.",
                            keyText(first), where, merge_.ranks[first], whyAfterExtension(begin));
        out_.ask(fmt::format("The samples at {} have equal keys. Do they stay tied?", where),
                 {"Yes", "No"}, !merge_.tied[first]);
        if (merge_.tied[first])
            out_.say(line,
                     "The samples at {} share the key {} and lie in different chunks, so they "
                     "stay tied, at rank {}{}.",
                     where, keyText(first), merge_.ranks[first], whyAfterExtension(begin));
        else
            out_.say(line,
                     "The samples at {} share the key {}, but all lie in chunk {}, whose own "
                     "order is the true one, so they are settled at once{}.",
                     where, keyText(first), chunkCell(chunkOf(first)).text,
                     whyAfterExtension(begin));
    }

    ChunksLesson& lesson_;
    Recorder& out_;
    const LessonText& text_;
    const std::vector<Position>& samples_;
    std::size_t round_;
    const EngineRun::Merge& merge_;
    const EngineRun::Merge* earlier_;
    std::vector<std::size_t> streams_; ///< the samples that take part, chunk after chunk
    std::vector<std::size_t> merged_;  ///< indexes into streams_, by new rank
    LaneRef waiting_, oldRanks_, chunks_, starts_, keys_, ranks_;
};

void ChunksLesson::tellMerge(std::size_t round) {
    MergeTeller(*this, round).tell();
}

} // namespace suffixscope::trace
