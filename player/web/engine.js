/**
 * Starts the WebAssembly. The function that this gives throws an Error for whatever the engine refuses.
 * @param {EngineFactory} factory
 * @param {Uint8Array} wasmBinary
 * @param {Host} host
 * @returns {Promise<Ask>}
 */
export async function startEngine(factory, wasmBinary, host) {
  const { Engine } = await factory({ wasmBinary });
  const engine = new Engine(host);
  return (verb, text = "", second = "") => {
    // TextEncoder gives valid UTF-8 even for half of a surrogate pair, which Embind does not.
    const bytes = typeof text === "string" ? new TextEncoder().encode(text) : text;
    const answer = JSON.parse(engine.answer(verb, bytes, second));
    if (answer.error !== undefined) {
      throw new Error(answer.error);
    }
    return answer;
  };
}
