// Downloads, the share sheet and the clipboard.

/** @typedef {'shared' | 'cancelled' | 'offered' | 'copied' | 'refused' | 'late'} Sent */

/** @type {File | undefined} A drawing that outlasted its tap, for a second tap to share. */
let lateDrawing;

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
    // A second tap, while the first one's sheet is open, is an invalid state.
    ({ name }) => (['AbortError', 'InvalidStateError'].includes(name) ? 'cancelled' : name === 'NotAllowedError' ? ifNotAllowed : undefined),
  );
}

/** @type {(stem: string, json: string) => File} */
const jsonFile = (stem, json) => new File([json], `${stem}.json`, { type: 'application/json' });

/** Share sheets refuse .json. @type {(stem: string, json: string) => File} */
const textFile = (stem, json) => new File([json], `${stem}.txt`, { type: 'text/plain' });

/**
 * Where saving needs the share sheet, a download is no second way: it may do nothing, and would be taken for a save.
 * @param {File} file
 * @param {boolean} byShareSheet
 * @returns {Promise<Sent>}
 */
async function save(file, byShareSheet) {
  return byShareSheet ? ((await share({ files: [file] })) ?? 'refused') : download(file);
}

/** @returns {boolean} */
export function canShare() {
  return 'canShare' in navigator;
}

/** @type {(stem: string, json: string, byShareSheet: boolean) => Promise<Sent>} */
export function saveJson(stem, json, byShareSheet) {
  return save((byShareSheet ? textFile : jsonFile)(stem, json), byShareSheet);
}

/** @type {(stem: string, csv: string, byShareSheet: boolean) => Promise<Sent>} */
export function saveCsv(stem, csv, byShareSheet) {
  return save(new File([csv], `${stem}.csv`, { type: 'text/csv' }), byShareSheet);
}

/** @type {(stem: string, json: string) => Promise<Sent>} */
export async function shareJson(stem, json) {
  return (await share({ files: [textFile(stem, json)] })) ?? download(jsonFile(stem, json));
}

/** @type {(name: string, type: string, bytes: Uint8Array<ArrayBuffer>) => Promise<Sent>} */
export async function shareDrawing(name, type, bytes) {
  const file = new File([bytes], name, { type });
  const sent = (await share({ files: [file] }, 'late')) ?? download(file);
  lateDrawing = sent === 'late' ? file : undefined;
  return sent;
}

/**
 * Chromium refuses a file of over 50 MB in the same words as a late one, so a second refusal becomes a download.
 * @returns {Promise<Sent>}
 */
export async function shareLateDrawing() {
  const file = lateDrawing;
  return file ? ((await share({ files: [file] })) ?? download(file)) : 'refused';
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
