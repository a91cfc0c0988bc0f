const form = document.getElementById("choices");
const DASHES = ["dot", "dashdot", "longdash", "longdashdot"];

const checked = (name) => [...form.querySelectorAll(`input[name=${name}]:checked`)].map(
  (box) => ({ key: box.value, label: box.nextElementSibling.textContent }));

// Plotly reads tags in names, and a user's name must stay text.
const plain = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");

// With several places, colour tells the place. With one, it tells the scenario or model.
function tracesOf(place, data, baseline, colourOf) {
  const [lastYear, latest] = [data.history.x.at(-1), data.history.y.at(-1)];
  const scale = form.elements.scale.value === "index" ? 100 / latest : 1;
  const scaled = ({ x, y }) => ({ x, y: y.map((value) => value * scale), mode: "lines" });
  const joined = ({ x, y }) => scaled({ x: [lastYear, ...x], y: [latest, ...y] });
  const named = (label) => ({
    name: plain(label ? `${place.label}: ${label}` : place.label),
    hovertemplate: "%{x}: %{y:,.4~r}",
  });
  const band = (fan, color) => ["low", "high"].map((edge) => ({
    ...joined(fan[edge]), line: { width: 0 }, showlegend: false, hoverinfo: "skip",
    fill: edge === "high" ? "tonexty" : "none", fillcolor: `${color}26`,
  }));
  const color = colourOf(0);
  const traces = [
    ...band(data.fans[baseline], color),
    { ...scaled(data.history), ...named(""), line: { color } },
    { ...joined(data.fans[baseline].median), ...named("forecast"), showlegend: false, line: { color, dash: "dash" } },
  ];
  const extras = [
    ...checked("scenario").map(({ key, label }) => ({ label, fan: data.fans[key], line: data.fans[key]?.median })),
    ...checked("model").map(({ key, label }) => ({ label, line: data.models[key] })),
  ];
  extras.forEach(({ label, fan, line }, number) => {
    if (!line) return;
    const style = { color: colourOf(number + 1), dash: DASHES[number % DASHES.length] };
    traces.push(...(fan ? band(fan, style.color) : []), { ...joined(line), ...named(label), line: style });
  });
  return traces;
}

function draw() {
  const series = SERIES[form.elements.series.value];
  const chosen = checked("place");
  const shown = chosen.filter(({ key }) => key in series.places);
  const traces = shown.flatMap((place, number) => tracesOf(
    place, series.places[place.key], series.baseline,
    (line) => PALETTE[(shown.length > 1 ? number : line) % PALETTE.length]));
  const has = (kind, key) => shown.some((place) => key in series.places[place.key][kind]);
  const absent = [
    ...chosen.filter((place) => !shown.includes(place)),
    ...checked("scenario").filter(({ key }) => !has("fans", key)),
    ...checked("model").filter(({ key }) => !has("models", key)),
  ].map(({ label }) => label);
  document.getElementById("absent").textContent = !chosen.length ? "Choose a country below."
    : absent.length ? `Nothing to draw in this selection for: ${absent.join("; ")}.` : "";
  document.getElementById("credit").textContent = series.credit;
  const indexed = form.elements.scale.value === "index";
  Plotly.react("chart", traces, {
    font: { family: "system-ui, sans-serif", size: 13 },
    margin: { t: 10, r: 10, b: 45, l: 60 },
    showlegend: true,
    legend: { orientation: "h", traceorder: "normal", x: 0, y: 1, yanchor: "bottom" },
    hoverlabel: { namelength: -1 },
    xaxis: { title: { text: "Year" }, tickformat: "d", autorangeoptions: { include: series.end + 0.5 } },
    yaxis: {
      title: { text: plain(`${series.label} (${indexed ? "latest year = 100" : series.unit})`) },
      tickformat: ",.4~r",
      automargin: true,
      rangemode: indexed ? "normal" : "tozero",
    },
  }, { responsive: true, displayModeBar: false });
}

form.addEventListener("change", draw);
draw();
