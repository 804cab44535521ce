// Compiled code grows as the engine warms up, and the browser's own objects are counted apart.
const NOT_DATA = ["code", "native", "synthetic"];

/** What a page holds after garbage collection: bytes of JavaScript data, objects and functions, DOM nodes and event listeners. */
export async function weigh(page) {
  const session = await page.context().newCDPSession(page);
  const chunks = [];
  session.on("HeapProfiler.addHeapSnapshotChunk", ({ chunk }) => chunks.push(chunk));
  await session.send("HeapProfiler.collectGarbage");
  await session.send("HeapProfiler.takeHeapSnapshot");
  const counters = await session.send("Memory.getDOMCounters");
  await session.detach();

  const { snapshot, nodes } = JSON.parse(chunks.join(""));
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const [type, size] = [fields.indexOf("type"), fields.indexOf("self_size")];
  let [bytes, objects] = [0, 0];
  for (let at = 0; at < nodes.length; at += fields.length) {
    const kind = types[type][nodes[at + type]];
    if (!NOT_DATA.includes(kind)) bytes += nodes[at + size];
    if (kind === "object" || kind === "closure") objects++;
  }
  return { bytes, objects, nodes: counters.nodes, listeners: counters.jsEventListeners };
}
