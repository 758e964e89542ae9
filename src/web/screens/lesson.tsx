import { useSignal } from '@preact/signals';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { GameName } from '../../games/list.ts';
import { gameWords } from '../../text/games.ts';
import { appWords } from '../../text/web/app.ts';
import { lessonWords } from '../../text/web/lessons.ts';
import { webView } from '../games/list.ts';
import type { Lesson } from '../games/view.ts';
import { announce, announcement } from '../messages.ts';
import { Button } from '../parts/buttons.tsx';
import { Lines } from '../parts/figures.tsx';
import { Waiting } from '../parts/page.tsx';
import { useDevice } from '../parts/use-device.ts';
import { useLoaded } from '../parts/use-loaded.ts';
import { language } from '../preferences.ts';
import { quickStarts } from '../quick-starts.ts';
import { go } from '../router.ts';
import { createSession } from '../session.ts';
import { openNewGame } from '../start.ts';
import { EndCard } from './play/cards.tsx';
import { GameLayout, TitleBar } from './play/game-layout.tsx';

export function LessonScreen({ game }: { game: GameName }) {
  const { value: lessons, error } = useLoaded(async () => {
    const view = webView(game);
    if (!view.lesson) return void go('course', true);
    return { en: await view.lesson('en'), id: await view.lesson('id') };
  }, []);
  if (error) throw error;
  return lessons ? <LessonGame game={game} lesson={lessons[language.value]} /> : <Waiting />;
}

/** A real game, in which only the action that the step asks for is played. It is not saved. */
function LessonGame({ game, lesson }: { game: GameName; lesson: Lesson }) {
  const view = webView(game);
  const words = lessonWords[language.value];
  const session = useMemo(() => createSession(lesson.start()), []);
  const played = useSignal(0);
  const strayed = useSignal(false);
  const script = lesson.steps.flatMap(({ actions }, step) => actions.map((action) => ({ action, step })));
  const next = script.at(played.value);
  const step = next && lesson.steps[next.step];
  const touch = useDevice() === 'touch';
  const text = step?.text(touch) ?? lesson.done;

  session.tutor = {
    allows(action) {
      const due = script.at(played.peek())?.action;
      strayed.value = due !== undefined && action !== due;
      if (strayed.value) announce(words.notThat);
      return !strayed.value;
    },
    played() {
      played.value++;
    },
  };
  useLayoutEffect(() => {
    const better = next && view.targetCell(next.action, session.match.position());
    session.show({ marks: { look: step?.look, better, betterAction: next?.action } });
  }, [played.value]);
  useLayoutEffect(() => announce(played.value > 0 ? announcement.peek().text : '', text), [next?.step]);

  return (
    <GameLayout
      session={session}
      bar={<TitleBar title={gameWords(game, language.value).name} detail={appWords[language.value].lesson} />}
    >
      <section class="card lesson" aria-labelledby="step">
        <h2 id="step">
          {step?.title ?? words.done}{' '}
          {next && (
            <small>
              {next.step + 1}/{lesson.steps.length}
            </small>
          )}
        </h2>
        <Lines lines={[text]} />
        {strayed.value && <p class="warning">{words.notThat}</p>}
        {!step && (
          <Button
            kind="primary"
            label={lesson.next?.label ?? words.play}
            onClick={() =>
              openNewGame(game, lesson.next?.request ?? quickStarts(game, language.value)[0].request())
            }
          />
        )}
      </section>
      {played.value > script.length && <EndCard session={session} />}
    </GameLayout>
  );
}
