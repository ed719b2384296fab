// Stands in for Lambda's runtime, in plain Node. It loads a handler from the current folder, then
// answers the event on its command line and exits, or else answers its parent's messages.
const fs = require('node:fs');

const [name, onlyEvent] = process.argv.slice(2);
const [file, exported] = name.split('.');
const handler = require(`${process.cwd()}/${file}`)[exported];

async function invoke(event) {
  const began = process.hrtime.bigint();
  const json = JSON.stringify(await handler(JSON.parse(event), {}));
  return { json, milliseconds: Number(process.hrtime.bigint() - began) / 1e6 };
}

/** On Linux, maxRSS starts from the size of the parent process. */
function peakMegabytes() {
  const status = process.platform === 'linux' ? fs.readFileSync('/proc/self/status', 'utf8') : '';
  return (/VmHWM:\s*(\d+)/.exec(status)?.[1] ?? process.resourceUsage().maxRSS) / 1024;
}

function inspect() {
  const loadedFiles = Object.keys(require.cache).filter((path) => path !== module.filename);
  return { parameters: handler.length, loadedFiles, peakMegabytes: peakMegabytes() };
}

if (onlyEvent) {
  invoke(onlyEvent).then(({ json }) => fs.writeSync(1, JSON.stringify({ json, ...inspect() })));
} else {
  process.on('message', async ({ id, event }) => {
    try {
      process.send({ id, result: event ? await invoke(event) : inspect() });
    } catch (error) {
      process.send({ id, error: String(error) });
    }
  });
}
