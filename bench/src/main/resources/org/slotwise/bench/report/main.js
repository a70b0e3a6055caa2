// Unpacks the data, and draws each section. The body's data-ready is then the milliseconds that the page took.

async function unpack(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

unpack(document.getElementById("data").textContent).then((all) => {
  document.querySelectorAll("section").forEach((section, index) => {
    const view = section.querySelector(".view");
    view.dataset.view = all[index].view;
    views[all[index].view](all[index], { view, tools: section.querySelector(".tools"), title: section.querySelector("h2").textContent });
  });
  requestAnimationFrame(() => setTimeout(() => (document.body.dataset.ready = Math.round(performance.now()))));
});
