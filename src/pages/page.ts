import { type ComponentChild, render } from 'preact';

/** Returns the data that the terminal put at the end of this page. */
export function readData<Data>(): Data {
  return JSON.parse(document.getElementById('data')?.textContent ?? '');
}

/** Draws the page. */
export function show(content: ComponentChild): void {
  render(content, document.getElementById('page') as HTMLElement);
}
