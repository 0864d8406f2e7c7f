#include "core/sorters/divsufsort.h"
#include "core/sorters/sais.h"
#include "tests/support/suite.h"
#include "tests/support/texts.h"

using namespace suffixscope;

/// Texts long enough for the tuned SA-IS's dictionary, recursion and doubling.
class SaisTest : public QObject {
    Q_OBJECT

    template <typename Index>
    static bool equalsDivsufsort(std::string_view text, std::size_t spare, unsigned threads = 1) {
        std::vector<Index> expected(text.size());
        sortWithDivsufsort(asBytes(text), expected);
        std::vector<Index> space(text.size() + spare);
        // Rows are taken as soon as the sort says that they are finished.
        std::vector<Index> taken(text.size());
        std::size_t left = text.size();
        const auto take = [&](std::size_t row) {
            for (; left > row; --left)
                taken[left - 1] = std::exchange(space[left - 1], 1);
        };
        sortWithSais<Byte, Index>(asBytes(text), kByteValues, space, [](double) {},
                                  {threads, take, threads > 1 ? 64 : SortTeam().blockRows});
        const bool toldOfAll = left == 0;
        take(0);
        return taken == expected && toldOfAll == (threads > 1);
    }

private slots:
    void equalsDivsufsortOnEachRoute() {
        std::mt19937_64 random(1);
        for (unsigned round = 0; round < 60; ++round) {
            const std::size_t length = 6000 + random() % 40000;
            const std::string alphabet =
                test::allByteValues().substr(round % 2 * 200, 2 + random() % (round % 3 ? 5 : 254));
            std::string zigzag = test::randomText(random, length / 2, alphabet);
            for (std::size_t at = 0; at < zigzag.size(); at += 2)
                zigzag[at] = '\xff';
            for (const std::string& text :
                 {test::randomText(random, length, alphabet), zigzag + zigzag,
                  test::patchworkText(length, alphabet, round), test::fibonacciWord(length)}) {
                QVERIFY(equalsDivsufsort<std::uint32_t>(text, round % 4 / 3 * length / 4));
                QVERIFY(equalsDivsufsort<std::uint64_t>(text, 0));
            }
        }
    }

    void equalsDivsufsortOnSeveralThreads() {
        std::mt19937_64 random(2);
        for (unsigned round = 0; round < 12; ++round) {
            const std::size_t length = 33000 + random() % 40000;
            const std::string alphabet = test::allByteValues().substr(0, 2 + round % 4 * round * 7);
            const std::string half = test::randomText(random, length / 2, alphabet);
            for (const std::string& text :
                 {half + half, (half + half).insert(half.size(), length / 2, alphabet[1]),
                  test::patchworkText(length, alphabet, round), test::fibonacciWord(length)}) {
                QVERIFY(equalsDivsufsort<std::uint32_t>(text, length / 16, 2 + round % 3));
                QVERIFY(equalsDivsufsort<std::uint64_t>(text, 0, 2));
            }
        }
    }

    void carriesBytesThroughQueuesWhereThereIsRoom() {
        std::mt19937_64 random(3);
        for (unsigned round = 0; round < 8; ++round) {
            const std::size_t length = 33000 + random() % 20000;
            const std::string alphabet = test::allByteValues().substr(0, 3 + round % 4 * 84);
            // Runs of every length that is treated apart, rising and falling, from the very start.
            std::string runs;
            while (runs.size() < length)
                runs.append(1 + random() % (round % 2 != 0 ? 9000 : 600), alphabet[random() % 3]);
            // The most that the queues ever hold: every other run is two long.
            std::string crowded;
            while (crowded.size() < length)
                crowded += round % 2 != 0 ? "zya" : "abz";
            for (const std::string& text :
                 {runs, crowded, test::randomText(random, length, alphabet),
                  test::patchworkText(length, alphabet, round) + runs, std::string(length, 'a')})
                QVERIFY(equalsDivsufsort<std::uint32_t>(text, text.size() + 12000, 2 + round % 3));
        }
    }

    void ranksWordsThatOutrunTheirKeys() {
        std::mt19937_64 random(4);
        for (unsigned round = 0; round < 200; ++round) {
            // Slopes make long words, and a slope of slopes makes them in the reduced text too.
            std::string text;
            for (const std::size_t length = 200 + random() % 20000; text.size() < length;)
                for (unsigned step = random() % 30; step > 0; --step)
                    text += 'a' + std::string(round % 16 + step + random() % 8 / 7, 'c') + 'b';
            text.resize(text.size() - random() % 100);
            QVERIFY(equalsDivsufsort<std::uint32_t>(text, round % 2 * text.size()));
        }
        for (std::size_t padding = 8; padding < 150; ++padding) {
            std::string records;
            for (unsigned record = 0; record < 60; ++record)
                records += std::string(padding, '\0') + test::randomText(random, 2, "\x01\x7f\x80");
            QVERIFY(equalsDivsufsort<std::uint32_t>(records, records.size()));
        }
    }

    void reportsProgressAndCanBeStopped() {
        const std::string text = test::patchworkText(1 << 20, "acgt", 1);
        std::vector<std::uint32_t> space(text.size());
        std::vector<double> shares;
        const auto stopHalfway = [&](double share) {
            if (shares.emplace_back(share) > 0.5)
                throw std::range_error("enough");
        };
        QVERIFY_THROWS_EXCEPTION(std::range_error, sortWithSais(asBytes(text), kByteValues,
                                                                std::span(space), stopHalfway));
        QVERIFY(shares.size() > 10 && std::ranges::is_sorted(shares));
    }
};

SUFFIXSCOPE_SUITE(SaisTest, QCoreApplication)
#include "sais_test.moc"
