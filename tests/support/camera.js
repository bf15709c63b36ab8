// Cameras for the tests: one that can be shown pictures, and a video file for Chromium's own.

import { writeFile } from 'node:fs/promises';

import { PNG } from 'pngjs';

/** Runs in the page. `window.hold(png, atTheEdge)` puts pictures in front of the camera, and `window.cameras` has each stream. */
export function installCamera() {
  const canvas = Object.assign(document.createElement('canvas'), { width: 854, height: 480 });
  const context = canvas.getContext('2d');
  const picture = (png) => png && createImageBitmap(new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))]));
  let held = [];
  window.cameras = [];
  window.hold = async (...pngs) => void (held = await Promise.all(pngs.map(picture)));
  setInterval(() => {
    context.fillStyle = '#777';
    context.fillRect(0, 0, 854, 480);
    if (held[0]) context.drawImage(held[0], 207, 20, 440, 440);
    if (held[1]) context.drawImage(held[1], 0, 0, 200, 200);
  }, 100);
  navigator.mediaDevices.getUserMedia = async () => (window.cameras[window.cameras.length] = canvas.captureStream());
}

export const codeOn = async (page) => (await page.getByRole('img', { name: 'QR code' }).screenshot()).toString('base64');

/** Writes a video in which each picture is held up for a second, tilted, out of focus and dim. */
export async function writeVideo(path, page, pictures) {
  await page.setViewportSize({ width: 1280, height: 720 });
  const frames = [];
  for (const png of pictures) {
    const style = 'margin: 90px 370px; width: 540px; transform: perspective(1400px) rotateY(14deg) rotate(9deg); filter: blur(1.2px) contrast(0.7)';
    await page.setContent(`<body style="margin: 0; background: #665"><img style="${style}" src="data:image/png;base64,${png}">`);
    const { data } = PNG.sync.read(await page.screenshot());
    frames.push(Buffer.from('FRAME\n'), data.filter((_, at) => at % 4 === 1), Buffer.alloc((1280 * 720) / 2, 128));
  }
  await writeFile(path, Buffer.concat([Buffer.from('YUV4MPEG2 W1280 H720 F1:1 Ip A1:1 C420jpeg\n'), ...frames]));
}
