import type { Command } from 'commander';
import type { Language } from '../../text/language.ts';
import { serveWords } from '../../text/serve.ts';
import { type Context, readContext } from '../context.ts';
import { wholeNumber } from '../values.ts';

interface WebOptions {
  readonly port?: number;
  readonly open: boolean;
}

export function addWeb(program: Command, language: Language): void {
  const words = serveWords[language];
  program
    .command('web')
    .description(words.about)
    .option('--port <P>', words.port, wholeNumber('--port', 0, 65535))
    .option('--no-open', words.noOpen)
    .action((options: WebOptions, command: Command) => serveWeb(readContext(command, language), options));
}

/** Resolves once the app is being served. The server then keeps the program alive until Ctrl-C. */
export async function serveWeb({ language, json }: Context, { port, open }: WebOptions): Promise<void> {
  const words = serveWords[language];
  const { USUAL_PORT, startServer } = await import('../web-server.ts');
  const url = await startServer(port);
  console.log(json ? JSON.stringify({ url }) : words.serving(url));
  if (port === undefined && !url.includes(`:${USUAL_PORT}/`)) console.error(words.otherPort(USUAL_PORT));
  if (!open) return;
  await import('open')
    .then(({ default: openInBrowser }) => openInBrowser(url))
    .catch(() => console.error(words.openItYourself));
}
