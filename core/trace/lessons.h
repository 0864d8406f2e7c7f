#pragma once

#include "core/sorters/faulty.h"
#include "core/trace/trace.h"

namespace suffixscope::trace {

inline constexpr std::size_t kMostSymbols = 200;
inline constexpr std::size_t kMostChunks = 8;

enum class Lesson { Basics, Doubling, Sais, Kasai, Search, Chunks, Bug };
enum class Unit { Bytes, Characters, Words };

/// The out-of-core engine and the faulty programs work without one.
constexpr bool hasSentinel(Lesson lesson) {
    return lesson != Lesson::Chunks && lesson != Lesson::Bug;
}

struct Request {
    Lesson lesson = Lesson::Basics;
    std::string text{};
    std::string pattern{};        ///< for Lesson::Search
    Unit unit = Unit::Characters; ///< Lesson::Bug always takes bytes
    bool oneBased = false;
    bool sentinel = true;   ///< where hasSentinel()
    std::size_t chunks = 3; ///< for Lesson::Chunks, at most
    Mistake mistake = Mistake::NoSentinel;
};

struct Example {
    std::string_view note; ///< what it shows
    std::string_view text;
    std::string_view pattern{};
    Unit unit = Unit::Characters;
};

struct LessonInfo {
    Lesson lesson;
    std::string_view name; ///< on the command line
    std::string_view shortTitle;
    std::string_view title;
    std::vector<Example> examples; ///< the first is where the lesson starts
};

/// In the order of the enumerators.
const std::vector<LessonInfo>& lessons();
const LessonInfo& infoOf(Lesson lesson);

/// How many symbols the request's text has, to be held against kMostSymbols.
std::size_t countSymbols(const Request& request);

/// Runs the lesson's algorithm on the text and records it. Throws Error for more than kMostSymbols
/// symbols, and for characters that are not UTF-8. Thread-safe.
Trace record(const Request& request);

/// The array that Lesson::Bug examines: what the program with the mistake returns for the text.
SuffixArray faultyArray(const Request& request);

} // namespace suffixscope::trace
