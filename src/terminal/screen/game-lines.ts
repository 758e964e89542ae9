import type { PlaySession } from '../../app/play-session.ts';
import type { Language } from '../../text/language.ts';
import { matchNotes } from '../../text/match-notes.ts';
import { playText } from '../../text/play-texts.ts';
import { screenWords } from '../../text/screen.ts';
import { proofStepLines } from './proof-steps.ts';
import { type StyledLine, span } from './text.ts';
import { DIM } from './theme.ts';

/** The hint on show, or its current step. */
export function hintMessage(session: PlaySession, language: Language): StyledLine[] {
  const more = session.hasMoreHint ? [span(` ${screenWords[language].moreHint}`, DIM)] : [];
  const walkthrough = session.walkthrough.value;
  if (walkthrough) {
    const [sentence, ...keys] = proofStepLines(walkthrough, language, { nextKey: 't' });
    return [[...sentence, ...more], ...keys];
  }
  return session.view.value.hint ? [[span(session.hintLines(language).join(' ')), ...more]] : [];
}

/** What the latest actions caused, with all but the last dimmed. */
export function logLines({ match, log, view }: PlaySession, language: Language): StyledLine[] {
  const turns = log.value.map((events) => playText(match.header.game).events(events, language));
  if (view.value.last?.action === 'undo') turns.push([matchNotes[language].undone]);
  return turns.flatMap((turn) => turn.map((text) => [span(text, turn === turns.at(-1) ? undefined : DIM)]));
}
