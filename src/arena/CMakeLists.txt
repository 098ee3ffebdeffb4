add_host_library(arena
  SOURCES bout.cpp child_process.cpp gomocup_contestant.cpp interruption.cpp level_contestant.cpp
          openings.cpp tally.cpp
  USES gomocup)
