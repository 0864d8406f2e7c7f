#pragma once

#include "core/base/error.h"

namespace suffixscope {

enum class IndexProblem {
    NotAnIndex,
    NewerFormat,
    DamagedManifest,
    DamagedFile,  ///< a file is gone, or is not an array and has changed
    WrongSize,    ///< of an array
    ChangedArray, ///< the size is right and the hash is not; verifyIndex() says where
    FailedCheck,
    ChangedText,
    MissingText,
};

/// Why an index cannot be used.
class IndexError : public Error {
public:
    IndexError(IndexProblem problem, const std::string& message)
        : Error(ErrorKind::Refused, message, remedyFor(problem)), problem_(problem) {}

    IndexProblem problem() const { return problem_; }

private:
    static Remedy remedyFor(IndexProblem problem) {
        switch (problem) {
        case IndexProblem::NotAnIndex: return Remedy::ChooseInput;
        case IndexProblem::MissingText: return Remedy::LocateText;
        default: return Remedy::Rebuild;
        }
    }

    IndexProblem problem_;
};

} // namespace suffixscope
