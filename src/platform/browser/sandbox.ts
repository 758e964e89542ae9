import { fail } from '../../core/error.ts';

/** Runs untrusted scripts, one at a time, where they reach nothing but a port. `bot-frame.html` says how. */
export class Sandbox {
  #frame: HTMLIFrameElement | undefined;
  #loaded: Promise<unknown> | undefined;

  /** Ends the script before, and starts this one. Gives its port, and another for errors that it does not catch. */
  async start(source: string, showsLogs: boolean): Promise<[script: MessagePort, errors: MessagePort]> {
    this.#loaded ??= this.#load();
    await this.#loaded;
    const inner: Window | undefined = this.#frame?.contentWindow?.[0];
    if (!inner) fail({ code: 'no-sandbox' });
    const [script, errors] = [new MessageChannel(), new MessageChannel()];
    // The frame has no origin to name.
    inner.postMessage({ source, showsLogs }, '*', [script.port2, errors.port2]);
    return [script.port1, errors.port1];
  }

  /** Ends the script whatever it is doing. The sandbox can be used again. */
  close(): void {
    this.#frame?.remove();
    this.#frame = undefined;
    this.#loaded = undefined;
  }

  #load(): Promise<unknown> {
    const frame = Object.assign(document.createElement('iframe'), { src: './bot-frame.html', hidden: true });
    this.#frame = frame;
    // Outside the body, which belongs to the app's renderer.
    document.head.append(frame);
    return new Promise((resolve) => frame.addEventListener('load', resolve));
  }
}
