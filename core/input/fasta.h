#pragma once

#include "core/base/types.h"

#include <string>

namespace suffixscope {

/// Takes a text, document by document.
class DocumentSink {
public:
    virtual ~DocumentSink() = default;
    virtual void beginDocument(std::string_view name) = 0;
    virtual void append(Bytes text) = 0;
};

enum class FastaLook {
    No,
    Doubtful, ///< starts with '>', but what follows is no sequence: a quoted mail, say
    Utf16,
    Yes,
};

/// Goes by a file's first bytes.
FastaLook looksLikeFasta(Bytes head);

/// Turns FASTA into documents: a header's first word is the name; comments, line ends, blanks and
/// byte-order marks go; letters are upper-cased. Throws Error, naming the line, for a sequence
/// before any header and, unless `lenient`, for a character that belongs in no sequence.
class FastaParser {
public:
    /// Borrows the sink.
    FastaParser(std::string fileName, bool lenient, DocumentSink& sink);
    void feed(Bytes bytes);
    void finish();

private:
    enum class State { LineStart, Name, Ignored, Sequence };

    std::size_t takeSequence(Bytes bytes);
    void takeOther(Byte byte);
    [[noreturn]] void refuse(std::string_view reason) const;

    std::string fileName_;
    bool lenient_;
    DocumentSink* sink_;
    State state_ = State::LineStart;
    std::string name_;
    std::uint64_t records_ = 0;
    std::uint64_t line_ = 1;
    Byte previous_ = 0;
};

} // namespace suffixscope
