import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { defineConfig } from 'tsup';
import { jsonSchemas } from './src/json-schemas';

const library = {
  index: 'src/index.ts',
  wumpus: 'src/wumpus/index.ts',
  cauldron: 'src/cauldron/index.ts',
  agents: 'src/agents/index.ts',
  testing: 'src/testing/index.ts',
};

// The two builds run side by side, so neither may clean for itself.
rmSync('dist', { recursive: true, force: true });
mkdirSync('dist');
for (const [name, schema] of Object.entries(jsonSchemas())) {
  writeFileSync(`dist/${name}`, `${JSON.stringify(schema, null, 2)}\n`);
}

const shared = {
  target: 'es2022',
  // Gives all entries of a format one copy of the core.
  splitting: true,
  // Drops the bare imports between chunks, of which bundlers would warn.
  treeshake: { moduleSideEffects: false },
  removeNodeProtocol: false,
  dts: { entry: library, compilerOptions: { ignoreDeprecations: '6.0' } },
} as const;

export default defineConfig([
  { ...shared, format: 'esm', entry: { ...library, cli: 'src/cli/main.ts' } },
  { ...shared, format: 'cjs', entry: library },
]);
