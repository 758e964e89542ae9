import { FIELDS } from '../../games/minefield/expedition/rules.ts';
import type { MinefieldReview } from '../../games/minefield/review.ts';
import type { MinefieldPosition } from '../../games/minefield/rules.ts';
import { bilingual, counted, type Language } from '../language.ts';
import { moveLabel } from '../names.ts';
import type { ReviewWords } from '../review-words.ts';
import { robotPhrases } from '../robot/words.ts';
import { expeditionPhrases } from './expedition.ts';
import { sayPlan } from './plan.ts';
import { minefieldPhrases } from './words.ts';

const phrases = bilingual(
  {
    grades: { good: 'Good', mistake: 'Mistake' },
    nothingPlayed: 'The robot has not acted, so there is nothing to judge.',
    reached: (kills: number, wave: number) => `The robot reached wave ${wave} with ${counted(kills, 'kill')}`,
    cleared: (fields: number) =>
      fields === FIELDS ? 'The robot killed the queen' : `The robot cleared ${fields} of ${FIELDS} fields`,
    fields: 'Fields cleared',
    verdict: (result: string, mistakes: number) =>
      `${result}; ${mistakes > 0 ? `on ${counted(mistakes, 'move')} another plan was clearly better` : 'no other plan was ever clearly better'}.`,
    good: (action: string) => `No plan was clearly better than "${action}".`,
    costly: (action: string, loss: number, better: string) =>
      `"${action}" gave away about ${loss} health: "${better}" was better.`,
    ruinous: (action: string, better: string) => `"${action}" was far worse than "${better}".`,
    mistakeKinds: {
      'risky-opening': 'Opening a cell that could be a mine',
      'missed-blast': 'Missing the moment for a blast',
      'costly-shot': 'A shot that cost more than it won',
      'poor-lure': 'Luring the swarm to the wrong place',
    },
    blastKills: 'Killed by mines',
    bestBlast: 'Best blast',
    mistakes: 'Mistakes',
    wave: (wave: number) => `wave ${wave}`,
    brief: (kills: number, stage: string, mistakes: number) =>
      `${counted(kills, 'kill')}; ${stage}; ${counted(mistakes, 'mistake')}`,
  },
  {
    grades: { good: 'Baik', mistake: 'Kesalahan' },
    nothingPlayed: 'Robot belum beraksi, jadi belum ada yang bisa dinilai.',
    reached: (kills, wave) => `Robot sampai di gelombang ${wave} dengan ${kills} kecoak terbasmi`,
    cleared: (fields) =>
      fields === FIELDS ? 'Robot mengalahkan ratu' : `Robot menuntaskan ${fields} dari ${FIELDS} ladang`,
    fields: 'Ladang tuntas',
    verdict: (result, mistakes) =>
      `${result}; ${mistakes > 0 ? `pada ${mistakes} langkah ada` : 'tidak pernah ada'} rencana lain yang jelas lebih baik.`,
    good: (action) => `Tidak ada rencana yang jelas lebih baik daripada "${action}".`,
    costly: (action, loss, better) => `"${action}" membuang sekitar ${loss} nyawa: "${better}" lebih baik.`,
    ruinous: (action, better) => `"${action}" jauh lebih buruk daripada "${better}".`,
    mistakeKinds: {
      'risky-opening': 'Membuka petak yang mungkin berisi ranjau',
      'missed-blast': 'Melewatkan kesempatan meledakkan ranjau',
      'costly-shot': 'Tembakan yang malah merugikan',
      'poor-lure': 'Memancing kecoak ke tempat yang salah',
    },
    blastKills: 'Terbasmi oleh ranjau',
    bestBlast: 'Ledakan terbaik',
    mistakes: 'Kesalahan',
    wave: (wave) => `gelombang ${wave}`,
    brief: (kills, stage, mistakes) => `${kills} kecoak terbasmi; ${stage}; ${mistakes} kesalahan`,
  },
);

function wordsIn(language: Language): ReviewWords<MinefieldReview, MinefieldPosition> {
  const say = phrases[language];
  const named = (action: string) => moveLabel(action, language);
  return {
    verdict: ({ moves, kills, wave, fields, mistakes }) =>
      moves.length === 0
        ? say.nothingPlayed
        : say.verdict(fields === undefined ? say.reached(kills, wave) : say.cleared(fields), mistakes),
    grade: ({ grade }) => say.grades[grade],
    move({ action, better, missed }) {
      if (!better || !missed) return [say.good(named(action))];
      const { plan, loss } = missed;
      // Beyond the plan's health, a loss stands for death and lost kills, and would mislead as a figure.
      const verdict =
        loss < plan.health
          ? say.costly(named(action), loss, named(better))
          : say.ruinous(named(action), named(better));
      return [verdict, ...sayPlan(plan, language)];
    },
    mistake: (kind) => say.mistakeKinds[kind],
    graph: robotPhrases[language].robotHealth,
    value: (health) => `${Math.round(health)}`,
    figures: (review) => [
      [robotPhrases[language].kills, String(review.kills)],
      review.fields === undefined
        ? [minefieldPhrases[language].wave, String(review.wave)]
        : [say.fields, `${review.fields}/${FIELDS}`],
      [say.blastKills, String(review.blastKills)],
      [say.bestBlast, String(review.bestBlast)],
      [say.mistakes, String(review.mistakes)],
    ],
    brief: ({ kills, wave, fields, mistakes }) =>
      say.brief(
        kills,
        fields === undefined ? say.wave(wave) : expeditionPhrases[language].fields(fields),
        mistakes,
      ),
  };
}

export const minefieldReviewWords = bilingual(wordsIn('en'), wordsIn('id'));
