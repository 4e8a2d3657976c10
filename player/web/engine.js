/**
 * Starts the WebAssembly. The function that this gives throws an Error for whatever the engine refuses.
 * @param {EngineFactory} factory
 * @param {Uint8Array} wasmBinary
 * @returns {Promise<Ask>}
 */
export async function startEngine(factory, wasmBinary) {
  const wasm = await factory({ wasmBinary });
  /** @param {Uint8Array} bytes */
  const copyIn = (bytes) => {
    const address = wasm._malloc(bytes.length + 1);
    if (address === 0) {
      throw new Error("There is not enough memory.");
    }
    wasm.HEAPU8.set(bytes, address);
    wasm.HEAPU8[address + bytes.length] = 0;
    return address;
  };
  return (verb, text = "") => {
    const bytes = typeof text === "string" ? new TextEncoder().encode(text) : text;
    const verbAt = copyIn(new TextEncoder().encode(verb));
    const textAt = copyIn(bytes);
    const begin = wasm._wendRequest(verbAt, textAt, bytes.length);
    wasm._free(verbAt);
    wasm._free(textAt);
    const answer = JSON.parse(new TextDecoder().decode(wasm.HEAPU8.subarray(begin, wasm.HEAPU8.indexOf(0, begin))));
    if (answer.error !== undefined) {
      throw new Error(answer.error);
    }
    return answer;
  };
}
