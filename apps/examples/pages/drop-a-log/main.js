import "@pj/charts";
import { openClient } from "@pj/client";
import { createWorker } from "@pj/worker";

const [plot, picker] = document.querySelectorAll("pj-plot, pj-series-picker");
const ready = openClient(createWorker()).then((client) => (plot.client = picker.client = client));
document.ondragover = (event) => event.preventDefault();
document.ondrop = async (event) => {
  event.preventDefault();
  const [files, client] = [[...event.dataTransfer.files], await ready];
  const logs = files.length > 0 ? await client.open(files).catch((error) => alert(error.message)) : [];
  for (const { name, range } of logs ?? []) await client.setOffset(name, range?.min ?? 0n); // each starts at 0 s
  plot.addSeries((await client.listSeries()).filter(({ topic }) => !topic.startsWith("_")).slice(0, 1));
};
