#include "core/pipeline/checkpoint.h"

#include "core/index/draft.h"
#include "core/index/index_error.h"
#include "core/index/json_bytes.h"

namespace suffixscope {
namespace {

using Json = nlohmann::ordered_json;

void visitCheckpoint(auto& checkpoint, auto field) {
    auto& request = checkpoint.request;
    field("temp", request.temp);
    field("given_budget", request.budget);
    field("threads", request.threads);
    field("chunk_size", request.chunkSize);
    field("width", request.width);
    field("sorter", request.sorter);
    field("format", request.format);
    field("lcp", request.lcp);
    field("verify", request.verify);
    field("cross_check", request.crossCheck);
    field("force", request.force);
    field("budget", checkpoint.budget);
    field("layout", checkpoint.layout);
    field("suffix_array_written", checkpoint.suffixArrayWritten);
}

} // namespace

std::string formatCheckpoint(const Checkpoint& checkpoint) {
    Json object;
    visitCheckpoint(checkpoint, [&]<typename Value>(const char* name, const Value& value) {
        if constexpr (std::is_same_v<Value, std::filesystem::path>)
            object[name] = bytesToJson(value);
        else if constexpr (requires { value.has_value(); })
            object[name] = value ? Json(*value) : Json();
        else
            object[name] = value;
    });
    object["manifest"] = formatManifest(checkpoint.manifest, checkpoint.request.output);
    return object.dump();
}

std::optional<Checkpoint> loadCheckpoint(const std::filesystem::path& output) {
    const std::string text = readCheckpoint(output);
    if (text.empty())
        return std::nullopt;
    try {
        const Json object = Json::parse(text);
        Checkpoint checkpoint{.request = {.inputs = {}, .output = output}};
        visitCheckpoint(checkpoint, [&]<typename Value>(const char* name, Value& value) {
            const Json& stored = object.at(name);
            if constexpr (std::is_same_v<Value, std::filesystem::path>)
                value = bytesFromJson(stored);
            else if constexpr (requires { value.has_value(); })
                value = stored.is_null() ? Value() : stored.get<typename Value::value_type>();
            else
                stored.get_to(value);
        });
        checkpoint.manifest = parseManifest(object.at("manifest").get<std::string>(), output);
        for (const InputRecord& input : checkpoint.manifest.inputs)
            checkpoint.request.inputs.push_back(input.path);
        return checkpoint;
    } catch (const Json::exception&) {
    } catch (const IndexError&) {
    }
    return std::nullopt;
}

} // namespace suffixscope
