import { isIP } from 'node:net';

/** Names that no public DNS can point here: those without a dot, and those kept for local networks. */
const LOCAL_NAME = /^[^.]+$|\.(localhost|local|home\.arpa|internal)$/;

/** Decides which pages may open a race connection. */
export class Origins {
  readonly #given: readonly URL[];

  /** `given` are further addresses of the app, such as that of a proxy in front. */
  constructor(given: readonly string[]) {
    this.#given = given.map((url) => new URL(url));
  }

  /**
   * A page can point a name of its own at this computer (DNS rebinding), and would then be of the same origin as the
   * server. So a name must be a local one, or given.
   */
  knowsHost(host: string | undefined): boolean {
    const url = parse(`http://${host}`);
    if (!url || host === undefined) return false;
    const name = url.hostname.replace(/^\[|\]$/g, '');
    return (
      isIP(name) > 0 || LOCAL_NAME.test(name) || this.#given.some(({ hostname }) => hostname === url.hostname)
    );
  }

  /** Browsers send an origin with every WebSocket, so one without comes from a program, which no page can steer. */
  allows({ origin, host }: { origin?: string; host?: string }): boolean {
    if (origin === undefined) return this.knowsHost(host);
    const page = parse(origin);
    if (!page || !/^https?:$/.test(page.protocol)) return false;
    if (this.#given.some((url) => url.origin === page.origin)) return true;
    return this.knowsHost(host) && parse(`${page.protocol}//${host}`)?.host === page.host;
  }
}

const parse = (url: string) => (URL.canParse(url) ? new URL(url) : undefined);
