import { type Signal, signal } from '@preact/signals';
import { BotDrafts } from '../../../app/bot-drafts.ts';
import { BotTester } from '../../../arena/browser/bot-tester.ts';
import type { GameName } from '../../../games/list.ts';
import { DraftDatabase } from '../../../platform/browser/draft-store.ts';
import { starterCode } from '../../../text/web/bot-starters.ts';
import { botWords } from '../../../text/web/bots.ts';
import { notify } from '../../messages.ts';
import { requestPersistence } from '../../persistence.ts';
import { language } from '../../preferences.ts';

export type Mode = 'watch' | 'test' | 'ladder';

/** One game's drafts and results. They outlive the screen, so a visit to a review or a lesson loses nothing. */
export interface BotPageState {
  readonly drafts: BotDrafts;
  readonly tester: BotTester;
  readonly mode: Signal<Mode>;
  /** The turn on show of the game being watched. */
  readonly step: Signal<number>;
}

const opened = new Map<GameName, Promise<BotPageState>>();

async function open(game: GameName): Promise<BotPageState> {
  const onCopied = (name: string) => notify([botWords[language.peek()].copied(name)], true);
  const drafts = await BotDrafts.open(
    game,
    new DraftDatabase(),
    starterCode(game, language.peek()),
    onCopied,
  );
  addEventListener('beforeunload', (event) => drafts.state.peek() !== 'saved' && event.preventDefault());
  const stop = drafts.state.subscribe((state) => {
    if (state !== 'saving') return;
    stop();
    void requestPersistence();
  });
  return { drafts, tester: new BotTester(game), mode: signal<Mode>('watch'), step: signal(0) };
}

export function loadPageState(game: GameName): Promise<BotPageState> {
  const state = opened.get(game) ?? open(game);
  opened.set(game, state);
  return state;
}
