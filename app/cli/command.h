#pragma once

#include "core/index/index.h"
#include "core/input/prepare.h"
#include "core/job/job.h"

#include <nlohmann/json_fwd.hpp>

#include <functional>
#include <variant>

namespace CLI { // NOLINT(readability-identifier-naming)
class App;
class Option;
} // namespace CLI

namespace suffixscope::cli {

using Json = nlohmann::ordered_json;

enum class ExitCode { Done = 0, WrongArray = 1, Refused = 2, Failed = 3, Cancelled = 130 };

/// Declares a command's arguments. A name without dashes is positional; "-o,--output" has two
/// spellings. Only this class's source file sees CLI11, which is slow to compile.
class Arguments {
public:
    using Target = std::variant<bool*, std::string*, std::filesystem::path*,
                                std::vector<std::string>*, std::vector<std::filesystem::path>*,
                                std::uint64_t*, std::optional<std::uint64_t>*>;

    explicit Arguments(CLI::App& app) : app_(&app) {}

    /// A bool is a flag; a number is a decimal from 0 up; a vector repeats.
    template <typename Value>
    Arguments& add(const std::string& name, Value& value, const std::string& help) {
        return bind(name, &value, help);
    }
    /// A size such as 512M.
    Arguments& addSize(const std::string& name, std::optional<std::uint64_t>& value,
                       const std::string& help);
    /// -m,--memory
    Arguments& addBudget(std::optional<std::uint64_t>& value);
    /// --threads
    Arguments& addThreads(std::uint64_t& value);
    /// --format, of an input
    Arguments& addFormat(std::optional<InputFormat>& value, const std::string& help);
    /// The required positional INDEX.
    Arguments& addIndex(std::filesystem::path& value);

    // These qualify the argument that was added last.
    Arguments& required();
    Arguments& oneOf(const std::vector<std::string>& choices);
    Arguments& between(std::uint64_t least, std::uint64_t most);
    Arguments& excludes(const std::string& earlierName);

private:
    Arguments& bind(const std::string& name, Target target, const std::string& help);

    Arguments& bindText(const std::string& name, const std::string& type, const std::string& help,
                        const std::function<void(const std::string&)>& take);

    CLI::App* app_;
    CLI::Option* last_ = nullptr;
};

/// JSON that is safe on a terminal: whatever is not printable is escaped, and bytes that are not
/// UTF-8 become U+FFFD. On one line unless an indent is given.
std::string jsonText(const Json& value, int indent = -1);

/// What every command shares: --json, --quiet, and the terminal.
struct Console {
    bool json = false;
    bool quiet = false;

    /// One object on standard output.
    void print(const Json& object) const;
    /// A sentence on standard error, escaped, unless --quiet.
    void note(std::string_view sentence) const;
    /// Runs the work on this thread, while another shows the job's progress; Ctrl-C cancels it.
    void watch(Job& job, const std::function<void()>& work) const;
    /// Index::open(), with its warnings shown.
    Index open(const std::filesystem::path& index) const;
};

/// A subcommand. Failures are thrown; main() prints them and chooses the exit code.
class Command {
public:
    virtual ~Command() = default;
    virtual void declare(Arguments& arguments) = 0;
    virtual ExitCode run(const Console& console) = 0;
};

struct CommandEntry {
    int rank; ///< its place in --help
    std::string name;
    std::string summary;
    std::shared_ptr<Command> command;
};

std::vector<CommandEntry>& commands();

/// Parses the command line, filling in the console and the chosen command's arguments. Null after
/// --help or --version; throws Error for wrong usage.
Command* parseCommandLine(std::span<char*> words, Console& console);

/// Ends a command's source file: const bool registeredInfo = registerCommand<Info>(50, "info", …);
template <typename Kind>
bool registerCommand(int rank, const char* name, const char* summary) {
    commands().push_back({rank, name, summary, std::make_shared<Kind>()});
    return true;
}

} // namespace suffixscope::cli
