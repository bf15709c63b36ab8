import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';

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
