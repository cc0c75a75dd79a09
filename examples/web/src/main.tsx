import './shell/shell.css';
import './shell/parts.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './App';
import { acceptDroppedFiles } from './replay/open-file';
import { guardAgainstDoublePress } from './shell/double-press';

acceptDroppedFiles();
guardAgainstDoublePress();

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
