#pragma once

#include "ui/learn/slide.h"

// Slides as files, 16:9, in the theme's colours. A file appears whole or not at all, and a failure
// throws Error.
namespace suffixscope::ui {

enum class PictureFormat { Png, Svg };

/// With options.whole, the picture is as high as its tables need.
void saveStep(const trace::Replay& replay, const SlideOptions& options, PictureFormat format,
              const QString& path);

struct DeckOptions {
    bool code = true;
    bool keySteps = false;  ///< only the first and last step of each phase
    bool questions = false; ///< a page with its question before each step that has one
};

/// A PDF with a page for each step. `goOn` is told each step's index; false abandons the file.
void saveDeck(const trace::Trace& trace, const DeckOptions& options, const QString& path,
              const std::function<bool(std::size_t step)>& goOn);

} // namespace suffixscope::ui
