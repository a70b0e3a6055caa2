// What all views share. Names reach the document only as text nodes, never as markup.

/** By the name that the data gives: draws the data into a section's { view, tools, title }. */
const views = {};

const INK = "#1f2933";
const MUTED = "#616e7c";
const GRID = "#e9ecf0";
const ALARM = "#c5221f";
// No red: that is kept for violations and missed deadlines.
const PALETTE = ["#3b78c2", "#f0a030", "#3fa37a", "#9470c4", "#56bcd6", "#a9784f", "#e08fc0", "#a8b83c",
  "#27496d", "#f2cf63", "#8795a1", "#1d6f63"];

const colourOf = (index) => PALETTE[index % PALETTE.length];
const numerals = new Intl.NumberFormat("en", { maximumSignificantDigits: 6 });
const shortened = (text, most) => (text.length > most ? text.slice(0, most - 1) + "…" : text);

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** ECharts would read a string as HTML, so a tooltip is always an element. */
const tip = (lines) => element("div", { className: "tip" }, lines.filter(Boolean).join("\n"));

function addTool(section, label, onclick) {
  return section.tools.appendChild(element("button", { type: "button", onclick }, label));
}

function numericAxis(name, nameGap) {
  return {
    type: "value", name, nameGap, nameLocation: "middle",
    axisLine: { onZero: false, lineStyle: { color: MUTED } },
    axisLabel: { formatter: (value) => numerals.format(value), hideOverlap: true },
    splitLine: { lineStyle: { color: GRID } },
  };
}

function createChart(section, height, option) {
  section.view.style.height = height + "px";
  const chart = echarts.init(section.view, null, { renderer: "svg" });
  chart.setOption({ animation: false, color: PALETTE, backgroundColor: "white", textStyle: { fontFamily: "sans-serif" }, ...option });
  new ResizeObserver(() => chart.getWidth() !== section.view.clientWidth && chart.resize()).observe(section.view);
  addTool(section, "Save SVG", () => saveSvg(chart, section.title));
  return chart;
}

/** The chart as it is zoomed, without its sliders. The browser serialises it, since ECharts' own export does not escape names. */
function svgOf(chart) {
  const zooms = chart.getOption().dataZoom ?? [];
  const show = (shown) => {
    chart.setOption({ dataZoom: zooms.map((zoom) => ({ id: zoom.id, show: shown && zoom.show })) });
    chart.getZr().flush();
  };
  show(false);
  const svg = new XMLSerializer().serializeToString(chart.getDom().querySelector("svg"));
  show(true);
  return svg;
}

function saveSvg(chart, title) {
  const href = URL.createObjectURL(new Blob([svgOf(chart)], { type: "image/svg+xml" }));
  element("a", { href, download: title.toLowerCase().replace(/\W+/g, "-") + ".svg" }).click();
  URL.revokeObjectURL(href);
}
