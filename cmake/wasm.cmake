# Cross-compiles to WebAssembly with Clang and a WASI sysroot: Debian's packages, or the
# wasi-sdk that WASI_SDK_PATH names.

set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
set(TICTACTOE_WASM ON)

find_program(CMAKE_CXX_COMPILER NAMES clang++-19 clang++ NAMES_PER_DIR
  HINTS "$ENV{WASI_SDK_PATH}/bin" REQUIRED)
if(EXISTS "$ENV{WASI_SDK_PATH}/share/wasi-sysroot/lib/wasm32-wasip1")
  set(CMAKE_CXX_COMPILER_TARGET wasm32-wasip1)
else()
  set(CMAKE_CXX_COMPILER_TARGET wasm32-wasi)
endif()
# Safari 15.4 has these features and Clang's default ones, but no SIMD or tail calls.
set(CMAKE_CXX_FLAGS_INIT "-fno-exceptions -fno-rtti -fno-c++-static-destructors \
-mbulk-memory -mnontrapping-fptoint -flto")
# With the stack first in memory, an overflow traps instead of overwriting data.
set(CMAKE_EXE_LINKER_FLAGS_INIT -Wl,--strip-all,--stack-first,--compress-relocations)
# These make match.wasm 1 KB smaller when compressed. LLVM would inline every function that has one
# caller, and the threshold takes back all but 300 of its bonus for that. It would also trade size
# for speed in loops.
set(TICTACTOE_SMALLEST_LINK
  -Wl,-mllvm,-inline-threshold=-14700,-mllvm,-disable-lsr,-mllvm,-enable-merge-functions)
