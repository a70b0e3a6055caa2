// Lines, steps and dots on two numeric axes.

const STEPS = { type: "line", step: "end", showSymbol: false, lineStyle: { width: 1.8 } };
const PLOT_STYLES = {
  DOTS: { type: "scatter", symbolSize: 9, largeThreshold: 3000, large: true, progressive: 0 },
  STAR: { type: "scatter", symbol: "diamond", symbolSize: 20, z: 5, itemStyle: { opacity: 1 } },
  STEPS,
  DASHED_STEPS: { ...STEPS, lineStyle: { width: 1.8, type: "dashed" } },
  MARKED_STEPS: { ...STEPS, showSymbol: true, symbol: "circle", symbolSize: 8 },
  STACKED: { ...STEPS, lineStyle: { width: 0 }, areaStyle: { opacity: 1 } },
};
const PLOT_RANGES = {
  FITTED: { scale: true },
  FROM_ZERO: {},
  PERCENT: { min: 0, max: ({ max }) => Math.max(100, Math.round(max)) },
  LOGARITHMIC: { type: "log" },
  TIMELINE: { min: 0, max: "dataMax" },
};

/** An earlier line lies on a later, wider one, so that both show where they coincide. */
function layered(style, index, count) {
  const { lineStyle } = PLOT_STYLES[style];
  return lineStyle?.width ? { z: 2 + (count - index) / count, lineStyle: { ...lineStyle, width: 1.6 + 0.6 * Math.min(index, 5) } } : {};
}

/** ECharts stacks along the wrong axis when both are numeric. So each area is a running total, drawn behind those before it. */
function stacked(series, index) {
  const total = (point) => series.slice(0, index + 1).reduce((sum, { points }) => sum + points[point][1], 0);
  return { z: 2 + series.length - index, data: series[index].points.map(([x], point) => [x, total(point)]) };
}

views.plot = ({ x, y, series }, section) => {
  const axis = ({ name, range }, gap) => ({ ...numericAxis(name, gap), ...PLOT_RANGES[range] });
  const xAxis = axis(x, 28);
  xAxis.axisLabel.showMaxLabel = x.range !== "TIMELINE";
  const shown = series.filter(({ points }) => points.length > 0);
  const hasDots = shown.some(({ style }) => PLOT_STYLES[style].showSymbol !== false);
  const describePoint = ({ seriesName, data }) =>
    [seriesName, data[2], `${x.name}: ${numerals.format(data[0])}`, `${y.name}: ${numerals.format(data[1])}`];
  const describeMoment = (points) =>
    [`${x.name}: ${numerals.format(points[0].data[0])}`,
      ...points.map(({ seriesIndex, dataIndex }) => `${series[seriesIndex].name}: ${numerals.format(series[seriesIndex].points[dataIndex][1])}`)];
  const chart = createChart(section, 320, {
    grid: { left: 72, right: 24, top: 40, bottom: 46 },
    legend: {
      type: "scroll", top: 0, icon: "roundRect", itemWidth: 12, itemHeight: 12, formatter: (name) => shortened(name, 40),
      data: shown.map(({ name }) => name),
    },
    tooltip: { trigger: hasDots ? "item" : "axis", confine: true, formatter: (at) => tip(hasDots ? describePoint(at) : describeMoment(at)) },
    xAxis,
    yAxis: axis(y, 54),
    series: series.map(({ name, style, points }, index) => ({
      name, data: points, ...PLOT_STYLES[style], ...(style === "STACKED" ? stacked(series, index) : layered(style, index, series.length)),
    })),
  });
  if (x.range === "TIMELINE") {
    addEventListener("timeline", ({ detail }) => chart.setOption({ xAxis: { ...detail, axisLabel: { showMinLabel: detail.min === 0 } } }));
  }
};
