import type { Command } from 'commander';
import { fail } from '../../core/error.ts';
import { USUAL_PORT } from '../../core/hosts.ts';
import type { BrowserPlace } from '../../terminal/host.ts';
import type { Language } from '../../text/language.ts';
import { serveWords } from '../../text/serve.ts';
import { type Context, readContext } from '../context.ts';
import { INTERRUPTED, onInterrupt } from '../interrupt.ts';
import { parseAppUrl } from '../race/addresses.ts';
import { atMostOne, numberParser } from '../values.ts';

interface WebOptions {
  readonly port?: number;
  readonly open: boolean;
  readonly lan?: true;
  readonly host?: string;
  readonly origin?: readonly string[];
  /** Where the browser opens, if not at Home. */
  readonly place?: BrowserPlace;
}

const TERMINATED = 143;
/** The racers' last message gets this long to leave. */
const GOODBYE_MS = 100;

/** An empty address would mean every address. */
const parseHost = (text: string) =>
  text.trim().replace(/^\[(.*)\]$/, '$1') || fail({ code: 'not-this-computer', text });

export function addWeb(program: Command, language: Language): void {
  const words = serveWords[language];
  program
    .command('web')
    .description(words.about)
    .option('--port <P>', words.port, numberParser('--port', 0, 65535))
    .option('--no-open', words.noOpen)
    .option('--lan', words.lan)
    .option('--host <ADDRESS>', words.host, parseHost)
    .option('--origin <URL>', words.origin, (text, earlier: string[] = []) => [...earlier, parseAppUrl(text)])
    .action((options: WebOptions, command: Command) => serveWeb(readContext(command, language), options));
}

/** Resolves once the app is being served. The server then keeps the program alive until Ctrl-C. */
export async function serveWeb({ language, json }: Context, options: WebOptions): Promise<void> {
  const { port, open, lan, host, origin: origins = [], place } = options;
  const words = serveWords[language];
  atMostOne({ '--lan': lan, '--host': host });
  const { EVERY_ADDRESS, startServer } = await import('../web-server.ts');
  const { localUrl, sharedUrls, endRaces } = await startServer({
    port,
    origins,
    host: lan ? EVERY_ADDRESS : (host ?? '127.0.0.1'),
  });
  const stop = (status: number) => () => {
    endRaces();
    setTimeout(() => process.exit(status), GOODBYE_MS);
  };
  onInterrupt(stop(INTERRUPTED));
  process.on('SIGTERM', stop(TERMINATED));

  const [url = localUrl, ...others] = sharedUrls;
  const fragment = place ? `#/${place}` : '';
  if (json) console.log(JSON.stringify({ url: localUrl, sharedUrls }));
  else if (sharedUrls.length === 0 && host === undefined)
    console.log(`${words.serving(url + fragment)}\n${words.loopbackOnly}\n${words.stop}`);
  else {
    const { qrLines } = await import('../../terminal/qr-code.ts');
    const colour = Boolean(process.stdout.isTTY && !process.env.NO_COLOR);
    const notes = [
      sharedUrls.length === 0 ? words.loopbackOnly : words.scan,
      ...(others.length > 0 ? [words.others(others.join(', '))] : []),
      ...(url === localUrl ? [] : [words.local(localUrl)]),
    ];
    console.log([words.serving(url), '', ...qrLines(url, colour), '', ...notes, words.stop].join('\n'));
  }
  if (port === undefined && !localUrl.includes(`:${USUAL_PORT}/`)) console.error(words.otherPort(USUAL_PORT));
  if (!open) return;
  await import('open')
    .then(({ default: openInBrowser }) => openInBrowser(localUrl + fragment))
    .catch(() => console.error(words.openItYourself));
}
