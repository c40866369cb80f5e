cmake_minimum_required(VERSION 3.21)
project(tegotae VERSION 0.1.0 LANGUAGES C)
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(TEGOTAE_LIBRARY_DIR "" CACHE PATH "A folder with ready libraries. If it is set, cargo is not run.")
set(TEGOTAE_CARGO_PROFILE release CACHE STRING "The cargo profile to build with")
set(TEGOTAE_CARGO_TARGET "" CACHE STRING "The Rust target triple, for cross-compiling")
set(TEGOTAE_CARGO_TARGET_DIR "${PROJECT_BINARY_DIR}/cargo" CACHE PATH "Where cargo builds")
set(TEGOTAE_CARGO_ARGS "--package;tegotae-c;--lib" CACHE STRING "What cargo builds")
string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" standalone)
if(tegotae_repository_IS_TOP_LEVEL)
  set(standalone ON)
endif()
option(TEGOTAE_INSTALL "Install the libraries, the headers and the packages" ${standalone})

include(cmake/tegotaeTargets.cmake)

if(TEGOTAE_LIBRARY_DIR)
  set(built "${TEGOTAE_LIBRARY_DIR}")
else()
  set(folder "${TEGOTAE_CARGO_PROFILE}")
  set(target_args "")
  if(folder STREQUAL "dev")
    set(folder debug)
  endif()
  if(TEGOTAE_CARGO_TARGET)
    set(folder "${TEGOTAE_CARGO_TARGET}/${folder}")
    set(target_args --target "${TEGOTAE_CARGO_TARGET}")
  elseif(CMAKE_CROSSCOMPILING)
    message(FATAL_ERROR "Set TEGOTAE_CARGO_TARGET to the Rust target triple, or TEGOTAE_LIBRARY_DIR.")
  endif()
  set(built "${TEGOTAE_CARGO_TARGET_DIR}/${folder}")
endif()
set(libraries ${tegotae_static_file} ${tegotae_shared_file} ${tegotae_import_file})
list(TRANSFORM libraries PREPEND "${built}/")

tegotae_import("${PROJECT_SOURCE_DIR}/include" "${built}" "${built}" GLOBAL)

if(NOT TEGOTAE_LIBRARY_DIR)
  find_program(TEGOTAE_CARGO cargo HINTS "$ENV{HOME}/.cargo/bin" "$ENV{USERPROFILE}/.cargo/bin" REQUIRED)
  # It runs at every build, since only cargo knows what is out of date.
  add_custom_target(tegotae_cargo ALL
    COMMAND "${TEGOTAE_CARGO}" build ${TEGOTAE_CARGO_ARGS} ${target_args}
            --profile "${TEGOTAE_CARGO_PROFILE}" --target-dir "${TEGOTAE_CARGO_TARGET_DIR}"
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
  install(FILES "${built}/${tegotae_static_file}" TYPE LIB)
  install(PROGRAMS "${built}/${tegotae_shared_file}" DESTINATION "${shared_dir}")
  install(FILES include/tegotae.h include/tegotae.hpp TYPE INCLUDE)
  install(DIRECTORY csharp DESTINATION "${CMAKE_INSTALL_DATADIR}/tegotae")

  configure_package_config_file(cmake/tegotaeConfig.cmake.in tegotaeConfig.cmake
    INSTALL_DESTINATION "${package_dir}" PATH_VARS CMAKE_INSTALL_INCLUDEDIR CMAKE_INSTALL_LIBDIR shared_dir)
  write_basic_package_version_file(tegotaeConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
  install(FILES cmake/tegotaeTargets.cmake "${PROJECT_BINARY_DIR}/tegotaeConfig.cmake"
    "${PROJECT_BINARY_DIR}/tegotaeConfigVersion.cmake" DESTINATION "${package_dir}")

  # Relative paths, so that an installed folder can be moved.
  file(RELATIVE_PATH pc_includedir "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
  list(TRANSFORM tegotae_system_libraries PREPEND -l OUTPUT_VARIABLE pc_private)
  list(JOIN pc_private " " pc_private)
  configure_file(cmake/tegotae.pc.in tegotae.pc @ONLY)
  install(FILES "${PROJECT_BINARY_DIR}/tegotae.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
endif()
