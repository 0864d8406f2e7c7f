#pragma once

#include "core/base/types.h"

#include <QListWidget>

namespace suffixscope::ui {

/// A caption over a line of the text, of which bytes [begin, end) are marked.
struct Snippet {
    QString title;
    QString aside; ///< at the caption's right
    std::string bytes;
    std::size_t begin = 0;
    std::size_t end = 0;
};

/// A short list of snippets.
class SnippetList : public QListWidget {
    Q_OBJECT
public:
    explicit SnippetList(const QString& name);

    void setSnippets(std::vector<Snippet> snippets);
    void setHex(bool hex);

signals:
    /// By the mouse, by a key, or by setCurrentRow().
    void chosen(int item);

protected:
    void focusInEvent(QFocusEvent* event) override;

private:
    class Delegate;

    std::vector<Snippet> snippets_;
    bool hex_ = false;
};

} // namespace suffixscope::ui
