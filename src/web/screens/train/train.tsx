import { isPlayableDay } from '../../../app/daily/calendar.ts';
import { MODE_NAMES, modeByName } from '../../../app/training/describe.ts';
import type { TrainingMode } from '../../../app/training/puzzle-sources.ts';
import { findPattern, PATTERN_TIERS } from '../../../games/mines/patterns/catalogue.ts';
import { today } from '../../../records/clock.ts';
import { appWords } from '../../../text/web/app.ts';
import { attemptsLoaded } from '../../attempts.ts';
import { ErrorPage, Waiting } from '../../parts/page.tsx';
import { useLoaded } from '../../parts/use-loaded.ts';
import { language } from '../../preferences.ts';
import { route } from '../../router.ts';
import { TrainHome } from './home.tsx';
import { RunScreen } from './run.tsx';

function modeAt(part: string, name = ''): TrainingMode | undefined {
  const known = MODE_NAMES.find((mode) => mode === part);
  const tier = PATTERN_TIERS.find((candidate) => part === 'tier' && candidate === name);
  const pattern = part === 'pattern' ? findPattern(name)?.name : undefined;
  if (known === 'daily' && name !== '')
    return isPlayableDay(name, today()) ? { kind: known, day: name } : undefined;
  if (known) return modeByName(known);
  return tier || pattern ? { kind: 'practice', tier, pattern } : undefined;
}

/** `#/train`, `#/train/MODE`, `#/train/daily/DAY`, `#/train/tier/NAME` and `#/train/pattern/NAME`. */
export function TrainScreen({ argument }: { argument: string }) {
  const { loading } = useLoaded(() => attemptsLoaded, []);
  if (loading) return <Waiting />;
  if (argument === '') return <TrainHome />;
  const mode = modeAt(argument, route.value[2]);
  return mode ? <RunScreen mode={mode} /> : <ErrorPage reason={appWords[language.value].noSuchPage} />;
}
