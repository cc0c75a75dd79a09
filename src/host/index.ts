export { createHost, type Host } from './create-host';
export { folderStore } from './folder-store';
export { postgresStore } from './postgres-store';
export type { Store } from './store';
