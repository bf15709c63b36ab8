// The loader that wasm-bindgen writes for scanner/.
export default function init(): Promise<object>;
export function read(rgba: Uint8Array, width: number, height: number): string | undefined;
