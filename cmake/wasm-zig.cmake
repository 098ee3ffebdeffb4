# Cross-compiles to WebAssembly with zig, which brings Clang and a WASI sysroot in one package.

set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
set(TICTACTOE_WASM ON)

find_program(ZIG zig REQUIRED)
set(CMAKE_CXX_COMPILER "${ZIG}" c++ -target wasm32-wasi)
set(CMAKE_CXX_ARCHIVE_CREATE "\"${ZIG}\" ar qcs <TARGET> <OBJECTS>")
set(CMAKE_CXX_ARCHIVE_FINISH "")
set(CMAKE_LINK_DEPENDS_USE_LINKER OFF)
# The features of Safari 15.4. zig's default has one more, extended constants.
set(CMAKE_CXX_FLAGS_INIT "-fno-exceptions -fno-rtti -fno-c++-static-destructors -flto \
-mcpu=mvp+bulk_memory+multivalue+mutable_globals+nontrapping_fptoint+sign_ext")
# zig puts the stack first by itself.
set(CMAKE_EXE_LINKER_FLAGS_INIT -s)
