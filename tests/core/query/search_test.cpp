#include "core/query/compare.h"
#include "core/query/search.h"
#include "tests/support/building.h"
#include "tests/support/staged_index.h"
#include "tests/support/suite.h"

using namespace suffixscope;
using namespace suffixscope::test;

namespace {

std::string lowered(const std::string& text) {
    return QString::fromStdString(text).toLower().toStdString();
}

std::vector<Hit> naiveHits(const StagedIndex& staged, const std::string& pattern,
                           bool ignoreCase = false) {
    std::vector<Hit> hits;
    const std::string wanted = ignoreCase ? lowered(pattern) : pattern;
    for (std::size_t i = 0; i < staged.documents.size(); ++i) {
        const std::string text = ignoreCase ? lowered(staged.documents[i]) : staged.documents[i];
        for (auto at = text.find(wanted); at != std::string::npos; at = text.find(wanted, at + 1))
            hits.push_back({staged.begins[i] + at});
    }
    return hits;
}

} // namespace

class SearchTest : public QObject {
    Q_OBJECT

    Job job_{64 * kMiB, 2};
    std::mt19937_64 random_{11};

    Matches find(const StagedIndex& staged, std::string_view typed, SearchOptions options = {}) {
        return search(*staged, parsePattern(typed, options, staged.index->isFasta()), job_);
    }

    /// The count, the hits whole and page by page, and the scan of the text.
    bool agrees(const StagedIndex& staged, const Matches& matches,
                const std::vector<Hit>& expected) {
        std::vector<Hit> paged;
        const std::uint64_t pageSize = expected.size() / 3 + 1;
        for (std::vector<Hit> page;
             !(page = locate(*staged, matches, paged.empty() ? 0 : paged.back().position + 1,
                             pageSize, job_))
                  .empty();)
            paged.insert(paged.end(), page.begin(), page.end());
        std::vector<Hit> scanned;
        scanText(*staged, matches.pattern, 0, kUnlimited, job_,
                 [&](auto hits) { scanned.insert(scanned.end(), hits.begin(), hits.end()); });
        return matches.count == expected.size() && paged == expected && scanned == expected &&
               locate(*staged, matches, 0, kUnlimited, job_) == expected;
    }

private slots:
    void searchesAtTheEdges() {
        QCOMPARE(find(StagedIndex({"aaaa"}), "aa").count, 3U);
        const StagedIndex banana({"banana"});
        QCOMPARE(find(banana, "nana").count, 1U);
        QCOMPARE(find(banana, "banana").count, 1U);
        QCOMPARE(find(banana, "bananas").count, 0U);
        QCOMPARE(find(StagedIndex({""}), "a", {.ignoreCase = true}).count, 0U);
    }

    void equalsBruteForce() {
        for (int round = 0; round < 150; ++round) {
            const StagedIndex staged(trickyDocuments(random_), {.lcp = false});
            std::vector<Pattern> patterns;
            Array counts;
            for (int i = 0; i < 8; ++i) {
                // Taken from the joined text, so that some cross a document's end.
                std::string typed = staged.text.substr(random_() % (staged.text.size() + 1),
                                                       1 + random_() % (i < 6 ? 5 : 90));
                typed.append(typed.empty() || i % 4 == 3 ? 1 : 0, 'a');
                const Matches matches = find(staged, typed);
                QVERIFY2(agrees(staged, matches, naiveHits(staged, typed)),
                         qPrintable(QString::number(round)));
                patterns.push_back(matches.pattern);
                counts.push_back(matches.count);
            }
            QCOMPARE(countEach(*staged, patterns, job_), counts);
        }
    }

    void countsManyPatternsInTheirOwnOrder() {
        const StagedIndex staged({randomText(random_, 5000, "abc")}, {.lcp = false});
        std::vector<Pattern> patterns;
        Array counts;
        for (int i = 0; i < 2500; ++i) {
            const std::string typed = randomText(random_, 4 + i % 5, "abc");
            patterns.push_back(parsePattern(typed, {}, false));
            counts.push_back(naiveHits(staged, typed).size());
        }
        QCOMPARE(countEach(*staged, patterns, job_), counts);
    }

    void ignoresCase() {
        const auto words = [this](std::size_t letters) {
            const std::array<std::string, 7> kLetters{"a", "A", "я", "Я", "é", "É", "-"};
            std::string text;
            while (letters-- > 0)
                text += kLetters[random_() % kLetters.size()];
            return text;
        };
        const StagedIndex staged({words(12'000), words(300)}, {.lcp = false});
        for (int round = 0; round < 30; ++round) {
            const std::string typed = words(2 + round % 5);
            QVERIFY2(agrees(staged, find(staged, typed, {.ignoreCase = true}),
                            naiveHits(staged, typed, true)),
                     typed.c_str());
        }
    }

    void scansWhereTheMixesOfCaseAreTooMany() {
        const StagedIndex staged({randomText(random_, 20'000, "aA")}, {.lcp = false});
        const std::string typed(30, 'a');
        const Matches matches = find(staged, typed, {.ignoreCase = true});
        QVERIFY(matches.ranges.empty());
        QVERIFY(agrees(staged, matches, naiveHits(staged, typed, true)));
    }

    void pagesMoreHitsThanOnePassHolds() {
        const StagedIndex staged({std::string(300'000, 'a')}, {.lcp = false});
        Matches matches = find(staged, "aa");
        QCOMPARE(matches.count, 299'999U);
        for (const bool byRowsAlone : {false, true}) {
            if (byRowsAlone)
                matches.pattern.strands.clear();
            Position next = 7;
            locate(*staged, matches, next, kUnlimited, job_, [&](std::span<const Hit> hits) {
                for (const Hit hit : hits)
                    next += hit.position == next && hits.size() <= 16 * kKiB;
            });
            QCOMPARE(next, 299'999U);
        }
    }

    void keepsHitsWithinDocuments() {
        const StagedIndex staged({"AAC", "GTT"});
        QCOMPARE(find(staged, "CG").count, 0U);
        QCOMPARE(find(staged, "43 00 47", {.hex = true}).count, 0U);
        QVERIFY(agrees(staged, find(staged, "GT"), {{4}}));
    }

    void searchesBothStrandsOfFasta() {
        const StagedIndex staged({"GTTAACGT", "", "AAC"}, {.fasta = true});
        const SearchOptions both{.reverseComplement = true};
        QVERIFY(agrees(staged, find(staged, "aac"), {{3}, {10}}));
        QVERIFY(agrees(staged, find(staged, "aac", both), {{0, true}, {3}, {10}}));
        QVERIFY(agrees(staged, find(staged, "ACGT", both), {{4}}));
        QCOMPARE(parsePattern("AURYN", both, true).strands.back(), "NRYAU");
    }

    void readsHexAsPeopleTypeIt() {
        for (const char* typed :
             {"7f00ab", "7F 00 AB", "0x7f, 0x00, 0xAB", R"(\x7f\x00\xab)", "7f:00:ab"})
            QCOMPARE(parsePattern(typed, {.hex = true}, false).strands.front(),
                     std::string("\x7F\0\xAB", 3));
        for (const char* typed : {"7", "7 f", "zz", "-1", "0x"})
            QVERIFY(refusalOf([&] {
                        parsePattern(typed, {.hex = true}, false);
                    }).says("not hexadecimal"));
        QVERIFY(refusalOf([] { parsePattern("", {}, false); }).says("empty"));
        QVERIFY(refusalOf([] {
                    parsePattern("AXE", {.reverseComplement = true}, true);
                }).says("nucleotide"));
    }

    void givesNoWrongHitFromADamagedArray() {
        const std::string text = std::string(40, 'a') + "b";
        for (const std::uint64_t entry : {1000, 40, 2}) {
            const StagedIndex staged({text},
                                     {.damage = [&](Array& order, Array&) { order[17] = entry; }});
            QVERIFY(refusalOf([&] {
                        locate(*staged, find(staged, "a"), 0, kUnlimited, job_);
                    }).says("do not fit the text"));
        }
        const StagedIndex failed({text}, {.verdict = Verdict{}});
        QVERIFY(refusalOf([&] { find(failed, "a"); }).says("failed verification"));
    }
};

SUFFIXSCOPE_SUITE(SearchTest, QCoreApplication)
#include "search_test.moc"
