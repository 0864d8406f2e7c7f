#pragma once

#include "core/diagnose/layout.h"

namespace suffixscope {

// The layouts themselves. layout.cpp chooses among them.

using SharedFile = std::shared_ptr<const File>;

/// One way to read a binary file.
struct Reading {
    StoredArray array;
    unsigned width = 0;             ///< bytes an entry; 0 where bit-packed
    bool hasHeader = false;         ///< which gives the number of rows
    std::uint64_t claimedBytes = 0; ///< where that header claims more than the file holds
};

/// The files of a folder that share a name but for its number, in numeric order; empty where it
/// has none. Throws Error where a number is left out.
std::vector<std::filesystem::path> numberedParts(const std::filesystem::path& folder);

/// Little-endian entries of every width, over one file or several parts.
std::vector<Reading> headerlessReadings(const std::vector<std::filesystem::path>& parts);
/// CaPS-SA's and sdsl's layouts, where the header suits the file or a text of n bytes.
std::vector<Reading> headerReadings(const SharedFile& file, std::uint64_t n);

bool isNumpy(const File& file);
/// Throws Error unless it is a whole, one-dimensional array of integers.
StoredArray openNumpy(const SharedFile& file);

/// Whether the file starts like text that people can read.
bool isPlainText(const File& file);
/// Whether it also starts like a list of numbers.
bool isMostlyNumbers(const File& file);
/// Scans the file once. Throws Error, naming the line, at anything but numbers below a heading.
/// `n` tells a table of columns from a list with several numbers a line.
StoredArray openDecimal(const SharedFile& file, std::uint64_t n, Job& job);

[[noreturn]] void refuseClaim(const File& file, std::string_view layout, std::string_view claim);

std::uint64_t reverseBytes(std::uint64_t value, unsigned width);
std::uint64_t extendSign(std::uint64_t value, unsigned bits);
constexpr std::uint64_t lowBits(std::uint64_t value, unsigned bits) {
    return bits >= 64 ? value : value & ((1ULL << bits) - 1);
}

} // namespace suffixscope
