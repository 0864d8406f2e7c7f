#include "core/base/escape.h"
#include "tests/support/suite.h"

using namespace suffixscope;

class EscapeTest : public QObject {
    Q_OBJECT
private slots:
    void keepsTextAndDisarmsControls() {
        QCOMPARE(escapeBytes(asBytes("é 日本 🙂")), "é 日本 🙂");
        QCOMPARE(escapeBytes(asBytes("a\tb\r\n\\\x1B[2J\x7F")), R"(a\tb\r\n\\\x1B[2J\x7F)");
        QCOMPARE(escapeBytes(asBytes("\xC2\x9B" + encodeCharacter(0x202E))),
                 R"(\xC2\x9B\xE2\x80\xAE)");
        QCOMPARE(escapeMessage("a\\b\n\x1B"), R"(a\b\n\x1B)");
        QCOMPARE(factLine("Text", "a\nVerified"), "Text         a\\nVerified\n");
    }

    void escapesWhatIsNotUtf8() {
        QCOMPARE(escapeBytes(asBytes("яб").first(3)), R"(я\xD0)");
        QCOMPARE(escapeBytes(asBytes("яб").subspan(1)), R"(\x8Fб)");
        QCOMPARE(escapeBytes(asBytes("\xC0\xAF\xED\xA0\x80\xF4\x90\x80\x80")),
                 R"(\xC0\xAF\xED\xA0\x80\xF4\x90\x80\x80)");
    }

    void encodesWhatItDecodes() {
        for (const char32_t code : {0x0, 0x7F, 0x80, 0x7FF, 0x800, 0xFFFF, 0x10000, 0x10FFFF}) {
            const Character character = firstCharacter(asBytes(encodeCharacter(code)));
            QVERIFY(character.valid && character.code == code);
        }
    }

    void cutsBetweenCharacters() {
        QCOMPARE(asText(cutBetweenCharacters(asBytes("a🙂b"), 4)), "a");
        QCOMPARE(asText(cutBetweenCharacters(asBytes("a🙂b"), 5)), "a🙂");
    }
};

SUFFIXSCOPE_SUITE(EscapeTest, QCoreApplication)
#include "escape_test.moc"
