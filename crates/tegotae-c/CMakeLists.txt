cmake_minimum_required(VERSION 3.21)
project(tegotae VERSION 0.1.1 LANGUAGES C)
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(TEGOTAE_LIBRARY_DIR "" CACHE PATH "A folder with ready libraries. If it is set, cargo is not run.")
set(TEGOTAE_CARGO_PROFILE release CACHE STRING "The cargo profile to build with")
set(TEGOTAE_CARGO_TARGET "" CACHE STRING "The Rust target triple. If it is empty, it follows the C compiler.")
set(TEGOTAE_CARGO_TARGET_DIR "${PROJECT_BINARY_DIR}/cargo" CACHE PATH "Where cargo builds")
set(TEGOTAE_CARGO_ARGS "--package;tegotae-c;--lib" CACHE STRING "What cargo builds")
option(TEGOTAE_WORLD_FILES "Build the functions for world files" ON)
option(TEGOTAE_DATA_FILES "Build the functions for definitions in TOML and JSON" ON)
option(TEGOTAE_DROP_UNUSED "Make the linker drop unused code from what links the static library" ON)
string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" standalone)
if(tegotae_repository_IS_TOP_LEVEL)
  set(standalone ON)
endif()
option(TEGOTAE_INSTALL "Install the libraries, the headers and the packages" ${standalone})

include(cmake/tegotaeCargo.cmake)
include(cmake/tegotaeTargets.cmake)

if(TEGOTAE_LIBRARY_DIR)
  set(built "${TEGOTAE_LIBRARY_DIR}")
else()
  find_program(TEGOTAE_CARGO cargo HINTS "$ENV{HOME}/.cargo/bin" "$ENV{USERPROFILE}/.cargo/bin"
    NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  tegotae_cargo_target(rust_target target_args)
  tegotae_feature_args(feature_args)
  set(folder "${TEGOTAE_CARGO_PROFILE}")
  if(folder STREQUAL "dev")
    set(folder debug)
  endif()
  if(rust_target)
    set(folder "${rust_target}/${folder}")
  endif()
  set(built "${TEGOTAE_CARGO_TARGET_DIR}/${folder}")
endif()
set(libraries ${tegotae_static_file} ${tegotae_shared_file} ${tegotae_import_file})
list(TRANSFORM libraries PREPEND "${built}/")

set(static_dir "${built}")
set(strip_command "")
if(TEGOTAE_DROP_UNUSED AND NOT TEGOTAE_LIBRARY_DIR AND TEGOTAE_CARGO_PROFILE STREQUAL "release"
   AND NOT DEFINED ENV{CARGO_PROFILE_RELEASE_DEBUG} AND CMAKE_SYSTEM_NAME STREQUAL "Linux" AND CMAKE_OBJCOPY)
  set(static_dir "${PROJECT_BINARY_DIR}")
  list(APPEND libraries "${static_dir}/${tegotae_static_file}")
  set(strip_command COMMAND "${CMAKE_COMMAND}" "-DOBJCOPY=${CMAKE_OBJCOPY}" "-DFROM=${built}/${tegotae_static_file}"
    "-DTO=${static_dir}/${tegotae_static_file}" -P "${PROJECT_SOURCE_DIR}/cmake/tegotaeStripDebug.cmake")
endif()

tegotae_import("${PROJECT_SOURCE_DIR}/include" "${static_dir}" "${built}" GLOBAL)

if(NOT TEGOTAE_LIBRARY_DIR)
  # It runs at every build, since only cargo knows what is out of date.
  add_custom_target(tegotae_cargo ALL
    COMMAND "${TEGOTAE_CARGO}" build ${TEGOTAE_CARGO_ARGS} ${feature_args} ${target_args}
            --profile "${TEGOTAE_CARGO_PROFILE}" --target-dir "${TEGOTAE_CARGO_TARGET_DIR}"
    ${strip_command}
    BYPRODUCTS ${libraries}
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
    USES_TERMINAL VERBATIM)
  foreach(target static shared tegotae)
    add_dependencies(tegotae::${target} tegotae_cargo)
  endforeach()
endif()

if(TEGOTAE_INSTALL)
  set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/tegotae")
  set(shared_dir "${CMAKE_INSTALL_LIBDIR}")
  if(WIN32)
    set(shared_dir "${CMAKE_INSTALL_BINDIR}")
    install(FILES "${built}/${tegotae_import_file}" TYPE LIB)
  endif()
  install(FILES "${static_dir}/${tegotae_static_file}" TYPE LIB)
  install(PROGRAMS "${built}/${tegotae_shared_file}" DESTINATION "${shared_dir}")
  install(DIRECTORY include/ TYPE INCLUDE)
  install(DIRECTORY csharp DESTINATION "${CMAKE_INSTALL_DATADIR}/tegotae")

  configure_package_config_file(cmake/tegotaeConfig.cmake.in tegotaeConfig.cmake
    INSTALL_DESTINATION "${package_dir}" PATH_VARS CMAKE_INSTALL_INCLUDEDIR CMAKE_INSTALL_LIBDIR shared_dir)
  write_basic_package_version_file(tegotaeConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
  install(FILES cmake/tegotaeTargets.cmake "${PROJECT_BINARY_DIR}/tegotaeConfig.cmake"
    "${PROJECT_BINARY_DIR}/tegotaeConfigVersion.cmake" DESTINATION "${package_dir}")

  # Relative paths, so that an installed folder can be moved.
  file(RELATIVE_PATH pc_includedir "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
  list(TRANSFORM tegotae_system_libraries PREPEND -l OUTPUT_VARIABLE pc_private)
  if(NOT WIN32 OR MINGW)
    list(APPEND pc_private ${tegotae_drop_option})
  endif()
  list(JOIN pc_private " " pc_private)
  configure_file(cmake/tegotae.pc.in tegotae.pc @ONLY)
  install(FILES "${PROJECT_BINARY_DIR}/tegotae.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
endif()
