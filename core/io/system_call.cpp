#include "core/io/system_call.h"

#include <fmt/core.h>

#include <system_error>

namespace suffixscope {
namespace {

std::function<Fault(IoOperation, const std::filesystem::path&)> faultHook;

std::string_view verbFor(IoOperation operation) {
    switch (operation) {
    case IoOperation::Open: return "open";
    case IoOperation::Create: return "create";
    case IoOperation::Read: return "read";
    case IoOperation::Rename: return "rename";
    case IoOperation::Remove: return "remove";
    default: return "write";
    }
}

} // namespace

void setFaultHook(std::function<Fault(IoOperation, const std::filesystem::path&)> hook) {
    faultHook = std::move(hook);
}

Fault injectedFault(IoOperation operation, const std::filesystem::path& path) {
    return faultHook ? faultHook(operation, path) : Fault{};
}

Error ioError(IoOperation operation, const std::filesystem::path& path, int error) {
    const auto sentence = [&](std::string_view advice) {
        return fmt::format("Cannot {} {}: {}. {}", verbFor(operation), path.native(),
                           std::generic_category().message(error), advice);
    };
    const bool forbidden = error == EACCES || error == EPERM || error == EROFS;
    if (error == ENOSPC || error == EDQUOT)
        return {ErrorKind::Resource, sentence("Free some disk space and run it again."),
                Remedy::FreeDisk};
    if (operation == IoOperation::Open && forbidden)
        return {ErrorKind::Refused, sentence("Check its permissions."), Remedy::ChooseInput};
    if (operation == IoOperation::Open && (error == ENOENT || error == ENOTDIR))
        return {ErrorKind::Refused, sentence("Check the name."), Remedy::ChooseInput};
    if (forbidden || error == EFBIG || operation == IoOperation::Create)
        return {ErrorKind::Resource, sentence("Choose another place to write to."),
                Remedy::ChooseOutput};
    return {ErrorKind::Resource, sentence("Check the disk and run it again.")};
}

} // namespace suffixscope
