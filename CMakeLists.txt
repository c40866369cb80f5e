# Lets FetchContent and add_subdirectory take the whole repository.
cmake_minimum_required(VERSION 3.21)
project(tegotae_repository LANGUAGES C)
add_subdirectory(crates/tegotae-c)
