/** The smallest module that has a vector: it declares one function type, which takes a v128. */
const MODULE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 0x60, 1, 0x7b, 0];

/** Whether this browser runs engine-simd.wasm. Safari does only since 16.4. */
export function hasSimd(): boolean {
  return WebAssembly.validate(new Uint8Array(MODULE));
}
