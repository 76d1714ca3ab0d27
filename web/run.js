// Runs a Go program, for the page and for its workers alike. It needs wasm_exec.js.

/**
 * Starts a program, and resolves when it has ended.
 * @param {WebAssembly.Module} module
 * @param {() => void} [starting] is called just before the program's first step
 * @returns {Promise<string>} why it ended, as a short phrase
 */
globalThis.runGo = async (module, starting) => {
  // Go's runtime tells why a program ends only in what it prints.
  let printed = "";
  const print = fs.writeSync;
  fs.writeSync = (file, bytes) => {
    printed += new TextDecoder().decode(bytes);
    return print(file, bytes);
  };

  try {
    const go = new Go();
    const instance = await WebAssembly.instantiate(module, go.importObject);
    globalThis.memory = instance.exports.mem;
    starting?.();
    await go.run(instance);
  } catch (error) {
    printed += `\nfatal error: ${error.message ?? error}`;
  }
  const cause = printed.match(/^(panic|fatal error): .*/m)?.[0] ?? "it ended without giving a reason";
  return /^fatal error: .*out of memory/i.test(cause) ? "it ran out of memory" : cause;
};
