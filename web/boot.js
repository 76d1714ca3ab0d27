// Loads the page's WebAssembly, and starts workers for it. All else is in Go.
(() => {
  /** The addresses of the parts. In the single-file build they are data: URLs, and the WebAssembly is gzipped. */
  const files = document.currentScript.dataset;
  const embedded = files.page.startsWith("data:");
  const byId = (id) => document.getElementById(id);

  /** A download has stalled when nothing has come for this many milliseconds. */
  const patience = 15000;

  /** The directives of a content security policy that have refused something. */
  const violated = new Set();
  addEventListener("securitypolicyviolation", (event) => {
    if (event.disposition === "enforce") violated.add(event.effectiveDirective);
  });

  /** Tells whether a directive is behind a failure. A browser may report the failure first, so this waits a moment. */
  async function refusedBy(directive) {
    await new Promise((resolve) => setTimeout(resolve, 100));
    return violated.has(directive);
  }

  function policyError(forbidden, remedy) {
    return new Error(`this host's content security policy forbids ${forbidden}, and must allow ${remedy}`);
  }

  /**
   * Fetches a file and has it read. Any failure becomes an error that names the file and the cause.
   * @template T
   * @param {string} url
   * @param {RequestCache} cache
   * @param {(body: ReadableStream<Uint8Array>) => Promise<T>} read
   * @returns {Promise<T>}
   */
  async function download(url, cache, read) {
    const name = embedded ? "a part of this file" : url;
    const stall = new AbortController();
    let timer = setTimeout(() => stall.abort(), patience);
    let response;
    try {
      response = await fetch(url, { cache, signal: stall.signal });
      if (!response.ok) throw new Error(response.statusText);
      const watch = new TransformStream({
        transform(chunk, stream) {
          clearTimeout(timer);
          timer = setTimeout(() => stall.abort(), patience);
          stream.enqueue(chunk);
        },
        flush: () => clearTimeout(timer),
      });
      return await read(response.body.pipeThrough(watch));
    } catch {
      clearTimeout(timer);
      if (stall.signal.aborted) throw new Error(`the download of ${name} has stalled`);
      if (response?.ok) throw new Error(`${name} is damaged or cut short`);
      if (response) throw new Error(`${name} is missing (HTTP ${response.status})`);
      if (await refusedBy("connect-src")) {
        throw policyError(`fetching ${name}`, `connect-src ${embedded ? "data:" : "'self'"}`);
      }
      throw new Error(`${name} could not be fetched`);
    }
  }

  function readText(body) {
    return new Response(body).text();
  }

  /**
   * Downloads and compiles the program, and shows the share of it that has come.
   * @param {RequestCache} cache
   */
  function downloadProgram(cache) {
    const bar = byId("loading-progress");
    bar.removeAttribute("value");

    // A host that compresses does not say how long the program is, so the build does. Only the bar needs that.
    let size = 0;
    let loaded = 0;
    const show = () => {
      if (size > 0) bar.value = loaded / size;
    };
    download(files.size, cache, readText)
      .then((text) => {
        size = Number(text);
        show();
      })
      .catch(() => {});
    const count = new TransformStream({
      transform(chunk, stream) {
        loaded += chunk.length;
        show();
        stream.enqueue(chunk);
      },
    });

    return download(files.page, cache, (body) => {
      const bytes = embedded ? body.pipeThrough(new DecompressionStream("gzip")) : body;
      // A response of our own has the right type, whatever the server said.
      const headers = { "Content-Type": "application/wasm" };
      return WebAssembly.compileStreaming(new Response(bytes.pipeThrough(count), { headers }));
    });
  }

  /** The program, which the page and its workers all run. @type {WebAssembly.Module} */
  let module;
  /** The address of a copy of a worker's scripts. @type {Promise<string> | undefined} */
  let workerCopy;
  /** @type {RequestCache} */
  let workerCache = "no-cache";
  let workerHasStarted = false;

  /** Makes a copy of a worker's scripts, so that starting one never needs the server again. */
  async function downloadWorker() {
    const urls = [files.runtime, files.run, files.script];
    const scripts = await Promise.all(urls.map((url) => download(url, workerCache, readText)));
    return URL.createObjectURL(new Blob(scripts, { type: "text/javascript" }));
  }

  /** Makes the next request download the worker's scripts again, past any cache. */
  function forgetWorker() {
    workerCopy = undefined;
    workerCache = "reload";
  }

  function loadWorker() {
    if (!workerCopy) {
      workerCopy = downloadWorker();
      workerCopy.catch(forgetWorker);
    }
    return workerCopy;
  }

  /** Starts a worker, and waits until its program is ready. */
  async function spawn(script, imports) {
    const worker = new Worker(script);
    worker.postMessage({ module, imports });
    const [kind, reason] = await new Promise((resolve) => {
      worker.onmessage = (event) => resolve(event.data);
      worker.onerror = () => resolve(["dead", "its scripts failed to run"]);
      setTimeout(resolve, patience, ["dead", "it has stalled"]);
    });
    if (kind === "ready") return worker;
    worker.terminate();
    throw new Error(`${embedded ? "the worker" : files.script} could not start: ${reason}`);
  }

  /** @returns {Promise<Worker>} a worker that is ready for a request */
  async function startWorker() {
    const copy = await loadWorker();
    if (violated.has("worker-src")) return startWorkerFromServer();
    try {
      const worker = await spawn(copy, []);
      workerHasStarted = true;
      return worker;
    } catch (error) {
      if (await refusedBy("worker-src")) return startWorkerFromServer();
      if (!workerHasStarted) forgetWorker();
      throw error;
    }
  }

  /** Serves a host whose policy forbids a worker made from the copy. Each such worker needs the server. */
  function startWorkerFromServer() {
    const imports = [files.runtime, files.run].map((url) => new URL(url, location.href).href);
    return spawn(files.script, imports).catch((error) => {
      throw new Error(`${error.message}; ${policyError("the page's worker", "worker-src blob:").message}`);
    });
  }

  /** Shows a message in the banner, with a button if there is a way to try again. */
  function report(message, retry) {
    byId("loading").hidden = false;
    byId("loading-status").textContent = message;
    byId("loading-progress").hidden = true;
    byId("retry").hidden = !retry;
    byId("retry").onclick = retry;
    byId("plot").setAttribute("aria-busy", "false");
  }

  /** Fails unless the scripts before this one have run, and the browser and the host allow WebAssembly. */
  function checkRuntime() {
    if (!globalThis.Go) throw new Error(`${files.runtime} is missing or damaged`);
    if (!globalThis.runGo) throw new Error(`${files.run} is missing or damaged`);
    if (!globalThis.WebAssembly) throw new Error("this browser has WebAssembly turned off");
    const emptyModule = new Uint8Array([0, 0x61, 0x73, 0x6d, 1, 0, 0, 0]);
    try {
      new WebAssembly.Instance(new WebAssembly.Module(emptyModule));
    } catch {
      throw policyError("WebAssembly", "script-src 'wasm-unsafe-eval'");
    }
  }

  /** @param {RequestCache} cache */
  async function start(cache) {
    const reload = () => location.reload();
    let retry = reload;
    try {
      checkRuntime();
      retry = startAgain;
      module = await downloadProgram(cache);
    } catch (error) {
      report(`Coldmap could not load: ${error.message}.`, retry);
      return;
    }
    loadWorker();
    const reason = await runGo(module, () => loading.abort());
    report(`Coldmap has stopped: ${reason}. Your view and result are kept.`, reload);
  }

  /** Downloads the page's WebAssembly again, and keeps what has been typed. */
  function startAgain() {
    report("Loading Coldmap…");
    byId("loading-progress").hidden = false;
    start("reload");
  }

  globalThis.coldmap = {
    /** What the user did while the page was loading. @type {Event[]} */
    early: [],
    startWorker,
  };

  const loading = new AbortController();
  for (const type of ["input", "submit"]) {
    addEventListener(type, (event) => coldmap.early.push(event), { signal: loading.signal });
  }

  // Until this class goes, loading.css counts down to a message that this script has not come.
  byId("loading").classList.remove("before-boot");
  if (location.protocol === "file:" && !embedded) {
    report(
      "This page cannot run from disk. Run “make run” in its folder and open the address that it prints, " +
        "or run “make dist” and open dist/coldmap.html, which does work from disk.",
    );
  } else {
    start("no-cache");
  }
})();
