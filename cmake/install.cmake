# What `cmake --install` installs, and how CPack wraps it.

set(TICTACTOE_SITE "${PROJECT_SOURCE_DIR}/dist" CACHE PATH "The built site, to install")

# The site takes npm and a second toolchain, which a build of the programs should not call unasked.
string(CONCAT no_site
  "There is no site to install in ${TICTACTOE_SITE}. Run `./run build site` in the source folder, "
  "or unpack the site's zip and name its folder with -DTICTACTOE_SITE=DIR.")
if(NOT EXISTS "${TICTACTOE_SITE}/index.html")
  message(STATUS "${no_site}")
endif()
install(CODE "
  if(NOT EXISTS [[${TICTACTOE_SITE}/index.html]])
    message(FATAL_ERROR [[${no_site}]])
  endif()")

# `tictactoe serve` finds the site from its own place, so these two folders are not to be chosen.
install(TARGETS tictactoe pbrain-tictactoe DESTINATION bin)
install(DIRECTORY "${TICTACTOE_SITE}/" DESTINATION share/tictactoe/site)

set(manual share/doc/tictactoe)
install(FILES README.md LICENSE DESTINATION ${manual})
install(DIRECTORY docs examples DESTINATION ${manual})
# It also has the notices of the libraries that are compiled into the programs.
install(FILES "${TICTACTOE_SITE}/licences.txt" DESTINATION ${manual})

set(CPACK_PACKAGE_CONTACT "The Tic Tac Toe authors <nobody@tictactoe.invalid>"
  CACHE STRING "The maintainer of the .deb")

# Fills in the @NAME@s of a file in packaging/, and installs it compressed as Debian's policy asks.
function(install_compressed name destination)
  set(filled "${PROJECT_BINARY_DIR}/packaging/${name}")
  configure_file("packaging/${name}" "${filled}" @ONLY)
  execute_process(COMMAND gzip -9 --no-name --force "${filled}" COMMAND_ERROR_IS_FATAL ANY)
  install(FILES "${filled}.gz" DESTINATION ${destination})
endfunction()

string(TIMESTAMP build_date "%a, %d %b %Y %H:%M:%S +0000" UTC)
install_compressed(tictactoe.1 share/man/man1)
install_compressed(pbrain-tictactoe.1 share/man/man1)
install_compressed(changelog ${manual})
file(READ LICENSE licence)
configure_file(packaging/copyright packaging/copyright @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/packaging/copyright" DESTINATION ${manual})

set(CPACK_GENERATOR TGZ)
set(CPACK_PACKAGE_FILE_NAME tictactoe-${PROJECT_VERSION})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "tic-tac-toe and five in a row, for browsers and terminals")
set(CPACK_PACKAGE_DESCRIPTION
  "A web game with a computer opponent, a coach and online rooms, on boards up
to 20x20. 'tictactoe serve' serves it. The same program plays in a terminal
and solves positions. The package also holds the C++ library.")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
  OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION web)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)
