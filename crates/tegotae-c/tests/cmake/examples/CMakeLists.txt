# A user's project, which links each of the C files in SOURCES to both libraries. It takes Tegotae from FETCH_FROM if
# that is set, and otherwise from where it is installed.
cmake_minimum_required(VERSION 3.21)
project(examples C)
set(CMAKE_C_STANDARD 99)
add_compile_options(-Wall -Wextra -pedantic -Werror)

if(FETCH_FROM)
  include(FetchContent)
  FetchContent_Declare(tegotae SOURCE_DIR "${FETCH_FROM}")
  FetchContent_MakeAvailable(tegotae)
else()
  find_package(tegotae REQUIRED)
endif()

foreach(source IN LISTS SOURCES)
  get_filename_component(name "${source}" NAME_WE)
  foreach(kind static shared)
    add_executable(${name}-${kind} "${source}")
    target_link_libraries(${name}-${kind} tegotae::${kind})
  endforeach()
endforeach()
