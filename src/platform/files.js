// Downloads, the share sheet and the clipboard.

/** @typedef {'shared' | 'cancelled' | 'offered' | 'copied' | 'refused' | 'late' | 'undrawn'} Sent */

/** @type {File[]} The latest pictures, for a second tap to share. */
let pictures = [];

/**
 * A page cannot tell whether the browser really saved it.
 * @param {File} file
 * @returns {Sent}
 */
function download(file) {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  return 'offered';
}

/**
 * @param {ShareData} data
 * @param {Sent} [ifNotAllowed] for when the browser no longer counts the tap
 * @returns {Promise<Sent | undefined>} nothing where there is no share sheet, or it will not take this
 */
async function share(data, ifNotAllowed) {
  if (!navigator.canShare?.(data)) return undefined;
  return navigator.share(data).then(
    () => 'shared',
    (error) => (error.name === 'AbortError' ? 'cancelled' : error.name === 'NotAllowedError' ? ifNotAllowed : undefined),
  );
}

/** @returns {boolean} */
export function canShare() {
  return 'canShare' in navigator;
}

/**
 * @param {string} stem
 * @param {string} json
 * @param {boolean} byShareSheet
 * @returns {Promise<Sent>}
 */
export async function sendJson(stem, json, byShareSheet) {
  // Share sheets refuse .json.
  const shared = byShareSheet && (await share({ files: [new File([json], `${stem}.txt`, { type: 'text/plain' })] }));
  return shared || download(new File([json], `${stem}.json`, { type: 'application/json' }));
}

/**
 * @param {string} stem
 * @param {string} csv
 * @param {boolean} byShareSheet
 * @returns {Promise<Sent>}
 */
export async function sendCsv(stem, csv, byShareSheet) {
  const file = new File([csv], `${stem}.csv`, { type: 'text/csv' });
  return (byShareSheet && (await share({ files: [file] }))) || download(file);
}

/** @type {(canvas: HTMLCanvasElement, name: string) => Promise<File>} */
async function toFile(canvas, name) {
  /** @type {Blob | null} */
  const blob = await new Promise((resolve) => canvas.toBlob(resolve));
  if (!blob?.size) throw new Error('Nothing was drawn');
  return new File([blob], `${name}.png`, { type: 'image/png' });
}

/**
 * @param {string} stem
 * @param {Promise<HTMLCanvasElement[]>} drawing
 * @returns {Promise<Sent>}
 */
export async function sendPictures(stem, drawing) {
  try {
    const canvases = await drawing;
    pictures = await Promise.all(canvases.map((canvas, index) => toFile(canvas, canvases.length > 1 ? `${stem} ${index + 1}` : stem)));
  } catch {
    pictures = [];
  }
  if (pictures.length === 0) return 'undrawn';
  return (await share({ files: pictures }, 'late')) ?? pictures.map(download)[0];
}

/** @returns {Promise<Sent>} */
export async function sendPicturesAgain() {
  return (await share({ files: pictures })) ?? pictures.map(download)[0];
}

/**
 * @param {string} text
 * @returns {Promise<Sent>}
 */
export async function copyText(text) {
  return navigator.clipboard?.writeText(text).then(() => 'copied', () => 'refused') ?? 'refused';
}

/**
 * @param {string} text
 * @returns {Promise<Sent>}
 */
export async function shareText(text) {
  return (canShare() && (await share({ text }))) || copyText(text);
}
