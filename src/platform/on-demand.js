// Scripts that a first match does not need are fetched when they are first used. The service worker keeps them too.

/** @type {(name: string) => Promise<any>} */
const load = (name) => import(new URL(name, document.baseURI).href);

/** @type {Promise<typeof import('../../public/camera.js')> | undefined} */
let camera;
const withCamera = () => (camera = load('camera.js'));

/** @param {string} json */
export const drawPicture = async (json) => (await load('picture.js')).drawPicture(json);

/**
 * It takes a copy at once, since the holder is emptied before the script arrives.
 * @param {Element} holder
 */
export function drawPages(holder) {
  const copy = holder.cloneNode(true);
  return load('paper.js').then((paper) => paper.drawPages(copy));
}

/** @param {HTMLVideoElement} video */
export const openCamera = (video) => withCamera().then((camera) => camera.openCamera(video), () => 'unloaded');

export const closeCamera = () => void camera?.then((camera) => camera.closeCamera(), () => {});

/** @type {(video: HTMLVideoElement, last: string) => Promise<string | undefined>} */
export const nextCode = async (video, last) => (await withCamera()).nextCode(video, last);

/** @param {File} file */
export const codeInPhoto = async (file) => (await withCamera()).codeInPhoto(file);
