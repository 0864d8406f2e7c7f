#pragma once

#include "core/query/search.h"
#include "ui/inspect/query_request.h"
#include "ui/inspect/wording.h"

#include <QWidget>

class QLabel;
class QToolButton;

namespace suffixscope::ui {

class SnippetList;

/// The hits of a search, or the places of a repeat, in text order, a page at a time.
class HitList : public QWidget {
    Q_OBJECT
public:
    /// Of hits or of places.
    explicit HitList(Unit unit);

    void setIndex(SharedIndex index);
    void setHex(bool hex);
    void setMatches(Matches matches);
    Unit unit() const { return unit_; }
    const Matches& matches() const { return matches_; }
    /// Chooses the next or the previous hit, turning the page where needed.
    void step(bool forward);

signals:
    /// `ordinal` counts from 0.
    void hitChosen(suffixscope::Position position, std::uint64_t ordinal);
    void copyRequested();
    void saveRequested();
    void failed(const suffixscope::ui::Failure& failure);

private:
    void loadPage(std::size_t page, std::optional<int> chosenItem = {});
    bool hasNextPage() const;
    void updateControls();

    Unit unit_;
    SharedIndex index_;
    Matches matches_;
    std::vector<Position> pageStarts_;
    std::size_t page_ = 0;
    std::vector<Hit> hits_;
    QLabel* hint_;
    QLabel* range_;
    QToolButton* earlier_;
    QToolButton* later_;
    QWidget* controls_;
    SnippetList* list_;
    RequestWorker worker_;
};

} // namespace suffixscope::ui
