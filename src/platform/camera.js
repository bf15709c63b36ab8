// The camera, and the QR reader in its worker. The reader is fetched only when it is first needed.

const BETWEEN_FRAMES_MS = 60;
/** Pictures are read at these sizes in turn: a smaller one evens out blur and the grain of a screen. */
const LONGEST_SIDES = [1600, 900];

/** @type {MediaStream | undefined} */
let stream;
/** Counts closings, so that a camera which is granted after one is let go at once. */
let closings = 0;
/** @type {Worker | undefined} */
let reader;

/**
 * Rejects if the reader cannot be loaded.
 * @param {CanvasImageSource} picture
 * @param {number} width
 * @param {number} height
 * @param {number} longestSide
 * @returns {Promise<string | undefined>}
 */
function read(picture, width, height, longestSide) {
  const scale = Math.min(1, longestSide / Math.max(width, height));
  const canvas = new OffscreenCanvas(Math.ceil(width * scale), Math.ceil(height * scale));
  const context = canvas.getContext('2d', { willReadFrequently: true });
  context?.drawImage(picture, 0, 0, canvas.width, canvas.height);
  const worker = (reader ??= new Worker(new URL('scan-worker.js', document.baseURI), { type: 'module' }));
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve, reject) => {
    const forget = () => {
      worker.terminate();
      reader = undefined;
    };
    worker.onerror = () => (forget(), reject(new Error('The reader did not load.')));
    port1.onmessage = ({ data: { text, isSpent } }) => (isSpent && forget(), resolve(text));
    worker.postMessage(context?.getImageData(0, 0, canvas.width, canvas.height), [port2]);
  });
}

/**
 * Resolves to "on", "refused" or "missing".
 * @param {HTMLVideoElement} video
 */
export async function openCamera(video) {
  const closingsBefore = closings;
  try {
    stream = await navigator.mediaDevices.getUserMedia({ video: { facingMode: 'environment', width: { ideal: 1280 } } });
  } catch (error) {
    return error instanceof DOMException && error.name === 'NotAllowedError' ? 'refused' : 'missing';
  }
  if (closings > closingsBefore) closeCamera();
  Object.assign(video, { muted: true, playsInline: true, srcObject: stream ?? null });
  video.play().catch(() => {});
  return 'on';
}

export function closeCamera() {
  closings += 1;
  stream?.getTracks().forEach((track) => track.stop());
  stream = undefined;
}

/**
 * Resolves to the next text in view that is not the `last`, or to nothing once the camera is closed.
 * @param {HTMLVideoElement} video
 * @param {string} last
 */
export async function nextCode(video, last) {
  for (let frame = 0; stream && video.isConnected; frame += 1) {
    const side = LONGEST_SIDES[frame % LONGEST_SIDES.length];
    const text = video.videoWidth > 0 && (await read(video, video.videoWidth, video.videoHeight, side));
    if (stream && text && text !== last) return text;
    await new Promise((resume) => setTimeout(resume, BETWEEN_FRAMES_MS));
  }
}

/** @param {File} file */
export async function codeInPhoto(file) {
  const photo = await createImageBitmap(file).catch(() => undefined);
  for (const side of LONGEST_SIDES) {
    const text = photo && (await read(photo, photo.width, photo.height, side));
    if (text) return text;
  }
}
