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
    pen.font = `800 ${Math.floor(size * Math.min(1, room / pen.measureText(line).width))}px ${font}`;
    pen.fillStyle = style.getPropertyValue(colour);
    pen.fillText(line, MARGIN, baseline, room);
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
