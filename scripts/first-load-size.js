// Reports what an app that imports the npm package loads at first, and what it loads on demand.
import { gzipSync } from 'node:zlib';
import { build } from 'vite';

const { output } = await build({
  configFile: false,
  logLevel: 'warn',
  build: { write: false, modulePreload: false, rolldownOptions: { input: 'dist/index.js' } },
});

const firstLoad = new Set(output.filter(({ isEntry }) => isEntry));
for (const { imports } of firstLoad) {
  for (const file of output) if (imports.includes(file.fileName)) firstLoad.add(file);
}
const onDemand = output.filter((file) => !firstLoad.has(file));

const bytesOf = (files) =>
  files.reduce((sum, { code }) => sum + gzipSync(code, { level: 9 }).length, 0);

console.log(`A bundler's first load, with Lit: ${bytesOf([...firstLoad])} bytes gzipped.`);
console.log(`Loaded on demand: ${bytesOf(onDemand)} bytes gzipped, in ${onDemand.length} files.`);
