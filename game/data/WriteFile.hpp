#pragma once

#include <filesystem>
#include <string_view>
#include <system_error>

namespace anabasis {

/// Turns the error of writing to `path`, if there is one, into a DataError.
void requireWritten(const std::filesystem::path& path, std::error_code error);

/// Replaces a file in one step, so that a kill, a power cut or a failed write, which is a
/// DataError, leaves the old one whole. A device, a pipe or an open stream is written in place.
void writeFile(const std::filesystem::path& path, std::string_view bytes);
/// Like writeFile(), but first creates the missing folders.
void writeFileAndFolders(const std::filesystem::path& path, std::string_view bytes);
/// Like writeFileAndFolders(), but only the user may enter the folders that it creates.
void writeUserFile(const std::filesystem::path& path, std::string_view bytes);

/// Renames an unreadable file to "NAME.unreadable-N", and returns the new path. A failure is a
/// DataError.
std::filesystem::path setAside(const std::filesystem::path& path);
/// Like setAside(), but to "NAME.REASON-N".
std::filesystem::path setAsideAs(const std::filesystem::path& path, std::string_view reason);
/// Whether a file that setAside() renamed from `path` is still there.
bool wasSetAside(const std::filesystem::path& path);

}  // namespace anabasis
