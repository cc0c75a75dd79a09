// Each part of the library is mutated against its own tests. Running every test for every mutant would take hours.
export const parts = {
  core: {
    mutate: ['src/{core,define}/*.ts'],
    tests: ['test/{core,define,text,session}/*.test.ts', 'test/log/{errors,verify-log}.test.ts'],
  },
  log: { mutate: ['src/log/*.ts'], tests: ['test/{log,session}/*.test.ts'] },
  search: { mutate: ['src/search/*.ts'], tests: ['test/search/*.test.ts'] },
  rules: {
    mutate: [
      'src/wumpus/{cave,deal,decide,evolve,footprints,set-up}.ts',
      'src/cauldron/{atlas,decide,evolve,score,upcast}.ts',
    ],
    tests: ['test/wumpus/*.test.ts', 'test/cauldron/{decide,golden,narrate,puzzles,upcast,world}.test.ts'],
  },
};

export const name = process.env.PART;
export const part = parts[name];
if (!part) throw new Error(`set PART to one of: ${Object.keys(parts).join(', ')}`);
