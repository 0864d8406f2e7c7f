#include "core/verify/check.h"
#include "tests/support/construction_cases.h"
#include "tests/support/suite.h"
#include "tests/support/temp_folder.h"

using namespace suffixscope;

class CheckTest : public QObject {
    Q_OBJECT

    CheckResult check(std::string_view text, const test::Array& order, const test::Array* lcp,
                      unsigned threads) {
        std::filesystem::remove(folder_ / "text");
        Job job(kSmallestBudget + threads * kMiB, threads);
        const MemoryArray values(lcp ? *lcp : order);
        return checkArrays(File(folder_.write("text", text)), MemoryArray(order),
                           lcp ? &values : nullptr, job);
    }

    static std::uint64_t bwtRuns(std::string_view text, const test::Array& order) {
        const auto before = [&](Position at) {
            return at == 0 ? 256 : static_cast<Byte>(text[at - 1]);
        };
        std::uint64_t runs = 1;
        for (Row row = 0; row < order.size(); ++row)
            runs += before(order[row]) != before(row == 0 ? text.size() : order[row - 1]);
        return runs;
    }

    /// A swap, a copy, a value out of range, a moved entry, a lost one, or an entry off by one.
    static void damage(test::Array& values, unsigned kind, std::mt19937_64& random) {
        const auto a = values.begin() + random() % values.size();
        const auto b = values.begin() + random() % values.size();
        switch (kind % 6) {
        case 0: std::swap(*a, *b); break;
        case 1: *a = *b; break;
        case 2: *a = random() % 2 ? values.size() : *a + (1ULL << (31 + random() % 33)); break;
        case 3: std::rotate(std::min(a, b), std::min(a, b) + (a != b), std::max(a, b)); break;
        case 4: values.erase(a); break;
        default: *a += random() % 2 ? 1 : -1;
        }
    }

    test::TempFolder folder_;

private slots:
    void acceptsTheKnownHardCases() {
        for (const auto& [name, text, order] : test::constructionCases()) {
            const test::Array lcp = test::naiveLcp(text, order);
            QVERIFY2(check(text, order, &lcp, 3).ok(), name.c_str());
        }
    }

    void acceptsRightArraysAndRejectsEachKindOfDamage() {
        std::mt19937_64 random(1);
        for (unsigned round = 0; round < 1500; ++round) {
            const std::string text = round % 101 == 0
                                         ? test::patchworkText(12000, test::allByteValues(), round)
                                         : test::trickyText(random) + 'b';
            const unsigned threads = round % 5 == 0 ? 7 : 1 + round % 7 / 5;
            const test::Array order = test::naiveSuffixArray(text);
            const test::Array lcp = test::naiveLcp(text, order);
            const CheckResult right = check(text, order, &lcp, threads);
            QVERIFY(right.ok());
            QCOMPARE(right.bwtRuns, bwtRuns(text, order));

            test::Array changed = order;
            damage(changed, round, random);
            QCOMPARE(check(text, changed, nullptr, threads).ok(), changed == order);

            changed = lcp;
            damage(changed, round, random);
            const CheckResult ofLcp = check(text, order, &changed, threads);
            QVERIFY(ofLcp.suffixArrayRight);
            QCOMPARE(ofLcp.lcpRight, changed == lcp);

            // The same bytes in another order leave the cursors content; only the fingerprint
            // tells.
            std::string other = text;
            std::swap(other[random() % text.size()], other[random() % text.size()]);
            QCOMPARE(check(other, order, nullptr, threads).ok(),
                     test::naiveSuffixArray(other) == order);
        }
    }
};

SUFFIXSCOPE_SUITE(CheckTest, QCoreApplication)
#include "check_test.moc"
