/** The loader that wasm-bindgen writes beside start.js: fetches the wasm and runs `main`. */
export default function init(): Promise<unknown>;
