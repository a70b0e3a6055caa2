// A heat map of costs. A cell is [column, row, cost, chosen].

views.matrix = ({ rows, columns, cells }, section) => {
  const costs = cells.map((cell) => cell[2]);
  const [min, max] = costs.length ? [Math.min(...costs), Math.max(...costs)] : [0, 1];
  const names = (data) => ({ type: "category", data, axisTick: { show: false }, axisLabel: { formatter: (name) => shortened(name, 24) } });
  const seriesOf = (chosen, style) => ({
    type: "heatmap", progressive: 0,
    data: cells.filter((cell) => cell[3] === chosen).map((cell) => cell.slice(0, 3)),
    label: { show: Math.max(rows.length, columns.length) <= 20, color: INK, fontWeight: chosen ? "bold" : "normal" },
    ...style,
  });
  createChart(section, Math.min(760, 120 + 40 * rows.length), {
    grid: { left: 12, right: 90, top: 12, bottom: 12, containLabel: true },
    tooltip: { confine: true, formatter: ({ data }) => tip([`${rows[data[1]]}: ${columns[data[0]]}`, `cost: ${data[2]}`]) },
    xAxis: { ...names(columns), position: "top" },
    yAxis: { ...names(rows), inverse: true },
    visualMap: { min, max, right: 0, top: "middle", itemHeight: 100, text: [max, min].map(numerals.format), inRange: { color: ["#f1f6fc", "#6fa3dd"] } },
    series: [
      seriesOf(false, { itemStyle: { borderColor: "white", borderWidth: 1 } }),
      seriesOf(true, { itemStyle: { borderColor: INK, borderWidth: 2.5 }, z: 3 }),
    ],
  });
};
