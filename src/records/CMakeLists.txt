add_core_library(records
  SOURCES draft.cpp line_content.cpp marks.cpp move_list.cpp offsets.cpp picture.cpp
    picture_row.cpp psq.cpp reader.cpp record.cpp sgf_game.cpp sgf_parser.cpp writer.cpp
  USES tictactoe_rules)
use_installed_headers(records PRIVATE utf8/core.h)
