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
    if (!index_)
        return;
    const RowRange rows = rows_->rowWindow().selection();
    copyTable(Unit::Row, rows.size(),
              [index = index_, rows, annotator = annotator_](TableFormat format, Job& job,
                                                             const ByteSink& sink) {
                  writeRows(*index,
                            {rows.begin, rows.begin + std::min(rows.size(), kMostCopiedLines)},
                            format, job, sink, annotator);
              });
}

void InspectPage::saveRows() {
    if (!index_)
        return;
    const RowRange rows = rows_->rowWindow().selection();
    saveTable(Unit::Row, rows.size(),
              [index = index_, rows, annotator = annotator_](TableFormat format, Job& job,
                                                             const ByteSink& sink) {
                  writeRows(*index, rows, format, job, sink, annotator);
              });
}

void InspectPage::copyHits(const HitList& list) {
    copyTable(list.unit(), list.matches().count,
              [index = index_, matches = list.matches()](TableFormat format, Job& job,
                                                         const ByteSink& sink) {
                  writeHits(*index, matches, kMostCopiedLines, format, job, sink);
              });
}

void InspectPage::saveHits(const HitList& list) {
    saveTable(list.unit(), list.matches().count,
              [index = index_, matches = list.matches()](TableFormat format, Job& job,
                                                         const ByteSink& sink) {
                  writeHits(*index, matches, kUnlimited, format, job, sink);
              });
}

void InspectPage::copyTable(Unit unit, std::uint64_t count, TableSource table) {
    copying_->start(
        tr("Copying"), kQueryBudget, 1,
        [table = std::move(table)](Job& job) {
            std::string text;
            table(TableFormat::Tabs, job, [&](std::string_view piece) { text += piece; });
            return toQString(text);
        },
        [this, unit, count](const QString& text) {
            QApplication::clipboard()->setText(text);
            if (count > kMostCopiedLines)
                notify(Tone::Warning,
                       tr("Only the first %1 were copied. Save to a file to get all %2.")
                           .arg(quantityText(kMostCopiedLines, unit), countText(count)));
        });
}

void InspectPage::saveTable(Unit unit, std::uint64_t count, TableSource table) {
    const auto save = [this, unit, count, index = index_,
                       table = std::move(table)](const std::filesystem::path& path) {
        saving_->enqueue(
            tr("Saving"), kQueryBudget, 1,
            [index, table, path](Job& job) {
                saveBesideIndex(*index, path,
                                [&](const ByteSink& sink) { table(TableFormat::Csv, job, sink); });
            },
            [this, unit, count, path] {
                notify(Tone::Good,
                       tr("Saved %1 to %2").arg(quantityText(count, unit), displayPath(path)));
            });
    };
    pickOutput(this, tr("Save %1").arg(quantityText(count, unit)),
               unit == Unit::Row ? "rows.csv" : "hits.csv", save);
}

void InspectPage::notify(Tone tone, const QString& sentence) {
    notice_->showMessage(tone, sentence);
    notice_->addDismiss();
}

} // namespace suffixscope::ui
