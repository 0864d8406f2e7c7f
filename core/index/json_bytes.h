#pragma once

#include <nlohmann/json.hpp>

namespace suffixscope {

// JSON strings must be UTF-8, and file names need not be: those become arrays of byte values.

inline nlohmann::ordered_json bytesToJson(const std::string& bytes) {
    nlohmann::ordered_json text = bytes;
    try {
        text.dump();
        return text;
    } catch (const nlohmann::json::type_error&) {
        return std::vector<unsigned char>(bytes.begin(), bytes.end());
    }
}

inline std::string bytesFromJson(const nlohmann::ordered_json& value) {
    if (value.is_string())
        return value;
    const std::vector<unsigned char> bytes = value;
    return {bytes.begin(), bytes.end()};
}

} // namespace suffixscope
