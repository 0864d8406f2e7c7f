#include "core/sorters/faulty.h"
#include "core/sorters/kasai.h"
#include "tests/core/diagnose/trial.h"
#include "tests/support/suite.h"

#include <map>

using namespace suffixscope;
using namespace suffixscope::test;

namespace {

/// Texts on which every mistake shows: with spaces, lines, accents, and an end seen before.
std::vector<std::string> revealingTexts() {
    std::mt19937_64 random(7);
    const std::vector<std::string> words{"the ", "then\n", "été ", "tête ", "ten ", "→ ", "they "};
    std::vector<std::string> texts;
    for (const std::size_t length : {300, 1000, 5000}) {
        std::string text = "net ";
        while (text.size() < length)
            text += words[random() % words.size()];
        texts.push_back(text + "-the");
    }
    return texts;
}

std::string causeOf(std::string_view text, std::string_view array, std::string_view lcp = {}) {
    const Trial trial = runTrial(text, array, lcp);
    return trial.ok ? "none: it passes" : trial.diagnosis.cause;
}

std::string replaced(const std::string& text, const char* before, const char* after) {
    return QByteArray::fromStdString(text).replace(before, after).toStdString();
}

} // namespace

class CausesTest : public QObject {
    Q_OBJECT
private slots:
    void namesEachBuildersMistake() {
        for (const KnownMistake& known : knownMistakes()) {
            const auto causeOn = [&](std::string_view text) {
                return causeOf(text, decimalLines(buildWith(known.mistake, asBytes(text))));
            };
            QCOMPARE(causeOn(known.example).c_str(), std::string(known.cause).c_str());
            if (known.cause.empty())
                continue;
            QVERIFY(!mendFor(known.cause).empty());
            for (const std::string& text : revealingTexts()) {
                QCOMPARE(causeOn(text), known.cause);
                QCOMPARE(causeOf(text, packArray(buildWith(known.mistake, asBytes(text)), 4)),
                         known.cause);
            }
        }
    }

    void seesThroughASentinelRow() {
        const std::string text = revealingTexts()[0];
        Array order = naiveSuffixArray(text);
        order.insert(order.begin(), text.size());
        QCOMPARE(causeOf(text, packArray(inverseOf(order), 8)), "inverse");
        for (std::uint64_t& entry : order)
            ++entry;
        QCOMPARE(causeOf(text, packArray(order, 8)), "one_based");

        Array withDollar = naiveSuffixArray(text + "$");
        QCOMPARE(causeOf(text, packArray(withDollar, 4)), "literal_sentinel");
        withDollar.erase(withDollar.begin());
        QCOMPARE(causeOf(text, packArray(withDollar, 4)), "literal_sentinel");

        Array endLast = buildWith(Mistake::EndSortsLast, asBytes(text));
        endLast.push_back(text.size());
        QCOMPARE(causeOf(text, packArray(endLast, 4)), "end_sorts_last");
    }

    void findsADollarThatIsNotUnique() {
        const std::string text = "z$b$az";
        Array order = buildWith(Mistake::NoSentinel, asBytes(text + "$"));
        std::erase(order, text.size());
        QVERIFY(order != naiveSuffixArray(text));
        QCOMPARE(causeOf(text, packArray(order, 4)), "literal_sentinel");
    }

    void takesEqualRotationsAsEvidenceOnlyInOrder() {
        const std::string text = "abcabcabcabc";
        QCOMPARE(causeOf(text, packArray(buildWith(Mistake::NoSentinel, asBytes(text)), 4)),
                 "rotations");
        Array swapped = naiveSuffixArray(text);
        std::swap(swapped[1], swapped[2]);
        QCOMPARE(causeOf(text, packArray(swapped, 4)), "");
    }

    void givesTheDepth() {
        for (const std::string& text : revealingTexts())
            for (const unsigned rounds : {1, 2, 3}) {
                const Array order = buildWith(Mistake::TooFewRounds, asBytes(text), rounds);
                const Diagnosis diagnosis = runTrial(text, packArray(order, 4)).diagnosis;
                QCOMPARE(diagnosis.cause, "limited_depth");
                QVERIFY(
                    diagnosis.message.contains("first " + std::to_string(1 << rounds) + " bytes"));
            }
    }

    void namesMistakesInWriting() {
        for (const std::string& text : revealingTexts()) {
            const Array order = naiveSuffixArray(text);
            for (const unsigned width : {4, 5, 8}) {
                std::string packed = packArray(order, width);
                for (const std::size_t cut :
                     {std::size_t{1}, std::size_t{width}, packed.size() / 2, packed.size()})
                    QCOMPARE(causeOf(text, packed.substr(0, packed.size() - cut)), "truncated");
                for (auto entry = packed.begin(); entry != packed.end(); entry += width)
                    std::reverse(entry, entry + width);
                QCOMPARE(causeOf(text, packed), "big_endian");
            }
            QCOMPARE(causeOf(text, packArray(order, 1)), "overflow");
            const std::string lines = decimalLines(order);
            QCOMPARE(causeOf(text, lines.substr(0, lines.size() / 2)), "truncated");

            Array lostEntry = order;
            lostEntry.erase(lostEntry.end() - 5);
            QCOMPARE(causeOf(text, packArray(lostEntry, 4)), "");
        }
        QCOMPARE(runTrial("banana", packArray({5, 3, 1, 0}, 4)).diagnosis.message,
                 "The file ends early: it holds 4 of 6 entries (16 of 24 bytes).");
    }

    void namesPartsJoinedAlphabetically() {
        for (const std::string& text : revealingTexts())
            for (const unsigned firstNumber : {0, 1})
                for (const std::size_t length : {7, 25}) {
                    const std::string packed = packArray(naiveSuffixArray(text), 8);
                    std::map<std::string, std::string> parts;
                    for (std::size_t at = 0; at < packed.size(); at += 8 * length)
                        parts[std::to_string(at / 8 / length + firstNumber)] =
                            packed.substr(at, 8 * length);
                    std::string joined;
                    for (const auto& part : parts)
                        joined += part.second;
                    QCOMPARE(causeOf(text, joined), "chunk_order");
                }
    }

    void namesAnotherText() {
        for (const std::string& text : revealingTexts()) {
            const std::string crlf = replaced(text, "\n", "\r\n");
            for (const auto& [indexed, given] :
                 {std::pair{text, text + "\n"}, {text, crlf}, {crlf, text}, {text, crlf + "\r\n"}})
                QCOMPARE(causeOf(given, packArray(naiveSuffixArray(indexed), 4)), "other_text");
        }
    }

    void namesLcpConventions() {
        for (const std::string& text : revealingTexts()) {
            const Array order = naiveSuffixArray(text);
            const std::string packed = packArray(order, 4);
            Array lcp = kasaiLcp(text, order);
            Array byPosition(lcp.size());
            for (Row row = 0; row < lcp.size(); ++row)
                byPosition[order[row]] = lcp[row];
            QCOMPARE(causeOf(text, packed, packArray(byPosition, 4)), "lcp_text_order");
            QCOMPARE(causeOf(text, packed, packArray(lcp, 4).substr(0, 401)), "truncated");
            std::rotate(lcp.begin(), lcp.begin() + 1, lcp.end());
            QCOMPARE(causeOf(text, packed, packArray(lcp, 4)), "lcp_next_row");
            lcp.pop_back();
            QCOMPARE(causeOf(text, packed, packArray(lcp, 4)), "lcp_next_row");
        }
    }

    void namesNoCauseThatAlmostHolds() {
        const std::string text = revealingTexts()[1];
        for (const KnownMistake& known : knownMistakes()) {
            Array order = buildWith(known.mistake, asBytes(text));
            std::swap(order[order.size() / 7], order[order.size() - 3]);
            QCOMPARE(causeOf(text, decimalLines(order)), "");
        }
    }
};

SUFFIXSCOPE_SUITE(CausesTest, QCoreApplication)
#include "causes_test.moc"
