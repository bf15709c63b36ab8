import { OPS, getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';

/** Prints the page, and gives each printed page's text, smallest type in points, and whether all text lies on it. */
export async function print(page, format, scale = 1) {
  const pdf = await getDocument({ data: new Uint8Array(await page.pdf({ format, scale })), verbosity: 0 }).promise;
  const pages = [];
  for (let number = 1; number <= pdf.numPages; number += 1) {
    const sheet = await pdf.getPage(number);
    const items = (await sheet.getTextContent()).items.filter((item) => item.str.trim());
    pages.push({
      text: items.map((item) => item.str).join(' ').replace(/\s+/g, ' '),
      smallest: Math.min(...items.map((item) => item.height)),
      fits: items.every(({ transform, width }) => transform[4] >= 0 && transform[4] + width <= sheet.view[2] - 20),
    });
  }
  return pages;
}

/** Opens a PDF that the app drew. `ink` gives the dark share of a page, or of a part of it given in fractions. */
export async function openDrawn(bytes) {
  const pdf = await getDocument({ data: new Uint8Array(bytes), verbosity: 0 }).promise;
  async function ink(number, { left = 0, top = 0, right = 1, bottom = 1 } = {}) {
    const sheet = await pdf.getPage(number);
    const { fnArray, argsArray } = await sheet.getOperatorList();
    const [name] = argsArray[fnArray.indexOf(OPS.paintImageXObject)];
    const { data, width, height } = await new Promise((decoded) => sheet.objs.get(name, decoded));
    let dark = 0;
    for (let y = Math.round(top * height); y < bottom * height; y += 1) {
      for (let x = Math.round(left * width); x < right * width; x += 1) dark += Number(data[3 * (y * width + x)] < 128);
    }
    return dark / ((right - left) * width * (bottom - top) * height);
  }
  return { pages: pdf.numPages, ink };
}
