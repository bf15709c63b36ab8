// Draws the result card.

const WIDTH = 1200;
const HEIGHT = 675;
const MARGIN = 72;

/**
 * @param {string} text the teams, the result, a line for each team's scores, then the game and date
 * @returns {HTMLCanvasElement}
 */
export function drawCard(text) {
  const [teams, result, ...scores] = text.split('\n');
  const footer = scores.pop() ?? '';
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT });
  const pen = canvas.getContext('2d');
  if (!pen) return canvas;
  const style = getComputedStyle(document.documentElement);

  /** @type {(colour: string, top: number, height: number) => void} */
  const band = (colour, top, height) => {
    pen.fillStyle = style.getPropertyValue(colour);
    pen.fillRect(0, top, WIDTH, height);
  };
  /** @type {(line: string, colour: string, size: number, baseline: number) => void} */
  const write = (line, colour, size, baseline) => {
    const room = WIDTH - 2 * MARGIN;
    const font = style.getPropertyValue('--font-display');
    pen.font = `800 ${size}px ${font}`;
    const fit = room / pen.measureText(line).width;
    // A line that would have to shrink by much is set as two, parted at the space nearest its middle.
    const spaces = [...line.matchAll(/ /g)].map(({ index }) => index);
    const middle = spaces.sort((a, b) => Math.abs(a - line.length / 2) - Math.abs(b - line.length / 2))[0];
    const parts = fit < 0.6 && middle ? [line.slice(0, middle), line.slice(middle + 1)] : [line];
    const widest = Math.max(...parts.map((part) => pen.measureText(part).width));
    const fitted = Math.floor(size * Math.min(parts.length > 1 ? 0.6 : 1, room / widest));
    pen.font = `800 ${fitted}px ${font}`;
    pen.fillStyle = style.getPropertyValue(colour);
    parts.forEach((part, index) => pen.fillText(part, MARGIN, baseline - (parts.length - 1 - index) * fitted * 1.1, room));
  };

  band('--board', 0, HEIGHT);
  band('--gold', HEIGHT - 96, 96);
  write('ROWL CALL', '--board-soft', 30, 100);
  write(teams, '--board-ink', 60, 190);
  write(result, '--gold', 84, 310);
  scores.forEach((line, index) => write(line, '--board-ink', 48, 420 + index * 70));
  write(footer, '--board', 34, HEIGHT - 36);
  return canvas;
}
