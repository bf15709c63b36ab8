// Draws the app's own markup as images, with the styles that it has on paper: a picture to share, or the pages of a PDF.

/** @typedef {{ width: number, height: number, margin: string, scale: number }} Format `scale` is the pixels drawn to a CSS pixel. */

/** A4, with the margins of `@page`, at 240 dots to the inch. */
const PAGE = { width: 794, height: 1123, margin: '8mm 10mm', scale: 2.5 };
/** The room within those margins on A4 or Letter, whichever has less, and a little to spare. */
const LETTER = { width: 718, height: 990 };
/** The same in a browser that prints everything larger, or keeps wider margins. Larger type must fit this. */
const TIGHT_PAGE = { width: 673, height: 955 };
/** In points. */
const [SMALLEST_TYPE, SMALLEST_ON_ONE_PAGE, TYPE_STEP] = [8, 6, 0.5];
/** It grows to be as tall as it needs. */
const PICTURE = { width: 540, height: 540, margin: '0', scale: 2 };
/** The sheet's smallest type stays sharp, and 80 sheets are half of the 50 MB that Chromium will share. */
const JPEG_QUALITY = 0.7;
/** An SVG with any of these in it does not load. */
const NOT_XML = /[^\t\n\r -\uFFFD\u{10000}-\u{10FFFF}]/gu;
/** Its children are dealt onto pages, each of them whole. */
const PARTS = '.paper-parts';

/**
 * @param {string} address
 * @returns {Promise<string>}
 */
async function dataUrl(address) {
  const [file, reader] = [await (await fetch(address)).blob(), new FileReader()];
  await new Promise((onloadend) => Object.assign(reader, { onloadend }).readAsDataURL(file));
  return String(reader.result);
}

/** The app's styles, changed so that an image of some markup looks as it would on paper. */
async function paperStyles() {
  let styles = [...document.querySelectorAll('head > style')].map((style) => style.textContent).join('');
  // An image is always a screen, so print and screen change places.
  styles = styles.replace(/@media[^{]*/g, (query) => query.replace(/print|screen/g, (medium) => (medium === 'print' ? 'screen' : 'print')));
  // It draws a hairline a whole pixel wide, so a phone must measure it so too.
  styles = styles.replace(/:\s*0?\.5px/g, ':1px');
  // It can load nothing, so the font goes inside it.
  for (const [font] of styles.matchAll(/font\/[\w-]+\.woff2/g)) styles = styles.replace(font, await dataUrl(font));
  return styles;
}

/**
 * An image cannot reach the page's symbols.
 * @param {SVGUseElement} use
 */
function copySymbol(use) {
  const symbol = document.querySelector(use.href.baseVal);
  if (!symbol) return;
  use.parentElement?.setAttribute('viewBox', symbol.getAttribute('viewBox') ?? '');
  use.replaceWith(...symbol.cloneNode(true).childNodes);
}

/**
 * An unseen window to lay markup out in, so that the size of the device's own makes no difference. Close it after use.
 * @param {Format} format
 */
async function openEasel({ width, height, margin }) {
  const styles = `${await paperStyles()} html { overflow: hidden; } body { display: flow-root; padding: ${margin}; }`;
  const frame = Object.assign(document.createElement('iframe'), { srcdoc: '<!doctype html>', inert: true });
  frame.style.cssText = `position: fixed; visibility: hidden; border: 0; width: ${width}px; height: ${height}px`;
  await new Promise((loaded) => document.body.appendChild(frame).addEventListener('load', loaded));
  const { document: inner, CSSStyleSheet } = /** @type {Window & typeof globalThis} */ (frame.contentWindow);
  inner.adoptedStyleSheets = [await new CSSStyleSheet().replace(styles)];
  await Promise.all([...inner.fonts].map((font) => font.load()));
  const { body } = inner;

  /** What is in `body` now, at its whole height. */
  async function snapshot() {
    body.querySelectorAll('use').forEach(copySymbol);
    const style = Object.assign(document.createElement('style'), { textContent: styles });
    const markup = [style, body].map((part) => new XMLSerializer().serializeToString(part)).join('').replace(NOT_XML, '');
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${Math.max(height, body.offsetHeight)}">
      <foreignObject width="100%" height="100%">${markup}</foreignObject></svg>`;
    const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
    await image.decode();
    return image;
  }
  return { body, snapshot, close: () => frame.remove() };
}

/**
 * A file of `image` on a white ground. An image that is too tall for it is shrunk to fit.
 * @param {HTMLImageElement} image
 * @param {Format} format
 * @param {'image/png' | 'image/jpeg'} type
 */
async function encode(image, format, type) {
  const [width, height] = [format.width, format.height].map((length) => Math.round(length * format.scale));
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const pen = canvas.getContext('2d');
  if (!pen) throw new Error('No canvas');
  pen.fillStyle = '#fff';
  pen.fillRect(0, 0, width, height);
  const drawnWidth = (width * format.height) / image.height;
  pen.drawImage(image, (width - drawnWidth) / 2, 0, drawnWidth, height);
  /** @type {Blob | null} */
  const blob = await new Promise((encoded) => canvas.toBlob(encoded, type, JPEG_QUALITY));
  // Safari limits the memory of all canvases together, and is slow to collect them.
  canvas.width = 0;
  if (!blob?.size) throw new Error('Nothing was drawn');
  return { bytes: new Uint8Array(await blob.arrayBuffer()), width, height };
}

/** @param {Element} markup */
export async function drawPicture(markup) {
  const easel = await openEasel(PICTURE);
  easel.body.append(markup);
  const image = await easel.snapshot().finally(easel.close);
  return encode(image, { ...PICTURE, height: image.height }, 'image/png');
}

/**
 * How many pages `fitted` takes in type of so many `points`. What is not one of its parts is repeated on each page.
 * @param {HTMLElement} fitted
 * @param {number} points
 * @param {{ width: number, height: number }} page
 */
function countPages(fitted, points, { width, height }) {
  fitted.style.setProperty('--type', `${points}pt`);
  fitted.style.width = `${width}px`;
  const parts = [...(fitted.querySelector(PARTS) ?? fitted).children].map((part) => part.getBoundingClientRect().height);
  const room = height - fitted.offsetHeight + parts.reduce((sum, part) => sum + part, 0);
  let [pages, left] = [0, 0];
  for (const part of parts) {
    if (part > left) [pages, left] = [pages + Math.ceil(part / room), room];
    left -= part;
  }
  return pages;
}

/**
 * Sets the part of `holder` that has `data-fit` in the largest type, up to that many points, that takes no more pages than
 * the smallest. Anything marked `if-room` goes if it would cost a page, and a `paper-page` is one page whatever is on it.
 * @param {HTMLElement} holder
 */
export function fitToPages(holder) {
  /** @type {HTMLElement | null} */
  const fitted = holder.querySelector('[data-fit]');
  if (!fitted) return;
  const isLoose = !holder.isConnected;
  if (isLoose) document.body.append(holder);
  holder.classList.add('measuring');

  /** @type {HTMLElement | null} */
  const spare = fitted.querySelector('.if-room');
  const withSpare = countPages(fitted, SMALLEST_TYPE, LETTER);
  spare?.toggleAttribute('hidden', true);
  const isOnePage = Boolean(fitted.querySelector('.paper-page'));
  const fewest = isOnePage ? 1 : countPages(fitted, SMALLEST_TYPE, LETTER);
  spare?.toggleAttribute('hidden', withSpare > fewest);

  let [fits, tooLarge] = [isOnePage ? SMALLEST_ON_ONE_PAGE : SMALLEST_TYPE, Number(fitted.dataset.fit) + TYPE_STEP];
  while (tooLarge - fits > TYPE_STEP) {
    const points = fits + TYPE_STEP * Math.round((tooLarge - fits) / TYPE_STEP / 2);
    if (countPages(fitted, points, TIGHT_PAGE) <= fewest) fits = points;
    else tooLarge = points;
  }
  fitted.style.setProperty('--type', `${fits}pt`);
  fitted.style.width = '';
  holder.classList.remove('measuring');
  if (isLoose) holder.remove();
}

/**
 * Puts each page of `sheet` in `body` in turn: a copy of the sheet, with the parts that fit there.
 * @param {Element} sheet
 * @param {HTMLElement} body
 */
function* turnPages(sheet, body) {
  const parts = [...(sheet.querySelector(PARTS)?.children ?? [])];
  parts.forEach((part) => part.remove());
  while (parts.length > 0) {
    body.replaceChildren(sheet.cloneNode(true));
    const page = body.querySelector(PARTS) ?? body;
    do {
      const before = page.lastElementChild;
      page.append(parts[0]);
      if (body.offsetHeight > PAGE.height && before && getComputedStyle(before).breakAfter !== 'avoid') {
        parts[0].remove();
        break;
      }
      parts.shift();
    } while (parts.length > 0);
    yield;
  }
}

/**
 * Draws one page each time that it is asked, so that there is never more than one canvas.
 * @param {Element} markup
 */
export async function* drawPages(markup) {
  const easel = await openEasel(PAGE);
  try {
    for (const sheet of markup.matches('.named-sheets') ? [...markup.children] : [markup]) {
      const pages = turnPages(sheet, easel.body);
      while (!pages.next().done) yield await encode(await easel.snapshot(), PAGE, 'image/jpeg');
    }
  } finally {
    easel.close();
  }
}
