// Bars in rows: Gantt charts and filled bins. ECharts gives the axes and the zoom; one custom item draws all the bars.

views.strips = (data, section) => {
  const { rows, facets, perTick, marks = [], faults = {} } = data;
  const layout = layOutStrips(data);
  const killed = new Set(data.killed);
  const names = rows.map((name) => shortened(name, 26));
  const longestName = names.reduce((longest, name) => (name.length > longest.length ? name : longest), "");
  const hasManyLanes = layout.lanes > 20;
  let facet = facets[0];
  let boxes = [];

  function frameOf({ coordSys: { x, y, width, height } }, api) {
    const [x0, y0] = api.coord([0, 0]);
    const [x1, y1] = api.coord([layout.to / perTick, 1]);
    return {
      left: x, right: x + width, top: y, bottom: y + height,
      x: (amount) => x0 + ((x1 - x0) * amount) / layout.to,
      y: (lane) => y0 + (y1 - y0) * lane,
    };
  }

  function legendEntries() {
    return [
      ...(Object.keys(faults).length ? [["violation", FAULTY]] : []),
      ...(killed.size ? [["killed", KILLED, crossedOutline]] : []),
      // Once colours repeat, they only tell neighbours apart.
      ...(facet.values.length <= PALETTE.length ? facet.values.map((value, index) => [value, { fill: colourOf(index) }]) : []),
    ];
  }

  function renderItem(params, api) {
    const frame = frameOf(params, api);
    boxes = visibleBoxes(data, layout, frame);
    const overlay = (applies, shape, style) => {
      const path = boxes.filter(({ bar }) => applies(bar)).map(shape).join("");
      return path ? [pathShape(path, style)] : [];
    };
    const children = [
      ...barShapes(boxes, facet, frame),
      ...barLabels(boxes, facet),
      ...overlay((bar) => killed.has(bar), crossedOutline, KILLED),
      ...overlay((bar) => bar in faults, outline, FAULTY),
      ...rowShapes(names, layout.firstLane, frame),
      ...markShapes(marks, frame),
      ...legendShapes(legendEntries(), frame),
    ];
    // ECharts merges a child's style into the one that was at its place before; a new name makes it start afresh.
    const fresh = children.map((child, index) => ({ ...child, name: `${generation}.${index}`, z2: index }));
    generation++;
    return { type: "group", $mergeChildren: "byName", children: fresh };
  }

  function describe(bar) {
    const exact = (amount) => +(amount / data.perExact).toFixed(6) + data.exactUnit;
    return [
      rows[data.row[bar]],
      ...facets.map(({ name, values, ofBar }) => `${name}: ${values[ofBar[bar]]}`),
      `${exact(data.start[bar])} to ${exact(data.start[bar] + data.length[bar])}`,
      killed.has(bar) && "killed",
      faults[bar],
    ];
  }

  const choices = facets.filter(({ colours }) => colours);
  const buttons = (choices.length > 1 ? choices : []).map((choice) =>
    addTool(section, "By " + choice.name, () => {
      facet = choice;
      showChoice();
      chart.setOption({ series: { renderItem } });
    }));
  const showChoice = () => buttons.forEach((button, index) => (button.ariaPressed = choices[index] === facet));
  showChoice();
  addTool(section, "Reset zoom", () => chart.dispatchAction({ type: "dataZoom", start: 0, end: 100 }));

  let generation = 0;
  const xAxis = { ...numericAxis(data.axis, 26), min: layout.from / perTick, max: layout.to / perTick };
  xAxis.axisLabel.showMaxLabel = Number.isInteger(xAxis.max / 10);
  const slider = { type: "slider", filterMode: "none", showDetail: false, showDataShadow: false, brushSelect: false };
  const chart = createChart(section, 116 + Math.min(560, Math.max(90, 38 * layout.lanes)), {
    grid: { left: Math.ceil(textWidth(longestName)) + 24, right: hasManyLanes ? 34 : 16, top: 40, bottom: 70 },
    xAxis,
    yAxis: { type: "value", show: false, inverse: true, min: 0, max: layout.lanes },
    dataZoom: [
      { ...slider, id: "along", xAxisIndex: 0, height: 16, bottom: 6 },
      { ...slider, id: "across", yAxisIndex: 0, width: 16, right: 4, show: hasManyLanes },
      { type: "inside", id: "wheel", xAxisIndex: 0, filterMode: "none" },
    ],
    tooltip: { triggerOn: "none", confine: true, transitionDuration: 0 },
    series: { type: "custom", renderItem, data: [[0, 0]], silent: true },
  });

  // The wheel scrolls the page, unless Ctrl is held or the fingers pinch.
  section.view.addEventListener("wheel", (event) => event.ctrlKey || event.stopPropagation(), true);
  section.view.addEventListener("mousewheel", (event) => event.ctrlKey || event.stopPropagation(), true);
  section.view.previousElementSibling.append(" Zoom with the sliders, or Ctrl and the wheel.");
  chart.on("datazoom", () => {
    const { startValue, endValue } = chart.getOption().dataZoom[0];
    dispatchEvent(new CustomEvent("timeline", { detail: { min: startValue, max: endValue } }));
  });
  chart.getZr().on("mousemove", ({ offsetX: x, offsetY: y }) => {
    const box = boxes.findLast((each) => x >= each.x - 0.5 && x <= each.x + each.width + 0.5 && y >= each.y && y <= each.y + each.height);
    chart.dispatchAction(box ? { type: "showTip", x, y, position: [x + 14, y + 14], tooltip: { formatter: () => tip(describe(box.bar)) } } : { type: "hideTip" });
  });
  chart.getZr().on("globalout", () => chart.dispatchAction({ type: "hideTip" }));
};
