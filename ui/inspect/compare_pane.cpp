#include "ui/inspect/compare_pane.h"

#include "core/base/escape.h"
#include "core/diagnose/describe.h"
#include "core/query/reading.h"
#include "ui/common/text.h"
#include "ui/common/widgets.h"
#include "ui/inspect/aligned_suffixes.h"
#include "ui/inspect/number_field.h"
#include "ui/inspect/wording.h"

namespace suffixscope::ui {
namespace {

struct ComparedRows {
    std::optional<std::array<Position, 2>> positions{};
    std::uint64_t shared = 0;
    QString sentence;
};

ComparedRows compareRowsOf(const Index& index, std::array<Row, 2> rows, Job& job) {
    const std::array positions{index.suffixArray().at(rows[0]), index.suffixArray().at(rows[1])};
    for (const int i : {0, 1})
        if (positions[i] >= index.size())
            return {.sentence = Wording::tr("Row %1 holds %2, which is past the end of the text.")
                                    .arg(countText(rows[i]), toQString(formatEntry(positions[i])))};
    const auto [shared, order] = compareSuffixes(index, positions[0], positions[1], job);
    if (std::is_eq(order))
        return {positions, shared,
                rows[0] == rows[1] ? Wording::tr("This is one row. Select another.")
                                   : Wording::tr("Both rows hold the same suffix.")};

    const int lesser = std::is_gt(order);
    const auto next = [&, at = shared](int i) {
        const std::string byte = readText(index, positions[i] + at, 1);
        return byte.empty() ? Wording::tr("the end of the text") : byteName(byte[0]);
    };
    const QString sentence = rows[lesser] > rows[1 - lesser]
                                 ? Wording::tr("Out of order: after %1, %2 sorts before %3.")
                                 : Wording::tr("They share %1, then %2 sorts before %3.");
    return {positions, shared,
            sentence.arg(quantityText(shared, Unit::Byte), next(lesser), next(1 - lesser))};
}

} // namespace

ComparePane::ComparePane()
    : first_(new NumberField(tr("First row"))), second_(new NumberField(tr("Second row"))),
      pin_(button(tr("Pin"))), outcome_(elidedLabel()), aligned_(new AlignedSuffixes) {
    pin_->setCheckable(true);
    pin_->setToolTip(plainToolTip(tr("Keep the first row while you select others")));
    QToolButton* start = iconButton("first", tr("Start of the suffixes"));
    QToolButton* difference = iconButton("target", tr("First difference"));
    setLayout(
        column({space::kXs,
                row({space::kXs, label(tr("Row"), TextStyle::Muted), first_, pin_,
                     label(tr("and"), TextStyle::Muted), second_, Stretch{}, start, difference},
                    space::kS, space::kXs),
                row({space::kM, Grow{outcome_}, space::kM}), Grow{aligned_}},
               space::kXs));
    setFocusProxy(aligned_);
    connect(first_, &NumberField::entered, this, &ComparePane::pin);
    connect(second_, &NumberField::entered, this, [this](Row row) {
        pin(otherRow());
        emit rowChosen(row);
    });
    connect(pin_, &QPushButton::clicked, this,
            [this](bool on) { pin(on ? std::optional(otherRow()) : std::nullopt); });
    connect(start, &QToolButton::clicked, this, [this] { showOffset(0); });
    connect(difference, &QToolButton::clicked, this, [this] { showOffset(shared_); });
    connect(aligned_, &AlignedSuffixes::offsetRequested, this, &ComparePane::showOffset);
    connect(&worker_, &RequestWorker::failed, this, &ComparePane::failed);
}

void ComparePane::setIndex(SharedIndex index) {
    index_ = index && index->suffixArray().size() > 0 ? std::move(index) : nullptr;
    setEnabled(index_ != nullptr);
    for (NumberField* field : {first_, second_})
        field->setRange(0, index_ ? index_->suffixArray().size() - 1 : 0);
    current_ = 0;
    outcome_->clear();
    aligned_->setStretch({});
    pin({});
}

void ComparePane::setHex(bool hex) {
    aligned_->setHex(hex);
}

void ComparePane::setCurrentRow(Row row) {
    current_ = row;
    compare();
}

void ComparePane::pin(std::optional<Row> row) {
    pinned_ = row;
    pin_->setChecked(row.has_value());
    compare();
}

void ComparePane::showEvent(QShowEvent* /*event*/) {
    compare();
}

Row ComparePane::otherRow() const {
    return std::min(pinned_.value_or(current_ > 0 ? current_ - 1 : 1),
                    index_->suffixArray().size() - 1);
}

void ComparePane::compare() {
    worker_.drop();
    positions_.reset();
    if (!index_ || !isVisible())
        return;
    first_->setNumber(otherRow());
    second_->setNumber(current_);
    outcome_->setText(tr("Comparing…"));
    requestQuery(
        worker_,
        [index = index_, rows = std::array{otherRow(), current_}](Job& job) {
            return compareRowsOf(*index, rows, job);
        },
        [this](const ComparedRows& compared) {
            positions_ = compared.positions;
            shared_ = compared.shared;
            outcome_->setText(compared.sentence);
            if (!positions_)
                aligned_->setStretch({});
            showOffset(otherRow() == current_ ? 0 : shared_);
        });
}

void ComparePane::showOffset(std::uint64_t offset) {
    if (!positions_)
        return;
    offset = std::min(offset, index_->size() - std::ranges::min(*positions_));
    const AlignedSuffixes::Stretch wanted{
        {otherRow(), current_}, shared_, offset, offset - std::min(offset, aligned_->lead())};
    requestQuery(
        worker_,
        [index = index_, positions = *positions_, wanted](Job&) {
            AlignedSuffixes::Stretch stretch = wanted;
            const std::string start =
                readText(*index, positions[0] + stretch.offset, kLongestCharacter - 1);
            if (stretch.offset > 0)
                stretch.offset +=
                    std::ranges::find_if_not(start, continuesCharacter) - start.begin();
            for (const int i : {0, 1})
                stretch.bytes[i] = readText(*index, positions[i] + stretch.offset, 1024);
            return stretch;
        },
        [this](AlignedSuffixes::Stretch stretch) { aligned_->setStretch(std::move(stretch)); });
}

} // namespace suffixscope::ui
