import { createInterface } from 'node:readline';
import { shorten } from '../../core/error';
import { pipedLines } from './piped-lines';
import { layOut, type Passage, plain, print, styleOf } from './screen';

/** What to show for a line, and whether it was the last. */
export interface Answer<Output> {
  readonly output: Output;
  readonly quit?: boolean;
}

/** Answers the lines that a player or a program sends. */
export interface LineHandler<Output> {
  readonly opening: Output;
  answer(line: string): Answer<Output>;
  /** Saves what the answers so far have changed. It is called before they are shown. */
  commit(): void;
}

/** Answers standard input until it ends or an answer quits. Lines that arrive together share one commit. */
export async function converseByPipe(handler: LineHandler<string>): Promise<void> {
  handler.commit();
  if (!(await print(handler.opening))) return;
  for await (const lines of pipedLines(process.stdin)) {
    let output = '';
    let quit: boolean | undefined;
    try {
      for (const line of lines) {
        const answer = handler.answer(line);
        output += answer.output;
        quit = answer.quit;
        if (quit) break;
      }
    } finally {
      // If one line throws, those before it are still saved and answered.
      handler.commit();
      if (!(await print(output))) quit = true;
    }
    if (quit) return;
  }
}

/** Answers a player: with a prompt on a terminal, or as a transcript through a pipe. Blank lines are skipped. */
export function converse(
  handler: LineHandler<readonly Passage[]>,
  complete: (line: string) => [string[], string],
): Promise<void> {
  if (process.stdin.isTTY && process.stdout.isTTY) return converseByPrompt(handler, complete);
  return converseByPipe({
    opening: layOut(handler.opening, plain),
    answer(line) {
      if (line.trim() === '') return { output: '' };
      const { output, quit = false } = handler.answer(line);
      return { output: layOut([{ text: `\n> ${shorten(line.trim(), 1000)}` }, ...output], plain), quit };
    },
    commit: handler.commit,
  });
}

async function converseByPrompt(
  handler: LineHandler<readonly Passage[]>,
  completer: (line: string) => [string[], string],
): Promise<void> {
  const show = (passages: readonly Passage[]): void => {
    handler.commit();
    process.stdout.write(`${layOut(passages, styleOf(process.stdout))}\n`);
  };
  show(handler.opening);
  const prompt = createInterface({ input: process.stdin, output: process.stdout, completer, historySize: 1000 });
  let open = true;
  prompt.on('SIGINT', () => prompt.close());
  // Left to itself, readline would stop this process but not an `npx` above it, and would pause its input on `fg`.
  prompt.on('SIGTSTP', () => {
    process.stdin.setRawMode(false);
    // This stops the whole job, as Ctrl-Z does outside raw mode, and returns when the job is continued.
    process.kill(0, 'SIGTSTP');
    process.stdin.setRawMode(true);
    prompt.prompt(true);
  });
  prompt.on('close', () => {
    open = false;
  });
  try {
    prompt.prompt();
    for await (const line of prompt) {
      if (line.trim() !== '') {
        const { output, quit } = handler.answer(line);
        show(output);
        if (quit) return;
      }
      if (open) prompt.prompt();
    }
    process.stdout.write('\n');
  } finally {
    prompt.close();
  }
}
