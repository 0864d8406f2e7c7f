#include "core/trace/chunks_lesson.h"

namespace suffixscope::trace {

ChunksLesson::ChunksLesson(Recorder& recorder, std::size_t chunks)
    : out_(recorder), text_(recorder.text()), n_(text_.length),
      run_(runEngine(text_.symbols,
                     divideRoundingUp(n_, std::clamp<std::size_t>(chunks, 1, kMostChunks)))) {}

void ChunksLesson::run() {
    out_.describe({"scan the text", "sort each chunk in memory,", "  as suffixes of the whole text",
                   "  store the order, symbols before", "samples = the LMS suffixes",
                   "merge them by their first symbols", "for h = 1, 2, 4, … while tied:",
                   "  key = (rank, rank h samples on)", "  merge the keys into new ranks",
                   "scan the rows, first to last:", "  queue each L suffix’s chunk",
                   "scan back, writing each row:", "  queue each S suffix’s chunk"},
                  {"Chunks sorted", "Keys merged", "Stored symbols read", "Rows written"});
    tellScan();
    for (std::size_t chunk = 0; chunk < chunkCount(); ++chunk)
        tellSort(chunk);
    if (chunkCount() > 1) {
        tellSamples();
        for (std::size_t round = 0; round < run_.merges.size() && !run_.samples.empty(); ++round)
            tellMerge(round);
        tellInduction();
    } else {
        out_.say(Store, "With a single chunk its order is the array, and nothing needs merging.");
    }
    out_.concludeWithArray(run_.array);
}

void ChunksLesson::tellScan() {
    out_.beginPhase("Scan", {{Ink::First, "in memory"}});
    out_.explainStage(Stage::Scan);
    symbols_ = out_.addText("On disk: the text", text_.labels);
    const LaneRef chunks = out_.addLane(symbols_.table, "chunk", LaneKind::Bands);
    for (Position position = 0; position < n_; ++position)
        out_.set(chunks[position], chunkCell(chunkOf(position)));
    out_.show({symbols_.table});
    out_.say({},
             "Suppose that memory has room to sort only {}: the text then stays on disk, in {}, "
             "and files are read in long runs, since jumping about on a disk is slow.",
             counted(run_.chunkSize, "symbol"), counted(chunkCount(), "chunk"));
    out_.shade(symbols_, 0, run_.chunkSize, Ink::First);
    out_.say(Scan, "A first pass reads the text piece by piece, for a checksum that lets a stopped "
                   "build resume, and to share out the later work evenly.");

    const std::size_t table = out_.addStrip("On disk: each chunk’s order", n_);
    const LaneRef owners = out_.addLane(table, "chunk", LaneKind::Bands);
    orders_ = out_.addLane(table, "suffix", LaneKind::Starts);
    before_ = out_.addLane(table, "symbol before");
    for (Position position = 0; position < n_; ++position)
        out_.set(owners[position], chunkCell(chunkOf(position)));
}

void ChunksLesson::tellSort(std::size_t chunk) {
    if (chunk == 0) {
        out_.beginPhase("Sort the chunks", {{Ink::First, "in memory"}});
        out_.explainStage(Stage::Sort);
    }
    const Position begin = chunkBegin(chunk);
    const Position end = chunkBegin(chunk + 1);
    const auto order = std::span(run_.chunkOrders).subspan(begin, end - begin);
    const std::string name = chunkCell(chunk).text;
    const std::size_t table =
        out_.addList(fmt::format("In memory: chunk {}, sorted", name), order.size());
    const SuffixList list{out_.addLane(table, "start", LaneKind::Starts),
                          out_.addSuffixLane(table, "suffix", text_.labels)};
    for (Row row = 0; row < order.size(); ++row) {
        out_.setSuffix(list, row, order[row], Ink::None, {end - order[row]});
        out_.move(symbols_[order[row]], list.starts[row]);
    }
    out_.shade(symbols_, begin, order.size(), Ink::First);
    out_.show({symbols_.table, table});
    out_.count(ChunksSorted);
    out_.say(Sort,
             "Chunk {} is loaded, and the suffixes that start in it are sorted as suffixes of "
             "the whole text: {}.",
             name, out_.indexes(order, true));

    const auto decidedOutside = std::ranges::adjacent_find(order, [&](Position a, Position b) {
        return end < n_ && std::max(a, b) + sharedLength(text_.symbols, a, b) >= end;
    });
    if (decidedOutside != order.end()) {
        const Row row = decidedOutside - order.begin();
        out_.read(list.starts[row]);
        out_.read(list.starts[row + 1]);
        out_.shade(symbols_, begin, order.size(), Ink::First);
        out_.say(Sort + 1,
                 "Suffixes {} and {} agree up to the chunk’s end, so one extra bit for each "
                 "position, found by matching against the text beyond, tells the sorter which is "
                 "smaller.",
                 text_.at(order[row]), text_.at(order[row + 1]));
    }

    for (Row row = 0; row < order.size(); ++row) {
        out_.write(orders_[begin + row], out_.index(order[row]));
        out_.set(before_[begin + row], {order[row] == 0 ? "–" : text_.labels[order[row] - 1]});
        out_.move(symbols_[order[row]], orders_[begin + row]);
    }
    out_.shade(symbols_, begin, order.size(), Ink::First);
    out_.show({symbols_.table, orders_.table});
    out_.say(Store,
             "Chunk {}’s order goes to disk with the symbol before each suffix{}, and the "
             "memory is free again.",
             name, chunk == 0 ? " (the text’s first has none)" : "");
}

void ChunksLesson::tellSamples() {
    out_.beginPhase("Samples", {{Ink::Special, "sample"}});
    out_.explainStage(Stage::Rank);
    for (Position position = 0; position < n_; ++position) {
        if (isSample(position))
            out_.setInk(symbols_[position], Ink::Special);
        if (isSample(run_.chunkOrders[position]))
            out_.setInk(orders_[position], Ink::Special);
    }
    if (run_.samples.empty())
        out_.say(Sample, "Only LMS suffixes, those smaller than both of their neighbours, need "
                         "merging across chunks, and this text has none.");
    else
        out_.say(Sample,
                 "As in SA-IS, only the LMS suffixes, those smaller than both of their "
                 "neighbours, need merging across chunks: {} of the {}.",
                 run_.samples.size(), n_);
}

void recordChunks(Recorder& recorder, std::size_t chunks) {
    ChunksLesson(recorder, chunks).run();
}

} // namespace suffixscope::trace
