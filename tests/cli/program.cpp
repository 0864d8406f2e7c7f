#include "tests/cli/program.h"

#include <QJsonDocument>
#include <QProcess>

namespace suffixscope::test {
namespace {

Outcome runProcess(const QString& program, QStringList words,
                   const std::vector<std::string>& arguments, std::string_view input) {
    for (const std::string& argument : arguments)
        words << QString::fromStdString(argument);
    QProcess process;
    process.start(program, words);
    process.write(input.data(), static_cast<qint64>(input.size()));
    process.closeWriteChannel();
    const bool ended =
        process.waitForFinished(300'000) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput().toStdString(),
            process.readAllStandardError().toStdString()};
}

} // namespace

QJsonObject Outcome::json() const {
    return QJsonDocument::fromJson(QByteArray::fromStdString(out)).object();
}

Outcome run(const std::vector<std::string>& arguments, std::string_view input) {
    return runProcess(SUFFIXSCOPE_PROGRAM, {}, arguments, input);
}

Outcome runScript(const std::string& script, const std::vector<std::string>& arguments) {
    return runProcess("bash", {"-c", QString::fromStdString(script), SUFFIXSCOPE_PROGRAM},
                      arguments, {});
}

} // namespace suffixscope::test
