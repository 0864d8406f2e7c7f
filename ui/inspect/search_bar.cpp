#include "ui/inspect/search_bar.h"

#include "ui/inspect/commands.h"
#include "ui/inspect/wording.h"

#include <QApplication>
#include <QLineEdit>

namespace suffixscope::ui {

SearchBar::SearchBar() : field_(new QLineEdit), status_(label({}, TextStyle::Muted)) {
    field_->setAccessibleName(tr("Search"));
    field_->setClearButtonEnabled(true);
    field_->addAction(icon("search"), QLineEdit::LeadingPosition);
    status_->setAccessibleName(tr("Hit count"));
    const auto option = [this](const QString& face, const QString& text, QKeyCombination keys) {
        return toggleButton(addCommand(this, text, keys, [this] { find(); }), face);
    };
    matchCase_ = option("Aa", tr("Match case"), Qt::ALT | Qt::Key_C);
    matchCase_->defaultAction()->setChecked(true);
    hex_ = option("0x", tr("Search in hex"), Qt::ALT | Qt::Key_X);
    bothStrands_ =
        option(tr("± strands"), tr("Include the reverse complement"), Qt::ALT | Qt::Key_R);
    addCommand(this, tr("Search"), QKeySequence::Find, [this] { startTyping(); });
    steps_ = {addCommand(this, tr("Previous hit"), Qt::SHIFT | Qt::Key_F3,
                         [this] { emit stepRequested(false); }),
              addCommand(this, tr("Next hit"), Qt::Key_F3, [this] { emit stepRequested(true); })};
    setLayout(row({Grow{field_}, space::kXs, matchCase_, hex_, bothStrands_, space::kXs, status_,
                   commandButton(steps_[0], "up"), commandButton(steps_[1], "down")},
                  2));
    status_->setMinimumWidth(status_->fontMetrics().horizontalAdvance("000,000 hits"));
    status_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);

    connect(field_, &QLineEdit::textChanged, this, &SearchBar::find);
    connect(field_, &QLineEdit::returnPressed, this, [this] {
        emit stepRequested(!QApplication::keyboardModifiers().testFlag(Qt::ShiftModifier));
    });
}

void SearchBar::setIndex(SharedIndex index, bool nucleotides) {
    const bool sameText = index && index_ && index->folder() == index_->folder();
    index_ = std::move(index);
    const bool fasta = index_ && index_->isFasta();
    setEnabled(index_ && !index_->manifest().failedCheck());
    matchCase_->setVisible(!fasta);
    bothStrands_->setVisible(nucleotides);
    bothStrands_->defaultAction()->setEnabled(nucleotides);
    if (!sameText || !isEnabled())
        field_->clear();
    find();
}

void SearchBar::startTyping() {
    field_->setFocus(Qt::ShortcutFocusReason);
    field_->selectAll();
}

void SearchBar::showOrdinal(std::uint64_t ordinal) {
    status_->setText(tr("%1 of %2").arg(countText(ordinal + 1), countText(count_)));
}

void SearchBar::find() {
    worker_.drop();
    const SearchOptions options{.hex = hex_->isChecked(),
                                .ignoreCase = !matchCase_->isChecked(),
                                .reverseComplement =
                                    bothStrands_->isEnabled() && bothStrands_->isChecked()};
    field_->setPlaceholderText(!isEnabled()  ? tr("Search needs an array that is right")
                               : options.hex ? tr("Search for bytes, such as 7F 45 4C 46")
                                             : tr("Search the text"));
    if (!index_ || field_->text().isEmpty())
        return conclude({}, {});
    Pattern pattern;
    try {
        pattern = parsePattern(field_->text().toStdString(), options, index_->isFasta());
    } catch (const Error& error) {
        return conclude({}, options.hex ? tr("Two hex digits a byte") : tr("Not nucleotides"),
                        toFailure(error).message);
    }
    status_->setText(tr("Searching…"));
    requestQuery(
        worker_, [index = index_, pattern](Job& job) { return search(*index, pattern, job); },
        [this](const Matches& matches) {
            conclude(matches,
                     matches.count == 0 ? tr("No hits") : quantityText(matches.count, Unit::Hit));
        },
        [this](const Failure& failure) {
            conclude({}, tr("Failed"), failure.message);
            emit failed(failure);
        });
}

void SearchBar::conclude(const Matches& matches, const QString& status, const QString& fault) {
    count_ = matches.count;
    status_->setText(status);
    field_->setToolTip(fault.isEmpty() ? fault : plainToolTip(fault));
    setStyleProperty(field_, "invalid", !fault.isEmpty());
    for (QAction* step : steps_)
        step->setEnabled(count_ > 0);
    emit found(matches);
}

} // namespace suffixscope::ui
