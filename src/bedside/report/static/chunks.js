// A page opened from disk may not fetch, so each chunk that it lacks is a script that delivers.
const catalogue = JSON.parse(byId("chunk-catalogue").textContent);
const chunks = new Map();
const awaited = new Map();

function deliver(name, content) {
  awaited.get(name)(content);
}

function chunk(...numbers) {
  const name = numbers.join("-");
  const load = (resolve, reject) => {
    const held = byId(`chunk-${name}`);
    if (held) return resolve(JSON.parse(held.textContent));
    awaited.set(name, resolve);
    const script = el("script", { src: `evidence/bedside-${name}.js` });
    script.onerror = () => reject(new Error("The folder “evidence” is missing. Keep it beside this page."));
    document.head.append(script);
  };
  if (!chunks.has(name)) chunks.set(name, new Promise(load));
  return chunks.get(name);
}

function notInThisReport(what, name) {
  return new Error(`This report has no ${what} “${name}”. Check the address, or choose from the menus.`);
}

async function benchmarkNamed(name) {
  const number = catalogue.benchmarks.findIndex((each) => each.name === name);
  if (number < 0) throw notInThisReport("benchmark", name);
  return { ...catalogue.benchmarks[number], number, items: await chunk(number) };
}

// One model's share of one benchmark.
async function resultsOf(benchmark, name) {
  const model = catalogue.models.indexOf(name);
  if (model < 0) throw notInThisReport("model", name);
  const { series, flags } = await chunk(benchmark.number, model);
  const size = catalogue.itemsInAChunk;
  return {
    name,
    flags,
    keys: series.map(([metric, judge, slice]) => ({ metric, judge, slice })),
    values(metric, judge, slice) {
      const held = series.filter((each) => each[0] === metric && each[2] === (slice || null));
      const found = held.find((each) => each[1] === (judge || "panel")) ?? (judge ? undefined : held[0]);
      return new Map(found?.[3].map((position, at) => [position, found[4][at]]));
    },
    async samples(position) {
      return (await chunk(benchmark.number, model, Math.floor(position / size)))[position % size];
    },
  };
}
