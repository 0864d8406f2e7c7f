#pragma once

#include "core/pipeline/build.h"
#include "ui/start/samples.h"
#include "ui/workers/request_worker.h"

#include <QWidget>

class QVBoxLayout;

namespace suffixscope::ui {

/// The ways in: a drop, a file, an array to check, the lessons, samples, and earlier work.
class StartPage : public QWidget {
    Q_OBJECT
public:
    StartPage();

    /// The index that is being built, which is not to be offered as unfinished; or none.
    void setBuilding(const std::filesystem::path& folder);

signals:
    void fileWanted();
    void checkWanted();
    void learnWanted();
    void sampleWanted(suffixscope::ui::Sample sample);
    void damagedSampleWanted();
    void indexWanted(const std::filesystem::path& folder);
    void resumeWanted(const suffixscope::BuildRequest& request);
    void failed(const suffixscope::ui::Failure& failure);

protected:
    void showEvent(QShowEvent* event) override;

private:
    /// A remembered folder: an index, an unfinished build, or both.
    struct Recent {
        std::filesystem::path folder;
        std::optional<Manifest> manifest{}; ///< empty for a damaged index too
        bool isIndex = false;
        std::optional<UnfinishedBuild> unfinished{};
    };

    void refresh();
    QLayout* makeWaysIn();
    QLayout* makeSamples();
    void showRecent(const std::vector<Recent>& all);
    void addIndex(const Recent& recent);
    void addUnfinished(const std::filesystem::path& folder, const UnfinishedBuild& build);

    std::filesystem::path building_;
    QVBoxLayout* unfinished_;
    QVBoxLayout* recent_;
    RequestWorker reader_;
    RequestWorker discarder_;
};

} // namespace suffixscope::ui
