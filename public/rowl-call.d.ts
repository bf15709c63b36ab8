// The loader that wasm-bindgen writes.
export default function init(options?: { module_or_path?: WebAssembly.Module }): Promise<unknown>;

declare global {
  interface Window {
    /** The app's wasm, which early.js begins to compile. */
    compiled?: Promise<WebAssembly.Module | undefined>;
    /** Whether browser-check.js found all that the app needs. */
    canStart: boolean;
    /** Shows why the app cannot start, in place of the page. */
    cannotStart(cause: 'old-browser' | 'no-webassembly' | 'not-downloaded'): void;
  }
}
