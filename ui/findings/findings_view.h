#pragma once

#include "core/diagnose/damage.h"
#include "core/diagnose/findings.h"
#include "core/pipeline/diagnosis.h"
#include "ui/inspect/query_request.h"

class QAction;

namespace suffixscope::ui {

class FindingsPanel;
class InspectPage;
class TaskBar;

/// All that the Inspect page shows and offers about right and wrong: the verdict and its cause,
/// the findings in the list, rows and overview, the report, damaging a copy, and exporting.
class FindingsView : public QObject {
    Q_OBJECT
public:
    /// The page owns it.
    explicit FindingsView(InspectPage* page);

    /// Shows arrays that were checked in place.
    void showChecked(const SharedIndex& index, const CheckRequest& request);
    /// Checks a copy of the shown arrays with a fault planted in it, and shows that.
    void damageCopy(Damage damage);
    void saveReport(const std::filesystem::path& path);

signals:
    /// The right array for the text of this index, which failed its check.
    void buildWanted(const suffixscope::Index& index);
    void openWanted(const std::filesystem::path& folder);
    void noticed(const QString& title, const QString& detail);
    void failed(const suffixscope::ui::Failure& failure);

private:
    void addActions();
    void present();
    void presentFailure(const Index& index, const Verdict& verdict);
    void markFindings(const SharedIndex& index);
    void showFinding(const Finding& finding);
    void keepAsIndex();

    InspectPage* page_;
    FindingsPanel* panel_;
    TaskBar* damaging_;
    TaskBar* saving_;
    QAction* damage_ = nullptr;
    QAction* damageLcp_ = nullptr;
    QAction* export_ = nullptr;
    CheckRequest lastChecked_;
    std::weak_ptr<const Index> keeping_;
    std::weak_ptr<const Index> damaged_;
    SharedIndex undamaged_; ///< while its damaged copy is shown
    RequestWorker marker_;
};

/// Writes damaged copies of right arrays into the data folder, and checks them there.
SharedIndex checkDamagedCopy(CheckRequest request, const DamagedArrays& arrays, Job& job);

} // namespace suffixscope::ui
