#include "core/input/reader.h"

#include "core/io/system_call.h"
#include "core/job/job.h"

#include <fmt/core.h>

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <algorithm>

namespace suffixscope {
namespace {

/// What the process, the blocks and a decoder's own tables take beside its window.
constexpr std::uint64_t kBesideDecoder = kProcessReserve + kMiB;

} // namespace

InputReader::InputReader(const std::filesystem::path& path, InputKind kind, InputFormat format,
                         std::uint64_t budget, Job* job)
    : path_(path), memoryLimit_(budget - kBesideDecoder), job_(job) {
    if (kind == InputKind::Pipe) {
        // Without O_NONBLOCK, opening a named pipe waits for a writer and cannot be cancelled.
        pipe_.descriptor = systemCall(IoOperation::Open, path, [&](Fault) {
            return path == "-" ? ::fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0)
                               : ::open(path.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC);
        });
    } else {
        size_ = file_.emplace(path).size();
    }
    block_ = readStored();
    if (format != InputFormat::Raw)
        compression_ = detectCompression(block_);
    if (compression_ != nullptr) {
        packed_ = block_;
        block_ = unpack();
    }
}

InputReader::Pipe::~Pipe() {
    if (descriptor >= 0)
        ::close(descriptor);
}

void InputReader::advance() {
    block_ = compression_ != nullptr ? unpack() : readStored();
}

std::size_t InputReader::readPipe() {
    std::size_t filled = 0;
    while (filled < kBlockBytes && !pipe_.ended) {
        if (job_ != nullptr)
            job_->checkIn();
        pollfd waiting{pipe_.descriptor, POLLIN, 0};
        if (::poll(&waiting, 1, 100) <= 0)
            continue;
        const ssize_t moved = systemCall(IoOperation::Read, path_, [&](Fault) {
            return ::read(pipe_.descriptor, storedBlock_->data() + filled, kBlockBytes - filled);
        });
        pipe_.ended = moved == 0;
        filled += moved;
    }
    return filled;
}

Bytes InputReader::readStored() {
    const std::span bytes(storedBlock_->data(),
                          file_ ? std::min(kBlockBytes, size_ - stored_) : readPipe());
    if (file_)
        file_->read(stored_, bytes);
    stored_ += bytes.size();
    hasher_.add(bytes);
    if (job_ != nullptr)
        job_->advance(bytes.size());
    return bytes;
}

Bytes InputReader::unpack() {
    if (job_ != nullptr)
        job_->checkIn();
    std::size_t filled = 0;
    while (filled < kBlockBytes) {
        if (packed_.empty())
            packed_ = readStored();
        if (!decoder_) {
            if (packed_.empty())
                break;
            // Tapes and xz pad with zeros between members.
            packed_ = {std::ranges::find_if(packed_, [](Byte byte) { return byte != 0; }),
                       packed_.end()};
            if (packed_.empty())
                continue;
            decoder_ = compression_->makeDecoder(memoryLimit_);
        }
        Decoder::Step step = decoder_->decode(packed_, std::span(*unpackedBlock_).subspan(filled));
        if (step.fault == nullptr && !step.ended && step.consumed + step.produced == 0)
            step.fault = "it is cut short";
        if (step.fault != nullptr || step.memoryNeeded > 0)
            refuse(step);
        packed_ = packed_.subspan(step.consumed);
        filled += step.produced;
        if (step.ended)
            decoder_.reset();
    }
    return {unpackedBlock_->data(), filled};
}

void InputReader::refuse(const Decoder::Step& step) const {
    const std::string name = path_ == "-" ? "Standard input" : path_.native();
    if (step.memoryNeeded > 0)
        throw Error(ErrorKind::Refused,
                    fmt::format("{} needs {} of memory to decompress ({}). Give a budget of at "
                                "least {}, or decompress it first.",
                                name, formatSize(step.memoryNeeded), compression(),
                                formatBudget(step.memoryNeeded + kBesideDecoder)),
                    Remedy::RaiseBudget);
    throw Error(ErrorKind::Refused,
                fmt::format("{} is a damaged {} file: {}. Get it again, or index its bytes as they "
                            "are (--format bytes).",
                            name, compression(), step.fault),
                Remedy::ChooseInput);
}

} // namespace suffixscope
