// Draws a competition's tables, results and next fixtures as one picture.

const WIDTH = 1080;
const MARGIN = 56;
const HEAD = 250;
const LINE = 58;
const GAP = 44;
/** The room for each column of figures. */
const COLUMN = 112;

/** @typedef {{ caption: string, columns: string[], rows: string[][] }} Part */

/**
 * @param {string} json the competition's name and how it stands, then its parts
 * @returns {HTMLCanvasElement}
 */
export function drawBulletin(json) {
  const [[name, standing], parts] = /** @type {[string[], Part[]]} */ (JSON.parse(json));
  const height = parts.reduce((sum, part) => sum + GAP + LINE * (part.rows.length + 1), HEAD + GAP);
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height });
  const pen = canvas.getContext('2d');
  if (!pen) return canvas;
  const style = getComputedStyle(document.documentElement);

  /** @type {(colour: string, left: number, top: number, height: number) => void} */
  const band = (colour, left, top, height) => {
    pen.fillStyle = style.getPropertyValue(colour);
    pen.fillRect(left, top, WIDTH - 2 * left, height);
  };
  /** @type {(text: string, colour: string, size: number, x: number, baseline: number, room: number) => void} */
  const write = (text, colour, size, x, baseline, room) => {
    const font = style.getPropertyValue('--font-display');
    pen.font = `800 ${size}px ${font}`;
    pen.font = `800 ${Math.floor(size * Math.max(0.6, Math.min(1, room / pen.measureText(text).width)))}px ${font}`;
    pen.fillStyle = style.getPropertyValue(colour);
    pen.textAlign = x > MARGIN ? 'right' : 'left';
    pen.fillText(text, x, baseline, room);
  };
  /** @type {(cells: string[], colour: string, last: string, baseline: number) => void} */
  const line = ([first, ...figures], colour, last, baseline) => {
    write(first, colour, 36, MARGIN, baseline, WIDTH - 2 * MARGIN - figures.length * COLUMN);
    figures.reverse().forEach((figure, index) => write(figure, index ? colour : last, 34, WIDTH - MARGIN - index * COLUMN, baseline, COLUMN - 12));
  };

  band('--board', 0, 0, height);
  band('--gold', 0, HEAD - 8, 8);
  write('ROWL CALL', '--board-soft', 26, MARGIN, 70, WIDTH);
  write(name, '--board-ink', 68, MARGIN, 145, WIDTH - 2 * MARGIN);
  write(standing, '--gold', 40, MARGIN, 205, WIDTH - 2 * MARGIN);
  let top = HEAD;
  for (const { caption, columns, rows } of parts) {
    top += GAP;
    line([caption, ...columns.slice(1)], '--gold', '--gold', top + 40);
    rows.forEach((row, index) => {
      top += LINE;
      if (index % 2 === 0) band('--board-raised', MARGIN - 16, top, LINE);
      line(row, '--board-ink', '--gold', top + 41);
    });
    top += LINE;
  }
  return canvas;
}
