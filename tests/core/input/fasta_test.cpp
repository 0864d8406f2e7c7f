#include "tests/core/input/prepared.h"
#include "tests/support/suite.h"

using namespace suffixscope;
using namespace suffixscope::test;

class FastaTest : public QObject {
    Q_OBJECT
private slots:
    void givesOneResultHoweverItWasSaved() {
        for (const char* saved :
             {">s1 GATTACA\nACGTTGCA\n>s2\nGGA\n", ">s1 GATTACA\r\nACgt\r\nTGCA\r\n>s2\r\ngga\r\n",
              ">s1\rACGT\rTGCA\r>s2\rGGA", "\xef\xbb\xbf>s1\tx\nA\nC\nGTTGCA\n>s2\nGGA",
              "\n\n>s1\n\nACGT  \n\nTGCA\t\n\n\n>s2 \nGGA\n\n",
              "; old style\n> s1\nACGT TGCA\n;x\n>s2\nGGA\n\x1a",
              ">s1\nACGTTGCA\n\xef\xbb\xbf>s2\nGGA\n"}) {
            const Prepared result = preparedFrom(saved);
            QCOMPARE(result.text, "ACGTTGCA\nGGA");
            QCOMPARE(result.documents, "s1:0-8 s2:9-12 ");
        }
    }

    void keepsEmptyAndNamelessRecords() {
        QCOMPARE(preparedFrom(">a\n>\nAC\n>c").documents, "a:0-0 2:1-3 c:4-4 ");
    }

    void readsProteinsAndAlignments() {
        QCOMPARE(preparedFrom(">sp|P1| x\nMKWVFLSL*\n").text, "MKWVFLSL*");
        QCOMPARE(preparedFrom(">a\nac--gt..\n").text, "AC--GT..");
    }

    void leavesOtherTextsAlone() {
        for (const char* text :
             {"> Are you coming?\n> Tom\n\nYes, at six.\n", "> lunch?\nyes\n",
              ">Is it done?\nThanks\nBob\n", ">>> 1 + 1\n2\n", ">only a header\n"}) {
            const Prepared result = preparedFrom(text);
            QCOMPARE(result.text, text);
            QCOMPARE(result.survey.notes.size(), 1U);
        }
        QCOMPARE(preparedFrom(">s\nacgt\n", InputFormat::Raw).text, ">s\nacgt\n");
    }

    void namesWhatItCannotRead() {
        const char* joined = ">a\r\nACGTACGTACGT\r\nACGTACGTACGT>c\r\nACGT\r\n";
        const Refusal stray = refusalOf([&] { preparedFrom(joined); });
        QVERIFY(stray.says("Line 3") && stray.says("'>'"));
        QCOMPARE(preparedFrom(">a\nA1c", InputFormat::Fasta).text, "A1C");
        QVERIFY(refusalOf([] {
                    preparedFrom("ACGT\n", InputFormat::Fasta);
                }).says("before any header"));
        QVERIFY(refusalOf([] { preparedFrom({"\xff\xfe>\0a\0\n\0A\0C\0", 12}); }).says("UTF-16"));
    }

    void readsLinesAndHeadersLongerThanABlock() {
        const Prepared result = preparedFrom(">a\n" + std::string(200'000, 'g') + "\n>b " +
                                             std::string(200'000, 'c') + "\nT");
        QVERIFY(result.text == std::string(200'000, 'G') + "\nT");
    }

    void findsRecordsInATableOnDisk() {
        const TempFolder folder;
        std::string fasta;
        for (int record = 0; record < 40'000; ++record)
            fasta += ">r" + std::to_string(record) + "\nACGT\n";
        Job job;
        const Manifest manifest = prepareText(
            surveyInputs({folder.write("many.fa", fasta)}, InputFormat::Auto, 32 * kMiB),
            folder.path(), job);
        const File rows(folder / kDocumentsFile);
        const File names(folder / kNamesFile);
        const DocumentTable table(rows, names, manifest.n);
        QCOMPARE(table.size(), 40'000U);
        for (const Position position : {0, 4, 5, 123'456, 199'994, 199'995, 199'998})
            QCOMPARE(table.documentAt(position).name, "r" + std::to_string(position / 5));
    }
};

SUFFIXSCOPE_SUITE(FastaTest, QCoreApplication)
#include "fasta_test.moc"
