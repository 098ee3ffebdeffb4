add_core_library(tournament
  SOURCES class_code.cpp pairing.cpp pending.cpp step.cpp view.cpp
  USES room)
set_target_properties(tournament PROPERTIES EXCLUDE_FROM_ALL ON)
