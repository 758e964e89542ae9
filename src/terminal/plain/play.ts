import { followPace, ghostEnding } from '../../app/challenge/describe.ts';
import type { PlaySession } from '../../app/play-session.ts';
import { actionCell, type Grammar, parseAction, splitWords } from '../../core/action.ts';
import { excerpt, type Problem } from '../../core/error.ts';
import { contains, type Point } from '../../core/grid.ts';
import type { Match } from '../../records/match.ts';
import { explain } from '../../text/explain.ts';
import { endingWords, gameWords } from '../../text/games.ts';
import type { Language } from '../../text/language.ts';
import { matchLabel } from '../../text/match-label.ts';
import { matchNotes } from '../../text/match-notes.ts';
import { plainWords } from '../../text/plain.ts';
import { plainMenuWords } from '../../text/plain-menu.ts';
import { playText, sayRules } from '../../text/play-texts.ts';
import { rulesInRace } from '../../text/race.ts';
import { waitingWords } from '../../text/waiting.ts';
import { plainView } from '../games/plain-views.ts';
import type { Host } from '../host.ts';
import { lastPlayedCell } from '../last-cell.ts';
import { paceText } from '../pace-line.ts';
import { hintRequest, lineSession } from './hints.ts';
import type { Prompter } from './prompter.ts';
import { QUIT_WORDS } from './questions.ts';
import { type PositionOptions, showPosition } from './show.ts';
import type { Menu, PlainView } from './view.ts';

/** What a person may type besides the game's actions. None of it passes a turn. */
const PROMPT_WORDS: Grammar = {
  verbs: [
    { name: 'help', aliases: ['?', 'h', 'bantuan'] },
    { name: 'look', aliases: ['lihat'], takesCell: true },
    { name: 'print', aliases: ['all', 'cetak'] },
    { name: 'quit', aliases: QUIT_WORDS },
  ],
};

/** Plays a match line by line until it ends, the person quits, or input ends. */
export async function playPlain(
  match: Match,
  prompter: Prompter,
  host: Host,
  session = lineSession(match, host),
): Promise<void> {
  await new PlainGame(session, prompter, host).play();
}

/** Lists the actions that share a first word once, such as an expedition's twelve that begin with `take`. */
function briefly(refusal: Problem): Problem {
  if (refusal.code !== 'unknown-action') return refusal;
  return { ...refusal, verbs: [...new Set(refusal.verbs.map((verb) => verb.replace(/ [a-z]+$/, ' ...')))] };
}

class PlainGame {
  readonly #match: Match;
  readonly #prompter: Prompter;
  readonly #language: Language;
  readonly #view: PlainView;
  readonly #menu: Menu | undefined;
  readonly #session: PlaySession;
  readonly #pace: ReturnType<typeof followPace> | undefined;
  #lastCell: Point | undefined;

  constructor(session: PlaySession, prompter: Prompter, { language }: Host) {
    const { match } = session;
    this.#session = session;
    this.#match = match;
    this.#pace = match.header.ghost && followPace(match, match.header.ghost);
    this.#prompter = prompter;
    this.#language = language;
    this.#view = plainView(match.header.game);
    this.#menu = this.#view.menu?.(language);
    this.#lastCell = lastPlayedCell(match);
  }

  async play(): Promise<void> {
    const match = this.#match;
    this.#introduce();
    this.#show();
    match.resume();
    this.#prompter.onAway = (away) => this.#session.setPaused('hidden', away);
    while (match.outcome !== 'won' && match.outcome !== 'stopped') {
      const playing = match.outcome === 'unfinished';
      if (!playing && !this.#session.offersHelp) break;
      if (!playing) this.#prompter.print(plainWords[this.#language].afterLoss);
      else if (this.#menu) this.#prompter.print(this.#menu.offer);
      const line = await this.#prompter.ask('> ');
      if (line === undefined || !(playing ? await this.#answer(line) : this.#answerAfterLoss(line))) break;
    }
    match.pause();
  }

  /** Returns whether to go on. */
  async #answer(typed: string): Promise<boolean> {
    const answer = this.#view.command?.(typed, this.#match.position(), this.#language);
    const line = answer ?? this.#menu?.read(typed) ?? typed;
    if (typeof line !== 'string') {
      this.#prompter.print(...line);
      return true;
    }
    if (splitWords(line).length === 0) return true;
    const hint = hintRequest(line);
    if (hint) {
      await this.#hint(hint.level);
      return true;
    }
    const command = parseAction(line, PROMPT_WORDS);
    if ('code' in command) {
      if (command.code === 'unknown-action') this.#act(line);
      else this.#prompter.print(explain(command, this.#language));
      return true;
    }
    if (command.verb === 'help') this.#help();
    if (command.verb === 'print') this.#show('whole');
    if (command.at) this.#look(command.at);
    return command.verb !== 'quit';
  }

  /** Only `undo` goes on, so that a script's remaining lines do not keep a lost game open. */
  #answerAfterLoss(line: string): boolean {
    if (!this.#session.play(line)) return false;
    this.#prompter.print(matchNotes[this.#language].undone);
    this.#show();
    return true;
  }

  /** Plays a line. One that stands for several actions shows the board once, after the last. */
  #act(line: string): void {
    const actions = this.#view.expand?.(line, this.#match.position()) ?? line;
    if (this.#session.playGesture(actions, (action) => this.#play(action))) this.#show();
  }

  #play(line: string): boolean {
    const language = this.#language;
    const session = this.#session;
    const last = session.play(line) ? session.view.value.last : undefined;
    const refusal = session.refusal.value;
    if (refusal?.code !== 'unknown-action') this.#menu?.reset();
    if (refusal) this.#prompter.print(explain(briefly(refusal), language));
    if (!last) return false;
    this.#lastCell = actionCell(last.action) ?? this.#lastCell;
    if (last.action === 'undo') this.#prompter.print(matchNotes[language].undone);
    this.#prompter.print(...playText(this.#match.header.game).events(last.events, language));
    return true;
  }

  #introduce(): void {
    const { header } = this.#match;
    const language = this.#language;
    const words = plainWords[language];
    const level = matchLabel(header, language);
    this.#prompter.print(
      `${gameWords(header.game, language).name}: ${level} (${words.seed} ${excerpt(header.seed)})`,
      this.#view.intro(language, this.#match.position()),
      words.helpIsThere,
    );
  }

  #help(): void {
    const language = this.#language;
    const position = this.#match.position();
    const { game } = this.#match.header;
    const isRace = !this.#session.offersHelp;
    this.#prompter.print(
      ...(isRace ? rulesInRace(game, language) : sayRules(game, position, language)),
      '',
      ...this.#view.commands(language, position),
      ...(isRace ? [] : plainWords[language].assistCommands),
      ...plainWords[language].commands,
    );
  }

  async #hint(level: number | undefined): Promise<void> {
    if (!this.#session.offersHelp)
      return this.#prompter.print(explain({ code: 'no-help-in-race' }, this.#language));
    const words = waitingWords[this.#language];
    await this.#prompter.during(this.#session.hint(level), words.hint);
    const [lines, more] = [this.#session.hintLines(this.#language), this.#session.hasMoreHint];
    this.#prompter.print(...lines, ...(more ? [plainMenuWords[this.#language].moreHint] : []));
  }

  #look({ x, y }: Point): void {
    const { width, height } = this.#match.position();
    if (contains({ width, height }, x, y)) this.#show({ x, y });
    else this.#prompter.print(explain({ code: 'off-board', x, y, width, height }, this.#language));
  }

  #show(looking?: PositionOptions['around']): void {
    const match = this.#match;
    const language = this.#language;
    const position = match.position();
    const showsEveryMine = match.outcome === 'lost' || match.outcome === 'won';
    const around = showsEveryMine ? 'whole' : (looking ?? this.#view.focus?.(position) ?? this.#lastCell);
    this.#prompter.print(
      '',
      ...showPosition(position, language, { around, reveal: match.reveal(), outcome: match.outcome }),
    );

    const ending = endingWords(match, language);
    if (!ending) {
      if (this.#pace) this.#prompter.print(paceText(this.#pace(language)));
      this.#prompter.print(...(this.#view.forecast?.(position, language) ?? []));
      return;
    }
    const frame = `+${'-'.repeat(ending.title.length + 6)}+`;
    const notes = this.#view.endNotes?.(match, language) ?? [];
    this.#prompter.print('', frame, `|   ${ending.title}   |`, frame, ...ending.lines, ...notes);
    const verdict = ghostEnding(match, language);
    if (verdict) this.#prompter.print(verdict);
  }
}
