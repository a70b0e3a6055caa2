// A sortable table. A cell is text, or [number, text]. Long tables show a part, but sort as a whole.

views.listing = ({ columns, rows }, section) => {
  const BATCH = 200;
  const collator = new Intl.Collator("en", { numeric: true });
  const classes = columns.map((_, column) => (rows.some((row) => Array.isArray(row[column])) ? "number" : ""));
  const body = element("tbody");
  const more = element("button", { className: "more", type: "button", onclick: showMore });
  const headers = columns.map((name, column) =>
    element("th", { className: classes[column], onclick: () => sortBy(column) }, element("button", { type: "button" }, name)));

  function cellOf(cell, column) {
    return Array.isArray(cell)
      ? element("td", { className: cell[0] < 0 ? "number negative" : "number" }, cell[1])
      : element("td", { className: classes[column] }, cell);
  }

  function showMore() {
    const next = rows.slice(body.rows.length, body.rows.length + BATCH);
    body.append(...next.map((row) => element("tr", {}, ...row.map(cellOf))));
    more.hidden = body.rows.length === rows.length;
    more.textContent = `Show more (${body.rows.length} of ${rows.length})`;
  }

  function sortBy(column) {
    const sign = headers[column].ariaSort === "ascending" ? -1 : 1;
    headers.forEach((header) => header.removeAttribute("aria-sort"));
    headers[column].ariaSort = sign > 0 ? "ascending" : "descending";
    const compare = (a, b) => Array.isArray(b) - Array.isArray(a) || (Array.isArray(a) ? a[0] - b[0] : collator.compare(a, b));
    // Empty cells come last in either direction.
    rows.sort((a, b) => (a[column] === "") - (b[column] === "") || sign * compare(a[column], b[column]));
    body.replaceChildren();
    showMore();
  }

  const table = element("table", { hidden: rows.length === 0 }, element("thead", {}, element("tr", {}, ...headers)), body);
  section.view.append(element("div", { className: "scroll" }, table, more));
  showMore();
};
