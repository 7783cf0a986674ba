# A toolchain file: builds for 64-bit Windows on Debian, against the libraries that
# tools/lib/windows.sh has built.

set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)
# The compiler's own libraries go into each program, so that no DLL of theirs is needed.
set(CMAKE_EXE_LINKER_FLAGS_INIT -static)
set(CMAKE_SHARED_LINKER_FLAGS_INIT -static)

get_filename_component(windows_libraries "${CMAKE_CURRENT_LIST_DIR}/../build/windows-libraries" ABSOLUTE)
set(CMAKE_FIND_ROOT_PATH "${windows_libraries}" /usr/x86_64-w64-mingw32)
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
set(ENV{PKG_CONFIG_LIBDIR} "${windows_libraries}/lib/pkgconfig")
set(ZLIB_USE_STATIC_LIBS ON)
set(SFML_STATIC_LIBRARIES ON)

# Every string of ours is UTF-8. GCC 12.2 makes a path into such a string, but reads it back as
# Latin-1, so that a user named José has no folder. Later ones read UTF-8, and this copy of the one
# header makes it do the same.
execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=include/c++/bits/fs_path.h
                OUTPUT_VARIABLE path_header OUTPUT_STRIP_TRAILING_WHITESPACE)
file(READ "${path_header}" path_header)
string(REPLACE "struct _UCvt : std::codecvt<wchar_t, char, std::mbstate_t>"
               "struct _UCvt : std::codecvt_utf8_utf16<wchar_t>" path_header "${path_header}")
file(CONFIGURE OUTPUT "${windows_libraries}/mended/bits/fs_path.h" CONTENT "@path_header@" @ONLY)
set(CMAKE_CXX_FLAGS_INIT "-isystem \"${windows_libraries}/mended\"")
