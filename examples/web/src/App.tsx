import { type ReactNode, useEffect, useState, useSyncExternalStore } from 'react';
import { Adventure } from './cauldron/Adventure';
import { Hunt } from './hunt/Hunt';
import { Replay } from './replay/Replay';
import { type Opened, openFile, openLog } from './replay/recording';
import { Icon } from './shell/Icon';
import { go, route } from './shell/route';
import { Saved } from './shell/SaveStatus';
import { saves } from './shell/save';

const titles = { wumpus: 'Hunt the Wumpus', cauldron: 'The Cauldron', replay: 'Replay' };

/** The frame round the three pages. */
export function App(): ReactNode {
  const { page, fault } = useSyncExternalStore(route.subscribe, route.get);
  const [opened, setOpened] = useState<Opened>();

  useEffect(() => {
    document.title = titles[page];
  }, [page]);

  useEffect(() => {
    async function onDrag(event: DragEvent): Promise<void> {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      const [file] = event.dataTransfer.files;
      if (event.type !== 'drop' || !file) return;
      setOpened(await openFile(file));
      go('replay');
    }
    const listening = new AbortController();
    for (const type of ['dragover', 'drop'] as const) addEventListener(type, onDrag, { signal: listening.signal });
    return () => listening.abort();
  }, []);

  function review(text: string): void {
    setOpened(openLog('Your game', text));
    go('replay');
  }

  return (
    <div className={`page page-${page}`}>
      <header>
        <h1>{titles[page]}</h1>
        <nav>
          {(['wumpus', 'cauldron', 'replay'] as const).map((name) => (
            <a key={name} href={`#${name}`} aria-current={name === page ? 'page' : undefined}>
              <Icon name={name} /> {name}
            </a>
          ))}
        </nav>
      </header>
      <main>
        {fault && (
          <p className="notice" role="alert">
            {fault}
          </p>
        )}
        {page === 'wumpus' && <Saved save={saves.wumpus} screen={Hunt} onReview={review} />}
        {page === 'cauldron' && <Saved save={saves.cauldron} screen={Adventure} onReview={review} />}
        {page === 'replay' && <Replay opened={opened} onOpen={setOpened} />}
      </main>
    </div>
  );
}
