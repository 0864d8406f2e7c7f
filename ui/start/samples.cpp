#include "ui/start/samples.h"

#include "core/base/sizes.h"
#include "ui/common/paths.h"

#include <QFile>

#include <random>

namespace suffixscope::ui {
namespace {

// The generator's raw output is the same everywhere; that of the standard distributions is not.
using SampleRandom = std::mt19937_64;

QByteArray storyText() {
    QFile file(":/samples/lighthouse.txt");
    file.open(QIODevice::ReadOnly);
    return file.readAll();
}

std::string randomBases(SampleRandom& random, std::size_t length) {
    std::string bases(length, 'A');
    for (char& base : bases)
        base = "AAACCGGTTT"[random() % 10];
    return bases;
}

/// Random bases, strewn with mutated copies of one element and with short tandem repeats.
std::string genomeText() {
    constexpr std::size_t kLineLength = 70;
    SampleRandom random(1);
    const std::string element = randomBases(random, 300);
    const std::string gene = "ATGGATTACA" + randomBases(random, 2400) + "TAA";
    std::string fasta;
    for (int record = 1; record <= 4; ++record) {
        std::string bases;
        for (int piece = 0; piece < 250 - 40 * record; ++piece) {
            std::string copy = element;
            for (int mutation = 0; mutation < 12; ++mutation)
                copy.replace(random() % copy.size(), 1, std::string(1, "ACGT"[mutation % 4]));
            bases += randomBases(random, 500 + random() % 3000) + (piece == 40 ? gene : copy);
            for (std::uint64_t units = piece % 9 == 0 ? random() % 30 : 0; units > 0; --units)
                bases += "CAG";
        }
        fasta += ">chr" + std::to_string(record) + " made-up sequence\n";
        for (std::size_t at = 0; at < bases.size(); at += kLineLength)
            fasta += bases.substr(at, kLineLength) + '\n';
    }
    return fasta;
}

/// The story's words in random order, over and over, with more of them changed at each turn.
std::string draftsText() {
    SampleRandom random(2);
    const QByteArrayList words = storyText().simplified().split(' ');
    const auto anyWord = [&] { return words[static_cast<qsizetype>(random() % words.size())]; };
    QByteArrayList draft;
    while (draft.size() < 200'000)
        draft << anyWord();
    std::string text;
    for (int number = 1; text.size() < 30 * kMiB; ++number) {
        text += "Draft " + std::to_string(number) + '\n';
        text += draft.join(' ').replace(". ", ".\n").toStdString() + "\n\n";
        for (int edit = 0; edit < 6 * number * number; ++edit) {
            const auto place = static_cast<qsizetype>(random() % draft.size());
            draft[place] = anyWord();
        }
    }
    return text;
}

} // namespace

std::filesystem::path sampleFile(Sample sample) {
    switch (sample) {
    case Sample::Genome: return keepInDataFolder("genome.fa", genomeText());
    case Sample::Drafts: return keepInDataFolder("drafts.txt", draftsText());
    default: return keepInDataFolder("lighthouse.txt", storyText().toStdString());
    }
}

} // namespace suffixscope::ui
