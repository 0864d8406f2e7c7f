#include "core/base/error.h"
#include "core/sorters/builders.h"
#include "core/sorters/kasai.h"
#include "tests/support/construction_cases.h"
#include "tests/support/suite.h"

#include <numeric>

using namespace suffixscope;
using namespace suffixscope::test;

class BuildersTest : public QObject {
    Q_OBJECT

    /// The first builder that gives another array, with the text; empty if all agree.
    static QByteArray dissent(const std::string& text, const Array& expected) {
        for (const Builder& builder : builders())
            if (builder.sortBytes(asBytes(text)) != expected)
                return QByteArrayView(builder.name).toByteArray() + " on " +
                       QByteArray::fromStdString(text).toHex();
        return {};
    }

private slots:
    void sortTheConstructionCases() {
        for (const ConstructionCase& known : constructionCases())
            QCOMPARE(dissent(known.text, known.suffixArray), "");
    }

    void equalTheOracleOnSeededStrings() {
        std::mt19937_64 random(2);
        for (int round = 0; round < 10'000; ++round) {
            const std::string text = trickyText(random);
            QCOMPARE(dissent(text, naiveSuffixArray(text)), "");
        }
    }

    void equalTheOracleOnPeriodicStrings() {
        for (const std::string unit : {"a", "ab", "ba", "aab", "abcab"})
            for (std::string text; text.size() < 100; text += unit)
                QCOMPARE(dissent(text, naiveSuffixArray(text)), "");
    }

    void takeSparseIntegerAlphabets() {
        std::mt19937_64 random(3);
        for (int round = 0; round < 300; ++round) {
            const std::string text = trickyText(random);
            std::vector<Symbol> spread; // the same order, from 0 to the largest integer
            for (const Byte byte : asBytes(text))
                spread.push_back(byte * 0x0101010101010101U);
            const Array expected = naiveSuffixArray(text);
            for (const Builder& builder : builders())
                QVERIFY2(!builder.sortSymbols || builder.sortSymbols(spread) == expected,
                         builder.name.data());
        }
    }

    void kasaiEqualsTheOracle() {
        QCOMPARE(kasaiLcp(asBytes("aaab"), Array{0, 1, 2, 3}), (Array{0, 2, 1, 0}));
        QCOMPARE(kasaiLcp(asBytes("dcba"), Array{3, 2, 1, 0}), (Array{0, 0, 0, 0}));
        std::mt19937_64 random(4);
        for (int round = 0; round < 1000; ++round) {
            const std::string text = trickyText(random);
            const Array order = naiveSuffixArray(text);
            QCOMPARE(kasaiLcp(text, order), naiveLcp(text, order));
        }
    }

    void takeALongRun() {
        const std::string text(70'000, 'a');
        Array rows(text.size());
        std::ranges::iota(rows, 0);
        const Array falling(rows.rbegin(), rows.rend());
        for (const Builder& builder : builders())
            QVERIFY2(builder.name == "naive" || builder.sortBytes(asBytes(text)) == falling,
                     builder.name.data());
        QCOMPARE(kasaiLcp(text, falling), rows);
    }

    void areFoundByName() {
        QCOMPARE(builderNamed("doubling").name, "doubling");
        QVERIFY_THROWS_EXCEPTION(Error, builderNamed("bogosort"));
    }
};

SUFFIXSCOPE_SUITE(BuildersTest, QCoreApplication)
#include "builders_test.moc"
