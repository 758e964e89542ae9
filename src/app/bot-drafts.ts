import { batch, signal } from '@preact/signals-core';
import * as v from 'valibot';
import type { GameName } from '../games/list.ts';
import { makeId } from '../records/ids.ts';

/** A bot that someone is writing. */
export interface Draft {
  readonly id: string;
  readonly game: GameName;
  readonly name: string;
  readonly code: string;
  /** By `Date.now()`. */
  readonly editedAt: number;
  /** The rungs that it has beaten, each as `LEVEL/RUNG`. */
  readonly beaten: readonly string[];
}

export interface DraftStore {
  list(game: GameName): Promise<Draft[]>;
  /** Writes nothing, and gives what is stored, if that is no longer the draft that was last seen. */
  save(draft: Draft, seen: Draft | undefined): Promise<Draft | undefined>;
  delete(id: string): Promise<void>;
}

export const DEFAULT_BOT_NAME = 'bot';
/** In characters. The whole draft is written at each change. */
export const MAX_CODE_LENGTH = 1_000_000;

const storedFields = v.object({
  name: v.fallback(v.pipe(v.string(), v.nonEmpty()), DEFAULT_BOT_NAME),
  code: v.fallback(v.string(), ''),
  editedAt: v.fallback(v.number(), 0),
  beaten: v.fallback(v.array(v.string()), []),
});

/** A damaged field costs only itself, and the fields of a later version are kept. */
const repair = (stored: Draft): Draft => ({ ...stored, ...v.parse(storedFields, stored) });

/** Whether a draft still has the name that it began with, such as `bot` or `bot 2`. */
export const isUnnamed = ({ name }: Draft) => withoutCopyNumber(name) === DEFAULT_BOT_NAME;

const withoutCopyNumber = (name: string) => name.replace(/ \d+$/, '');
const newId = () => makeId(new Date().toISOString());

/**
 * One game's drafts. Every change is written at once. Nothing that another tab wrote is overwritten: this tab goes on
 * in a copy. What could not be written stays here, and is tried again with the next change.
 */
export class BotDrafts {
  /** Never empty. */
  readonly drafts = signal<readonly Draft[]>([]);
  readonly currentId = signal('');
  readonly state = signal<'saved' | 'saving' | 'failed'>('saved');
  readonly #game: GameName;
  readonly #store: DraftStore;
  readonly #onCopied: (name: string) => void;
  /** Each draft as it was last read or written. */
  readonly #stored = new Map<string, Draft>();
  readonly #unsaved = new Set<string>();
  #queue: Promise<void> = Promise.resolve();

  private constructor(game: GameName, store: DraftStore, onCopied: (name: string) => void) {
    this.#game = game;
    this.#store = store;
    this.#onCopied = onCopied;
  }

  /** Opens on the draft edited last, or else on the starter. Storage that cannot be read holds none. */
  static async open(
    game: GameName,
    store: DraftStore,
    starter: string,
    onCopied: (name: string) => void,
  ): Promise<BotDrafts> {
    const drafts = new BotDrafts(game, store, onCopied);
    const stored = await store.list(game).catch(() => []);
    for (const draft of stored) drafts.#stored.set(draft.id, draft);
    const repaired = stored.map(repair);
    drafts.drafts.value = repaired;
    const latest = repaired.toSorted((a, b) => b.editedAt - a.editedAt).at(0);
    if (latest) drafts.currentId.value = latest.id;
    else drafts.add(starter);
    return drafts;
  }

  get current(): Draft {
    return this.drafts.value.find(({ id }) => id === this.currentId.value) ?? this.drafts.value[0];
  }

  /** It is stored with its first change. */
  add(code: string): void {
    const name = this.#freeName(DEFAULT_BOT_NAME);
    const draft = { id: newId(), game: this.#game, name, code, editedAt: Date.now(), beaten: [] };
    this.drafts.value = [...this.drafts.peek(), draft];
    this.currentId.value = draft.id;
  }

  /** Resolves when the write has been tried. */
  change(change: Partial<Pick<Draft, 'name' | 'code' | 'beaten'>>): Promise<void> {
    const { current } = this;
    this.#replace(current.id, { ...current, ...change, editedAt: Date.now() });
    this.#unsaved.add(current.id);
    if (this.state.peek() === 'saved') this.state.value = 'saving';
    return this.save();
  }

  /** Rejects, and keeps the draft, if storage refuses. The last draft gives way to the starter. */
  async delete(starter: string): Promise<void> {
    await this.#queue;
    const { id } = this.current;
    if (this.#stored.has(id)) await this.#store.delete(id);
    this.#unsaved.delete(id);
    if (this.drafts.peek().length === 1) this.add(starter);
    this.drafts.value = this.drafts.peek().filter((draft) => draft.id !== id);
    this.currentId.value = this.current.id;
    await this.save();
  }

  save(): Promise<void> {
    this.#queue = this.#queue.then(async () => {
      try {
        // A draft that changes during its write is added to the set again, and so comes round again.
        for (const id of this.#unsaved) await this.#write(id);
        this.state.value = 'saved';
      } catch {
        this.state.value = 'failed';
      }
    });
    return this.#queue;
  }

  async #write(id: string): Promise<void> {
    const find = () => this.drafts.peek().filter((draft) => draft.id === id)[0];
    const draft = find();
    const theirs = await this.#store.save(draft, this.#stored.get(id));
    this.#stored.set(id, theirs ?? draft);
    this.#unsaved.delete(id);
    if (!theirs) {
      if (find() !== draft) this.#unsaved.add(id);
      return;
    }
    const copy = { ...find(), id: newId(), name: this.#freeName(draft.name) };
    batch(() => {
      this.#replace(id, repair(theirs), copy);
      if (this.currentId.peek() === id) this.currentId.value = copy.id;
    });
    this.#unsaved.add(copy.id);
    this.#onCopied(copy.name);
  }

  #replace(id: string, ...drafts: Draft[]): void {
    this.drafts.value = this.drafts.peek().flatMap((draft) => (draft.id === id ? drafts : draft));
  }

  #freeName(name: string): string {
    const stem = withoutCopyNumber(name);
    let free = name;
    for (let copy = 2; this.drafts.peek().some((draft) => draft.name === free); copy++)
      free = `${stem} ${copy}`;
    return free;
  }
}
