#include "core/query/compare.h"
#include "core/query/repeats.h"
#include "core/query/summary.h"
#include "tests/support/building.h"
#include "tests/support/staged_index.h"
#include "tests/support/suite.h"

#include <map>
#include <set>

using namespace suffixscope;
using namespace suffixscope::test;

namespace {

struct PlainRepeat {
    std::string text;
    Array places;
    bool operator==(const PlainRepeat&) const = default;
};

struct Occurrence {
    std::size_t document;
    std::size_t offset;
};

/// The definition, by splitting the places of each substring on the byte that follows.
void addMaximalRepeats(const StagedIndex& staged, const std::vector<Occurrence>& places,
                       std::size_t length, std::vector<PlainRepeat>& repeats) {
    std::map<char, std::vector<Occurrence>> followers;
    for (const Occurrence& place : places)
        if (const std::string& text = staged.documents[place.document];
            place.offset + length < text.size())
            followers[text[place.offset + length]].push_back(place);
    const auto before = [&](Occurrence place) {
        return staged.documents[place.document][place.offset - 1];
    };
    const bool growsRight =
        followers.size() == 1 && followers.begin()->second.size() == places.size();
    const bool growsLeft = std::ranges::all_of(places, [&](Occurrence place) {
        return place.offset > 0 && before(place) == before(places[0]);
    });
    if (length > 0 && !growsRight && !growsLeft) {
        repeats.push_back(
            {staged.documents[places[0].document].substr(places[0].offset, length), {}});
        for (const Occurrence& place : places)
            repeats.back().places.push_back(staged.begins[place.document] + place.offset);
    }
    for (const auto& group : followers)
        if (group.second.size() > 1)
            addMaximalRepeats(staged, group.second, length + 1, repeats);
}

std::vector<PlainRepeat> naiveRepeats(const StagedIndex& staged) {
    std::vector<Occurrence> everywhere;
    for (std::size_t document = 0; document < staged.documents.size(); ++document)
        for (std::size_t offset = 0; offset < staged.documents[document].size(); ++offset)
            everywhere.push_back({document, offset});
    std::vector<PlainRepeat> repeats;
    addMaximalRepeats(staged, everywhere, 0, repeats);
    return repeats;
}

bool startsLikeARun(const std::string& text) {
    const std::string start = text.substr(0, 128);
    for (std::size_t unit = 1; 4 * unit <= start.size(); ++unit)
        if (start.substr(unit) == start.substr(0, start.size() - unit))
            return true;
    return false;
}

/// `repeats` come in the order of their texts, which among equals is that of their rows.
std::vector<PlainRepeat> naiveBest(const StagedIndex& staged, std::vector<PlainRepeat> repeats,
                                   const RepeatOptions& options) {
    std::erase_if(repeats, [&](const PlainRepeat& repeat) {
        std::set<std::uint64_t> in;
        for (const Position place : repeat.places)
            in.insert(staged.documentAt(place));
        const auto touches = [&](const DocumentSet& set) {
            return std::ranges::any_of(in, [&](std::uint64_t document) { return set[document]; });
        };
        return repeat.text.size() < options.minLength || (options.shared && in.size() < 2) ||
               (options.between && !std::ranges::all_of(*options.between, touches)) ||
               (options.skipRuns && startsLikeARun(repeat.text));
    });
    const auto key = [&](const PlainRepeat& repeat) {
        const std::pair measures(-std::ssize(repeat.text), -std::ssize(repeat.places));
        return std::pair(options.order == RepeatOrder::Length
                             ? measures
                             : std::pair(measures.second, measures.first),
                         std::string_view(repeat.text));
    };
    std::ranges::sort(repeats, {}, key);
    repeats.resize(std::min<std::size_t>(repeats.size(), options.top));
    return repeats;
}

} // namespace

class RepeatsTest : public QObject {
    Q_OBJECT

    std::mt19937_64 random_{5};

    static std::vector<PlainRepeat> found(const StagedIndex& staged, const RepeatOptions& options) {
        Job job(64 * kMiB, 1);
        std::vector<PlainRepeat> repeats;
        for (const Repeat& repeat : findRepeats(*staged, options, job)) {
            repeats.push_back({staged.text.substr(repeat.position, repeat.length), {}});
            for (const Hit hit : locate(*staged, placesOf(*staged, repeat), 0, kUnlimited, job))
                repeats.back().places.push_back(hit.position);
            if (repeat.count != repeats.back().places.size())
                return {{"miscounted", {}}};
        }
        return repeats;
    }

    RepeatOptions randomOptions(const StagedIndex& staged) {
        const std::size_t documents = staged.documents.size();
        RepeatOptions options{.order =
                                  random_() % 2 == 0 ? RepeatOrder::Length : RepeatOrder::Count,
                              .minLength = 1 + random_() % 2 * (random_() % 8),
                              .top = random_() % 3 == 0 ? 1000 : 1 + random_() % 6,
                              .skipRuns = random_() % 4 == 0,
                              .shared = documents > 1 && random_() % 3 == 0};
        if (documents > 1 && random_() % 4 == 0)
            options.between = {randomSet(documents), randomSet(documents)};
        return options;
    }

    DocumentSet randomSet(std::size_t documents) {
        DocumentSet set(documents);
        for (auto more = random_() % 3 + 1; more > 0; --more)
            set[random_() % documents] = true;
        return set;
    }

private slots:
    void namesTheTextAndThePlaces() {
        QVERIFY(found(StagedIndex({"mississippi"}), {.top = 1}) ==
                std::vector<PlainRepeat>({{"issi", {1, 4}}}));
        const std::string paragraph = "It was the best of times, it was the worst of times.";
        const StagedIndex planted({"<" + paragraph + "1[" + paragraph + "2(" + paragraph + "3"});
        QVERIFY(found(planted, {.minLength = 20}) ==
                std::vector<PlainRepeat>({{paragraph, {1, 55, 109}}}));
        for (const char* text : {"", "a", "ab"})
            QVERIFY(found(StagedIndex({text}), {}).empty());
    }

    void equalsBruteForce() {
        for (int round = 0; round < 120; ++round) {
            std::vector<std::string> documents = trickyDocuments(random_);
            if (documents.size() > 1)
                for (std::string& document : documents)
                    std::ranges::replace(document, '\0', '0');
            const StagedIndex staged(documents);
            const std::vector<PlainRepeat> all = naiveRepeats(staged);
            for (int i = 0; i < 4; ++i) {
                const RepeatOptions options = randomOptions(staged);
                QVERIFY2(found(staged, options) == naiveBest(staged, all, options),
                         qPrintable(QString::number(round)));
            }
        }
    }

    /// Long enough for the seeds to overflow, for peaks to be flattened, and for echoes with many
    /// places to be settled by counting.
    void equalsBruteForceOnLongerTexts() {
        std::string text;
        while (text.size() < 17'000)
            text += randomText(random_, 40, "abcd") + "xyz-header";
        for (const auto& documents :
             {std::vector{text}, std::vector{text.substr(0, 9000), text.substr(8900)}}) {
            const StagedIndex staged(documents);
            QVERIFY(loadSummary(*staged).value_or(Summary{}).lcp.value_or(LcpSummary{}).seedFloor >
                    1);
            const std::vector<PlainRepeat> all = naiveRepeats(staged);
            for (const RepeatOptions& options : {RepeatOptions{},
                                                 {.top = 2500},
                                                 {RepeatOrder::Count},
                                                 {RepeatOrder::Count, 4},
                                                 {RepeatOrder::Count, 16}})
                QVERIFY(found(staged, options) == naiveBest(staged, all, options));
        }
    }

    void listsOnlyTrueRepeatsWhereDocumentsHoldTheSeparator() {
        for (int round = 0; round < 60; ++round) {
            std::vector<std::string> documents(2 + round % 4);
            for (std::string& document : documents)
                document = randomText(random_, random_() % 30, {"a\0b", 3});
            const StagedIndex staged(documents);
            const std::vector<PlainRepeat> all = naiveRepeats(staged);
            const std::vector<PlainRepeat> listed = found(staged, {.top = 1000});
            for (const PlainRepeat& repeat : listed)
                QVERIFY(std::ranges::count(all, repeat) == 1 &&
                        std::ranges::count(listed, repeat) == 1);
            for (const PlainRepeat& repeat : all)
                QVERIFY(std::ranges::count(listed, repeat) == 1 || repeat.text.contains('\0'));
        }
    }

    void nestsDeeperThanItsStack() {
        // Rows climb the first run and come down the second, so dropped intervals close one by one.
        constexpr std::uint64_t kRun = 70'000;
        const StagedIndex staged({std::string(kRun, 'b') + "a" + std::string(kRun, 'b') + "c"});
        Job job(64 * kMiB, 1);
        const std::vector<Repeat> repeats = findRepeats(*staged, {.top = kMostRepeats}, job);
        QCOMPARE(repeats.size(), kRun);
        for (std::uint64_t i = 0; i < kRun; ++i)
            QVERIFY(repeats[i].length == kRun - i && repeats[i].count == 2 * (i + 1));
    }

    void readsLittleOfRepetitiveTexts() {
        const std::string half = randomText(random_, 100'000, "acgt");
        for (const std::string& text :
             {std::string(200'000, 'a'), half + half, fibonacciWord(200'000)}) {
            const StagedIndex staged({text});
            for (const RepeatOrder order : {RepeatOrder::Length, RepeatOrder::Count}) {
                Job job(64 * kMiB, 1);
                const std::uint64_t before = ioTotals().read;
                const std::vector<Repeat> repeats = findRepeats(*staged, {order, 50}, job);
                QVERIFY2(ioTotals().read - before < 40 * text.size(),
                         qPrintable(QString("%1: %2 bytes")
                                        .arg(text.substr(0, 8).c_str())
                                        .arg(ioTotals().read - before)));
                QVERIFY(order == RepeatOrder::Count ||
                        repeats.at(0).length == std::ranges::max(staged.lcp));
            }
        }
    }

    void refusesWhatItCannotAnswer() {
        QVERIFY(refusalOf([] {
                    found(StagedIndex({"abab"}, {.lcp = false}), {});
                }).says("needs the LCP array"));
        QVERIFY(refusalOf([] { found(StagedIndex({"abab"}), {.shared = true}); }).says("one text"));
        for (const std::uint64_t wrong : {3U, 4'000'000'000U}) {
            const StagedIndex damaged({"mississippi"},
                                      {.damage = [&](Array&, Array& lcp) { lcp[5] = wrong; }});
            QVERIFY(refusalOf([&] { found(damaged, {}); }).says("do not fit the text"));
        }
    }
};

SUFFIXSCOPE_SUITE(RepeatsTest, QCoreApplication)
#include "repeats_test.moc"
