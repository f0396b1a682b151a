// Boards of plain data, built without the geometry under test.
export const SIZE = 100;
const ROW = (SIZE * Math.sqrt(3)) / 2;
const TALL = (SIZE * 2) / Math.sqrt(3);

export const LAYOUTS = ["square", "oddRows", "evenRows", "oddColumns", "evenColumns"];
export const HEX_LAYOUTS = LAYOUTS.slice(1);

const flip = ({ x, y }) => ({ x: y, y: x });
export const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** The centre of a cell. */
export function cell(layout, column, row) {
  if (layout.endsWith("Columns")) return flip(cell(layout.replace("Columns", "Rows"), row, column));
  if (!layout.endsWith("Rows")) return { x: (column + 0.5) * SIZE, y: (row + 0.5) * SIZE };
  const shifted = Math.abs(row % 2) === (layout === "oddRows" ? 1 : 0);
  return { x: (column + (shifted ? 1 : 0.5)) * SIZE, y: row * ROW + TALL / 2 };
}

export function nearestCell(layout, point) {
  const column = Math.floor(point.x / (layout.endsWith("Columns") ? ROW : SIZE));
  const row = Math.floor(point.y / (layout.endsWith("Rows") ? ROW : SIZE));
  const around = [-1, 0, 1].flatMap((i) => [-1, 0, 1].map((j) => cell(layout, column + i, row + j)));
  return around.toSorted((a, b) => apart(a, point) - apart(b, point))[0];
}

function shapeOf(layout, size) {
  if (layout.endsWith("Columns")) {
    const { width, height, cellOffsets } = shapeOf("oddRows", size);
    return { width: height, height: width, cellOffsets: cellOffsets.map(flip) };
  }
  const [width, height] = [size * SIZE, size * (layout.endsWith("Rows") ? TALL : SIZE)];
  if (size <= 1) return { width, height, cellOffsets: [{ x: width / 2, y: height / 2 }] };
  if (layout.endsWith("Rows")) {
    const cellOffsets = [
      { x: 50, y: TALL / 2 },
      { x: 150, y: TALL / 2 },
      { x: 100, y: TALL / 2 + ROW },
    ];
    return { width, height: TALL + ROW, cellOffsets };
  }
  const along = Array.from({ length: size }, (_, index) => (index + 0.5) * SIZE);
  return { width, height, cellOffsets: along.flatMap((y) => along.map((x) => ({ x, y }))) };
}

export const wall = (x0, y0, x1, y1, levels = []) => ({ from: { x: x0, y: y0 }, to: { x: x1, y: y1 }, levels });
export function ledge(x0, y0, x1, y1, depthMetres) {
  const covers = ({ x, y }) => x >= x0 && x <= x1 && y >= y0 && y <= y1;
  return { covers, depthMetres };
}
export const cellsAt = (piece, position = piece.position) =>
  piece.cellOffsets.map(({ x, y }) => ({ x: position.x + x, y: position.y + y }));
export const centreAt = (piece, position = piece.position) => ({
  x: position.x + piece.centreOffset.x,
  y: position.y + piece.centreOffset.y,
});

/** `pieces` holds `[column, row, { size, ...fields }]` by id; the cell is the piece's first. On hexes the largest size is 2. */
export function plainBoard(layout, pieces, { metresPerCell = 1, walls = [], ledges = [] } = {}) {
  const kind = layout.endsWith("Rows") ? "hexRows" : layout.endsWith("Columns") ? "hexColumns" : layout;
  const onCell = (shape, { x, y }) => ({ x: x - shape.cellOffsets[0].x, y: y - shape.cellOffsets[0].y });
  const entries = Object.entries(pieces).map(([id, [column, row, { size = 1, ...fields } = {}]]) => {
    const shape = shapeOf(layout, size);
    const mean = (axis) =>
      shape.cellOffsets.reduce((total, offset) => total + offset[axis], 0) / shape.cellOffsets.length;
    const { x, y } = onCell(shape, cell(layout, column, row));
    const position = { x: Math.round(x), y: Math.round(y) };
    return [
      id,
      {
        id,
        position,
        ...shape,
        centreOffset: { x: mean("x"), y: mean("y") },
        rotation: 0,
        blocks: true,
        elevationMetres: 0,
        ...fields,
      },
    ];
  });
  return {
    grid: { kind, size: SIZE, metresPerCell },
    bounds: { x: 0, y: 0, width: 2000, height: 2000 },
    walls,
    ledges,
    pieces: new Map(entries),
    snap: (piece, position) =>
      layout === "gridless" ? position : onCell(piece, nearestCell(layout, cellsAt(piece, position)[0])),
  };
}
