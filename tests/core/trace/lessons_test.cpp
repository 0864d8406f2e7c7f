#include "core/base/error.h"
#include "core/trace/lessons.h"
#include "core/trace/print.h"
#include "tests/support/construction_cases.h"
#include "tests/support/suite.h"

using namespace suffixscope;
using namespace suffixscope::test;
using namespace suffixscope::trace;

class LessonsTest : public QObject {
    Q_OBJECT

    static Array expected(const Request& request) {
        Array order = naiveSuffixArray(request.text);
        if (request.lesson == Lesson::Kasai)
            return naiveLcp(request.text, order);
        if (request.lesson == Lesson::Search) {
            std::erase_if(order, [&](Position at) {
                return !request.text.substr(at).starts_with(request.pattern);
            });
            std::ranges::sort(order);
        }
        return order;
    }

    static bool says(const Trace& lesson, std::string_view words) {
        return std::ranges::any_of(lesson.steps,
                                   [&](const Step& step) { return step.sentence.contains(words); });
    }

    /// The values in the last lane of that name that a step shows.
    static Array lane(const Replay& replay, std::string_view name) {
        Array values;
        for (const std::size_t table : replay.step().tables) {
            const Table& shown = replay.trace().tables[table];
            const auto found = std::ranges::find(shown.lanes, name, &Lane::name);
            if (found == shown.lanes.end())
                continue;
            values.clear();
            for (std::size_t index = 0; index < shown.length; ++index)
                values.push_back(
                    replay.board()[{table, std::size_t(found - shown.lanes.begin()), index}]
                        .value.value_or(~0ULL));
        }
        return values;
    }

    static Replay endOfPhase(const Trace& lesson, std::string_view title) {
        Replay replay(lesson);
        while (!replay.atEnd() && (replay.phase().title != title || !replay.endsPhase()))
            replay.seek(replay.index() + 1);
        return replay;
    }

    static bool isWellFormed(const Trace& lesson) {
        return std::ranges::all_of(lesson.steps, [&](const Step& step) {
            const auto isShown = [&](const Mark& mark) {
                return std::ranges::count(step.tables, mark.cell.table) == 1 &&
                       mark.cell.index < lesson.tables[mark.cell.table].length;
            };
            return step.sentence.ends_with('.') &&
                   (!step.line || *step.line < lesson.code.size()) &&
                   std::ranges::all_of(step.marks, isShown) &&
                   (!step.question || (step.question->right < step.question->choices.size() &&
                                       step.question->choices.size() <= 4));
        });
    }

    static void checkEveryLesson(const std::string& text, std::mt19937_64& random) {
        for (const LessonInfo& info : lessons()) {
            const Request request{info.lesson,
                                  text,
                                  random() % 4 == 0 || text.empty()
                                      ? "ab"
                                      : text.substr(random() % text.size(), 1 + random() % 4),
                                  Unit::Bytes,
                                  random() % 2 == 0,
                                  random() % 2 == 0,
                                  2 + random() % 7,
                                  knownMistakes()[random() % knownMistakes().size()].mistake};
            const Trace lesson = record(request);
            const QByteArray where = QByteArrayView(info.name).toByteArray() + " on " +
                                     QByteArray::fromStdString(text).toHex();
            QVERIFY2(resultOf(lesson) == expected(request), where);
            QVERIFY2(isWellFormed(lesson), where);
        }
    }

private slots:
    void endInTheNaiveResult() {
        std::mt19937_64 random(5);
        for (const ConstructionCase& known : constructionCases())
            checkEveryLesson(known.text.substr(0, 100), random);
        for (int round = 0; round < 120; ++round)
            checkEveryLesson(trickyText(random).substr(0, round % 20 == 0 ? kMostSymbols : 40),
                             random);
    }

    void stepBackRestoresEveryState() {
        std::mt19937_64 random(6);
        for (int round = 0; round < 8; ++round) {
            for (const LessonInfo& info : lessons()) {
                const Trace lesson =
                    record({info.lesson, trickyText(random).substr(0, 14), "a", Unit::Bytes});
                Replay replay(lesson);
                std::vector<Board> boards;
                for (std::size_t step = 0; step < lesson.steps.size(); ++step) {
                    replay.seek(step);
                    boards.push_back(replay.board());
                }
                for (std::size_t step = boards.size(); step-- > 0;) {
                    replay.seek(step);
                    QVERIFY(replay.board() == boards[step]);
                }
            }
        }
    }

    void theAlgorithmsOwnTablesHoldTheResult() {
        std::mt19937_64 random(7);
        for (int round = 0; round < 40; ++round) {
            const std::string text = "ba" + trickyText(random).substr(0, 40);
            const Array order = naiveSuffixArray(text);
            const auto last = [&](Lesson kind, std::string_view phase, std::string_view name) {
                return lane(endOfPhase(record({kind, text, "", Unit::Bytes, false, false}), phase),
                            name);
            };
            QCOMPARE(last(Lesson::Basics, "Sorting them", "start"), order);
            QCOMPARE(last(Lesson::Kasai, "Suffixes in text order", "LCP"), naiveLcp(text, order));
            const Array induced = last(Lesson::Sais, "Induce S, final pass", "suffix");
            QCOMPARE(Array(induced.begin() + 1, induced.end()), order);
            Array chunks;
            for (const Position position : order)
                chunks.push_back(position / divideRoundingUp(text.size(), 3));
            QCOMPARE(last(Lesson::Chunks, "Write", "chunk"), chunks);
        }
    }

    void saisOnMississippi() {
        const Trace lesson = record({Lesson::Sais, "mississippi"});
        QVERIFY(says(lesson, "positions 1, 4, 7 and 11"));
        const Replay naming = endOfPhase(lesson, "Naming");
        Array substrings = lane(naming, "start");
        std::sort(substrings.begin() + 2, substrings.end());
        QCOMPARE(substrings, (Array{11, 7, 1, 4}));
        QCOMPARE(lane(naming, "name"), (Array{0, 1, 2, 2}));
        QCOMPARE(lane(endOfPhase(lesson, "The reduced string"), "name"), (Array{2, 2, 1, 0}));
        QCOMPARE(lane(endOfPhase(lesson, "The order of the LMS suffixes"), "position in R"),
                 (Array{3, 2, 1, 0}));
        QVERIFY(says(lesson, "array is 10 7 4 1 0 9 8 6 3 5 2."));
    }

    void aPresetRecursesTwiceAndCanBeSkipped() {
        const Trace lesson =
            record({Lesson::Sais, std::string(infoOf(Lesson::Sais).examples[2].text)});
        const auto deepest = std::ranges::max_element(lesson.phases, {}, &Phase::depth);
        QVERIFY(deepest->depth >= 2);
        Replay replay(lesson);
        QVERIFY(!replay.afterRecursion());
        replay.seek(deepest->firstStep);
        replay.seek(replay.afterRecursion().value_or(0));
        QCOMPARE(replay.phase().depth, deepest->depth - 1);
        QVERIFY(replay.step().sentence.starts_with("Step out"));
    }

    void takeAwkwardText() {
        for (const LessonInfo& info : lessons())
            for (const Unit unit : {Unit::Bytes, Unit::Characters, Unit::Words})
                for (const char* text : {"", "a", " ", "a$b$", "$#$#", "a b  a", "😀a😀",
                                         "<b>&amp;{}%1", "\x1b[0m\n"}) {
                    const Trace lesson = record({info.lesson, text, "a", unit});
                    QVERIFY(isWellFormed(lesson));
                    QVERIFY(!says(lesson, "\x1b"));
                    QCOMPARE(printTables(Replay(lesson)).find('\x1b'), std::string::npos);
                }
        QVERIFY(says(record({Lesson::Basics, "a$"}), "The sentinel ‘#’"));
        QCOMPARE(resultOf(record({Lesson::Sais, "😀a😀"})), (Array{1, 2, 0}));
        QCOMPARE(resultOf(record({Lesson::Doubling, " to be\tto  ", "", Unit::Words})),
                 (Array{1, 2, 0}));
        QCOMPARE(resultOf(record({Lesson::Search, "banana", ""})), Array{});
    }

    void refuseWhatTheyCannotShow() {
        QVERIFY_THROWS_EXCEPTION(Error, record({Lesson::Sais, std::string(kMostSymbols + 1, 'a')}));
        QVERIFY_THROWS_EXCEPTION(Error,
                                 record({Lesson::Search, "a", std::string(kMostSymbols + 1, 'a')}));
        QVERIFY_THROWS_EXCEPTION(Error, record({Lesson::Sais, "\xff"}));
    }

    void everyMistakeFailsOnItsExample() {
        for (const KnownMistake& known : knownMistakes()) {
            const Request request{.lesson = Lesson::Bug,
                                  .text = std::string(known.example),
                                  .mistake = known.mistake};
            QVERIFY2(faultyArray(request) != naiveSuffixArray(known.example), known.title.data());
            QVERIFY(!says(record(request), "does no harm"));
        }
        QVERIFY(
            says(record({.lesson = Lesson::Bug, .text = "banana", .mistake = Mistake::SignedBytes}),
                 "does no harm"));
    }

    void doublingExplainsAPair() {
        const Trace lesson =
            record({.lesson = Lesson::Doubling, .text = "bababa", .sentinel = false});
        QVERIFY(says(lesson.comparePair(0, 3, 5),
                     "suffix 5 wins because its second half lies past the end"));
        QVERIFY(says(lesson.comparePair(0, 0, 1), "Suffix 1 wins on the first half"));
        QVERIFY(says(lesson.comparePair(0, 0, 2), "Both halves tie"));
        QVERIFY(says(lesson.comparePair(lesson.steps.size() - 1, 0, 2), "suffix 2 wins"));
        QVERIFY_THROWS_EXCEPTION(Error, lesson.comparePair(0, 0, 6));
    }
};

SUFFIXSCOPE_SUITE(LessonsTest, QCoreApplication)
#include "lessons_test.moc"
