import fc from 'fast-check';

// Every run tries the same cases, unless FC_SEED asks for others.
fc.configureGlobal({ seed: Number(process.env.FC_SEED ?? 1606) });
