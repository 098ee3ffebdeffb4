# Writes tictactoe.hpp with each of our headers that it includes copied in. One file keeps folders
# such as rules/ and engine/ off a user's include path, and leaves us free to move them.
#
#     cmake -DSOURCES=DIR -DOUTPUT=FILE -DDEPFILE=FILE -P join_headers.cmake

cmake_minimum_required(VERSION 3.25)

# Appends a header to `joined`, after those that it includes, unless it is already in `read`.
function(append_header name)
  if(name IN_LIST read)
    return()
  endif()
  list(APPEND read "${name}")
  file(READ "${SOURCES}/${name}" text)
  string(REGEX MATCHALL "#include \"[^\"]+\"" includes "${text}")
  foreach(include IN LISTS includes)
    string(REGEX REPLACE "#include \"(.+)\"" "\\1" included "${include}")
    append_header("${included}")
  endforeach()
  string(REGEX REPLACE "#pragma once\n+|#include \"[^\"]+\"\n+" "" text "${text}")
  string(APPEND joined "\n// ---- ${name}\n\n${text}")
  return(PROPAGATE joined read)
endfunction()

set(joined "#pragma once\n")
append_header(library/tictactoe.hpp)
file(WRITE "${OUTPUT}" "${joined}")

list(TRANSFORM read PREPEND "${SOURCES}/")
list(PREPEND read "${OUTPUT}:")
list(TRANSFORM read REPLACE " " "\\\\ ")
list(JOIN read " " rule)
file(WRITE "${DEPFILE}" "${rule}\n")
