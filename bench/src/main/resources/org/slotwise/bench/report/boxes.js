// Box plots, one to a row.

views.boxes = ({ axis, names, boxes }, section) => {
  const PARTS = ["least", "lower quartile", "median", "upper quartile", "most"];
  const describe = ({ dataIndex }) => [names[dataIndex], ...PARTS.map((part, i) => `${part}: ${numerals.format(boxes[dataIndex][i])}`)];
  createChart(section, Math.max(320, 70 + 26 * names.length), {
    grid: { left: 12, right: 24, top: 12, bottom: 30, containLabel: true },
    tooltip: { confine: true, formatter: (box) => tip(describe(box)) },
    xAxis: numericAxis(axis, 28),
    yAxis: { type: "category", data: names, inverse: true, axisTick: { show: false }, axisLabel: { formatter: (name) => shortened(name, 28) } },
    series: {
      type: "boxplot", boxWidth: [6, 26],
      data: boxes.map((value, index) => ({ value: value.length ? value : PARTS.map(() => "-"), itemStyle: { borderColor: colourOf(index), color: colourOf(index) + "33", borderWidth: 1.6 } })),
    },
  });
};
