// The benchmark; docs/performance.md explains its parts.

#include "core/base/sizes.h"
#include "tests/bench/inputs.h"
#include "tests/bench/measure.h"
#include "tests/bench/sections.h"

#include <QCommandLineParser>
#include <QDir>
#include <QTemporaryDir>

#include <fmt/core.h>

using namespace suffixscope;

namespace {

const char* const kAllParts =
    "reference,verify,lcp,kasai,memory,serial,library,window,queries,builders,cases";

void runBenchmark(const QCommandLineParser& parser) {
    const QTemporaryDir work(parser.value("work") + "/suffixscope-bench-XXXXXX");
    bench::require(work.isValid(), QString("Cannot work in %1: %2")
                                       .arg(parser.value("work"), work.errorString())
                                       .toStdString());
    bench::Options options;
    options.work = std::filesystem::absolute(work.path().toStdString());
    options.runs = parser.value("runs").toUInt();
    if (parser.isSet("memory"))
        options.budget = parseSize(parser.value("memory").toStdString());
    for (const QString& part : (parser.value("parts") == "all" ? kAllParts : parser.value("parts"))
                                   .split(',', Qt::SkipEmptyParts)) {
        bench::require(QString(kAllParts).split(',').contains(part),
                       "There is no part " + part.toStdString() + ".");
        options.parts.insert(part.toStdString());
    }
    for (const QString& peer : parser.values("peer"))
        options.peers.push_back(peer.toStdString());

    QStringList inputs = parser.positionalArguments();
    if (inputs.empty() && !parser.isSet("parts"))
        inputs = {"acgt:64M", "random:64M", "fibonacci:64M", "run:64M"};
    for (const QString& input : inputs)
        bench::measureInput(input.toStdString(), options);
    if (options.wants("builders"))
        bench::measureBuilders();
    if (options.wants("cases"))
        bench::measureLargeCases(options);
}

} // namespace

int main(int argc, char** argv) { // NOLINT(bugprone-exception-escape): only printing could throw
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.setApplicationDescription("Times SuffixScope against D, one libdivsufsort call on the "
                                     "whole text in memory, and checks every result.");
    parser.addHelpOption();
    parser.addPositionalArgument(
        "INPUT...", QString::fromStdString(fmt::format(
                        "A file, FILE:SIZE for its start, or KIND:SIZE with a kind of {}.",
                        bench::kInputKinds)));
    parser.addOptions(
        {{{"m", "memory"},
          "The budget; by default a quarter of each input, and at least 32M.",
          "SIZE"},
         {"runs", "Report the median of so many runs of ours.", "N", "1"},
         {"parts", QString("What to measure beside the build: all, or some of ") + kAllParts + ".",
          "LIST", "reference,verify,lcp"},
         {"peer", "A shell command that sorts $TEXT into $SA within $BUDGET bytes.",
          "NAME=COMMAND"},
         {"work", "Where inputs and indexes are made.", "FOLDER", QDir::tempPath()}});
    parser.process(application);
    try {
        runBenchmark(parser);
    } catch (const std::exception& error) {
        fmt::print(stderr, "{}\n", error.what());
        return 1;
    }
}
