# Copies the archive FROM to TO without debug information, using OBJCOPY. Run it with `cmake -P`.
#
# Rust's standard library brings megabytes of it. A release build takes it out of a shared library but not out of an
# archive, and the linker keeps it even for the code that it drops.
cmake_minimum_required(VERSION 3.21)

# Cargo may bring back an older file when a setting changes, so "newer" is not the question.
file(TIMESTAMP "${FROM}" time "%s" UTC)
file(SIZE "${FROM}" size)
set(stamp "${FROM} ${time} ${size}")
if(EXISTS "${TO}" AND EXISTS "${TO}.stamp")
  file(READ "${TO}.stamp" last)
  if(last STREQUAL stamp)
    return()
  endif()
endif()

# The bitcode goes too: with an older LLVM plugin, binutils can't read it and would leave its symbols out of the index.
execute_process(COMMAND "${OBJCOPY}" --strip-debug --remove-section=.llvmbc --remove-section=.llvmcmd "${FROM}" "${TO}"
  RESULT_VARIABLE failed ERROR_VARIABLE complaints)
if(failed OR complaints)
  message(STATUS "Tegotae keeps its debug information, as ${OBJCOPY} can't remove it: ${complaints}")
  file(COPY_FILE "${FROM}" "${TO}")
endif()
file(WRITE "${TO}.stamp" "${stamp}")
