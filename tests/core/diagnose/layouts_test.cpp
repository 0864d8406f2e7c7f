#include "core/base/error.h"
#include "tests/core/diagnose/trial.h"
#include "tests/support/suite.h"

using namespace suffixscope;
using namespace suffixscope::test;
using namespace std::string_literals;

namespace {

std::string numpyFile(char version, const std::string& type, const std::string& shape,
                      const std::string& data) {
    const std::string header =
        "{'descr': '" + type + "', 'fortran_order': False, 'shape': (" + shape + "), }\n";
    return "\x93NUMPY"s + version + '\0' + packArray({header.size()}, version == 1 ? 2 : 4) +
           header + data;
}

std::string packBits(const Array& values, unsigned bits) {
    std::string packed(roundUp(values.size() * bits, 64) / 8, 0);
    for (std::size_t bit = 0; bit < values.size() * bits; ++bit)
        packed[bit / 8] |= (values[bit / bits] >> bit % bits & 1) << bit % 8;
    return packed;
}

/// How an array that passes was read, or why it was refused.
QString outcomeOf(std::string_view text, std::string_view array, std::string_view lcp = {}) {
    try {
        const Trial trial = runTrial(text, array, lcp);
        return QString::fromStdString(trial.ok ? trial.layout
                                               : "wrong: " + trial.diagnosis.message);
    } catch (const Error& error) {
        return QString("refused: ") + error.what();
    }
}

} // namespace

class LayoutsTest : public QObject {
    Q_OBJECT

    std::mt19937_64 random_{1};
    const std::string text_ = randomText(random_, 3000, "ab\n");
    const Array order_ = naiveSuffixArray(text_);
    const Array lcp_ = naiveLcp(text_, order_);

    Array withSentinel(Array rows, std::uint64_t first = 3000) {
        rows.insert(rows.begin(), first);
        return rows;
    }

private slots:
    void readsEveryWidth() {
        for (unsigned width = 2; width <= 8; ++width) {
            const QString layout = QString("%1-byte entries").arg(width);
            QCOMPARE(outcomeOf(text_, packArray(order_, width)), layout);
            QCOMPARE(outcomeOf(text_, packArray(withSentinel(order_), width),
                               packArray(withSentinel(lcp_, 0), 5)),
                     layout + ", with a sentinel row; the LCP array as 5-byte entries");
        }
    }

    void tellsTinyArraysApartByTheirContents() {
        for (const std::string_view text : {"", "a", "aa", "ab", "aba", "abca", "aaaa", "abcdefg"})
            for (const unsigned width : {1, 2, 4, 5, 8})
                for (const bool sentinel : {false, true}) {
                    const Array order = naiveSuffixArray(text);
                    const Array lcp = naiveLcp(text, order);
                    const QString outcome = outcomeOf(
                        text, packArray(sentinel ? withSentinel(order, text.size()) : order, width),
                        packArray(sentinel ? withSentinel(lcp, 0) : lcp, width));
                    QVERIFY2(outcome[0].isDigit(), qPrintable(outcome));
                }
    }

    void tellsCapsFromASentinelRowOfTheSameSize() {
        for (const unsigned width : {4, 8}) {
            const std::string head = packArray({3000}, 8) + packArray(order_, width);
            QCOMPARE(outcomeOf(text_, head + packArray(lcp_, width)),
                     QString("CaPS-SA output with %1-byte entries").arg(width));
            Array wrong = lcp_;
            ++wrong[9];
            QVERIFY(outcomeOf(text_, head + packArray(wrong, width)).contains("1 wrong LCP value"));
        }
    }

    void readsSdslVectors() {
        for (const std::uint64_t bits : {12, 33, 64}) {
            const std::string data = packBits(withSentinel(order_), bits);
            QVERIFY(outcomeOf(text_, packArray({3001 * bits}, 8) + char(bits) + data)
                        .startsWith("an sdsl 2"));
            QVERIFY(outcomeOf(text_, packArray({bits << 56 | 3001 * bits}, 8) + data)
                        .startsWith("an sdsl 3"));
        }
    }

    void readsNumpyFiles() {
        for (const char version : {1, 2, 3})
            QCOMPARE(outcomeOf(text_, numpyFile(version, "<i4", "3000,", packArray(order_, 4))),
                     "a NumPy array of int32");
        QCOMPARE(outcomeOf("aba", numpyFile(1, ">u2", "3, 1", "\0\2\0\0\0\1"s)),
                 "a NumPy array of big-endian uint16");
        QVERIFY(outcomeOf("aba", numpyFile(1, "<f8", "3,", "")).contains("no integer"));
        QVERIFY(outcomeOf("aba", numpyFile(1, "<i4", "3, 2", "")).contains("shape (3, 2)"));
    }

    void joinsAFolderInNumericOrder() {
        const TempFolder folder;
        const std::string packed = packArray(withSentinel(order_), 8);
        for (std::size_t part = 0; part * 2000 < packed.size(); ++part)
            folder.write("output/suffixarray_" + std::to_string(part),
                         packed.substr(part * 2000, 2000));
        QCOMPARE(runTrial(folder, text_, {folder / "output"}).layout,
                 "8-byte entries in 13 parts, with a sentinel row");
        QVERIFY(runTrial(folder, text_, {folder / "output"}).ok);
        const Trial strict =
            runTrial(folder, text_, {.suffixArray = folder / "output", .strict = true});
        QVERIFY(!strict.ok && strict.diagnosis.cause.empty() && strict.findings.size() == 1);
        std::filesystem::remove(folder / "output/suffixarray_4");
        QVERIFY_THROWS_EXCEPTION(Error, runTrial(folder, text_, {folder / "output"}));
    }

    void readsDecimalsAsPeopleSaveThem() {
        for (const std::string& saved :
             {"5\n3\n1\n0\n4\n2"s, "5\r\n3\r\n\r\n1\r\n0\r\n4\r\n2\r\n\r\n"s, "5\r3\r1\r0\r4\r2\r"s,
              "\xEF\xBB\xBF"
              "5 3 1 0 4 2\n"s,
              "[5, 3, 1, 0, 4, 2]"s, "5;3;1;0;4;2;"s,
              "Suffix array of 6 bytes\nn = 6\n5\t3\t1\n0\t4\t2\n"s, "SA=5,3,1,0,4,2"s,
              "Saved: 2024-01-05 12:30:45\n\n5 3 1 0 4 2"s,
              "array([5, 3, 1,\n 0, 4, 2], dtype=int32)"s,
              "# 2 columns\n5.0e+00\n3.0\n\"1\"\n0\n+4\n2 # last"s,
              "[np.int64(5), np.int64(3), np.int64(1), np.int64(0), np.int64(4), np.int64(2)]"s,
              "row,position\n0,5\n1,3\n2,1\n3,0\n4,4\n5,2\n"s,
              "\xFF\xFE"
              "5\0 \0"
              "3\0 \0"
              "1\0 \0"
              "0\0 \0"
              "4\0 \0"
              "2\0\r\0\n\0"s})
            QVERIFY2(outcomeOf("banana", saved).startsWith("decimal text"), saved.c_str());
        const std::string text = randomText(random_, 530'000, "ab"); // outgrows the first table
        QCOMPARE(outcomeOf(text, decimalLines(quickSuffixArray(text))), "decimal text");
    }

    void namesWhatIsNoNumber() {
        QVERIFY(outcomeOf("banana", "5\n3\n1.5\n0\n4\n2").contains("line 3: \"1.5\""));
        for (const std::string first : {"NaN", "５"})
            QVERIFY(outcomeOf("banana", "sa\n" + first + "\n3\n1\n0\n4\n2").contains("line 2: "));
        QVERIFY(outcomeOf("banana", "[5 3 ... 4 2]").contains("left out"));
        QVERIFY(outcomeOf("banana", "5,0\n3,0\n1,0\n0,0\n4,0\n2,0").contains("several numbers"));
        QVERIFY(outcomeOf("5 3 1", "banana").contains("other way round"));
    }

    void refusesWhatFitsNoLayout() {
        for (const std::string& array :
             {packArray(order_, 4) + "\1", randomText(random_, 7777, allByteValues())}) {
            const QString outcome = outcomeOf(text_, array);
            QVERIFY2(outcome.startsWith("refused") && outcome.contains("12000, 15000 or 24000") &&
                         outcome.contains(QString::number(array.size())),
                     qPrintable(outcome));
        }
    }

    void refusesHeadersThatClaimTooMuch() {
        const std::string data = packArray(order_, 4);
        for (const std::string& array :
             {numpyFile(1, "<i8", "1000000000000000000,", data), "\x93NUMPY\2\0\xFF\xFF\xFF\xFF{}"s,
              packArray({3000}, 8) + data + data.substr(0, 40),
              packArray({12ULL << 56 | 3001 * 12}, 8) + data.substr(0, 800)})
            QVERIFY2(outcomeOf(text_, array).contains("header claims"),
                     qPrintable(outcomeOf(text_, array)));
    }

    void asksForTheWidthWhereContentsCannotTell() {
        const TempFolder folder;
        const auto array = folder.write("array", std::string(20, '\xFF'));
        QVERIFY(outcomeOf("abcd", readFile(array)).contains("--width"));
        QCOMPARE(runTrial(folder, "abcd", {.suffixArray = array, .width = 5}).findings.size(), 8U);
    }
};

SUFFIXSCOPE_SUITE(LayoutsTest, QCoreApplication)
#include "layouts_test.moc"
