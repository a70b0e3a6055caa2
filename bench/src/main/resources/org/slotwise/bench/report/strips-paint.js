// Turns the visible part of a strips chart into ECharts shapes. A frame is the plot's box in pixels, with x(amount) and y(lane).

/** More bars than this are painted as one image, since so many shapes would make zooming slow. */
const MOST_SHAPES = 12000;
const MOST_LABELS = 300;
const FONT = "11px sans-serif";
const KILLED = { fill: "white", stroke: INK, lineWidth: 0.8 };
const FAULTY = { fill: ALARM, stroke: "#5f0f0d", lineWidth: 1.5 };

const textShape = (text, x, y, style) => ({ type: "text", silent: true, style: { text, x, y, font: FONT, fill: MUTED, verticalAlign: "middle", ...style } });
const pathShape = (pathData, style) => ({ type: "path", silent: true, shape: { pathData }, style: { fill: "none", ...style } });
const textWidth = (text) => echarts.format.getTextRect(text, FONT).width;
const outline = ({ x, y, width, height }) => `M${x.toFixed(2)} ${y.toFixed(2)}h${width.toFixed(2)}v${height.toFixed(2)}h${(-width).toFixed(2)}z`;
const crossedOutline = (box) => `${outline(box)}M${box.x} ${box.y + box.height}l${box.width} ${-box.height}`;

/** The boxes of the bars that are in view, cut to the frame. */
function visibleBoxes({ start, length }, { lane }, frame) {
  const boxes = [];
  const laneHeight = frame.y(1) - frame.y(0);
  const gap = laneHeight > 3 ? laneHeight * 0.12 : 0;
  for (let bar = 0; bar < lane.length; bar++) {
    const x = Math.max(frame.left, frame.x(start[bar]));
    const right = Math.min(frame.right, frame.x(start[bar] + Math.max(0, length[bar])));
    const y = Math.max(frame.top, frame.y(lane[bar]) + gap / 2);
    const bottom = Math.min(frame.bottom, frame.y(lane[bar] + 1) - gap / 2);
    if (x <= right && y < bottom) {
      const width = right - x;
      boxes.push({ bar, x, y, width: width > 4 ? width - 0.7 : Math.max(0.4, width), height: bottom - y });
    }
  }
  return boxes;
}

function barShapes(boxes, facet, frame) {
  const byColour = PALETTE.map(() => []);
  boxes.forEach((box) => byColour[facet.ofBar[box.bar] % PALETTE.length].push(box));
  if (boxes.length > MOST_SHAPES) {
    return [barImage(boxes, facet, frame)];
  }
  return byColour.flatMap((same, index) => (same.length ? [pathShape(same.map(outline).join(""), { fill: PALETTE[index] })] : []));
}

/** Sets the pixels directly: a canvas takes several times as long over so many tiny rectangles. */
function barImage(boxes, facet, frame) {
  const SCALE = 2;
  const [width, height] = [frame.right - frame.left, frame.bottom - frame.top];
  const image = new ImageData(Math.ceil(SCALE * width) + 1, Math.ceil(SCALE * height) + 1);
  const pixels = new Uint32Array(image.data.buffer);
  const colours = new Uint32Array(Uint8Array.from(PALETTE.flatMap((colour) => [...echarts.color.parse(colour).slice(0, 3), 255])).buffer);
  for (const box of boxes) {
    const left = Math.floor(SCALE * (box.x - frame.left));
    const right = Math.min(image.width, left + Math.max(1, Math.round(SCALE * box.width)));
    const top = SCALE * (box.y - frame.top);
    for (let line = Math.floor(top); line < top + SCALE * box.height; line++) {
      pixels.fill(colours[facet.ofBar[box.bar] % colours.length], line * image.width + left, line * image.width + right);
    }
  }
  const canvas = element("canvas", { width: image.width, height: image.height });
  canvas.getContext("2d", { willReadFrequently: true }).putImageData(image, 0, 0);
  return { type: "image", silent: true, style: { image: canvas.toDataURL(), x: frame.left, y: frame.top, width, height } };
}

/** Names on the bars that have room for them. */
function barLabels(boxes, facet) {
  const roomy = boxes.filter((box) => box.height >= 13 && box.width >= 16);
  return (roomy.length > MOST_LABELS ? [] : roomy).flatMap((box) => {
    const value = facet.ofBar[box.bar];
    const fill = echarts.color.lum(colourOf(value), 1) > 0.56 ? INK : "white";
    return textWidth(facet.values[value]) + 6 > box.width
      ? [] : [textShape(facet.values[value], box.x + box.width / 2, box.y + box.height / 2, { align: "center", fill })];
  });
}

/** Each row's name and the line below it, thinned out where rows are too low. */
function rowShapes(names, firstLane, frame) {
  const labels = [];
  let lines = "";
  let free = -Infinity;
  names.forEach((name, row) => {
    const top = Math.max(frame.top, frame.y(firstLane[row]));
    const bottom = Math.min(frame.bottom, frame.y(firstLane[row + 1]));
    const middle = (top + bottom) / 2;
    if (top < bottom && middle >= free) {
      labels.push(textShape(name, frame.left - 8, middle, { align: "right", fill: INK }));
      lines += `M${frame.left - 6} ${bottom}H${frame.right}`;
      free = middle + 13;
    }
  });
  return lines ? [pathShape(lines, { stroke: "#9aa5b1", lineWidth: 0.7 }), ...labels] : [];
}

/** Broken marks are drawn first; a line or a label that would crowd an earlier one is left out. */
function markShapes(marks, frame) {
  const shapes = [];
  const lines = [];
  const labels = [];
  for (const [label, at, broken] of [...marks].sort((a, b) => b[2] - a[2])) {
    const x = frame.x(at);
    if (x < frame.left || x > frame.right + 0.5 || lines.some((other) => Math.abs(other - x) < 8)) {
      continue;
    }
    lines.push(x);
    shapes.push(pathShape(`M${x} ${frame.top - 14}V${frame.bottom}`, { stroke: broken ? ALARM : INK, lineWidth: 1.2, lineDash: [5, 3] }));
    const text = shortened(label, 20);
    const left = x - textWidth(text) - 6;
    if (left > 0 && labels.every(([from, to]) => x < from || left > to)) {
      labels.push([left, x]);
      shapes.push(textShape(text, x - 3, frame.top - 8, { align: "right", fill: broken ? ALARM : INK }));
    }
  }
  return shapes;
}

/** A line of [name, style, shape] entries, as many as fit. It is part of the chart so that it is exported too. */
function legendShapes(entries, frame) {
  const shapes = [];
  let x = frame.left;
  for (const [name, style, shape = outline] of entries) {
    const text = shortened(name, 24);
    if (x + textWidth(text) + 30 > frame.right) {
      return [...shapes, textShape("…", x, 9)];
    }
    shapes.push(pathShape(shape({ x, y: 4, width: 10, height: 10 }), style), textShape(text, x + 14, 9.5, { fill: INK }));
    x += textWidth(text) + 28;
  }
  return shapes;
}
