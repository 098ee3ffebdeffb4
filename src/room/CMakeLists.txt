add_core_library(room SOURCES room.cpp room_view.cpp USES match)
