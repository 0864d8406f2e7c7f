// Copying and saving the Inspect page's rows and hits.
#include "core/index/export.h"
#include "core/query/compare.h"
#include "core/query/table_writer.h"
#include "ui/common/banner.h"
#include "ui/common/dialogs.h"
#include "ui/common/text.h"
#include "ui/inspect/hit_list.h"
#include "ui/inspect/inspect_page.h"
#include "ui/inspect/row_view.h"
#include "ui/inspect/task_bar.h"

#include <QApplication>
#include <QClipboard>

namespace suffixscope::ui {
namespace {

/// The clipboard is held in memory; a file is streamed.
constexpr std::uint64_t kMostCopiedLines = 100'000;

} // namespace

void InspectPage::copyRows() {
    const RowRange rows = rows_->rowWindow().selection();
    copyTable("row", rows.size(),
              [index = index_, rows, annotator = annotator_](TableFormat format, Job& job,
                                                             const TextSink& sink) {
                  writeRows(*index,
                            {rows.begin, rows.begin + std::min(rows.size(), kMostCopiedLines)},
                            format, job, sink, annotator);
              });
}

void InspectPage::saveRows() {
    const RowRange rows = rows_->rowWindow().selection();
    saveTable("row", rows.size(),
              [index = index_, rows, annotator = annotator_](TableFormat format, Job& job,
                                                             const TextSink& sink) {
                  writeRows(*index, rows, format, job, sink, annotator);
              });
}

void InspectPage::copyHits(const HitList& list) {
    copyTable("hit", list.matches().count,
              [index = index_, matches = list.matches()](TableFormat format, Job& job,
                                                         const TextSink& sink) {
                  writeHits(*index, matches, kMostCopiedLines, format, job, sink);
              });
}

void InspectPage::saveHits(const HitList& list) {
    saveTable("hit", list.matches().count,
              [index = index_, matches = list.matches()](TableFormat format, Job& job,
                                                         const TextSink& sink) {
                  writeHits(*index, matches, kUnlimited, format, job, sink);
              });
}

void InspectPage::copyTable(const QString& noun, std::uint64_t count, TableSource table) {
    output_->start(
        "Copying", kQueryBudget, 1,
        [table = std::move(table)](Job& job) {
            std::string text;
            table(TableFormat::Tabs, job, [&](std::string_view piece) { text += piece; });
            return toQString(text);
        },
        [this, noun, count](const QString& text) {
            QApplication::clipboard()->setText(text);
            if (count > kMostCopiedLines)
                notify(Tone::Warning,
                       QString("Only the first %1 were copied. Save to a file to get all %2.")
                           .arg(quantityText(kMostCopiedLines, noun), countText(count)));
        });
}

void InspectPage::saveTable(const QString& noun, std::uint64_t count, TableSource table) {
    const auto save = [this, noun, count, index = index_,
                       table = std::move(table)](const std::filesystem::path& path) {
        output_->start(
            "Saving", kQueryBudget, 1,
            [index, table, path](Job& job) {
                saveBesideIndex(*index, path,
                                [&](const TextSink& sink) { table(TableFormat::Csv, job, sink); });
            },
            [this, noun, count, path] {
                notify(Tone::Good,
                       QString("Saved %1 to %2").arg(quantityText(count, noun), displayPath(path)));
            });
    };
    pickOutput(this, "Save " + quantityText(count, noun), noun + "s.csv", save);
}

void InspectPage::notify(Tone tone, const QString& sentence) {
    notice_->showMessage(tone, sentence);
    notice_->addDismiss();
}

} // namespace suffixscope::ui
