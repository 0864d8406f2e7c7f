#pragma once

#include <QJsonArray>
#include <QJsonObject>

#include <string>
#include <vector>

namespace suffixscope::test {

struct Outcome {
    int code = -1; ///< -1 after a crash
    std::string out;
    std::string err;

    /// Empty unless standard output is exactly one object.
    QJsonObject json() const;
    bool says(std::string_view text) const { return err.contains(text); }
};

/// Runs the real `suffixscope`.
Outcome run(const std::vector<std::string>& arguments, std::string_view input = {});
/// Runs a script in bash, with the program as $0 and the arguments from $1.
Outcome runScript(const std::string& script, const std::vector<std::string>& arguments = {});

} // namespace suffixscope::test
