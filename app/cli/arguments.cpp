#include "app/cli/command.h"

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include <charconv>

namespace suffixscope::cli {
namespace {

// CLI11 reads "[a,b]" as a list and "++" as the end of a command, but here they are patterns. A
// zero byte, which no real argument holds, gets them through.
std::string shielded(const std::string& word) {
    return word.starts_with('[') || word == "++" ? '\0' + word : word;
}

std::string unshielded(const std::string& word) {
    return word.substr(word.starts_with('\0') ? 1 : 0);
}

std::optional<std::uint64_t> wholeNumber(std::string_view text) {
    std::uint64_t value = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), value);
    return error == std::errc() && end == text.end() ? std::optional(value) : std::nullopt;
}

std::uint64_t numberFor(const std::string& name, const std::string& text) {
    if (const auto value = wholeNumber(text))
        return *value;
    throw CLI::ValidationError(name, fmt::format("\"{}\" is not a whole number from 0 up", text));
}

/// CLI11's own sentence lists them backwards, and ends at the first shielded one.
std::string describeSurplus(const std::vector<std::string>& words) {
    std::string sentence =
        words.size() > 1 ? "These arguments were not expected:" : "This argument was not expected:";
    for (const std::string& word : words)
        sentence += ' ' + unshielded(word);
    return sentence;
}

} // namespace

Arguments& Arguments::bindText(const std::string& name, const std::string& type,
                               const std::string& help,
                               const std::function<void(const std::string&)>& take) {
    const CLI::callback_t takeAll = [take](const CLI::results_t& words) {
        for (const std::string& word : words)
            take(unshielded(word));
        return true;
    };
    last_ = app_->add_option(name, takeAll, help);
    last_->type_name(name.starts_with('-') ? type : "");
    return *this;
}

Arguments& Arguments::bind(const std::string& name, Target target, const std::string& help) {
    using Path = std::filesystem::path;
    const auto bindValue = [&]<typename Value>(Value* value) {
        if constexpr (std::is_same_v<Value, bool>) {
            last_ = app_->add_flag(name, *value, help);
        } else if constexpr (std::is_same_v<Value, std::string> || std::is_same_v<Value, Path>) {
            bindText(name, std::is_same_v<Value, Path> ? "PATH" : "TEXT", help,
                     [value](const std::string& word) { *value = word; });
        } else if constexpr (requires { value->emplace_back(); }) {
            bindText(name, std::is_same_v<Value, std::vector<Path>> ? "PATH" : "TEXT", help,
                     [value](const std::string& word) { value->emplace_back(word); });
            last_->take_all()->allow_extra_args(!name.starts_with('-'));
        } else {
            bindText(name, "N", help,
                     [=](const std::string& word) { *value = numberFor(name, word); });
        }
    };
    std::visit(bindValue, target);
    return *this;
}

Arguments& Arguments::addSize(const std::string& name, std::optional<std::uint64_t>& value,
                              const std::string& help) {
    return bindText(name, "SIZE", help,
                    [&value](const std::string& word) { value = parseSize(word); });
}

Arguments& Arguments::addBudget(std::optional<std::uint64_t>& value) {
    return addSize("-m,--memory", value,
                   "Memory budget, such as 512M (default: a quarter of what is free)");
}

Arguments& Arguments::addThreads(std::uint64_t& value) {
    constexpr std::uint64_t kMostThreads = 1024;
    return add("--threads", value, "Threads (default: one per core)").between(1, kMostThreads);
}

Arguments& Arguments::addFormat(std::optional<InputFormat>& value, const std::string& help) {
    const auto take = [&value](const std::string& word) {
        value = word == "bytes"   ? InputFormat::Raw
                : word == "fasta" ? InputFormat::Fasta
                                  : InputFormat::Auto;
    };
    return bindText("--format", "", help, take).oneOf({"auto", "bytes", "fasta"});
}

Arguments& Arguments::addIndex(std::filesystem::path& value) {
    return add("INDEX", value, "The index folder, or the input that it stands beside").required();
}

Arguments& Arguments::required() {
    last_->required();
    return *this;
}

Arguments& Arguments::oneOf(const std::vector<std::string>& choices) {
    const std::string listed = CLI::detail::join(choices, "|");
    last_->type_name(listed)->check([=](const std::string& word) {
        return std::ranges::contains(choices, word)
                   ? ""
                   : fmt::format("\"{}\" is not one of {}", unshielded(word), listed);
    });
    return *this;
}

Arguments& Arguments::between(std::uint64_t least, std::uint64_t most) {
    last_->check([=](const std::string& word) {
        const auto value = wholeNumber(word);
        return value && *value >= least && *value <= most
                   ? ""
                   : fmt::format("\"{}\" is not a whole number from {} {}", unshielded(word), least,
                                 most == UINT64_MAX ? "up" : fmt::format("to {}", most));
    });
    return *this;
}

Arguments& Arguments::excludes(const std::string& earlierName) {
    last_->excludes(earlierName);
    return *this;
}

std::vector<CommandEntry>& commands() {
    static std::vector<CommandEntry> registered;
    return registered;
}

Command* parseCommandLine(std::span<char*> words, Console& console) {
    CLI::App app("Builds, checks and searches the suffix array of a file of any size.",
                 "suffixscope");
    app.set_version_flag("--version", "suffixscope " SUFFIXSCOPE_VERSION);
    app.require_subcommand(0, 1);
    app.footer("Run \"suffixscope COMMAND --help\" for a command's options.");
    const auto addSharedFlags = [&](CLI::App& to) {
        to.add_flag("--json", console.json, "Print one JSON object");
        to.add_flag("-q,--quiet", console.quiet, "Show no progress and no notes");
    };
    addSharedFlags(app);
    std::ranges::sort(commands(), {}, &CommandEntry::rank);
    for (const CommandEntry& entry : commands()) {
        CLI::App& options = *app.add_subcommand(entry.name, entry.summary)->footer("");
        Arguments arguments(options);
        entry.command->declare(arguments);
        addSharedFlags(options);
    }

    // CLI11 also takes "--" for the end of the command once each positional has a value.
    const auto options = std::ranges::find(words, std::string_view("--"));
    std::vector<std::string> reversed;
    for (auto word = words.end(); word != words.begin();)
        if (--word != options)
            reversed.push_back(word > options ? '\0' + std::string(*word) : shielded(*word));
    // Known before parsing, so that even wrong usage is answered in JSON.
    console.json = std::ranges::contains(reversed, "--json");
    try {
        app.parse(reversed);
    } catch (const CLI::Success& request) {
        app.exit(request);
        return nullptr;
    } catch (const CLI::ParseError& error) {
        const auto chosen = app.get_subcommands();
        const bool surplus = dynamic_cast<const CLI::ExtrasError*>(&error) != nullptr;
        throw Error(ErrorKind::Refused,
                    fmt::format("{}. See \"suffixscope {}--help\".",
                                surplus ? describeSurplus(app.remaining(true)) : error.what(),
                                chosen.empty() ? "" : chosen[0]->get_name() + " "));
    }
    for (const CommandEntry& entry : commands())
        if (app.got_subcommand(entry.name))
            return entry.command.get();
    fmt::print(stderr, "{}", app.help());
    throw Error(ErrorKind::Refused, "Name a command.");
}

} // namespace suffixscope::cli
