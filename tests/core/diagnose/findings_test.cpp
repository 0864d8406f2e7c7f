#include "core/sorters/kasai.h"
#include "tests/core/diagnose/trial.h"
#include "tests/support/suite.h"

#include <map>

using namespace suffixscope;
using namespace suffixscope::test;

namespace {

/// The definitions, by comparing suffixes as strings.
std::vector<Finding> bruteForceFindings(std::string_view text, const Array& found,
                                        const Array& lcp) {
    const std::uint64_t n = text.size();
    const Array right = naiveSuffixArray(text);
    const Array rightLcp = naiveLcp(text, right);
    const Array rank = inverseOf(right);
    const auto greater = [&](Row a, Row b) {
        return text.substr(found[a]) > text.substr(found[b]);
    };

    std::vector<Row> inRange;
    for (Row row = 0; row < found.size(); ++row)
        if (found[row] < n)
            inRange.push_back(row);
    std::map<Position, std::tuple<bool, int, std::int64_t, Row>> best;
    for (std::size_t i = 0; i < inRange.size(); ++i) {
        const Row row = inRange[i];
        const std::tuple claim{row != rank[found[row]],
                               (i > 0 && greater(inRange[i - 1], row)) +
                                   (i + 1 < inRange.size() && greater(row, inRange[i + 1])),
                               std::abs(std::int64_t(row - rank[found[row]])), row};
        auto& kept = best.emplace(found[row], claim).first->second;
        kept = std::min(kept, claim);
    }

    std::vector<Finding> findings;
    std::optional<Row> above;
    const auto at = [](const Array& array, Row row) {
        return row < array.size() ? std::optional(array[row]) : std::nullopt;
    };
    const auto sound = [&](Row row) { return row < n && at(found, row) == right[row]; };
    for (Row row = 0; row < std::max<std::uint64_t>(n, found.size()); ++row) {
        const auto entry = at(found, row);
        const auto expected = at(right, row);
        if (entry >= n) {
            findings.push_back({FindingKind::OutOfRange, row, {}, expected, entry});
        } else if (entry && std::get<3>(best[*entry]) != row) {
            findings.push_back({FindingKind::Duplicate, row, entry, expected, entry,
                                std::get<3>(best[*entry]), entry});
        } else if (entry) {
            if (above && greater(*above, row))
                findings.push_back(
                    {FindingKind::OutOfOrder, row, entry, expected, entry, above, found[*above]});
            above = row;
        }
        if (expected && !best.contains(*expected))
            findings.push_back({FindingKind::Missing, row, expected, expected, entry});
        if (sound(row) && (row == 0 || sound(row - 1)) && lcp[row] != rightLcp[row])
            findings.push_back({FindingKind::WrongLcp, row, entry, rightLcp[row], lcp[row],
                                row > 0 ? std::optional(row - 1) : std::nullopt,
                                at(found, row - 1)});
    }
    return findings;
}

void damageAtRandom(Array& order, Array& lcp, std::mt19937_64& random) {
    const Row a = random() % order.size();
    const Row b = random() % order.size();
    switch (random() % 8) {
    case 0: std::swap(order[a], order[b]); break;
    case 1: std::swap(order[a], order[a - (a > 0)]); break;
    case 2: order[a] = order[b]; break;
    case 3: order[a] = lcp.size() + 1 + b; break;
    case 4: lcp[a % lcp.size()] += 1 + b; break;
    case 5: order.erase(order.begin() + std::min(a, order.size() - 20)); break;
    case 6: order.insert(order.begin() + a, order[b]); break;
    default:
        std::rotate(order.begin() + std::min(a, b), order.begin() + std::max(a, b),
                    order.begin() + std::max(a, b) + 1);
    }
}

using Marks = std::vector<std::pair<FindingKind, Row>>;

Marks marksOf(const Trial& trial) {
    Marks marks;
    for (const Finding& finding : trial.findings)
        marks.emplace_back(finding.kind, finding.row);
    return marks;
}

} // namespace

class FindingsTest : public QObject {
    Q_OBJECT
private slots:
    void randomDamageMatchesTheOracleAndHasNoCause() {
        std::mt19937_64 random(11);
        for (int trials = 0; trials < 300;) {
            const std::string text =
                trials % 2 == 0 ? trickyText(random) : randomText(random, 150, "ab $\n\xE9");
            if (text.size() < 80)
                continue;
            Array order = naiveSuffixArray(text);
            Array lcp = naiveLcp(text, order);
            for (auto faults = 1 + random() % (++trials % 10 == 0 ? 60 : 5); faults > 0; --faults)
                damageAtRandom(order, lcp, random);
            const Trial trial = runTrial(text, decimalLines(order), decimalLines(lcp));
            QVERIFY2(trial.findings == bruteForceFindings(text, order, lcp), text.c_str());
            QCOMPARE(trial.diagnosis.counts.total(), trial.findings.size());
            QCOMPARE(trial.ok, trial.findings.empty());
            QCOMPARE(trial.diagnosis.cause, "");
        }
    }

    /// The text is several segments long at this budget.
    void marksFaultsAndNotTheirEchoes() {
        using enum FindingKind;
        std::mt19937_64 random(3);
        const std::string text = randomText(random, 700'000, "acgt");
        Array order = quickSuffixArray(text);
        Array lcp = kasaiLcp(text, order);
        std::swap(order[10], order[11]);
        order[500] = order[650'000];
        std::rotate(order.begin() + 1000, order.begin() + 600'000, order.begin() + 600'001);
        order[690'000] = order[300'000]; // whose other copy is one row off
        ++lcp[680'000];
        const Trial trial = runTrial(text, packArray(order, 4), packArray(lcp, 4));
        QVERIFY(marksOf(trial) == (Marks{{OutOfOrder, 11},
                                         {Duplicate, 500},
                                         {Missing, 500},
                                         {OutOfOrder, 1001},
                                         {WrongLcp, 680'000},
                                         {Duplicate, 690'000},
                                         {Missing, 690'000}}));
        QCOMPARE(trial.findings[5].otherRow, 300'000U);
        QCOMPARE(trial.diagnosis.message,
                 "Both arrays are wrong: 2 duplicates, 2 missing positions, "
                 "2 pairs out of order and 1 wrong LCP value.");
    }

    void countsAWhollyWrongArray() {
        std::mt19937_64 random(5);
        const std::string text = randomText(random, 600'000, "acgt");
        const Array rank = inverseOf(quickSuffixArray(text));
        std::uint64_t descents = 0;
        for (Row row = 1; row < rank.size(); ++row)
            descents += rank[rank[row - 1]] > rank[rank[row]];
        const Diagnosis diagnosis = runTrial(text, packArray(rank, 4)).diagnosis;
        QCOMPARE(diagnosis.cause, "inverse");
        QCOMPARE(diagnosis.counts.total(), descents);
    }
};

SUFFIXSCOPE_SUITE(FindingsTest, QCoreApplication)
#include "findings_test.moc"
