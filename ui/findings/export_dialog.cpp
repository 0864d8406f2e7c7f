#include "ui/findings/export_dialog.h"

#include "ui/common/banner.h"
#include "ui/common/dialogs.h"
#include "ui/common/settings.h"
#include "ui/common/text.h"
#include "ui/inspect/task_bar.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QComboBox>
#include <QRadioButton>

namespace suffixscope::ui {
namespace {

/// The buttons' ids count from 0, in the order of the enumeration.
QVBoxLayout* radioColumn(QButtonGroup* group, const QString& heading, const QStringList& choices) {
    QVBoxLayout* layout = column({label(heading, TextStyle::Strong)});
    for (int id = 0; id < choices.size(); ++id) {
        auto* choice = new QRadioButton(choices[id]);
        choice->setChecked(id == 0);
        group->addButton(choice, id);
        layout->addWidget(choice);
    }
    layout->addStretch();
    return layout;
}

QString numpyLine(const QString& name, ExportFormat format, unsigned width) {
    if (format == ExportFormat::Numpy)
        return QString(R"(np.load("%1", mmap_mode="r"))").arg(name);
    if (format == ExportFormat::Csv)
        return QString(R"(np.loadtxt("%1", int, delimiter=",", skiprows=1, usecols=1))").arg(name);
    return QString(std::has_single_bit(width)
                       ? R"(np.fromfile("%1", "<u%2"))"
                       : R"(np.fromfile("%1", "u1").reshape(-1, %2) @ 256**np.arange(%2))")
        .arg(name, QString::number(width));
}

} // namespace

ExportDialog::ExportDialog(QWidget* parent, std::shared_ptr<const Index> index)
    : QDialog(parent), index_(std::move(index)), array_(new QButtonGroup(this)),
      format_(new QButtonGroup(this)), width_(new QComboBox),
      sentinel_(new QCheckBox(tr("With the sentinel row"))), size_(label({}, TextStyle::Muted)),
      loading_(paragraph({}, TextStyle::Mono)),
      export_(button(tr("Export…"), ButtonStyle::Primary)), outcome_(new Banner),
      task_(new TaskBar) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Export an Array"));
    width_->setAccessibleName(tr("Bytes an entry"));
    loading_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    loading_->setMinimumHeight(2 * loading_->fontMetrics().lineSpacing());
    loading_->setAlignment(Qt::AlignTop);
    QPushButton* close = button(tr("Close"));
    QVBoxLayout* all = column(
        {label(tr("Export an array"), TextStyle::Heading),
         row({Grow{radioColumn(array_, tr("Array"),
                               {tr("Suffix array"), tr("LCP array"),
                                tr("Burrows–Wheeler transform"), tr("Inverse suffix array")})},
              Grow{radioColumn(format_, tr("Format"),
                               {tr("Raw, little-endian"), tr("NumPy (.npy)"), tr("CSV")})}}),
         row({Grow{width_}, Grow{sentinel_}}),
         card(
             column({label(tr("To load it with NumPy"), TextStyle::Caption), loading_}, space::kXs),
             {}, space::kM),
         outcome_, task_, Stretch{}, row({size_, Stretch{}, close, export_})},
        space::kM, space::kXl);
    all->addStrut(fontMetrics().height() * 30);
    setLayout(all);
    export_->setDefault(true);
    array_->button(int(ExportArray::Lcp))->setEnabled(index_->lcp() != nullptr);

    for (QButtonGroup* group : {array_, format_})
        connect(group, &QButtonGroup::idClicked, this, &ExportDialog::offerWidths);
    connect(sentinel_, &QCheckBox::clicked, this, &ExportDialog::describe);
    connect(width_, &QComboBox::activated, this, &ExportDialog::describe);
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(export_, &QPushButton::clicked, this, [this] {
        pickOutput(this, tr("Export an Array"), toQString(suggestedName()),
                   [this](const std::filesystem::path& path) { exportTo(path); });
    });
    connect(&task_->runner(), &JobRunner::stopped, this, [this] { export_->setEnabled(true); });
    connect(&task_->runner(), &JobRunner::failed, this, [this](const Failure& failure) {
        outcome_->showMessage(Tone::Bad, tr("Nothing was exported"), failure.message);
        adjustSize();
    });
    offerWidths();
}

ExportRequest ExportDialog::request() const {
    return {ExportArray(array_->checkedId()), ExportFormat(format_->checkedId()),
            width_->currentData().toUInt(), sentinel_->isChecked(), Settings::load().scratch};
}

std::string ExportDialog::suggestedName() const {
    constexpr std::array kArrays{"sa", "lcp", "bwt", "isa"};
    constexpr std::array kEndings{".raw", ".npy", ".csv"};
    return std::string(kArrays.at(array_->checkedId())) + kEndings.at(format_->checkedId());
}

void ExportDialog::offerWidths() {
    const ExportRequest chosen = request();
    // How large the LCP values get shows only in reading them; the export says if they do not fit.
    const bool positions =
        chosen.array == ExportArray::SuffixArray || chosen.array == ExportArray::Inverse;
    width_->clear();
    for (unsigned width = 1; width <= 8; ++width)
        if ((chosen.format != ExportFormat::Numpy || std::has_single_bit(width)) &&
            (!positions || width == 8 || index_->size() <= 1ULL << 8 * width))
            width_->addItem(tr("%1 an entry").arg(sizeText(width)), width);
    width_->setCurrentIndex(width_->findData(usualExportWidth(*index_, chosen)));
    width_->setEnabled(chosen.format != ExportFormat::Csv);
    describe();
}

void ExportDialog::describe() {
    const ExportRequest chosen = request();
    const std::uint64_t entries = index_->size() + chosen.sentinel;
    const unsigned width = chosen.width.value_or(0);
    size_->setText(tr("%1 entries").arg(countText(entries)) +
                   (chosen.format == ExportFormat::Csv ? "" : ", " + sizeText(entries * width)));
    loading_->setText(numpyLine(toQString(suggestedName()), chosen.format, width));
}

void ExportDialog::exportTo(const std::filesystem::path& path) {
    outcome_->hide();
    export_->setEnabled(false);
    task_->start(
        tr("Exporting"), Settings::load().budget(), 1,
        [index = index_, request = request(), path](Job& job) {
            job.expect({}, index->size());
            return exportArray(*index, request, path, job);
        },
        [this, path](const ExportResult& result) {
            outcome_->showMessage(
                Tone::Good, tr("Wrote %1, %2").arg(displayName(path), sizeText(result.bytes)),
                result.primaryIndex ? QString(tr("Its primary index is %1. Keep that: it is needed "
                                                 "to undo the transform."))
                                          .arg(*result.primaryIndex)
                                    : tr("In %1").arg(displayPlace(path.parent_path())));
            adjustSize();
        });
}

} // namespace suffixscope::ui
