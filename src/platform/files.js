// Downloads, the share sheet, the clipboard, and reading picked files.

/** @param {File} file */
function save(file) {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * Whether the share sheet dealt with it. Closing the sheet counts.
 * @param {ShareData} data
 * @returns {Promise<boolean>}
 */
async function shared(data) {
  if (!navigator.canShare?.(data)) return false;
  return navigator.share(data).then(
    () => true,
    (error) => error.name === 'AbortError',
  );
}

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  save(new File([text], name, { type: 'application/json' }));
}

/** @returns {boolean} */
export function canShare() {
  return 'canShare' in navigator;
}

/**
 * @param {string} stem
 * @param {string} text
 */
export async function shareFile(stem, text) {
  const file = new File([text], `${stem}.txt`, { type: 'text/plain' });
  if (!(await shared({ files: [file] }))) download(`${stem}.json`, text);
}

/**
 * @param {string} stem
 * @param {HTMLCanvasElement} canvas
 */
export function sharePicture(stem, canvas) {
  canvas.toBlob(async (blob) => {
    const file = new File([blob ?? ''], `${stem}.png`, { type: 'image/png' });
    if (!(await shared({ files: [file] }))) save(file);
  });
}

/**
 * @param {string} text
 * @param {(copied?: boolean) => void} done
 */
export async function shareText(text, done) {
  if (canShare() && (await shared({ text }))) return done();
  const copying = navigator.clipboard?.writeText(text) ?? Promise.reject();
  done(await copying.then(() => true).catch(() => false));
}

/**
 * @param {string} text
 * @param {(deflated: Uint8Array | null) => void} done
 */
export async function deflate(text, done) {
  const deflated = async () => new Response(new Blob([text]).stream().pipeThrough(new CompressionStream('deflate'))).arrayBuffer();
  done(await deflated().then((bytes) => new Uint8Array(bytes), () => null));
}

/**
 * @param {FileList} files
 * @param {number} mostBytes
 * @param {(read: [string, Uint8Array | null][]) => void} done
 */
export async function readFiles(files, mostBytes, done) {
  /** @type {[string, Uint8Array | null][]} */
  const read = [];
  for (const file of [...files]) {
    const bytes = await file.slice(0, mostBytes).arrayBuffer().catch(() => null);
    read.push([file.name, bytes && new Uint8Array(bytes)]);
  }
  done(read);
}
