// Downloads, the share sheet and the clipboard.

/** @typedef {'shared' | 'cancelled' | 'offered' | 'copied' | 'refused'} Sent */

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
 * @returns {Promise<Sent | undefined>} nothing where there is no share sheet, or it will not take this
 */
async function share(data) {
  if (!navigator.canShare?.(data)) return undefined;
  return navigator.share(data).then(
    () => 'shared',
    (error) => (error.name === 'AbortError' ? 'cancelled' : undefined),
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

/**
 * @param {string} stem
 * @param {HTMLCanvasElement | Promise<HTMLCanvasElement[]>} drawn
 * @returns {Promise<Sent>}
 */
export async function sendPictures(stem, drawn) {
  const canvases = [await drawn].flat();
  const files = await Promise.all(
    canvases.map(async (canvas, index) => {
      /** @type {Blob | null} */
      const blob = await new Promise((resolve) => canvas.toBlob(resolve));
      return new File([blob ?? ''], `${stem}${canvases.length > 1 ? ` ${index + 1}` : ''}.png`, { type: 'image/png' });
    }),
  );
  return (await share({ files })) ?? files.map(download)[0];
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
