// Draws a score sheet's printed pages as pictures, for where print() may not work.

/** A4 and its margin in CSS pixels, and how many pixels of the picture go to each. */
const PAGE = { width: 794, height: 1123, margin: 34 };
const SCALE = 2.5;
/** Its children are dealt onto pages, each of them whole. */
const PARTS = '.sheet-body, .certificates, .fridge';

/** The app's styles as they are on paper, for a sheet within `.paper`. */
function printStyles() {
  const rules = [...document.styleSheets].flatMap((styles) => [...styles.cssRules]);
  const onPaper = rules.flatMap((rule) => {
    if (rule instanceof CSSMediaRule) return rule.conditionText === 'print' ? [...rule.cssRules] : [];
    return rule instanceof CSSFontFaceRule ? [] : [rule];
  });
  const page = `.paper { width: ${PAGE.width}px; padding: ${PAGE.margin}px; color: #000; --font-display: Arial, sans-serif; }`;
  return onPaper.map((rule) => rule.cssText.replace(':root', '.paper')).join('\n') + page;
}

/**
 * Lays a sheet out unseen, and gives a copy of it for each page, holding the parts that fit there.
 * @param {Element} sheet
 * @param {string} styles
 * @returns {{ paper: Element, height: number }[]}
 */
function paginate(sheet, styles) {
  const host = document.body.appendChild(Object.assign(document.createElement('div'), { className: 'unseen' }));
  const shadow = host.attachShadow({ mode: 'open' });
  shadow.adoptedStyleSheets = [new CSSStyleSheet()];
  shadow.adoptedStyleSheets[0].replaceSync(`:host { white-space: normal !important; } ${styles}`);

  const parts = [...(sheet.querySelector(PARTS)?.children ?? [])];
  parts.forEach((part) => part.remove());
  const pages = [];
  while (parts.length > 0) {
    const paper = shadow.appendChild(Object.assign(document.createElement('div'), { className: 'paper' }));
    paper.append(sheet.cloneNode(true));
    const body = paper.querySelector(PARTS) ?? paper;
    do {
      body.append(parts[0]);
      if (paper.offsetHeight > PAGE.height && body.children.length > 1) {
        parts[0].remove();
        break;
      }
      parts.shift();
    } while (parts.length > 0);
    pages.push({ paper, height: Math.max(PAGE.height, paper.offsetHeight) });
  }
  host.remove();
  return pages;
}

/**
 * A picture cannot reach the page's symbols.
 * @param {SVGUseElement} use
 */
function drawInPlace(use) {
  const symbol = document.querySelector(use.href.baseVal);
  if (!symbol) return;
  use.parentElement?.setAttribute('viewBox', symbol.getAttribute('viewBox') ?? '');
  use.replaceWith(...symbol.cloneNode(true).childNodes);
}

/**
 * @param {Element} holder has what is to be printed in it, and is left as it is
 * @returns {Promise<HTMLCanvasElement[]>}
 */
export async function drawPages(holder) {
  const styles = printStyles();
  const copy = /** @type {Element} */ (holder.cloneNode(true));
  const sheets = copy.matches('.named-sheets') ? [...copy.children] : [copy];
  const pages = sheets.flatMap((sheet) => paginate(sheet, styles));
  return Promise.all(
    pages.map(async ({ paper, height }) => {
      paper.prepend(Object.assign(document.createElement('style'), { textContent: styles }));
      paper.querySelectorAll('use').forEach(drawInPlace);
      const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${PAGE.width}" height="${height}"><foreignObject width="100%" height="100%">${new XMLSerializer().serializeToString(paper)}</foreignObject></svg>`;
      const picture = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
      await picture.decode();
      const canvas = Object.assign(document.createElement('canvas'), { width: PAGE.width * SCALE, height: height * SCALE });
      const pen = canvas.getContext('2d');
      if (!pen) throw new Error('No canvas');
      pen.fillStyle = '#fff';
      pen.fillRect(0, 0, canvas.width, canvas.height);
      pen.drawImage(picture, 0, 0, canvas.width, canvas.height);
      return canvas;
    }),
  );
}
