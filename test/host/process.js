// A host in a process of its own, from the built package. It prints its port.
import { serve } from '@hono/node-server';
import pg from 'pg';
import { createHost, folderStore, postgresStore } from 'wumpus-cauldron/host';
import { endless } from './games.js';

const { DATABASE_URL: connectionString, FOLDER, PORT } = process.env;
const store = FOLDER ? folderStore(FOLDER) : postgresStore(new pg.Pool({ connectionString }));
const { fetch } = createHost([endless], { store });
serve({ fetch, hostname: '127.0.0.1', port: Number(PORT ?? 0) }, ({ port }) => console.log(port));
