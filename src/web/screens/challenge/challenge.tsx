import { useSignal } from '@preact/signals';
import { challengeKind, challengeRequest } from '../../../app/challenge/challenge.ts';
import { challengeResultLabel, ghostName, matchResult, verdict } from '../../../app/challenge/describe.ts';
import { parseChallenge } from '../../../app/challenge/link.ts';
import { findEarlierGoes } from '../../../app/start-game.ts';
import type { Game } from '../../../core/game.ts';
import { CHALLENGE_GAME } from '../../../games/challenges.ts';
import { GAMES } from '../../../games/list.ts';
import { withoutLevelWords } from '../../../records/level.ts';
import { challengeWords } from '../../../text/challenge.ts';
import { gameWords } from '../../../text/games.ts';
import { levelLabel } from '../../../text/names.ts';
import { appWords } from '../../../text/web/app.ts';
import { Illustration } from '../../art/icons.tsx';
import { errorMessage } from '../../messages.ts';
import { Button } from '../../parts/buttons.tsx';
import { ErrorPage, useTitle, Waiting } from '../../parts/page.tsx';
import { useLoaded } from '../../parts/use-loaded.ts';
import { language } from '../../preferences.ts';
import { store, warn } from '../../services.ts';
import { openNewGame } from '../../start.ts';
import { ShareDialog } from './share-dialog.tsx';
import './challenge.css';

async function openChallenge(code: string) {
  const challenge = parseChallenge(`#/challenge/${code}`);
  const request = challengeRequest(challenge);
  const goes = await findEarlierGoes(CHALLENGE_GAME, request, { store, warn });
  return { challenge, request, goes: goes.filter(({ record }) => record.entries.length > 0) };
}

/** `#/challenge/CODE`: whose challenge it is and the time to beat, or in a reply who won. */
export function ChallengeScreen({ argument }: { argument: string }) {
  const spoken = language.value;
  const words = challengeWords[spoken];
  const { value, error } = useLoaded(() => openChallenge(argument), []);
  const isReplying = useSignal(false);
  useTitle(words.title);
  if (!value) return error ? <ErrorPage reason={errorMessage(error)} /> : <Waiting />;
  const { challenge, request, goes } = value;
  const { ghost, answers, settings } = challenge;
  const name = ghostName(ghost, spoken);
  const first = goes.find(({ outcome, header }) => outcome !== 'unfinished' && !header.retry);
  const mine = answers ?? (first && matchResult(first));
  const isUnderWay = goes.some(
    ({ outcome, header }) => outcome === 'unfinished' && header.ghost?.ms === ghost.ms,
  );
  const isSeen = !isUnderWay && (answers !== undefined || goes.length > 0);
  const unanswered = !answers && first && challengeKind(first) === 'reply' ? first : undefined;
  const play = () => openNewGame(CHALLENGE_GAME, request);
  const showReply = (shown: boolean) => () => {
    isReplying.value = shown;
  };
  const game: Game = GAMES[CHALLENGE_GAME];
  const level = levelLabel(withoutLevelWords(game.level(settings), 'fixed'), spoken);
  // The marks keep a name that is written from right to left from turning the sentence around.
  const heading = (answers ? words.replied : words.challenges)(`\u2068${name}\u2069`);
  return (
    <div class="message challenge">
      <Illustration name="logo" />
      <h1>{heading}</h1>
      <p class="muted">
        {gameWords(CHALLENGE_GAME, spoken).name} {level}
      </p>
      <dl class="challenge-results">
        <div>
          <dt>{name}</dt>
          <dd>{challengeResultLabel(ghost, spoken)}</dd>
        </div>
        {mine && (
          <div>
            <dt>{words.you}</dt>
            <dd>{challengeResultLabel(mine, spoken)}</dd>
          </div>
        )}
      </dl>
      {mine && <p class="best">{verdict(mine, ghost, spoken)}</p>}
      {isSeen ? (
        <div class="actions">
          {unanswered ? (
            <Button kind="primary" icon="link" label={words.kinds.reply} onClick={showReply(true)} />
          ) : (
            <Button
              kind="primary"
              icon="play"
              label={words.newBoard}
              onClick={() => openNewGame(CHALLENGE_GAME, game.again(settings))}
            />
          )}
          <Button label={words.playAgain} onClick={play} />
        </div>
      ) : (
        <Button
          kind="primary"
          icon="play"
          label={isUnderWay ? appWords[spoken].continue : words.accept}
          onClick={play}
        />
      )}
      <p class="muted">{isSeen ? words.seen : words.how}</p>
      {unanswered && isReplying.value && <ShareDialog match={unanswered} onClose={showReply(false)} />}
    </div>
  );
}
