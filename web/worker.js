// Runs the WebAssembly module that the page sends. The program then takes over the messages.

// The module is the page's own, so it links Ebiten, which sets up its canvas as the program starts.
// A worker has no document, so Ebiten gets a stand-in: each of its properties, and each call of it, is the stand-in again.
const standIn = new Proxy(() => {}, { get: () => standIn, apply: () => standIn });
self.window = standIn;
self.document = standIn;
self.Document = class {
  get hidden() {
    return true;
  }
};

/** @param {MessageEvent<{module: WebAssembly.Module, imports: string[]}>} event */
self.onmessage = async (event) => {
  importScripts(...event.data.imports);
  postMessage(["dead", await runGo(event.data.module)]);
};
