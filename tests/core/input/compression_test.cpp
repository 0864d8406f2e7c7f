#include "tests/core/input/prepared.h"
#include "tests/support/suite.h"

#include <QProcess>
#include <QRegularExpression>

using namespace suffixscope;
using namespace suffixscope::test;

class CompressionTest : public QObject {
    Q_OBJECT

    static std::string packed(const QString& command, std::string_view text) {
        QProcess tool;
        tool.startCommand(command);
        tool.write(text.data(), static_cast<qint64>(text.size()));
        tool.closeWriteChannel();
        tool.waitForFinished();
        return tool.readAllStandardOutput().toStdString();
    }

    static void addTools() {
        QTest::addColumn<QString>("tool");
        for (const char* tool : {"gzip", "xz", "zstd", "bzip2"})
            QTest::newRow(tool) << tool;
    }

private slots:
    void unpacksEveryMember_data() { addTools(); }
    void unpacksEveryMember() {
        const QFETCH(QString, tool);
        std::mt19937_64 random(1);
        const std::string text = randomText(random, 2 * 65536, allByteValues());
        const std::string file =
            packed(tool, text) + packed(tool, "") + packed(tool, "tail") + std::string(8, '\0');
        const Prepared result = preparedFrom(file);
        QVERIFY(result.text == text + "tail");
        QCOMPARE(result.survey.n, result.manifest.n);
        QCOMPARE(result.manifest.preparation.compression, tool.toStdString());
        QVERIFY(preparedFrom(file, InputFormat::Raw).text == file);
        QCOMPARE(preparedFrom(packed(tool, ">s\nacgt\n")).text, "ACGT");
    }

    void noDamageGoesUnnoticed_data() { addTools(); }
    void noDamageGoesUnnoticed() {
        const QFETCH(QString, tool);
        const std::string text = fibonacciWord(500);
        const std::string file = packed(tool, text);
        constexpr std::size_t kMagicBytes = 10;
        QVERIFY(file.size() > kMagicBytes);
        for (std::size_t at = kMagicBytes; at < file.size(); ++at) {
            QVERIFY(refusalOf([&] { preparedFrom(file.substr(0, at)); }).says("cut short"));
            std::string flipped = file;
            flipped[at] ^= 0x10;
            std::string unpacked;
            const Refusal refusal = refusalOf([&] { unpacked = preparedFrom(flipped).text; });
            QVERIFY(refusal.says("damaged") || unpacked == text); // some bits are padding
        }
        QVERIFY(
            refusalOf([&] { preparedFrom(file + "and then some other bytes"); }).says("damaged"));
    }

    void namesTheBudgetThatADecoderNeeds() {
        for (const char* command : {"xz --lzma2=dict=32MiB,mf=hc3", "zstd --zstd=wlog=25"}) {
            const std::string file = packed(command, "banana");
            const Refusal refusal = refusalOf([&] { preparedFrom(file); });
            QCOMPARE(refusal.remedy, Remedy::RaiseBudget);
            const QString named =
                QRegularExpression("least (\\d+M)").match(refusal.message.c_str()).captured(1);
            QCOMPARE(preparedFrom(file, InputFormat::Auto, parseSize(named.toStdString())).text,
                     "banana");
        }
    }

    void refusesAnOverlongTextBeforeWritingIt() {
        const TempFolder folder;
        const auto file = folder.write("zeros", packed("zstd", std::string(16 * kMiB, '\0')));
        const auto admit = [](std::uint64_t length) {
            if (length > 2 * kMiB)
                throw Error(ErrorKind::Resource, "too long");
        };
        Job job;
        const InputSurvey survey = surveyInputs({file}, InputFormat::Auto, 32 * kMiB);
        QVERIFY(
            refusalOf([&] { prepareText(survey, folder.path(), job, admit); }).says("too long"));
        QVERIFY(!std::filesystem::exists(folder / kTextFile));
    }

    void takesATextThatOnlyStartsLikeBzip2() {
        QCOMPARE(preparedFrom("BZh9 is its mark").text, "BZh9 is its mark");
    }
};

SUFFIXSCOPE_SUITE(CompressionTest, QCoreApplication)
#include "compression_test.moc"
