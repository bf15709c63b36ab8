// Draws a picture to share, from the parts that `src/report/picture.rs` describes. Long words wrap, and are never squeezed.

const WIDTH = 1080;
const MARGIN = 56;
const INNER = WIDTH - 2 * MARGIN;
/** The room for each column of figures. */
const COLUMN = 84;
const CHASE_HEIGHT = 340;
const LEADING = 1.25;
const TEXT = {
  heading: { gap: 36, colour: '--gold', size: 34 },
  sentence: { gap: 28, colour: '--board-ink', size: 36 },
  note: { gap: 12, colour: '--board-soft', size: 28 },
};

/** @typedef {{ kind: 'table', caption: string, columns: string[], rows: string[][] }} TablePart */
/** @typedef {{ kind: 'heading' | 'sentence' | 'note', text: string }} NotePart */
/** @typedef {{ kind: 'chase', title: string, lines: [name: string, totals: number[]][] }} ChasePart */
/** @typedef {{ title: string, headline: string, parts: (TablePart | NotePart | ChasePart)[], footer: string }} Picture */

/** Draws from the top down. It is used twice: to find the height, and then on a canvas that tall. */
class Easel {
  top = 0;

  /** @param {number} height */
  constructor(height) {
    this.canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height });
    const pen = this.canvas.getContext('2d');
    if (!pen) throw new Error('No canvas');
    this.pen = pen;
    this.style = getComputedStyle(document.documentElement);
    this.band('--board', 0, height);
  }

  /** @type {(colour: string, left: number, height: number) => void} */
  band(colour, left, height) {
    this.pen.fillStyle = this.style.getPropertyValue(colour);
    this.pen.fillRect(left, this.top, WIDTH - 2 * left, height);
  }

  /** @param {number} size */
  useFont(size) {
    this.pen.font = `800 ${size}px ${this.style.getPropertyValue('--font-display')}`;
  }

  /**
   * `text` as lines no wider than `room`, broken between words or, in a word too long, between letters.
   * @type {(text: string, size: number, room: number) => string[]}
   */
  wrap(text, size, room) {
    this.useFont(size);
    const fits = (/** @type {string} */ line) => this.pen.measureText(line.trimEnd()).width <= room;
    const pieces = text.split(/(?<= )/).flatMap((word) => (fits(word) ? [word] : [...word]));
    const lines = [''];
    for (const piece of pieces) {
      if (fits(lines[lines.length - 1] + piece)) lines[lines.length - 1] += piece;
      else lines.push(piece);
    }
    return lines;
  }

  /** @type {(lines: string[], colour: string, size: number, x: number, align?: CanvasTextAlign) => void} */
  write(lines, colour, size, x, align = 'left') {
    this.useFont(size);
    Object.assign(this.pen, { fillStyle: this.style.getPropertyValue(colour), textAlign: align, textBaseline: 'middle' });
    lines.forEach((line, index) => this.pen.fillText(line, x, this.top + (index + 0.5) * size * LEADING));
  }

  /** @type {(text: string, colour: string, size: number) => void} */
  paragraph(text, colour, size) {
    const lines = this.wrap(text, size, INNER);
    this.write(lines, colour, size, MARGIN);
    this.top += lines.length * size * LEADING;
  }

  /** @type {(cells: string[], widths: number[], colour: string, striped: boolean) => void} */
  row([name, ...figures], widths, colour, striped) {
    const size = 34;
    let right = WIDTH - MARGIN - widths.reduce((sum, width) => sum + width, 0);
    const lines = this.wrap(name, size, right - MARGIN);
    const height = lines.length * size * LEADING;
    if (striped) this.band('--board-raised', MARGIN - 16, height + 16);
    this.top += 8;
    this.write(lines, colour, size, MARGIN);
    figures.forEach((figure, index) => {
      right += widths[index];
      this.write([figure], index === figures.length - 1 ? '--gold' : colour, size, right, 'right');
    });
    this.top += height + 8;
  }

  /**
   * @param {TablePart} table
   * @param {string[][]} everyRow Those of every table with these columns, so that they line up.
   */
  table({ caption, columns, rows }, everyRow) {
    this.top += 36;
    this.useFont(34);
    const widths = columns.map((heading, index) => {
      const cells = [heading, ...everyRow.map((row) => row[index + 1])];
      return Math.max(COLUMN, ...cells.map((cell) => this.pen.measureText(cell).width + 24));
    });
    this.row([caption, ...columns], widths, '--gold', false);
    rows.forEach((row, index) => this.row(row, widths, '--board-ink', index % 2 === 0));
  }

  /** @param {ChasePart} chase */
  chase({ title, lines }) {
    const totals = lines.flatMap(([, totals]) => totals);
    const least = Math.min(0, ...totals);
    const range = Math.max(1, ...totals) - least;
    const longest = Math.max(1, ...lines.map(([, totals]) => totals.length - 1));
    this.top += 36;
    this.paragraph(title, '--gold', 34);
    this.top += 8;
    this.band('--board-raised', MARGIN - 16, CHASE_HEIGHT + 40);
    const base = this.top + 20 + CHASE_HEIGHT;
    this.top = base + 28;
    lines.forEach(([name, totals], place) => {
      const colour = place === 0 ? '--gold' : '--cloud';
      Object.assign(this.pen, { strokeStyle: this.style.getPropertyValue(colour), lineWidth: 7, lineJoin: 'round' });
      this.pen.setLineDash(place === 0 ? [] : [16, 8]);
      this.pen.beginPath();
      totals.forEach((total, after) => this.pen.lineTo(MARGIN + (INNER * after) / longest, base - (CHASE_HEIGHT * (total - least)) / range));
      this.pen.stroke();
      this.paragraph(`${place === 0 ? '——' : '- - -'} ${name}: ${totals.at(-1)}`, colour, 28);
    });
  }

  /** @type {(picture: Picture, logo: HTMLImageElement) => Easel} */
  draw({ title, headline, parts, footer }, logo) {
    this.pen.drawImage(logo, MARGIN, 40, 64, 64);
    this.top = 52;
    this.write(['Rowl Call'], '--board-soft', 32, MARGIN + 80);
    this.top = 120;
    this.paragraph(title, '--board-ink', 60);
    this.paragraph(headline, '--gold', 42);
    this.top += 28;
    this.band('--gold', 0, 8);
    const tables = parts.filter((part) => part.kind === 'table');
    for (const part of parts) {
      if (part.kind === 'table') {
        const alike = tables.filter(({ columns }) => columns.join() === part.columns.join());
        this.table(part, alike.flatMap(({ rows }) => rows));
      } else if (part.kind === 'chase') {
        this.chase(part);
      } else {
        const { gap, colour, size } = TEXT[part.kind];
        this.top += gap;
        this.paragraph(part.text, colour, size);
      }
    }
    this.top += 44;
    this.paragraph(footer, '--board-soft', 28);
    this.top += 40;
    return this;
  }
}

/** @returns {Promise<HTMLImageElement>} */
async function loadLogo() {
  const logo = Object.assign(new Image(), { src: 'icons/icon-192.png' });
  await logo.decode();
  return logo;
}

/**
 * @param {string} json
 * @returns {Promise<HTMLCanvasElement[]>}
 */
export async function drawPicture(json) {
  const picture = /** @type {Picture} */ (JSON.parse(json));
  const logo = await loadLogo();
  const height = Math.ceil(new Easel(1).draw(picture, logo).top);
  return [new Easel(height).draw(picture, logo).canvas];
}
