#include "tests/bench/measure.h"

#include "core/base/sizes.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QProcess>

#include <algorithm>

namespace suffixscope::bench {

QJsonObject Measured::json() const {
    return QJsonDocument::fromJson(QByteArray::fromStdString(output)).object();
}

void require(bool condition, const std::string& failure) {
    if (!condition)
        throw std::runtime_error(failure);
}

Measured runProgram(const std::vector<std::string>& command) {
    // A child's own peak would start from this process's, which holds whole arrays.
    QStringList arguments{"-f", "\n%M"};
    for (const std::string& word : command)
        arguments << QString::fromStdString(word);
    QProcess process;
    const double seconds = secondsOf([&] {
        process.start("/usr/bin/time", arguments);
        process.waitForFinished(-1);
    });
    require(process.error() != QProcess::FailedToStart,
            "The benchmark needs GNU time, /usr/bin/time.");
    const QByteArray errors = process.readAllStandardError().trimmed();
    require(process.exitCode() == 0, arguments.mid(2).join(' ').toStdString() + " failed:\n" +
                                         errors.right(2000).toStdString());
    return {seconds, errors.split('\n').back().toULongLong() * kKiB,
            process.readAllStandardOutput().toStdString()};
}

Measured runOurs(std::vector<std::string> arguments, const std::string& program) {
    arguments.insert(arguments.begin(),
                     QCoreApplication::applicationDirPath().toStdString() + "/" + program);
    return runProgram(arguments);
}

Measured medianOf(unsigned runs, const std::function<Measured()>& run) {
    return mediansOf(runs, {run}).front();
}

std::vector<Measured> mediansOf(unsigned runs,
                                const std::vector<std::function<Measured()>>& kinds) {
    std::vector<std::vector<Measured>> byKind(kinds.size());
    for (unsigned run = 0; run < std::max(runs, 1U); ++run)
        for (std::size_t kind = 0; kind < kinds.size(); ++kind)
            byKind[kind].push_back(kinds[kind]());
    std::vector<Measured> medians;
    for (std::vector<Measured>& results : byKind) {
        std::ranges::sort(results, {}, &Measured::seconds);
        Measured& median = medians.emplace_back(results[results.size() / 2]);
        median.peakMemory = std::ranges::max(results, {}, &Measured::peakMemory).peakMemory;
        median.spread = (results.back().seconds - results.front().seconds) / median.seconds;
    }
    return medians;
}

} // namespace suffixscope::bench
