import { expect, test } from 'vitest';
import { worldOf } from '../../adventure/worlds';
import { inProcess } from '../in-process';

async function edgesOf(world) {
  const { stdout } = await inProcess({ 'w.json': JSON.stringify(world) }).run('check --world w.json --map');
  return stdout.match(/r\d+ [<-].*/g);
}

test('a passage is drawn once if it runs both ways on the same terms', async () => {
  const lock = (to) => ({ to, needs: 'key' });
  const rooms = {
    1: { east: 2, up: 2, south: 1, north: 1, down: lock(3) },
    2: { west: 1, in: lock(3) },
    3: { up: lock(1), out: 2 },
  };
  expect(await edgesOf(worldOf({ rooms, items: { key: { room: 2 } } }))).toEqual([
    'r1 -->|"north"| r1',
    'r1 -->|"south"| r1',
    'r1 <-->|"east / west"| r2',
    'r1 -->|"up"| r2',
    'r1 <-.->|"down / up, needs key"| r3',
    'r2 -.->|"in, needs key"| r3',
    'r3 -->|"out"| r2',
  ]);
});
