# The names that cargo gives the libraries, and the targets for them. Both the build and the installed package use it.
set(tegotae_static_file libtegotae_c.a)
set(tegotae_import_file "")
if(WIN32)
  set(tegotae_shared_file tegotae_c.dll)
  set(tegotae_system_libraries kernel32 advapi32 bcrypt ntdll userenv ws2_32 dbghelp)
  if(MINGW)
    set(tegotae_import_file libtegotae_c.dll.a)
  else()
    set(tegotae_static_file tegotae_c.lib)
    set(tegotae_import_file tegotae_c.dll.lib)
  endif()
elseif(APPLE)
  set(tegotae_shared_file libtegotae_c.dylib)
  set(tegotae_system_libraries iconv m)
else()
  set(tegotae_shared_file libtegotae_c.so)
  set(tegotae_system_libraries pthread dl m)
  if(ANDROID)
    set(tegotae_system_libraries dl log unwind m)
  endif()
endif()

# A linker takes whole object files from an archive, and Rust's are large. This drops the functions that nothing calls.
set(tegotae_drop_option "")
if(NOT DEFINED TEGOTAE_DROP_UNUSED OR TEGOTAE_DROP_UNUSED)
  if(WIN32 AND NOT MINGW)
    # CMake links Debug and RelWithDebInfo incrementally, which /OPT:REF would end with a warning.
    set(tegotae_drop_option "$<$<CONFIG:Release,MinSizeRel>:LINKER:/OPT:REF>")
  elseif(APPLE)
    set(tegotae_drop_option -Wl,-dead_strip)
  elseif(MINGW OR CMAKE_SYSTEM_NAME MATCHES "Linux|Android|BSD")
    set(tegotae_drop_option -Wl,--gc-sections)
  endif()
endif()

function(tegotae_import include_dir library_dir shared_dir)
  add_library(tegotae::static STATIC IMPORTED ${ARGN})
  set_target_properties(tegotae::static PROPERTIES
    IMPORTED_LOCATION "${library_dir}/${tegotae_static_file}"
    INTERFACE_INCLUDE_DIRECTORIES "${include_dir}"
    INTERFACE_LINK_OPTIONS "${tegotae_drop_option}"
    INTERFACE_LINK_LIBRARIES "${tegotae_system_libraries}")

  add_library(tegotae::shared SHARED IMPORTED ${ARGN})
  set_target_properties(tegotae::shared PROPERTIES
    IMPORTED_LOCATION "${shared_dir}/${tegotae_shared_file}"
    INTERFACE_INCLUDE_DIRECTORIES "${include_dir}")
  if(WIN32)
    set_target_properties(tegotae::shared PROPERTIES IMPORTED_IMPLIB "${library_dir}/${tegotae_import_file}")
  elseif(APPLE)
    set_target_properties(tegotae::shared PROPERTIES IMPORTED_SONAME "@rpath/${tegotae_shared_file}")
  else()
    set_target_properties(tegotae::shared PROPERTIES IMPORTED_SONAME "${tegotae_shared_file}")
  endif()

  add_library(tegotae::tegotae INTERFACE IMPORTED ${ARGN})
  if(BUILD_SHARED_LIBS)
    target_link_libraries(tegotae::tegotae INTERFACE tegotae::shared)
  else()
    target_link_libraries(tegotae::tegotae INTERFACE tegotae::static)
  endif()
endfunction()
