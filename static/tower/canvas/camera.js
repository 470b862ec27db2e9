// Which part of the floor the canvas shows, and how cells map to its pixels.

const FEWEST_CELLS = 9; // across the shorter side, so that a whole arena fits
const SMALLEST_CELL = 30;
const LARGEST_CELL = 84;
const BUBBLES = 60; // pixels of height that hints and questions may cover
const ROOMY_CELLS = 12.5;
const ROOMY_CELL = 46;
const EDGE = [0.3, 1.6]; // cells of darkness shown past the rim: more above and below, where bubbles float
const FOLLOW = 110; // milliseconds to cover most of the way

export class Camera {
  x = 0; // the cell at the centre
  y = 0;
  cell = 1; // in device pixels
  isWide = false;

  constructor(canvas) {
    this.canvas = canvas;
  }

  fit(columns, rows) {
    const { canvas } = this;
    this.ratio = Math.min(devicePixelRatio, 2);
    const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((side) => Math.round(side * this.ratio));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const short = Math.min(canvas.clientWidth, canvas.clientHeight);
    const roomy = Math.max(short / ROOMY_CELLS, Math.min(short / FEWEST_CELLS, ROOMY_CELL));
    const close = Math.max(SMALLEST_CELL, Math.min(roomy, LARGEST_CELL));
    const whole = Math.min(canvas.clientWidth / columns, (canvas.clientHeight - BUBBLES) / rows, LARGEST_CELL);
    this.cell = Math.max(1, Math.floor((this.isWide ? whole : Math.max(close, whole)) * this.ratio));
    this.columns = columns;
    this.rows = rows;
  }

  /** Moves towards a cell, as far as the floor's rim allows, and says whether there is more way to go. */
  follow(x, y, elapsed, ignoresRim = false) {
    const within = (wish, cells, pixels, edge) => {
      if (ignoresRim && !this.isWide) return wish;
      const half = pixels / this.cell / 2 - 0.5 - edge;
      return pixels / this.cell >= cells ? (cells - 1) / 2 : Math.max(half, Math.min(wish, cells - 1 - half));
    };
    const dx = within(x, this.columns, this.canvas.width, EDGE[0]) - this.x;
    const dy = within(y, this.rows, this.canvas.height, EDGE[1]) - this.y;
    const isFar = Math.hypot(dx, dy) * this.cell > 0.5;
    const share = isFar ? 1 - Math.exp(-elapsed / FOLLOW) : 1;
    this.x += dx * share;
    this.y += dy * share;
    return isFar;
  }

  /** Where the corner of cell 0, 0 lies: on a whole pixel, so that tiles show no seams. */
  get origin() {
    const { canvas, cell } = this;
    return [
      Math.round(canvas.width / 2 - (this.x + 0.5) * cell),
      Math.round(canvas.height / 2 - (this.y + 0.5) * cell),
    ];
  }

  /** The first column and row on the canvas, and the last. */
  get bounds() {
    const [left, top] = this.cellAt([0, 0]);
    const [right, bottom] = this.cellAt([this.canvas.clientWidth, this.canvas.clientHeight]);
    return [Math.max(left, 0), Math.max(top, 0), Math.min(right, this.columns - 1), Math.min(bottom, this.rows - 1)];
  }

  cellAt(point) {
    return this.origin.map((corner, axis) => Math.floor((point[axis] * this.ratio - corner) / this.cell));
  }
}
