#pragma once

#include <stdexcept>
#include <string>

namespace suffixscope {

enum class ErrorKind {
    Refused,  ///< wrong usage, or input that cannot be taken
    Resource, ///< I/O failed, or memory or disk ran out
};

/// What a person can do about an error, so that the window can offer a button for it.
enum class Remedy { None, ChooseInput, ChooseOutput, RaiseBudget, FreeDisk, Rebuild, LocateText };

/// Every failure of the core. what() is one or two whole sentences that name the cause and say
/// what to do; it may hold users' file names, unescaped.
class Error : public std::runtime_error {
public:
    Error(ErrorKind kind, const std::string& message, Remedy remedy = Remedy::None)
        : std::runtime_error(message), kind_(kind), remedy_(remedy) {}

    ErrorKind kind() const { return kind_; }
    Remedy remedy() const { return remedy_; }

private:
    ErrorKind kind_;
    Remedy remedy_;
};

/// Unwinds a job that was asked to stop. Not an Error: a cancel is no failure.
class Cancelled : public std::exception {
public:
    const char* what() const noexcept override { return "Cancelled."; }
};

} // namespace suffixscope
