#include "app/cli/command.h"
#include "core/base/error.h"
#include "core/trace/lessons.h"
#include "core/trace/print.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace suffixscope::cli {
namespace {

Json cellPlaceJson(trace::CellRef cell) {
    return {{"table", cell.table}, {"lane", cell.lane}, {"index", cell.index}};
}

Json stepJson(const trace::Trace& lesson, const trace::Step& step) {
    Json json{{"phase", lesson.phases[step.phase].title},
              {"depth", lesson.phases[step.phase].depth},
              {"line", step.line ? Json(*step.line) : Json()},
              {"sentence", step.sentence},
              {"tables", step.tables},
              {"changes", Json::array()},
              {"moves", Json::array()},
              {"counts", step.counts}};
    for (const trace::Change& change : step.changes) {
        Json& entry = json["changes"].emplace_back(cellPlaceJson(change.cell));
        entry["text"] = change.after.text;
        entry["value"] = change.after.value ? Json(*change.after.value) : Json();
    }
    for (const trace::Move& move : step.moves)
        json["moves"].push_back(
            {{"from", cellPlaceJson(move.from)}, {"to", cellPlaceJson(move.to)}});
    if (step.question)
        json["question"] = {{"prompt", step.question->prompt},
                            {"choices", step.question->choices},
                            {"right", step.question->right}};
    return json;
}

Json traceJson(const trace::Trace& lesson) {
    Json json{{"title", lesson.title},
              {"result", trace::resultOf(lesson)},
              {"code", lesson.code},
              {"counters", lesson.counters}};
    for (const trace::Table& table : lesson.tables) {
        Json lanes = Json::array();
        for (const trace::Lane& lane : table.lanes)
            lanes.push_back(lane.name);
        json["tables"].push_back(
            {{"title", table.title}, {"length", table.length}, {"lanes", lanes}});
    }
    for (const trace::Step& step : lesson.steps)
        json["steps"].push_back(stepJson(lesson, step));
    return json;
}

void printTrace(const trace::Trace& lesson, bool brief) {
    fmt::print("{}\n", lesson.title);
    for (std::size_t line = 0; line < lesson.code.size(); ++line)
        fmt::print("{:4}  {}\n", line + 1, lesson.code[line]);
    fmt::print("\nIn the tables, a step looks at (these) and writes [these].\n");
    trace::Replay replay(lesson);
    for (std::size_t index = 0; index < lesson.steps.size(); ++index) {
        replay.seek(index);
        const trace::Step& step = replay.step();
        if (replay.phase().firstStep == index)
            fmt::print("\n== {} ==\n", replay.phase().title);
        fmt::print("{}{}. {}{}\n", brief ? "" : "\n", index + 1, step.sentence,
                   step.line ? fmt::format(" (line {})", *step.line + 1) : "");
        if (!brief || replay.endsPhase())
            fmt::print("{}", trace::printTables(replay));
    }
    for (std::size_t counter = 0; counter < lesson.counters.size(); ++counter)
        fmt::print("{}{}: {}\n", counter == 0 ? "\n" : "", lesson.counters[counter],
                   replay.step().counts[counter]);
}

class TraceCommand final : public Command {
public:
    void declare(Arguments& arguments) override {
        std::vector<std::string> names;
        for (const trace::LessonInfo& info : trace::lessons())
            names.emplace_back(info.name);
        arguments.add("LESSON", lesson_, "The algorithm to run")
            .required()
            .oneOf(names)
            .add("TEXT", request_.text,
                 fmt::format("The text itself, of up to {} symbols", trace::kMostSymbols))
            .required()
            .add("PATTERN", request_.pattern, "What search looks for")
            .add("--unit", unit_, "What one symbol is (default: characters)")
            .oneOf(kUnitNames)
            .add("--one-based", request_.oneBased, "Count positions and rows from 1")
            .add("--no-sentinel", noSentinel_, "Leave the sentinel out")
            .add("--chunks", chunks_, "How many chunks the chunks lesson cuts (default: 3)")
            .between(2, trace::kMostChunks)
            .add("--mistake", mistake_, "Which mistake the bug lesson plants (default: 1)")
            .between(1, knownMistakes().size())
            .add("--brief", brief_, "Print the tables only at the end of each phase");
    }

    ExitCode run(const Console& console) override {
        request_.lesson =
            std::ranges::find(trace::lessons(), lesson_, &trace::LessonInfo::name)->lesson;
        request_.unit =
            static_cast<trace::Unit>(std::ranges::find(kUnitNames, unit_) - kUnitNames.begin());
        request_.sentinel = !noSentinel_;
        request_.chunks = chunks_;
        request_.mistake = knownMistakes()[mistake_ - 1].mistake;
        if ((request_.lesson == trace::Lesson::Search) == request_.pattern.empty())
            throw Error(
                ErrorKind::Refused,
                request_.pattern.empty()
                    ? "A search needs a pattern after the text: suffixscope trace search banana ana"
                    : "Only search takes a pattern. Put quotes around a text that holds spaces.");
        const trace::Trace lesson = trace::record(request_);
        console.json ? console.print(traceJson(lesson)) : printTrace(lesson, brief_);
        return ExitCode::Done;
    }

private:
    static inline const std::vector<std::string> kUnitNames{"bytes", "characters", "words"};

    trace::Request request_;
    std::string lesson_;
    std::string unit_ = "characters";
    std::uint64_t chunks_ = request_.chunks;
    std::uint64_t mistake_ = 1;
    bool noSentinel_ = false;
    bool brief_ = false;
};

const bool registeredTrace =
    registerCommand<TraceCommand>(110, "trace", "Print an algorithm's steps on a short text");

} // namespace
} // namespace suffixscope::cli
