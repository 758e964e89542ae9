import type { Writer } from '../platform/browser/database.ts';
import { firstSaves, journal, saveGame } from '../platform/browser/database-store.ts';
import { type Match, randomSeed } from '../records/match.ts';
import { summarize } from '../records/summary.ts';

interface Rivalry {
  /** Another tab has played this game on, and this one has nothing unsaved. */
  behind(): void;
  /** Both have played it on at once. */
  overtaken(): void;
}

/** Saves one match entry by entry, and keeps an ear out for other tabs that have it open. */
export class Keeper {
  readonly #match: Match;
  readonly #writer: Writer;
  readonly #rivalry: Rivalry | undefined;
  readonly #tabs = new BroadcastChannel('petak');
  #saving: Promise<void> | undefined;
  #dirty = false;

  constructor(match: Match, rivalry?: Rivalry) {
    this.#match = match;
    this.#writer = { name: randomSeed(), read: match.record.entries.length };
    this.#rivalry = rivalry;
    match.onEntry = () => this.#save();
    this.#tabs.onmessage = ({ data }) => {
      if (data === match.header.id && !this.#saving) rivalry?.behind();
    };
  }

  /** Call when the page may be about to close. */
  secure(): void {
    const saving = this.#saving ?? firstSaves.get(this.#match.header.id);
    void saving?.then(journal(this.#match.record));
  }

  /** Resolves when everything so far is stored. */
  async settled(): Promise<void> {
    await this.#saving;
  }

  close(): void {
    this.#tabs.onmessage = null;
    void this.settled().then(() => this.#tabs.close());
  }

  #save(): void {
    this.#dirty = true;
    this.#saving ??= this.#flush();
  }

  async #flush(): Promise<void> {
    const match = this.#match;
    while (this.#dirty) {
      this.#dirty = false;
      const summary = match.outcome === 'unfinished' ? undefined : summarize(match);
      const result = await saveGame(match.record, summary, this.#writer);
      if (result === 'saved') this.#tabs.postMessage(match.header.id);
      if (result === 'overtaken') {
        this.#rivalry?.overtaken();
        break;
      }
    }
    this.#saving = undefined;
  }
}
