#include "core/trace/lessons.h"

#include "core/trace/recorder.h"

namespace suffixscope::trace {
namespace {

std::vector<LessonInfo> describeLessons() {
    constexpr Example kBanana{"The classic", "banana"};
    constexpr Example kMississippi{"Overlapping repeats", "mississippi"};
    constexpr Example kRun{"One symbol only", "aaaaaaaaaaaa"};
    constexpr Example kDna{"DNA", "GATTACAGATTACCATTAGACAGATTACAT", "ATTAC"};
    constexpr Example kWords{"Words as symbols", "to be or not to be that is to be seen", "to be",
                             Unit::Words};
    std::vector<Example> faults;
    for (const KnownMistake& known : knownMistakes())
        faults.push_back({known.title, known.example, "", Unit::Bytes});
    return {
        {Lesson::Basics,
         "basics",
         "Basics",
         "What a suffix array is",
         {kBanana,
          kMississippi,
          kWords,
          {"As characters", "déjà vu"},
          {"As bytes: the same order, at other positions", "déjà vu", "", Unit::Bytes}}},
        {Lesson::Doubling,
         "doubling",
         "Doubling",
         "Prefix doubling",
         {kBanana,
          kMississippi,
          {"Past the end decides", "bababa"},
          {"Random: few rounds", "ctgaagtcacgttagc"},
          {"Repetitive: many rounds", "abababababababab"},
          kWords}},
        {Lesson::Sais,
         "sais",
         "SA-IS",
         "SA-IS",
         {kMississippi,
          {"No recursion", "banana"},
          {"Recurses twice", "abacabacabacabac"},
          {"Only the sentinel is LMS", "dcba"},
          kDna,
          kWords}},
        {Lesson::Kasai, "kasai", "LCP", "Kasai’s LCP", {kBanana, kMississippi, kRun, kDna, kWords}},
        {Lesson::Search,
         "search",
         "Search",
         "Binary search",
         {{"Overlapping matches", "mississippi", "issi"},
          {"Many matches", "abracadabra", "a"},
          {"No match", "banana", "bananas"},
          kDna,
          kWords}},
        {Lesson::Chunks,
         "chunks",
         "Out of core",
         "Out of core",
         {{"Ties across chunks", "abracadabracadabra"},
          kMississippi,
          {"Several rounds", "abababababababababababab"},
          kDna,
          kWords}},
        {Lesson::Bug, "bug", "Find the bug", "Find the bug", faults},
    };
}

} // namespace

const std::vector<LessonInfo>& lessons() {
    static const std::vector<LessonInfo> described = describeLessons();
    return described;
}

const LessonInfo& infoOf(Lesson lesson) {
    return lessons()[static_cast<std::size_t>(lesson)];
}

Trace record(const Request& request) {
    Recorder recorder(LessonText(request), std::string(infoOf(request.lesson).title));
    if (recorder.text().length == 0) {
        recordEmptyText(recorder);
        return recorder.finish();
    }
    switch (request.lesson) {
    case Lesson::Basics: recordBasics(recorder); break;
    case Lesson::Doubling: recordDoubling(recorder); break;
    case Lesson::Sais: recordSais(recorder); break;
    case Lesson::Kasai: recordKasai(recorder); break;
    case Lesson::Search: recordSearch(recorder); break;
    case Lesson::Chunks: recordChunks(recorder, request.chunks); break;
    case Lesson::Bug: recordBug(recorder, request); break;
    }
    return recorder.finish();
}

} // namespace suffixscope::trace
