// A student's code is a function `play(position, memory)`. These wrap it for the sandbox and for Node.

/** Runs in both, so that a bot plays the same games in both. Its random numbers depend on its positions alone. */
const PLAYER = `  let memory = {};
  let state = 0;
  // Mulberry32, stirred by each position: a game can be played again exactly.
  Math.random = () => {
    state = (state + 0x6d2b79f5) | 0;
    let bits = Math.imul(state ^ (state >>> 15), state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  };
  function newGame() {
    memory = {};
    state = 0;
  }
  async function answer(play, line) {
    for (let i = 0; i < line.length; i++) state = (Math.imul(state, 31) + line.charCodeAt(i)) | 0;
    return String(await play(JSON.parse(line), memory)).replace(/\\s+/g, ' ').trim();
  }`;

/** More than this for one move is not passed on, so a loop that logs cannot flood the page. */
export const MAX_LOGS = 50;
export const MAX_LOG_LENGTH = 2000;

const WORKER = `function startPetakBot(load) {
${PLAYER}
  const show = (value) => {
    if (typeof value !== 'object' || value === null || value instanceof Error) return String(value);
    try {
      const text = JSON.stringify(value, (_, part) => (part instanceof Set || part instanceof Map ? [...part] : part), 1);
      // On one line, with a space after each comma, where a narrow list can wrap it.
      return text.replace(/,\\n */g, ', ').replace(/\\n */g, '');
    } catch {
      return String(value);
    }
  };
  self.onmessage = ({ data: showsLogs, ports: [port] }) => {
    self.onmessage = null;
    self.postMessage = () => {};
    let logs = 0;
    for (const name of ['log', 'info', 'warn', 'error', 'debug', 'table'])
      console[name] = (...values) => {
        if (showsLogs && logs++ <= ${MAX_LOGS})
          port.postMessage({ type: 'log', text: values.map(show).join(' ').slice(0, ${MAX_LOG_LENGTH}) });
      };
    const report = (error) => {
      const lines = [...String(error?.stack).matchAll(/blob:[^\\s)]*:(\\d+):\\d+/g)].map(([, line]) => Number(line));
      port.postMessage({ type: 'error', message: show(error), lines });
    };
    try {
      const play = load();
      port.onmessage = async ({ data: { line, isFirst } }) => {
        if (isFirst) newGame();
        logs = 0;
        try {
          port.postMessage({ type: 'answer', text: await answer(play, line) });
        } catch (error) {
          report(error);
        }
      };
      port.postMessage({ type: typeof play === 'function' ? 'ready' : 'no-play' });
    } catch (error) {
      report(error);
    }
  };
}`;

/** The worker's script. The code starts on its first line, so the line numbers of errors are the editor's. */
export function workerSource(code: string): string {
  return `'use strict'; startPetakBot(function () { ${code}
;return typeof play === 'undefined' ? undefined : play; });
${WORKER}`;
}

/** A program for Node that speaks the arena's protocol. `notes` are comments for its top, and for Petak's part. */
export function botFile(
  code: string,
  notes: { top: readonly string[]; bottom: string } = { top: [], bottom: '' },
): string {
  // With no notes, the code starts on the first line, so errors keep their line numbers.
  const gap = notes.top.length > 0 ? '\n\n' : ' ';
  return `${notes.top.map((line) => `// ${line}\n`).join('')}connectToPetak(() => play);${gap}${code.trimEnd()}

// ${notes.bottom}
async function connectToPetak(findPlay) {
${PLAYER}
  // Standard output is for answers only.
  globalThis.console = new globalThis.console.Console(globalThis.process.stderr);
  const { stdin, stdout } = await import('node:process');
  const { createInterface } = await import('node:readline');
  const play = findPlay();
  for await (const line of createInterface({ input: stdin })) {
    if (JSON.parse(line).status === 'playing') stdout.write(\`\${await answer(play, line)}\\n\`);
    else newGame();
  }
}
`;
}
