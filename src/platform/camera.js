// The camera, and the QR reader in its worker. The reader is fetched only when it is first needed.

const BETWEEN_FRAMES_MS = 60;
/**
 * Pictures are read in these ways in turn. A smaller size evens out blur and the grain of a screen, and the middle
 * alone leaves out a code that is lying at the edge.
 * @typedef {{ longestSide: number, middle: [across: number, down: number] }} View
 * @type {View[]}
 */
const VIEWS = [
  { longestSide: 1600, middle: [1, 1] },
  { longestSide: 900, middle: [0.6, 1] },
  { longestSide: 900, middle: [1, 1] },
  { longestSide: 900, middle: [1, 0.6] },
];

/** The viewfinder that is open. One that has closed may still be waiting for its camera. @type {HTMLVideoElement | undefined} */
let viewfinder;
/** @type {MediaStream | undefined} */
let stream;
/** @type {Worker | undefined} */
let reader;

/**
 * Rejects if the reader cannot be loaded.
 * @param {CanvasImageSource} picture
 * @param {number} width
 * @param {number} height
 * @param {View} view
 * @returns {Promise<string | undefined>}
 */
function read(picture, width, height, { longestSide, middle: [across, down] }) {
  const scale = Math.min(1, longestSide / Math.max(width * across, height * down));
  const canvas = new OffscreenCanvas(Math.ceil(width * across * scale), Math.ceil(height * down * scale));
  const context = canvas.getContext('2d', { willReadFrequently: true });
  context?.drawImage(picture, (canvas.width - width * scale) / 2, (canvas.height - height * scale) / 2, width * scale, height * scale);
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

/** @param {MediaStream | undefined} camera */
function stop(camera) {
  camera?.getTracks().forEach((track) => track.stop());
}

/**
 * Rejects with "refused" or "missing".
 * @param {HTMLVideoElement} video
 */
async function startCamera(video) {
  let granted;
  try {
    granted = await navigator.mediaDevices.getUserMedia({ video: { facingMode: 'environment', width: { ideal: 1280 } } });
  } catch (error) {
    throw new Error(error instanceof DOMException && error.name === 'NotAllowedError' ? 'refused' : 'missing', { cause: error });
  }
  if (viewfinder !== video) return stop(granted);
  stream = granted;
  Object.assign(video, { muted: true, playsInline: true, srcObject: stream });
}

/** @param {HTMLVideoElement} video */
export function openCamera(video) {
  closeCamera();
  viewfinder = video;
}

export function closeCamera() {
  stop(stream);
  stream = viewfinder = undefined;
}

/**
 * Resolves to the next text in view that is not among those `seen`, or to nothing once `video` is closed.
 * @param {HTMLVideoElement} video
 * @param {string[]} seen
 */
export async function nextCode(video, seen) {
  try {
    for (let frame = 0; viewfinder === video; frame += 1) {
      if (!document.hidden) {
        // A phone stops the camera, or only its picture, while the page is hidden.
        if (!stream?.active) await startCamera(video);
        if (video.paused) video.play().catch(() => {});
        const text = video.videoWidth > 0 && (await read(video, video.videoWidth, video.videoHeight, VIEWS[frame % VIEWS.length]));
        if (viewfinder === video && text && !seen.includes(text)) return text;
      }
      await new Promise((resume) => setTimeout(resume, BETWEEN_FRAMES_MS));
    }
  } catch (trouble) {
    if (viewfinder === video) closeCamera();
    throw trouble;
  }
}

/** @param {File} file */
export async function codeInPhoto(file) {
  const photo = await createImageBitmap(file).catch(() => undefined);
  for (const view of VIEWS) {
    const text = photo && (await read(photo, photo.width, photo.height, view));
    if (text) return text;
  }
}
